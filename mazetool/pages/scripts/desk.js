// Keeps the marks and comments that the teacher types on the class page, and saves them for --decisions.
//
// A field's `defaultValue` is the decision that `grade` last read. Typing is stored with the
// decisions that it may replace, so it lapses once decisions.csv says something else.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */
/** @typedef {Record<string, {text: string, replaces: string[]}>} Typing */

const DECIDED = ["mark", "adjust", "comment"];
const saving = /** @type {HTMLElement} */ (document.querySelector("#saving"));
const outOf = Number(saving.dataset.points);

/** One learner's fields. */
class Decision {
  /** @param {HTMLElement} box */
  constructor(box) {
    const { id = "", rosterId = "", checksum } = box.dataset;
    this.box = box;
    this.ids = [id, rosterId];
    this.key = JSON.stringify(["mazetool", saving.dataset.title, id, rosterId, checksum]);
    this.fields = fieldsIn(box);
    /** @type {Typing} */
    this.typing = {};
    /** The decision that each field was typed over, and then each that was saved from it. @type {Record<string, string[]>} */
    this.replaces = {};
  }

  restore() {
    const stored = JSON.parse(withStorage((storage) => storage.getItem(this.key)) ?? "{}");
    for (const field of this.fields) {
      const typed = stored[field.name];
      const at = typed?.replaces.indexOf(present(field)) ?? -1;
      if (at < 0) continue;
      field.value = typed.text;
      this.replaces[field.name] = typed.replaces.slice(at);
    }
    this.keep();
    const around = this.box.closest("details");
    if (around && Object.keys(this.typing).length) around.open = true;
  }

  /** Store what is typed, and show its fault. @param {boolean} wasSaved */
  keep(wasSaved = false) {
    for (const field of this.fields) {
      const isTyped = cellOf(field, field.value) !== present(field);
      field.classList.toggle("is-typed", isTyped);
      const replaces = this.replaces[field.name] ?? [present(field)];
      this.replaces[field.name] = wasSaved ? [...replaces, cellOf(field, field.value)] : replaces;
      if (isTyped) this.typing[field.name] = { text: field.value, replaces: this.replaces[field.name] };
      else delete this.typing[field.name];
    }
    const isEmpty = !Object.keys(this.typing).length;
    withStorage((storage) => (isEmpty ? storage.removeItem(this.key) : storage.setItem(this.key, JSON.stringify(this.typing))));
    tell(this.box, this.fault());
  }

  fault() {
    const typed = this.fields.filter((field) => field.name in this.typing);
    if (typed.some((field) => !field.value.trim())) return "To take a decision back, empty its cell in decisions.csv.";
    const numbers = this.fields.filter((field) => field.name !== "comment" && field.value.trim());
    if (numbers.length > 1) return "Give a mark or an adjustment, not both.";
    return typed.map(numberFault).find(Boolean) ?? "";
  }

  /** The cells for `mark`, `adjust` and `comment`, blank where nothing has changed. */
  changes() {
    return DECIDED.map((name) => {
      const field = this.fields.find((one) => one.name === name && name in this.typing);
      return field ? cellOf(field, field.value) : "";
    });
  }
}

/** @param {Element} box */
function fieldsIn(box) {
  return /** @type {Field[]} */ ([...box.querySelectorAll("input, textarea")]);
}

/** @param {Element} box @param {string} fault */
function tell(box, fault) {
  /** @type {Element} */ (box.querySelector(".fault")).textContent = fault;
}

