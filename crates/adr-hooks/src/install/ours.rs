//! Tells what `adr install` wrote from what only looks like it. When in doubt, it is somebody else's.

use super::command::ENDING;
use crate::Event;

/// How the first release ended a hook's command. It fails in PowerShell.
const RELEASED_ENDING: &str = " 2>/dev/null || true";

/// Whether a server's program and arguments start ours. `adrs mcp serve` and `npx mcp` do not, whatever they are named.
pub(super) fn is_server(words: &[&str]) -> bool {
    match words {
        [program, "mcp"] => is_program(program, "adr"),
        // The person may have added a flag such as `--dir`.
        [program, "mcp", flag, ..] => is_program(program, "adr") && flag.starts_with('-'),
        _ => false,
    }
}

/// Whether a shell command runs our hook and nothing else. `adr-hook.sh` and `adr-hook sessionstart && lint` do not.
pub(super) fn is_hook(command: &str) -> bool {
    let run = command
        .strip_suffix(ENDING)
        .or(command.strip_suffix(RELEASED_ENDING));
    let words = shlex::split(run.unwrap_or(command)).unwrap_or_default();
    let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
    words.pop_if(|last| ["--user", "--local"].contains(last));
    match words[..] {
        [program, event] | [program, event, "--host", _] => {
            is_program(program, "adr-hook") && event.parse::<Event>().is_ok()
        }
        _ => false,
    }
}

/// Whether a file runs our hook as the first release did.
pub(super) fn has_released_hook(text: &str) -> bool {
    let mut strings = text.split('"');
    strings.any(|string| string.ends_with(RELEASED_ENDING) && is_hook(string))
}

/// Whether a file still says what we write into it. Git may have changed its line ends, and our programs may have moved.
pub(super) fn is_unedited(found: &str, ours: &str) -> bool {
    found
        .trim_end()
        .lines()
        .map(without_hook_path)
        .eq(ours.trim_end().lines().map(without_hook_path))
}

/// OpenCode's plugin has the line `const HOOK = "/usr/bin/adr-hook";`.
fn without_hook_path(line: &str) -> &str {
    match line
        .strip_prefix("const HOOK = \"")
        .and_then(|rest| rest.strip_suffix("\";"))
    {
        Some(program) if is_program(program, "adr-hook") => "const HOOK",
        _ => line,
    }
}

/// Settings travel between systems, so either separator may end a folder.
fn is_program(path: &str, name: &str) -> bool {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file.strip_suffix(".exe").unwrap_or(file) == name
}
