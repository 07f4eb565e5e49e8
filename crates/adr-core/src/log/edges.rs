//! Joins what both records say of a relation into one edge, and decides whether it is applied.

use super::Log;
use super::resolve::{End, Site};
use crate::claims::{Claim, Declarations, Form, Mention};
use crate::vocabulary::Term;
use crate::vocabulary::Verb;
use crate::{Declared, RelationKind, RelationState, text};
use petgraph::graph::DiGraph;
use std::collections::{HashMap, HashSet};

pub(crate) struct Edge {
    pub(crate) kind: RelationKind,
    /// The record that replaces, amends or extends.
    pub(crate) from: End,
    pub(crate) to: End,
    pub(crate) state: RelationState,
    pub(crate) whole: bool,
    pub(crate) sources: Vec<Source>,
}

/// One statement of an edge.
pub(crate) struct Source {
    pub(crate) node: usize,
    pub(crate) claim: usize,
    pub(crate) scoped: bool,
    /// It names the successor of a record whose own word retires it, wholly or in part.
    pub(crate) own_word: bool,
}

pub(super) fn connect(log: &mut Log) {
    let mut edges = collect(log);
    let ambiguous = edges.iter().filter(|edge| {
        edge.kind == RelationKind::Supersedes && edge.sources.iter().any(|s| s.scoped)
    });
    // A scope wins even if its number is shared, or a new duplicate could retire a record.
    let scoped: HashSet<(usize, usize)> = ambiguous
        .flat_map(|edge| {
            candidates(&edge.from)
                .iter()
                .flat_map(|&from| candidates(&edge.to).iter().map(move |&to| (from, to)))
        })
        .collect();
    for edge in &mut edges {
        let by_own_word = edge
            .sources
            .iter()
            .any(|source| source.own_word && !source.scoped);
        let pair = edge.from.local().zip(edge.to.local());
        edge.whole = by_own_word
            || !(edge.sources.iter().any(|s| s.scoped)
                || pair.is_some_and(|pair| scoped.contains(&pair)));
    }
    let component = components(log.nodes.len(), &edges);
    for (index, edge) in edges.iter_mut().enumerate() {
        edge.state = state(log, edge, &component);
        if let (RelationKind::Supersedes, End::Ambiguous(nodes)) = (edge.kind, &edge.to) {
            nodes
                .iter()
                .for_each(|&node| log.may_supersede.entry(node).or_default().push(index));
        }
        let mut ends = [edge.from.local(), edge.to.local()];
        ends[1] = ends[1].filter(|&to| Some(to) != ends[0]);
        ends.into_iter()
            .flatten()
            .for_each(|node| log.nodes[node].edges.push(index));
    }
    log.edges = edges;
}

fn candidates(end: &End) -> &[usize] {
    match end {
        End::Local(node) => std::slice::from_ref(node),
        End::Ambiguous(nodes) => nodes,
        End::External(_) | End::Missing(_) => &[],
    }
}

fn collect(log: &Log) -> Vec<Edge> {
    let (mut edges, mut known) = (Vec::<Edge>::new(), HashMap::new());
    let of_node =
        |node| Some(stated(log, node, log.declarations(node))).filter(|stated| !stated.is_empty());
    for (verb, end, source) in crate::parallel::filter_map(log.nodes.len(), of_node)
        .into_iter()
        .flatten()
    {
        let node = source.node;
        let (kind, outgoing) = kind_of(verb);
        let (from, to) = if outgoing {
            (End::Local(node), end)
        } else {
            (end, End::Local(node))
        };
        let at = *known
            .entry((kind, from.clone(), to.clone()))
            .or_insert_with(|| {
                let sources = Vec::with_capacity(2);
                edges.push(Edge {
                    kind,
                    from,
                    to,
                    state: RelationState::Applied,
                    whole: true,
                    sources,
                });
                edges.len() - 1
            });
        edges[at].sources.push(source);
    }
    edges
}

/// Every relation that these declarations state, read as those of `node`.
pub(crate) fn stated(
    log: &Log,
    node: usize,
    declarations: &Declarations,
) -> Vec<(Verb, End, Source)> {
    let word = declarations
        .governing()
        .filter(|_| !declarations.claims.is_empty());
    let says = |test: fn(Term) -> bool| {
        word.is_some_and(|word| !word.partly && word.term.is_some_and(test))
    };
    // `archived` is unknown whatever banner follows.
    let is_unknown =
        word.is_some_and(|word| !word.is_banner() && word.term == Some(Term::Archived));
    let mut found = Vec::new();
    for (index, claim) in declarations.claims.iter().enumerate() {
        let completes_word = claim.verb == Verb::SupersededBy
            && claim.is_field()
            && says(|term| term == Term::Superseded);
        let own_word = match claim.form {
            Form::OwnWord if is_unknown => continue,
            Form::OwnWord => says(Term::ends) || says(|term| term == Term::Archived),
            Form::OwnPartialWord => true,
            Form::List { marked } | Form::Prose { marked } => completes_word && !marked,
            Form::Tentative => false,
        };
        let source = |scoped| Source {
            node,
            claim: index,
            scoped,
            own_word,
        };
        found.extend(
            ends(log, node, claim, own_word)
                .into_iter()
                .map(|(end, scoped)| (claim.verb, end, source(scoped))),
        );
    }
    found
}

