// What the other scripts share. A page holds them all in one module, in base.html.jinja's order.

/**
 * @typedef {{word: string, down: number, right: number, side: number}} Way
 * @typedef {{lines: string[], roles: Record<string, number>, tries: number[],
 *   by_way: Record<number, string>}} Listing
 * @typedef {{rows: number, cols: number, walls: string, start: number[], exits: number[][],
 *   sides?: number[], costs?: {numbers: number[], depths: number[], shade: string},
 *   takes?: string, sentences?: Record<string, string>,
 *   search: string, function: string, step: number, events: number[][], walks: number[][],
 *   orders: {ways: number[], name: string}[], code?: Listing, is_page?: boolean,
 *   wrong?: {step: number, why: string}, unseen?: number[], symbols?: Record<number, string>}} Data
 * @typedef {{row: number, col: number}} Cell
 */

/** @type {{kinds: string[], ways: Way[], sentences: Record<string, string>}} */
const WORDS = JSON.parse(find(document, "#player-words").textContent ?? "");
const [OPEN, WALL, PATH, DEAD] = [0, 1, 2, 3];
const UNKNOWN = 9; // a learner's record does not say what the cell holds

/** A player's data may have its own sentence. @param {string} key @param {Record<string, string | number>} facts @param {Data} [data] */
function say(key, facts = {}, data) {
  return (data?.sentences?.[key] ?? WORDS.sentences[key]).replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
}

/** @param {Cell} cell */
function showCell(cell) {
  return `[${cell.row}, ${cell.col}]`;
}

/** @param {Data} data @param {Cell} cell */
function showCall(data, cell) {
  return `${data.function}(${cell.row}, ${cell.col})`;
}

/** @param {number} way */
function arrowOf(way) {
  const { down, right } = WORDS.ways[way];
  return "↖↑↗← →↙↓↘"[3 * down + right + 4];
}

/** @param {ParentNode} root @param {string} selector */
function find(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/** @param {string} tag @param {string} classes @param {(string | Node)[]} children */
function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children);
  return made;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(string | Node)[]} children */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, String(attributes[name]));
  made.append(...children);
  return made;
}

/**
 * Replaces the children, but keeps those that have not changed, so that they need no new layout.
 * Each is known by its data-step, the step that a click on it leads to.
 * @param {Element} parent @param {Element[]} wanted
 */
function renew(parent, wanted) {
  const old = new Map([...parent.children].map((child) => [child.getAttribute("data-step"), child]));
  const children = wanted.map((child) => {
    const same = old.get(child.getAttribute("data-step"));
    return same?.isEqualNode(child) ? same : child;
  });
  const kept = new Set(children);
  for (const child of old.values()) if (!kept.has(child)) child.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children.item(at));
  });
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** In the learner's own symbols. @param {Data} data @param {number} mark */
function showMark(data, mark) {
  return mark === UNKNOWN ? "?" : data.symbols?.[mark] ?? String(mark);
}
