//! The places in one file that have a record's old number: those that certainly mean it change, and the rest are listed.

use super::number::{NewNumber, Setting};
use crate::claims::reference::{self, Reference};
use crate::claims::tokens::is_other_series;
use crate::edit::document::Document;
use crate::header::{Field, Statement};
use crate::links::{self, Code, Form, Link, target};
use crate::log::resolve::End;
use crate::markup::range_in;
use crate::relink::mentions::{self, MOST_LISTED, Mentions};
use crate::relink::moved::Moved;
use crate::relink::{self, Repaired, layout};
use crate::vocabulary::Label;
use crate::{Log, Markup, Party, Record, path, text};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

/// What a renumbering means for one file.
pub(super) struct Edited {
    pub(super) repaired: Option<Repaired>,
    /// The lines whose number is shared, so that it may mean either record.
    pub(super) undecided: BTreeSet<usize>,
    /// The other lines that keep the old number or name.
    pub(super) left: BTreeSet<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Ours,
    Undecided,
    Another,
}

pub(super) struct FileEditor<'a> {
    new: &'a NewNumber<'a>,
    moved: &'a Moved<'a>,
    log: &'a Log,
    file: &'a str,
    text: &'a str,
    /// The records that state a relation with this file's record, or that it states one with.
    related: HashSet<Record<'a>>,
    /// By their start, so that a number which two readers find changes once.
    splices: BTreeMap<usize, (Range<usize>, String)>,
    /// What has been judged, and so is not listed as a mere mention.
    settled: Vec<Range<usize>>,
    undecided: Vec<usize>,
    left: Vec<usize>,
}

impl<'a> FileEditor<'a> {
    pub(super) fn new(
        new: &'a NewNumber<'a>,
        moved: &'a Moved<'a>,
        file: &'a str,
        text: &'a str,
    ) -> Self {
        let log = new.record.log;
        let mut related = HashSet::new();
        if let Some(citer) = log.get(file) {
            related.extend(
                citer
                    .relations()
                    .filter_map(|relation| relation.other_than(citer).record()),
            );
        }
        Self {
            new,
            moved,
            log,
            file,
            text,
            related,
            splices: BTreeMap::new(),
            settled: Vec::new(),
            undecided: Vec::new(),
            left: Vec::new(),
        }
    }

    pub(super) fn run(mut self, mentions: &Mentions) -> Edited {
        let is_editable = relink::is_editable(self.log, self.file);
        let is_in_log = self.log.get(self.file).is_some()
            || self
                .log
                .passed_over()
                .binary_search_by(|other| other.path.as_str().cmp(self.file))
                .is_ok();
        let markup = links::markup_of(self.file);
        let links = if is_editable {
            links::outside_code(self.text, markup)
        } else {
            Vec::new()
        };
        for link in &links {
            self.link(link);
        }
        if is_editable && is_in_log {
            self.headers(&links);
            self.citations(Some(&Code::of(self.text, markup)));
            self.list_bare_numbers();
        } else {
            // Outside the log, a number alone is too often another project's.
            self.citations(None);
        }
        let mut splices = self.splices.into_values().collect();
        self.left
            .extend(layout::keep(self.text, markup, &mut splices));
        let undecided = mentions::lines_at(self.text, self.undecided);
        let mut left = mentions::lines_at(self.text, self.left);
        left.extend(mentions.lines(self.file, self.text, &self.settled));
        left.retain(|line| !undecided.contains(line));
        Edited {
            repaired: Repaired::of(self.text, splices),
            undecided,
            left,
        }
    }

