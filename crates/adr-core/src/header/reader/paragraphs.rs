//! What a line of text is: a field, more of the last value, a banner, or prose.

use super::{Block, LastValue, NewStatement, Reader, Zone};
use crate::header::field::{self, Labelled, Meaning};
use crate::header::{Field, Shape};
use crate::markup::{Line, LineKind, range_in};
use crate::vocabulary::{Label, Language};

/// The most words in a label that we do not know, as in "Last reviewed by". More make a sentence.
const LONGEST_UNKNOWN_LABEL: usize = 3;

/// More than fit on a real line. It bounds the work on one that is nothing but separators.
const MOST_LATER_FIELDS: usize = 16;

/// A first line of this many bytes is likelier wrapped prose than a name or a link, since prose is
/// seldom wrapped at fewer columns.
const WRAPPED_LINE: usize = 70;

/// The label that opens a line.
struct Opening<'a> {
    found: Labelled<'a>,
    /// Absent if we do not know the label.
    meaning: Option<Meaning>,
}

impl<'a> Reader<'a> {
    pub(super) fn paragraph_line(&mut self, line: &Line, content: &'a str) {
        self.columns.clear();
        let opening = self.opening_field(line.kind, content);
        if opening.is_none() && self.carry_on(line) {
            return;
        }
        if opening
            .as_ref()
            .is_none_or(|opening| opening.meaning.is_none())
            && self.status_mark(line, content)
        {
            return;
        }
        self.last_value = LastValue::Complete;
        self.block = Block::Other(line.kind);

        let Some(Opening { found, meaning }) = opening else {
            self.prose(line, content);
            return;
        };
        if let Some(meaning) = meaning
            && self.takes_field(meaning.field, line.kind)
            && !self.is_status_word_of_section(meaning.field, found.label)
        {
            let shape = match line.kind {
                LineKind::Attribute => Shape::Attribute,
                _ => Shape::Line,
            };
            self.add_field(line, shape, found, meaning);
            self.later_fields(line, found.value);
        } else if self.is_in_section() || is_quoted(line.kind) {
            // "> Note: superseded by ADR-9" is a banner, label and all.
            self.prose(line, content);
        } else {
            self.later_fields(line, found.value);
        }
    }

