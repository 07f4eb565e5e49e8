//! The definitions that a reference may come before: addresses, labels, substitutions and footnotes.

use std::collections::{HashMap, VecDeque};

/// A definition may name another, and that the first again.
const MOST_HOPS: usize = 4;
/// Each use of a definition copies it, so a long one could make a short text huge.
const LONGEST_VALUE: usize = 1024;

#[derive(Default)]
pub(super) struct Targets {
    /// Of `.. _name: address`. That of a label is empty.
    named: HashMap<String, String>,
    /// Of `__ address`, in the order of their references.
    pub(super) anonymous: VecDeque<String>,
    /// Of `.. |name| replace:: words`.
    pub(super) substitutions: HashMap<String, String>,
    /// How many references to a footnote with no name, `[#]_`, and how many such footnotes have been met.
    pub(super) unnamed_notes: (usize, usize),
}

impl Targets {
    pub(super) fn of(text: &str) -> Self {
        let mut targets = Self::default();
        let mut lines = text.lines().peekable();
        while let Some(line) = lines.next() {
            let words = line.trim();
            if !words.starts_with(".. _") && !words.starts_with("__ ") && !words.starts_with(".. |")
            {
                continue;
            }
            let mut whole = words.to_owned();
            let indentation = |line: &str| line.len() - line.trim_start().len();
            while let Some(more) = lines
                .next_if(|next| !next.trim().is_empty() && indentation(next) > indentation(line))
            {
                whole.extend([" ", more.trim()]);
            }
            if whole.len() <= LONGEST_VALUE {
                targets.add(&whole);
            }
        }
        targets
    }

    fn add(&mut self, definition: &str) {
        if let Some(address) = definition
            .strip_prefix("__ ")
            .or(definition.strip_prefix(".. __:"))
        {
            self.anonymous.push_back(address.replace(' ', ""));
        } else if let Some((name, address)) = definition.strip_prefix(".. _").and_then(split_target)
        {
            self.define(name, address);
        } else if let Some((name, rest)) = definition[".. |".len()..].split_once('|')
            && let Some(words) = rest.trim().strip_prefix("replace::")
        {
            self.substitutions.insert(name.into(), words.trim().into());
        }
    }

    pub(super) fn define(&mut self, name: &str, address: &str) {
        self.named
            .entry(key(name))
            .or_insert_with(|| address.trim().into());
    }

    pub(super) fn labels(self) -> impl Iterator<Item = String> {
        self.named
            .into_iter()
            .filter(|(_, address)| address.is_empty())
            .map(|(name, _)| name)
    }

    pub(super) fn is_defined(&self, name: &str) -> bool {
        self.named.contains_key(&key(name))
    }

    /// A name with no address means a label or a heading of the same document.
    pub(super) fn address(&self, name: &str) -> String {
        let mut name = key(name);
        for _ in 0..MOST_HOPS {
            match self.named.get(&name).filter(|address| !address.is_empty()) {
                Some(other) if other.ends_with('_') && !other.contains('/') => {
                    name = key(other.trim_matches(['_', '`']))
                }
                Some(address) => return address.replace(' ', ""),
                None => break,
            }
        }
        format!("#{name}")
    }
}

/// The name and the rest of `name: address`, or of `` `a name: with a colon`: address``.
pub(super) fn split_target(text: &str) -> Option<(&str, &str)> {
    match text.strip_prefix('`') {
        Some(quoted) => quoted.split_once("`:"),
        None => text
            .split_once(": ")
            .or_else(|| Some((text.strip_suffix(':')?, ""))),
    }
}

/// Names are alike in any case and however they are wrapped.
pub(super) fn key(name: &str) -> String {
    name.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace('\\', "")
        .to_lowercase()
}
