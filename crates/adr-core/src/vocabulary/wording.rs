//! Reads a sentence as the words that decide what it rules: negations, strengths, numbers and names.
//!
//! A text is read in one language, since "no", "to" and "due" mean other things in each. English
//! words count in all of them, because records of any language write "MUST".

use super::Language;
use super::force::Force;
use crate::text::is_cjk;
use std::cmp::Reverse;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// These end a clause. A hyphen does so only between spaces.
const CLAUSE_ENDS: &str = ",;:.()—–|、，；：。（）";
/// These join the parts of one word, as in `orders.v2`, `src/billing` and `read-only`.
const JOINERS: &str = "._/-@'";

/// What a word does in a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// "Not", "without".
    Negation,
    /// "Must", "always".
    Must,
    /// "Should".
    Should,
    /// "May".
    May,
    /// "30", "thirty".
    Number,
    /// `orders_v2`, "PostgreSQL", or a capital in the middle of a sentence.
    Name,
    /// It may be a name: a capital that opens a sentence, a German noun, katakana, or Latin letters
    /// in another script.
    Capitalised,
    /// Any other word that says something.
    Plain,
}

/// A word or a phrase. "Never" is two of them, a [`Role::Must`] and a [`Role::Negation`].
#[derive(Clone, Debug)]
pub struct Word {
    /// What it does.
    pub role: Role,
    /// As written.
    pub text: String,
    /// In lowercase. A number has its digits.
    pub key: String,
    /// Which clause of the sentence it is in, from 0.
    pub clause: usize,
}

/// Reads the sentences of one language.
#[derive(Debug)]
pub struct Reader {
    force: &'static Force,
    /// By first letter, the longest first.
    phrases: HashMap<char, Vec<Phrase>>,
    /// The longest first, without their hyphens.
    endings: Vec<Phrase>,
}

#[derive(Clone, Copy, Debug)]
struct Phrase {
    text: &'static str,
    /// A common word has none.
    roles: &'static [Role],
    number: Option<usize>,
}

impl Reader {
    /// For the language whose common words are the most frequent in `text`.
    pub fn for_text(text: &str) -> Self {
        let force = &language_of(text).words().force;
        let mut all = phrases_of(force);
        all.extend(phrases_of(&Language::English.words().force));
        // The sort is stable, so a language's own word comes before the same one in English.
        all.sort_by_key(|phrase| Reverse(phrase.text.len()));

        let mut phrases: HashMap<char, Vec<Phrase>> = HashMap::new();
        let mut endings = Vec::new();
        for phrase in all {
            if let Some(text) = phrase.text.strip_prefix('-') {
                endings.push(Phrase { text, ..phrase });
            } else if let Some(first) = phrase.text.chars().next() {
                phrases.entry(first).or_default().push(phrase);
            }
        }
        Self {
            force,
            phrases,
            endings,
        }
    }

    /// The words of a sentence, without the common ones.
    pub fn words(&self, sentence: &str) -> Vec<Word> {
        let sentence: String = sentence.replace('’', "'").nfkc().collect();
        let mut scan = Scan {
            reader: self,
            words: Vec::new(),
            clause: 0,
            in_code: false,
            may_be_capital: true,
        };
        let mut rest = sentence.as_str();
        while let Some(first) = rest.chars().next() {
            let length = if first.is_alphanumeric() {
                let length = scan.word(rest);
                scan.may_be_capital = false;
                length
            } else {
                scan.sign(first, rest);
                first.len_utf8()
            };
            rest = &rest[length..];
        }
        scan.words
    }

    /// Whether `negative` is the key `positive` with a prefix such as "un", or its opposite as "disabled" is of "enabled".
    pub fn is_negative_of(&self, negative: &str, positive: &str) -> bool {
        let prefix = negative.strip_suffix(positive);
        if prefix.is_some_and(|prefix| self.force.negative_prefixes.contains(&prefix)) {
            return true;
        }
        let english = Language::English.words().force.opposites;
        let mut opposites = self.force.opposites.iter().chain(english);
        opposites.any(|(no, yes)| negative.starts_with(no) && positive.starts_with(yes))
    }

    /// The longest known phrase that opens `text`, and its length there.
    fn phrase(&self, text: &str) -> Option<(Phrase, usize)> {
        let first = text.chars().next()?.to_lowercase().next()?;
        let mut known = self.phrases.get(&first)?.iter();
        known.find_map(|phrase| Some((*phrase, length_of_opening(text, phrase)?)))
    }
}

