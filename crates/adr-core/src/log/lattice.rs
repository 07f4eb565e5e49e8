//! The last stage: each declared status, joined with every applied claim.
//!
//! Claims depend on declared statuses alone, so no order of files or claims can change the result.

use super::Log;
use crate::vocabulary::Term;
use crate::{Declared, Effective, RelationKind, RelationState, Rule};

pub(super) fn declare(log: &mut Log) {
    let default = log.project.settings().default_status;
    for node in 0..log.nodes.len() {
        let unreadable = log.files[log.nodes[node].file].parsed.defect.is_some();
        let (declared, rule) = match log
            .declarations(node)
            .governing()
            .map(|word| (word.term, word))
        {
            None if unreadable => (Declared::Unknown, Rule::Unreadable),
            None => default.map_or((Declared::Unknown, Rule::NoStatus), |status| {
                (status, Rule::DefaultStatus)
            }),
            Some((None, _)) => (Declared::Unknown, Rule::UnknownWord),
            Some((Some(_), word)) if word.partly => (Declared::Accepted, Rule::OwnWord),
            Some((Some(Term::Archived), word)) if word.is_banner() => {
                (Declared::Deprecated, Rule::Banner)
            }
            Some((Some(Term::Archived), _)) => (Declared::Unknown, Rule::UnknownWord),
            Some((Some(term), word)) => (
                term.status().unwrap_or(Declared::Unknown),
                if word.is_banner() {
                    Rule::Banner
                } else {
                    Rule::OwnWord
                },
            ),
        };
        (log.nodes[node].declared, log.nodes[node].rule) = (declared, rule);
    }
}

pub(super) fn join(log: &mut Log) {
    for node in 0..log.nodes.len() {
        (log.nodes[node].effective, log.nodes[node].rule) = effective(log, node);
        adopt_scoped_successors(log, node);
    }
    for container in 0..log.files.len() {
        join_sections(log, container);
    }
}

fn effective(log: &Log, node: usize) -> (Effective, Rule) {
    let own = &log.nodes[node];
    let edges = own.edges.iter().map(|&edge| &log.edges[edge]);
    let incoming =
        edges.filter(|edge| edge.kind == RelationKind::Supersedes && edge.to.local() == Some(node));
    let named = || {
        incoming
            .clone()
            .filter(|edge| edge.sources.iter().any(|source| source.own_word))
    };
    let not_decided = |from: usize| {
        matches!(
            log.nodes[from].declared,
            Declared::Proposed | Declared::Rejected
        )
    };
    let premature =
        named().next().is_some() && named().all(|edge| edge.from.local().is_some_and(not_decided));
    let has = |state| incoming.clone().any(|edge| edge.state == state);
    let says_partly = log
        .declarations(node)
        .statuses
        .iter()
        .any(|word| word.partly);

    let (base, rule) = match own.declared {
        Declared::Accepted | Declared::Superseded | Declared::Deprecated if premature => {
            (Effective::Live, Rule::SuccessorNotAccepted)
        }
        Declared::Accepted if says_partly => (Effective::Partial, Rule::OwnWord),
        declared => (declared.unopposed(), own.rule),
    };
    match base {
        Effective::Rejected | Effective::Superseded => (base, rule),
        _ if has(RelationState::Applied) => (Effective::Superseded, Rule::WholeClaim),
        Effective::Live if has(RelationState::Partial) => (Effective::Partial, Rule::PartialClaim),
        _ => (base, rule),
    }
}

/// A record that calls itself superseded and names nobody was replaced by those who claim it, in whatever words.
fn adopt_scoped_successors(log: &mut Log, node: usize) {
    if log.nodes[node].effective != Effective::Superseded {
        return;
    }
    let mut incoming = log.nodes[node].edges.clone();
    incoming.retain(|&at| {
        log.edges[at].kind == RelationKind::Supersedes && log.edges[at].to.local() == Some(node)
    });
    let is_named = |at: &usize| {
        log.edges[*at].state == RelationState::Applied
            || log.edges[*at].sources.iter().any(|s| s.own_word)
    };
    if incoming.iter().any(is_named) {
        return;
    }
    for at in incoming {
        let edge = &mut log.edges[at];
        if edge.state == RelationState::Partial {
            (edge.state, edge.whole) = (RelationState::Applied, true);
        }
    }
}

fn join_sections(log: &mut Log, container: usize) {
    let sections = log.files[container].sections.clone();
    let statuses = || sections.clone().map(|node| log.nodes[node].effective);
    let any_replaced = statuses().any(|status| {
        matches!(
            status,
            Effective::Superseded | Effective::Partial | Effective::Deprecated
        )
    });
    let all_replaced = statuses().all(Effective::is_retired)
        && statuses().any(|status| status == Effective::Superseded);
    let node = &mut log.nodes[container];
    if node.effective.is_current() && any_replaced {
        (node.effective, node.rule) = (
            if all_replaced {
                Effective::Superseded
            } else {
                Effective::Partial
            },
            Rule::Sections,
        );
    } else if matches!(
        node.effective,
        Effective::Superseded | Effective::Deprecated
    ) {
        let retired = node.effective;
        for section in log.nodes[sections]
            .iter_mut()
            .filter(|section| section.effective.is_current())
        {
            (section.effective, section.rule) = (retired, Rule::Container);
        }
    }
}
