// One player: which step it is at, and the views that show it.

const SECONDS_A_STEP = 1.2;
/** @type {Record<string, string[]>} */
const TONES = {
  "is-refused": REFUSALS,
  "is-dead": ["dead_end", "false", "own_false", "no_path"],
  "is-won": ["exit", "true", "own_true", "arrive", "found"],
};

class Player {
  /** @param {HTMLElement} root @param {Data} data */
  constructor(root, data) {
    this.root = root;
    this.data = data;
    this.step = data.step;
    this.order = this.timer = this.mistakes = 0;
    this.isPractising = false;
    /** @type {Choice[]} */
    this.choices = [];
    this.slider = /** @type {HTMLInputElement} */ (find(root, "[type=range]"));
    find(root, ".key .is-wall").textContent = data.sides ? "" : showMark(data, WALL);
    for (const sample of root.querySelectorAll(".key .is-dead")) sample.textContent = showMark(data, DEAD);
    this.grid = new GridView(root, data, (cell) => this.pick(cell));
    this.tree = new TreeView(root, (step) => this.pickCall(step));
    /** @type {Walk} */
    this.walk = this.load(0);
  }

  /** @param {number} order @returns {Walk} */
  load(order) {
    const walk = (this.walk = new Walk(this.data, (this.order = order)));
    this.slider.max = String(walk.steps.length);
    this.tree.layOut(walk);
    if (this.data.code) writeCode(find(this.root, ".code ol"), this.data.code, walk.ways);
    return walk;
  }

  refit() {
    this.grid.measure();
    this.tree.measure();
    this.show(this.step);
  }

  /** @param {number} wanted */
  show(wanted) {
    const { root, data, walk } = this;
    const step = (this.step = clamp(wanted, 1, walk.steps.length));
    const scene = walk.sceneAt(step);
    this.grid.draw(scene); // first, as setting a canvas's font works out the styles of all that has changed
    if (!find(root, ".tree").hidden) this.tree.draw(scene);
    drawStack(find(root, ".stack ol"), scene, (to) => this.pickCall(to));
    this.narrate(scene.event);
    if (this.isPractising) this.ask(scene);
    if (root.querySelector("details[open]")) {
      const rows = scene.marks.join("").match(new RegExp(`.{${data.cols}}`, "g")) ?? [];
      find(root, ".digits").textContent = rows.map((row) => [...row].map((mark) => showMark(data, Number(mark))).join(" ")).join("\n");
    }
    this.slider.value = String(step);
    // Last, as it measures the page, which is then laid out only once.
    if (data.code) drawCode(find(root, ".code ol"), data.code, scene);
    root.dispatchEvent(new Event("step"));
  }

  /** @param {Step} event */
  narrate(event) {
    const { data, step, walk } = this;
    const facts = { cell: showCell(event), call: showCall(data, event), direction: WORDS.ways[event.way]?.word };
    let text = say(event.kind, { ...facts, moves: event.moves, cost: event.number }, data);
    if (event.kind.startsWith("own_") && event.kind in RETURNS && event.number >= 0) {
      text += ` ${say("left_as", { mark: showMark(data, event.number) })}`;
    }
    const tone = Object.keys(TONES).find((name) => TONES[name].includes(event.kind));
    if (step === data.wrong?.step) this.tell(data.wrong.why || text, "is-wrong");
    else this.tell(text, tone ?? "");
    const count = say("count", { step, steps: walk.steps.length });
    find(this.root, ".count").textContent = this.slider.ariaValueText = count;
  }

  /** @param {string} text @param {string} tone */
  tell(text, tone) {
    find(this.root, ".says").className = `says ${tone}`;
    const sentence = find(this.root, ".sentence");
    if (sentence.textContent !== text) sentence.textContent = text;
  }

  /** A move by hand, which stops the playing. @param {number} step */
  jump(step) {
    this.play(false);
    if (!this.isPractising) this.show(step);
  }

