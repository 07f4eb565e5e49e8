//! Where any text, such as code or a record's body, cites a record.

mod by_folder;
mod finished;
mod of_entries;
mod other_projects;
mod sentence;
mod wording;

pub use finished::calls_itself_finished;
pub use wording::CitingSentence;

use super::Log;
use super::bodies::Absent;
use super::resolve::{End, Guessing, Site};
use crate::claims::reference;
use crate::discovery::names;
use crate::id::{self, Id, Scheme};
use crate::links::{self, Form, Link, MOST_MENTIONS, target};
use crate::markup::{LineCounter, Markup};
use crate::{Party, path};
use memchr::memmem::Finder;
use std::ops::Range;
use std::sync::LazyLock;

/// A mention of a record by its number or its file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Citation<'a> {
    /// The line, from 1.
    pub line: usize,
    /// Where the number or the path is written.
    pub range: Range<usize>,
    /// What it means. It is never another project's record.
    pub cited: Party<'a>,
    /// Whether it stands in a link's target, or in the name that ties a link to its definition.
    pub(crate) is_link: bool,
    /// With all of the link that it stands in.
    covers: Range<usize>,
}

/// How far before its extension a path may start.
const REACH: usize = 400;
static NUMBERS: LazyLock<[Finder; 3]> = LazyLock::new(|| ["ADR", "adr", "Adr"].map(Finder::new));
static FILES: LazyLock<[Finder; 3]> = LazyLock::new(|| [".md", ".rst", ".adoc"].map(Finder::new));

/// A mention, before those inside others are dropped.
struct Found {
    /// Where the number or the path is written.
    range: Range<usize>,
    /// All that it speaks for: a path covers the number in it, and a link's target speaks for its text.
    covers: Range<usize>,
    end: End,
}

fn offsets(finders: &'static [Finder], text: &str) -> impl Iterator<Item = usize> {
    finders
        .iter()
        .flat_map(|finder| finder.find_iter(text.as_bytes()).take(MOST_MENTIONS))
}

impl Log {
    /// The citations in `text`, which is the content of the file at `path`, in order.
    pub fn citations<'a>(&'a self, path: &str, text: &'a str) -> Vec<Citation<'a>> {
        let has_signs = offsets(&*FILES, text)
            .chain(offsets(&*NUMBERS, text))
            .next()
            .is_some();
        let of_entries = self.entries_cited(path, text);
        let by_folder = self.cited_by_folder(path, text);
        if !has_signs && of_entries.is_empty() && by_folder.is_empty() && Markup::of(path).is_none()
        {
            return Vec::new();
        }
        let site = self.site_of(path);
        let mut absent = Absent::in_project(self.project());
        let links = links::with_examples(text, links::markup_of(path));
        let mut found: Vec<Found> = Vec::new();
        found.extend(
            links
                .iter()
                .filter_map(|link| self.linked(text, link, site, &mut absent)),
        );
        found.extend(
            offsets(&*FILES, text).filter_map(|dot| self.path_at(text, dot, site, &mut absent)),
        );
        found.extend(offsets(&*NUMBERS, text).filter_map(|at| self.number_at(text, at, site)));
        found.extend(of_entries);
        found.extend(by_folder);
        found.sort_by_key(|found| found.covers.start);
        found.dedup_by(|next, last| next.covers.start < last.covers.end);

        let mut lines = LineCounter::new(text);
        let mut citations = Vec::new();
        let projects = &self.project().settings().external_projects;
        for Found { range, covers, end } in found {
            // A link says for itself where it points.
            let is_link = is_target_or_name(&links, range.start);
            if !is_link && other_projects::follows_one_of(projects, text, covers.start) {
                continue;
            }
            let line = lines.at(range.start);
            // The heading of an entry has its ID, and does not cite it.
            if let Some(entry) = end.local().map(|index| self.record(index))
                && entry.is_entry()
                && entry.path() == path
                && entry.line() == line
            {
                continue;
            }
            let cited = match end {
                End::Local(entry) => Party::Local(self.record(entry)),
                End::Ambiguous(entries) => {
                    Party::Ambiguous(entries.iter().map(|&entry| self.record(entry)).collect())
                }
                End::Missing(_) => Party::Missing(&text[range.clone()]),
                End::External(_) => continue,
            };
            citations.push(Citation {
                line,
                range,
                cited,
                is_link,
                covers,
            });
        }
        citations
    }

