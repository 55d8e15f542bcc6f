/** The selected and targeted tokens, as creatures for setup. */

/** @import { Candidate } from "../core/host.mjs" */
/** @import { Catalog } from "../types/wire" */

import { t } from "../core/text.mjs";
import { centreOf } from "./geometry.mjs";
import { readCreature, sheetOf } from "./pf1/creature.mjs";

export function selectedTokens() {
  return (canvas.tokens?.controlled ?? []).map((token) => token.document);
}

/**
 * @param {Catalog} catalog
 * @returns {Candidate[]}
 */
export function candidates(catalog) {
  const targets = [...game.user.targets].map((token) => token.document);
  return [...new Set([...selectedTokens(), ...targets])].map((token) => {
    const sheet = sheetOf(token);
    const owners = game.users.filter((user) => !user.isGM && !!token.actor?.testUserPermission(user, "OWNER"));
    const combatant = game.combat?.combatants.find(({ tokenId }) => tokenId === token.id);
    const disposition = token.disposition ?? 0;
    return {
      creature: { name: token.name, ...(sheet && readCreature(sheet, catalog)) },
      seat: {
        token: { id: token.uuid, ...token.getSize(), home: centreOf(token) },
        owners: owners.map(({ id }) => id),
        sheet: sheet !== null,
      },
      targeted: targets.includes(token),
      disposition: disposition < 0 ? "hostile" : disposition > 0 ? "friendly" : "neutral",
      initiative: combatant?.initiative ?? undefined,
      note: sheet ? undefined : t(token.actor ? "foundry.unreadableSheet" : "foundry.noSheet"),
    };
  });
}
