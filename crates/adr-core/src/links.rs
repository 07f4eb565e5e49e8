//! The targets of a document's links, with their places, in every markup.

use crate::markup::{Kind, Lines, Markup, front_matter};
use crate::path;
use pulldown_cmark::{Event, Parser, Tag};
use std::ops::Range;

/// A link to a file of the project.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FileLink {
    /// Where the target is written, without its fragment.
    pub range: Range<usize>,
    /// The project path that it leads to, which may not exist.
    pub target: String,
}

/// What opens a target, and the characters that close it.
type Form = (&'static str, &'static str);
const MARKDOWN: [Form; 4] = [("](", ") \n\r"), ("]: ", " \n\r"), ("href=\"", "\"\n"), ("src=\"", "\"\n")];
const RESTRUCTURED: [Form; 3] = [("<", ">\n"), ("image:: ", " \n\r"), ("figure:: ", " \n\r")];
const ASCIIDOC: [Form; 5] =
    [("xref:", "[ \n"), ("link:", "[ \n"), ("image::", "[ \n"), ("include::", "[ \n"), ("<<", ",> \n")];
/// The links or citations of one form that are read in one file. A table of a log that has this many is over 8 MiB.
pub(crate) const MOST_MENTIONS: usize = 100_000;
const LONGEST_TARGET: usize = 1024;
/// The Markdown library keeps a tree of the text, which a hostile file could make huge.
const LONGEST_PARSED: usize = 512 * 1024;

/// The relative links of the document at `path`, in order. Those in code are examples, and are left out.
pub fn file_links(path: &str, text: &str) -> Vec<FileLink> {
    outside_code(path, text, candidates(path, text, |_| true))
}

/// Drops those of the document's links that stand in code.
pub(crate) fn outside_code(path: &str, text: &str, mut links: Vec<FileLink>) -> Vec<FileLink> {
    if !links.is_empty() {
        let code = code_ranges(text, Markup::of(path).unwrap_or(Markup::Markdown));
        links.retain(|link| {
            let next = code.partition_point(|code| code.end <= link.range.start);
            code.get(next).is_none_or(|code| code.start > link.range.start)
        });
    }
    links
}

/// Like [`file_links`] with those in code, which is much faster. `is_wanted` is asked about each target as written.
pub(crate) fn candidates(path: &str, text: &str, is_wanted: fn(&str) -> bool) -> Vec<FileLink> {
    let markup = Markup::of(path).unwrap_or(Markup::Markdown);
    let forms: &[Form] = match markup {
        Markup::Markdown => &MARKDOWN,
        Markup::Restructured => &RESTRUCTURED,
        Markup::AsciiDoc => &ASCIIDOC,
    };
    let mut links = Vec::new();
    for (open, close) in forms {
        let starts = memchr::memmem::find_iter(text.as_bytes(), open).take(MOST_MENTIONS).map(|at| at + open.len());
        links.extend(starts.filter_map(|start| {
            let bracketed = text[start..].starts_with('<');
            let (start, close) = if bracketed { (start + 1, ">\n") } else { (start, *close) };
            let mut rest = text.as_bytes()[start..].iter().take(LONGEST_TARGET);
            let end = rest.position(|byte| close.as_bytes().contains(byte) || b"[]".contains(byte));
            let end =
                end.map(|length| start + length).or((text.len() - start < LONGEST_TARGET).then_some(text.len()))?;
            let written = text[start..end].split(['#', '?']).next()?;
            // Outside `](…)`, a bare word is more likely a footnote or a label than a file.
            let is_file = *open == "](" || written.trim_end_matches('.').contains(['.', '/']);
            let is_closed = markup != Markup::Restructured || *open != "<" || text[end..].starts_with(">`_");
            let is_relative = !written.is_empty() && !written.starts_with(['/', '{']) && !written.contains(':');
            (is_file && is_closed && is_relative && is_wanted(written)).then(|| {
                let decoded = percent_encoding::percent_decode_str(written).decode_utf8_lossy();
                FileLink { range: start..start + written.len(), target: path::join(path::folder(path), &decoded) }
            })
        }));
    }
    links.sort_by_key(|link| link.range.start);
    links.dedup_by(|next, last| next.range.start < last.range.end);
    links
}

fn code_ranges(text: &str, markup: Markup) -> Vec<Range<usize>> {
    let start = front_matter::split(text).end;
    if markup != Markup::Markdown || text.len() > LONGEST_PARSED {
        let is_code =
            |span: &Range<usize>| ![".. ", "include::"].iter().any(|open| text[span.clone()].starts_with(open));
        let hidden = Lines::new(text, start, markup).filter(|line| line.kind == Kind::Hidden);
        return hidden.map(|line| line.span).filter(is_code).collect();
    }
    let code = Parser::new(&text[start..]).into_offset_iter().filter(|(event, range)| match event {
        Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => true,
        Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => text[start + range.start..].starts_with("<!--"),
        _ => false,
    });
    code.map(|(_, range)| start + range.start..start + range.end).collect()
}
