//! Reads a record's header again. A log keeps only what its statuses need, and a rule that has found a fault may need
//! more. A clean record is never read twice.

use crate::Record;
use crate::header::{Header, Statement, sections};
use crate::vocabulary::Vocabulary;

pub(super) struct Reread {
    pub(super) text: String,
    pub(super) header: Header,
}

impl Reread {
    /// `None` if the file has gone since the log was loaded.
    pub(super) fn of(record: Record) -> Option<Self> {
        let text = record.whole().text().ok()?;
        let header = record
            .entry()
            .header(&text, record.markup(), &vocabulary_of(record));
        Some(Self { text, header })
    }

    /// The statements of the header, and those of each section of a container.
    pub(super) fn into_statements(self, record: Record) -> Vec<Statement> {
        let mut statements = self.header.statements;
        if record.sections().len() > 0 {
            let start = self.header.front_matter_end;
            let vocabulary = vocabulary_of(record);
            for section in sections::read(&self.text, start, record.markup(), &vocabulary) {
                statements.extend(section.header.statements);
            }
        }
        statements
    }
}

fn vocabulary_of(record: Record) -> Vocabulary {
    Vocabulary::new(record.log().project().settings())
}
