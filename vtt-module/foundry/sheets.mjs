/** Tells the server what the sheets say now. */

/** @import { View } from "../types/wire" */
/** @import { ServerLink } from "./server-link.mjs" */

import { t } from "../core/text.mjs";
import { reason, warn } from "./notices.mjs";
import { readCreature, sheetOf } from "./pf1/creature.mjs";
import { sitterOf } from "./sitters.mjs";

/**
 * A pause is for a fight or a trap, so the sheets have changed by its end.
 * @param {ServerLink} link
 */
export function readOnResume(link) {
  /** @type {Set<string>} */
  const paused = new Set();
  link.watch(() => {
    for (const view of link.views("gm")) {
      if (view.paused) paused.add(view.id);
      else if (paused.delete(view.id) && link.lease) {
        readSheets(link, view).catch((error) => warn(t("foundry.readFailed", { fault: reason(error) })));
      }
    }
  });
}

/**
 * @param {ServerLink} link
 * @param {View} view
 */
async function readSheets(link, view) {
  const catalog = await link.catalog();
  const readings = view.seats.flatMap((seat) => {
    const actor = seat.sheet && sheetOf(sitterOf(seat).actor);
    return actor ? [{ name: seat.name, creature: readCreature(actor, catalog) }] : [];
  });
  if (readings.length) await link.command({ do: "read", readings }, { encounter: view.id });
}
