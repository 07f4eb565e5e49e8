//! Which lines of a file a call prints. It matters only for a single-file log, whose lines are many records.

use std::ops::RangeInclusive;

/// The end of a range that runs to the last line.
pub(crate) const END: usize = usize::MAX;

/// What one program passes on of the lines that it gets.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cut {
    /// Those with these numbers, from 1.
    Lines(Vec<RangeInclusive<usize>>),
    /// The last so many.
    Last(usize),
    /// Any of them, in any order.
    Unknown,
}

impl Cut {
    pub(crate) fn between(first: usize, last: usize) -> Self {
        Self::Lines(vec![first..=last])
    }
}

/// The numbers, in order, of the lines that may be left of `line_count` after one cut follows another.
pub(crate) fn lines_left(cuts: &[Cut], line_count: usize) -> Vec<usize> {
    let mut lines: Vec<usize> = (1..=line_count).collect();
    for cut in cuts {
        match cut {
            Cut::Lines(ranges) => lines = at_places(&lines, ranges),
            Cut::Last(count) => lines = lines.split_off(lines.len().saturating_sub(*count)),
            // Later cuts count lines that we no longer know.
            Cut::Unknown => break,
        }
    }
    lines
}

fn at_places(lines: &[usize], ranges: &[RangeInclusive<usize>]) -> Vec<usize> {
    let mut kept = Vec::new();
    for (&line, place) in lines.iter().zip(1..) {
        if ranges.iter().any(|range| range.contains(&place)) {
            kept.push(line);
        }
    }
    kept
}
