//! Which of several roots takes a new record, and whose numbers it must stay clear of.

use crate::log::counters::Counters;
use crate::log::table::{RootIndex, TableIndex};
use crate::{Log, path};
use std::collections::BTreeSet;

/// A folder of so few records beside a much larger log is more likely a slip than a log of its own.
const MOST_IN_A_SLIP: usize = 2;

impl Log {
    /// The root that takes a record made in the folder `place`: the nearest one, but never a stray folder that is no
    /// nearer than the main log. It is `None` if there is no root, or two are equally good.
    pub fn root_for_new_record(&self, place: &str) -> Option<&str> {
        let mut roots = Tally::of(self);
        let nearest = roots
            .iter()
            .map(|root| shared_folders(root.path, place))
            .max()?;
        roots.retain(|root| shared_folders(root.path, place) == nearest);
        let is_inside = roots.iter().any(|root| root.path == place);
        if !is_inside && let Some(main) = main_log(&roots).cloned() {
            roots.retain(|root| !root.is_stray_beside(&main));
        }
        roots.sort_by_key(Tally::depth);
        match &roots[..] {
            [first, second, ..] if first.depth() == second.depth() => None,
            _ => roots.first().map(|root| root.path),
        }
    }

    /// The project's whole log, if this one is only a part of it that [`Project::with_roots`](crate::Project::with_roots)
    /// named. A record for `root` is planned on the whole, so that it takes no number of the rest.
    pub fn whole_around(&self, root: &str) -> Option<Self> {
        if self.project().dirs.is_empty() {
            return None;
        }
        let whole = self.project().clone().with_roots([""; 0]).load().ok()?;
        if whole.roots().iter().any(|known| known == root) {
            return Some(whole);
        }
        // A subfolder is a part of the root around it only if that root would read a record there.
        holder(&whole, root)?;
        let probe = path::join(root, "0001-probe.md");
        let probed = whole
            .project()
            .with_changes([(probe.clone(), Some(Vec::new()))])
            .load()
            .ok()?;
        probed.get(&probe)?;
        Some(whole)
    }
}

/// `root`, and every root whose numbers a new record in it must not repeat.
pub(super) fn on_one_counter<'a>(log: &'a Log, root: &'a str) -> BTreeSet<&'a str> {
    let (counters, tallies) = (Counters::of(log), Tally::of(log));
    let own = holder(log, root);
    let main = main_log(&tallies);
    let mut roots = BTreeSet::from([root]);
    for (index, other) in tallies.iter().enumerate() {
        let is_apart = own.is_some_and(|own| {
            let tally = &tallies[own];
            let is_main_beside_stray =
                main.is_some_and(|main| main.path == tally.path && other.is_stray_beside(main));
            // Numbers that only overlap are no restart: 3 and 4 beside 1 to 6 must not go on with 5.
            !counters.shared(RootIndex::new(own), RootIndex::new(index))
                && tally.starts_anew()
                && other.starts_anew()
                && !is_main_beside_stray
        });
        if !is_apart {
            roots.insert(other.path);
        }
    }
    roots
}

/// The index of the innermost root that is `folder` or holds it.
fn holder(log: &Log, folder: &str) -> Option<usize> {
    log.roots()
        .iter()
        .rposition(|root| root == folder || path::below(root, folder).is_some())
}

/// How many records a root has, and their numbers.
#[derive(Clone)]
struct Tally<'a> {
    path: &'a str,
    records: usize,
    numbers: BTreeSet<u64>,
}

impl<'a> Tally<'a> {
    /// One for each root, in order.
    fn of(log: &'a Log) -> Vec<Self> {
        let mut tallies: Vec<Self> = log
            .roots()
            .iter()
            .map(|path| Self {
                path,
                records: 0,
                numbers: BTreeSet::new(),
            })
            .collect();
        for record in log.records() {
            let tally = &mut tallies[record.file().root.position()];
            tally.records += 1;
            tally.numbers.extend(record.entry().id.number());
        }
        tallies
    }

    fn depth(&self) -> usize {
        self.path.matches('/').count()
    }

    fn starts_anew(&self) -> bool {
        self.numbers.first().is_some_and(|&first| first <= 1)
    }

    /// A much smaller folder that has hardly any records, or has some from the middle of the main log's count.
    fn is_stray_beside(&self, main: &Self) -> bool {
        // An empty root is there because someone named it.
        if self.records == 0 || self.records * 2 >= main.records {
            return false;
        }
        self.records <= MOST_IN_A_SLIP
            || (!self.starts_anew() && !self.numbers.is_disjoint(&main.numbers))
    }
}

/// The root that has more records than all the others together.
fn main_log<'a, 'b>(roots: &'b [Tally<'a>]) -> Option<&'b Tally<'a>> {
    let all: usize = roots.iter().map(|root| root.records).sum();
    roots.iter().find(|root| root.records * 2 > all)
}

fn shared_folders(root: &str, place: &str) -> usize {
    root.split('/')
        .zip(place.split('/'))
        .take_while(|(one, other)| one == other)
        .count()
}
