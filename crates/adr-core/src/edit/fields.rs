//! Ways to add a field to a header, or a value to a field that it has.

use super::document::{Document, bare_value};
use super::reference;
use crate::claims::Verb;
use crate::header::{Field, Shape, Statement};
use crate::vocabulary::{Label, Language, Term, writing};
use crate::{Markup, Record, text, yaml};

/// Of each kind. Each way is a copy of the file.
const MOST_WAYS: usize = 4;

/// What to add, in the forms that different headers need.
pub(super) struct Entry {
    /// The field that could take the value as one more item.
    field: Option<Field>,
    /// In front matter.
    key: String,
    plain: String,
    /// On a line or in a table.
    label: String,
    linked: String,
    /// In a Status section.
    sentence: String,
}

impl Entry {
    pub(super) fn relation(document: &Document, term: Term, other: Record, scope: Option<&str>) -> Self {
        let language = if scope.is_some() { Language::English } else { document.language() };
        let name = |language| {
            let label = writing::label(term, language);
            let in_part =
                || label.strip_suffix(" by").map_or(format!("{label} in part"), |verb| format!("{verb} in part by"));
            if scope.is_some() { in_part() } else { label.into() }
        };
        let scope = scope.map(|scope| format!(" ({})", text::one_line(scope))).unwrap_or_default();
        let mut entry = Self::link(document, &name(language), other);
        entry.field = Verb::of(term).map(|verb| Field::Relation { verb, scoped: !scope.is_empty() });
        entry.key = key(&name(Language::English));
        if scope.is_empty() {
            entry.sentence = writing::sentence(term, language, &in_prose(document, other));
        }
        [&mut entry.plain, &mut entry.linked, &mut entry.sentence].into_iter().for_each(|value| *value += &scope);
        entry
    }

    pub(super) fn link(document: &Document, label: &str, other: Record) -> Self {
        Self {
            plain: reference::plain(document.record, other),
            sentence: format!("{} {}", text::one_line(label), in_prose(document, other)),
            ..Self::note(label, &reference::link(document.record, other, None))
        }
    }

    pub(super) fn note(label: &str, value: &str) -> Self {
        let (label, value) = (text::one_line(label), text::one_line(value));
        let sentence = format!("{label}: {value}");
        Self { field: None, key: key(&label), plain: value.clone(), label, linked: value, sentence }
    }

    /// Each text that a header may get for it, the fullest first.
    pub(super) fn into_forms(self) -> [String; 3] {
        [self.sentence, self.linked, yaml::scalar(&self.plain)]
    }

    pub(super) fn status(value: &str) -> Self {
        Self { plain: writing::cased_like("status", value), sentence: value.into(), ..Self::note("Status", value) }
    }
}

fn key(label: &str) -> String {
    label
        .to_lowercase()
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}

fn in_prose(document: &Document, other: Record) -> String {
    let heading = document.header.title.as_ref().map_or("", |title| &document.text[title.content.clone()]);
    reference::titled_link(document.record, heading, other)
}

/// A reference as this statement can hold it.
pub(super) fn reference_in(document: &Document, statement: &Statement, other: Record) -> String {
    match statement.shape {
        Shape::FrontMatter | Shape::Attribute => reference::plain(document.record, other),
        Shape::Paragraph => in_prose(document, other),
        Shape::Line | Shape::Row | Shape::Column => reference::link(document.record, other, None),
    }
}

pub(super) fn add(document: &Document, entry: &Entry) -> Vec<String> {
    let statements = &document.header.statements;
    let has_key = |statement: &Statement| {
        statement.shape == Shape::FrontMatter && key(&document.text[statement.label.clone()]) == entry.key
    };
    let existing = statements.iter().filter(|statement| Some(statement.field) == entry.field || has_key(statement));
    let mut ways: Vec<String> =
        existing.filter_map(|statement| extend(document, statement, entry)).take(MOST_WAYS).collect();

    let mut anchors = document.status_statements();
    let in_section = document.header.status_heading.is_some();
    if let Some(heading) = document.header.status_heading.as_ref().filter(|_| anchors.is_empty()) {
        ways.push(document.inserting(heading.span.end, format!("\n\n{}", entry.sentence)));
    }
    if anchors.is_empty() && !in_section {
        anchors.extend(statements.iter().filter(|statement| statement.field == Field::Plain(Label::Date)));
    }
    ways.extend(anchors.into_iter().filter_map(|anchor| beside(document, anchor, entry)).take(MOST_WAYS));
    ways.extend(in_front_matter(document, None, entry));
    ways.push(under_title(document, entry));
    ways
}

