//! The entries that a new one continues: their order, and their next number.

use crate::id::{self, Id, Scheme};
use crate::{Date, Error, Log, Project, Record};

/// How many of the newest entries show the file's present habits.
const MOST_MODELS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    OldestFirst,
    NewestFirst,
}

/// The entries of a file that are named as most are. Lessons `L-1` beside decisions `D-1` are no part of it.
pub(super) struct Series<'a> {
    /// The newest first. There is at least one.
    entries: Vec<Record<'a>>,
    pub(super) order: Order,
}

impl<'a> Series<'a> {
    pub(super) fn of(log: &'a Log, file: &str) -> Result<Self, Error> {
        let mut entries: Vec<Record> = log.entries_in(file);
        let kinds = entries.iter().map(|entry| kind_of(&entry.entry().id));
        let Some(usual) = crate::edit::habits::most_common(kinds) else {
            return Err(Error::Refused(format!(
                "{file} has no entry to follow; write the first by hand, as in `## D-001: Queue all orders`"
            )));
        };
        entries.retain(|entry| kind_of(&entry.entry().id) == usual);

        let order = order_of(&entries);
        if order == Order::OldestFirst {
            entries.reverse();
        }
        // A file that groups its entries by topic may have its highest number anywhere.
        if entries[0].entry().id.is_exclusive() {
            entries.sort_by_key(|entry| std::cmp::Reverse(entry.entry().id.order()));
        }
        Ok(Self { entries, order })
    }

    pub(super) fn newest(&self) -> Record<'a> {
        self.entries[0]
    }

    /// The newest entries, the newest first.
    pub(super) fn models(&self) -> &[Record<'a>] {
        &self.entries[..self.entries.len().min(MOST_MODELS)]
    }

    /// The ID after all that the file has, here, on any branch and in other worktrees.
    pub(super) fn next_id(&self, today: Date) -> Result<Id, Error> {
        let newest = &self.newest().entry().id;
        if !newest.is_exclusive() {
            return Ok(Id::parse(&today.to_string()));
        }
        let written = &newest.stem[newest.digits.clone()];
        let written = written.trim_end_matches(char::is_alphabetic);
        let counter_start = written.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        // `D-2.4` goes on with `D-2.5`, and `D-20260105-2` with the first of today.
        let group = with_day(&written[..counter_start], today);
        let opening = format!("{}{group}", &newest.stem[..newest.digits.start]);
        let unnumbered = self.id_of(&format!("{opening}0"))?;
        let group_key = unnumbered.key.strip_suffix('0').unwrap_or_default();

        let mut highest = 0_u64;
        for taken in self.taken()? {
            if let Some(counter) = taken.key.strip_prefix(group_key)
                && let Ok(number) = counter[..id::digits(counter)].parse()
            {
                highest = highest.max(number);
            }
        }
        let width = written.len() - counter_start;
        let width = if written[counter_start..].starts_with('0') {
            width
        } else {
            1
        };
        self.id_of(&format!("{opening}{:0width$}", highest + 1))
    }

    fn id_of(&self, written: &str) -> Result<Id, Error> {
        Id::of_entry(written).ok_or_else(|| {
            Error::Refused(format!(
                "cannot tell which ID follows {} in {}; add the entry by hand",
                self.newest().id(),
                self.newest().path()
            ))
        })
    }

    fn taken(&self) -> Result<Vec<Id>, Error> {
        let log = self.newest().log();
        let file = self.newest().path();
        let versions = log.project().versions_elsewhere(file).map_err(|cause| {
            Error::Git(format!(
                "cannot tell which numbers other branches and worktrees have taken: {cause}"
            ))
        })?;
        let mut taken = ids_in(log, file);
        for version in versions {
            let elsewhere = Project::from_files([(file, version)])?.with_roots([file]);
            taken.extend(ids_in(&elsewhere.load()?, file));
        }
        let kind = kind_of(&self.newest().entry().id);
        taken.retain(|id| kind_of(id) == kind);
        Ok(taken)
    }
}

/// The part of a number before its counter, with today in place of a day or a year.
fn with_day(group: &str, today: Date) -> String {
    let day = today.to_string();
    let (old, joiner) = group.split_at(group.len().saturating_sub(1));
    if Date::iso(old).is_some() {
        return format!("{day}{joiner}");
    }
    if Date::compact(old).is_some() {
        return format!("{}{joiner}", day.replace('-', ""));
    }
    if Date::compact(&format!("{old}0101")).is_some() {
        return format!("{}{joiner}", &day[..old.len()]);
    }
    group.into()
}

#[derive(PartialEq)]
struct Kind<'a> {
    scheme: Scheme,
    series: &'a str,
}

fn kind_of(id: &Id) -> Kind<'_> {
    Kind {
        scheme: id.scheme,
        series: &id.series,
    }
}

fn ids_in(log: &Log, file: &str) -> Vec<Id> {
    let entries = log.entries_in(file).into_iter();
    entries.map(|entry| entry.entry().id.clone()).collect()
}

/// Each pair of neighbours votes, by number or else by date, so that one misplaced entry changes nothing.
fn order_of(entries: &[Record]) -> Order {
    let mut rises = 0_isize;
    for pair in entries.windows(2) {
        let upper = pair[0].entry();
        let lower = pair[1].entry();
        if upper.id.is_exclusive() {
            rises += lower.id.order().cmp(&upper.id.order()) as isize;
        } else if upper.date.is_some() && lower.date.is_some() {
            rises += lower.date.cmp(&upper.date) as isize;
        }
    }
    if rises < 0 {
        Order::NewestFirst
    } else {
        Order::OldestFirst
    }
}
