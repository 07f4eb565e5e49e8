//! A record's text as inert HTML: its own HTML is shown as text, and nothing is loaded from anywhere.

use super::href;
use crate::escape;
use adr_core::{Body, Markup, Record, file_links, path, text};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// Browsers slow down on deeper nesting, and no real record has it.
const DEEPEST: usize = 24;
/// The Markdown library keeps a tree of the text, which a hostile record could make huge.
const MOST_MARKUP: usize = 512 * 1024;

pub(super) fn html(record: Record, text: &str) -> String {
    let text = text::printable(text);
    if record.markup() == Markup::Markdown && text.len() <= MOST_MARKUP {
        markdown(record, &text)
    } else {
        plain(record, &text)
    }
}

fn markdown(record: Record, text: &str) -> String {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    // What ends each open tag; and whether the title, which the page shows anyway, is being passed over.
    let (mut open, mut in_title, mut has_title, mut in_comment) = (Vec::new(), false, false, false);
    let mut in_header = text.contains("\n## ");
    let events = Parser::new_ext(text, options).filter_map(|event| match event {
        Event::Start(Tag::Heading {
            level: HeadingLevel::H1,
            ..
        }) if !has_title => {
            (in_title, has_title) = (true, true);
            None
        }
        _ if in_title => {
            in_title = !matches!(event, Event::End(TagEnd::Heading(_)));
            None
        }
        // Above the first section, each line is a field of the header.
        Event::SoftBreak if in_header => Some(Event::HardBreak),
        Event::Start(tag) => {
            in_header &= !matches!(tag, Tag::Heading { .. } | Tag::BlockQuote(_) | Tag::List(_));
            let (start, end) = if open.len() < DEEPEST {
                safe(record, tag)
            } else {
                (None, None)
            };
            open.push(end);
            start
        }
        Event::End(_) => open.pop().flatten(),
        Event::Html(html) | Event::InlineHtml(html) => {
            let is_hidden = in_comment || html.trim_start().starts_with("<!--");
            in_comment = is_hidden && !html.contains("-->");
            let is_break = matches!(html.trim(), "<br>" | "<br/>" | "<br />");
            if is_break {
                Some(Event::HardBreak)
            } else {
                (!is_hidden).then_some(Event::Text(html))
            }
        }
        other => Some(other),
    });
    let mut html = String::with_capacity(text.len() * 5 / 4);
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// The events that open and end a tag in its place.
fn safe<'a>(record: Record, tag: Tag<'a>) -> (Option<Event<'a>>, Option<Event<'a>>) {
    let raw = |start: String, end: &'static str| {
        (
            Some(Event::InlineHtml(start.into())),
            Some(Event::InlineHtml(end.into())),
        )
    };
    match tag {
        Tag::Link { dest_url, .. } => match destination(record, &dest_url) {
            Some(url) => raw(
                format!("<a href=\"{}\" rel=\"noreferrer\">", escape::html(&url)),
                "</a>",
            ),
            None => (None, None),
        },
        Tag::Image { .. } => raw("<span class=\"image\">".into(), "</span>"),
        Tag::MetadataBlock(_) => {
            let block = Tag::CodeBlock(pulldown_cmark::CodeBlockKind::Indented);
            (
                Some(Event::Start(block)),
                Some(Event::End(TagEnd::CodeBlock)),
            )
        }
        Tag::HtmlBlock => raw("<div class=\"plain\">".into(), "</div>"),
        Tag::Heading { level, .. } => {
            let level = level.max(HeadingLevel::H2);
            (
                Some(Event::Start(Tag::Heading {
                    level,
                    id: None,
                    classes: Vec::new(),
                    attrs: Vec::new(),
                })),
                Some(Event::End(TagEnd::Heading(level))),
            )
        }
        tag => (
            Some(Event::Start(tag.clone())),
            Some(Event::End(tag.to_end())),
        ),
    }
}

/// A link leads to another record or to the web. Any other is only text.
fn destination(record: Record, url: &str) -> Option<String> {
    if ["https://", "http://", "mailto:"]
        .iter()
        .any(|scheme| url.starts_with(scheme))
    {
        return Some(url.into());
    }
    let link = file_links(
        &path::join(path::folder(record.path()), "link.md"),
        &format!("[](<{url}>)"),
    )
    .pop()?;
    to_record(record, &link.target).or_else(|| {
        to_record(
            record,
            &format!("{}.md", link.target.trim_end_matches(".html")),
        )
    })
}

fn to_record(from: Record, target: &str) -> Option<String> {
    from.log()
        .get(target)
        .or_else(|| from.log().namesake(target))
        .map(|record| href(record.id()))
}

/// Other markups keep their own marks. Their headings and their links to records are rendered.
fn plain(record: Record, text: &str) -> String {
    let mut headings = Body::new(text.into(), record.markup())
        .headings()
        .collect::<Vec<_>>()
        .into_iter()
        .peekable();
    let mut links = if text.len() <= MOST_MARKUP {
        file_links(record.path(), text)
    } else {
        Vec::new()
    }
    .into_iter()
    .peekable();
    let (mut html, mut at, mut after_heading) = (String::from("<div class=\"plain\">"), 0, false);
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let (end, was_after_heading) = (at + line.len(), after_heading);
        let is_rule = line.trim().chars().all(|c| c.is_ascii_punctuation());
        after_heading = headings
            .next_if(|heading| heading.line <= number)
            .inspect(|heading| {
                html += &if heading.level > 1 {
                    format!(
                        "</div><h2>{}</h2><div class=\"plain\">",
                        escape::html(&heading.text)
                    )
                } else {
                    String::new()
                };
            })
            .is_some()
            || (was_after_heading && is_rule);
        while let Some(link) = links.next_if(|link| link.range.end <= end) {
            if let Some(url) =
                to_record(record, &link.target).filter(|_| !after_heading && link.range.start >= at)
            {
                let [before, url, name] =
                    [&text[at..link.range.start], &url, &text[link.range.clone()]]
                        .map(escape::html);
                html += &format!("{before}<a href=\"{url}\">{name}</a>");
                at = link.range.end;
            }
        }
        html += &escape::html(if after_heading { "" } else { &text[at..end] });
        at = end;
    }
    html + "</div>"
}
