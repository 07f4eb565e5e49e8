//! Tells what `adr install` wrote from what only looks like it. When in doubt, it is somebody else's.

use crate::Event;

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
    let words = shlex::split(command).unwrap_or_default();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match words
        .strip_suffix(&["2>/dev/null", "||", "true"])
        .unwrap_or(&words)
    {
        [program, event] | [program, event, "--host", _] => {
            is_program(program, "adr-hook") && event.parse::<Event>().is_ok()
        }
        _ => false,
    }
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
