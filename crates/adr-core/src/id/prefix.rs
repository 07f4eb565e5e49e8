//! The letters before the number of a name.

use super::{SEPARATORS, digits};

/// A number that starts later than this many bytes is part of a title.
const LONGEST: usize = 48;

/// A number of this many digits was padded by a counter. A shorter one may be a version, as in
/// `adr-http-2`.
const PADDED_DIGITS: usize = 3;

pub(super) struct Prefix {
    /// Where the number starts.
    pub(super) length: usize,
    /// The counter that the letters name. It is empty for the plain one.
    pub(super) series: String,
}

/// The longest code of a category, such as `INFRA`.
const LONGEST_CODE: usize = 5;

/// Series of public documents, which records cite by numbers that look like a log's own.
const PUBLIC_SERIES: [&str; 6] = ["RFC", "PEP", "ISO", "CVE", "CWE", "RFD"];

/// Which words are taken for a prefix.
#[derive(Clone, Copy)]
pub(super) enum Words {
    /// Those that make an ID even in a sentence: a marker, or a code before a padded number.
    Telling,
    /// Any one or two, for the name of a file.
    Any,
}

/// Gives `None` if the name has no digit, or if what precedes the first is not a prefix.
pub(super) fn read(stem: &str, allowed: Words) -> Option<Prefix> {
    let length = stem
        .bytes()
        .take(LONGEST)
        .position(|byte| byte.is_ascii_digit())?;
    let mut series = String::new();
    // `0012-queue`
    if length == 0 {
        return Some(Prefix { length, series });
    }
    let (letters, number) = stem.split_at(length);
    let words: Vec<&str> = letters
        .split(SEPARATORS)
        .filter(|word| !word.is_empty())
        .collect();
    let is_allowed = match allowed {
        Words::Telling => is_prefix(&words, number) || is_code(letters, &words, number),
        Words::Any => {
            matches!(words.len(), 1 | 2)
                && words
                    .iter()
                    .all(|word| word.chars().all(char::is_alphabetic))
        }
    };
    if !is_allowed {
        return None;
    }
    series = words.join("-").to_ascii_uppercase();
    // `ADR-12` and `decision-12` count with plain `12`.
    if series == "ADR" || series == "DECISION" {
        series.clear();
    }
    Some(Prefix { length, series })
}

/// A prefix is a marker such as `ADR`, with perhaps an owner before it and an area after it.
fn is_prefix(words: &[&str], number: &str) -> bool {
    // `use-http-2` has no marker.
    let Some(at) = words.iter().position(|word| is_marker(word)) else {
        return false;
    };
    // `adr-(old)-012`
    if !words.iter().all(|word| is_letters(word)) {
        return false;
    }
    let owner = &words[..at];
    let area = &words[at + 1..];
    // `use-cidr-16`: after another word, only `ADR` itself is a marker.
    if !owner.is_empty() && !words[at].eq_ignore_ascii_case("adr") {
        return false;
    }
    // `acme-shop-adr-012` and `ADR-BIL-002`.
    if digits(number) >= PADDED_DIGITS {
        return owner.len() <= 2 && area.len() <= 1;
    }
    // `acme-adr-7`, but neither `why-we-adr-7` nor `adr-http-2`.
    owner.len() <= 1 && area.is_empty()
}

/// `FA-001` and `D-012` are IDs. `SHA-256` is not padded, and `PEP 0008` is not joined.
fn is_code(letters: &str, words: &[&str], number: &str) -> bool {
    matches!(words.len(), 1 | 2)
        && is_padded(number)
        && !letters.contains([' ', '.'])
        && !PUBLIC_SERIES.contains(&words[0])
        && words.iter().all(|word| {
            word.len() <= LONGEST_CODE && word.bytes().all(|byte| byte.is_ascii_uppercase())
        })
}

pub(super) fn is_padded(number: &str) -> bool {
    number.starts_with('0') && digits(number) > 1
}

pub(super) fn is_marker(word: &str) -> bool {
    // `DR-4`, `ADR-4` and `MADR-4`: at most two letters say which kind of decision record it is.
    if word.len() <= 4 && word.to_ascii_lowercase().ends_with("dr") {
        return true;
    }
    // `AD-4`, `DEC-4` and `decision-4`.
    ["ad", "dec", "decision"]
        .iter()
        .any(|marker| word.eq_ignore_ascii_case(marker))
}

fn is_letters(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphabetic())
}
