//! A change that a paragraph implies, and has no verb for.

use super::paragraphs::{Paragraph, Shape};
use super::tokens::{Kind, Token, has_contrast};
use super::{Saying, Sentence, Text, is_later};
use crate::doubts::{Extent, Strength};
use crate::vocabulary::changes::Word;

/// In tokens: the "we originally" of "in ADR-4 we originally chose".
const RECALL_REACH: usize = 4;
/// In bytes: a few sentences.
const CONTRAST_REACH: usize = 600;
/// In bytes: room for "However, it has since become clear".
const OPENING_LENGTH: usize = 48;

/// Like [`Text::sayings`]. `next` is the paragraph below.
pub(in crate::doubts) fn find<'a>(
    text: &Text<'a, '_>,
    paragraph: &Paragraph,
    sentences: &[Sentence<'a>],
    next: Option<&Paragraph>,
) -> Vec<(usize, Saying<'a>)> {
    let mut sayings = Vec::new();
    for (index, sentence) in sentences.iter().enumerate() {
        let record = match (kept_in_part(&sentence.tokens), recalled(&sentence.tokens)) {
            (Some(record), _) => record,
            (None, Some(record))
                if paragraph.shape == Shape::Plain
                    && turns_against(text, sentence.range.end, paragraph, next) =>
            {
                record
            }
            (None, _) => continue,
        };
        for &old in record
            .named
            .iter()
            .filter(|&&old| is_later(text.record, old))
        {
            let saying = Saying {
                old,
                new: Some(text.record),
                extent: Extent::Part { scope: None },
                strength: Strength::Weak,
                needs_note: false,
                is_loose: false,
                is_limited: false,
                at: record.range.start,
            };
            sayings.push((index, saying));
        }
    }
    sayings
}

/// "The rest of ADR-4 stands", so some of it does not.
fn kept_in_part<'c, 'a>(tokens: &'c [Token<'a>]) -> Option<&'c Token<'a>> {
    let rest = tokens.iter().position(|token| token.is(Word::Rest))?;
    let mut after = tokens[rest + 1..]
        .iter()
        .skip_while(|token| token.is(Word::Article));
    let record = after.next().filter(|token| token.kind == Kind::Record)?;
    after.any(|token| token.is(Word::Stands)).then_some(record)
}

/// "In ADR-4 we chose a rota."
fn recalled<'c, 'a>(tokens: &'c [Token<'a>]) -> Option<&'c Token<'a>> {
    let verb = tokens.iter().position(|token| token.is(Word::Recalled))?;
    let mut near = tokens[..verb].iter().rev().take(RECALL_REACH);
    near.find(|token| token.kind == Kind::Record)
}

/// "However, nobody keeps to it", in the rest of the paragraph or at the start of the next.
fn turns_against(
    text: &Text,
    from: usize,
    paragraph: &Paragraph,
    next: Option<&Paragraph>,
) -> bool {
    let below = next.map_or("", |next| &text.file[next.range.clone()]);
    let rest = &text.file[from..paragraph.range.end];
    has_contrast(&rest[..rest.floor_char_boundary(CONTRAST_REACH)])
        || has_contrast(&below[..below.floor_char_boundary(OPENING_LENGTH)])
}
