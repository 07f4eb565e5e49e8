//! Why a file, or a part of it, could not be read.

use crate::markup::front_matter;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Defect {
    /// The file system or git did not give its bytes, for this reason.
    Unavailable(Box<str>),
    Binary,
    Empty,
    FrontMatterTooLarge,
    FrontMatterUnclosed,
    HeaderOverTheLimit,
    /// Its header has the markers of an unresolved merge.
    Conflict {
        line: usize,
    },
}

impl fmt::Display for Defect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unavailable(reason) => f.write_str(reason),
            Self::Binary => f.write_str("it holds binary data"),
            Self::Empty => f.write_str("the file is empty"),
            Self::FrontMatterTooLarge => {
                let limit = front_matter::LIMIT / 1024;
                write!(f, "its front matter is over the limit of {limit} KiB")
            }
            Self::FrontMatterUnclosed => f.write_str("its front matter has no closing line"),
            Self::HeaderOverTheLimit => {
                f.write_str("its header is over the limit, so only its status is read")
            }
            Self::Conflict { line } => write!(f, "line {line} has an unresolved merge conflict"),
        }
    }
}
