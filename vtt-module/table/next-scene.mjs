/** The map that the next encounter will lie on. It is only on the GM's page until that starts. */

/** @import { Scene } from "../types/wire" */
/** @import { Host, Place, Point, Stop } from "../core/host.mjs" */
/** @import { FullScene } from "./scenery.mjs" */

import { t } from "../core/text.mjs";
import { cellCentre } from "./scenery.mjs";

/** @type {FullScene} */
const GRID = { id: "next", x: 0, y: 0, width: 2100, height: 1500, cell: 100, feet: 5, image: null };

export class NextScene {
  /** @type {Stop[]} */
  stops = [];
  /**
   * Takes the GM's clicks while setup wants them.
   * @type {((point: Point) => void) | null}
   */
  mark = null;
  /** @type {Partial<Scene> | null} */
  #chosen = null;

  /**
   * @param {() => Scene | undefined} shown The scene of the encounter in the panel.
   * @param {() => void} redraw
   */
  constructor(shown, redraw) {
    this.shown = shown;
    this.redraw = redraw;
  }

  /**
   * Until the GM chooses another, it looks like the map that is shown.
   * @returns {FullScene}
   */
  get scene() {
    return { ...GRID, ...(this.#chosen ?? this.shown()) };
  }

  /** True while it takes the place of a running encounter's map. */
  get inUse() {
    return Boolean(this.mark) || this.stops.some(({ point }) => point);
  }

  /** @param {Partial<Scene> | null} picture Empty for the plain grid, and null to follow the shown map again. */
  choose(picture) {
    this.#chosen = picture;
  }

  /** @returns {Pick<Host, "places" | "pickPoints" | "showRoute">} */
  get offers() {
    return {
      places: () => {
        const here = place("here", () => this.scene);
        return this.scene.image ? [here, place("plain", () => GRID)] : [here];
      },
      pickPoints: (onPoint) => {
        this.mark = (point) => onPoint(cellCentre(this.scene, point));
        this.redraw();
        return () => {
          this.mark = null;
          this.redraw();
        };
      },
      showRoute: (stops) => {
        this.stops = stops;
        this.redraw();
      },
    };
  }
}

/**
 * Each encounter gets a scene of its own, or their tokens would share one map.
 * @param {string} id
 * @param {() => FullScene} scene
 * @returns {Place}
 */
function place(id, scene) {
  return { id, label: t(`map.place.${id}`), board: async () => ({ scene: { ...scene(), id: `map-${Date.now()}` } }) };
}
