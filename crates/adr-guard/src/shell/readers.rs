//! The programs that print files, and how much of them. To teach a new one, add a row to `READERS`.

use super::cuts;
use super::expand::Argument;
use super::options::CommandLine;
use crate::reads::Extent;
use crate::window::Cut;

// The glance at a command comes before every shell call, so it must stay short for a command of any length.
const MOST_NAMES_GLANCED: usize = 1000;
const MOST_WORDS_GLANCED: usize = 8;

pub(super) struct Reader {
    names: &'static [&'static str],
    extent: Extent,
    /// Short options that take a value.
    short: &'static str,
    /// Long options that take a value.
    long: &'static [&'static str],
    /// Options that give the script or pattern, which is otherwise the first operand.
    script: Option<&'static [&'static str]>,
    /// Options with which it prints no content.
    silent: &'static [&'static str],
}

const PLAIN: Reader = Reader {
    names: &[],
    extent: Extent::Whole,
    short: "",
    long: &[],
    script: None,
    silent: &[],
};
#[rustfmt::skip]
const READERS: [Reader; 9] = [
    Reader { names: &["cat", "tac", "more"], ..PLAIN },
    Reader { names: &["less"], short: "pPxyzbhjoOtT", ..PLAIN },
    Reader { names: &["nl"], short: "bdfhilnsvw", ..PLAIN },
    Reader { names: &["bat", "batcat"], short: "lrHm", long: &["language", "line-range", "style", "theme", "paging", "color"], ..PLAIN },
    Reader { names: &["head", "tail"], extent: Extent::Range, short: "nc", long: &["lines", "bytes"], ..PLAIN },
    Reader { names: &["sed", "gsed"], short: "efl", long: &["expression", "file"], script: Some(&["e", "f", "expression", "file"]), silent: &["i", "in-place"], ..PLAIN },
    Reader { names: &["awk", "gawk", "mawk"], short: "Ffvi", script: Some(&["f"]), silent: &["i"], ..PLAIN },
    Reader {
        names: &["grep", "egrep", "fgrep"], extent: Extent::Matches, short: "efmABCdD",
        long: &["regexp", "file", "max-count", "include", "exclude", "exclude-dir", "context", "after-context", "before-context"],
        script: Some(&["e", "f", "regexp", "file"]),
        silent: &["l", "L", "c", "q", "files-with-matches", "files-without-match", "count", "quiet", "silent"],
    },
    Reader {
        names: &["rg"], extent: Extent::Matches, short: "efmABCgtTjMrEd",
        long: &["regexp", "file", "max-count", "glob", "iglob", "type", "type-not", "context", "after-context", "before-context",
            "color", "sort", "max-depth", "max-columns", "replace"],
        script: Some(&["e", "f", "regexp", "file"]),
        silent: &["l", "c", "q", "files", "files-with-matches", "files-without-match", "count", "count-matches", "quiet"],
    },
];

/// What one run of a reader prints.
pub(super) struct Printing<'a> {
    /// Its operands are the files, without the script or pattern.
    pub(super) line: CommandLine<'a>,
    pub(super) extent: Extent,
    pub(super) cut: Cut,
}

/// Whether a reader is named with anything after it, which most commands fail at a glance.
pub(super) fn may_read(command: &str) -> bool {
    let names = command
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| reader(word).is_some());
    for name in names.take(MOST_NAMES_GLANCED) {
        // `rg` searches the current folder unasked, and `xargs` supplies files.
        if name == "rg" || command.contains("xargs") {
            return true;
        }
        // `name` is a slice of `command`, so the distance between their starts is its offset.
        let offset = name.as_ptr() as usize - command.as_ptr() as usize;
        if !has_only_counts(&command[offset + name.len()..]) {
            return true;
        }
    }
    false
}

/// Whether the arguments that open `rest` name no file, as in `cargo test | tail -n 20`.
fn has_only_counts(rest: &str) -> bool {
    let arguments = rest.split(['|', ';', '&', '\n']).next().unwrap_or_default();
    let mut words = arguments.split_whitespace().take(MOST_WORDS_GLANCED);
    words.all(is_count)
}

fn is_count(word: &str) -> bool {
    let number = word.trim_start_matches(['-', 'n']);
    number.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a program passes on only a part of its input.
pub(super) fn narrows(name: &str) -> bool {
    match reader(name) {
        Some(reader) => reader.extent != Extent::Whole || reader.script.is_some(),
        None => name == "wc",
    }
}

/// What a program prints, unless it is no reader or its options silence it.
pub(super) fn printing<'a>(name: &str, arguments: &'a [Argument]) -> Option<Printing<'a>> {
    let reader = reader(name)?;
    let mut line = CommandLine::of(arguments, reader.short, reader.long);
    if line.has(reader.silent) || line.has(&["help", "version"]) {
        return None;
    }
    let script = take_script(reader, &mut line).unwrap_or_default();
    let extent = special_extent(name, &line, script.trim()).unwrap_or(reader.extent);
    let cut = cuts::of(name, &line, script.trim());
    Some(Printing { line, extent, cut })
}

fn reader(name: &str) -> Option<&'static Reader> {
    READERS.iter().find(|reader| reader.names.contains(&name))
}

/// The `p` of `sed -e p x`, or of `sed p x`, where it must not be taken for a file.
fn take_script<'a>(reader: &Reader, line: &mut CommandLine<'a>) -> Option<&'a str> {
    if let Some(script) = line.values(reader.script?).next() {
        return Some(script);
    }
    if line.operands.is_empty() {
        return None;
    }
    Some(&line.operands.remove(0).text)
}

/// The extent, where options or a script make it other than the program's usual one.
fn special_extent(name: &str, line: &CommandLine, script: &str) -> Option<Extent> {
    match name {
        // `tail -n +1` starts at the first line.
        "tail" => {
            let mut starts = line.values(&["n", "c", "lines"]);
            if starts.any(|start| matches!(start, "+0" | "+1")) {
                return Some(Extent::Whole);
            }
        }
        "bat" | "batcat" if line.has(&["r", "line-range"]) => return Some(Extent::Range),
        "sed" | "gsed" => {
            // `sed -n p` prints every line.
            if matches!(script, "p" | "1,$p") {
                return Some(Extent::Whole);
            }
            // `sed -n 1,20p`, `sed 20q` and `sed '1,20!d'` print some.
            let is_quiet = line.has(&["n", "quiet", "silent"]);
            if is_quiet || script.ends_with('q') || script.ends_with("!d") {
                return Some(Extent::Range);
            }
        }
        // `awk 'NR < 20'` has a condition, unlike `awk '{ print }'` and `awk 1`.
        "awk" | "gawk" | "mawk" if !script.starts_with('{') && script != "1" => {
            return Some(Extent::Range);
        }
        _ => {}
    }
    None
}
