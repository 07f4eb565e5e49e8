//! The heading of a new entry: a model's own, with the new number, date, status and title.

use super::Model;
use crate::edit::filling::Filler;
use crate::edit::habits::most_common;
use crate::edit::{signs, splice};
use crate::markup::{Line, LineKind};
use crate::vocabulary::{self, Term, writing};
use crate::{Date, Declared, Markup, text};

/// Room for `Architecture decision #` before a number, in bytes.
const LONGEST_PREFIX: usize = 24;
/// What may part a title from a date, a status or an anchor after it.
const TAIL_OPENERS: [&str; 8] = [" (", " [", " {#", " — ", " – ", " - ", " · ", "（"];

#[derive(PartialEq)]
pub(super) struct Heading {
    /// With its marks. It is two headings where the first holds only the ID.
    pub(super) text: String,
    pub(super) has_status: bool,
}

/// The heading that most models lead to, so that a remark in one of them is not copied.
pub(super) fn like(models: &[Model], filler: &Filler) -> Heading {
    let headings = models
        .iter()
        .map(|model| Writer { model, filler }.heading());
    let first = Writer {
        model: &models[0],
        filler,
    };
    most_common(headings).unwrap_or_else(|| first.heading())
}

impl Model<'_> {
    /// The heading that holds the title: the second one in `## D-001` above `### Poll for orders`.
    pub(super) fn title_line(&self) -> &Line {
        let own = &self.lines[0];
        let words = self.text[own.content.clone()].trim_end_matches(is_mark);
        if self.number().is_empty() || !words.ends_with(self.number()) {
            return own;
        }
        if words.len() > LONGEST_PREFIX || words.split(' ').count() > 2 {
            return own;
        }
        let mut below = self.lines[1..].iter();
        match below.find(|line| line.kind != LineKind::Blank) {
            Some(next)
                if matches!(next.kind, LineKind::Heading(_))
                    && vocabulary::label(&self.text[next.content.clone()]).is_none() =>
            {
                next
            }
            _ => own,
        }
    }
}

struct Writer<'a, 'log> {
    model: &'a Model<'a>,
    filler: &'a Filler<'log>,
}

/// A part of the new heading, and the length of the model's part that it stands for.
#[derive(Default)]
struct Part {
    text: String,
    old_length: usize,
    has_status: bool,
}

impl Writer<'_, '_> {
    fn heading(&self) -> Heading {
        let file = self.model.text;
        let own = &self.model.lines[0];
        let words = &file[own.content.clone()];
        let title = text::one_line(self.filler.record.title);
        let opening = self.opening(words);
        let rest = &words[opening.old_length..];

        let title_line = self.model.title_line();
        if title_line.number != own.number {
            let first = self.line_like(own, &format!("{}{rest}", opening.text));
            let gap = file[own.span.end..title_line.span.start].replace('\r', "");
            return Heading {
                text: first + &gap + &self.line_like(title_line, &title),
                has_status: opening.has_status,
            };
        }
        let tail = self.tail(rest);
        let separator = separator(&opening.text, rest);
        let mut new = format!("{}{separator}{title}", opening.text).replace("~~", "");
        // In `**D-4: Poll**` the bold ends after the title.
        if opening.text.starts_with("**") && !new.matches("**").count().is_multiple_of(2) {
            new.push_str("**");
        }
        Heading {
            text: self.line_like(own, &(new + &tail.text)),
            has_status: opening.has_status || tail.has_status,
        }
    }

    /// All that stands before the title in `2026-01-05 · D-004 [Accepted] Poll`.
    fn opening(&self, words: &str) -> Part {
        let mut opening = Part::default();
        let mut has_number = false;
        loop {
            let rest = &words[opening.old_length..];
            let word = rest.trim_start_matches(is_mark);
            let marks = &rest[..rest.len() - word.len()];
            let part = if let Some(date) = self.date(word) {
                date
            } else if !has_number && let Some(number) = self.number(word) {
                has_number = true;
                number
            } else if let Some(status) = self.status(word) {
                status
            } else {
                return opening;
            };
            opening.push(marks, &part, self.filler);
        }
    }

    /// The end of `Poll (2026-01-05, accepted)`, if it has nothing that is the model's own.
    fn tail(&self, words: &str) -> Part {
        for (at, _) in words.char_indices() {
            let rest = &words[at..];
            if TAIL_OPENERS.iter().any(|opener| rest.starts_with(opener))
                && let Some(tail) = self.all_of(rest)
            {
                return tail;
            }
        }
        Part::default()
    }

