//! What a way of editing declares, and the places of a header where it may do so.

use super::document::Document;
use crate::header::{Field, Statement};
use crate::markup::{front_matter, line_end};
use crate::vocabulary::Label;
use std::collections::HashSet;
use std::ops::Range;

/// New text in place of a range of the file. An empty range is an insertion.
#[derive(Clone)]
pub(super) struct Splice {
    pub(super) range: Range<usize>,
    pub(super) text: String,
}

/// One way to make an edit.
pub(super) type Change = Vec<Splice>;

/// The only places that an edit of a header can touch.
pub(super) struct Editable<'a> {
    text: &'a str,
    /// The values of statuses, of relations and of the fields that the edit names, in order.
    values: Vec<Range<usize>>,
    /// The ends of fields and headings, after which new lines may follow.
    line_ends: HashSet<usize>,
    /// Where the text below the front matter starts, or the first field of an entry.
    top: Option<usize>,
}

impl<'a> Editable<'a> {
    /// `labels` are those of the fields that the edit is about, besides statuses and relations.
    pub(super) fn of(document: &Document<'a>, labels: &[&str]) -> Self {
        let mut values = Vec::new();
        let mut line_ends = HashSet::new();
        for statement in document.fields() {
            if is_status_or_relation(statement)
                || labels
                    .iter()
                    .any(|label| document.has_label(statement, label))
            {
                values.push(statement.value.clone());
            }
            let ends_a_line = !document.is_row() && !document.is_in_heading(statement);
            if ends_a_line && !matches!(statement.field, Field::Banner | Field::Lead) {
                line_ends.insert(statement.span.end);
            }
        }
        values.sort_by_key(|value| value.start);
        let mut top = document.first_field_of_entry().map(|it| it.span.start);
        // The top of a single-file log belongs to none of its entries.
        if !document.record.is_entry() {
            top = Some(document.header.front_matter_end);
            for entry in front_matter::split(document.text).entries {
                line_ends.insert(line_end(document.text, entry.span.end).0);
            }
        }
        line_ends.extend(
            document
                .header
                .status_heading
                .as_ref()
                .map(|heading| heading.span.end),
        );
        line_ends.extend(document.title_end());
        Self {
            text: document.text,
            values,
            line_ends,
            top,
        }
    }

    /// The text with the change, unless a splice lies elsewhere or overlaps another.
    pub(super) fn apply(&self, mut change: Change) -> Option<String> {
        change.sort_by_key(|splice| splice.range.start);
        let mut edited = String::with_capacity(self.text.len());
        let mut copied = 0;
        for splice in change {
            if !self.permits(&splice) {
                return None;
            }
            edited.push_str(self.text.get(copied..splice.range.start)?);
            edited.push_str(&splice.text);
            copied = splice.range.end;
        }
        edited.push_str(self.text.get(copied..)?);
        Some(edited)
    }

    fn permits(&self, Splice { range, text }: &Splice) -> bool {
        let earlier = &self.values[..self
            .values
            .partition_point(|value| value.start <= range.start)];
        if range.start <= range.end && earlier.iter().rev().any(|value| range.end <= value.end) {
            return true;
        }
        if range.start != range.end {
            return false;
        }
        // Outside a value, only whole lines may be added, so that each old line stays as it was.
        let follows_a_line =
            self.line_ends.contains(&range.start) && text.starts_with(['\n', '\r']);
        let opens_the_text = Some(range.start) == self.top && text.ends_with(['\n', '\r']);
        follows_a_line || opens_the_text
    }
}

fn is_status_or_relation(statement: &Statement) -> bool {
    match statement.field {
        Field::Plain(label) => label == Label::Status,
        Field::Relation { .. } | Field::StatusParagraph | Field::NestedStatus => true,
        Field::Banner | Field::Lead => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Project;

    const TEXT: &str =
        "# 1. Poll\n\nDate: 2026-01-02\nOwner: web\nStatus: Draft\n\n## Context\n\nA draft.\n";

    /// Applies splices, each given as the text before its range, the old text and the new.
    fn apply(splices: &[(&str, &str, &str)]) -> Option<String> {
        let log = Project::from_files([("adr/0001-poll.md", TEXT)])
            .unwrap()
            .load()
            .unwrap();
        let document = Document::read(log.find("1").unwrap(), TEXT).unwrap();
        let change = splices.iter().map(|(before, old, new)| {
            let start = TEXT.find(&format!("{before}{old}")).unwrap() + before.len();
            Splice {
                range: start..start + old.len(),
                text: new.to_string(),
            }
        });
        Editable::of(&document, &[]).apply(change.collect())
    }

    #[test]
    fn a_status_may_change_and_a_line_may_follow_a_field() {
        let edited = apply(&[
            ("Status: ", "Draft", "Accepted"),
            ("web", "", "\nAmends: ADR-2"),
        ]);
        assert_eq!(
            edited.unwrap(),
            TEXT.replace("Status: Draft", "Amends: ADR-2\nStatus: Accepted")
        );
    }

    #[test]
    fn a_splice_anywhere_else_is_refused() {
        for splice in [
            ("# 1. ", "Poll", "Push"),
            ("Date: ", "2026", "2027"),
            ("Owner: web", "", ", app"),
            ("Status", ": Draft", ": Accepted"),
            ("Status: ", "Draft\n", "Accepted"),
            ("A ", "draft", "plan"),
            ("A draft.", "", "\nAmends: ADR-2"),
        ] {
            assert_eq!(apply(&[splice]), None, "{splice:?}");
        }
        assert_eq!(
            apply(&[
                ("Status: ", "Draft", "Accepted"),
                ("Status: D", "raft", "one")
            ]),
            None
        );
    }
}
