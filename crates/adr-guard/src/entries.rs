//! A read of a single-file log: the entries that it prints, and what an agent is told of them.

use crate::doubted::Doubted;
use crate::notices::{self, Advice, LARGE, MOST_HOLDERS, Notice, NoticeKind, PATH_BYTES};
use crate::reads::{Extent, Read};
use crate::session::Session;
use crate::window;
use adr_core::text::clip;
use adr_core::{Effective, Holders, Record};

/// What a call reads of one single-file log.
#[derive(Clone)]
pub(crate) struct EntriesRead<'a> {
    pub(crate) file: &'a str,
    /// The size of the file, if all of it is printed.
    pub(crate) whole_bytes: Option<u64>,
    /// Those that may be printed, in the order of the file.
    pub(crate) entries: Vec<Record<'a>>,
}

impl<'a> EntriesRead<'a> {
    /// `entries` are all those of the file that `read` is of. A file that has none is no such log.
    pub(crate) fn of(mut entries: Vec<Record<'a>>, read: &Read) -> Option<Self> {
        let first = *entries.first()?;
        let mut whole_bytes = None;
        if read.extent == Extent::Whole {
            whole_bytes = read.path.metadata().map(|facts| facts.len()).ok();
        } else if let Ok(text) = first.text() {
            let printed = window::lines_left(&read.cuts, text.lines().count());
            entries.retain(|entry| is_printed(*entry, &printed));
        }
        Some(Self {
            file: first.path(),
            whole_bytes,
            entries,
        })
    }

    /// Adds a further read of the same file.
    pub(crate) fn merge(&mut self, other: Self) {
        self.whole_bytes = self.whole_bytes.max(other.whole_bytes);
        self.entries.extend(other.entries);
        self.entries.sort();
        self.entries.dedup();
    }

    /// The warning for this read. It leaves out the entries that this agent has been told of.
    pub(crate) fn notice(&self, session: &Session, doubted: &Doubted<'a>) -> Option<Notice> {
        if let [only] = self.entries[..] {
            return notices::single(only, Extent::Range, doubted);
        }
        let mut untold = self.entries.clone();
        untold.retain(|entry| misleads(*entry) || doubted.has(*entry));
        if untold.is_empty() {
            return self.too_long(LARGE, NoticeKind::Large);
        }
        untold.retain(|entry| !session.has_heard(status_of(*entry), &entry.key()));
        // Those that do not hold at all come first, so that they survive a cut.
        untold.sort_by_key(|entry| (!entry.effective().is_retired(), !misleads(*entry)));

        let holders = untold.first()?.log().holders();
        let is_certain = untold.iter().all(|entry| misleads(*entry));
        let verb = if is_certain { "do" } else { "may" };
        Some(Notice {
            kind: NoticeKind::Entries,
            paths: untold.iter().map(|entry| entry.key()).collect(),
            opening: format!(
                "⚠️ In {}, these decisions {verb} not hold as written (old → what holds now):",
                clip(self.file, PATH_BYTES)
            ),
            items: untold
                .iter()
                .map(|entry| item(*entry, &holders, doubted))
                .collect(),
            caveat: None,
            advice: Advice::new(
                "show ID",
                "gives the details, and `list --status retired,partial` all such decisions",
            ),
        })
    }

    /// Names the cheaper ways, if more than `limit` bytes are read whole.
    pub(crate) fn too_long(&self, limit: u64, kind: NoticeKind) -> Option<Notice> {
        let bytes = self.whole_bytes?;
        if bytes <= limit {
            return None;
        }
        Some(Notice {
            kind,
            paths: vec![self.file.into()],
            opening: format!(
                "ℹ️ {} holds {} decisions in {bytes} bytes.",
                clip(self.file, PATH_BYTES),
                self.entries.len()
            ),
            items: Vec::new(),
            caveat: None,
            advice: Advice::new(
                "context",
                "gives the current ones, `search WORDS` those on one topic, and `show ID` the lines of one, for reading a range",
            ),
        })
    }
}

/// An entry is told of once, whether it is read alone or among others, so both ways use this mark.
pub(crate) fn status_of(entry: Record) -> NoticeKind {
    match entry.effective() {
        Effective::Live | Effective::Unknown => NoticeKind::Doubted,
        status => NoticeKind::Status(status),
    }
}

fn is_printed(entry: Record, sorted_lines: &[usize]) -> bool {
    let own = entry.lines();
    let above = sorted_lines.partition_point(|line| line < own.start());
    sorted_lines
        .get(above)
        .is_some_and(|line| own.contains(line))
}

fn misleads(entry: Record) -> bool {
    entry.effective().is_retired() || entry.effective() == Effective::Partial
}

/// "D-1 (line 5) → D-4 (line 40)", "D-2 (line 12) is rejected" or "D-3 (line 20) is partly replaced by D-5 (line 52)".
fn item<'a>(entry: Record<'a>, holders: &Holders<'a>, doubted: &Doubted<'a>) -> String {
    if !misleads(entry) {
        return format!("{} is doubted", placed(entry, entry));
    }
    let old = placed(entry, entry) + doubted.mark(entry);
    if entry.effective() == Effective::Partial {
        let replacements = entry.replacements();
        let new: Vec<Record> = replacements
            .filter_map(|relation| relation.from().record())
            .collect();
        if new.is_empty() {
            return format!("{old} is partly replaced");
        }
        return format!(
            "{old} is partly replaced by {}",
            listed(&new, entry, doubted)
        );
    }
    match holders.of(entry) {
        Some(now) => format!("{old} → {}", listed(now, entry, doubted)),
        None => format!("{old} is {}", entry.effective()),
    }
}

fn listed<'a>(records: &[Record<'a>], seen_from: Record, doubted: &Doubted<'a>) -> String {
    let first = records.iter().take(MOST_HOLDERS);
    let names: Vec<String> = first
        .map(|record| placed(*record, seen_from) + doubted.mark(*record))
        .collect();
    names.join(", ")
}

fn placed(record: Record, seen_from: Record) -> String {
    if record.path() == seen_from.path() {
        return format!("{} (line {})", record.id(), record.line());
    }
    notices::located(record)
}
