//! The status and the replacements that a row states.

use super::{Page, Row, StatusHeading, Table, Title};
use crate::claims::tokens::{self, Steps, Token, TokenKind};
use crate::claims::{Declarations, Form, Reference, status_word};
use crate::header::{Field, Header, Shape, Statement, field};
use crate::vocabulary::{self, Label, Language, Term, Verb, names};
use crate::{Record, text};
use std::ops::Range;

/// A longer cell is a summary, in which "(rejected)" is more likely said of an alternative.
const LONGEST_CAPTION: usize = 160;

/// The status that a row gives to its record.
#[derive(Clone)]
pub(crate) struct RowStatus {
    pub(crate) term: Term,
    /// It says that only a part no longer holds.
    pub(crate) partly: bool,
    pub(crate) place: Place,
    /// The cell, the remark or the heading that says it.
    pub(crate) range: Range<usize>,
    /// The word or the emoji itself.
    pub(crate) word: Range<usize>,
    pub(crate) language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// The Status column.
    Cell,
    /// "- [Poll](0001-poll.md) (superseded)".
    Remark,
    /// An emoji that the page's legend explains.
    Emoji,
    /// The name is struck out.
    StruckOut,
    Heading,
}

/// A row's word that one record replaces another. The row's own record is one of the two.
pub(crate) struct Replacement<'a> {
    pub(crate) old: Record<'a>,
    pub(crate) new: Record<'a>,
    pub(crate) partly: bool,
    /// The cell that says it.
    pub(crate) range: Range<usize>,
}

impl<'a> Page<'a> {
    pub(crate) fn status(&self, table: &Table, row: &Row) -> Option<RowStatus> {
        self.status_in_cell(table, row)
            .or_else(|| self.status_in_remark(table, row))
            .or_else(|| self.status_by_emoji(row))
            .or_else(|| self.struck_out(row))
            .or_else(|| status_by_heading(table))
    }

