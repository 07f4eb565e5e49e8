//! References to records: numbers, file names and links, in every markup.

use crate::id::{self, Id, Scheme};
use crate::markup::Markup;
use crate::{Date, text};

/// A mention of a record, not yet looked up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reference {
    pub(crate) text: Box<str>,
    /// The number or name in it, such as `ADR-7` or `0007-queue`.
    pub(crate) name: Option<Box<str>>,
    /// A path or a URL.
    pub(crate) target: Option<Box<str>>,
    /// A section or other part of the record.
    pub(crate) part: Option<Box<str>>,
    /// It follows the name of another project.
    pub(crate) foreign: bool,
    /// Digits alone, which may be a count or a version.
    pub(crate) bare: bool,
}

/// Gives the target of a reference-style link.
pub(crate) type Definitions<'a> = &'a dyn Fn(&str) -> Option<String>;

const LONGEST: usize = 1024;

/// The reference that opens `text`, and its length.
pub(crate) fn scan(text: &str, definitions: Definitions) -> Option<(Reference, usize)> {
    let window = &text[..text.floor_char_boundary(LONGEST)];
    let (mut reference, mut length) = match window.as_bytes().first()? {
        b'[' => markdown_link(window, definitions)?,
        b'`' => restructured_link(window)?,
        b'<' => asciidoc_anchor(window)?,
        _ => macro_or_url(window).or_else(|| path(window)).or_else(|| number(window))?,
    };
    if let Some((part, end)) = part(&window[length..]).filter(|_| reference.part.is_none()) {
        (reference.part, length) = (Some(part.into()), length + end);
    }
    reference.text = text::one_line(&window[..length]).into();
    Some((reference, length))
}

fn markdown_link(text: &str, definitions: Definitions) -> Option<(Reference, usize)> {
    if let Some((inner, _)) = text.strip_prefix("[[").and_then(|rest| rest.split_once("]]")) {
        let (target, label) = inner.split_once('|').unwrap_or((inner, inner));
        return Some((link(label, target), inner.len() + 4));
    }
    let close = 1 + text[1..].find(['[', ']']).filter(|&at| text[1 + at..].starts_with(']'))?;
    let (label, rest) = (&text[1..close], &text[close + 1..]);
    if let Some(inside) = rest.strip_prefix('(') {
        let mut depth = 1;
        let end = inside.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        let target = inside[..end].split(" \"").next()?.trim().trim_matches(['<', '>']);
        return Some((link(label, target), close + end + 3));
    }
    let named = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')).map(|(name, _)| name);
    let length = close + 1 + named.map_or(0, |name| name.len() + 2);
    let target = definitions(named.filter(|name| !name.is_empty()).unwrap_or(label))?;
    Some((link(label, &target), length))
}

/// `` `Title <target>`_ ``, `` `ADR 20 Title`_ `` and a path in code marks.
fn restructured_link(text: &str) -> Option<(Reference, usize)> {
    let (inner, rest) = text[1..].split_once('`')?;
    let marks = rest.len() - rest.trim_start_matches('_').len();
    let length = inner.len() + 2 + marks;
    match inner.strip_suffix('>').and_then(|inner| inner.rsplit_once('<')) {
        Some((label, target)) => Some((link(label, target), length)),
        None if Markup::of(inner).is_some() => Some((link("", inner), length)),
        None if marks > 0 || inner.starts_with('_') => Some((link(inner, ""), length)),
        None => None,
    }
}

fn asciidoc_anchor(text: &str) -> Option<(Reference, usize)> {
    let (inner, _) = text.strip_prefix("<<")?.split_once(">>")?;
    let (target, label) = inner.split_once(',').unwrap_or((inner, inner));
    Some((link(label, target), inner.len() + 4))
}

