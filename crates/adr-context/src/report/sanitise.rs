//! Writes the HTML of any markup anew from what is allowed, so that nothing in a record can run or load. On the way it
//! leads the links to their places, embeds the images and draws the diagrams.

use super::allowed::{self, attribute};
use super::images::{self, Image, Images};
use super::site::{Destination, Site, is_web};
use super::{Foreign, Renderer, anchor, inline_code};
use crate::escape::html;
use adr_core::{Markup, Record};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use linkify::{LinkFinder, LinkKind};
use std::collections::HashMap;

/// Browsers slow down on deeper nesting, and no real record has it.
const DEEPEST: usize = 48;
/// Each link and image costs a few looks at the disk.
const MOST_LINKS: usize = 5000;
/// Each diagram may take a second.
const MOST_DIAGRAMS: usize = 50;

pub(super) fn sanitise<'a>(
    record: Record<'a>,
    untrusted: &str,
    site: &Site<'a>,
    images: &mut Images,
    renderer: Renderer,
) -> String {
    let mut writer = Writer {
        record,
        site,
        images,
        renderer,
        html: String::new(),
        open: Vec::new(),
        words: String::new(),
        anchors: HashMap::new(),
        links: 0,
        diagrams: 0,
        awaits_title: record.markup() != Markup::AsciiDoc || record.is_entry(),
    };
    for token in
        Tokenizer::new_with_emitter(untrusted, DefaultEmitter::<usize>::new_with_span()).flatten()
    {
        let written =
            |span: html5gum::Span<usize>| untrusted.get(span.start..span.end).unwrap_or_default();
        match token {
            Token::String(text) => writer.text(&String::from_utf8_lossy(&text)),
            Token::StartTag(tag) => match allowed::element(&tag.name) {
                Some(name) => writer.start(name, &tag, written(tag.span)),
                // The `img` of a `picture` is enough.
                None if attribute(&tag, "srcset").is_some() => {}
                // `Vec<String>` is text, and so is `<script>`.
                None => writer.plain(written(tag.span)),
            },
            Token::EndTag(tag) => match allowed::element(&tag.name) {
                Some(name) => writer.end(name),
                None => writer.plain(written(tag.span)),
            },
            _ => {}
        }
    }
    writer.close_down_to(0);
    writer.html
}

struct Writer<'w, 'a, 'p> {
    record: Record<'a>,
    site: &'w Site<'a>,
    images: &'w mut Images<'p>,
    renderer: Renderer<'w>,
    html: String,
    open: Vec<Open<'a>>,
    /// All the text so far, without its markup.
    words: String,
    /// How often each anchor has been given.
    anchors: HashMap<String, usize>,
    links: usize,
    diagrams: usize,
    /// The page shows the title anyway, so the one in the text is passed over.
    awaits_title: bool,
}

/// An element that has not ended yet.
struct Open<'a> {
    name: &'static str,
    /// Where its start tag goes in `html`, and where its text starts in `words`.
    html_start: usize,
    words_start: usize,
    attributes: String,
    id: Option<String>,
    role: Role<'a>,
    /// A bare tag that never ends is a word, as in `Option<S>` or `SELECT * FROM <table>`.
    as_text: Option<String>,
}

enum Role<'a> {
    Plain,
    Title,
    Link(Destination<'a>),
    Diagram,
}

impl<'a> Writer<'_, 'a, '_> {
    fn plain(&mut self, text: &str) {
        self.words += text;
        self.html += &html(text);
    }

    /// A bare address becomes a link, unless it is code or in a link already.
    fn text(&mut self, text: &str) {
        if !text.contains("://") || self.is_in(&["a", "code", "pre"]) {
            return self.plain(text);
        }
        // Japanese text follows an address with no space between them.
        for span in LinkFinder::new()
            .kinds(&[LinkKind::Url])
            .url_can_be_iri(false)
            .spans(text)
        {
            let words = span.as_str();
            if span.kind().is_some() && is_web(words) {
                self.words += words;
                self.html += &link(&Destination::Outside(words.into()), &html(words));
            } else {
                self.plain(words);
            }
        }
    }

    fn is_in(&self, names: &[&str]) -> bool {
        self.open.iter().any(|open| names.contains(&open.name))
    }

    fn start(&mut self, name: &'static str, tag: &StartTag<usize>, written: &str) {
        if name == "img" && !tag.attributes.is_empty() {
            return self.image(tag);
        }
        if allowed::is_empty(name) {
            self.html += &format!("<{name}>");
            return;
        }
        if self.open.len() == DEEPEST {
            return;
        }
        let mut role = Role::Plain;
        if name == "a"
            && let Some(url) = attribute(tag, "href")
            && self.may_follow_link()
        {
            role = Role::Link(self.site.destination(self.record, url));
        } else if name == "code"
            && attribute(tag, "class")
                .is_some_and(|class| class.eq_ignore_ascii_case("language-mermaid"))
        {
            if let Some(block) = self.open.last_mut().filter(|open| open.name == "pre") {
                block.role = Role::Diagram;
            }
        } else if is_heading(name) && self.awaits_title && (name == "h1" || self.record.is_entry())
        {
            self.awaits_title = false;
            role = Role::Title;
        }
        self.open.push(Open {
            name,
            html_start: self.html.len(),
            words_start: self.words.len(),
            attributes: allowed::attributes(tag),
            id: attribute(tag, "id")
                .or(attribute(tag, "name"))
                .map(String::from),
            role,
            as_text: (tag.attributes.is_empty() && allowed::needs_end_tag(name))
                .then(|| html(written)),
        });
    }

