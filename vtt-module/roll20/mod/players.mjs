/** Who controls what. */

/** @param {string} player */
export function userOf(player) {
  return playerIsGM(player) ? null : player;
}

/**
 * The players who control a token, or the character that it stands for.
 * @param {Roll20Object} token
 */
export function ownersOf(token) {
  const character = token.get("represents") ? getObj("character", token.get("represents")) : undefined;
  const listed = `${token.get("controlledby") || ""},${character?.get("controlledby") || ""}`.split(",");
  return findObjs({ _type: "player" })
    .map(({ id }) => id)
    .filter((id) => !playerIsGM(id) && (listed.includes(id) || listed.includes("all")));
}

/**
 * @param {string} id
 * @param {string} page
 */
export function isLookingAt(id, page) {
  const own = Campaign().get("playerspecificpages");
  return !!getObj("player", id)?.get("_online") && (own?.[id] || Campaign().get("playerpageid")) === page;
}
