//! Joins what both records say of a relation into one edge, and decides whether it is applied.

use super::assertions::{Assertion, Source};
use super::declared::OwnStatuses;
use super::entries::Entries;
use super::resolve::{End, Resolver};
use super::table::{EdgeIndex, EntryIndex, Table, TableIndex};
use crate::vocabulary::{Term, Verb};
use crate::{Declared, RelationKind, RelationState, parallel};
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::{HashMap, HashSet};

#[derive(Debug)]
pub(crate) struct Edge {
    pub(super) kind: RelationKind,
    /// The record that replaces, amends or extends.
    pub(super) from: End,
    pub(super) to: End,
    pub(super) state: RelationState,
    /// It acts on all of `to`, and not on a part.
    pub(super) whole: bool,
    pub(super) sources: Vec<Source>,
}

impl Edge {
    /// Whether the old record itself names this successor.
    pub(super) fn is_by_own_word(&self) -> bool {
        self.sources.iter().any(|source| source.own_word)
    }

    fn supersedes(&self, entry: EntryIndex) -> bool {
        self.kind == RelationKind::Supersedes && self.to.local() == Some(entry)
    }
}

/// Every relation of a log, in the order in which they are first stated.
#[derive(Debug)]
pub(super) struct Edges {
    all: Table<EdgeIndex, Edge>,
    /// For each entry: the edges that have it at either end.
    touching: Table<EntryIndex, Vec<EdgeIndex>>,
    /// For an entry whose number is shared: the supersessions that could mean it.
    ambiguous: HashMap<EntryIndex, Vec<EdgeIndex>>,
}

impl Edges {
    pub(super) fn connect(resolver: Resolver, declared: &OwnStatuses) -> Self {
        let entries = resolver.entries;
        let drafts = drafts(resolver);
        let judge = Judge::new(entries, declared, &drafts);
        let all = drafts.into_iter().map(|draft| judge.decide(draft));
        let mut edges = Self::indexed(entries, all.collect());
        for entry in entries.all() {
            if declared[entry].status == Declared::Superseded {
                edges.adopt_scoped_successors(entry);
            }
        }
        edges
    }

    pub(super) fn all(&self) -> &[Edge] {
        self.all.rows()
    }

    pub(super) fn touching(&self, entry: EntryIndex) -> impl Iterator<Item = &Edge> + Clone {
        self.touching[entry].iter().map(|&edge| &self.all[edge])
    }

    /// The supersessions of this entry, in any state.
    pub(super) fn superseding(&self, entry: EntryIndex) -> impl Iterator<Item = &Edge> {
        self.touching(entry)
            .filter(move |edge| edge.supersedes(entry))
    }

    /// The supersessions of a number that this entry shares with others.
    pub(super) fn perhaps_superseding(&self, entry: EntryIndex) -> impl Iterator<Item = &Edge> {
        let edges = self.ambiguous.get(&entry).into_iter().flatten();
        edges.map(|&edge| &self.all[edge])
    }

    fn indexed(entries: &Entries, all: Table<EdgeIndex, Edge>) -> Self {
        let mut touching: Table<EntryIndex, Vec<EdgeIndex>> =
            vec![Vec::new(); entries.count()].into();
        let mut ambiguous: HashMap<EntryIndex, Vec<EdgeIndex>> = HashMap::new();
        for (index, edge) in all.iter() {
            if let Some(from) = edge.from.local() {
                touching[from].push(index);
            }
            match &edge.to {
                End::Local(to) if edge.to != edge.from => touching[*to].push(index),
                End::Ambiguous(candidates) if edge.kind == RelationKind::Supersedes => {
                    for &candidate in candidates {
                        ambiguous.entry(candidate).or_default().push(index);
                    }
                }
                _ => {}
            }
        }
        Self {
            all,
            touching,
            ambiguous,
        }
    }

    /// A record that says "Status: Superseded" and names nobody was replaced by those who claim it, in whatever words.
    fn adopt_scoped_successors(&mut self, entry: EntryIndex) {
        let has_successor = self
            .superseding(entry)
            .any(|edge| edge.state == RelationState::Applied || edge.is_by_own_word());
        if has_successor {
            return;
        }
        for &index in &self.touching[entry] {
            let edge = &mut self.all[index];
            if edge.supersedes(entry) && edge.state == RelationState::Partial {
                edge.state = RelationState::Applied;
                edge.whole = true;
            }
        }
    }
}

