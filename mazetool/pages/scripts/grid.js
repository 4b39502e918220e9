// The maze at one step. Where cells are small, it shows only their colours.

const [WAITING, CURRENT] = [4, 5];
const FILLS = ["floor", "wall", "path-tint", "dead-tint", "frontier-tint", "current"];
const SMALL_FILLS = ["floor", "wall", "path", "dead-tint", "frontier", "current"];
const SMALL_ROOM_FILLS = ["floor", "wall", "path-tint", "dead-tint", "frontier", "current"];

class GridView extends CellCanvas {
  /** @param {Scene} scene */
  draw(scene) {
    const { walk, event, trail, frontier } = scene;
    const isDetailed = this.size >= SMALLEST_DETAILED_CELL * devicePixelRatio;
    this.canvas.classList.toggle("is-small", !isDetailed);
    const states = scene.marks.map((mark) => (mark === UNKNOWN ? OPEN : mark));
    for (const frame of frontier) states[walk.index(frame)] = WAITING;
    for (const frame of trail) states[walk.index(frame)] ||= PATH; // a record may not show the mark
    if (event.here) states[walk.index(event.here)] = CURRENT;
    this.pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.fill(states, isDetailed ? FILLS : this.data.sides ? SMALL_ROOM_FILLS : SMALL_FILLS);
    if (isDetailed) {
      this.rule();
      this.links(scene, states);
      this.digits(scene, states);
    } else if (this.data.sides) this.thread(scene);
    this.ends(states, isDetailed);
    if (event.here && !isDetailed) this.disc(event.here, this.visible(0.6), "current", "on-current");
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
        this.line(frame.parent, frame, state === WAITING ? "frontier" : "dead", 0.04);
        this.pen.setLineDash([]);
      }
    }
  }

  /** The path through small rooms, whose colour alone would not show its turns. @param {Scene} scene */
  thread({ walk, step, trail }) {
    const width = Math.max(1, Math.round(0.4 * this.size));
    const won = walk.frames.filter((frame) => frame.returned === "true" && frame.left <= step);
    this.pen.fillStyle = this.colour("path");
    for (const frame of [...trail, ...won]) {
      const [a, b] = [this.centre(frame.parent ?? frame), this.centre(frame)];
      const [x, y] = [Math.round(Math.min(a.x, b.x) - width / 2), Math.round(Math.min(a.y, b.y) - width / 2)];
      const [right, bottom] = [Math.round(Math.max(a.x, b.x) + width / 2), Math.round(Math.max(a.y, b.y) + width / 2)];
      this.pen.fillRect(x, y, right - x, bottom - y);
    }
  }

  /** A cost stands in its cell's corner, or takes the mark's place where both do not fit. @param {Scene} scene @param {Uint8Array} states */
  digits({ marks }, states) {
    const { cols, costs, sides } = this.data;
    const isCrowded = costs && this.size < 2 * SMALLEST_DETAILED_CELL * devicePixelRatio;
    marks.forEach((mark, at) => {
      const symbol = showMark(this.data, mark);
      const cell = { row: Math.floor(at / cols), col: at % cols };
      const state = states[at];
      const cost = costs?.numbers[at] ?? 0;
      if (cost > 1) {
        const { length } = String(cost);
        const height = Math.min(isCrowded ? 0.62 : 0.26, 1.3 / length);
        const spot = isCrowded ? cell : { row: cell.row + 0.35, col: cell.col - 0.45 + 0.32 * height * length };
        this.text(spot, cost, height, state === CURRENT ? "on-current" : "ink", 600);
      }
      if (isCrowded || ((costs || sides) && state === OPEN && mark === OPEN)) return;
      if (mark === WALL && state !== CURRENT) return this.text(cell, symbol, 0.3, "faint-wall", 400);
      if (state === OPEN) return this.text(cell, symbol, 0.3, "muted", 400);
      if (state === WAITING) return this.disc(cell, 0.2, "frontier-tint", "frontier");
      const ring = state === CURRENT ? "on-current" : state === PATH ? "path" : "";
      this.disc(cell, 0.27, state === PATH ? "paper" : FILLS[state], ring);
      this.text(cell, symbol, 0.38, ring || "dead", 700);
    });
  }

  /** @param {Uint8Array} states @param {boolean} isDetailed */
  ends(states, isDetailed) {
    const { start, exits, cols } = this.data;
    for (const end of [...exits, start]) {
      const [letter, [row, col]] = [end === start ? "S" : "E", end];
      const aside = isDetailed && states[row * cols + col] !== OPEN ? 0.33 : 0;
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
      this.line({ row: y - slope, col: x - reach }, { row: y + slope, col: x + reach }, "paper", radius / 4);
    }
  }
}
