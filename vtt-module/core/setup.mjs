/** Setting up an encounter of any kind: where its creatures come from, and where it lies on the map. */

/** @import { Catalog, Question } from "../types/wire" */
/** @import { Desk } from "./desk.mjs" */
/** @import { Props } from "./dom.mjs" */
/** @import { Candidate } from "./host.mjs" */

import { fileButton } from "./buttons.mjs";
import { Cast } from "./cast.mjs";
import { h } from "./dom.mjs";
import { filled, inputs, labelled, picker } from "./fields.mjs";
import { KINDS } from "./kinds.mjs";
import { readText } from "./library/read-text.mjs";
import { SetupShelf } from "./library/setup-shelf.mjs";
import { SetupOdds } from "./odds-setup.mjs";
import { whenGone } from "./presence.mjs";
import { t } from "./text.mjs";

/**
 * @param {Desk} desk
 * @param {Props} [props]
 */
export function setupButtons(desk, props) {
  return Object.keys(KINDS).map((kind) => {
    const onclick = () => desk.run("header", () => openSetup(desk, kind));
    return h("button", { type: "button", key: `new ${kind}`, onclick, ...props }, t(`${kind}.new`));
  });
}

/**
 * @param {Desk} desk
 * @param {string} kind
 * @param {Record<string, any>} [scenario] The keys to start from.
 * @param {string} [id] Their id in the library.
 */
export async function openSetup(desk, kind, scenario, id) {
  const [catalog, candidates = []] = await Promise.all([desk.catalog(), desk.host.candidates?.()]);
  desk.show(new Setup(desk, catalog, candidates, kind, scenario, id));
}

class Setup {
  #sample = "";
  #values = {};

  /**
   * @param {Desk} desk
   * @param {Catalog} catalog
   * @param {Candidate[]} candidates
   * @param {string} kind
   * @param {Record<string, any>} [scenario]
   * @param {string} [id]
   */
  constructor(desk, catalog, candidates, kind, scenario, id = "") {
    this.desk = desk;
    this.odds = new SetupOdds(desk, () => this.plan);
    this.catalog = catalog;
    this.kind = kind;
    this.cast = new Cast(candidates);
    this.plan = this.#plan(kind, scenario);
    this.#sample = id;
    this.shelf = new SetupShelf(this, { get: () => this.#sample, set: (saved) => (this.#sample = saved) });
  }

  get title() {
    return t(`${this.kind}.new`);
  }

  get confirm() {
    return t(`${this.kind}.start`);
  }

  body = () => [
    this.#sources(),
    this.desk.problem("scenario"),
    this.#placeChoice(),
    this.desk.host.candidates && !this.cast.candidates.length && h("p", { class: "hint" }, t("setup.noneSelected")),
    this.plan.draw(),
    this.odds.draw(),
    this.shelf.draw(),
    whenGone(() => this.plan.close?.()),
  ];

  submit = async () => {
    const { host } = this.desk;
    const scenario = this.plan.scenario();
    const route = this.plan.points?.() ?? [];
    const chosen = route.length ? "here" : filled(this.#placeFields(), this.#values).place;
    const place = this.#places.find(({ id }) => id === chosen);
    if (route.length && !place) throw new Error(t("setup.noMap"));
    await this.cast.remember(host, this.catalog);
    const laid = await place?.board();
    const board = laid && route.length ? { ...laid, route } : laid;
    const seated = this.plan.seats?.() ?? this.cast.seats();
    const seats = board && place?.reseat ? await place.reseat(seated, board) : seated;
    await host.command({ do: "start", scenario, seats, board, begin: Boolean(host.candidates) });
  };

  /**
   * @param {string} kind
   * @param {Record<string, any>} [scenario]
   */
  #plan(kind, scenario) {
    if (!Object.hasOwn(KINDS, kind)) throw new Error(t("setup.unknownKind", { kind }));
    return new KINDS[kind].Plan(this.desk, this.catalog, this.cast, scenario, kind);
  }

  get #places() {
    return this.desk.host.places?.(this.kind) ?? [];
  }

  #placeChoice() {
    const [first, second] = this.#places;
    if (!second && !first?.hint) return null;
    if (!this.plan.mapped)
      return h("div", { class: "place-choice" }, inputs(this.#placeFields(), this.#values, this.desk.redraw));
    const settled = picker([{ id: "", label: t("setup.clicked") }], "", () => {}, { disabled: true });
    return labelled(t("setup.place"), settled);
  }

  #placeFields() {
    const options = this.#places.map(({ id, label, hint }) => ({ id, label, hint }));
    const type = /** @type {const} */ ("select");
    return options
      .slice(0, 1)
      .map(({ id }) => ({ name: "place", label: t("setup.place"), type, options, default: id }));
  }

  /**
   * @param {string} sample
   * @param {() => Promise<Question | null>} question Null for a fresh start.
   */
  #load(sample, question) {
    const before = this.#sample;
    this.#sample = sample;
    return this.desk.run("scenario", async () => {
      try {
        const asked = await question();
        const scenario = asked ? (await this.desk.host.query(asked)).scenario : undefined;
        const plan = this.#plan(scenario?.kind ?? this.kind, scenario);
        this.plan.close?.();
        this.plan = plan;
        this.kind = scenario?.kind ?? this.kind;
      } catch (error) {
        this.#sample = before;
        throw error;
      }
    });
  }

  #sources() {
    const samples = this.catalog.scenarios.filter(({ kind }) => kind === this.kind);
    const options = [{ id: "", label: t("setup.samples") }, ...samples.map(({ id, name }) => ({ id, label: name }))];
    /** @param {string} id */
    const sample = (id) => this.#load(id, async () => (id ? { get: "scenario", id } : null));
    /** @param {File} file */
    const read = (file) =>
      this.#load("", async () => ({ get: "scenario", text: await readText(file), file: file.name }));
    return h(
      "div",
      { class: "line" },
      picker(options, this.#sample, sample, { "aria-label": t("setup.scenario") }),
      fileButton(t("setup.file"), { accept: ".toml" }, read),
    );
  }
}
