/** The map: every open encounter that shares the shown one's scene. */

/** @import { View } from "../types/wire" */
/** @import { Host } from "../core/host.mjs" */
/** @import { FullScene } from "./scenery.mjs" */

import { Desk } from "../core/desk.mjs";
import { h, patch, svg } from "../core/dom.mjs";
import { icon } from "../core/icons.mjs";
import { t } from "../core/text.mjs";
import { MapTools } from "./map-tools.mjs";
import { drawing, ground, scenePoint } from "./scenery.mjs";
import { Tokens } from "./tokens.mjs";

const MOST_ZOOM = 4;

export class MapArea {
  element = h("section", { class: "map", "aria-label": t("map.title") });
  #zoom = 1;
  #shown;
  #desk;
  #tokens;
  #tools;

  /**
   * @param {Host} host
   * @param {() => string | null} shown The id of the encounter in the panel.
   */
  constructor(host, shown) {
    this.#shown = shown;
    this.#desk = new Desk(host, () => this.draw());
    this.#tokens = new Tokens(this.#desk);
    this.#tools = new MapTools(this.#desk);
    // Browsers ignore `touch-action` inside an SVG, and would scroll the page rather than drag the token.
    const keepStill = (/** @type {Event} */ event) => {
      if (/** @type {Element} */ (event.target).closest(".token")) event.preventDefault();
    };
    this.element.addEventListener("touchstart", keepStill, { passive: false });
  }

  draw() {
    const view = this.#desk.host.views().find(({ id }) => id === this.#shown());
    if (!view?.map) return patch(this.element, h("p", { class: "blank" }, t("map.empty")));
    const buttons = this.#tools.buttons(view);
    const advice = this.#tools.sketch ? "routeHint" : this.#tokens.carried ? "keys" : view.paused && "paused";
    patch(
      this.element,
      h("div", { class: "tools row" }, buttons, h("span", { class: "zoom row" }, this.#zoomer(-1), this.#zoomer(1))),
      h("div", { class: "viewport" }, this.#scene(/** @type {FullScene} */ (view.map.scene), view)),
      h(
        "div",
        { class: "notes" },
        advice && h("p", { class: "note", role: "status" }, t(`map.${advice}`)),
        this.#desk.problem("map"),
      ),
    );
  }

  /** @param {1 | -1} way */
  #zoomer(way) {
    const zoom = Math.min(MOST_ZOOM, Math.max(1, this.#zoom + way / 2));
    const onclick = () => {
      this.#zoom = zoom;
      this.draw();
    };
    const label = t(way > 0 ? "map.zoomIn" : "map.zoomOut");
    const props = { class: "square", title: label, "aria-label": label, "aria-disabled": zoom === this.#zoom, onclick };
    return h("button", props, icon(way > 0 ? "plus" : "minus"));
  }

  /**
   * @param {FullScene} scene
   * @param {View} shown
   */
  #scene(scene, shown) {
    const others = this.#desk.host.views().filter(({ id, map }) => id !== shown.id && map?.scene.id === scene.id);
    const views = [...others, shown];
    const tools = this.#tools;
    const props = {
      class: `scene${tools.sketch ? " sketching" : ""}${scene.image ? " pictured" : ""}`,
      viewBox: `${scene.x} ${scene.y} ${scene.width} ${scene.height}`,
      style: { "--zoom": `${this.#zoom}`, "--shape": `${scene.width / scene.height}` },
      onclick: tools.sketch ? (/** @type {MouseEvent} */ event) => tools.mark(scenePoint(event)) : undefined,
    };
    return svg(
      "svg",
      props,
      svg("g", { key: "ground" }, ground(scene)),
      svg(
        "g",
        { class: "drawings" },
        views.map((view) => view.map?.drawings.map((each) => drawing(each, view.id))),
      ),
      svg(
        "g",
        { class: "tokens" },
        views.map((view) => view.map?.tokens.map((each) => this.#tokens.draw(view, each, scene))),
      ),
      tools.line(),
    );
  }
}
