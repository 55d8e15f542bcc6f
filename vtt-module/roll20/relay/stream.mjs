/** One session's letters, as numbered chunks that are sent until they are acknowledged, and read once, in order. */

import { asciiJson } from "./frames.mjs";

/** About 4,000 characters of chat, once sealed. Roll20 publishes no limit, and cuts long messages silently. */
const CHUNK = 2400;
const WINDOW = 8;

export class Stream {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    /** @type {{letter: unknown, end: number}[]} Not acknowledged yet, each with where it ends in all that is sent. */
    this.letters = [];
    /** @type {{number: number, text: string, end: number}[]} */
    this.flying = [];
    this.unsent = "";
    this.queued = 0;
    this.numbered = 0;

    this.heard = 0;
    /** @type {Map<number, string>} */
    this.early = new Map();
    this.partial = "";
  }

  /** @param {unknown} letter */
  add(letter) {
    const line = `${asciiJson(letter)}\n`;
    this.unsent += line;
    this.queued += line.length;
    this.letters.push({ letter, end: this.queued });
  }

  /** The next chunks, as far as the window has room. */
  cut() {
    const from = this.flying.length;
    while (this.unsent && this.flying.length < WINDOW) {
      const text = this.unsent.slice(0, CHUNK);
      this.unsent = this.unsent.slice(CHUNK);
      this.flying.push({ number: ++this.numbered, text, end: this.queued - this.unsent.length });
    }
    return this.flying.slice(from);
  }

  /**
   * @param {number} number The other side has every chunk up to this one.
   * @returns {boolean} Whether that is news.
   */
  acknowledge(number) {
    const landed = this.flying.filter((chunk) => chunk.number <= number).pop();
    if (!landed) return false;
    this.flying = this.flying.filter((chunk) => chunk.number > number);
    this.letters = this.letters.filter(({ end }) => end > landed.end);
    return true;
  }

  /**
   * @param {number} number
   * @param {string} text
   * @returns {any[]} The letters that it completes.
   */
  receive(number, text) {
    if (number > this.heard) this.early.set(number, text);
    while (this.early.has(this.heard + 1)) {
      this.partial += this.early.get(++this.heard);
      this.early.delete(this.heard);
    }
    const lines = this.partial.split("\n");
    this.partial = lines.pop() ?? "";
    return lines.map((line) => JSON.parse(line)).filter((letter) => letter !== null);
  }
}
