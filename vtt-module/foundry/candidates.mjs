/** The selected and targeted tokens, and the players' characters, as creatures for setup. */

/** @import { Candidate } from "../core/host.mjs" */
/** @import { Catalog, View } from "../types/wire" */

import { t } from "../core/text.mjs";
import { centreOf } from "./geometry.mjs";
import { readCreature, sheetOf } from "./pf1/creature.mjs";

export function selectedTokens() {
  return (canvas.tokens?.controlled ?? []).map((token) => token.document);
}

/**
 * @param {Catalog} catalog
 * @param {View[]} views The open encounters.
 * @returns {Candidate[]}
 */
export function candidates(catalog, views) {
  const targets = [...game.user.targets].map((token) => token.document);
  // The leader stays targeted long after setup, and is not meant when the GM selects someone else.
  const playing = views.flatMap(({ outcome, seats }) => (outcome ? [] : seats.map(({ token }) => token)));
  const newTargets = targets.filter(({ uuid }) => !playing.includes(uuid));
  return [...new Set([...selectedTokens(), ...newTargets])].map((token) => {
    const sheet = sheetOf(token.actor);
    const combatant = game.combat?.combatants.find(({ tokenId }) => tokenId === token.id);
    const disposition = token.disposition ?? 0;
    return {
      creature: { name: token.name, ...(sheet && readCreature(sheet, catalog)) },
      seat: {
        token: { id: token.uuid, ...token.getSize(), home: centreOf(token) },
        owners: ownersOf(token.actor),
        sheet: sheet !== null,
      },
      targeted: targets.includes(token),
      disposition: disposition < 0 ? "hostile" : disposition > 0 ? "friendly" : "neutral",
      initiative: combatant?.initiative ?? undefined,
      note: sheet ? undefined : t(token.actor ? "foundry.unreadableSheet" : "foundry.noSheet"),
    };
  });
}

/**
 * The players' characters, for one token to stand for.
 * @param {Catalog} catalog
 * @returns {Candidate[]}
 */
export function party(catalog) {
  const characters = game.actors.filter((actor) => String(actor.type) === "character" && ownersOf(actor).length > 0);
  return characters.map((actor) => {
    const sheet = sheetOf(actor);
    return {
      creature: { name: actor.name, ...(sheet && readCreature(sheet, catalog)) },
      seat: { actor: actor.uuid, owners: ownersOf(actor), sheet: sheet !== null },
      disposition: "friendly",
      note: sheet ? undefined : t("foundry.unreadableSheet"),
    };
  });
}

/** @param {Actor | null} actor */
function ownersOf(actor) {
  return game.users.filter((user) => !user.isGM && !!actor?.testUserPermission(user, "OWNER")).map(({ id }) => id);
}
