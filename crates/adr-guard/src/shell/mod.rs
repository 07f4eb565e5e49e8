//! The files that a shell command reads. Nothing is run, and what cannot be recognised reads nothing.

mod expand;
mod programs;
mod words;

use crate::reads::{Extent, Read};
use expand::Argument;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use tree_sitter::{Node, Parser};

/// A longer shell command, in bytes, is not parsed.
pub const LONGEST_COMMAND: usize = 256 * 1024;
/// A list `a && b && …` nests once for each command.
const DEEPEST: usize = 200;
const MOST_READS: usize = 50_000;
/// The parser reports progress every hundred steps. In an endless pipeline those take about 22 KiB, so this keeps the
/// hook under 128 MiB even beside the largest payload.
const MOST_PROGRESS_CHECKS: usize = 3000;

pub(crate) fn reads(command: &str, folder: &Path) -> Vec<Read> {
    if command.len() > LONGEST_COMMAND || !programs::may_read(command) {
        return Vec::new();
    }
    let mut shell = Shell {
        scope: Scope {
            folder: Some(folder.into()),
            variables: HashMap::new(),
        },
        reads: Vec::new(),
        depth: 0,
        steps: 0,
    };
    shell.script(command);
    shell.reads
}

/// What a subshell copies.
#[derive(Clone)]
struct Scope {
    /// Unknown after a `cd` that we cannot follow.
    folder: Option<PathBuf>,
    /// Each variable's possible values: several in a `for` loop.
    variables: HashMap<String, Vec<Argument>>,
}

struct Shell {
    scope: Scope,
    reads: Vec<Read>,
    depth: usize,
    /// How many folder entries and words have been looked at, which bounds the time.
    steps: usize,
}

/// What a command gets on its standard input.
#[derive(Clone, Default)]
struct Input {
    is_piped: bool,
    /// The files whose names it gets, as from `find` or `ls`.
    names: Vec<Read>,
}

impl Shell {
    fn script(&mut self, source: &str) {
        let mut parser = Parser::new();
        let tree = parser
            .set_language(&tree_sitter_bash::LANGUAGE.into())
            .ok()
            .and_then(|()| parse(&mut parser, source));
        if let Some(tree) = tree.filter(|tree| !tree.root_node().has_error()) {
            self.run(tree.root_node(), source, &[], Input::default());
        }
    }

    /// Gives the files whose names the node prints. `redirects` are those that the grammar hangs on an outer node.
    fn run(&mut self, node: Node, source: &str, redirects: &[Node], input: Input) -> Vec<Read> {
        if self.depth > DEEPEST || self.reads.len() > MOST_READS {
            return Vec::new();
        }
        self.depth += 1;
        let children: Vec<Node> = node.named_children(&mut node.walk()).collect();
        let mut names = Vec::new();
        match node.kind() {
            "command" => names = self.command(&children, source, redirects, input),
            "pipeline" => self.pipeline(&children, source, redirects),
            "redirected_statement" => {
                let body = node.child_by_field_name("body");
                let own = children
                    .iter()
                    .copied()
                    .filter(|child| Some(*child) != body)
                    .chain(redirects.iter().copied());
                names = body
                    .map(|body| self.run(body, source, &Vec::from_iter(own), input))
                    .unwrap_or_default();
            }
            "variable_assignment" => self.assign(node, source, "name"),
            "for_statement" => {
                self.assign(node, source, "variable");
                if let Some(body) = node.child_by_field_name("body") {
                    self.run(body, source, &[], input);
                }
            }
            "function_definition" | "comment" | "heredoc_body" => {}
            kind => {
                let outer = matches!(
                    kind,
                    "subshell" | "command_substitution" | "process_substitution"
                )
                .then(|| self.scope.clone());
                for (at, child) in children.iter().enumerate() {
                    self.run(
                        *child,
                        source,
                        if at + 1 == children.len() {
                            redirects
                        } else {
                            &[]
                        },
                        input.clone(),
                    );
                }
                if let Some(outer) = outer {
                    self.scope = outer;
                }
            }
        }
        self.depth -= 1;
        names
    }

    fn pipeline(&mut self, stages: &[Node], source: &str, redirects: &[Node]) {
        let (first, mut input) = (self.reads.len(), Input::default());
        for (at, stage) in stages.iter().enumerate() {
            let program = stage
                .child_by_field_name("body")
                .unwrap_or(*stage)
                .child_by_field_name("name");
            if at > 0 && program.is_some_and(|name| programs::narrows(&source[name.byte_range()])) {
                self.reads[first..]
                    .iter_mut()
                    .for_each(|read| read.extent = read.extent.min(Extent::Range));
            }
            let outer = self.scope.clone();
            let names = self.run(
                *stage,
                source,
                if at + 1 == stages.len() {
                    redirects
                } else {
                    &[]
                },
                input,
            );
            // The grammar takes `cd x && a > o | b` as a pipeline that opens with the list.
            if !matches!(stage.kind(), "list" | "redirected_statement") {
                self.scope = outer;
            }
            input = Input {
                is_piped: true,
                names,
            };
        }
    }

    fn assign(&mut self, node: Node, source: &str, field: &str) {
        let Some(name) = node.child_by_field_name(field) else {
            return;
        };
        let mut values = Vec::new();
        for value in node
            .children_by_field_name("value", &mut node.walk())
            .collect::<Vec<_>>()
        {
            values.extend(self.arguments(value, source));
        }
        self.scope
            .variables
            .insert(source[name.byte_range()].into(), values);
    }

    fn command(
        &mut self,
        children: &[Node],
        source: &str,
        outer_redirects: &[Node],
        mut input: Input,
    ) -> Vec<Read> {
        let (mut arguments, mut redirected) = (Vec::new(), Vec::new());
        for node in children.iter().chain(outer_redirects) {
            match node.kind() {
                "variable_assignment" | "comment" => {}
                "heredoc_redirect" | "herestring_redirect" => input.is_piped = true,
                "file_redirect" => {
                    let targets: Vec<Node> = node
                        .children_by_field_name("destination", &mut node.walk())
                        .collect();
                    let is_input = source[node.byte_range()]
                        .trim_start_matches('0')
                        .starts_with('<');
                    for (at, target) in targets.into_iter().enumerate() {
                        // In `cat a > o b`, the grammar puts `b` in the redirect.
                        let words = self.arguments(target, source);
                        if at > 0 {
                            arguments.extend(words)
                        } else {
                            redirected.extend(words.into_iter().filter(|_| is_input))
                        }
                    }
                }
                _ => arguments.extend(self.arguments(*node, source)),
            }
        }
        self.program(&arguments, &redirected, input)
    }
}

/// Gives up on input that the grammar is slow on.
fn parse(parser: &mut Parser, source: &str) -> Option<tree_sitter::Tree> {
    let mut checks = 0;
    let mut progress = |_: &tree_sitter::ParseState| {
        checks += 1;
        if checks > MOST_PROGRESS_CHECKS {
            std::ops::ControlFlow::Break(())
        } else {
            std::ops::ControlFlow::Continue(())
        }
    };
    let options = tree_sitter::ParseOptions::new().progress_callback(&mut progress);
    parser.parse_with_options(
        &mut |at, _| source.as_bytes().get(at..).unwrap_or_default(),
        None,
        Some(options),
    )
}
