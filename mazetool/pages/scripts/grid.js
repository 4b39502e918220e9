// The maze at one step. Where cells are small, it shows only their colours.

const [WAITING, CURRENT] = [4, 5];
const SMALLEST_WITH_TERRAIN = 32; // to hold a mark as well as a cost or thin walls
const DEEPEST_SHADE = 0.34;
const FILLS = ["floor", "wall", "path-tint", "dead-tint", "frontier-tint", "current"];
const SMALL_FILLS = ["floor", "wall", "path", "dead-tint", "frontier", "current"];
const SMALL_ROOM_FILLS = ["floor", "wall", "path-tint", "dead-tint", "frontier", "current"];

class GridView extends CellCanvas {
  /** Costs and thin walls are the same at every step, so they are drawn once. @type {ImageBitmap | undefined} */
  terrain;
  hasMarks = true;

  measure() {
    super.measure();
    const { canvas, data } = this;
    const hasTerrain = Boolean(data.costs || data.sides);
    this.hasMarks = this.size >= (hasTerrain ? SMALLEST_WITH_TERRAIN : SMALLEST_DETAILED_CELL) * devicePixelRatio;
    if (!hasTerrain || !canvas.width || !canvas.height) return;
    for (let at = 0; at < data.rows * data.cols; at++) this.ground({ row: Math.floor(at / data.cols), col: at % data.cols });
    const copy = new OffscreenCanvas(canvas.width, canvas.height);
    copy.getContext("2d")?.drawImage(canvas, 0, 0);
    this.terrain = copy.transferToImageBitmap();
  }

  /** A cell's shade and cost, or its walls, on whole pixels. @param {Cell} cell */
  ground({ row, col }) {
    const { pen, size } = this;
    const { cols, costs, sides } = this.data;
    const [x, y] = [this.left + Math.round(col * size), this.top + Math.round(row * size)];
    const [width, height] = [this.left + Math.round((col + 1) * size) - x, this.top + Math.round((row + 1) * size) - y];
    if (costs) {
      pen.fillStyle = `rgb(from ${costs.shade} r g b / ${DEEPEST_SHADE * costs.depths[row * cols + col]})`;
      pen.fillRect(x, y, width, height);
      return this.cost({ row, col }, "ink");
    }
    const thickness = size < 12 ? 1 : 2 * Math.ceil(size / 50);
    pen.fillStyle = this.colour("wall");
    for (const { down, right } of WORDS.ways.filter(({ side }) => side & (sides?.[row * cols + col] ?? 0))) {
      // A wall runs on past its ends, to square the corners.
      const [left, top] = [x + (right > 0 ? width : 0) - (thickness >> 1), y + (down > 0 ? height : 0) - (thickness >> 1)];
      pen.fillRect(left, top, thickness + (down ? width : 0), thickness + (right ? height : 0));
    }
  }

  /** A cost over 1, in the corner if a mark has the middle. @param {Cell} cell @param {string} colour */
  cost({ row, col }, colour) {
    const cost = this.data.costs?.numbers[row * this.data.cols + col] ?? 0;
    if (cost <= 1 || this.size < SMALLEST_DETAILED_CELL * devicePixelRatio) return;
    const { length } = String(cost);
    const height = Math.min(this.hasMarks ? 0.26 : 0.62, 1.3 / length);
    const spot = this.hasMarks ? { row: row + 0.35, col: col - 0.45 + 0.32 * height * length } : { row, col };
    this.text(spot, cost, height, colour, 600);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { walk, event, trail, frontier } = scene;
    const isDetailed = this.size >= SMALLEST_DETAILED_CELL * devicePixelRatio;
    this.canvas.classList.toggle("is-small", !isDetailed);
    const states = scene.marks.slice();
    for (let at = 0; at < states.length; at++) if (states[at] === UNKNOWN) states[at] = OPEN;
    for (const frame of frontier) states[walk.index(frame)] = WAITING;
    for (const frame of trail) states[walk.index(frame)] ||= PATH; // a record may not show the mark
    if (event.here) states[walk.index(event.here)] = CURRENT;
    this.pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.fill(states, isDetailed ? FILLS : this.data.sides ? SMALL_ROOM_FILLS : SMALL_FILLS);
    if (isDetailed) this.rule();
    if (!this.hasMarks) this.thread(scene, this.data.sides ? { path: 0.4 } : isDetailed ? { band: 0.75 } : { path: 0.8, paper: 0.2 });
    if (this.terrain) this.pen.drawImage(this.terrain, 0, 0);
    if (this.hasMarks) {
      this.links(scene, states);
      this.digits(scene, states);
    } else if (event.here) this.disc(event.here, this.visible(0.6), "current", "on-current");
    if (event.here && walk.index(event.here) >= 0) this.cost(event.here, "on-current");
    this.ends(states);
    if (REFUSALS.includes(event.kind) && event.here) this.refusal(event.here, event, walk.hasWall(event.here, event));
    if (event.kind in RETURNS && event.here) {
      this.arrow(event, event.here, RETURNS[event.kind] === "true" ? "frontier" : "dead", 0.2);
    }
    if (scene.step === this.data.wrong?.step) this.disc(event, this.visible(0.48), "", "wrong", 0.09);
  }

