//! The places where a record links to a file, or writes something that could be the path of one.

use super::surroundings::Block;
use crate::links::{self, target};
use crate::markup::{LineKind, Lines, front_matter, range_in};
use crate::text::is_cjk;
use crate::{Record, path};
use std::ops::Range;

/// What may stand inside a written path, besides letters and digits.
const IN_A_PATH: &str = "./\\-_@+";
/// What makes it a URL, a pattern or a template instead: `$HOME/bin`, `src/{a,b}.rs`, `<name>/mod.rs`.
const IN_A_PATTERN: &str = ":~$*{}<>%";

pub(super) struct NamedPath {
    /// Without `./` or a slash at either end. That of a link starts at the project root.
    pub(super) path: String,
    pub(super) form: Form,
    pub(super) range: Range<usize>,
    pub(super) block: Block,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Link,
    /// It is set as code, or ends in a slash.
    Marked,
    /// It stands among the words, where "client/server" does too.
    Plain,
}

/// The paths in `text`, which is the record's own, in order. Blocks of code are examples, and are left out.
pub(super) fn named_paths(record: Record, text: &str) -> Vec<NamedPath> {
    let folder = path::folder(record.path());
    let links = links::outside_code(text, record.markup());
    let mut links = links.into_iter().peekable();
    let mut linked_up_to = 0;
    let mut named = Vec::new();
    for block in blocks(record, text) {
        for word in text[block.range.clone()].split(|c| !may_be_in_path(c)) {
            let range = range_in(text, word);
            while let Some(link) = links.next_if(|link| link.span.start < range.end) {
                linked_up_to = linked_up_to.max(link.span.end);
                if let Some(path) = linked_file(record, &link, text) {
                    named.push(NamedPath {
                        path,
                        form: Form::Link,
                        range: link.span,
                        block: block.clone(),
                    });
                }
            }
            // The target of a link says what its text means, which may be another project's file.
            if range.start < linked_up_to {
                continue;
            }
            let Some(path) = as_path(word, folder) else {
                continue;
            };
            let is_marked = text[..range.start].ends_with('`') || word.ends_with('/');
            named.push(NamedPath {
                path,
                form: if is_marked { Form::Marked } else { Form::Plain },
                range,
                block: block.clone(),
            });
        }
    }
    named
}

fn may_be_in_path(c: char) -> bool {
    (c.is_alphanumeric() && !is_cjk(c)) || IN_A_PATH.contains(c) || IN_A_PATTERN.contains(c)
}

fn linked_file(record: Record, link: &links::Link, text: &str) -> Option<String> {
    if let Some(file) = link.to_file(path::folder(record.path()), text) {
        return Some(file.target);
    }
    let written = target::decode(&text[link.path_range(text)]);
    if let Some(own) = record.log().resolver().path_on_main_branch(&written) {
        return Some(path::normal(own));
    }
    // A forge takes `/src/poll.rs` from the top of the repository.
    let is_from_the_top = written.starts_with('/') && link.has_path(text);
    is_from_the_top.then(|| path::normal(&written))
}

/// `./src/poll.rs:12`, `**src/poll.rs**` and `src\poll.rs::run` are all `src/poll.rs`, and `src/**` is `src`.
fn as_path(word: &str, folder: &str) -> Option<String> {
    if !word.contains(['/', '.', '\\']) || word.contains("://") || word.starts_with("*.") {
        return None;
    }
    let word = word.trim_start_matches('*');
    let word = word.split(':').next().unwrap_or(word);
    let word = word.trim_end_matches(['.', '*']).replace('\\', "/");
    // "/api/orders" is a route, and "/etc/hosts" is not the project's.
    if word.is_empty() || word.starts_with('/') || word.contains(|c| IN_A_PATTERN.contains(c)) {
        return None;
    }
    if word.starts_with("../") {
        return Some(path::join(folder, &word));
    }
    Some(path::normal(&word)).filter(|path| !path.is_empty())
}

/// The front matter's entries, then the paragraphs, items, rows and headings.
fn blocks(record: Record, text: &str) -> Vec<Block> {
    let front = front_matter::split(text);
    let mut blocks: Vec<Block> = Vec::new();
    for entry in front.entries {
        blocks.push(Block {
            range: entry.span,
            lead_in: 0..0,
            heading: 0..0,
        });
    }
    let mut lead_in = 0..0;
    let mut heading = 0..0;
    let mut is_open = false;
    for line in Lines::new(text, front.end, record.markup()) {
        // The scanner hides the definition of a link, because it says nothing to a header.
        let is_definition = text[line.span.clone()].starts_with('[');
        if line.kind == LineKind::Blank || (line.kind == LineKind::Hidden && !is_definition) {
            is_open = false;
            continue;
        }
        let goes_on = is_open && matches!(line.kind, LineKind::Text | LineKind::Quote);
        if goes_on && let Some(open) = blocks.last_mut() {
            open.range.end = line.span.end;
            if open.lead_in.is_empty() {
                lead_in = line.span;
            }
            continue;
        }
        if matches!(line.kind, LineKind::Heading(_)) {
            heading = line.span.clone();
        }
        let is_listed = matches!(line.kind, LineKind::Item(_) | LineKind::Row);
        if !is_listed {
            lead_in = line.span.clone();
        }
        blocks.push(Block {
            range: line.span,
            lead_in: if is_listed { lead_in.clone() } else { 0..0 },
            heading: heading.clone(),
        });
        is_open = !matches!(line.kind, LineKind::Heading(_) | LineKind::Row);
    }
    blocks
}
