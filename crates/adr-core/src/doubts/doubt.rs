//! One doubt, and the words that describe it.

use crate::{Declared, Record, text};
use serde::Serialize;
use std::fmt;
use std::ops::Range;

/// In hexadecimal digits. It is short enough to type, and only has to differ among the doubts of one log.
pub(super) const FINGERPRINT_LENGTH: usize = 8;

/// A quoted sign that a record's effective status may not be the whole truth. It never changes a status.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt<'a> {
    /// The doubted record. It is never a section: a doubt about one is a doubt about a part of its container.
    pub record: Record<'a>,
    /// What sort of sign it is.
    pub kind: DoubtKind,
    /// The file that holds the sign, which may be another record's.
    pub path: String,
    /// The line where the sentence starts, from 1.
    pub line: usize,
    /// The sentence, on one line, safe to print and cut to a few hundred bytes.
    pub quote: String,
    /// Where the sentence stands in the decoded text of the file.
    pub range: Range<usize>,
    /// The record that is said to replace the doubted one, if the sign names one.
    pub other: Option<Record<'a>>,
    /// The status that a table or a folder gives to the record.
    pub told: Option<Declared>,
    /// How much of the record the sentence speaks of.
    pub extent: Extent,
    /// How likely the sign is to be right.
    pub strength: Strength,
    /// A short name made from the record, the kind, the sentence and the name of its file. It survives moved lines,
    /// rewrapping and a move to the archive, but not a changed sentence.
    pub fingerprint: String,
}

/// The sorts of sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DoubtKind {
    /// Another record's body or title says that it replaces, reverses or drops this one, or a part of it.
    ToldElsewhere,
    /// The record's own body says so: a late banner, a struck-out rule, a stub that points elsewhere.
    ToldInBody,
    /// A hand-kept table, or the folder that the record lies in, gives another status.
    IndexDisagrees,
    /// It is retired by the rules, but it or its successor says that a part still holds.
    PartMayStand,
    /// It calls itself superseded by a record that is proposed or rejected.
    SuccessorUndecided,
}

/// How much of a record a sentence speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extent {
    /// Nothing limits it to a part.
    Whole,
    /// It speaks of a part. For [`DoubtKind::PartMayStand`] that is the part which may still hold.
    Part {
        /// The words that name the part, such as "the retry rule", if they could be told from the rest.
        scope: Option<String>,
    },
}

/// How likely a sign is to be right. The stronger is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strength {
    /// A word of change stands near the record's name, and may be about something else.
    Weak,
    /// The sentence says that something of the record has changed.
    Fair,
    /// The sentence says outright that the record, or a part of it, is replaced or ended.
    Strong,
}

/// The words of a sign, and where they stand.
pub(super) struct Sign<'t> {
    pub(super) path: &'t str,
    pub(super) line: usize,
    pub(super) range: Range<usize>,
    /// The whole sentence, however long.
    pub(super) words: &'t str,
}

impl<'a> Doubt<'a> {
    /// A strong doubt about the whole record, which names no other. A detector then changes what differs.
    pub(super) fn new(record: Record<'a>, kind: DoubtKind, sign: Sign) -> Self {
        let record = record.whole();
        Self {
            record,
            kind,
            path: sign.path.into(),
            line: sign.line,
            quote: text::quote(sign.words),
            range: sign.range.clone(),
            other: None,
            told: None,
            extent: Extent::Whole,
            strength: Strength::Strong,
            fingerprint: fingerprint(record, kind, &sign),
        }
    }
}

fn fingerprint(record: Record, kind: DoubtKind, sign: &Sign) -> String {
    let entry = record.entry();
    // The folder is left out, so that a move to the archive keeps the fingerprint.
    let name = match entry.listed() {
        Some(listed) => &listed.name,
        None => &entry.id.stem,
    };
    let mut hasher = blake3::Hasher::new();
    let teller = crate::id::Id::of_path(sign.path).stem;
    hasher.update(format!("{name}\n{kind}\n{teller}\n").as_bytes());
    // Rewrapping moves the spaces, and the `>` that opens each line of a quote.
    for word in sign.words.split_whitespace().filter(|word| *word != ">") {
        hasher.update(word.as_bytes());
    }
    hasher.finalize().to_hex()[..FINGERPRINT_LENGTH].into()
}

impl DoubtKind {
    /// The lowercase name used in every output.
    pub fn name(self) -> &'static str {
        match self {
            Self::ToldElsewhere => "told-elsewhere",
            Self::ToldInBody => "told-in-body",
            Self::IndexDisagrees => "index-disagrees",
            Self::PartMayStand => "part-may-stand",
            Self::SuccessorUndecided => "successor-undecided",
        }
    }
}

impl fmt::Display for DoubtKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Extent {
    /// The words that name the part, if it is a part and they are known.
    pub fn scope(&self) -> Option<&str> {
        match self {
            Self::Whole => None,
            Self::Part { scope } => scope.as_deref(),
        }
    }
}

impl Strength {
    /// The lowercase name used in every output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Weak => "weak",
            Self::Fair => "fair",
            Self::Strong => "strong",
        }
    }
}