/// What makes two statements one relation.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Ends {
    kind: RelationKind,
    from: End,
    to: End,
}

impl Ends {
    /// "Supersedes: ADR-1" in ADR-2 and "Superseded by: ADR-2" in ADR-1 have the same ends.
    fn new(speaker: EntryIndex, verb: Verb, other: End) -> Self {
        let kind = match verb {
            Verb::Supersedes | Verb::SupersededBy => RelationKind::Supersedes,
            Verb::Amends | Verb::AmendedBy => RelationKind::Amends,
            Verb::Extends | Verb::ExtendedBy => RelationKind::Extends,
            Verb::Relates => RelationKind::Relates,
            Verb::Parent => RelationKind::Parent,
        };
        let own = End::Local(speaker);
        let (from, to) = match verb {
            Verb::SupersededBy | Verb::AmendedBy | Verb::ExtendedBy => (other, own),
            Verb::Supersedes | Verb::Amends | Verb::Extends | Verb::Relates | Verb::Parent => {
                (own, other)
            }
        };
        Self { kind, from, to }
    }
}

/// A relation with all its statements, before it is judged.
struct Draft {
    ends: Ends,
    sources: Vec<Source>,
}

impl Draft {
    fn is_scoped(&self) -> bool {
        self.sources.iter().any(|source| source.scoped)
    }

    fn local_ends(&self) -> Option<(EntryIndex, EntryIndex)> {
        self.ends.from.local().zip(self.ends.to.local())
    }

    fn is_whole(&self, scoped_pairs: &Pairs) -> bool {
        // "Status: Superseded by ADR-2" gives up the whole record, however little ADR-2 claims.
        let mut sources = self.sources.iter();
        if sources.any(|source| source.own_word && !source.scoped) {
            return true;
        }
        let pair = self.local_ends();
        !self.is_scoped() && !pair.is_some_and(|pair| scoped_pairs.contains(&pair))
    }
}

fn drafts(resolver: Resolver) -> Vec<Draft> {
    let by_entry = parallel::map_light(resolver.entries.all().collect(), |entry| {
        assertions_of(resolver, entry)
    });
    let mut drafts: Vec<Draft> = Vec::new();
    let mut positions: HashMap<Ends, usize> = HashMap::new();
    for assertion in by_entry.into_iter().flatten().flatten() {
        let ends = Ends::new(assertion.source.entry, assertion.verb, assertion.other);
        let position = *positions.entry(ends.clone()).or_insert(drafts.len());
        if position == drafts.len() {
            // There is room for one statement from each side.
            let sources = Vec::with_capacity(2);
            drafts.push(Draft { ends, sources });
        }
        drafts[position].sources.push(assertion.source);
    }
    drafts
}

fn assertions_of(resolver: Resolver, entry: EntryIndex) -> Option<Vec<Assertion>> {
    let declarations = &resolver.entries.entry(entry).declarations;
    if declarations.claims.is_empty() {
        return None;
    }
    Some(resolver.assertions(entry, declarations))
}

/// Pairs of a successor and the record that it replaces.
type Pairs = HashSet<(EntryIndex, EntryIndex)>;

/// What must be known of the whole log to decide one edge.
struct Judge<'a> {
    entries: &'a Entries,
    declared: &'a OwnStatuses,
    scoped_pairs: Pairs,
    /// For each entry, a label that it shares with the others of its cycle of whole supersessions.
    cycles: Table<EntryIndex, EntryIndex>,
}

impl<'a> Judge<'a> {
    fn new(entries: &'a Entries, declared: &'a OwnStatuses, drafts: &[Draft]) -> Self {
        let scoped_pairs = scoped_pairs(drafts);
        Self {
            entries,
            declared,
            cycles: cycles(entries, drafts, &scoped_pairs),
            scoped_pairs,
        }
    }

