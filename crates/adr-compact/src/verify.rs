//! Reads a planned log again, and refuses unless only the intended things changed.

use crate::error::{Result, refuse};
use adr_core::check;
use adr_core::{Effective, Log, Record};
use std::collections::HashMap;

/// A section's number or none, with the statuses that it may have.
type Expected = (Option<String>, Vec<Effective>);

/// The statuses that a change is meant to bring about. All others must stay.
#[derive(Default)]
pub(crate) struct Intent {
    /// By path.
    statuses: HashMap<String, Vec<Expected>>,
    /// From old paths to new ones.
    pub(crate) moves: HashMap<String, String>,
}

impl Intent {
    pub(crate) fn expect(&mut self, record: Record, statuses: &[Effective]) {
        let own = self.statuses.entry(record.path().into()).or_default();
        own.push((record.section().map(String::from), statuses.into()));
    }

    /// Expects what an accepted successor does to `old`.
    pub(crate) fn expect_replaced(&mut self, old: Record, whole: bool) {
        match old.effective() {
            _ if whole => self.expect(old, &[Effective::Superseded]),
            Effective::Live => self.expect(old, &[Effective::Partial]),
            _ => {}
        }
    }

    pub(crate) fn verify(&self, before: &Log, after: &Log) -> Result<()> {
        if let Some(error) = check::introduced_errors(before, after).first() {
            refuse!(
                "this would bring a fault into the log: {} ({} in {})",
                error.message,
                error.code,
                error.path
            );
        }
        for old in before.records_and_sections() {
            let path = self
                .moves
                .get(old.path())
                .map_or(old.path(), String::as_str);
            let Some(new) = after.by_key(&old.key().replacen(old.path(), path, 1)) else {
                refuse!(
                    "{} would no longer be read as a record, so nothing was changed",
                    old.id()
                )
            };
            let expected = self.statuses.get(old.path()).map_or(&[][..], Vec::as_slice);
            let own = expected
                .iter()
                .rfind(|(section, _)| section.as_deref() == old.section());
            // A container and its sections follow each other.
            let follows = expected
                .iter()
                .any(|(section, _)| section.is_none() || old.section().is_none());
            if !own.map_or(
                follows || new.effective() == old.effective(),
                |(_, allowed)| allowed.contains(&new.effective()),
            ) {
                let (id, was, is) = (old.id(), old.effective(), new.effective());
                refuse!(
                    "{id} is {was} and would be {is} afterwards, which is not what was asked; see `adr explain {}`",
                    old.argument()
                );
            }
        }
        Ok(())
    }
}

/// The same record in another state of its log.
pub(crate) fn again<'a>(log: &'a Log, record: Record) -> Result<Record<'a>> {
    match log.by_key(&record.key()) {
        Some(found) => Ok(found),
        None => refuse!(
            "{} would no longer be read as a record, so nothing was changed",
            record.id()
        ),
    }
}
