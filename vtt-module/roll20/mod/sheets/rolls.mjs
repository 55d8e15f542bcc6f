/** Reads a roll that either sheet posted to chat. */

/** @import { SheetCheck } from "../../../types/wire" */

import { slug } from "../../../core/sheets/names.mjs";
import { consolidated } from "./community.mjs";

/**
 * @typedef {object} SheetRoll
 * @property {string} check What was rolled, by Hotfoot's name if it has one.
 * @property {string} character Its id, or empty.
 * @property {string} characterName
 * @property {number[]} dice The d20s that count.
 * @property {number} total
 * @property {string} id Roll20's id for the roll, or empty.
 */

const TEMPLATES = ["pc", "npc", "pf_generic", "pf_defense", "pf_attack"];
const RESULTS = ["roll", "check", "save"];
/** The Roll20 sheet's attacks and spells use the same template, and can have any name. */
const NOT_CHECKS = /attack|damage|spell/;
const ALIASES = new Map([
  ["fort", "fortitude"],
  ["con", "constitution"],
  ["init", "initiative"],
  ["combat-maneuver-bonus", "cmb"],
]);

/** @param {Roll20Message} message */
export function fromSheet(message) {
  return message.playerid !== "API" && TEMPLATES.includes(message.rolltemplate ?? "");
}

/**
 * A template's fields, without their translation marks. The first of a name stands: NPCs' rolls add a second `name`.
 * @param {Roll20Message} message
 */
export function fieldsOf(message) {
  /** @type {Map<string, string>} */
  const fields = new Map();
  for (const part of message.content.replace(/\^\{([^{}]*)\}/g, "$1").split("{{")) {
    const found = /^([^=}]*)=(.*?)\}\}/s.exec(part);
    if (found && !fields.has(slug(found[1]))) fields.set(slug(found[1]), found[2].trim());
  }
  return fields;
}

/**
 * @param {Roll20Message} message
 * @returns {SheetRoll | null}
 */
export function readRoll(message) {
  if (!fromSheet(message)) return null;
  const fields = fieldsOf(message);
  const index = RESULTS.map((key) => /\$\[\[(\d+)\]\]/.exec(fields.get(key) ?? "")).find(Boolean)?.[1];
  const roll = index ? message.inlinerolls?.[Number(index)] : null;
  if (!roll || !Number.isFinite(roll.results?.total)) return null;
  const name = slug(fields.get("name") ?? "")
    .replace(/-(check|save|abbrv|u)$/, "")
    .replace(/^k-/, "knowledge-");
  const check = ALIASES.get(name) ?? name;
  if (check !== "cmb" && NOT_CHECKS.test(`${message.rolltemplate} ${fields.get("type") ?? ""}`)) return null;
  return {
    check,
    character: message.rolledByCharacterId || fields.get("character-id") || "",
    characterName: fields.get("charname") ?? fields.get("character-name") ?? "",
    dice: twenties(roll.results.rolls ?? []),
    // The Community sheet adds hundredths to initiative, to break ties.
    total: Math.floor(roll.results.total),
    id: roll.rollid ?? "",
  };
}

/**
 * @param {SheetRoll} roll
 * @param {SheetCheck} wanted
 */
export function isCheck({ check }, { kind, name }) {
  if (kind !== "skill") return check === (kind === "cmb" || kind === "initiative" ? kind : name);
  const anySpeciality = ["craft", "perform", "profession"].includes(name) && check.startsWith(`${name}-`);
  return check === name || check === consolidated(name) || anySpeciality;
}

/**
 * @param {Roll20Dice[]} terms
 * @returns {number[]}
 */
function twenties(terms) {
  return terms.flatMap(({ type, sides, results = [], rolls = [] }) => {
    if (type === "G") return rolls.flatMap((group, index) => (results[index]?.d ? [] : twenties(group)));
    return type === "R" && sides === 20 ? results.filter(({ d }) => !d).map(({ v }) => v) : [];
  });
}
