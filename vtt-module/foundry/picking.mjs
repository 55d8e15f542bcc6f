/** Lets the GM click points on the map. The trail is drawn over this browser's canvas, so no player is sent it. */

import { h } from "../core/dom.mjs";
import { t } from "../core/text.mjs";

/** Foundry's canvas is at level 0 and its interface far above. */
const LAYER = "position: fixed; inset: 0; z-index: 1; overflow: hidden; pointer-events: none";
const LEG = "position: absolute; height: 4px; margin-top: -2px; background: #ff9829; transform-origin: 0 50%";
const PIN = `position: absolute; width: 22px; height: 22px; translate: -50% -50%; border-radius: 50%;
  outline: 2px solid #000; background: #ff9829; color: #000; font: bold 13px / 22px sans-serif; text-align: center`;

/**
 * @param {(point: [number, number]) => void} onPoint Is given the centre of each cell or hex that is clicked.
 * @returns {() => void} The way to stop.
 */
export function pickPoints(onPoint) {
  const { scene, app } = canvas;
  if (!scene || !app) throw new Error(t("foundry.noCanvas"));
  /** @type {Canvas.Point[]} */
  const points = [];
  const layer = h("div", { id: "hotfoot-trail" });
  layer.style.cssText = LAYER;
  app.view.after(layer);
  const draw = () => layer.replaceChildren(...(canvas.scene === scene ? trail(points) : []));

  /** @param {PointerEvent} event */
  const onPress = (event) => {
    if (event.target !== app.view || event.button !== 0 || !event.isPrimary || canvas.scene !== scene) return;
    // Caught on its way down, so Foundry neither lets go of the selected tokens nor picks one up.
    event.stopPropagation();
    const clicked = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
    const { x, y } = scene.grid.isGridless ? clicked : scene.grid.getCenterPoint(clicked);
    // A double click is one point.
    if (points.at(-1)?.x === x && points.at(-1)?.y === y) return;
    points.push({ x, y });
    draw();
    onPoint([Math.round(x), Math.round(y)]);
  };
  addEventListener("pointerdown", onPress, true);
  Hooks.on("canvasPan", draw);

  return () => {
    removeEventListener("pointerdown", onPress, true);
    Hooks.off("canvasPan", draw);
    layer.remove();
  };
}

/** @param {Canvas.Point[]} points */
function trail(points) {
  const spots = points.map((point) => canvas.clientCoordinatesFromCanvas(point));
  const legs = spots.slice(1).map(({ x, y }, index) => {
    const [dx, dy] = [x - spots[index].x, y - spots[index].y];
    return mark(spots[index], `${LEG}; width: ${Math.hypot(dx, dy)}px; rotate: ${Math.atan2(dy, dx)}rad`);
  });
  return [...legs, ...spots.map((spot, index) => mark(spot, PIN, String(index + 1)))];
}

/**
 * @param {Canvas.Point} spot
 * @param {string} style
 */
function mark({ x, y }, style, text = "") {
  const made = h("div", {}, text);
  made.style.cssText = `${style}; left: ${x}px; top: ${y}px`;
  return made;
}
