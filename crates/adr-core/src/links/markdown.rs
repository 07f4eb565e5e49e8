//! Markdown's links: inline, by reference, and in a wiki's double brackets.

use super::{Form, LONGEST_LINK, Link, MOST_MENTIONS, reach};
use crate::markup::range_in;
use std::ops::Range;

/// Every link, and every reference that has a definition.
pub(super) fn all(text: &str) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::new();
    let mut openers: Vec<usize> = Vec::new();
    let mut read_up_to = 0;
    for at in memchr::memchr2_iter(b'[', b']', text.as_bytes()).take(4 * MOST_MENTIONS) {
        if at < read_up_to || text[..at].ends_with('\\') {
            continue;
        }
        if text.as_bytes()[at] == b'[' {
            match wiki_link(text, at) {
                Some(link) => {
                    read_up_to = link.span.end;
                    links.push(link);
                }
                None => openers.push(at),
            }
            continue;
        }
        let Some(open) = openers.pop() else { continue };
        if at - open > LONGEST_LINK {
            openers.clear();
            continue;
        }
        if let Some(link) =
            definition(text, open + 1..at).or_else(|| after_label(text, open + 1..at))
        {
            read_up_to = link.span.end;
            links.push(link);
        }
    }
    super::look_up_references(text, &mut links);
    links
}

/// The link at the start of `text`, which is a bracket.
pub(super) fn opening(text: &str) -> Option<Link> {
    if let Some(link) = wiki_link(text, 0) {
        return Some(link);
    }
    let close = 1 + text[1..].find(['[', ']'])?;
    if !text[close..].starts_with(']') {
        return None;
    }
    after_label(text, 1..close)
}

/// `[[0002-queue]]` or `[[0002-queue|the queue]]`.
fn wiki_link(text: &str, start: usize) -> Option<Link> {
    let rest = reach(text, start).strip_prefix("[[")?;
    let (inner, after) = rest.split_at(rest.find(['[', ']', '\n'])?);
    // `[[1]](notes.md)` is an inline link whose text has brackets.
    if !after.starts_with("]]") || after.starts_with("]](") {
        return None;
    }
    let span = start..range_in(text, inner).end + "]]".len();
    Some(match inner.split_once('|') {
        Some((target, label)) => {
            Link::new(Form::Wiki, span, range_in(text, target)).labelled(range_in(text, label))
        }
        None => Link::new(Form::Wiki, span, range_in(text, inner)),
    })
}

/// The link whose text in brackets is `label`.
fn after_label(text: &str, label: Range<usize>) -> Option<Link> {
    let start = label.start - 1;
    let after = label.end + 1;
    let rest = reach(text, after);
    if let Some(inside) = rest.strip_prefix('(') {
        let (target, length) = in_parentheses(inside)?;
        let span = start..after + 1 + length;
        return Some(Link::new(Form::Inline, span, range_in(text, target)).labelled(label));
    }
    let mut link = Link::new(Form::Reference, start..after, after..after).labelled(label.clone());
    link.name = Some(label);
    if let Some((name, following)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        // In `[1][the queue](0002-queue.md)`, the second pair of brackets is a link of its own.
        if !following.starts_with('(') && !name.starts_with('^') && !name.contains('[') {
            link.span.end = range_in(text, name).end + 1;
            if !name.is_empty() {
                link.name = Some(range_in(text, name));
            }
        }
    }
    Some(link)
}

/// The target that follows an opening parenthesis, and the length up to and with the closing one.
fn in_parentheses(inside: &str) -> Option<(&str, usize)> {
    // `(<shot (1.png>)` may hold anything but angle brackets.
    if let Some((target, rest)) = in_angle_brackets(inside.trim_start()) {
        return Some((
            target,
            range_in(inside, rest).start + closing_parenthesis(rest)? + 1,
        ));
    }
    let close = closing_parenthesis(inside)?;
    let content = inside[..close].trim();
    let title = [" \"", " '", "\n"]
        .iter()
        .filter_map(|opener| content.find(opener))
        .min();
    Some((
        content[..title.unwrap_or(content.len())].trim_end(),
        close + 1,
    ))
}

fn in_angle_brackets(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix('<')?.split_once('>')
}

/// Parentheses that pair up or are escaped belong to the target, as in `(shot(1).png)`.
fn closing_parenthesis(text: &str) -> Option<usize> {
    let mut depth = 0;
    for at in memchr::memchr2_iter(b'(', b')', text.as_bytes()) {
        if text[..at].ends_with('\\') {
            continue;
        }
        match text.as_bytes()[at] {
            b'(' => depth += 1,
            _ if depth == 0 => return Some(at),
            _ => depth -= 1,
        }
    }
    None
}

/// `[queue]: 0002-queue.md "The queue"`, alone on its line.
fn definition(text: &str, name: Range<usize>) -> Option<Link> {
    let start = name.start - 1;
    let rest = reach(text, name.end).strip_prefix("]:")?;
    // `[^1]: Node.js 18` is a footnote, and `- [x]: v1.2` an item of a checklist.
    let indentation = text[..start].trim_end_matches([' ', '\t', '>']);
    let opens_line = indentation.is_empty() || indentation.ends_with(['\n', '\r']);
    if !opens_line || text[name.clone()].starts_with('^') {
        return None;
    }
    // The target may stand on the next line.
    let mut lines = rest.lines().take(2).map(str::trim);
    let line = lines.find(|line| !line.is_empty())?;
    let (target, title) = match in_angle_brackets(line) {
        Some(parts) => parts,
        None => line.split_at(line.find(char::is_whitespace).unwrap_or(line.len())),
    };
    // `[Runtime]: Node.js 18 or later` is prose.
    let title = title.trim_start();
    if !title.is_empty() && !title.starts_with(['"', '\'', '(']) {
        return None;
    }
    let mut link = Link::new(
        Form::Definition,
        start..range_in(text, line).end,
        range_in(text, target),
    );
    link.name = Some(name);
    Some(link)
}
