/** Setting up an encounter of any kind: where its creatures come from, and where it lies on the map. */

/** @import { Catalog, Question } from "../types/wire" */
/** @import { Desk } from "./desk.mjs" */
/** @import { Props } from "./dom.mjs" */
/** @import { Candidate } from "./host.mjs" */

import { Cast } from "./cast.mjs";
import { h } from "./dom.mjs";
import { filled, inputs, picker } from "./fields.mjs";
import { KINDS } from "./kinds.mjs";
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
 */
export async function openSetup(desk, kind) {
  const [catalog, candidates = []] = await Promise.all([desk.catalog(), desk.host.candidates?.()]);
  desk.show(new Setup(desk, catalog, candidates, kind));
}

class Setup {
  #sample = "";
  #values = {};

  /**
   * @param {Desk} desk
   * @param {Catalog} catalog
   * @param {Candidate[]} candidates
   * @param {string} kind
   */
  constructor(desk, catalog, candidates, kind) {
    this.desk = desk;
    this.catalog = catalog;
    this.kind = kind;
    this.cast = new Cast(candidates);
    this.places = desk.host.places?.() ?? [];
    this.plan = this.#plan(kind);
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
    this.desk.host.candidates && !this.cast.candidates.length && h("p", { class: "hint" }, t("setup.noneSelected")),
    this.plan.draw(),
    inputs(this.#placeFields(), this.#values, this.desk.redraw),
  ];

  submit = async () => {
    const { host } = this.desk;
    const scenario = this.plan.scenario();
    const chosen = filled(this.#placeFields(), this.#values).place;
    const place = this.places.find(({ id }) => id === chosen);
    await this.cast.remember(host, this.catalog);
    const board = await place?.board();
    const seats = board && place?.reseat ? await place.reseat(this.cast.seats(), board) : this.cast.seats();
    await host.command({ do: "start", scenario, seats, board, begin: Boolean(host.candidates) });
  };

  /**
   * @param {string} kind
   * @param {Record<string, any>} [scenario]
   */
  #plan(kind, scenario) {
    if (!Object.hasOwn(KINDS, kind)) throw new Error(t("setup.unknownKind", { kind }));
    return new KINDS[kind].Plan(this.desk, this.catalog, this.cast, scenario);
  }

  #placeFields() {
    const options = this.places.map(({ id, label, hint }) => ({ id, label, hint }));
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
        this.plan = this.#plan(scenario?.kind ?? this.kind, scenario);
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
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      const file = target.files?.[0];
      // Otherwise choosing the same file again, once it is mended, would do nothing.
      target.value = "";
      if (file) this.#load("", async () => ({ get: "scenario", text: await file.text(), file: file.name }));
    };
    const chooser = h("input", { type: "file", accept: ".toml", class: "unseen", onchange });
    return h(
      "div",
      { class: "line" },
      picker(options, this.#sample, sample, { "aria-label": t("setup.scenario") }),
      h("label", { class: "button" }, t("setup.file"), chooser),
    );
  }
}
