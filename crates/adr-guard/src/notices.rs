//! What an agent is told about a read or an edit: facts, and how to ask.

use crate::doubted::{Caveat, Doubted};
use crate::reads::{Extent, Reading};
use crate::session::Session;
use adr_core::text::{clip, one_line};
use adr_core::{Effective, Log, Record, RelationKind, Settings};

/// The most that one tool call adds to an agent's context.
pub(crate) const BYTES: usize = 600;
/// A whole read of a longer record costs several times what `adr show` does.
pub(crate) const LARGE: u64 = 16 * 1024;
/// More items than this never fit in `BYTES`.
pub(crate) const MOST_ITEMS: usize = 40;
/// In a list of retired records, one with many successors must not crowd out the others.
pub(crate) const MOST_HOLDERS: usize = 3;

// Text from a project is clipped, so that no one piece of it takes more than a quarter of `BYTES`.
const ARGUMENTS_BYTES: usize = 80;
const SCOPE_BYTES: usize = 140;
pub(crate) const PATH_BYTES: usize = 120;

/// One thing to say, before it is fitted to the budget.
pub(crate) struct Notice {
    pub(crate) kind: NoticeKind,
    /// The files or entries that it is about. It is given once for each.
    pub(crate) paths: Vec<String>,
    pub(crate) opening: String,
    /// As many as fit follow the opening.
    pub(crate) items: Vec<String>,
    /// A doubt about what the opening says.
    pub(crate) caveat: Option<Caveat>,
    pub(crate) advice: Advice,
}

/// Why a notice is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NoticeKind {
    /// The record has this status, so it cannot be taken as it stands.
    Status(Effective),
    /// Its status alone would draw no warning, but the log's own words put it in doubt.
    Doubted,
    /// Many records are read at once.
    Bulk,
    /// Entries of a single-file log do not hold as written. Each item is about the key in the same place of `paths`.
    Entries,
    /// A long record is read whole.
    Large,
    /// The guard objects to a read of the archive.
    Archived,
    /// The guard objects to a whole read of a record over its limit.
    Oversized,
    /// The guard objects to a read of a CURRENT view that is out of date.
    StaleCurrent,
    /// The settings are invalid.
    Degraded,
    /// A decision bears on a prompt, or on a file that is edited.
    Governs,
    /// A file has been edited, so the decisions that bear on it have been looked for.
    Edited,
    /// An edit cites a retired record.
    StaleCitation,
    /// An edit changes the decision of an accepted record.
    Rewritten,
    /// An edit adds a record with the number of another.
    TakenNumber,
    /// An edit breaks a rule that a record states for code.
    BrokenRule,
}

impl NoticeKind {
    /// The warning log and a session's markers store this name, so it must not change.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Status(status) => status.name(),
            Self::Doubted => "doubted",
            Self::Bulk => "bulk",
            Self::Entries => "entries",
            Self::Large => "large",
            Self::Archived => "archived",
            Self::Oversized => "oversized",
            Self::StaleCurrent => "stale-current",
            Self::Degraded => "degraded",
            Self::Governs => "governs",
            Self::Edited => "edited",
            Self::StaleCitation => "stale-citation",
            Self::Rewritten => "rewritten",
            Self::TakenNumber => "taken-number",
            Self::BrokenRule => "rule-broken",
        }
    }

    /// The gravest comes first: that a record does not hold at all.
    fn rank(self) -> u8 {
        match self {
            Self::Status(Effective::Partial) | Self::Doubted => 1,
            Self::Status(Effective::Proposed) => 2,
            Self::Large => 3,
            _ => 0,
        }
    }
}

/// The command to run instead, as in "`adr show 12` gives the details."
pub(crate) struct Advice {
    arguments: String,
    benefit: &'static str,
}

impl Advice {
    pub(crate) fn new(arguments: impl Into<String>, benefit: &'static str) -> Self {
        Self {
            arguments: arguments.into(),
            benefit,
        }
    }

    pub(crate) fn show(record: Record, benefit: &'static str) -> Self {
        Self::new(format!("show {}", record.argument()), benefit)
    }

    pub(crate) fn text(&self, command: &str) -> String {
        let arguments = clip(&self.arguments, ARGUMENTS_BYTES);
        format!(" `{command} {arguments}` {}.", self.benefit)
    }
}

impl Notice {
    pub(crate) fn about(record: Record, kind: NoticeKind, opening: String, advice: Advice) -> Self {
        Self {
            kind,
            paths: vec![record.key()],
            opening,
            items: Vec::new(),
            caveat: None,
            advice,
        }
    }

