//! The compaction plans and receipts in local state.
//!
//! They lie below the lifecycle, since a new record must not take a path that a plan has reserved.

pub(crate) mod candidate;
pub(crate) mod files;
pub(crate) mod receipt;
pub(crate) mod reserved;
pub(crate) mod slots;
pub(crate) mod stored_plan;
