/** The top of the panel: which encounter, how it stands, and the controls that are always in sight. */

/** @import { View } from "../types/wire" */
/** @import { Desk } from "./desk.mjs" */

import { actionButton, placed } from "./actions.mjs";
import { iconButton } from "./buttons.mjs";
import { openJoin } from "./creature-dialogs.mjs";
import { h } from "./dom.mjs";
import { handoutsButton } from "./handouts.mjs";
import { icon } from "./icons.mjs";
import { libraryButton } from "./library/library.mjs";
import { oddsButton } from "./odds-play.mjs";
import { recapButton } from "./recap.mjs";
import { openRelocation } from "./relocation.mjs";
import { savedButton } from "./saved.mjs";
import { setupButtons } from "./setup.mjs";
import { t } from "./text.mjs";

/** These keep their places when they are not open, so that a second click lands where the first did. */
const HISTORY = /** @type {const} */ (["undo", "redo"]);

/**
 * @param {View[]} views
 * @param {View} shown
 * @param {(id: string) => void} select
 */
export function tabs(views, shown, select) {
  if (views.length < 2) return null;
  return h(
    "nav",
    { class: "tabs", "aria-label": t("panel.encounters") },
    views.map(({ id, name }) =>
      h("button", { type: "button", key: id, "aria-current": id === shown.id, onclick: () => select(id) }, name),
    ),
  );
}

/**
 * Once it is over, the next step is whatever the rules offer in one click, and then putting it away.
 * @param {View} view
 */
function mainActions(view) {
  if (!view.outcome) return placed(view, "main");
  const sequels = placed(view, "rules").filter(({ fields }) => !fields.length);
  return [...sequels, ...placed(view, "main"), ...view.actions.filter(({ name }) => name === "close")];
}

/**
 * @param {Desk} desk
 * @param {View} view
 */
export function header(desk, view) {
  const [main, ...others] = mainActions(view).map((action, place) => {
    const props = { class: place ? "second" : "primary main", "data-next": !place };
    return actionButton(desk, view, action, { spot: "header", props });
  });
  const controls = [main, ...history(desk, view), ...bar(desk, view), more(desk, view), ...others].filter(Boolean);
  return h(
    "header",
    null,
    h("div", { class: "titles" }, h("h2", null, view.name), h("strong", { class: "turn" }, view.title)),
    h("p", { class: "status", role: "status" }, view.paused && icon("pause"), view.status),
    controls.length > 0 && h("div", { class: "controls" }, controls),
    desk.problem("header"),
  );
}

/**
 * @param {Desk} desk
 * @param {View} view
 */
function history(desk, view) {
  return (view.gm ? HISTORY : []).map((name) => {
    const action = view.actions.find((each) => each.name === name);
    const title = action?.hint ?? action?.label;
    const props = { class: "square", key: name, "aria-label": t(`panel.${name}`), title };
    if (!action) return h("button", { ...props, type: "button", "aria-disabled": true }, icon(name));
    return actionButton(desk, view, action, { spot: "header", props, face: icon(name) });
  });
}

/**
 * @param {Desk} desk
 * @param {View} view
 */
function bar(desk, view) {
  return placed(view, "bar")
    .filter((action) => !HISTORY.some((name) => name === action.name))
    .map((action) => {
      if (action.name !== "pause") return actionButton(desk, view, action, { spot: "header" });
      const props = { class: "square", "aria-label": action.label, title: action.hint ?? action.label };
      return actionButton(desk, view, action, { spot: "header", props, face: icon("pause") });
    });
}

/**
 * @param {Desk} desk
 * @param {View} view
 */
function more(desk, view) {
  const join = () => desk.run("header", () => openJoin(desk, view));
  const relocate = () => openRelocation(desk, view);
  const steering = view.gm && !view.outcome;
  const actions = placed(view, "menu").filter(({ label }) => !mainActions(view).some((main) => main.label === label));
  const items = [
    steering && oddsButton(desk, view),
    steering && h("button", { type: "button", onclick: join }, `${t("join.title")}…`),
    ...actions.map((action) => actionButton(desk, view, action, { spot: "header" })),
    steering &&
      desk.host.places &&
      h("button", { type: "button", key: "map", onclick: relocate }, `${t("panel.changeMap")}…`),
    view.gm && [
      setupButtons(desk),
      savedButton(desk),
      libraryButton(desk),
      recapButton(desk, view),
      handoutsButton(desk),
    ],
  ].filter(Boolean);
  if (!items.length) return null;
  const open = desk.menu === "more";
  const label = t("panel.more");
  return h(
    "div",
    { class: "more", "data-menu": true },
    iconButton("more", label, () => desk.toggle("more"), { class: "square", "aria-expanded": open }),
    open && h("div", { class: "menu", role: "group", "aria-label": label }, items),
  );
}
