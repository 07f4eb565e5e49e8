//! Bytes to text and back, and record text made safe to show.

mod display;
mod encoding;

pub use display::{
    clip, clip_at_word, clip_to_width, one_line, printable, quote, shell_word, width,
};
pub(crate) use encoding::decode_owned;
pub use encoding::{decode, encode_like};

/// In bytes. No candidate is nearly as long, and comparing takes time for each letter.
const LONGEST_MISSPELLING: usize = 64;
/// With more than one mistake in three letters, a word is another word.
const LETTERS_FOR_EACH_MISTAKE: usize = 3;

/// The line ending that `text` uses first.
pub fn newline(text: &str) -> &'static str {
    let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else {
        return "\n";
    };
    match text.as_bytes()[end..] {
        [b'\r', b'\n', ..] => "\r\n",
        [b'\r', ..] => "\r",
        _ => "\n",
    }
}

/// The anchor that GitHub and GitLab give a heading: lowercase, without punctuation, and with dashes for spaces.
pub fn anchor(heading: &str) -> String {
    let mut anchor = heading.to_lowercase().replace(' ', "-");
    anchor.retain(|c| c.is_alphanumeric() || c == '-' || c == '_');
    anchor
}

/// Whether `c` belongs to a script that is written without spaces between words, or attaches its
/// particles.
pub fn is_cjk(c: char) -> bool {
    // The gap in the kana is the middle dot, which separates words.
    let is_kana = matches!(c, '\u{3040}'..='\u{30fa}' | '\u{30fc}'..='\u{30ff}');
    let is_hangul = matches!(c, '\u{1100}'..='\u{11ff}' | '\u{ac00}'..='\u{d7af}');
    let is_han =
        matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{2ffff}');
    is_kana || is_hangul || is_han
}

/// How many ASCII digits `text` starts with.
pub(crate) fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Letters and digits alone, in lowercase, to compare a title with a mention of it.
pub(crate) fn gist(text: &str) -> String {
    text.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// The candidate that `word` most likely misspells. The earlier one wins a tie.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word = clip(word, LONGEST_MISSPELLING).to_lowercase();
    let mut nearest = None;
    let mut fewest_mistakes = usize::MAX;
    for candidate in candidates {
        let mistakes = strsim::damerau_levenshtein(&word, &candidate.to_lowercase());
        let allowed = candidate.chars().count() / LETTERS_FOR_EACH_MISTAKE;
        if mistakes <= allowed && mistakes < fewest_mistakes {
            nearest = Some(candidate);
            fewest_mistakes = mistakes;
        }
    }
    nearest
}
