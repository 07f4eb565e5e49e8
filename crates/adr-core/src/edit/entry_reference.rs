//! How a record names an entry of a single-file log.

use super::reference;
use crate::claims::Reference;
use crate::id::{self, Id};
use crate::markup::{LineKind, Lines};
use crate::{Markup, Record, path, text};

/// How someone named an entry of the same file.
#[derive(Clone, PartialEq)]
pub(super) struct EntrySpelling {
    /// What stands before the number, where that is not the entry's own prefix: the `Decision ` of `Decision 4`.
    prefix: Option<String>,
    anchor: Option<Anchor>,
}

#[derive(Clone, Copy, PartialEq)]
enum Anchor {
    /// `#d-004`
    Id,
    /// `#d-004-poll-for-orders`
    Heading,
}

impl EntrySpelling {
    pub(super) fn of(reference: &Reference, to: Record) -> Self {
        let written = &*reference.text;
        let (words, target) = written.split_once("](#").unwrap_or((written, ""));
        let own = &to.entry().id;
        let mut prefix = None;
        if let Some(named) = Id::of_entry(words.trim_matches(['[', '*', '`']))
            && own.digits.start == 0
        {
            prefix = Some(named.stem[..named.digits.start].to_owned());
        }
        let anchor = match target.trim_end_matches(')') {
            "" => None,
            target if target == text::anchor(&own.stem) => Some(Anchor::Id),
            _ => Some(Anchor::Heading),
        };
        Self { prefix, anchor }
    }

    /// `None` unless both are entries of one file, and `to` has a number.
    pub(super) fn write(&self, from: Record, to: Record) -> Option<String> {
        let id = &to.entry().id;
        if from.path() != to.path() || !id.is_exclusive() {
            return None;
        }
        let name = match &self.prefix {
            Some(prefix) => format!("{prefix}{}", &id.stem[id.digits.clone()]),
            None => name(to),
        };
        let anchor = match self.anchor {
            None => return Some(name),
            Some(Anchor::Id) => text::anchor(&id.stem),
            Some(Anchor::Heading) => anchor_of_heading(to)?,
        };
        Some(format!("[{name}](#{anchor})"))
    }
}

/// Where the file has no example: the ID in its own file, and a link from elsewhere or to an entry with no ID.
pub(super) fn plain(from: Record, to: Record) -> String {
    let is_same_file = from.path() == to.path();
    if is_same_file && to.entry().id.is_exclusive() {
        return name(to);
    }
    let mut target = String::new();
    if !is_same_file {
        target = path::link(path::folder(from.path()), to.path());
    }
    let anchor = anchor_of_heading(to).unwrap_or_else(|| text::anchor(&to.entry().id.stem));
    reference::link_in(from.markup(), &name(to), &format!("{target}#{anchor}"))
}

/// The ID as its heading writes it. A number alone could mean anything in a sentence, so it gets our prefix.
fn name(entry: Record) -> String {
    let id = &entry.entry().id;
    if id.is_exclusive() && id::digits(&id.stem) > 0 {
        return id.display();
    }
    id.stem.to_string()
}

/// A row has none.
fn anchor_of_heading(entry: Record) -> Option<String> {
    let text = entry.text().ok()?;
    let own = text.get(entry.entry().span.clone())?;
    let heading = Lines::new(own, 0, entry.markup()).next()?;
    if entry.markup() != Markup::Markdown || !matches!(heading.kind, LineKind::Heading(_)) {
        return None;
    }
    Some(text::anchor(&own[heading.content]))
}