    pub(crate) fn replacements(&self, table: &Table, row: &Row<'a>) -> Vec<Replacement<'a>> {
        let mut found = Vec::new();
        let Some(subject) = &row.subject else {
            return found;
        };
        for (at, cell) in row.cells.iter().enumerate() {
            if let Some(field @ (Field::Plain(Label::Status) | Field::Relation { .. })) =
                table.field(at)
                && self.words(cell).contains(|c: char| c.is_ascii_digit())
                && !self.tells_of_another_relation(field, cell)
            {
                found.extend(self.claimed(table, at, field, cell, subject.record));
            }
        }
        for remark in self.remarks(table, row) {
            found.extend(self.successor_in_remark(&remark, subject.record));
        }
        found.retain(|replacement| replacement.old != replacement.new);
        found
    }

    /// Each reference in a cell of the row of `own`, with the record that it means.
    pub(crate) fn records_in(
        &self,
        cell: &Range<usize>,
        own: Record<'a>,
    ) -> Vec<(Range<usize>, Record<'a>)> {
        let mut found = Vec::new();
        for token in self.tokens(cell) {
            let named = token.reference();
            if let Some(record) = named.and_then(|named| self.record_named(named, own)) {
                let range = cell.start + token.range.start..cell.start + token.range.end;
                found.push((range, record));
            }
        }
        found
    }

    fn status_in_cell(&self, table: &Table, row: &Row) -> Option<RowStatus> {
        let column = table.column(Label::Status)?;
        let cell = row.cells.get(column)?;
        let tokens = self.tokens(cell);
        let word = status_word::of_value(&tokens)?;
        let mut status = status_at(cell, &tokens[word.at], Place::Cell)?;
        if word.term.ends() {
            let field = Field::Plain(Label::Status);
            let record = row.subject.as_ref()?.record;
            let declared = self.declarations(table, column, field, cell, record);
            status.partly = declared.governing().is_some_and(|stated| stated.partly);
        }
        Some(status)
    }

    /// A status word that stands by itself at either end of a cell: "Poll for orders (deprecated)".
    fn status_in_remark(&self, table: &Table, row: &Row) -> Option<RowStatus> {
        let title = text::gist(row.subject.as_ref()?.record.title());
        for remark in self.remarks(table, row) {
            let tokens = self.tokens(&remark);
            for at in 0..tokens.len() {
                let Some(mut status) = status_at(&remark, &tokens[at], Place::Remark) else {
                    continue;
                };
                status.partly = status.term.ends() && has_partly(&tokens);
                if stands_by_itself(self.words(&remark), &tokens, at)
                    && !title.contains(&text::gist(self.words(&status.word)))
                {
                    return Some(status);
                }
            }
        }
        None
    }

    /// "1. ⌛ [Poll](0001-poll.md)", or a cell with nothing but the emoji.
    fn status_by_emoji(&self, row: &Row) -> Option<RowStatus> {
        for cell in &row.cells {
            let words = self.words(cell);
            let mut legend = self.legend.iter();
            let Some(&(emoji, term)) = legend.find(|(emoji, _)| words.starts_with(*emoji)) else {
                continue;
            };
            let length = emoji_length(words, emoji);
            if length == words.len() || *cell == row.cells[0] {
                let word = cell.start..cell.start + length;
                return Some(wordless(term, Place::Emoji, cell.clone(), word));
            }
        }
        None
    }

    /// "~~[Poll](0001-poll.md)~~" and "[~~Poll~~](0001-poll.md)".
    fn struck_out(&self, row: &Row) -> Option<RowStatus> {
        let name = &row.subject.as_ref()?.name;
        let before = self.text[row.span.start..name.start].trim_end_matches('*');
        if !before.ends_with("~~") && !self.words(&self.label_of(name)).starts_with("~~") {
            return None;
        }
        let place = Place::StruckOut;
        Some(wordless(
            Term::Deprecated,
            place,
            name.clone(),
            name.clone(),
        ))
    }

    /// "Superseded" and "Rejected decisions (3)" name a status. "Deprecated APIs" names a topic.
    pub(super) fn status_heading(&self, titles: &[Title]) -> Option<StatusHeading> {
        for title in titles.iter().rev() {
            let tokens = self.tokens(&title.words);
            let Some(word) = status_word::of_value(&tokens) else {
                continue;
            };
            let rest = &self.words(&title.words)[tokens[word.at].range.end..];
            let rest = text::gist(
                rest.split(['(', '（', '/', '&', ','])
                    .next()
                    .unwrap_or(rest),
            );
            let next = tokens.get(word.at + 1);
            if rest.is_empty()
                || names::is_log(&rest)
                || next.is_some_and(|next| next.is(Term::And))
            {
                return Some(StatusHeading {
                    term: word.term,
                    partly: word.term.ends() && has_partly(&tokens),
                    words: title.words.clone(),
                });
            }
        }
        None
    }

    /// Learns from each cell such as "⌛ Superseded".
    pub(super) fn add_to_legend(&mut self, table: &Table) {
        let status_column = table.column(Label::Status);
        for row in &table.rows {
            let status = status_column.and_then(|column| row.cells.get(column));
            for cell in row.cells.first().into_iter().chain(status) {
                self.learn_emoji(cell.start..row.span.end);
            }
        }
    }

    fn learn_emoji(&mut self, range: Range<usize>) {
        let words = &self.text[range];
        let Some(emoji) = words.chars().next().filter(|&c| is_emoji(c)) else {
            return;
        };
        if self.legend.iter().any(|(known, _)| *known == emoji) {
            return;
        }
        let explained = words.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '[');
        if let Some(found) = self.vocabulary.term(explained)
            && found.meaning.status().is_some()
        {
            self.legend.push((emoji, found.meaning));
        }
    }

