// What the tests share: the built programs, projects in a temporary folder, and a browser.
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

export const cargo = (...args) => execFileSync("cargo", args, { cwd: root });
cargo("build", "--quiet", "--workspace");
export const programs = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug");

export const which = (name) => execFileSync("which", [name]).toString().trim();

export function adr(folder, ...args) {
  return spawnSync(`${programs}/adr`, ["-C", folder, ...args], { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });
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
