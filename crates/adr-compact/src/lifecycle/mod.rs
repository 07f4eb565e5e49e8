//! The changes that people make to a log. Each gives a verified [`Plan`](crate::Plan), and writes
//! nothing.

mod confirm;
mod create;
mod create_entry;
mod dismiss;
mod fix;
mod init;
mod planning;
mod relate;
mod repair;
mod request;
mod rule_notes;
mod status;
pub(crate) mod supersession;

pub use confirm::{Correction, confirm};
pub use create::new;
pub use dismiss::dismiss;
pub use fix::fix;
pub use init::{empty_log, init};
pub use relate::{amend, amend_in_place, link, supersede};
pub use repair::{index, renumber};
pub use request::New;
pub use status::{accept, deprecate, reject};
