//! From a word of the syntax tree to its arguments: quotes and variables.

use super::expand::{self, Argument, MOST_WORDS};
use super::{DEEPEST, Input, Shell};
use tree_sitter::Node;

/// In `$a$b$c`, the values of loop variables multiply. This bounds the memory that one word takes.
const MOST_JOINED_BYTES: usize = 2 * 1024 * 1024;
/// Each value counts this much beside its text, so that many short ones reach the bound too.
const BYTES_FOR_A_VALUE: usize = 16;

impl Shell {
    /// A word that we cannot know gives one empty argument, so that the others keep their places.
    pub(super) fn arguments(&mut self, node: Node, source: &str) -> Vec<Argument> {
        let Some(patterns) = self.patterns(node, source, 0) else {
            return vec![Argument::default()];
        };
        let folder = self.scope.folder.as_deref();
        let mut arguments = Vec::new();
        for pattern in patterns {
            if arguments.len() >= MOST_WORDS {
                break;
            }
            arguments.extend(expand::word(pattern, folder, &mut self.steps));
        }
        arguments.truncate(MOST_WORDS);
        arguments
    }

    /// The word's possible values, with a backslash before each character that was quoted.
    fn patterns(&mut self, node: Node, source: &str, depth: usize) -> Option<Vec<Argument>> {
        if depth >= DEEPEST {
            return None;
        }
        let text = source.get(node.byte_range())?;
        let pattern = match node.kind() {
            "word" | "number" | "brace_expression" => match text.strip_prefix("~/") {
                // Only at the start of a whole word does `~` stand for the home folder.
                Some(rest) if depth == 0 => format!("{}/{rest}", expand::quote(&home()?)),
                _ => text.to_owned(),
            },
            "raw_string" => expand::quote(text.strip_prefix('\'')?.strip_suffix('\'')?),
            "ansi_c_string" if !text.contains('\\') => {
                expand::quote(text.strip_prefix("$'")?.strip_suffix('\'')?)
            }
            "simple_expansion" | "expansion" => {
                return self.variable(text.trim_matches(['$', '{', '}']));
            }
            "command_substitution" if text == "$(pwd)" => return self.variable("PWD"),
            "string" | "concatenation" | "command_name" => {
                return self.compound(node, source, depth);
            }
            _ => {
                // `$(cat x)` reads, whatever becomes of its value.
                self.run(node, source, &[], Input::default());
                return None;
            }
        };
        Some(vec![Argument::plain(pattern)])
    }

    /// A word of several parts, such as `"$folder/notes.md"` or `docs/"adr"/*`.
    fn compound(&mut self, node: Node, source: &str, depth: usize) -> Option<Vec<Argument>> {
        let mut inside = node.byte_range();
        if node.kind() == "string" {
            // The quotation marks are no part of the value.
            inside = inside.start + 1..inside.end - 1;
        }
        let mut words = vec![Argument::default()];
        let mut is_known = true;
        let mut at = inside.start;
        for child in node.named_children(&mut node.walk()) {
            if child.kind() == "string_content" {
                continue;
            }
            // The parts after an unknown one are still visited, because they may read.
            match self.patterns(child, source, depth + 1) {
                Some(values) if is_known => {
                    let before = literal(node, source.get(at..child.start_byte()));
                    words = joined(&joined(&words, &[before]), &values);
                }
                _ => is_known = false,
            }
            at = child.end_byte();
        }
        if !is_known {
            return None;
        }
        let last = literal(node, source.get(at..inside.end));
        Some(joined(&words, &[last]))
    }

    /// The values of a variable, if all of them are known.
    fn variable(&self, name: &str) -> Option<Vec<Argument>> {
        let mut values = match name {
            "PWD" => vec![Argument::plain(self.scope.folder.as_ref()?.to_str()?)],
            "HOME" => vec![Argument::plain(home()?)],
            _ => {
                let assigned = self.scope.variables.get(name)?;
                assigned.iter().take(MOST_WORDS).cloned().collect()
            }
        };
        for value in &mut values {
            if value.text.is_empty() {
                return None;
            }
            value.text = expand::quote(&value.text);
        }
        Some(values)
    }
}

fn home() -> Option<String> {
    std::env::var("HOME").ok()
}

/// The pattern for text that stands between the parts of `word`.
fn literal(word: Node, text: Option<&str>) -> Argument {
    let text = text.unwrap_or_default();
    if word.kind() == "string" {
        Argument::plain(expand::quote(&unescape(text)))
    } else {
        Argument::plain(text)
    }
}

/// Each start with each end.
fn joined(starts: &[Argument], ends: &[Argument]) -> Vec<Argument> {
    let mut words = Vec::new();
    let mut bytes = 0;
    for start in starts {
        for end in ends {
            bytes += start.text.len() + end.text.len() + BYTES_FOR_A_VALUE;
            if bytes >= MOST_JOINED_BYTES {
                return words;
            }
            words.push(Argument {
                text: [start.text.as_str(), &end.text].concat(),
                is_globbed: start.is_globbed || end.is_globbed,
            });
        }
    }
    words
}

/// Within double quotes, a backslash escapes only these.
fn unescape(text: &str) -> String {
    let parts = text.split("\\\\").map(|part| {
        part.replace("\\\"", "\"")
            .replace("\\$", "$")
            .replace("\\`", "`")
            .replace("\\\n", "")
    });
    parts.collect::<Vec<_>>().join("\\")
}
