// The list of records, under the search and the filters that the address holds: `?q=queue&status=current`.
// biome-ignore-all lint/correctness/noUnusedVariables: The page joins this file with the scripts that use it.

const search = /** @type {HTMLInputElement} */ (document.getElementById("_search"));
const statusFilter = /** @type {HTMLSelectElement} */ (document.getElementById("_status"));
const domainFilter = /** @type {HTMLSelectElement} */ (document.getElementById("_domain"));
const controls = Object.entries({ q: search, status: statusFilter, domain: domainFilter });
const statusButtons = Array.from(/** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(".counts button")));
const list = /** @type {HTMLElement} */ (document.querySelector("#_table tbody"));
/** The rows by their IDs, the newest first. */
const rows = new Map(Array.from(list.querySelectorAll("tr"), (row) => [row.dataset.id ?? "", row]));

/** @type {Record<string, string[]>} */
const GROUPS = { current: ["live", "partial", "unknown"], retired: ["superseded", "deprecated", "rejected"] };
/** Each snippet costs a pass over its record. */
const MOST_SNIPPETS = 50;

/** What the list shows now. */
let applied = { query: "", filters: "\n" };

/** @type {(row: HTMLElement) => boolean} */
function passesFilters(row) {
  const statuses = GROUPS[statusFilter.value] ?? [statusFilter.value];
  const hasStatus = !statusFilter.value || statuses.includes(row.dataset.status ?? "");
  return hasStatus && (!domainFilter.value || (row.dataset.domains ?? "").split("\n").includes(domainFilter.value));
}

/** Turns the parts of a record that the page keeps as text into elements. @type {(record: Element) => void} */
function unpack(record) {
  for (const packed of record.querySelectorAll("noscript")) packed.outerHTML = packed.textContent ?? "";
}

/** @type {(hit: Hit, terms: Term[]) => void} */
function addSnippet(hit, terms) {
  const wordsIn = (/** @type {string | undefined} */ id) => {
    const record = document.getElementById(id ?? "");
    if (record) unpack(record);
    const body = record?.querySelector(".body");
    return body ? snippet(body, terms) : [];
  };
  const line = Object.assign(document.createElement("p"), { className: "snippet" });
  const own = wordsIn(hit.id);
  if (hit.via) line.append(`Replaces ${hit.via}, which matches. `);
  line.append(...(own.length ? own : wordsIn(hit.via)));
  rows.get(hit.id)?.cells[1].append(line);
}

/** @type {() => void} */
function showList() {
  const wanted = { query: search.value.trim(), filters: `${statusFilter.value}\n${domainFilter.value}` };
  if (wanted.query === applied.query && wanted.filters === applied.filters) return;
  const isRetired = (/** @type {string} */ id) => GROUPS.retired.includes(rows.get(id)?.dataset.status ?? "");
  const { hits, terms } = wanted.query ? find(wanted.query, isRetired) : { hits: [...rows.keys()].map((id) => ({ id })), terms: [] };
  const shown = hits.filter((hit) => passesFilters(/** @type {HTMLElement} */ (rows.get(hit.id))));
  const shownRows = new Set(shown.map((hit) => /** @type {HTMLElement} */ (rows.get(hit.id))));

  for (const old of list.querySelectorAll(".snippet")) old.remove();
  for (const row of rows.values()) row.hidden = !shownRows.has(row);
  list.prepend(...shownRows);
  if (wanted.query) for (const hit of shown.slice(0, MOST_SNIPPETS)) addSnippet(hit, terms);
  for (const button of statusButtons) button.setAttribute("aria-pressed", String(button.value === statusFilter.value));
  const count = `${shown.length} of ${rows.size} records${wanted.query ? ", the best match first" : ""}`;
  /** @type {HTMLElement} */ (document.getElementById("_shown")).textContent = shown.length ? count : "No record matches.";
  applied = wanted;
}

/** Sets the controls from the address. A value that a filter does not offer counts as none. @type {() => void} */
function readFilters() {
  const given = new URLSearchParams(location.search);
  for (const [name, control] of controls) {
    control.value = given.get(name) ?? "";
    if (!control.value) control.value = "";
  }
  showList();
}

/** @type {() => void} */
function writeFilters() {
  const address = new URL(location.href);
  for (const [name, control] of controls) {
    if (control.value) address.searchParams.set(name, control.value);
    else address.searchParams.delete(name);
  }
  showList();
  history.replaceState(history.state, "", address);
}

/** @type {() => HTMLElement[]} */
function visibleLinks() {
  return Array.from(list.querySelectorAll("tr:not([hidden]) a"));
}

for (const [, control] of controls) control.addEventListener("input", writeFilters);
for (const button of statusButtons) {
  button.addEventListener("click", () => {
    statusFilter.value = statusFilter.value === button.value ? "" : button.value;
    writeFilters();
  });
}

