//! The files that a shell command reads. Nothing is run, and what cannot be recognised reads nothing.

mod cuts;
mod expand;
mod options;
mod programs;
mod readers;
mod words;

use crate::reads::{Extent, Read};
use crate::window::Cut;
use expand::Argument;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

/// A longer shell command, in bytes, is not parsed.
pub const LONGEST_COMMAND: usize = 256 * 1024;
/// A list `a && b && …` nests once for each command.
const DEEPEST: usize = 200;
/// Twice what one glob can give, so that only a command that repeats itself is cut short.
const MOST_READS: usize = 50_000;
/// The parser reports progress every hundred steps. In an endless pipeline those take about 22 KiB, so this keeps the
/// hook under 128 MiB even beside the largest payload.
const MOST_PROGRESS_CHECKS: usize = 3000;

pub(crate) fn reads(command: &str, folder: &Path) -> Vec<Read> {
    if command.len() > LONGEST_COMMAND || !readers::may_read(command) {
        return Vec::new();
    }
    let mut shell = Shell {
        scope: Scope {
            folder: Some(folder.into()),
            variables: HashMap::new(),
        },
        reads: Vec::new(),
        cut_of_input: None,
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
    /// What the last reader that was given no file passes on of its standard input.
    cut_of_input: Option<Cut>,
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
        if let Some(tree) = parse(source)
            && !tree.root_node().has_error()
        {
            self.run(tree.root_node(), source, &[], Input::default());
        }
    }

    /// Gives the files whose names the node prints. `redirects` are those that the grammar hangs on an outer node.
    fn run(&mut self, node: Node, source: &str, redirects: &[Node], input: Input) -> Vec<Read> {
        if self.depth > DEEPEST || self.reads.len() > MOST_READS {
            return Vec::new();
        }
        self.depth += 1;
        let mut names = Vec::new();
        match node.kind() {
            "command" => names = self.command(node, source, redirects, input),
            "redirected_statement" => names = self.redirected(node, source, redirects, input),
            "pipeline" => self.pipeline(node, source, redirects),
            "variable_assignment" => self.assign(node, source, "name"),
            "for_statement" => {
                self.assign(node, source, "variable");
                if let Some(body) = node.child_by_field_name("body") {
                    self.run(body, source, &[], input);
                }
            }
            "subshell" | "command_substitution" | "process_substitution" => {
                let outer = self.scope.clone();
                self.sequence(node, source, redirects, &input);
                self.scope = outer;
            }
            "function_definition" | "comment" | "heredoc_body" => {}
            _ => self.sequence(node, source, redirects, &input),
        }
        self.depth -= 1;
        names
    }

    /// Runs each child in turn. In `a && b < x`, the redirect belongs to the last one.
    fn sequence(&mut self, node: Node, source: &str, redirects: &[Node], input: &Input) {
        let children = children(node);
        let Some((last, others)) = children.split_last() else {
            return;
        };
        for child in others {
            self.run(*child, source, &[], input.clone());
        }
        self.run(*last, source, redirects, input.clone());
    }

    fn redirected(&mut self, node: Node, source: &str, outer: &[Node], input: Input) -> Vec<Read> {
        let Some(body) = node.child_by_field_name("body") else {
            return Vec::new();
        };
        let mut redirects = children(node);
        redirects.retain(|child| *child != body);
        redirects.extend(outer);
        self.run(body, source, &redirects, input)
    }

    fn pipeline(&mut self, node: Node, source: &str, redirects: &[Node]) {
        let stages = children(node);
        let first_read = self.reads.len();
        let mut input = Input::default();
        for (at, stage) in stages.iter().enumerate() {
            // `cat x | head` prints only a part of `x`.
            if at > 0 && program_name(*stage, source).is_some_and(readers::narrows) {
                for read in &mut self.reads[first_read..] {
                    read.extent = read.extent.min(Extent::Range);
                }
            }
            let is_last = at + 1 == stages.len();
            let own_redirects = if is_last { redirects } else { &[] };
            let outer = self.scope.clone();
            let piped = first_read..self.reads.len();
            self.cut_of_input = None;
            let names = self.run(*stage, source, own_redirects, input);
            let cut = self.cut_of_input.take().unwrap_or(Cut::Unknown);
            cut_piped(&mut self.reads[piped], cut);
            // Each stage is a subshell, but the grammar takes `cd x && a > o | b` as a pipeline that opens with the list.
            if !matches!(stage.kind(), "list" | "redirected_statement") {
                self.scope = outer;
            }
            input = Input {
                is_piped: true,
                names,
            };
        }
    }

    /// `name_field` is the grammar's name for the child that holds the variable.
    fn assign(&mut self, node: Node, source: &str, name_field: &str) {
        let Some(name) = node.child_by_field_name(name_field) else {
            return;
        };
        let mut values = Vec::new();
        for value in node.children_by_field_name("value", &mut node.walk()) {
            values.extend(self.arguments(value, source));
        }
        let name = source[name.byte_range()].to_owned();
        self.scope.variables.insert(name, values);
    }

    fn command(
        &mut self,
        node: Node,
        source: &str,
        outer_redirects: &[Node],
        mut input: Input,
    ) -> Vec<Read> {
        let mut arguments = Vec::new();
        let mut redirected = Vec::new();
        for part in children(node).iter().chain(outer_redirects) {
            match part.kind() {
                "variable_assignment" | "comment" => {}
                "heredoc_redirect" | "herestring_redirect" => input.is_piped = true,
                "file_redirect" => {
                    let mut cursor = part.walk();
                    let mut targets = part.children_by_field_name("destination", &mut cursor);
                    if let Some(target) = targets.next() {
                        let files = self.arguments(target, source);
                        if is_input_redirect(&source[part.byte_range()]) {
                            redirected.extend(files);
                        }
                    }
                    // In `cat a > o b`, the grammar puts `b` in the redirect.
                    for word in targets {
                        arguments.extend(self.arguments(word, source));
                    }
                }
                _ => arguments.extend(self.arguments(*part, source)),
            }
        }
        self.program(&arguments, &redirected, input)
    }
}

/// In `nl x | sed -n 5,9p`, the numbers are those of `x`. With several files before the pipe, they are not.
fn cut_piped(piped: &mut [Read], cut: Cut) {
    if let [only] = piped {
        only.cuts.push(cut);
    }
}

fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).collect()
}

fn program_name<'a>(stage: Node, source: &'a str) -> Option<&'a str> {
    let command = stage.child_by_field_name("body").unwrap_or(stage);
    let name = command.child_by_field_name("name")?;
    Some(&source[name.byte_range()])
}

/// `< x` or `0< x`.
fn is_input_redirect(redirect: &str) -> bool {
    redirect.trim_start_matches('0').starts_with('<')
}

/// Gives up on input that the grammar is slow on.
fn parse(source: &str) -> Option<Tree> {
    let mut parser = Parser::new();
    let bash = tree_sitter_bash::LANGUAGE.into();
    parser.set_language(&bash).ok()?;
    let mut checks = 0;
    let mut progress = |_: &ParseState| {
        checks += 1;
        if checks > MOST_PROGRESS_CHECKS {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let options = ParseOptions::new().progress_callback(&mut progress);
    parser.parse_with_options(
        &mut |at, _| source.as_bytes().get(at..).unwrap_or_default(),
        None,
        Some(options),
    )
}
