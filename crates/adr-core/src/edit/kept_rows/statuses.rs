//! Corrects the status and the relations in each row that is behind its record.

use super::wording::{Wording, term_of};
use super::{Occasion, by_hand, cells};
use crate::edit::{Replacement, splice};
use crate::log::kept_tables::{Page, Place, Row, RowStatus, Shape, Table};
use crate::vocabulary::{Label, Term, Verb};
use crate::{Effective, Record, RelationKind, RelationState, Rule, text};
use std::collections::HashMap;

/// The changes to one row.
struct Correction<'p, 'a> {
    row: &'p Row<'a>,
    record: Record<'a>,
    splices: Vec<Replacement>,
}

/// How a row stands to its record.
pub(super) enum Standing {
    /// It is right, or none of this change's business.
    Settled,
    /// It is the sign of a doubt, which must not be erased.
    Ahead(String),
    Behind(RowStatus),
    /// It gives no status that we can read.
    Silent,
}

pub(super) fn correct<'a>(
    page: &Page<'a>,
    occasion: &Occasion<'a>,
    notes: &mut Vec<String>,
) -> Vec<Replacement> {
    let mut corrections = Vec::new();
    for table in &page.tables {
        let wording = Wording::of(page, table);
        let corrector = Corrector {
            page,
            table,
            wording: &wording,
            occasion,
        };
        for (row, record) in table.listed() {
            match corrector.row(row, record) {
                Ok(splices) if splices.is_empty() => {}
                Ok(_) if table.shape == Shape::Drawn => notes.push(cannot_edit(page, row, record)),
                Ok(splices) => corrections.push(Correction {
                    row,
                    record,
                    splices,
                }),
                Err(note) => notes.push(note),
            }
        }
    }
    those_that_read_back(page, corrections, notes)
}

pub(super) fn standing<'a>(
    page: &Page<'a>,
    table: &Table<'a>,
    row: &Row<'a>,
    record: Record<'a>,
    occasion: &Occasion<'a>,
) -> Standing {
    if !occasion.concerns(record) {
        return Standing::Settled;
    }
    let Some(status) = page.status(table, row) else {
        return Standing::Silent;
    };
    if agrees(&status, record) {
        return Standing::Settled;
    }
    let was_right = occasion
        .earlier(record)
        .is_some_and(|earlier| agrees(&status, earlier));
    let disagreements = page.disagreements(table, row);
    if !was_right && disagreements.iter().any(|told| told.range == status.range) {
        let what = format!(
            "the row of {} says \"{}\", but the record is {}, so the row was kept; see `adr doubts {}`",
            record.id(),
            text::quote(page.words(&status.range)),
            record.effective(),
            record.argument()
        );
        return Standing::Ahead(by_hand(page, row, &what));
    }
    // Where the record states no status, the row knows more than we do.
    if term_of(record).is_none() || record.rule() == Rule::DefaultStatus {
        return Standing::Settled;
    }
    Standing::Behind(status)
}

/// "Deprecated" for a superseded record is the team's word for the same thing, and "Archived" is no status.
fn agrees(status: &RowStatus, record: Record) -> bool {
    if status.term == Term::Archived {
        return true;
    }
    match record.effective() {
        Effective::Partial => status.partly || status.term == Term::Accepted,
        Effective::Superseded | Effective::Deprecated => status.term.ends() && !status.partly,
        _ => Some(status.term) == term_of(record),
    }
}

struct Corrector<'p, 'a> {
    page: &'p Page<'a>,
    table: &'p Table<'a>,
    wording: &'p Wording<'p, 'a>,
    occasion: &'p Occasion<'a>,
}

