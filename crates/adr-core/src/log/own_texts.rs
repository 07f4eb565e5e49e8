//! The text that is a record's own: its file, or the lines of an entry in a single-file log.

use super::Log;
use crate::{Error, Record, parallel};

impl Log {
    /// What `look` gives for the [`Record::own_text`] of each readable record, in the order of [`Log::records`].
    /// Each file is read once, however many entries it has.
    pub fn scan_own<'a, T: Send>(
        &'a self,
        look: impl Fn(Record<'a>, String) -> Option<T> + Sync,
    ) -> Vec<T> {
        let records: Vec<Record> = self.records().collect();
        let files: Vec<&[Record]> = records.chunk_by(|a, b| a.path() == b.path()).collect();
        let by_file = parallel::filter_map(files.len(), |position| {
            let in_file = files[position];
            let text = in_file[0].text().ok()?;
            let mut found = Vec::with_capacity(in_file.len());
            if in_file[0].is_entry() {
                for &entry in in_file {
                    found.extend(look(entry, entry.own_part(&text).into()));
                }
            } else {
                found.extend(look(in_file[0], text));
            }
            Some(found)
        });
        by_file.into_iter().flatten().collect()
    }
}

impl Record<'_> {
    /// Like [`Record::text`], but an entry of a single-file log gives only its own lines.
    pub fn own_text(self) -> Result<String, Error> {
        let text = self.text()?;
        if self.is_entry() {
            return Ok(self.own_part(&text).into());
        }
        Ok(text)
    }

    /// The [`Record::own_text`] within the text of its file.
    #[doc(hidden)]
    pub fn own_part(self, file_text: &str) -> &str {
        if !self.is_entry() {
            return file_text;
        }
        // The span may not fit if the file has changed since the log was read.
        file_text.get(self.entry().span.clone()).unwrap_or_default()
    }
}
