//! The words of a record that show why a search found it.

use super::terms::Terms;
use adr_core::Record;
use adr_core::text::{clip, one_line};

/// About two lines of a terminal.
const BYTES: usize = 200;
/// The first term stands a third of the way in, so that words on both sides of it are seen.
const LEAD_BYTES: usize = BYTES / 3;
/// A snippet starts at a word, unless that loses this much, as it may in a script without spaces.
const LONGEST_WORD: usize = 20;
/// Bounds the time for a huge record.
const MOST_LINES: usize = 5000;

/// Of two lines the greater is the better, and the fields count in this order.
#[derive(PartialEq, PartialOrd)]
struct Merit {
    /// The title is shown anyway, so any other line says more.
    is_not_title: bool,
    distinct_terms: usize,
}

pub(super) fn of(record: Record, terms: &Terms) -> Option<String> {
    let text = record.own_text().ok()?;
    let line = best_line(&text, record.title(), terms)?;
    let start = start_before(line, terms.first(line)?);
    let words = one_line(&clip(&line[start..], BYTES));
    if start == 0 {
        Some(words)
    } else {
        Some(format!("…{words}"))
    }
}

/// The first of the best lines that have a term.
fn best_line<'a>(text: &'a str, title: &str, terms: &Terms) -> Option<&'a str> {
    let mut best_line = None;
    let mut best_merit = Merit {
        is_not_title: false,
        distinct_terms: 0,
    };
    for line in text.lines().take(MOST_LINES) {
        let counts = terms.count(line);
        let merit = Merit {
            is_not_title: !line.contains(title),
            distinct_terms: counts.iter().filter(|count| **count > 0.0).count(),
        };
        if merit.distinct_terms > 0 && merit > best_merit {
            best_line = Some(line);
            best_merit = merit;
        }
    }
    best_line
}

/// Where to start the snippet of a line whose first term is at the offset `term`.
fn start_before(line: &str, term: usize) -> usize {
    let start = line.floor_char_boundary(term.saturating_sub(LEAD_BYTES));
    if start == 0 || line.len() <= BYTES {
        return 0;
    }
    match line[start..].find(' ') {
        Some(space) if space < LONGEST_WORD => start + space,
        _ => start,
    }
}
