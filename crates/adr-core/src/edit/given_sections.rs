//! Puts the sections that were given for a new record under its header.

use super::filling::Filler;
use super::splice;
use crate::Error;
use crate::header::{Field, Header};
use crate::markup::{Line, LineKind, Lines};
use crate::vocabulary::{self, Label};

impl Filler<'_> {
    /// `body` without its title, or `None` if it is a whole record with a header of its own.
    pub(super) fn sections_of<'b>(&self, body: &'b str) -> Result<Option<&'b str>, Error> {
        let header = Header::read(body, self.markup, self.vocabulary);
        let first = Lines::new(body, 0, self.markup)
            .find(|line| !matches!(line.kind, LineKind::Blank | LineKind::Hidden));
        let title = first.filter(|line| {
            line.kind == LineKind::Heading(1)
                && vocabulary::label(&body[line.content.clone()]).is_none()
        });
        let has_fields = header.status_heading.is_some()
            || header
                .statements
                .iter()
                .any(|statement| statement.field != Field::Lead);
        match title {
            _ if header.front_matter_end > 0 => Ok(None),
            // A comment or a label above the title would go with it.
            Some(title) if body[..title.span.start].contains(char::is_alphanumeric) => Ok(None),
            Some(title) => Ok((!has_fields).then(|| &body[title.span.end..])),
            None if header.status_heading.is_some() => Err(Error::Refused(
                "the body has a Status section, and a new record gets its own; leave that section out".into(),
            )),
            None => Ok(Some(body)),
        }
    }

    /// The header of `filled`, and `body` in place of its sections.
    pub(super) fn with_body(&self, filled: &str, body: &str) -> String {
        let header = Header::read(filled, self.markup, self.vocabulary);
        let is_part = |content: &str| {
            let label = vocabulary::label(content).map(|found| found.meaning);
            !matches!(label, Some(Label::Status | Label::Date | Label::Metadata))
                && !content.contains(':')
        };
        let headings = Lines::new(filled, header.front_matter_end, self.markup).filter(is_heading);
        let headings: Vec<_> = headings
            .filter(|line| {
                header
                    .title
                    .as_ref()
                    .is_none_or(|title| title.span != line.span)
            })
            .collect();
        let ends = headings
            .iter()
            .skip(1)
            .map(|line| line.span.start)
            .chain([filled.len()]);
        let parts = headings
            .iter()
            .zip(ends)
            .filter(|(line, _)| is_part(&filled[line.content.clone()]));
        let head = splice(
            filled,
            parts
                .clone()
                .map(|(line, end)| (line.span.start..end, String::new())),
        );
        let meaning = |line: &Line| vocabulary::opening_label(&filled[line.content.clone()]);
        let usual: Vec<_> = parts
            .map(|(line, _)| (meaning(line), &filled[line.span.clone()]))
            .collect();
        let body = self.under_headings(body.replace("\r\n", "\n").trim(), &usual);
        format!("{}\n\n{}", head.trim_end(), body)
            .trim_end()
            .to_owned()
            + "\n"
    }

    /// Prose with no heading would run on in the Status section. `usual` is the log's headings, with their meanings.
    fn under_headings(&self, body: &str, usual: &[(Option<Label>, &str)]) -> String {
        let first = Lines::new(body, 0, self.markup).find(is_heading);
        // An anchor, a comment or an overline belongs to the heading below it.
        let is_code = |line: &Line| {
            ["```", "~~~", "    "]
                .iter()
                .any(|mark| body[line.span.clone()].starts_with(mark))
        };
        let is_shown = |line: &Line| {
            line.kind != LineKind::Blank
                && (line.kind != LineKind::Hidden || first.is_none() || is_code(line))
        };
        let last = Lines::new(body, 0, self.markup)
            .take_while(|line| !is_heading(line))
            .filter(is_shown)
            .last();
        let Some(prose) = last.map(|line| &body[..line.span.end]) else {
            return body.into();
        };
        let own = self.headings(body);
        let wanted = if own.contains(&Some(Label::Decision)) || own.contains(&Some(Label::Context))
        {
            Label::Context
        } else {
            Label::Decision
        };
        let heading = usual
            .iter()
            .find(|(meaning, _)| *meaning == Some(wanted))
            .or(usual.first());
        match (heading, first) {
            (Some((meaning, _)), Some(first)) if meaning.is_some() && own.contains(meaning) => {
                format!(
                    "{}\n\n{prose}\n\n{}",
                    body[prose.len()..first.span.end].trim_start(),
                    body[first.span.end..].trim_start_matches('\n')
                )
            }
            (Some((_, heading)), _) => format!("{heading}\n\n{body}"),
            (None, _) => body.into(),
        }
    }
}

fn is_heading(line: &Line) -> bool {
    matches!(line.kind, LineKind::Heading(_))
}
