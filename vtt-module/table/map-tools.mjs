/** The GM's ways to lay an encounter out: lanes or a route, on the grid or an image. */

/** @import { Board, View } from "../types/wire" */
/** @import { Desk } from "../core/desk.mjs" */

import { h, svg } from "../core/dom.mjs";
import { t } from "../core/text.mjs";
import { uploadPicture } from "./picture.mjs";

export class MapTools {
  /**
   * The route being drawn.
   * @type {{encounter: string, points: [number, number][], feet?: number} | null}
   */
  sketch = null;

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  /** @param {View} view */
  buttons(view) {
    const board = view.map?.board;
    if (this.sketch?.encounter !== view.id) this.sketch = null;
    if (!board) return null;
    if (this.sketch) return this.#sketching(view, board, this.sketch);
    const { desk } = this;
    const { id, feet } = board.scene;
    /** @param {Board} laid */
    const lay = (laid) => desk.send("map", view, { do: "lay", board: laid });
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      const file = target.files?.[0];
      target.value = "";
      if (!file) return;
      desk.run("map", async () => {
        const scene = { id, feet, ...(await uploadPicture(desk.host, file)) };
        await desk.host.command({ do: "lay", board: { scene } }, view.id);
      });
    };
    const chooser = h("input", { type: "file", accept: "image/png,image/jpeg,image/webp", class: "unseen", onchange });
    return [
      this.#button("map.route", () => Object.assign(this, { sketch: { encounter: view.id, points: [], feet } })),
      Boolean(board.route?.length) && this.#button("map.lanes", () => lay({ scene: board.scene })),
      h("label", { class: "button", "aria-busy": desk.busy("map") }, t("map.image"), chooser),
      board.scene.image && this.#button("map.grid", () => lay({ scene: { id, feet } })),
    ];
  }

  /** @param {[number, number]} point */
  mark(point) {
    this.sketch?.points.push(point);
    this.desk.redraw();
  }

  line() {
    if (!this.sketch) return null;
    const { points } = this.sketch;
    const dots = points.map(([cx, cy]) => svg("circle", { cx, cy, r: 14 }));
    return svg("g", { class: "sketch" }, svg("polyline", { points: points.join(" ") }), dots);
  }

  /**
   * @param {View} view
   * @param {Board} board
   * @param {NonNullable<MapTools["sketch"]>} sketch
   */
  #sketching(view, board, sketch) {
    const { desk } = this;
    const finish = () =>
      desk.run("map", async () => {
        if (sketch.points.length < 2) throw new Error(t("map.routeShort"));
        const scene = { ...board.scene, feet: sketch.feet || board.scene.feet };
        await desk.host.command({ do: "lay", board: { scene, route: sketch.points } }, view.id);
        this.sketch = null;
      });
    const feet = h("input", {
      type: "number",
      min: 1,
      value: sketch.feet || "",
      oninput: ({ target }) => Object.assign(sketch, { feet: Math.max(0, Number(target.value)) }),
    });
    return [
      h("button", { class: "primary", key: "map.route", onclick: finish }, t("map.routeDone")),
      this.#button("map.routeBack", () => sketch.points.pop()),
      this.#button("form.cancel", () => Object.assign(this, { sketch: null })),
      h("label", { class: "scale" }, t("map.feet"), feet),
    ];
  }

  /**
   * @param {string} key
   * @param {() => unknown} change
   */
  #button(key, change) {
    const onclick = () => {
      change();
      this.desk.redraw();
    };
    return h("button", { key, onclick }, t(key));
  }
}
