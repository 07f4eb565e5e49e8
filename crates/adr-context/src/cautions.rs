//! What must be said beside a record's rule: that it was changed later, or is doubted.

use adr_core::doubts::{Doubt, DoubtKind};
use adr_core::text::{clip, clip_at_word, one_line};
use adr_core::{Body, Record, Relation, RelationKind};
use schemars::JsonSchema;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashSet;

/// Of lines and of IDs. `adr context` serves them all.
const MOST_NAMED: usize = 4;
/// The strongest doubt is the one to weigh, and `adr doubts` lists the others.
const MOST_DOUBTS: usize = 1;
/// About one sentence.
const QUOTE_BYTES: usize = 200;
// Only absurd names are longer.
const ID_BYTES: usize = 80;
const PATH_BYTES: usize = 200;

/// Why a record's decision may not hold as it was first written. Each field is absent from JSON if it is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Cautions {
    /// The lines where the record itself amends, updates or strikes out its decision: the newest few.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub changed_at: Vec<usize>,
    /// The IDs of the records that amend it or replace a part of it: the newest few.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub changed_by: Vec<String>,
    /// The strongest signs that its status is not the whole truth.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub doubts: Vec<DoubtNote>,
    /// How many more doubts `adr doubts` lists.
    #[serde(skip_serializing_if = "is_zero", default)]
    pub doubts_omitted: usize,
}

/// A doubt in short.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DoubtNote {
    /// The doubted record.
    pub id: String,
    /// What sort of sign it is.
    pub kind: DoubtKind,
    /// The file that holds the sign.
    pub path: String,
    /// The line where the sentence starts, from 1.
    pub line: usize,
    /// The sentence, or its first words.
    pub quote: String,
    /// The record that is said to replace the doubted one.
    pub other: Option<String>,
}

pub(crate) fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Cautions {
    /// Those of a record with this body. Of `doubts`, only the ones about it are taken.
    pub fn of(record: Record, body: Option<&Body>, doubts: &[Doubt]) -> Self {
        let changes = body.map(Body::later_changes).unwrap_or_default();
        let mut changed_at: Vec<usize> = changes.iter().map(|change| change.line).collect();
        changed_at.dedup();
        changed_at.truncate(MOST_NAMED);
        let changers = changers(record).into_iter().take(MOST_NAMED);
        let mut cautions = Self {
            changed_at,
            changed_by: changers.map(|changer| short_id(changer.record)).collect(),
            ..Self::default()
        };
        cautions.add_doubts(record, doubts);
        cautions
    }

    /// Adds the doubts about `record`, which may be a superseded one that this record is served for.
    pub fn add_doubts(&mut self, record: Record, doubts: &[Doubt]) {
        let mut own = doubts.iter().filter(|doubt| doubt.record == record.whole());
        self.doubts
            .extend(own.by_ref().take(MOST_DOUBTS).map(DoubtNote::of));
        self.doubts_omitted += own.count();
    }

    /// All of it in a few words: "changed later at line 30; amended by ADR-0009; doubted".
    pub fn mark(&self) -> Option<String> {
        let mut words = self.changes_in_words();
        if !self.doubts.is_empty() {
            words.push("doubted".into());
        }
        (!words.is_empty()).then(|| words.join("; "))
    }

    /// One line on the changes, and one for each doubt.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let changes = self.changes_in_words();
        if !changes.is_empty() {
            lines.push(format!("⚠️ This was {}.", changes.join(", and ")));
        }
        lines.extend(doubt_lines(&self.doubts, self.doubts_omitted));
        lines
    }

    fn changes_in_words(&self) -> Vec<String> {
        let mut words = Vec::new();
        if !self.changed_at.is_empty() {
            words.push(format!(
                "changed later at {}",
                lines_in_words(&self.changed_at)
            ));
        }
        if !self.changed_by.is_empty() {
            words.push(format!("amended by {}", self.changed_by.join(", ")));
        }
        words
    }
}

impl DoubtNote {
    pub(crate) fn of(doubt: &Doubt) -> Self {
        Self {
            id: short_id(doubt.record),
            kind: doubt.kind,
            path: clip(&doubt.path, PATH_BYTES).into(),
            line: doubt.line,
            quote: clip_at_word(&doubt.quote, QUOTE_BYTES).into(),
            other: doubt.other.map(short_id),
        }
    }
}

/// A line for each doubt. The last one tells of those that were left out.
pub(crate) fn doubt_lines(doubts: &[DoubtNote], omitted: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for doubt in doubts {
        let place = format!("{}:{}", one_line(&doubt.path), doubt.line);
        lines.push(format!(
            "⚠️ Doubt about {} ({}), {place}: \"{}\"",
            doubt.id, doubt.kind, doubt.quote
        ));
    }
    if let Some(last) = lines.last_mut()
        && omitted > 0
    {
        *last += &format!(" ({omitted} more in `adr doubts`)");
    }
    lines
}

/// "line 30", "lines 30, 12".
pub(crate) fn lines_in_words(lines: &[usize]) -> String {
    let numbers: Vec<String> = lines.iter().map(usize::to_string).collect();
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    format!("{noun} {}", numbers.join(", "))
}

fn short_id(record: Record) -> String {
    clip(record.id(), ID_BYTES).into()
}

/// A record that may hold, and that amends another or replaces a part of it.
pub(crate) struct Changer<'a> {
    pub(crate) record: Record<'a>,
    /// If the record that made the change is superseded, this is still its relation.
    pub(crate) relation: Relation<'a>,
}

/// The words that say which part a relation changes, if there are any.
pub(crate) fn scope_of(relation: Relation<'_>) -> Option<&str> {
    if relation.kind() != RelationKind::Amends {
        return relation.scope();
    }
    let beside_ids = |text: &str| -> usize {
        let words = text
            .split(' ')
            .filter(|word| !word.contains(char::is_numeric));
        words.map(str::len).sum()
    };
    let statements = relation.statements().map(|stated| stated.text);
    let fullest = statements.max_by_key(|text| beside_ids(text))?;
    (beside_ids(fullest) > "Amended by:".len()).then_some(fullest)
}

/// What changes a record that is not retired, newest first.
pub(crate) fn changers(record: Record<'_>) -> Vec<Changer<'_>> {
    let mut changers = Vec::new();
    if record.effective().is_retired() {
        return changers;
    }
    let owners = record.with_sections().chain(record.container());
    for relation in owners.flat_map(Record::relations) {
        let is_change = matches!(
            relation.kind(),
            RelationKind::Amends | RelationKind::Supersedes
        );
        if let Some(newer) = relation.from().record()
            && let Some(older) = relation.to().record()
            && older.whole() == record.whole()
            && newer != record
            && (newer.whole() != record.whole() || older == record)
            && is_change
            && relation.state().takes_effect()
        {
            let standing = if newer.effective().may_hold() {
                vec![newer]
            } else {
                newer.holders()
            };
            changers.extend(
                standing
                    .into_iter()
                    .map(|record| Changer { record, relation }),
            );
        }
    }
    let mut seen = HashSet::from([record]);
    changers.retain(|changer| seen.insert(changer.record));
    // Dates tell the order only if all have one. Otherwise the later file is the newer.
    let are_dated = changers
        .iter()
        .all(|changer| changer.record.date().is_some());
    changers.sort_by_key(|changer| {
        Reverse((changer.record.date().filter(|_| are_dated), changer.record))
    });
    changers
}
