// What the tests share: the built programs, projects in a temporary folder, and a browser.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(`${tmpdir()}/adr-web-`);
after(() => rmSync(scratch, { recursive: true }));

execFileSync("cargo", ["build", "--quiet", "--workspace"], { cwd: root });
export const programs = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug");

export const which = (name) => execFileSync("which", [name]).toString().trim();

export function adr(folder, ...args) {
  return spawnSync(`${programs}/adr`, ["-C", folder, ...args], { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });
}

// A new project with a generated log.
export function generated(records) {
  const folder = `${scratch}/generated-${records}`;
  execFileSync(`${programs}/xtask`, ["fixtures", folder, "--records", `${records}`]);
  return folder;
}

// A new project with these files.
export function project(files) {
  const folder = mkdtempSync(`${scratch}/project-`);
  for (const [path, content] of Object.entries({ ".adr.yaml": "", ...files })) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, content);
  }
  return folder;
}

// It needs `chromium` on the PATH, or its path in CHROMIUM.
export async function launch() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? which("chromium"),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
  after(() => browser.close());
  return browser;
}

// Runs `use` on a project's report, and fails on any error, dialog or request. `use` gets the page, and a function that
// gives the IDs in the list. The one web address that may be opened is answered here.
export async function onReport(browser, folder, suffix, use, options = {}) {
  const written = adr(folder, "report", "-o", `${scratch}/report.html`);
  assert.equal(written.status, 0, written.stderr);
  const [page, noise] = [await browser.newPage(options), []];
  page.setDefaultTimeout(15000);
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("dialog", (dialog) => noise.push("dialog") && dialog.dismiss());
  page.on("request", (request) => request.isNavigationRequest() || noise.push(request.url()));
  await page.route("https://example.com/**", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto(`file://${scratch}/report.html${suffix}`);
  await use(page, () => page.locator("#_table tbody tr:not([hidden])").evaluateAll((rows) => rows.map((row) => row.dataset.id)));
  assert.deepEqual(noise, []);
  await page.close();
}

export const opened = (page, id) => page.waitForFunction((start) => document.title.startsWith(start), id);
