//! A record's text with its header read, as an edit finds it and leaves it.

use super::change::Splice;
use super::habits::Habits;
use super::{entry_header, other_fields};
use crate::claims::tokens::{self, Steps, Token, TokenKind};
use crate::claims::{Declarations, status_word};
use crate::header::{Field, Header, Shape, Statement, sections};

use crate::log::resolve::End;
use crate::parsed::{Opening, Parsed};
use crate::vocabulary::Verb;
use crate::vocabulary::{Label, Language, Term, Vocabulary, in_all_languages};
use crate::{Declared, Markup, Record, text};
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

pub(super) struct Document<'a> {
    pub(super) record: Record<'a>,
    pub(super) text: &'a str,
    /// The whole text, or a section or an entry of it.
    pub(super) span: Range<usize>,
    pub(super) header: Header,
    pub(super) newline: &'static str,
    declarations: Declarations,
    pub(super) vocabulary: Vocabulary,

    // Most edits need few of these, and the habits cost the reading of other records.
    other_fields: OnceCell<Vec<Statement>>,
    habits: OnceCell<Habits<'a>>,
    language: OnceCell<Language>,
    relations: OnceCell<HashSet<StatedRelation>>,
}

/// What a header says of one other record.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct StatedRelation {
    pub(super) verb: Verb,
    pub(super) end: End,
    pub(super) is_partial: bool,
}

impl StatedRelation {
    pub(super) fn is_external(&self) -> bool {
        matches!(self.end, End::External(_))
    }
}

/// The header of a record or of a section, and the part of the file that it heads.
struct Headed {
    header: Header,
    span: Range<usize>,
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
        let Some(first) = records.first() else {
            return Vec::new();
        };
        if first.is_entry() {
            return Self::read_entries(records, text);
        }
        let whole = first.whole();
        let settings = whole.log.project().settings();
        let vocabulary = Vocabulary::new(settings);
        let header = Header::read(text, whole.markup(), &vocabulary);
        if header.fault.is_some() || whole.file().parsed.is_over_the_limit() {
            return Vec::new();
        }
        let mut sections = HashMap::new();
        if records.iter().any(|record| *record != whole) {
            sections = sections_by_number(text, &header, whole.markup(), &vocabulary);
        }
        let mut of_whole = Some(Headed {
            header,
            span: 0..text.len(),
        });

