//! In reStructuredText the width of a line matters, so a repair that changes it has to look around.

use crate::markup::{LineKind, Lines, Markup, line_end};
use std::ops::Range;

type Splice = (Range<usize>, String);

/// Resizes the lines under and over each heading that changes, and takes out the splices that would push a table's
/// cell over its border. Gives the offsets of those.
pub(crate) fn keep(text: &str, markup: Markup, splices: &mut Vec<Splice>) -> Vec<usize> {
    if markup != Markup::Restructured || splices.iter().all(|splice| growth(splice) == 0) {
        return Vec::new();
    }
    let tables = tables(text);
    let is_in_table = |splice: &mut Splice| {
        growth(splice) != 0 && tables.iter().any(|table| table.contains(&splice.0.start))
    };
    let left = splices
        .extract_if(.., is_in_table)
        .map(|(range, _)| range.start)
        .collect();

    splices.sort_by_key(|(range, _)| range.start);
    let mut adornments = Vec::new();
    for line in Lines::new(text, 0, markup) {
        if let LineKind::Heading(_) = line.kind {
            let first = splices.partition_point(|(range, _)| range.start < line.span.start);
            let inside = splices[first..]
                .iter()
                .take_while(|(range, _)| range.start < line.span.end);
            adornments.extend(resized(text, line.span.clone(), inside.map(growth).sum()));
        }
    }
    splices.extend(adornments);
    left
}

fn growth((range, new): &Splice) -> isize {
    new.len() as isize - range.len() as isize
}

/// The lines change by as much as their heading, so that any slack stays and the way back is exact.
fn resized(text: &str, heading: Range<usize>, growth: isize) -> Vec<Splice> {
    let underline = line_end(text, heading.start).1..heading.end;
    let marks = text[underline.clone()].trim_end();
    if growth == 0 || marks.is_empty() {
        return Vec::new();
    }
    let new = marks[..1].repeat(marks.len().saturating_add_signed(growth));
    let mut splices = vec![(underline.start..underline.start + marks.len(), new.clone())];
    let above = text[..heading.start].trim_end();
    if above.lines().next_back() == Some(marks)
        && text[above.len()..heading.start].matches('\n').count() == 1
    {
        splices.push((above.len() - marks.len()..above.len(), new));
    }
    splices
}

/// The rows of grid tables, and simple tables from their first border to their last.
fn tables(text: &str) -> Vec<Range<usize>> {
    let mut tables = Vec::new();
    let mut simple_table_start = None;
    let mut start = 0;
    for whole in text.split_inclusive('\n') {
        let end = start + whole.len();
        let line = whole.trim();
        let is_border = line.contains("= ") && line.bytes().all(|byte| b"= ".contains(&byte));
        if line.starts_with('|') && line.ends_with('|') {
            tables.push(start..end);
        } else if is_border {
            let first = *simple_table_start.get_or_insert(start);
            // The last border is the one above a blank line.
            if text[end..]
                .lines()
                .next()
                .is_none_or(|next| next.trim().is_empty())
            {
                tables.push(first..end);
                simple_table_start = None;
            }
        }
        start = end;
    }
    tables
}
