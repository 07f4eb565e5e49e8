//! What gives way, and in which order, until `show` fits its budget.

use super::{BYTES, Show, text};
use crate::{budget, opening};
use adr_core::text::clip_at_word;
use adr_core::{Body, Passage};

/// The decision starts with about half of the room.
const MOST_DECISION: usize = 1200;
/// The decision gives way to the rest only down to this size.
const LEAST_DECISION: usize = 500;
/// For the line that says where a cut decision goes on.
const CUT_NOTE_BYTES: usize = 40;

/// How much of each list is kept.
#[derive(Clone, Copy)]
struct Cut {
    links: usize,
    headings: usize,
    /// Of the doubts, of the later changes, and of the rules of other records.
    quotes: usize,
    /// Of each later change.
    change_bytes: usize,
}

/// The first leaves what could hardly fit even alone. Each further step is small, so that little room stays unused.
/// Headings go before what changed the decision. One link of each kind, one doubt and one change always stay.
#[rustfmt::skip]
const CUTS: [Cut; 10] = [
    Cut { links: 40, headings: 60, quotes: 4, change_bytes: 900 },
    Cut { links: 12, headings: 40, quotes: 4, change_bytes: 900 },
    Cut { links: 8, headings: 24, quotes: 4, change_bytes: 700 },
    Cut { links: 4, headings: 16, quotes: 4, change_bytes: 600 },
    Cut { links: 4, headings: 10, quotes: 3, change_bytes: 500 },
    Cut { links: 3, headings: 6, quotes: 3, change_bytes: 400 },
    Cut { links: 3, headings: 3, quotes: 2, change_bytes: 400 },
    Cut { links: 2, headings: 0, quotes: 2, change_bytes: 300 },
    Cut { links: 2, headings: 0, quotes: 1, change_bytes: 300 },
    Cut { links: 1, headings: 0, quotes: 1, change_bytes: 200 },
];

/// All of the decision, before it is cut.
pub(super) struct Decision<'b> {
    pub(super) body: &'b Body,
    pub(super) passage: Passage<'b>,
    /// Safe to print, and without struck-out text.
    pub(super) text: String,
}

impl Show {
    /// Shortens the lists until enough of the decision fits, and gives it the room that is left.
    pub(super) fn fit(&mut self, decision: Option<&Decision>) {
        self.decision = decision.map(|_| String::new());
        self.decision_line = decision.map(|decision| decision.passage.line);
        let length = decision.map_or(0, |decision| decision.text.len());
        let mut room = 0;
        for cut in CUTS {
            self.keep(cut);
            room = BYTES.saturating_sub(text::unbounded(self).len());
            // In JSON, a quotation mark takes two characters.
            let fits_as_json = budget::room_beside(self) > 2 * MOST_DECISION + CUT_NOTE_BYTES;
            if room > length.min(LEAST_DECISION) && fits_as_json {
                break;
            }
        }
        if let Some(decision) = decision {
            self.add_decision(decision, room);
        }
    }

    fn add_decision(&mut self, decision: &Decision, room: usize) {
        if decision.text.len() <= room.min(MOST_DECISION) {
            self.decision = Some(decision.text.clone());
            return;
        }
        self.decision_goes_on_to = Some(decision.passage.last_line());
        let bytes = room.saturating_sub(CUT_NOTE_BYTES).min(MOST_DECISION);
        let mut words = opening::of(&decision.text, bytes).to_owned();
        if words.is_empty() {
            // It opens with a long table, listing or sentence.
            let ruling = decision.body.rule("", bytes);
            self.decision_line = ruling.line.or(self.decision_line);
            words = match ruling.line {
                Some(_) => ruling.text,
                None => clip_at_word(&decision.text, bytes).into(),
            };
        }
        self.decision = Some(words);
    }

    fn keep(&mut self, cut: Cut) {
        for links in [
            &mut self.replaced_by,
            &mut self.final_successors,
            &mut self.replaces,
            &mut self.amended_by,
            &mut self.amends,
        ] {
            self.omitted += truncate(links, cut.links);
            for link in links.iter_mut().skip(cut.quotes) {
                link.gist = None;
            }
        }
        self.doubts_omitted += truncate(&mut self.doubts, cut.quotes);
        self.later_changes_omitted += truncate(&mut self.later_changes, cut.quotes);
        for change in &mut self.later_changes {
            change.shorten_to(cut.change_bytes);
        }
        let before = self.headings.len();
        // The deepest headings go first, and those of sections only from the end.
        for level in (3..=6).rev() {
            if self.headings.len() > cut.headings {
                self.headings.retain(|heading| heading.level < level);
            }
        }
        self.headings.truncate(cut.headings);
        self.omitted += before - self.headings.len();
        self.omitted += truncate(&mut self.sections, cut.headings);
    }
}

/// Gives how many items were dropped.
fn truncate<T>(items: &mut Vec<T>, most: usize) -> usize {
    let dropped = items.len().saturating_sub(most);
    items.truncate(most);
    dropped
}
