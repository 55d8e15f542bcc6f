/** The folder of GM macros. Each is one call on the API. */

import { t } from "../core/text.mjs";
import { inform } from "./notices.mjs";

/** The icons are Foundry's own. */
const MACROS = [
  { call: "startChase", name: "foundry.macroChase", icon: "wingfoot" },
  { call: "startPursuit", name: "foundry.macroPursuit", icon: "pawprint" },
  { call: "startRace", name: "foundry.macroRace", icon: "target" },
  { call: "open", name: "foundry.openPanel", icon: "eye" },
  { call: "next", name: "foundry.macroNext", icon: "up" },
  { call: "rollForAll", name: "foundry.macroRoll", icon: "dice-target" },
  { call: "fastForward", name: "foundry.macroForward", icon: "clockwork" },
  { call: "setObstacle", name: "foundry.macroObstacle", icon: "hazard" },
  { call: "addSelected", name: "foundry.macroAdd", icon: "upgrade" },
  { call: "removeSelected", name: "foundry.macroRemove", icon: "downgrade" },
  { call: "togglePause", name: "foundry.macroPause", icon: "sleep" },
  { call: "undo", name: "foundry.macroUndo", icon: "down" },
  { call: "end", name: "foundry.macroEnd", icon: "cancel" },
];

/** @type {Promise<void> | null} */
let writing = null;

export function hasMacros() {
  return game.macros.some((macro) => !!macro.getFlag("hotfoot", "call"));
}

/** Adds those that are missing and updates the rest. A double click does it once. */
export function createMacros() {
  writing ??= write().finally(() => {
    writing = null;
  });
  return writing;
}

async function write() {
  const missing = [];
  const outdated = [];
  for (const [sort, { call, name, icon }] of MACROS.entries()) {
    const command = script(call);
    const data = { command, flags: { hotfoot: { call, written: command } } };
    const macro = game.macros.find((each) => each.getFlag("hotfoot", "call") === call);
    if (!macro) missing.push({ ...data, name: t(name), img: `icons/svg/${icon}.svg`, sort });
    // A script that the GM has edited is theirs now.
    else if (macro.command !== command && macro.command === macro.getFlag("hotfoot", "written")) {
      outdated.push({ ...data, _id: macro.id });
    }
  }
  if (outdated.length) await Macro.updateDocuments(outdated);
  if (!missing.length) return inform(t("foundry.macrosCurrent"));
  const folder = await macroFolder();
  await Macro.createDocuments(missing.map((data) => ({ ...data, type: "script", folder: folder.id })));
  inform(t("foundry.macrosMade", { folder: folder.name }));
}

async function macroFolder() {
  const folder =
    game.folders.find((each) => !!each.getFlag("hotfoot", "macros")) ??
    (await Folder.create({
      name: t("foundry.title"),
      type: "Macro",
      sorting: "m",
      flags: { hotfoot: { macros: true } },
    }));
  if (!folder) throw new Error(t("foundry.noFolder"));
  return folder;
}

/**
 * A macro outlives the module, so it must explain itself when that is turned off.
 * @param {string} call
 */
function script(call) {
  return [
    'const hotfoot = game.modules.get("hotfoot")?.api;',
    `if (hotfoot) return hotfoot.${call}();`,
    `ui.notifications.warn(${JSON.stringify(t("foundry.moduleOff"))});`,
  ].join("\n");
}
