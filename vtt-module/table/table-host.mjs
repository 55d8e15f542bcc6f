/** The built-in table as the panel's host. */

/** @import { Connection } from "../core/connection.mjs" */
/** @import { Host } from "../core/host.mjs" */

import { t } from "../core/text.mjs";

/**
 * @param {Connection} connection
 * @param {boolean} gm
 * @returns {Host}
 */
export function tableHost(connection, gm) {
  return {
    gm,
    get user() {
      return connection.user;
    },
    get claims() {
      return connection.game?.host === "table";
    },
    views: () => [...connection.encounters.values()].flatMap((views) => (gm ? views.gm : views.players) ?? []),
    trouble: () =>
      connection.status === "online" ? null : (connection.refusal?.message ?? t(`table.${connection.status}`)),
    watch(listener) {
      connection.addEventListener("change", listener);
      return () => connection.removeEventListener("change", listener);
    },
    command: (command, encounter) => connection.command(command, { encounter }),
    query: (query) => connection.query(query),
  };
}
