//! reStructuredText's links: quoted ones, Sphinx's roles, and directives.

use super::{Form, Link, MOST_MENTIONS, reach};
use crate::markup::range_in;
use std::ops::Range;

/// Their argument is a file.
const FILE_DIRECTIVES: [&str; 6] = [
    "image",
    "figure",
    "include",
    "literalinclude",
    "graphviz",
    "uml",
];
/// Their content is not prose.
const CODE_DIRECTIVES: [&str; 7] = [
    "code",
    "code-block",
    "sourcecode",
    "parsed-literal",
    "raw",
    "math",
    "mermaid",
];
/// Their content names a file.
const FILE_ROLES: [&str; 2] = [":doc:", ":download:"];

pub(super) fn all(text: &str) -> Vec<Link> {
    let mut links = Vec::new();
    for span in quotations(text) {
        links.extend(in_role(text, span.clone()).or_else(|| hyperlink(text, span.start)));
    }
    for (line, content) in blocks(text).into_iter().take(MOST_MENTIONS) {
        let Some(markup) = line.strip_prefix(".. ") else {
            continue;
        };
        match markup.split_once("::") {
            Some((name, _)) if name.trim() == "toctree" => {
                links.extend(toctree_entries(text, content))
            }
            // The name may follow a substitution, as in `.. |logo| image:: logo.png`.
            Some((name, file))
                if FILE_DIRECTIVES.contains(&name.rsplit(' ').next().unwrap_or(name)) =>
            {
                links.push(Link::new(
                    Form::Inline,
                    range_in(text, line),
                    range_in(text, file.trim()),
                ));
            }
            _ => links.extend(definition(text, line)),
        }
    }
    super::look_up_references(text, &mut links);
    links
}

/// `` `the queue <0002-queue.rst>`_ ``, or `` `ADR 2 Queue`_ ``, whose target is defined elsewhere.
pub(super) fn quoted(text: &str, start: usize) -> Option<Link> {
    let (inner, rest) = reach(text, start)[1..].split_once('`')?;
    let marks = rest.len() - rest.trim_start_matches('_').len();
    let span = start..range_in(text, rest).start + marks;
    if let Some((label, target)) = label_and_target(inner) {
        return Some(
            Link::new(Form::Inline, span, range_in(text, target)).labelled(range_in(text, label)),
        );
    }
    if marks == 0 && !inner.starts_with('_') {
        return None;
    }
    Some(
        Link::new(Form::Reference, span.clone(), span.end..span.end)
            .labelled(range_in(text, inner)),
    )
}

/// Without the closing underscore, `` `List<T>` `` is no link.
fn hyperlink(text: &str, start: usize) -> Option<Link> {
    let mut link = quoted(text, start)?;
    // In `` `the queue <queue_>`_ ``, the target is the name of another link.
    if !text[link.span.clone()].ends_with('_') || text[link.target.clone()].ends_with('_') {
        return None;
    }
    if link.form == Form::Reference {
        link.name = link.label.clone();
    }
    Some(link)
}

/// `` :doc:`0002-queue` `` or `` :doc:`the queue <0002-queue>` ``.
fn in_role(text: &str, span: Range<usize>) -> Option<Link> {
    let before = &text[..span.start];
    let link = entry(text, span.clone(), text[span].trim_matches('`'));
    if FILE_ROLES.iter().any(|role| before.ends_with(role)) {
        return Some(link);
    }
    // Sphinx takes the target of `:any:` for a document only if there is one.
    before.ends_with(":any:").then_some(Link {
        form: Form::Macro,
        ..link
    })
}

fn toctree_entries<'a>(text: &'a str, content: &'a str) -> impl Iterator<Item = Link> {
    let is_entry = |line: &&str| {
        !line.is_empty() && !line.starts_with(':') && !line.contains('*') && *line != "self"
    };
    content
        .lines()
        .map(str::trim)
        .filter(is_entry)
        .map(|line| entry(text, range_in(text, line), line))
}

/// A document's name, alone or after a title.
fn entry(text: &str, span: Range<usize>, inner: &str) -> Link {
    match label_and_target(inner) {
        Some((label, target)) => {
            Link::new(Form::Inline, span, range_in(text, target)).labelled(range_in(text, label))
        }
        None => Link::new(Form::Inline, span, range_in(text, inner)),
    }
}

fn label_and_target(inner: &str) -> Option<(&str, &str)> {
    inner.strip_suffix('>')?.rsplit_once('<')
}

/// `.. _queue: 0002-queue.rst`.
fn definition(text: &str, line: &str) -> Option<Link> {
    let (name, target) = line.strip_prefix(".. _")?.split_once(": ")?;
    // `.. _queue: orders_` is another name for a link.
    if target.ends_with('_') {
        return None;
    }
    let mut link = Link::new(
        Form::Definition,
        range_in(text, line),
        range_in(text, target.trim()),
    );
    link.name = Some(range_in(text, name.trim_matches('`')));
    Some(link)
}

/// Literal text, blocks of code, and comments.
pub(super) fn code(text: &str) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = quotations(text);
    ranges.retain(|span| text[span.clone()].starts_with("``"));
    for (line, content) in blocks(text) {
        let content = range_in(text, content);
        let Some(markup) = line.strip_prefix("..") else {
            ranges.push(content);
            continue;
        };
        match markup.split_once("::") {
            Some((name, _)) if CODE_DIRECTIVES.contains(&name.trim()) => ranges.push(content),
            Some(_) => {}
            // `.. _queue: …` is a target and `.. [1] …` a footnote. Anything else is a comment.
            None if markup.trim_start().starts_with(['_', '[']) => {}
            None => ranges.push(range_in(text, line).start..content.end),
        }
    }
    ranges
}

/// Each text between single or double backticks, with them.
fn quotations(text: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut read_up_to = 0;
    for start in memchr::memchr_iter(b'`', text.as_bytes()).take(2 * MOST_MENTIONS) {
        if start < read_up_to {
            continue;
        }
        let mark = if text[start..].starts_with("``") {
            "``"
        } else {
            "`"
        };
        read_up_to = start + mark.len();
        if let Some((inner, _)) = reach(text, read_up_to).split_once(mark)
            && !inner.contains("\n\n")
            && !inner.contains("\r\n\r\n")
        {
            read_up_to += inner.len() + mark.len();
            spans.push(start..read_up_to);
        }
    }
    spans
}

/// Each line that opens a directive, a comment or a literal block, with the text that is indented below it.
fn blocks(text: &str) -> Vec<(&str, &str)> {
    let mut blocks: Vec<(&str, &str)> = Vec::new();
    // The indentation and the index of each block that has not ended, from the outermost on.
    let mut open: Vec<(usize, usize)> = Vec::new();
    for whole in text.split_inclusive('\n') {
        let line = whole.trim();
        if line.is_empty() {
            continue;
        }
        let indentation = range_in(whole, line).start;
        while let Some((_, index)) = open.pop_if(|(outer, _)| *outer >= indentation) {
            let (opener, _) = blocks[index];
            blocks[index].1 = &text[range_in(text, opener).end..range_in(text, whole).start];
        }
        if line == ".." || line.starts_with(".. ") || line.ends_with("::") {
            open.push((indentation, blocks.len()));
            blocks.push((line, &text[range_in(text, line).end..]));
        }
    }
    blocks
}
