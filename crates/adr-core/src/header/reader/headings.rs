//! What a heading is: the title, a field, or the start of a zone.

use super::{Block, LastValue, NewStatement, Reader, Zone};
use crate::header::field::{self, Meaning};
use crate::header::{Field, HeadingLine, Shape, section_names};
use crate::markup::Line;
use crate::vocabulary::{self, Found, Label};

/// A heading, with the two ways in which it may be a label.
struct LabelledHeading<'a> {
    level: u8,
    content: &'a str,
    /// All of it is a label: "## Status".
    label: Option<Found<Label>>,
    /// It is a label and a value: "## Status: Accepted".
    field: Option<NewStatement<'a>>,
}

impl<'a> Reader<'a> {
    pub(super) fn heading(&mut self, line: &Line, level: u8, content: &'a str) {
        self.last_value = LastValue::Complete;
        self.columns.clear();
        // "## Superseded by ADR-9" is a banner, and the header goes on below it.
        if self.zone != Zone::Body && self.is_banner_heading(content) {
            self.add(line, NewStatement::unlabelled(Field::Banner, content));
            self.block = Block::Closed;
            return;
        }
        let heading = LabelledHeading {
            level,
            content,
            label: vocabulary::label(content),
            field: self.field_in_heading(content),
        };
        if self.is_title(&heading) {
            self.header.title = Some(place_of(line));
            self.prose_paragraphs = 0;
            self.status_in_title(line, content);
        } else {
            if self.zone == Zone::Top && !self.has_status {
                self.status_as_heading(line, content);
            }
            self.zone = self.open_section(line, heading);
            if self.zone == Zone::Body {
                self.open_body_section(content, level);
            }
            self.section_level = Some(self.section_level.unwrap_or(level).min(level));
        }
        self.block = Block::Closed;
    }

    /// "## Status: Accepted" is a field. "## Decision: bake at night" opens the body.
    fn field_in_heading(&self, content: &'a str) -> Option<NewStatement<'a>> {
        let found = field::labelled(content)?;
        if found.value.is_empty() {
            return None;
        }
        let meaning = field::meaning(found.label, self.vocabulary)?;
        if !matches!(meaning.field, Field::Plain(Label::Status | Label::Date)) {
            return None;
        }
        Some(NewStatement {
            meaning,
            shape: Shape::Line,
            label: found.label,
            value: found.value,
        })
    }

    /// The first heading is the title, unless it names a part of the record, as "## Context" does.
    fn is_title(&self, heading: &LabelledHeading) -> bool {
        if self.header.title.is_some() || self.zone != Zone::Top {
            return false;
        }
        // Under `title:` in the front matter, "# Abstract" is the first section.
        if section_names::is_opening(heading.content) && self.has_other_title(heading.content) {
            return false;
        }
        // "# ADR" and "# Status: a page for outages" are titles, but "# Status" is not.
        if heading.level == 1 {
            return heading
                .label
                .is_none_or(|label| label.meaning == Label::Identifier);
        }
        // Under `title:` in the front matter, "## Ovens" is the first section.
        heading.label.is_none() && heading.field.is_none() && !self.header.has_field(Label::Title)
    }

    fn has_other_title(&self, heading: &str) -> bool {
        let mut titles = self.header.fields(Label::Title);
        titles.any(|title| !self.text[title.value.clone()].contains(heading))
    }

    /// Takes what the heading itself adds to the header, and gives the zone under it.
    fn open_section(&mut self, line: &Line, mut heading: LabelledHeading) -> Zone {
        let is_nested = self.is_nested(heading.level);
        // "### Status" inside a section is about that section, unless the record has no other.
        if let Some(label) = heading.label
            && label.meaning == Label::Status
            && !(is_nested && self.has_status)
        {
            self.header.status_heading = Some(place_of(line));
            let field = if is_nested {
                Field::NestedStatus
            } else {
                Field::StatusParagraph
            };
            let language = label.language;
            return Zone::Section(Meaning { field, language });
        }
        // "## Status: Accepted" may also close a record that has stated no status above.
        let is_in_body = self.zone == Zone::Body;
        if let Some(field) = heading.field.take()
            && (!is_in_body || (!is_nested && !self.has_status))
        {
            self.add(line, field);
            return Zone::Fields;
        }
        if is_in_body {
            return Zone::Body;
        }
        self.zone_after_header(&heading)
    }

    /// Whether a heading of this level stands inside a section of the body.
    fn is_nested(&self, level: u8) -> bool {
        self.zone == Zone::Body && self.section_level.is_some_and(|highest| level > highest)
    }

    /// The zone under a heading that follows the header directly, and so may carry it on.
    fn zone_after_header(&self, heading: &LabelledHeading) -> Zone {
        if let Some(label) = heading.label {
            // "## Metadata" holds fields.
            if label.meaning == Label::Metadata {
                return Zone::Fields;
            }
            // "## Deprecation notice" holds a banner.
            if label.meaning == Label::RetirementNotice {
                return Zone::Section(Meaning {
                    field: Field::Banner,
                    language: label.language,
                });
            }
        }
        // "## Decision log" holds the fields of a record that has stated no status above it.
        if !self.has_status && heading.content.eq_ignore_ascii_case("decision log") {
            return Zone::Fields;
        }
        if self.repeats_title(heading.content) {
            return Zone::Top;
        }
        match field::meaning(heading.content, self.vocabulary) {
            Some(meaning) if can_be_section(meaning.field) => Zone::Section(meaning),
            _ => Zone::Body,
        }
    }

    /// "# Rota" and then "## Rota" is one title, written twice.
    fn repeats_title(&self, content: &str) -> bool {
        let title = self.header.title.as_ref();
        title.is_some_and(|title| &self.text[title.content.clone()] == content)
    }
}

/// "## Date" and "## Supersedes" hold a value. "## Related work" holds prose.
fn can_be_section(field: Field) -> bool {
    matches!(
        field,
        Field::Plain(Label::Date | Label::OtherDate | Label::Tags | Label::AppliesTo)
            | Field::Relation { scoped: false, .. }
    )
}

fn place_of(line: &Line) -> HeadingLine {
    HeadingLine {
        line: line.number,
        span: line.span.clone(),
        content: line.content.clone(),
    }
}

#[cfg(test)]
mod tests {
    use crate::header::examples::find;

