//! Gathers all faults of one candidate, so that one more attempt can put them all right.

use crate::error::{Error, Result};
use crate::fault::Fault;
use adr_context::budget;
use adr_core::text;

/// A subject may be any name that the candidate gave. This is enough to recognise it.
const LONGEST_SUBJECT: usize = 80;
/// About as many IDs as fit one response. The kinds of fault share them equally.
const MOST_SUBJECTS: usize = 600;
/// However many kinds there are, each shows a few examples.
const LEAST_SUBJECTS_EACH: usize = 3;

/// Faults of one kind are joined, so that all fit one response.
#[derive(Default)]
pub(super) struct Faults(Vec<Fault>);

impl Faults {
    pub(super) fn add(&mut self, subject: &str, fault: impl Into<String>, repair: &'static str) {
        let fault = fault.into();
        let subject = text::clip(subject, LONGEST_SUBJECT).into_owned();
        let Some(known) = self.0.iter_mut().find(|known| known.fault == fault) else {
            self.0.push(Fault {
                fault,
                subjects: vec![subject],
                repair,
            });
            return;
        };
        if known.subjects.last() != Some(&subject) {
            known.subjects.push(subject);
        }
    }

    pub(super) fn into_result(mut self) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let share = (MOST_SUBJECTS / self.0.len()).max(LEAST_SUBJECTS_EACH);
        for fault in &mut self.0 {
            fault.subjects = budget::first_few(std::mem::take(&mut fault.subjects), share);
        }
        Err(Error::Invalid(self.0))
    }
}
