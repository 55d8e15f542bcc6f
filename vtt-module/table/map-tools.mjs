/** The GM's ways to lay an encounter out: lanes, a strip or a route, on the grid or an image. */

/** @import { Board, Scene, View } from "../types/wire" */
/** @import { Desk } from "../core/desk.mjs" */
/** @import { Point, Stop } from "../core/host.mjs" */
/** @import { NextScene } from "./next-scene.mjs" */
/** @import { FullScene } from "./scenery.mjs" */

import { fileButton } from "../core/buttons.mjs";
import { h } from "../core/dom.mjs";
import { KINDS } from "../core/kinds.mjs";
import { t } from "../core/text.mjs";
import { uploadPicture } from "./picture.mjs";
import { cellCentre } from "./scenery.mjs";
import { sketchedLine, sketchedStops } from "./sketch.mjs";

export class MapTools {
  /**
   * The route being drawn: a free line, or one point for each of its stops.
   * @type {{encounter: string, points: Point[], stops?: Stop[], feet?: number} | null}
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
    const stops = KINDS[view.kind]?.stops?.(view);
    /** @param {Board} laid */
    const lay = (laid) => desk.send("map", view, { do: "lay", board: laid });
    const sketch = { encounter: view.id, points: [], stops, feet };
    return [
      this.#button("map.route", () => Object.assign(this, { sketch })),
      Boolean(board.route?.length) &&
        this.#button(stops ? "map.strip" : "map.lanes", () => lay({ scene: board.scene })),
      this.#chooser((picture) => desk.host.command({ do: "lay", board: { scene: { id, feet, ...picture } } }, view.id)),
      board.scene.image && this.#button("map.grid", () => lay({ scene: { id, feet } })),
    ];
  }

  /**
   * Before the encounter exists. Clicked points belong to the map under them, so that then stays as it is.
   * @param {NextScene} next
   */
  preparing(next) {
    if (next.stops.some(({ point }) => point)) return null;
    return [
      this.#chooser((picture) => next.choose(picture)),
      next.scene.image && this.#button("map.grid", () => next.choose({})),
    ];
  }

  /**
   * @param {Point} point
   * @param {FullScene} scene
   */
  mark(point, scene) {
    if (!this.sketch) return;
    const { points, stops } = this.sketch;
    const centre = cellCentre(scene, point);
    if (!stops) points.push(point);
    else if (points.length < stops.length && String(points.at(-1)) !== String(centre)) points.push(centre);
    this.desk.redraw();
  }

  advice() {
    if (!this.sketch) return null;
    const { points, stops } = this.sketch;
    if (!stops) return t("map.routeHint");
    const stop = stops[points.length];
    if (!stop) return t("map.stopsDone");
    return t("map.stopHint", { number: points.length + 1, count: stops.length, name: stop.label });
  }

  /** @param {FullScene} scene */
  line(scene) {
    if (!this.sketch) return null;
    const { points, stops } = this.sketch;
    const placed = stops?.map((stop, place) => ({ ...stop, point: points[place] }));
    return placed ? sketchedStops(placed, scene) : sketchedLine(points);
  }

  /**
   * @param {View} view
   * @param {Board} board
   * @param {NonNullable<MapTools["sketch"]>} sketch
   */
  #sketching(view, board, sketch) {
    const { desk } = this;
    const { points, stops } = sketch;
    const finish = () =>
      desk.run("map", async () => {
        if (stops && points.length < stops.length)
          throw new Error(t("map.stopsShort", { count: stops.length, clicked: points.length }));
        if (!stops && points.length < 2) throw new Error(t("map.routeShort"));
        const scene = { ...board.scene, feet: sketch.feet || board.scene.feet };
        await desk.host.command({ do: "lay", board: { scene, route: points } }, view.id);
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
      this.#button("map.routeBack", () => points.pop()),
      this.#button("form.cancel", () => Object.assign(this, { sketch: null })),
      !stops && h("label", { class: "scale" }, t("map.feet"), feet),
    ];
  }

  /** @param {(picture: Partial<Scene>) => unknown} use */
  #chooser(use) {
    const { desk } = this;
    const how = { accept: "image/png,image/jpeg,image/webp", busy: desk.busy("map") };
    return fileButton(t("map.image"), how, (file) =>
      desk.run("map", async () => use(await uploadPicture(desk.host, file))),
    );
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
