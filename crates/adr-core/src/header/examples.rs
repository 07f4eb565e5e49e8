//! Runs the tables of examples that end the files of this module.

use super::{Field, Header, Statement};
use crate::markup::Markup;
use crate::vocabulary::Vocabulary;

/// Each row holds a Markdown file, and its title and statements.
#[track_caller]
pub(super) fn find(rows: &[(&str, &str)]) {
    check(rows, |text| statements_of(text, Markup::Markdown));
}

/// Reports every wrong row at once, since one change of a rule often moves several.
#[track_caller]
pub(crate) fn check(rows: &[(&str, &str)], read: fn(&str) -> String) {
    let mut wrong = String::new();
    for (text, expected) in rows {
        let found = read(text);
        if found != *expected {
            wrong += &format!("\n{text:?}\n  expected: {expected}\n     found: {found}");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

pub(super) fn statements_of(text: &str, markup: Markup) -> String {
    let header = Header::read(text, markup, &Vocabulary::default());
    let mut parts = Vec::new();
    if let Some(title) = header.title {
        parts.push(format!("# {}", &text[title.content]));
    }
    parts.extend(header.statements.iter().map(show_statement));
    parts.join(" | ")
}

fn show_statement(statement: &Statement) -> String {
    let words: Vec<&str> = statement.text.split_whitespace().collect();
    format!("{} «{}»", show_field(statement.field), words.join(" "))
}

pub(super) fn show_field(field: Field) -> String {
    match field {
        Field::Plain(label) => format!("{label:?}"),
        Field::Relation { verb, scoped } if scoped => format!("{verb:?} with a scope"),
        Field::Relation { verb, .. } => format!("{verb:?}"),
        other => format!("{other:?}"),
    }
}
