//! Holds a new text to the spans that its maker declared, without trusting how it was made.

use std::ops::Range;

/// The line of `old` where text starts that lies outside `spans` and is not in `new` as it was.
pub(crate) fn first_stray_change(old: &str, new: &str, spans: &[Range<usize>]) -> Option<usize> {
    let mut spans = spans.to_vec();
    spans.sort_by_key(|span| span.start);
    let Some((first, others)) = spans.split_first() else {
        return (old != new).then_some(1);
    };
    let opening = old.get(..first.start);
    let Some(mut rest) = opening.and_then(|opening| new.strip_prefix(opening)) else {
        return Some(1);
    };
    let mut kept_from = first.end;
    for span in others {
        // Any text may stand for a span, so the kept text after it is taken at its first place.
        let kept = old.get(kept_from..span.start);
        let Some((_, after)) = kept.and_then(|kept| rest.split_once(kept)) else {
            return Some(line_at(old, kept_from));
        };
        rest = after;
        kept_from = span.end;
    }
    match old.get(kept_from..) {
        Some(ending) if rest.ends_with(ending) => None,
        _ => Some(line_at(old, kept_from)),
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
}
