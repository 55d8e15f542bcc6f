/** @import { View } from "../../types/wire" */
/** @import { Desk } from "../desk.mjs" */

import { h } from "../dom.mjs";

/**
 * @param {Desk} _desk
 * @param {View} view
 */
export function situation(_desk, view) {
  return h("p", { key: "situation" }, view.detail.weather);
}
