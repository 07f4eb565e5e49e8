// Search, filters and keys for the report. Without this script, every record can still be read.

const search = /** @type {HTMLInputElement} */ (document.getElementById("_search"));
const statusFilter = /** @type {HTMLSelectElement} */ (document.getElementById("_status"));
const domainFilter = /** @type {HTMLSelectElement} */ (document.getElementById("_domain"));
const shown = /** @type {HTMLElement} */ (document.getElementById("_shown"));
const buttons = Array.from(/** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(".counts button")));
const rows = Array.from(/** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#_table tbody tr")));
const reportTitle = document.title;

/** @type {Record<string, string[]>} */
const groups = { current: ["live", "partial", "unknown"], retired: ["superseded", "deprecated", "rejected"] };
/** @type {Map<HTMLElement, string>} */
const texts = new Map();
/** @type {HTMLElement | null} */
let openRecord = null;

/** @type {(row: HTMLElement) => string} */
function textOf(row) {
  if (!texts.has(row)) {
    const body = document.getElementById(row.dataset.id ?? "")?.querySelector(".body");
    texts.set(row, `${row.dataset.id} ${row.querySelector("a")?.textContent} ${body?.textContent}`.toLowerCase());
  }
  return texts.get(row) ?? "";
}

/** @type {() => void} */
function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const statuses = groups[statusFilter.value] ?? [statusFilter.value];
  for (const row of rows) {
    const hasStatus = !statusFilter.value || statuses.includes(row.dataset.status ?? "");
    const hasDomain = !domainFilter.value || row.dataset.domains?.split("\n").includes(domainFilter.value);
    row.hidden = !(hasStatus && hasDomain && words.every((word) => textOf(row).includes(word)));
  }
  for (const button of buttons) button.setAttribute("aria-pressed", String(button.value === statusFilter.value));
  const count = rows.filter((row) => !row.hidden).length;
  shown.textContent = count ? `${count} of ${rows.length} records` : "No record matches.";
}

/** Shows the record that the fragment names, or the overview at the row of the last one. @type {() => void} */
function route() {
  const [last, target] = [openRecord, document.querySelector(":target")];
  openRecord = target?.closest("article") ?? null;
  last?.classList.remove("open");
  openRecord?.classList.add("open");
  document.body.classList.toggle("reading", Boolean(openRecord));
  document.title = openRecord?.querySelector("h1")?.textContent ?? reportTitle;
  if (openRecord) {
    openRecord.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  } else if (last) {
    const row = rows.find((row) => row.dataset.id === last.id);
    row?.querySelector("a")?.focus();
  }
}

/** @type {(step: number) => void} */
function moveFocus(step) {
  const visible = rows.filter((row) => !row.hidden);
  const next = visible.findIndex((row) => row.contains(document.activeElement)) + step;
  (next < 0 ? search : visible[next]?.querySelector("a"))?.focus();
}

document.addEventListener("keydown", (event) => {
  const active = document.activeElement;
  const inList = active === search || Boolean(active?.closest("#_table"));
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (openRecord) {
    if (event.key !== "Escape") return;
    location.hash = "_records";
  } else if (event.key === "/" && active !== search) {
    search.focus();
  } else if (inList && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
    moveFocus(event.key === "ArrowDown" ? 1 : -1);
  } else if (event.key === "Enter" && active === search) {
    const first = rows.find((row) => !row.hidden);
    first?.querySelector("a")?.click();
  } else {
    return;
  }
  event.preventDefault();
});

for (const control of [search, statusFilter, domainFilter]) control.addEventListener("input", filter);
for (const control of [statusFilter, domainFilter]) control.addEventListener("change", filter);
for (const button of buttons) {
  button.addEventListener("click", () => {
    statusFilter.value = statusFilter.value === button.value ? "" : button.value;
    filter();
  });
}
window.addEventListener("hashchange", route);
window.addEventListener("load", route);
filter();