    /// The notice in at most `bytes`. The words of a doubt go first, then items, then the opening. That there is a
    /// doubt, and the way to run the CLI, always stay.
    pub(crate) fn text(&self, command: &str, bytes: usize) -> String {
        let advice = self.advice.text(command);
        let facts = self.facts(self.items_shown(command, bytes));
        let mut text = clip(&facts, self.room_for_facts(command, bytes)).into_owned();
        if let Some(caveat) = &self.caveat {
            text += &caveat.text(bytes.saturating_sub(text.len() + advice.len()));
        }
        text += &advice;
        clip(&text, bytes).into_owned()
    }

    /// How many of the items [`Notice::text`] has room for.
    pub(crate) fn items_shown(&self, command: &str, bytes: usize) -> usize {
        let room = self.room_for_facts(command, bytes);
        let mut shown = self.items.len().min(MOST_ITEMS);
        while shown > 0 && self.facts(shown).len() > room {
            shown -= 1;
        }
        shown
    }

    fn room_for_facts(&self, command: &str, bytes: usize) -> usize {
        let caveat = self.caveat.as_ref().map_or(0, Caveat::least_bytes);
        bytes.saturating_sub(self.advice.text(command).len() + caveat)
    }

    /// The opening, the first `shown` items, and a count of the others.
    fn facts(&self, shown: usize) -> String {
        if self.items.is_empty() {
            return one_line(&self.opening);
        }
        let mut items = self.items[..shown].to_vec();
        let more = self.items.len() - shown;
        if shown == 0 {
            items.push(format!("{more} more"));
        } else if more > 0 {
            items.push(format!("and {more} more"));
        }
        one_line(&format!("{} {}.", self.opening, items.join("; ")))
    }
}

/// The warnings for a read, the gravest first.
pub(crate) fn for_read<'a>(log: &'a Log, reading: &Reading<'a>, session: &Session) -> Vec<Notice> {
    let doubted = Doubted::of(log, reading);
    let mut notices = Vec::new();
    if reading.is_bulk() {
        notices.push(bulk(reading, &doubted));
    } else {
        for read in &reading.records {
            notices.extend(single(read.record, read.extent, &doubted));
        }
    }
    for read in &reading.single_files {
        notices.extend(read.notice(session, &doubted));
    }
    notices.sort_by_key(|notice| notice.kind.rank());
    notices
}

pub(crate) fn bulk<'a>(reading: &Reading<'a>, doubted: &Doubted<'a>) -> Notice {
    let reads = &reading.records;
    let count = reads.len();
    let mut items = retired_records(reading, doubted);
    let retired = items.len();
    let mut in_doubt = 0;
    for read in reads.iter().filter(|read| doubted.has(read.record)) {
        in_doubt += 1;
        if !read.record.effective().is_retired() {
            items.push(format!("{} (doubted)", read.record.id()));
        }
    }
    let subject = format!("This is a bulk read of {count} decision records");
    let opening = match (retired, in_doubt) {
        (0, 0) => format!("ℹ️ {subject}; none is retired."),
        (0, _) => format!("⚠️ {subject}; none is retired, but the log puts {in_doubt} in doubt:"),
        (_, 0) => format!("⚠️ {subject}; {retired} no longer hold (old → what holds now):"),
        _ => format!(
            "⚠️ {subject}; {retired} no longer hold, and the log puts {in_doubt} in doubt (old → what holds now):"
        ),
    };
    let is_search = reads.iter().all(|read| read.extent == Extent::Matches);
    let advice = if is_search {
        Advice::new("search WORDS", "finds the current decisions in fewer bytes")
    } else {
        Advice::new(
            "context",
            "gives the current decisions in fewer bytes, and `search WORDS` those on one topic",
        )
    };
    Notice {
        kind: NoticeKind::Bulk,
        paths: reads.iter().map(|read| read.record.path().into()).collect(),
        opening,
        items,
        caveat: None,
        advice,
    }
}

