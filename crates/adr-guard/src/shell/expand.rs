//! Braces and globs. A backslash in a pattern makes the next character literal.

use globset::{GlobBuilder, GlobMatcher};
use std::path::Path;

/// Enough for a glob over a log of 20,000 records.
pub(super) const MOST_WORDS: usize = 25_000;
/// `{1..999999999}` and `{a,b}{a,b}…` would otherwise fill the memory.
const MOST_BRACES: usize = 1024;
/// Bounds the folder entries and brace expansions of one command.
const MOST_STEPS: usize = 200_000;
/// Compiling a glob costs about as much as this many steps.
const GLOB_STEPS: usize = 100;
/// A long pattern takes longer to scan and copy, so it counts one more step for this many bytes.
const BYTES_IN_A_STEP: usize = 64;
/// Linux takes no longer path.
const LONGEST_PATTERN: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(super) struct Argument {
    pub(super) text: String,
    /// A glob chose it.
    pub(super) is_globbed: bool,
}

impl Argument {
    /// One that no glob chose.
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            is_globbed: false,
        }
    }
}

/// The pattern that stands for exactly this text.
pub(super) fn quote(text: &str) -> String {
    let mut pattern = String::with_capacity(text.len());
    for c in text.chars() {
        if "\\*?[]{},".contains(c) {
            pattern.push('\\');
        }
        pattern.push(c);
    }
    pattern
}

/// The arguments that a pattern stands for: first its braces, then its globs, if `folder` is known.
pub(super) fn word(pattern: Argument, folder: Option<&Path>, steps: &mut usize) -> Vec<Argument> {
    let mut pending = vec![pattern.text];
    let mut words = Vec::new();
    while *steps < MOST_STEPS
        && let Some(text) = pending.pop()
    {
        *steps += 1 + text.len() / BYTES_IN_A_STEP;
        let is_short = text.len() <= LONGEST_PATTERN;
        if is_short
            && pending.len() < MOST_BRACES
            && let Some(choices) = braces(&text)
        {
            pending.extend(choices.into_iter().rev());
            continue;
        }
        let paths = match folder {
            Some(folder) if is_short && is_glob(&text) => glob(&text, folder, steps),
            _ => Vec::new(),
        };
        // As in a shell, a glob that matches nothing stands for itself.
        if paths.is_empty() {
            words.push(Argument {
                text: unquote(&text),
                is_globbed: pattern.is_globbed,
            });
        }
        for path in paths {
            words.push(Argument {
                text: path,
                is_globbed: true,
            });
        }
    }
    words
}

/// One character of a pattern.
struct Character {
    offset: usize,
    value: char,
    is_literal: bool,
}

fn characters(pattern: &str) -> impl Iterator<Item = Character> {
    let mut all = pattern.char_indices();
    std::iter::from_fn(move || {
        let (mut offset, mut value) = all.next()?;
        let is_literal = value == '\\';
        if is_literal {
            (offset, value) = all.next()?;
        }
        Some(Character {
            offset,
            value,
            is_literal,
        })
    })
}

fn unquote(pattern: &str) -> String {
    characters(pattern).map(|c| c.value).collect()
}

fn is_glob(pattern: &str) -> bool {
    characters(pattern).any(|c| !c.is_literal && "*?[".contains(c.value))
}

/// The words that the first inner `{a,b}` or `{01..03}` stands for.
fn braces(pattern: &str) -> Option<Vec<String>> {
    // For each brace that is still open, its offset and those of its commas.
    let mut open: Vec<Vec<usize>> = Vec::new();
    for c in characters(pattern).filter(|c| !c.is_literal) {
        if c.value == '{' {
            open.push(vec![c.offset]);
        } else if c.value == ','
            && let Some(marks) = open.last_mut()
        {
            marks.push(c.offset);
        } else if c.value == '}'
            && let Some(mut marks) = open.pop()
        {
            marks.push(c.offset);
            let Some(choices) = choices(pattern, &marks) else {
                continue;
            };
            let before = &pattern[..marks[0]];
            let after = &pattern[c.offset + 1..];
            let words = choices
                .iter()
                .map(|choice| [before, choice, after].concat());
            return Some(words.collect());
        }
    }
    None
}

/// What stands between the marks of one pair of braces. `{a}` offers no choice, and stays as it is.
fn choices(pattern: &str, marks: &[usize]) -> Option<Vec<String>> {
    let mut items = Vec::new();
    for pair in marks.windows(2) {
        items.push(pattern[pair[0] + 1..pair[1]].to_owned());
    }
    match items.as_slice() {
        [only] => range(only),
        _ => Some(items),
    }
}

/// The numbers of `1..3`, or of `01..03` with their zeros.
fn range(text: &str) -> Option<Vec<String>> {
    let (from, to) = text.split_once("..")?;
    let width = if from.starts_with('0') || to.starts_with('0') {
        from.len().max(to.len())
    } else {
        0
    };
    let from: u32 = from.parse().ok()?;
    let to: u32 = to.parse().ok()?;
    let numbers = (from.min(to)..=from.max(to)).take(MOST_BRACES);
    Some(numbers.map(|number| format!("{number:0width$}")).collect())
}

/// The existing paths that match, written as the pattern writes them.
fn glob(pattern: &str, folder: &Path, steps: &mut usize) -> Vec<String> {
    let mut found = vec![String::new()];
    for part in pattern.split_inclusive('/') {
        let name = part.strip_suffix('/').unwrap_or(part);
        let slash = &part[name.len()..];
        let Some(matcher) = matcher(name) else {
            for path in &mut found {
                *path += &unquote(part);
            }
            continue;
        };
        *steps += GLOB_STEPS;
        let mut longer = Vec::new();
        for path in found {
            for entry in names_in(&folder.join(&path), steps) {
                // `*` passes over `.git`; only `.*` matches it.
                let is_hidden = entry.starts_with('.') && !name.starts_with('.');
                if !is_hidden && matcher.is_match(&entry) {
                    longer.push(format!("{path}{entry}{slash}"));
                }
            }
        }
        found = longer;
    }
    found.retain(|path| folder.join(path).exists());
    found.sort();
    found
}

/// The matcher for one part of a path, if that is a valid glob. `**` is `*`, as in bash by default.
fn matcher(name: &str) -> Option<GlobMatcher> {
    if !is_glob(name) {
        return None;
    }
    let name = name.replace("**", "*");
    let glob = GlobBuilder::new(&name).backslash_escape(true).build();
    Some(glob.ok()?.compile_matcher())
}

/// The names in a folder, for as long as steps are left.
fn names_in(folder: &Path, steps: &mut usize) -> Vec<String> {
    let Ok(entries) = folder.read_dir() else {
        return Vec::new();
    };
    let mut names = Vec::new();
    for entry in entries.flatten().take(MOST_STEPS.saturating_sub(*steps)) {
        *steps += 1;
        names.push(entry.file_name().to_string_lossy().into_owned());
    }
    names
}
