// The call stack or, in the other searches, the frontier.

const MOST_FRAMES_SHOWN = 20;

/** @param {HTMLElement} list @param {Scene} scene @param {(step: number) => void} go */
function drawStack(list, scene, go) {
  const { walk, event, trail, frontier } = scene;
  const leaving = event.kind in RETURNS && event.frame ? [event.frame] : [];
  const frames = walk.hasFrontier ? frontier : [...leaving, ...trail];
  const rows = frames.slice(0, MOST_FRAMES_SHOWN).map((frame) => {
    const row = walk.hasFrontier ? waitingRow(frame, scene) : frameRow(frame, scene);
    row.dataset.step = String(frame.born);
    row.onclick = () => go(frame.born);
    return row;
  });
  const count = frames.length - rows.length;
  if (count || !rows.length) rows.push(element("li", "", count ? say("more", { count }) : say("empty")));
  list.classList.toggle("grows-up", !walk.hasFrontier || walk.data.takes === "newest");
  renew(list, rows);
}

/** @param {Frame} frame @param {Data} data */
function costOf({ paid, estimate }, data) {
  return say(estimate < 0 ? "distance" : "cost", { moves: paid, estimate }, data);
}

/** @param {Frame} frame @param {Scene} scene */
function waitingRow(frame, { walk, event }) {
  const state = frame === event.frame ? "is-waiting is-leaving" : "is-waiting";
  return element("li", state, element("code", "", showCell(frame)), costOf(frame, walk.data));
}

/** @param {Frame} frame @param {Scene} scene */
function frameRow(frame, { walk, step, event }) {
  const hasLeft = frame.left <= step;
  const ending = frame.returned === "true" ? "is-won is-leaving" : "is-dead is-leaving";
  const state = hasLeft ? ending : frame === event.here ? "is-current" : "is-path";
  const row = element("li", state, element("code", "", showCall(walk.data, frame)));
  if (hasLeft) row.append(element("b", "", frame.returned));
  const tries = frame.tries.filter((made) => made.step <= step && made.way >= 0).slice(-8);
  for (const { way, callee } of tries) {
    const outcome = callee?.returned === "true" ? "won" : "failed";
    row.append(tryChip(way, !callee ? "refused" : callee.left > step ? "active" : outcome));
  }
  for (const way of walk.ways.slice(tries.length)) row.append(tryChip(way, "untried"));
  return row;
}

/** @param {number} way @param {string} state */
function tryChip(way, state) {
  const chip = element("span", `try ${state}`, arrowOf(way));
  chip.setAttribute("role", "img");
  chip.title = chip.ariaLabel = say(`try_${state}`, { direction: WORDS.ways[way].word });
  return chip;
}
