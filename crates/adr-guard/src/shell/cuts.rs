//! The line numbers in the arguments of `head`, `sed` and their kin.

use super::options::CommandLine;
use crate::window::{Cut, END};
use std::ops::RangeInclusive;

/// `head` and `tail` print this many lines unasked.
const USUAL_COUNT: usize = 10;
/// Each range is tried on each line, and nobody types more of them than this.
const MOST_RANGES: usize = 64;

/// What a reader passes on of its input.
pub(super) fn of(name: &str, line: &CommandLine, script: &str) -> Cut {
    let cut = match name {
        "cat" | "nl" | "more" | "less" => Some(Cut::between(1, END)),
        "head" => head(line),
        "tail" => tail(line),
        "bat" | "batcat" => bat(line),
        "sed" | "gsed" => sed(line, script),
        "awk" | "gawk" | "mawk" => awk(script),
        _ => None,
    };
    cut.unwrap_or(Cut::Unknown)
}

fn head(line: &CommandLine) -> Option<Cut> {
    Some(Cut::between(1, count(line)?.parse().ok()?))
}

/// `tail -n +30` starts at line 30, and `tail -n 30` prints the last 30.
fn tail(line: &CommandLine) -> Option<Cut> {
    let count = count(line)?;
    match count.strip_prefix('+') {
        Some(first) => Some(Cut::between(first.parse().ok()?, END)),
        None => Some(Cut::Last(count.parse().ok()?)),
    }
}

/// The `20` of `-n 20` or of `-20`. There is none if bytes are counted.
fn count(line: &CommandLine) -> Option<String> {
    if line.has(&["c", "bytes"]) {
        return None;
    }
    if let Some(count) = line.values(&["n", "lines"]).last() {
        return Some(count.into());
    }
    let digits = line.digits();
    if digits.is_empty() {
        return Some(USUAL_COUNT.to_string());
    }
    Some(digits)
}

/// `-r 10:20`, `-r 10:`, `-r :20`, `-r 10:+5` or `-r 10`.
fn bat(line: &CommandLine) -> Option<Cut> {
    let mut ranges = Vec::new();
    for written in line.values(&["r", "line-range"]) {
        let (first, last) = written.split_once(':').unwrap_or((written, written));
        let first = if first.is_empty() { "1" } else { first };
        let last = if last.is_empty() { "$" } else { last };
        ranges.push(range(first, last)?);
    }
    if ranges.is_empty() {
        ranges.push(1..=END);
    }
    lines(ranges)
}

/// `sed -n '10,20p;40p'`, `sed 20q` or `sed '10,20!d'`.
fn sed(line: &CommandLine, script: &str) -> Option<Cut> {
    if !line.has(&["n", "quiet", "silent"]) {
        if let Some(last) = script.strip_suffix('q') {
            return Some(Cut::between(1, last.parse().ok()?));
        }
        return lines(vec![sed_address(script.strip_suffix("!d")?)?]);
    }
    let mut scripts: Vec<&str> = line.values(&["e", "expression"]).collect();
    if scripts.is_empty() {
        scripts.push(script);
    }
    let mut ranges = Vec::new();
    for command in scripts.iter().flat_map(|script| script.split([';', '\n'])) {
        let command = command.trim();
        // In `10,20p;21q`, quitting only saves time.
        if !command.is_empty() && !command.ends_with('q') {
            ranges.push(sed_address(command.strip_suffix('p')?)?);
        }
    }
    lines(ranges)
}

fn sed_address(address: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = address.split_once(',').unwrap_or((address, address));
    range(first.trim(), last.trim())
}

/// `NR >= 10 && NR <= 20` or `NR == 10, NR == 20`, with any action after it.
fn awk(script: &str) -> Option<Cut> {
    let (condition, action) = script.split_once('{').unwrap_or((script, ""));
    // A second rule may print other lines.
    if action.contains('{') {
        return None;
    }
    let condition = condition.replace("FNR", "NR").replace(' ', "");
    if let Some((first, last)) = condition.split_once(',') {
        let range = range(first.strip_prefix("NR==")?, last.strip_prefix("NR==")?)?;
        return lines(vec![range]);
    }
    let mut first = 1;
    let mut last = END;
    for comparison in condition.split("&&") {
        let comparison = comparison.strip_prefix("NR")?;
        let digits = comparison.find(|c: char| c.is_ascii_digit())?;
        let (operator, number) = comparison.split_at(digits);
        let number: usize = number.parse().ok()?;
        match operator {
            ">=" => first = number,
            ">" => first = number.saturating_add(1),
            "<=" => last = number,
            "<" => last = number.saturating_sub(1),
            "==" => return Some(Cut::between(number, number)),
            _ => return None,
        }
    }
    Some(Cut::between(first, last))
}

/// `last` is a number, `$` for the end, or `+5` for five lines after the first.
fn range(first: &str, last: &str) -> Option<RangeInclusive<usize>> {
    let first: usize = first.parse().ok()?;
    if last == "$" {
        return Some(first..=END);
    }
    match last.strip_prefix('+') {
        Some(more) => Some(first..=first.saturating_add(more.parse().ok()?)),
        None => Some(first..=last.parse().ok()?),
    }
}

fn lines(ranges: Vec<RangeInclusive<usize>>) -> Option<Cut> {
    if ranges.len() > MOST_RANGES {
        return None;
    }
    Some(Cut::Lines(ranges))
}
