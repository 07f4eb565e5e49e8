//! The parts of one line: its labels, what they mean, and their values.

mod badge;
mod blanking;
mod checklist;
pub(super) mod html;
mod label_meaning;
mod line;
mod row;
mod shown;
mod word;

pub(crate) use badge::Badge;
pub(crate) use blanking::blank_markup;
pub(crate) use checklist::Choice;
pub(crate) use label_meaning::classify;
pub(super) use label_meaning::{Meaning, meaning};
pub(crate) use line::{Labelled, labelled, next_on_line};
pub(crate) use row::cells;
pub(super) use shown::shown;
pub(super) use word::may_name_a_record;
pub(crate) use word::opening_status;
