//! What the heading of an entry says: `D-004 · 2031-03-02 · accepted — Sell at the dock`.

use super::Source;
use crate::header::field::{self, blank_markup};
use crate::id::Id;
use crate::markup::range_in;
use crate::vocabulary::{self, Label, Term};
use crate::{Date, Declared, text};
use std::ops::Range;

/// More than any view shows of a title, so the rest need not be read.
const LONGEST: usize = 1024;

/// What sets the parts of a heading apart, if no bracket does.
#[rustfmt::skip]
const SEPARATORS: [&str; 11] = [" — ", "—", " – ", " - ", " -- ", " · ", " | ", " → ", " -> ", "・", " • "];

const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('（', '）'), ('【', '】')];

/// The parts of a heading, or of the cell that holds a row's title. Its ranges are in the file.
#[derive(Clone, Debug, Default)]
pub(super) struct Caption {
    pub(super) id: Option<Id>,
    pub(super) date: Option<Date>,
    pub(super) title: Range<usize>,
    /// Each part that gives a status or a relation.
    pub(super) remarks: Vec<Remark>,
    /// The title with its marks, if all of it is struck out.
    pub(super) struck: Option<Range<usize>>,
}

#[derive(Clone, Debug)]
pub(super) struct Remark {
    pub(super) range: Range<usize>,
    /// Its first word.
    pub(super) term: Term,
}

/// How plainly some words are set apart from the title.
#[derive(Clone, Copy, PartialEq)]
enum Apart {
    /// By brackets, or by the end of struck-out text.
    Plainly,
    /// By a dash, which may as well join two halves of the title.
    Loosely,
}

impl Caption {
    /// Reads the heading at `content`.
    pub(super) fn read(source: Source, content: Range<usize>) -> Self {
        Self::read_with(source, content, Self::take_opening)
    }

    /// The same for words that follow an ID elsewhere, so that `S3 for images` is all title.
    pub(super) fn read_title(source: Source, content: Range<usize>) -> Self {
        Self::read_with(source, content, |_, _, words| words)
    }

