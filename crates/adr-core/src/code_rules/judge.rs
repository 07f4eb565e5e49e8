//! Tries rules on files. One pass over a text finds the rules that can match it, however many there are.

use super::scope::Scopes;
use super::{CodeRule, Demand, Pattern};
use crate::markers::MEANT;
use crate::markup::{LineCounter, line_end};
use crate::text::is_cjk;
use crate::{Log, novelty, parallel};
use aho_corasick::{AhoCorasick, AhoCorasickKind};
use regex::{Regex, RegexBuilder};
use regex_syntax::hir::literal::{Extractor, Seq};
use regex_syntax::hir::{Hir, HirKind};
use std::ops::Range;

/// In bytes, for one compiled regex. A search takes time in proportion to this size and to the text.
const LARGEST_REGEX: usize = 1 << 20;
/// Each part of a regex that is tried as the start of its signs costs a copy of the rest.
const MOST_PARTS_TRIED: usize = 16;
/// Nobody reads more breaches of one rule in one file, and a generated file could have millions.
const MOST_IN_A_FILE: usize = 1000;
/// In bytes. A line is looked at only so far around a match, since minified code is one line.
const LINE_REACH: usize = 1000;

/// Some rules, ready to be tried.
pub struct RuleJudge<'r, 'a> {
    rules: &'r [CodeRule<'a>],
    scopes: Scopes,
    /// For each rule that has one.
    regexes: Vec<Option<Regex>>,
    /// A text can match a rule only if it has one of that rule's signs.
    signs: Option<AhoCorasick>,
    /// The position of each sign's rule.
    rule_of_sign: Vec<usize>,
    /// For each rule, whether any text may match it.
    has_no_signs: Vec<bool>,
}

/// A place that breaks a rule.
#[derive(Clone, Debug)]
pub struct Breach {
    /// The position of the rule among those of the judge.
    pub rule: usize,
    /// From 1. A fault of the whole file has line 1.
    pub line: usize,
    /// The forbidden words, as bytes of the text.
    pub range: Option<Range<usize>>,
    /// The same as characters of their first line, from 1.
    pub columns: Option<Range<usize>>,
    /// Their line, without its indentation. It tells this breach from others when lines move.
    pub(crate) words: String,
}

impl<'r, 'a> RuleJudge<'r, 'a> {
    /// Compiles the rules.
    pub fn new(rules: &'r [CodeRule<'a>]) -> Self {
        let mut regexes = Vec::new();
        let mut all_signs = Vec::new();
        let mut rule_of_sign = Vec::new();
        let mut has_no_signs = Vec::new();
        for (position, rule) in rules.iter().enumerate() {
            let (regex, signs) = match pattern_of(rule) {
                Some(Pattern::Text(text)) => (None, Some(vec![text.clone().into_bytes()])),
                Some(Pattern::Regex(regex)) => (compile(regex).ok(), signs_of(regex)),
                None => (None, None),
            };
            regexes.push(regex);
            has_no_signs.push(signs.is_none());
            all_signs.extend(signs.into_iter().flatten());
            rule_of_sign.resize(all_signs.len(), position);
        }
        let mut builder = AhoCorasick::builder();
        builder.kind(Some(AhoCorasickKind::DFA));
        Self {
            rules,
            scopes: Scopes::of(rules),
            regexes,
            signs: builder.build(all_signs).ok(),
            rule_of_sign,
            has_no_signs,
        }
    }

    /// Whether any rule is about this file.
    pub fn is_about(&self, file: &str) -> bool {
        !self.scopes.rules_for(file).is_empty()
    }

    /// The breaches in those of the project's `files` that have any. Many files are read on all cores.
    pub(crate) fn in_files<'f>(
        &self,
        log: &Log,
        files: &'f [String],
    ) -> Vec<(&'f str, Vec<Breach>)> {
        let project = log.project();
        parallel::filter_map(files.len(), |at| {
            let file = files[at].as_str();
            let rules = self.scopes.rules_for(file);
            if rules.is_empty() {
                return None;
            }
            let text = match project.read_text(file) {
                Ok(Some(text)) => Some(text),
                Ok(None) => return None,
                // A binary or huge file still has a path.
                Err(_) => None,
            };
            let breaches = self.breaches(&rules, text.as_deref());
            (!breaches.is_empty() && !log.is_own_file(file)).then_some((file, breaches))
        })
    }

    /// The breaches of a file with this text.
    pub fn in_text(&self, file: &str, text: &str) -> Vec<Breach> {
        self.breaches(&self.scopes.rules_for(file), Some(text))
    }

    fn breaches(&self, rules: &[usize], text: Option<&str>) -> Vec<Breach> {
        let may_match = self.may_match(text.unwrap_or_default());
        let mut breaches = Vec::new();
        for &rule in rules {
            match (&self.rules[rule].terms.demand, text) {
                (Demand::ForbidPaths(_), _) => breaches.push(Breach::of_file(rule)),
                (Demand::Require(_), Some(text)) => {
                    let has_it = may_match[rule] && self.next_match(rule, text, 0).is_some();
                    if !has_it {
                        breaches.push(Breach::of_file(rule));
                    }
                }
                (Demand::Forbid(_), Some(text)) if may_match[rule] => {
                    breaches.extend(self.forbidden(rule, text));
                }
                _ => {}
            }
        }
        breaches
    }

    /// For each rule, whether the text has one of its signs.
    fn may_match(&self, text: &str) -> Vec<bool> {
        let Some(signs) = &self.signs else {
            return vec![true; self.rules.len()];
        };
        let mut may_match = self.has_no_signs.clone();
        for found in signs.find_overlapping_iter(text) {
            may_match[self.rule_of_sign[found.pattern()]] = true;
        }
        may_match
    }

    fn forbidden(&self, rule: usize, text: &str) -> Vec<Breach> {
        let mut breaches = Vec::new();
        let mut lines = LineCounter::new(text);
        let mut from = 0;
        // Each search may read to the end of the text, so their number is bounded too.
        for _ in 0..MOST_IN_A_FILE {
            let Some(found) = self.next_match(rule, text, from) else {
                break;
            };
            from = found.end;
            let line = line_around(text, found.start);
            let near = text.floor_char_boundary(found.start.saturating_sub(LINE_REACH))
                ..text.ceil_char_boundary(found.start + LINE_REACH);
            let words = &text[line.start.max(near.start)..line.end.min(near.end)];
            if words.contains(MEANT) {
                continue;
            }
            let column = text[line.start..found.start].chars().count() + 1;
            let width = text[found.start..found.end.min(line.end)].chars().count();
            breaches.push(Breach {
                rule,
                line: lines.at(found.start),
                range: Some(found),
                columns: Some(column..column + width),
                words: words.trim().into(),
            });
        }
        breaches
    }

    /// The first match from the offset `from` on. An empty one does not count.
    fn next_match(&self, rule: usize, text: &str, from: usize) -> Option<Range<usize>> {
        if let Some(Pattern::Text(words)) = pattern_of(&self.rules[rule]) {
            let starts = memchr::memmem::find_iter(&text.as_bytes()[from..], words);
            let mut places = starts.map(|start| from + start..from + start + words.len());
            return places
                .find(|place| is_boundary(text, place.start) && is_boundary(text, place.end));
        }
        let found = self.regexes[rule].as_ref()?.find_at(text, from)?;
        (!found.is_empty()).then_some(found.range())
    }
}

