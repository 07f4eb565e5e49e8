//! The records that a query asks for by their IDs.

use adr_core::{Log, Party, Record};

/// Each word that may be an ID is compared with every record.
const MOST_TRIED: usize = 8;

/// The records that the words name, as "ADR-12" or "D-7" does.
pub(crate) fn by_id<'a>(log: &'a Log, words: &str) -> Vec<Record<'a>> {
    let mut asked = Vec::new();
    let candidates = words
        .split_whitespace()
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
        .filter(|word| has_digit(word) && word.contains(char::is_alphabetic));
    for word in candidates.take(MOST_TRIED) {
        let all = log.records_and_sections();
        asked.extend(all.filter(|record| record.id().eq_ignore_ascii_case(word)));
    }
    for (record, _) in cited(log, "", words) {
        if !asked.contains(&record) {
            asked.push(record);
        }
    }
    asked
}

/// Like [`by_id`], but a query of one word may also be a bare number or a record's path.
pub(super) fn by_name<'a>(log: &'a Log, query: &str) -> Vec<Record<'a>> {
    let query = query.trim();
    let is_number = query.bytes().all(|byte| byte.is_ascii_digit());
    if is_number {
        return by_id(log, &format!("ADR-{query}"));
    }
    match log.get(query) {
        Some(record) => vec![record],
        None => by_id(log, query),
    }
}

/// Where a record is cited.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) line: usize,
    /// How many records the citation could mean. More than one share its number.
    pub(crate) meanings: usize,
}

/// Each record that the text of a file cites, or may cite.
pub(crate) fn cited<'a>(log: &'a Log, file: &str, text: &str) -> Vec<(Record<'a>, Place)> {
    let mut found = Vec::new();
    for citation in log.citations(file, text) {
        let meant = match citation.cited {
            Party::Local(record) => vec![record],
            Party::Ambiguous(records) => records,
            _ => continue,
        };
        let place = Place {
            line: citation.line,
            meanings: meant.len(),
        };
        // A citation lives only as long as the text, so its record is looked up afresh.
        for record in meant {
            found.extend(log.by_key(&record.key()).map(|record| (record, place)));
        }
    }
    found
}

fn has_digit(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
}