    /// The label that opens the line, if it starts a field and is no part of a sentence.
    fn opening_field(&self, kind: LineKind, content: &'a str) -> Option<Opening<'a>> {
        // The colon of "![Status: Draft](draft.svg)" is inside an image.
        if content.starts_with("![") {
            return None;
        }
        let found = field::labelled(content)?;
        let meaning = field::meaning(found.label, self.vocabulary);
        let opening = Opening { found, meaning };
        if !opening.looks_like_field(content) {
            return None;
        }
        if self.continues_block(kind) && !self.breaks_into_block(&opening, kind) {
            return None;
        }
        Some(opening)
    }

    /// Whether a label starts a field in the middle of a paragraph or of a nested list.
    fn breaks_into_block(&self, opening: &Opening, kind: LineKind) -> bool {
        let is_known = opening.meaning.is_some();
        // "- Rye: ADR-4", indented under a field, is a part of its value.
        if matches!(kind, LineKind::Item(_)) && !is_known {
            return false;
        }
        // Only a capital or emphasis tells a field from a sentence wrapped before "status: none".
        if opening.found.emphasised || !opening.found.label.starts_with(char::is_lowercase) {
            return true;
        }
        // But "date: 2025-03-01" under "status: draft" is the next field.
        is_known && self.is_in_field()
    }

    /// Adds a line that starts no field to what stands above it. Gives false if it starts afresh.
    fn carry_on(&mut self, line: &Line) -> bool {
        if self.is_value_of_last_field(line.kind) {
            self.last_value = match line.kind {
                LineKind::Item(_) => LastValue::InList,
                _ => LastValue::Complete,
            };
            self.block = Block::Statement(LineKind::Text);
            self.extend_last_statement(line);
            return true;
        }
        self.stop_awaiting_value();
        if !self.continues_block(line.kind) {
            return false;
        }
        if matches!(self.block, Block::Statement(_)) {
            self.extend_last_statement(line);
        }
        true
    }

    /// The paragraph or the list under a bare "Supersedes:" is its value. A quote is a banner.
    fn is_value_of_last_field(&self, kind: LineKind) -> bool {
        match self.last_value {
            LastValue::Awaited => kind != LineKind::Quote,
            LastValue::InList => matches!(kind, LineKind::Item(_)),
            LastValue::Complete => false,
        }
    }

    /// Whether a line of this kind belongs to the open block, as a wrapped line does.
    pub(super) fn continues_block(&self, kind: LineKind) -> bool {
        let (Block::Statement(first) | Block::Other(first)) = self.block else {
            return false;
        };
        match (first, kind) {
            (LineKind::Text | LineKind::Item(_) | LineKind::Quote, LineKind::Text) => true,
            (LineKind::Quote, LineKind::Quote) => true,
            (LineKind::Item(outer), LineKind::Item(inner)) => inner > outer && self.is_in_field(),
            _ => false,
        }
    }

    /// Whether the open block is a label with its value.
    fn is_in_field(&self) -> bool {
        let last = self.header.statements.last();
        matches!(self.block, Block::Statement(_))
            && last.is_some_and(|statement| statement.shape == Shape::Line)
    }

    fn is_in_section(&self) -> bool {
        matches!(self.zone, Zone::Section(_))
    }

    /// Under "## Status", "Proposal: bake by day" gives the status, and not the decision.
    fn is_status_word_of_section(&self, field: Field, label: &str) -> bool {
        let Zone::Section(section) = self.zone else {
            return false;
        };
        if section.field != Field::StatusParagraph || field != Field::Plain(Label::Decision) {
            return false;
        }
        let word = self.vocabulary.term(label);
        word.is_some_and(|word| word.meaning.status().is_some() && word.length == label.len())
    }

    /// Whether a known label counts as a field at this place.
    fn takes_field(&self, field: Field, kind: LineKind) -> bool {
        match field {
            // In a record without sections, a second "Status:" below prose belongs to an amendment.
            Field::Plain(Label::Status) => self.prose_paragraphs == 0 || !self.has_status,
            // "> **Superseded:** see ADR-9" is a banner.
            Field::Relation { scoped, .. } => !(scoped && is_quoted(kind)),
            // "Date:" is a field even inside the Status section, where "Scope:" is a remark.
            Field::Plain(
                Label::Date | Label::OtherDate | Label::Tags | Label::AppliesTo | Label::Decision,
            ) => true,
            _ => !self.is_in_section(),
        }
    }

    /// Adds a field, whose value ends where the next field on its line starts.
    fn add_field(&mut self, line: &Line, shape: Shape, found: Labelled, meaning: Meaning) {
        let value = match field::next_on_line(found.value, self.vocabulary) {
            Some((own, _)) => own,
            None => found.value,
        };
        let label = found.label;
        self.add(
            line,
            NewStatement {
                meaning,
                shape,
                label,
                value,
            },
        );
    }

    /// Adds the fields that follow `value` on its line, as in "Baker: nights · Status: Draft".
    fn later_fields(&mut self, line: &Line, mut value: &'a str) {
        for _ in 0..MOST_LATER_FIELDS {
            let Some((_, rest)) = field::next_on_line(value, self.vocabulary) else {
                return;
            };
            let Some(next) = field::labelled(rest) else {
                return;
            };
            match field::meaning(next.label, self.vocabulary) {
                Some(meaning) => self.add_field(line, Shape::Line, next, meaning),
                None => self.block = Block::Other(line.kind),
            }
            value = next.value;
        }
    }

    /// Reads the first line of a block that is no field.
    fn prose(&mut self, line: &Line, content: &'a str) {
        if let Some(meaning) = self.meaning_of_prose(line.kind) {
            let new = NewStatement {
                meaning,
                shape: Shape::Paragraph,
                // An empty slice of the line, so that the label still has a place in the file.
                label: &content[..0],
                value: content,
            };
            self.add(line, new);
        }
        if line.kind == LineKind::Text && !self.is_in_section() {
            if self.prose_paragraphs == 0 && is_byline(content) {
                self.bylines += 1;
            }
            self.prose_paragraphs += 1;
        }
    }

    /// Prose belongs to the header in a labelled section, and as the first text under the title.
    fn meaning_of_prose(&self, kind: LineKind) -> Option<Meaning> {
        let field = match self.zone {
            Zone::Section(meaning) => return Some(meaning),
            // A quote below prose is a quotation, and no banner.
            Zone::Top if is_quoted(kind) && self.prose_paragraphs <= self.bylines => Field::Banner,
            Zone::Top if kind == LineKind::Text && self.prose_paragraphs == 0 => Field::Lead,
            Zone::Top | Zone::Fields | Zone::Body => return None,
        };
        // There is no label to tell the language by.
        let language = Language::English;
        Some(Meaning { field, language })
    }
}

impl Opening<'_> {
    fn looks_like_field(&self, line: &str) -> bool {
        match self.meaning.map(|meaning| meaning.field) {
            // "**Status** Accepted" needs no colon.
            Some(Field::Plain(_)) => true,
            // "**Supersedes** ADR-4" is a sentence with a bold verb.
            Some(_) => self.has_colon(line),
            None => {
                let words = self.found.label.split_whitespace().count();
                words <= LONGEST_UNKNOWN_LABEL && self.has_colon(line)
            }
        }
    }

