//! Writes a new record's title and number as its log writes those of the others.

use super::filling::Filler;
use super::{Replacement, splice, underline};
use crate::header::{Header, HeadingLine, title};
use crate::id::Id;
use crate::markup::{LineKind, Lines};
use crate::vocabulary::Label;
use crate::{Markup, text};

/// A title heading that waits to be filled in.
pub(super) fn placeholder(markup: Markup) -> &'static str {
    match markup {
        Markup::Markdown => "# Untitled",
        Markup::AsciiDoc => "= Untitled",
        Markup::Restructured => "########\nUntitled\n########",
    }
}

impl Filler<'_> {
    /// A template, with a title heading if it has no place for the title.
    pub(super) fn with_title(&self, template: &str) -> String {
        let header = Header::read(template, self.markup, self.vocabulary);
        if header.fields(Label::Title).next().is_some() {
            return template.into();
        }
        if let Some(heading) = &header.title
            && self.is_place_for_title(template, heading)
        {
            return template.into();
        }
        let heading = placeholder(self.markup);
        let at = self.top_of(template, &header);
        splice(template, [(at..at, format!("{heading}\n\n"))])
    }

    /// In a template that opens with `## Risks`, the reader takes that section for the title. It is one only if the
    /// log's titles are of that level too, or if it says so, as `## {Title}` does.
    fn is_place_for_title(&self, template: &str, heading: &HeadingLine) -> bool {
        let marks = &template[heading.span.start..heading.content.start];
        let log_uses_first_level = self
            .usual_title
            .is_some_and(|usual| usual.marks.trim() == "#");
        if !marks.starts_with("##") || !log_uses_first_level {
            return true;
        }
        let words = &template[heading.content.clone()];
        words.to_lowercase().contains("title") || words.contains(self.record.title)
    }

    /// Where a title goes. Comments at the top of Markdown, which a wiki may read, stay above it.
    fn top_of(&self, template: &str, header: &Header) -> usize {
        if self.markup == Markup::Markdown {
            for line in Lines::new(template, header.front_matter_end, self.markup) {
                if !matches!(line.kind, LineKind::Blank | LineKind::Hidden) {
                    return line.span.start;
                }
            }
        }
        header.front_matter_end
    }

    /// The changes that put the new title into the title heading, if there is one.
    pub(super) fn fill_title(&self, text: &str, header: &Header) -> Vec<Replacement> {
        let Some(heading) = &header.title else {
            return Vec::new();
        };
        let old = &text[heading.content.clone()];
        // A heading that holds the title already was written for this record, and its way of numbering stays.
        let model = match self.usual_title {
            Some(usual) if !old.contains(self.record.title) => usual.words,
            _ => old,
        };
        let new = self.title_like(model);
        let mut changes = underline::fit(text, self.markup, heading, &new);
        changes.push((heading.content.clone(), new));
        changes
    }

    /// The title, with the number written as `model` writes its own: `ADR-007: Poll` leads to `ADR-008: Queue`.
    pub(super) fn title_like(&self, model: &str) -> String {
        let title = text::one_line(self.record.title);
        if !self.id.is_exclusive() {
            return title;
        }
        let (_, Some(old_number)) = title::split(model) else {
            return title;
        };
        let prefix = model[..old_number.start].trim_start_matches('*');
        let separator = match title::separator(&model[old_number.end..]) {
            "" => " ",
            separator => separator,
        };
        let number = self.id.number_like(&model[old_number]);
        format!("{prefix}{number}{separator}{title}")
    }

    /// The value of an `id` field: `adr-007` leads to `adr-008`.
    pub(super) fn identifier_like(&self, model: &str) -> String {
        match Id::numbered(model) {
            Some(old) if old.is_exclusive() => {
                let prefix = &model[..old.digits.start];
                let number = self.id.number_like(&model[old.digits.clone()]);
                format!("{prefix}{number}")
            }
            _ => self.id.display(),
        }
    }
}
