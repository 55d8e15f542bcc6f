/** Asks the GM for the code that the server printed, and trades it for this browser's secret. */

/** @import { ServerLink } from "./server-link.mjs" */

import { Connection } from "../core/connection.mjs";
import { h } from "../core/dom.mjs";
import { t } from "../core/text.mjs";
import { advice } from "./advice.mjs";
import { inform, reason } from "./notices.mjs";
import { address, gameId, keepSecret } from "./settings.mjs";

/**
 * Asks until it works or the GM gives up.
 * @param {ServerLink} link
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function pair(link) {
  let code = "";
  let problem = "";
  for (;;) {
    const typed = await askForCode(code, problem);
    if (typeof typed !== "string") return false;
    code = typed;
    try {
      await keepSecret(await trade(code.replace(/\D/g, "")));
      break;
    } catch (error) {
      problem = reason(error);
    }
  }
  link.connect();
  await link.settled();
  inform(t("foundry.paired"));
  return true;
}

/**
 * @param {string} code
 * @param {string} problem
 */
function askForCode(code, problem) {
  const input = h("input", { type: "text", name: "code", placeholder: "123 456", autofocus: true });
  // Foundry takes the content as HTML, which holds attributes only.
  input.setAttribute("value", code);
  const content = h(
    "div",
    {},
    h("p", {}, t("foundry.pairHelp")),
    h("label", {}, t("foundry.pairCode"), input),
    problem && h("p", { role: "alert" }, h("strong", {}, problem)),
  );
  /** @type {foundry.applications.api.DialogV2.PromptConfig} */
  const dialog = {
    window: { title: t("foundry.pairTitle") },
    position: { width: 420 },
    content: content.innerHTML,
    ok: { label: t("foundry.pairButton"), callback: (_event, button) => button.form?.code.value },
    rejectClose: false,
  };
  return foundry.applications.api.DialogV2.prompt(dialog);
}

/**
 * @param {string} code
 * @returns {Promise<string>}
 */
async function trade(code) {
  if (code.length !== 6) throw new Error(t("foundry.pairSixDigits"));
  const name = game.world.title.slice(0, 80);
  const connection = new Connection({
    url: address(),
    hello: {},
    pair: { code, game: await gameId(), host: "foundry", name },
  });
  return new Promise((resolve, reject) => {
    connection.addEventListener("paired", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
    // Before `paired`, the only change that can come is a failure.
    connection.addEventListener("change", () => reject(new Error(advice(address(), connection.refusal))));
  }).finally(() => connection.close());
}
