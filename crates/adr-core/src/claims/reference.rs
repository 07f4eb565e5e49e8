//! References to records: numbers, file names and links, in every markup.

use crate::id::{self, Id, Scheme};
use crate::markup::{Markup, range_in};
use crate::{Date, links, text};

// A reference is tried at the start of every word, so these limits keep the work on one endless
// word linear.

/// Room for a link with a title and a long URL.
const LONGEST_REFERENCE: usize = 1024;
/// Room for a long file name below a few folders.
const LONGEST_PATH: usize = 300;
/// Room for a number with a long title joined to it.
const LONGEST_NAME: usize = 200;

/// The fewest digits of a padded number. "007" is a record, but "07" may be a month or an hour.
const SHORTEST_PADDING: usize = 3;

/// A name of this length or less may be a date and no more.
const DATE_LENGTH: usize = "2025-03-01".len();

/// A mention of a record, not yet looked up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reference {
    /// All of it as written, on one line.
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

impl Reference {
    /// The ID that it seems to give, before any record is looked up.
    pub(super) fn written_id(&self) -> Option<Id> {
        if let Some(name) = &self.name {
            return Some(Id::parse(name));
        }
        Some(Id::parse(crate::path::stem(self.target.as_deref()?)))
    }

    /// Whether its number is that of the record `own`.
    pub(super) fn names(&self, own: &Id) -> bool {
        if self.foreign {
            return false;
        }
        let id = self.name.as_deref().and_then(Id::numbered);
        id.is_some_and(|id| id.key == own.key)
    }

    /// Whether its number or its date shows that it was written after the record `own`.
    pub(super) fn is_later_than(&self, own: &Id) -> bool {
        let Some(id) = self.written_id() else {
            return false;
        };
        if id.scheme != own.scheme || id.scheme == Scheme::Named {
            return false;
        }
        numbers_in(&id.key).gt(numbers_in(&own.key))
    }
}

fn numbers_in(key: &str) -> impl Iterator<Item = u64> {
    key.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
}

/// Gives the target of a reference-style link.
pub(crate) type Definitions<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A reference at the start of a text.
struct Opening {
    reference: Reference,
    length: usize,
}

/// A part of a record, named at the start of a text.
struct Part<'a> {
    name: &'a str,
    length: usize,
}

/// The reference that opens `text`, and its length.
pub(crate) fn scan(text: &str, definitions: Definitions) -> Option<(Reference, usize)> {
    let text = &text[..text.floor_char_boundary(LONGEST_REFERENCE)];
    let Opening {
        mut reference,
        mut length,
    } = match text.as_bytes().first()? {
        b'`' => path_in_code_marks(text).or_else(|| link(text, definitions))?,
        b'[' | b'<' => link(text, definitions)?,
        _ => link(text, definitions)
            .or_else(|| path(text))
            .or_else(|| number(text))?,
    };
    if reference.part.is_none()
        && let Some(part) = part(&text[length..])
    {
        reference.part = Some(part.name.into());
        length += part.length;
    }
    reference.text = text::one_line(&text[..length]).into();
    Some((reference, length))
}

/// `[ADR 4](0004-rota.md)`, or a link in any other markup.
fn link(text: &str, definitions: Definitions) -> Option<Opening> {
    let found = links::opening(text)?;
    let written_target = &text[found.target.clone()];
    let label = match found.label {
        Some(label) => &text[label],
        // `[[ADR-4]]` and `<<ADR-4>>` show their target.
        None if text.starts_with(['[', '<']) => written_target,
        None => "",
    };
    let reference = match found.name {
        Some(name) => to_target(label, &definitions(&text[name])?),
        None => to_target(label, written_target),
    };
    let length = found.span.end;
    Some(Opening { reference, length })
}

/// `` `0004-rota.md` ``, with the underscores that make it a link in reStructuredText.
fn path_in_code_marks(text: &str) -> Option<Opening> {
    let (path, rest) = text.strip_prefix('`')?.split_once('`')?;
    if !is_document(path) {
        return None;
    }
    Some(Opening {
        reference: to_target("", path),
        length: text.len() - rest.trim_start_matches('_').len(),
    })
}

/// `../adr/0004-rota.md`, without the full stop of its sentence.
fn path(text: &str) -> Option<Opening> {
    let path = opening_word(text, b"-_./+%", LONGEST_PATH).trim_end_matches('.');
    if !is_document(path) {
        return None;
    }
    Some(Opening {
        reference: to_target("", path),
        length: path.len(),
    })
}

/// The reference that a link with this label and target makes.
fn to_target(label: &str, target: &str) -> Reference {
    let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
    let label = label.trim_matches(|c: char| c.is_whitespace() || "*_`".contains(c));
    let mut reference = Reference::default();
    if !file.is_empty() {
        reference.target = Some(links::target::decode(file).into());
    }
    if let Some(number) = number_of_label(label) {
        reference.name = number.reference.name;
        reference.part = part(&label[number.length..]).map(|part| part.name.into());
    }
    if reference.part.is_none() {
        reference.part = part_of_link(label, file, anchor).map(Box::from);
    }
    reference
}

/// The label "ADR 4" names a record. In "2 of the rules" the number is a count.
fn number_of_label(label: &str) -> Option<Opening> {
    let number = number(label)?;
    if label[number.length..].starts_with(" of ") {
        return None;
    }
    Some(number)
}

