// The report's search, its address, and going back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { adr, generated, launch, onReport, opened, project } from "./harness.js";

const browser = await launch();
const PHONE = { viewport: { width: 360, height: 700 } };
const scrollTop = (page) => page.evaluate(() => Math.round(scrollY));

// A long log in which every second record supersedes the one before, which does not say so.
const LONG = project(
  Object.fromEntries(
    Array.from({ length: 60 }, (_, at) => [
      `docs/adr/${`${at + 1}`.padStart(4, "0")}-a.md`,
      `# Queue ${at + 1}\n\nStatus: Accepted\n${at % 2 ? `Supersedes: ADR-${at}\n` : ""}\n## Decision\n\n${"Words.\n\n".repeat(60)}` +
        "See [the web](https://example.com/page) and [another](0044-a.md).\n",
    ]),
  ),
);

test("search, filters and keys work", () =>
  onReport(browser, "testdata/demo", "", async (page, shown) => {
    await page.click("button.superseded");
    assert.deepEqual(await shown(), ["ADR-0005", "ADR-0002"]);
    await page.selectOption("#_status", "current");
    await page.selectOption("#_domain", "accounts");
    await page.keyboard.press("/");
    await page.keyboard.type("COOKIE");
    assert.deepEqual(await shown(), ["ADR-0004", "ADR-0009"]);
    assert.match(await page.innerText(".snippet mark >> nth=0"), /^cookies?$/);
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await opened(page, "ADR-0009");
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => document.activeElement.closest("tr")?.dataset.id === "ADR-0009");
  }));

test("it ranks as `adr search` does", async () => {
  const large = generated(120);
  const titles = JSON.parse(adr(large, "list", "--json").stdout).records.slice(0, 8).map((record) => record.title);
  const japanese = project({ "adr/1-a.md": "# 注文を保存する\n\nStatus: Accepted\n", "adr/2-b.md": "# 注文を送る\n\nStatus: Accepted\n" });
  for (const [folder, queries] of [
    ["testdata/demo", ["lost orders", "redis", "polled", "the staff sign-in", "SignedCookie", "graphql money", "0005", "ADR-0002 cents"]],
    [large, titles],
    [japanese, ["注文の保存", "注文"]],
  ]) {
    await onReport(browser, folder, "", async (page, shown) => {
      for (const query of queries) {
        const expected = JSON.parse(adr(folder, "search", "--json", query).stdout).results.map((hit) => hit.id);
        await page.fill("#_search", query);
        assert.ok(expected.length, query);
        assert.deepEqual((await shown()).slice(0, expected.length), expected, query);
      }
    });
  }
});

test("a number or a loose fragment finds its record, and an unknown one says so", () =>
  onReport(browser, LONG, "#adr-44", async (page) => {
    await opened(page, "ADR-0044");
    await page.evaluate(() => location.assign("#ADR-0999"));
    assert.match(await page.innerText("#_missing:visible"), /no record or section named “ADR-0999”/);
    await page.fill("#_search", "0043");
    await page.keyboard.press("Enter");
    await opened(page, "ADR-0043");
  }));

test("a shared address opens a heading of a record", () =>
  onReport(browser, "testdata/demo", "#adr-8/Consequences", async (page) => {
    await opened(page, "ADR-0008");
    assert.ok((await scrollTop(page)) > 0);
    const { y } = await page.locator('[id="ADR-0008/consequences"]').boundingBox();
    assert.ok(y > 0 && y < 300);
  }, { viewport: { width: 360, height: 300 } }));

test("Back from a web link keeps the place, the search and the filters", () =>
  onReport(browser, LONG, "", async (page, shown) => {
    await page.fill("#_search", "queue 12");
    await page.selectOption("#_status", "current");
    const before = await shown();
    assert.equal(before.length, 30);
    await page.click("#_table tr:not([hidden]) a >> nth=0");
    const link = page.locator("article:visible >> text=the web");
    await link.scrollIntoViewIfNeeded();
    const top = await scrollTop(page);
    await link.click();
    await page.waitForURL("https://example.com/page");
    await page.goBack();
    await page.waitForFunction((y) => Math.round(scrollY) === y, top);
    await page.goBack();
    await opened(page, "Decisions");
    assert.deepEqual([await shown(), await page.inputValue("#_status"), await page.inputValue("#_search")], [before, "current", "queue 12"]);
    // The address can be shared.
    await page.goto(page.url().replace("12", "14"));
    assert.equal((await shown())[0], "ADR-0014");
  }));

for (const [place, suffix, selector] of [
  ["a lineage node", "", "main .graph a >> nth=50"],
  ["a finding", "", "main .findings a >> nth=20"],
  ["another record", "#ADR-0002", "article:visible >> text=another"],
]) {
  test(`Back from ${place} returns to the place`, () =>
    onReport(browser, LONG, suffix, async (page) => {
      const [link, title] = [page.locator(selector), await page.title()];
      await link.scrollIntoViewIfNeeded();
      const box = await link.boundingBox();
      assert.ok((await scrollTop(page)) > 500);
      await link.click();
      await page.waitForFunction((old) => document.title !== old && scrollY === 0, title);
      await page.goBack();
      await opened(page, title);
      assert.deepEqual(await link.boundingBox(), box);
      assert.ok(await link.evaluate((own) => own === document.activeElement));
    }, PHONE));
}

test("2,000 records can be searched and opened", (context) => {
  return onReport(browser, generated(2000), "", async (page, shown) => {
    const [loaded, started] = [await page.evaluate(() => Math.round(performance.now())), Date.now()];
    await page.fill("#_search", "adr-1999");
    assert.deepEqual(await shown(), ["ADR-1999"]);
    context.diagnostic(`loaded in ${loaded} ms; first search in ${Date.now() - started} ms`);
    await page.keyboard.press("Enter");
    await opened(page, "ADR-1999");
  });
});