    fn all_of(&self, words: &str) -> Option<Part> {
        let mut all = Part::default();
        loop {
            let rest = &words[all.old_length..];
            let word = rest.trim_start_matches(is_mark);
            if word.is_empty() {
                all.text.push_str(&rest.replace("~~", ""));
                return (all.old_length > 0).then_some(all);
            }
            let marks = &rest[..rest.len() - word.len()];
            let part = if marks.ends_with("{#") {
                self.number(word)?
            } else {
                self.date(word).or_else(|| self.status(word))?
            };
            all.push(marks, &part, self.filler);
        }
    }

    fn date(&self, words: &str) -> Option<Part> {
        let old_length = Date::scan(words)?.length;
        Some(Part {
            text: date_like(&words[..old_length], self.filler.record.today),
            old_length,
            has_status: false,
        })
    }

    /// The number with its prefix.
    fn number(&self, words: &str) -> Option<Part> {
        let old = self.model.number();
        let start = words.find(|c: char| c.is_ascii_digit())?;
        if old.is_empty() || start > LONGEST_PREFIX {
            return None;
        }
        let rest = words[start..].strip_prefix(old)?;
        let id = &self.filler.id;
        Some(Part {
            text: format!("{}{}", &words[..start], &id.stem[id.digits.clone()]),
            old_length: words.len() - rest.len(),
            has_status: false,
        })
    }

    /// The model's status, if its heading is where it states it.
    fn status(&self, words: &str) -> Option<Part> {
        let stated = self.model.record.declarations().governing()?;
        let found = self.filler.vocabulary.term(words)?;
        if stated.line != self.model.record.line() || stated.term != Some(found.meaning) {
            return None;
        }
        let word = self.filler.habits.word(Term::Proposed, found.language);
        Some(Part {
            text: writing::word_like(&words[..found.length], &word),
            old_length: found.length,
            has_status: true,
        })
    }

    /// A heading with the marks of `model`. A line under it is made as wide as the words.
    fn line_like(&self, model: &Line, words: &str) -> String {
        let file = self.model.text;
        let before = &file[model.span.start..model.content.start];
        let after = &file[model.content.end..model.span.end];
        let Some((_, underline)) = after.split_once('\n') else {
            return format!("{before}{words}{after}");
        };
        let mark: String = underline.trim().chars().take(1).collect();
        let line = mark.repeat(text::width(words).max(crate::edit::underline::SHORTEST_LINE));
        let line_above = file[..model.span.start].lines().next_back();
        if self.filler.markup == Markup::Restructured && line_above == Some(underline) {
            return format!("{line}\n{words}\n{line}");
        }
        format!("{words}\n{line}")
    }
}

impl Part {
    /// Adds a part, and the model's marks before it. An emoji among them becomes that of a proposal.
    fn push(&mut self, marks: &str, part: &Part, filler: &Filler) {
        let mut changes = Vec::new();
        if let Some(old) = signs::find(marks) {
            let own = filler.habits.sign(Term::Proposed);
            let sign = own.or(signs::usual(Declared::Proposed));
            changes.push((old, sign.unwrap_or_default().into()));
        }
        self.text
            .push_str(&splice(marks, changes).replace("~~", ""));
        self.text.push_str(&part.text);
        self.old_length += marks.len() + part.old_length;
        self.has_status |= part.has_status;
    }
}

/// The marks between the opening and the title. In "D-4: `poll` first" the backtick is the title's own.
fn separator<'a>(opening: &str, rest: &'a str) -> &'a str {
    if opening.is_empty() {
        return "";
    }
    let marks = &rest[..rest.len() - rest.trim_start_matches(is_mark).len()];
    let marks = &marks[..signs::find(marks).map_or(marks.len(), |sign| sign.start)];
    match marks.rfind(' ') {
        Some(space) => &marks[..=space],
        None if marks.is_empty() => ": ",
        None => marks,
    }
}

/// Today, with the slashes or dots of `2026/01/05`. Any other shape gives way to `2026-01-05`, which is never misread.
pub(in crate::edit) fn date_like(model: &str, today: Date) -> String {
    let after_year = model.trim_start_matches(|c: char| c.is_ascii_digit());
    let starts_with_year = model.len() - after_year.len() == "YYYY".len();
    match after_year.get(..1) {
        Some(mark @ ("/" | ".")) if starts_with_year => today.to_string().replace('-', mark),
        _ => today.to_string(),
    }
}

fn is_mark(c: char) -> bool {
    !c.is_alphanumeric()
}