    /// The free text of a row: the label of its link, and all but its status, dates and relations.
    fn remarks(&self, table: &Table, row: &Row) -> Vec<Range<usize>> {
        let mut remarks = Vec::new();
        let Some(subject) = &row.subject else {
            return remarks;
        };
        for (at, cell) in row.cells.iter().enumerate() {
            if cell.contains(&subject.name.start) {
                remarks.push(self.label_of(&subject.name));
                remarks.push(subject.name.end..cell.end);
            } else if !matches!(
                table.field(at),
                Some(
                    Field::Relation { .. }
                        | Field::Plain(Label::Status | Label::Date | Label::Tags | Label::Domain)
                )
            ) {
                remarks.push(cell.clone());
            }
        }
        remarks.retain(|remark| self.words(remark).contains(char::is_alphabetic));
        remarks
    }

    /// Teams put any relation into the one column that they have: "builds on ADR-2" under "Supersedes".
    fn tells_of_another_relation(&self, field: Field, cell: &Range<usize>) -> bool {
        if !matches!(field, Field::Relation { .. }) {
            return false;
        }
        let tokens = self.tokens(cell);
        let Some(first) = tokens.iter().find(|token| !token.is_neutral()) else {
            return false;
        };
        match first.kind {
            TokenKind::Reference(_) => false,
            TokenKind::Term(term, _) => {
                !matches!(term, Term::Supersedes | Term::Superseded | Term::Partly)
            }
            // "the timer of ADR-2" names a part, and "exception to ADR-2" a relation.
            _ => {
                let word = self.words(cell).get(first.range.clone());
                !word.is_some_and(|word| vocabulary::is_stop_word(&word.to_lowercase()))
            }
        }
    }

    /// What a Status or a relation's cell claims, by the rules for a header's field.
    fn claimed(
        &self,
        table: &Table,
        column: usize,
        field: Field,
        cell: &Range<usize>,
        own: Record<'a>,
    ) -> Vec<Replacement<'a>> {
        let mut found = Vec::new();
        for claim in self.declarations(table, column, field, cell, own).claims {
            let is_plain = matches!(claim.form, Form::OwnWord | Form::List { marked: false });
            for mention in &claim.mentions {
                let Some(other) = self.record_named(&mention.reference, own) else {
                    continue;
                };
                let (old, new) = match claim.verb {
                    Verb::SupersededBy => (own, other),
                    Verb::Supersedes => (other, own),
                    _ => continue,
                };
                found.push(Replacement {
                    old,
                    new,
                    partly: !is_plain || mention.beside.is_some(),
                    range: cell.clone(),
                });
            }
        }
        found
    }

    /// "Log formats (the transport is superseded by ADR-9)".
    fn successor_in_remark(
        &self,
        remark: &Range<usize>,
        own: Record<'a>,
    ) -> Option<Replacement<'a>> {
        if !self.words(remark).contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let tokens = self.tokens(remark);
        for clause in tokens.split(|token| matches!(token.kind, TokenKind::Stop)) {
            let Some(verb) = clause.iter().position(|token| token.is(Term::Superseded)) else {
                continue;
            };
            let (before, after) = clause.split_at(verb);
            // "ADR-4 is superseded by ADR-9" is about another record, and "will be superseded" a plan.
            if before.iter().any(|token| {
                token.reference().is_some() || token.is(Term::Not) || token.is(Term::Maybe)
            }) {
                continue;
            }
            let link = after[1..]
                .iter()
                .position(|token| !token.is_neutral() && !token.is(Term::Partly));
            let Some(link) = link.map(|offset| offset + 1) else {
                continue;
            };
            let points_there = after[..link]
                .iter()
                .any(|token| token.is(Term::By) || matches!(token.kind, TokenKind::Arrow));
            let named = after[link].reference();
            if let Some(new) = named.and_then(|named| self.record_named(named, own))
                && points_there
            {
                let is_about_whole = opens_remark(before) && !has_partly(clause);
                return Some(Replacement {
                    old: own,
                    new,
                    partly: !is_about_whole,
                    range: remark.clone(),
                });
            }
        }
        None
    }

    /// A number in a row means a record of the same root and series as the row's own first.
    fn record_named(&self, reference: &Reference, own: Record<'a>) -> Option<Record<'a>> {
        let mut site = own.site().without_guessing();
        site.folder = self.folder();
        let entry = self.log.resolve(reference, site).end.local()?;
        Some(self.log.record(entry).whole())
    }

    fn declarations(
        &self,
        table: &Table,
        column: usize,
        field: Field,
        cell: &Range<usize>,
        own: Record,
    ) -> Declarations {
        let column = &table.columns[column];
        let statement = Statement {
            field,
            shape: Shape::Column,
            language: column
                .meaning
                .map_or(Language::English, |(_, language)| language),
            line: 0,
            span: cell.clone(),
            label: column.name.clone(),
            value: cell.clone(),
            text: field::blank_markup(self.words(cell)),
        };
        let header = Header {
            statements: vec![statement],
            ..Header::default()
        };
        Declarations::read(
            &header,
            &self.text,
            &own.entry().id,
            &self.vocabulary,
            &|name| self.definition(name),
            &Steps::default(),
        )
    }

    /// Their ranges count from the start of `range`.
    pub(crate) fn tokens(&self, range: &Range<usize>) -> Vec<Token> {
        let words = field::blank_markup(self.words(range));
        let definitions = |name: &str| self.definition(name);
        tokens::tokenize(&words, &self.vocabulary, &definitions, &Steps::default())
    }
}

