//! A status shown as an image: `![Status](https://badges.example/badge/status-accepted-green)`.

use super::html::Tag;
use super::word::opening_status;
use crate::vocabulary::{self, Label, Vocabulary};

/// Room for an image with a long address. It keeps the work on one that never closes linear.
const LONGEST_IMAGE: usize = 512;

/// An image, as slices of its line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Badge<'a> {
    pub(crate) source: &'a str,
    pub(crate) alt: &'a str,
    address: &'a str,
}

/// What a badge service is asked to draw, as slices of the address.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drawing<'a> {
    label: &'a str,
    pub(crate) message: &'a str,
    pub(crate) colour: &'a str,
}

impl<'a> Badge<'a> {
    /// The images in `text`, in any markup.
    pub(crate) fn all_in(text: &'a str) -> impl Iterator<Item = Self> {
        let starts = text.match_indices(['!', '<', 'i']);
        starts.filter_map(|(at, _)| Self::opening(&text[at..]))
    }

    pub(super) fn opening(text: &'a str) -> Option<Self> {
        let text = &text[..text.floor_char_boundary(LONGEST_IMAGE)];
        if let Some(tag) = Tag::opening(text) {
            return Self::in_html(&tag);
        }
        if let Some(rest) = text.strip_prefix("![") {
            let (alt, rest) = rest.split_once("](")?;
            let (address, rest) = rest.split_once(')')?;
            let source = &text[..text.len() - rest.len()];
            return Some(Self {
                source,
                alt,
                address,
            });
        }
        let rest = text.strip_prefix("image:")?;
        // reStructuredText has `image:: ADDRESS`, and AsciiDoc `image:ADDRESS[ALT]`.
        if let Some(rest) = rest.strip_prefix(": ") {
            let address = rest.lines().next()?;
            let source = &text[..text.len() - rest.len() + address.len()];
            let alt = &address[..0];
            return Some(Self {
                source,
                alt,
                address,
            });
        }
        let (address, rest) = rest.split_once('[')?;
        let (alt, rest) = rest.split_once(']')?;
        if address.contains(' ') {
            return None;
        }
        let source = &text[..text.len() - rest.len()];
        Some(Self {
            source,
            alt,
            address,
        })
    }

    fn in_html(tag: &Tag<'a>) -> Option<Self> {
        if !tag.is_one_of(&["img"]) {
            return None;
        }
        let address = tag.attribute("src")?;
        Some(Self {
            source: tag.source,
            alt: tag.attribute("alt").unwrap_or(&address[..0]),
            address,
        })
    }

    /// The words that give a status. Readers see what is drawn, so that wins over the alt text.
    pub(crate) fn words(&self, vocabulary: &Vocabulary) -> Option<&'a str> {
        if let Some(drawing) = self.drawing()
            && (names_status(drawing.label)
                || opening_status(drawing.message, vocabulary).is_some())
        {
            return Some(drawing.message);
        }
        if let Some((label, value)) = self.alt.split_once(':')
            && names_status(label)
        {
            return Some(value.trim());
        }
        // "Current architecture" is the alt text of a diagram.
        let word = opening_status(self.alt, vocabulary)?;
        word.is_plain(vocabulary).then_some(self.alt)
    }

    /// Whether it speaks of the record even with no label beside it. "api: deprecated" does not.
    pub(in crate::header) fn is_about_the_record(&self, vocabulary: &Vocabulary) -> bool {
        let Some(words) = self.words(vocabulary) else {
            return false;
        };
        match self.drawing() {
            Some(drawing) => drawing.label.is_empty() || names_status(drawing.label),
            // "Deprecated" alone may caption a picture of what the record ends.
            None => {
                words != self.alt
                    || opening_status(words, vocabulary).is_some_and(|word| !word.retires())
            }
        }
    }

    /// `/badge/LABEL-MESSAGE-COLOUR`, `/badge/LABEL/MESSAGE/COLOUR` or `?label=…&message=…`.
    pub(crate) fn drawing(&self) -> Option<Drawing<'a>> {
        let nothing = &self.address[..0];
        if let Some(message) = self.parameter("message") {
            return Some(Drawing {
                label: self.parameter("label").unwrap_or(nothing),
                message,
                colour: self.parameter("color").unwrap_or(nothing),
            });
        }
        let (_, path) = self.address.split_once("/badge/")?;
        let path = path.split(['?', ' ']).next()?.trim_end_matches(".svg");
        if path.contains('/') {
            let mut parts = path.split('/');
            return Some(Drawing {
                label: parts.next()?,
                message: parts.next()?,
                colour: parts.next().unwrap_or(nothing),
            });
        }
        let (words, colour) = path.rsplit_once('-')?;
        // A doubled dash is a dash of the message.
        let (label, message) = match words.split_once('-') {
            Some((label, message)) if !message.starts_with('-') => (label, message),
            _ => (nothing, words),
        };
        Some(Drawing {
            label,
            message,
            colour,
        })
    }

    fn parameter(&self, name: &str) -> Option<&'a str> {
        let (_, query) = self.address.split_once('?')?;
        let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, _)| *key == name).map(|(_, value)| value)
    }
}

/// "status" or "adr".
fn names_status(label: &str) -> bool {
    vocabulary::label(&unescaped(label)).is_some_and(|found| found.meaning == Label::Status)
        || label.eq_ignore_ascii_case("adr")
}

/// Words from an address, with blanks in place of the escapes.
pub(super) fn unescaped(words: &str) -> String {
    words
        .replace("%20", "   ")
        .replace("--", "  ")
        .replace(['_', '+'], " ")
}
