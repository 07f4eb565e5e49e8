//! A record's text with its header read, as an edit finds it and leaves it.

use super::change::Splice;
use super::habits::Habits;
use super::other_fields;
use crate::claims::tokens::{self, Steps, Token, TokenKind};
use crate::claims::{Declarations, status_word};
use crate::header::{Field, Header, Statement, sections};

use crate::log::resolve::End;
use crate::vocabulary::Verb;
use crate::vocabulary::{Label, Language, Term, Vocabulary};
use crate::{Declared, Markup, Record, text};
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

pub(super) struct Document<'a> {
    pub(super) record: Record<'a>,
    pub(super) text: &'a str,
    /// The whole text, or a section of it.
    pub(super) span: Range<usize>,
    pub(super) header: Header,
    pub(super) newline: &'static str,
    declarations: Declarations,
    pub(super) vocabulary: Vocabulary,
    other_fields: OnceCell<Vec<Statement>>,
    habits: OnceCell<Habits<'a>>,
    language: OnceCell<Language>,
    claims: OnceCell<HashSet<(Verb, End, bool)>>,
}

/// The word of a status, and where it stands in the file.
pub(super) struct PlacedWord {
    pub(super) range: Range<usize>,
    pub(super) term: Term,
    pub(super) language: Language,
    /// Nothing but punctuation and decoration follows it.
    pub(super) is_alone: bool,
    /// A date stands before it.
    pub(super) follows_date: bool,
    /// What follows is a relation, and not a remark on this status.
    pub(super) leads_on: bool,
}

impl<'a> Document<'a> {
    /// `None` if the header cannot be read whole, so that no edit of it could be verified.
    pub(super) fn read(record: Record<'a>, text: &'a str) -> Option<Self> {
        Self::read_each(&[record], text).pop()
    }

    /// Like [`Document::read`] for a record and sections of one file, which is parsed once.
    pub(super) fn read_each(records: &[Record<'a>], text: &'a str) -> Vec<Self> {
        let Some(whole) = records.first().map(|first| first.whole()) else {
            return Vec::new();
        };
        let (settings, markup) = (whole.log.project().settings(), whole.markup());
        let (vocabulary, steps) = (Vocabulary::new(settings), Steps::default());
        let header = Header::read(text, markup, &vocabulary);
        if header.fault.is_some() || whole.file().parsed.is_over_the_limit() {
            return Vec::new();
        }
        let sections = records
            .iter()
            .any(|record| *record != whole)
            .then(|| sections::read(text, header.front_matter_end, markup, &vocabulary));
        // Of two sections with one number, the first counts.
        let sections = sections
            .into_iter()
            .flatten()
            .rev()
            .map(|section| (Some(section.number), (section.header, section.span)));
        let mut headers: HashMap<_, _> =
            sections.chain([(None, (header, 0..text.len()))]).collect();
        let links = OnceCell::new();
        let definitions = |label: &str| {
            links
                .get_or_init(|| crate::links::definitions(text))
                .get(&label.to_lowercase())
                .cloned()
        };
        let document = |&record: &Record<'a>| {
            let (header, span) = headers
                .remove(&record.section().map(String::from))
                .filter(|(header, _)| !header.is_cut)?;
            let declarations = Declarations::read(
                &header,
                text,
                &record.entry().id,
                &vocabulary,
                &definitions,
                &steps,
            );
            let (newline, vocabulary) = (text::newline(text), Vocabulary::new(settings));
            (!steps.are_used_up()).then(|| Self {
                record,
                text,
                span,
                header,
                newline,
                declarations,
                vocabulary,
                other_fields: OnceCell::new(),
                habits: OnceCell::new(),
                language: OnceCell::new(),
                claims: OnceCell::new(),
            })
        };
        records.iter().filter_map(document).collect()
    }