    fn read_with(
        source: Source,
        content: Range<usize>,
        take_opening: for<'a> fn(&mut Self, Source, &'a str) -> &'a str,
    ) -> Self {
        let whole = &source.text[content];
        let whole = without_anchors(&whole[..whole.floor_char_boundary(LONGEST)]);
        let mut caption = Self::default();
        let mut title = take_opening(&mut caption, source, whole);
        if let Some(struck) = caption.take_struck(source, whole, title) {
            title = struck;
        }
        while let Some(shorter) = caption.take_ending(source, title) {
            title = shorter;
        }
        caption.title = range_in(source.text, title.trim());
        caption
    }

    /// Whether it has an ID or a date, which a mere topic has not.
    pub(super) fn is_marked(&self) -> bool {
        self.id.is_some() || self.date.is_some()
    }

    pub(super) fn has_prefix(&self) -> bool {
        let id = self.id.as_ref();
        id.is_some_and(|id| !id.written_prefix().is_empty())
    }

    /// The title on one line, without emphasis.
    pub(super) fn title_in(&self, text: &str) -> String {
        let words = blank_markup(&text[self.title.clone()]);
        text::quote(words.replace("**", "").replace("~~", "").trim())
    }

    /// Takes the ID, the date and the status that stand before the title, in any order.
    fn take_opening<'a>(&mut self, source: Source, whole: &'a str) -> &'a str {
        let mut rest = whole;
        loop {
            let words = rest.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '#');
            let marks = &rest[..rest.len() - words.len()];
            let taken = if marks.contains('`') && !self.is_marked() {
                None
            } else {
                self.take_part(source, marks, words)
            };
            let Some(length) = taken else {
                return rest;
            };
            rest = after_separator(&words[length..]);
        }
    }

    fn take_part(&mut self, source: Source, marks: &str, words: &str) -> Option<usize> {
        if self.date.is_none()
            && let Some(found) = Date::scan(words)
            && let Some(date) = found.date
        {
            self.date = Some(date);
            return Some(found.length + time_length(&words[found.length..]));
        }
        if self.id.is_none()
            && let Some(id) = Id::opening_entry(words)
            && self.is_own_id(&id, &words[id.stem.len()..])
        {
            let length = id.stem.len();
            self.id = Some(id);
            return Some(length);
        }
        // "Decision: Sell at the dock"
        if let Some((label, title)) = words.split_once([':', '：'])
            && !title.trim().is_empty()
            && super::words::only_says_decision(label)
        {
            return Some(label.len());
        }
        // "[Accepted] Sell at the dock", or "accepted — Sell at the dock" after an ID.
        let bracket = BRACKETS.iter().find(|(open, _)| marks.ends_with(*open));
        if let Some((_, close)) = bracket {
            let inside = &words[..words.find(*close)?];
            let is_remark = self.take_remark(source, inside, Apart::Plainly);
            return is_remark.then_some(inside.len());
        }
        if self.is_marked()
            && let Some(stamp) = draft_stamp(source, words)
            && self.take_remark(source, stamp, Apart::Plainly)
        {
            return Some(stamp.len());
        }
        let end = SEPARATORS
            .iter()
            .filter_map(|mark| words.find(mark))
            .min()?;
        let is_remark = self.is_marked() && self.take_remark(source, &words[..end], Apart::Loosely);
        is_remark.then_some(end)
    }

    /// "4. Rota" and "004 Rota" open with a number of their own. "3 ovens" and "2-phase" do not.
    fn is_own_id(&self, id: &Id, after: &str) -> bool {
        let next = after.trim_start_matches(['*', ' ']).chars().next();
        let is_joined = after.starts_with('-') && after[1..].starts_with(char::is_alphabetic);
        let is_set_apart = next.is_none_or(|c| ".:：)]-–—·|、．（(".contains(c)) && !is_joined;
        // In "2031-03-02: S3 for images" the title has begun.
        if self.date.is_some() {
            return id.digits.start > 0 && (is_set_apart || super::words::is_of_decisions(id));
        }
        id.digits.start > 0 || is_set_apart || id.stem.starts_with('0') || id.stem.contains('.')
    }

    /// "~~Sell at the dock~~ superseded by D-9". In "~~Dock~~ Market stall" only a word was changed.
    fn take_struck<'a>(&mut self, source: Source, whole: &str, title: &'a str) -> Option<&'a str> {
        let before =
            &source.text[range_in(source.text, whole).start..range_in(source.text, title).start];
        let inner = title.trim_start_matches(['*', ' ']);
        let inner = match inner.strip_prefix("~~") {
            Some(inner) => inner,
            // The marks may open before the ID.
            None if before.matches("~~").count() % 2 == 1 => inner,
            None => return None,
        };
        let (struck, after) = inner.split_once("~~")?;
        let after = after.trim_start_matches(|c: char| !c.is_alphanumeric());
        let is_explained = self.take_remark(source, after, Apart::Plainly);
        if !after.is_empty() && !is_explained {
            return None;
        }
        self.struck = Some(range_in(source.text, whole));
        Some(struck)
    }

    /// Takes "(superseded)", "— accepted" or "(2031-03-02)" off the end of a title.
    fn take_ending<'a>(&mut self, source: Source, title: &'a str) -> Option<&'a str> {
        let title = title.trim_end();
        let bare = title.trim_end_matches(['*', '_', '`', ' ']);
        if let Some((before, inside)) = last_brackets(bare)
            && (self.take_date(inside) || self.take_remark(source, inside, Apart::Plainly))
        {
            return Some(without_separator(before));
        }
        let ends = SEPARATORS.iter().filter_map(|mark| title.rsplit_once(mark));
        if let Some((before, last)) = ends.min_by_key(|(_, last)| last.len())
            && (self.take_date(last) || self.take_remark(source, last, Apart::Loosely))
        {
            return Some(without_separator(before));
        }
        // "Sell at the dock ✅ Accepted"
        let (before, last) = title.rsplit_once(is_pictogram)?;
        let is_remark = !before.is_empty() && self.take_remark(source, last, Apart::Loosely);
        is_remark.then(|| without_separator(before))
    }

    fn take_date(&mut self, words: &str) -> bool {
        let words = words.trim();
        let Some(found) = Date::scan(words) else {
            return false;
        };
        if found.date.is_none() || found.length < words.len() {
            return false;
        }
        self.date = self.date.or(found.date);
        true
    }

    fn take_remark(&mut self, source: Source, words: &str, apart: Apart) -> bool {
        let mut words = words.trim_start_matches(|c: char| !c.is_alphanumeric());
        // "(Status: accepted)"
        if let Some(found) = field::labelled(words)
            && vocabulary::label(found.label).is_some_and(|label| label.meaning == Label::Status)
        {
            words = found.value;
        }
        let Some(term) = opening_term(source, words, apart) else {
            return false;
        };
        let range = range_in(source.text, words.trim_end_matches(['*', ' ']));
        self.remarks.push(Remark { range, term });
        true
    }
}

