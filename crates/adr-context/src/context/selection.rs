//! Which records answer a query, and in what order.

use super::{Intent, Query};
use crate::{Filter, QueryError, budget};
use adr_core::{Effective, Log, Record, Relation, RelationKind, RelationState};
use std::collections::{BTreeSet, HashSet, VecDeque};

const MOST_HOPS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Asked,
    Constraint,
    Other,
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
    seen: HashSet<Record<'a>>,
    is_history: bool,
}

impl<'a> Selection<'a> {
    pub(super) fn of(log: &'a Log, query: &Query) -> Result<Self, QueryError> {
        let mut this = Self {
            is_history: query.intent == Intent::History,
            ..Self::default()
        };
        let mut listed = Filter {
            domain: query.domain.clone(),
            ..Filter::default()
        }
        .apply(log)?;
        if let Some(iteration) = &query.iteration {
            listed = in_iteration(log, listed, iteration)?;
        }
        listed.retain(|record| this.is_history || record.effective().may_hold());
        listed.sort_by_key(|record| !record.effective().is_current());

        let asked = query.id.as_deref().map(|id| log.find(id)).transpose()?;
        let served = asked
            .map(|asked| this.serve(asked, query.intent))
            .unwrap_or_default();
        for record in listed.iter().filter(|_| query.iteration.is_some()) {
            this.add(*record, Role::Asked, "in the iteration");
        }
        let is_system = |record: &Record| {
            record
                .layer()
                .is_some_and(|layer| layer.eq_ignore_ascii_case("system"))
        };
        for record in log
            .newest_first()
            .into_iter()
            .filter(|record| is_system(record) && record.effective().is_current())
        {
            this.add(record, Role::Constraint, "system constraint");
        }
        this.expand(&served);
        for record in listed
            .into_iter()
            .filter(|_| asked.is_none() || query.domain.is_some())
        {
            let why = match record.effective() {
                Effective::Unknown => "its status is unknown, so it may not hold",
                status if status.is_current() => "current",
                _ => "history",
            };
            this.add(record, Role::Other, why);
        }
        Ok(this)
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

    /// Names what follows a page that ends before, or within, the item `at`.
    pub(super) fn rest(&self, at: usize, is_begun: bool) -> Vec<String> {
        let named = |label: &str, test: &dyn Fn(Role) -> bool| {
            let ids = self.items[at + usize::from(is_begun)..]
                .iter()
                .filter(|item| test(item.role));
            let ids = budget::first_few(
                ids.map(|item| adr_core::text::clip(item.record.id(), 30).into()),
                3,
            );
            (!ids.is_empty()).then(|| format!("{label}: {}", ids.join(", ")))
        };
        let begun = is_begun.then(|| {
            format!(
                "the rest of {}",
                adr_core::text::clip(self.items[at].record.id(), 40)
            )
        });
        let later = [
            named("required constraints", &|role| role != Role::Other),
            named("further records", &|role| role == Role::Other),
        ];
        begun
            .into_iter()
            .chain(later.into_iter().flatten())
            .collect()
    }

    /// Adds the record that was asked for, or what stands in its place.
    fn serve(&mut self, asked: Record<'a>, intent: Intent) -> Vec<Record<'a>> {
        let (id, status, holders) = (asked.id(), asked.effective(), asked.holders());
        let names =
            budget::first_few(holders.iter().map(|holder| holder.id().into()), 4).join(", ");
        if status == Effective::Superseded && intent == Intent::Current && !holders.is_empty() {
            let several = if holders.len() > 1 {
                " All of them are served; none is chosen."
            } else {
                ""
            };
            self.notes.push(format!(
                "{id} is superseded. This is what replaced it: {names}.{several}"
            ));
            self.defer(asked);
            holders
                .iter()
                .for_each(|holder| self.add(*holder, Role::Asked, &format!("replaces {id}")));
            return holders;
        }
        self.notes.extend(match status {
            Effective::Live => None,
            Effective::Partial => Some(format!("{id} is in force, but part of it is replaced.")),
            Effective::Proposed => Some(format!("{id} is proposed, and not yet decided.")),
            Effective::Unknown => Some(format!(
                "The status of {id} is unknown: {}.",
                asked.reason()
            )),
            _ if holders.is_empty() => Some(format!(
                "{id} is {status}: it does not hold, and nothing in force replaces it."
            )),
            _ => Some(format!(
                "{id} is {status}: it does not hold. {names} holds now."
            )),
        });
        self.add(asked, Role::Asked, "asked for");
        vec![asked]
    }

    fn add(&mut self, record: Record<'a>, role: Role, why: &str) {
        // A container speaks through its sections.
        let is_wanted = |section: &Record| {
            self.is_history || section.effective().may_hold() || !record.effective().may_hold()
        };
        let (sections, others): (Vec<Record>, Vec<Record>) = record.sections().partition(is_wanted);
        others
            .into_iter()
            .filter(|_| role == Role::Asked)
            .for_each(|section| self.defer(section));
        let is_new = self.seen.insert(record);
        if is_new && sections.is_empty() {
            self.items.push(Item {
                record,
                role,
                why: why.into(),
            });
        }
        sections
            .into_iter()
            .filter(|_| is_new)
            .for_each(|section| self.add(section, role, why));
    }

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
            let kin = record.with_sections().chain(record.container());
            let mut links: Vec<_> = kin
                .flat_map(|own| {
                    own.relations()
                        .map(move |relation| (relation, relation.other_than(own)))
                })
                .collect();
            links.sort_by_key(|(relation, _)| !self.leads_on(*relation, record));
            for (relation, other) in links {
                let leads_on = self.leads_on(relation, record);
                let Some(other) = other
                    .record()
                    .filter(|other| (leads_on || hops == 1) && visited.insert(*other))
                else {
                    continue;
                };
                if hops > MOST_HOPS || (other.is_archived() && hops > 1) {
                    self.unreached.push(format!(
                        "{} is beyond the hops of one request; ask for it",
                        other.id()
                    ));
                } else if self.is_history || other.effective().may_hold() {
                    self.add(other, Role::Other, &describe(relation));
                    open.extend(leads_on.then_some((other, hops + 1)));
                } else {
                    self.defer(other);
                }
            }
        }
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
    let wanted = name
        .trim()
        .trim_start_matches(|c: char| !c.is_ascii_digit());
    if !known.contains(wanted) {
        return Err(QueryError::Iteration {
            name: adr_core::text::clip(name, 80).into(),
            known: budget::first_few(known, 60),
        });
    }
    records.retain(|record| record.iteration().as_deref() == Some(wanted));
    Ok(records)
}
