//! The few lines of a body that add to the header: relations in a section of their own, and the
//! status of a record that states none above.

use super::stand_ins::{STATUS, label_of};
use super::{Block, NewStatement, Reader};
use crate::header::field::{self, Meaning, opening_status};
use crate::header::{Field, Shape, Statement, section_names};
use crate::markup::{Line, LineKind};
use crate::vocabulary::{Label, Term, Verb};

/// What opens the reference in "Supersedes ADR-4", besides a digit or a mark.
const REFERENCE_OPENERS: [&str; 3] = ["ADR", "link:", "xref:"];

#[derive(Default)]
pub(super) struct Body<'a> {
    section: Section<'a>,
    /// How many headings the body has had.
    headings: usize,
    /// The section has had a paragraph or an item.
    has_text: bool,
    /// The section has had a horizontal rule, which sets a footer apart.
    is_below_rule: bool,
    /// How many status lines it has, trusted or not.
    status_lines: usize,
    status_line: Option<Statement>,
}

#[derive(Clone, Copy, Default)]
enum Section<'a> {
    /// "## Supersedes".
    Relation(Meaning),
    Links,
    ChangeLog,
    /// Any other, with its heading.
    Prose(&'a str),
    #[default]
    Nested,
}

impl Body<'_> {
    /// Several status lines are those of options or of tasks.
    pub(super) fn only_status_line(&mut self) -> Option<Statement> {
        if self.status_lines > 1 {
            return None;
        }
        self.status_line.take()
    }
}

impl<'a> Reader<'a> {
    pub(super) fn open_body_section(&mut self, heading: &'a str, level: u8) {
        self.body.section = if self.section_level.is_some_and(|highest| level > highest) {
            Section::Nested
        } else {
            self.kind_of_section(heading)
        };
        self.body.headings += 1;
        self.body.has_text = false;
        self.body.is_below_rule = false;
    }

