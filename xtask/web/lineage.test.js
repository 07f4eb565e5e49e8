// No arrow crosses a box, as the browser itself lays the picture out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { adr, launch, onReport, project } from "./harness.js";

const browser = await launch();

// Each record amends or supersedes up to three others, near or far, and some of them later ones.
function tangle(records, seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const files = {};
  for (let number = 1; number <= records; number += 1) {
    const other = () => (below(12) ? Math.max(1, number - 1 - below(below(2) ? 4 : number)) : 1 + below(records));
    const fields = ["Amends", "Amends", "Supersedes"].slice(below(3)).map((verb) => `${verb}: ADR-${other()}\n`);
    files[`docs/adr/${`${number}`.padStart(4, "0")}-a.md`] = `# Choice ${number}\n\nStatus: Accepted\n${fields.join("")}`;
  }
  return project(files);
}

// How many arrows there are, how many boxes overlap, and how many arrows run through a box or out of the picture.
function measure(svg) {
  const counts = { arrows: 0, faults: 0 };
  for (const lineage of svg.querySelectorAll(":scope > g")) {
    const boxes = [...lineage.querySelectorAll("rect")].map((rect) => rect.getBBox());
    const isIn = (box, x, y) => x > box.x + 1 && x < box.x + box.width - 1 && y > box.y - 1 && y < box.y + box.height + 1;
    counts.faults += boxes.filter((box) => boxes.some((other) => other !== box && isIn(other, box.x + 5, box.y))).length;
    for (const arrow of lineage.querySelectorAll("path")) {
      const length = arrow.getTotalLength();
      const points = Array.from({ length: Math.ceil(length / 20) }, (_, at) => arrow.getPointAtLength(at * 20));
      counts.arrows += 1;
      counts.faults += points.some(({ x, y }) => x > svg.viewBox.baseVal.width || boxes.some((box) => isIn(box, x, y)));
    }
  }
  return counts;
}

test("no arrow of `adr graph --format svg` crosses a box", async () => {
  const page = await browser.newPage();
  // The last is too deep for columns.
  for (const [records, seed] of [[12, 1], [30, 2], [45, 3], [70, 4], [260, 5]]) {
    const folder = tangle(records, seed);
    await page.setContent(adr(folder, "graph", "--format", "svg").stdout);
    const arrows = JSON.parse(adr(folder, "graph", "--json").stdout).edges.length;
    assert.ok(arrows > records);
    assert.deepEqual(await page.locator("svg").evaluate(measure), { arrows, faults: 0 });
  }
});

test("nor does one in the report, or in a record's own lineage", () =>
  onReport(browser, tangle(40, 6), "", async (page) => {
    for (const fragment of ["#_lineage", "#ADR-0005", "#ADR-0020", "#ADR-0033"]) {
      await page.evaluate((hash) => location.assign(hash), fragment);
      const { arrows, faults } = await page.locator(".graph:visible svg").evaluate(measure);
      assert.ok(arrows > 0 && faults === 0, fragment);
    }
  }));
