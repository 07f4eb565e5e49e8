//! One check to a file. To add one, write its file and list it here.

mod ambiguous_target;
mod broken_link;
mod conflict_markers;
mod conflicting_status;
mod cycle;
pub(super) mod date_format;
pub(super) mod duplicate_number;
mod heading_number;
mod link_number;
mod missing_target;
mod of_views;
mod one_sided_supersede;
mod premature_supersede;
pub(super) mod prose_supersede;
mod relation_format;
pub(super) mod removed_file;
mod rule_malformed;
pub(super) mod status_word;
mod template_use;

pub use of_views::{
    ACCEPTED_EDITED, DEAD_GLOB, MISSING_CITATION, STALE_CITATION, STALE_CURRENT, STALE_INDEX,
};

use super::whole_text::WholeText;
use super::{Check, Findings};
use crate::{Level, Log, Record, Relation, RelationState, Stated};

/// How many bytes of a faulty value a message shows: one line of a terminal.
const LONGEST_VALUE: usize = 80;

type Find = fn(&Log, &mut Findings);

/// These start from the headers, which the log holds. Those that are off by default read what else they need.
pub(super) const RULES: [(&Check, Find); 12] = [
    (&status_word::CHECK, status_word::find),
    (&date_format::CHECK, date_format::find),
    (&relation_format::CHECK, relation_format::find),
    (&one_sided_supersede::CHECK, one_sided_supersede::find),
    (&duplicate_number::CHECK, duplicate_number::find),
    (&missing_target::CHECK, missing_target::find),
    (&ambiguous_target::CHECK, ambiguous_target::find),
    (&cycle::CHECK, cycle::find),
    (&premature_supersede::CHECK, premature_supersede::find),
    (&conflicting_status::CHECK, conflicting_status::find),
    (
        &template_use::REQUIRED_SECTION,
        template_use::find_missing_sections,
    ),
    (&template_use::PLACEHOLDER, template_use::find_placeholders),
];

type FindInText = fn(Record, &WholeText, &mut Findings);

/// These need each record's whole text, which is read once for all of them.
pub(super) const TEXT_RULES: [(&Check, FindInText); 5] = [
    (&heading_number::CHECK, heading_number::find),
    (&broken_link::CHECK, broken_link::find),
    (&link_number::CHECK, link_number::find),
    (&conflict_markers::CHECK, conflict_markers::find),
    (&rule_malformed::CHECK, rule_malformed::find),
];

/// It compares the log with the project's other files, which `check::code` does.
pub(super) const RULE_BROKEN: Check = Check {
    code: "rule-broken",
    level: Level::Error,
    summary: "A file breaks a rule in the `adr-rules` block of a record.",
    details: "The code goes against a decision that holds. Change the code, or write a record that supersedes the decision.\n\
        `adr:ignore` on the line, or `except` in the rule, makes an exception.\n\n\
        A rule with `level: warning` only warns. The rules of a record that is not current yet give notes, which fail nothing.\n\
        With `--base` or `--staged` only added lines and files count, and a rule that the change adds warns of the old code.",
};

/// These compare the log with an earlier state, so only a `Change` runs them.
pub(super) const OF_CHANGES: [&Check; 2] = [&prose_supersede::CHECK, &removed_file::CHECK];

/// These are run by `adr-context`, which has the views.
pub(super) const OF_VIEWS: [&Check; 6] = [
    &STALE_INDEX,
    &STALE_CITATION,
    &MISSING_CITATION,
    &DEAD_GLOB,
    &STALE_CURRENT,
    &ACCEPTED_EDITED,
];

/// Each statement of each relation in this state.
fn statements(log: &Log, state: RelationState) -> impl Iterator<Item = (Relation<'_>, Stated<'_>)> {
    let relations = log
        .relations()
        .filter(move |relation| relation.state() == state);
    relations.flat_map(|relation| relation.statements().map(move |stated| (relation, stated)))
}
