//! Adding an entry to a single-file log.

use super::request::{New, Started};
use crate::draft::Draft;
use crate::error::{Result, refuse};
use adr_core::Log;
use adr_core::edit::NewRecord;

/// Drafts the file with the new entry, without its relations.
pub(super) fn start(log: &Log, request: &New, record: &NewRecord) -> Result<Started> {
    let file = request.root;
    if request.style.is_some() || request.iteration.is_some() {
        refuse!(
            "an entry of {file} has the shape and the numbering of the others; \
             leave out `--style`, `--baseline` and `--iteration`"
        );
    }
    let mut draft = Draft::over(log.project());
    let old = draft.text(file)?;
    let new = record.add_as_entry(log, &old)?;
    draft.insert(file, &new.text)?;

    let after = draft.log()?;
    let entries = after.entries_in(file);
    let added = entries.iter().find(|entry| entry.line() == new.line);
    let Some(added) = added else {
        refuse!(
            "the new entry would not be read as one in {file}; choose another title, or add it by hand"
        );
    };
    if entries.len() != log.entries_in(file).len() + 1 {
        refuse!(
            "the body would change where the entries of {file} start and end; \
             close its code blocks, and leave out headings that look like entries"
        );
    }
    if log.by_key(&added.key()).is_some() {
        refuse!("{file} has {} already; choose another title", added.id());
    }
    Ok(Started {
        draft,
        key: added.key(),
        notes: Vec::new(),
    })
}
