//! A plan that has shipped, or a page that is retired, was right to cite what held in its day.

use crate::vocabulary::citing::{self, Hint};
use crate::vocabulary::{self, Label, Term, Vocabulary, from_first_letter};

/// A document states its own status within so many lines, front matter included.
const OPENING_LINES: usize = 20;
/// Room for a label with its marks, and the first word of its value.
const LONGEST_OPENING: usize = 100;

/// Whether a document opens with "Status: Shipped", or with a banner such as "> **Archived.**".
#[doc(hidden)]
pub fn calls_itself_finished(document: &str) -> bool {
    document.lines().take(OPENING_LINES).any(|line| {
        let line = &line[..line.floor_char_boundary(LONGEST_OPENING)];
        let cells = line.trim_start_matches(['|', ' ']);
        if let Some((label, value)) = cells.split_once([':', '：', '|'])
            && vocabulary::label(label).is_some_and(|found| found.meaning == Label::Status)
        {
            let value = from_first_letter(value);
            return is_retired(value) || matches!(citing::opening(value), Some((Hint::Done, _)));
        }
        line.starts_with('>') && is_retired(from_first_letter(line))
    })
}

fn is_retired(words: &str) -> bool {
    match Vocabulary::default().term(words).map(|found| found.meaning) {
        Some(Term::Rejected | Term::Archived) => true,
        Some(term) => term.ends(),
        None => matches!(citing::opening(words), Some((Hint::Past, _))),
    }
}
