/** The dialog in which a table of any kind is made or changed. */

/** @import { Catalog } from "../../types/wire" */
/** @import { Desk } from "../desk.mjs" */
/** @import { Child } from "../dom.mjs" */

import { whenGone } from "../presence.mjs";
import { t } from "../text.mjs";
import { EnvironmentForm } from "./environment-form.mjs";
import { AdvantageForm, TerrainForm } from "./overland-forms.mjs";

/**
 * Each has its words `library.kind.KIND`, `library.new.KIND` and `library.edit.KIND` in the language file.
 * @type {Record<string, new (catalog: Catalog, changed: () => void, keys?: Record<string, any>) =>
 *   {draw: () => Child, write: () => Record<string, any>}>}
 */
export const TABLE_FORMS = { environment: EnvironmentForm, terrain: TerrainForm, advantage: AdvantageForm };

/**
 * Covers the dialog that is open, which comes back as it was left, whether this one is saved or cancelled.
 * @param {Desk} desk
 * @param {{kind: string, keys?: Record<string, any>, id?: string}} table With `id`, saving replaces that one.
 * @param {(id: string, name: string) => Promise<unknown>} saved
 */
export async function editTable(desk, { kind, keys, id }, saved) {
  const below = desk.dialog;
  const form = new TABLE_FORMS[kind](await desk.catalog(), desk.redraw, keys);
  const ongone = () => desk.dialog ?? desk.show(below);
  desk.show({
    title: id ? t(`library.edit.${kind}`) : t(`library.new.${kind}`),
    confirm: t("form.save"),
    body: () => [form.draw(), whenGone(ongone)],
    submit: async () => {
      const written = form.write();
      ({ id } = await desk.host.query({ get: "save", keys: { ...written, kind }, id }));
      await saved(String(id), written.name);
    },
  });
}
