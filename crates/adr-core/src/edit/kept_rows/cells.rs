//! The words of one cell, written again for another record.

use crate::edit::{Replacement, reference, splice};
use crate::id::{self, Id, Scheme};
use crate::links::target::{self, Route};
use crate::links::{self, Form};
use crate::log::kept_tables::{Page, Shape, Table};
use crate::vocabulary::Term;
use crate::{Date, Markup, Record, path, text};
use std::ops::Range;

/// Rewrites what a row says of `model` so that it is said of `record`.
pub(super) struct Retelling<'p, 'a> {
    page: &'p Page<'a>,
    model: Record<'a>,
    record: Record<'a>,
    /// The title is written once. Further prose was the model's own, and is left out.
    pub(super) has_title: bool,
}

impl<'p, 'a> Retelling<'p, 'a> {
    pub(super) fn new(page: &'p Page<'a>, model: Record<'a>, record: Record<'a>) -> Self {
        Self {
            page,
            model,
            record,
            has_title: false,
        }
    }

    /// A cell that holds the model's name at `name`, perhaps among other words.
    pub(super) fn cell(&mut self, cell: &Range<usize>, name: &Range<usize>) -> String {
        let written = self.page.words(name);
        let Some(link) = links::opening(written).filter(|link| link.label.is_some()) else {
            return self.words(self.page.words(cell));
        };
        let before = self.words(&self.page.text[cell.start..name.start]);
        let link = self.link(written, &link);
        let after = self.prose(&self.page.text[name.end..cell.end]);
        [before, link, after].concat()
    }

    /// "ADR-2", "0002-queue.md", "2. Queue orders" or "Queue orders".
    pub(super) fn words(&mut self, words: &str) -> String {
        if let Some(inner) = words.strip_prefix("**").and_then(|w| w.strip_suffix("**"))
            && !inner.contains("**")
        {
            return format!("**{}**", self.words(inner));
        }
        match self.name_in(words) {
            Some((range, name)) => {
                let rest = self.prose(&words[range.end..]);
                [&words[..range.start], &name, &rest].concat()
            }
            None => self.prose(words),
        }
    }

    /// Keeps the marks that open it, as in " — Queue orders".
    fn prose(&mut self, words: &str) -> String {
        let Some(start) = words.find(char::is_alphanumeric) else {
            return words.into();
        };
        // Marks that cling to the name close its emphasis, and those that cling to the prose open its own.
        let rest = words[..start].trim_start_matches(['*', '_', '`', ']']);
        let closing = &words[..start - rest.len()];
        let closing = if rest.is_empty() { "" } else { closing };
        if self.has_title {
            return closing.into();
        }
        self.has_title = true;
        let separator = rest.trim_end_matches(|c: char| "*_`([\"“".contains(c));
        let title = escaped(self.record.title(), self.page.markup);
        [closing, separator, &title].concat()
    }

    fn name_in(&self, words: &str) -> Option<Replacement> {
        let old = &self.model.entry().id;
        let file = path::file_name(self.model.path());
        if let Some(at) = words.find(file) {
            let new = path::file_name(self.record.path());
            return Some((at..at + file.len(), new.into()));
        }
        if !old.slug().is_empty()
            && let Some(at) = words.find(&*old.stem)
        {
            let new = &self.record.entry().id.stem;
            return Some((at..at + old.stem.len(), new.to_string()));
        }
        let number = number_in(words, old)?;
        let new = number_like(&words[number.clone()], self.model, self.record);
        Some((number, new))
    }

    fn link(&mut self, written: &str, link: &links::Link) -> String {
        let label = link.label.clone().unwrap_or_default();
        let words = self.words(&written[label.clone()]);
        // A reference would need a definition elsewhere in the page.
        if link.form == Form::Reference {
            let target = path::link(self.page.folder(), self.record.path());
            return reference::link_in(self.page.markup, &words, &target);
        }
        let target = self.target(&written[link.path_range(written)]);
        splice(written, [(label, words), (link.target.clone(), target)])
    }

    fn target(&self, written: &str) -> String {
        let folder = self.page.folder();
        let (old, new) = (self.model.path(), self.record.path());
        if path::join(folder, &target::decode(written)) == old {
            let route = |target| Route { folder, target };
            return target::respell(written, route(old), route(new));
        }
        // The links of a site may lack the extension, or start anywhere.
        let old_stem = &*self.model.entry().id.stem;
        if let Some(at) = written.rfind(old_stem) {
            let new_stem = path::link("", &self.record.entry().id.stem);
            return [&written[..at], &new_stem, &written[at + old_stem.len()..]].concat();
        }
        path::link(folder, new)
    }
}

