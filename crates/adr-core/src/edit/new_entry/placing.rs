//! Where a new entry goes, and the blank lines, rules and anchors that part it from its neighbour.

use super::Model;
use super::series::Order;
use crate::edit::habits::most_common;
use crate::header::{Field, field};
use crate::id::Id;
use crate::markup::{Line, LineKind};
use crate::vocabulary::{Label, Vocabulary};

/// New text for one place of the file, with `\n` for its line ends.
pub(super) struct Insertion {
    pub(super) at: usize,
    /// What stands above the entry's first line.
    pub(super) above: String,
    pub(super) rest: String,
}

pub(super) fn row(newest: &Model, order: Order, row: &str) -> Insertion {
    let span = &newest.lines[0].span;
    match order {
        Order::OldestFirst => Insertion {
            at: span.end,
            above: "\n".into(),
            rest: row.into(),
        },
        Order::NewestFirst => Insertion {
            at: span.start,
            above: String::new(),
            rest: format!("{row}\n"),
        },
    }
}

/// Beside the newest entry, and so above any closing section such as `How to add an entry`.
pub(super) fn entry(models: &[Model], order: Order, entry: &str, id: &Id) -> Insertion {
    let newest = &models[0];
    let separator = separator(models);
    let mut above = anchor_like(newest, id);
    let mut entry = entry;
    // The line over a reStructuredText heading is not where the entry starts.
    if let Some((overline, rest)) = entry.split_once('\n')
        && !overline.contains(char::is_alphanumeric)
    {
        above = format!("{above}{overline}\n");
        entry = rest;
    }
    match order {
        Order::OldestFirst => Insertion {
            at: newest.end(),
            above: format!("{separator}{above}"),
            rest: entry.into(),
        },
        Order::NewestFirst => Insertion {
            at: newest.start(),
            above,
            rest: format!("{entry}{separator}"),
        },
    }
}

/// A blank line, with a rule if most entries have one above them.
fn separator(models: &[Model]) -> String {
    let rules = models.iter().map(|model| {
        let above = model.text[..model.start()].trim_end().lines().next_back();
        above.filter(|line| is_rule(line))
    });
    match most_common(rules).flatten() {
        Some(rule) => format!("\n\n{rule}\n\n"),
        None => "\n\n".into(),
    }
}

/// `<a id="d-004"></a>` above the newest entry leads to `<a id="d-005"></a>`.
fn anchor_like(newest: &Model, id: &Id) -> String {
    let above = &newest.text[newest.start()..newest.lines[0].span.start];
    let Some(anchor) = above.lines().next() else {
        return String::new();
    };
    if !is_anchor(anchor) || newest.number().is_empty() || !anchor.contains(newest.number()) {
        return String::new();
    }
    let new = anchor.replace(newest.number(), &id.stem[id.digits.clone()]);
    if above.lines().any(|line| line.trim().is_empty()) {
        return format!("{new}\n\n");
    }
    format!("{new}\n")
}

impl Model<'_> {
    /// Where its heading starts, or the anchor or the overline above that.
    fn start(&self) -> usize {
        let heading = &self.lines[0].span;
        let mut start = heading.start;
        let underline = self.text[heading.clone()].lines().nth(1);
        if let Some(line_above) = self.text[..start].lines().next_back()
            && Some(line_above) == underline
        {
            start = crate::markup::range_in(self.text, line_above).start;
        }
        match self.text[..start].trim_end().lines().next_back() {
            Some(line) if is_anchor(line) => crate::markup::range_in(self.text, line).start,
            _ => start,
        }
    }

    /// Where its last words end. A rule or an anchor below them leads to what follows.
    pub(super) fn end(&self) -> usize {
        let own = self.start_of_footer().unwrap_or(self.lines.len());
        let mut lines = self.lines[..own].iter();
        let last = lines.rfind(|line| !self.is_between_entries(line));
        last.unwrap_or(&self.lines[0]).span.end
    }

    /// The index of the rule above a paragraph that closes the file, such as `*Add new entries above.*`
    fn start_of_footer(&self) -> Option<usize> {
        if !self.text[self.lines.last()?.span.end..].trim().is_empty() {
            return None;
        }
        // An entry that has rules between its parts has more than a paragraph below the first.
        let mut lines = self.lines.iter();
        let rule = lines.position(|line| is_rule(&self.text[line.span.clone()]))?;
        let below = &self.lines[rule + 1..];
        let first = below.iter().position(|it| it.kind != LineKind::Blank)?;
        let last = below.iter().rposition(|it| it.kind != LineKind::Blank)?;
        for line in &below[first..=last] {
            if line.kind != LineKind::Text || self.is_own_field(line) {
                return None;
            }
        }
        Some(rule)
    }

    /// `**Status:** Deprecated` below a rule is still the entry's, and `Last updated: May` is the file's.
    fn is_own_field(&self, line: &Line) -> bool {
        let Some(found) = field::labelled(&self.text[line.content.clone()]) else {
            return false;
        };
        let vocabulary = Vocabulary::new(self.record.log().project().settings());
        let known = field::classify(found.label, &vocabulary);
        known.is_some_and(|(field, _)| field != Field::Plain(Label::OtherDate))
    }

    fn is_between_entries(&self, line: &Line) -> bool {
        let words = &self.text[line.span.clone()];
        let is_overline = self.record.markup() == crate::Markup::Restructured
            && line.kind == LineKind::Hidden
            && !words.contains(|c: char| c.is_alphanumeric() || c == ' ');
        line.kind == LineKind::Blank || is_rule(words) || is_anchor(words) || is_overline
    }
}

/// `---`, `***`, `* * *`, `___`, or the `'''` of AsciiDoc.
fn is_rule(line: &str) -> bool {
    let marks = line.replace([' ', '\t'], "");
    ["---", "***", "___", "'''"]
        .iter()
        .any(|rule| marks.starts_with(rule) && marks.chars().all(|c| rule.contains(c)))
}

/// A line that only names the place below it, in any markup.
fn is_anchor(line: &str) -> bool {
    let line = line.trim();
    let is_html = line.starts_with("<a ") && (line.ends_with("></a>") || line.ends_with("/>"));
    let is_restructured = line.starts_with(".. _") && line.ends_with(':');
    let is_asciidoc = line.starts_with("[#") && line.ends_with(']') && !line.contains(' ');
    is_html || is_restructured || is_asciidoc
}
