//! What a label means: one of the plain fields, or a relation.

use crate::header::Field;
use crate::vocabulary::{self, Label, Language, Term, Verb, Vocabulary};

/// The most words in a label of related records, as in "Related design records". "Related" is a
/// common word, and a longer label is the start of a sentence.
const LONGEST_RELATED_LABEL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::header) struct Meaning {
    pub(in crate::header) field: Field,
    /// The language of the label.
    pub(in crate::header) language: Language,
}

/// What a label means, and its language.
pub(crate) fn classify(label: &str, vocabulary: &Vocabulary) -> Option<(Field, Language)> {
    let Meaning { field, language } = meaning(label, vocabulary)?;
    Some((field, language))
}

pub(in crate::header) fn meaning(label: &str, vocabulary: &Vocabulary) -> Option<Meaning> {
    let Some(found) = vocabulary::label(label) else {
        return relation(label, vocabulary);
    };
    let field = match found.meaning {
        // "Deprecated" opens a notice as a heading, but before a colon it is a verb.
        Label::RetirementNotice => return relation(label, vocabulary),
        Label::Parent => Field::Relation {
            verb: Verb::Parent,
            scoped: false,
        },
        plain => Field::Plain(plain),
    };
    let language = found.language;
    Some(Meaning { field, language })
}

/// A label that opens with a verb, such as "Supersedes" or "Partly superseded by".
fn relation(label: &str, vocabulary: &Vocabulary) -> Option<Meaning> {
    // A number makes it a sentence, such as "Supersedes ADR-4: the rota was slow".
    if label.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let words = LabelWords::read(label, vocabulary);
    let opening = words.opening_verb()?;
    let verb = Verb::of(words.replacing_verb().unwrap_or(opening))?;
    if verb == Verb::Relates && words.terms.len() > LONGEST_RELATED_LABEL {
        return None;
    }
    let scoped = words.say_more_than_verb() || words.leave_direction_open(opening);
    Some(Meaning {
        field: Field::Relation { verb, scoped },
        language: words.language,
    })
}

/// The words of a label, without those that add nothing.
struct LabelWords {
    /// `None` stands for a word that we do not know.
    terms: Vec<Option<Term>>,
    /// The language of the last verb.
    language: Language,
}

impl LabelWords {
    fn read(label: &str, vocabulary: &Vocabulary) -> Self {
        let mut words = Self {
            terms: Vec::new(),
            language: Language::English,
        };
        let spaced = with_spaces(label);
        let mut rest = spaced.as_str();
        while let Some(start) = rest.find(char::is_alphanumeric) {
            rest = &rest[start..];
            let Some(found) = vocabulary.term(rest) else {
                words.terms.push(None);
                rest = rest.trim_start_matches(char::is_alphanumeric);
                continue;
            };
            if found.meaning.is_verb() {
                words.language = found.language;
            }
            if found.meaning != Term::Filler {
                words.terms.push(Some(found.meaning));
            }
            rest = &rest[found.length..];
        }
        words
    }

    /// Only "partly" may stand before the verb, so "What it supersedes" is no relation.
    fn opening_verb(&self) -> Option<Term> {
        let first = self
            .terms
            .iter()
            .find(|term| **term != Some(Term::Partly))?;
        first.filter(|term| term.is_verb())
    }

    /// In "Amends or supersedes" the stronger verb counts.
    fn replacing_verb(&self) -> Option<Term> {
        let mut known = self.terms.iter().flatten().copied();
        known.find(|term| term.ends() || *term == Term::Supersedes)
    }

    /// "Supersedes in part" and "Supersedes for rye" carry a scope. "Superseded by" does not.
    fn say_more_than_verb(&self) -> bool {
        let words = self.terms.iter().filter(|term| **term != Some(Term::By));
        words.count() > 1
    }

    /// A bare "Superseded" does not say which way it points.
    fn leave_direction_open(&self, verb: Term) -> bool {
        verb.ends()
            && self.language.grammar().passive_needs_by
            && !self.terms.contains(&Some(Term::By))
    }
}

/// Front matter joins the words of a key: `superseded_by`, `superseded-by` or `supersededBy`.
fn with_spaces(label: &str) -> String {
    match label {
        "supersededBy" | "supersededby" => "superseded by".into(),
        _ => label.replace(['-', '_'], " "),
    }
}

#[cfg(test)]
mod tests {
    use crate::header::examples::{check, show_field};
    use crate::vocabulary::Vocabulary;

    #[test]
    fn a_label_that_opens_with_a_verb_is_a_relation() {
        let rows = [
            ("Status", "Status"),
            ("Parent", "Parent"),
            ("Superseded by", "SupersededBy"),
            ("superseded_by", "SupersededBy"),
            ("supersededBy", "SupersededBy"),
            ("Partly superseded by", "SupersededBy with a scope"),
            ("Superseded", "SupersededBy with a scope"),
            ("Deprecated", "SupersededBy with a scope"),
            ("Abgelöst", "SupersededBy"),
            ("Supersedes in part", "Supersedes with a scope"),
            ("Supersedes for rye", "Supersedes with a scope"),
            ("Amends or supersedes", "Supersedes with a scope"),
            ("Related design records", "Relates with a scope"),
            ("Related work of other bakeries", "unknown"),
            ("What it supersedes", "unknown"),
            ("Supersedes ADR-4", "unknown"),
        ];
        check(&rows, |label| {
            match super::meaning(label, &Vocabulary::default()) {
                Some(meaning) => show_field(meaning.field),
                None => "unknown".into(),
            }
        });
    }
}
