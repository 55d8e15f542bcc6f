/** Speeds, as the sheets give them. */

/**
 * Reads a stat block's line, such as "30 ft. (20 ft. in armor), fly 60 ft. (good)".
 * @param {string} line
 */
export function speedsIn(line) {
  const text = line.toLowerCase().replace(/^\s*(speed|spd)\W*/, "");
  const armoured = /^\d+[^,;(]*\(\s*(\d+)[^)]*\b(?:in|with)\b[^)]*armou?r/.exec(text);
  const parts = text.replace(/\([^)]*\)/g, "").split(/[,;]/);
  const first = (/** @type {RegExp} */ pattern) => {
    const found = parts.map((part) => pattern.exec(part)).find(Boolean);
    return found ? Number(found[1]) : null;
  };
  const swim = first(/\bswim\D*(\d+)/);
  const fly = first(/\bfly\D*(\d+)/);
  const land = armoured ? Number(armoured[1]) : first(/^\s*(?:(?:land|walk|base)\D*)?(\d+)(?![\d\s]*(?:m\b|met|sq))/);
  // A shark or a ghost lists no land speed, because it has none.
  return { speed: land ?? (/^\s*\d/.test(text) || !(swim || fly) ? null : 0), swim_speed: swim, fly_speed: fly };
}

/**
 * Both sheets halve an exhausted creature's speed and round it. The server allows for exhaustion itself.
 * @param {number} shown
 * @param {number} full The speed before any condition, or 0 if it is not known.
 */
export function beforeExhaustion(shown, full) {
  return full >= shown && full < 2 * shown + 10 ? full : 2 * shown;
}
