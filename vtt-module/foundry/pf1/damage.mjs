/** Damage as an update to a pf1 sheet. pf1's `applyDamage` could turn it lethal, and cannot carry our flag. */

import { t } from "../../core/text.mjs";

/**
 * @param {Pf1Actor} actor
 * @param {"nonlethal" | "lethal"} kind
 * @param {number} amount A negative one heals, as far as there is damage.
 * @returns {{changed: number, update: Record<string, number>}}
 */
export function damage(actor, kind, amount) {
  const { value, max, nonlethal } = actor.system.attributes?.hp ?? {};
  if (typeof value !== "number" || typeof max !== "number") {
    throw new Error(t("foundry.pf1Lacks", { part: "attributes.hp" }));
  }
  const taken = kind === "lethal" ? Math.max(0, max - value) : (nonlethal ?? 0);
  const changed = Math.max(amount, -taken);
  const [key, figure] = kind === "lethal" ? ["value", value - changed] : ["nonlethal", taken + changed];
  return { changed, update: changed ? { [`system.attributes.hp.${key}`]: figure } : {} };
}
