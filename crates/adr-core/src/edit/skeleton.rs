//! Texts that a new record can start from. Their title, status and date are filled in later.

use super::document::bare_value;
use crate::header::{Field, Header, Shape, Statement, field};
use crate::markup::{Kind, Line, Lines, front_matter, line_end, range_in};
use crate::vocabulary::{self, Label, Vocabulary};
use crate::{Markup, Record, Style};

const MOST_FIELDS: usize = 16;
const NYGARD: &str =
    "# 1. Untitled\n\nDate: 2000-01-01\n\n## Status\n\nProposed\n\n## Context\n\n## Decision\n\n## Consequences\n";
const MADR: &str = "---\nstatus: proposed\ndate: 2000-01-01\n---\n\n# Untitled\n\n## Context and Problem Statement\n\n\
    ## Considered Options\n\n## Decision Outcome\n";
const OCP: &str = "---\nstyle: ocp\nstatus: proposed\ndate: 2000-01-01\n---\n\n# Untitled\n\n## Cheatsheet\n\n\
    ### 01. TITLE\n\n**Status**: 🟡 proposed\n\n**Background**:\n\n**Decision**:\n\n**Rationale**:\n";

pub(super) fn of_style(style: Style, markup: Markup) -> String {
    let markdown = match style {
        Style::Nygard => NYGARD,
        Style::Madr => MADR,
        Style::Ocp => OCP,
    };
    let convert = |line: &str| match (line.split_once("# "), markup) {
        (Some((marks, words)), Markup::AsciiDoc) => format!("{} {words}\n", "=".repeat(marks.len() + 1)),
        (Some((marks, words)), Markup::Restructured) => {
            format!("{words}\n{}\n", ["=", "-", "~"][marks.len()].repeat(words.len()))
        }
        _ => format!("{line}\n"),
    };
    markdown.lines().map(convert).collect()
}

/// A record without what is its own: the lines of its title, status and date, and the headings of the usual sections.
pub(super) fn of_record(model: Record, text: &str, vocabulary: &Vocabulary) -> String {
    let header = Header::read(text, model.markup(), vocabulary);
    let is_kept = |field| {
        matches!(field, Field::Plain(Label::Status | Label::Date | Label::Title | Label::Identifier | Label::Style))
    };
    let first_paragraph = header.statements.iter().find(|statement| statement.field == Field::StatusParagraph);
    let has_date = header.fields(Label::Date).next().is_some();
    let created = header.fields(Label::OtherDate).next().filter(|_| !has_date);
    let kept = header.statements.iter().filter(|statement| is_kept(statement.field)).take(MOST_FIELDS);
    let kept: Vec<_> = kept.chain(first_paragraph).chain(created).collect();
    let mut skeleton = String::new();
    let keys = kept.iter().filter(|statement| statement.shape == Shape::FrontMatter);
    let mut keys: Vec<_> = keys.map(|statement| statement.span.clone()).collect();
    keys.sort_by_key(|span| span.start);
    if !keys.is_empty() {
        let fence =
            text[..front_matter::split(text).end].lines().last().filter(|fence| *fence == "+++").unwrap_or("---");
        skeleton =
            format!("{fence}\n{}\n{fence}\n", keys.into_iter().map(|span| &text[span]).collect::<Vec<_>>().join("\n"));
    }
    let (mut gap, mut table, mut section_level, mut written) = (!skeleton.is_empty(), Vec::new(), None, 0);
    for line in Lines::new(text, header.front_matter_end, model.markup()) {
        let statement = kept.iter().find(|statement| statement.span.start == line.span.start);
        let keep = match line.kind {
            Kind::Heading(_) if header.title.as_ref().is_some_and(|title| title.span == line.span) => true,
            Kind::Heading(level) => {
                let label = vocabulary::label(&text[line.content.clone()]).map(|found| found.meaning);
                let is_usual = matches!(
                    label,
                    Some(
                        Label::Status
                            | Label::Date
                            | Label::Context
                            | Label::Decision
                            | Label::Alternatives
                            | Label::Consequences
                    )
                );
                statement.is_some() || (is_usual && level <= *section_level.get_or_insert(level))
            }
            _ => statement.is_some(),
        };
        // A kept row needs the head of its table, which is the first two rows.
        if line.kind == Kind::Row {
            table.push(line.span.clone())
        } else {
            table.clear()
        }
        gap |= line.kind == Kind::Blank;
        let is_rule = line.kind == Kind::Row && text[line.content.clone()].bytes().all(|byte| b"|-: ".contains(&byte));
        if !(keep || is_rule && table.first().is_some_and(|first| first.end == written)) {
            continue;
        }
        let mut span = line.span.clone();
        // A value may stand below its label.
        span.end = span.end.max(statement.map_or(0, |statement| line_end(text, bare_value(statement).start).0));
        if (std::mem::take(&mut gap) || matches!(line.kind, Kind::Heading(_))) && !skeleton.is_empty() {
            skeleton.push('\n');
        }
        let head = table.iter().take(2).filter(|row| row.start >= written && row.start < span.start).cloned();
        skeleton.extend(head.map(|span| format!("{}\n", &text[span])));
        let is_shared = statement.is_some_and(|statement| statement.shape == Shape::Line) && span == line.span;
        let own = is_shared.then(|| only_kept_fields(text, &line, &kept, vocabulary)).flatten();
        skeleton.extend([own.as_deref().unwrap_or(&text[span.clone()]), "\n"]);
        written = span.end;
    }
    skeleton.replace('\r', "")
}

/// A line of several fields, such as `Status: Accepted · Author: the web team`, without those that are not kept.
fn only_kept_fields(text: &str, line: &Line, kept: &[&Statement], vocabulary: &Vocabulary) -> Option<String> {
    let (mut rest, mut gap) = (&text[line.content.clone()], "");
    let mut fields = String::new();
    loop {
        let found = field::labelled(rest)?;
        let next = field::next_on_line(found.value, vocabulary);
        let end = next.map_or(line.content.end, |(value, _)| range_in(text, value).end);
        if kept.iter().any(|statement| statement.label == range_in(text, found.label)) {
            fields.extend([if fields.is_empty() { "" } else { gap }, &text[range_in(text, rest).start..end]]);
        }
        let Some((_, next)) = next else { break };
        (rest, gap) = (next, &text[end..range_in(text, next).start]);
    }
    Some([&text[line.span.start..line.content.start], &fields, &text[line.content.end..line.span.end]].concat())
}
