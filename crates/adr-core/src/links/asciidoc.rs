//! AsciiDoc's links: macros, cross references and addresses.

use super::{Form, Link, MOST_MENTIONS, reach};
use crate::markup::range_in;

const MACROS: [&str; 5] = ["xref:", "link:", "image::", "image:", "include::"];
const SCHEMES: [&str; 2] = ["https://", "http://"];

pub(super) fn all(text: &str) -> Vec<Link> {
    let mut links = Vec::new();
    for opener in ["xref:", "link:", "image:", "include:", "http", "<<"] {
        for at in memchr::memmem::find_iter(text.as_bytes(), opener).take(MOST_MENTIONS) {
            if text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || "\\:".contains(c)) {
                continue;
            }
            let link = if opener == "<<" {
                cross_reference(text, at)
            } else {
                macro_at(text, at)
            };
            // Without its brackets, `image:latest` is prose.
            links.extend(link.filter(|link| opener == "<<" || link.label.is_some()));
        }
    }
    links
}

/// `<<0002-queue.adoc#,the queue>>`.
pub(super) fn cross_reference(text: &str, start: usize) -> Option<Link> {
    let (inner, _) = reach(text, start).strip_prefix("<<")?.split_once(">>")?;
    let span = start..range_in(text, inner).end + ">>".len();
    Some(match inner.split_once(',') {
        Some((target, label)) => {
            Link::new(Form::Macro, span, range_in(text, target)).labelled(range_in(text, label))
        }
        None => Link::new(Form::Macro, span, range_in(text, inner)),
    })
}

/// `xref:0002-queue.adoc[the queue]`, or an address with or without a text in brackets.
pub(super) fn macro_at(text: &str, start: usize) -> Option<Link> {
    let window = reach(text, start);
    let rest = match MACROS.iter().find_map(|name| window.strip_prefix(name)) {
        Some(rest) => rest,
        None if SCHEMES.iter().any(|scheme| window.starts_with(scheme)) => window,
        None => return None,
    };
    // `link:shot(1).png[]` has its parenthesis, and `(see https://example.com)` has not.
    let word = &rest[..rest
        .find(|c: char| c.is_whitespace() || "[>\"".contains(c))
        .unwrap_or(rest.len())];
    if let Some((label, _)) = rest[word.len()..]
        .strip_prefix('[')
        .and_then(|after| after.split_once(']'))
    {
        let label = range_in(text, label);
        return Some(
            Link::new(Form::Macro, start..label.end + 1, range_in(text, word)).labelled(label),
        );
    }
    let target = word[..word.find(')').unwrap_or(word.len())].trim_end_matches(['.', ',', ';']);
    let target = range_in(text, target);
    Some(Link::new(Form::Macro, start..target.end, target))
}
