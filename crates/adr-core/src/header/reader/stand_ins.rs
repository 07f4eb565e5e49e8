//! What gives the status where no field or section does: a mark at the top, the title, a line in
//! the body, or a change log.

use super::{Block, NewStatement, Reader, Zone};
use crate::header::field::{self, Badge, Meaning, html, opening_status};
use crate::header::{Field, Shape, StandIn, Statement, title};
use crate::markup::{Line, LineKind};
use crate::vocabulary::{self, Label, Language, Term};

/// In bytes. Room for a word and a date inside styled tags; a longer line is prose.
const LONGEST_MARK: usize = 300;

pub(super) struct Candidate {
    kind: StandIn,
    statement: Statement,
}

impl<'a> Reader<'a> {
    /// Keeps the best candidate so far, and of two of a kind the first.
    pub(super) fn offer(&mut self, kind: StandIn, statement: Statement) {
        if self.stand_in.as_ref().is_none_or(|best| kind < best.kind) {
            self.stand_in = Some(Candidate { kind, statement });
        }
    }

    /// Adds the best candidate to a header that has ended with no status.
    pub(super) fn settle_stand_in(&mut self) {
        if self.has_status || self.has_nested_status() {
            return;
        }
        if let Some(statement) = self.body.only_status_line() {
            self.offer(StandIn::BodyLine, statement);
        }
        if let Some(statement) = self.change_log.take_status() {
            self.offer(StandIn::ChangeLog, statement);
        }
        let Some(Candidate { kind, statement }) = self.stand_in.take() else {
            return;
        };
        let statements = &mut self.header.statements;
        let at = statements.partition_point(|other| other.span.start < statement.span.start);
        statements.insert(at, statement);
        self.header.stand_in = Some(kind);
    }

    fn has_nested_status(&self) -> bool {
        let mut statements = self.header.statements.iter();
        statements.any(|statement| statement.field == Field::NestedStatus)
    }

    /// A statement with no label of its own.
    pub(super) fn unlabelled(&self, line: &Line, field: Field, value: &'a str) -> Statement {
        self.statement(line, NewStatement::unlabelled(field, value))
    }

    /// Takes a line at the top that only shows a status: a badge, or `<span>ACCEPTED</span>`.
    pub(super) fn status_mark(&mut self, line: &Line, content: &'a str) -> bool {
        if self.has_status || self.zone != Zone::Top || self.prose_paragraphs > self.bylines {
            return false;
        }
        let value = match self.status_badge(content) {
            Some(badge) => badge,
            None if line.kind == LineKind::Text && self.is_lone_status(content) => content,
            None => return false,
        };
        self.offer(StandIn::Mark, self.unlabelled(line, STATUS, value));
        self.block = Block::Closed;
        true
    }

