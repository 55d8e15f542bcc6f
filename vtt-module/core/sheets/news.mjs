/** Finds what is new in a sheet's reading. What the GM typed over stands until the sheet's figure changes. */

/**
 * @typedef {object} Told A sheet's figures, as the server is told them.
 * @property {string} name
 * @property {Record<string, unknown>} creature
 * @property {{nonlethal: number, lethal: number, conditions?: string[]}} written The part of the server's totals that
 *   the figures show.
 */

/** More than can be open, so that one that is resumed hears what has changed since it was put away. */
export const ENCOUNTERS_KEPT = 30;

/** The keys that `written` is a part of, which must reach the server with it. */
const HARMED = ["hit_points", "nonlethal", "conditions"];
const UNWRITTEN = { nonlethal: 0, lethal: 0, conditions: [] };

/**
 * The reading with only the figures that have changed, or null if none has.
 * @template {Told} Reading
 * @param {Reading} now
 * @param {Told} [last] What the server was last told.
 * @param {Record<string, unknown>} [first] The sheet as setup saw it.
 * @returns {Reading | null}
 */
export function newsIn(now, last, first = {}) {
  const old = last?.creature ?? first;
  const harmed = !same(now.written, last?.written ?? UNWRITTEN);
  const changes = Object.entries(now.creature).filter(
    ([key, value]) => !same(value, old[key] ?? null) || (harmed && HARMED.includes(key)),
  );
  return changes.length ? { ...now, creature: Object.fromEntries(changes) } : null;
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function same(one, other) {
  return canonical(one) === canonical(other);
}

/**
 * What a host has stored may come back with its keys in another order.
 * @param {unknown} value
 */
function canonical(value) {
  return JSON.stringify(value && typeof value === "object" ? Object.entries(value).sort() : value);
}
