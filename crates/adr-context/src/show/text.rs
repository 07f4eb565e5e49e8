//! The text form of `show`.

use super::{BYTES, Link, Show};
use crate::cautions::{doubt_lines, lines_in_words};
use adr_core::Effective;
use adr_core::text::{clip, one_line};
use std::fmt::{self, Write};

// The opening lines are never dropped, so even at their longest they must leave half of the room.
const NAME_BYTES: usize = 200;
const PATH_BYTES: usize = 400;
/// Deeper headings are indented no further.
const DEEPEST_INDENTED: u8 = 4;

impl fmt::Display for Show {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Only paths and IDs of absurd length are still too long after `fit`.
        f.write_str(&clip(&unbounded(self), BYTES))
    }
}

pub(super) fn unbounded(show: &Show) -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = write_all(&mut text, show);
    text
}

fn write_all(out: &mut String, show: &Show) -> fmt::Result {
    write_opening(out, show)?;
    write_links(out, show)?;
    write_outline(out, show)?;
    if show.omitted > 0 {
        writeln!(out, "({} more links or headings did not fit)", show.omitted)?;
    }
    if let Some(decision) = &show.decision
        && let Some(line) = show.decision_line
    {
        writeln!(out, "decision (line {line}):\n{decision}")?;
    }
    if let Some(end) = show.decision_goes_on_to {
        writeln!(out, "(the decision goes on to line {end})")?;
    }
    write_changes(out, show)
}

fn write_changes(out: &mut String, show: &Show) -> fmt::Result {
    let decision = show.decision.as_deref().unwrap_or_default();
    for change in &show.later_changes {
        // A note inside the decision has been read already.
        if !change.opening_only && decision.contains(&change.text) {
            continue;
        }
        writeln!(out, "later change (line {}):\n{}", change.line, change.text)?;
        if change.opening_only {
            writeln!(out, "(this change goes on to line {})", change.end_line)?;
        }
    }
    if show.later_changes_omitted > 0 {
        let count = show.later_changes_omitted;
        writeln!(
            out,
            "({count} older changes did not fit; `adr context` gives all)"
        )?;
    }
    Ok(())
}

/// The rule of a record that changes the shown one.
fn write_rule(out: &mut String, link: &Link) -> fmt::Result {
    let Some(gist) = &link.gist else {
        return Ok(());
    };
    let mark = gist.cautions.mark();
    match (gist.rule_line, mark) {
        (Some(_), Some(mark)) => writeln!(out, "  its rule (⚠️ {mark}): {}", gist.rule),
        (Some(_), None) => writeln!(out, "  its rule: {}", gist.rule),
        (None, Some(mark)) => writeln!(out, "  ⚠️ {mark}"),
        (None, None) => Ok(()),
    }
}

fn write_opening(out: &mut String, show: &Show) -> fmt::Result {
    if let Some(warning) = warning(show) {
        writeln!(out, "{warning}")?;
    }
    if !show.changed_at.is_empty() {
        let lines = lines_in_words(&show.changed_at);
        writeln!(
            out,
            "⚠️ Changed later, at {lines}: read the decision with that."
        )?;
    }
    if let Some(notice) = show.notice {
        writeln!(out, "{notice}")?;
    }
    let id = clip(&show.id, NAME_BYTES);
    writeln!(out, "{id}: {}", clip(&show.title, NAME_BYTES))?;
    let path = one_line(&show.path);
    write!(out, "path: {}", clip(&path, PATH_BYTES))?;
    if let Some([first, last]) = show.lines {
        write!(out, ":{first}-{last}")?;
    }
    writeln!(out, " ({} bytes)", show.size)?;
    write!(out, "effective: {}", show.effective)?;
    if show.effective == Effective::Unknown {
        write!(out, " ({})", show.because)?;
    }
    if !show.doubts.is_empty() {
        write!(out, ", but doubted")?;
    }
    writeln!(out)?;
    for line in doubt_lines(&show.doubts, show.doubts_omitted) {
        writeln!(out, "{line}")?;
    }
    if let Some(date) = &show.date {
        writeln!(out, "date: {date}")?;
    }
    Ok(())
}

fn write_links(out: &mut String, show: &Show) -> fmt::Result {
    for link in &show.replaced_by {
        writeln!(out, "replaced by: {link}")?;
        write_rule(out, link)?;
    }
    for end in &show.final_successors {
        if !show.replaced_by.iter().any(|direct| direct.id == end.id) {
            writeln!(out, "end of the chain: {end}")?;
        }
    }
    for link in &show.replaces {
        writeln!(out, "replaces: {link}")?;
    }
    for link in &show.amended_by {
        writeln!(out, "amended by: {link}")?;
        write_rule(out, link)?;
    }
    for link in &show.amends {
        writeln!(out, "amends: {link}")?;
    }
    Ok(())
}

fn write_outline(out: &mut String, show: &Show) -> fmt::Result {
    if !show.sections.is_empty() {
        writeln!(out, "sections:")?;
    }
    for section in &show.sections {
        let status = section.effective.map_or("", Effective::name);
        let title = section.title.as_deref().unwrap_or_default();
        writeln!(out, "  {} {status}: {title}", section.id)?;
    }
    if !show.headings.is_empty() {
        writeln!(out, "headings:")?;
    }
    for heading in &show.headings {
        // Level 1 is the title, so level 2 stands at the margin.
        let depth = heading.level.min(DEEPEST_INDENTED) - 2;
        let indent = "  ".repeat(depth.into());
        writeln!(out, "  {:>3} {indent}{}", heading.line, heading.text)?;
    }
    Ok(())
}

fn warning(show: &Show) -> Option<String> {
    let holding = names(&show.final_successors, |link| {
        link.effective.is_some_and(|status| !status.is_retired())
    });
    let partly = names(&show.replaced_by, |link| link.state.takes_effect());
    Some(match show.effective {
        Effective::Superseded if holding.is_empty() => {
            "⚠️ Superseded, and no record in force in this log replaces it.".into()
        }
        Effective::Superseded => {
            format!("⚠️ Superseded: this no longer holds. Read {holding} instead.")
        }
        Effective::Partial if partly.is_empty() => {
            "⚠️ In force, but its status says that part of it is replaced.".into()
        }
        Effective::Partial => {
            format!("⚠️ In force, but partly replaced: read {partly} for the replaced part.")
        }
        Effective::Deprecated => "⚠️ Deprecated: this no longer holds.".into(),
        Effective::Rejected => "⚠️ Rejected: this was never adopted.".into(),
        Effective::Live | Effective::Proposed | Effective::Unknown => return None,
    })
}

/// The IDs of the wanted links, as a list in a sentence.
fn names(links: &[Link], is_wanted: fn(&Link) -> bool) -> String {
    let wanted = links.iter().filter(|link| is_wanted(link));
    let ids: Vec<&str> = wanted.map(|link| link.id.as_str()).collect();
    clip(&ids.join(", "), NAME_BYTES).into_owned()
}