/// The first word of a remark, if the remark is about the entry. "(deprecated in Node 20)" and
/// "— rejected ideas" are about something else.
fn opening_term(source: Source, words: &str, apart: Apart) -> Option<Term> {
    let found = source.vocabulary.term(words)?;
    let term = found.meaning;
    let rest = words[found.length..].trim_start_matches(['*', '_', '`', ' ']);
    if term == Term::Partly {
        return opening_term(source, rest, apart).map(|_| term);
    }
    if term.status().is_none() {
        return (term.is_verb() && names_an_entry(rest)).then_some(term);
    }
    // "— Rejected: a second oven" is a decision against the oven.
    if rest.starts_with(':') && apart == Apart::Loosely {
        return names_an_entry(rest).then_some(term);
    }
    if !rest.starts_with(char::is_alphabetic) {
        return Some(term);
    }
    let next = source.vocabulary.term(rest);
    let after_next = next.map_or(rest, |next| rest[next.length..].trim_start());
    let is_about_entry = match next.map(|next| next.meaning) {
        Some(Term::See | Term::Partly) => true,
        Some(Term::By) if term == Term::Superseded && apart == Apart::Plainly => true,
        _ => names_an_entry(after_next) || Date::scan(after_next).is_some(),
    };
    is_about_entry.then_some(term)
}

/// The first word of "DRAFT Sell at the dock". No retiring word counts, since "DEPRECATED API is
/// removed" is a title.
fn draft_stamp<'a>(source: Source, words: &'a str) -> Option<&'a str> {
    let (stamp, title) = words.split_once(' ')?;
    let is_stamped = stamp.chars().all(char::is_uppercase)
        && title.starts_with(char::is_uppercase)
        && title.contains(char::is_lowercase);
    if !is_stamped || source.vocabulary.term(stamp)?.meaning.status()? != Declared::Proposed {
        return None;
    }
    Some(stamp)
}

fn names_an_entry(words: &str) -> bool {
    let words = words.trim_start_matches(|c: char| !c.is_alphanumeric());
    Id::opening_entry(words).is_some_and(|id| {
        id.digits.start == 0 || id.stem.contains('-') || super::words::is_of_decisions(&id)
    })
}

/// What stands before the brackets that end a text, and what stands in them.
fn last_brackets(text: &str) -> Option<(&str, &str)> {
    let &(open, close) = BRACKETS.iter().find(|(_, close)| text.ends_with(*close))?;
    let mut depth = 0;
    for (at, character) in text.char_indices().rev() {
        if character == close {
            depth += 1;
        } else if character == open {
            depth -= 1;
        }
        if depth == 0 {
            let inside = &text[at + open.len_utf8()..text.len() - close.len_utf8()];
            return Some((&text[..at], inside));
        }
    }
    None
}

/// The length of the " 14:30" after a day.
fn time_length(text: &str) -> usize {
    let time = text.trim_start_matches([' ', 'T']);
    let rest = time.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
    let written = &time[..time.len() - rest.len()];
    if written.trim_matches(':').contains(':') {
        return text.len() - rest.len();
    }
    0
}

/// Passes over what closes an ID or a date, and the marks before the next part.
fn after_separator(text: &str) -> &str {
    let mut rest = text;
    // "[D-4](#d-4)"
    if let Some(target) = rest.strip_prefix("](")
        && let Some((_, after)) = target.split_once(')')
    {
        rest = after;
    }
    let rest = rest.trim_start_matches(['*', '.', ')', ']', '）', '】', '`']);
    rest.trim_start_matches(|c: char| c.is_whitespace() || ":：-–—·|、．,•・".contains(c))
}

fn without_separator(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_whitespace() || "-–—·|*_".contains(c) || is_pictogram(c))
}

/// Emoji, and the marks that pick their style.
fn is_pictogram(c: char) -> bool {
    matches!(c, '\u{2300}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f300}'..='\u{1faff}')
}

/// A heading without `<a id="d-4"></a>` at either end, and without `{#d-4}`.
fn without_anchors(heading: &str) -> &str {
    let mut words = heading;
    if words.starts_with("<a ")
        && let Some((_, after)) = words.split_once("</a>")
    {
        words = after;
    }
    for opening in ["<a ", "{#", "<!--"] {
        if let Some((before, _)) = words.split_once(opening) {
            words = before;
        }
    }
    words.trim()
}
