//! The binaries, run as users run them.

mod checking;
mod compacting;
mod finding;
mod formats;
mod hostile;
mod installing;
mod lifecycle;
mod mcp;
mod reading;
mod sandbox;
mod seeing;
