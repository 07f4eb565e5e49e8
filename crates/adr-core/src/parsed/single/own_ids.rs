//! References in a file's own scheme, such as `D9`. The rules for claims know only IDs like `ADR-9`,
//! so each gets a stand-in of that shape while a header is read, and its own spelling back afterwards.

use super::Start;
use crate::claims::Declarations;
use crate::header::{Field, Header};
use crate::id::Id;
use crate::vocabulary::Label;
use std::collections::HashSet;

/// The number of the first stand-in. No log counts this far, and all that follow are as long.
const FIRST_STAND_IN: usize = 900_000;

/// Far more references than the header of an entry has. Each costs a pass over its quotations.
const MOST_STAND_INS: usize = 64;

/// After these words, `#9` is no entry.
const TRACKERS: [&str; 5] = ["pr", "issue", "request", "ticket", "bug"];

/// The schemes that the entries of one file have.
pub(super) struct OwnIds {
    /// In uppercase. It holds the empty prefix if entries have bare numbers.
    prefixes: HashSet<String>,
    keys: HashSet<Box<str>>,
}

/// The references of one header as they are written. The first is the entry's own ID.
pub(super) struct StandIns(Vec<Id>);

impl OwnIds {
    pub(super) fn of(starts: &[Start]) -> Self {
        let ids = starts.iter().filter_map(|start| start.caption.id.as_ref());
        Self {
            prefixes: ids.clone().map(prefix_of).collect(),
            keys: ids.map(|id| id.key.clone()).collect(),
        }
    }

    pub(super) fn replace_in(&self, header: &mut Header, own: &Id) -> StandIns {
        let mut stand_ins = StandIns(vec![own.clone()]);
        for statement in &mut header.statements {
            if !matches!(statement.field, Field::Plain(label) if label != Label::Status) {
                statement.text = self.replaced(&statement.text, &mut stand_ins);
            }
        }
        stand_ins
    }

    fn replaced(&self, text: &str, stand_ins: &mut StandIns) -> String {
        let mut replaced = String::with_capacity(text.len());
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            if let Some(id) = self.reference(&replaced, rest)
                && stand_ins.0.len() < MOST_STAND_INS
            {
                length = id.stem.len();
                replaced.push_str(&stand_ins.add(id));
            } else {
                replaced.push(first);
            }
            rest = &rest[length..];
        }
        replaced
    }

    /// The ID of this file's that opens `text`.
    fn reference(&self, before: &str, text: &str) -> Option<Id> {
        // Neither `MD5` nor the anchor in `[the rota](#d-5)` holds one.
        if before.ends_with(|c: char| c.is_ascii_alphanumeric() || "-/#".contains(c))
            || before.ends_with("](")
            || !text.starts_with(|c: char| c.is_alphabetic() || c == '#')
        {
            return None;
        }
        let id = Id::opening_entry(text)?;
        // `D-4-rota.md` is a file.
        let after = &text[id.stem.len()..];
        if after.starts_with('-') && after[1..].starts_with(char::is_alphabetic) {
            return None;
        }
        let prefix = prefix_of(&id);
        let is_ours = if prefix.is_empty() {
            let word = before.split_whitespace().next_back().unwrap_or_default();
            let is_tracked = TRACKERS.contains(&word.to_lowercase().as_str());
            self.has_plain_numbers() && self.keys.contains(&id.key) && !is_tracked
        } else {
            // "Decision 4" may name the entry "4.".
            self.prefixes.contains(&prefix) || (id.series.is_empty() && self.has_plain_numbers())
        };
        is_ours.then_some(id)
    }

    fn has_plain_numbers(&self) -> bool {
        self.prefixes.contains("") || self.prefixes.contains("DECISION")
    }
}

fn prefix_of(id: &Id) -> String {
    id.written_prefix().to_uppercase()
}

impl StandIns {
    /// The stand-in for the entry itself.
    pub(super) fn own_id(&self) -> Id {
        Id::parse(&stand_in(0))
    }

    fn add(&mut self, id: Id) -> String {
        let known = self.0.iter().position(|known| known.stem == id.stem);
        stand_in(known.unwrap_or_else(|| {
            self.0.push(id);
            self.0.len() - 1
        }))
    }

    pub(super) fn restore(&self, declarations: &mut Declarations) {
        for stated in &mut declarations.statuses {
            self.restore_in([Some(&mut stated.quote), stated.unread.as_mut()]);
        }
        for claim in &mut declarations.claims {
            self.restore_in([Some(&mut claim.quote)]);
            for mention in &mut claim.mentions {
                self.restore_in([
                    Some(&mut mention.reference.text),
                    mention.reference.name.as_mut(),
                    mention.beside.as_mut(),
                    mention.bracketed.as_mut(),
                ]);
            }
        }
    }

    fn restore_in<const N: usize>(&self, texts: [Option<&mut Box<str>>; N]) {
        for text in texts.into_iter().flatten() {
            for (index, id) in self.0.iter().enumerate() {
                *text = text.replace(&stand_in(index), &id.stem).into();
            }
        }
    }
}

fn stand_in(index: usize) -> String {
    format!("ADR-{}", FIRST_STAND_IN + index)
}
