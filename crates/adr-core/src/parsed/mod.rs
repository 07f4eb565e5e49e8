//! From the text of one file to its entries. Parsing never fails: what cannot be read is absent, and a defect says why.

mod dates;
mod defect;
mod entry;
mod properties;
mod reader;
mod signs;
mod single;
#[cfg(test)]
mod tests;
mod titles;

pub(crate) use defect::Defect;
pub(crate) use entry::{Entry, EntryKind, Listed, Opening, Written};
pub(crate) use signs::Signs;
pub(crate) use titles::share_most_words;

use crate::header::{self, Header};
use crate::id::{Id, Scheme};
use crate::markup::Markup;
use crate::vocabulary::Vocabulary;
use reader::Reader;

/// All that a log keeps of one file.
#[derive(Clone, Debug)]
pub(crate) struct Parsed {
    /// In the order of the file, so a section follows its container.
    pub(crate) entries: Vec<Entry>,
    pub(crate) defect: Option<Defect>,
    pub(crate) signs: Signs,
}

impl Parsed {
    /// `id` is the one that the file's name gives.
    pub(crate) fn read(text: &str, markup: Markup, id: &Id, vocabulary: &Vocabulary) -> Self {
        let header = Header::read(text, markup, vocabulary);
        Reader::new(text, markup, id, vocabulary).read(&header)
    }

    /// The same from the first bytes of a file of `size` bytes, unless anything further down could change the result.
    pub(crate) fn read_opening(
        bytes: &[u8],
        size: usize,
        markup: Markup,
        id: &Id,
        vocabulary: &Vocabulary,
    ) -> Option<Self> {
        // A file without a number is a record only if it has a Decision section, which may be anywhere.
        if id.scheme == Scheme::Named {
            return None;
        }
        let text = plain_lines(bytes)?;
        let header = Header::read(text, markup, vocabulary);
        if !header.is_settled
            || header.fault.is_some()
            || header::sections::is_container(id, &header)
        {
            return None;
        }
        let reader = Reader::new(text, markup, id, vocabulary);
        let mut parsed = reader.read(&header);
        // The definition of a link such as `[ADR-4][old]` is usually at the end of the file.
        if reader.has_looked_up_a_link() {
            return None;
        }
        for entry in &mut parsed.entries {
            entry.span.end = size;
        }
        Some(parsed)
    }

    /// A file of which only the name is known. It is still listed, so that no record is dropped in silence.
    pub(crate) fn unreadable(id: &Id, defect: Defect) -> Self {
        Self {
            entries: vec![Entry::from_name(id)],
            defect: Some(defect),
            signs: Signs::default(),
        }
    }

    /// The entry that stands for the file as a whole, if there is one.
    pub(crate) fn whole(&self) -> Option<&Entry> {
        self.entries
            .first()
            .filter(|entry| entry.kind == EntryKind::WholeFile)
    }

    /// The entries that are no sections.
    pub(crate) fn records(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.is_section())
    }

    pub(crate) fn is_over_the_limit(&self) -> bool {
        self.defect == Some(Defect::HeaderOverTheLimit)
    }

    /// Whether its header has the markers of an unresolved merge.
    pub(crate) fn has_conflict(&self) -> bool {
        matches!(self.defect, Some(Defect::Conflict { .. }))
    }
}

/// The whole lines of a file's opening, if they are plain UTF-8, which decoding leaves as it is. Any other opening
/// takes the long way, where the whole file is decoded.
fn plain_lines(opening: &[u8]) -> Option<&str> {
    let lines = &opening[..=memchr::memrchr(b'\n', opening)?];
    // A NUL may mean binary data or UTF-16, and `<` or `{` may open a comment that ends further down.
    if memchr::memchr3(0, b'<', b'{', lines).is_some() {
        return None;
    }
    let text = std::str::from_utf8(lines).ok()?;
    if text.starts_with('\u{feff}') {
        return None;
    }
    Some(text)
}
