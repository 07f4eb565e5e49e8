//! Picks the rules for each kind of statement, and collects what they find.

use super::clause::{Clause, Extent, PlainClauses, Value, Wording};
use super::tokens::{Steps, Token, first_date, first_sentence};
use super::{Claim, Declarations, Form, Mention, Origin};
use super::{history_note, status_word};
use crate::header::{Field, Shape, Statement};
use crate::id::Id;
use crate::text;
use crate::vocabulary::{Label, Term, Verb};

pub(super) struct Reader<'a> {
    pub(super) found: Declarations,
    /// The index of the status that the Status section has given so far.
    pub(super) section_status: Option<usize>,
    source: &'a str,
    own: &'a Id,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: &'a str, own: &'a Id) -> Self {
        Self {
            found: Declarations::default(),
            section_status: None,
            source,
            own,
        }
    }

    /// Whether a statement is worth cutting into tokens.
    pub(super) fn wants(&self, statement: &Statement, steps: &Steps) -> bool {
        if is_unticked(statement) {
            return false;
        }
        match statement.field {
            // However long the header above it was, the first status is read.
            Field::Plain(Label::Status) | Field::StatusParagraph => {
                self.found.statuses.is_empty() || !steps.are_used_up()
            }
            Field::Plain(_) => false,
            Field::Relation { .. } | Field::NestedStatus | Field::Banner | Field::Lead => {
                !steps.are_used_up()
            }
        }
    }

    pub(super) fn read(&mut self, statement: &Statement, tokens: &[Token]) {
        if tokens.is_empty() {
            return;
        }
        let value = Value {
            text: &statement.text,
            tokens,
            own: self.own,
        };
        match statement.field {
            Field::Plain(_) => self.status(statement, &value, status_word::of_field(&value)),
            Field::StatusParagraph | Field::NestedStatus => {
                self.section_paragraph(statement, &value);
            }
            Field::Banner => self.banner(statement, &value),
            Field::Lead => self.lead(statement, &value),
            Field::Relation { .. } if self.is_notice_of_own_end(statement, &value) => {
                self.add_history_note(statement, &value, Term::Superseded);
            }
            Field::Relation { verb, scoped } => {
                let extent = if scoped { Extent::Part } else { Extent::Whole };
                let verb = self.direction_of_field(statement, tokens, verb);
                self.relation_field(statement, &value, verb, extent);
                if verb == Verb::Relates {
                    self.replacement_in_related_field(statement, &value);
                }
            }
        }
    }

    /// "Superseded: We sold the oven. This record is kept for reference."
    fn is_notice_of_own_end(&self, statement: &Statement, value: &Value) -> bool {
        let label = &self.source[statement.label.clone()];
        let mut words = statement.language.words().terms.superseded.iter();
        words.any(|word| label.eq_ignore_ascii_case(word))
            && history_note::keeps_record_as_history(value)
    }

    /// "> Deprecated." gives a status, and "> The rye rule is amended by ADR-9" a relation.
    fn banner(&mut self, statement: &Statement, value: &Value) {
        if let Some(word) = status_word::of_banner(value.tokens) {
            self.status(statement, value, Some(word));
            return;
        }
        if history_note::describes_retired_thing(value) {
            self.add_history_note(statement, value, Term::Deprecated);
        }
        self.add_retired_part(statement, value);
        self.add_clauses(statement, clauses_at_top(value));
    }

    /// Plain text under the title must say more than a banner to be more than a remark.
    /// "Superseded by ADR-9." and "Amends ADR-4." count. "Deprecated." and "The new oven replaces
    /// ADR-4." do not.
    fn lead(&mut self, statement: &Statement, value: &Value) {
        for start in [0, dated_byline_length(value)] {
            let tokens = &value.tokens[start..];
            if let Some(word) = status_word::of_banner(tokens)
                && word.names_successor(tokens)
            {
                self.status(statement, &Value { tokens, ..*value }, Some(word));
                return;
            }
        }
        let mut clauses = clauses_at_top(value);
        clauses.retain(|clause| !clause.is_prose_about_whole());
        self.add_clauses(statement, clauses);
    }

    /// "Supersede by: ADR-9" and "Supersedes: by ADR-9" are passives, whatever the verb's form.
    fn direction_of_field(&self, statement: &Statement, tokens: &[Token], verb: Verb) -> Verb {
        if verb != Verb::Supersedes {
            return verb;
        }
        let label = text::gist(&self.source[statement.label.clone()]);
        let mut words_for_by = statement.language.words().terms.by.iter();
        if tokens[0].is(Term::By) || words_for_by.any(|by| label.ends_with(by)) {
            return Verb::SupersededBy;
        }
        verb
    }

    /// "Supersedes: ADR-4". A label such as "Supersedes in part:" gives the extent as well.
    fn relation_field(&mut self, statement: &Statement, value: &Value, verb: Verb, extent: Extent) {
        let Some(mut clause) = value.whole_clause(verb) else {
            return;
        };
        // "Supersedes: the old rota" names no record, but a check must be able to say so.
        if clause.mentions.is_empty() && !verb.replaces() {
            return;
        }
        if extent == Extent::Part {
            clause.wording = Wording::Prose;
            clause.extent = Extent::Part;
        }
        let claim = claim_of(statement, clause, Origin::Field, self.quote(statement));
        self.found.claims.push(claim);
    }

    /// "Related: supersedes ADR-4" states a replacement. "Related: ADR-3 (superseded by ADR-9)"
    /// does not.
    fn replacement_in_related_field(&mut self, statement: &Statement, value: &Value) {
        let opening = value.tokens[0].range.start;
        let mut clauses = value.clauses(0, PlainClauses::Anywhere);
        clauses.retain(|clause| clause.verb == Verb::Supersedes && clause.range.start <= opening);
        self.add_clauses(statement, clauses);
    }

    /// Adds a claim for each clause that names a record.
    pub(super) fn add_clauses(&mut self, statement: &Statement, clauses: Vec<Clause>) {
        for clause in clauses {
            if clause.mentions.is_empty() {
                continue;
            }
            let words = statement.text.get(clause.range.clone());
            let quote = text::quote(words.unwrap_or(&statement.text));
            let claim = claim_of(statement, clause, Origin::Clause, quote.into());
            self.found.claims.push(claim);
        }
    }

    /// Adds the successors that follow the record's own word that it is superseded.
    pub(super) fn add_successors(
        &mut self,
        statement: &Statement,
        mentions: Vec<Mention>,
        extent: Extent,
    ) {
        let form = match extent {
            Extent::Whole => Form::OwnWord,
            Extent::Part => Form::OwnPartialWord,
        };
        self.found.claims.push(Claim {
            verb: Verb::SupersededBy,
            mentions: mentions.into(),
            form,
            origin: Origin::Clause,
            span: statement.span.clone(),
            line: statement.line,
            quote: self.quote(statement),
        });
    }

    /// The whole statement on one line, as `Label: value`.
    pub(super) fn quote(&self, statement: &Statement) -> Box<str> {
        let label = &self.source[statement.label.clone()];
        let quoted = text::quote(&statement.text);
        let mut value = quoted.as_str();
        if statement.shape == Shape::FrontMatter {
            value = without_list_marks(value);
        }
        if label.is_empty() {
            return value.into();
        }
        format!("{}: {value}", text::quote(label)).into()
    }
}

