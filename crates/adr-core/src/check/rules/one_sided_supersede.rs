use crate::check::{Check, Findings};
use crate::{Level, Log, text};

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
        let Some((stated, silent)) = relation.statements().next().zip(relation.silent_side())
        else {
            continue;
        };
        let (new, old) = (relation.from(), relation.to());
        let (part, repair) = match relation.scope() {
            Some(_) => {
                let [old, new] = [&old, &new].map(|party| text::shell_word(&party.to_string()));
                (
                    "part of ",
                    format!("run `adr supersede {old} --by {new} --partial SCOPE --write`"),
                )
            }
            None => ("", "run `adr check --fix --write`".into()),
        };
        let message = format!(
            "{new} supersedes {part}{old}, but {} does not say so",
            silent.id()
        );
        out.add_on_relation(relation, stated, message, repair);
    }
}
