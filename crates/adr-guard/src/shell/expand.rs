//! Braces and globs. A backslash in a pattern makes the next character literal.

use globset::GlobBuilder;
use std::path::Path;

pub(super) const MOST_WORDS: usize = 25_000;
const MOST_BRACES: usize = 1024;
/// Bounds the folder entries and brace expansions of one command.
const MOST_STEPS: usize = 200_000;
/// Compiling a glob costs about as much as this many steps.
const GLOB_STEPS: usize = 100;
const LONGEST_PATTERN: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(super) struct Argument {
    pub(super) text: String,
    /// A glob chose it.
    pub(super) is_globbed: bool,
}

pub(super) fn quote(text: &str) -> String {
    text.chars()
        .flat_map(|c| {
            "\\*?[]{},"
                .contains(c)
                .then_some('\\')
                .into_iter()
                .chain([c])
        })
        .collect()
}

pub(super) fn word(pattern: Argument, folder: Option<&Path>, steps: &mut usize) -> Vec<Argument> {
    let (mut open, mut words) = (vec![pattern.text], Vec::new());
    while let Some(text) = open.pop().filter(|_| *steps < MOST_STEPS) {
        *steps += 1 + text.len() / 64;
        let is_short = text.len() <= LONGEST_PATTERN;
        if let Some(choices) = (is_short && open.len() < MOST_BRACES)
            .then(|| braces(&text))
            .flatten()
        {
            open.extend(choices.into_iter().rev());
            continue;
        }
        let matches = folder
            .filter(|_| is_short && is_glob(&text))
            .map(|folder| glob(&text, folder, steps))
            .unwrap_or_default();
        words.extend(matches.is_empty().then(|| Argument {
            text: unquote(&text),
            is_globbed: pattern.is_globbed,
        }));
        words.extend(matches.into_iter().map(|text| Argument {
            text,
            is_globbed: true,
        }));
    }
    words
}

/// Each character with its offset, and whether it is literal.
fn characters(pattern: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let mut all = pattern.char_indices();
    std::iter::from_fn(move || match all.next()? {
        (_, '\\') => all.next().map(|(at, c)| (at, c, true)),
        (at, c) => Some((at, c, false)),
    })
}

fn unquote(pattern: &str) -> String {
    characters(pattern).map(|(_, c, _)| c).collect()
}

fn is_glob(pattern: &str) -> bool {
    characters(pattern).any(|(_, c, is_literal)| !is_literal && "*?[".contains(c))
}

/// The words that the first inner `{a,b}` or `{01..03}` stands for.
fn braces(pattern: &str) -> Option<Vec<String>> {
    let mut open: Vec<Vec<usize>> = Vec::new();
    for (at, c, _) in characters(pattern).filter(|(_, _, is_literal)| !is_literal) {
        match c {
            '{' => open.push(vec![at]),
            ',' => open.last_mut().into_iter().for_each(|marks| marks.push(at)),
            '}' => {
                let Some(mut marks) = open.pop() else {
                    continue;
                };
                marks.push(at);
                let items: Vec<String> = marks
                    .windows(2)
                    .map(|pair| pattern[pair[0] + 1..pair[1]].into())
                    .collect();
                let Some(items) = (if items.len() > 1 {
                    Some(items)
                } else {
                    range(&items[0])
                }) else {
                    continue;
                };
                return Some(
                    items
                        .iter()
                        .map(|item| [&pattern[..marks[0]], item, &pattern[at + 1..]].concat())
                        .collect(),
                );
            }
            _ => {}
        }
    }
    None
}

fn range(text: &str) -> Option<Vec<String>> {
    let (from, to) = text.split_once("..")?;
    let width = if from.starts_with('0') || to.starts_with('0') {
        from.len().max(to.len())
    } else {
        0
    };
    let (from, to): (u32, u32) = (from.parse().ok()?, to.parse().ok()?);
    Some(
        (from.min(to)..=from.max(to))
            .take(MOST_BRACES)
            .map(|number| format!("{number:0width$}"))
            .collect(),
    )
}

/// The existing paths that match, written as the pattern writes them. `**` is `*`, as in bash by default.
fn glob(pattern: &str, folder: &Path, steps: &mut usize) -> Vec<String> {
    let mut found = vec![String::new()];
    for part in pattern.split_inclusive('/') {
        let (name, slash) = part
            .strip_suffix('/')
            .map_or((part, ""), |name| (name, "/"));
        let matcher = is_glob(name)
            .then(|| {
                GlobBuilder::new(&name.replace("**", "*"))
                    .backslash_escape(true)
                    .build()
                    .ok()
            })
            .flatten();
        let Some(matcher) = matcher.map(|glob| glob.compile_matcher()) else {
            found.iter_mut().for_each(|path| *path += &unquote(part));
            continue;
        };
        *steps += GLOB_STEPS;
        let mut next = Vec::new();
        for path in found {
            for entry in folder
                .join(&path)
                .read_dir()
                .into_iter()
                .flatten()
                .flatten()
                .take(MOST_STEPS.saturating_sub(*steps))
            {
                *steps += 1;
                let entry = entry.file_name().to_string_lossy().into_owned();
                if matcher.is_match(&entry) && (!entry.starts_with('.') || name.starts_with('.')) {
                    next.push(format!("{path}{entry}{slash}"));
                }
            }
        }
        found = next;
    }
    found.retain(|path| folder.join(path).exists());
    found.sort();
    found
}
