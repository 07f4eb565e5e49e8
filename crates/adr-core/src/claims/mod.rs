//! The third stage: what a header's statements declare. Nothing here knows of any other record.

mod clause;
pub(crate) mod reference;
pub(crate) mod status_word;
pub(crate) mod tokens;
mod word_order;

use crate::header::{Field, Header, Shape, Statement};
use crate::id::Id;
use crate::vocabulary::{Label, Term, Verb, Vocabulary};
use crate::{Date, text};
use clause::{Clause, Value};
use reference::Definitions;
pub(crate) use reference::Reference;
use status_word::StatusWord;
use std::ops::Range;
use tokens::{Steps, Token, TokenKind};

#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub(crate) reference: Reference,
    /// Words after the reference. They are prose unless they are the target's title.
    pub(crate) beside: Option<Box<str>>,
    /// All that stands in brackets right after it, if nothing else follows: `ADR-4 (the retry rule)`.
    pub(crate) bracketed: Option<Box<str>>,
}

/// The kind of place where a status or a relation is stated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// All of a labelled field's value, or a paragraph of the Status section that gives the status.
    Field,
    /// A clause inside a longer value.
    Clause,
    /// A quote, an admonition or a line at the top.
    Banner,
}

impl Claim {
    pub(crate) fn is_field(&self) -> bool {
        self.origin == Origin::Field
    }
}

impl StatedStatus {
    pub(crate) fn is_banner(&self) -> bool {
        self.origin == Origin::Banner
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub(crate) verb: Verb,
    pub(crate) mentions: Box<[Mention]>,
    pub(crate) form: Form,
    pub(crate) origin: Origin,
    /// The statement that holds it, in the file.
    pub(crate) span: Range<usize>,
    pub(crate) line: usize,
    pub(crate) quote: Box<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// It follows the record's own word that it is superseded.
    OwnWord,
    /// It follows the record's own word that it is partly superseded.
    OwnPartialWord,
    /// References, and whatever stands beside each. `marked` if it says "in part" outright.
    List { marked: bool },
    /// Other words come before the references.
    Prose { marked: bool },
    /// "Will supersede", in a proposed record.
    Tentative,
}

/// One statement of a status.
#[derive(Clone, Debug)]
pub(crate) struct StatedStatus {
    /// Absent if the value holds no word that we know.
    pub(crate) term: Option<Term>,
    pub(crate) partly: bool,
    pub(crate) origin: Origin,
    /// The value in the file.
    pub(crate) span: Range<usize>,
    /// The value without its label, as a quotation. It is kept only where no status word was read from it.
    pub(crate) unread: Option<Box<str>>,
    pub(crate) date: Option<Date>,
    pub(crate) line: usize,
    pub(crate) quote: Box<str>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Declarations {
    pub(crate) statuses: Vec<StatedStatus>,
    pub(crate) claims: Vec<Claim>,
    /// The index of the governing status.
    governing: Option<usize>,
}

struct Reader<'a> {
    found: Declarations,
    own: &'a Id,
    /// Whether the Status section has given its word.
    section_word: Option<usize>,
}

impl Declarations {
    pub(crate) fn read(
        header: &Header,
        source: &str,
        own: &Id,
        vocabulary: &Vocabulary,
        definitions: Definitions,
        steps: &Steps,
    ) -> Self {
        let mut reader = Reader {
            found: Self::default(),
            own,
            section_word: None,
        };
        for statement in &header.statements {
            let unticked = statement.text.starts_with("[ ]");
            let is_status = matches!(
                statement.field,
                Field::Plain(Label::Status) | Field::StatusParagraph
            );
            let is_affordable =
                !steps.are_used_up() || (is_status && reader.found.statuses.is_empty());
            if !unticked
                && is_affordable
                && !matches!(statement.field, Field::Plain(label) if label != Label::Status)
            {
                let tokens = tokens::tokenize(&statement.text, vocabulary, definitions, steps);
                reader.statement(statement, &tokens, source);
            }
        }
        let mut found = reader.found;
        found.governing = found.find_governing().and_then(|governing| {
            found
                .statuses
                .iter()
                .position(|stated| std::ptr::eq(stated, governing))
        });
        if found
            .governing()
            .is_none_or(|stated| stated.term != Some(Term::Proposed))
        {
            found.claims.retain(|claim| claim.form != Form::Tentative);
        }
        found.statuses.shrink_to_fit();
        found.claims.shrink_to_fit();
        found
    }

