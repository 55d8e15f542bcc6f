/** Damage as an update to a pf1 sheet. pf1's `applyDamage` could turn it lethal, and cannot carry our flag. */

/** @import { Tally } from "../../core/sheets/tally.mjs" */

import { advance } from "../../core/sheets/tally.mjs";
import { t } from "../../core/text.mjs";

/**
 * @param {Pf1Actor} actor
 * @param {"nonlethal" | "lethal"} kind
 * @param {Tally} before
 * @param {number} total The server's.
 * @returns {{tally: Tally, update: Record<string, number>}}
 */
export function damage(actor, kind, before, total) {
  if (total === before.total) return { tally: before, update: {} };
  const { value, max, nonlethal } = actor.system.attributes?.hp ?? {};
  if (typeof value !== "number" || typeof max !== "number") {
    throw new Error(t("foundry.pf1Lacks", { part: "attributes.hp" }));
  }
  const taken = kind === "lethal" ? Math.max(0, max - value) : (nonlethal ?? 0);
  const { tally, changed } = advance(before, total, taken);
  const [key, figure] = kind === "lethal" ? ["value", value - changed] : ["nonlethal", taken + changed];
  return { tally, update: changed ? { [`system.attributes.hp.${key}`]: figure } : {} };
}