fn kind_of(verb: Verb) -> (RelationKind, bool) {
    match verb {
        Verb::Supersedes => (RelationKind::Supersedes, true),
        Verb::SupersededBy => (RelationKind::Supersedes, false),
        Verb::Amends => (RelationKind::Amends, true),
        Verb::AmendedBy => (RelationKind::Amends, false),
        Verb::Extends => (RelationKind::Extends, true),
        Verb::ExtendedBy => (RelationKind::Extends, false),
        Verb::Relates => (RelationKind::Relates, true),
        Verb::Parent => (RelationKind::Parent, true),
    }
}

/// The other end of each mention, and whether it is scoped.
fn ends(log: &Log, node: usize, claim: &Claim, own_word: bool) -> Vec<(End, bool)> {
    if claim.mentions.is_empty() {
        return vec![(End::External(claim.quote.clone()), false)];
    }
    let site = Site::of(
        &log.files[log.nodes[node].file],
        claim.verb == Verb::Supersedes,
    );
    let mut ends: Vec<(&Mention, End, bool)> = Vec::new();
    for mention in &claim.mentions {
        let (end, part) = log.resolve(&mention.reference, site);
        let says_nothing =
            matches!(end, End::Missing(_)) && mention.reference.bare && !claim.is_field();
        if !says_nothing && (claim.verb.replaces() || !matches!(end, End::External(_))) {
            // A part of the successor does not limit what it replaces.
            ends.push((mention, end, part && claim.verb == Verb::Supersedes));
        }
    }
    let prose = match claim.form {
        Form::OwnWord => false,
        Form::OwnPartialWord => true,
        _ if own_word => false,
        Form::List { .. } => !ends
            .iter()
            .all(|(mention, end, _)| is_plain(log, mention, end)),
        Form::Prose { .. } | Form::Tentative => true,
    };
    ends.into_iter()
        .map(|(_, end, part)| (end, claim.verb.replaces() && (prose || part)))
        .collect()
}

/// Whether nothing stands beside the reference, or only its target's title.
pub(crate) fn is_plain(log: &Log, mention: &Mention, end: &End) -> bool {
    let Some(beside) = mention.beside.as_deref().map(text::gist) else {
        return true;
    };
    candidates(end).iter().any(|&node| {
        let record = log.record(node);
        let main_title = record
            .title()
            .split([':', '—', '(', '（'])
            .next()
            .unwrap_or_default();
        [record.title(), main_title, record.file().id.slug()]
            .iter()
            .any(|title| text::gist(title) == beside)
    })
}

/// For each node, a label that it shares with the others of its cycle of whole supersessions.
fn components(nodes: usize, edges: &[Edge]) -> Vec<usize> {
    let whole = edges
        .iter()
        .filter(|edge| edge.kind == RelationKind::Supersedes && edge.whole);
    let pairs = whole.filter_map(|edge| Some((edge.from.local()? as u32, edge.to.local()? as u32)));
    let mut component: Vec<usize> = (0..nodes).collect();
    // Kosaraju's algorithm does not recurse, so a long chain is safe.
    for cycle in petgraph::algo::kosaraju_scc(&DiGraph::<(), ()>::from_edges(pairs)) {
        cycle
            .iter()
            .for_each(|node| component[node.index()] = cycle[0].index());
    }
    component
}

fn state(log: &Log, edge: &Edge, component: &[usize]) -> RelationState {
    let (from, to) = match (&edge.from, &edge.to) {
        (End::Local(from), End::Local(to)) => (*from, *to),
        (End::Ambiguous(_), _) | (_, End::Ambiguous(_)) => return RelationState::Ambiguous,
        (End::Missing(_), _) | (_, End::Missing(_)) => return RelationState::Missing,
        (End::External(_), _) | (_, End::External(_)) => return RelationState::External,
    };
    if edge.kind != RelationKind::Supersedes {
        return RelationState::Applied;
    }
    if from == to || (edge.whole && component[from] == component[to]) {
        return RelationState::Cycle;
    }
    let reverted = log
        .declarations(from)
        .governing()
        .is_some_and(|word| word.term == Some(Term::Reverted) && !word.partly);
    let by_own_word = edge.sources.iter().any(|source| source.own_word);
    match log.nodes[from].declared {
        Declared::Rejected => RelationState::Void,
        Declared::Proposed => RelationState::Pending,
        Declared::Unknown if !by_own_word => RelationState::Pending,
        _ if reverted && !by_own_word => RelationState::Void,
        _ if !edge.whole => RelationState::Partial,
        _ if log.nodes[to].declared == Declared::Rejected => RelationState::Void,
        _ => RelationState::Applied,
    }
}
