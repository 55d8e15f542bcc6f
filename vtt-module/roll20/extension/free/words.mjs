/** Compares what people type with names, ignoring case, accents and punctuation. */

/** @param {string} text */
export function words(text) {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/[\p{L}\p{N}\p{So}]+/gu) ?? []).join(" ");
}

/**
 * @param {string} text
 * @param {string} phrase
 */
export function mentions(text, phrase) {
  return words(phrase) !== "" && ` ${words(text)} `.includes(` ${words(phrase)} `);
}

/**
 * @param {string} text
 * @param {string} phrase
 */
export function without(text, phrase) {
  return ` ${words(text)} `.replace(` ${words(phrase)} `, " ").trim();
}

/**
 * The longest wins, so that "Wolf 2" is not taken for "Wolf".
 * @param {string} text
 * @param {string[]} names
 */
export function nameIn(text, names) {
  return names.filter((name) => mentions(text, name)).sort((a, b) => words(b).length - words(a).length)[0];
}
