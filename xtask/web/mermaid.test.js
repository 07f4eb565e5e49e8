// `adr graph --format mermaid`, as Mermaid itself reads and draws it with its default limits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { adr, launch, project, root } from "./harness.js";

const page = await (await launch()).newPage();
await page.addScriptTag({ path: `${root}/xtask/web/node_modules/mermaid/dist/mermaid.min.js` });

// A log in which each record supersedes the one before, but for the first of each lineage.
function chains(titles, length) {
  const record = (title, at) => `# ${title}\n\nStatus: Accepted\n${at % length ? `Supersedes: ADR-${at}\n` : ""}`;
  return project(Object.fromEntries(titles.map((title, at) => [`docs/adr/${`${at + 1}`.padStart(4, "0")}-a.md`, record(title, at)])));
}

test("each title is drawn as it is written", async () => {
  const titles = ["Lay out in direction RL", "Set direction TB; end", 'Say "no" <b> & [x] | {y}', "Use style a:#f00; and fa:fa-car", "%%{init}%% click n0"];
  const source = adr(chains(titles, 9), "graph", "--format", "mermaid").stdout;
  const labels = await page.evaluate(async (text) => {
    document.body.innerHTML = (await mermaid.render("drawn", text)).svg;
    return [...document.querySelectorAll(".node")].map((node) => node.textContent);
  }, source);
  // A space is dropped where a line is wrapped.
  const drawn = labels.map((label) => label.replaceAll(" ", "").replace(/^ADR-\d+\(\w+\)/, ""));
  assert.deepEqual(drawn, titles.map((title) => title.replaceAll(" ", "")));
});

test("a graph past Mermaid's limits is cut to fit, and says so", async () => {
  for (const [title, length] of [["A", 700], ["Keep each of the many titles about as long as real ones are", 3]]) {
    const { stdout, stderr } = adr(chains(Array(900).fill(title), length), "graph", "--format", "mermaid");
    await page.evaluate((text) => mermaid.parse(text), stdout);
    assert.ok(stdout.length <= 50000);
    const leftOut = 900 - stdout.match(/:::/g).length;
    assert.ok(stdout.includes(`${leftOut} more records`) && stderr.includes(`${leftOut} records are left out`));
  }
});
