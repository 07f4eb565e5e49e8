//! Reads the text of a new record as the log will, before anything is written.

use super::filling::{Filler, Source};
use crate::header::Header;
use crate::id::Id;
use crate::parsed::{Entry, Parsed};
use crate::vocabulary::{self, Label, Term};
use crate::{links, path, text};

impl Filler<'_> {
    /// Fails, with the reason and the next step, unless `text` is a proposal with this title and today's date.
    pub(super) fn read_back(&self, text: &str, source: Source) -> Result<(), &'static str> {
        let parsed = Parsed::read(text, self.markup, &self.id, self.vocabulary);
        let entry = match parsed.whole() {
            Some(entry) if parsed.defect.is_none() => entry,
            _ => return Err("its header cannot be read whole"),
        };
        if !self.has_its_title(text, entry) {
            return Err(
                "the title would not be read from it; start it with a heading for the title",
            );
        }
        if !is_only_proposed(entry) {
            return Err("the new record would not be read as proposed; give it one plain status");
        }
        if let Some(date) = &entry.date_field
            && !date.text.contains(&self.record.today.to_string())
        {
            return Err("its date cannot be filled in; give it one plain date field");
        }
        if source == Source::Pattern && self.names_a_record(text, entry) {
            return Err(
                "it names another record, as every new record then would; put the example in a comment",
            );
        }
        Ok(())
    }

    fn has_its_title(&self, text: &str, entry: &Entry) -> bool {
        let header = Header::read(text, self.markup, self.vocabulary);
        let states_a_title = header.title.is_some() || header.fields(Label::Title).next().is_some();
        // A heading such as `Context` is not read as a title, even where it is one.
        let looks_like_a_section = vocabulary::label(self.record.title).is_some();
        if !states_a_title && !looks_like_a_section {
            return false;
        }
        // The reader takes the start of `2024: a plan` for a number, and leaves it out.
        let given = text::gist(&text::quote(self.record.title));
        given.ends_with(&text::gist(&entry.title))
    }

    fn names_a_record(&self, text: &str, entry: &Entry) -> bool {
        if !entry.declarations.claims.is_empty() {
            return true;
        }
        links::file_links(self.record.path, text)
            .iter()
            .any(|link| Id::numbered(path::stem(&link.target)).is_some())
    }
}

fn is_only_proposed(entry: &Entry) -> bool {
    let statuses = &entry.declarations.statuses;
    !statuses.is_empty()
        && statuses
            .iter()
            .all(|stated| stated.term == Some(Term::Proposed))
}
