//! Which records answer a query, and in what order.

use super::{Intent, Place, Query};
use crate::cautions::{self, Changer};
use crate::{Filter, QueryError, budget};
use adr_core::text::clip;
use adr_core::{Effective, Log, Party, Record, Relation, RelationKind, RelationState};
use std::collections::{BTreeSet, HashSet, VecDeque};

/// Records further away than this seldom bear on the question, and are only named.
const MOST_HOPS: usize = 3;
/// A note names only a few successors. All of them are among the entries.
const MOST_HOLDERS: usize = 4;
// The names of what follows a page must fit the room that is kept for them.
const MOST_FOLLOWING: usize = 3;
const FOLLOWING_ID_BYTES: usize = 30;
const BEGUN_ID_BYTES: usize = 40;
// An error must fit one response too.
const MOST_ITERATIONS: usize = 60;
const ITERATION_BYTES: usize = 80;

/// Why a record is in the answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Asked,
    Constraint,
    Other,
}

impl Role {
    /// Whether the record's decision must arrive whole.
    pub(super) fn is_required(self) -> bool {
        self != Self::Other
    }
}

pub(super) struct Item<'a> {
    pub(super) record: Record<'a>,
    pub(super) role: Role,
    pub(super) why: String,
}

#[derive(Default)]
pub(super) struct Selection<'a> {
    pub(super) items: Vec<Item<'a>>,
    pub(super) look_up: Vec<String>,
    /// What the limits on hops left out.
    pub(super) unreached: Vec<String>,
    pub(super) notes: Vec<String>,
    /// The record that was asked for, if its successors are served instead.
    pub(super) replaced: Option<Record<'a>>,
    seen: HashSet<Record<'a>>,
    is_history: bool,
}

impl<'a> Selection<'a> {
    pub(super) fn of(log: &'a Log, query: &Query) -> Result<Self, QueryError> {
        let mut selection = Self {
            is_history: query.intent == Intent::History,
            ..Self::default()
        };
        let mut listed = filtered(log, query)?;
        listed.retain(|record| selection.admits(*record));
        listed.sort_by_key(|record| !record.effective().is_current());

        // A record keeps the role with which it is first added, so the strongest roles come first.
        let mut served = Vec::new();
        if let Some(id) = &query.id {
            served = selection.serve(log.find(id)?, query.intent);
        }
        if query.iteration.is_some() {
            for &record in &listed {
                selection.add(record, Role::Asked, "in the iteration");
            }
        }
        for changer in served.iter().flat_map(|record| cautions::changers(*record)) {
            let role = if is_system_constraint(changer.record) {
                Role::Constraint
            } else {
                Role::Other
            };
            selection.add(changer.record, role, &describe_change(&changer));
        }
        for record in log.newest_first() {
            if is_system_constraint(record) {
                selection.add(record, Role::Constraint, "system constraint");
            }
        }
        selection.expand(&served);
        if query.id.is_none() || query.domain.is_some() {
            for record in listed {
                selection.add(record, Role::Other, why_listed(record));
            }
        }
        Ok(selection)
    }

    /// What a cursor is bound to.
    pub(super) fn keys(&self) -> Vec<(String, &str, Effective)> {
        self.items
            .iter()
            .map(|item| {
                (
                    item.record.key(),
                    item.why.as_str(),
                    item.record.effective(),
                )
            })
            .collect()
    }

    /// Names what follows a page that ends before `next`.
    pub(super) fn rest(&self, next: Place) -> Vec<String> {
        let mut rest = Vec::new();
        let mut later = &self.items[next.item..];
        if next.part > 0 {
            let id = clip(later[0].record.id(), BEGUN_ID_BYTES);
            rest.push(format!("the rest of {id}"));
            later = &later[1..];
        }
        let (required, further): (Vec<&Item>, Vec<&Item>) =
            later.iter().partition(|item| item.role.is_required());
        if !required.is_empty() {
            rest.push(format!("required constraints: {}", first_ids(&required)));
        }
        if !further.is_empty() {
            rest.push(format!("further records: {}", first_ids(&further)));
        }
        rest
    }

