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
/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "back", ArrowUp: "back", PageUp: "back", ArrowRight: "next", PageDown: "next",
  ArrowDown: "over", Home: "first", End: "last", d: "dead", D: "dead", " ": "play",
};
/** @type {Record<string, string>} */
const PRACTICE_KEYS = { ArrowLeft: "←", ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓" };

/** @param {Player} player @param {string} action */
function act(player, action) {
  if (action === "play") player.play(!player.timer);
  else if (action === "practise") player.practise(!player.isPractising);
  else player.jump(TARGETS[action](player) || player.step);
}

/** @param {Player} player @param {KeyboardEvent} event */
function press(player, event) {
  const { key } = event;
  // A control keeps its own keys, but a clicker's work wherever the focus is.
  const owners = key === " " ? "button, select, summary, [type=checkbox]" : "select, [type=range], [tabindex]:focus-visible";
  const isTaken = !key.startsWith("Page") && /** @type {Element} */ (event.target).matches(owners);
  if (isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  if (!(key in (player.isPractising ? PRACTICE_KEYS : KEYS))) return;
  event.preventDefault();
  if (!player.isPractising) return act(player, KEYS[key]);
  player.choose(player.choices.find(({ way }) => way !== undefined && arrowOf(way) === PRACTICE_KEYS[key]));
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
    button.onclick = () => act(player, action);
    if (!(action in TARGETS)) continue;
    root.addEventListener("step", () => {
      const target = Math.min(TARGETS[action](player), player.walk.steps.length);
      button.ariaDisabled = String(!target || target === player.step);
    });
  }
  for (const box of root.querySelectorAll("input")) {
    if (box === player.slider) continue;
    box.onchange = () => {
      find(root, `.panel.${box.dataset.shows}`).hidden = !box.checked;
      player.refit();
    };
  }
  const orders = /** @type {HTMLSelectElement} */ (find(root, ".order select"));
  orders.append(...data.orders.map(({ name }) => new Option(name)));
  orders.disabled = data.orders.length === 1;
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
  (data.is_page ? document.documentElement : root).onkeydown = (event) => press(player, event);
  const resizes = new ResizeObserver(() => player.refit());
  for (const part of [".board", ".tree"]) resizes.observe(find(root, part));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => player.refit());
}

/** Keeps #step=N, and &order=N for another order, true both ways. @param {Player} player */
function followAddress(player) {
  const orders = /** @type {HTMLSelectElement} */ (find(player.root, ".order select"));
  let timer = 0;
  const read = () => {
    const given = new URLSearchParams(location.hash.slice(1));
    const number = (/** @type {string} */ name) => parseInt(given.get(name) ?? "") || 1;
    orders.selectedIndex = clamp(number("order"), 1, orders.length) - 1;
    if (orders.selectedIndex !== player.order) player.load(orders.selectedIndex);
    player.step = clamp(number("step"), 1, player.walk.steps.length);
    player.practise(false);
  };
  read();
  addEventListener("hashchange", read);
  player.root.addEventListener("step", () => {
    clearTimeout(timer); // browsers limit how often the address may change
    const address = `#step=${player.step}${player.order ? `&order=${player.order + 1}` : ""}`;
    timer = setTimeout(() => history.replaceState(null, "", address), 300);
  });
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
