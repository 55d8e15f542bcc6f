/** The ways in for others: the players' links, and a VTT's pairing code. */

/** @import { Child } from "../core/dom.mjs" */
/** @import { Host } from "../core/host.mjs" */

import { h } from "../core/dom.mjs";
import { icon } from "../core/icons.mjs";
import { t } from "../core/text.mjs";

/** @param {Host} host */
export function showInvitation(host) {
  return show(t("table.invite"), async () => {
    const { links, lan } = await host.query({ get: "invitation" });
    return [
      h("p", null, t("invite.explain")),
      links.map(copyable),
      lan ? h("p", { class: "hint" }, t("invite.lan")) : h("p", { class: "note" }, icon("warning"), t("invite.local")),
    ];
  });
}

/** @param {Host} host */
export function showPairingCode(host) {
  return show(t("table.pair"), async () => {
    const { code, minutes } = await host.query({ get: "pairing-code" });
    return [h("p", null, t("pairing.explain", { minutes })), h("p", { class: "code" }, code)];
  });
}

/** @param {string} link */
function copyable(link) {
  const box = h("input", { value: link, readonly: true, "aria-label": t("invite.link") });
  const button = h("button", { type: "button", class: "primary", "aria-live": "polite" }, t("invite.copy"));
  button.onclick = async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(link);
      button.textContent = t("invite.copied");
    } catch {
      // Plain-http pages have no `clipboard`.
      button.textContent = t(document.execCommand("copy") ? "invite.copied" : "invite.copyByHand");
    }
  };
  return h("div", { class: "link" }, box, button);
}

/**
 * @param {string} title
 * @param {() => Promise<Child>} content
 */
async function show(title, content) {
  const body = await content().catch((error) => h("p", { class: "problem", role: "alert" }, error.message));
  const form = h(
    "form",
    { method: "dialog", class: "stack" },
    h("h2", null, title),
    body,
    h("button", null, t("table.close")),
  );
  const dialog = h("dialog", { "aria-label": title }, form);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}
