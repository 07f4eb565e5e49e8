//! The binaries, run as users run them.

mod reading;
mod sandbox;
