//! Where any text, such as code or a record's body, cites a record.

use super::Log;
use super::bodies::Absent;
use super::resolve::{End, Site};
use crate::claims::reference;
use crate::discovery::names;
use crate::id::{self, Id, Scheme};
use crate::links::MOST_MENTIONS;
use crate::markup::{LineCounter, Markup};
use crate::{Party, path};
use memchr::memmem::Finder;
use std::ops::Range;
use std::sync::LazyLock;

/// A mention of a record by its number or its file.
#[derive(Clone)]
#[non_exhaustive]
pub struct Citation<'a> {
    /// The line, from 1.
    pub line: usize,
    /// Where the number or the path is written.
    pub range: Range<usize>,
    /// What it means. It is never another project's record.
    pub cited: Party<'a>,
    /// The text of the link, if the path is a link's target.
    pub(crate) label: Option<Range<usize>>,
}

const REACH: usize = 400;
static NUMBERS: LazyLock<[Finder; 3]> = LazyLock::new(|| ["ADR", "adr", "Adr"].map(Finder::new));
static FILES: LazyLock<[Finder; 3]> = LazyLock::new(|| [".md", ".rst", ".adoc"].map(Finder::new));

impl Log {
    /// The citations in `text`, which is the content of the file at `path`, in order.
    pub fn citations<'a>(&'a self, path: &str, text: &'a str) -> Vec<Citation<'a>> {
        let find = |finders: &'static [Finder]| {
            finders.iter().flat_map(|finder| finder.find_iter(text.as_bytes()).take(MOST_MENTIONS))
        };
        if find(&*FILES).chain(find(&*NUMBERS)).next().is_none() {
            return Vec::new();
        }
        let site = self.get(path).map_or_else(|| self.site_outside(path), |record| Site::of(record.file(), false));
        let mut absent = Absent::in_project(&self.project);
        let mut found: Vec<_> = find(&*FILES).filter_map(|dot| self.file_at(text, dot, site, &mut absent)).collect();
        found.extend(find(&*NUMBERS).filter_map(|at| self.number_at(text, at, site)));
        // A path covers the number in it, and a link's target speaks for its text.
        let start =
            |(range, label, _): &Found| label.as_ref().map_or(range.start, |label| label.start.min(range.start));
        found.sort_by_key(start);
        found.dedup_by(|next, last| start(next) < last.0.end.max(last.1.as_ref().map_or(0, |label| label.end)));
        let mut lines = LineCounter::new(text);
        let citation = |(range, label, end): Found| {
            let cited = match end {
                End::Local(node) => Party::Local(self.record(node)),
                End::Ambiguous(nodes) => Party::Ambiguous(nodes.iter().map(|&node| self.record(node)).collect()),
                End::Missing(_) => Party::Missing(&text[range.clone()]),
                End::External(_) => return None,
            };
            Some(Citation { line: lines.at(range.start), range, cited, label })
        };
        found.into_iter().filter_map(citation).collect()
    }

    /// In `billing/src`, a number means the record in `billing/docs/adr` first.
    fn site_outside<'a>(&self, file: &'a str) -> Site<'a> {
        let root = self.nearest_root(file).and_then(|nearest| self.roots.iter().position(|root| root == nearest));
        Site { folder: path::folder(file), root, series: "", retires_target: false }
    }

    fn file_at(&self, text: &str, dot: usize, site: Site, absent: &mut Absent) -> Option<Found> {
        let end = dot + 1 + text[dot + 1..].bytes().take(10).take_while(u8::is_ascii_alphanumeric).count();
        let from = text.ceil_char_boundary(dot.saturating_sub(REACH));
        let start =
            from + text[from..dot].trim_end_matches(|c: char| c.is_alphanumeric() || "-_./+%:@~".contains(c)).len();
        let start =
            start + ["xref:", "link:", "@"].iter().find(|p| text[start..].starts_with(**p)).map_or(0, |p| p.len());
        let written = percent_encoding::percent_decode_str(&text[start..end]).decode_utf8_lossy();
        Markup::of(&written)?;
        let label = text[from..start].strip_suffix("](").and_then(|before| Some(from + before.rfind('[')?..start - 2));
        let label = label.or_else(|| {
            Some(end..end + text[end..text.floor_char_boundary(end + REACH)].strip_prefix('[')?.find(']')?)
        });
        let label = label.or_else(|| Some(from + text[from..start].strip_suffix('<')?.rfind('`')?..start - 1));
        let places = [path::join(site.folder, &written), path::join("", &written)];
        let in_root =
            |place: &String| self.roots.iter().any(|root| !root.is_empty() && path::below(root, place).is_some());
        let id = names::id_of(&written);
        let cited = if written.contains("://") {
            self.by_url(&written, site).map(End::Local)
        } else if let Some(record) = places.iter().find_map(|place| self.get(place)) {
            Some(End::Local(record.node))
        } else if id.scheme == Scheme::Named || names::why_not(path::file_name(&written)).is_some() {
            None
        } else {
            // The record may have moved to the archive, or be named by the end of its path.
            let tail = written.trim_start_matches(['.', '/']);
            let is_named = |file: &super::File| {
                file.id.stem == id.stem && (file.path.ends_with(tail) || places.iter().any(in_root))
            };
            let mut named =
                self.keys.with_key(&self.files, &id.key).iter().filter(|&&file| is_named(&self.files[file]));

            let mut missing = || {
                written.contains('/')
                    && places.iter().any(in_root)
                    && places.iter().all(|place| absent.is_absent(place))
            };
            named.next().map(|&file| End::Local(file)).or_else(|| missing().then(|| End::Missing("".into())))
        };
        // A link to another project's file makes the number in its text that project's.
        let foreign = || (written.contains("://") || label.is_some()).then(|| End::External("".into()));
        Some((start..end, label.clone(), cited.or_else(foreign)?))
    }

    fn number_at(&self, text: &str, at: usize, site: Site) -> Option<Found> {
        let before = &text[text.ceil_char_boundary(at.saturating_sub(80))..at];
        let is_name = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        let lead = before.trim_end_matches(|c: char| c.is_ascii_uppercase() || c == '-').trim_end_matches('-');
        let start = at - before[lead.len()..].trim_start_matches('-').len();
        let before = &before[..before.len() - (at - start)];
        if before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_') || text[start..].starts_with("adr ") {
            return None;
        }
        let (mut reference, mut length) = reference::scan(&text[start..], &|_| None)?;
        let id = Id::numbered(reference.name.as_deref().filter(|_| reference.target.is_none())?)?;
        // In `ADR-7-style` the words are no slug.
        if id.scheme == Scheme::Sequential && !id.slug().is_empty() {
            length = text[start..start + length].find(&id.stem[id.digits.start..])? + id.digits.len();
            reference.name = Some(id.stem[..id.digits.end].into());
        }
        let word = before.strip_suffix(' ').map_or("", |before| before.trim_end_matches(['`', '*']));
        let word = word[word.trim_end_matches(is_name).len()..].trim_matches(['-', '_']);
        let token = before.rsplit([' ', '\n', '(', '"']).next().unwrap_or_default();
        let after = &text[start + length..text.floor_char_boundary(start + length + 200)];
        let links_out =
            after.split_once(']').is_some_and(|(label, rest)| !label.contains('[') && rest.starts_with("(http"));
        if word.contains(['-', '_']) || token.contains("://") || links_out || id::digits(&id.key) == 0 {
            return None;
        }
        Some((start..start + length, None, self.resolve(&reference, site).0))
    }
}

/// The mention, the text of its link, and what it means.
type Found = (Range<usize>, Option<Range<usize>>, End);
