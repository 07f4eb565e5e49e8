// Puts this system's programs in the place of the launchers, so that a hook starts with no shell script before it.
// It runs before npm links the commands, since on Windows a link is made for the kind of file that it finds.
const { copyFileSync, rmSync } = require("node:fs");
const { dirname, join } = require("node:path");

/** @returns {string | undefined} The folder of the programs, unless this system has none. */
function findPrograms() {
  try {
    return join(dirname(require.resolve(`adr-cli-${process.platform}-${process.arch}/package.json`)), "bin");
  } catch {
    return undefined;
  }
}

/** @type {(program: string, place: string) => void} */
function put(program, place) {
  // The launcher may be a hard link into a store that other projects share.
  rmSync(place, { force: true });
  copyFileSync(program, place);
}

const programs = findPrograms();
// Other package managers have by now wrapped the launchers as shell scripts.
const isNpm = process.env.npm_config_user_agent?.startsWith("npm/");
if (programs && (isNpm || process.platform === "win32")) {
  for (const name of ["adr", "adr-hook"]) {
    const file = process.platform === "win32" ? `${name}.exe` : name;
    for (const place of new Set([name, file])) put(join(programs, file), join(__dirname, "bin", place));
  }
}
