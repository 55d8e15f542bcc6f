/** A box for a roll made with real dice. Its two buttons say what the figure is, so nothing is guessed. */

/** @import { Desk } from "./desk.mjs" */

import { h } from "./dom.mjs";
import { t } from "./text.mjs";

/**
 * @param {Desk} desk
 * @param {string} spot
 * @param {(figure: {die: number} | {total: number}) => Promise<unknown>} send
 */
export function typedRoll(desk, spot, send) {
  const draft = desk.draft(spot);
  /** @param {"die" | "total"} meaning */
  const button = (meaning) => {
    const onclick = () =>
      desk.run(spot, async () => {
        if (!/^[-+]?\d{1,4}$/.test(draft.figure ?? "")) throw new Error(t("roll.needsFigure"));
        const figure = Number(draft.figure);
        await send(meaning === "die" ? { die: figure } : { total: figure });
      });
    return h("button", { type: "button", onclick }, t(`roll.${meaning}`));
  };
  const box = h("input", {
    type: "number",
    value: draft.figure ?? "",
    "aria-label": t("roll.typed"),
    placeholder: t("roll.placeholder"),
    oninput: ({ target }) => Object.assign(draft, { figure: target.value }),
    onkeydown: (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      event.target.nextElementSibling.focus();
    },
  });
  return h("div", { class: "typed" }, box, button("die"), button("total"));
}