    #[test]
    fn the_first_heading_is_the_title_unless_it_names_a_part() {
        find(&[
            ("## Ovens", "# Ovens"),
            ("## Context", ""),
            ("# ADR", "# ADR"),
            (
                "# Status: a page for outages",
                "# Status: a page for outages",
            ),
            ("# Status\n\nDraft", "StatusParagraph «Draft»"),
            ("---\ntitle: Rota\n---\n## Ovens", "Title «Rota»"),
            ("---\ntitle: Rota\n---\n# Abstract", "Title «Rota»"),
            ("# Rota\n## Rota\nStatus: Draft", "# Rota | Status «Draft»"),
        ]);
    }

    #[test]
    fn a_status_heading_counts_wherever_it_is_the_only_one() {
        find(&[
            ("## Status: Accepted", "Status «Accepted»"),
            ("## Context\n## Status: Accepted", "Status «Accepted»"),
            ("## Context\n### Status: Accepted", ""),
            ("## Context\n## Status\nDraft", "StatusParagraph «Draft»"),
            ("## Context\n### Status\nDraft", "NestedStatus «Draft»"),
            (
                "Status: Accepted\n## Context\n### Status\nDraft",
                "Status «Accepted»",
            ),
        ]);
    }

    #[test]
    fn some_sections_carry_the_header_on() {
        find(&[
            ("## Metadata\nStatus: Draft", "Status «Draft»"),
            ("## Deprecation notice\nSee ADR-9", "Banner «See ADR-9»"),
            ("## Date\n2025-03-01", "Date «2025-03-01»"),
            (
                "# Rota\n## Supersedes\nADR-4",
                "# Rota | Supersedes «ADR-4»",
            ),
            ("# Rota\n## Related work\nADR-4", "# Rota"),
            (
                "# Rota\n## Decision: bake at night\nStatus: Draft",
                "# Rota",
            ),
        ]);
    }
}
