/** Adding creatures to a running encounter, and changing the numbers of one that is in it. */

/** @import { View } from "../types/wire" */
/** @import { Desk } from "./desk.mjs" */

import { Cast } from "./cast.mjs";
import { castForm } from "./cast-form.mjs";
import { numbersForm } from "./creature-form.mjs";
import { filled, inputs } from "./fields.mjs";
import { given } from "./keys.mjs";
import { t } from "./text.mjs";

/**
 * @param {Desk} desk
 * @param {View} view
 */
export async function openJoin(desk, view) {
  const { host } = desk;
  const [catalog, selected = []] = await Promise.all([desk.catalog(), host.candidates?.()]);
  const present = [...view.seats.map(({ token }) => token), ...(view.map?.tokens.map(({ id }) => id) ?? [])];
  const newcomers = selected.filter(({ seat }) => !seat.token || !present.includes(seat.token.id));
  const names = view.seats.map(({ name }) => name);
  const cast = new Cast(newcomers, names);
  for (const candidate of newcomers.length ? cast.candidates : [null]) cast.add(candidate);
  const values = {};
  desk.show({
    title: t("join.title"),
    encounter: view.id,
    confirm: t("join.confirm"),
    body: () => [castForm(desk, catalog, cast), inputs(view.join, values, desk.redraw)],
    submit: async () => {
      await cast.remember(host, catalog);
      for (const member of cast.members) {
        const newcomer = { creature: cast.keys(member), seats: cast.seats([member]) };
        await host.command({ do: "join", ...newcomer, values: filled(view.join, values) }, view.id);
        // If a later one is refused, trying again must not add this one twice.
        cast.remove(member);
      }
    },
  });
}

/**
 * @param {Desk} desk
 * @param {View} view
 * @param {string} name
 */
export async function openEdit(desk, view, name) {
  const asked = desk.host.query({ get: "creature", encounter: view.id, name });
  const [catalog, { creature }] = await Promise.all([desk.catalog(), asked]);
  const keys = structuredClone(creature);
  desk.show({
    title: t("form.titleFor", { title: t("creature.numbers"), name }),
    encounter: view.id,
    confirm: t("form.save"),
    body: () => numbersForm(catalog, keys, desk.redraw),
    submit: () => {
      // Play goes on behind the form, so only what the GM changed is sent.
      const changed = Object.keys(keys).filter((key) => JSON.stringify(keys[key]) !== JSON.stringify(creature[key]));
      const typed = given(keys);
      const defaults = filled(catalog.creature, {});
      const changes = Object.fromEntries(changed.map((key) => [key, typed[key] ?? defaults[key] ?? null]));
      if (!changed.length) return Promise.resolve();
      return desk.host.command({ do: "edit", name, creature: changes }, view.id);
    },
  });
}