    fn status_badge(&self, content: &'a str) -> Option<&'a str> {
        if !content.starts_with(['!', '[', '<', '.']) && !content.starts_with("image:") {
            return None;
        }
        let badge =
            Badge::all_in(content).find(|badge| badge.is_about_the_record(self.vocabulary))?;
        Some(badge.source)
    }

    /// A word in a tag is set out as a status. "**Review**" may be a heading, so without a tag only
    /// the usual words count, and one that retires is left to the rules for banners.
    fn is_lone_status(&self, content: &str) -> bool {
        if content.len() > LONGEST_MARK {
            return false;
        }
        let words = html::after_tags(content);
        let Some(word) = opening_status(words, self.vocabulary) else {
            return false;
        };
        if words.len() < content.len() {
            let shown = field::shown(words.into(), self.vocabulary);
            return opening_status(&shown, self.vocabulary)
                .is_some_and(|word| word.is_plain(self.vocabulary));
        }
        let is_alone = !word.rest.contains(char::is_alphabetic) && !word.rest.contains(':');
        let is_set_out = content.starts_with(['*', '`']) || !word.retires();
        is_alone && is_set_out && !content.starts_with('~') && word.is_usual()
    }

    /// "## Accepted" or "## Deprecated" as the first section.
    pub(super) fn status_as_heading(&mut self, line: &Line, content: &'a str) {
        let Some(word) = opening_status(content, self.vocabulary) else {
            return;
        };
        // "## Rejected" and "## Superseded" may head a list of what this record turned down or ended.
        let is_own = matches!(
            word.term,
            Term::Accepted | Term::Proposed | Term::Deprecated
        );
        if is_own && word.rest.is_empty() && word.is_usual() {
            self.offer(StandIn::Title, self.unlabelled(line, STATUS, content));
        }
    }

    /// "# ADR-6 (Superseded): Rota" and "# Rota (superseded by ADR-9)" are banners. "# Rota (Draft)"
    /// counts only if nothing else gives a status, and "# Drop the old API (deprecated)" never.
    pub(super) fn status_in_title(&mut self, line: &Line, content: &'a str) {
        let leading = title::leading_status(content, self.vocabulary);
        let Some(value) = leading.or_else(|| title::trailing_status(content, self.vocabulary))
        else {
            return;
        };
        let Some(word) = opening_status(value, self.vocabulary) else {
            return;
        };
        if word.term.ends() && (leading.is_some() || self.is_banner_heading(value)) {
            self.add(line, NewStatement::unlabelled(Field::Banner, value));
        } else if word.term == Term::Superseded || !word.word.starts_with(char::is_lowercase) {
            self.offer(StandIn::Title, self.unlabelled(line, STATUS, value));
        }
    }

    /// "Superseded by ADR-9", or "Superseded in part by ADR-9". "Deprecated fields" is a section.
    pub(super) fn is_banner_heading(&self, content: &str) -> bool {
        // Most headings hold nothing that could be a reference, and need no look-up of their words.
        if !content
            .bytes()
            .any(|byte| byte.is_ascii_digit() || b"[<`".contains(&byte))
        {
            return false;
        }
        let mut rest = content;
        let mut ends = false;
        loop {
            rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
            let Some(found) = self.vocabulary.term(rest) else {
                return false;
            };
            rest = &rest[found.length..];
            match found.meaning {
                Term::By => return ends && opens_with_reference(rest),
                Term::Partly | Term::Notice => {}
                term if term.ends() => ends = true,
                _ => return false,
            }
        }
    }
}

/// A link, "ADR 9", "D-9" or "0009". "Replaced with Postgres 16" is a title.
fn opens_with_reference(text: &str) -> bool {
    let text = text.trim_start_matches([' ', ':', '*']);
    let first_word = text.split(' ').next().unwrap_or(text);
    let is_id = first_word.contains('-') && first_word.ends_with(|c: char| c.is_ascii_digit());
    is_id || text.starts_with(['[', '<', '`', '0']) || text.starts_with("ADR")
}

pub(super) const STATUS: Field = Field::Plain(Label::Status);

impl<'a> NewStatement<'a> {
    pub(super) fn unlabelled(field: Field, value: &'a str) -> Self {
        // There is no label to tell the language by.
        let language = Language::English;
        Self {
            meaning: Meaning { field, language },
            shape: Shape::Paragraph,
            // An empty slice of the line, so that the label still has a place in the file.
            label: &value[..0],
            value,
        }
    }
}

pub(super) fn label_of(text: &str) -> Option<Label> {
    Some(vocabulary::label(text)?.meaning)
}

#[cfg(test)]
mod tests {
    use crate::header::examples::find;

    #[test]
    fn a_mark_at_the_top_stands_in_for_a_field() {
        find(&[
            (
                "<span class=\"pill\">SUPERSEDED</span>",
                "Status «SUPERSEDED»",
            ),
            (
                "<p>Deprecated ovens are sold.</p>",
                "Lead «Deprecated ovens are sold.»",
            ),
            (
                "**Accepted** (2025-03-01)",
                "Status «**Accepted** (2025-03-01)»",
            ),
            ("**Review**", "Lead «**Review**»"),
            ("<b>Draft</b>\n\nStatus: Accepted", "Status «Accepted»"),
            (
                "[![ci](https://b.example/badge/ci-stable-red)](x) ![](https://b.example/badge/status-draft-red)",
                "Status «draft»",
            ),
            (
                "![](https://b.example/badge/api-deprecated-red)",
                "Lead «deprecated»",
            ),
            ("![Deprecated](old-oven.png)", "Lead «Deprecated»"),
            (
                "```\n![](https://b.example/badge/status-draft-red)\n```",
                "",
            ),
            ("# Rota\n## Accepted", "# Rota | Status «Accepted»"),
            ("# Rota\n## Rejected", "# Rota"),
        ]);
    }

    #[test]
    fn a_title_may_hold_a_status() {
        find(&[
            (
                "# ADR-6 (Superseded): Rota",
                "# ADR-6 (Superseded): Rota | Banner «Superseded»",
            ),
            (
                "# Rota (superseded by ADR-9)",
                "# Rota (superseded by ADR-9) | Banner «superseded by ADR-9»",
            ),
            ("# Rota [Draft]", "# Rota [Draft] | Status «Draft»"),
            (
                "# Rota (Deprecated)\nStatus: Accepted",
                "# Rota (Deprecated) | Status «Accepted»",
            ),
            (
                "# Drop the old API (deprecated)",
                "# Drop the old API (deprecated)",
            ),
            ("# Rota (Replaced ovens)", "# Rota (Replaced ovens)"),
        ]);
    }

    #[test]
    fn a_heading_at_the_top_may_be_the_banner() {
        find(&[
            (
                "## Superseded by ADR-9\n# Rota",
                "# Rota | Banner «Superseded by ADR-9»",
            ),
            ("# Replaced with Postgres 16", "# Replaced with Postgres 16"),
            ("# Rota\n## Deprecated fields of v2", "# Rota"),
            ("# Rota\n## Ovens\n### Replaced by ADR-9", "# Rota"),
        ]);
    }
}