/// The state of reading one sentence.
struct Scan<'a> {
    reader: &'a Reader,
    words: Vec<Word>,
    clause: usize,
    in_code: bool,
    /// Any word has a capital at the start of a sentence or a cell, and after a label.
    may_be_capital: bool,
}

impl Scan<'_> {
    fn sign(&mut self, sign: char, rest: &str) {
        if sign == '`' {
            self.in_code = !self.in_code;
        } else if !self.in_code && (CLAUSE_ENDS.contains(sign) || rest.starts_with(" - ")) {
            self.clause += 1;
            self.may_be_capital = !matches!(sign, ',' | ';' | '(' | ')');
        }
    }

    /// Reads the word that opens `text`, and gives its length.
    fn word(&mut self, text: &str) -> usize {
        if text.starts_with(|c: char| c.is_ascii_digit()) {
            return self.number(text);
        }
        if !self.in_code
            && let Some((phrase, length)) = self.reader.phrase(text)
        {
            let key = match phrase.number {
                Some(number) => number.to_string(),
                None => phrase.text.into(),
            };
            for &role in phrase.roles {
                self.push(role, &text[..length], key.clone());
            }
            return length;
        }
        if text.starts_with(is_cjk) {
            return self.unspaced(text);
        }

        let word = &text[..length_of_word(text)];
        let key = word.to_lowercase();
        let mut endings = self.reader.endings.iter();
        match endings.find(|ending| key.ends_with(ending.text)) {
            Some(ending) if !self.in_code => {
                for &role in ending.roles {
                    self.push(role, word, ending.text.into());
                }
            }
            // "ADR-0004" says where a rule came from, and a successor rightly drops it.
            _ if key.starts_with("adr-") => {}
            _ => self.push(self.role_of(word), word, key),
        }
        word.len()
    }

    /// The unit of "30s" is left for the next word.
    fn number(&mut self, text: &str) -> usize {
        let bytes = text.as_bytes();
        let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
        let mut end = 0;
        while is_digit(end) || (matches!(bytes.get(end), Some(b'.' | b',')) && is_digit(end + 1)) {
            end += 1;
        }
        let number = &text[..end];
        // Only the number of a record is padded, as in "see 0004".
        if !number.starts_with("00") {
            self.push(Role::Number, number, without_thousands_marks(number));
        }
        end
    }

    /// With no spaces to go by, each pair of letters counts as a word, and so does a run of katakana.
    fn unspaced(&mut self, text: &str) -> usize {
        let katakana = text.len() - text.trim_start_matches(is_katakana).len();
        if katakana > 0 {
            let word = &text[..katakana];
            self.push(Role::Capitalised, word, word.into());
            return katakana;
        }
        let first = text.ceil_char_boundary(1);
        let rest = &text[first..];
        let mut end = first;
        if rest.starts_with(is_cjk) && self.reader.phrase(rest).is_none() {
            end += rest.ceil_char_boundary(1);
        }
        self.push(Role::Plain, &text[..end], text[..end].into());
        first
    }

    fn role_of(&self, word: &str) -> Role {
        let mut inner = word.chars().skip(1);
        let is_spelt_as_name = inner.any(|c| c.is_uppercase() || c.is_numeric() || c == '_');
        if self.in_code || is_spelt_as_name {
            Role::Name
        } else if self.reader.force.has_own_script
            && word.starts_with(|c: char| c.is_ascii_lowercase())
        {
            Role::Capitalised
        } else if !word.starts_with(char::is_uppercase) {
            Role::Plain
        } else if self.may_be_capital || self.reader.force.capitalises_nouns {
            Role::Capitalised
        } else {
            Role::Name
        }
    }

    fn push(&mut self, role: Role, text: &str, key: String) {
        self.words.push(Word {
            role,
            text: text.into(),
            key,
            clause: self.clause,
        });
    }
}

/// English wins a tie, and so is the language of a text that has no common word.
fn language_of(text: &str) -> Language {
    let text = text.to_lowercase();
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for word in text.split(|c: char| !c.is_alphabetic()) {
        *counts.entry(word).or_default() += 1;
    }
    let mut best = (Language::English, 0);
    for &language in Language::ALL {
        let mut hits = 0;
        for &word in language.words().force.common {
            hits += if word.starts_with(is_cjk) {
                text.matches(word).count()
            } else {
                counts.get(word).copied().unwrap_or(0)
            };
        }
        // A record of another language quotes much English, so that must not outweigh its prose.
        if language != Language::English {
            hits *= 2;
        }
        if hits > best.1 {
            best = (language, hits);
        }
    }
    best.0
}

