// Shows what the address names, comes back to where the reader was, and handles the keys.
// Without this script, every record can still be read.

/**
 * Where the reader was. Each entry of the history keeps its own.
 * @typedef {{ top: number, graph: number[], focus: number, unfolded: number[] }} Place
 */

const overview = /** @type {HTMLElement} */ (document.getElementById("_overview"));
const missing = /** @type {HTMLElement} */ (document.getElementById("_missing"));
/** The overview, or the record that is open. */
let view = overview;
/** The address that `view` shows. */
let routed = "";

/** @type {() => string} */
function fragment() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/** `adr-44` and `44` find `ADR-0044`. A heading that is gone gives its record. @type {(name: string) => HTMLElement | null} */
function elementNamed(name) {
  const exact = document.getElementById(name);
  if (exact) return exact;
  // A heading has no slash, but an ID may.
  const [, id = name, heading = ""] = name.match(/^(.*)\/(.*)$/) ?? [];
  const ids = Array.from(document.querySelectorAll("article, .sections li"), (element) => element.id);
  const record = document.getElementById(ids.includes(id) ? id : named(id, ids)[0] ?? "");
  if (!record) return null;
  unpack(record);
  return document.getElementById(`${record.id}/${heading.toLowerCase()}`) ?? record;
}

/** @type {() => void} */
function rememberPlace() {
  if (location.hash !== routed) return;
  const graph = view.querySelector(".graph");
  const folds = Array.from(view.querySelectorAll("details"));
  /** @type {Place} */
  const place = {
    top: scrollY,
    graph: [graph?.scrollLeft ?? 0, graph?.scrollTop ?? 0],
    focus: Array.from(view.querySelectorAll("a"), (link) => link === document.activeElement).indexOf(true),
    unfolded: folds.flatMap((fold, at) => (fold.open ? [at] : [])),
  };
  history.replaceState(place, "");
}

/** @type {(place: Place) => void} */
function returnTo(place) {
  view.querySelectorAll("details").forEach((fold, at) => {
    fold.open = place.unfolded.includes(at);
  });
  view.querySelector(".graph")?.scrollTo(place.graph[0], place.graph[1]);
  view.querySelectorAll("a")[place.focus]?.focus({ preventScroll: true });
  scrollTo(0, place.top);
}

/** @type {(target: HTMLElement | null, left: HTMLElement) => void} */
function arriveAt(target, left) {
  if (view === overview) {
    // "All records" leads to the row of the record that was open.
    const row = target?.id === "_records" ? rows.get(left.id) : undefined;
    if (target) target.scrollIntoView();
    else scrollTo(0, 0);
    row?.querySelector("a")?.focus();
    return;
  }
  view.focus({ preventScroll: true });
  scrollTo(0, 0);
  // A small lineage may still be wider than a phone, so it starts at the record's own box.
  const graph = view.querySelector(".graph");
  const own = graph?.querySelector("g > g > rect")?.getBoundingClientRect();
  if (graph && own) graph.scrollBy(own.x + own.width / 2 - innerWidth / 2, 0);
  if (target && target !== view) {
    for (let fold = target.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
    target.scrollIntoView();
  }
}

/** @type {() => void} */
function route() {
  const name = fragment();
  const target = name ? elementNamed(name) : null;
  const left = view;
  view = target?.closest("article") ?? overview;
  routed = location.hash;
  left.classList.remove("open");
  view.classList.add("open");
  unpack(view);
  document.title = view.querySelector("h1")?.textContent ?? "";
  missing.hidden = !name || target !== null;
  missing.textContent = missing.hidden ? "" : `There is no record or section named “${name}” in this report.`;
  readFilters();
  if (history.state) returnTo(history.state);
  else arriveAt(target, left);
}

/** @type {(step: number) => void} */
function moveFocus(step) {
  const links = visibleLinks();
  const next = links.indexOf(/** @type {HTMLElement} */ (document.activeElement)) + step;
  (next < 0 ? search : links[next])?.focus();
}

document.addEventListener("keydown", (event) => {
  const active = document.activeElement;
  const inList = active === search || Boolean(active?.closest("#_table"));
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (view !== overview) {
    if (event.key !== "Escape") return;
    view.querySelector("a")?.click();
  } else if (event.key === "/" && active !== search) {
    search.focus();
  } else if (inList && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
    moveFocus(event.key === "ArrowDown" ? 1 : -1);
  } else if (event.key === "Enter" && active === search) {
    visibleLinks()[0]?.click();
  } else {
    return;
  }
  event.preventDefault();
});

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  // A large picture is fitted to the page until it is clicked.
  if (target.matches(".body img:not(a img)")) target.classList.toggle("whole");
  rememberPlace();
});

/** @type {ReturnType<typeof setTimeout> | undefined} */
let scrollEnd;
document.addEventListener("scroll", () => {
  clearTimeout(scrollEnd);
  scrollEnd = setTimeout(rememberPlace, 150);
}, true);

history.scrollRestoration = "manual";
document.body.classList.add("scripted");
window.addEventListener("hashchange", route);
window.addEventListener("popstate", readFilters);
route();
// A browser goes to the fragment and refills the controls by itself, and images have their heights only now.
window.addEventListener("pageshow", route);
