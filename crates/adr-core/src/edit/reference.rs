//! How one record names another.

use super::document::Document;
use super::entry_reference;
use super::habits::Setting;
use crate::claims::reference;
use crate::log::resolve::End;
use crate::{Markup, Record, path};

/// A longer title, in bytes, would bury the sentence that it stands in.
const LONGEST_TITLE: usize = 120;

/// For a field on a line or in a table: the log's spelling, else a link.
pub(super) fn in_field(document: &Document, to: Record) -> String {
    usual(document, to, Setting::Prose).unwrap_or_else(|| link(document.record, to))
}

/// For a sentence: the log's spelling, else a link, which is `[9. Title](0009-title.md)` in a log like those of adr-tools.
pub(super) fn in_sentence(document: &Document, to: Record) -> String {
    if let Some(written) = usual(document, to, Setting::Prose) {
        return written;
    }
    let from = document.record;
    let heading = document
        .header
        .title
        .as_ref()
        .map_or("", |title| &document.text[title.content.clone()]);
    let is_adr_tools = heading.starts_with(&format!("{}. ", from.entry().id.key))
        && to.section().is_none()
        && !to.is_entry();
    if !is_adr_tools || !is_plain(to.title()) {
        return link(from, to);
    }
    link_in(
        from.markup(),
        &format!("{}. {}", to.entry().id.key, to.title()),
        &target(from, to),
    )
}

/// For front matter and attributes: the log's spelling, else the ID if it names the one record from here, else a link.
pub(super) fn in_data(document: &Document, to: Record) -> String {
    if let Some(written) = usual(document, to, Setting::Data) {
        return written;
    }
    let from = document.record;
    let id = id(to);
    if from.root() == to.root() && !to.is_entry() && names(&id, from, to) {
        id
    } else {
        link(from, to)
    }
}

fn usual(document: &Document, to: Record, setting: Setting) -> Option<String> {
    if to.is_entry() {
        return document
            .habits()
            .entry_spelling()?
            .write(document.record, to);
    }
    document
        .habits()
        .spelling(setting)?
        .write(document.record, to)
}

/// The ID without a qualifier, which is ours and means nothing to other tools.
pub(super) fn id(record: Record) -> String {
    record.entry().id.display()
        + &record
            .section()
            .map(|number| format!("#{number}"))
            .unwrap_or_default()
}

/// A link in the markup of `from`, whose text is the ID. An entry of the same file needs only its ID.
pub(super) fn link(from: Record, to: Record) -> String {
    if to.is_entry() {
        return entry_reference::plain(from, to);
    }
    link_in(from.markup(), &id(to), &target(from, to))
}

fn target(from: Record, to: Record) -> String {
    path::link(path::folder(from.path()), to.path())
}

pub(super) fn link_in(markup: Markup, label: &str, target: &str) -> String {
    match markup {
        Markup::Markdown => format!("[{label}]({target})"),
        Markup::Restructured => format!("`{label} <{target}>`__"),
        Markup::AsciiDoc => format!("xref:{target}[{label}]"),
    }
}

/// Whether a title can be the text of a link in any markup.
pub(super) fn is_plain(title: &str) -> bool {
    title.len() <= LONGEST_TITLE
        && title
            .chars()
            .all(|c| c.is_alphanumeric() || " -,'/".contains(c))
}

/// Whether all of `written`, standing in `from`, is a reference to `to` and to no other record.
pub(super) fn names(written: &str, from: Record, to: Record) -> bool {
    let Some((reference, length)) = reference::scan(written, &|_| None) else {
        return false;
    };
    length == written.len()
        && from
            .log
            .resolve(&reference, from.site().without_guessing())
            .end
            == End::Local(to.index)
}
