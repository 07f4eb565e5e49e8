//! Puts one value into a YAML file, in the layout that the file has at that place.

use super::with_plain_spaces;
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
    let source = Source::of(file);
    let top = documents
        .iter()
        .find(|top| !matches!(top.kind, Kind::Absent))
        .or(documents.first());
    let changed = match top {
        Some(
            top @ Node {
                kind: Kind::Mapping(layout, entries),
                ..
            },
        ) => source.set_in(top, *layout, entries, keys, value),
        Some(top) => source.first_entry(source.bytes(&top.range), keys, value),
        None => source.first_entry(file.len()..file.len(), keys, value),
    };
    if read(&changed).ok() != Some(expected(file, keys, value)?) {
        return Err(format!(
            "cannot set `{}` safely in this layout; write `{value}` there by hand",
            keys.join(".")
        ));
    }
    Ok(changed)
}

/// A file that is no YAML because of the very value that is being set, as with `readGuardAllow: *.md`, is put right.
fn over_broken_value(file: &str, keys: &[&str], value: &str) -> Option<String> {
    let [key] = keys else { return None };
    let label = format!("{key}:");
    let (start, _) = file
        .match_indices(&label)
        .find(|(at, _)| *at == 0 || file[..*at].ends_with(['\n', '\r']))?;
    let end = line_end(file, start).0;
    let comment = file[start..end].find(" #").map_or(end, |at| start + at);
    let emptied = [&file[..start + label.len()], &file[comment..]].concat();
    outline::of(&with_plain_spaces(&emptied)).ok()?;
    set(&emptied, keys, value).ok()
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
        match &entry.value.kind {
            _ if inner_keys.is_empty() => self.replace_value(entry, value),
            Kind::Mapping(layout, entries) => {
                self.set_in(&entry.value, *layout, entries, inner_keys, value)
            }
            Kind::Absent if layout == Layout::Block => {
                let end = line_end(self.text, self.end_of(entry)).0;
                let line = self.block_entry(&(self.indent_of(entry) + "  "), inner_keys, value);
                self.replace(end..end, &format!("{}{line}", self.newline))
            }
            _ => self.replace_value(entry, &format!("{{{}}}", flow_entry(inner_keys, value))),
        }
    }

    fn add_line(&self, last: &Entry, keys: &[&str], value: &str) -> String {
        let indent = self.indent_of(last);
        let (mut end, mut next) = line_end(self.text, self.end_of(last));
        // Lines that are indented further are comments on the last entry, and stay with it.
        while self.text[next..].starts_with(&format!("{indent} ")) {
            (end, next) = line_end(self.text, next);
        }
        let ending = if end == self.text.len() {
            self.newline
        } else {
            ""
        };
        self.replace(
            end..end,
            &format!(
                "{}{}{ending}",
                self.newline,
                self.block_entry(&indent, keys, value)
            ),
        )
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
        let gap = if matches!(last.value.kind, Kind::Absent) {
            " "
        } else {
            ""
        };
        self.replace(end..end, &format!("{gap}, {entry}"))
    }

    fn replace_value(&self, entry: &Entry, value: &str) -> String {
        let old = self.after_colon(entry)..self.end_of(entry);
        let written = &self.text[old.clone()];
        if !written.contains(['\n', '\r']) {
            // The space that lines values up stays.
            let space = &written[..written.len() - written.trim_start().len()];
            return self.replace(
                old,
                &format!("{}{value}", if space.is_empty() { " " } else { space }),
            );
        }
        // Comments inside the old value stay: the one on the key's line there, the others below it.
        let new_line = format!("{}{}", self.newline, self.indent_of(entry));
        let comments = self.comments(&entry.value, old.clone());
        let mut new = format!(" {value}");
        for comment in &comments {
            let is_beside_key = self.line_start(comment.start) == self.line_start(old.start);
            new.push_str(if is_beside_key { " " } else { &new_line });
            new.push_str(&self.text[comment.clone()]);
        }
        let rest_of_line = &self.text[old.end..line_end(self.text, old.end).0];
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
            if !value.has_scalar_at(self.offsets.partition_point(|offset| *offset < start)) {
                from = line_end(self.text, start).0.min(within.end);
                comments.push(start..from);
            }
        }
        comments
    }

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

    fn bytes(&self, characters: &Range<usize>) -> Range<usize> {
        let last = self.offsets.len() - 1;
        self.offsets[characters.start.min(last)]..self.offsets[characters.end.min(last)]
    }

    fn replace(&self, range: Range<usize>, new: &str) -> String {
        [&self.text[..range.start], new, &self.text[range.end..]].concat()
    }
}

fn flow_entry(keys: &[&str], value: &str) -> String {
    let key = scalar(keys[0]);
    if keys.len() == 1 {
        format!("{key}: {value}")
    } else {
        format!("{key}: {{{}}}", flow_entry(&keys[1..], value))
    }
}
