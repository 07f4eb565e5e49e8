//! The binaries, run as users run them.

mod checking;
mod lifecycle;
mod reading;
mod sandbox;
