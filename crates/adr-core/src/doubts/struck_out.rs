//! A rule that the record itself has struck out.

use super::doubt::Sign;
use super::prose::Text;
use super::{Doubt, DoubtKind, Extent, Strength};
use crate::Effective;
use crate::body::{Body, ChangeKind};
use crate::markup::range_in;

/// Parts of the marks that strike text out, in any markup. Few records have one, and only those are parsed.
const MARKS: [&str; 5] = ["~~", "<del>", "<s>", "strike", "line-through"];
/// In bytes, with its marks. Less is a word or a number that was corrected.
const SHORTEST_RULE: usize = 24;

/// The first struck-out rule of the decision. One is enough to send the reader to the record.
pub(super) fn find<'a>(text: &Text<'a, '_>) -> Option<Doubt<'a>> {
    let record = text.record;
    let own = text.own_range();
    let written = &text.file[own.clone()];
    let has_mark =
        |mark: &&str| memchr::memmem::find(written.as_bytes(), mark.as_bytes()).is_some();
    // A partial record is known to have lost a rule, and a proposed one is still being edited.
    if matches!(record.effective(), Effective::Partial | Effective::Proposed)
        || !MARKS.iter().any(has_mark)
    {
        return None;
    }
    let body = Body::new(written.into(), record.markup());
    let mut struck = body.later_changes();
    struck.retain(|change| {
        change.kind == ChangeKind::StruckOut && change.passage.text.len() >= SHORTEST_RULE
    });
    let first = struck.iter().min_by_key(|change| change.line)?;
    let range = range_in(body.whole().text, first.passage.text);
    let lines_above = if record.is_entry() {
        record.line() - 1
    } else {
        0
    };
    let sign = Sign {
        path: record.path(),
        line: lines_above + first.line,
        range: own.start + range.start..own.start + range.end,
        words: first.passage.text,
    };
    Some(Doubt {
        extent: Extent::Part { scope: None },
        strength: Strength::Fair,
        ..Doubt::new(record, DoubtKind::ToldInBody, sign)
    })
}
