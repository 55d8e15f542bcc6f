/** Writes what Hotfoot has done onto the sheets. `state.Hotfoot.ledger` notes what is there already. */

/** @import { Tally } from "../../../core/sheets/tally.mjs" */
/** @import { HarmView } from "../../../types/wire" */
/** @import { Brief } from "../../relay/letters.mjs" */
/** @import { Mark } from "./conditions.mjs" */
/** @import { Sheet } from "./sheet.mjs" */

import { advance } from "../../../core/sheets/tally.mjs";
import { matchConditions } from "./conditions.mjs";
import { hitPoints } from "./creature.mjs";
import { isMook, sheetOf } from "./sheet.mjs";

/**
 * @typedef {object} Entry
 * @property {string} account
 * @property {string} name
 * @property {string} character
 * @property {string} encounter The last one that spoke for the account.
 * @property {boolean} mook Kept, so that the last goblin standing does not wound the sheet of all goblins.
 * @property {Tally} nonlethal
 * @property {Tally} lethal
 * @property {Mark[]} marks
 */

/** Old entries go by count, because after a restart an open encounter looks closed until its brief comes. */
const ENTRIES_KEPT = 500;

/** @returns {Entry[]} */
function ledger() {
  state.Hotfoot = state.Hotfoot ?? {};
  if (!Array.isArray(state.Hotfoot.ledger)) state.Hotfoot.ledger = [];
  return state.Hotfoot.ledger;
}

/**
 * @param {string} account
 * @param {string} name
 * @param {Sheet} sheet
 */
function find(account, name, { attributes: { character } }) {
  return ledger().find((each) => each.account === account && each.name === name && each.character === character);
}

/**
 * The part of the server's totals that this sheet shows.
 * @param {string} account
 * @param {string} name
 * @param {Sheet} sheet
 */
export function written(account, name, sheet) {
  const entry = find(account, name, sheet);
  return {
    nonlethal: entry?.nonlethal.total ?? 0,
    lethal: entry?.lethal.total ?? 0,
    conditions: entry?.marks.map(({ id }) => id) ?? [],
  };
}

/**
 * The encounters that last wrote for an account.
 * @param {string} account
 */
export function writers(account) {
  return ledger().flatMap((entry) => (entry.account === account ? [entry.encounter] : []));
}

/**
 * @param {string} encounter
 * @param {Brief} brief
 * @param {HarmView} harm
 * @returns {string[]} The conditions that have ended, but are not ours to lift.
 */
export function writeHarm(encounter, { account, seats }, harm) {
  const sheet = sheetOf(harm);
  if (!sheet) return [];
  const { attributes, layout } = sheet;
  let entry = find(account, harm.name, sheet);
  if (!entry) {
    const [nonlethal, lethal] = [0, 0].map((total) => ({ total, steps: [] }));
    const { character } = attributes;
    entry = { account, name: harm.name, character, encounter, mook: false, nonlethal, lethal, marks: [] };
    state.Hotfoot.ledger = [...ledger().slice(1 - ENTRIES_KEPT), entry];
  }
  entry.encounter = encounter;
  entry.mook = entry.mook || isMook(sheet, seats);
  if (entry.mook) return [];

  const { marks, left } = matchConditions(sheet, entry.marks, harm.conditions);
  entry.marks = marks;
  const field = layout.nonlethal;
  if (field) {
    const taken = Math.max(0, attributes.sum(field));
    const { tally, changed } = advance(entry.nonlethal, harm.nonlethal, taken);
    if (changed) attributes.write(field, taken + changed);
    entry.nonlethal = tally;
  }
  const now = hitPoints(sheet);
  if (now !== null) {
    const max = attributes.max(layout.hitPoints);
    const taken = Math.max(0, max ? max - now : entry.lethal.total);
    const { tally, changed } = advance(entry.lethal, harm.lethal, taken);
    if (changed) attributes.write(layout.hitPoints, now - changed);
    entry.lethal = tally;
  }
  return left;
}
