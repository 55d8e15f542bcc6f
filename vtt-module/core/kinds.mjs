/** The kinds of encounter. Nothing else outside a kind's own folder knows its rules. */

/** @import { Catalog, View } from "../types/wire" */
/** @import { Cast } from "./cast.mjs" */
/** @import { Desk } from "./desk.mjs" */
/** @import { Child } from "./dom.mjs" */

import { ChasePlan } from "./chase/plan.mjs";
import { situation } from "./chase/situation.mjs";
import { standings } from "./chase/standings.mjs";

/**
 * A kind's part of setup.
 * @typedef {object} Plan
 * @property {() => Child} draw
 * @property {() => Record<string, any>} scenario The keys to start with. Throws advice if they are not ready.
 */

/**
 * Its words `KIND.new` and `KIND.start` are in the language file.
 * @typedef {object} Kind
 * @property {(desk: Desk, view: View) => Child} situation What to know before answering, shown above the cards.
 * @property {(desk: Desk, view: View) => Child} standings Where everyone is, shown below them.
 * @property {new (desk: Desk, catalog: Catalog, cast: Cast, scenario?: Record<string, any>) => Plan} Plan
 * @property {string} styles Relative to this file.
 */

/** @type {Record<string, Kind>} */
export const KINDS = {
  chase: { situation, standings, Plan: ChasePlan, styles: "chase/chase.css" },
};