/// How many tokens "Written on 2025-01-06 by the bakers." has, if it is the first line of several.
fn dated_byline_length(value: &Value) -> usize {
    let sentence = first_sentence(value.tokens);
    let Some(next) = value.tokens.get(sentence.len() + 1) else {
        return 0;
    };
    let stop = &value.tokens[sentence.len()];
    let line_end = value.text.find('\n');
    let fills_line =
        line_end.is_some_and(|end| (stop.range.start..next.range.start).contains(&end));
    if !fills_line || first_date(sentence).is_none() || sentence.iter().any(Token::is_reference) {
        return 0;
    }
    sentence.len() + 1
}

/// The dashes of a list in front matter reach us as commas, the first one too.
pub(super) fn without_list_marks(value: &str) -> &str {
    value.trim_start_matches([',', ' '])
}

/// "- [ ] Rejected" is a choice that the author did not make.
fn is_unticked(statement: &Statement) -> bool {
    statement.text.starts_with("[ ]")
}

/// The clauses of a banner or of the first paragraph. "> See also ADR-4" is only a pointer there.
fn clauses_at_top(value: &Value) -> Vec<Clause> {
    let mut clauses = value.clauses(0, PlainClauses::OpeningOnly);
    clauses.retain(|clause| clause.verb != Verb::Relates);
    clauses
}

fn claim_of(statement: &Statement, clause: Clause, origin: Origin, quote: Box<str>) -> Claim {
    Claim {
        verb: clause.verb,
        form: clause.form(),
        mentions: clause.mentions.into(),
        origin,
        span: statement.span.clone(),
        line: statement.line,
        quote,
    }
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::declare;

    #[test]
    fn plain_text_under_the_title_must_say_more_than_a_banner() {
        declare(&[
            ("> Deprecated.", "deprecated"),
            (
                "> The rye rule is amended by ADR-9",
                "AmendedBy ADR-9 (prose)",
            ),
            ("> See also ADR-4", ""),
            (
                "Superseded by ADR-9.",
                "superseded | SupersededBy ADR-9 (own word)",
            ),
            (
                "Written on 2025-01-06 by the bakers.\nRevoked on 2025-03-01 by ADR-9.",
                "deprecated | SupersededBy ADR-9 (own word)",
            ),
            (
                "> ADR-9 supersedes this proposed rota.",
                "superseded | SupersededBy ADR-9 (own word)",
            ),
            ("Amends ADR-4.", "Amends ADR-4"),
            ("Deprecated.", ""),
            ("The new oven replaces ADR-4.", ""),
        ]);
    }

    #[test]
    fn a_field_states_the_relation_of_its_label() {
        declare(&[
            ("Supersedes: ADR-4", "Supersedes ADR-4"),
            (
                "Supersedes in part: ADR-4",
                "Supersedes ADR-4 (prose, in part)",
            ),
            ("Supersedes: the old rota", "Supersedes (prose)"),
            ("Supersedes: by ADR-9", "SupersededBy ADR-9"),
            ("Amends: the old rota", ""),
            (
                "Related: supersedes ADR-4",
                "Relates ADR-4 (prose) | Supersedes ADR-4",
            ),
            (
                "Related: ADR-3 (superseded by ADR-9)",
                "Relates ADR-3 «superseded by ADR-9»",
            ),
        ]);
    }

    #[test]
    fn an_unticked_choice_says_nothing() {
        declare(&[("## Status\n\n- [ ] Rejected\n- [x] Accepted", "accepted")]);
    }
}
