/** Finds what has changed on the sheets. What the GM typed over stands until the sheet's figure changes. */

/** @import { Reading } from "../../../types/wire" */
/** @import { Brief } from "../../relay/letters.mjs" */
/** @import { Known } from "./creature.mjs" */

import { readCreature } from "./creature.mjs";
import { written } from "./ledger.mjs";
import { sheetOf } from "./sheet.mjs";

/** @typedef {{name: string, creature: Record<string, unknown>, written: ReturnType<typeof written>}} Told */

/** The keys that `written` is a part of, which must reach the server with it. */
const HARMED = ["hit_points", "nonlethal", "conditions"];
const UNWRITTEN = { nonlethal: 0, lethal: 0, conditions: [] };
const ENCOUNTERS_KEPT = 12;

/**
 * Each sheet as it was read for a start or a join, by token.
 * @type {Map<string, Record<string, unknown>>}
 */
export const offered = new Map();

/**
 * What the server has not been told yet. It then counts as told.
 * @param {string} id
 * @param {Brief} brief
 * @param {Known} known
 */
export function takeReadings(id, brief, known) {
  state.Hotfoot = state.Hotfoot ?? {};
  /** @type {{id: string, told: Told[]}[]} */
  const encounters = state.Hotfoot.readings ?? [];
  const before = encounters.find((each) => each.id === id)?.told ?? [];
  /** @type {Told[]} */
  const told = [];
  /** @type {Told[]} */
  const news = [];
  for (const seat of brief.seats) {
    const { name } = seat;
    const last = before.find((each) => each.name === name);
    const sheet = seat.sheet && sheetOf(seat);
    if (!sheet) {
      if (last) told.push(last);
      continue;
    }
    const creature = { swim_speed: null, fly_speed: null, ...readCreature(sheet, known).creature };
    const now = { name, creature, written: written(brief.account, name, sheet) };
    const old = last?.creature ?? offered.get(sheet.graphic?.id ?? "") ?? {};
    const harmed = !same(now.written, last?.written ?? UNWRITTEN);
    const changes = Object.entries(creature).filter(
      ([key, value]) => !same(value, old[key] ?? null) || (harmed && HARMED.includes(key)),
    );
    told.push(now);
    if (changes.length) news.push({ ...now, creature: Object.fromEntries(changes) });
  }
  state.Hotfoot.readings = [...encounters.filter((each) => each.id !== id).slice(1 - ENCOUNTERS_KEPT), { id, told }];
  return /** @type {Reading[]} */ (news);
}

/**
 * For readings that did not arrive, so that they go again with the next.
 * @param {string} id
 * @param {Reading[]} readings
 */
export function putBack(id, readings) {
  /** @type {{id: string, told: Told[]}[]} */
  const encounters = state.Hotfoot.readings;
  for (const { name, creature } of encounters.find((each) => each.id === id)?.told ?? []) {
    const lost = readings.find((each) => each.name === name);
    for (const key of Object.keys(lost?.creature ?? {})) creature[key] = "unsent";
  }
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function same(one, other) {
  return canonical(one) === canonical(other);
}

/**
 * Stored state may come back with its keys in another order.
 * @param {unknown} value
 */
function canonical(value) {
  return JSON.stringify(value && typeof value === "object" ? Object.entries(value).sort() : value);
}
