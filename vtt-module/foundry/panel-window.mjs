/** The shared panel, in a Foundry window. */

/** @import { Host } from "../core/host.mjs" */

import { Panel } from "../core/panel.mjs";
import { warn } from "./notices.mjs";

const WIDTH = 440;
const HEIGHT = 720;
/** Just past the scene controls. On the right it would hide the front of the field, and the chat log. */
const LEFT = 110;

export class PanelWindow extends foundry.applications.api.ApplicationV2 {
  panel = new Panel();
  #host;

  /**
   * @param {Host} host
   * @param {string} title
   */
  constructor(host, title) {
    const height = Math.min(HEIGHT, innerHeight - 40);
    super({
      id: "hotfoot",
      window: { title, icon: "fa-solid fa-person-running", resizable: true },
      position: { width: WIDTH, height, top: 20, left: LEFT },
    });
    this.#host = host;
    this.panel.host = host;
    Object.assign(this.panel.style, { flex: "1", minHeight: "0" });
  }

  /** Opens the window, or brings it back if it is minimised, and gives the panel. */
  async show() {
    await this.render({ force: true });
    return this.panel;
  }

  /** A player's opens for each new request to them. A GM's opens once for each encounter, as after a reload. */
  openWhenNeeded() {
    const { gm, user, views, watch } = this.#host;
    /** @type {string[]} */
    let seen = [];
    watch(() => {
      const reasons = views().flatMap((view) =>
        gm ? view.id : view.requests.filter(({ owners }) => owners.includes(user ?? "")).map(({ id }) => view.id + id),
      );
      if (reasons.some((one) => !seen.includes(one)) && (!this.rendered || this.minimized)) this.show().catch(warn);
      seen = reasons;
    });
  }

  /** @override */
  async _renderHTML() {
    return this.panel;
  }

  /**
   * @override
   * @param {unknown} _result
   * @param {HTMLElement} content
   */
  _replaceHTML(_result, content) {
    content.style.padding = "0";
    if (this.panel.parentElement !== content) content.replaceChildren(this.panel);
  }
}
