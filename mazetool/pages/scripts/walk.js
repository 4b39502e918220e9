// One walk, read from its events. Nothing is searched here. Everything notes the step at which it
// happened, so what a step shows never depends on the steps that were shown before it.

const PUSHES = ["start", "call", "own_call"];
const REFUSALS = ["wall", "outside", "on_path", "tried"];
const JOINS = ["seed", "add", "shorten"];
/** @type {Record<string, string>} */
const RETURNS = { false: "false", exit: "true", true: "true", own_false: "false", own_true: "true", own_end: "" };
/** @type {Record<string, number>} */
const MARKS = { start: PATH, call: PATH, dead_end: DEAD, visit: DEAD };

/** A call or, in the other searches, a cell's stay on the frontier. */
class Frame {
  depth = 0;

  /** @param {Cell} cell @param {Frame | undefined} parent @param {number} way @param {number} born */
  constructor(cell, parent, way, born) {
    this.row = cell.row;
    this.col = cell.col;
    this.parent = parent;
    this.way = way;
    this.born = born;
    if (parent) this.depth = parent.depth + 1;
    this.left = Infinity; // when it returned, or left the frontier
    this.replaced = Infinity; // when astar found a shorter way
    this.returned = "";
    this.paid = 0; // its moves or its cost from the start
    this.estimate = -1;
    this.lane = 0; // in the tree
    /** @type {{step: number, way: number, callee?: Frame}[]} */
    this.tries = [];
  }

  /** Whether the move to this cell repeats the move before it. */
  get goesStraightOn() {
    const { row, col, parent } = this;
    if (!parent?.parent) return false;
    return row - parent.row === parent.row - parent.parent.row && col - parent.col === parent.col - parent.parent.col;
  }
}

/** @typedef {Cell & {kind: string, way: number, number: number, moves: number, frame?: Frame, here?: Frame}} Step */

class Walk {
  /** @param {Data} data @param {number} order */
  constructor(data, order) {
    this.data = data;
    this.ways = data.orders[order].ways;
    this.hasFrontier = data.search === "frontier";
    this.walls = Uint8Array.from(data.walls, Number);
    /** @type {Frame[]} */
    this.frames = [];
    /** @type {Map<number, Frame>} */
    this.latest = new Map();
    /** @type {{step: number, index: number, mark: number}[]} */
    this.writes = [];
    /** @type {Step[]} `frame` is the one that a step is about; `here`, where the search then stands. */
    this.steps = [];
    for (const index of data.walks[order]) {
      const [kind, row, col, way, number, moves = 0] = data.events[index];
      this.read({ kind: WORDS.kinds[kind], row, col, way, number, moves, frame: undefined, here: undefined });
    }
  }

  /** @param {Step} event */
  read(event) {
    const { kind, way } = event;
    const top = this.steps.at(-1)?.here;
    const step = this.steps.push(event);
    const known = this.latest.get(this.index(event));
    event.frame = event.here = top;
    if (PUSHES.includes(kind) || JOINS.includes(kind)) {
      const frame = (event.frame = new Frame(event, top, way, step));
      this.frames.push(frame);
      this.latest.set(this.index(event), frame);
      top?.tries.push({ step, way, callee: frame });
      if (kind === "shorten" && known) known.left = known.replaced = step;
      if (this.hasFrontier) [frame.paid, frame.estimate] = [event.moves, event.number];
      else event.here = frame;
    } else if (REFUSALS.includes(kind)) {
      top?.tries.push({ step, way });
    } else if (kind in RETURNS && top) {
      [top.left, top.returned, event.here] = [step, RETURNS[kind], top.parent];
    } else if (kind === "visit" && known) {
      known.left = step;
      event.frame = event.here = known;
    } else if (kind === "arrive") {
      for (let on = top; on; on = on.parent) this.write(step, on, PATH);
    } else if (kind === "no_path") {
      event.frame = event.here = undefined;
    }
    this.write(step, event, this.data.search === "own" ? this.proven(event) : (MARKS[kind] ?? -1));
  }

  /** A record sees a cell as its call begins and ends, but not what is written between. @param {Step} event */
  proven(event) {
    if (REFUSALS.includes(event.kind) || this.walls[this.index(event)] === WALL) return event.number;
    return event.number < 0 || (event.kind === "own_call" && event.number === OPEN) ? UNKNOWN : event.number;
  }

  /** @param {number} step @param {Cell} cell @param {number} mark */
  write(step, cell, mark) {
    const index = this.index(cell);
    if (mark >= 0 && index >= 0) this.writes.push({ step, index, mark });
  }

  /** -1 off the grid. @param {Cell} cell */
  index({ row, col }) {
    const { rows, cols } = this.data;
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1;
  }

  /** Whether a thin wall parts a room from its neighbour. @param {Cell} from @param {Cell} to */
  hasWall(from, to) {
    const way = WORDS.ways.find(({ down, right }) => from.row + down === to.row && from.col + right === to.col);
    return Boolean((this.data.sides?.[this.index(from)] ?? 0) & (way?.side ?? 0));
  }

  /** @param {number} step @returns {Scene} */
  sceneAt(step) {
    const [marks, trail, frontier] = [this.marksAt(step), this.trailAt(step), this.frontierAt(step)];
    return { walk: this, step, event: this.steps[step - 1], marks, trail, frontier };
  }

  /** @param {number} step */
  marksAt(step) {
    const marks = this.walls.slice();
    for (const index of this.data.unseen ?? []) marks[index] = UNKNOWN;
    for (const write of this.writes) {
      if (write.step > step) break;
      marks[write.index] = write.mark;
    }
    return marks;
  }

  /** From where the search stands back to the start. @param {number} step */
  trailAt(step) {
    const trail = [];
    for (let on = this.steps[step - 1].here; on; on = on.parent) trail.push(on);
    return trail;
  }

  /** The next to be visited comes first. @param {number} step */
  frontierAt(step) {
    if (!this.hasFrontier) return [];
    const waiting = this.frames.filter((frame) => frame.born <= step && step < frame.left);
    if (this.data.takes === "newest") return waiting.reverse();
    const breaksTies = this.data.takes === "nearest";
    return waiting.sort((a, b) => a.paid + a.estimate - b.paid - b.estimate || (breaksTies ? a.estimate - b.estimate : 0));
  }

  /** The first step after this one that passes the test, or 0. @param {number} step @param {(event: Step) => boolean} test */
  after(step, test) {
    for (let at = step; at < this.steps.length; at++) if (test(this.steps[at])) return at + 1;
    return 0;
  }

  /** The end of the branch that this step, or else the next, begins. @param {number} step */
  over(step) {
    if (this.hasFrontier) return this.after(step, (event) => event.kind === "visit") || Infinity;
    const call = this.steps.slice(step - 1, step + 1).find((event) => PUSHES.includes(event.kind));
    return call?.frame?.left ?? step + 1;
  }
}

/** @typedef {{walk: Walk, step: number, event: Step, marks: Uint8Array, trail: Frame[], frontier: Frame[]}} Scene */