  rule() {
    const { pen, size, left, top } = this;
    const { rows, cols } = this.data;
    pen.fillStyle = `${this.colour("muted")}40`;
    if (!this.data.sides) { // among rooms, a rule would look like a wall
      for (let row = 0; row <= rows; row++) pen.fillRect(left, top + row * size, cols * size, 1);
      for (let col = 0; col <= cols; col++) pen.fillRect(left + col * size, top, 1, rows * size);
    }
    const height = Math.min(0.42, 0.2 + (5 * devicePixelRatio) / size);
    for (let row = 0; row < rows; row++) this.text({ row, col: -1 }, row, height, "muted", 400);
    for (let col = 0; col < cols; col++) this.text({ row: -1, col }, col, height, "muted", 400);
  }

  /** @param {Scene} scene @param {Uint8Array} states */
  links({ walk, step, trail, event }, states) {
    const onTrail = new Set(trail);
    for (const frame of walk.frames) {
      if (frame.born > step) break;
      if (!frame.parent || frame.replaced <= step) continue;
      const state = states[walk.index(frame)];
      const isLeaving = frame === event.frame && event.kind in RETURNS;
      if (onTrail.has(frame) || frame.returned === "true") {
        if (!isLeaving) this.arrow(frame.parent, frame, frame.left <= step && frame.returned ? "frontier" : "path", 0.12);
      } else if (!isLeaving) {
        this.pen.setLineDash([this.size * 0.07, this.size * 0.07]);
        this.line([frame.parent, frame], state === WAITING ? "frontier" : "dead", 0.04);
        this.pen.setLineDash([]);
      }
    }
  }

  /** The path as one line through the centres. @param {Scene} scene @param {Record<string, number>} widths by colour */
  thread({ walk, step, trail }, widths) {
    const won = walk.frames.filter((frame) => frame.returned === "true" && frame.left <= step);
    /** @type {Cell[][]} Each has only its ends and its turns. */
    const lines = [];
    [...trail].reverse().concat(won).forEach((frame, at, frames) => {
      if (!at || frames[at - 1] !== frame.parent) lines.push([frame.parent ?? frame]);
      else if (frame.goesStraightOn) lines[lines.length - 1].pop();
      lines[lines.length - 1].push(frame);
    });
    for (const [colour, width] of Object.entries(widths)) {
      for (const cells of lines) this.ribbon(cells, colour, width);
    }
  }

  /** @param {Scene} scene @param {Uint8Array} states */
  digits({ marks }, states) {
    const { cols, costs, sides } = this.data;
    marks.forEach((mark, at) => {
      const symbol = showMark(this.data, mark);
      const cell = { row: Math.floor(at / cols), col: at % cols };
      const state = states[at];
      if ((costs || sides) && state === OPEN && mark === OPEN) return;
      if (mark === WALL && state !== CURRENT) return this.text(cell, symbol, 0.3, "faint-wall", 400);
      if (state === OPEN) return this.text(cell, symbol, 0.3, "muted", 400);
      if (state === WAITING) return this.disc(cell, 0.2, "frontier-tint", "frontier");
      const ring = state === CURRENT ? "on-current" : state === PATH ? "path" : "";
      this.disc(cell, 0.27, state === PATH ? "paper" : FILLS[state], ring);
      this.text(cell, symbol, 0.38, ring || "dead", 700);
    });
  }

  /** @param {Uint8Array} states */
  ends(states) {
    const { start, exits, cols } = this.data;
    for (const end of [...exits, start]) {
      const [letter, [row, col]] = [end === start ? "S" : "E", end];
      const aside = this.hasMarks && states[row * cols + col] !== OPEN ? 0.33 : 0;
      const cell = { row: row - aside, col: col + (letter === "S" ? -aside : aside) };
      const radius = this.visible(aside ? 0.16 : 0.3);
      this.disc(cell, radius, "ink", "paper", 0.02);
      this.text(cell, letter, radius * 1.3, "paper", 700);
    }
  }

  /** @param {Cell} from @param {Cell} to @param {boolean} isAtThinWall */
  refusal(from, to, isAtThinWall) {
    const [a, b] = [this.centre(from), this.centre(to)];
    const { pen, size } = this;
    const x = ((a.x + b.x) / 2 + (b.x - a.x) * 0.08 - this.left) / size - 0.5;
    const y = ((a.y + b.y) / 2 + (b.y - a.y) * 0.08 - this.top) / size - 0.5;
    if (!isAtThinWall && clamp(to.row, 0, this.data.rows - 1) === to.row && clamp(to.col, 0, this.data.cols - 1) === to.col) {
      pen.strokeStyle = this.colour("wrong");
      pen.lineWidth = size * 0.06;
      pen.strokeRect(b.x - size * 0.47, b.y - size * 0.47, size * 0.94, size * 0.94);
    }
    const radius = this.visible(0.19);
    this.disc({ row: y, col: x }, radius, "wrong", "paper", 0.03);
    for (const slope of [0.42 * radius, -0.42 * radius]) {
      const reach = Math.abs(slope);
      this.line([{ row: y - slope, col: x - reach }, { row: y + slope, col: x + reach }], "paper", radius / 4);
    }
  }
}
