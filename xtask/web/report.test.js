// The report in headless Chromium. It needs `chromium` on the PATH, or its path in CHROMIUM.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(`${tmpdir()}/adr-report-`);
const cargo = (...args) => execFileSync("cargo", args, { cwd: root });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

// Runs `use` on a project's report, and fails on any error, dialog or request.
async function onReport(project, fragment, use, viewport = undefined) {
  cargo("run", "--quiet", "--bin", "adr", "--", "-C", project, "report", "-o", `${scratch}/report.html`);
  const [page, noise] = [await browser.newPage({ viewport }), []];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("dialog", (dialog) => noise.push("dialog") && dialog.dismiss());
  page.on("request", (request) => request.isNavigationRequest() || noise.push(request.url()));
  await page.goto(`file://${scratch}/report.html${fragment}`);
  await use(page, () => page.locator("#_table tbody tr:not([hidden])").evaluateAll((rows) => rows.map((row) => row.dataset.id)));
  assert.deepEqual(noise, []);
}

test("search, filters and keys work", () =>
  onReport("testdata/demo", "", async (page, shown) => {
    await page.click("button.superseded");
    assert.deepEqual(await shown(), ["ADR-0005", "ADR-0002"]);
    await page.selectOption("#_status", "current");
    await page.selectOption("#_domain", "accounts");
    await page.keyboard.press("/");
    await page.keyboard.type("COOKIE");
    assert.deepEqual(await shown(), ["ADR-0009", "ADR-0004"]);
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.waitForFunction(() => document.title.startsWith("ADR-0004"));
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => document.activeElement.closest("tr")?.dataset.id === "ADR-0004");
  }));

test("deep links and links between records work on a phone", () =>
  onReport("testdata/demo", "#ADR-0002", async (page) => {
    assert.match(await page.innerText("article:visible .banner"), /What holds now: ADR-0008/);
    await page.click("article:visible .body a");
    await page.waitForFunction(() => document.title.startsWith("ADR-0005"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }, { width: 360, height: 700 }));

test("hostile records run and load nothing", () => {
  const project = `${scratch}/hostile`;
  cpSync(`${root}/testdata/demo`, project, { recursive: true });
  const attack = `"'></script></title><img src=x onerror=alert(1)><svg onload=alert(1)>`;
  const body = `<script>alert(1)</script>\n\n[a](javascript:alert(1)) <javascript:alert(1)> ![b](b.png)\n\n<iframe src=b.html></iframe>`;
  for (const name of ["0012-x.md", `0013-${attack.replaceAll("/", "")}.rst`, `adr-${attack.replaceAll("/", "")}.md`]) {
    writeFileSync(`${project}/docs/adr/${name}`, `# ${attack}\n\nStatus: Accepted\nDomain: "><b>\nSupersedes: ADR-3 ${attack}\n\n## Decision\n\n${body}\n`);
  }
  return onReport(project, "#ADR-0012", async (page) => {
    assert.match(await page.innerText("article:visible"), /<script>alert/);
    assert.equal(await page.locator("img, iframe, [onload], a[href^=javascript]").count(), 0);
  });
});

test("2,000 records can be searched and opened", (context) => {
  cargo("xtask", "fixtures", `${scratch}/large`, "--records", "2000");
  return onReport(`${scratch}/large`, "", async (page, shown) => {
    const [loaded, started] = [await page.evaluate(() => Math.round(performance.now())), Date.now()];
    await page.fill("#_search", "adr-1999");
    assert.deepEqual(await shown(), ["ADR-1999"]);
    context.diagnostic(`loaded in ${loaded} ms; first search in ${Date.now() - started} ms`);
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => document.title.startsWith("ADR-1999"));
  });
});
