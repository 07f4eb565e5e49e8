//! The part of a review that says where the drafted words differ from those of the sources.

use super::comparison::{Comparison, Finding};
use super::shifts::{Shift, ShiftKind};
use super::views::without_html;
use adr_context::budget::first_few;
use adr_context::escape::markdown;
use adr_core::text::{clip_at_word, is_cjk};
use std::collections::{BTreeMap, BTreeSet};

/// The gravest flags keep their sentences even in the review of very short records.
const ALWAYS_QUOTED: usize = 3;
/// In bytes: a long sentence. A row of a table can be far longer.
const LONGEST_QUOTE: usize = 400;
/// In bytes: the few words before and after a change that place it in its sentence.
const CONTEXT: usize = 40;
/// In bytes, a few screens. More differences that have no flag would only tire the reader.
const LONGEST_UNFLAGGED: usize = 6000;
const MOST_WORDS_NAMED: usize = 3;
/// In bytes: the headings, and the count of the differences that are not shown.
const FRAME: usize = 100;

/// "2 negation, 1 lost", or "none".
pub(super) fn tally(comparison: &Comparison) -> String {
    let flagged: Vec<&Finding> = flagged(comparison).collect();
    let mut counts = Vec::new();
    for of_a_kind in flagged.chunk_by(|a, b| gravest(a) == gravest(b)) {
        counts.push(format!("{} {}", of_a_kind.len(), gravest(of_a_kind[0])));
    }
    if counts.is_empty() {
        return "none".into();
    }
    format!("⚠️ {}", counts.join(", "))
}

/// Every flag, and then what is merely new, reworded or left out. Sentences are quoted while `room` bytes last.
pub(super) fn sections(comparison: &Comparison, room: usize) -> String {
    let mut text = counts(comparison);
    let flags: Vec<&Finding> = flagged(comparison).collect();
    let mut room = room.saturating_sub(text.len() + FRAME);
    let reserved = places_alone(&flags).len();
    let mut quoted = 0;
    for flag in &flags {
        let item = headline(flag) + &quotes(flag);
        if quoted >= ALWAYS_QUOTED && item.len() + reserved > room {
            break;
        }
        room = room.saturating_sub(item.len());
        text += &item;
        quoted += 1;
    }
    let places = places_alone(&flags[quoted..]);
    text += &places;
    if !text.is_empty() {
        text = format!("\n## Flags\n\n{text}");
    }
    text + &unflagged(comparison, room.saturating_sub(places.len()))
}

/// "- ⚠️ ADR-0004, line 17, 21: 3 more (strength)", for the flags that have no room for their sentences.
fn places_alone(flags: &[&Finding]) -> String {
    let mut text = String::new();
    for of_a_kind in flags.chunk_by(|a, b| gravest(a) == gravest(b)) {
        let mut by_source: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for flag in of_a_kind {
            by_source
                .entry(&flag.source)
                .or_default()
                .push(flag.old.line);
        }
        for (source, lines) in by_source {
            let count = lines.len();
            let lines: Vec<String> = BTreeSet::from_iter(lines)
                .iter()
                .map(usize::to_string)
                .collect();
            text += &format!(
                "- ⚠️ {}, line {}: {count} more ({})\n",
                markdown(source),
                lines.join(", "),
                gravest(of_a_kind[0])
            );
        }
    }
    text
}

pub(super) fn flagged(comparison: &Comparison) -> impl Iterator<Item = &Finding> {
    let findings = comparison.findings.iter();
    findings.filter(|finding| finding.is_flagged())
}

fn counts(comparison: &Comparison) -> String {
    let Comparison {
        unchanged,
        findings,
        ..
    } = comparison;
    if *unchanged == 0 && findings.is_empty() {
        return String::new();
    }
    let unflagged: Vec<_> = findings
        .iter()
        .filter(|finding| !finding.is_flagged())
        .collect();
    let left_out = unflagged
        .iter()
        .filter(|finding| finding.new.is_none())
        .count();
    let mut text = String::from("Only words are compared; you judge the meaning.");
    if unchanged + unflagged.len() > 0 {
        let reworded = unflagged.len() - left_out;
        text += &format!(
            " Sentences with no flag: {unchanged} unchanged, {reworded} reworded, {left_out} left out."
        );
    }
    text + if unflagged.len() < findings.len() {
        "\n\n"
    } else {
        "\n"
    }
}