    /// The statement that gives the declared status: a retiring banner, else the first readable one.
    pub(crate) fn governing(&self) -> Option<&StatedStatus> {
        self.statuses.get(self.governing?)
    }

    pub(crate) fn status_alone(&self) -> Self {
        Self {
            statuses: self.governing().cloned().into_iter().collect(),
            claims: Vec::new(),
            governing: self.governing.map(|_| 0),
        }
    }

    fn find_governing(&self) -> Option<&StatedStatus> {
        let field = self
            .statuses
            .iter()
            .find(|stated| !stated.is_banner() && stated.term.is_some());
        let overrides = field
            .and_then(|field| field.term)
            .is_none_or(|term| matches!(term, Term::Accepted | Term::Proposed));
        let banner = self
            .statuses
            .iter()
            .find(|stated| stated.is_banner() && !stated.partly)
            .filter(|_| overrides);
        // Either copy of a status can be stale, but nobody names a successor by mistake.
        let names_successor = |stated: &&StatedStatus| {
            self.claims
                .iter()
                .any(|c| c.line == stated.line && c.form == Form::OwnWord)
        };
        let later = || {
            self.statuses
                .iter()
                .take(8)
                .find(names_successor)
                .filter(|_| overrides)
        };
        let partly = || self.statuses.iter().find(|stated| stated.partly);
        banner
            .or_else(later)
            .or(field)
            .or_else(partly)
            .or(self.statuses.first())
    }
}

impl Reader<'_> {
    fn statement(&mut self, statement: &Statement, tokens: &[Token], source: &str) {
        let value = Value {
            text: &statement.text,
            tokens,
            own: self.own,
        };
        let quote = || {
            let label = &source[statement.label.clone()];
            let value = text::quote(&statement.text);
            let value = if statement.shape == Shape::FrontMatter {
                value.trim_start_matches([',', ' '])
            } else {
                &value
            };
            if label.is_empty() {
                value.into()
            } else {
                format!("{}: {value}", text::quote(label)).into()
            }
        };
        match statement.field {
            Field::Plain(_) if tokens.is_empty() => {}
            Field::Plain(_) => {
                self.status(statement, &value, status_word::of_value(tokens), quote())
            }
            Field::StatusParagraph | Field::NestedStatus => {
                self.section_paragraph(statement, &value, quote())
            }
            Field::Banner | Field::Lead => match status_word::of_banner(tokens) {
                // Plain text under the title needs a successor to be more than a remark.
                Some(word) if statement.field == Field::Banner || names_agent(tokens, word) => {
                    self.status(statement, &value, Some(word), quote());
                }
                _ => {
                    let opens = |clause: &Clause| !clause.prose || clause.partly;
                    let clauses = value
                        .clauses(0, true)
                        .into_iter()
                        .filter(|c| statement.field == Field::Banner || opens(c));
                    self.clauses(
                        statement,
                        clauses.filter(|clause| clause.verb != Verb::Relates),
                    );
                }
            },
            Field::Relation { verb, scoped } => {
                if let Some(mut clause) = value.field(verb) {
                    clause.prose |= scoped;
                    clause.partly |= scoped;
                    self.claim(statement, clause, Origin::Field, quote());
                }
                if verb == Verb::Relates {
                    // `Related: supersedes ADR-4` states a relation; `Related: ADR-3 (superseded by ADR-9)` does not.
                    let opens = |clause: &Clause| {
                        clause.verb == Verb::Supersedes
                            && clause.range.start <= tokens[0].range.start
                    };
                    self.clauses(statement, value.clauses(0, false).into_iter().filter(opens));
                }
            }
        }
    }

