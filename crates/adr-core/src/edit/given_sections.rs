//! Puts the sections that were given for a new record under its header.

use super::filling::Filler;
use super::splice;
use crate::Error;
use crate::header::{Field, Header};
use crate::markup::{Line, LineKind, Lines};
use crate::vocabulary::{self, Label};
use std::ops::Range;

/// What the author gave as the body of a new record.
#[derive(Clone, Copy)]
pub(super) enum Given<'a> {
    /// A record with a header of its own.
    Whole(&'a str),
    /// Sections or plain prose, without any title.
    Sections(&'a str),
}

/// A section of the log's outline, such as Context, that the author's text replaces.
struct UsualSection<'a> {
    meaning: Option<Label>,
    /// Its heading, with the marks.
    heading: &'a str,
    /// From the heading up to the next one.
    span: Range<usize>,
}

impl Filler<'_> {
    pub(super) fn classify<'b>(&self, body: &'b str) -> Result<Given<'b>, Error> {
        let header = Header::read(body, self.markup, self.vocabulary);
        if header.front_matter_end > 0 {
            return Ok(Given::Whole(body));
        }
        let Some(title) = self.opening_title(body) else {
            if header.status_heading.is_some() {
                return Err(Error::Refused(
                    "the body has a Status section, and a new record gets its own; leave that section out".into(),
                ));
            }
            return Ok(Given::Sections(body));
        };
        // A comment or a label above the title would be lost with it.
        let has_words_above = body[..title.start].contains(char::is_alphanumeric);
        let mut statements = header.statements.iter();
        let has_fields = statements.any(|statement| statement.field != Field::Lead);
        if has_words_above || has_fields || header.status_heading.is_some() {
            return Ok(Given::Whole(body));
        }
        Ok(Given::Sections(&body[title.end..]))
    }

    /// `# Queue orders` as the first line is a title, and `# Context` is not.
    fn opening_title(&self, body: &str) -> Option<Range<usize>> {
        let first = Lines::new(body, 0, self.markup)
            .find(|line| !matches!(line.kind, LineKind::Blank | LineKind::Hidden))?;
        if first.kind != LineKind::Heading(1) || vocabulary::label(&body[first.content]).is_some() {
            return None;
        }
        Some(first.span)
    }

    /// The header of `filled`, and `body` in place of its sections.
    pub(super) fn with_body(&self, filled: &str, body: &str) -> String {
        let usual = self.usual_sections(filled);
        let removals = usual.iter().map(|it| (it.span.clone(), String::new()));
        let head = splice(filled, removals);
        let body = self.under_headings(body.replace("\r\n", "\n").trim(), &usual);
        let text = format!("{}\n\n{body}", head.trim_end());
        text.trim_end().to_owned() + "\n"
    }

    fn usual_sections<'t>(&self, filled: &'t str) -> Vec<UsualSection<'t>> {
        let header = Header::read(filled, self.markup, self.vocabulary);
        let title = header.title.as_ref().map(|title| &title.span);
        let headings: Vec<Line> = Lines::new(filled, header.front_matter_end, self.markup)
            .filter(|line| is_heading(line) && Some(&line.span) != title)
            .collect();

        let mut sections = Vec::new();
        for (index, line) in headings.iter().enumerate() {
            let words = &filled[line.content.clone()];
            if belongs_to_the_header(words) {
                continue;
            }
            let end = match headings.get(index + 1) {
                Some(next) => next.span.start,
                None => filled.len(),
            };
            sections.push(UsualSection {
                meaning: vocabulary::opening_label(words),
                heading: &filled[line.span.clone()],
                span: line.span.start..end,
            });
        }
        sections
    }

    /// Gives a heading to the prose that `body` opens with, which would otherwise run on in the Status section.
    fn under_headings(&self, body: &str, usual: &[UsualSection]) -> String {
        let first_heading = Lines::new(body, 0, self.markup).find(is_heading);
        let Some(prose) = self.opening_prose(body, first_heading.as_ref()) else {
            return body.into();
        };
        // Prose alone is the decision. Above a Decision or a Context section, it is context.
        let own = self.headings(body);
        let wanted = if own.contains(&Some(Label::Decision)) || own.contains(&Some(Label::Context))
        {
            Label::Context
        } else {
            Label::Decision
        };
        let fitting = usual.iter().find(|it| it.meaning == Some(wanted));
        let Some(section) = fitting.or(usual.first()) else {
            return body.into();
        };

        // The record must not have that heading twice, so the prose moves below the author's first one.
        if let Some(first) = first_heading
            && section.meaning.is_some()
            && own.contains(&section.meaning)
        {
            let heading = body[prose.len()..first.span.end].trim_start();
            let rest = body[first.span.end..].trim_start_matches('\n');
            return format!("{heading}\n\n{prose}\n\n{rest}");
        }
        format!("{}\n\n{body}", section.heading)
    }

    /// The text above the first heading, if a reader sees any.
    fn opening_prose<'b>(&self, body: &'b str, first_heading: Option<&Line>) -> Option<&'b str> {
        let mut prose = None;
        for line in Lines::new(body, 0, self.markup) {
            let is_prose = match line.kind {
                LineKind::Heading(_) => break,
                LineKind::Blank => false,
                // An anchor, a comment or an overline belongs to the heading below it.
                LineKind::Hidden => first_heading.is_none() || is_code(&body[line.span.clone()]),
                _ => true,
            };
            if is_prose {
                prose = Some(&body[..line.span.end]);
            }
        }
        prose
    }
}

/// `## Status` opens a part of the header, and `## Status: Proposed` is a field.
fn belongs_to_the_header(heading: &str) -> bool {
    let label = vocabulary::label(heading).map(|found| found.meaning);
    matches!(label, Some(Label::Status | Label::Date | Label::Metadata)) || heading.contains(':')
}

fn is_heading(line: &Line) -> bool {
    matches!(line.kind, LineKind::Heading(_))
}

fn is_code(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~") || line.starts_with("    ")
}