    /// Where a file's references stand. In `billing/src`, a number means the record in `billing/docs/adr` first.
    pub(crate) fn site_of<'a>(&'a self, file: &'a str) -> Site<'a> {
        if let Some(record) = self.get(file) {
            return record.site();
        }
        let root = self
            .nearest_root(file)
            .and_then(|nearest| self.root_index(nearest));
        Site {
            folder: path::folder(file),
            root,
            series: "",
            guessing: Guessing::Allowed,
        }
    }

    fn linked(&self, text: &str, link: &Link, site: Site, absent: &mut Absent) -> Option<Found> {
        let range = link.path_range(text);
        let written = target::decode(&text[range.clone()]);
        let is_document = Markup::of(&written).is_some();
        // The anchor of a link to a single-file log names the entry, and is found by itself.
        if self.is_single_file(&path::join(site.folder, &written)) {
            return None;
        }
        let end = if is_document {
            self.cited_by_path(&written, site, absent)
        } else if link.has_path(text) {
            // A site's link may lack the extension, or have that of the built page.
            self.resolver()
                .by_path(&path::join(site.folder, &written))
                .map(End::Local)
        } else {
            None
        };
        // A link to another document or project makes the number in its text that one's.
        let end = match end {
            Some(end) => end,
            None if is_document || written.contains("://") => End::External("".into()),
            None => return None,
        };
        let range = match (link.form, &link.label) {
            (Form::Reference, Some(label)) => label.clone(),
            _ => range,
        };
        Some(Found {
            range,
            covers: link.span.clone(),
            end,
        })
    }

    /// A path outside a link, found by the dot of its extension.
    fn path_at(&self, text: &str, dot: usize, site: Site, absent: &mut Absent) -> Option<Found> {
        let end = dot
            + 1
            + text[dot + 1..]
                .bytes()
                .take(10)
                .take_while(u8::is_ascii_alphanumeric)
                .count();
        let from = text.ceil_char_boundary(dot.saturating_sub(REACH));
        let start = from
            + text[from..dot]
                .trim_end_matches(|c: char| c.is_alphanumeric() || "-_./+%:@~".contains(c))
                .len();
        let start = start
            + ["xref:", "link:", "@"]
                .iter()
                .find(|p| text[start..].starts_with(**p))
                .map_or(0, |p| p.len());
        let written = target::decode(&text[start..end]);
        Markup::of(&written)?;
        let cited = match self.cited_by_path(&written, site, absent) {
            Some(cited) => cited,
            None if written.contains("://") => End::External("".into()),
            None => return None,
        };
        Some(Found {
            range: start..end,
            covers: start..end,
            end: cited,
        })
    }

    fn cited_by_path(&self, written: &str, site: Site, absent: &mut Absent) -> Option<End> {
        if written.contains("://") {
            return self.resolver().by_url(written, site).map(End::Local);
        }
        let places = [path::join(site.folder, written), path::join("", written)];
        if let Some(record) = places.iter().find_map(|place| self.get(place)) {
            return Some(End::Local(record.index));
        }
        let id = names::id_of(written);
        if id.scheme == Scheme::Named || names::why_not(path::file_name(written)).is_some() {
            return None;
        }
        let is_in_root = places.iter().any(|place| {
            let mut roots = self.roots().iter();
            roots.any(|root| !root.is_empty() && path::below(root, place).is_some())
        });
        // The record may have moved to the archive, or be named by the end of its path.
        let tail = written.trim_start_matches(['.', '/']);
        for record in self.with_key(&id.key) {
            if record.entry().id.stem == id.stem && (is_in_root || record.path().ends_with(tail)) {
                return Some(End::Local(record.index));
            }
        }
        let is_missing = is_in_root
            && written.contains('/')
            && !is_elided(written)
            && places.iter().all(|place| absent.is_absent(place));
        is_missing.then(|| End::Missing("".into()))
    }