    fn may_follow_link(&mut self) -> bool {
        self.links += 1;
        self.links <= MOST_LINKS
    }

    fn end(&mut self, name: &str) {
        if let Some(depth) = self.open.iter().rposition(|open| open.name == name) {
            self.open[depth].as_text = None;
            self.close_down_to(depth);
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(open) = self.open.pop()
        {
            let inner = self.html.split_off(open.html_start);
            let element = self.element(open, inner);
            self.html += &element;
        }
    }

    fn element(&mut self, open: Open, mut inner: String) -> String {
        if let Some(tag) = open.as_text {
            return tag + &inner;
        }
        let words = &self.words[open.words_start..];
        let mut id = open.id;
        match &open.role {
            Role::Title => return String::new(),
            Role::Diagram => {
                self.diagrams += 1;
                let draw = || (self.renderer)(Foreign::Mermaid, words);
                return diagram(words, (self.diagrams <= MOST_DIAGRAMS).then(draw).flatten());
            }
            Role::Link(destination) => {
                // `xref:0002-queue.adoc[]` and ``:doc:`0002-queue` `` stand for the title.
                if let Destination::Record(record, _) = destination
                    && self.record.markup() != Markup::Markdown
                    && (words.ends_with(".html") || words.ends_with(".rst"))
                {
                    inner = format!("{} {}", html(record.id()), inline_code(record.title()));
                }
                inner = link(destination, &inner);
            }
            Role::Plain if is_heading(open.name) && id.is_none() => id = Some(words.into()),
            Role::Plain => {}
        }
        let id = id.map(|id| self.unique_id(&id)).unwrap_or_default();
        match open.name {
            "a" if id.is_empty() => inner,
            "a" => format!("<span{id}>{inner}</span>"),
            "h1" => format!("<h2{id}>{inner}</h2>"),
            name => format!("<{name}{id}{}>{inner}</{name}>", open.attributes),
        }
    }

    /// The attribute for a place in this record. A repeated name is numbered, as on GitHub.
    fn unique_id(&mut self, name: &str) -> String {
        let mut name = anchor(name);
        let earlier = self.anchors.entry(name.clone()).or_default();
        if *earlier > 0 {
            name += &format!("-{earlier}");
        }
        *earlier += 1;
        format!(" id=\"{}/{name}\"", html(self.record.id()))
    }

    fn image(&mut self, tag: &StartTag<usize>) {
        let source = attribute(tag, "src").unwrap_or_default().trim();
        let words = html(attribute(tag, "alt").unwrap_or_default());
        let image = match is_web(source) || !self.may_follow_link() {
            true => Image::Foreign,
            false => self.images.find(self.record, source),
        };
        let (destination, why) = match image {
            Image::Embedded(address) => {
                self.html += &format!(
                    "<img src=\"{address}\" alt=\"{words}\"{}>",
                    allowed::attributes(tag)
                );
                return;
            }
            Image::Left(file, why) => (self.site.file(&file, ""), why),
            Image::Foreign if is_web(source) => (Destination::Outside(source.into()), "on the web"),
            Image::Foreign => (Destination::Nowhere, "not in this project"),
        };
        let mut label = format!(
            "Image: {}",
            if words.is_empty() {
                html(&adr_core::text::clip(source, 80))
            } else {
                words
            }
        );
        if !self.is_in(&["a"]) {
            label = link(&destination, &label);
        }
        self.html += &format!("<span class=\"image\">{label} ({why})</span>");
    }
}

fn is_heading(name: &str) -> bool {
    matches!(name.as_bytes(), [b'h', b'1'..=b'6'])
}

/// `inner` is HTML.
pub(super) fn link(destination: &Destination, inner: &str) -> String {
    match destination {
        Destination::Record(_, address) => format!("<a href=\"{}\">{inner}</a>", html(address)),
        Destination::Outside(address) => format!(
            "<a href=\"{}\" rel=\"noreferrer\">{inner}</a>",
            html(address)
        ),
        Destination::File(file) if !inner.contains(&html(file)) => {
            format!("{inner} <span class=\"quiet\">({})</span>", html(file))
        }
        Destination::File(_) | Destination::Nowhere => inner.into(),
    }
}

/// The source stays at hand, since our renderer is not Mermaid's own.
fn diagram(source: &str, svg: Option<String>) -> String {
    let code = format!("<pre><code>{}</code></pre>", html(source));
    let Some(svg) = svg else {
        return format!(
            "<p class=\"quiet\">This Mermaid diagram could not be drawn. Its source:</p>{code}"
        );
    };
    let address = images::address(images::SVG, svg.as_bytes());
    format!(
        "<figure class=\"diagram\"><img src=\"{address}\" alt=\"Diagram\"><details><summary>Diagram source</summary>{code}</details></figure>"
    )
}
