/** The hooks that other modules listen to. Each browser works them out from its own views, so none can leak. */

/** @import { Host } from "../core/host.mjs" */
/** @import { View } from "../types/wire" */

/**
 * @param {Host} host
 * @param {() => boolean} isPrimary True in the one tab that acts on the world.
 */
export function fireHooks(host, isPrimary) {
  /** @type {Map<string, View>} */
  let known = new Map();

  /** @param {View} view */
  const about = ({ id, kind, name }) => ({ encounter: { id, kind, name }, primary: isPrimary() });

  /**
   * @param {View} before
   * @param {View} view
   */
  function compare(before, view) {
    for (const { name, token, actor, place } of view.seats) {
      const from = before.seats.find((seat) => seat.name === name)?.place;
      if (from === undefined || from === place) continue;
      Hooks.callAll("hotfoot.placeChange", { ...about(view), name, token, actor, from, to: place });
    }
    // A fast-forward ends many turns in one view, which sums up only the last.
    for (let turn = turnsEnded(before) + 1; turn <= turnsEnded(view); turn++) {
      const summary = turn === view.turn ? structuredClone(view.summary) : null;
      Hooks.callAll("hotfoot.turnEnd", { ...about(view), turn, summary });
    }
    if (view.outcome && !before.outcome) Hooks.callAll("hotfoot.end", { ...about(view), outcome: { ...view.outcome } });
  }

  host.watch(() => {
    // A new connection has no views yet, which is not the end of anything.
    if (host.trouble()) return;
    const earlier = known;
    known = new Map(host.views().map((view) => [view.id, view]));
    for (const [id, before] of earlier) {
      const view = known.get(id);
      if (view) compare(before, view);
      else if (!before.outcome) Hooks.callAll("hotfoot.end", { ...about(before), outcome: null });
    }
  });
}

/**
 * A view has a summary once its turn is over.
 * @param {View} view
 */
function turnsEnded({ turn, summary }) {
  return summary ? turn : Math.max(0, turn - 1);
}
