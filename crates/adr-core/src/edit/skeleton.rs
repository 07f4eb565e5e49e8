//! Texts that a new record can start from. Their title, status and date are filled in later.

use super::document::bare_value;
use super::shared::Shared;
use crate::header::{Field, Header, Shape, Statement, field};
use crate::markup::{Line, LineKind, Lines, front_matter, line_end, range_in};
use crate::vocabulary::{self, Label, Vocabulary};
use crate::{Markup, Style};

const MOST_FIELDS: usize = 16;
const NYGARD: &str = "# 1. Untitled\n\nDate: 2000-01-01\n\n## Status\n\nProposed\n\n## Context\n\n## Decision\n\n## Consequences\n";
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
        (Some((marks, words)), Markup::AsciiDoc) => {
            format!("{} {words}\n", "=".repeat(marks.len() + 1))
        }
        (Some((marks, words)), Markup::Restructured) => {
            format!(
                "{words}\n{}\n",
                ["=", "-", "~"][marks.len()].repeat(words.len())
            )
        }
        _ => format!("{line}\n"),
    };
    markdown.lines().map(convert).collect()
}

/// A record without what is its own: the lines of its title, status and date, the fields that all records have, and
/// the headings of the usual sections.
pub(super) fn of_record(
    model: &str,
    markup: Markup,
    shared: &Shared,
    vocabulary: &Vocabulary,
) -> String {
    let text = &shared.without_own_values(model, markup, vocabulary);
    let header = Header::read(text, markup, vocabulary);
    let common = shared.fields_in(text, markup, vocabulary);
    let mut kept = filled_later(&header);
    kept.extend(&common);
    let mut skeleton = front_matter_of(text, &kept);
    let mut needs_gap = !skeleton.is_empty();
    let mut table = Vec::new();
    let mut section_level = None;
    // A heading such as Metadata is written only if a field below it is.
    let mut waiting_heading = None;
    let mut written = 0;
    for line in Lines::new(text, header.front_matter_end, markup) {
        if line.span.start < written {
            continue;
        }
        let content = &text[line.content.clone()];
        let statement = kept
            .iter()
            .find(|statement| statement.span.start == line.span.start);
        let mut is_kept = statement.is_some();
        if let LineKind::Heading(level) = line.kind {
            let label = vocabulary::label(content).map(|found| found.meaning);
            is_kept |= header
                .title
                .as_ref()
                .is_some_and(|title| title.span == line.span);
            if !is_kept && (is_usual(label) || shared.has_heading(content)) {
                is_kept = level <= *section_level.get_or_insert(level);
            }
            waiting_heading =
                (!is_kept && label == Some(Label::Metadata)).then(|| line.span.clone());
        }
        // A kept row needs the head of its table, which is the first two rows.
        if line.kind == LineKind::Row {
            table.push(line.span.clone());
            let is_rule = content.bytes().all(|byte| b"|-: ".contains(&byte));
            is_kept |= is_rule && table[0].end == written;
        } else {
            table.clear();
        }
        needs_gap |= line.kind == LineKind::Blank;
        if !is_kept {
            continue;
        }
        if let Some(heading) = waiting_heading.take() {
            skeleton.extend(["\n", &text[heading], "\n"]);
        }
        if (needs_gap || matches!(line.kind, LineKind::Heading(_))) && !skeleton.is_empty() {
            skeleton.push('\n');
        }
        needs_gap = false;
        for row in table
            .iter()
            .take(2)
            .filter(|row| row.start >= written && row.start < line.span.start)
        {
            skeleton.extend([&text[row.clone()], "\n"]);
        }
        let mut span = line.span.clone();
        if let Some(statement) = statement {
            // A value may stand below its label. One that all records share is kept whole.
            let is_common = common.iter().any(|field| field.label == statement.label);
            let end = if is_common {
                statement.span.end
            } else {
                line_end(text, bare_value(statement).start).0
            };
            span.end = span.end.max(end);
        }
        let mut fields = None;
        if statement.is_some_and(|statement| statement.shape == Shape::Line) && span == line.span {
            fields = only_kept_fields(text, &line, &kept, vocabulary);
        }
        skeleton.extend([fields.as_deref().unwrap_or(&text[span.clone()]), "\n"]);
        written = span.end;
    }
    skeleton.replace('\r', "")
}

/// The statements that get the new record's own title, number, status and date.
fn filled_later(header: &Header) -> Vec<&Statement> {
    let fields = header.statements.iter().filter(|statement| {
        matches!(
            statement.field,
            Field::Plain(
                Label::Status | Label::Date | Label::Title | Label::Identifier | Label::Style
            )
        )
    });
    let mut kept: Vec<&Statement> = fields.take(MOST_FIELDS).collect();
    kept.extend(
        header
            .statements
            .iter()
            .find(|statement| statement.field == Field::StatusParagraph),
    );
    if header.fields(Label::Date).next().is_none() {
        kept.extend(header.fields(Label::OtherDate).next());
    }
    kept
}

fn front_matter_of(text: &str, kept: &[&Statement]) -> String {
    let keys = kept
        .iter()
        .filter(|statement| statement.shape == Shape::FrontMatter);
    let mut spans: Vec<_> = keys.map(|statement| statement.span.clone()).collect();
    if spans.is_empty() {
        return String::new();
    }
    spans.sort_by_key(|span| span.start);
    spans.dedup();
    let is_toml = text[..front_matter::split(text).end].lines().last() == Some("+++");
    let fence = if is_toml { "+++" } else { "---" };
    let lines: Vec<&str> = spans.into_iter().map(|span| &text[span]).collect();
    format!("{fence}\n{}\n{fence}\n", lines.join("\n"))
}

fn is_usual(heading: Option<Label>) -> bool {
    use Label::*;
    matches!(
        heading,
        Some(Status | Date | Context | Decision | Alternatives | Consequences)
    )
}

/// A line of several fields, such as `Status: Accepted · Author: the web team`, without those that are not kept.
fn only_kept_fields(
    text: &str,
    line: &Line,
    kept: &[&Statement],
    vocabulary: &Vocabulary,
) -> Option<String> {
    let (mut rest, mut gap) = (&text[line.content.clone()], "");
    let mut fields = String::new();
    loop {
        let found = field::labelled(rest)?;
        let next = field::next_on_line(found.value, vocabulary);
        let end = next.map_or(line.content.end, |(value, _)| range_in(text, value).end);
        if kept
            .iter()
            .any(|statement| statement.label == range_in(text, found.label))
        {
            fields.extend([
                if fields.is_empty() { "" } else { gap },
                &text[range_in(text, rest).start..end],
            ]);
        }
        let Some((_, next)) = next else { break };
        (rest, gap) = (next, &text[end..range_in(text, next).start]);
    }
    Some(
        [
            &text[line.span.start..line.content.start],
            &fields,
            &text[line.content.end..line.span.end],
        ]
        .concat(),
    )
}
