//! Bytes to text and back, and record text made safe to show.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Decodes a file as editors save it: UTF-8, UTF-16 with a byte order mark, else Latin-1.
/// Binary data gives `None`.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text.strip_prefix('\u{feff}').unwrap_or(text)),
        Err(_) => encoding_of(bytes).decode(bytes).0,
    };
    (!is_binary(&text)).then_some(text)
}

/// Like [`decode`], with no copy for plain UTF-8.
pub(crate) fn decode_owned(bytes: Vec<u8>) -> Option<String> {
    match String::from_utf8(bytes) {
        Ok(text) if !text.starts_with('\u{feff}') => (!is_binary(&text)).then_some(text),
        Ok(text) => decode(text.as_bytes()).map(Cow::into_owned),
        Err(error) => decode(error.as_bytes()).map(Cow::into_owned),
    }
}

/// One stray NUL, as some exports leave, does not make a text binary.
fn is_binary(text: &str) -> bool {
    let opening = &text.as_bytes()[..text.len().min(8192)];
    let controls = || {
        opening
            .iter()
            .filter(|byte| matches!(byte, 0..=8 | 14..=26))
            .count()
    };
    memchr::memchr(0, opening).is_some() && controls() * 50 > opening.len()
}

/// Encodes `text` the way `original` is encoded. Gives `None` if either direction would lose a character.
pub fn encode_like(original: &[u8], text: &str) -> Option<Vec<u8>> {
    let encoding = encoding_of(original);
    let mark = &original[..Encoding::for_bom(original).map_or(0, |(_, length)| length)];
    let encode = |text: &str| {
        let mut bytes = mark.to_vec();
        if encoding == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if encoding == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            let (encoded, _, lossy) = encoding.encode(text);
            bytes.extend_from_slice((!lossy).then_some(&encoded)?);
        }
        Some(bytes)
    };
    (encode(&decode(original)?)? == original).then(|| encode(text))?
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // One stray byte must not turn a UTF-8 file into Latin-1, where multi-byte sequences hardly occur.
    let (valid, invalid) = bytes.utf8_chunks().fold((0, 0), |(valid, invalid), chunk| {
        (
            valid + chunk.valid().chars().filter(|c| !c.is_ascii()).count(),
            invalid + chunk.invalid().len(),
        )
    });
    if valid >= invalid {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// Removes what could steer a terminal or reorder text. Line feeds and tabs stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    let unsafe_char = |c: char| {
        (c.is_control() && c != '\n' && c != '\t')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(unsafe_char) {
        return Cow::Borrowed(text);
    }
    // The parameters of a colour code are no text either.
    let mut parts = text.split("\x1b[");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
    let rest = rest.map(|part| {
        part.strip_prefix(|c: char| c.is_ascii_alphabetic())
            .unwrap_or(part)
    });
    Cow::Owned(
        [first]
            .into_iter()
            .chain(rest)
            .collect::<String>()
            .replace(unsafe_char, ""),
    )
}

/// The line ending that `text` uses first.
pub fn newline(text: &str) -> &'static str {
    match &text[crate::markup::line_end(text, 0).0..] {
        rest if rest.starts_with("\r\n") => "\r\n",
        rest if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

/// Printable text on one line, with single spaces.
pub fn one_line(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
        && !text.as_bytes().windows(2).any(|pair| pair == b"  ")
    {
        return text.trim().into();
    }
    let mut line = String::with_capacity(text.len());
    for word in text
        .split_whitespace()
        .map(printable)
        .filter(|word| !word.is_empty())
    {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(&word);
    }
    line
}

/// At most `bytes` bytes of `text`, ending in `…` if anything was cut. Never cuts a character.
pub fn clip(text: &str, bytes: usize) -> Cow<'_, str> {
    if text.len() <= bytes {
        return Cow::Borrowed(text);
    }
    match bytes.checked_sub('…'.len_utf8()) {
        Some(room) => Cow::Owned(format!(
            "{}…",
            text[..text.floor_char_boundary(room)].trim_end()
        )),
        None => Cow::Borrowed(""),
    }
}

/// How many columns of a terminal `text` takes.
pub fn width(text: &str) -> usize {
    text.width()
}

/// At most `columns` columns of `text`, ending in `…` if anything was cut.
pub fn clip_to_width(text: &str, columns: usize) -> Cow<'_, str> {
    if text.width() <= columns {
        return Cow::Borrowed(text);
    }
    let mut used = 1;
    let kept = text.chars().take_while(|c| {
        used += c.width().unwrap_or(0);
        used <= columns
    });
    kept.chain(['…']).collect()
}

/// A bounded one-line quotation, since a statement can be as long as its file.
pub fn quote(text: &str) -> String {
    let mut line = one_line(&text[..text.floor_char_boundary(2048)]);
    if line.len() <= 300 && !line.bytes().any(|byte| matches!(byte, b']' | b'*')) {
        return line;
    }
    // Emphasis and the targets of links cost bytes and tell a reader nothing.
    while let Some((open, close, end)) = inline_link(&line) {
        line = [&line[..open], &line[open + 1..close], &line[end + 1..]].concat();
    }
    clip(
        &if line.contains("**") && !line.contains("/**") {
            line.replace("**", "")
        } else {
            line
        },
        300,
    )
    .into_owned()
}

/// `word` as one argument of a command that we suggest, so that a shell neither splits it nor runs a part of it.
pub fn shell_word(word: &str) -> String {
    let word = printable(word);
    // Only a NUL cannot be quoted, and that is not printable.
    shlex::try_quote(&word).unwrap_or_default().into_owned()
}

/// The offsets of `[`, `]` and `)` of the first inline link.
fn inline_link(line: &str) -> Option<(usize, usize, usize)> {
    let close = line.find("](")?;
    Some((
        line[..close].rfind('[')?,
        close,
        close + line[close..].find(')')?,
    ))
}

/// Whether `c` belongs to a script that is written without spaces between words, or attaches its particles.
pub fn is_cjk(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30fa}' | '\u{30fc}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}'
        | '\u{1100}'..='\u{11ff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{2ffff}')
}

/// Letters and digits alone, in lowercase, to compare a title with a mention of it.
pub(crate) fn gist(text: &str) -> String {
    text.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// The candidate that `word` most likely misspells.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word = clip(word, 64).to_lowercase();
    let scored = candidates
        .into_iter()
        .map(|c| (strsim::damerau_levenshtein(&word, &c.to_lowercase()), c));
    scored
        .filter(|(distance, c)| *distance <= c.chars().count() / 3)
        .min_by_key(|(distance, _)| *distance)
        .map(|s| s.1)
}
