//! A sentence as known words, records, punctuation and other words.

use super::Text;
use crate::claims::{Reference, reference};
use crate::id::{self, Id};
use crate::log::resolve::End;
use crate::text::is_cjk;
use crate::vocabulary::changes::{self, Languages, Word};

use crate::{Date, Record, path};
use std::ops::Range;

/// The tokens that are read of one sentence. Each verb looks at all of them, so this keeps the work linear.
const MOST_TOKENS: usize = 400;
/// In bytes: how far the end of a quotation, a tag or struck-out text is looked for.
const LONGEST_SPAN: usize = 512;
/// The words between these marks are cited or withdrawn, and not said.
const SPANS: [(&str, &str, Option<Kind>); 8] = [
    ("`", "`", Some(Kind::Other)),
    ("\"", "\"", Some(Kind::Other)),
    ("“", "”", Some(Kind::Other)),
    ("「", "」", Some(Kind::Other)),
    ("«", "»", Some(Kind::Other)),
    ("~~", "~~", None),
    ("<!--", "-->", None),
    ("<del>", "</del>", None),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::doubts) enum Kind {
    Known(Word),
    /// Another record of the log. The record's own name is [`Word::ThisRecord`].
    Record,
    /// A record of another log, or one that is not there.
    Foreign,
    /// A word that we do not know.
    Other,
    Date,
    /// The "'s" of "ADR-4's".
    Possessive,
    Comma,
    Semicolon,
    /// A dash, a colon, an arrow or the border of a cell.
    Dash,
    Open,
    Close,
}

#[derive(Clone, Debug)]
pub(in crate::doubts) struct Token<'a> {
    pub(in crate::doubts) kind: Kind,
    pub(in crate::doubts) range: Range<usize>,
    /// The records that it may mean. A number that files share means several.
    pub(in crate::doubts) named: Vec<Record<'a>>,
    /// The part that it names, as in "ADR-4 §2".
    pub(super) part: Option<Box<str>>,
}

impl Token<'_> {
    fn new(kind: Kind, range: Range<usize>) -> Self {
        Self {
            kind,
            range,
            named: Vec::new(),
            part: None,
        }
    }

    pub(in crate::doubts) fn word(&self) -> Option<Word> {
        match self.kind {
            Kind::Known(word) => Some(word),
            _ => None,
        }
    }

    pub(in crate::doubts) fn is(&self, word: Word) -> bool {
        self.kind == Kind::Known(word)
    }

    pub(in crate::doubts) fn is_reference(&self) -> bool {
        matches!(self.kind, Kind::Record | Kind::Foreign)
    }

    /// A word that may stand anywhere near a verb, and changes no role.
    pub(super) fn is_slight(&self) -> bool {
        matches!(
            self.kind,
            Kind::Date | Kind::Known(Word::Filler | Word::Partly)
        )
    }
}

/// Whether any verb of `text` passes the test. It is much faster than cutting the text into tokens.
pub(in crate::doubts) fn has_verb(text: &str, test: fn(Word) -> bool) -> bool {
    word_starts(text).any(|rest| changes::verb(rest).is_some_and(|verb| test(verb.meaning)))
}

/// Whether the line above a list makes its items conditions: "Revisit this if:". `item` shows the language.
pub(super) fn sets_a_condition(lead_in: &str, item: &str) -> bool {
    let languages = languages_of(item);
    let mut words = word_starts(lead_in).filter_map(|rest| languages.small_word(rest));
    words.any(|word| word.meaning == Word::Condition)
}

pub(in crate::doubts) fn has_contrast(text: &str) -> bool {
    word_starts(text).any(changes::opens_with_contrast)
}

fn languages_of(sentence: &str) -> Languages {
    let mut languages = Languages::default();
    for rest in word_starts(sentence).take(MOST_TOKENS) {
        if let Some(verb) = changes::verb(rest) {
            languages.add_those_of(rest, verb);
        }
    }
    languages
}

