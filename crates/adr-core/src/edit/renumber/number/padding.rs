//! `ADR-150` does not show whether its author would write `ADR-12` or `ADR-012`. The numbers around it do.

use crate::Record;
use crate::id;
use std::sync::OnceLock;

/// Habits change over the years, so only this many records next to the new number are asked.
const NEIGHBOURS: usize = 20;

/// What a number stands in.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::edit::renumber) enum Setting {
    /// `0012-queue.md`, which is padded as the file is.
    Path,
    /// `ADR-0012`, `id: 12` or `[12]`, which is padded as others after the same words are.
    Name,
    /// `# 12. Queue`, which is padded as other titles are.
    Heading,
}

pub(super) struct Padding<'a> {
    /// How many digits a file's name has at least.
    of_files: usize,
    neighbours: Vec<Record<'a>>,
    /// Their texts, which few renumberings need.
    texts: OnceLock<Vec<String>>,
}

impl<'a> Padding<'a> {
    pub(super) fn of(record: Record<'a>, new_number: u64) -> Self {
        let mut neighbours = record.log.records_in(record.root());
        neighbours.retain(|other| *other != record);
        let own = super::written(record);
        let last_padded = neighbours
            .iter()
            .rev()
            .map(|other| super::written(*other))
            .find(|n| n.starts_with('0'));
        let of_files = match last_padded {
            _ if own.starts_with('0') => id::digits(own),
            Some(padded) => id::digits(padded).min(id::digits(own)),
            None => 1,
        };
        neighbours.sort_by_key(|other| other.entry().id.number().unwrap_or(0).abs_diff(new_number));
        neighbours.truncate(NEIGHBOURS);
        Self {
            of_files,
            neighbours,
            texts: OnceLock::new(),
        }
    }

    /// The width for a number in place of the one at `offset` of `text`, which has no zero in front.
    pub(super) fn width(&self, text: &str, offset: usize, setting: Setting) -> usize {
        let lead = lead(&text[..offset]);
        let mut near = Vec::new();
        let mut far = Vec::new();
        match setting {
            Setting::Name if !lead.is_empty() => {
                near = numbers_after(lead, text);
                for other in self.texts.get_or_init(|| self.read_neighbours()) {
                    far.extend(numbers_after(lead, other));
                }
            }
            Setting::Heading => {
                let titled = self
                    .neighbours
                    .iter()
                    .filter_map(|other| other.entry().heading_number.as_ref());
                far.extend(titled.map(|number| &*number.text));
            }
            Setting::Name | Setting::Path => {}
        }
        // The old number would have shown any padding wider than itself. The narrowest wins a tie.
        let widths = (1..=id::digits(&text[offset..])).rev();
        let best = widths.max_by_key(|&width| {
            (
                fitting(&near, width),
                fitting(&far, width),
                width == self.of_files,
            )
        });
        best.unwrap_or(1)
    }

    fn read_neighbours(&self) -> Vec<String> {
        self.neighbours
            .iter()
            .filter_map(|other| other.text().ok())
            .collect()
    }
}

/// The numbers after `lead` that are no part of a file's name or of a date.
fn numbers_after<'t>(lead: &str, text: &'t str) -> Vec<&'t str> {
    let mut numbers = Vec::new();
    for (at, _) in text.match_indices(lead) {
        let rest = &text[at + lead.len()..];
        let (number, after) = rest.split_at(id::digits(rest));
        if !number.is_empty() && !after.starts_with(['-', '_', '/']) && !after.starts_with(".md") {
            numbers.push(number);
        }
    }
    numbers
}

/// What opens a reference: a word with its marks (`ADR-`, `id: "`), or a bracket or comma alone.
fn lead(before: &str) -> &str {
    let line = before.rsplit('\n').next().unwrap_or(before);
    let up_to_word = line.trim_end_matches(|c: char| !c.is_alphanumeric());
    if let Some(mark) = line[up_to_word.len()..].rfind(['[', '(', ',']) {
        return &line[up_to_word.len() + mark..];
    }
    &line[up_to_word.trim_end_matches(char::is_alphabetic).len()..]
}

/// How many of these numbers are written as padding to `width` writes them.
fn fitting(numbers: &[&str], width: usize) -> usize {
    numbers
        .iter()
        .filter(|number| number.len() == id::unpad(number).len().max(width))
        .count()
}
