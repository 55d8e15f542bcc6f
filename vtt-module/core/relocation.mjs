/** Moving a running encounter to another of the host's places. */

/** @import { Field, Seat, View } from "../types/wire" */
/** @import { Desk } from "./desk.mjs" */

import { filled, inputs } from "./fields.mjs";
import { t } from "./text.mjs";

/**
 * @param {Desk} desk
 * @param {View} view
 */
export function openRelocation(desk, view) {
  const { host } = desk;
  // The GM may turn to another scene, and play may go on, while the form is open.
  const places = () => host.places?.(view.kind) ?? [];
  const latest = () => host.views().find(({ id }) => id === view.id) ?? view;
  const options = places().map(({ id, label, hint }) => ({ id, label, hint }));
  /** @type {Field[]} */
  const fields = [{ name: "place", label: t("setup.place"), type: "select", options, default: options[0]?.id ?? null }];
  const values = {};
  const submit = async () => {
    const place = places().find(({ id }) => id === filled(fields, values).place);
    if (!place) throw new Error(t("panel.placeGone"));
    const board = await place.board();
    const elsewhere = board.scene.id !== latest().map?.scene.id;
    const before = seatsOf(latest());
    const after = (await place.reseat?.(before, board)) ?? before;
    await host.command({ do: "lay", board }, view.id);
    // On attaching, a host brings along any token that still stands on the old scene.
    for (const [name, seat] of Object.entries(after)) {
      if (elsewhere || seat.token?.id !== before[name].token?.id)
        await host.command({ do: "attach", name, seat }, view.id);
    }
  };
  const title = t("panel.changeMap");
  desk.show({ title, confirm: title, encounter: view.id, body: () => inputs(fields, values, desk.redraw), submit });
}

/**
 * @param {View} view
 * @returns {Record<string, Seat>} Those with a token.
 */
function seatsOf({ seats, map }) {
  return Object.fromEntries(
    seats.flatMap(({ name, token: id, actor, owners, sheet }) => {
      const { width, height, home } = map?.tokens.find((token) => token.id === id) ?? {};
      return id ? [[name, { token: { id, width, height, home }, actor, owners, sheet }]] : [];
    }),
  );
}
