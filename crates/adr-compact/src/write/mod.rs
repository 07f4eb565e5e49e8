//! The one write path: the lock, a journal synced before the first change, then atomic replacement file by file.

#[cfg(test)]
pub(crate) mod crashes;
pub(crate) mod destinations;
mod disk;
pub(crate) mod journal;
mod lock;
mod recover;
mod settings;
pub(crate) mod state;
mod strays;
mod writer;

pub use disk::replace_file;
pub use journal::FileState;
pub use recover::Recovery;
pub use state::is_write_pending;
pub use writer::Writer;
