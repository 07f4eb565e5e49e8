//! Statuses, doubts and relations in the words of someone who has never heard of our rules.

use adr_core::doubts::DoubtKind;
use adr_core::{Effective, Record, Relation, RelationKind, RelationState, Rule};

/// What a status means for a reader.
pub(super) fn meaning(status: Effective) -> &'static str {
    match status {
        Effective::Live => {
            "This decision is in force. It was accepted, and nothing has replaced it."
        }
        Effective::Partial => {
            "This decision is in force, except for a part that has been replaced."
        }
        Effective::Proposed => "This has not been decided yet, so it binds nobody.",
        Effective::Superseded => "This decision no longer holds. A later one has replaced it.",
        Effective::Deprecated => {
            "This decision no longer holds. It was ended, and nothing replaces it."
        }
        Effective::Rejected => "This was turned down, and has never been in force.",
        Effective::Unknown => "It is not known whether this decision holds.",
    }
}

/// Why it has its status, where its own text does not simply say so.
pub(super) fn why(record: Record) -> String {
    let words = match record.rule() {
        Rule::WholeClaim if record.declared().to_string() != record.effective().to_string() => {
            "Its own text has not been updated to say so."
        }
        Rule::Banner => "A note at its top says so.",
        Rule::SuccessorNotAccepted => {
            "It calls itself superseded, but the record that was to replace it has been rejected."
        }
        Rule::Sections => "It holds several decisions, each with its own status.",
        Rule::DefaultStatus => {
            "It states no status, so it has the one that the project's settings give such records."
        }
        Rule::Folder => "It states no status, so it has the one that its folder is named for.",
        Rule::NoStatus => "It states no status.",
        Rule::UnknownWord => return format!("Its status {}.", record.reason()),
        Rule::Unreadable => return format!("It could not be read: {}.", record.reason()),
        _ => "",
    };
    words.into()
}

/// What leads up to the quotation of a doubt.
pub(super) fn doubt(kind: DoubtKind) -> &'static str {
    match kind {
        DoubtKind::ToldElsewhere => "Another record seems to change this one",
        DoubtKind::ToldInBody => "Its own text seems to tell of a change",
        DoubtKind::IndexDisagrees => "It is listed with another status",
        DoubtKind::PartMayStand => "A part of it may still hold",
        DoubtKind::SuccessorUndecided => "Its replacement has not been accepted",
        _ => "Its status may be out of date",
    }
}

/// A relation, as `record` sees it.
pub(super) fn relation(relation: Relation, record: Record) -> &'static str {
    let [incoming, outgoing] = match relation.kind() {
        RelationKind::Supersedes if relation.state() == RelationState::Partial => {
            ["Partly superseded by", "Partly supersedes"]
        }
        RelationKind::Supersedes if relation.state() != RelationState::Applied => {
            ["Would be superseded by", "Would supersede"]
        }
        RelationKind::Supersedes => ["Superseded by", "Supersedes"],
        RelationKind::Amends => ["Amended by", "Amends"],
        RelationKind::Extends => ["Extended by", "Extends"],
        RelationKind::Parent => ["Parent of", "Part of"],
        _ => ["Mentioned by", "Relates to"],
    };
    if relation.from().record() == Some(record) {
        outgoing
    } else {
        incoming
    }
}
