//! One record in at most 2,500 bytes: whether it holds, what stands in its place, and where to read on.

mod changes;
mod fit;
mod link;
mod text;

pub use changes::Amendment;
pub use link::Link;

use crate::cautions::{self, DoubtNote, is_zero};
use crate::{Gist, Schema, Situation, budget};
use adr_core::text::{clip_at_word, printable};
use adr_core::{Body, Declared, Effective, Record, RelationKind, RelationState};
use schemars::JsonSchema;
use serde::Serialize;

const BYTES: usize = 2500;
/// A record that amends the shown one gives one or two sentences.
const RULE_BYTES: usize = 240;
/// Of doubts, of later changes and of the rules of other records, no more than this many could fit.
const MOST_QUOTED: usize = 4;
/// The lines of this many later changes are named.
const MOST_LINES: usize = 8;
/// Those that fit are chosen from this many.
const MOST_HEADINGS: usize = 1000;
/// A title or a heading takes at most one line of a terminal.
const LINE_BYTES: usize = 80;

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
    /// The opening of the decision, without struck-out text.
    pub decision: Option<String>,
    /// The line where the decision starts.
    pub decision_line: Option<usize>,
    /// The line where the decision ends, if `decision` stops short of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision_goes_on_to: Option<usize>,
    /// The lines where the record itself amends, updates or strikes out its decision: the newest few.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub changed_at: Vec<usize>,
    /// The words of the newest of those changes.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub later_changes: Vec<Amendment>,
    /// How many more later changes `adr context` serves.
    #[serde(skip_serializing_if = "is_zero", default)]
    pub later_changes_omitted: usize,
    /// The strongest signs that the status is not the whole truth.
    pub doubts: Vec<DoubtNote>,
    /// How many more doubts `adr doubts` lists.
    #[serde(skip_serializing_if = "is_zero", default)]
    pub doubts_omitted: usize,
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
            decision_goes_on_to: None,
            changed_at: Vec::new(),
            later_changes: Vec::new(),
            later_changes_omitted: 0,
            doubts: Vec::new(),
            doubts_omitted: 0,
            omitted: 0,
            write_pending: situation.write_pending,
            gaps: budget::gaps(record.log()),
            notice: situation.pending_notice(),
        };
        let body = record.body().ok();
        let mut decision = None;
        if let Some(body) = &body {
            show.add_changes(body);
            // A container has no decision of its own, and its sections stand for its headings.
            if show.sections.is_empty() {
                decision = show.decision_in(body);
                show.add_headings(body);
            }
        }
        show.add_doubts_and_rules(record);
        // The replacements that take effect come first, so that they survive a cut.
        show.replaced_by.sort_by_key(|link| match link.state {
            RelationState::Applied => 0,
            RelationState::Partial => 1,
            _ => 2,
        });
        show.fit(decision.as_ref());
        show
    }

    fn decision_in<'b>(&self, body: &'b Body) -> Option<fit::Decision<'b>> {
        // An entry of one line is a row of a table, all of which is its decision.
        let passage = match self.lines {
            Some([first, last]) if first == last => body.whole(),
            _ => body.decision()?,
        };
        Some(fit::Decision {
            body,
            passage,
            text: printable(&body.without_struck_out(passage)).into(),
        })
    }

    fn add_changes(&mut self, body: &Body) {
        let all = body.later_changes();
        self.changed_at = all.iter().map(|change| change.line).collect();
        self.changed_at.dedup();
        self.changed_at.truncate(MOST_LINES);
        self.later_changes = changes::of(body, &all, MOST_QUOTED);
        let written = all.iter().filter(|change| changes::is_written(change));
        self.later_changes_omitted = written.count() - self.later_changes.len();
    }

    /// Adds the record's doubts, and the rule of each of the newest records that change it.
    fn add_doubts_and_rules(&mut self, record: Record) {
        let changers = cautions::changers(record).into_iter().take(MOST_QUOTED);
        let changers: Vec<Record> = changers.map(|changer| changer.record).collect();
        // Finding doubts searches every file, so it is done once for all.
        let doubts = record
            .log()
            .doubts_about(&[&changers[..], &[record]].concat());
        let mut own = doubts.iter().filter(|doubt| doubt.record == record.whole());
        self.doubts = own.by_ref().take(MOST_QUOTED).map(DoubtNote::of).collect();
        self.doubts_omitted = own.count();
        // Each is moved to the front, so the newest ends up first.
        for &changer in changers.iter().rev() {
            let mut gist = Some(Gist::of(changer, RULE_BYTES, &doubts));
            for links in [&mut self.replaced_by, &mut self.amended_by] {
                if let Some(at) = links.iter().position(|link| link.id == changer.id()) {
                    links[at].gist = gist.take();
                    links[..=at].rotate_right(1);
                }
            }
        }
    }

    fn add_headings(&mut self, body: &Body) {
        // The title of an entry is its first heading, of any level.
        let titles = usize::from(self.lines.is_some());
        let below_title = body.headings().skip(titles);
        let mut headings = below_title.filter(|heading| heading.level > 1);
        for heading in headings.by_ref().take(MOST_HEADINGS) {
            self.headings.push(Heading {
                line: heading.line,
                level: heading.level,
                text: clip_at_word(&heading.text, LINE_BYTES).into(),
            });
        }
        self.omitted += headings.count();
    }
}
