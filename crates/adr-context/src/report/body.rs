//! A record's text as inert HTML: its own HTML is shown as text, and nothing is loaded from anywhere.

use super::href;
use crate::escape;
use adr_core::{Body, Markup, Record, file_links, path, text};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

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
    let mut sanitiser = Sanitiser {
        record,
        closings: Vec::new(),
        title: Title::Awaited,
        in_header: text.contains("\n## ") || record.is_entry(),
        in_comment: false,
    };
    let events = Parser::new_ext(text, options).filter_map(|event| sanitiser.pass(event));
    // Tags make the text about a quarter longer.
    let mut html = String::with_capacity(text.len() * 5 / 4);
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// Replaces each event of a record's Markdown by a harmless one, or by none.
struct Sanitiser<'a> {
    record: Record<'a>,
    /// What ends each open tag. A tag that was dropped has nothing.
    closings: Vec<Option<Event<'a>>>,
    title: Title,
    /// Above the first section, each line is a field of the header.
    in_header: bool,
    in_comment: bool,
}

/// The page shows the title anyway, so the one in the text is passed over.
#[derive(PartialEq)]
enum Title {
    Awaited,
    Open,
    Passed,
}

impl<'a> Sanitiser<'a> {
    fn pass(&mut self, event: Event<'a>) -> Option<Event<'a>> {
        if self.title == Title::Open {
            if matches!(event, Event::End(TagEnd::Heading(_))) {
                self.title = Title::Passed;
            }
            return None;
        }
        match event {
            Event::SoftBreak if self.in_header => Some(Event::HardBreak),
            Event::Start(tag) => self.open(tag),
            Event::End(_) => self.closings.pop().flatten(),
            Event::Html(html) | Event::InlineHtml(html) => self.own_html(html),
            other => Some(other),
        }
    }

    fn open(&mut self, tag: Tag<'a>) -> Option<Event<'a>> {
        // The title of an entry is a heading of any level.
        let is_top_heading = match tag {
            Tag::Heading { level, .. } => level == HeadingLevel::H1 || self.record.is_entry(),
            _ => false,
        };
        if is_top_heading && self.title == Title::Awaited {
            self.title = Title::Open;
            return None;
        }
        if matches!(tag, Tag::Heading { .. } | Tag::BlockQuote(_) | Tag::List(_)) {
            self.in_header = false;
        }
        if self.closings.len() < DEEPEST
            && let Some(Pair { start, end }) = safe(self.record, tag)
        {
            self.closings.push(Some(end));
            return Some(start);
        }
        self.closings.push(None);
        None
    }

    /// A line break is kept, a comment is hidden, and all other HTML is shown as text.
    fn own_html(&mut self, html: CowStr<'a>) -> Option<Event<'a>> {
        let is_hidden = self.in_comment || html.trim_start().starts_with("<!--");
        self.in_comment = is_hidden && !html.contains("-->");
        if matches!(html.trim(), "<br>" | "<br/>" | "<br />") {
            Some(Event::HardBreak)
        } else if is_hidden {
            None
        } else {
            Some(Event::Text(html))
        }
    }
}

/// The events that open and end a tag.
struct Pair<'a> {
    start: Event<'a>,
    end: Event<'a>,
}

impl<'a> Pair<'a> {
    fn of(tag: Tag<'a>) -> Self {
        Self {
            end: Event::End(tag.to_end()),
            start: Event::Start(tag),
        }
    }

    fn raw(start: String, end: &'static str) -> Self {
        Self {
            start: Event::InlineHtml(start.into()),
            end: Event::InlineHtml(end.into()),
        }
    }
}

/// What stands in a tag's place, if anything does.
fn safe<'a>(record: Record, tag: Tag<'a>) -> Option<Pair<'a>> {
    Some(match tag {
        Tag::Link { dest_url, .. } => {
            let url = escape::html(&destination(record, &dest_url)?);
            Pair::raw(format!("<a href=\"{url}\" rel=\"noreferrer\">"), "</a>")
        }
        Tag::Image { .. } => Pair::raw("<span class=\"image\">".into(), "</span>"),
        Tag::MetadataBlock(_) => Pair::of(Tag::CodeBlock(CodeBlockKind::Indented)),
        Tag::HtmlBlock => Pair::raw("<div class=\"plain\">".into(), "</div>"),
        Tag::Heading { level, .. } => Pair::of(Tag::Heading {
            level: level.max(HeadingLevel::H2),
            id: None,
            classes: Vec::new(),
            attrs: Vec::new(),
        }),
        tag => Pair::of(tag),
    })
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
    let body = Body::new(text.into(), record.markup());
    let mut headings = body.headings().peekable();
    let mut links = Vec::new();
    if text.len() <= MOST_MARKUP {
        links = file_links(record.path(), text);
    }
    let mut links = links.into_iter().peekable();

    let mut html = String::from("<div class=\"plain\">");
    let mut at = 0;
    // The lines of a heading are left out, since the heading is rendered in their place.
    let mut in_heading = false;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let end = at + line.len();
        if let Some(heading) = headings.next_if(|heading| heading.line <= number) {
            in_heading = true;
            if heading.level > 1 {
                let words = escape::html(&heading.text);
                html += &format!("</div><h2>{words}</h2><div class=\"plain\">");
            }
        } else if !is_underline_or_blank(line) {
            in_heading = false;
        }
        while let Some(link) = links.next_if(|link| link.range.end <= end) {
            if !in_heading
                && link.range.start >= at
                && let Some(url) = to_record(record, &link.target)
            {
                let name = escape::html(&text[link.range.clone()]);
                html += &escape::html(&text[at..link.range.start]);
                html += &format!("<a href=\"{}\">{name}</a>", escape::html(&url));
                at = link.range.end;
            }
        }
        if !in_heading {
            html += &escape::html(&text[at..end]);
        }
        at = end;
    }
    html + "</div>"
}

fn is_underline_or_blank(line: &str) -> bool {
    line.trim().chars().all(|c| c.is_ascii_punctuation())
}
