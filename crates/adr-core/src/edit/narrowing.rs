//! Makes a header say of a part what it says of the whole: the one edit that brings a retired record back into force.

use super::document::{Document, PlacedWord, StatedRelation};
use super::status::is_data;
use super::values::bare_value;
use super::{Replacement, splice};
use crate::header::{Field, Statement};
use crate::log::resolve::End;
use crate::vocabulary::{Language, writing};
use crate::{Declared, Error, Record, text};

/// Each statement that is tried costs a reading of the file.
const MOST_TRIED: usize = 32;

/// `Supersedes: ADR-1` becomes `Supersedes: ADR-1 (in part: the retry rule)`, and so does the reverse. `text` is that
/// of the record's file. It stays as it is if no scope fits there, and a field with one then has to outweigh the claim.
pub fn limited_to(record: Record, text: &str, other: Record, scope: &str) -> String {
    let Some(before) = Document::read(record, text) else {
        return text.into();
    };
    let is_whole = |relation: &StatedRelation| {
        relation.verb.replaces() && relation.end == End::Local(other.index) && !relation.is_partial
    };
    if !before.relations().iter().any(is_whole) {
        return text.into();
    }
    let reads_back = |after: Document| {
        let mut lost = before.relations().difference(after.relations());
        let gained: Vec<_> = after.relations().difference(before.relations()).collect();
        let is_limited =
            |new: &&StatedRelation| new.is_partial && new.end == End::Local(other.index);
        lost.all(is_whole)
            && !after.relations().iter().any(is_whole)
            && !gained.is_empty()
            && gained.iter().all(is_limited)
    };
    // A bar would end the cell of a table.
    let remark = format!(" (in part: {})", text::one_line(scope).replace('|', "/"));
    let statements = before.header.statements.iter().filter(|it| !is_data(it));
    for statement in statements.take(MOST_TRIED) {
        let tokens = before.tokens(statement);
        let Some(last) = tokens.iter().rfind(|token| token.reference().is_some()) else {
            continue;
        };
        let at = statement.value.start + last.range.end;
        let edited = splice(text, [(at..at, remark.clone())]);
        if Document::read(record, &edited).is_some_and(&reads_back) {
            return edited;
        }
    }
    text.into()
}

/// `Deprecated` becomes `Partly deprecated`, in every copy of the status and in a banner. It is the same text if the
/// header does not retire the record.
pub fn ended_only_in_part(record: Record, text: &str) -> Result<String, Error> {
    let refusal = || uneditable(record, "Status: Partly superseded");
    let before = Document::read(record, text).ok_or_else(refusal)?;
    if !matches!(
        before.status(),
        Some(Declared::Superseded | Declared::Deprecated)
    ) {
        return Ok(text.into());
    }
    let all = before.header.statements.iter();
    let banners = all.filter(|it| matches!(it.field, Field::Banner | Field::Lead));
    let mut replacements = Vec::new();
    for statement in before.status_statements().into_iter().chain(banners) {
        let word = before.word(statement);
        replacements.extend(
            word.filter(|word| word.term.ends())
                .map(|word| partly(text, word)),
        );
    }
    let edited = splice(text, replacements);
    says_partly(&before, &edited)
        .then_some(edited)
        .ok_or_else(refusal)
}

/// `Accepted` becomes `Accepted; partly superseded (the retry rule)`, for a part that no record has replaced.
pub fn with_part_ended(record: Record, text: &str, scope: &str) -> Result<String, Error> {
    let scope = text::one_line(scope).replace('|', "/");
    let refusal = || uneditable(record, &format!("Status: Partly superseded ({scope})"));
    let before = Document::read(record, text).ok_or_else(refusal)?;
    let statuses = before.status_statements();
    let remark = format!("partly superseded ({scope})");
    let says_so = |status: &&Statement| status.text.to_lowercase().contains(&remark.to_lowercase());
    if statuses.iter().any(says_so)
        || (before.is_partly_ended() && statuses.iter().all(|it| is_data(it)))
    {
        return Ok(text.into());
    }
    // After a long remark the words would be read as a part of it, so then they go first.
    for goes_first in [false, true] {
        let replacements = statuses.iter().map(|status| {
            let value = bare_value(status);
            if is_data(status) {
                (value, "partly superseded".into())
            } else if goes_first {
                (
                    value.start..value.start,
                    format!("Partly superseded ({scope}). "),
                )
            } else {
                let end = value.start + text[value].trim_end_matches('.').len();
                (end..end, format!("; {remark}"))
            }
        });
        let edited = splice(text, replacements);
        if says_partly(&before, &edited) {
            return Ok(edited);
        }
    }
    Err(refusal())
}

fn partly(text: &str, word: PlacedWord) -> Replacement {
    let old = &text[word.range.clone()];
    let adverb = match word.language {
        Language::English => None,
        language => language.words().terms.partly.first().copied(),
    };
    let gap = if old.starts_with(text::is_cjk) {
        ""
    } else {
        " "
    };
    let words = format!("{}{gap}{}", adverb.unwrap_or("partly"), old.to_lowercase());
    (word.range, writing::word_like(old, &words))
}

/// Whether `edited` leaves the record partly in force, and names the same records as before.
fn says_partly(before: &Document, edited: &str) -> bool {
    let Some(after) = Document::read(before.record, edited) else {
        return false;
    };
    let mut changed = before.relations().symmetric_difference(after.relations());
    let is_in = |document: &Document, relation: &StatedRelation| {
        let mut relations = document.relations().iter();
        relations.any(|own| own.verb == relation.verb && own.end == relation.end)
    };
    after.is_partly_ended()
        && changed.all(|it| it.is_external() || (is_in(before, it) && is_in(&after, it)))
}

fn uneditable(record: Record, line: &str) -> Error {
    Error::Uneditable {
        path: record.whole().key(),
        line: line.into(),
    }
}
