/** Foundry's entry point: puts the parts together for a GM or for a player. */

import { setTranslator, t } from "../core/text.mjs";
import { createApi } from "./api.mjs";
import { forwardDrags, warnOfUnheardDrags } from "./drags.mjs";
import { gmHost } from "./gm-host.mjs";
import { keepMap } from "./map.mjs";
import { PanelWindow } from "./panel-window.mjs";
import { PlayerHost } from "./player-host.mjs";
import { relayForPlayers } from "./relay.mjs";
import { ServerLink } from "./server-link.mjs";
import { registerSettings } from "./settings.mjs";
import { readOnResume } from "./sheets.mjs";

const link = new ServerLink();

Hooks.once("init", () => {
  setTranslator((key) => game.i18n.localize(key));
  registerSettings(() => game.user.isGM && link.connect());
});

Hooks.once("ready", () => {
  const host = game.user.isGM ? gmHost(link) : new PlayerHost();
  const window = new PanelWindow(host, t("foundry.title"));
  game.modules.get("hotfoot").api = createApi(host, window, game.user.isGM ? link : null);
  warnOfUnheardDrags(host);
  window.openWhenNeeded();
  if (!game.user.isGM) return;

  relayForPlayers(link);
  forwardDrags(link, keepMap(link));
  readOnResume(link);
  link.connect();
});
