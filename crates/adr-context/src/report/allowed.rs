//! The HTML that a record may bring into the report. All else is shown as text.

use crate::escape::html;
use html5gum::StartTag;

/// None of these runs, loads or sends anything, or changes how a browser parses what follows. The page's own frame is
/// made of other elements, so that no end tag of a record can close it.
const ELEMENTS: &str = "a abbr b blockquote br caption center cite code col colgroup dd del details div dl dt em figcaption figure \
    font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p picture pre q s \
    samp small span strike strong sub summary sup table tbody td tfoot th thead tr tt u ul";
/// HTML lets these go without an end tag.
const SELF_ENDING: [&str; 9] = ["dd", "dt", "li", "p", "tbody", "td", "th", "thead", "tr"];
const EMPTY: [&str; 3] = ["br", "col", "hr"];
/// Those that our style sheet knows within a record's text. Others could make it look like the page's own words.
const CLASSES: [&str; 15] = [
    "admonition",
    "admonitionblock",
    "caution",
    "danger",
    "error",
    "fields",
    "footnote-definition",
    "important",
    "line-through",
    "lines",
    "note",
    "plain",
    "tip",
    "title",
    "warning",
];

pub(super) fn element(name: &[u8]) -> Option<&'static str> {
    ELEMENTS.split(' ').find(|known| known.as_bytes() == name)
}

pub(super) fn needs_end_tag(element: &str) -> bool {
    !SELF_ENDING.contains(&element)
}

pub(super) fn is_empty(element: &str) -> bool {
    EMPTY.contains(&element)
}

pub(super) fn attribute<'a>(tag: &'a StartTag<usize>, name: &str) -> Option<&'a str> {
    std::str::from_utf8(tag.attributes.get(name.as_bytes())?).ok()
}

/// The attributes that a tag keeps as they are, each after a space.
pub(super) fn attributes(tag: &StartTag<usize>) -> String {
    let mut kept = String::new();
    let classes = attribute(tag, "class").unwrap_or_default().split(' ');
    let classes: Vec<&str> = classes.filter(|class| CLASSES.contains(class)).collect();
    if !classes.is_empty() {
        kept += &format!(" class=\"{}\"", classes.join(" "));
    }
    for name in ["colspan", "rowspan", "start", "width"] {
        if let Some(number) = attribute(tag, name).and_then(|value| value.parse::<u16>().ok()) {
            kept += &format!(" {name}=\"{number}\"");
        }
    }
    if let Some(title) = attribute(tag, "title") {
        kept += &format!(" title=\"{}\"", html(title));
    }
    if let Some(style @ ("text-align: center" | "text-align: right")) = attribute(tag, "style") {
        kept += &format!(" style=\"{style}\"");
    }
    if attribute(tag, "open").is_some() {
        kept += " open";
    }
    kept
}
