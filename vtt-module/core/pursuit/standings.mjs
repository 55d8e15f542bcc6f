/** @import { View } from "../../types/wire" */
/** @import { Desk } from "../desk.mjs" */

import { h } from "../dom.mjs";

/**
 * @param {Desk} _desk
 * @param {View} view
 */
export function standings(_desk, view) {
  return h("p", { key: "standings" }, view.detail.weather);
}
