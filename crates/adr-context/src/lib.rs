//! Bounded views of a log of Architecture Decision Records.
//!
//! ```
//! use adr_context::{Situation, brief};
//! use adr_core::Project;
//!
//! let log = Project::from_files([
//!     ("docs/adr/0001-poll.md", "# 1. Poll for orders\n\nStatus: Superseded by ADR-0002\n"),
//!     ("docs/adr/0002-queue.md", "# 2. Queue orders\n\nStatus: Accepted\n"),
//! ])?
//! .load()?;
//! let text = brief(&log, &Situation::default());
//! assert!(text.contains("ADR-0001 → ADR-0002") && text.len() <= 1200);
//! # Ok::<(), adr_core::Error>(())
//! ```
//!
//! A view is plain data that serialises to the JSON of the command of the same name. Nothing here prints or writes.

mod applies_to;
mod brief;
#[doc(hidden)]
pub mod budget;
mod cautions;
mod check;
mod citations;
mod context;
mod cursor;
mod diff;
mod doubts;
mod drift;
mod error;
#[doc(hidden)]
pub mod escape;
mod explain;
mod gist;
mod governing;
mod graph;
pub mod index;
mod list;
mod opening;
mod report;
mod schema;
mod search;
mod show;
mod situation;
mod status;

pub use brief::{Brief, brief, pointer};
pub use cautions::{Cautions, DoubtNote};
pub use check::{Checked, Extras, Tally};
pub use citations::{Ref, Refs, stale_citations_in};
pub use context::{Context, Coverage, Entry, Intent, Query};
#[doc(hidden)]
pub use cursor::Cursor;
pub use diff::{Change, ChangeKind, Diff};
pub use doubts::{DoubtRow, Doubts};
pub use drift::{Drift, Hint, HintKind};
pub use error::QueryError;
pub use explain::Explanation;
pub use gist::Gist;
#[doc(hidden)]
pub use governing::unasked::{for_edit, for_prompt, overlapping};
pub use governing::{Basis, Governing, Governor, Task};
pub use graph::{Edge, EdgeKind, Graph, Node};
pub use list::{Filter, List, StatusFilter};
pub use report::{Foreign, Renderer, ReportOptions, report, report_with};
pub use schema::Schema;
pub use search::{Hit, Search, SearchOptions};
pub use show::{Amendment, Heading, Link, Show};
pub use situation::Situation;
pub use status::{Counts, PassedOver, RelationRow, Row, Status};