/// "- ⚠️ ADR-0004, line 17: number (thirty → 90)"
fn headline(finding: &Finding) -> String {
    let mut changes: Vec<String> = finding.shifts.iter().map(in_words).collect();
    if finding.new.is_none() {
        changes.push("lost".into());
    }
    let summary = if finding.is_in_summary {
        ", as CURRENT puts it"
    } else {
        ""
    };
    format!("- ⚠️ {}{summary}: {}\n", place(finding), changes.join("; "))
}

fn place(finding: &Finding) -> String {
    format!("{}, line {}", markdown(&finding.source), finding.old.line)
}

fn in_words(shift: &Shift) -> String {
    let [lost, gained] = [&shift.lost, &shift.gained].map(|words| {
        let few = first_few(words.iter().cloned(), MOST_WORDS_NAMED);
        markdown(&few.join(", "))
    });
    let kind = name(shift.kind);
    if lost.is_empty() {
        format!("{kind} (adds \"{gained}\")")
    } else if gained.is_empty() {
        format!("{kind} (drops \"{lost}\")")
    } else {
        format!("{kind} (\"{lost}\" → \"{gained}\")")
    }
}

fn gravest(finding: &Finding) -> &'static str {
    finding
        .shifts
        .first()
        .map_or("lost", |shift| name(shift.kind))
}

fn name(kind: ShiftKind) -> &'static str {
    match kind {
        ShiftKind::Negation => "negation",
        ShiftKind::Strength => "strength",
        ShiftKind::Number => "number",
        ShiftKind::Name => "name",
    }
}

fn quotes(finding: &Finding) -> String {
    let Some(new) = &finding.new else {
        return format!("  - was: {}\n", quote(&finding.old.text));
    };
    let [old, new] = around_the_change(&finding.old.text, &new.text);
    format!("  - was: {}\n  - now: {}\n", quote(&old), quote(&new))
}

fn quote(sentence: &str) -> String {
    without_html(&clip_at_word(sentence, LONGEST_QUOTE))
}

/// Both sentences without the far part of the start and the end that they share.
fn around_the_change(old: &str, new: &str) -> [String; 2] {
    let from_start = old.bytes().zip(new.bytes());
    let same_start = from_start.take_while(|(a, b)| a == b).count();
    let from_end = old
        .bytes()
        .skip(same_start)
        .rev()
        .zip(new.bytes().skip(same_start).rev());
    let same_end = from_end.take_while(|(a, b)| a == b).count();
    let is_break = |c: char| c == ' ' || is_cjk(c);

    [old, new].map(|text| {
        let before = &text[..text.floor_char_boundary(same_start.saturating_sub(CONTEXT))];
        let start = before.rfind(is_break).unwrap_or(0);
        let reach = text.ceil_char_boundary(text.len() - same_end.saturating_sub(CONTEXT));
        let end = text[reach..]
            .find(is_break)
            .map_or(text.len(), |at| reach + at);
        let opening = if start > 0 { "…" } else { "" };
        let closing = if end < text.len() { "…" } else { "" };
        format!("{opening}{}{closing}", text[start..end].trim())
    })
}

fn unflagged(comparison: &Comparison, room: usize) -> String {
    let mut room = room.min(LONGEST_UNFLAGGED);
    let mut items = Vec::new();
    for (record, rule) in &comparison.new_rules {
        let record = markdown(record);
        items.push(format!("- New rule in {record}: {}\n", quote(rule)));
    }
    for finding in &comparison.findings {
        if !finding.is_flagged() {
            let fate = if finding.new.is_some() {
                "reworded"
            } else {
                "left out"
            };
            items.push(format!("- {}: {fate}\n{}", place(finding), quotes(finding)));
        }
    }
    if items.is_empty() {
        return String::new();
    }
    let mut text = String::from("\n## Other differences\n\n");
    for (at, item) in items.iter().enumerate() {
        if item.len() > room {
            return text + &format!("- {} not shown: compare the records.\n", items.len() - at);
        }
        room -= item.len();
        text += item;
    }
    text
}
