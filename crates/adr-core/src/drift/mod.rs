//! What a record says of the files around it and of its own future. `adr-context` makes hints of it.

mod lost_files;
mod named_paths;
mod path_index;
mod review;
mod surroundings;

pub use crate::git::History;
pub use lost_files::{LostFile, lost_files};
pub use review::{Review, review_of};
pub use surroundings::is_built_on;

use crate::doubts::Dismissed;
use crate::{Effective, Record, path};

/// Whether a reader would act on the record. In a log that states no statuses, that is every one.
pub fn is_relied_on(record: Record) -> bool {
    record.effective().is_current() || record.effective() == Effective::Unknown
}

/// A short name for a hint, like that of a doubt. It changes when one of the `facts` does.
pub fn fingerprint(record: Record, facts: &[&str]) -> String {
    let key = record.key();
    let named = format!("{}\n{}", path::file_name(&key), facts.join("\n"));
    blake3::hash(named.as_bytes()).to_hex()[..Dismissed::FINGERPRINT_LENGTH].into()
}