/// For a field that has no place in a Status section.
pub(super) fn add_at_top(document: &Document, entry: &Entry) -> Vec<String> {
    let in_section = document.header.status_heading.is_some();
    if in_section {
        in_front_matter(document, None, entry).into_iter().chain([under_title(document, entry)]).collect()
    } else {
        add(document, entry)
    }
}

/// One more item in a field, or the first in place of a none.
fn extend(document: &Document, statement: &Statement, entry: &Entry) -> Option<String> {
    let tokens = document.tokens(statement);
    let is_empty = tokens.iter().all(|token| token.is(Term::Nothing) || token.is_neutral()) && entry.field.is_some();
    let (bare, text) = (bare_value(statement), document.text);
    let value = &text[bare.clone()];
    if statement.shape != Shape::FrontMatter {
        let new = if statement.shape == Shape::Attribute { &entry.plain } else { &entry.linked };
        let new =
            if matches!(statement.shape, Shape::Row | Shape::Column) { new.replace('|', "\\|") } else { new.clone() };
        let last_item = text[statement.span.start..bare.end].rsplit_once('\n').map(|(_, line)| line);
        let bullet = last_item.map(|line| &line[..line.len() - line.trim_start_matches([' ', '-', '*']).len()]);
        return Some(match bullet.filter(|bullet| bullet.ends_with("- ") || bullet.ends_with("* ")) {
            _ if is_empty => {
                let gap = if text[..bare.start].ends_with([' ', '\n', '：']) { "" } else { " " };
                document.with(bare, format!("{gap}{new}"))
            }
            Some(bullet) => document.inserting(statement.span.end, format!("\n{bullet}{new}")),
            None => document.inserting(bare.end - usize::from(value.ends_with('.')), format!(", {new}")),
        });
    }
    let item = yaml::scalar(&entry.plain);
    let quotes = usize::from(text[..bare.start].ends_with(['"', '\'']) && text[bare.end..].starts_with(['"', '\'']));
    let whole = bare.start - quotes..bare.end + quotes;
    let raw = &text[statement.value.clone()];
    let dash = raw.lines().skip(1).filter(|line| line.trim_start().starts_with("- ")).last();
    Some(if let Some(line) = dash {
        document.inserting(statement.span.end, format!("\n{}- {item}", &line[..line.find('-')?]))
    } else if value.starts_with('[') && value.ends_with(']') {
        let end = bare.start + value[..value.len() - 1].trim_end().trim_end_matches(',').len();
        document.inserting(end, if is_empty { item } else { format!(", {item}") })
    } else if is_empty {
        let gap = if text[..whole.start].ends_with(' ') { "" } else { " " };
        let before_comment = if text[whole.end..].starts_with('#') { " " } else { "" };
        document.with(whole, format!("{gap}{item}{before_comment}"))
    } else if raw.contains('\n') || entry.plain.contains(['"', '\'', '\\']) || (quotes == 0 && item != entry.plain) {
        let items = format!("[{}, {item}]", if quotes == 1 { text[whole.clone()].into() } else { yaml::scalar(value) });
        (!raw.contains('\n')).then(|| document.with(whole, items))?
    } else {
        document.inserting(bare.end, format!(", {}", entry.plain))
    })
}

