// A record in the report: its markup, images and links, and that nothing in it can run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { adr, launch, onReport, opened, project, root, scratch } from "./harness.js";

const browser = await launch();
const PHONE = { viewport: { width: 360, height: 700 } };
const PNG = readFileSync(`${root}/docs/images/report.png`);
const svg = (inner) => `<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="alert(1)">${inner}</svg>`;
const fenced = (language, text) => `\`\`\`${language}\n${text}\n\`\`\`\n`;
const markdown = (body) => `# Choose\n\nStatus: Accepted\n\n## Decision\n\n${body}\n`;

const body = (page, selector = "") => page.locator(`article:visible .body ${selector}`);
const texts = (page, selector) => body(page, selector).allInnerTexts().then((all) => all.map((text) => text.trim()));
const addresses = (page) => body(page, "a").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
const drawn = (page) => body(page, "img").evaluateAll((images) => images.map((image) => image.naturalWidth > 0));

function withRemote(folder) {
  execFileSync("git", ["init", "--quiet", folder]);
  execFileSync("git", ["-C", folder, "remote", "add", "origin", "https://me:hunter2@github.com/acme/shop.git"]);
  return folder;
}

test("a record leads with its status, and a retired one looks so all the way down", () => {
  const fields = Array.from({ length: 40 }, (_, at) => `field${at}: x\n`).join("");
  const folder = project({
    "docs/adr/0001-a.md": `---\nstatus: accepted\n${fields}---\n# Use \`Redis\`\n\n## Decision\n\n${"Words.\n\n".repeat(80)}[Gone](0009-x.md)`,
    "docs/adr/0002-b.md": "# Use an outbox\n\nStatus: Accepted\nSupersedes: ADR-1\n",
  });
  return onReport(browser, folder, "#ADR-0001", async (page) => {
    assert.equal(await page.innerText("article:visible h1 code"), "Redis");
    assert.match(await page.innerText("article:visible .banner"), /no longer holds.*What holds now: ADR-0002/);
    assert.ok((await body(page).boundingBox()).y < 700);
    assert.doesNotMatch(await page.innerText("article:visible"), /field39/);
    assert.deepEqual(await page.locator("article:visible .graph g > title, article:visible .graph a > title").allTextContents(), ["ADR-0001: Use Redis", "ADR-0002: Use an outbox"]);
    await page.evaluate(() => scrollTo(0, 2000));
    assert.equal((await page.locator("article:visible nav", { hasText: "Superseded: see ADR-0002" }).boundingBox()).y, 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(await page.locator("main .findings .badge").allTextContents(), ["Warning", "Error"]);
  }, PHONE);
});

test("without a script a record can still be read", () =>
  onReport(browser, "testdata/demo", "#ADR-0002", async (page) => {
    assert.match(await page.innerText("article:visible"), /What holds now: ADR-0008.*Decision.*Related records/s);
    assert.ok(await page.isHidden("main"));
  }, { javaScriptEnabled: false }));

test("the page has the language of the log", async () => {
  for (const [language, words] of [
    ["en", "Every order is written to the database before the warehouse hears of it."],
    ["de", "Jede Bestellung wird zuerst in die Datenbank geschrieben, bevor das Lager davon erfährt. Das gilt auch für die Rückgaben."],
    ["ja", "すべての注文は `OrderRepository` で PostgreSQL に保存してから倉庫に知らせる。"],
  ]) {
    await onReport(browser, project({ "docs/adr/0001-a.md": markdown(words) }), "", async (page) => {
      assert.equal(await page.getAttribute("html", "lang"), language);
    });
  }
});

test("Markdown has its footnotes, alerts, folds and links", () => {
  const text = `Keep Vec<String>, Option<S> and <table> as words.[^a] See https://example.com/a, [code](../../src/a.rs#L3), [below](#why-not) and [that](0002-b.md#decision).

> [!WARNING]
> Mind the gap.

<details><summary>More</summary>

**Hidden**

</details>

${"Words.\n\n".repeat(60)}
## Why not?

[^a]: A note.`;
  const folder = withRemote(project({ "docs/adr/0001-a.md": markdown(text), "docs/adr/0002-b.md": markdown("B"), "src/a.rs": "" }));
  return onReport(browser, folder, "#ADR-0001", async (page) => {
    assert.match(await body(page).innerText(), /Keep Vec<String>, Option<S> and <table> as words/);
    const code = "https://github.com/acme/shop/blob/HEAD/src/a.rs#L3";
    assert.deepEqual(await addresses(page), ["#ADR-0001/note-a", "https://example.com/a", code, "#ADR-0001/why-not", "#ADR-0002/decision"]);
    assert.doesNotMatch(await page.content(), /hunter2/);
    assert.deepEqual(await texts(page, ".admonition.warning p"), ["Warning", "Mind the gap."]);
    assert.ok(await body(page, "details strong").isHidden());
    await body(page, ">> text=below").click();
    await page.waitForFunction(() => scrollY > 1000 && document.getElementById("ADR-0001/why-not").getBoundingClientRect().y < innerHeight);
    await body(page, ">> text=that").click();
    await opened(page, "ADR-0002");
  });
});

test("with no remote, a report in the project links to the files on disk", () => {
  const folder = project({ "docs/adr/0001-a.md": markdown("[code](../../src/a.rs)"), "src/a.rs": "" });
  assert.match(adr(folder, "report", "-o", "-").stdout, /code <span class="quiet">\(src\/a.rs\)/);
  adr(folder, "report", "-o", "docs/report.html");
  assert.match(readFileSync(`${folder}/docs/report.html`, "utf8"), /<a href="\.\/\.\.\/src\/a\.rs"/);
});

test("the entries of a single file link to each other", () => {
  const log = "# Decisions\n\n## D-1: Poll\n\nStatus: Accepted\n\nSee [the queue](#d-2-queue) and [the manual][m].\n\n## D-2: Queue\n\nStatus: Accepted\n\n[m]: https://example.com/m\n";
  return onReport(browser, project({ "DECISIONS.md": log }), "#d-1", async (page) => {
    assert.deepEqual(await addresses(page), ["#D-2", "https://example.com/m"]);
  });
});

test("AsciiDoc is rendered, with Antora's links and images", () => {
  const text = `= Poll\n:status: accepted\n\n* Status: {status}\n\n== Decision\n\nSee xref:adr/0002-queue.adoc[] and https://example.com/a[this].
\nimage::adr/flow.png[Flow]\n\n|===\n|A |B\n\n|1 |2\n|===\n\n[source,sql]\n----\nselect 1;\n----\n\n[mermaid]\n....\nflowchart LR\n  a --> b\n....\n`;
  const folder = project({
    "modules/team/pages/adr/0001-poll.adoc": text,
    "modules/team/pages/adr/0002-queue.adoc": "= Queue\n\n* Status: accepted\n",
    "modules/team/images/adr/flow.png": PNG,
  });
  return onReport(browser, folder, "#ADR-0001", async (page) => {
    assert.deepEqual(await texts(page, ":is(li, th, td, a, pre:visible)"), ["Status: accepted", "ADR-0002 Queue", "this", "A", "B", "1", "2", "select 1;"]);
    assert.deepEqual(await addresses(page), ["#ADR-0002", "https://example.com/a"]);
    assert.deepEqual(await drawn(page), [true, true]);
  });
});

test("reStructuredText is rendered", () => {
  const text = "Poll\n####\n\n:Status: Accepted\n\nDecision\n********\n\nSee :ref:`queue` and `this`_::\n\n  select 1;\n\n.. image:: flow.png\n\n" +
    "===  ===\nA    B\n===  ===\n1    2\n===  ===\n\n.. _this: https://example.com/a\n";
  const folder = project({ "docs/adr/0001-poll.rst": text, "docs/adr/0002-queue.rst": ".. _queue:\n\nQueue\n#####\n\n:Status: Accepted\n", "docs/adr/flow.png": PNG });
  return onReport(browser, folder, "#ADR-0001", async (page) => {
    assert.deepEqual(await texts(page, ":is(dd, h2, th, td, a, pre)"), ["Accepted", "Decision", "Queue", "this", "select 1;", "A", "B", "1", "2"]);
    assert.deepEqual(await addresses(page), ["#ADR-0002/queue", "https://example.com/a"]);
    assert.deepEqual(await drawn(page), [true]);
  });
});

test("Mermaid is drawn, or shown as source where that fails", () => {
  const text = fenced("mermaid", "sequenceDiagram\n  participant A\n  A->>+B: Ask\n  B-->>-A: Tell") + fenced("mermaid", "no diagram (at all");
  return onReport(browser, project({ "docs/adr/0001-a.md": markdown(text) }), "#ADR-0001", async (page) => {
    assert.deepEqual(await drawn(page), [true]);
    assert.deepEqual(await texts(page, "pre:visible"), ["no diagram (at all"]);
  });
});

test("the project's images are embedded up to the cap, and no other file is", () => {
  writeFileSync(`${scratch}/outside.png`, PNG);
  const sources = ["img/a%20b.png", "/top.svg", "huge.png", "https://example.com/a.png", "../../../outside.png", `${scratch}/outside.png`, `file://${scratch}/outside.png`, "link.png", "up/outside.png", "../../.env"];
  const folder = withRemote(project({
    "docs/adr/0001-a.md": markdown(sources.map((source) => `![Flow](${source})`).join("\n\n")),
    "docs/adr/img/a b.png": PNG,
    "docs/adr/huge.png": Buffer.concat([PNG, Buffer.alloc(2 << 20)]),
    "top.svg": svg(""),
    ".env": "SECRET=1 <svg>",
  }));
  symlinkSync(`${scratch}/outside.png`, `${folder}/docs/adr/link.png`);
  symlinkSync(scratch, `${folder}/docs/adr/up`);
  return onReport(browser, folder, "#ADR-0001", async (page) => {
    assert.deepEqual(await drawn(page), [true, true]);
    assert.deepEqual((await addresses(page)).slice(0, 2), ["https://github.com/acme/shop/blob/HEAD/docs/adr/huge.png", "https://example.com/a.png"]);
    assert.match((await texts(page, ".image"))[0], /Flow \(over 2 MiB/);
  });
});

test("hostile text in each markup, an SVG image and a Mermaid block run and load nothing", () => {
  const attack = `"'></script></title></noscript></section></article><img src=x onerror=alert(1)><svg onload=alert(1)>`;
  const html = `<script>alert(1)</script><iframe src=b.html></iframe><style>*{display:none}</style><a href=" JavaScript:alert(1)" onclick=alert(1) id=_search>a</a></div></div><form><input autofocus onfocus=alert(1)><meta http-equiv=refresh content=0;b.html>`;
  const chart = `flowchart LR\n  a["<img src=x onerror=alert(1)>"] --> b\n  click a "javascript:alert(1)"\n  style b fill:url(https://example.com/f)`;
  const indented = (text) => text.replace(/^/gm, "   ");
  const folder = project({
    "docs/adr/bad.svg": svg('<script>alert(1)</script><image href="https://example.com/i.png"/>'),
    "docs/adr/0001-a.md": `---\nx: ${attack}\n---\n# ${attack}\n\nStatus: Accepted\nDomain: "><b>\n\n## D\n\n${html}\n\n[a](javascript:alert(1)) <javascript:alert(1)> ![b](bad.svg)\n\n${fenced("mermaid", chart)}`,
    "docs/adr/0002-a.adoc": `= ${attack}\n\n* Status: Accepted\n\n== D\n\n++++\n${html}\n++++\n\npass:[${attack}] link:javascript:alert(1)[a]\n\ninclude::/etc/passwd[]\n\nimage::bad.svg[opts=interactive]\n\nvideo::b.mp4[]\n\n[mermaid]\n----\n${chart}\n----\n`,
    "docs/adr/0003-a.rst": `${attack}\n=====\n\n:Status: Accepted\n\n.. raw:: html\n\n   ${html}\n\n\`a <javascript:alert(1)>\`_\n\n.. include:: /etc/passwd\n\n.. image:: bad.svg\n   :alt: ${attack}\n\n.. mermaid::\n\n${indented(chart)}\n`,
    [`docs/adr/0004-${attack.replaceAll("/", "")}.md`]: `# ${attack}\n\nStatus: Accepted\nSupersedes: ADR-1 ${attack}\n`,
  });
  return onReport(browser, folder, `?q=${encodeURIComponent(attack)}`, async (page, shown) => {
    assert.equal((await shown()).length, 4);
    for (const id of ["ADR-0004", "ADR-0003", "ADR-0002", "ADR-0001"]) {
      await page.evaluate((name) => location.assign(`#${name}`), id);
      await opened(page, id);
      if (id === "ADR-0004") continue;
      assert.match(await body(page).innerText(), /<script>alert/);
      assert.deepEqual(await drawn(page), [true, true], id);
      assert.doesNotMatch(await body(page).innerText(), /root:/);
    }
    const live = await page.evaluate(() => {
      const odd = (element) => [...element.attributes].some(({ name, value }) => name.startsWith("on") || (name === "href" && /^\s*javascript:/i.test(value)));
      const foreign = document.querySelectorAll("article :is(script, style, iframe, object, video, form, input, meta, #_search), .body svg, img:not([src^='data:'])");
      return [...foreign, ...[...document.querySelectorAll("*")].filter(odd)].map((element) => element.outerHTML);
    });
    assert.deepEqual(live, []);
    assert.equal(await page.locator("body > article > .body").count(), 4);
  });
});
