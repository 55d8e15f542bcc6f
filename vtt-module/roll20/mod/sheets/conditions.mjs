/** Ticks and clears a sheet's conditions, and leaves alone those that others set. */

/** @import { Sheet } from "./sheet.mjs" */

/**
 * A condition that the server has asked for.
 * @typedef {object} Mark
 * @property {string} id
 * @property {boolean} ours Only then is it ours to lift.
 * @property {boolean} overFatigue It replaced someone else's fatigue, which lifting it brings back.
 */

/**
 * @param {Sheet} sheet
 * @param {Mark[]} before
 * @param {string[]} wanted
 * @returns {{marks: Mark[], left: string[]}} `left` are no longer wanted, but not ours to lift.
 */
export function matchConditions({ attributes, layout: { boxes } }, before, wanted) {
  const has = (/** @type {string} */ id) => id in boxes && attributes.ticked(boxes[id][0]);
  const set = (/** @type {string} */ id, /** @type {boolean} */ ticked) => {
    if (id in boxes && has(id) !== ticked) attributes.write(boxes[id][0], ticked ? boxes[id][1] : 0);
  };
  const covered = has("exhausted") && before.some(({ id, ours }) => id === "exhausted" && ours);
  // Once someone has cured a condition, it is theirs if it comes back.
  const held = before.map((mark) => ({
    ...mark,
    ours: mark.ours && (has(mark.id) || (mark.id === "fatigued" && covered)),
  }));
  const marks = held.filter(({ id }) => wanted.includes(id));
  const dropped = held.filter(({ id }) => !wanted.includes(id));

  for (const { id, ours, overFatigue } of dropped) {
    if (!ours) continue;
    set(id, false);
    const stillTired = marks.some((mark) => mark.id === "fatigued" && mark.ours);
    if (id === "exhausted" && (overFatigue || stillTired)) set("fatigued", true);
  }

  for (const id of Object.keys(boxes)) {
    if (!wanted.includes(id) || marks.some((mark) => mark.id === id)) continue;
    const found = has(id) || (id === "fatigued" && has("exhausted"));
    const replaces = !found && id === "exhausted" && has("fatigued");
    const ourFatigue = marks.some((mark) => mark.id === "fatigued" && mark.ours);
    // The sheets would count both penalties, or drop one box themselves.
    if (replaces) set("fatigued", false);
    if (!found) set(id, true);
    marks.push({ id, ours: !found, overFatigue: replaces && !ourFatigue });
  }
  return { marks, left: dropped.filter(({ id, ours }) => !ours && has(id)).map(({ id }) => id) };
}
