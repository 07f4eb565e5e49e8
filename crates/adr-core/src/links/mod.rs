//! The one reader of links. Each markup has a grammar here, and headers, citations, checks and repairs all use it.

pub(crate) mod antora;
mod asciidoc;
mod code;
mod html;
mod markdown;
mod restructured;
pub(crate) mod target;

pub(crate) use code::Code;

use crate::markup::Markup;
use crate::path;
use std::collections::HashMap;
use std::ops::Range;

/// The links or citations of one form that are read in one file. A table of a log that has this many is over 8 MiB.
pub(crate) const MOST_MENTIONS: usize = 100_000;
/// How far the end of a link is looked for, which keeps a text of nothing but openers linear.
const LONGEST_LINK: usize = 1024;

/// A link to a file of the project.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FileLink {
    /// Where the target is written, without its fragment.
    pub range: Range<usize>,
    /// The project path that it leads to, which may not exist.
    pub target: String,
    /// The folder that the written path starts from.
    pub(crate) start: String,
}

/// A link of any kind, as places in its text.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub(crate) form: Form,
    /// All of it.
    pub(crate) span: Range<usize>,
    /// The words that a reader sees.
    pub(crate) label: Option<Range<usize>>,
    /// The path or URL, with its fragment. That of a reference lies in its definition, and is empty without one.
    pub(crate) target: Range<usize>,
    /// The name that ties a reference to its definition.
    pub(crate) name: Option<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// `[the queue](0002-queue.md)`, and its kin in HTML and reStructuredText.
    Inline,
    /// `[queue]: 0002-queue.md`.
    Definition,
    /// `[the queue][queue]` or `[queue]`.
    Reference,
    /// `[[0002-queue]]`, which a wiki looks up by name.
    Wiki,
    /// `xref:0002-queue.adoc[]` or `image::flow.png[]`, which a site may look up in a folder of its own choice.
    Macro,
}

impl Link {
    fn new(form: Form, span: Range<usize>, target: Range<usize>) -> Self {
        Self {
            form,
            span,
            label: None,
            target,
            name: None,
        }
    }

    fn labelled(self, label: Range<usize>) -> Self {
        Self {
            label: Some(label),
            ..self
        }
    }

    /// Where the target is written, without its query and fragment.
    pub(crate) fn path_range(&self, text: &str) -> Range<usize> {
        let written = &text[self.target.clone()];
        let length = written.find(['#', '?']).unwrap_or(written.len());
        self.target.start..self.target.start + length
    }

    /// Whether the target is a path, and no URL, template variable or remark.
    pub(crate) fn has_path(&self, text: &str) -> bool {
        let range = self.path_range(text);
        let written = &text[range.clone()];
        if written.is_empty()
            || written.starts_with("//")
            || written.contains([':', '{', '$', '\n'])
        {
            return false;
        }
        // `[the queue](0002-use redis.md)` is meant as a link, and `[1](see below)` is not.
        let is_delimited = !text[..range.start].trim_end().ends_with('(');
        is_delimited || !written.contains(' ') || Markup::of(written).is_some()
    }

    /// The folder that its path starts from, in a document that lies in `folder`.
    pub(crate) fn start<'a>(&self, folder: &'a str, text: &str) -> &'a str {
        if text[self.span.clone()].starts_with("xref:") {
            return antora::start(folder, &text[self.path_range(text)]);
        }
        folder
    }

    /// The link as one to a file, if it is written here and relative to `folder`.
    pub(crate) fn to_file(&self, folder: &str, text: &str) -> Option<FileLink> {
        if matches!(self.form, Form::Reference | Form::Wiki) || !self.has_path(text) {
            return None;
        }
        let range = self.path_range(text);
        let written = &text[range.clone()];
        // In `[Owner]: nobody`, a bare word is more likely a remark than a file.
        let is_word = !written.trim_end_matches('.').contains(['.', '/'])
            && !written.contains(char::is_numeric);
        if written.starts_with('/') || (self.form == Form::Definition && is_word) {
            return None;
        }
        let start = self.start(folder, text);
        Some(FileLink {
            range,
            target: path::join(start, &target::decode(written)),
            start: start.into(),
        })
    }
}

/// The relative links of the document at `path`, in order. Those in code are examples, and are left out.
pub fn file_links(path: &str, text: &str) -> Vec<FileLink> {
    let links = outside_code(text, markup_of(path));
    let mut files: Vec<FileLink> = links
        .iter()
        .filter_map(|link| link.to_file(path::folder(path), text))
        .collect();
    files.sort_by_key(|link| link.range.start);
    files
}

/// The grammar for a file. The comments of source code mostly write their links as Markdown does.
pub(crate) fn markup_of(path: &str) -> Markup {
    Markup::of(path).unwrap_or(Markup::Markdown)
}

/// The links of a document, in order, without the examples in its code.
pub(crate) fn outside_code(text: &str, markup: Markup) -> Vec<Link> {
    let mut links = with_examples(text, markup);
    if !links.is_empty() {
        let code = Code::of(text, markup);
        links.retain(|link| !code.hides(link));
    }
    links
}

/// Like [`outside_code`] with the links in code too, which is much faster.
pub(crate) fn with_examples(text: &str, markup: Markup) -> Vec<Link> {
    let mut links = match markup {
        Markup::Markdown => [markdown::all(text), html::all(text)].concat(),
        Markup::Restructured => restructured::all(text),
        Markup::AsciiDoc => asciidoc::all(text),
    };
    links.sort_by_key(|link| link.span.start);
    links
}

/// The link that opens a value, in any markup, since headers borrow each other's. A reference is not looked up.
pub(crate) fn opening(text: &str) -> Option<Link> {
    match text.as_bytes().first()? {
        b'[' => markdown::opening(text),
        b'`' => restructured::quoted(text, 0),
        b'<' => asciidoc::cross_reference(text, 0),
        _ => asciidoc::macro_at(text, 0),
    }
}

/// The targets of Markdown's reference-style links, by lowercase name. A definition in code is an example.
pub(crate) fn definitions(text: &str) -> HashMap<String, String> {
    let mut targets = HashMap::new();
    let mut links = markdown::all(text);
    links.retain(|link| link.form == Form::Definition);
    if links.is_empty() {
        return targets;
    }
    let code = Code::of(text, Markup::Markdown);
    for link in links {
        if !code.hides(&link)
            && let Some(name) = link.name
        {
            // As in CommonMark, the first definition of a name holds.
            targets
                .entry(text[name].to_lowercase())
                .or_insert_with(|| text[link.target].to_owned());
        }
    }
    targets
}

/// The part of `text` in which a link that starts at `start` must end.
fn reach(text: &str, start: usize) -> &str {
    &text[start..text.floor_char_boundary(start + LONGEST_LINK)]
}

/// Gives each reference the target of its definition, and drops the brackets that have none.
fn look_up_references(text: &str, links: &mut Vec<Link>) {
    let mut targets: HashMap<String, Range<usize>> = HashMap::new();
    for link in links.iter() {
        if let (Form::Definition, Some(name)) = (link.form, &link.name) {
            targets
                .entry(text[name.clone()].to_lowercase())
                .or_insert(link.target.clone());
        }
    }
    links.retain_mut(|link| {
        let (Form::Reference, Some(name)) = (link.form, &link.name) else {
            return true;
        };
        if targets.is_empty() {
            return false;
        }
        let Some(target) = targets.get(&text[name.clone()].to_lowercase()) else {
            return false;
        };
        link.target = target.clone();
        true
    });
}
