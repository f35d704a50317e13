// Searching, filtering and sorting a list of cards. Its rows are already in the page.

const ROWS_AT_FIRST = 200; // as `.capped` has it in study.css
const alphabet = new Intl.Collator(undefined, { numeric: true });

/** Without case or accents. */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function cardOf(row) {
  const words = [...row.cells[0].children].map((part) => part.textContent).join(" ");
  return { row, words: plain(words), picks: JSON.parse(row.dataset.picks) };
}

/** Compares rows by one column. A cell with no number comes last, either way. */
function orderBy(header, sign) {
  const text = ({ row }) => row.cells[header.cellIndex].firstChild?.textContent ?? "";
  if (!header.matches(".number")) return (a, b) => sign * alphabet.compare(text(a), text(b));
  const number = (card) => sign * parseFloat(text(card).replaceAll(",", ""));
  return (a, b) => number(a) - number(b) || isNaN(number(a)) - isNaN(number(b));
}

function enliven(list) {
  const [form, table, search, output, more] = ["form", "table", "input", "output", ".link"].map(
    (selector) => list.querySelector(selector),
  );
  const filters = [...form.querySelectorAll("select")];
  const cards = [...table.tBodies[0].rows].map(cardOf);

  function count(shown) {
    const [some, all] = [shown, cards.length].map((number) => number.toLocaleString("en"));
    const asked = filters.filter((one) => one.value).map((one) => one.selectedOptions[0].text);
    const why = [search.value.trim(), ...asked].filter(Boolean).join(", ");
    output.value = why ? `${some} of ${all} cards match: ${why}.` : `${all} ${cards.length === 1 ? "card" : "cards"}. A heading sorts them.`;
    list.classList.toggle("filtered", shown < cards.length);
    more.hidden = shown <= ROWS_AT_FIRST || !table.matches(".capped");
  }

  function refresh() {
    const words = plain(search.value).split(/\s+/);
    const kept = cards.filter(
      (card) =>
        words.every((word) => card.words.includes(word)) &&
        filters.every(({ value }, at) => !value || card.picks[at].includes(Number(value))),
    );
    table.tBodies[0].replaceChildren(...kept.map((card) => card.row));
    table.parentElement.scrollTop = 0;
    count(kept.length);
  }

  function sortBy(header) {
    const rises = header.ariaSort ? header.ariaSort === "descending" : !header.matches(".number");
    for (const other of header.parentElement.cells) other.ariaSort = null;
    header.ariaSort = rises ? "ascending" : "descending";
    cards.sort(orderBy(header, rises ? 1 : -1));
    refresh();
  }

  form.addEventListener("input", refresh);
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const header of table.tHead.querySelectorAll("th")) {
    header.addEventListener("click", () => sortBy(header));
  }
  more.addEventListener("click", () => {
    table.classList.remove("capped");
    more.hidden = true;
  });
  count(cards.length);
}

document.querySelectorAll(".cards").forEach(enliven);
