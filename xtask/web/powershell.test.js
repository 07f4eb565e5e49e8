// Each command that we install, in `sh` and in real PowerShell. It needs `pwsh` on the PATH.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { programs, project, root, scratch, which } from "./harness.js";

const SHELLS = [["/bin/sh", "-c"], [which("pwsh"), "-NoProfile", "-NonInteractive", "-Command"]];
const HOSTS = ["claude", "codex", "copilot", "cursor", "gemini"];
const log = () => project({ "docs/adr/0001-poll.md": "# 1. Poll\n\nStatus: Accepted\n", ".adr.yaml": "readGuard: guard\n" });

// As on Windows, there is no `true`. A script that starts `pwsh` may need `dirname`.
const BARE = `${scratch}/bare`;
mkdirSync(BARE);
symlinkSync(which("dirname"), `${BARE}/dirname`);

function commandsBelow(folder) {
  const commands = new Set();
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"))) {
    JSON.parse(readFileSync(`${folder}/${file}`, "utf8"), (key, value) => {
      if (key === "command" && value.includes("adr-hook")) commands.add(value);
      return value;
    });
  }
  return [...commands];
}

// What the command prints in each shell, where it must exit 0.
function run(command, folder, path) {
  return SHELLS.map(([shell, ...flags]) => {
    const env = { PATH: path, HOME: scratch, POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" };
    const ran = spawnSync(shell, [...flags, command], { env, input: JSON.stringify({ cwd: folder }), encoding: "utf8" });
    assert.equal(ran.status, 0, `${shell}: ${command}: ${ran.stderr}`);
    return ran.stdout;
  });
}

test("a project's commands and the plugin's exit 0, with and without adr-hook", () => {
  const folder = log();
  for (const host of HOSTS) execFileSync(`${programs}/adr`, ["-C", folder, "install", host]);
  const commands = new Set([...commandsBelow(folder), ...commandsBelow(`${root}/plugin`)]);
  assert.ok(commands.size >= 20);
  for (const command of commands) {
    assert.deepEqual(run(command, folder, BARE), ["", ""]);
    for (const reply of run(command, folder, `${programs}:${BARE}`)) assert.equal(reply.includes("1 live"), command.includes("start"), command);
  }
});

test("a user's commands start the hook from a folder with an odd name", () => {
  const [folder, home, odd] = [log(), `${scratch}/home`, `${scratch}/Jo's "tools" $(x) & ’co’`];
  mkdirSync(home);
  for (const name of ["adr", "adr-hook"]) cpSync(`${programs}/${name}`, `${odd}/${name}`);
  execFileSync(`${odd}/adr`, ["-C", folder, "install", "copilot", "--user"], { env: { HOME: home } });
  const start = commandsBelow(home).find((command) => command.includes("sessionstart"));
  for (const reply of run(start, folder, BARE)) assert.match(reply, /1 live/);
  rmSync(odd, { recursive: true });
  assert.deepEqual(run(start, folder, BARE), ["", ""]);
});
