/** Getting in: the link's key, and a player's name. */

/** @import { Refused } from "../core/connection.mjs" */
/** @import { Player } from "../types/wire" */

import { randomId } from "../core/connection.mjs";
import { h } from "../core/dom.mjs";
import { icon } from "../core/icons.mjs";
import { t } from "../core/text.mjs";

export const isPlayersPage = location.pathname.startsWith("/play");

/** Moves the key from the address bar, where a shared screen would show it, into storage. */
export function takeKey() {
  const slot = `hotfoot.key ${location.pathname}`;
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key) localStorage.setItem(slot, key);
  if (location.hash) history.replaceState(null, "", location.pathname);
  return localStorage.getItem(slot);
}

/** @param {Refused} [refusal] Missing if the page has no key to try. */
export function askForLink(refusal) {
  const [title, advice] =
    refusal?.code === "unauthorised"
      ? [t("table.oldKeyTitle"), t(isPlayersPage ? "table.oldKeyPlayer" : "table.oldKeyGm")]
      : [t("table.noKeyTitle"), refusal?.message ?? t(isPlayersPage ? "table.noKeyPlayer" : "table.noKeyGm")];
  document.body.replaceChildren(h("main", { class: "door" }, icon("dash"), h("h1", null, title), h("p", null, advice)));
}

/**
 * Asks for a name the first time only.
 * @returns {Promise<Player>}
 */
export async function player() {
  const known = localStorage.getItem("hotfoot.player");
  if (known) return JSON.parse(known);
  const box = h("input", { required: true, maxlength: 80, pattern: ".*\\S.*", autocomplete: "nickname" });
  const form = h(
    "form",
    { class: "stack" },
    h("label", { class: "stack" }, t("table.nameLabel"), box),
    h("button", { class: "primary" }, t("table.join")),
  );
  document.body.replaceChildren(h("main", { class: "door" }, icon("dash"), h("h1", null, t("table.nameTitle")), form));
  box.focus();
  await new Promise((resolve) => form.addEventListener("submit", (event) => resolve(event.preventDefault())));
  const made = { token: randomId(), name: box.value.trim() };
  localStorage.setItem("hotfoot.player", JSON.stringify(made));
  return made;
}
