// Drawing in cells and the theme's colours. It is a canvas, as a large maze has too many cells to be elements.

const SMALLEST_DETAILED_CELL = 18;

class CellCanvas {
  /** @param {HTMLElement} root @param {Data} data @param {(cell: Cell) => void} pick */
  constructor(root, data, pick) {
    this.data = data;
    this.canvas = /** @type {HTMLCanvasElement} */ (find(root, "canvas"));
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.pixels = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(data.cols, data.rows).getContext("2d")
    );
    this.style = getComputedStyle(root);
    this.size = this.left = this.top = 1;
    /** @type {Record<string, string>} */
    this.colours = {};
    this.canvas.onclick = ({ offsetX, offsetY }) => {
      const row = Math.floor((offsetY * devicePixelRatio - this.top) / this.size);
      pick({ row, col: Math.floor((offsetX * devicePixelRatio - this.left) / this.size) });
    };
  }

  /** The margin holds the numbers of rows and columns, and tries that leave the grid. */
  measure() {
    const { canvas, data } = this;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const fit = Math.min(canvas.width / (data.cols + 1), canvas.height / (data.rows + 1));
    this.size = fit > SMALLEST_DETAILED_CELL ? Math.floor(fit) : fit;
    this.left = Math.round((canvas.width - this.size * data.cols) / 2);
    this.top = Math.round((canvas.height - this.size * data.rows) / 2);
    this.colours = {};
  }

  /** @param {string} name */
  colour(name) {
    return (this.colours[name] ??= this.style.getPropertyValue(`--${name}`).trim());
  }

  /** A cell off the grid is drawn in the margin. @param {Cell} cell */
  centre({ row, col }) {
    const x = this.left + clamp(col + 0.5, -0.25, this.data.cols + 0.25) * this.size;
    return { x, y: this.top + clamp(row + 0.5, -0.25, this.data.rows + 0.25) * this.size };
  }

  /** A length in cells, or more where that would be too small to see. @param {number} cells */
  visible(cells) {
    return Math.max(cells, (7 * devicePixelRatio) / this.size);
  }

  /** A pixel a cell, enlarged. @param {Uint8Array} states @param {string[]} fills */
  fill(states, fills) {
    const { rows, cols } = this.data;
    const image = this.pixels.createImageData(cols, rows);
    const view = new DataView(image.data.buffer);
    const palette = fills.map((name) => parseInt(`${this.colour(name).slice(1)}ff`, 16));
    for (let at = 0; at < states.length; at++) view.setUint32(4 * at, palette[states[at]] ?? palette[OPEN]);
    this.pixels.putImageData(image, 0, 0);
    this.pen.imageSmoothingEnabled = false;
    this.pen.drawImage(this.pixels.canvas, this.left, this.top, cols * this.size, rows * this.size);
  }

  /** @param {Cell[]} cells @param {string} colour @param {number} width */
  line(cells, colour, width) {
    const { pen } = this;
    pen.strokeStyle = this.colour(colour);
    pen.lineWidth = width * this.size;
    pen.beginPath();
    for (const { x, y } of cells.map((cell) => this.centre(cell))) pen.lineTo(x, y);
    pen.stroke();
  }

  /**
   * A long line. Unless it slants, it is made of rectangles, which are several times quicker to paint.
   * @param {Cell[]} cells @param {string} colour @param {number} width
   */
  ribbon(cells, colour, width) {
    const slants = cells.slice(1).some(({ row, col }, at) => row !== cells[at].row && col !== cells[at].col);
    if (slants) return this.line(cells, colour, width);
    const [pen, points, half] = [this.pen, cells.map((cell) => this.centre(cell)), (width * this.size) / 2];
    pen.fillStyle = this.colour(colour);
    for (let at = 1; at < points.length; at++) {
      const [a, b, next] = [points[at - 1], points[at], points[at + 1] ?? points[at]];
      // A piece starts on a whole pixel, to leave no seam, and runs on past a turn, to square the corner.
      const [x, y] = [Math.round(a.x), Math.round(a.y)];
      if (a.x !== b.x) pen.fillRect(x, a.y - half, b.x - x + (next.y === b.y ? 0 : Math.sign(b.x - a.x) * half), 2 * half);
      if (a.y !== b.y) pen.fillRect(a.x - half, y, 2 * half, b.y - y + (next.x === b.x ? 0 : Math.sign(b.y - a.y) * half));
    }
  }

  /** It runs between two cells' digits. @param {Cell} from @param {Cell} to @param {string} colour @param {number} head */
  arrow(from, to, colour, head) {
    const [pen, a, b] = [this.pen, this.centre(from), this.centre(to)];
    const length = Math.hypot(b.x - a.x, b.y - a.y) / this.size;
    if (!length) return;
    pen.save();
    pen.translate(a.x, a.y);
    pen.rotate(Math.atan2(b.y - a.y, b.x - a.x));
    pen.scale(this.size, this.size);
    pen.fillStyle = this.colour(colour);
    const neck = length - 0.28 - 1.5 * head;
    pen.fillRect(0.27, -head / 3, neck - 0.26, (2 * head) / 3);
    pen.beginPath();
    pen.moveTo(neck, -head);
    pen.lineTo(length - 0.28, 0);
    pen.lineTo(neck, head);
    pen.fill();
    pen.restore();
  }

  /** @param {Cell} cell @param {number} radius @param {string} fill @param {string} ring */
  disc(cell, radius, fill, ring, width = 0.04) {
    const [pen, { x, y }] = [this.pen, this.centre(cell)];
    pen.beginPath();
    pen.arc(x, y, radius * this.size, 0, 2 * Math.PI);
    if (fill) pen.fillStyle = this.colour(fill);
    if (fill) pen.fill();
    if (ring) pen.strokeStyle = this.colour(ring);
    pen.lineWidth = Math.max(1, width * this.size);
    if (ring) pen.stroke();
  }

  /** @param {Cell} cell @param {string | number} text @param {number} height @param {string} colour @param {number} weight */
  text(cell, text, height, colour, weight) {
    const [pen, { x, y }] = [this.pen, this.centre(cell)];
    pen.font = `${weight} ${Math.round(height * this.size)}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.fillStyle = this.colour(colour);
    pen.fillText(String(text), x, y + 0.36 * height * this.size);
  }
}
