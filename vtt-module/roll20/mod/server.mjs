/** The server as the script knows it: what it last said, and the letters that await its reply. */

/** @import { Command } from "../../types/wire" */
/** @import { Brief, Outbound } from "../relay/letters.mjs" */

import { tell } from "./chat.mjs";
import { guard, Refusal } from "./guard.mjs";
import { memory } from "./memory.mjs";
import { ref } from "./ref.mjs";

/** @typedef {(done: boolean) => void} Then */

const PATIENCE_MS = 20_000;
const NO_LINK = "Hotfoot is not connected. The GM needs this game open in the browser that has the Hotfoot extension.";
const NO_REPLY = "Hotfoot’s server has not answered. Check the GM’s extension, then type !hotfoot to see what stands.";

export class Server {
  /** @param {{up: boolean, send(letter: Outbound): unknown}} link */
  constructor(link) {
    this.link = link;
    /** @type {Map<string, Brief>} */
    this.briefs = new Map();
    /** @type {{skills: string[], feats: string[]}} */
    this.known = { skills: [], feats: [] };
    /** @type {string | null} */
    this.reported = null;
    /** @type {Map<string, (refusal: string | null, padding?: string) => void>} */
    this.awaited = new Map();
    this.prefix = `r20.${Date.now().toString(36)}.${Math.random().toString(36).slice(2, 8)}`;
    this.count = 0;
  }

  /** Why nothing can reach the server now, or null. */
  trouble() {
    return this.link.up ? this.reported : NO_LINK;
  }

  reach() {
    const trouble = this.trouble();
    if (trouble) throw new Refusal(trouble);
  }

  /**
   * @param {string} [wanted] An encounter's ref. Without it, the GM's choice or else the newest.
   * @returns {[string, Brief]}
   */
  encounter(wanted) {
    this.reach();
    const all = [...this.briefs];
    const found = wanted
      ? all.find(([id]) => ref(id) === wanted)
      : (all.find(([id]) => id === memory().chosen) ?? all[all.length - 1]);
    if (found) return found;
    throw new Refusal(
      wanted ? "That encounter is over." : "Nothing is running. The GM selects tokens and types !hotfoot chase.",
    );
  }

  newId() {
    return `${this.prefix}.${++this.count}`;
  }

  /**
   * @param {Outbound} letter
   * @param {(refusal: string | null, padding?: string) => void} settle Called once, whatever happens.
   */
  ask(letter, settle) {
    if (this.awaited.has(letter.id)) return;
    const timer = setTimeout(() => guard(() => this.settle(letter.id, NO_REPLY)), PATIENCE_MS);
    this.awaited.set(letter.id, (refusal, padding) => {
      clearTimeout(timer);
      settle(refusal, padding);
    });
    this.link.send(letter);
  }

  /**
   * @param {string} id
   * @param {string | null} refusal
   * @param {string} [padding]
   */
  settle(id, refusal, padding) {
    const settle = this.awaited.get(id);
    this.awaited.delete(id);
    settle?.(refusal, padding);
  }

  abandon() {
    for (const id of [...this.awaited.keys()]) this.settle(id, NO_REPLY);
  }

  /**
   * The user hears of a refusal.
   * @param {Command} command
   * @param {string | null} encounter
   * @param {string | null} user
   * @param {{id?: string, after?: Then}} [more]
   */
  command(command, encounter, user, { id = this.newId(), after } = {}) {
    this.reach();
    this.ask({ is: "command", id, user, encounter, command }, (refusal) => {
      if (refusal) tell(user, refusal);
      after?.(!refusal);
    });
  }

  /**
   * @param {string} padding
   * @returns {Promise<boolean>} Whether it came back whole.
   */
  echo(padding) {
    return new Promise((resolve) => {
      if (!this.link.up) return resolve(false);
      this.ask({ is: "echo", id: this.newId(), padding }, (_, back) => resolve(back === padding));
    });
  }
}
