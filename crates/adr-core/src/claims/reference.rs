//! References to records: numbers, file names and links, in every markup.

use crate::id::{self, Id, Scheme};
use crate::markup::Markup;
use crate::{Date, links, text};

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
        b'`' => path_in_code_marks(window).or_else(|| linked(window, definitions))?,
        b'[' | b'<' => linked(window, definitions)?,
        _ => linked(window, definitions)
            .or_else(|| path(window))
            .or_else(|| number(window))?,
    };
    if let Some((part, end)) = part(&window[length..]).filter(|_| reference.part.is_none()) {
        (reference.part, length) = (Some(part.into()), length + end);
    }
    reference.text = text::one_line(&window[..length]).into();
    Some((reference, length))
}

/// A link in any markup, with its length.
fn linked(text: &str, definitions: Definitions) -> Option<(Reference, usize)> {
    let found = links::opening(text)?;
    let written = &text[found.target.clone()];
    let label = match found.label {
        Some(label) => &text[label],
        // `[[ADR-7]]` and `<<ADR-7>>` show their target.
        None if text.starts_with(['[', '<']) => written,
        None => "",
    };
    let reference = match found.name {
        Some(name) => link(label, &definitions(&text[name])?),
        None => link(label, written),
    };
    Some((reference, found.span.end))
}

/// `` `0007-queue.md` ``.
fn path_in_code_marks(text: &str) -> Option<(Reference, usize)> {
    let (inner, rest) = text[1..].split_once('`')?;
    Markup::of(inner)?;
    let marks = rest.len() - rest.trim_start_matches('_').len();
    Some((link("", inner), inner.len() + 2 + marks))
}

fn path(text: &str) -> Option<(Reference, usize)> {
    let end = text
        .bytes()
        .take(300)
        .take_while(|&b| b.is_ascii_alphanumeric() || b"-_./+%".contains(&b))
        .count();
    let path = text[..end].trim_end_matches('.');
    Markup::of(path).map(|_| (link("", path), path.len()))
}

fn link(label: &str, target: &str) -> Reference {
    let (target, anchor) = target.split_once('#').unwrap_or((target, ""));
    let label = label.trim_matches(|c: char| c.is_whitespace() || "*_`".contains(c));
    let named = number(label).filter(|(_, length)| !label[*length..].starts_with(" of "));
    let in_label = named
        .as_ref()
        .and_then(|(_, length)| part(&label[*length..]))
        .map(|(part, _)| part);
    let in_label = in_label.or(label.find('§').map(|at| &label[at..]));
    Reference {
        name: named.and_then(|(reference, _)| reference.name),
        target: (!target.is_empty()).then(|| links::target::decode(target).into()),
        part: in_label
            .or((!anchor.is_empty() && Markup::of(target).is_some()).then_some(anchor))
            .map(Box::from),
        ..Reference::default()
    }
}

/// `ADR-7`, `ADR 7`, `ADR #7`, `0007`, `0007-queue`, `ACME-ADR-BIL-0002` or `1.4.2`.
fn number(text: &str) -> Option<(Reference, usize)> {
    let spaced = ["adrs", "adr"].iter().find_map(|prefix| {
        let (_, rest) = text
            .split_at_checked(prefix.len())
            .filter(|(word, _)| word.eq_ignore_ascii_case(prefix))?;
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "#‑–".contains(c));
        rest.starts_with(|c: char| c.is_ascii_digit())
            .then_some(text.len() - rest.len())
    });
    let start = spaced.unwrap_or(0);
    let length = text[start..]
        .bytes()
        .take(200)
        .take_while(|&b| b.is_ascii_alphanumeric() || b"-_.".contains(&b))
        .count();
    let word = text[start..start + length].trim_end_matches(['.', '-', '_']);
    let id = Id::numbered(word)?;
    let marked = spaced.is_some() || id.has_prefix();
    // `4.2` is a version or a section, and `0004.` ends a sentence.
    if word[id.digits.end..].starts_with('.')
        || (!marked && id.slug().is_empty() && Date::scan(word).is_some())
    {
        return None;
    }
    let padded = id.scheme == Scheme::Sequential && word.starts_with('0') && id.digits.len() >= 3;
    let certain = marked
        || padded
        || (matches!(id.scheme, Scheme::Dated | Scheme::DayCounter) && id.stem.len() > 10);
    let name = if spaced.is_some() {
        format!("ADR-{word}")
    } else {
        word.into()
    };
    Some((
        Reference {
            name: Some(name.into()),
            bare: !certain,
            ..Reference::default()
        },
        start + word.len(),
    ))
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
