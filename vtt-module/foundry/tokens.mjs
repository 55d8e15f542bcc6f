/** Moves tokens to where the views put them. */

/** @import { TokenView, View } from "../types/wire" */

import { t } from "../core/text.mjs";
import { cornerFor, tokenOf } from "./geometry.mjs";

/** A move can stay pending for ever: a region may pause it, and animations stall in a hidden tab. */
const LONGEST_MOVE_MS = 3_000;

const OPTIONS = {
  constrainOptions: { ignoreWalls: true, ignoreCost: true },
  autoRotate: false,
  showRuler: false,
  pan: false,
  hotfoot: true,
};

/**
 * Where this tab last sent each token.
 * @type {Map<string, {x: number, y: number}>}
 */
const sent = new Map();

/**
 * Whether a move is Hotfoot's own. A player can set the same option, and it may not reach the hook at all.
 * @param {TokenDocument} token
 * @param {{x: number, y: number}} destination
 * @param {object} options
 * @param {User} user
 */
export function isEcho(token, destination, options, user) {
  const last = sent.get(token.uuid);
  const echo = user.isGM && ("hotfoot" in options || (last?.x === destination.x && last.y === destination.y));
  // Once someone has moved it away, a drag back to that place is news.
  if (!echo) sent.delete(token.uuid);
  return echo;
}

/**
 * @param {View[]} views
 * @param {Set<string>} held
 */
export async function matchTokens(views, held) {
  // A token that is in two encounters follows the newer.
  const wanted = new Map(views.flatMap(({ map }) => (map?.tokens ?? []).map((place) => [place.id, { place, map }])));
  const moves = [...wanted.values()].map(({ place, map }) => {
    const token = tokenOf(place.id);
    return token && token.parent?.id === map?.scene.id && !held.has(place.id) ? put(token, place, !!map?.jump) : null;
  });
  await Promise.all(moves);
}

/**
 * @param {TokenDocument} token
 * @param {TokenView} place
 * @param {boolean} jump
 */
async function put(token, place, jump) {
  const corner = cornerFor(token, place);
  const away = () => token._source.x !== corner.x || token._source.y !== corner.y;
  // Hide before a move and show after it, so that nobody sees where a hidden token went or came from.
  if (place.hidden === true && !token.hidden) await token.update({ hidden: true });
  if (away()) {
    sent.set(token.uuid, corner);
    // A slide could still be under way when the token is shown.
    if (!jump && !token.hidden) await move(token, corner);
    // A region can cut a slide short.
    if (away()) await move(token, { ...corner, action: "displace" });
    if (away() && tokenOf(place.id)) throw new Error(t("foundry.tokenStuck", { name: token.name }));
  }
  if (place.hidden === false && token.hidden) await token.update({ hidden: false });
}

/**
 * @param {TokenDocument} token
 * @param {{x: number, y: number, action?: string}} waypoint
 */
function move(token, waypoint) {
  const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_MOVE_MS));
  // Foundry writes into the options that it is given.
  return Promise.race([token.move({ ...waypoint }, structuredClone(OPTIONS)), patience]);
}