    fn link(&mut self, link: &Link) {
        let text = self.text;
        let written = &text[link.path_range(text)];
        let is_to_own_page = written.is_empty() && self.file == self.new.record.path();
        let leads_to_record = self.leads_to_record(link, written);
        if is_to_own_page || leads_to_record {
            self.anchor_of_title(link);
        }
        if !leads_to_record {
            // The text of a link to another record, or to another project's, has that one's number.
            let leads_elsewhere =
                written.contains("://") && !written.contains(&*self.new.record.entry().id.stem);
            if leads_elsewhere || self.log.get(&self.target_of(written)).is_some() {
                self.settled.push(link.span.clone());
            } else if self.new.in_path(written).is_some()
                && !self.moved.exists(&self.target_of(written))
            {
                self.left.push(link.target.start);
            }
            return;
        }
        self.settled.push(link.span.clone());
        if link.form != Form::Reference {
            self.change(self.new.in_path(written), Setting::Path);
        }
        // In `[the queue][2]`, the name only counts the links of the file.
        let name = link.name.clone().map(|name| &text[name]);
        let is_counter =
            name.is_some_and(|name| name.parse::<u64>().is_ok() && !name.starts_with('0'));
        if let Some(name) = name.filter(|_| !is_counter) {
            self.link_text(name);
        }
        if let Some(label) = link
            .label
            .clone()
            .filter(|label| Some(label) != link.name.as_ref())
        {
            self.link_text(&text[label]);
        }
    }

    /// `#2-queue-orders` is made from the title `2. Queue orders`, and changes with it. `#2-options` is not.
    fn anchor_of_title(&mut self, link: &Link) {
        let text = self.text;
        let Some((_, anchor)) = text[link.target.clone()].split_once('#') else {
            return;
        };
        let Some(number) = self.new.in_name(anchor) else {
            return;
        };
        let words = target::decode(&anchor[range_in(anchor, number).end..]);
        if self.new.has_numbered_title()
            && text::gist(&words) == text::gist(self.new.record.title())
        {
            self.change(Some(number), Setting::Heading);
        }
    }

    fn target_of(&self, written: &str) -> String {
        let folder = if written.starts_with('/') {
            ""
        } else {
            path::folder(self.file)
        };
        path::join(folder, &target::decode(written))
    }

    fn leads_to_record(&self, link: &Link, written: &str) -> bool {
        if self.new.in_path(written).is_none() {
            return false;
        }
        let target = self.target_of(written);
        if link.has_path(self.text) && self.moved.new_place(&target).is_some() {
            return true;
        }
        if self.moved.exists(&target) || is_pinned_to_commit(written) {
            return false;
        }
        // A link with a stale folder or slug still finds its record by name. `0002-flow.png` is none.
        // Nor is `/adr/2`, an address that a site makes by rules of its own.
        let name = path::file_name(written);
        let is_page = Markup::of(name).is_some()
            || (!name.contains('.') && name.contains(char::is_alphabetic));
        let reference = Reference {
            target: Some(target::decode(written).into()),
            ..Reference::default()
        };
        let site = self.log.site_of(self.file).without_guessing();
        let End::Local(node) = self.log.resolve(&reference, site).end else {
            return false;
        };
        is_page && self.log.record(node).whole() == self.new.record
    }

    /// `[12. Queue]`, `[see ADR-12]` and `[0012-queue.md]` have the number. `[OAuth 12.0]` and `[Phase 12]` have not.
    fn link_text(&mut self, label: &'a str) {
        let bare = label.trim_matches(|c: char| c.is_whitespace() || "*_`#".contains(c));
        if self.new.is_old(bare) {
            self.change(Some(bare), Setting::Name);
        } else if let Some(number) = self.new.in_title(bare) {
            let setting = if range_in(bare, number).start == 0 {
                Setting::Heading
            } else {
                Setting::Name
            };
            self.change(Some(number), setting);
        }
        let stem = &*self.new.record.entry().id.stem;
        for (at, _) in label.match_indices(stem) {
            if !label[..at].ends_with(|c: char| c.is_alphanumeric() || c == '-')
                && stem.parse::<u64>().is_err()
            {
                self.change(self.new.in_name(&label[at..at + stem.len()]), Setting::Name);
            }
        }
        for (at, _) in label.match_indices("ADR") {
            if let Some((_, length)) = reference::scan(&label[at..], &|_| None)
                && !label[..at].ends_with(|c: char| c.is_alphanumeric() || c == '-')
            {
                self.change(self.new.in_name(&label[at..at + length]), Setting::Name);
            }
        }
    }

