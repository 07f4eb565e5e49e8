//! How one table writes a status, a reference to another record, and an empty cell.

use super::cells::{self, Retelling};
use crate::claims::tokens::{Token, TokenKind};
use crate::edit::habits::most_common;
use crate::edit::{reference, signs};
use crate::log::kept_tables::{Page, Place, RowStatus, Table};
use crate::vocabulary::{Label, Language, Term, Verb, writing};
use crate::{Effective, Record, path};
use std::ops::Range;

/// How many rows decide a question: enough that a few odd ones are outvoted.
const VOTES: usize = 24;

pub(super) struct Wording<'p, 'a> {
    page: &'p Page<'a>,
    table: &'p Table<'a>,
    /// The statuses that rows state in words, the last row's first.
    stated: Vec<RowStatus>,
    /// A reference in a cell of a status or a relation, and its record.
    example: Option<(Range<usize>, Record<'a>)>,
}

/// A cell with nothing but a status, cut at the successor if it names one.
#[derive(PartialEq)]
struct Pattern<'p> {
    before: &'p str,
    after: Option<&'p str>,
}

impl<'p, 'a> Wording<'p, 'a> {
    pub(super) fn of(page: &'p Page<'a>, table: &'p Table<'a>) -> Self {
        let mut stated = Vec::new();
        for row in table.rows.iter().rev() {
            stated.extend(page.status(table, row));
        }
        stated.retain(|status| matches!(status.place, Place::Cell | Place::Remark));
        Self {
            page,
            table,
            stated,
            example: first_reference(page, table),
        }
    }

    /// All of a Status cell for a record.
    pub(super) fn cell(&self, record: Record<'a>) -> Option<String> {
        let term = term_of(record)?;
        let successors = self.successors(record);
        if let Some(pattern) = self.pattern(term) {
            match (pattern.after, &successors) {
                (None, _) => return Some(pattern.before.into()),
                (Some(after), Some(names)) => return Some([pattern.before, names, after].concat()),
                (Some(_), None) => {}
            }
        }
        // No row has this status yet, so it is dressed as the usual one.
        let usual = self.stated.iter().find(|status| self.is_plain(status));
        match usual {
            Some(usual) if usual.place == Place::Cell && !self.has_reference(usual) => {
                Some(self.reworded(usual, term, &self.phrase(record, usual)?))
            }
            _ => {
                let word = self.word(term, self.stated.first());
                Some(self.with_successors(word, record))
            }
        }
    }

    /// The words to put in place of the word of `old`: "Superseded by ADR-9".
    pub(super) fn phrase(&self, record: Record<'a>, old: &RowStatus) -> Option<String> {
        let word = self.word(term_of(record)?, Some(old));
        Some(self.with_successors(word, record))
    }

    /// The cell of `old` with another word, and with the emoji and the style's class that go with it.
    pub(super) fn reworded(&self, old: &RowStatus, term: Term, phrase: &str) -> String {
        let text = &self.page.text;
        let old_word = self.page.words(&old.word).to_lowercase();
        let new_word = self.word(term, Some(old)).to_lowercase();
        let mut before = text[old.range.start..old.word.start].replace(&old_word, &new_word);
        if let Some(sign) = signs::find(&before) {
            let usual = term.status().and_then(signs::usual).map(String::from);
            let new_sign = self.emoji(term).or(usual).unwrap_or_default();
            before.replace_range(sign, &new_sign);
        }
        [&before, phrase, &text[old.word.end..old.range.end]].concat()
    }

    /// The emoji that the page's legend has for a status, as the page writes it.
    pub(super) fn emoji(&self, term: Term) -> Option<String> {
        let mut legend = self.page.legend.iter();
        let (emoji, _) = legend.find(|(_, meaning)| *meaning == term)?;
        let coloured = format!("{emoji}\u{fe0f}");
        if self.page.text.contains(&coloured) {
            return Some(coloured);
        }
        Some(emoji.to_string())
    }

