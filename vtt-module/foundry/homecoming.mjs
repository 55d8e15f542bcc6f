/** When an encounter is put away, offers to put its tokens back and to leave the plain scene. */

/** @import { ServerLink } from "./server-link.mjs" */

import { h } from "../core/dom.mjs";
import { t } from "../core/text.mjs";
import { cornerAt } from "./geometry.mjs";
import { homeOf, released } from "./homes.mjs";
import { reason, warn } from "./notices.mjs";
import { put } from "./tokens.mjs";

/** An undo can close one encounter and give its tokens to another, and that comes as two messages. */
const SETTLE_MS = 250;

/** @param {ServerLink} link */
export function offerHomecoming(link) {
  const due = () => (link.lease ? released(link.views("gm")) : []);
  /** @type {{tokens: TokenDocument[], withdraw: AbortController} | null} */
  let offer = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  async function review() {
    const tokens = due();
    if (offer) {
      const { tokens: offered, withdraw } = offer;
      if (tokens.length !== offered.length || tokens.some((token) => !offered.includes(token))) withdraw.abort();
      return;
    }
    if (!tokens.length) return;
    offer = { tokens, withdraw: new AbortController() };
    const { signal } = offer.withdraw;
    try {
      const agreed = await ask(tokens, signal);
      const still = due().filter((token) => tokens.includes(token));
      if (!signal.aborted) await finish(still, agreed);
    } catch (error) {
      warn(t("foundry.homeFailed", { fault: reason(error) }));
      return;
    } finally {
      offer = null;
    }
    if (signal.aborted) await review();
  }

  link.watch(() => {
    clearTimeout(timer);
    timer = setTimeout(review, SETTLE_MS);
  });
}

/**
 * The way home for a token that is not as it was. A copy had no place before the encounter.
 * @param {TokenDocument} token
 */
function wayHome(token) {
  const home = homeOf(token);
  if (!home || token.getFlag("hotfoot", "copy")) return null;
  const corner = cornerAt(token, home);
  const there = token._source.x === corner.x && token._source.y === corner.y && token.hidden === home.hidden;
  return there ? null : { corner, hidden: home.hidden };
}

/**
 * The scene that everyone was taken from, if they are still on the plain one with these tokens.
 * @param {TokenDocument[]} tokens
 */
function earlierScene(tokens) {
  const { active } = game.scenes;
  if (!active || !tokens.some(({ parent }) => parent === active)) return undefined;
  return game.scenes.get(active.getFlag("hotfoot", "earlier") ?? "");
}

/**
 * @param {TokenDocument[]} tokens
 * @param {AbortSignal} signal Closes the question.
 */
async function ask(tokens, signal) {
  const scene = earlierScene(tokens);
  const moved = tokens.some(wayHome);
  if (!scene && !moved) return false;
  const lines = [moved && t("foundry.homeTokens"), scene && t("foundry.homeScene", { scene: scene.name })];
  const paragraphs = lines.map((line) => line && h("p", {}, line));
  /** @type {foundry.applications.api.DialogV2.ConfirmConfig} */
  const question = {
    window: { title: t("foundry.homeTitle") },
    content: h("div", {}, paragraphs).innerHTML,
    yes: { label: t(scene ? "foundry.homeReturn" : "foundry.homePutBack") },
    no: { label: t(scene ? "foundry.homeStay" : "foundry.homeLeave") },
    rejectClose: false,
    render: (_event, dialog) => signal.addEventListener("abort", () => void dialog.close()),
  };
  return (await foundry.applications.api.DialogV2.confirm(question)) === true;
}

/**
 * @param {TokenDocument[]} tokens
 * @param {boolean} agreed
 */
async function finish(tokens, agreed) {
  const results = await Promise.allSettled(
    tokens.map(async (token) => {
      const way = agreed && wayHome(token);
      await token.unsetFlag("hotfoot", "home");
      if (way) await put(token, way.corner, way.hidden, true);
    }),
  );
  if (agreed) await earlierScene(tokens)?.activate();
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}
