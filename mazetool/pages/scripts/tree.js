// The recursion tree, growing from left to right. Only the part in view is made into elements.

const NODE = { height: 22, gap: 24, down: 41, margin: 10, type: 15 };
const SMALLEST_TYPE = 14;

class TreeView {
  /** @param {HTMLElement} root @param {(step: number) => void} go */
  constructor(root, go) {
    this.view = find(root, ".tree .view");
    this.svg = find(this.view, "svg");
    this.go = go;
    /** @type {Frame[][]} */
    this.columns = [];
    this.lanes = this.scale = this.nodeWidth = this.across = this.down = 1;
    this.width = this.height = 0;
    /** @type {Scene | undefined} */
    this.scene = undefined;
    this.drawnAt = "";
    this.view.onscroll = () => this.drawnAt === this.position() || this.paint();
  }

  /**
   * A branch is a call, its first callee, that one's first, and so on. Each takes the highest lane
   * that is free for its whole length, so nothing moves as the tree grows.
   * @param {Walk} walk
   */
  layOut(walk) {
    this.columns = [];
    this.lanes = 1;
    this.nodeWidth = 14 + 9 * `${walk.data.rows - 1},${walk.data.cols - 1}`.length;
    const pending = walk.frames.filter((frame) => !frame.parent).reverse();
    while (pending.length) {
      const branch = [];
      for (let frame = pending.pop(); frame; ) {
        branch.push(frame);
        const callees = frame.tries.flatMap(({ callee }) => callee ?? []);
        frame = callees.shift();
        pending.push(...callees.reverse());
      }
      const lane = 1 + branch.reduce((most, { depth }) => Math.max(most, this.columns[depth]?.at(-1)?.lane ?? -1), -1);
      for (const frame of branch) (this.columns[frame.depth] ??= []).push(Object.assign(frame, { lane }));
      this.lanes = Math.max(this.lanes, lane + 1);
    }
  }

  /** The whole tree is in view if that leaves it large enough to read. It spreads into any room that is left. */
  measure() {
    const { view } = this;
    const [across, columns, lanes] = [this.nodeWidth + NODE.gap, this.columns.length, this.lanes + 0.25];
    const unit = parseFloat(getComputedStyle(view).fontSize) / 16;
    const [mostAcross, mostDown] = [(0.99 * view.offsetWidth) / columns, (0.93 * view.offsetHeight) / lanes];
    const fit = Math.min(mostAcross / across, mostDown / NODE.down);
    this.scale = clamp(fit, Math.max(SMALLEST_TYPE / NODE.type, 0.72 * unit), 1.5 * unit);
    this.across = clamp(mostAcross / this.scale, across, 2 * across);
    this.down = clamp(mostDown / this.scale, NODE.down, 2 * NODE.down);
    const [width, height] = [columns * this.across, lanes * this.down];
    this.svg.style.width = this.svg.style.height = "0";
    Object.assign(find(view, ".extent").style, { width: `${width * this.scale}px`, height: `${height * this.scale}px` });
    [this.width, this.height] = [view.clientWidth, view.clientHeight];
    Object.assign(this.svg.style, { width: `${this.width}px`, height: `${this.height}px` });
  }

  position() {
    return `${this.view.scrollLeft / this.scale} ${this.view.scrollTop / this.scale}`;
  }

  /** It follows the search, but never scrolls past what has grown so far. @param {Scene} scene */
  draw(scene) {
    this.scene = scene;
    const { depth, lane } = scene.event.frame ?? { depth: 0, lane: 0 };
    let [deepest, lowest] = [0, 0];
    for (const frame of scene.walk.frames) {
      if (frame.born > scene.step) break;
      deepest = Math.max(deepest, frame.depth);
      lowest = Math.max(lowest, frame.lane);
    }
    const [across, down] = [this.across * this.scale, this.down * this.scale];
    const x = Math.min((depth + 0.5) * across - 0.7 * this.width, (deepest + 1) * across - this.width);
    this.view.scrollTo(x, Math.min((lane + 0.6) * down - 0.6 * this.height, (lowest + 1.2) * down - this.height));
    this.paint();
  }

  paint() {
    const { scene, view, scale } = this;
    if (!scene) return;
    this.drawnAt = this.position();
    const [left, top] = [view.scrollLeft / scale / this.across, view.scrollTop / scale / this.down];
    const [right, bottom] = [left + this.width / scale / this.across, top + this.height / scale / this.down];
    const shown = this.columns
      .slice(Math.floor(left), Math.ceil(right) + 1)
      .flat()
      .filter((frame) => frame.born <= scene.step && scene.step < frame.replaced)
      .filter((frame) => frame.lane >= top - 1 && (frame.parent ?? frame).lane <= bottom);
    const trail = new Set(scene.trail);
    this.svg.setAttribute("viewBox", `${this.drawnAt} ${this.width / scale} ${this.height / scale}`);
    renew(this.svg, shown.reverse().map((frame) => this.node(frame, scene, trail)));
  }

  /** @param {Frame} frame @param {Scene} scene @param {Set<Frame>} trail */
  node(frame, { step, event }, trail) {
    const { height, margin } = NODE;
    const { across, down, nodeWidth: width } = this;
    const hasLeft = frame.left <= step;
    const ending = !hasLeft ? "is-waiting" : frame.returned === "true" ? "is-won" : "is-dead";
    const state = frame === event.here ? "is-current" : trail.has(frame) ? "is-path" : ending;
    const at = `translate(${frame.depth * across + margin} ${frame.lane * down + (down - NODE.down + margin) / 2})`;
    const node = shape("g", { class: state, transform: at, "data-step": frame.born });
    if (frame.parent) {
      const rise = (frame.lane - frame.parent.lane) * down;
      const from = rise ? `M${width - across} ${height / 2 - rise}h4v${rise}` : `M${width - across} ${height / 2}`;
      node.append(shape("path", { d: `${from}H0` }));
      if (frame.way >= 0) node.append(shape("text", { class: "note", x: -10, y: 7 }, arrowOf(frame.way)));
    }
    node.append(shape("rect", { width, height, rx: 7 }));
    node.append(shape("text", { x: width / 2, y: 16.5 }, `${frame.row},${frame.col}`));
    if (hasLeft) node.append(shape("text", { class: "note", x: width / 2, y: height + 14 }, frame.returned));
    node.onclick = () => this.go(frame.born);
    return node;
  }
}
