//! Whether one document of a root is a record. Its name settles that for nearly all. Where the name
//! leaves a doubt, the habits of the root and the form of the text decide.

use super::form::Form;
use super::habits::Habits;
use super::neighbours::Neighbours;
use super::{Exclusion, Found, content, folders, names};
use crate::id::{Id, Scheme};
use crate::parsed::Parsed;
use crate::vocabulary::Vocabulary;
use crate::{Project, path};
use std::sync::OnceLock;

pub(crate) struct Judge<'a> {
    project: &'a Project,
    found: &'a Found,
    vocabulary: &'a Vocabulary,
    neighbours: Neighbours<'a>,
    /// A log with only usual names never needs them.
    habits: OnceLock<Vec<Habits>>,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(project: &'a Project, found: &'a Found, vocabulary: &'a Vocabulary) -> Self {
        Self {
            project,
            found,
            vocabulary,
            neighbours: Neighbours::new(&found.documents, &found.roots),
            habits: OnceLock::new(),
        }
    }

    /// The ID of a document in the root with this index.
    pub(crate) fn id_of(&self, file: &str, root: usize) -> Id {
        let id = Id::of_path(file);
        // `FA-100-fares.md` beside `FA-099-routes.md`.
        if id.scheme == Scheme::Named
            && let Some(counted) = Id::after_any_word(&id.stem)
            && self.habits(root).counts(&counted)
        {
            return counted;
        }
        id
    }

    /// Why a document need not be read as a record.
    pub(crate) fn before_reading(&self, file: &str, root: usize, id: &Id) -> Option<Exclusion> {
        let in_root = path::below(&self.found.roots[root], file).unwrap_or(file);
        if let Some(exclusion) = names::why_not_with(in_root, id)
            && !self.belies_its_name(file, root, id, exclusion)
        {
            return Some(exclusion);
        }
        self.neighbours.why_not(file)
    }

    /// Why a document is no record, judged by what it holds.
    pub(crate) fn after_reading(
        &self,
        file: &str,
        root: usize,
        id: &Id,
        parsed: &Parsed,
    ) -> Option<Exclusion> {
        // "translation_of: 0004-queue.md"
        if parsed.signs.is_translation {
            return Some(Exclusion::Translation);
        }
        // `0004-queue.md` is a record, whatever it holds.
        if id.is_marked() {
            return None;
        }
        let is_record = match id.scheme {
            Scheme::Named => self.is_unnumbered_record(root, id, parsed),
            _ => self.is_record_of_a_series(file, root),
        };
        if is_record {
            return None;
        }
        Some(Exclusion::NoSignOfARecord)
    }

    /// `peer-review-first.md` and `assets/0003-use-a-cdn.md` are records if they are written as such.
    fn belies_its_name(&self, file: &str, root: usize, id: &Id, exclusion: Exclusion) -> bool {
        if !names::may_be_a_topic(id, exclusion) {
            return false;
        }
        // `reviews/0003-use-a-cdn.md` beside `0003-use-a-cdn.md` is about that record.
        if id.scheme != Scheme::Named && self.habits(root).is_shared(id) {
            return false;
        }
        let Some(form) = Form::read(self.project, self.vocabulary, file) else {
            return false;
        };
        // A template has all the parts of a record, but no date.
        form.is_complete() && (exclusion != Exclusion::Template || form.has_date)
    }

    fn is_unnumbered_record(&self, root: usize, id: &Id, parsed: &Parsed) -> bool {
        if content::shows_a_record(parsed) {
            return true;
        }
        let form = Form::of_unnumbered(parsed);
        let habits = self.habits(root);
        // `adr-queue.md` is a record, but not `adr-audit.md` among numbered ones, with no part of one.
        if content::opens_with_adr(&id.stem) {
            return !habits.is_mostly_numbered() || !form.has_no_part() || parsed.defect.is_some();
        }
        // `decisions/queue.md` needs less where the folder says what its files are, and they have no numbers.
        folders::named_log(&self.found.roots[root]).is_some()
            && !habits.is_mostly_numbered()
            && (form.is_likely_a_record() || (form.has_decision && form.has_date))
    }

    /// `FA-001-fares.md` is a record where all are named so. `SPIKE-001-ovens.md` beside
    /// `0001-queue.md` has to show it.
    fn is_record_of_a_series(&self, file: &str, root: usize) -> bool {
        if !self.habits(root).has_numbered_records() {
            return true;
        }
        Form::read(self.project, self.vocabulary, file).is_none_or(Form::is_likely_a_record)
    }

    fn habits(&self, root: usize) -> &Habits {
        let found = self.found;
        let all = self
            .habits
            .get_or_init(|| Habits::of_each_root(&found.documents, &found.roots));
        &all[root]
    }
}