    /// "partly superseded by ADR-9".
    pub(super) fn partly_superseded(&self, successors: &[Record<'a>]) -> Option<String> {
        let language = self.language();
        let names = self.mentions(successors);
        let sentence = writing::sentence(Term::Superseded, language, &names);
        let partly = language.words().terms.partly.first()?;
        Some(format!(
            "{partly} {}",
            writing::cased_like(partly, &sentence)
        ))
    }

    /// "ADR-9, ADR-12", as this table names a record in a cell.
    pub(super) fn mentions(&self, records: &[Record<'a>]) -> String {
        let names: Vec<String> = records.iter().map(|&to| self.mention(to)).collect();
        names.join(", ")
    }

    /// What this column has in a row with nothing to say.
    pub(super) fn blank(&self, column: usize) -> &'p str {
        let cells = self.table.rows.iter();
        let cells = cells.filter_map(|row| row.cells.get(column));
        let blanks = cells.filter(|cell| cells::is_blank(self.page, cell));
        most_common(blanks.take(VOTES).map(|cell| self.page.words(cell))).unwrap_or_default()
    }

    /// Whether the status is all that its cell says, but for the successors.
    pub(super) fn is_plain(&self, status: &RowStatus) -> bool {
        let tokens = self.page.tokens(&status.range);
        let others = tokens.iter().filter(|token| {
            let is_successor = status.term.ends() && token.reference().is_some();
            matches!(token.kind, TokenKind::Date(_)) || !(token.is_neutral() || is_successor)
        });
        // What is struck out or in a comment makes no token, and is somebody's note all the same.
        let words = self.page.words(&status.range);
        others.count() == 1 && !words.contains("~~") && !words.contains("<!--")
    }

    pub(super) fn language(&self) -> Language {
        let languages = self.stated.iter().take(VOTES).map(|status| status.language);
        most_common(languages).unwrap_or(Language::English)
    }

    fn has_reference(&self, status: &RowStatus) -> bool {
        let tokens = self.page.tokens(&status.range);
        tokens.iter().any(|token| token.reference().is_some())
    }

    fn pattern(&self, term: Term) -> Option<Pattern<'p>> {
        let alike = self.stated.iter().filter(|status| {
            status.term == term && status.place == Place::Cell && self.is_plain(status)
        });
        let patterns = alike.take(VOTES).filter_map(|status| {
            let words = self.page.words(&status.range);
            let tokens = self.page.tokens(&status.range);
            let references: Vec<&Token> = tokens
                .iter()
                .filter(|token| token.reference().is_some())
                .collect();
            let (Some(first), Some(last)) = (references.first(), references.last()) else {
                return Some(Pattern {
                    before: words,
                    after: None,
                });
            };
            Some(Pattern {
                before: words.get(..first.range.start)?,
                after: Some(words.get(last.range.end..)?),
            })
        });
        most_common(patterns)
    }

    /// The table's own word, else ours in the language and letter case of `model`.
    fn word(&self, term: Term, model: Option<&RowStatus>) -> String {
        let alike = self.stated.iter();
        let alike = alike.filter(|status| status.term == term && !status.partly);
        let words = alike
            .take(VOTES)
            .map(|status| self.page.words(&status.word));
        if let Some(word) = most_common(words) {
            return word.into();
        }
        let word = writing::word(term, self.language());
        match model {
            Some(model) => writing::word_like(self.page.words(&model.word), word),
            None => word.into(),
        }
    }

    fn with_successors(&self, word: String, record: Record<'a>) -> String {
        match self.successors(record) {
            Some(names) => writing::superseded_by(&word, self.language(), &names),
            None => word,
        }
    }

    /// The successors that belong beside the status, which they do unless they have a column.
    fn successors(&self, record: Record<'a>) -> Option<String> {
        let successors = record.successors();
        if successors.is_empty() || self.table.relation_column(Verb::SupersededBy).is_some() {
            return None;
        }
        Some(self.mentions(&successors))
    }

    fn mention(&self, to: Record<'a>) -> String {
        let own_name = || {
            let (row, record) = self.table.listed().last()?;
            Some((row.subject.as_ref()?.name.clone(), record))
        };
        if let Some((name, model)) = self.example.clone().or_else(own_name) {
            let label = self.page.words(&self.page.label_of(&name));
            let (old, new) = (&model.entry().id, &to.entry().id);
            let is_number = cells::number_in(label, old).is_some_and(|at| at.end == label.len());
            if is_number && old.series == new.series && model.root() == to.root() {
                return Retelling::new(self.page, model, to).cell(&name, &name);
            }
        }
        let target = path::link(self.page.folder(), to.path());
        reference::link_in(self.page.markup, &reference::id(to), &target)
    }
}

/// The status that a row should give to a record.
pub(super) fn term_of(record: Record) -> Option<Term> {
    match record.effective() {
        Effective::Live | Effective::Partial => Some(Term::Accepted),
        Effective::Proposed => Some(Term::Proposed),
        Effective::Superseded => Some(Term::Superseded),
        Effective::Deprecated => Some(Term::Deprecated),
        Effective::Rejected => Some(Term::Rejected),
        Effective::Unknown => None,
    }
}

fn first_reference<'a>(page: &Page<'a>, table: &Table<'a>) -> Option<(Range<usize>, Record<'a>)> {
    let columns = [
        table.relation_column(Verb::SupersededBy),
        table.relation_column(Verb::Supersedes),
        table.column(Label::Status),
    ];
    for column in columns.into_iter().flatten() {
        for (row, own) in table.listed() {
            let Some(cell) = row.cells.get(column) else {
                continue;
            };
            if let Some(found) = page.records_in(cell, own).into_iter().next() {
                return Some(found);
            }
        }
    }
    None
}
