//! Puts one value into a YAML file, in the layout that the file has at that place.

use super::parse::with_plain_spaces;
use crate::markup::line_end;
use crate::text;
use crate::yaml::outline::{self, Entry, Kind, Layout, Node};
use crate::yaml::{self, scalar};
use serde_json::Value;
use std::ops::Range;

/// The text of `file` with `value`, which is YAML on one line, under the nested `keys`.
pub(super) fn set(file: &str, keys: &[&str], value: &str) -> Result<String, String> {
    let documents = match outline::of(&with_plain_spaces(file)) {
        Ok(documents) => documents,
        Err(fault) => return over_broken_value(file, keys, value).ok_or(fault),
    };
    let changed = Source::of(file).set(&documents, keys, value);
    // YAML has more layouts than are known here, so the result is read back before it is trusted.
    let intended = expected(file, keys, value)?;
    if read(&changed) != Ok(intended) {
        return Err(format!(
            "cannot set `{}` safely in this layout; write `{value}` there by hand",
            keys.join(".")
        ));
    }
    Ok(changed)
}

/// A file that is no YAML because of the very value that is being set, as with
/// `readGuardAllow: *.md`, is put right.
fn over_broken_value(file: &str, keys: &[&str], value: &str) -> Option<String> {
    let [key] = keys else { return None };
    let start = after_label(file, &format!("{key}:"))?;
    let mut end = end_of_line(file, start);
    if let Some(comment) = file[start..end].find(" #") {
        end = start + comment;
    }
    let emptied = [&file[..start], &file[end..]].concat();
    // If it is still no YAML, the fault lies elsewhere.
    outline::of(&with_plain_spaces(&emptied)).ok()?;
    set(&emptied, keys, value).ok()
}

/// The end of `label` in the first line that starts with it.
fn after_label(file: &str, label: &str) -> Option<usize> {
    for (start, _) in file.match_indices(label) {
        if start == 0 || file[..start].ends_with(['\n', '\r']) {
            return Some(start + label.len());
        }
    }
    None
}

fn end_of_line(text: &str, within: usize) -> usize {
    let (end, _next_line) = line_end(text, within);
    end
}

fn read(file: &str) -> Result<Value, String> {
    yaml::document(&with_plain_spaces(file))
}

/// What the file must say afterwards: all that it said, and the new value.
fn expected(file: &str, keys: &[&str], value: &str) -> Result<Value, String> {
    let mut all = read(file)?;
    if !all.is_object() && !all.is_null() {
        return Err("expected lines of `key: value`, with a space after the colon".into());
    }
    let mut place = &mut all;
    for key in keys {
        if !place.is_object() {
            *place = Value::Null;
        }
        place = &mut place[key];
    }
    *place = read(value)?;
    Ok(all)
}

/// A settings file. Each of its methods that changes something gives the whole new text.
struct Source<'a> {
    text: &'a str,
    newline: &'static str,
    /// The byte offset of each character, and then of the end.
    offsets: Vec<usize>,
}

impl<'a> Source<'a> {
    fn of(text: &'a str) -> Self {
        let offsets = text
            .char_indices()
            .map(|(at, _)| at)
            .chain([text.len()])
            .collect();
        Self {
            text,
            newline: text::newline(text),
            offsets,
        }
    }

    fn set(&self, documents: &[Node], keys: &[&str], value: &str) -> String {
        let filled = documents
            .iter()
            .find(|top| !matches!(top.kind, Kind::Absent));
        let Some(top) = filled.or(documents.first()) else {
            let end = self.text.len();
            return self.first_entry(end..end, keys, value);
        };
        match &top.kind {
            Kind::Mapping(layout, entries) => self.set_in(top, *layout, entries, keys, value),
            _ => self.first_entry(self.bytes(&top.range), keys, value),
        }
    }

    /// Fills a file that has at most comments, `---` and `null`.
    fn first_entry(&self, place: Range<usize>, keys: &[&str], value: &str) -> String {
        let mut entry = self.block_entry("", keys, value);
        if place.start != self.line_start(place.start) {
            entry.insert_str(0, self.newline);
        }
        if place.is_empty() {
            entry.push_str(self.newline);
        }
        self.replace(place, &entry)
    }

    fn set_in(
        &self,
        mapping: &Node,
        layout: Layout,
        entries: &[Entry],
        keys: &[&str],
        value: &str,
    ) -> String {
        let found = entries
            .iter()
            .find(|entry| matches!(&entry.key.kind, Kind::Scalar(key) if key == keys[0]));
        let Some(entry) = found else {
            return match (layout, entries.last()) {
                (Layout::Block, Some(last)) => self.add_line(last, keys, value),
                (_, last) => self.add_in_braces(mapping, last, keys, value),
            };
        };
        let inner_keys = &keys[1..];
        if inner_keys.is_empty() {
            return self.replace_value(entry, value);
        }
        match &entry.value.kind {
            Kind::Mapping(layout, entries) => {
                self.set_in(&entry.value, *layout, entries, inner_keys, value)
            }
            // A bare `checks:` gets its first entry on the next line.
            Kind::Absent if layout == Layout::Block => {
                let end = end_of_line(self.text, self.end_of(entry));
                let indent = self.indent_of(entry) + "  ";
                let line = self.block_entry(&indent, inner_keys, value);
                self.replace(end..end, &format!("{}{line}", self.newline))
            }
            // Any other value, as in `checks: null`, gives way to braces.
            _ => self.replace_value(entry, &format!("{{{}}}", flow_entry(inner_keys, value))),
        }
    }

