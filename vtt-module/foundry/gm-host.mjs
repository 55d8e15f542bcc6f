/** The GM's `Host`: the server, the selected tokens and the scene. */

/** @import { Host } from "../core/host.mjs" */
/** @import { Command, RequestView, View } from "../types/wire" */
/** @import { ServerLink } from "./server-link.mjs" */

import { candidates } from "./candidates.mjs";
import { feetPerCell } from "./geometry.mjs";
import { places } from "./places.mjs";
import { answerRoll } from "./rolls.mjs";
import { bringTokens } from "./stage.mjs";

/**
 * @param {ServerLink} link
 * @returns {Host}
 */
export function gmHost(link) {
  return {
    gm: true,
    user: null,
    views: () => link.views("gm"),
    trouble: () => link.trouble(),
    watch: (listener) => link.watch(listener),
    command: (command, encounter) => send(link, command, encounter),
    query: (query) => link.query(query),
    roll: (view, request) =>
      answerRoll(
        view,
        request,
        (answer, id) => link.command(answer, { encounter: view.id, id }),
        playersSee(link, view, request),
      ),
    candidates: async () => candidates(await link.catalog(), link.views("gm")),
    places: () => places(link.views("gm")),
    scale: () => (canvas.scene ? feetPerCell(canvas.scene) / canvas.scene.grid.size : 0),
  };
}

/**
 * A token that joins from another scene is copied to the encounter's own.
 * @param {ServerLink} link
 * @param {Command} command
 * @param {string} [encounter]
 */
async function send(link, command, encounter) {
  const view = link.views("gm").findLast(({ id }) => !encounter || id === encounter);
  const scene = game.scenes.get(view?.map?.scene.id ?? "");
  if (!scene || (command.do !== "join" && command.do !== "attach")) return link.command(command, { encounter });

  const given = command.do === "join" ? (command.seats ?? {}) : { seat: command.seat };
  const { seats, copies } = await bringTokens(given, scene);
  try {
    return await link.command({ ...command, ...(command.do === "join" ? { seats } : seats) }, { encounter });
  } catch (refusal) {
    if (copies.length) await scene.deleteEmbeddedDocuments("Token", copies);
    throw refusal;
  }
}

/**
 * @param {ServerLink} link
 * @param {View} view
 * @param {RequestView} request
 */
function playersSee(link, view, request) {
  const theirs = link.views("players").find(({ id }) => id === view.id);
  const twin = theirs?.requests.find(({ id }) => id === request.id);
  return twin?.title === request.title && twin.roll?.bonus === request.roll?.bonus;
}
