//! Markdown, as GitHub reads it.

use super::{Converted, MOST_MARKUP, admonition};
use adr_core::Record;
use pulldown_cmark::{BrokenLink, CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use std::collections::HashMap;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_GFM)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS);

/// The target of each `[name]: target`, by its name in lowercase.
pub(super) type Definitions = HashMap<String, String>;

/// Above the first section each line is a field, and keeps its line break.
#[derive(Clone, Copy, PartialEq)]
enum Header {
    OfFile,
    /// Its title is a heading of any level.
    OfEntry,
    None,
}

pub(super) fn definitions(text: &str) -> Definitions {
    let mut definitions = Definitions::new();
    if text.len() <= MOST_MARKUP && text.contains("]:") {
        for (name, definition) in Parser::new_ext(text, OPTIONS)
            .reference_definitions()
            .iter()
        {
            definitions.insert(name.to_lowercase(), definition.dest.to_string());
        }
    }
    definitions
}

/// `of_file` has the definitions of a whole single-file log.
pub(super) fn convert(record: Record, text: &str, of_file: Option<&Definitions>) -> Converted {
    let (front_matter, text) = split_front_matter(text);
    if record.is_entry() && text.trim_start().starts_with('|') {
        return convert_row(record, text, of_file);
    }
    let header = match (record.is_entry(), text.contains("\n## ")) {
        (true, _) => Header::OfEntry,
        (false, true) => Header::OfFile,
        (false, false) => Header::None,
    };
    Converted {
        html: html(text, header, of_file),
        front_matter: front_matter.into(),
    }
}

/// An entry that is one row of a table, without its head: each cell becomes a paragraph.
fn convert_row(record: Record, row: &str, of_file: Option<&Definitions>) -> Converted {
    let cells = row.replace("\\|", "&#124;").replace('|', "\n\n");
    let text = format!("# {}\n{cells}", record.id());
    Converted {
        html: html(&text, Header::None, of_file),
        front_matter: String::new(),
    }
}

fn split_front_matter(text: &str) -> (&str, &str) {
    let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    if text.trim_start().starts_with(['-', '+'])
        && let Some((Event::Start(Tag::MetadataBlock(_)), range)) =
            Parser::new_ext(text, options).into_offset_iter().next()
    {
        return text.split_at(range.end);
    }
    ("", text)
}

fn html(text: &str, mut header: Header, of_file: Option<&Definitions>) -> String {
    let look_up = |link: BrokenLink| {
        let target = of_file?.get(&link.reference.to_lowercase())?;
        Some((CowStr::from(target.clone()), CowStr::from("")))
    };
    let mut is_first = true;
    let events = Parser::new_with_broken_link_callback(text, OPTIONS, Some(look_up)).map(|event| {
        match &event {
            // The title does not end the header.
            Event::Start(Tag::Heading { level, .. })
                if is_first && (header == Header::OfEntry || *level == HeadingLevel::H1) =>
            {
                is_first = false
            }
            Event::Start(Tag::Heading { .. } | Tag::BlockQuote(_) | Tag::List(_)) => {
                header = Header::None
            }
            _ => {}
        }
        match event {
            Event::SoftBreak if header != Header::None => Event::HardBreak,
            Event::Start(Tag::BlockQuote(Some(kind))) => {
                let title = format!("{kind:?}");
                Event::Html(admonition(&title.to_lowercase(), &title).into())
            }
            Event::End(TagEnd::BlockQuote(Some(_))) => Event::Html("</div>".into()),
            Event::TaskListMarker(is_done) => Event::Text(if is_done { "☑ " } else { "☐ " }.into()),
            // A footnote could have the name of a heading.
            Event::FootnoteReference(name) => {
                Event::FootnoteReference(format!("note-{name}").into())
            }
            Event::Start(Tag::FootnoteDefinition(name)) => {
                Event::Start(Tag::FootnoteDefinition(format!("note-{name}").into()))
            }
            other => other,
        }
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}