fn phrases_of(force: &Force) -> Vec<Phrase> {
    let lists: [(_, &[Role]); 7] = [
        (force.must, &[Role::Must]),
        (force.should, &[Role::Should]),
        (force.may, &[Role::May]),
        (force.not, &[Role::Negation]),
        (force.must_not, &[Role::Must, Role::Negation]),
        (force.need_not, &[Role::May, Role::Negation]),
        (force.common, &[]),
    ];
    let mut phrases = Vec::new();
    for (list, roles) in lists {
        phrases.extend(list.iter().map(|text| Phrase {
            text,
            roles,
            number: None,
        }));
    }
    let units = force.from_two.iter().zip(2..);
    let tens = force.from_twenty.iter().zip((20..).step_by(10));
    for (forms, number) in units.chain(tens) {
        phrases.extend(forms.split('|').map(|text| Phrase {
            text,
            roles: &[Role::Number],
            number: Some(number),
        }));
    }
    phrases
}

/// The length of `phrase` at the start of `text`, if it ends a word there. Accents count, since the
/// Norwegian "må" is no "ma".
fn length_of_opening(text: &str, phrase: &Phrase) -> Option<usize> {
    let mut rest = text;
    for wanted in phrase.text.chars() {
        rest = rest.strip_prefix(|c: char| c.to_lowercase().next() == Some(wanted))?;
    }
    let length = text.len() - rest.len();
    // "No" does not open "note" or "no-op", but "thirty" opens "thirty-six".
    if phrase.number.is_none() {
        rest = rest.trim_start_matches(['-', '_']);
    }
    let word_goes_on =
        phrase.text.ends_with(is_spaced_letter) && rest.starts_with(is_spaced_letter);
    if word_goes_on { None } else { Some(length) }
}

fn length_of_word(text: &str) -> usize {
    for (at, c) in text.char_indices() {
        let joins = JOINERS.contains(c) && text[at + 1..].starts_with(is_spaced_letter);
        if !is_spaced_letter(c) && !joins {
            return at;
        }
    }
    text.len()
}

/// "10,000" is "10000", but "1,5" is not "15".
fn without_thousands_marks(number: &str) -> String {
    let mut groups = number.split(',').skip(1);
    if groups.all(|group| group.len() == "000".len()) {
        return number.replace(',', "");
    }
    number.into()
}

fn is_spaced_letter(c: char) -> bool {
    c.is_alphanumeric() && !is_cjk(c)
}

fn is_katakana(c: char) -> bool {
    matches!(c, '\u{30a1}'..='\u{30fa}' | '\u{30fc}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(sentence: &str) -> String {
        let words = Reader::for_text(sentence).words(sentence);
        let telling = words.iter().filter(|word| word.role != Role::Plain);
        let shown: Vec<_> = telling
            .map(|word| format!("{:?}:{}", word.role, word.key))
            .collect();
        shown.join(" ")
    }

    #[test]
    fn each_word_has_its_role() {
        for (sentence, words) in [
            (
                "we may not keep it in Redis",
                "Must:may not Negation:may not Name:redis",
            ),
            (
                "it doesn’t wait thirty days or 10,000s",
                "Negation:n't Number:30 Number:10000",
            ),
            (
                "a no-op notes the `required` flag of ADR-0004",
                "Name:required",
            ),
            (
                "o pedido fica no banco de dados e não em cache",
                "Negation:não",
            ),
            (
                "die Bestellung wird NICHT in S3 gehalten",
                "Capitalised:bestellung Negation:nicht Name:s3",
            ),
            ("不同的订单不得重试３次", "Must:不得 Negation:不得 Number:3"),
        ] {
            assert_eq!(read(sentence), words);
        }
    }

    /// A phrase that is listed twice, or in capitals, would never be read as listed.
    #[test]
    fn each_language_has_words_of_force_and_lists_each_once() {
        for language in Language::ALL {
            let force = &language.words().force;
            let lists = [force.must, force.should, force.may, force.not, force.common];
            assert!(lists.iter().all(|list| !list.is_empty()), "{language:?}");
            let mut seen = std::collections::HashSet::new();
            for Phrase { text, .. } in phrases_of(force) {
                assert!(text == text.to_lowercase() && seen.insert(text), "{text}");
            }
        }
    }
}
