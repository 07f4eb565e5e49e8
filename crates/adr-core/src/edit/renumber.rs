//! A new number for a record: its name, its heading, and the references that certainly mean it.

use super::document::Document;
use super::{Naming, naming, splice, underline};
use crate::header::{Field, Heading, title};
use crate::id::{self, Id, Scheme};
use crate::log::resolve::{End, Site};
use crate::markup::LineCounter;
use crate::vocabulary::Label;
use crate::{Error, Party, Record, path};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

/// All that changes when a record gets a new number.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Renumbering {
    /// The record, and then its translations, each with its new path.
    pub moves: Vec<(String, String)>,
    /// The new texts, by old path.
    pub texts: BTreeMap<String, String>,
    /// The path and line of each reference that may mean this record or another with its number.
    pub undecided: BTreeSet<(String, usize)>,
}

impl Renumbering {
    /// Gives `record` the number `to`, or the next free one.
    pub fn of(record: Record, to: Option<u64>, numbering: &Naming) -> Result<Self, Error> {
        let (log, old) = (record.log, &record.file().id);
        let refuse = |why: &str| Err(Error::Refused(format!("{} cannot be renumbered: {why}", record.id())));
        if old.scheme != Scheme::Sequential || record.section().is_some() || path::stem(record.path()) != &*old.stem {
            return refuse("only a file with a sequential number in its own name can; rename this one with `git mv`");
        }
        let number = to.unwrap_or_else(|| numbering.next_number(&old.series));
        if numbering.is_taken(&old.series, &number.to_string()) {
            return refuse(&format!(
                "{number} is taken, here or on a branch; leave out `--to` for the next free number"
            ));
        }
        let stem = splice(&old.stem, [(old.digits.clone(), naming::padded(number, &[record]))]);
        let renamer = Renamer { record, new: Id::parse(&stem) };
        let moved = [record.path()].into_iter().chain(record.translations());
        let rename = |from: &str| path::join(path::folder(from), &path::file_name(from).replacen(&*old.stem, &stem, 1));
        let mut result = Self { moves: moved.map(|from| (from.into(), rename(from))).collect(), ..Self::default() };

        let others =
            log.passed_over().iter().map(|file| file.path.as_str()).filter(|file| !crate::current::is_generated(file));
        for file in log.records().map(Record::path).chain(others) {
            let Ok(Some(text)) = log.project().read_text(file) else { continue };
            let ((changes, mut undecided), mut lines) = (renamer.references(file, &text), LineCounter::new(&text));
            undecided.sort_unstable();
            result.undecided.extend(undecided.into_iter().map(|at| (file.into(), lines.at(at))));
            if !changes.is_empty() {
                result.texts.insert(file.into(), splice(&text, changes));
            }
        }
        Ok(result)
    }
}

struct Renamer<'a> {
    record: Record<'a>,
    new: Id,
}

impl Renamer<'_> {
    /// The changes to one file, and the offsets of the references that cannot be decided.
    fn references(&self, file: &str, text: &str) -> (Vec<(Range<usize>, String)>, Vec<usize>) {
        let (log, own) = (self.record.log, self.record);
        let citer = log.get(file);
        let (mut certain, mut unsure) = (Vec::new(), Vec::new());
        // A shared number means this record if this record alone names the citing one in turn.
        let related = citer
            .into_iter()
            .flat_map(|citer| citer.relations().filter_map(move |relation| relation.other_than(citer).record()));
        let related: HashSet<Record> = related.collect();
        let answers = |other: &Record| related.contains(other);
        let mut judge = |candidates: Vec<Record>, ranges: Vec<Range<usize>>| {
            let whole = |record: &Record| record.whole().node == own.node;
            let is_confirmed = || citer.is_some() && candidates.iter().all(|other| answers(other) == whole(other));
            match candidates.iter().any(whole) {
                true if candidates.len() == 1 || is_confirmed() => certain.extend(ranges),
                true => unsure.push(ranges[0].start),
                false => {}
            }
        };
        for citation in log.citations(file, text) {
            let name = text[citation.range.clone()].rfind('/').map_or(0, |slash| slash + 1);
            let ranges =
                std::iter::once(citation.range.start + name..citation.range.end).chain(citation.label).collect();
            match citation.cited {
                Party::Local(record) => judge(vec![record], ranges),
                Party::Ambiguous(records) => judge(records, ranges),
                _ => {}
            }
        }
        let records: Vec<Record> = citer.into_iter().flat_map(Record::with_sections).collect();
        let (mut own_numbers, mut underlines) = (Vec::new(), Vec::new());
        for document in Document::read_each(&records, text) {
            for statement in document.header.statements.iter().filter(|statement| statement.field != Field::Lead) {
                let at = statement.value.start;
                let names_itself = matches!(statement.field, Field::Plain(Label::Identifier | Label::Title));
                own_numbers.extend((names_itself && citer == Some(own)).then(|| statement.value.clone()));
                let relates = !matches!(statement.field, Field::Plain(label) if label != Label::Status);
                for token in document.tokens(statement).iter().filter(|_| relates) {
                    let Some(reference) = token.reference().filter(|reference| reference.target.is_none()) else {
                        continue;
                    };
                    let nodes = match log.resolve(reference, Site::of(document.record.file(), false)).0 {
                        End::Local(node) => vec![node],
                        End::Ambiguous(nodes) => nodes.into(),
                        End::External(_) | End::Missing(_) => continue,
                    };
                    let range = at + token.range.start..at + token.range.end;
                    judge(nodes.into_iter().map(|node| log.record(node)).collect(), vec![range]);
                }
            }
            let is_numbered = |heading: &Heading| title::split(&text[heading.content.clone()]).1.is_some();
            if let Some(heading) =
                document.header.title.filter(|heading| document.record == own && is_numbered(heading))
            {
                if let Some((old, new)) =
                    self.number_in(text, heading.content.clone()).filter(|(old, new)| new.len() > old.len())
                {
                    let words =
                        [&text[heading.span.start..old.start], &new, &text[old.end..heading.content.end]].concat();
                    underlines = underline::fit(text, own.markup(), &heading, &words);
                }
                own_numbers.push(heading.content);
            }
        }
        unsure.retain(|at| !own_numbers.iter().any(|range| range.contains(at)));
        let numbers = certain.into_iter().chain(own_numbers).filter_map(|range| self.number_in(text, range));
        (numbers.chain(underlines).collect(), unsure)
    }

    /// The first number in a range, if it is the old one, with the new one written alike.
    fn number_in(&self, text: &str, range: Range<usize>) -> Option<(Range<usize>, String)> {
        let old = &self.record.file().id;
        let skip = text[range.clone()].find(&*old.stem).map_or(0, |at| at + old.digits.start);
        let start = range.start + skip + text[range.start + skip..range.end].find(|c: char| c.is_ascii_digit())?;
        let digits = id::digits(&text[start..]);
        let end = start + digits + usize::from(old.key.ends_with(|c: char| c.is_ascii_alphabetic()));
        let written = text.get(start..end).filter(|written| id::unpad(written).eq_ignore_ascii_case(&old.key))?;
        Some((start..end, self.new.number_like(written)))
    }
}
