//! The rules for code that a record states in an `adr-rules` block, and the places that break them.
//!
//! `blocks` finds the blocks of a record, `parse` reads their rules, `scope` says which files a rule is about, and
//! `judge` tries it on a file's text.

mod blocks;
mod judge;
mod parse;
mod scope;

pub use judge::{Breach, RuleJudge};
pub use scope::is_exempt;
pub(crate) use scope::{dead_globs, is_ignored};

use crate::text::{clip, one_line};
use crate::{Log, Record};
use std::fmt;

/// In bytes. A message has room for a pattern or a glob of this length.
const LONGEST_SHOWN: usize = 80;

/// One rule of one record.
#[derive(Clone, Debug)]
pub struct CodeRule<'a> {
    /// The record, section or entry that states it.
    pub record: Record<'a>,
    /// Where it starts in that record's file, from 1.
    pub line: usize,
    /// What its author wants said to whoever breaks it.
    pub say: Option<String>,
    /// Its `level` is `warning`.
    pub is_warning: bool,
    terms: RuleTerms,
    /// The line of each glob in `terms.within` and `terms.except`, in that order.
    glob_lines: Vec<usize>,
}

/// What a rule asks of which files. Two rules with the same terms find the same faults.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RuleTerms {
    demand: Demand,
    /// With none, it is about every file.
    within: Vec<String>,
    except: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Demand {
    Forbid(Pattern),
    Require(Pattern),
    ForbidPaths(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Pattern {
    /// It matches at word boundaries.
    Text(String),
    Regex(String),
}

/// A rule that cannot be read.
#[derive(Clone, Debug)]
pub struct Malformed<'a> {
    /// The record that holds it.
    pub record: Record<'a>,
    /// The line of the fault, from 1.
    pub line: usize,
    /// What is wrong, with the repair.
    pub reason: String,
}

/// What the blocks of one file state.
#[derive(Debug, Default)]
pub struct StatedRules<'a> {
    /// In order of line.
    pub rules: Vec<CodeRule<'a>>,
    /// The items that are no rules.
    pub malformed: Vec<Malformed<'a>>,
}

impl<'a> StatedRules<'a> {
    /// `text` is all of `record`'s file. What a retired record, section or entry states is left out.
    pub fn in_file(record: Record<'a>, text: &str) -> Self {
        let mut stated = Self::default();
        for block in blocks::find(text, record.markup()) {
            match owner(record, block.offset) {
                Some(owner) if owner.effective().is_retired() => {}
                Some(owner) => parse::block(owner, &block, &mut stated),
                None => stated.malformed.push(Malformed {
                    record,
                    line: block.first_line,
                    reason: "these rules stand outside every entry; move them into their decision"
                        .into(),
                }),
            }
        }
        stated
    }

    /// Like [`StatedRules::by`], given the record's own `text`. Only an entry that may have a block is read again.
    pub fn in_own_text(record: Record<'a>, text: &str) -> Self {
        if record.is_entry() && blocks::may_be_in(text) {
            return Self::by(record);
        }
        Self::in_file(record, text)
    }

    /// What one record states, with its sections.
    pub fn by(record: Record<'a>) -> Self {
        let mut stated = Self::in_file(record, &record.text().unwrap_or_default());
        let is_own = |owner: Record| owner == record || owner.container() == Some(record);
        stated.rules.retain(|rule| is_own(rule.record));
        stated.malformed.retain(|fault| is_own(fault.record));
        stated
    }
}

/// The rules of every record that is not retired. It reads each file of the log.
pub fn of(log: &Log) -> Vec<CodeRule<'_>> {
    let by_file = log.scan_files(|record, text| Some(StatedRules::in_file(record, &text).rules));
    by_file.into_iter().flatten().collect()
}

/// The entry or section of `record`'s file that holds this offset, or else the record itself.
fn owner(record: Record<'_>, offset: usize) -> Option<Record<'_>> {
    let holds = |part: &Record| part.entry().span.contains(&offset);
    if record.is_entry() {
        let entries = record.log().entries_in(record.path());
        return entries.into_iter().find(holds);
    }
    let whole = record.whole();
    whole.sections().find(holds).or(Some(whole))
}

impl CodeRule<'_> {
    /// Whether its record is current. The rules of any other only show what accepting it would break.
    pub fn binds(&self) -> bool {
        self.record.effective().is_current()
    }

    /// What it asks of which files.
    pub fn terms(&self) -> &RuleTerms {
        &self.terms
    }

    /// The globs that say where it matters: those of `in`, or else the paths that it forbids.
    pub fn globs(&self) -> &[String] {
        match &self.terms.demand {
            Demand::ForbidPaths(paths) if self.terms.within.is_empty() => paths,
            _ => &self.terms.within,
        }
    }

    /// Whether it is about any of these files. Its `except` may leave out every one that its `in` matches.
    pub fn is_about_any(&self, files: &[String]) -> bool {
        let scopes = scope::Scopes::of(std::slice::from_ref(self));
        files.iter().any(|file| !scopes.rules_for(file).is_empty())
    }

    /// "forbids `moment`", to follow the ID of its record.
    pub fn demand(&self) -> String {
        match &self.terms.demand {
            Demand::Forbid(pattern) => format!("forbids {pattern}"),
            Demand::Require(pattern) => format!("requires {pattern}"),
            Demand::ForbidPaths(paths) => format!("forbids the path {}", shown(&paths.join(", "))),
        }
    }
}

/// "ADR-0004 forbids `moment` in `src/**`"
impl fmt::Display for CodeRule<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.record.id(), self.demand())?;
        if !self.terms.within.is_empty() {
            write!(f, " in {}", shown(&self.terms.within.join(", ")))?;
        }
        Ok(())
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(&shown(text)),
            Self::Regex(regex) => write!(f, "a match of {}", shown(regex)),
        }
    }
}

fn shown(words: &str) -> String {
    format!("`{}`", one_line(&clip(words, LONGEST_SHOWN)))
}
