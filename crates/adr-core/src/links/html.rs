//! The links of HTML tags, which Markdown may hold.

use super::{Form, LONGEST_LINK, Link, MOST_MENTIONS, reach};
use crate::markup::range_in;

/// `<a href="0002-queue.md">the queue</a>` and `<img src='flow.png'>`.
pub(super) fn all(text: &str) -> Vec<Link> {
    let mut links = Vec::new();
    let Some(first_tag) = memchr::memchr(b'<', text.as_bytes()) else {
        return links;
    };
    for attribute in ["href=", "src=", "poster="] {
        for at in
            memchr::memmem::find_iter(&text.as_bytes()[first_tag..], attribute).take(MOST_MENTIONS)
        {
            links.extend(attribute_at(text, first_tag + at, attribute));
        }
    }
    links
}

fn attribute_at(text: &str, start: usize, attribute: &str) -> Option<Link> {
    // Outside a tag, `src="main.rs"` is prose about some setting.
    let before = &text[text.ceil_char_boundary(start.saturating_sub(LONGEST_LINK))..start];
    let bracket = before.rfind(['<', '>'])?;
    if !before[bracket..].starts_with('<') || !before.ends_with(char::is_whitespace) {
        return None;
    }
    let value = reach(text, start + attribute.len());
    let quote = value.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let (target, rest) = value[1..].split_once(quote)?;
    let target = range_in(text, target);
    let mut link = Link::new(Form::Inline, start..target.end + 1, target);
    if let Some((_, content)) = rest.split_once('>')
        && let Some((label, closing)) = content.split_once('<')
        && closing.starts_with("/a>")
    {
        link = link.labelled(range_in(text, label));
        link.span.end = range_in(text, label).end;
    }
    Some(link)
}
