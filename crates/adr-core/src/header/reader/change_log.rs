//! The status that the last entry of a change log gives.

use super::Reader;
use super::stand_ins::STATUS;
use crate::Date;
use crate::header::Statement;
use crate::header::field::opening_status;
use crate::markup::{Line, range_in};
use crate::vocabulary::Term;

#[derive(Default)]
pub(super) struct ChangeLog {
    /// The latest entry that is a status.
    status: Option<Entry>,
    /// The latest date of any entry.
    latest: Option<Date>,
}

struct Entry {
    statement: Statement,
    term: Term,
    date: Option<Date>,
}

impl ChangeLog {
    pub(super) fn take_status(&mut self) -> Option<Statement> {
        let entry = self.status.take()?;
        // A log that opens with "Draft" and goes on with other changes does not say how that ended.
        if entry.term == Term::Proposed && entry.date < self.latest {
            return None;
        }
        Some(entry.statement)
    }
}

impl<'a> Reader<'a> {
    /// Reads "2025-03-01: Accepted". The `parts` of an entry are its cells, or else all of it.
    pub(super) fn change_log_entry(&mut self, line: &Line, parts: &[&'a str]) {
        let date = Date::all_in(&self.text[line.content.clone()]).next();
        self.change_log.latest = self.change_log.latest.max(date);
        // Some logs put the newest entry first.
        if let Some(earlier) = &self.change_log.status
            && date.is_some()
            && date < earlier.date
        {
            return;
        }
        for part in parts {
            if let Some(entry) = self.status_entry(line, part, date) {
                self.change_log.status = Some(entry);
                return;
            }
        }
    }

    fn status_entry(&self, line: &Line, part: &'a str, date: Option<Date>) -> Option<Entry> {
        let after_date = match Date::scan(part) {
            Some(found) => &part[found.length..],
            None => part,
        };
        let word = opening_status(after_date, self.vocabulary)?;
        // "Revised" and "Reverted" tell of a change to the text.
        let later_events = word.language.words().written.later_events;
        let is_of_the_text = word.term == Term::Reverted
            || later_events.contains(&word.word.to_lowercase().as_str());
        if is_of_the_text || !word.is_plain(self.vocabulary) || part.contains("~~") {
            return None;
        }
        let before = &part[..range_in(part, word.word).start];
        let value = &part[before.trim_end_matches('[').len()..];
        Some(Entry {
            statement: self.unlabelled(line, STATUS, value),
            term: word.term,
            date,
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_latest_entry_that_is_a_status_holds() {
        crate::header::examples::find(&[
            (
                "# A\n## Change log\n- Draft\n- [approved](https://example.com/4)",
                "# A | Status «approved»",
            ),
            (
                "# A\n## History\n- 2025-03-01: Accepted\n- 2025-01-06: Draft",
                "# A | Status «Accepted»",
            ),
            (
                "# A\n## History\n- Accepted\n- Deprecated the rye rule\n- Reverted",
                "# A | Status «Accepted»",
            ),
            (
                "# A\n## History\n- 2025-01-06: Draft\n- 2025-03-01: Add the vote",
                "# A",
            ),
            (
                "# A\n## Revisions\n| 1.0 | 2025-03-01 | Approved |",
                "# A | Status «Approved»",
            ),
            (
                "Status: Accepted\n## Context\n## Changelog\n- Deprecated",
                "Status «Accepted»",
            ),
        ]);
    }
}