    /// Only a question about history is answered with records that do not hold.
    fn admits(&self, record: Record) -> bool {
        self.is_history || record.effective().may_hold()
    }

    /// Adds the record that was asked for, or what stands in its place.
    fn serve(&mut self, asked: Record<'a>, intent: Intent) -> Vec<Record<'a>> {
        let holders = asked.holders();
        let is_replaced = asked.effective() == Effective::Superseded && !holders.is_empty();
        if !is_replaced || intent != Intent::Current {
            self.notes.extend(status_note(asked, &holders));
            self.add(asked, Role::Asked, "asked for");
            return vec![asked];
        }
        let id = asked.id();
        let mut note = format!(
            "{id} is superseded. This is what replaced it: {}.",
            names(&holders)
        );
        if holders.len() > 1 {
            note += " All of them are served; none is chosen.";
        }
        self.notes.push(note);
        self.replaced = Some(asked);
        self.defer(asked);
        for &holder in &holders {
            self.add(holder, Role::Asked, &format!("replaces {id}"));
        }
        holders
    }

    fn add(&mut self, record: Record<'a>, role: Role, why: &str) {
        // A container speaks through its sections: those that may hold, or all if it is retired itself.
        let mut sections = Vec::new();
        for section in record.sections() {
            if self.admits(section) || !record.effective().may_hold() {
                sections.push(section);
            } else if role == Role::Asked {
                self.defer(section);
            }
        }
        if !self.seen.insert(record) {
            return;
        }
        if sections.is_empty() {
            let why = why.into();
            self.items.push(Item { record, role, why });
        }
        for section in sections {
            self.add(section, role, why);
        }
    }

    /// Names a record for the reader to look up, in place of serving it.
    fn defer(&mut self, record: Record<'a>) {
        if self.seen.insert(record) {
            self.look_up
                .push(format!("{} ({})", record.id(), record.effective()));
        }
    }

    /// Follows relations from the served records, nearest first.
    fn expand(&mut self, served: &[Record<'a>]) {
        let mut open: VecDeque<(Record, usize)> =
            served.iter().map(|record| (*record, 1)).collect();
        let mut visited: HashSet<Record> = served.iter().copied().collect();
        while let Some((record, hops)) = open.pop_front() {
            for neighbour in self.neighbours(record) {
                let Some(other) = neighbour.other.record() else {
                    continue;
                };
                // Every neighbour of a served record counts. Further out, only a chain is followed.
                if hops > 1 && !neighbour.leads_on {
                    continue;
                }
                if !visited.insert(other) {
                    continue;
                }
                if hops > MOST_HOPS || (other.is_archived() && hops > 1) {
                    self.unreached.push(format!(
                        "{} is beyond the hops of one request; ask for it",
                        other.id()
                    ));
                } else if self.admits(other) {
                    self.add(other, Role::Other, &describe(neighbour.relation));
                    if neighbour.leads_on {
                        open.push_back((other, hops + 1));
                    }
                } else {
                    self.defer(other);
                }
            }
        }
    }

    /// The relations of a record, its sections and its container, with those that lead on first.
    fn neighbours(&self, record: Record<'a>) -> Vec<Neighbour<'a>> {
        let mut neighbours = Vec::new();
        for own in record.with_sections().chain(record.container()) {
            for relation in own.relations() {
                neighbours.push(Neighbour {
                    relation,
                    other: relation.other_than(own),
                    leads_on: self.leads_on(relation, record),
                });
            }
        }
        neighbours.sort_by_key(|neighbour| !neighbour.leads_on);
        neighbours
    }

    /// Whether a relation changes what `record` means, so that the other end's own relations matter too.
    fn leads_on(&self, relation: Relation, record: Record) -> bool {
        let is_outgoing = relation.from().record() == Some(record);
        match relation.kind() {
            RelationKind::Supersedes | RelationKind::Amends => self.is_history || !is_outgoing,
            RelationKind::Parent => is_outgoing,
            _ => false,
        }
    }
}

/// The other end of one of a record's relations.
struct Neighbour<'a> {
    relation: Relation<'a>,
    other: Party<'a>,
    leads_on: bool,
}

/// The records of the query's domain and iteration.
fn filtered<'a>(log: &'a Log, query: &Query) -> Result<Vec<Record<'a>>, QueryError> {
    let filter = Filter {
        domain: query.domain.clone(),
        ..Filter::default()
    };
    let records = filter.apply(log)?;
    match &query.iteration {
        Some(iteration) => in_iteration(log, records, iteration),
        None => Ok(records),
    }
}

