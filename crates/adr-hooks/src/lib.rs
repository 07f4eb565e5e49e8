//! The adapters between agent hosts and `adr`: each reads its host's hook payloads, words the reply, and knows how to
//! install itself. The binary `adr-hook` runs them.
//!
//! ```
//! use adr_hooks::{Event, Host};
//!
//! let payload = br#"{"tool_name": "Bash", "tool_input": {"command": "cargo test | tail"}}"#;
//! assert_eq!(Host::CLAUDE.respond(Event::PreToolUse, payload, 0), Ok(None));
//! ```

mod doctor;
mod hosts;
mod install;
mod programs;

pub use doctor::{Diagnosis, Doctor, Health};
pub use hosts::{Event, Host};
pub use install::{ChangedFile, InstallError, Installation, Scope, Target};
use programs::cli_command;
