//! Every change to a log of Architecture Decision Records: planned as plain data, verified, then written through a
//! journal, so that a crash leaves the log as before or as after.
//!
//! ```
//! use adr_compact::lifecycle;
//! use adr_core::Project;
//!
//! let log = Project::from_files([("docs/adr/0001-poll.md", "# 1. Poll\n\nStatus: Proposed\n")])?.load()?;
//! let plan = lifecycle::accept(log.find("1")?)?;
//! assert!(plan.diff().contains("+Status: Accepted"));
//! // For a project on disk: `Writer::lock(log.project())?.apply(&plan)?`.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each module imports only from those before it: fault, error, stored, spans, plan, write, ledger,
// draft, verify, lifecycle, compaction. `tests/imports.rs` holds the sources to that.

#![warn(missing_debug_implementations)]

pub mod compaction;
mod draft;
mod error;
mod fault;
mod ledger;
pub mod lifecycle;
mod plan;
mod spans;
mod stored;
mod verify;
mod write;

pub use error::Error;
pub use plan::{Action, FileChange, Plan};
pub use write::{FileState, Recovery, Writer, is_write_pending, replace_file};