fn macro_or_url(text: &str) -> Option<(Reference, usize)> {
    let start = ["xref:", "link:"].iter().find(|name| text.starts_with(**name)).map(|name| name.len());
    let start = start.or((text.starts_with("https://") || text.starts_with("http://")).then_some(0))?;
    let end = text.find(|c: char| c.is_whitespace() || "[)>\"".contains(c)).unwrap_or(text.len());
    let target = text[start..end].trim_end_matches(['.', ',', ';']);
    match text[end..].strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((label, _)) => Some((link(label, target), end + label.len() + 2)),
        None => Some((link("", target), start + target.len())),
    }
}

fn path(text: &str) -> Option<(Reference, usize)> {
    let end = text.bytes().take(300).take_while(|&b| b.is_ascii_alphanumeric() || b"-_./+%".contains(&b)).count();
    let path = text[..end].trim_end_matches('.');
    Markup::of(path).map(|_| (link("", path), path.len()))
}

fn link(label: &str, target: &str) -> Reference {
    let (target, anchor) = target.split_once('#').unwrap_or((target, ""));
    let label = label.trim_matches(|c: char| c.is_whitespace() || "*_`".contains(c));
    let named = number(label).filter(|(_, length)| !label[*length..].starts_with(" of "));
    let in_label = named.as_ref().and_then(|(_, length)| part(&label[*length..])).map(|(part, _)| part);
    let in_label = in_label.or(label.find('§').map(|at| &label[at..]));
    Reference {
        name: named.and_then(|(reference, _)| reference.name),
        target: (!target.is_empty()).then(|| percent_encoding::percent_decode_str(target).decode_utf8_lossy().into()),
        part: in_label.or((!anchor.is_empty() && Markup::of(target).is_some()).then_some(anchor)).map(Box::from),
        ..Reference::default()
    }
}

/// `ADR-7`, `ADR 7`, `ADR #7`, `0007`, `0007-queue`, `ACME-ADR-BIL-0002` or `1.4.2`.
fn number(text: &str) -> Option<(Reference, usize)> {
    let spaced = ["adrs", "adr"].iter().find_map(|prefix| {
        let (_, rest) = text.split_at_checked(prefix.len()).filter(|(word, _)| word.eq_ignore_ascii_case(prefix))?;
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "#‑–".contains(c));
        rest.starts_with(|c: char| c.is_ascii_digit()).then_some(text.len() - rest.len())
    });
    let start = spaced.unwrap_or(0);
    let length =
        text[start..].bytes().take(200).take_while(|&b| b.is_ascii_alphanumeric() || b"-_.".contains(&b)).count();
    let word = text[start..start + length].trim_end_matches(['.', '-', '_']);
    let id = Id::numbered(word)?;
    let marked = spaced.is_some() || id.has_prefix();
    // `4.2` is a version or a section, and `0004.` ends a sentence.
    if word[id.digits.end..].starts_with('.') || (!marked && id.slug().is_empty() && Date::scan(word).is_some()) {
        return None;
    }
    let padded = id.scheme == Scheme::Sequential && word.starts_with('0') && id.digits.len() >= 3;
    let certain = marked || padded || (matches!(id.scheme, Scheme::Dated | Scheme::DayCounter) && id.stem.len() > 10);
    let name = if spaced.is_some() { format!("ADR-{word}") } else { word.into() };
    Some((Reference { name: Some(name.into()), bare: !certain, ..Reference::default() }, start + word.len()))
}

/// `#4` directly after a reference, or `§4`.
fn part(text: &str) -> Option<(&str, usize)> {
    if let Some(number) = text.strip_prefix('#').filter(|rest| id::digits(rest) > 0) {
        return Some((&number[..id::digits(number)], 1 + id::digits(number)));
    }
    let section = text.trim_start_matches(' ');
    let number = section.strip_prefix('§')?.trim_start();
    let rest = number.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '.');
    let section = section[..section.len() - rest.len()].trim_end_matches('.');
    Some((section, crate::markup::range_in(text, section).end))
}
