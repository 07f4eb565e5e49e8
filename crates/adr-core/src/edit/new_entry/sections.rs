//! What stands under the heading of a new entry.
//!
//! Each model is given a plain title and so becomes a record of its own. The rules for a new file then apply.

use super::Model;
use super::heading::Heading;
use crate::edit::filling::{Filler, Source};
use crate::edit::given_sections::Given;
use crate::edit::shared::Shared;
use crate::edit::values::replace_value;
use crate::edit::{fields, new_title, other_fields, skeleton, splice};
use crate::header::{Field, Header, Shape, Statement, field};
use crate::markup::{LineKind, Lines, line_end};
use crate::vocabulary::Label;
use crate::{Error, Markup};

/// Markdown has no deeper heading.
const DEEPEST_LEVEL: u8 = 6;

/// The text that follows the heading. It starts with a line break.
pub(super) fn like(models: &[Model], heading: &Heading, filler: &Filler) -> Result<String, Error> {
    let records: Vec<String> = models.iter().map(as_record).collect();
    let outline = outline(&records, filler);
    let filled = match filler.record.body {
        Some(body) => with_body(outline, &lowered(body, &models[0]), filler)?,
        None => outline,
    };
    let Some(filled) = filled else {
        return Err(Error::Refused(
            "the title or the body does not read back as a proposed entry; give it a plain title, and no status but Proposed".into(),
        ));
    };
    let header = Header::read(&filled, filler.markup, filler.vocabulary);
    let mut removals = Vec::new();
    if let Some(title) = &header.title {
        removals.push((0..title.span.end, String::new()));
    }
    // The heading says it already.
    if heading.has_status
        && let Some(status) = header.fields(Label::Status).next()
        && !has_status(&records[0], filler)
    {
        let start = filled[..status.span.start].trim_end().len();
        removals.push((start..status.span.end, String::new()));
    }
    Ok(splice(&filled, removals))
}

fn as_record(model: &Model) -> String {
    let below_title = model.title_line().span.end;
    let own = &model.text[below_title..model.end().max(below_title)];
    let title = new_title::placeholder(model.record.markup());
    format!("{title}{}\n", own.replace("\r\n", "\n"))
}

/// The first outline of a model that reads back, filled in.
fn outline(records: &[String], filler: &Filler) -> Option<String> {
    let mut texts: Vec<&str> = records.iter().map(String::as_str).collect();
    // Among entries that have a status, one without is a stray that should not cost the file its fields.
    if texts.iter().any(|text| has_status(text, filler)) {
        texts.retain(|text| has_status(text, filler));
    }
    // So is one without any field, where most have some.
    let mut with_fields = texts.clone();
    with_fields.retain(|text| !labelled_lines(text, filler).is_empty());
    if with_fields.len() * 2 > texts.len() {
        texts = with_fields;
    }
    let shared = Shared::of(&texts, std::iter::empty(), filler.markup, filler.vocabulary);
    for text in &texts {
        let outline = skeleton::of_record(text, filler.markup, &shared, filler.vocabulary);
        let outline = with_status(&outline, text, filler);
        if let Ok(filled) = filler.fill(&outline, Source::Pattern) {
            return Some(filled);
        }
    }
    let bare = new_title::placeholder(filler.markup);
    filler.fill(bare, Source::Pattern).ok()
}

fn has_status(text: &str, filler: &Filler) -> bool {
    let header = Header::read(text, filler.markup, filler.vocabulary);
    header.status_heading.is_some() || header.fields(Label::Status).next().is_some()
}

/// Where entries state no status, the new one does so in the way of their first field.
fn with_status(outline: &str, model: &str, filler: &Filler) -> String {
    if has_status(model, filler) {
        return outline.into();
    }
    let label = filler.habits.status_label().unwrap_or("Status");
    if let Some(first) = labelled_lines(outline, filler).first() {
        let line = fields::line_above(outline, first, label, &filler.proposed());
        return splice(outline, [(first.span.start..first.span.start, line)]);
    }
    // The entries share no field, but the one that opens the model still shows how they write them.
    let title = new_title::placeholder(filler.markup);
    if let Some(first) = labelled_lines(model, filler).first()
        && let Some(gap) = model[..first.span.start].strip_prefix(title)
        && gap.trim().is_empty()
        && let Some(rest) = outline.strip_prefix(title)
    {
        let line = fields::line_above(model, first, label, &filler.proposed());
        return format!("{title}{gap}{}{rest}", line.trim_end());
    }
    outline.into()
}

