//! Signs that a record's effective status may not be the whole truth.
//!
//! No status is inferred from prose. What the prose says is shown instead, as a [`Doubt`] with its sentence.
//!
//! ```
//! use adr_core::Project;
//! use adr_core::doubts::DoubtKind;
//!
//! let log = Project::from_files([
//!     ("docs/adr/0001-poll.md", "# 1. Poll for orders\n\nStatus: Superseded by ADR-0002\n"),
//!     ("docs/adr/0002-queue.md", "# 2. Queue orders\n\nStatus: Proposed\n"),
//! ])?
//! .load()?;
//! let doubts = log.find("1")?.doubts();
//! assert_eq!((doubts[0].kind, doubts[0].line), (DoubtKind::SuccessorUndecided, 3));
//! # Ok::<(), adr_core::Error>(())
//! ```

mod commands;
mod dismissed;
mod doubt;
mod index_disagrees;
mod part_may_stand;
mod prose;
mod sieve;
mod status_kept;
mod struck_out;
mod successor_undecided;
mod told;
mod unapplied;

pub use dismissed::Dismissed;
pub use doubt::{Doubt, DoubtKind, Extent, Strength};

use crate::{Log, Record};
use std::cmp::Reverse;
use std::collections::HashSet;

impl Log {
    /// Every doubt of the log, in the order of [`Log::records`], and for each record the strongest first. It reads the
    /// text of every record.
    pub fn doubts(&self) -> Vec<Doubt<'_>> {
        find(&Wanted {
            log: self,
            only: None,
        })
    }

    /// Those of [`Log::doubts`] that are about these records. A section stands for its container. Every file is
    /// searched for their names, but few are parsed, so ask for all the records that you need in one call.
    pub fn doubts_about<'a>(&'a self, records: &[Record<'a>]) -> Vec<Doubt<'a>> {
        let mut only: Vec<Record> = records.iter().map(|record| record.whole()).collect();
        only.sort();
        only.dedup();
        if only.is_empty() {
            return Vec::new();
        }
        find(&Wanted {
            log: self,
            only: Some(only),
        })
    }
}

impl<'a> Record<'a> {
    /// The doubts about this record, the strongest first. See [`Log::doubts_about`] for several records.
    pub fn doubts(self) -> Vec<Doubt<'a>> {
        self.log().doubts_about(&[self])
    }
}

/// The records whose doubts are asked for.
struct Wanted<'a> {
    log: &'a Log,
    /// In order. It is `None` for the whole log.
    only: Option<Vec<Record<'a>>>,
}

impl<'a> Wanted<'a> {
    fn has(&self, record: Record<'a>) -> bool {
        match &self.only {
            Some(only) => only.binary_search(&record.whole()).is_ok(),
            None => true,
        }
    }

    fn records(&self) -> Vec<Record<'a>> {
        match &self.only {
            Some(only) => only.clone(),
            None => self.log.records().collect(),
        }
    }
}

/// Asks each detector. One may give doubts about records that are not wanted, and they are dropped here.
fn find<'a>(wanted: &Wanted<'a>) -> Vec<Doubt<'a>> {
    let mut doubts = Vec::new();
    doubts.extend(index_disagrees::find(wanted));
    doubts.extend(successor_undecided::find(wanted));
    doubts.extend(unapplied::find(wanted));
    doubts.extend(told::find(wanted));
    doubts.extend(part_may_stand::find(wanted));
    doubts.extend(status_kept::find(wanted));
    doubts.retain(|doubt| wanted.has(doubt.record));
    if !doubts.is_empty() {
        let dismissed = Dismissed::of(wanted.log.project());
        doubts.retain(|doubt| !dismissed.has(&doubt.fingerprint));
    }
    doubts.sort_by(|a, b| rank(a).cmp(&rank(b)));
    // A sentence that is written twice is one doubt.
    let mut seen = HashSet::new();
    doubts.retain(|doubt| seen.insert((doubt.record, doubt.fingerprint.clone())));
    doubts
}

fn rank<'d>(doubt: &'d Doubt) -> impl Ord + 'd {
    let place = (&doubt.path, doubt.line, doubt.range.start);
    (doubt.record, Reverse(doubt.strength), place, doubt.kind)
}
