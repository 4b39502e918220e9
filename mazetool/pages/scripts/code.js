// The code, with the line that runs and the line of the caller that waits for it.

const CODE_PARTS = /((?:\/\/|#) .*|\b(?:if|else|for|in|while|return|def|boolean|bool|int)\b)/;

/** @param {HTMLElement} list @param {Listing} code @param {number[]} ways */
function writeCode(list, code, ways) {
  const lines = code.lines.map((line, at) => code.by_way[ways[code.tries.indexOf(at)]] ?? line);
  const styled = (/** @type {string} */ part, /** @type {number} */ at) =>
    at % 2 ? element(/^\w/.test(part) ? "b" : "i", "", part) : part;
  list.replaceChildren(...lines.map((line) => {
    const row = element("li", "", ...line.split(CODE_PARTS).map(styled));
    row.setAttribute("style", `--indent: ${line.search(/\S|$/) + 2}ch`); // where a long line goes on
    return row;
  }));
}

/** @param {HTMLElement} list @param {Listing} code @param {Scene} scene */
function drawCode(list, code, { walk, event }) {
  const tryLine = (/** @type {number} */ way) => code.tries[walk.ways.indexOf(way)];
  const running = code.roles[event.kind] ?? tryLine(event.way);
  const waiting = ["true", "dead_end"].includes(event.kind) ? undefined : tryLine(event.way);
  [...list.children].forEach((line, at) => {
    line.removeAttribute("class");
    line.ariaCurrent = at === running ? "step" : null;
    if (at === running || at === waiting) line.className = at === running ? "is-current" : "is-path";
  });
  const line = /** @type {HTMLElement | undefined} */ (list.children[running]);
  if (line) {
    const lowest = line.offsetTop + line.offsetHeight - list.clientHeight;
    list.scrollTop = clamp(list.scrollTop, lowest, line.offsetTop);
  }
}
