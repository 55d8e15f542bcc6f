/** HMAC with SHA-256 (RFC 2104, FIPS 180-4). Roll20's sandbox has no cryptography of its own. */

const BLOCK = 64;

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/**
 * @param {number} word
 * @param {number} bits
 */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {number} word */
const bytesOf = (word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255);

/** @param {number[]} message Bytes. */
function sha256(message) {
  const zeros = (2 * BLOCK - 5 - (message.length % BLOCK) - 4) % BLOCK;
  const bytes = message.concat(128, new Array(zeros + 4).fill(0), bytesOf(message.length * 8));
  let state = START;
  for (let at = 0; at < bytes.length; at += BLOCK) {
    /** @type {number[]} */
    const words = [];
    let [a, b, c, d, e, f, g, h] = state;
    for (let round = 0; round < 64; round++) {
      if (round < 16) {
        const from = at + 4 * round;
        words[round] = (bytes[from] << 24) | (bytes[from + 1] << 16) | (bytes[from + 2] << 8) | bytes[from + 3];
      } else {
        /** @type {number[]} */
        const [early, late] = [words[round - 15], words[round - 2]];
        /** @type {number} */
        const mixed =
          (turn(early, 7) ^ turn(early, 18) ^ (early >>> 3)) + (turn(late, 17) ^ turn(late, 19) ^ (late >>> 10));
        words[round] = (words[round - 16] + words[round - 7] + mixed) | 0;
      }
      const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[round] + words[round];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    const before = state;
    state = [a, b, c, d, e, f, g, h].map((word, index) => (word + before[index]) | 0);
  }
  return state.flatMap(bytesOf);
}

/**
 * @param {number[]} key At most 64 bytes.
 * @param {number[]} message
 */
export function hmac(key, message) {
  /** @param {number} mask */
  const padded = (mask) => Array.from({ length: BLOCK }, (_, index) => (key[index] ?? 0) ^ mask);
  return sha256(padded(0x5c).concat(sha256(padded(0x36).concat(message))));
}
