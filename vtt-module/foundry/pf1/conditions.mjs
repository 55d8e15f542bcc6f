/** Sets and lifts conditions on a pf1 sheet, and leaves alone those that others set. */

import { t } from "../../core/text.mjs";

/**
 * A condition that the server has asked for.
 * @typedef {object} Mark
 * @property {string} id
 * @property {"set" | "found" | "refused"} how Only one that was set is ours to lift. An immune actor refuses.
 * @property {boolean} [overFatigue] pf1 removed fatigue to make room for it, so lifting it brings that back.
 */

/** Those that pf1 has, by the same name. Fatigue must be set before exhaustion, and lifted after it. */
const CONDITIONS = ["fatigued", "exhausted", "staggered", "unconscious"];

/**
 * @param {Pf1Actor} actor
 * @param {Mark[]} before
 * @param {string[]} wanted
 * @returns {Promise<{marks: Mark[], left: string[]}>} `left` are no longer wanted, but not ours to lift.
 */
export async function matchConditions(actor, before, wanted) {
  const has = (/** @type {string} */ id) => actor.statuses.has(id);
  const marks = new Map(before.map((mark) => [mark.id, { ...mark }]));
  const exhaustion = marks.get("exhausted");
  const covered = exhaustion?.how === "set" && has("exhausted");
  for (const mark of marks.values()) {
    // Someone has cured it, so if it comes back it is theirs.
    if (mark.how === "set" && !has(mark.id) && !(mark.id === "fatigued" && covered)) mark.how = "found";
  }

  const dropped = CONDITIONS.toReversed().flatMap((id) => (wanted.includes(id) ? [] : (marks.get(id) ?? [])));
  for (const { id, how, overFatigue } of dropped) {
    marks.delete(id);
    if (how !== "set") continue;
    if (has(id)) await set(actor, id, false);
    if (overFatigue) await set(actor, "fatigued", true);
    if (id === "fatigued" && exhaustion) exhaustion.overFatigue = false;
  }

  for (const id of CONDITIONS.filter((id) => wanted.includes(id) && !marks.has(id))) {
    if (has(id) || (id === "fatigued" && has("exhausted"))) {
      marks.set(id, { id, how: "found" });
      continue;
    }
    const overFatigue = id === "exhausted" && has("fatigued") && !dropped.some((mark) => mark.id === "fatigued");
    await set(actor, id, true);
    marks.set(id, { id, how: has(id) ? "set" : "refused", overFatigue });
  }
  const left = dropped.filter(({ id, how }) => how === "found" && has(id)).map(({ id }) => id);
  return { marks: [...marks.values()], left };
}

/**
 * @param {Pf1Actor} actor
 * @param {string} id
 * @param {boolean} state
 */
async function set(actor, id, state) {
  if (typeof actor.setCondition !== "function") throw new Error(t("foundry.pf1Lacks", { part: "setCondition" }));
  await actor.setCondition(id, state);
}
