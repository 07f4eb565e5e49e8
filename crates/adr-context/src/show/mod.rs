//! One record in at most 2,500 bytes: whether it holds, what stands in its place, and where to read on.

mod link;
mod text;

pub use link::Link;

use crate::{Schema, Situation, budget};
use adr_core::text::{clip, printable};
use adr_core::{Body, Declared, Effective, Record, RelationKind, RelationState};
use schemars::JsonSchema;
use serde::Serialize;

const BYTES: usize = 2500;
/// The decision starts with about half of the room.
const MOST_DECISION: usize = 1200;
/// The decision gives way to lists only down to this size.
const LEAST_DECISION: usize = 500;
/// Those that fit are chosen from this many.
const MOST_HEADINGS: usize = 1000;
/// A title or a heading takes at most one line of a terminal.
const LINE_BYTES: usize = 80;

/// How many items of each list are kept.
#[derive(Clone, Copy)]
struct Cut {
    links: usize,
    headings: usize,
}

/// Longer lists than these could hardly fit, even alone.
const FIRST_CUT: Cut = Cut {
    links: 40,
    headings: 60,
};
/// Each step is small, so that little room stays unused. One link of each kind always stays.
#[rustfmt::skip]
const FURTHER_CUTS: [Cut; 7] = [
    Cut { links: 12, headings: 40 },
    Cut { links: 8, headings: 24 },
    Cut { links: 4, headings: 16 },
    Cut { links: 3, headings: 10 },
    Cut { links: 2, headings: 6 },
    Cut { links: 1, headings: 3 },
    Cut { links: 1, headings: 0 },
];

/// The output of `adr show --json`. Its `Display` form is the text, which is at most 2,500 bytes.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Show {
    /// The version of this format.
    pub schema: Schema,
    /// The name that every command accepts.
    pub id: String,
    /// The file, relative to the project root.
    pub path: String,
    /// The first and the last line of an entry of a single-file log. Absent for any other record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<[usize; 2]>,
    /// The title without its number.
    pub title: String,
    /// The size of the file, or of the entry, in bytes.
    pub size: u64,
    /// `YYYY-MM-DD` or `YYYY-MM`; null if the record gives no readable date.
    pub date: Option<String>,
    /// The status that the record states.
    pub declared: Declared,
    /// The status that holds.
    pub effective: Effective,
    /// The rule that decided it, in words.
    pub because: String,
    /// What directly replaces it, wholly or in part, or would once accepted.
    pub replaced_by: Vec<Link>,
    /// The ends of the chain of whole successors.
    pub final_successors: Vec<Link>,
    /// What it replaces.
    pub replaces: Vec<Link>,
    /// The records that amend it.
    pub amended_by: Vec<Link>,
    /// The records that it amends.
    pub amends: Vec<Link>,
    /// The sections of a container.
    pub sections: Vec<Link>,
    /// The headings below the title.
    pub headings: Vec<Heading>,
    /// The opening of the decision.
    pub decision: Option<String>,
    /// The line where the decision starts.
    pub decision_line: Option<usize>,
    /// How many links, sections and headings did not fit.
    pub omitted: usize,
    /// Whether an interrupted write awaits `adr recover`.
    pub write_pending: bool,
    /// Folders that could not be read, each with the remedy, so that records may be missing. Absent if there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<String>,
    #[serde(skip)]
    notice: Option<&'static str>,
}

/// A heading and its line.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Heading {
    /// The line in the file, from 1.
    pub line: usize,
    /// 2 for a section, 3 for a subsection.
    pub level: u8,
    /// The words.
    pub text: String,
}

fn entry_lines(record: Record) -> Option<[usize; 2]> {
    if !record.is_entry() {
        return None;
    }
    Some(record.lines().into_inner().into())
}

