/** Status markers for conditions. Those that someone else set are left alone. */

/** @import { Brief } from "../relay/letters.mjs" */

import { notesOn } from "./memory.mjs";

const MARKERS = new Map([
  ["fatigued", "half-haze"],
  ["exhausted", "sleepy"],
  ["entangled", "cobweb"],
  ["staggered", "snail"],
  ["prone", "back-pain"],
  ["unconscious", "skull"],
  ["out", "interdiction"],
]);

/** @param {Roll20Object} token */
export function markersOn(token) {
  return String(token.get("statusmarkers") || "")
    .split(",")
    .filter(Boolean);
}

/**
 * @param {string} encounter
 * @param {Brief["seats"]} seats
 */
export function matchMarkers(encounter, seats) {
  const { markers } = notesOn(encounter);
  const kind = (/** @type {string} */ marker) => marker.split("@")[0];
  for (const id of new Set([...Object.keys(markers), ...seats.flatMap(({ token }) => token ?? [])])) {
    const [token, ours] = [getObj("graphic", id), markers[id] ?? []];
    delete markers[id];
    if (!token) continue;
    const tags = seats.flatMap((seat) => (seat.token === id ? seat.tags : []));
    const wanted = [...new Set(tags.flatMap((tag) => MARKERS.get(tag) ?? []))];
    const present = markersOn(token);
    const kept = present.filter((marker) => !ours.includes(kind(marker)) || wanted.includes(kind(marker)));
    const added = wanted.filter((marker) => !kept.map(kind).includes(marker));
    const mine = wanted.filter((marker) => ours.includes(marker) || added.includes(marker));
    if (mine.length) markers[id] = mine;
    if (added.length || kept.length < present.length) token.set("statusmarkers", [...kept, ...added].join(","));
  }
}
