/** The plain scene, and the copies of tokens that stand on a scene that is not their own. */

/** @import { Seat, View } from "../types/wire" */

import { t } from "../core/text.mjs";
import { tokenOf } from "./geometry.mjs";
import { homeOf } from "./homes.mjs";

const CELL = 100;
const COLUMNS = 24;
const ROWS = 14;
const CLEARED_KEPT = 500;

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
  if (stale.length) {
    const cleared = stale.map((token) => ({ id: token.id ?? "", origin: originOf(token) }));
    const ids = cleared.map(({ id }) => id);
    await scene.setFlag("hotfoot", "cleared", [...clearedFrom(scene), ...cleared].slice(-CLEARED_KEPT));
    await scene.deleteEmbeddedDocuments("Token", ids);
  }
  const { seats } = await bringTokens(given, scene, hidden);
  await gatherOn(scene);
  return seats;
}

/**
 * Takes everyone to a plain scene, and notes the way back.
 * @param {Scene.Stored} scene
 */
export async function gatherOn(scene) {
  const earlier = game.scenes.active ?? canvas.scene;
  if (earlier?.id && !earlier.getFlag("hotfoot", "plain")) await scene.setFlag("hotfoot", "earlier", earlier.id);
  await scene.activate();
}

/**
 * The copies that made room for a later encounter.
 * @param {Scene} scene
 */
function clearedFrom(scene) {
  return scene.getFlag("hotfoot", "cleared") ?? [];
}

/**
 * Makes those copies again for an encounter that is resumed, under the ids that it knows them by.
 * @param {View} view
 */
export async function recallCopies({ kind, seats, map }) {
  const scene = game.scenes.get(map?.scene.id ?? "");
  if (!scene) return;
  const due = clearedFrom(scene).filter(({ id }) => seats.some(({ token }) => token === `${scene.uuid}.Token.${id}`));
  if (!due.length) return;
  const data = due.flatMap(({ id, origin }, index) => {
    const token = tokenOf(origin);
    return token && !scene.tokens.has(id) ? [copyOf(token, id, scene, index, kind !== "chase")] : [];
  });
  if (data.length) await scene.createEmbeddedDocuments("Token", data, { keepId: true });
  // From now on, one that the GM deletes stays deleted.
  const left = clearedFrom(scene).filter(({ id }) => !due.some((each) => each.id === id));
  await scene.setFlag("hotfoot", "cleared", left);
}

/**
 * @param {TokenDocument} token
 * @param {string} id
 * @param {Scene} scene
 * @param {number} index Its place in the row where copies wait.
 * @param {boolean} hidden
 */
function copyOf(token, id, scene, index, hidden) {
  const { sceneX, sceneY, size } = scene.dimensions;
  return {
    ...Object.fromEntries(Object.entries(token.toObject()).filter(([key]) => !ROOTS.includes(key))),
    _id: id,
    x: sceneX + (index % COLUMNS) * size,
    y: sceneY,
    hidden: hidden || token.hidden,
    flags: { ...token.toObject().flags, hotfoot: { copy: originOf(token) } },
  };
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
  /** @type {Map<TokenDocument, string>} */
  const ids = new Map();
  for (const seat of Object.values(given)) {
    const token = tokenOf(seat.token?.id);
    if (!token || token.parent === scene) continue;
    ids.set(token, twinOn(token, scene, !!seat.actor)?.id ?? foundry.utils.randomID());
  }
  const missing = [...ids].filter(([, id]) => !scene.tokens.has(id));
  const data = missing.map(([token, id], index) => copyOf(token, id, scene, index, hidden));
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
