/** One character's attributes. Roll20 ignores case in their names, and stores none that is still at its default. */

/**
 * The whole number that a field starts with, as in "+4 (+8 to trip)".
 * @param {unknown} value
 * @returns {number | null}
 */
export function leadingNumber(value) {
  const found = /^\s*([-+−–]?)\s*(\d{1,9})/.exec(String(value ?? ""));
  if (!found) return null;
  return ["", "+"].includes(found[1]) ? Number(found[2]) : 0 - Number(found[2]);
}

export class Attributes {
  /** @param {string} character */
  constructor(character) {
    this.character = character;
    const all = findObjs({ _type: "attribute", _characterid: character });
    this.byName = new Map(all.map((each) => [String(each.get("name")).toLowerCase(), each]));
  }

  /** @param {string} name */
  find(name) {
    return this.byName.get(name.toLowerCase());
  }

  /** @param {string} name */
  text(name) {
    return String(this.find(name)?.get("current") ?? "").trim();
  }

  /** @param {string} name */
  number(name) {
    return leadingNumber(this.text(name));
  }

  /** @param {string} name */
  max(name) {
    return leadingNumber(this.find(name)?.get("max"));
  }

  /** @param {string[]} names */
  sum(...names) {
    return names.reduce((total, name) => total + (this.number(name) ?? 0), 0);
  }

  /**
   * A ticked box holds whatever its sheet chose, often the size of a penalty.
   * @param {string} name
   */
  ticked(name) {
    return this.text(name) === "on" || Boolean(this.number(name));
  }

  /**
   * The names that match, in lower case.
   * @param {RegExp} pattern
   */
  names(pattern) {
    return [...this.byName.keys()].filter((name) => pattern.test(name));
  }

  /**
   * @param {string} name
   * @param {number} value
   */
  write(name, value) {
    // A new attribute starts empty, because the sheet recalculates only on a change.
    const attribute = this.find(name) ?? createObj("attribute", { _characterid: this.character, name, current: "" });
    if (!attribute || !Number.isFinite(value)) throw new Error(`Roll20 would not set ${name}`);
    this.byName.set(name.toLowerCase(), attribute);
    attribute.setWithWorker({ current: String(value) });
  }
}
