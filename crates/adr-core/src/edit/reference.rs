//! How one record names another.

use crate::claims::reference;
use crate::log::resolve::{End, Site};
use crate::{Markup, Record, path};

/// The ID without a qualifier, which is ours and means nothing to other tools.
pub(super) fn id(record: Record) -> String {
    record.file().id.display() + &record.section().map(|number| format!("#{number}")).unwrap_or_default()
}

/// A link in the markup of `from`, whose text is the ID unless `label` is given.
pub(super) fn link(from: Record, to: Record, label: Option<String>) -> String {
    let (label, target) = (label.unwrap_or_else(|| id(to)), path::link(path::folder(from.path()), to.path()));
    match from.markup() {
        Markup::Markdown => format!("[{label}]({target})"),
        Markup::Restructured => format!("`{label} <{target}>`__"),
        Markup::AsciiDoc => format!("xref:{target}[{label}]"),
    }
}

/// `[9. Title](0009-title.md)`, as adr-tools writes it, where both records look like that tool's.
pub(super) fn titled_link(from: Record, from_heading: &str, to: Record) -> String {
    let is_plain =
        |title: &str| title.len() <= 120 && title.chars().all(|c| c.is_alphanumeric() || " -,'/".contains(c));
    let is_adr_tools = from_heading.starts_with(&format!("{}. ", from.file().id.key)) && to.section().is_none();
    link(from, to, (is_adr_tools && is_plain(to.title())).then(|| format!("{}. {}", to.file().id.key, to.title())))
}

/// For front matter and attributes: the ID if it names the one record from here, else a link.
pub(super) fn plain(from: Record, to: Record) -> String {
    let id = id(to);
    let read = reference::scan(&id, &|_| None).filter(|(_, length)| *length == id.len());
    let resolved = read.map(|(reference, _)| from.log.resolve(&reference, Site::of(from.file(), true)).0);
    if resolved == Some(End::Local(to.node)) && from.root() == to.root() { id } else { link(from, to, None) }
}
