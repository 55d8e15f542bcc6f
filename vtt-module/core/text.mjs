/** The panel's and the adapters' words, looked up in the language files. */

/** @type {(key: string) => string} */
let lookUp = (key) => key;

/** @param {(key: string) => string} translator Gives the template for a full key. */
export function setTranslator(translator) {
  lookUp = translator;
}

/**
 * @param {string} key Without the leading `HOTFOOT.`.
 * @param {Record<string, string | number>} [values] For the `{name}` places.
 */
export function t(key, values = {}) {
  return lookUp(`HOTFOOT.${key}`).replace(/\{(\w+)\}/g, (place, name) => String(values[name] ?? place));
}
