//! Sorts the records of unknown status by what would make them known.

use crate::vocabulary::{Term, Vocabulary};
use crate::{Date, Effective, Log, Record, Rule, text};
use std::cmp::Reverse;
use std::collections::HashMap;

/// A status has at most this many words, as in "waiting on legal". More make a sentence.
const MOST_WORDS: usize = 3;
/// The same bound in letters, for scripts without spaces.
const MOST_LETTERS: usize = 32;
/// How many records with no status are searched for one under a label that we do not know. A log
/// has one habit, so a few show it.
const MOST_SEARCHED: usize = 8;
/// How many lines of each are searched: more than a header has.
const HEADER_LINES: usize = 20;

/// Records whose status is unknown for one reason.
#[derive(Debug)]
#[non_exhaustive]
pub struct UnknownGroup<'a> {
    /// In order of path.
    pub records: Vec<Record<'a>>,
    /// Why their status is unknown.
    pub reason: String,
    /// A condition, and the command that gives them a status if it holds.
    pub remedy: Option<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Cause {
    /// A word that the settings could teach, in lowercase.
    Word(String),
    NoStatus,
    /// Anything else, with its reason.
    Other(String),
}

/// The records of unknown status, grouped by what they say. The largest group comes first, and
/// records that state nothing come last.
pub fn unknown_groups(log: &Log) -> Vec<UnknownGroup<'_>> {
    let mut by_cause: HashMap<Cause, Vec<Record>> = HashMap::new();
    for record in log.records() {
        if record.effective() == Effective::Unknown {
            by_cause.entry(cause_of(record)).or_default().push(record);
        }
    }
    let mut sorted: Vec<_> = by_cause.into_iter().collect();
    sorted.sort_by_key(|(cause, records)| {
        (
            *cause == Cause::NoStatus,
            Reverse(records.len()),
            records[0].path(),
            records[0].line(),
        )
    });
    sorted
        .into_iter()
        .map(|(cause, records)| group(cause, records))
        .collect()
}

fn cause_of(record: Record) -> Cause {
    if record.rule() == Rule::NoStatus {
        return Cause::NoStatus;
    }
    if let Some(stated) = record.declarations().governing()
        && let Some(word) = stated.unread.as_deref().and_then(teachable_word)
    {
        return Cause::Word(word.to_lowercase());
    }
    Cause::Other(record.reason())
}

fn group(cause: Cause, records: Vec<Record<'_>>) -> UnknownGroup<'_> {
    let mut reason = records[0].reason();
    let mut remedy = None;
    match cause {
        Cause::Word(word) => {
            reason = format!("`{word}` does not say whether it holds");
            let word = text::shell_word(&word);
            remedy = Some(format!(
                "If it means accepted here: adr config statusWords.accepted --add {word}"
            ));
        }
        Cause::NoStatus => match records
            .iter()
            .take(MOST_SEARCHED)
            .find_map(|record| mislabelled(*record))
        {
            // A default would accept these records whatever they say.
            Some(line) => {
                reason = format!("no status was read; if `{line}` is one, label it `Status`")
            }
            None => {
                remedy = Some("If a record with no status counts as accepted here: adr config defaultStatus accepted".into());
            }
        },
        Cause::Other(_) => {}
    }
    UnknownGroup {
        records,
        reason,
        remedy,
    }
}

/// The words that stand for the status in a value: the "Parked" of "Parked until spring (budget)".
fn teachable_word(value: &str) -> Option<&str> {
    let vocabulary = Vocabulary::default();
    let value = value.trim_start_matches(|c: char| !c.is_alphanumeric());
    // "Proposed | Accepted" is unread, but not for want of a word.
    if vocabulary
        .term(value)
        .is_some_and(|found| says_if_it_holds(found.meaning))
    {
        return None;
    }
    let end = value.find(|c: char| !c.is_alphabetic() && !" -_'’".contains(c));
    let (mut phrase, rest) = value.split_at(end.unwrap_or(value.len()));
    if let Some(remark) = start_of_remark(phrase, &vocabulary) {
        phrase = &phrase[..remark];
    } else if rest.starts_with(|c: char| c.is_ascii_digit()) && Date::scan(rest).is_none() {
        // In "Phase 2 started" the first word is not the status.
        return None;
    }
    let phrase = phrase.trim_end_matches(|c: char| !c.is_alphabetic());
    // The "N" of "N/A" is no word.
    let is_word = phrase.len() > 1 && phrase.chars().count() <= MOST_LETTERS;
    if !is_word || phrase.split_whitespace().count() > MOST_WORDS {
        return None;
    }
    Some(phrase)
}

/// Where a dash, or a word such as "until", "by" or "since", ends the status.
fn start_of_remark(phrase: &str, vocabulary: &Vocabulary) -> Option<usize> {
    for (space, _) in phrase.match_indices(' ') {
        let next = &phrase[space + 1..];
        let term = vocabulary.term(next).map(|found| found.meaning);
        let opens_remark = matches!(
            term,
            Some(Term::Maybe | Term::By | Term::Filler | Term::Limit | Term::See)
        );
        if opens_remark || next.starts_with('-') {
            return Some(space);
        }
    }
    None
}

/// A line such as "Stage: Rejected", whose value is a status and whose label we do not know.
fn mislabelled(record: Record) -> Option<String> {
    let text = record.text().ok()?;
    for line in text.lines().take(HEADER_LINES) {
        let Some((label, value)) = line.split_once([':', '：']) else {
            continue;
        };
        let value = value.trim_matches(|c: char| !c.is_alphabetic());
        let Some(found) = Vocabulary::default().term(value) else {
            continue;
        };
        let is_label = label.split_whitespace().count() <= MOST_WORDS;
        if is_label && found.length == value.len() && says_if_it_holds(found.meaning) {
            return Some(text::quote(line));
        }
    }
    None
}

fn says_if_it_holds(term: Term) -> bool {
    term != Term::Archived && term.status().is_some()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_word_to_teach_is_the_status_without_its_remarks() {
        for (value, word) in [
            ("Parked until spring (budget)", Some("Parked")),
            ("🧊 On ice - ask the bakers", Some("On ice")),
            ("Parked 2031-03-02", Some("Parked")),
            ("{ in-limbo }", Some("in-limbo")),
            ("Archived", Some("Archived")),
            ("Proposed | Accepted", None),
            ("Phase 2 started", None),
            ("Nobody has looked at the rota", None),
            ("N/A", None),
            ("", None),
        ] {
            assert_eq!(super::teachable_word(value), word, "{value}");
        }
    }
}
