//! ADR-0002 says `Supersedes: ADR-0001`, and ADR-0001 still says `Accepted`.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::{Check, Findings};
use crate::{Level, Log, Relation, text};

pub(super) const CHECK: Check = Check {
    code: "one-sided-supersede",
    level: Level::Error,
    summary: "Only one of the two records declares a supersession, and the successor is accepted.",
    details: "Whoever opens the silent record does not learn of the other. If that is the old one, it still reads as in force.\n\
        `adr check --fix --write` adds the missing side of a whole supersession; for a partial one, run\n\
        `adr supersede OLD --by NEW --partial SCOPE --write`.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for relation in log.relations() {
        let Some(silent) = relation.silent_side() else {
            continue;
        };
        let Some(stated) = relation.statements().next() else {
            continue;
        };
        let part = match relation.scope() {
            Some(_) => "part of ",
            None => "",
        };
        out.report(Fault {
            place: Place::statement(stated),
            subject: Subject::relation(relation, silent),
            message: format!(
                "{} supersedes {part}{}, but {} does not say so",
                relation.from(),
                relation.to(),
                silent.id()
            ),
            repair: repair(relation),
        });
        if relation.scope().is_none() {
            out.mark_fixable();
        }
    }
}

/// Only a person can put a scope into words, so `--fix` leaves a partial supersession alone.
fn repair(relation: Relation) -> String {
    if relation.scope().is_none() {
        return "run `adr check --fix --write`".into();
    }
    let old = text::shell_word(&relation.to().to_string());
    let new = text::shell_word(&relation.from().to_string());
    format!("run `adr supersede {old} --by {new} --partial SCOPE --write`")
}
