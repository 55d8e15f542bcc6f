/** A running pursuit's or race's tiles, for a host that lets the GM lay them out afresh. */

/** @import { PursuitDetail, View } from "../../types/wire" */
/** @import { Stop } from "../host.mjs" */

/**
 * @param {View} view The GM's, which has every tile.
 * @returns {Stop[]}
 */
export function stops(view) {
  const { tiles } = /** @type {PursuitDetail} */ (/** @type {unknown} */ (view.detail));
  const ids = tiles.map(({ id }) => id);
  return tiles.map(({ label, colour, next }) => ({ label, colour, next: next.map((id) => ids.indexOf(id)) }));
}
