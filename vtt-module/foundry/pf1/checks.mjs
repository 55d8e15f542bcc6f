/** Rolls a check from a pf1 sheet, so that its buffs and notes count. */

/** @import { SheetCheck } from "../../types/wire" */
/** @import { Sitter } from "../sitters.mjs" */

import { t } from "../../core/text.mjs";
import { reason } from "../notices.mjs";
import { sheetOf } from "./creature.mjs";
import { skillsOf } from "./skills.mjs";

/**
 * @param {Sitter} sitter
 * @param {SheetCheck} check
 * @param {number} bonus
 * @returns {Promise<ChatMessage | null>} Null if the sheet has no such roll.
 */
export async function rollCheck({ actor: document, token }, check, bonus) {
  const actor = sheetOf(document);
  const call = actor && callFor(actor, check);
  if (!actor || !call) return null;

  const { method, id } = call;
  const name = check.creature;
  if (typeof actor[method] !== "function") throw new Error(t("foundry.sheetLacks", { name, method }));
  let message;
  try {
    message = await actor[method](id, { skipDialog: true, token, ...(bonus ? { bonus: String(bonus) } : {}) });
  } catch (error) {
    throw new Error(t("foundry.sheetThrew", { name, method, fault: reason(error) }));
  }
  if (!message?.rolls?.length) throw new Error(t("foundry.rollCancelled"));
  return message;
}

/**
 * Initiative is left to plain dice, since pf1's own roll would start a combat. So is CMB, whose method varies.
 * @param {Pf1Actor} actor
 * @param {SheetCheck} check
 * @returns {{method: "rollSkill" | "rollSavingThrow" | "rollAbilityTest", id: string} | null}
 */
function callFor(actor, { kind, name }) {
  if (kind === "save") return { method: "rollSavingThrow", id: name === "reflex" ? "ref" : name.slice(0, 4) };
  if (kind === "ability") return { method: "rollAbilityTest", id: name.slice(0, 3) };
  const skill = kind === "skill" ? skillsOf(actor).get(name) : undefined;
  return skill ? { method: "rollSkill", id: skill.id } : null;
}