    fn decide(&self, draft: Draft) -> Edge {
        let whole = draft.is_whole(&self.scoped_pairs);
        Edge {
            state: self.state(&draft),
            kind: draft.ends.kind,
            from: draft.ends.from,
            to: draft.ends.to,
            whole,
            sources: draft.sources,
        }
    }

    fn state(&self, draft: &Draft) -> RelationState {
        let (from, to) = match (&draft.ends.from, &draft.ends.to) {
            (End::Local(from), End::Local(to)) => (*from, *to),
            (End::Ambiguous(_), _) | (_, End::Ambiguous(_)) => return RelationState::Ambiguous,
            (End::Missing(_), _) | (_, End::Missing(_)) => return RelationState::Missing,
            (End::External(_), _) | (_, End::External(_)) => return RelationState::External,
        };
        if draft.ends.kind != RelationKind::Supersedes {
            return RelationState::Applied;
        }
        // Two records may each replace a part of the other, but not all of it.
        let whole = draft.is_whole(&self.scoped_pairs);
        if from == to || (whole && self.cycles[from] == self.cycles[to]) {
            return RelationState::Cycle;
        }
        // Where the old record names its successor, a doubt about that successor does not bring it back.
        let by_own_word = draft.sources.iter().any(|source| source.own_word);
        let is_conceded = by_own_word || (!whole && self.concedes_a_part(draft, to));
        match self.declared[from].status {
            Declared::Rejected => return RelationState::Void,
            Declared::Proposed | Declared::Unknown if !is_conceded => {
                return RelationState::Pending;
            }
            _ => {}
        }
        if !by_own_word && self.is_reverted(from) {
            return RelationState::Void;
        }
        if !whole {
            return RelationState::Partial;
        }
        // What was never adopted cannot be replaced.
        if self.declared[to].status == Declared::Rejected {
            return RelationState::Void;
        }
        RelationState::Applied
    }

    /// "Status: Accepted (the retry rule is superseded by ADR-2)" is the old record's own word on that part.
    fn concedes_a_part(&self, draft: &Draft, old: EntryIndex) -> bool {
        let declarations = &self.entries.entry(old).declarations;
        for source in &draft.sources {
            if source.entry != old || !source.scoped {
                continue;
            }
            let line = declarations.claims[source.claim].line;
            if declarations
                .statuses
                .iter()
                .any(|stated| stated.line == line)
            {
                return true;
            }
        }
        false
    }

    /// "Status: Reverted" undoes the record's supersessions, which "Status: Deprecated" does not.
    fn is_reverted(&self, entry: EntryIndex) -> bool {
        let governing = self.entries.entry(entry).declarations.governing();
        governing.is_some_and(|stated| stated.term == Some(Term::Reverted) && !stated.partly)
    }
}

/// Every pair that a scoped supersession could mean. A scope counts even where its number is shared, or a new
/// duplicate could retire a record.
fn scoped_pairs(drafts: &[Draft]) -> Pairs {
    let mut pairs = Pairs::new();
    for draft in drafts {
        if draft.ends.kind != RelationKind::Supersedes || !draft.is_scoped() {
            continue;
        }
        for &from in draft.ends.from.candidates() {
            for &to in draft.ends.to.candidates() {
                pairs.insert((from, to));
            }
        }
    }
    pairs
}

fn cycles(
    entries: &Entries,
    drafts: &[Draft],
    scoped_pairs: &Pairs,
) -> Table<EntryIndex, EntryIndex> {
    let mut arrows: Vec<(NodeIndex, NodeIndex)> = Vec::new();
    for draft in drafts {
        if draft.ends.kind == RelationKind::Supersedes
            && let Some((from, to)) = draft.local_ends()
            && draft.is_whole(scoped_pairs)
        {
            arrows.push((
                NodeIndex::new(from.position()),
                NodeIndex::new(to.position()),
            ));
        }
    }
    let mut labels: Table<EntryIndex, EntryIndex> = entries.all().collect();
    // Kosaraju's algorithm does not recurse, so a long chain is safe.
    for cycle in petgraph::algo::kosaraju_scc(&DiGraph::<(), ()>::from_edges(arrows)) {
        for node in &cycle {
            labels[EntryIndex::new(node.index())] = EntryIndex::new(cycle[0].index());
        }
    }
    labels
}
