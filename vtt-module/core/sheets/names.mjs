/** The names that sheets give to skills, feats and buffs. */

/**
 * `Swift Tracker` is `swift-tracker`.
 * @param {string} name
 */
export function slug(name) {
  const words = name.normalize("NFKC").toLowerCase();
  return (words.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).join("-");
}

/**
 * An item's name may end in a tag, as in "Swift Tracker (Ex)".
 * @param {string} name
 */
export function untagged(name) {
  return name.replace(/\([^()]*\)\s*$/, "").trim();
}