    fn has_colon(&self, line: &str) -> bool {
        let before_value = &line[..range_in(line, self.found.value).start];
        before_value.contains([':', '：'])
    }
}

/// "By the night shift" or a link back to the index does not push a banner out of the top.
fn is_byline(first_line: &str) -> bool {
    first_line.len() < WRAPPED_LINE && !first_line.ends_with(['.', '。', ':'])
}

fn is_quoted(kind: LineKind) -> bool {
    matches!(kind, LineKind::Quote | LineKind::QuoteTitle)
}

#[cfg(test)]
mod tests {
    use crate::header::examples::find;

    #[test]
    fn a_label_starts_a_field_unless_it_is_part_of_a_sentence() {
        find(&[
            ("**Status** Accepted", "Status «Accepted»"),
            ("**Supersedes** ADR-4", "Lead «**Supersedes** ADR-4»"),
            ("Last reviewed by: nights", ""),
            (
                "We chose this rota: nights",
                "Lead «We chose this rota: nights»",
            ),
            (
                "Ovens report a\nstatus: none",
                "Lead «Ovens report a status: none»",
            ),
            ("A rota\nStatus: Draft", "Lead «A rota» | Status «Draft»"),
            (
                "status: draft\ndate: 2025-03-01",
                "Status «draft» | Date «2025-03-01»",
            ),
            ("Baker: nights · Status: Draft", "Status «Draft»"),
        ]);
    }

    #[test]
    fn a_value_may_go_on_below_its_label() {
        find(&[
            (
                "Supersedes: ADR-3 and\nADR-4",
                "Supersedes «ADR-3 and ADR-4»",
            ),
            ("Supersedes:\n\nADR-4", "Supersedes «ADR-4»"),
            (
                "Supersedes:\n\n- ADR-3\n- ADR-4",
                "Supersedes «- ADR-3 - ADR-4»",
            ),
            ("Supersedes:\n\n> Draft", "Supersedes «» | Banner «Draft»"),
            ("- Amends: two\n  - Rye: ADR-4", "Amends «two - Rye: ADR-4»"),
        ]);
    }

    #[test]
    fn the_place_decides_what_a_label_is() {
        find(&[
            (
                "Status: Accepted\n\nWe bake.\n\nStatus: Draft",
                "Status «Accepted» | Lead «We bake.»",
            ),
            (
                "> **Superseded:** see ADR-9",
                "Banner «**Superseded:** see ADR-9»",
            ),
            (
                "> Note: superseded by ADR-9",
                "Banner «Note: superseded by ADR-9»",
            ),
            ("## Status\nDate: 2025-03-01", "Date «2025-03-01»"),
            ("## Status\nScope: rye", "StatusParagraph «Scope: rye»"),
        ]);
    }

    #[test]
    fn a_banner_stands_above_all_prose() {
        find(&[
            ("We bake.\n\n> Deprecated", "Lead «We bake.»"),
            (
                "By the night shift\n\n> Deprecated",
                "Lead «By the night shift» | Banner «Deprecated»",
            ),
        ]);
    }
}