impl Breach {
    fn of_file(rule: usize) -> Self {
        Self {
            rule,
            line: 1,
            range: None,
            columns: None,
            words: String::new(),
        }
    }

    /// Those of a file's breaches that it did not have before. One whose line only moved is old.
    pub fn new_among(mut now: Vec<Self>, before: &[Self]) -> Vec<Self> {
        let identity_of = |breach: &Self| (breach.rule, breach.words.clone());
        novelty::retain_new(&mut now, before.iter().map(identity_of), identity_of);
        now
    }
}

fn pattern_of<'r>(rule: &'r CodeRule) -> Option<&'r Pattern> {
    match &rule.terms.demand {
        Demand::Forbid(pattern) | Demand::Require(pattern) => Some(pattern),
        Demand::ForbidPaths(_) => None,
    }
}

/// Why a regex cannot serve.
pub(super) fn validate(regex: &str) -> Result<(), String> {
    match compile(regex) {
        Ok(_) if matches_nothing_at_all(regex) => {
            Err("this regex matches the empty text, and so every file; use `+` for `*`".into())
        }
        Ok(_) => Ok(()),
        Err(regex::Error::CompiledTooBig(_)) => {
            Err("this regex is too large; use smaller counts in its `{…}`".into())
        }
        Err(error) => {
            // The lines above the last only draw the place.
            let message = error.to_string();
            let last = message.lines().last().unwrap_or_default();
            let cause = last.trim_start_matches("error: ");
            Err(format!("this is no regex: {cause}"))
        }
    }
}

fn matches_nothing_at_all(regex: &str) -> bool {
    let parsed = regex_syntax::parse(regex);
    parsed.is_ok_and(|parsed| parsed.properties().minimum_len() == Some(0))
}

/// `^` and `$` are the ends of a line, however lines end.
fn compile(regex: &str) -> Result<Regex, regex::Error> {
    let mut builder = RegexBuilder::new(regex);
    builder
        .multi_line(true)
        .crlf(true)
        .size_limit(LARGEST_REGEX);
    builder.build()
}

/// A few texts of which each match has one. The longest are the rarest: `old::` and not `use`, in `use\s+old::`.
fn signs_of(regex: &str) -> Option<Vec<Vec<u8>>> {
    let whole = regex_syntax::parse(regex).ok()?;
    let parts = match whole.kind() {
        HirKind::Concat(parts) => parts,
        _ => std::slice::from_ref(&whole),
    };
    let mut best = Seq::infinite();
    for start in 0..parts.len().min(MOST_PARTS_TRIED) {
        let rest = Hir::concat(parts[start..].to_vec());
        let openings = Extractor::new().extract(&rest);
        if openings.min_literal_len() > best.min_literal_len().or(Some(0)) {
            best = openings;
        }
    }
    let literals = best.literals()?.iter();
    Some(literals.map(|it| it.as_bytes().to_vec()).collect())
}

fn line_around(text: &str, offset: usize) -> Range<usize> {
    let end_of_previous = memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..offset]);
    end_of_previous.map_or(0, |end| end + 1)..line_end(text, offset).0
}

/// `moment` is not in "momentum", but `.unwrap(` is in "x.unwrap()". Chinese and Japanese have no boundaries to go by.
fn is_boundary(text: &str, offset: usize) -> bool {
    let is_in_word = |c: char| (c.is_alphanumeric() && !is_cjk(c)) || c == '_';
    !(text[..offset].ends_with(is_in_word) && text[offset..].starts_with(is_in_word))
}