        let links = OnceCell::new();
        let definitions = |label: &str| {
            let links = links.get_or_init(|| crate::links::definitions(text));
            links.get(&label.to_lowercase()).cloned()
        };
        // The whole file has one allowance of steps, as it has when the log is loaded.
        let steps = Steps::default();
        let mut documents = Vec::new();
        for &record in records {
            let headed = match record.section() {
                Some(number) => sections.remove(number),
                None => of_whole.take(),
            };
            let Some(Headed { header, span }) = headed else {
                continue;
            };
            if header.is_cut {
                continue;
            }
            let id = &record.entry().id;
            let declarations =
                Declarations::read(&header, text, id, &vocabulary, &definitions, &steps);
            if steps.are_used_up() {
                break;
            }
            let headed = Headed { header, span };
            documents.push(Self::new(record, text, headed, declarations));
        }
        documents
    }

    /// Earlier edits may have moved the entries, so they are found again by their names.
    fn read_entries(records: &[Record<'a>], text: &'a str) -> Vec<Self> {
        let markup = records[0].markup();
        let vocabulary = Vocabulary::new(records[0].log.project().settings());
        let mut by_name = HashMap::new();
        for entry in Parsed::read_single_file(text, markup, &vocabulary).entries {
            if let Some(listed) = entry.listed() {
                by_name.insert(listed.name.clone(), entry);
            }
        }
        let mut documents = Vec::new();
        for &record in records {
            let listed = record.entry().listed();
            let Some(entry) = listed.and_then(|listed| by_name.remove(&listed.name)) else {
                continue;
            };
            let header = entry_header::read(&entry, text, markup, &vocabulary);
            if !header.is_cut {
                let span = entry.span;
                let headed = Headed { header, span };
                documents.push(Self::new(record, text, headed, entry.declarations));
            }
        }
        documents
    }

    fn new(record: Record<'a>, text: &'a str, headed: Headed, declarations: Declarations) -> Self {
        Self {
            record,
            text,
            span: headed.span,
            header: headed.header,
            newline: text::newline(text),
            declarations,
            vocabulary: Vocabulary::new(record.log.project().settings()),
            other_fields: OnceCell::new(),
            habits: OnceCell::new(),
            language: OnceCell::new(),
            relations: OnceCell::new(),
        }
    }

    /// Whether it is an entry that is a row of a table, where no line can be added.
    pub(super) fn is_row(&self) -> bool {
        let listed = self.record.entry().listed();
        listed.is_some_and(|listed| matches!(listed.opening, Opening::Row { .. }))
    }

    /// Whether a statement is a part of an entry's heading, as in `## D-4: Poll (accepted)`.
    pub(super) fn is_in_heading(&self, statement: &Statement) -> bool {
        self.record.is_entry()
            && self
                .title_end()
                .is_some_and(|end| statement.span.end <= end)
    }

    /// The labelled line right below an entry's heading, which shows how its fields are written.
    pub(super) fn first_field_of_entry(&self) -> Option<&Statement> {
        if !self.record.is_entry() {
            return None;
        }
        let title_end = self.title_end()?;
        let lines = self.fields().filter(|it| it.shape == Shape::Line);
        let first = lines.min_by_key(|it| it.label.start)?;
        let gap = self.text.get(title_end..first.span.start)?;
        let is_heading = self.text[first.span.clone()].starts_with('#');
        (gap.trim().is_empty() && !is_heading).then_some(first)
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
            // The header of a row has all its cells.
            if self.is_row() {
                return Vec::new();
            }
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
        let own = text::gist(&self.text[statement.label.clone()]);
        if own.is_empty() {
            return false;
        }
        let wanted = text::gist(label);
        own == wanted || (means_related(&own) && means_related(&wanted))
    }

    /// Where a field may follow the title, or the heading of a section.
    pub(super) fn title_end(&self) -> Option<usize> {
        let end = match (&self.header.title, self.record.section()) {
            (Some(title), _) => title.span.end,
            (None, None) if self.record.is_entry() && !self.is_row() => {
                crate::markup::line_end(self.text, self.span.start).0
            }
            (None, Some(_)) => crate::markup::line_end(self.text, self.span.start).0,
            (None, None) => return None,
        };
        // An AsciiDoc title is followed directly by its author and attributes.
        if self.record.markup() == Markup::AsciiDoc && !self.record.is_entry() {
            return Some(end + self.text[end..].find(&self.newline.repeat(2)).unwrap_or(0));
        }
        Some(end)
    }

    /// `Partly superseded` counts as accepted, since the rest still holds.
    pub(super) fn status(&self) -> Option<Declared> {
        let stated = self.declarations.governing()?;
        if stated.partly {
            return Some(Declared::Accepted);
        }
        stated.term?.status()
    }

    pub(super) fn is_partly_ended(&self) -> bool {
        self.declarations
            .governing()
            .is_some_and(|stated| stated.partly)
    }

    /// Whether this is the status, and no other copy of the field says otherwise.
    pub(super) fn says_only(&self, status: Declared) -> bool {
        for copy in &self.declarations.statuses {
            if copy.is_banner() || copy.partly {
                continue;
            }
            if copy.term.is_some_and(|term| term.status() != Some(status)) {
                return false;
            }
        }
        self.status() == Some(status)
    }

    pub(super) fn relations(&self) -> &HashSet<StatedRelation> {
        self.relations.get_or_init(|| {
            let resolver = self.record.log.resolver();
            let mut relations = HashSet::new();
            for assertion in resolver.assertions(self.record.index, &self.declarations) {
                relations.insert(StatedRelation {
                    verb: assertion.verb,
                    end: assertion.other,
                    is_partial: assertion.source.scoped,
                });
            }
            relations
        })
    }

    /// The statements that give the status, readable or not.
    pub(super) fn status_statements(&self) -> Vec<&Statement> {
        let statuses = self.declarations.statuses.iter();
        let lines_with_a_status: HashSet<usize> = statuses.map(|stated| stated.line).collect();
        let mut found = Vec::new();
        for statement in &self.header.statements {
            let is_status = match statement.field {
                Field::Plain(label) => label == Label::Status,
                // A Status section also holds remarks and relations.
                Field::StatusParagraph | Field::NestedStatus => {
                    lines_with_a_status.contains(&statement.line)
                }
                Field::Relation { .. } | Field::Banner | Field::Lead => false,
            };
            if is_status {
                found.push(statement);
            }
        }
        found
    }

    pub(super) fn tokens(&self, statement: &Statement) -> Vec<Token> {
        self.tokens_of(&statement.text)
    }

    pub(super) fn tokens_of(&self, value: &str) -> Vec<Token> {
        tokens::tokenize(value, &self.vocabulary, &|_| None, &Steps::default())
    }

    /// The status word of a statement, if it has one that we know.
    pub(super) fn word(&self, statement: &Statement) -> Option<PlacedWord> {
        let tokens = self.tokens(statement);
        let at = status_word::of_value(&tokens)?.at;
        let (word, after) = tokens[at..].split_first()?;
        let TokenKind::Term(term, language) = word.kind else {
            return None;
        };
        let next = after
            .iter()
            .find(|token| !token.is_neutral() || is_date(token));
        // "Accepted. Supersedes ADR-1" goes on with a verb, and "Superseded by ADR-2" is itself one.
        let verb_follows = next.and_then(Token::term).is_some_and(Term::is_verb);
        let names_a_record = after.iter().any(|token| token.reference().is_some());
        let offset = statement.value.start;
        Some(PlacedWord {
            range: offset + word.range.start..offset + word.range.end,
            term,
            language: self.language_of_word(
                statement,
                &statement.text[word.range.clone()],
                language,
            ),
            is_alone: next.is_none(),
            follows_date: tokens[..at].iter().any(is_date),
            leads_on: verb_follows || (term.is_verb() && names_a_record),
        })
    }

    /// `Proposta` is both Portuguese and Italian. Its label decides, or under `Status` the log does.
    fn language_of_word(&self, statement: &Statement, word: &str, found: Language) -> Language {
        if found != Language::English && statement.language == Language::English {
            return found.under_label(self.habits().language(), word);
        }
        found.under_label(statement.language, word)
    }

    /// The language of the record's status, judged by its word and then by its label, else that of the log.
    pub(super) fn language(&self) -> Language {
        *self.language.get_or_init(|| self.find_language())
    }

    fn find_language(&self) -> Language {
        let Some(last) = self.status_statements().pop() else {
            return self.habits().language();
        };
        match self.word(last) {
            Some(word) => word.language,
            None => last.language,
        }
    }

    /// How many fields it has that are neither a status nor a relation.
    pub(super) fn plain_fields(&self) -> usize {
        let statements = self.header.statements.iter();
        statements
            .filter(|it| matches!(it.field, Field::Plain(label) if label != Label::Status))
            .count()
    }

    /// New text at an offset, with the file's own line ends.
    pub(super) fn insertion(&self, at: usize, new: &str) -> Splice {
        Splice {
            range: at..at,
            text: new.replace('\n', self.newline),
        }
    }
}

/// Of two sections with one number, the first counts.
fn sections_by_number(
    text: &str,
    container: &Header,
    markup: Markup,
    vocabulary: &Vocabulary,
) -> HashMap<String, Headed> {
    let mut by_number = HashMap::new();
    for section in sections::read(text, container.front_matter_end, markup, vocabulary) {
        by_number.entry(section.number).or_insert(Headed {
            header: section.header,
            span: section.span,
        });
    }
    by_number
}

/// A link under `Related` joins a list under `Related ADRs`.
fn means_related(gist: &str) -> bool {
    in_all_languages(|words| words.written.related_labels).any(|label| label == gist)
}

fn is_date(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Date(_))
}
