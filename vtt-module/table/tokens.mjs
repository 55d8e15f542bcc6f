/** Tokens, which the pointer or the keyboard can carry. The server decides where they come to rest. */

/** @import { TokenView, View } from "../types/wire" */
/** @import { Desk } from "../core/desk.mjs" */
/** @import { FullScene } from "./scenery.mjs" */

import { svg } from "../core/dom.mjs";
import { KINDS } from "../core/kinds.mjs";
import { t } from "../core/text.mjs";
import { ARROWS, scenePoint } from "./scenery.mjs";

const LONGEST_NAME = 14;
const SEGMENTER = new Intl.Segmenter();

/**
 * Each with its vowel marks, and each emoji whole.
 * @param {string} text
 */
function lettersOf(text) {
  return Array.from(SEGMENTER.segment(text), ({ segment }) => segment);
}

/** @param {string} name */
function initials(name) {
  const [first, ...rest] = name.split(/\s+/).map(lettersOf);
  const last = rest.at(-1)?.join("") ?? "";
  return first[0] + (/^\d+$/.test(last) ? last : (lettersOf(last)[0] ?? first[1] ?? ""));
}

export class Tokens {
  /** @type {{key: string, x: number, y: number, grip?: [number, number], sent?: boolean} | null} */
  #held = null;
  /**
   * By encounter, where its tokens were last seen.
   * @type {Map<string, TokenView[]>}
   */
  #last = new Map();

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  /**
   * A paused encounter lets go of its tokens, so they stay where they were, or where the GM has put them since.
   * @param {View} view
   */
  of(view) {
    if (!view.paused || !this.#last.has(view.id)) this.#last.set(view.id, structuredClone(view.map?.tokens ?? []));
    return this.#last.get(view.id) ?? [];
  }

  /**
   * @param {View} view
   * @param {TokenView} token
   * @param {FullScene} scene
   */
  draw(view, token, scene) {
    const key = `${view.id} ${token.id}`;
    const held = this.#held?.key === key ? this.#held : null;
    const { x, y } = held ?? token;
    const place = view.seats.findIndex((each) => each.token === token.id);
    const seat = view.seats[place];
    const radius = Math.min(token.width, token.height) * 0.44;
    const letters = lettersOf(token.name);
    const name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : token.name;
    const states = [
      held?.grip && "held",
      token.hidden && "ghost",
      view.map?.jump && "jump",
      seat?.waiting && "awaited",
      KINDS[view.kind]?.stops && this.#huddled(view, token) && "huddled",
    ];
    const props = {
      key,
      class: ["token", ...states.filter(Boolean)].join(" "),
      // The golden angle keeps neighbours' hues apart.
      style: { transform: `translate(${x}px, ${y}px)`, "--hue": `${40 + place * 137.5}` },
      tabindex: 0,
      role: "button",
      "aria-label": token.hidden ? t("map.hidden", { name: token.name }) : token.name,
      "aria-description": t("map.keys"),
      ...this.#handlers(view, token, scene, key),
    };
    return svg(
      "g",
      props,
      svg("title", null, token.name),
      svg("circle", { class: "ring", r: radius * 1.18 }),
      svg("circle", { class: "disc", r: radius }),
      svg("text", { class: "initials", "font-size": radius * 0.85 }, initials(token.name)),
      svg("text", { class: "name", y: radius + scene.cell * 0.2, "font-size": scene.cell * 0.27 }, name),
    );
  }

  /**
   * A group on the road stands shoulder to shoulder, which leaves no room for names.
   * @param {View} view
   * @param {TokenView} token
   */
  #huddled(view, { id, x, y, width }) {
    const near = (/** @type {TokenView} */ other) => Math.hypot(other.x - x, other.y - y) < (other.width + width) * 0.6;
    return this.#last.get(view.id)?.some((other) => other.id !== id && near(other));
  }

  /** True while the keyboard carries a token. */
  get carried() {
    return Boolean(this.#held && !this.#held.grip && !this.#held.sent);
  }

  /**
   * @param {View} view
   * @param {TokenView} token
   * @param {FullScene} scene
   * @param {string} key
   */
  #handlers(view, token, scene, key) {
    const held = () => (this.#held?.key === key && !this.#held.sent ? this.#held : null);
    /** @type {(x: number, y: number, grip?: [number, number]) => void} */
    const carry = (x, y, grip) => {
      const within = (/** @type {number} */ at, /** @type {number} */ size) => Math.min(Math.max(at, 1), size - 1);
      this.#held = {
        key,
        grip,
        x: scene.x + within(x - scene.x, scene.width),
        y: scene.y + within(y - scene.y, scene.height),
      };
      this.desk.redraw();
    };
    const letGo = () => {
      if (held()) this.#held = null;
      this.desk.redraw();
    };
    const drop = async () => {
      const at = held();
      if (!at || Math.hypot(at.x - token.x, at.y - token.y) < scene.cell / 10) return letGo();
      if (view.paused) {
        if (view.gm) Object.assign(token, { x: at.x, y: at.y });
        return letGo();
      }
      Object.assign(at, { sent: true, grip: undefined });
      await this.desk.send("map", view, { do: "drag", token: token.id, x: at.x, y: at.y });
      if (this.#held === at) this.#held = null;
      this.desk.redraw();
    };
    return {
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        if (event.button) return;
        /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
        const [x, y] = scenePoint(event);
        carry(token.x, token.y, [x - token.x, y - token.y]);
      },
      onpointermove: (/** @type {PointerEvent} */ event) => {
        const grip = held()?.grip;
        if (!grip) return;
        const [x, y] = scenePoint(event);
        carry(x - grip[0], y - grip[1], grip);
      },
      onpointerup: drop,
      onpointercancel: letGo,
      // Deferred, because redrawing can itself take the focus away.
      onblur: () => held() && queueMicrotask(letGo),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const { x, y } = held() ?? token;
        const step = ARROWS[event.key];
        if (step) carry(x + step[0] * scene.cell, y + step[1] * scene.cell);
        else if (event.key === "Enter" || event.key === " ") drop();
        else if (event.key === "Escape") letGo();
        else return;
        event.preventDefault();
      },
    };
  }
}
