//! Puts a new record's title, status and date into a template or a skeleton.

use super::extension::says_nothing;
use super::habits::Habits;
use super::values::replace_value;
use super::{NewRecord, Replacement, shared, splice};
use crate::claims::tokens::{self, Steps, Token};
use crate::header::{Field, Header, Shape, Statement, field};
use crate::id::Id;
use crate::markup::{LineKind, Lines, front_matter, line_end};
use crate::vocabulary::{self, Label, Language, Term, Vocabulary, writing};
use crate::{Markup, text};
use std::ops::Range;

/// The name of a field, such as `Reviewed on behalf`, is short. A template's advice may have a colon too, but after a
/// longer run of words.
const MOST_WORDS_IN_A_LABEL: usize = 3;

/// A new record, with all that its text takes from the log.
pub(super) struct Filler<'a> {
    pub(super) record: &'a NewRecord<'a>,
    pub(super) id: Id,
    pub(super) markup: Markup,
    pub(super) vocabulary: &'a Vocabulary,
    pub(super) usual_title: Option<UsualTitle<'a>>,
    pub(super) habits: Habits<'a>,
}

/// The title heading of the log's newest record.
#[derive(Clone, Copy)]
pub(super) struct UsualTitle<'a> {
    /// What opens it, such as `# `.
    pub(super) marks: &'a str,
    pub(super) words: &'a str,
}

/// Where the text that is filled comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// It is the author's whole record, whose remarks and relations must stay.
    Author,
    /// It is a template or an outline, whose examples must go.
    Pattern,
}

/// The status word that a value opens with.
struct OpeningWord {
    /// Where it stands in the value.
    range: Range<usize>,
    language: Language,
}

