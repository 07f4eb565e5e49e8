//! Sets a status that is given by ticks. The words of the list stay as they are.

use super::{NewStatus, Way};
use crate::edit::change::{Change, Splice};
use crate::edit::document::Document;
use crate::header::field::Choice;
use crate::header::{Field, Shape, Statement};
use crate::markup::range_in;
use crate::vocabulary::{Label, Term};

/// A box of the list that stands for a status.
struct Stage<'a> {
    statement: &'a Statement,
    choice: Choice<'a>,
    term: Term,
}

/// A list of tasks below a plain "Proposed" does not give the status.
pub(super) fn is_used(document: &Document) -> bool {
    let stages = stages(document);
    if stages.is_empty() {
        return false;
    }
    let statements = document.status_statements();
    statements.is_empty()
        || statements
            .iter()
            .any(|statement| has_boxes(document, statement))
}

/// The ways to tick the new status: beside the earlier ticks, which are history, or in their place.
pub(super) fn tick(new: &NewStatus) -> Vec<Change> {
    let document = new.document;
    let stages = stages(document);
    let wanted = stages
        .iter()
        .position(|stage| stage.term.status() == Some(new.status));
    let mut change = Vec::new();
    match wanted {
        Some(at) if stages[at].choice.is_ticked() => {}
        Some(at) => change.push(toggle(document, stages[at].choice)),
        None => change.extend(stages.last().and_then(|last| item_after(new, last))),
    }
    // The front matter may hold a copy of the status.
    for copy in document.status_statements() {
        if !has_boxes(document, copy) {
            change.extend(new.write(copy, Way::Replace));
        }
    }

    let mut alone = change.clone();
    for (at, stage) in stages.iter().enumerate() {
        if stage.choice.is_ticked() && Some(at) != wanted {
            alone.push(toggle(document, stage.choice));
        }
    }
    vec![change, alone]
}

fn stages<'a>(document: &'a Document) -> Vec<Stage<'a>> {
    let mut stages = Vec::new();
    for statement in &document.header.statements {
        let is_status = matches!(
            statement.field,
            Field::StatusParagraph | Field::NestedStatus | Field::Plain(Label::Status)
        );
        if !is_status {
            continue;
        }
        for choice in Choice::all_in(&document.text[statement.value.clone()]) {
            if let Some(term) = choice.stage(&document.vocabulary) {
                stages.push(Stage {
                    statement,
                    choice,
                    term,
                });
            }
        }
    }
    stages
}

fn has_boxes(document: &Document, statement: &Statement) -> bool {
    !Choice::all_in(&document.text[statement.value.clone()]).is_empty()
}

fn toggle(document: &Document, choice: Choice) -> Splice {
    let mark = match choice.mark {
        "[ ]" => "[x]",
        "☐" => "☑",
        "☑" | "☒" => "☐",
        _ => "[ ]",
    };
    Splice {
        range: range_in(document.text, choice.mark),
        text: mark.into(),
    }
}

/// A new ticked item, for a list that lacks the status.
fn item_after(new: &NewStatus, last: &Stage) -> Option<Splice> {
    let Stage { statement, .. } = last;
    let bullet = &new.document.text[statement.span.start..statement.value.start];
    if statement.shape != Shape::Paragraph || bullet.is_empty() {
        return None;
    }
    let word = new.word_like("Status", new.document.language());
    Some(
        new.document
            .insertion(statement.span.end, &format!("\n{bullet}[x] {word}")),
    )
}