/// `[Rota §2](0004-rota.md)` and `[Rota](0004-rota.md#nights)` each name a part. The anchor of a
/// web page does not.
fn part_of_link<'a>(label: &'a str, file: &str, anchor: &'a str) -> Option<&'a str> {
    if let Some(at) = label.find('§') {
        return Some(&label[at..]);
    }
    if !anchor.is_empty() && is_document(file) {
        return Some(anchor);
    }
    None
}

/// `ADR-4`, `ADR 4`, `ADR #4`, `0004`, `0004-rota`, `ACME-ADR-BIL-0002` or `1.4.2`.
fn number(text: &str) -> Option<Opening> {
    let after_prefix = after_loose_prefix(text);
    let rest = after_prefix.unwrap_or(text);
    let word = opening_word(rest, b"-_.", LONGEST_NAME).trim_end_matches(['.', '-', '_']);
    let id = Id::numbered(word)?;
    // "4.2" is a version or a section.
    if word[id.digits.end..].starts_with('.') {
        return None;
    }
    let has_prefix = after_prefix.is_some() || id.has_prefix();
    // "2025-03-01" alone is a date, even in a log that names its records by day.
    if !has_prefix && id.slug().is_empty() && Date::scan(word).is_some() {
        return None;
    }
    let name = match after_prefix {
        Some(_) => format!("ADR-{word}"),
        None => word.to_owned(),
    };
    Some(Opening {
        reference: Reference {
            name: Some(name.into()),
            bare: !has_prefix && !looks_like_file_name(word, &id),
            ..Reference::default()
        },
        length: range_in(text, word).end,
    })
}

/// The text from the number on, in "ADR 4", "ADR #4" or "ADRs 4 and 5".
fn after_loose_prefix(text: &str) -> Option<&str> {
    let (prefix, rest) = text.split_at_checked("adr".len())?;
    if !prefix.eq_ignore_ascii_case("adr") {
        return None;
    }
    let rest = rest.strip_prefix(['s', 'S']).unwrap_or(rest);
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "#‑–".contains(c));
    rest.starts_with(|c: char| c.is_ascii_digit())
        .then_some(rest)
}

/// "0004" and "20250301-rota" can be nothing but records, even with no "ADR" before them.
fn looks_like_file_name(word: &str, id: &Id) -> bool {
    match id.scheme {
        Scheme::Sequential => word.starts_with('0') && id.digits.len() >= SHORTEST_PADDING,
        Scheme::Dated | Scheme::DayCounter => id.stem.len() > DATE_LENGTH,
        Scheme::Iteration | Scheme::Named => false,
    }
}

/// The `#2` of "ADR-4#2", or the `§2.1` of "ADR-4 §2.1".
fn part(text: &str) -> Option<Part<'_>> {
    let name = match text.strip_prefix('#') {
        Some(rest) => &rest[..id::digits(rest)],
        None => section(text.trim_start_matches(' '))?,
    };
    if name.is_empty() {
        return None;
    }
    let length = range_in(text, name).end;
    Some(Part { name, length })
}

/// The `§2.1` that opens `text`, without the full stop of its sentence.
fn section(text: &str) -> Option<&str> {
    let number = text.strip_prefix('§')?.trim_start();
    let rest = number.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '.');
    Some(text[..text.len() - rest.len()].trim_end_matches('.'))
}

/// The ASCII letters, digits and `marks` that open `text`, up to `longest` of them.
fn opening_word<'a>(text: &'a str, marks: &[u8], longest: usize) -> &'a str {
    let length = text
        .bytes()
        .take(longest)
        .take_while(|byte| byte.is_ascii_alphanumeric() || marks.contains(byte))
        .count();
    &text[..length]
}

/// "`.md` files" names a kind of file, and no document.
fn is_document(path: &str) -> bool {
    Markup::of(path).is_some() && path.rfind('.') != Some(0)
}

#[cfg(test)]
mod tests {
    use crate::header::examples::check;

    fn details(text: &str) -> String {
        let Some((reference, _)) = super::scan(text, &|_| None) else {
            return "no reference".into();
        };
        let mut details = Vec::new();
        details.extend(reference.name.map(|name| format!("name {name}")));
        details.extend(reference.target.map(|target| format!("target {target}")));
        details.extend(reference.part.map(|part| format!("part {part}")));
        if reference.bare {
            details.push("bare".into());
        }
        details.join(", ")
    }

    #[test]
    fn numbers() {
        let rows = [
            ("ADR #4", "name ADR-4"),
            ("ADRs 4 and 5", "name ADR-4"),
            ("007", "name 007"),
            ("07", "name 07, bare"),
            ("20250301-rota", "name 20250301-rota"),
            ("4.2", "no reference"),
            ("2025-03-01", "no reference"),
            ("ADR-4#2", "name ADR-4, part 2"),
            ("ADR-4 §2.1.", "name ADR-4, part §2.1"),
        ];
        check(&rows, details);
    }

    #[test]
    fn paths_and_links() {
        let rows = [
            ("../adr/0004-rota.md.", "target ../adr/0004-rota.md"),
            ("`.md`", "no reference"),
            ("`0004-rota.md`", "target 0004-rota.md"),
            ("[ADR 4](0004-rota.md)", "name ADR-4, target 0004-rota.md"),
            ("[[ADR-4]]", "name ADR-4, target ADR-4"),
            ("[2 of the rules](0004-rota.md)", "target 0004-rota.md"),
            ("[Rota §2](0004-rota.md)", "target 0004-rota.md, part §2"),
            (
                "[Rota](0004-rota.md#nights)",
                "target 0004-rota.md, part nights",
            ),
            (
                "[Rota](https://example.com/rota#nights)",
                "target https://example.com/rota",
            ),
        ];
        check(&rows, details);
    }
}