    pub(super) fn habits(&self) -> &Habits<'a> {
        self.habits.get_or_init(|| Habits::around(self.record))
    }

    /// The same document, as if its log had no ways of its own.
    pub(super) fn without_habits(self) -> Self {
        Self {
            habits: Habits::default().into(),
            language: OnceCell::new(),
            ..self
        }
    }

    /// The statements of the header, and then the fields whose labels we do not know.
    pub(super) fn fields(&self) -> impl Iterator<Item = &Statement> {
        let others = self.other_fields.get_or_init(|| {
            other_fields::read(
                self.text,
                self.span.clone(),
                self.record.markup(),
                &self.header,
                &self.vocabulary,
            )
        });
        self.header.statements.iter().chain(others)
    }

    /// Whether a field has this label, in any case and with any marks between its words.
    pub(super) fn has_label(&self, statement: &Statement, label: &str) -> bool {
        const RELATED: [&str; 5] = [
            "related",
            "relatesto",
            "relatedto",
            "relatedadrs",
            "relateddecisions",
        ];
        let own = text::gist(&self.text[statement.label.clone()]);
        let label = text::gist(label);
        !own.is_empty()
            && (own == label || (RELATED.contains(&&*own) && RELATED.contains(&&*label)))
    }

    /// Where a field may follow the title, or the heading of a section.
    pub(super) fn title_end(&self) -> Option<usize> {
        let end = match (&self.header.title, self.record.section()) {
            (Some(title), _) => title.span.end,
            (None, Some(_)) => crate::markup::line_end(self.text, self.span.start).0,
            (None, None) => return None,
        };
        // An AsciiDoc title is followed directly by its author and attributes.
        if self.record.markup() == Markup::AsciiDoc {
            return Some(end + self.text[end..].find(&self.newline.repeat(2)).unwrap_or(0));
        }
        Some(end)
    }

    pub(super) fn status(&self) -> Option<Declared> {
        let stated = self.declarations.governing()?;
        if stated.partly {
            Some(Declared::Accepted)
        } else {
            stated.term?.status()
        }
    }

    /// Whether this is the status, and no other copy of the field says otherwise.
    pub(super) fn says_only(&self, status: Declared) -> bool {
        let mut copies = self
            .declarations
            .statuses
            .iter()
            .filter(|stated| !stated.is_banner() && !stated.partly);
        self.status() == Some(status)
            && copies.all(|copy| copy.term.is_none_or(|term| term.status() == Some(status)))
    }

    pub(super) fn claims(&self) -> &HashSet<(Verb, End, bool)> {
        self.claims.get_or_init(|| {
            let resolver = self.record.log.resolver();
            let stated = resolver.assertions(self.record.index, &self.declarations);
            stated
                .into_iter()
                .map(|assertion| (assertion.verb, assertion.other, assertion.source.scoped))
                .collect()
        })
    }

    /// The statements that give the status, readable or not.
    pub(super) fn status_statements(&self) -> Vec<&Statement> {
        let lines: HashSet<usize> = self
            .declarations
            .statuses
            .iter()
            .map(|stated| stated.line)
            .collect();
        let is_status = |statement: &&Statement| match statement.field {
            Field::Plain(label) => label == Label::Status,
            Field::StatusParagraph | Field::NestedStatus => lines.contains(&statement.line),
            Field::Relation { .. } | Field::Banner | Field::Lead => false,
        };
        self.header.statements.iter().filter(is_status).collect()
    }

    pub(super) fn tokens(&self, statement: &Statement) -> Vec<Token> {
        self.tokens_of(&statement.text)
    }

    pub(super) fn tokens_of(&self, value: &str) -> Vec<Token> {
        tokens::tokenize(value, &self.vocabulary, &|_| None, &Steps::default())
    }

    pub(super) fn word(&self, statement: &Statement) -> Option<PlacedWord> {
        let tokens = self.tokens(statement);
        let word = status_word::of_value(&tokens)?;
        let (
            Token {
                kind: TokenKind::Term(term, language),
                range,
            },
            rest,
        ) = tokens[word.at..].split_first()?
        else {
            return None;
        };
        let next = rest
            .iter()
            .find(|token| !token.is_neutral() || matches!(token.kind, TokenKind::Date(_)));
        Some(PlacedWord {
            range: statement.value.start + range.start..statement.value.start + range.end,
            term: *term,
            language: *language,
            is_alone: next.is_none(),
            follows_date: tokens[..word.at]
                .iter()
                .any(|token| matches!(token.kind, TokenKind::Date(_))),
            leads_on: next.and_then(Token::term).is_some_and(Term::is_verb)
                || (term.is_verb() && rest.iter().any(|token| token.reference().is_some())),
        })
    }

    /// The language of the record's status, judged by its word and then by its label, else that of the log.
    pub(super) fn language(&self) -> Language {
        *self
            .language
            .get_or_init(|| match self.status_statements().pop() {
                Some(last) => self.word(last).map_or(last.language, |word| word.language),
                None => self.habits().language(),
            })
    }

    /// How many fields it has that are neither a status nor a relation.
    pub(super) fn plain_fields(&self) -> usize {
        let is_other = |statement: &&Statement| matches!(statement.field, Field::Plain(label) if label != Label::Status);
        self.header.statements.iter().filter(is_other).count()
    }

    /// New text at an offset, with the file's own line ends.
    pub(super) fn insertion(&self, at: usize, new: &str) -> Splice {
        Splice {
            range: at..at,
            text: new.replace('\n', self.newline),
        }
    }
}

/// The value without the space, quotes and comments around it.
pub(super) fn bare_value(statement: &Statement) -> Range<usize> {
    let marks = |c: char| c.is_whitespace() || "*\\".contains(c);
    let end = statement
        .text
        .trim_end_matches(marks)
        .len()
        .min(statement.value.len());
    let start = (statement.text.len() - statement.text.trim_start_matches(marks).len()).min(end);
    statement.value.start + start..statement.value.start + end
}