impl<'a> Corrector<'_, 'a> {
    /// The error is a note for a person.
    fn row(&self, row: &Row<'a>, record: Record<'a>) -> Result<Vec<Replacement>, String> {
        let mut splices = Vec::new();
        match standing(self.page, self.table, row, record, self.occasion) {
            Standing::Settled => splices.extend(self.newly_partial(row, record)),
            Standing::Ahead(note) => return Err(note),
            // The row is moved, with the others that change their place.
            Standing::Behind(status) if status.place == Place::Heading => {}
            Standing::Behind(status) => match self.status(&status, record) {
                Some(splice) => splices.push(splice),
                None => return Err(cannot_edit(self.page, row, record)),
            },
            Standing::Silent => splices.extend(self.unread_status(row, record)?),
        }
        for verb in [Verb::SupersededBy, Verb::Supersedes] {
            splices.extend(self.relations(row, record, verb));
        }
        Ok(splices)
    }

    fn status(&self, old: &RowStatus, record: Record<'a>) -> Option<Replacement> {
        let term = term_of(record)?;
        match old.place {
            Place::Cell => {
                let words = self.status_cell(old, record, term)?;
                Some(cells::set(self.page, self.table, &old.range, &words))
            }
            Place::Remark if !old.term.ends() => {
                Some((old.word.clone(), self.wording.phrase(record, old)?))
            }
            Place::Emoji => Some((old.word.clone(), self.wording.emoji(term)?)),
            Place::Remark | Place::StruckOut | Place::Heading => None,
        }
    }

    fn status_cell(&self, old: &RowStatus, record: Record<'a>, term: Term) -> Option<String> {
        if self.wording.is_plain(old) {
            return self.wording.cell(record);
        }
        if !term.ends() && !old.term.ends() {
            let phrase = self.wording.phrase(record, old)?;
            return Some(self.wording.reworded(old, term, &phrase));
        }
        // After "Superseded by ADR-9", the old note "(phase 1)" would read as the part that is replaced.
        let new = self.wording.cell(record)?;
        let old = self.page.words(&old.range);
        match self.wording.language().words().written.before_old_status {
            Some(was) => Some(format!("{new}; {was} {old}")),
            None => Some(format!("{new} ({old})")),
        }
    }

    /// An empty cell is filled. A word that we do not know is the team's, and is theirs to change.
    fn unread_status(&self, row: &Row, record: Record<'a>) -> Result<Option<Replacement>, String> {
        let column = self.table.column(Label::Status);
        let Some(cell) = column.and_then(|column| row.cells.get(column)) else {
            return Ok(None);
        };
        if cells::is_blank(self.page, cell) {
            let words = self.wording.cell(record);
            return Ok(words.map(|words| cells::set(self.page, self.table, cell, &words)));
        }
        if self.occasion.earlier(record).is_some() || record.effective().is_retired() {
            return Err(cannot_edit(self.page, row, record));
        }
        Ok(None)
    }

    /// "Accepted" stays true of a record that loses a part, so only the command that takes the part adds to it.
    fn newly_partial(&self, row: &Row<'a>, record: Record<'a>) -> Option<Replacement> {
        if record.effective() != Effective::Partial
            || self.table.relation_column(Verb::SupersededBy).is_some()
        {
            return None;
        }
        let earlier = self.occasion.earlier(record)?;
        let cell = row.cells.get(self.table.column(Label::Status)?)?;
        let named = self.page.records_in(cell, record);
        let mut successors = Vec::new();
        for new in record.replacements().filter_map(|by| by.from().record()) {
            let mut known = earlier.replacements().filter_map(|by| by.from().record());
            let is_old = known.any(|known| known.title() == new.title());
            if !is_old && named.iter().all(|(_, named)| *named != new.whole()) {
                successors.push(new.whole());
            }
        }
        successors.dedup();
        if successors.is_empty() {
            return None;
        }
        let remark = self.wording.partly_superseded(&successors)?;
        let words = format!("{}; {remark}", self.page.words(cell));
        Some(cells::set(self.page, self.table, cell, &words))
    }

    /// Adds what the column "Supersedes" or "Superseded by" lacks, after what it has.
    fn relations(&self, row: &Row<'a>, record: Record<'a>, verb: Verb) -> Option<Replacement> {
        let cell = row.cells.get(self.table.relation_column(verb)?)?;
        let named = self.page.records_in(cell, record);
        let mut lacking = Vec::new();
        for (other, state) in related(record, verb) {
            let old = if verb == Verb::Supersedes {
                other
            } else {
                record
            };
            if self.occasion.concerns(old) && named.iter().all(|(_, named)| *named != other) {
                lacking.push(mention(self.wording, other, state));
            }
        }
        if lacking.is_empty() {
            return None;
        }
        if !cells::is_blank(self.page, cell) {
            lacking.insert(0, self.page.words(cell).into());
        }
        Some(cells::set(self.page, self.table, cell, &lacking.join(", ")))
    }
}

/// The records at the other end of a record's replacements that take effect.
pub(super) fn related(record: Record<'_>, verb: Verb) -> Vec<(Record<'_>, RelationState)> {
    let relations: Vec<_> = match verb {
        Verb::Supersedes => record.outgoing(RelationKind::Supersedes).collect(),
        _ => record.incoming(RelationKind::Supersedes).collect(),
    };
    let mut others = Vec::new();
    for relation in relations {
        if relation.state().takes_effect()
            && let Some(other) = relation.other_than(record).record()
        {
            others.push((other.whole(), relation.state()));
        }
    }
    others
}

/// "ADR-9", or "ADR-9 (partly)".
pub(super) fn mention<'a>(
    wording: &Wording<'_, 'a>,
    other: Record<'a>,
    state: RelationState,
) -> String {
    let name = wording.mentions(&[other]);
    match wording.language().words().terms.partly.first() {
        Some(partly) if state == RelationState::Partial => format!("{name} ({partly})"),
        _ => name,
    }
}

/// Keeps the corrections after which the row has its cells, names its record and gives the right status.
fn those_that_read_back(
    page: &Page,
    corrections: Vec<Correction>,
    notes: &mut Vec<String>,
) -> Vec<Replacement> {
    if corrections.is_empty() {
        return Vec::new();
    }
    let all = corrections.iter().flat_map(|one| one.splices.clone());
    let corrected = Page::read(page.log, page.path.clone(), splice(&page.text, all));
    // No correction adds a line.
    let mut rows = HashMap::new();
    for (table, row, record) in corrected.listed() {
        rows.insert(row.line, (table, row, record));
    }
    let mut splices = Vec::new();
    for correction in corrections {
        let reads_back = rows
            .get(&correction.row.line)
            .is_some_and(|&(table, row, record)| {
                let is_right = corrected.status(table, row).is_none_or(|status| {
                    agrees(&status, record)
                        || status.place == Place::Heading
                        || term_of(record).is_none()
                });
                record.key() == correction.record.key()
                    && row.cells.len() == correction.row.cells.len()
                    && is_right
            });
        if reads_back {
            splices.extend(correction.splices);
        } else {
            notes.push(cannot_edit(page, correction.row, correction.record));
        }
    }
    splices
}

pub(super) fn cannot_edit(page: &Page, row: &Row, record: Record) -> String {
    let successors: Vec<&str> = record.successors().iter().map(|new| new.id()).collect();
    let status = match (term_of(record), successors.is_empty()) {
        (Some(Term::Accepted), _) => "accepted".into(),
        (_, true) => record.effective().to_string(),
        (_, false) => format!("superseded by {}", successors.join(", ")),
    };
    let what = format!(
        "change this row by hand to say that {} is {status}",
        record.id()
    );
    by_hand(page, row, &what)
}