/** NaN unless it is a plain number, with a decimal point or comma. @param {string} text */
function numberIn(text) {
  const plain = text.normalize("NFKC").trim().replace("−", "-").replace(/[,。]/, ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

/** The text as it is saved, so that 7,50 and 7.5 are the same. @param {Field} field @param {string} text */
function cellOf(field, text) {
  return field.name === "comment" || isNaN(numberIn(text)) ? text.trim() : String(numberIn(text));
}

/** @param {Field} field */
function present(field) {
  return cellOf(field, field.defaultValue);
}

/** @param {Field} field */
function numberFault(field) {
  const [noun, least] = field.name === "mark" ? ["A mark", 0] : ["An adjustment", -outOf];
  const number = numberIn(field.value);
  const fits = field.name === "comment" || (number >= least && number <= outOf);
  return fits ? "" : `${noun} is a number from ${least} to ${outOf}.`;
}

let isKept = true;

/** A browser may forbid storage, or have no room left. @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    isKept = false;
    return null;
  }
}

/** A cell that a spreadsheet would run is made text. @param {string} text */
function csvCell(text) {
  const safe = /^[\s"]*[=+\-@]/.test(text) && !/^-[\d.]+$/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** Each file has a name of its own, so that an older one is not passed by mistake. @param {string[][]} rows */
function download(rows) {
  const text = rows.map((row) => `${row.map(csvCell).join(",")}\r\n`).join("");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  link.download = `marks-${new Date().toLocaleString("sv").replace(" ", "-").replaceAll(":", "")}.csv`;
  link.click();
  return link.download;
}

/** @param {Decision[]} decisions */
function openDesk(decisions) {
  const status = /** @type {Element} */ (saving.querySelector("[role=status]"));
  const changed = () => decisions.filter((decision) => decision.changes().some(Boolean));
  const waiting = decisions.filter(({ box }) => box.closest(".waits"));

  function report() {
    const left = waiting.filter((decision) => !decision.changes()[0] || decision.fault()).length;
    const lost = isKept ? "" : " This browser keeps no typing, so save before you leave the page.";
    status.textContent = `${changed().length} to save, ${left} left to review.${lost}`;
    saving.classList.remove("is-saved");
  }

  function save() {
    const faulty = decisions.find((decision) => decision.fault());
    const rows = changed().map((decision) => [decision.ids[0], ...decision.changes(), decision.ids[1]]);
    if (faulty) {
      status.textContent = `Not saved. ${faulty.box.getAttribute("aria-label")}: ${faulty.fault()}`;
      faulty.box.closest("details")?.setAttribute("open", "");
      faulty.fields[0].focus();
    } else if (rows.length) {
      const name = download([["id", ...DECIDED, "roster id"], ...rows]);
      for (const decision of changed()) decision.keep(true);
      status.textContent = `Saved ${rows.length} as ${name}.`;
      /** @type {Element} */ (saving.querySelector("code span")).textContent = name;
      saving.classList.add("is-saved");
    } else {
      status.textContent = "There is nothing new to save.";
    }
  }

  /** Give one mark, and any comment, to all who wait for the same reason. @param {Element} stroke */
  function giveToAll(stroke) {
    const [mark, comment] = fieldsIn(stroke);
    tell(stroke, numberFault(mark));
    if (numberFault(mark)) return;
    const members = waiting.filter(({ box }) => stroke.parentElement?.contains(box));
    const pairs = [mark, comment].filter((given) => given.value.trim()).flatMap((given) =>
      members.flatMap(({ fields }) => fields.filter(({ name }) => name === given.name)).map((own) => [own, given]),
    );
    const replaces = pairs.some(([own, given]) => own.value.trim() && own.value !== given.value);
    if (replaces && !confirm("Replace what some of these learners already have?")) return;
    for (const [own, given] of pairs) own.value = given.value;
    for (const member of members) member.keep();
    report();
  }

  for (const decision of decisions) {
    decision.restore();
    decision.box.oninput = () => {
      decision.keep();
      report();
    };
  }
  for (const stroke of document.querySelectorAll(".stroke")) {
    stroke.querySelector("button")?.addEventListener("click", () => giveToAll(stroke));
  }
  saving.querySelector("button")?.addEventListener("click", save);
  saving.hidden = false;
  report();
}

openDesk([...document.querySelectorAll(".decision")].map((box) => new Decision(/** @type {HTMLElement} */ (box))));