/// Where the number of `id` stands, if it opens `words` as in "[ADR 0007: Queue orders]".
pub(super) fn number_in(words: &str, id: &Id) -> Option<Range<usize>> {
    let start = words.find(|c: char| c.is_ascii_digit())?;
    // In "Use HTTP 2" the number is part of a title.
    let prefix = text::gist(&words[..start]);
    let own_prefix = text::gist(&id.stem[..id.digits.start]);
    if !prefix.is_empty() && prefix != "adr" && !own_prefix.ends_with(&prefix) {
        return None;
    }
    let rest = &words[start..];
    if id.scheme != Scheme::Sequential {
        let written = &id.stem[id.digits.clone()];
        let is_same = !written.is_empty() && rest.starts_with(written);
        return is_same.then(|| start..start + written.len());
    }
    let length = id::digits(rest);
    let is_same = id::unpad(&rest[..length]) == &*id.key && Date::scan(rest).is_none();
    is_same.then(|| start..start + length)
}

/// The number of `record`, padded as `written`, which is that of `model`.
pub(super) fn number_like(written: &str, model: Record, record: Record) -> String {
    let (old, new) = (&model.entry().id, &record.entry().id);
    if written == &old.stem[old.digits.clone()] {
        return new.stem[new.digits.clone()].into();
    }
    new.number_like(written)
}

/// The change to one cell. In a table whose bars stand in line, the cell keeps its width if the words fit.
pub(super) fn set(page: &Page, table: &Table, cell: &Range<usize>, words: &str) -> Replacement {
    let text = &page.text;
    let end = text.len() - text[cell.end..].trim_start_matches(' ').len();
    if table.shape == Shape::List || !text[end..].starts_with('|') {
        let gap = if cell.is_empty() { " " } else { "" };
        return (cell.clone(), [gap, words].concat());
    }
    let (start, mut new) = if cell.is_empty() {
        let start = text[..cell.start].trim_end_matches(' ').len();
        (start, format!(" {words} "))
    } else {
        let gap = if end > cell.end { " " } else { "" };
        (cell.start, [words, gap].concat())
    };
    if is_aligned(page, table) {
        let missing = text::width(&text[start..end]).saturating_sub(text::width(&new));
        new.push_str(&" ".repeat(missing));
    }
    (start..end, new)
}

/// "Title   |" is padded, and "|  |" only empty.
fn is_aligned(page: &Page, table: &Table) -> bool {
    let names = table.columns.iter().map(|column| &column.name);
    let first_cells = table.rows.iter().take(2).flat_map(|row| &row.cells);
    let mut cells = names.chain(first_cells);
    cells.any(|cell| !cell.is_empty() && page.text[cell.end..].starts_with("  "))
}

/// Whether a cell says nothing: it is empty, or holds a dash or "n/a".
pub(super) fn is_blank(page: &Page, cell: &Range<usize>) -> bool {
    let words = page.words(cell);
    let bare = words.trim_matches(|c: char| c.is_ascii_punctuation() || "—–― ".contains(c));
    let nothing = page
        .vocabulary
        .term(bare)
        .is_some_and(|found| found.meaning == Term::Nothing && found.length == bare.len());
    bare.is_empty() || nothing
}

/// A title is text, and must end neither its cell nor its link.
fn escaped(title: &str, markup: Markup) -> String {
    let special = match markup {
        Markup::Markdown if has_only_plain_code(title) => "\\|[]*<",
        Markup::Markdown => "\\|[]*`<",
        Markup::Restructured => "\\`*|<",
        Markup::AsciiDoc => "|]",
    };
    let mut escaped = String::new();
    for c in title.chars() {
        if special.contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// "Use `queue-tools`" keeps its code marks, unless one is unpaired or the code has a character to escape.
fn has_only_plain_code(title: &str) -> bool {
    let mut code = title.split('`').skip(1).step_by(2);
    title.matches('`').count().is_multiple_of(2)
        && code.all(|code| !code.is_empty() && !code.contains(['\\', '|', '[', ']', '*', '<']))
}