    fn section_paragraph(&mut self, statement: &Statement, value: &Value, quote: Box<str>) {
        let word = status_word::of_value(value.tokens);
        let opening = value
            .tokens
            .iter()
            .find(|token| !token.is_neutral() && !token.is(Term::Partly));
        let Some(opening) = opening else { return };
        let is_relation = word.is_none() && opening.term().is_some_and(Term::is_verb);
        if statement.field == Field::NestedStatus
            && word.is_none_or(|word| !matches!(word.term, Term::Accepted | Term::Proposed))
        {
            return;
        }
        let earlier = self.section_word.map(|at| &self.found.statuses[at]);
        match (earlier, word) {
            (None, _) if !is_relation => {}
            (Some(earlier), Some(word))
                if earlier.term.is_none() || is_later_entry(value.tokens, word, earlier) =>
            {
                self.found
                    .statuses
                    .truncate(self.section_word.unwrap_or(usize::MAX));
            }
            // `Replaced`, then a bare link or `superseded by …` in the next paragraph.
            (Some(earlier), _)
                if earlier.term == Some(Term::Superseded)
                    && (word.is_some_and(|word| word.term.ends())
                        || value
                            .tokens
                            .iter()
                            .all(|t| t.is_neutral() || t.reference().is_some())) =>
            {
                let form = if earlier.partly {
                    Form::OwnPartialWord
                } else {
                    Form::OwnWord
                };
                let (mentions, _) = value.first_run(0);
                return self.found.claims.push(Claim {
                    verb: Verb::SupersededBy,
                    mentions: mentions.into(),
                    form,
                    origin: Origin::Clause,
                    span: statement.span.clone(),
                    line: statement.line,
                    quote,
                });
            }
            _ => return self.clauses(statement, value.clauses(0, self.section_word.is_some())),
        }
        self.section_word = Some(self.found.statuses.len());
        self.status(statement, value, word, quote);
    }

    fn status(
        &mut self,
        statement: &Statement,
        value: &Value,
        word: Option<StatusWord>,
        quote: Box<str>,
    ) {
        let banner = matches!(statement.field, Field::Banner | Field::Lead);
        let (line, date) = (statement.line, first_date(value.tokens));
        let mut rest = word.map_or(0, |word| word.at + 1);
        let mut partly = word.is_some_and(|word| word.partly);
        match word {
            Some(word)
                if word.term == Term::Superseded
                    || (word.term.ends() && names_agent(value.tokens, word)) =>
            {
                let (mentions, end) = value.first_run(rest);
                let form = if word.partly {
                    Form::OwnPartialWord
                } else {
                    Form::OwnWord
                };
                if !mentions.is_empty() {
                    self.found.claims.push(Claim {
                        verb: Verb::SupersededBy,
                        mentions: mentions.into(),
                        form,
                        origin: Origin::Clause,
                        span: statement.span.clone(),
                        line,
                        quote: quote.clone(),
                    });
                }
                rest = end;
            }
            // `Implemented; parts superseded` names no successor.
            Some(word) if word.term == Term::Accepted => {
                partly = says_partly_replaced(value.tokens)
            }
            _ => {}
        }
        // After the word's own successors, a further plain one is the next link of the chain.
        let has_successors = self
            .found
            .claims
            .last()
            .is_some_and(|claim| claim.line == line && claim.form == Form::OwnWord);
        let mut clauses = value.clauses(rest, banner);
        clauses.retain(|clause| {
            !has_successors || clause.verb != Verb::SupersededBy || clause.prose || clause.partly
        });
        let before = self.found.claims.len();
        self.clauses(statement, clauses);
        let named = self.found.claims[before..]
            .iter()
            .any(|claim| claim.verb == Verb::SupersededBy);
        partly &= !(named && word.is_some_and(|word| word.term == Term::Accepted));
        // `Amended by ADR-9` is a relation and a status at once.
        let amended = value
            .tokens
            .first()
            .is_some_and(|token| matches!(token.term(), Some(Term::AmendedBy | Term::ExtendedBy)));
        let term = word
            .map(|word| word.term)
            .or(amended.then_some(Term::Accepted));
        let origin = if banner {
            Origin::Banner
        } else {
            Origin::Field
        };
        let is_read = term.is_some_and(|term| term != Term::Archived);
        let unread = (!is_read).then(|| {
            text::quote(&statement.text)
                .trim_start_matches([',', ' '])
                .into()
        });
        self.found.statuses.push(StatedStatus {
            term,
            partly,
            origin,
            span: statement.value.clone(),
            unread,
            date,
            line,
            quote,
        });
    }