impl Show {
    /// Reads the record's file. If that fails, the view still has all that the log knows.
    pub fn of(record: Record, situation: &Situation) -> Self {
        let final_successors = record.final_successors();
        let mut show = Self {
            schema: Schema::CURRENT,
            id: record.id().into(),
            path: record.path().into(),
            lines: entry_lines(record),
            title: record.title().into(),
            size: record.size(),
            date: record.date().map(|date| date.to_string()),
            declared: record.declared(),
            effective: record.effective(),
            because: record.reason(),
            replaced_by: link::incoming(record, RelationKind::Supersedes),
            final_successors: final_successors.into_iter().map(Link::to).collect(),
            replaces: link::outgoing(record, RelationKind::Supersedes),
            amended_by: link::incoming(record, RelationKind::Amends),
            amends: link::outgoing(record, RelationKind::Amends),
            sections: record.sections().map(Link::to).collect(),
            headings: Vec::new(),
            decision: None,
            decision_line: None,
            omitted: 0,
            write_pending: situation.write_pending,
            gaps: budget::gaps(record.log()),
            notice: situation.pending_notice(),
        };
        // A container has no decision of its own, and its sections stand for its headings.
        if show.sections.is_empty()
            && let Ok(body) = record.body()
        {
            show.add_body(&body);
        }
        // The replacements that take effect come first, so that they survive a cut.
        show.replaced_by.sort_by_key(|link| match link.state {
            RelationState::Applied => 0,
            RelationState::Partial => 1,
            _ => 2,
        });
        show.fit();
        show
    }

    fn add_body(&mut self, body: &Body) {
        // An entry of one line is a row of a table, all of which is its decision.
        let decision = match self.lines {
            Some([first, last]) if first == last => Some(body.whole()),
            _ => body.decision(),
        };
        if let Some(decision) = decision {
            self.decision = Some(printable(&clip(decision.text, MOST_DECISION)).into());
            self.decision_line = Some(decision.line);
        }
        // The title of an entry is its first heading, of any level.
        let titles = usize::from(self.lines.is_some());
        let below_title = body.headings().skip(titles);
        let mut headings = below_title.filter(|heading| heading.level > 1);
        for heading in headings.by_ref().take(MOST_HEADINGS) {
            self.headings.push(Heading {
                line: heading.line,
                level: heading.level,
                text: clip(&heading.text, LINE_BYTES).into(),
            });
        }
        self.omitted += headings.count();
    }

    /// Shortens the lists until shortening the decision is enough.
    fn fit(&mut self) {
        self.keep(FIRST_CUT);
        for cut in FURTHER_CUTS {
            let excess = self.excess();
            if excess == 0 {
                break;
            }
            let decision_bytes = self.decision.as_ref().map_or(0, String::len);
            if decision_bytes >= LEAST_DECISION + excess {
                self.shorten_decision(excess);
            } else {
                self.keep(cut);
            }
        }
        self.shorten_decision(self.excess());
    }

    /// By how many bytes the text is too long.
    fn excess(&self) -> usize {
        text::unbounded(self).len().saturating_sub(BYTES)
    }

    fn shorten_decision(&mut self, bytes: usize) {
        if let Some(decision) = &mut self.decision {
            *decision = clip(decision, decision.len().saturating_sub(bytes)).into();
        }
    }

    fn keep(&mut self, cut: Cut) {
        for links in [
            &mut self.replaced_by,
            &mut self.final_successors,
            &mut self.replaces,
            &mut self.amended_by,
            &mut self.amends,
        ] {
            self.omitted += links.len().saturating_sub(cut.links);
            links.truncate(cut.links);
        }
        let before = self.sections.len() + self.headings.len();
        // The deepest headings go first, and those of sections only from the end.
        for level in (3..=6).rev() {
            if self.headings.len() > cut.headings {
                self.headings.retain(|heading| heading.level < level);
            }
        }
        self.headings.truncate(cut.headings);
        self.sections.truncate(cut.headings);
        self.omitted += before - self.sections.len() - self.headings.len();
    }
}