/// `text` from each place where a word may start. An underscore is emphasis or a gap, as in `_superseded_by_`.
fn word_starts(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            let start = rest
                .bytes()
                .position(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())?;
            let from_word = &rest[start..];
            // Most words are plain ASCII, which needs no decoding.
            rest = &from_word[from_word
                .bytes()
                .take_while(u8::is_ascii_alphabetic)
                .count()..];
            if rest.bytes().next().is_none_or(|byte| byte.is_ascii()) {
                return Some(from_word);
            }
            rest = rest.trim_start_matches(|c: char| c.is_alphabetic() && !is_cjk(c));
            if rest.len() < from_word.len() {
                return Some(from_word);
            }
            // Each letter of Chinese, Japanese or Korean may start a word. Any other character here is a mark.
            let first = rest.chars().next()?;
            rest = &rest[first.len_utf8()..];
            if is_cjk(first) {
                return Some(from_word);
            }
        }
    })
}

/// The tokens of the sentence at `range`, and whether its language puts the verb last.
pub(super) fn of<'a>(text: &Text<'a, '_>, range: Range<usize>) -> (Vec<Token<'a>>, bool) {
    let sentence = &text.file[range.clone()];
    let languages = languages_of(sentence);
    // Kana and Hangul show the order of words even where the verb is English. Han letters alone are Chinese.
    let is_verb_last = sentence.contains(is_kana_or_hangul)
        || (languages.put_the_verb_last() && !sentence.contains(is_cjk));
    let mut reader = Reader {
        text,
        languages,
        tokens: Vec::new(),
    };
    let mut at = range.start;
    while at < range.end && reader.tokens.len() < MOST_TOKENS {
        at += reader.read(&text.file[at..range.end], at);
    }
    (reader.tokens, is_verb_last)
}

fn is_kana_or_hangul(c: char) -> bool {
    is_cjk(c) && matches!(c, '\u{3040}'..='\u{30ff}' | '\u{ac00}'..='\u{d7af}')
}

struct Reader<'r, 'a, 't> {
    text: &'r Text<'a, 't>,
    languages: Languages,
    tokens: Vec<Token<'a>>,
}

impl<'a> Reader<'_, 'a, '_> {
    /// Reads what opens `rest`, which starts at the offset `at`, and gives its length.
    fn read(&mut self, rest: &str, at: usize) -> usize {
        let first = rest.chars().next().unwrap_or_default();
        if (first.is_ascii_alphanumeric() || "[`<".contains(first))
            && let Some(token) = self.reference(rest, at)
        {
            let length = token.range.len();
            self.tokens.push(token);
            return length;
        }
        let (kind, length) = if first.is_alphanumeric() {
            self.word(rest, first)
        } else {
            self.mark(rest, first, at)
        };
        match (kind, self.tokens.last_mut()) {
            (None, _) => {}
            // Two letters of Chinese or Japanese count as one word.
            (Some(Kind::Other), Some(last))
                if is_cjk(first)
                    && last.kind == Kind::Other
                    && last.range == (at.saturating_sub(length)..at) =>
            {
                last.range.end += length;
            }
            (Some(kind), _) => self.tokens.push(Token::new(kind, at..at + length)),
        }
        length
    }