impl Filler<'_> {
    /// `text` as the new record, or why it would not read back as that.
    pub(super) fn fill(&self, text: &str, source: Source) -> Result<String, &'static str> {
        let header = Header::read(text, self.markup, self.vocabulary);
        let mut changes = self.fill_title(text, &header);
        // A header that was cut will not read back, so work on its many statements would be lost.
        let statements: &[Statement] = if header.is_cut {
            &[]
        } else {
            &header.statements
        };

        let mut has_status_paragraph = false;
        for statement in statements {
            match statement.field {
                Field::StatusParagraph if has_status_paragraph => {
                    changes.extend(self.drop_advice(text, statement, source));
                }
                Field::StatusParagraph => {
                    if let Some(change) = self.fill_status(text, statement, source) {
                        changes.push(change);
                        has_status_paragraph = true;
                    }
                }
                Field::Plain(Label::Status) => {
                    changes.extend(self.fill_status(text, statement, source));
                }
                _ => changes.extend(self.fill_field(text, statement, source)),
            }
        }
        if !has_status_paragraph && header.fields(Label::Status).next().is_none() {
            changes.extend(self.new_status(text, &header));
        }

        let filled = splice(text, changes).trim_end().to_owned() + "\n";
        self.read_back(&filled, source)?;
        Ok(filled)
    }

    /// What each heading means.
    pub(super) fn headings(&self, text: &str) -> Vec<Option<Label>> {
        let mut meanings = Vec::new();
        for line in Lines::new(text, 0, self.markup) {
            if matches!(line.kind, LineKind::Heading(_)) {
                meanings.push(vocabulary::opening_label(&text[line.content]));
            }
        }
        meanings
    }

    /// The log's word for a proposal, as it stands after a label.
    pub(super) fn proposed(&self) -> String {
        let word = self.habits.word(Term::Proposed, self.habits.language());
        writing::word_like("Status", &word)
    }

    /// A template's `{proposed | accepted}` is replaced whole. Of an author's `Draft, until the load test`, only the
    /// word is.
    fn fill_status(
        &self,
        text: &str,
        statement: &Statement,
        source: Source,
    ) -> Option<Replacement> {
        if source == Source::Pattern || statement.text.trim().is_empty() {
            let mut value = self.proposed_like(statement);
            if let Some(sign) = self.habits.sign(Term::Proposed) {
                value = format!("{sign} {value}");
            }
            return Some(replace_value(text, statement, value));
        }
        let word = self.opening_word(statement)?.range;
        let offset = statement.value.start;
        let range = offset + word.start..offset + word.end;
        Some((range, self.proposed_like(statement)))
    }

    /// Below its first paragraph, a template's Status section holds advice such as `Use Superseded once it is replaced`.
    fn drop_advice(
        &self,
        text: &str,
        paragraph: &Statement,
        source: Source,
    ) -> Option<Replacement> {
        if source == Source::Author || self.is_plain_field(paragraph) {
            return None;
        }
        let start = text[..paragraph.span.start].trim_end().len();
        Some((start..paragraph.span.end, String::new()))
    }

    /// The change to a field that is not the status.
    fn fill_field(&self, text: &str, statement: &Statement, source: Source) -> Option<Replacement> {
        let label = &text[statement.label.clone()];
        let value = match statement.field {
            Field::Plain(Label::OtherDate) if tells_of_a_later_event(label) => {
                return match source {
                    Source::Pattern => Some(shared::blank(text, statement)),
                    Source::Author => None,
                };
            }
            Field::Plain(Label::Date | Label::OtherDate) => self.record.today.to_string(),
            Field::Plain(Label::Title) => self.title_like(statement.text.trim()),
            Field::Plain(Label::Identifier) => self.identifier_like(statement.text.trim()),
            Field::Plain(Label::Domain) if source == Source::Pattern => {
                text::one_line(self.record.domain?)
            }
            // A template's example, `Supersedes: ADR-0000`, would be read as a relation. `Supersedes: none` may stay.
            Field::Relation { .. } if source == Source::Pattern => {
                if says_nothing(&self.tokens(statement)) {
                    return None;
                }
                let (_, next_line) = line_end(text, statement.span.end);
                return Some((statement.span.start..next_line, String::new()));
            }
            _ => return None,
        };
        Some(replace_value(text, statement, value))
    }

    /// `Deciders: the web team` in a Status section is a field, and no further status or relation.
    fn is_plain_field(&self, statement: &Statement) -> bool {
        let Some(field) = field::labelled(&statement.text) else {
            return false;
        };
        let is_sentence = field.label.split(' ').count() > MOST_WORDS_IN_A_LABEL
            || field.label.contains([',', '.']);
        !is_sentence && !self.tokens(statement).iter().any(bears_on_a_status)
    }

    fn tokens(&self, statement: &Statement) -> Vec<Token> {
        let steps = Steps::default();
        tokens::tokenize(&statement.text, self.vocabulary, &|_| None, &steps)
    }

    /// The status for a text that has none: under its Status heading, else in its front matter, else under its title.
    fn new_status(&self, text: &str, header: &Header) -> Option<Replacement> {
        let word = self.proposed();
        if let Some(heading) = &header.status_heading {
            return Some(insertion(heading.span.end, format!("\n\n{word}")));
        }
        if let Some(last) = front_matter::split(text).entries.pop() {
            let word = word.to_lowercase();
            let is_toml = text[last.key.end..last.value.start].contains('=');
            let line = if is_toml {
                format!("\nstatus = \"{word}\"")
            } else {
                format!("\nstatus: {word}")
            };
            return Some(insertion(last.span.end, line));
        }
        let title = header.title.as_ref()?;
        let label = self.habits.status_label().unwrap_or("Status");
        Some(insertion(title.span.end, format!("\n\n{label}: {word}")))
    }

    fn opening_word(&self, statement: &Statement) -> Option<OpeningWord> {
        let start = statement.text.find(char::is_alphabetic)?;
        let found = self.vocabulary.term(&statement.text[start..])?;
        // `Amends` is a term too, but no status.
        found.meaning.status()?;
        let range = start..start + found.length;
        let word = &statement.text[range.clone()];
        let language = found.language.under_label(statement.language, word);
        Some(OpeningWord { range, language })
    }

    /// The word for a proposal, in the language and the letter case of the word that it replaces.
    fn proposed_like(&self, statement: &Statement) -> String {
        if let Some(old) = self.opening_word(statement) {
            let word = self.habits.word(Term::Proposed, old.language);
            return writing::word_like(&statement.text[old.range], &word);
        }
        if matches!(statement.shape, Shape::FrontMatter | Shape::Attribute) {
            let word = self.habits.word(Term::Proposed, self.habits.language());
            return writing::word_like("status", &word);
        }
        self.proposed()
    }
}

fn insertion(at: usize, text: String) -> Replacement {
    (at..at, text)
}

fn bears_on_a_status(token: &Token) -> bool {
    match token.term() {
        Some(term) => term.is_verb() || term.status().is_some(),
        None => token.reference().is_some(),
    }
}

/// A new record has been neither amended nor ended, so a `Date superseded` is not today's.
fn tells_of_a_later_event(label: &str) -> bool {
    let label = label.to_lowercase();
    vocabulary::in_all_languages(|words| words.written.later_event_stems)
        .any(|stem| label.contains(stem))
}