/// A new field after `anchor`, written as that is.
fn beside(document: &Document, anchor: &Statement, entry: &Entry) -> Option<String> {
    let text = document.text;
    let (label, value) = (anchor.label.clone(), bare_value(anchor));
    let name = writing::cased_like(&text[label.clone()], &entry.label);
    let after = |line: String| Some(document.inserting(anchor.span.end, format!("\n{line}")));
    match anchor.shape {
        Shape::FrontMatter => in_front_matter(document, Some(anchor), entry),
        Shape::Attribute if document.record.markup() == Markup::AsciiDoc => {
            after(format!(":{}: {}", entry.key.replace('_', "-"), entry.plain))
        }
        Shape::Attribute => after(format!(":{name}: {}", entry.linked)),
        Shape::Row => {
            let (open, between) = (&text[anchor.span.start..label.start], &text[label.end..anchor.value.start]);
            let close = if text[anchor.value.end..anchor.span.end].contains('|') { " |" } else { "" };
            let between = format!("{} | ", between.split('|').next()?.trim_end());
            after(format!("{open}{name}{between}{}{close}", entry.linked.replace('|', "\\|")))
        }
        Shape::Line => {
            let open = &text[anchor.span.start..label.start];
            if open.contains(|c: char| c.is_alphanumeric() || c == '#') {
                return Some(document.inserting(anchor.span.end, format!("\n\n**{name}:** {}", entry.linked)));
            }
            let open: String = open.chars().filter(char::is_ascii).collect();
            let marks = open.trim_start_matches(|c: char| !"*_".contains(c)).trim_start_matches("* ").trim();
            let between = &text[label.end..anchor.value.start];
            let colon = if between.contains('：') { "：" } else { ":" };
            let gap = if colon == ":" { " " } else { "" };
            let closed = if between.trim_start().starts_with(['*', '_']) {
                format!("{marks}{colon}")
            } else {
                format!("{colon}{marks}")
            };
            let line = format!("{open}{name}{closed}{gap}{}", entry.linked);
            let hard_break = ["  ", "\\"].into_iter().find(|end| text[value.end..anchor.span.end].ends_with(end));
            // Lines that stand apart would run together if the new one did not.
            let is_item = open.trim_start().starts_with(['-', '+', '>']) || open.trim_start().starts_with("* ");
            let is_blank = |line: Option<&str>| line.is_none_or(|line| line.trim().is_empty());
            let alone =
                is_blank(text[anchor.span.end..].lines().nth(1)) && is_blank(text[..anchor.span.start].lines().last());
            after(if alone && !is_item { format!("\n{line}") } else { line + hard_break.unwrap_or_default() })
        }
        Shape::Paragraph => {
            let is_own = |statement: &&Statement| {
                statement.span.start >= anchor.span.start
                    && (statement.field == anchor.field || statement.shape == Shape::Line)
            };
            let mut last = anchor;
            for next in document.header.statements.iter().filter(is_own).skip(1) {
                if text.get(last.span.end..next.span.start).is_some_and(|gap| gap.trim().is_empty()) {
                    last = next;
                }
            }
            Some(document.inserting(last.span.end, format!("\n\n{}", entry.sentence)))
        }
        Shape::Column => None,
    }
}

fn in_front_matter(document: &Document, after: Option<&Statement>, entry: &Entry) -> Option<String> {
    let front = crate::markup::front_matter::split(document.text);
    let is_free = front.entries.iter().all(|other| key(&document.text[other.key.clone()]) != entry.key);
    let last = front.entries.last().filter(|_| is_free && document.record.section().is_none())?;
    let line = if document.text[last.key.end..last.value.start].contains('=') {
        format!("\n{} = {}", entry.key, serde_json::Value::from(entry.plain.as_str()))
    } else {
        format!("\n{}: {}", entry.key, yaml::scalar(&entry.plain))
    };
    let end = after.map_or(last.span.end, |anchor| anchor.span.end);
    Some(document.inserting(crate::markup::line_end(document.text, end).0, line))
}

fn under_title(document: &Document, entry: &Entry) -> String {
    let line = format!("{}: {}", entry.label, entry.linked);
    let text = document.text;
    let title = document.header.title.as_ref().map(|title| title.span.end);
    let heading = || document.record.section().map(|_| crate::markup::line_end(text, document.span.start).0);
    let Some(mut end) = title.or_else(heading) else {
        return document.inserting(document.header.front_matter_end, format!("{line}\n\n"));
    };
    // An AsciiDoc title is followed directly by its author and attributes.
    if document.record.markup() == Markup::AsciiDoc {
        end += text[end..].find(&document.newline.repeat(2)).unwrap_or(0);
    }
    let gap = if text[end..].lines().nth(1).is_some_and(|next| !next.trim().is_empty()) { "\n" } else { "" };
    document.inserting(end, format!("\n\n{line}{gap}"))
}