fn is_system_constraint(record: Record) -> bool {
    let layer = record.layer().unwrap_or_default();
    layer.eq_ignore_ascii_case("system") && record.effective().is_current()
}

fn why_listed(record: Record) -> &'static str {
    match record.effective() {
        Effective::Unknown => "its status is unknown, so it may not hold",
        status if status.is_current() => "current",
        _ => "history",
    }
}

/// What the reader must know of a record that is served although it does not simply hold.
fn status_note(record: Record, holders: &[Record]) -> Option<String> {
    let id = record.id();
    Some(match record.effective() {
        Effective::Live => return None,
        Effective::Partial => format!("{id} is in force, but part of it is replaced."),
        Effective::Proposed => format!("{id} is proposed, and not yet decided."),
        Effective::Unknown => format!("The status of {id} is unknown: {}.", record.reason()),
        status if holders.is_empty() => {
            format!("{id} is {status}: it does not hold, and nothing in force replaces it.")
        }
        status => format!(
            "{id} is {status}: it does not hold. {} holds now.",
            names(holders)
        ),
    })
}

fn names(holders: &[Record]) -> String {
    let ids = holders.iter().map(|holder| holder.id().into());
    budget::first_few(ids, MOST_HOLDERS).join(", ")
}

fn first_ids(items: &[&Item]) -> String {
    let ids = items
        .iter()
        .map(|item| clip(item.record.id(), FOLLOWING_ID_BYTES).into());
    budget::first_few(ids, MOST_FOLLOWING).join(", ")
}

/// "ADR-9 replaces part of ADR-4", with the words that name the part.
fn describe_change(changer: &Changer) -> String {
    let mut why = describe(changer.relation);
    if changer.relation.from().record() != Some(changer.record) {
        why = format!("{why}, and this replaces {}", changer.relation.from());
    }
    match cautions::scope_of(changer.relation) {
        Some(scope) => format!("{why}: \"{scope}\""),
        None => why,
    }
}

fn describe(relation: Relation) -> String {
    let verb = match (relation.kind(), relation.state()) {
        (RelationKind::Supersedes, RelationState::Applied) => "supersedes",
        (RelationKind::Supersedes, RelationState::Partial) => "replaces part of",
        (RelationKind::Supersedes, _) => "would replace",
        (RelationKind::Relates, _) => "relates to",
        (RelationKind::Parent, _) => "has the parent",
        (kind, _) => kind.name(),
    };
    format!("{} {verb} {}", relation.from(), relation.to())
}

fn in_iteration<'a>(
    log: &Log,
    mut records: Vec<Record<'a>>,
    name: &str,
) -> Result<Vec<Record<'a>>, QueryError> {
    let known: BTreeSet<String> = log.records().filter_map(Record::iteration).collect();
    // "v1.4.2" and "iteration 1.4.2" both mean 1.4.2.
    let wanted = name
        .trim()
        .trim_start_matches(|c: char| !c.is_ascii_digit());
    if !known.contains(wanted) {
        return Err(QueryError::Iteration {
            name: clip(name, ITERATION_BYTES).into(),
            known: budget::first_few(known, MOST_ITERATIONS),
        });
    }
    records.retain(|record| record.iteration().as_deref() == Some(wanted));
    Ok(records)
}
