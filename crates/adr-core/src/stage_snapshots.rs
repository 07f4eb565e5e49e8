//! What each stage makes of a few small records: lines, then statements, then claims.
//!
//! The snapshots are printed by hand and not by `Debug`, so renaming a type changes none of them. After a change of
//! behaviour that you meant, rewrite them with `INSTA_UPDATE=always cargo test stage_snapshots`, and read the diff.

use crate::claims::{Claim, Declarations, Form, Mention, StatedStatus};
use crate::header::{Field, Header, Shape, Statement};
use crate::id::Id;
use crate::markup::{Line, LineKind, Lines, Markup};
use crate::parsed::Parsed;
use crate::path;
use crate::vocabulary::Verb;
use crate::vocabulary::{Label, Term, Vocabulary};

#[test]
fn markdown_with_a_status_section() {
    let text = "\
# 4. Bake at night

Date: 2025-02-03

## Status

Superseded by [9. Bake at dawn](0009-bake-at-dawn.md) on 2025-06-10

Amends ADR-0002

## Context

```text
Status: Rejected
```
";
    insta::assert_snapshot!(stages("0004-bake-at-night.md", text));
}

#[test]
fn markdown_with_front_matter_and_a_banner() {
    let text = "\
---
status: accepted
supersedes: [ADR-0001, ADR-0002]
tags: [flour]
---
Mill our own flour
==================

> Partially superseded by ADR-0012 for rye.

<!-- Status: Draft -->
";
    insta::assert_snapshot!(stages("0005-mill-flour.md", text));
}

#[test]
fn markdown_with_a_list_and_a_table() {
    let text = "\
# Deliver by bicycle

- **Status:** Proposed. Will supersede ADR-0003.
- **Extends:** [the depot][depot]

| Field | Value |
|---|---|
| Supersedes | the route rules of ADR-0001 |
| Related | billing-service ADR-0007 |

[depot]: 0002-depot.md
";
    insta::assert_snapshot!(stages("0006-bicycles.md", text));
}

#[test]
fn markdown_container() {
    let text = "\
# 1.4.2 Opening hours

Status: Accepted

### 01. Open at six

Status: Superseded by ADR-1.4.3#02

### 02. Close on Mondays

Status: Accepted
";
    insta::assert_snapshot!(stages("1.4.2-opening-hours.md", text));
}

#[test]
fn restructured_text_with_a_field_list() {
    let text = "\
==============
Proof in trays
==============

:Status: Accepted
:Date: 2025-03-04
:Supersedes: `ADR 2 <0002-baskets.rst>`_

.. A comment says nothing.
";
    insta::assert_snapshot!(stages("0007-trays.rst", text));
}

#[test]
fn restructured_text_with_an_admonition_and_a_status_section() {
    let text = "\
Fire the oven with wood
#######################

.. warning::

   Superseded by ADR-0011.

Date: 2025-01-06

Status
******

Accepted

Context
*******

The old sign read::

   Status: Rejected
";
    insta::assert_snapshot!(stages("0008-wood.rst", text));
}

#[test]
fn asciidoc_with_attributes() {
    let text = "\
= Sell loaves by weight
:status: accepted
:date: 2025-04-05

// A comment says nothing.

* Amends: xref:0003-prices.adoc[ADR 3]

== Decision

----
Status: Rejected
----
";
    insta::assert_snapshot!(stages("0009-weight.adoc", text));
}

#[test]
fn asciidoc_with_an_admonition_and_a_status_section() {
    let text = "\
= Wrap bread in paper

NOTE: Amended by ADR-0014.

== Status

Deprecated

Supersedes: link:0001-plastic.adoc[ADR 1]

== Context
";
    insta::assert_snapshot!(stages("0010-paper.adoc", text));
}

fn stages(file: &str, text: &str) -> String {
    let markup = Markup::of(file).unwrap();
    let vocabulary = Vocabulary::default();
    let header = Header::read(text, markup, &vocabulary);
    let parsed = Parsed::read(text, markup, &Id::parse(path::stem(file)), &vocabulary);

    let mut rows = vec!["LINES".to_owned()];
    rows.extend(
        Lines::new(text, header.front_matter_end, markup).map(|line| line_row(&line, text)),
    );
    rows.push("\nSTATEMENTS".into());
    rows.extend(
        header
            .statements
            .iter()
            .map(|statement| statement_row(statement, text)),
    );
    rows.push("\nCLAIMS".into());
    for entry in &parsed.entries {
        if let Some(number) = entry.section_number() {
            rows.push(format!("\nCLAIMS OF SECTION {number}"));
        }
        rows.extend(declaration_rows(&entry.declarations));
    }
    rows.join("\n")
}