fn status_at(range: &Range<usize>, token: &Token, place: Place) -> Option<RowStatus> {
    let TokenKind::Term(term, language) = token.kind else {
        return None;
    };
    term.status()?;
    Some(RowStatus {
        term,
        partly: false,
        place,
        range: range.clone(),
        word: range.start + token.range.start..range.start + token.range.end,
        language,
    })
}

fn status_by_heading(table: &Table) -> Option<RowStatus> {
    let StatusHeading {
        term,
        partly,
        words,
    } = table.heading.as_ref()?;
    Some(RowStatus {
        partly: *partly,
        ..wordless(*term, Place::Heading, words.clone(), words.clone())
    })
}

fn wordless(term: Term, place: Place, range: Range<usize>, word: Range<usize>) -> RowStatus {
    RowStatus {
        term,
        partly: false,
        place,
        range,
        word,
        language: Language::English,
    }
}

/// "Deprecated; see the new plan" and "Poll for orders [rejected]", but not "Drop deprecated fields".
fn stands_by_itself(words: &str, tokens: &[Token], at: usize) -> bool {
    let (before, after) = (&tokens[..at], &tokens[at + 1..]);
    let is_in_brackets = words
        .get(..tokens[at].range.start)
        .is_some_and(|words| words.ends_with('['));
    if !is_in_brackets && !opens_remark(before) {
        return false;
    }
    let is_last = after
        .iter()
        .all(|token| token.is_neutral() || token.reference().is_some());
    if is_last && words.len() <= LONGEST_CAPTION {
        return true;
    }
    let is_first = before
        .iter()
        .all(|token| token.is_neutral() || token.is(Term::Partly));
    let is_set_off = after
        .first()
        .is_none_or(|next| next.is(Term::By) || (next.is_neutral() && next.term().is_none()));
    is_first && is_set_off && tokens[at].term().is_some_and(Term::ends)
}

/// Whether the word after these tokens has no subject of its own.
fn opens_remark(before: &[Token]) -> bool {
    let last = before.iter().rev().find(|token| !token.is(Term::Partly));
    last.is_none_or(|last| {
        matches!(
            last.kind,
            TokenKind::Open | TokenKind::Dash | TokenKind::Stop
        )
    })
}

fn has_partly(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.is(Term::Partly))
}

/// The blocks of symbols and of pictographs.
fn is_emoji(c: char) -> bool {
    matches!(c, '\u{2300}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}')
}

/// With the selector that may follow it, to ask for its coloured form.
fn emoji_length(words: &str, emoji: char) -> usize {
    let rest = words[emoji.len_utf8()..].trim_start_matches('\u{fe0f}');
    words.len() - rest.len()
}
