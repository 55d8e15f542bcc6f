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
  const places = host.places?.() ?? [];
  const options = places.map(({ id, label, hint }) => ({ id, label, hint }));
  /** @type {Field[]} */
  const fields = [{ name: "place", label: t("setup.place"), type: "select", options, default: options[0]?.id ?? null }];
  const values = {};
  const submit = async () => {
    const place = places.find(({ id }) => id === filled(fields, values).place);
    if (!place) return;
    const board = await place.board();
    // Play may have gone on while the form was open.
    const before = seatsOf(host.views().find(({ id }) => id === view.id) ?? view);
    const after = (await place.reseat?.(before, board)) ?? before;
    await host.command({ do: "lay", board }, view.id);
    for (const [name, seat] of Object.entries(after)) {
      if (seat.token?.id !== before[name].token?.id) await host.command({ do: "attach", name, seat }, view.id);
    }
  };
  const title = t("panel.changeMap");
  desk.show({ title, confirm: title, encounter: view.id, body: () => inputs(fields, values, desk.redraw), submit });
}

/**
 * @param {View} view
 * @returns {Record<string, Seat>} Those with a token.
 */
function seatsOf({ seats }) {
  return Object.fromEntries(
    seats.flatMap(({ name, token, actor, owners, sheet }) =>
      token ? [[name, { token: { id: token }, actor, owners, sheet }]] : [],
    ),
  );
}