fn line_row(line: &Line, text: &str) -> String {
    let kind = match line.kind {
        LineKind::Blank => return format!("{:2} blank", line.number),
        LineKind::Hidden => return format!("{:2} hidden", line.number),
        LineKind::Heading(level) => format!("heading {level}"),
        LineKind::Text => "text".into(),
        LineKind::Item(depth) => format!("item at depth {depth}"),
        LineKind::Quote => "quote".into(),
        LineKind::QuoteTitle => "title of a quote".into(),
        LineKind::Row => "row".into(),
        LineKind::Attribute => "attribute".into(),
    };
    format!("{:2} {kind} «{}»", line.number, &text[line.content.clone()])
}

fn statement_row(statement: &Statement, text: &str) -> String {
    let field = match statement.field {
        Field::Plain(Label::Status) => "status".into(),
        Field::Plain(Label::Date) => "date".into(),
        Field::Plain(Label::Tags) => "tags".into(),
        Field::Plain(_) => "other field".into(),
        Field::Relation {
            verb,
            scoped: false,
        } => verb_name(verb).into(),
        Field::Relation { verb, scoped: true } => format!("{} in part", verb_name(verb)),
        Field::StatusParagraph => "status section".into(),
        Field::NestedStatus => "nested status".into(),
        Field::Banner => "banner".into(),
        Field::Lead => "lead".into(),
    };
    let shape = match statement.shape {
        Shape::FrontMatter => "front matter",
        Shape::Line => "line",
        Shape::Row => "row",
        Shape::Column => "column",
        Shape::Attribute => "attribute",
        Shape::Paragraph => "paragraph",
    };
    let label = &text[statement.label.clone()];
    let value = text[statement.value.clone()].replace('\n', "⏎");
    format!(
        "{:2} {field}, as {shape}: label «{label}», value «{value}»",
        statement.line
    )
}

fn declaration_rows(declarations: &Declarations) -> Vec<String> {
    let mut rows: Vec<String> = declarations.statuses.iter().map(status_row).collect();
    for claim in &declarations.claims {
        rows.push(claim_row(claim));
        rows.extend(claim.mentions.iter().map(mention_row));
    }
    if let Some(governing) = declarations.governing() {
        rows.push(format!("the status on line {} governs", governing.line));
    }
    rows
}

fn status_row(stated: &StatedStatus) -> String {
    let status = stated
        .term
        .and_then(Term::status)
        .map_or("no status word", |status| status.name());
    let mut row = format!("{:2} is {status}", stated.line);
    if stated.partly {
        row += ", in part";
    }
    if stated.is_banner() {
        row += ", by a banner";
    }
    if let Some(date) = stated.date {
        row += &format!(", since {date}");
    }
    format!("{row}: «{}»", stated.quote)
}

fn claim_row(claim: &Claim) -> String {
    let form = match claim.form {
        Form::OwnWord => "after its own status",
        Form::OwnPartialWord => "after its own partial status",
        Form::List { marked: false } => "as a list",
        Form::List { marked: true } => "in part, as a list",
        Form::Prose { marked: false } => "in prose",
        Form::Prose { marked: true } => "in part, in prose",
        Form::Tentative => "tentatively",
    };
    let origin = if claim.is_field() { "field" } else { "clause" };
    format!(
        "{:2} {}, {form}, from a {origin}: «{}»",
        claim.line,
        verb_name(claim.verb),
        claim.quote
    )
}

fn mention_row(mention: &Mention) -> String {
    let reference = &mention.reference;
    let mut row = format!("     names «{}»", reference.text);
    let details = [
        ("name", &reference.name),
        ("target", &reference.target),
        ("part", &reference.part),
        ("beside", &mention.beside),
    ];
    for (detail, value) in details {
        if let Some(value) = value {
            row += &format!(", {detail} «{value}»");
        }
    }
    if reference.foreign {
        row += ", of another project";
    }
    row
}

fn verb_name(verb: Verb) -> &'static str {
    match verb {
        Verb::Supersedes => "supersedes",
        Verb::SupersededBy => "superseded by",
        Verb::Amends => "amends",
        Verb::AmendedBy => "amended by",
        Verb::Extends => "extends",
        Verb::ExtendedBy => "extended by",
        Verb::Relates => "relates to",
        Verb::Parent => "child of",
    }
}
