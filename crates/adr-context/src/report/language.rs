//! The language that a log is written in, which tells a browser its fonts and a screen reader its voice.

use adr_core::text::is_cjk;
use adr_core::{Log, Record};
use whatlang::{Detector, Lang};

/// Those that statuses are read in, each with its tag.
const LANGUAGES: [(Lang, &str); 20] = [
    (Lang::Eng, "en"),
    (Lang::Jpn, "ja"),
    (Lang::Cmn, "zh"),
    (Lang::Kor, "ko"),
    (Lang::Deu, "de"),
    (Lang::Spa, "es"),
    (Lang::Por, "pt"),
    (Lang::Fra, "fr"),
    (Lang::Rus, "ru"),
    (Lang::Ukr, "uk"),
    (Lang::Pol, "pl"),
    (Lang::Ita, "it"),
    (Lang::Nld, "nl"),
    (Lang::Tur, "tr"),
    (Lang::Vie, "vi"),
    (Lang::Swe, "sv"),
    (Lang::Nob, "nb"),
    (Lang::Dan, "da"),
    (Lang::Ces, "cs"),
    (Lang::Ind, "id"),
];
const SAMPLED_RECORDS: usize = 40;
const SAMPLED_BYTES: usize = 4096;
/// A character of Chinese, Japanese or Korean says about as much as this many letters.
const LETTERS_PER_CJK: usize = 4;

/// English, unless the prose of the records clearly says otherwise.
pub(super) fn of(log: &Log) -> &'static str {
    let mut sample = String::new();
    let step = log.records().len().div_ceil(SAMPLED_RECORDS).max(1);
    for record in log.records().step_by(step) {
        sample += &prose(record);
    }
    // A record in those scripts is full of names in Latin letters, which would outnumber its own.
    let cjk: String = sample.chars().filter(|&c| is_cjk(c)).collect();
    if cjk.chars().count() * LETTERS_PER_CJK
        > sample.bytes().filter(u8::is_ascii_alphabetic).count()
    {
        sample = cjk;
    }
    let detector = Detector::with_allowlist(LANGUAGES.map(|(language, _)| language).into());
    let found = detector
        .detect(&sample)
        .filter(|found| found.confidence() > 0.5);
    let known = LANGUAGES
        .iter()
        .find(|(language, _)| Some(*language) == found.as_ref().map(whatlang::Info::lang));
    known.map_or("en", |(_, tag)| tag)
}

/// Its title and its unindented lines, without code, paths and the fields of its header.
fn prose(record: Record) -> String {
    let text = record.own_text().unwrap_or_default();
    let mut prose = format!("{} ", record.title());
    // Every second part lies between backticks.
    for line in text.split('`').step_by(2).flat_map(str::lines) {
        let first_word = line.split_whitespace().next().unwrap_or_default();
        if prose.len() < SAMPLED_BYTES && !line.starts_with("  ") && !first_word.ends_with(':') {
            let words = line
                .split_whitespace()
                .filter(|word| !word.contains(['/', '_']));
            words.for_each(|word| prose.extend([word, " "]));
        }
    }
    prose
}
