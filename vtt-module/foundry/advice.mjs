/** Why the server cannot be reached, in words that say what to do. */

import { t } from "../core/text.mjs";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * @param {string} address
 * @param {{code: string, message: string} | null} refusal
 * @param {string} [pageProtocol]
 */
export function advice(address, refusal, pageProtocol = location.protocol) {
  if (refusal && refusal.code !== "blocked") return refusal.message;
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^wss?:$/.test(url.protocol)) return t("foundry.badAddress", { address });
  if (pageProtocol === "https:" && url.protocol === "ws:" && !LOOPBACK.test(url.hostname)) {
    return t("foundry.needsWss", { address });
  }
  return t(refusal ? "foundry.blocked" : "foundry.serverOff", { address });
}