fn labelled_lines(text: &str, filler: &Filler) -> Vec<Statement> {
    let header = Header::read(text, filler.markup, filler.vocabulary);
    let span = 0..text.len();
    let mut fields = other_fields::read(text, span, filler.markup, &header, filler.vocabulary);
    fields.extend(header.statements);
    fields.retain(|field| field.shape == Shape::Line && !field.label.is_empty());
    fields.sort_by_key(|field| field.span.start);
    fields
}

fn with_body(filled: Option<String>, body: &str, filler: &Filler) -> Result<Option<String>, Error> {
    if has_status(body, filler) {
        let whole = format!("{}\n\n{body}", new_title::placeholder(filler.markup));
        return Ok(filler.fill(&whole, Source::Author).ok());
    }
    let (Some(filled), Given::Sections(body)) = (filled, filler.classify(body)?) else {
        return Ok(None);
    };
    let mut empty = labelled_lines(&filled, filler);
    empty.retain(|field| is_empty(&filled, field));
    // One plain line is the decision, in a file whose entries have a field for that.
    let is_one_line = !body.trim().contains('\n') && field::labelled(body.trim()).is_none();
    let decision = empty
        .iter()
        .find(|field| field.field == Field::Plain(Label::Decision));
    if is_one_line && let Some(decision) = decision {
        let change = replace_value(&filled, decision, body.trim().into());
        return Ok(Some(splice(&filled, [change])));
    }
    // The body takes the place of the fields that wait to be filled in.
    let removals = empty.iter().map(|field| {
        let start = filled[..field.span.start].trim_end().len();
        (start..field.span.end, String::new())
    });
    Ok(Some(filler.with_body(&splice(&filled, removals), body)))
}

/// Whether a field is alone on its line and has no value.
fn is_empty(text: &str, field: &Statement) -> bool {
    let (end, _) = line_end(text, field.label.end);
    let before = &text[field.span.start..field.label.start];
    let after = &text[field.label.end..end.max(field.span.end)];
    !before.contains(char::is_alphanumeric) && !after.contains(char::is_alphanumeric)
}

/// The body without a title, and with its headings below the entry's. A higher one would end the entry.
fn lowered(body: &str, model: &Model) -> String {
    let markup = model.record.markup();
    let body = body.replace("\r\n", "\n");
    let body = without_title(body.trim(), markup);
    let LineKind::Heading(title_level) = model.title_line().kind else {
        return body.into();
    };
    let lines: Vec<_> = Lines::new(body, 0, markup).collect();
    let levels = lines.iter().filter_map(|line| match line.kind {
        LineKind::Heading(level) => Some(level),
        _ => None,
    });
    let highest = levels.min().unwrap_or(DEEPEST_LEVEL);
    let mark = match markup {
        Markup::Markdown => "#",
        Markup::AsciiDoc => "=",
        // Its levels come from the order in which a file uses its marks, so they are the author's to choose.
        Markup::Restructured => return body.into(),
    };
    let mut changes = Vec::new();
    for line in &lines {
        if let LineKind::Heading(level) = line.kind {
            let new_level = (title_level + 1 + level - highest).min(DEEPEST_LEVEL);
            let marks = mark.repeat(new_level.into());
            let words = &body[line.content.clone()];
            changes.push((line.span.clone(), format!("{marks} {words}")));
        }
    }
    splice(body, changes)
}

/// `# Queue orders` as the first line is a title, and `# Context` is not.
fn without_title(body: &str, markup: Markup) -> &str {
    let Some(first) = Lines::new(body, 0, markup).next() else {
        return body;
    };
    let is_section = crate::vocabulary::label(&body[first.content]).is_some();
    if first.kind != LineKind::Heading(1) || is_section {
        return body;
    }
    body[first.span.end..].trim_start()
}
