/** Answers a request with Foundry's dice: through the sheet if it has that check, else plainly. */

/** @import { Answer, RequestView, RollPrompt, View } from "../types/wire" */
/** @import { Sitter } from "./sitters.mjs" */

import { t } from "../core/text.mjs";
import { rollCheck } from "./pf1/checks.mjs";
import { sitterOf } from "./sitters.mjs";

/**
 * How much the players may know of a request: all of it, only that dice fell, or not even who rolls.
 * @typedef {"request" | "dice" | "nothing"} Sight
 */

/**
 * @param {View} view
 * @param {RequestView} request
 * @param {(answer: Answer, id?: string) => Promise<unknown>} send
 * @param {Sight} sight
 */
export async function answerRoll(view, request, send, sight) {
  const prompt = request.roll;
  // Foundry sends even a whisper to every browser, so the server makes the rolls that must stay unknown.
  if (!prompt || prompt.blind || sight === "nothing") return send({ do: "answer", request: request.id });

  const open = sight === "request";
  const seat = view.seats.find(({ name }) => name === (prompt.sheet?.creature ?? request.who));
  const sitter = sitterOf(seat);
  const check = seat?.sheet ? prompt.sheet : null;
  const fromSheet = check ? await rollCheck(sitter, check, open ? check.extra : 0) : null;
  const message = fromSheet ?? (await rollPlain(prompt, sitter, open ? request.title : null));
  const withheld = open ? 0 : check && fromSheet ? check.extra : prompt.bonus;

  const [roll] = message.rolls;
  /** @type {Answer} */
  const answer = {
    do: "answer",
    request: request.id,
    die: roll.dice[0]?.total,
    total: (roll.total ?? 0) + withheld,
    private: message.blind || message.whisper.length > 0,
  };
  return send(answer, `roll.${message.id}`);
}

/**
 * @param {RollPrompt} prompt
 * @param {Sitter} sitter
 * @param {string | null} title Null for bare dice.
 * @returns {Promise<ChatMessage>}
 */
async function rollPlain({ dice, bonus }, sitter, title) {
  const formula = title !== null && bonus ? `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : dice;
  const roll = await new Roll(formula).evaluate();
  const message = await roll.toMessage({
    speaker: speakerFor(sitter),
    flavor: foundry.utils.escapeHTML(title ?? ""),
  });
  if (!message) throw new Error(t("foundry.rollCancelled"));
  return message;
}

/**
 * Left to itself, Foundry would speak as whichever token is selected.
 * @param {Sitter} sitter
 */
function speakerFor({ actor, token }) {
  if (token) return token.hidden ? { alias: game.user.name } : ChatMessage.getSpeaker({ token });
  return actor ? { actor: actor.id, alias: actor.name } : { alias: game.user.name };
}
