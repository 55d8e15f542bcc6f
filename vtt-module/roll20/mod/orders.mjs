/** Standing orders in a pursuit. The server words them and says what each sends. */

/** @import { Offer } from "../../types/wire" */
/** @import { Brief } from "../relay/letters.mjs" */
/** @import { Call } from "./call.mjs" */

import { tell, whisper } from "./chat.mjs";
import { Refusal } from "./guard.mjs";
import { button, card, plain, small } from "./markup.mjs";
import { ref } from "./ref.mjs";

/**
 * The creature through which a player gives a creature's or a group's orders, if they may.
 * @param {Brief} brief
 * @param {string} who
 * @param {string} user
 */
function voiceOf({ seats }, who, user) {
  const subject = seats.filter(({ name }) => name === who);
  return (subject.length ? subject : seats).find(({ owners }) => owners.includes(user))?.name;
}

/**
 * @param {string} who
 * @param {Offer} offer
 */
function offerRef(who, { action, on, values }) {
  return ref([who, action, on, values]);
}

/**
 * Empty if this user has none to give.
 * @param {string} id
 * @param {Brief} brief
 * @param {string | null} user
 */
export function ordersCard(id, brief, user) {
  const rows = brief.offers
    .filter(({ who, offers }) => offers.length && (user === null || voiceOf(brief, who, user)))
    .flatMap(({ who, title, offers }) => [
      `<b>${plain(title.includes(who) ? title : `${who}: ${title}`)}</b>`,
      ...offers.map((offer) => {
        const label = `${offer.chosen ? "✓ " : ""}${offer.label} ${offer.badge}`.trim();
        return `${button(label, `order ${offerRef(who, offer)} --in=${ref(id)}`)} ${small(offer.hint)}`;
      }),
    ]);
  return rows.length ? card("Standing orders", rows) : "";
}

/** @param {Call} call */
export function showOrders({ server, user, within }) {
  const [id, brief] = server.encounter(within);
  whisper(user, ordersCard(id, brief, user) || plain("You have no standing orders to give now."));
}

/** @param {Call} call */
export function giveOrder(call) {
  const { server, user, words, within } = call;
  const [id, brief] = server.encounter(within);
  for (const { who, offers } of brief.offers) {
    const offer = offers.find((each) => offerRef(who, each) === words[0]);
    if (!offer) continue;
    const on = user === null ? offer.on : voiceOf(brief, who, user);
    if (!on) throw new Refusal("That order is not yours to give.");
    const receipt = `${plain(`${who}: “${offer.label}” is noted.`)} ${button("Orders", `orders --in=${ref(id)}`)}`;
    const after = (/** @type {boolean} */ done) => done && whisper(user, receipt);
    return server.command({ do: "act", action: offer.action, on, values: offer.values }, id, user, { after });
  }
  tell(user, "The orders have changed since that card.");
  showOrders(call);
}
