/** Joins the tabs, the popups and the server. Any change to one brings the others up to date. */

/** @import { Tab } from "./relay.mjs" */
/** @import { Settings } from "./settings.mjs" */

import { FRAME } from "../../relay/frames.mjs";
import { readAddress } from "./address.mjs";
import { Relay } from "./relay.mjs";
import { Server } from "./server.mjs";
import { roll20Standing, serverStanding } from "./standing.mjs";

/** The browser stops a worker that has been idle for 30 s, and each fresh handshake may sound the chat beep. */
const WAKE_MS = 20_000;

export class Hub {
  /**
   * Each open popup, with why its last wish was not met.
   * @type {Map<ExtensionPort<ToPopup, FromPopup>, string>}
   */
  #popups = new Map();
  #due = false;
  #settings;
  #server;
  #relay;

  /** @param {Settings} settings */
  constructor(settings) {
    // Put off, so that a `welcome` or a handshake is never answered from inside the code that reports it.
    const changed = () => {
      if (!this.#due) queueMicrotask(() => this.#update());
      this.#due = true;
    };
    this.#settings = settings;
    this.#server = new Server(settings, changed);
    this.#relay = new Relay(this.#server, settings, changed);
    setInterval(() => this.#server.connection && chrome.runtime.getPlatformInfo(), WAKE_MS);
  }

  /** @param {Tab} tab */
  addTab(tab) {
    const relay = this.#relay;
    relay.tabs.push(tab);
    tab.onMessage.addListener((heard) => relay.hear(tab, heard));
    tab.postMessage({ is: "welcome", frame: FRAME.source });
    this.#update();
  }

  /** @param {ExtensionPort<ToPopup, FromPopup>} popup */
  addPopup(popup) {
    this.#popups.set(popup, "");
    popup.onMessage.addListener(async (wish) => {
      const problem = await this.#grant(wish).then(
        () => "",
        (/** @type {Error} */ error) => error.message,
      );
      if (this.#popups.has(popup)) this.#popups.set(popup, problem);
      this.#update();
    });
    // A refusal never mends by itself, and the GM may have put its cause right.
    if (this.#server.connection?.refusal) this.#server.connect();
    this.#update();
  }

  /** @param {ExtensionPort<any, any>} port */
  remove(port) {
    this.#popups.delete(port);
    this.#relay.tabs = this.#relay.tabs.filter((tab) => tab !== port);
    this.#update();
  }

  /** @param {FromPopup} wish */
  async #grant(wish) {
    const settings = this.#settings;
    switch (wish.is) {
      case "pair":
        return this.#server.pair(wish.code);
      case "address": {
        const address = readAddress(wish.address);
        if (address === settings.address) return;
        // The secret is for the server that gave it, and a mistyped address must not be sent it.
        settings.change({ address, secret: "" });
        settings.store.setItem("outbox", "[]");
        return this.#server.connect();
      }
      case "free":
        return settings.change({ free: wish.on });
      case "look":
        return this.#relay.mod?.search();
      case "panel":
        await chrome.tabs.create({ url: `${settings.address}/#key=${settings.secret}` });
    }
  }

  #update() {
    this.#due = false;
    const [server, relay, { address, free }] = [this.#server, this.#relay, this.#settings];
    server.serveAs(relay.tabs.length ? "relay" : this.#popups.size ? "watcher" : null);
    relay.update();
    for (const [popup, problem] of this.#popups) {
      popup.postMessage({
        server: serverStanding(server, address),
        roll20: roll20Standing(relay, server),
        paired: server.paired,
        online: server.online,
        missing: relay.mod !== null && !relay.mod.up && relay.mod.state !== "searching",
        address,
        free,
        problem,
      });
    }
  }
}
