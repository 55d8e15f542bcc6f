/** Answers a request with Foundry's dice: through the sheet if it has that check, else plainly. */

/** @import { Answer, RequestView, RollPrompt, View } from "../types/wire" */

import { t } from "../core/text.mjs";
import { tokenOf } from "./geometry.mjs";
import { rollCheck } from "./pf1/checks.mjs";

/**
 * @param {View} view
 * @param {RequestView} request
 * @param {(answer: Answer, id?: string) => Promise<unknown>} send
 * @param {boolean} open False if the players may not see the request: its title and bonus then stay off the card.
 */
export async function answerRoll(view, request, send, open) {
  const prompt = request.roll;
  if (!prompt || prompt.blind) return send({ do: "answer", request: request.id });

  const seat = view.seats.find(({ name }) => name === (prompt.sheet?.creature ?? request.who));
  const token = tokenOf(seat?.token);
  const check = seat?.sheet ? prompt.sheet : null;
  const fromSheet = check && token ? await rollCheck(token, check, open ? check.extra : 0) : null;
  const message = fromSheet ?? (await rollPlain(prompt, token, open ? request.title : null));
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
 * @param {TokenDocument | undefined} token
 * @param {string | null} title Null for bare dice.
 * @returns {Promise<ChatMessage>}
 */
async function rollPlain({ dice, bonus }, token, title) {
  const formula = title !== null && bonus ? `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : dice;
  const roll = await new Roll(formula).evaluate();
  const message = await roll.toMessage({
    // Left to itself, Foundry would speak as whichever token is selected.
    speaker: token && !token.hidden ? ChatMessage.getSpeaker({ token }) : { alias: game.user.name },
    flavor: foundry.utils.escapeHTML(title ?? ""),
  });
  if (!message) throw new Error(t("foundry.rollCancelled"));
  return message;
}
