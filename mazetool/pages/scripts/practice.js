// The learner chooses what happens next. The right answer is the walk's next event of consequence.

const DECISIONS = ["call", "dead_end", "exit", "visit"];
const MOST_CHOICES = 8;

/** `why` is empty for the right choice. @typedef {{label: string, why: string, key?: string, cell?: Cell, way?: number}} Choice */

/** No choices are left once the search is over. @param {Scene} scene @returns {Choice[]} */
function choicesAt(scene) {
  const { walk, step, event } = scene;
  const next = walk.steps[walk.after(step, ({ kind }) => DECISIONS.includes(kind)) - 1];
  if (!next) return [];
  if (walk.hasFrontier) return visitChoices(scene);
  const here = event.here ?? event;
  const cell = showCell(here);
  const onward = next.kind === "exit" ? say("not_onward", { cell }) : "";
  return [
    ...walk.ways.map((way) => moveChoice(scene, here, way, next, onward)),
    { key: "F", label: say("return_false"), why: next.kind === "dead_end" ? "" : onward || say("not_stuck") },
    { key: "T", label: say("return_true"), why: onward ? "" : say("not_exit", { cell }) },
  ];
}

/** @param {Scene} scene @param {Cell} here @param {number} way @param {Step} next @param {string} onward */
function moveChoice({ walk, marks }, here, way, next, onward) {
  const { word, down, right } = WORDS.ways[way];
  const cell = { row: here.row + down, col: here.col + right };
  const reason = ["not_first", "not_wall", "not_on_path", "not_tried"][marks[walk.index(cell)]] ?? "not_outside";
  const why = onward || say(walk.hasWall(here, cell) ? "not_through" : reason, { cell: showCell(cell), direction: WORDS.ways[next.way]?.word });
  return { key: arrowOf(way), label: word, cell, way, why: next.kind === "call" && next.way === way ? "" : why };
}

/** In reading order, which gives nothing away. @param {Scene} scene */
function visitChoices({ walk, frontier }, most = MOST_CHOICES) {
  const choices = frontier.slice(0, most).map((cell, rank) => ({
    label: ["oldest", "newest"].includes(walk.data.takes ?? "") ? showCell(cell) : `${showCell(cell)} ${costOf(cell, walk.data)}`,
    cell,
    why: rank ? say("not_next", { cell: showCell(cell) }, walk.data) : "",
  }));
  return choices.sort((a, b) => walk.index(a.cell) - walk.index(b.cell));
}

/** A click on a cell that no button offers. @param {Scene} scene @param {Cell} cell @returns {Choice} */
function strayChoice(scene, cell) {
  const { walk, event } = scene;
  const waiting = visitChoices(scene, Infinity).find((choice) => walk.index(choice.cell) === walk.index(cell));
  const facts = { cell: showCell(cell), here: showCell(event.here ?? event) };
  return waiting ?? { label: "", why: say(walk.hasFrontier ? "not_waiting" : "not_a_move", facts) };
}

/** The nearest step from this one on at which the learner has a choice, or the last. @param {Walk} walk @param {number} step */
function nextQuestion(walk, step) {
  const decision = walk.after(step, ({ kind }) => DECISIONS.includes(kind));
  if (!decision) return walk.steps.length;
  if (walk.hasFrontier) return decision - 1;
  return walk.steps[step - 1].kind === "dead_end" ? step + 1 : step;
}
