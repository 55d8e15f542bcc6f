/** The button among the token tools that opens the panel. */

import { t } from "../core/text.mjs";

/** Foundry draws the controls before `ready`, when there is no API yet. */
export function addSceneControl() {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.hotfoot = {
      name: "hotfoot",
      order: Object.keys(tokens.tools).length + 1,
      title: t("foundry.controlTitle"),
      icon: "fa-solid fa-person-running",
      button: true,
      onChange: () => void game.modules.get("hotfoot").api?.open(),
    };
  });
}