    /// Adds an entry on a line below the last.
    fn add_line(&self, last: &Entry, keys: &[&str], value: &str) -> String {
        let indent = self.indent_of(last);
        let (mut end, mut next) = line_end(self.text, self.end_of(last));
        // Lines that are indented further are comments on the last entry, and stay with it.
        while self.text[next..].starts_with(&format!("{indent} ")) {
            (end, next) = line_end(self.text, next);
        }
        let mut new = self.newline.to_owned() + &self.block_entry(&indent, keys, value);
        if end == self.text.len() {
            new.push_str(self.newline);
        }
        self.replace(end..end, &new)
    }

    fn add_in_braces(
        &self,
        mapping: &Node,
        last: Option<&Entry>,
        keys: &[&str],
        value: &str,
    ) -> String {
        let entry = flow_entry(keys, value);
        let Some(last) = last else {
            let inside = self.bytes(&mapping.range).start + 1;
            return self.replace(inside..inside, &entry);
        };
        let end = self.end_of(last);
        // In `{style:}`, the colon needs a space before the comma.
        if matches!(last.value.kind, Kind::Absent) {
            return self.replace(end..end, &format!(" , {entry}"));
        }
        self.replace(end..end, &format!(", {entry}"))
    }

    fn replace_value(&self, entry: &Entry, value: &str) -> String {
        let old = self.after_colon(entry)..self.end_of(entry);
        let written = &self.text[old.clone()];
        if written.contains(['\n', '\r']) {
            return self.replace_lines(entry, old, value);
        }
        // The space that lines values up stays.
        let mut space = &written[..written.len() - written.trim_start().len()];
        if space.is_empty() {
            space = " ";
        }
        self.replace(old, &format!("{space}{value}"))
    }

    /// Replaces a value of several lines.
    fn replace_lines(&self, entry: &Entry, old: Range<usize>, value: &str) -> String {
        // Comments inside the old value stay: the one on the key's line there, the others below it.
        let new_line = format!("{}{}", self.newline, self.indent_of(entry));
        let comments = self.comments(&entry.value, old.clone());
        let mut new = format!(" {value}");
        for comment in &comments {
            let is_beside_key = self.line_start(comment.start) == self.line_start(old.start);
            new.push_str(if is_beside_key { " " } else { &new_line });
            new.push_str(&self.text[comment.clone()]);
        }
        let rest_of_line = &self.text[old.end..end_of_line(self.text, old.end)];
        if !comments.is_empty() && !rest_of_line.trim().is_empty() {
            new.push_str(&new_line);
        }
        self.replace(old, &new)
    }

    /// Each `#` that is in no scalar starts a comment.
    fn comments(&self, value: &Node, within: Range<usize>) -> Vec<Range<usize>> {
        let mut comments = Vec::new();
        let mut from = within.start;
        while let Some(found) = self.text[from..within.end].find('#') {
            let start = from + found;
            from = start + 1;
            let character = self.offsets.partition_point(|offset| *offset < start);
            if !value.has_scalar_at(character) {
                from = end_of_line(self.text, start).min(within.end);
                comments.push(start..from);
            }
        }
        comments
    }

    /// An entry with a line to each key.
    fn block_entry(&self, indent: &str, keys: &[&str], value: &str) -> String {
        let key = scalar(keys[0]);
        if keys.len() == 1 {
            return format!("{indent}{key}: {value}");
        }
        format!(
            "{indent}{key}:{}{}",
            self.newline,
            self.block_entry(&format!("{indent}  "), &keys[1..], value)
        )
    }

    fn after_colon(&self, entry: &Entry) -> usize {
        let key_end = self.bytes(&entry.key.range).end;
        match self.text[key_end..].trim_start().strip_prefix(':') {
            Some(rest) => self.text.len() - rest.len(),
            None => key_end,
        }
    }

    fn end_of(&self, entry: &Entry) -> usize {
        match entry.value.kind {
            Kind::Absent => self.after_colon(entry),
            _ => self
                .bytes(&entry.value.range)
                .end
                .max(self.after_colon(entry)),
        }
    }

    fn indent_of(&self, entry: &Entry) -> String {
        let start = self.bytes(&entry.key.range).start;
        " ".repeat(self.text[self.line_start(start)..start].chars().count())
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1)
    }

    /// The parser counts characters, and a splice counts bytes.
    fn bytes(&self, characters: &Range<usize>) -> Range<usize> {
        let last = self.offsets.len() - 1;
        self.offsets[characters.start.min(last)]..self.offsets[characters.end.min(last)]
    }

    fn replace(&self, range: Range<usize>, new: &str) -> String {
        [&self.text[..range.start], new, &self.text[range.end..]].concat()
    }
}

/// An entry on one line, with inner keys in braces.
fn flow_entry(keys: &[&str], value: &str) -> String {
    let key = scalar(keys[0]);
    if keys.len() == 1 {
        format!("{key}: {value}")
    } else {
        format!("{key}: {{{}}}", flow_entry(&keys[1..], value))
    }
}
