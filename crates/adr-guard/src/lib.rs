//! From "this tool call reads these files" to a notice, a refusal or silence. It runs no command, and knows no host.
//!
//! ```
//! use adr_guard::{Action, Call, Caller, Verdict};
//!
//! let call = Call::new(".", Action::Shell("cargo test | tail".into()));
//! assert_eq!(adr_guard::judge(&call, &Caller::default(), |_| Default::default()), Verdict::Silent);
//! ```

mod call;
mod entries;
mod guard;
mod judge;
mod notices;
mod opening;
mod reads;
mod session;
mod shell;
mod state;
mod verdict;
mod warnings;
mod window;

pub use call::{Action, Call, Caller, Verdict};
pub use judge::{Start, judge, judge_compaction, start};
pub use reads::files_read;
pub use shell::LONGEST_COMMAND;
pub use warnings::{Judgement, Warning, Warnings, WarningsError};
