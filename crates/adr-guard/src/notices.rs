//! What an agent is told about a read or an edit: facts, and how to ask.

use crate::reads::{Extent, Reading};
use crate::session::Session;
use adr_context::Governing;
use adr_core::text::{clip, one_line};
use adr_core::{Effective, Record, RelationKind, Settings};

/// The most that one tool call adds to an agent's context.
pub(crate) const BYTES: usize = 600;
/// A whole read of a longer record costs several times what `adr show` does.
pub(crate) const LARGE: u64 = 16 * 1024;
/// More items than this never fit in `BYTES`.
const MOST_ITEMS: usize = 40;
/// In a list of retired records, one with many successors must not crowd out the others.
pub(crate) const MOST_HOLDERS: usize = 3;

// Text from a project is clipped, so that no one piece of it takes more than a quarter of `BYTES`.
const ARGUMENTS_BYTES: usize = 80;
const SCOPE_BYTES: usize = 140;
const TITLE_BYTES: usize = 90;
pub(crate) const PATH_BYTES: usize = 120;

/// One thing to say, before it is fitted to the budget.
pub(crate) struct Notice {
    pub(crate) kind: NoticeKind,
    /// The files or entries that it is about. It is given once for each.
    pub(crate) paths: Vec<String>,
    pub(crate) opening: String,
    /// As many as fit follow the opening.
    pub(crate) items: Vec<String>,
    pub(crate) advice: Advice,
}

/// Why a notice is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NoticeKind {
    /// The record has this status, so it cannot be taken as it stands.
    Status(Effective),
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
    /// Decisions govern a file that is edited.
    Governs,
}

impl NoticeKind {
    /// The warning log and a session's markers store this name, so it must not change.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Status(status) => status.name(),
            Self::Bulk => "bulk",
            Self::Entries => "entries",
            Self::Large => "large",
            Self::Archived => "archived",
            Self::Oversized => "oversized",
            Self::StaleCurrent => "stale-current",
            Self::Degraded => "degraded",
            Self::Governs => "governs",
        }
    }

    /// The gravest comes first: that a record does not hold at all.
    fn rank(self) -> u8 {
        match self {
            Self::Status(Effective::Partial) => 1,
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

    fn text(&self, command: &str) -> String {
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
            advice,
        }
    }

    /// The notice in at most `bytes`. Items go first, then the opening; the way to run the CLI always stays.
    pub(crate) fn text(&self, command: &str, bytes: usize) -> String {
        let advice = self.advice.text(command);
        let facts = self.facts(self.items_shown(command, bytes));
        let room = bytes.saturating_sub(advice.len());
        let text = format!("{}{advice}", clip(&facts, room));
        clip(&text, bytes).into_owned()
    }

    /// How many of the items [`Notice::text`] has room for.
    pub(crate) fn items_shown(&self, command: &str, bytes: usize) -> usize {
        let room = bytes.saturating_sub(self.advice.text(command).len());
        let mut shown = self.items.len().min(MOST_ITEMS);
        while shown > 0 && self.facts(shown).len() > room {
            shown -= 1;
        }
        shown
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
pub(crate) fn for_read(reading: &Reading, session: &Session) -> Vec<Notice> {
    let mut notices = Vec::new();
    if reading.is_bulk() {
        notices.push(bulk(reading));
    } else {
        for read in &reading.records {
            notices.extend(single(read.record, read.extent));
        }
    }
    for read in &reading.single_files {
        notices.extend(read.notice(session));
    }
    notices.sort_by_key(|notice| notice.kind.rank());
    notices
}

pub(crate) fn bulk(reading: &Reading) -> Notice {
    let reads = &reading.records;
    let count = reads.len();
    let items = retired_records(reading);
    let opening = match items.len() {
        0 => format!("ℹ️ This is a bulk read of {count} decision records; none is retired."),
        retired => format!(
            "⚠️ This is a bulk read of {count} decision records; {retired} no longer hold (old → what holds now):"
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
        advice,
    }
}

/// Each as "ADR-1 → ADR-4", or as "ADR-2 (rejected)" if nothing holds in its place.
fn retired_records(reading: &Reading) -> Vec<String> {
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
        if let Some(now) = holders.of(record) {
            let ids: Vec<&str> = now.iter().take(MOST_HOLDERS).map(|new| new.id()).collect();
            items.push(format!("{} → {}", record.id(), ids.join(", ")));
        } else {
            items.push(format!("{} ({})", record.id(), record.effective()));
        }
    }
    items
}

pub(crate) fn single(record: Record, extent: Extent) -> Option<Notice> {
    match record.effective() {
        Effective::Superseded if !record.holders().is_empty() => Some(superseded(record)),
        status if status.is_retired() => Some(retired(record)),
        Effective::Partial => Some(partial(record)),
        Effective::Proposed => Some(proposed(record)),
        _ if extent == Extent::Whole && record.size() > LARGE => Some(large(record)),
        _ => None,
    }
}

fn superseded(record: Record) -> Notice {
    let id = record.id();
    let opening = format!("⚠️ {id} is superseded and no longer holds. What holds now:");
    let holders = record.holders().into_iter().map(located).collect();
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

pub(crate) fn for_edit(file: &str, governing: &Governing) -> Notice {
    let mut paths = Vec::new();
    let mut items = Vec::new();
    for result in &governing.results {
        paths.push(result.path.into());
        items.push(format!("{} {}", result.id, clip(result.title, TITLE_BYTES)));
    }
    Notice {
        kind: NoticeKind::Governs,
        paths,
        opening: format!("ℹ️ These decisions govern {}:", clip(file, PATH_BYTES)),
        items,
        advice: Advice::new("context ID", "gives one in full"),
    }
}

/// Says what follows from invalid settings.
pub(crate) fn degraded(consequence: &str) -> Notice {
    Notice {
        kind: NoticeKind::Degraded,
        paths: vec![Settings::FILE.into()],
        opening: consequence.into(),
        items: Vec::new(),
        advice: Advice::new("config", "names the fault"),
    }
}
