/** The library's part of setup: saving the scenario, and making a table for it on the spot. */

/** @import { Catalog, Library } from "../../types/wire" */
/** @import { Desk } from "../desk.mjs" */
/** @import { Plan } from "../kinds.mjs" */

import { h } from "../dom.mjs";
import { icon } from "../icons.mjs";
import { t } from "../text.mjs";
import { editTable } from "./table-editor.mjs";

/**
 * The table that a kind of scenario names, under the key of the same name.
 * @type {Record<string, string>}
 */
const NAMED_TABLE = { chase: "environment" };

export class SetupShelf {
  /** What was last saved, as JSON, so that “Saved” goes when the form changes. */
  #saved = "";

  /**
   * @param {{desk: Desk, catalog: Catalog, kind: string, plan: Plan}} setup
   * @param {{get: () => string, set: (id: string) => unknown}} source The id of the scenario that the form came from.
   */
  constructor(setup, source) {
    this.setup = setup;
    this.source = source;
  }

  draw() {
    const { desk, kind } = this.setup;
    const table = NAMED_TABLE[kind];
    const save = () => desk.run("shelf", () => this.#save());
    const make = () => desk.run("shelf", () => this.#make(table));
    const name = h("input", {
      "aria-label": t("library.saveAs"),
      placeholder: t("library.saveAs"),
      value: this.#keys.name ?? "",
      oninput: ({ target }) => {
        this.#keys.name = target.value;
        desk.redraw();
      },
      // Enter would otherwise start the encounter.
      onkeydown: (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        save();
      },
    });
    const button = h("button", { type: "button", "aria-busy": desk.busy("shelf"), onclick: save }, t("library.save"));
    return h(
      "div",
      { class: "setup-shelf stack" },
      h("div", { class: "line" }, name, button),
      this.#unchanged() && h("p", { class: "kept", role: "status" }, icon("tick"), t("library.savedScenario")),
      desk.problem("shelf"),
      table && h("button", { type: "button", key: "table", onclick: make }, `${t(`library.new.${table}`)}…`),
    );
  }

  /** Every plan keeps the scenario's plain keys here. */
  get #keys() {
    return /** @type {Plan & {keys: Record<string, any>}} */ (this.setup.plan).keys;
  }

  #unchanged() {
    try {
      return this.#saved !== "" && this.#saved === JSON.stringify(this.setup.plan.scenario());
    } catch {
      return false;
    }
  }

  /** Under the name that it came with, it replaces the GM's own. Under another, it is a new one. */
  async #save() {
    const { desk, kind, plan } = this.setup;
    const keys = plan.scenario();
    if (!keys.name) throw new Error(t("library.needsName"));
    const { documents } = /** @type {Library} */ (await desk.host.query({ get: "library" }));
    const source = documents.find((each) => each.own && each.kind === kind && each.id === this.source.get());
    const { id } = await desk.host.query({ get: "save", keys, id: source?.name === keys.name ? source?.id : null });
    await this.#restock();
    this.source.set(id);
    this.#saved = JSON.stringify(keys);
  }

  /** @param {string} kind */
  #make(kind) {
    return editTable(this.setup.desk, { kind }, async (id) => {
      await this.#restock();
      this.#keys[kind] = id;
    });
  }

  /** In place, because the plan holds on to its part of the catalog. */
  async #restock() {
    const { desk, catalog } = this.setup;
    const { scenarios, systems } = await desk.catalog();
    catalog.scenarios = scenarios;
    for (const [kind, offer] of Object.entries(systems)) Object.assign(catalog.systems[kind], offer);
  }
}
