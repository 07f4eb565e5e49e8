//! From a word of the syntax tree to its arguments: quotes and variables.

use super::expand::{self, Argument, MOST_WORDS};
use super::{DEEPEST, Input, Shell};
use tree_sitter::Node;

impl Shell {
    /// A word that we cannot know gives one empty argument, so that the others keep their places.
    pub(super) fn arguments(&mut self, node: Node, source: &str) -> Vec<Argument> {
        let Some(patterns) = self.patterns(node, source, 0) else {
            return vec![Argument::default()];
        };
        let folder = self.scope.folder.clone();
        let expanded = patterns
            .into_iter()
            .flat_map(|pattern| expand::word(pattern, folder.as_deref(), &mut self.steps));
        expanded.take(MOST_WORDS).collect()
    }

    /// The word's possible values, with a backslash before each character that was quoted.
    fn patterns(&mut self, node: Node, source: &str, depth: usize) -> Option<Vec<Argument>> {
        let text = source.get(node.byte_range()).filter(|_| depth < DEEPEST)?;
        let literal = |text: String| {
            Some(vec![Argument {
                text,
                is_globbed: false,
            }])
        };
        let children: Vec<Node> = node.named_children(&mut node.walk()).collect();
        match node.kind() {
            "word" | "number" | "brace_expression" => {
                match text.strip_prefix("~/").filter(|_| depth == 0) {
                    Some(rest) => literal(format!(
                        "{}/{rest}",
                        expand::quote(&std::env::var("HOME").ok()?)
                    )),
                    None => literal(text.into()),
                }
            }
            "raw_string" => literal(expand::quote(text.strip_prefix('\'')?.strip_suffix('\'')?)),
            "ansi_c_string" if !text.contains('\\') => {
                literal(expand::quote(text.strip_prefix("$'")?.strip_suffix('\'')?))
            }
            "simple_expansion" | "expansion" => self.variable(text.trim_matches(['$', '{', '}'])),
            "command_substitution" if text == "$(pwd)" => self.variable("PWD"),
            "string" | "concatenation" | "command_name" => {
                let is_quoted = usize::from(node.kind() == "string");
                let (mut words, mut at) = (
                    Some(vec![Argument::default()]),
                    node.start_byte() + is_quoted,
                );
                let between = |range| {
                    let text = source.get(range).unwrap_or_default();
                    vec![Argument {
                        text: if is_quoted == 1 {
                            expand::quote(&unescape(text))
                        } else {
                            text.into()
                        },
                        is_globbed: false,
                    }]
                };
                for child in children
                    .into_iter()
                    .filter(|child| child.kind() != "string_content")
                {
                    let values = self.patterns(child, source, depth + 1);
                    words = words.zip(values).map(|(words, values)| {
                        joined(&joined(&words, &between(at..child.start_byte())), &values)
                    });
                    at = child.end_byte();
                }
                Some(joined(&words?, &between(at..node.end_byte() - is_quoted)))
            }
            _ => {
                // `$(cat x)` reads, whatever becomes of its value.
                self.run(node, source, &[], Input::default());
                None
            }
        }
    }

    fn variable(&self, name: &str) -> Option<Vec<Argument>> {
        let plain = |text: String| {
            vec![Argument {
                text,
                is_globbed: false,
            }]
        };
        let values = match name {
            "PWD" => plain(self.scope.folder.as_ref()?.to_str()?.into()),
            "HOME" => plain(std::env::var(name).ok()?),
            _ => self
                .scope
                .variables
                .get(name)?
                .iter()
                .take(MOST_WORDS)
                .cloned()
                .collect(),
        };
        let quoted = values.iter().map(|value| Argument {
            text: expand::quote(&value.text),
            ..*value
        });
        values
            .iter()
            .all(|value| !value.text.is_empty())
            .then(|| quoted.collect())
    }
}

fn joined(starts: &[Argument], ends: &[Argument]) -> Vec<Argument> {
    let pairs = starts
        .iter()
        .flat_map(|start| ends.iter().map(move |end| (start, end)));
    let join = |(start, end): (&Argument, &Argument)| Argument {
        text: [&*start.text, &end.text].concat(),
        is_globbed: start.is_globbed || end.is_globbed,
    };
    let mut bytes = 0;
    let fits = |word: &Argument| {
        bytes += word.text.len() + 16;
        bytes < 2 << 20
    };
    pairs.map(join).take_while(fits).collect()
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
