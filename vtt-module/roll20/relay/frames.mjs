/** A frame is one signed line of chat. It is base32, in which neither Roll20 nor markdown finds anything to act on. */

import { hmac } from "./hmac.mjs";

const PREFIX = "HOTFOOT1";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const SIGNATURE_BYTES = 16;
const MOST_DIGITS = 8000;

export const FRAME = /HOTFOOT1[A-Z2-7]{26,}/;

/** @param {string} text ASCII. */
const bytesOf = (text) => Array.from(text, (letter) => letter.charCodeAt(0));

/**
 * JSON in ASCII alone, as the sandbox has no UTF-8 encoder.
 * @param {unknown} value
 */
export function asciiJson(value) {
  const escaped = (/** @type {string} */ letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escaped);
}

/**
 * @param {number[]} values
 * @param {number} from Bits in each value.
 * @param {number} to Bits in each of the result's.
 */
function regroup(values, from, to) {
  const groups = [];
  let [held, bits] = [0, 0];
  for (const value of values) {
    held = ((held << from) | value) & 0xffff;
    for (bits += from; bits >= to; bits -= to) groups.push((held >>> (bits - to)) & ((1 << to) - 1));
  }
  return bits && from > to ? [...groups, (held << (to - bits)) & ((1 << to) - 1)] : groups;
}

/**
 * The sender is signed too, so that a frame cannot be turned back on it.
 * @param {string} key
 * @param {string} sender
 * @param {number[]} body
 */
function signature(key, sender, body) {
  return hmac(bytesOf(key), bytesOf(`${sender}:`).concat(body)).slice(0, SIGNATURE_BYTES);
}

/**
 * @param {string} key
 * @param {string} sender
 * @param {string} text ASCII.
 */
export function seal(key, sender, text) {
  const body = bytesOf(text);
  const digits = regroup(signature(key, sender, body).concat(body), 8, 5).map((digit) => DIGITS[digit]);
  return PREFIX + digits.join("");
}

/**
 * @param {string} key
 * @param {string} sender
 * @param {string} chat
 * @returns {string | null} Null unless it holds a frame that this sender signed.
 */
export function unseal(key, sender, chat) {
  const digits = FRAME.exec(chat.slice(0, 2 * MOST_DIGITS))?.[0].slice(PREFIX.length);
  if (!digits || digits.length > MOST_DIGITS) return null;
  const values = Array.from(digits, (digit) => DIGITS.indexOf(digit));
  const bytes = regroup(values, 5, 8);
  const body = bytes.slice(SIGNATURE_BYTES);
  const difference = signature(key, sender, body).reduce((sum, byte, index) => sum | (byte ^ bytes[index]), 0);
  return difference ? null : String.fromCharCode(...body);
}
