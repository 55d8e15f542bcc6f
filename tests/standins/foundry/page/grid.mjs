const HEX_LENGTH = 2 / Math.sqrt(3);
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const nearest = (candidates, distanceOf) => candidates.reduce((a, b) => (distanceOf(b) < distanceOf(a) ? b : a));
const around = ({ i, j }) => [-1, 0, 1].flatMap((di) => [-1, 0, 1].map((dj) => ({ i: i + di, j: j + dj })));

export class Grid {
  constructor(source) {
    Object.assign(this, source);
    this.isGridless = this.type === 0;
    this.isSquare = this.type === 1;
    this.isHexagonal = this.type >= 2;
    if (this.isHexagonal) Object.assign(this, { columns: this.type >= 4, even: this.type % 2 === 1 });
    this.sizeX = this.size * (this.columns ? HEX_LENGTH : 1);
    this.sizeY = this.size * (this.isHexagonal && !this.columns ? HEX_LENGTH : 1);
  }

  getOffset(place) {
    if (place.i !== undefined) return { i: place.i, j: place.j };
    const cell = (width, height) => ({ i: Math.floor(place.y / height), j: Math.floor(place.x / width) });
    if (!this.isHexagonal) return this.isGridless ? cell(1, 1) : cell(this.size, this.size);
    const guess = this.columns ? cell(this.sizeX * 0.75, this.size) : cell(this.size, this.sizeY * 0.75);
    return nearest(around(guess), (offset) => gap(this.getCenterPoint(offset), place));
  }

  getCenterPoint(place) {
    if (this.isGridless) return { x: place.x ?? place.j, y: place.y ?? place.i };
    const { i, j } = this.getOffset(place);
    if (this.isSquare) return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
    const shift = (line) => ((line % 2 !== 0) === this.even ? 0 : 0.5);
    return this.columns
      ? { x: (0.75 * j + 0.5) * this.sizeX, y: (i + shift(j)) * this.size }
      : { x: (j + shift(i)) * this.size, y: (0.75 * i + 0.5) * this.sizeY };
  }

  getTopLeftPoint(place) {
    const { x, y } = this.getCenterPoint(place);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getVertices(place) {
    if (this.isGridless) return [];
    const { x, y } = this.getCenterPoint(place);
    const [count, radius] = this.isSquare ? [4, this.size / Math.SQRT2] : [6, (this.size * HEX_LENGTH) / 2];
    return Array.from({ length: count }, (_, index) => {
      const angle = ((index + (this.columns ? 0 : 0.5)) * 2 * Math.PI) / count;
      const tidy = (value) => Math.round(value * 1e6) / 1e6;
      return { x: tidy(x + radius * Math.cos(angle)), y: tidy(y + radius * Math.sin(angle)) };
    });
  }

  getAdjacentOffsets(place) {
    if (this.isGridless) return [];
    return around(this.getOffset(place)).filter((offset) => this.measurePath([place, offset]).spaces === 1);
  }

  getSnappedPoint(point, { mode }) {
    if (this.isGridless || mode === 0) return { x: point.x, y: point.y };
    const candidates = [
      mode & 0x1 ? this.getCenterPoint(point) : [],
      mode & 0xff0 ? this.getVertices(point) : [],
    ].flat();
    if (!candidates.length) throw new Error(`The stand-in has no snapping mode ${mode}`);
    return nearest(candidates, (candidate) => gap(candidate, point));
  }

  #steps(from, to) {
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    const [dx, dy] = [Math.abs(a.x - b.x) / this.size, Math.abs(a.y - b.y) / this.size];
    if (this.isGridless) return { spaces: 0, diagonals: 0, cells: Math.hypot(dx, dy) };
    if (this.isSquare) return { spaces: Math.max(dx, dy), diagonals: Math.min(dx, dy), cells: Math.max(dx, dy) };
    const [lines, along] = this.columns ? [dx * HEX_LENGTH, dy] : [dy * HEX_LENGTH, dx];
    const spaces = Math.round(Math.max(lines, along + lines / 2));
    return { spaces, diagonals: 0, cells: spaces };
  }

  measurePath(points) {
    const legs = points.slice(1).map((point, index) => this.#steps(points[index], point));
    const sum = (key) => legs.reduce((total, leg) => total + leg[key], 0);
    // Pathfinder counts every second diagonal twice.
    const extra = game.system.id === "pf1" ? Math.floor(sum("diagonals") / 2) : 0;
    const distance = (sum("cells") + extra) * this.distance;
    return { distance, cost: distance, spaces: sum("spaces"), diagonals: sum("diagonals") };
  }
}
