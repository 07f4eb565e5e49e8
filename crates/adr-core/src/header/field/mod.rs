//! The parts of one line: its labels, what they mean, and their values.

mod blanking;
mod label_meaning;
mod line;
mod row;

pub(crate) use blanking::blank_markup;
pub(crate) use label_meaning::classify;
pub(super) use label_meaning::{Meaning, meaning};
pub(crate) use line::{Labelled, labelled, next_on_line};
pub(crate) use row::cells;
