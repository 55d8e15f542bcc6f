/** The part of Roll20's Mod sandbox that Hotfoot uses. */

interface Roll20Object {
  readonly id: string;
  /** Each type of object has its own fields, and numbers may come as text. */
  // biome-ignore lint/suspicious/noExplicitAny: see above
  get(field: string): any;
  set(field: string, value: string | number | boolean): void;
  set(fields: Roll20Fields): void;
  /** Attributes only. The sheet then recalculates. */
  setWithWorker(fields: Roll20Fields): void;
  remove(): void;
}

type Roll20Fields = Record<string, string | number | boolean>;

interface Roll20Dice {
  type: string;
  dice?: number;
  sides?: number;
  expr?: string | number;
  results?: { v: number; d?: boolean }[];
  rolls?: Roll20Dice[][];
}

interface Roll20Roll {
  total: number;
  rolls: Roll20Dice[];
}

interface Roll20Message {
  type: string;
  who: string;
  playerid: string;
  content: string;
  origRoll?: string;
  target?: string;
  target_name?: string;
  selected?: { _id: string; _type: string }[];
  rolltemplate?: string;
  inlinerolls?: { expression: string; rollid?: string; results: Roll20Roll }[];
  rolledByCharacterId?: string;
}

// biome-ignore lint/suspicious/noExplicitAny: every script keeps its own shape here
declare const state: Record<string, any>;

declare function on(event: "ready", handler: () => void): void;
declare function on(event: "chat:message", handler: (message: Roll20Message) => void): void;
declare function on(event: string, handler: (object: Roll20Object, previous: Roll20Fields) => void): void;
declare function log(message: unknown): void;
declare function Campaign(): Roll20Object & { sandboxVersion?: string; nodeVersion?: string };
declare function getObj(type: string, id: string): Roll20Object | undefined;
declare function findObjs(fields: Roll20Fields, options?: { caseInsensitive?: boolean }): Roll20Object[];
declare function createObj(type: string, fields: Roll20Fields): Roll20Object | undefined;
declare function getAttrByName(character: string, name: string, part?: "current" | "max"): string | number | undefined;
declare function playerIsGM(player: string): boolean;
declare function randomInteger(most: number): number;
declare function toFront(object: Roll20Object): void;
declare function toBack(object: Roll20Object): void;
declare function sendChat(
  speaker: string,
  text: string,
  callback?: ((messages: Roll20Message[]) => void) | null,
  options?: { noarchive?: boolean; use3d?: boolean },
): void;

/** Another script, which may not be installed. */
declare const TokenMod:
  | { ObserveTokenChange?(handler: (token: Roll20Object, previous: Roll20Fields) => void): void }
  | undefined;