  /** @param {Cell} cell */
  pick(cell) {
    const isThere = (/** @type {Cell | undefined} */ other) => other?.row === cell.row && other.col === cell.col;
    if (this.isPractising) this.choose(this.choices.find((choice) => isThere(choice.cell)) ?? strayChoice(this.walk.sceneAt(this.step), cell));
    else this.jump(this.walk.frames.find(isThere)?.born ?? this.step);
  }

  /** A frame or a node leads to its call. In practice, it stands for its cell. @param {number} step */
  pickCall(step) {
    if (this.isPractising) this.pick(this.walk.steps[step - 1]);
    else this.jump(step);
  }

  /** @param {boolean} isOn */
  play(isOn) {
    if (!isOn && !this.timer) return;
    clearInterval(this.timer);
    this.timer = 0;
    const button = find(this.root, "[data-do=play]");
    button.ariaLabel = button.title = say(isOn ? "pause" : "play");
    find(button, "path").setAttribute("d", isOn ? "M6 5h4v14H6zM14 5h4v14h-4z" : "M7 4v16l13-8z");
    const speed = Number(/** @type {HTMLSelectElement} */ (find(this.root, ".speed")).value);
    // A screen reader cannot keep up with a fast run.
    find(this.root, ".sentence").ariaLive = isOn && speed > 1 ? "off" : "polite";
    if (!isOn) return;
    if (this.step === this.walk.steps.length) this.show(1);
    const stride = Math.ceil(speed / 32);
    this.timer = setInterval(() => {
      this.show(this.step + stride);
      if (this.step === this.walk.steps.length) this.play(false);
    }, (1000 * SECONDS_A_STEP * stride) / speed);
  }

  /** @param {boolean} isOn */
  practise(isOn) {
    const { root, walk } = this;
    this.play(false);
    this.isPractising = find(root, ".controls").hidden = isOn;
    this.mistakes = 0;
    find(root, ".practice").hidden = !isOn;
    find(root, "[data-do=practise]").ariaPressed = String(isOn);
    // The frontier's list is in order, so it would be the answer.
    find(root, ".stack ol").hidden = isOn && walk.hasFrontier;
    const isOver = nextQuestion(walk, this.step) === walk.steps.length;
    if (isOn) this.step = nextQuestion(walk, isOver ? 1 : this.step);
    this.show(this.step); // the choices take their room before the views are measured
    this.refit();
  }

  /** The buttons are kept from one question to the next, and so is the focus. @param {Scene} scene */
  ask(scene) {
    const { event, walk } = scene;
    const box = find(this.root, ".choices");
    this.choices = choicesAt(scene);
    const question = say(walk.hasFrontier ? "ask_visit" : "ask_move", { cell: showCell(event.here ?? event) });
    find(this.root, ".practice p").textContent = this.choices.length ? question : say("done", { count: this.mistakes });
    const buttons = this.choices.length ? this.choices : [{ label: say("again"), why: "", key: "" }];
    while (box.children.length > buttons.length) box.lastChild?.remove();
    buttons.forEach((choice, at) => {
      const button = /** @type {HTMLElement} */ (box.children[at] ?? box.appendChild(element("button", "")));
      button.replaceChildren(choice.key ? element("kbd", "", `${choice.key} `) : "", choice.label);
      button.onclick = () => (this.choices.length ? this.choose(choice) : this.practise(true));
    });
  }

  /** Puts the focus on the choices, and moves it along them. @param {number} by */
  focusChoice(by) {
    const buttons = [...find(this.root, ".choices").querySelectorAll("button")];
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at(at < 0 ? 0 : (at + by) % buttons.length)?.focus({ preventScroll: true });
  }

  /** @param {Choice} choice */
  choose(choice) {
    if (!this.choices.length) return;
    if (choice.why) {
      this.mistakes++;
      this.tell(choice.why, "is-wrong");
      const scene = this.walk.sceneAt(this.step);
      const refused = { ...scene.event, ...choice.cell, kind: "tried" };
      this.grid.draw(choice.way === undefined ? scene : { ...scene, event: refused });
    } else {
      const decision = this.walk.after(this.step, ({ kind }) => DECISIONS.includes(kind));
      this.show(nextQuestion(this.walk, decision));
    }
    this.focusChoice(0);
  }
}