/// Each as "ADR-1 → ADR-4", or as "ADR-2 (rejected)" if nothing holds in its place.
fn retired_records<'a>(reading: &Reading<'a>, doubted: &Doubted<'a>) -> Vec<String> {
    let Some(first) = reading.records.first() else {
        return Vec::new();
    };
    let holders = first.record.log().holders();
    let mut items = Vec::new();
    for read in &reading.records {
        let record = read.record;
        if !record.effective().is_retired() {
            continue;
        }
        let name = |record: &Record<'a>| format!("{}{}", record.id(), doubted.mark(*record));
        if let Some(now) = holders.of(record) {
            let names: Vec<String> = now.iter().take(MOST_HOLDERS).map(name).collect();
            items.push(format!("{} → {}", name(&record), names.join(", ")));
        } else {
            items.push(format!("{} ({})", name(&record), record.effective()));
        }
    }
    items
}

pub(crate) fn single<'a>(
    record: Record<'a>,
    extent: Extent,
    doubted: &Doubted<'a>,
) -> Option<Notice> {
    let mut notice = match record.effective() {
        Effective::Superseded if !record.holders().is_empty() => superseded(record, doubted),
        status if status.is_retired() => retired(record),
        Effective::Partial => partial(record),
        Effective::Proposed => proposed(record),
        _ if doubted.has(record) => in_doubt(record),
        _ if extent == Extent::Whole && record.size() > LARGE => large(record),
        _ => return None,
    };
    notice.caveat = doubted.caveat(record);
    Some(notice)
}

fn in_doubt(record: Record) -> Notice {
    let status = match record.effective() {
        Effective::Live => "counts as live, but",
        _ => "has no readable status, and",
    };
    let opening = format!("⚠️ {} {status} may not hold as written.", record.id());
    let advice = Advice::show(record, "gives the details");
    Notice::about(record, NoticeKind::Doubted, opening, advice)
}

fn superseded<'a>(record: Record<'a>, doubted: &Doubted<'a>) -> Notice {
    let id = record.id();
    let opening = format!("⚠️ {id} is superseded and no longer holds. What holds now:");
    let mut holders = Vec::new();
    for holder in record.holders() {
        holders.push(located(holder) + doubted.mark(holder));
    }
    let arguments = format!("context {}", record.argument());
    Notice {
        advice: Advice::new(arguments, "gives that decision"),
        ..on_status(record, opening, holders)
    }
}

fn retired(record: Record) -> Notice {
    let opening = format!(
        "⚠️ {} is {}: it does not hold, and no record in force replaces it.",
        record.id(),
        record.effective()
    );
    on_status(record, opening, Vec::new())
}

fn partial(record: Record) -> Notice {
    let mut items = Vec::new();
    for relation in record.replacements() {
        let Some(new) = relation.from().record() else {
            continue;
        };
        let part = match relation.scope() {
            Some(scope) => format!("\"{}\"", clip(scope, SCOPE_BYTES)),
            None => relation.to().to_string(),
        };
        items.push(format!("by {}: {part}", located(new)));
    }
    let mut opening = format!("ℹ️ {} is in force, but part of it is replaced", record.id());
    if items.is_empty() {
        opening.push('.');
    }
    on_status(record, opening, items)
}

fn proposed(record: Record) -> Notice {
    let mut items = Vec::new();
    for relation in record.outgoing(RelationKind::Supersedes) {
        if let Some(old) = relation.to().record()
            && old.effective().is_current()
        {
            items.push(located(old));
        }
    }
    let mut opening = format!("ℹ️ {} is proposed and not yet decided.", record.id());
    if !items.is_empty() {
        opening.push_str(" What it would replace still holds:");
    }
    on_status(record, opening, items)
}

fn large(record: Record) -> Notice {
    let opening = format!("ℹ️ {} is {} KiB long.", record.id(), record.size() / 1024);
    let advice = Advice::show(record, "gives its key points and line numbers");
    Notice::about(record, NoticeKind::Large, opening, advice)
}

fn on_status(record: Record, opening: String, items: Vec<String>) -> Notice {
    let kind = NoticeKind::Status(record.effective());
    let advice = Advice::show(record, "gives the details");
    Notice {
        items,
        ..Notice::about(record, kind, opening, advice)
    }
}

pub(crate) fn located(record: Record) -> String {
    if record.is_entry() {
        return format!("{} ({}:{})", record.id(), record.path(), record.line());
    }
    format!("{} ({})", record.id(), record.path())
}

/// Says what follows from invalid settings.
pub(crate) fn degraded(consequence: &str) -> Notice {
    Notice {
        kind: NoticeKind::Degraded,
        paths: vec![Settings::FILE.into()],
        opening: consequence.into(),
        items: Vec::new(),
        caveat: None,
        advice: Advice::new("config", "names the fault"),
    }
}
