/** The plain scene, and the copies of tokens that stand on a scene that is not their own. */

/** @import { Seat, View } from "../types/wire" */

import { t } from "../core/text.mjs";
import { tokenOf } from "./geometry.mjs";
import { homeOf } from "./homes.mjs";

const CELL = 100;
const COLUMNS = 24;
const ROWS = 14;

/** What ties a token's data to the scene that it came from. */
const ROOTS = ["_id", "_movementHistory", "_regions", "level", "elevation", "locked"];

/**
 * Reuses an earlier one that is free, so that they do not pile up.
 * @param {View[]} views The open encounters.
 */
export async function plainScene(views) {
  const free = game.scenes.find(
    (scene) => !!scene.getFlag("hotfoot", "plain") && !views.some(({ map }) => map?.scene.id === scene.id),
  );
  const scene =
    free ??
    (await Scene.create({
      name: t("foundry.plainScene"),
      width: COLUMNS * CELL,
      height: ROWS * CELL,
      padding: 0,
      grid: { type: CONST.GRID_TYPES.SQUARE, size: CELL },
      tokenVision: false,
      flags: { hotfoot: { plain: true } },
    }));
  if (!scene) throw new Error(t("foundry.noScene"));
  return scene;
}

/**
 * Puts these seats' tokens on the plain scene in place of earlier copies, and takes everyone there.
 * @param {string} sceneId
 * @param {Record<string, Seat>} given
 * @param {boolean} hidden As for `bringTokens`.
 */
export async function showOn(sceneId, given, hidden) {
  const scene = game.scenes.get(sceneId, { strict: true });
  const wanted = Object.values(given).map(({ token }) => token?.id);
  const stale = scene.tokens.filter((token) => !!token.getFlag("hotfoot", "copy") && !wanted.includes(token.uuid));
  const staleIds = stale.map(({ id }) => id ?? "");
  if (stale.length) await scene.deleteEmbeddedDocuments("Token", staleIds);
  const { seats } = await bringTokens(given, scene, hidden);
  const earlier = game.scenes.active ?? canvas.scene;
  if (earlier?.id && !earlier.getFlag("hotfoot", "plain")) await scene.setFlag("hotfoot", "earlier", earlier.id);
  await scene.activate();
  return seats;
}

/**
 * Takes everyone along when an encounter moves off the plain scene, which would leave them looking at nothing.
 * @param {Scene} scene
 * @param {Record<string, Seat>} seats
 */
export async function leavePlain(scene, seats) {
  const { active } = game.scenes;
  const there = Object.values(seats).some(({ token }) => tokenOf(token?.id)?.parent === active);
  if (there && active !== scene && active?.getFlag("hotfoot", "plain")) await scene.activate();
  return seats;
}

/**
 * The token that this is a copy of, or else itself.
 * @param {TokenDocument} token
 */
function originOf(token) {
  return token.getFlag("hotfoot", "copy") ?? token.uuid;
}

/**
 * What already stands for a token on a scene: its original, or a copy that is still in play.
 * @param {TokenDocument} token
 * @param {Scene} scene
 * @param {boolean} shared True for a party's token, whose members may be brought one at a time.
 */
function twinOn(token, scene, shared) {
  const origin = originOf(token);
  const original = tokenOf(origin);
  if (original?.parent === scene) return original;
  const encounter = homeOf(token)?.encounter ?? "";
  return scene.tokens.find((each) => originOf(each) === origin && (shared || homeOf(each)?.encounter === encounter));
}

/**
 * A token that several seats share is copied once.
 * @param {Record<string, Seat>} given
 * @param {Scene} scene
 * @param {boolean} [hidden] Make the copies hidden, for an encounter whose views say which to show.
 * @returns {Promise<{seats: Record<string, Seat>, copies: string[]}>} The same seats with tokens on that scene, and
 *   the ids of those that had to be made.
 */
export async function bringTokens(given, scene, hidden = false) {
  const { sceneX, sceneY, size } = scene.dimensions;
  /** @type {Map<TokenDocument, string>} */
  const ids = new Map();
  for (const seat of Object.values(given)) {
    const token = tokenOf(seat.token?.id);
    if (!token || token.parent === scene) continue;
    ids.set(token, twinOn(token, scene, !!seat.actor)?.id ?? foundry.utils.randomID());
  }
  const missing = [...ids].filter(([, id]) => !scene.tokens.has(id));
  const data = missing.map(([token, id], index) => ({
    ...Object.fromEntries(Object.entries(token.toObject()).filter(([key]) => !ROOTS.includes(key))),
    _id: id,
    x: sceneX + (index % COLUMNS) * size,
    y: sceneY,
    hidden: hidden || token.hidden,
    flags: { ...token.toObject().flags, hotfoot: { copy: originOf(token) } },
  }));
  if (data.length) await scene.createEmbeddedDocuments("Token", data, { keepId: true });

  const seats = { ...given };
  for (const [name, seat] of Object.entries(given)) {
    const token = tokenOf(seat.token?.id);
    const id = token && ids.get(token);
    if (!id) continue;
    const copy = scene.tokens.get(id);
    if (!copy) throw new Error(t("foundry.noCopy", { name }));
    seats[name] = { ...seat, token: { id: copy.uuid, ...copy.getSize() } };
  }
  return { seats, copies: missing.map(([, id]) => id) };
}
