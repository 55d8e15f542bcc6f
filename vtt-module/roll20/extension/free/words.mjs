/** Compares what people type with names, ignoring case, accents and punctuation. */

/** Marks that people leave out when they type. In scripts such as Hindi and Thai, a mark makes another word. */
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{So}])\p{M}+/gu;

/** @param {string} text */
export function words(text) {
  const plain = text.normalize("NFKD").replace(ACCENTS, "").toLowerCase();
  return (plain.match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? []).join(" ");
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
