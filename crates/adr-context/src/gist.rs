//! The short form of a record, the same in every list of results and in every notice.

use crate::Cautions;
use adr_core::Record;
use adr_core::doubts::Doubt;
use adr_core::text::clip_at_word;
use schemars::JsonSchema;
use serde::Serialize;

/// A record's rule, and what must be said beside it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Gist {
    /// Whole sentences that state the choice, on one line, or else the title.
    pub rule: String,
    /// The line where those sentences start. It is null if the rule is the title.
    pub rule_line: Option<usize>,
    /// Why the rule may not hold as written.
    #[serde(flatten)]
    pub cautions: Cautions,
}

impl Gist {
    /// The gist of each record, in the same order, with rules of at most `rule_bytes`.
    pub fn of_each(records: &[Record], rule_bytes: usize) -> Vec<Self> {
        let Some(first) = records.first() else {
            return Vec::new();
        };
        let doubts = first.log().doubts_about(records);
        let gist = |record: &Record| Self::of(*record, rule_bytes, &doubts);
        records.iter().map(gist).collect()
    }

    /// Reads the record's file. Of `doubts`, only the ones about it are taken.
    pub fn of(record: Record, rule_bytes: usize, doubts: &[Doubt]) -> Self {
        let body = record.body().ok();
        let cautions = Cautions::of(record, body.as_ref(), doubts);
        // A container has no rule of its own, and that of its first section would pass for it.
        let (rule, rule_line) = match body.filter(|_| record.sections().len() == 0) {
            Some(body) => {
                let ruling = body.rule(record.title(), rule_bytes);
                (ruling.text, ruling.line)
            }
            None => (clip_at_word(record.title(), rule_bytes).into(), None),
        };
        Self {
            rule,
            rule_line,
            cautions,
        }
    }
}