    fn kind_of_section(&self, heading: &'a str) -> Section<'a> {
        if section_names::is_links(heading) {
            return Section::Links;
        }
        if section_names::is_change_log(heading) {
            return Section::ChangeLog;
        }
        // One look at the first word spares most headings the reading of a label.
        if self.opens_with_verb(heading)
            && let Some(meaning) = field::meaning(heading, self.vocabulary)
            && matches!(meaning.field, Field::Relation { verb, scoped: false } if verb.replaces())
        {
            return Section::Relation(meaning);
        }
        Section::Prose(heading)
    }

    fn opens_with_verb(&self, text: &str) -> bool {
        let words = text.trim_start_matches(|c: char| !c.is_alphabetic());
        let first = self.vocabulary.term(words);
        first.is_some_and(|found| found.meaning.is_verb() || found.meaning == Term::Partly)
    }

    pub(super) fn body_line(&mut self, line: &Line, content: &'a str) {
        let holds_relations = matches!(self.body.section, Section::Relation(_) | Section::Links);
        if self.has_status && !holds_relations {
            return;
        }
        if matches!(line.kind, LineKind::Blank | LineKind::Hidden) {
            self.body.is_below_rule |=
                self.body.has_text && matches!(content, "---" | "***" | "___");
            self.block = Block::Closed;
            return;
        }
        if !self.has_status && self.status_in_body(line, content) {
            return;
        }
        if line.kind == LineKind::Text && self.continues_block(line.kind) {
            if matches!(self.block, Block::Statement(_)) {
                self.extend_last_statement(line);
            }
            return;
        }
        self.block = Block::Other(line.kind);
        let is_item = line.kind == LineKind::Item(0);
        let is_first = line.kind == LineKind::Text && !self.body.has_text;
        self.body.has_text = true;
        match self.body.section {
            // Later paragraphs explain, and may name records that stay.
            Section::Relation(meaning)
                if (is_item || is_first) && field::may_name_a_record(content) =>
            {
                self.add(
                    line,
                    NewStatement {
                        meaning,
                        ..NewStatement::unlabelled(meaning.field, content)
                    },
                );
            }
            Section::Links if is_item || line.kind == LineKind::Text => self.link(line, content),
            Section::ChangeLog if line.kind == LineKind::Row => {
                self.change_log_entry(line, &field::cells(content));
            }
            Section::ChangeLog if is_item || line.kind == LineKind::Text => {
                self.change_log_entry(line, &[content])
            }
            _ => {}
        }
    }

    /// "- Supersedes [the old rota](0004-rota.md)" in a list of links, as log4brains writes it.
    fn link(&mut self, line: &Line, content: &'a str) {
        if !self.opens_with_verb(content) {
            return;
        }
        let mark = content.find(|c: char| c.is_ascii_digit() || "[<`:：".contains(c));
        let openers = REFERENCE_OPENERS
            .iter()
            .filter_map(|opener| content.find(opener));
        let Some(end) = openers.chain(mark).min() else {
            return;
        };
        let label = content[..end].trim_matches(['*', '_', ' ']);
        let value = content[end..].trim_start_matches([':', '：', '*', '_', ' ']);
        let Some(meaning) = field::meaning(label, self.vocabulary) else {
            return;
        };
        // "Superseded design: ADR-4" describes the other record, so only a plain label points forwards.
        let is_clear = match meaning.field {
            Field::Relation { verb, scoped } => {
                verb == Verb::Supersedes || (verb == Verb::SupersededBy && !scoped)
            }
            _ => false,
        };
        if is_clear && field::may_name_a_record(value) {
            let shape = Shape::Line;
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
    }

    /// Takes a status line, or a table of fields in the first section.
    fn status_in_body(&mut self, line: &Line, content: &'a str) -> bool {
        if line.kind == LineKind::Row {
            let is_first_section =
                self.body.headings == 1 && matches!(self.body.section, Section::Prose(_));
            return is_first_section && self.table_of_fields(line, content);
        }
        let Some(found) = field::labelled(content) else {
            return false;
        };
        // A sentence may be wrapped before "status: none".
        if found.label.starts_with(char::is_lowercase)
            || label_of(found.label) != Some(Label::Status)
        {
            return false;
        }
        self.body.status_lines += 1;
        self.block = Block::Other(line.kind);
        let is_outermost = matches!(line.kind, LineKind::Text | LineKind::Item(0));
        if is_outermost
            && self.is_status_of_record(found.value)
            && let Some(meaning) = field::meaning(found.label, self.vocabulary)
        {
            let own = field::next_on_line(found.value, self.vocabulary);
            let new = NewStatement {
                meaning: Meaning {
                    field: STATUS,
                    ..meaning
                },
                shape: Shape::Line,
                label: found.label,
                value: own.map_or(found.value, |(own, _)| own),
            };
            self.body.status_line = Some(self.statement(line, new));
        }
        true
    }

    /// In a footer or under "## Metadata" a status is the record's. Elsewhere it may be that of an
    /// option or of a task, and so retires nothing.
    fn is_status_of_record(&self, value: &str) -> bool {
        let Some(word) = opening_status(value, self.vocabulary) else {
            return false;
        };
        let heading = match self.body.section {
            Section::Prose(heading) => heading,
            Section::Nested => return self.body.is_below_rule && !word.retires(),
            _ => return self.body.is_below_rule,
        };
        // "## Option 2" and "## Amendment 1" have a status of their own.
        let label = label_of(heading);
        if label == Some(Label::Alternatives)
            || (label.is_none() && heading.contains(|c: char| c.is_ascii_digit()))
        {
            return false;
        }
        match label {
            Some(Label::Metadata) => true,
            Some(Label::Decision | Label::Consequences) => {
                self.body.is_below_rule || !word.retires()
            }
            _ if self.body.is_below_rule => !word.retires(),
            _ => word.term == Term::Accepted,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::header::examples::find;

    #[test]
    fn relations_may_have_a_section_below_the_decision() {
        find(&[
            (
                "## Context\n## Supersedes\nADR-4\n\nADR-3 stays.",
                "Supersedes «ADR-4»",
            ),
            ("## Context\n## Superseded by\nNone yet.", ""),
            ("## Context\n### Supersedes\nADR-4", ""),
            (
                "## Context\n## Links\n- Supersedes ADR-4\n  for rye\n- ADR-3",
                "Supersedes «ADR-4 for rye»",
            ),
            (
                "## Context\n## Links\n- **Superseded by:** ADR-9",
                "SupersededBy «ADR-9»",
            ),
            ("## Context\n## Links\n- Superseded design: ADR-4", ""),
            (
                "## Status\nSuperseded\n## Context\n## Superseded by\nADR-9",
                "StatusParagraph «Superseded» | SupersededBy «ADR-9»",
            ),
        ]);
    }

    #[test]
    fn one_status_line_in_the_body_may_be_the_record_s() {
        find(&[
            (
                "## Consequences\nLess rye.\n\n---\n\n**Status:** Deprecated",
                "Status «Deprecated»",
            ),
            ("## Decision\nStatus: Draft", "Status «Draft»"),
            ("## Decision\nStatus: Rejected", ""),
            ("## Decision\nStatus: Accepted\n\nStatus: Draft", ""),
            ("## Context\n### Gas ovens\nStatus: Accepted", ""),
            ("## Context\n## Amendment 1\nStatus: Accepted", ""),
            (
                "Status: Draft\n## Decision\nStatus: Accepted",
                "Status «Draft»",
            ),
        ]);
    }
}
