//! Reads any log of Architecture Decision Records as it is, and derives by fixed rules which decisions hold.
//!
//! ```
//! use adr_core::{Effective, Project};
//!
//! // `Project::open(".")` reads a repository on disk instead.
//! let project = Project::from_files([
//!     ("docs/adr/0001-poll.md", "# 1. Poll for orders\n\nStatus: Accepted\n"),
//!     ("docs/adr/0002-queue.md", "# 2. Queue orders\n\nStatus: Accepted\nSupersedes: ADR-0001\n"),
//! ])?;
//! let log = project.load()?;
//!
//! let poll = log.find("1")?;
//! assert_eq!(poll.effective(), Effective::Superseded);
//! assert_eq!(poll.successors()[0].title(), "Queue orders");
//! assert!(poll.evidence().iter().any(|said| said.path.ends_with("0002-queue.md") && said.line == Some(4)));
//! # Ok::<(), adr_core::Error>(())
//! ```
//!
//! The library never prints, writes a file or reads the clock. A fault in a record is no error: the record is
//! [`Effective::Unknown`], with a [`Record::reason`].
//!
//! # Features
//!
//! Both are on by default, and neither changes an answer.
//!
//! - `rayon` reads a large log on several threads.
//! - `schemars` gives JSON Schemas for the types that are printed.

mod body;
pub mod check;
mod claims;
#[doc(hidden)]
pub mod code_rules;
mod completeness;
pub mod current;
mod date;
mod discovery;
pub mod doubts;
#[doc(hidden)]
pub mod drift;
pub mod edit;
mod error;
mod git;
mod globs;
mod header;
mod id;
mod links;
mod log;
#[doc(hidden)]
pub mod markers;
mod markup;
mod novelty;
mod own_files;
mod parallel;
mod parsed;
#[doc(hidden)]
pub mod path;
mod project;
mod reading;
#[doc(hidden)]
pub mod relink;
mod settings;
#[cfg(test)]
mod stage_snapshots;
mod state;
mod status;
#[doc(hidden)]
pub mod text;
mod tree;
mod unknown;
mod vocabulary;
mod yaml;

#[doc(hidden)]
pub use body::prose;
pub use body::{Body, ChangeKind, Heading, LaterChange, Part, Passage, Ruling, Sentence};
pub use date::Date;
#[doc(hidden)]
pub use discovery::RootSearch;
pub use error::Error;
#[doc(hidden)]
pub use git::{ChangedLines, Commit};
#[doc(hidden)]
pub use globs::patterns as glob_patterns;
#[doc(hidden)]
pub use links::antora::pages_folder as antora_pages_folder;
pub use links::{FileLink, file_links};
pub use log::citations::Citation;
#[doc(hidden)]
pub use log::citations::{CitingSentence, calls_itself_finished};
pub use log::evidence::{Evidence, Rule};
pub use log::holders::Holders;
pub use log::record::Record;
pub use log::relation::{Party, Relation, RelationKind, RelationState, Stated};
pub use log::{Log, PassedOver};
pub use markup::Markup;
#[doc(hidden)]
pub use markup::conflict::first_marker as first_conflict_marker;
pub use project::Project;
pub use settings::{Level, Numbering, ReadGuard, ReadWarnings, RuleNotices, Settings, Style};
#[doc(hidden)]
pub use state::check_format_version;
pub use status::{Declared, Effective};
pub use unknown::{UnknownGroup, unknown_groups};
#[doc(hidden)]
pub use vocabulary::{binding_words, is_routine_word, is_stop_word, wording};
