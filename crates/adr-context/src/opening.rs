//! The start of a passage as it is written, cut where a reader is not left in the middle of a rule.

use crate::budget;
use adr_core::prose;

/// The longest start of `text`, of at most `bytes` bytes, that ends with a sentence, an item or a paragraph. It is
/// empty if there is none.
pub(crate) fn of(text: &str, bytes: usize) -> &str {
    if text.len() <= bytes {
        return text;
    }
    let mut end = 0;
    for (start, block) in blocks(text) {
        if start >= bytes {
            break;
        }
        if start + block.len() <= bytes {
            if !leads_on(block) {
                end = start + block.len();
            }
        } else if is_prose(block) {
            let ends = sentence_ends(block, bytes - start);
            end = ends.last().map_or(end, |own| start + own);
        }
    }
    &text[..end]
}

/// All of `text` in pieces of at most `most` codepoints, each ending like an opening where that wastes less than half.
pub(crate) fn pieces(text: &str, most: usize) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let longest = budget::pieces(text, most).next()?;
        if longest.len() == text.len() {
            return Some(text);
        }
        // A little more than fits is enough to tell whether its last sentence goes on.
        let window = &text[..text.ceil_char_boundary(longest.len() * 2)];
        let neat = of(window, longest.len()).len();
        let end = if neat * 2 > longest.len() {
            longest.len() - longest[neat..].trim_start_matches(['\r', '\n']).len()
        } else {
            longest.len()
        };
        rest = Some(&text[end..]);
        Some(&text[..end])
    })
}

/// A heading, or "Workers never:", says nothing without what follows.
fn leads_on(block: &str) -> bool {
    let words = block.trim_start().trim_end_matches(['*', '_']);
    let is_underlined = ["===", "---", "~~~", "^^^"]
        .iter()
        .any(|line| words.ends_with(line));
    let is_bold_label = words.starts_with("**") && !words[2..].contains(['*', '.', '。']);
    words.starts_with(['#', '=']) || words.ends_with([':', '：']) || is_underlined || is_bold_label
}

fn is_prose(block: &str) -> bool {
    !block.trim_start().starts_with(['|', '+', '#', '=']) && !is_fence(block)
}

fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("```") || line.starts_with("~~~")
}

fn opens_item(line: &str) -> bool {
    let line = line.trim_start();
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_number.len() < line.len() {
        return after_number.starts_with(". ") || after_number.starts_with(") ");
    }
    line.starts_with("- ") || line.starts_with("* ")
}

/// Each paragraph, item, heading, table or fenced block with its offset, without the space after it.
fn blocks(text: &str) -> Vec<(usize, &str)> {
    let mut starts = vec![0];
    let mut at = 0;
    let mut is_fenced = false;
    let mut is_closed = false;
    for line in text.split_inclusive('\n') {
        if !is_fenced && (is_closed || opens_item(line) || is_fence(line)) {
            starts.push(at);
        }
        is_fenced ^= is_fence(line);
        is_closed = line.trim().is_empty() || line.starts_with('#') || is_fence(line);
        at += line.len();
    }
    starts.push(text.len());
    let blocks = starts
        .windows(2)
        .map(|pair| (pair[0], text[pair[0]..pair[1]].trim_end()));
    blocks.filter(|(_, block)| !block.is_empty()).collect()
}

/// Where each sentence of a paragraph ends, as far as `bytes`.
fn sentence_ends(paragraph: &str, bytes: usize) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut end = 0;
    for sentence in prose::split(paragraph) {
        end += paragraph[end..].find(sentence).unwrap_or_default() + sentence.len();
        if end > bytes {
            break;
        }
        ends.push(end);
    }
    ends
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_opening_ends_where_a_thought_does() {
        for (text, opening) in [
            (
                "Orders wait.\nWorkers take them one by one, all day.",
                "Orders wait.",
            ),
            (
                "Orders wait.\n\nWorkers never:\n\n- drop an order that was paid",
                "Orders wait.",
            ),
            (
                "Never:\n- drop\n- retry\n- sleep for a minute or more",
                "Never:\n- drop\n- retry",
            ),
            (
                "Orders wait.\n\n### Workers\n\nThey take them one by one.",
                "Orders wait.",
            ),
            (
                "Orders wait.\n```\na. B\n\nc\n\nand so on, at length\n```",
                "Orders wait.",
            ),
            ("| Kind | Store. A |\n|---|---|\n| Order | Redis |", ""),
            ("Orders wait in a queue until a worker is free.", ""),
        ] {
            assert_eq!(super::of(text, 32), opening);
        }
    }
}
