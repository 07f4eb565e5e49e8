//! Sets a status that is shown as a badge.

use super::NewStatus;
use crate::Declared;
use crate::edit::change::{Change, Splice};
use crate::header::field::{Badge, opening_status};
use crate::markup::range_in;

/// Changes the word in the address and in the alt text, and the colour.
///
/// It is `None` for a picture that no service draws, since new alt text would leave the old word
/// on show, and for a badge that says more than one word.
pub(super) fn redraw(new: &NewStatus, badge: Badge) -> Option<Change> {
    let document = new.document;
    let drawing = badge.drawing()?;
    let old = opening_status(drawing.message, &document.vocabulary)?;
    let word = new.word_like(old.word, document.language());
    // Any other word would need escapes in an address.
    let fits_address = word.bytes().all(|byte| byte.is_ascii_alphabetic());
    if new.successor.is_some() || old.word != drawing.message || !fits_address {
        return None;
    }
    let mut change = vec![Splice {
        range: range_in(document.text, old.word),
        text: word,
    }];
    let in_alt = badge.alt.rsplit([':', ' ']).next()?;
    if let Some(old) = opening_status(in_alt, &document.vocabulary) {
        change.push(Splice {
            range: range_in(document.text, old.word),
            text: new.word_like(old.word, document.language()),
        });
    }
    if !drawing.colour.is_empty() {
        change.push(Splice {
            range: range_in(document.text, drawing.colour),
            text: colour(new.status).into(),
        });
    }
    Some(change)
}

fn colour(status: Declared) -> &'static str {
    match status {
        Declared::Accepted => "green",
        Declared::Proposed => "yellow",
        Declared::Rejected => "red",
        _ => "grey",
    }
}
