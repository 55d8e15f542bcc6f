// A plain picture of the user's page, for screenshots. As in Roll20, the map has no DOM to read.

const UNIT = 70;
const LAYERS = ["map", "objects", "foreground", "gmlayer"];
const COLOURS = ["#3b6ea5", "#a5483b", "#3f8a55", "#7a4fa0", "#b0802a"];

function pageOf({ objects, me, gm }) {
  const campaign = objects.find((each) => each._type === "campaign");
  const own = gm ? objects.find((each) => each._id === me)._lastpage : campaign.playerspecificpages[me];
  return objects.find((each) => each._id === (own || campaign.playerpageid));
}

function extent(points) {
  const range = (axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis])));
  const [[left, right], [top, bottom]] = [range(0), range(1)];
  return { left, top, width: right - left, height: bottom - top };
}

const pointsOf = (path) =>
  path.points
    ? JSON.parse(path.points)
    : JSON.parse(path._path).flatMap((step) => (step[1] === undefined ? [] : [step.slice(-2)]));

/** A path is centred on its place, as PathMath has it. Sources disagree for `pathv2`. */
function path(pen, record) {
  const points = pointsOf(record);
  const box = extent(points);
  pen.translate(-box.left - box.width / 2, -box.top - box.height / 2);
  pen.beginPath();
  if (record.shape === "rec") pen.rect(box.left, box.top, box.width, box.height);
  else if (record.shape === "eli") {
    pen.ellipse(box.left + box.width / 2, box.top + box.height / 2, box.width / 2, box.height / 2, 0, 0, 2 * Math.PI);
  } else for (const [x, y] of points) pen.lineTo(x, y);
  Object.assign(pen, { fillStyle: record.fill, strokeStyle: record.stroke, lineWidth: record.stroke_width });
  pen.fill();
  pen.stroke();
}

function text(pen, record) {
  const lines = record.text.split("\n");
  Object.assign(pen, { fillStyle: record.color, font: `${record.font_size}px ${record.font_family}, sans-serif` });
  for (const [row, line] of lines.entries())
    pen.fillText(line, 0, (row - (lines.length - 1) / 2) * record.font_size * 1.2);
}

function graphic(pen, { name, width, height, statusmarkers }) {
  pen.fillStyle = COLOURS[[...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS.length];
  pen.beginPath();
  pen.ellipse(0, 0, width * 0.46, height * 0.46, 0, 0, 2 * Math.PI);
  pen.fill();
  Object.assign(pen, { fillStyle: "#fff", font: "bold 26px sans-serif" });
  pen.fillText(name.slice(0, 2), 0, 0);
  Object.assign(pen, { fillStyle: "#222", font: "14px sans-serif" });
  pen.fillText(name, 0, height / 2 + 6);
  pen.fillText(statusmarkers.replaceAll(",", " "), 0, -height / 2 - 4);
}

const PAINTERS = { path, pathv2: path, text, graphic };
const centre = (record) => [record.x ?? record.left, record.y ?? record.top];

function corners(record) {
  const { width, height } = record._type.startsWith("path") ? extent(pointsOf(record)) : record;
  const [x, y] = centre(record);
  return [-1, 1].map((side) => [x + side * (width / 2 + UNIT), y + side * (height / 2 + UNIT)]);
}

export function draw(canvas, world) {
  const page = pageOf(world);
  const layers = world.gm ? LAYERS : LAYERS.slice(0, -1);
  const shown = layers.flatMap((layer) => world.objects.filter((it) => it._pageid === page._id && it.layer === layer));
  Object.assign(canvas, { width: canvas.clientWidth, height: canvas.clientHeight });
  const view = extent(shown.length ? shown.flatMap(corners) : [[0, 0]]);
  const zoom = Math.min(1, canvas.width / view.width, canvas.height / view.height);
  const pen = canvas.getContext("2d");
  pen.scale(zoom, zoom);
  pen.translate(-view.left, -view.top);
  Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#e2e2e2", textAlign: "center", textBaseline: "middle" });
  const [width, height, cell] = [page.width, page.height, page.snapping_increment].map((units) => units * UNIT);
  pen.fillRect(0, 0, width, height);
  if (page.showgrid && cell && page.grid_type === "square") {
    for (let x = 0; x < width; x += cell) pen.strokeRect(x, 0, cell, height);
    for (let y = 0; y < height; y += cell) pen.strokeRect(0, y, width, cell);
  }
  for (const record of shown) {
    pen.save();
    pen.globalAlpha = record.layer === "gmlayer" ? 0.5 : 1;
    pen.translate(...centre(record));
    pen.rotate((record.rotation * Math.PI) / 180);
    PAINTERS[record._type](pen, record);
    pen.restore();
  }
}
