/** Follows the server's running total of damage on a sheet, where others hurt and heal too. */

/**
 * @typedef {object} Tally
 * @property {number} total The server's running total, as last applied.
 * @property {{from: number, changed: number}[]} steps The latest totals before it, and what leaving each really did.
 */

const STEPS_KEPT = 20;

/**
 * Going back to an earlier total reverses what really changed since, which the sheet's limits may have cut short.
 * @param {Tally} tally
 * @param {number} total
 * @param {number} taken The damage on the sheet, which is all that can be healed.
 * @returns {{tally: Tally, changed: number}} `changed` is the damage to add to the sheet. A negative one heals.
 */
export function advance(tally, total, taken) {
  const exact = tally.steps.some(({ from }) => from === total);
  const steps = [...tally.steps];
  let at = tally.total;
  let reversed = 0;
  while (steps.length && at !== total) {
    const last = steps[steps.length - 1];
    // An undo and the step after it can arrive as one view, so a total that is merely passed counts as gone back to.
    const passed = Math.min(at, total) < last.from && last.from < Math.max(at, total);
    if (!exact && !passed) break;
    at = last.from;
    reversed += last.changed;
    steps.pop();
  }
  const changed = Math.max(total - at - reversed, 0 - taken);
  if (at !== total) steps.push({ from: at, changed: changed + reversed });
  return { tally: { total, steps: steps.slice(-STEPS_KEPT) }, changed };
}