    fn number_at(&self, text: &str, at: usize, site: Site) -> Option<Found> {
        let before = &text[text.ceil_char_boundary(at.saturating_sub(80))..at];
        let is_name = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        let lead = before
            .trim_end_matches(|c: char| c.is_ascii_uppercase() || c == '-')
            .trim_end_matches('-');
        let start = at - before[lead.len()..].trim_start_matches('-').len();
        let before = &before[..before.len() - (at - start)];
        if before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
            || text[start..].starts_with("adr ")
        {
            return None;
        }
        let (mut reference, mut length) = reference::scan(&text[start..], &|_| None)?;
        let id = Id::numbered(
            reference
                .name
                .as_deref()
                .filter(|_| reference.target.is_none())?,
        )?;
        // Under the heading "Writing an ADR", the "1." of a list is no record's number.
        let gap = text[start..start + length].matches('\n').count();
        if gap > 1 || (gap == 1 && text[start + length..].starts_with(['.', ')'])) {
            return None;
        }
        // In `ADR-7-style` the words are no slug.
        if id.scheme == Scheme::Sequential && !id.slug().is_empty() {
            length =
                text[start..start + length].find(&id.stem[id.digits.start..])? + id.digits.len();
            reference.name = Some(id.stem[..id.digits.end].into());
        }
        let word = before
            .strip_suffix(' ')
            .map_or("", |before| before.trim_end_matches(['`', '*']));
        let word = word[word.trim_end_matches(is_name).len()..].trim_matches(['-', '_']);
        let token = before
            .rsplit([' ', '\n', '(', '"'])
            .next()
            .unwrap_or_default();
        // In "ADR-1 ADR-2", the first is no project.
        let is_id = word.starts_with("ADR-") && Id::numbered(word).is_some();
        if (word.contains(['-', '_']) && !is_id)
            || token.contains("://")
            || id::digits(&id.key) == 0
        {
            return None;
        }
        let end = self.resolve(&reference, site).end;
        if matches!(end, End::Missing(_))
            && id.key.ends_with(|c: char| c.is_ascii_alphabetic())
            && let Some(found) = self.number_before_letter(text, start, site)
        {
            return Some(found);
        }
        let range = start..start + length;
        Some(Found {
            covers: range.clone(),
            range,
            end,
        })
    }

    /// Where no record has that letter, "ADR-0002s" is a genitive and "ADR-0002b" a part of record 2.
    fn number_before_letter(&self, text: &str, start: usize, site: Site) -> Option<Found> {
        let digits = start + text[start..].find(|c: char| c.is_ascii_digit())?;
        let range = start..digits + id::digits(&text[digits..]);
        let (reference, _) = reference::scan(&text[range.clone()], &|_| None)?;
        let end = self.resolve(&reference, site).end;
        (!end.candidates().is_empty()).then(|| Found {
            covers: range.clone(),
            range,
            end,
        })
    }
}

/// `docs/adr/0002-...md`, `0002-*.md` and `0002-<title>.md` name no one file.
fn is_elided(path: &str) -> bool {
    path.contains("...") || path.contains(['…', '*', '<', '{'])
}

fn is_in_path(c: char) -> bool {
    c.is_alphanumeric() || "-_./".contains(c)
}

/// Whether an offset lies in the part of a link that makes it work, as in `![](adr-0002-flow.png)`.
fn is_target_or_name(links: &[Link], offset: usize) -> bool {
    let started = links.partition_point(|link| link.span.start <= offset);
    // An image may be the text of another link, so the link before the last one can hold the offset too.
    let mut near = links[..started].iter().rev().take(2);
    near.any(|link| {
        link.target.contains(&offset)
            || link
                .name
                .as_ref()
                .is_some_and(|name| name.contains(&offset))
    })
}
