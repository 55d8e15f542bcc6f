/** A pf1 sheet's running buffs, with the rounds that each has left. */

import { untagged } from "../../core/sheets/names.mjs";

const MOST_EFFECTS = 20;
const LONGEST_NAME = 60;
/** An hour. A buff that has longer to run outlasts any chase. */
const MOST_ROUNDS = 600;

/** @param {Pf1Actor} actor */
export async function effectsOf(actor) {
  const buffs = actor.items.filter((item) => item.type === "buff" && item.isActive);
  const left = await Promise.all(buffs.map((buff) => roundsLeft(actor, buff)));
  return buffs
    .map(({ name }, place) => ({ name: untagged(name).slice(0, LONGEST_NAME), rounds: left[place] }))
    .filter(({ name, rounds }) => name && rounds > 0 && rounds <= MOST_ROUNDS)
    .filter(({ name }, place, all) => all.findIndex((other) => other.name === name) === place)
    .slice(0, MOST_EFFECTS);
}

/**
 * A rage has no duration. Its rounds are the uses left on the class feature of the same name.
 * @param {Pf1Actor} actor
 * @param {Pf1Item} buff
 */
async function roundsLeft(actor, buff) {
  // The duration is a formula that anyone may have mistyped, which should not stop setup.
  const seconds = await buff.getDuration?.().catch(() => null);
  const now = game.time.worldTime;
  if (seconds) return Math.ceil(((buff.system.duration?.start ?? now) + seconds - now) / 6);
  const feature = actor.items.find(({ type, name }) => type === "feat" && untagged(name) === untagged(buff.name));
  return Math.floor(feature?.system.uses?.value ?? 0);
}
