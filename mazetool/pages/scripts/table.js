// Sorts and searches the class page's table. Without this, the table is still whole.

/** @param {HTMLTableElement} table @param {HTMLElement} search */
function enliven(table, search) {
  const body = table.tBodies[0];
  // The columns that cannot be sorted come last, and hold only links and fields.
  const headings = [...table.rows[0].cells].filter((cell) => cell.querySelector("button"));
  const rows = [...body.rows].map((row) => {
    const texts = [...row.cells].slice(0, headings.length).map((cell) => cell.textContent?.trim() ?? "");
    return { row, texts, all: folded([...texts, row.dataset.words].join(" ")) };
  });
  const input = /** @type {HTMLInputElement} */ (search.querySelector("input"));
  const count = /** @type {HTMLElement} */ (search.querySelector("output"));
  const { compare } = new Intl.Collator(undefined, { numeric: true });

  function show() {
    const words = folded(input.value).split(/\s+/);
    const found = rows.filter(({ all }) => words.every((word) => all.includes(word)));
    body.replaceChildren(...found.map(({ row }) => row));
    count.textContent = `${found.length} of ${rows.length}`;
  }

  headings.forEach((heading, at) => {
    /** A blank mark is under review, and goes before the lowest. @type {(a: string, b: string) => number} */
    const order = heading.matches(".number") ? (a, b) => Number(a || -1) - Number(b || -1) : compare;
    heading.onclick = () => {
      const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      for (const other of headings) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      rows.sort((a, b) => sign * order(a.texts[at], b.texts[at]));
      show();
    };
  });
  input.oninput = show;
  // After Back, the browser fills the box in again, but sends no input event.
  addEventListener("pageshow", () => setTimeout(() => input.value && show()));
  search.hidden = false;
}

/** Without case, accents or apostrophes. @param {string} text */
function folded(text) {
  return text.replace(/['‘’ʼ`´]/g, "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

enliven(
  /** @type {HTMLTableElement} */ (document.querySelector("#everyone table")),
  /** @type {HTMLElement} */ (document.querySelector("#everyone .search")),
);
