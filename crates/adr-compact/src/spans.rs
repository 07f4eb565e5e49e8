//! Holds a new text to the spans that its maker declared, without trusting how it was made.

use std::ops::Range;

/// The line of `old` where text starts that lies outside `spans` and is not in `new` as it was.
pub(crate) fn first_stray_change(old: &str, new: &str, spans: &[Range<usize>]) -> Option<usize> {
    let mut spans = spans.to_vec();
    spans.sort_by_key(|span| span.start);
    let line_at = |offset: usize| {
        1 + old.as_bytes()[..offset]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count()
    };
    let Some(first) = spans.first() else {
        return (old != new).then_some(1);
    };
    let Some(mut rest) = old
        .get(..first.start)
        .and_then(|opening| new.strip_prefix(opening))
    else {
        return Some(1);
    };
    let mut kept_from = first.end;
    for span in &spans[1..] {
        // Any text may stand for a span, so the kept text after it is looked for at its first place.
        let Some((_, after)) = old
            .get(kept_from..span.start)
            .and_then(|kept| rest.split_once(kept))
        else {
            return Some(line_at(kept_from.min(old.len())));
        };
        rest = after;
        kept_from = span.end;
    }
    match old.get(kept_from..) {
        Some(ending) if rest.ends_with(ending) => None,
        _ => Some(line_at(kept_from.min(old.len()))),
    }
}

#[cfg(test)]
mod tests {
    use crate::draft::Draft;
    use adr_core::Project;

    #[test]
    fn a_plan_that_changes_a_byte_outside_its_spans_is_refused() {
        let old = "# 2. Use HTTP/2\n\nSee ADR-2, on port 2.\n";
        let project = Project::from_files([("adr/0002-http.md", old)]).unwrap();
        let rewrite = |new| Draft::over(&project).rewrite("adr/0002-http.md", new, &[2..3, 25..26]);
        rewrite("# 17. Use HTTP/2\n\nSee ADR-17, on port 2.\n").unwrap();
        for damaged in [
            "## 17. Use HTTP/2\n\nSee ADR-17, on port 2.\n",
            "# 17. Use HTTP/17\n\nSee ADR-17, on port 2.\n",
            "# 17. Use HTTP/2\n\nSee ADR-17, on port 17.\n",
            "# 17. Use HTTP/2\n\nSee ADR-17, on port 2.",
        ] {
            assert!(
                rewrite(damaged)
                    .unwrap_err()
                    .to_string()
                    .contains("outside the places"),
                "{damaged}"
            );
        }
    }
}
