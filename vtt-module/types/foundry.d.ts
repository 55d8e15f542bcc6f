/** What fvtt-types needs to be told about this module, and what it lacks. */

import type { createApi } from "../foundry/api.mjs";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface RequiredModules {
    hotfoot: true;
  }
  interface ModuleConfig {
    hotfoot: { api: ReturnType<typeof createApi> };
  }
  interface SettingConfig {
    "hotfoot.address": string;
    "hotfoot.game": string;
    "hotfoot.secrets": Record<string, string>;
  }
  interface FlagConfig {
    Scene: { hotfoot: { plain?: boolean } };
    Token: { hotfoot: { copy?: string } };
    Drawing: { hotfoot: { part?: string } };
  }
  namespace Hooks {
    interface HookConfig {
      moveToken: (token: TokenDocument, movement: TokenMove, options: object, user: User.Stored) => void;
      stopToken: (token: TokenDocument) => void;
    }
  }
}

declare global {
  type TokenMove = Pick<TokenDocument.MovementData, "id" | "destination" | "pending">;
}
