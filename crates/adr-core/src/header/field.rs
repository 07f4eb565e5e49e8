//! Splits one line into labels and values.
//!
//! Labels are read from the raw text, because `**状態：**承認` is not bold in CommonMark.

use super::Field;
use crate::markup::range_in;
use crate::vocabulary::Verb;
use crate::vocabulary::{self, Label, Language, Term, Vocabulary};

const EMPHASIS: [char; 3] = ['*', '_', '`'];
const LONGEST_LABEL: usize = 64;

pub(crate) struct Labelled<'a> {
    pub(crate) label: &'a str,
    pub(crate) value: &'a str,
    pub(crate) emphasised: bool,
}

/// `Label: value` in any emphasis, whether or not we know the label.
pub(crate) fn labelled(line: &str) -> Option<Labelled<'_>> {
    let opening = &line[..line.floor_char_boundary(LONGEST_LABEL)];
    let bare = opening.trim_start_matches(|c: char| !c.is_alphanumeric() && !"[({\"<".contains(c));
    let lead = &opening[..opening.len() - bare.len()];
    let emphasised = lead.contains(['*', '_']);
    let colon = bare
        .find([':', '：'])
        .filter(|&at| !bare[at..].starts_with("://"));
    let closing = if emphasised {
        bare.find("**").or(bare.find("__"))
    } else {
        None
    };
    let end = match (colon, closing) {
        (Some(colon), Some(closing)) => colon.min(closing),
        (colon, closing) => colon.or(closing)?,
    };
    let label = bare[..end].trim_end_matches(|c: char| c.is_whitespace() || EMPHASIS.contains(&c));
    if label.is_empty()
        || !label.starts_with(char::is_alphabetic)
        || label.contains(['[', '。'])
        || label.contains(". ")
    {
        return None;
    }
    let after = line[lead.len() + end..]
        .trim_start_matches(EMPHASIS)
        .trim_start();
    let after = after
        .strip_prefix([':', '：'])
        .unwrap_or(after)
        .trim_start_matches(':');
    // Marks that close the label are not part of the value; marks that open the value are.
    let closed = closing.is_some_and(|closing| closing <= end);
    let value = if emphasised && !closed {
        after.trim_start_matches(['*', '_'])
    } else {
        after
    };
    Some(Labelled {
        label,
        value: value.trim_start(),
        emphasised,
    })
}

/// What a label means. A relation's label may carry a scope, as in `Supersedes in part`.
pub(crate) fn classify(label: &str, vocabulary: &Vocabulary) -> Option<(Field, Language)> {
    if let Some(found) = vocabulary::label(label) {
        return match found.meaning {
            Label::Parent => Some((
                Field::Relation {
                    verb: Verb::Parent,
                    scoped: false,
                },
                found.language,
            )),
            Label::RetirementNotice => relation(label, vocabulary),
            other => Some((Field::Plain(other), found.language)),
        };
    }
    relation(label, vocabulary)
}

fn relation(label: &str, vocabulary: &Vocabulary) -> Option<(Field, Language)> {
    let spaced = match label {
        "supersededBy" | "supersededby" => "superseded by".into(),
        _ => label.replace(['-', '_'], " "),
    };
    let (mut rest, mut terms, mut language) = (spaced.as_str(), Vec::new(), Language::English);
    loop {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        if rest.is_empty() {
            break;
        }
        let found = vocabulary.term(rest);
        language = found
            .filter(|found| found.meaning.is_verb())
            .map_or(language, |found| found.language);
        terms.push(found.map(|found| found.meaning));
        rest = &rest[found.map_or_else(
            || {
                rest.find(|c: char| !c.is_alphanumeric())
                    .unwrap_or(rest.len())
            },
            |f| f.length,
        )..];
    }
    terms.retain(|term| *term != Some(Term::Filler));
    let opens = |term: &&Option<Term>| **term != Some(Term::Partly);
    let first = terms
        .iter()
        .find(opens)
        .copied()
        .flatten()
        .filter(|term| term.is_verb())?;
    let replacing = terms
        .iter()
        .flatten()
        .find(|term| term.ends() || **term == Term::Supersedes);
    let verb = Verb::of(*replacing.unwrap_or(&first))?;
    // A number in the label makes it a sentence, such as `Supersedes ADR-4: polling was slow`.
    if label.contains(|c: char| c.is_ascii_digit()) || (verb == Verb::Relates && terms.len() > 3) {
        return None;
    }
    let has_agent = terms.contains(&Some(Term::By)) || language != Language::English;
    // A bare `Superseded:` does not say which way it points.
    let scoped = terms.iter().filter(|term| **term != Some(Term::By)).count() > 1
        || (first.ends() && !has_agent);
    Some((Field::Relation { verb, scoped }, language))
}

/// Cuts a value where another field starts on its line: `aceita · **Data:** 2026-03`.
pub(crate) fn next_on_line<'a>(
    value: &'a str,
    vocabulary: &Vocabulary,
) -> Option<(&'a str, &'a str)> {
    let opening = &value[..value.floor_char_boundary(400)];
    opening
        .bytes()
        .find(|byte| !byte.is_ascii() || matches!(byte, b'|' | b'<' | b'*'))?;
    let separators = [" · ", " • ", " | ", "<br>", "<br/>", "<br />", " **"].into_iter();
    let cuts = separators.flat_map(|separator| opening.match_indices(separator));
    let cuts = cuts.filter_map(|(at, separator)| {
        let rest = value[at
            + if separator == " **" {
                1
            } else {
                separator.len()
            }..]
            .trim_start();
        let next = labelled(rest)?;
        let colon = rest[range_in(rest, next.label).end..range_in(rest, next.value).start]
            .contains([':', '：']);
        let known = matches!(classify(next.label, vocabulary), Some((Field::Plain(_), _)));
        (colon && (known || separator != " **")).then_some((at, rest))
    });
    cuts.min_by_key(|(at, _)| *at)
        .map(|(at, rest)| (value[..at].trim_end(), rest))
}

/// The cells of a table row.
pub(crate) fn cells(row: &str) -> Vec<&str> {
    let row = row.strip_prefix('|').unwrap_or(row);
    let mut last = ' ';
    let is_border = move |c| std::mem::replace(&mut last, c) != '\\' && c == '|';
    row.strip_suffix('|')
        .unwrap_or(row)
        .split(is_border)
        .take(32)
        .map(str::trim)
        .collect()
}

/// A value with comments, quote marks and odd spaces blanked out. Every other byte keeps its offset.
pub(crate) fn blank_markup(value: &str) -> String {
    if !value
        .bytes()
        .any(|byte| matches!(byte, 0xa0 | b'&' | b'>' | b'<' | b'{'))
    {
        return value.into();
    }
    let mut text = value
        .replace('\u{a0}', "  ")
        .replace("&nbsp;", "      ")
        .replace("\n>", "\n ");
    for (open, close) in [("<!--", "-->"), ("{/*", "*/}")] {
        let mut from = 0;
        while let Some(start) = text[from..].find(open).map(|at| from + at) {
            from = text[start..]
                .find(close)
                .map_or(text.len(), |at| start + at + close.len());
            text.replace_range(start..from, &" ".repeat(from - start));
        }
    }
    text
}