    /// The relations of a record's header, where a number needs no `ADR`, and the record's own title and ID.
    fn headers(&mut self, links: &[Link]) {
        let Some(citer) = self.log.get(self.file) else {
            return self.title_of_translation();
        };
        let records: Vec<Record> = citer.with_sections().collect();
        for document in Document::read_each(&records, self.text) {
            for statement in &document.header.statements {
                match statement.field {
                    Field::Plain(Label::Status) => self.relations(&document, statement, links),
                    Field::Plain(_) | Field::Lead => {}
                    _ => self.relations(&document, statement, links),
                }
            }
            if document.record == self.new.record {
                self.own_header(&document.header);
            }
        }
    }

    fn title_of_translation(&mut self) {
        if self.moved.new_file(self.file).is_some() {
            let header = crate::header::Header::read(
                self.text,
                links::markup_of(self.file),
                &Default::default(),
            );
            self.own_header(&header);
        }
    }

    fn own_header(&mut self, header: &crate::header::Header) {
        let text = self.text;
        for statement in &header.statements {
            let value =
                text[statement.value.clone()].trim_start_matches(['"', '\'', '*', '`', ' ']);
            match statement.field {
                Field::Plain(Label::Identifier) => {
                    self.change(self.new.in_name(value), Setting::Name)
                }
                Field::Plain(Label::Title) => {
                    self.change(self.new.in_title(value), Setting::Heading)
                }
                _ => {}
            }
        }
        if let Some(heading) = &header.title
            && let Some(number) = self.new.in_title(&text[heading.content.clone()])
        {
            self.change(Some(number), Setting::Heading);
        }
        // In reStructuredText, `.. _adr-0002:` above the title is how others refer to the record.
        let opening = header
            .title
            .as_ref()
            .map_or("", |title| &text[..title.span.start]);
        for label in opening.lines().filter_map(|line| line.strip_prefix(".. _")) {
            self.change(
                self.new.in_name(label.trim_end().trim_end_matches(':')),
                Setting::Name,
            );
        }
    }

    fn relations(&mut self, document: &Document, statement: &Statement, links: &[Link]) {
        let text = self.text;
        for token in document.tokens(statement) {
            let Some(reference) = token.reference() else {
                continue;
            };
            let range =
                statement.value.start + token.range.start..statement.value.start + token.range.end;
            // `ADR-0002` in `[ADR-0002][queue]` goes by where that link leads.
            let next = links.partition_point(|link| link.span.start < range.end);
            if next > 0 && links[next - 1].span.end > range.start {
                continue;
            }
            let Some(written) = text.get(range.clone()) else {
                continue;
            };
            let written = written.trim_matches(['`', '_']);
            let number = if reference.target.is_some() {
                self.new.in_path(written)
            } else {
                self.new.in_name(written)
            };
            if number.is_none() || is_pinned_to_commit(written) {
                continue;
            }
            let mut site = document.record.site();
            if written.contains("://") {
                site = site.without_guessing();
            }
            let candidates = match self.log.resolve(reference, site).end {
                End::Local(node) => vec![self.log.record(node)],
                End::Ambiguous(nodes) => nodes.iter().map(|&node| self.log.record(node)).collect(),
                End::External(_) | End::Missing(_) => continue,
            };
            match self.judge(&candidates) {
                Verdict::Ours => self.change(number, Setting::Name),
                Verdict::Undecided => self.undecided.push(range.start),
                Verdict::Another => {}
            }
            self.settled.push(range);
        }
    }

    /// Numbers and paths outside links. They change only if `code` says where the file has code, and not there.
    fn citations(&mut self, code: Option<&Code>) {
        let text = self.text;
        let unsettled = mentions::blanked(text, &self.settled);
        for citation in self.log.citations(self.file, text) {
            let range = citation.range;
            let candidates = match citation.cited {
                _ if unsettled[range.clone()].trim().is_empty() => continue,
                Party::Local(record) => vec![record],
                Party::Ambiguous(records) => records,
                Party::External(_) | Party::Missing(_) => continue,
            };
            let written = &text[range.clone()];
            let is_prose = code.is_some_and(|code| !code.contains(range.start));
            let number = self.new.in_path(written);
            let is_plain = is_prose && !citation.is_link && self.stands_alone(range.clone());
            match self.judge(&candidates) {
                Verdict::Ours if is_plain && number.is_some() && !written.contains("://") => {
                    self.change(number, Setting::Name);
                }
                Verdict::Undecided if is_prose => self.undecided.push(range.start),
                Verdict::Ours | Verdict::Undecided => self.left.push(range.start),
                Verdict::Another => {}
            }
            self.settled.push(range);
        }
    }