    fn reference(&self, rest: &str, at: usize) -> Option<Token<'a>> {
        let (reference, length) = self.scan(rest)?;
        let own = self.text.record;
        let log = own.log();
        let is_date = Date::scan(rest).is_some_and(|date| date.length >= length);
        let is_counted =
            rest.starts_with(|c: char| c.is_ascii_digit()) && self.follows_another_series();
        if is_date || is_counted || (reference.bare && !self.goes_on_with_a_list(&rest[length..])) {
            return None;
        }
        let resolved = log.resolve(&reference, own.site());
        let mut token = Token::new(Kind::Record, at..at + length);
        if matches!(resolved.end, End::External(_) | End::Missing(_))
            || self.follows_a_project(&reference)
        {
            // "UTF-8" and a link to a web page are no records at all.
            let name = reference.name.unwrap_or_default();
            let is_numbered = name.contains("DR") || name.contains("adr") || name.starts_with('0');
            token.kind = if is_numbered {
                Kind::Foreign
            } else {
                Kind::Other
            };
            return (is_numbered || reference.target.is_some()).then_some(token);
        }
        for &index in resolved.end.candidates() {
            let named = log.record(index);
            if let Some(number) = named.section() {
                token.part = Some(format!("#{number}").into());
            }
            if named.whole() != own {
                token.named.push(named.whole());
            }
        }
        if resolved.is_part {
            token.part = reference.part;
        }
        if token.named.len() < resolved.end.candidates().len() {
            token.kind = Kind::Known(Word::ThisRecord);
            token.named.clear();
        }
        // Of the files that share a number, the one beside this record is meant.
        let is_beside = |named: &Record| path::folder(named.path()) == path::folder(own.path());
        if token.named.iter().any(is_beside) {
            token.named.retain(is_beside);
        }
        Some(token)
    }

    fn scan(&self, rest: &str) -> Option<(Reference, usize)> {
        // "`ADR-4`"
        if let Some(code) = rest.strip_prefix('`')
            && code.starts_with(|c: char| c.is_ascii_alphanumeric())
            && let Some((reference, length)) = reference::scan(code, &|_| None)
            && !reference.bare
            && code[length..].starts_with('`')
        {
            return Some((reference, length + "``".len()));
        }
        // "D-12", in a log that is one file.
        if self.text.record.is_entry()
            && rest.starts_with(|c: char| c.is_ascii_uppercase())
            && let Some(id) = Id::opening_entry(rest)
            && id.series == self.text.record.entry().id.series
        {
            let length = id.stem.len();
            let reference = Reference {
                text: id.stem.clone(),
                name: Some(id.stem),
                ..Reference::default()
            };
            return Some((reference, length));
        }
        let (reference, length) = reference::scan(rest, &|name| self.text.definition(name))?;
        // A link that names no record may still hold words that count: "[superseded](#notes)".
        if reference.name.is_none() && reference.target.is_none() && !self.text.record.is_entry() {
            return None;
        }
        Some((reference, length))
    }

    /// The 5 of "ADRs 4 and 5" is a record. That of "ADR-4, 5 retries" and of "ADR-4 §3/5" is not.
    fn goes_on_with_a_list(&self, after: &str) -> bool {
        let [.., record, joiner] = &self.tokens[..] else {
            return false;
        };
        let is_counted =
            after.starts_with(' ') && joiner.kind == Kind::Comma && !after.starts_with(" and ");
        let written = &self.text.file[record.range.clone()];
        record.kind == Kind::Record
            && record.part.is_none()
            && written.ends_with(|c: char| c.is_ascii_digit())
            && (joiner.kind == Kind::Comma || joiner.is(Word::And))
            && !is_counted
    }

    /// The number of "spec 0027" is no record's.
    fn follows_another_series(&self) -> bool {
        let last = self.tokens.last();
        last.is_some_and(|noun| changes::is_other_series(&self.text.file[noun.range.clone()]))
    }

    /// "billing-service ADR-2" is another project's record.
    fn follows_a_project(&self, reference: &Reference) -> bool {
        let Some(word) = self.tokens.last() else {
            return false;
        };
        let written = &self.text.file[word.range.clone()];
        reference.target.is_none()
            && word.kind == Kind::Other
            && written.contains(['-', '_'])
            && written
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b"-_`".contains(&byte))
            && self.text.file[word.range.end..].starts_with(' ')
    }

    fn word(&self, rest: &str, first: char) -> (Option<Kind>, usize) {
        if first.is_ascii_digit()
            && let Some(date) = Date::scan(rest)
        {
            return (Some(Kind::Date), date.length);
        }
        let known = [self.languages.small_word(rest), changes::verb(rest)];
        let longest = known.into_iter().flatten().max_by_key(|found| found.length);
        let length = word_length(rest, first);
        match longest {
            Some(found) if found.meaning == Word::Idle => (Some(Kind::Other), found.length),
            // "no-code" and "drop_table" are words of their own. "superseded-by" is two.
            Some(found)
                if found.length >= length || self.is_joined_to_by(&rest[found.length..]) =>
            {
                (Some(Kind::Known(found.meaning)), found.length)
            }
            _ => (Some(Kind::Other), length),
        }
    }

    fn is_joined_to_by(&self, after: &str) -> bool {
        let Some(next) = after.strip_prefix(['-', '_']) else {
            return false;
        };
        let small = self.languages.small_word(next).map(|found| found.meaning);
        let verb = changes::verb(next).map(|found| found.meaning);
        matches!(small, Some(Word::By | Word::Partly))
            || matches!(verb, Some(Word::Passive(changes::Force::Outright)))
    }

    fn mark(&self, rest: &str, first: char, at: usize) -> (Option<Kind>, usize) {
        let near = &rest[..rest.floor_char_boundary(LONGEST_SPAN)];
        for (open, close, kind) in SPANS {
            // The value of a property may stand in quotes, and is said all the same.
            let is_value =
                open == "\"" && self.text.file[..at].ends_with(": ") && rest.ends_with('"');
            if let Some(inner) = near.strip_prefix(open)
                && let Some(length) = inner.find(close)
                && !is_value
            {
                return (kind, open.len() + length + close.len());
            }
        }
        let after = &rest[first.len_utf8()..];
        // A tag, and the target of a link whose label was read as words.
        let closer = match first {
            '<' if after.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/') => Some('>'),
            ']' if after.starts_with('(') => Some(')'),
            _ => None,
        };
        if let Some(end) = closer.and_then(|closer| near.find(closer)) {
            return (None, end + 1);
        }
        let kind = match first {
            // "#12" is the number of an issue, and "§12" that of a section.
            '#' | '§' if id::digits(after) > 0 => {
                let digit = after.chars().next().unwrap_or_default();
                return (
                    Some(Kind::Other),
                    first.len_utf8() + word_length(after, digit),
                );
            }
            '\'' | '’'
                if after.starts_with('s') && !after[1..].starts_with(char::is_alphanumeric) =>
            {
                return (Some(Kind::Possessive), first.len_utf8() + "s".len());
            }
            '(' | '（' => Some(Kind::Open),
            ')' | '）' => Some(Kind::Close),
            ',' | '，' | '、' | '/' | '&' | '+' | '・' => Some(Kind::Comma),
            ';' | '；' => Some(Kind::Semicolon),
            ':' | '：' | '—' | '–' | '|' | '→' => Some(Kind::Dash),
            '-' if after.starts_with([' ', '>']) => Some(Kind::Dash),
            _ => None,
        };
        (kind, first.len_utf8())
    }
}

/// The length of a word such as "rye-flour", "v1.2" or a URL.
fn word_length(text: &str, first: char) -> usize {
    // These scripts have no spaces, so a known word may start at the very next character.
    if is_cjk(first) {
        return first.len_utf8();
    }
    if text.starts_with("http://") || text.starts_with("https://") {
        return text.find([' ', '\n', ')']).unwrap_or(text.len());
    }
    let is_in_word = |c: char| {
        (c.is_alphanumeric() && !is_cjk(c)) || matches!(c, '-' | '_' | '.' | '\u{300}'..='\u{36f}')
    };
    let word = &text[..text.find(|c| !is_in_word(c)).unwrap_or(text.len())];
    word.trim_end_matches(['-', '_', '.']).len()
}
