// Draws the viewed scene as SVG, for screenshots.

const DISPOSITION_COLOURS = { "-2": "#7d4a9e", "-1": "#b5433a", 0: "#b59a2e", 1: "#2f8a78" };

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function wrapped(text, columns) {
  return text
    .split("\n")
    .flatMap((line) => line.match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S+`, "g")) ?? [""]);
}

function label(lines, x, y, size, attributes) {
  const spans = lines.map((line, index) =>
    shape("tspan", { x, y: y + (index - (lines.length - 1) / 2) * size * 1.15 }, line),
  );
  const outline = { stroke: "#000", "stroke-width": size / 10, "paint-order": "stroke" };
  return shape(
    "text",
    { "font-size": size, "text-anchor": "middle", "dominant-baseline": "central", ...outline, ...attributes },
    ...spans,
  );
}

function gridLines({ grid, dimensions: { rows, columns, width, height } }) {
  const range = (count) => [...Array(count + 1).keys()];
  const outline = (i, j) =>
    `M${grid
      .getVertices({ i, j })
      .map(({ x, y }) => `${x | 0},${y | 0}`)
      .join("L")}Z`;
  let paths = [];
  if (grid.isSquare)
    paths = [
      ...range(rows).map((i) => `M0,${i * grid.size}H${width}`),
      ...range(columns).map((j) => `M${j * grid.size},0V${height}`),
    ];
  if (grid.isHexagonal) paths = range(rows).flatMap((i) => range(columns).map((j) => outline(i, j)));
  return shape("path", {
    d: paths.join(""),
    fill: "none",
    stroke: grid.color ?? "#000",
    opacity: grid.alpha,
    "vector-effect": "non-scaling-stroke",
  });
}

function drawing({ document: doc }) {
  const { type, points } = doc.shape;
  const [width, height] = [doc.shape.width ?? 0, doc.shape.height ?? 0];
  const paint = {
    fill: doc.fillType ? doc.fillColor : "none",
    "fill-opacity": doc.fillAlpha,
    stroke: doc.strokeColor,
    "stroke-width": doc.strokeWidth,
    "stroke-opacity": doc.strokeAlpha,
  };
  const [cx, cy] = [width / 2, height / 2];
  const [tag, geometry] = { r: ["rect", { width, height }], p: ["polyline", { points: points.join(" ") }] }[type] ?? [
    "ellipse",
    { cx, cy, rx: cx, ry: cy },
  ];
  const lines = wrapped(doc.text, Math.max(1, Math.floor(width / (doc.fontSize * 0.5))));
  const transform = `translate(${doc.x} ${doc.y}) rotate(${doc.rotation} ${cx} ${cy})`;
  return shape(
    "g",
    { class: "drawing", transform, opacity: doc.hidden ? 0.5 : 1 },
    shape(tag, { ...geometry, ...paint }),
    label(lines, cx, cy, doc.fontSize, { fill: doc.textColor, opacity: doc.textAlpha }),
  );
}

function token({ document: doc, center: { x, y }, w, h, controlled }) {
  const ring = { stroke: controlled ? "#ff9829" : "#111", "stroke-width": w / 16 };
  return shape(
    "g",
    { class: "token", "data-token-id": doc.id, opacity: doc.hidden ? 0.5 : 1 },
    shape("circle", { cx: x, cy: y, r: Math.min(w, h) * 0.45, fill: DISPOSITION_COLOURS[doc.disposition], ...ring }),
    label([doc.name], x, y, doc.parent.grid.size * 0.34, { fill: "#fff" }),
  );
}

// A hex grid has thousands of corners, and is the same for every drawing of the scene.
const grids = new Map();

function gridOf(scene) {
  const key = JSON.stringify([scene._source.grid, scene.dimensions]);
  if (!grids.has(key)) grids.set(key, gridLines(scene));
  return grids.get(key);
}

let due = false;

/** The camera moves at once. The picture waits for the next frame, as Foundry's does. */
export function drawBoard() {
  if (canvas.scene) aim(canvas.scene);
  if (!due) requestAnimationFrame(paint);
  due = true;
}

/** Shows the whole map, around the camera's pivot. */
function aim({ dimensions: { sceneWidth, sceneHeight, size } }) {
  const [width, height] = [sceneWidth + 2 * size, sceneHeight + 2 * size];
  const { x, y } = canvas.stage.pivot;
  document.getElementById("board").setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
}

function paint() {
  due = false;
  const board = document.getElementById("board");
  const { scene } = canvas;
  if (!scene) return board.replaceChildren();
  const { x, y, width, height } = scene.dimensions.sceneRect;
  const shown = (layer) =>
    layer.placeables.filter((object) => object.visible).sort((a, b) => a.document.sort - b.document.sort);
  const wall = ({ c }) => shape("polyline", { points: c.join(" "), stroke: "#ffffbb", "stroke-width": 8 });
  board.replaceChildren(
    shape("rect", { x, y, width, height, fill: scene.backgroundColor }),
    gridOf(scene),
    ...shown(canvas.drawings).map(drawing),
    ...(game.user.isGM ? scene.walls.map(wall) : []),
    ...shown(canvas.tokens).map(token),
  );
}