    /// Whether a number is no part of a longer name (`adr-0002-spike`) or of a range (`ADR-0002 to ADR-0004`).
    fn stands_alone(&self, range: Range<usize>) -> bool {
        const RANGE_MARKS: [&str; 5] = ["–", "..", "~", " to ", " through "];
        let before = &self.text[..range.start];
        let after = &self.text[range.end..];
        // `ADR-0002b`, and a path that stops at its number.
        let written = &self.text[range.clone()];
        if after.starts_with(|c: char| c.is_ascii_alphabetic())
            || (written.contains('/') && written.ends_with(|c: char| c.is_ascii_digit()))
        {
            return false;
        }
        if let Some(rest) = after.strip_prefix('-') {
            let slug = self.new.old().slug();
            return !rest.starts_with(char::is_alphanumeric)
                || (!slug.is_empty() && rest.starts_with(slug));
        }
        let opens_range = RANGE_MARKS
            .iter()
            .filter_map(|mark| after.strip_prefix(mark))
            .any(|rest| rest.starts_with("ADR") || rest.starts_with(|c: char| c.is_ascii_digit()));
        let mut starts = RANGE_MARKS
            .iter()
            .filter_map(|mark| before.strip_suffix(mark));
        !opens_range && !starts.any(|start| start.ends_with(|c: char| c.is_ascii_digit()))
    }

    /// "as decided in 0002" may mean the record, or anything else that is counted.
    fn list_bare_numbers(&mut self) {
        let id = &self.new.record.entry().id;
        let number = &id.stem[id.digits.clone()];
        if !number.starts_with("00") {
            return;
        }
        let unsettled = mentions::blanked(self.text, &self.settled);
        for (at, _) in unsettled.match_indices(number).take(MOST_LISTED) {
            let before = &unsettled[..at];
            let after = &unsettled[at + number.len()..];
            let word_before = before
                .trim_end_matches(['-', ' '])
                .rsplit(|c: char| !c.is_alphabetic())
                .next();
            let is_in_word = before.ends_with(|c: char| c.is_alphanumeric() || "._".contains(c))
                || after.starts_with(|c: char| c.is_alphanumeric() || "-_".contains(c));
            if !is_in_word && !word_before.is_some_and(is_other_series) {
                self.left.push(at);
            }
        }
    }

    fn judge(&self, candidates: &[Record]) -> Verdict {
        let is_ours = |record: &Record| record.whole().index == self.new.record.index;
        if !candidates.iter().any(is_ours) {
            return Verdict::Another;
        }
        // A shared number means this record if this record alone has a relation with the citing one.
        let is_only_related = candidates
            .iter()
            .all(|other| self.related.contains(other) == is_ours(other));
        if candidates.len() == 1 || is_only_related {
            Verdict::Ours
        } else {
            Verdict::Undecided
        }
    }

    /// Replaces `number`, which is a slice of the text.
    fn change(&mut self, number: Option<&str>, setting: Setting) {
        let Some(number) = number else { return };
        let range = range_in(self.text, number);
        self.settled.push(range.clone());
        let old = self.new.old();
        let rest = &self.text[range.start..];
        let is_path = (!old.slug().is_empty() && rest.starts_with(&old.stem[old.digits.start..]))
            || rest[number.len()..].starts_with(".md");
        let setting = if is_path { Setting::Path } else { setting };
        let new = self.new.instead_of(self.text, range.start, setting);
        self.splices.entry(range.start).or_insert((range, new));
    }
}

/// `…/blob/3f2a9c1/docs/adr/0002-queue.md` shows the file as it was, and keeps working.
fn is_pinned_to_commit(written: &str) -> bool {
    // Git abbreviates a commit to no fewer digits.
    const SHORTEST_HASH: usize = 7;
    let is_hash = |part: &str| {
        part.len() >= SHORTEST_HASH && part.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    written.contains("://") && written.split('/').any(is_hash)
}