    fn clauses(&mut self, statement: &Statement, clauses: impl IntoIterator<Item = Clause>) {
        for clause in clauses
            .into_iter()
            .filter(|clause| !clause.mentions.is_empty())
        {
            let quote = text::quote(
                statement
                    .text
                    .get(clause.range.clone())
                    .unwrap_or(&statement.text),
            );
            self.claim(statement, clause, Origin::Clause, quote.into());
        }
    }

    fn claim(&mut self, statement: &Statement, clause: Clause, origin: Origin, quote: Box<str>) {
        let form = match clause {
            Clause {
                tentative: true, ..
            } => Form::Tentative,
            Clause {
                prose: true,
                partly,
                ..
            } => Form::Prose { marked: partly },
            Clause { partly, .. } => Form::List { marked: partly },
        };
        if clause.verb.replaces() || !clause.mentions.is_empty() {
            let mentions = clause.mentions.into();
            self.found.claims.push(Claim {
                verb: clause.verb,
                mentions,
                form,
                origin,
                span: statement.span.clone(),
                line: statement.line,
                quote,
            });
        }
    }
}

/// Whether a paragraph is the next entry of a dated history. A word that retires must fill its sentence, since a remark
/// may name a part.
fn is_later_entry(tokens: &[Token], word: StatusWord, earlier: &StatedStatus) -> bool {
    let is_alone = tokens.iter().filter(|token| !token.is_neutral()).count() == 1;
    let sentence = tokens[word.at + 1..]
        .iter()
        .take_while(|token| !matches!(token.kind, TokenKind::Stop));
    let fills_sentence = || {
        !word.partly
            && sentence
                .clone()
                .all(|token| token.is_neutral() || token.reference().is_some())
    };
    let is_acceptance = || word.term == Term::Accepted && first_date(&tokens[..word.at]).is_some();
    first_date(tokens).is_some_and(|date| earlier.date <= Some(date))
        && (is_alone || (earlier.date.is_some() && (is_acceptance() || fills_sentence())))
}

fn first_date(tokens: &[Token]) -> Option<Date> {
    tokens.iter().find_map(|token| {
        if let TokenKind::Date(date) = token.kind {
            date
        } else {
            None
        }
    })
}

/// Whether "by" and a reference follow the word.
fn names_agent(tokens: &[Token], word: StatusWord) -> bool {
    let rest = &tokens[word.at + 1..];
    let next = rest
        .iter()
        .position(|token| !token.is_neutral() && !token.is(Term::Partly));
    let is_english = matches!(
        tokens[word.at].kind,
        TokenKind::Term(_, crate::vocabulary::Language::English)
    );
    next.is_some_and(|next| {
        rest[next].reference().is_some()
            && (!is_english || rest[..next].iter().any(|t| t.is(Term::By)))
    })
}

fn says_partly_replaced(tokens: &[Token]) -> bool {
    let words: Vec<&Token> = tokens
        .iter()
        .filter(|token| !token.is_neutral())
        .take(64)
        .collect();
    let at = words
        .windows(2)
        .position(|pair| pair[0].is(Term::Partly) && pair[1].is(Term::Superseded));
    at.is_some_and(|at| {
        !words[..at]
            .iter()
            .any(|token| token.reference().is_some() || token.is(Term::Not))
    })
}
