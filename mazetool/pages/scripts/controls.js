// Buttons, keys and the address; and the start of it all, at the end.

/** The step that a button leads to, or 0 if it leads nowhere. @type {Record<string, (player: Player) => number>} */
const TARGETS = {
  first: () => 1,
  back: ({ step }) => step - 1,
  next: ({ step }) => step + 1,
  last: () => Infinity,
  over: ({ walk, step }) => walk.over(step),
  dead: ({ walk, step }) => walk.after(step, ({ kind }) => kind === "dead_end" || kind === "own_false"),
  wrong: ({ data }) => data.wrong?.step ?? 0,
};
/** Why a button leads nowhere, if not because the search is over. @type {Record<string, string>} */
const OBSTACLES = { first: "no_earlier", back: "no_earlier", dead: "no_dead_end", wrong: "at_wrong" };
/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "back", ArrowUp: "back", PageUp: "back", ArrowRight: "next", PageDown: "next",
  ArrowDown: "over", Home: "first", End: "last", d: "dead", D: "dead", " ": "play",
};
/** @type {Record<string, string>} */
const PRACTICE_KEYS = { ArrowLeft: "←", ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓", t: "T", T: "T", f: "F", F: "F" };
const ADDRESS_PAUSE = 350; // milliseconds, as browsers limit how often the address may change

/** @param {Player} player @param {string} action */
function act(player, action) {
  if (action === "play") player.play(!player.timer);
  else if (action === "practise") {
    player.practise(!player.isPractising);
    find(player.root, player.isPractising ? ".choices button" : "[data-do=practise]").focus({ preventScroll: true });
  } else player.jump(TARGETS[action](player) || player.step);
}

/** A control keeps its own keys only if the keyboard reached it. A clicker's work everywhere. @param {Player} player */
function listenToKeys(player) {
  const { root, data } = player;
  const scope = data.is_page ? document.documentElement : root;
  let wasClicked = false;
  root.tabIndex = -1; // so that a click anywhere in it brings it the keys
  scope.addEventListener("pointerdown", () => (wasClicked = true));
  addEventListener("keydown", ({ key }) => (wasClicked &&= key !== "Tab"));
  scope.onkeydown = (event) => {
    const { key, target } = event;
    const owners = key === " " ? "button, select, summary, [type=checkbox]" : "select, [type=range], [tabindex='0']";
    const isTaken = !wasClicked && !key.startsWith("Page") && /** @type {Element} */ (target).matches(owners);
    if (isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    if (player.isPractising) return answer(player, event, wasClicked);
    if (!(key in KEYS)) return;
    event.preventDefault();
    if (wasClicked) root.focus({ preventScroll: true });
    act(player, KEYS[key]);
  };
}

/** An arrow that is no choice's key moves among the choices. @param {Player} player @param {KeyboardEvent} event @param {boolean} wasClicked */
function answer(player, event, wasClicked) {
  const { key } = event;
  if (key === "Escape") return act(player, "practise");
  if (wasClicked && ["Enter", " "].includes(key)) player.focusChoice(0);
  if (!(key in PRACTICE_KEYS)) return;
  event.preventDefault();
  const choice = player.choices.find((each) => each.key === PRACTICE_KEYS[key]);
  if (choice) player.choose(choice);
  else if (key.startsWith("Arrow")) player.focusChoice(["ArrowLeft", "ArrowUp"].includes(key) ? -1 : 1);
}

/** A disabled control says why, when pointed at or pressed. @param {HTMLElement} control @param {string} why empty to enable it */
function disable(control, why) {
  control.dataset.keys ??= control.title;
  control.ariaDisabled = String(Boolean(why));
  control.title = why || control.dataset.keys;
}

/** Shows the panels whose boxes are ticked. @param {Player} player */
function showPanels(player) {
  for (const box of boxesOf(player)) find(player.root, `.panel.${box.dataset.shows}`).hidden = !box.checked;
  player.refit();
}

/** @param {Player} player */
function boxesOf({ root }) {
  return [...root.querySelectorAll("input")].filter((box) => box.dataset.shows && !box.parentElement?.hidden);
}

/** Puts the controls in the still picture's place, less those that this player has no use for. @param {HTMLElement} root @param {Data} data */
function furnish(root, data) {
  const still = find(root, ".still");
  still.replaceWith(/** @type {HTMLTemplateElement} */ (find(document, "#player-parts")).content.cloneNode(true));
  find(root, "canvas").ariaLabel = still.ariaLabel;
  const traits = [data.search, data.costs && "costs", data.search === "frontier" && (data.takes === "newest" ? "stack" : "queue")];
  for (const part of root.querySelectorAll("[data-for]:not([data-for=''])")) {
    if (!part.getAttribute("data-for")?.split(" ").some((trait) => traits.includes(trait))) part.remove();
  }
  find(root, ".stack ol").ariaLabel = find(root, ".stack h2").textContent;
  find(root, ".code").hidden = find(root, "label:has([data-shows=code])").hidden = !data.code;
  find(root, ".order").hidden = !data.orders[0].name;
  find(root, "[data-do=practise]").hidden = !data.is_page;
  find(root, "[data-do=wrong]").hidden = !data.wrong;
}

/** @param {Player} player */
function wire(player) {
  const { root, data } = player;
  for (const button of root.querySelectorAll("button")) {
    const action = button.dataset.do ?? "";
    button.onclick = () => button.ariaDisabled === "true" || act(player, action);
    if (!(action in TARGETS)) continue;
    root.addEventListener("step", () => {
      const target = Math.min(TARGETS[action](player), player.walk.steps.length);
      disable(button, target && target !== player.step ? "" : say(OBSTACLES[action] ?? "no_later"));
    });
  }
  root.addEventListener("click", ({ target }) => {
    const why = /** @type {Element} */ (target).closest("[aria-disabled=true]")?.getAttribute("title");
    if (why) player.tell(why, "is-refused");
  }, { capture: true });
  for (const box of boxesOf(player)) box.onchange = () => showPanels(player);
  const orders = /** @type {HTMLSelectElement} */ (find(root, ".order select"));
  orders.append(...data.orders.map(({ name }) => new Option(name)));
  disable(orders, data.orders.length === 1 ? say("one_order") : "");
  orders.onchange = () => {
    // At the end it stays at the end, where one order's result can be set against another's.
    const isAtEnd = player.step === player.walk.steps.length;
    const { steps } = player.load(orders.selectedIndex);
    player.step = isAtEnd ? steps.length : 1;
    player.practise(player.isPractising);
  };
  player.slider.oninput = () => player.jump(player.slider.valueAsNumber);
  find(root, ".speed").onchange = () => player.play(Boolean(player.timer));
  find(root, "details").ontoggle = () => player.show(player.step);
  listenToKeys(player);
  const resizes = new ResizeObserver(() => player.refit());
  for (const part of [".board", ".tree"]) resizes.observe(find(root, part));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => player.refit());
}

/** Keeps #step=N, &order=N for another order and &hide=PANEL true both ways. @param {Player} player */
function followAddress(player) {
  const orders = /** @type {HTMLSelectElement} */ (find(player.root, ".order select"));
  let timer = 0;
  const read = () => {
    const given = new URLSearchParams(location.hash.slice(1));
    const number = (/** @type {string} */ name) => parseInt(given.get(name) ?? "") || 1;
    orders.selectedIndex = clamp(number("order"), 1, orders.length) - 1;
    if (orders.selectedIndex !== player.order) player.load(orders.selectedIndex);
    player.step = clamp(number("step"), 1, player.walk.steps.length);
    for (const box of boxesOf(player)) box.checked = !given.getAll("hide").includes(box.dataset.shows ?? "");
    player.practise(false);
    showPanels(player);
  };
  const write = () => {
    const hidden = boxesOf(player).map((box) => (box.checked ? "" : `&hide=${box.dataset.shows}`));
    const address = `#step=${player.step}${player.order ? `&order=${player.order + 1}` : ""}${hidden.join("")}`;
    timer = 0;
    if (address === (location.hash || "#step=1")) return;
    history.replaceState(null, "", address);
    timer = setTimeout(write, ADDRESS_PAUSE);
  };
  read();
  addEventListener("hashchange", read);
  player.root.addEventListener("step", () => timer || write());
}

/** @param {HTMLElement} root */
function start(root) {
  /** @type {Data} */
  const data = JSON.parse(find(root, "script").textContent ?? "");
  furnish(root, data);
  const player = new Player(root, data);
  wire(player);
  if (data.is_page && location.protocol !== "about:") followAddress(player);
  else player.refit();
}

// A page may hold hundreds, so each of several starts only as it comes into view.
const roots = [...document.querySelectorAll("div.player")].map((root) => /** @type {HTMLElement} */ (root));
const approaches = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting || !target.querySelector(".still")) continue;
    approaches.unobserve(target);
    start(/** @type {HTMLElement} */ (target));
  }
}, { rootMargin: "100%" });
if (roots.length === 1) start(roots[0]);
else roots.forEach((root) => approaches.observe(root));
