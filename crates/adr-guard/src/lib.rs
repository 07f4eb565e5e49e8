//! From a prompt or a tool call to a notice, a refusal or silence. It never runs the command that it judges, and knows
//! no host.
//!
//! ```
//! use adr_guard::{Action, Call, Caller, Verdict};
//!
//! let call = Call::new(".", Action::Shell("cargo test | tail".into()));
//! assert_eq!(adr_guard::judge(&call, &Caller::default(), |_| Default::default()), Verdict::Silent);
//! ```

mod breaches;
mod call;
mod decisions;
mod doubted;
mod edits;
mod entries;
mod guard;
mod judge;
mod memory;
mod missteps;
mod notices;
mod opening;
mod reads;
mod session;
mod shell;
mod state;
mod verdict;
mod versions;
mod warnings;
mod window;

pub use call::{Action, Call, Caller, FileEdit, Replacement, Verdict};
pub use judge::{Start, judge, judge_compaction, prompt, start};
pub use reads::files_read;
pub use shell::LONGEST_COMMAND;
pub use warnings::{Judgement, Warning, Warnings, WarningsError};
