//! Whether a folder that the search came upon holds a log. The less its name says, the more its
//! files have to show.

use super::form::Form;
use super::root::Extent;
use super::{content, folders, names};
use crate::id::Id;
use crate::parsed::Parsed;
use crate::vocabulary::Vocabulary;
use crate::{Markup, Project, path};

/// How many files are opened in a folder that is named as a log. The search runs with every
/// command, so it must not read all of a large folder that is none.
const MOST_OPENED_IN_A_LOG: usize = 32;
/// The same for a folder about architecture, which is far less often a log.
const MOST_OPENED_ELSEWHERE: usize = 8;

pub(super) struct Candidate<'a> {
    project: &'a Project,
    vocabulary: &'a Vocabulary,
    folder: &'a str,
    /// Its documents, without those that their names exclude.
    files: Vec<&'a str>,
}

impl<'a> Candidate<'a> {
    pub(super) fn new(
        project: &'a Project,
        vocabulary: &'a Vocabulary,
        folder: &'a str,
        mut documents: Vec<&'a str>,
    ) -> Self {
        // A folder with only `0000-template.md` is no log yet.
        documents.retain(|file| names::why_not(file).is_none());
        Self {
            project,
            vocabulary,
            folder,
            files: documents,
        }
    }

    /// How much of the folder is a log, or `None` if it is no root.
    pub(super) fn extent_as_root(&self) -> Option<Extent> {
        if self.is_a_skill() {
            return None;
        }
        if folders::named_log(self.folder).is_some() {
            if self.has_any_record() {
                return Some(Extent::Whole);
            }
            return None;
        }
        // Numbered chapters and lessons abound, so `guide/01-install.md` is not enough.
        if folders::may_be_a_log(self.folder) {
            if self.has_prefixed_records() || self.has_numbered_files_with_statuses() {
                return Some(Extent::Whole);
            }
            return None;
        }
        if self.has_prefixed_records() {
            return Some(Extent::Shallow);
        }
        None
    }

    /// `skills/adr/SKILL.md` teaches an agent to write records, and those beside it are samples.
    fn is_a_skill(&self) -> bool {
        let mut files = self.files.iter();
        files.any(|file| path::below(self.folder, file) == Some("SKILL.md"))
    }

    fn has_any_record(&self) -> bool {
        // `docs/adr/0001-queue.md`
        if self.files.iter().any(|file| names::is_numbered(file)) {
            return true;
        }
        // `docs/decisions/queue.md` with a status, or with a decision and its reasons.
        let opened = self.files.iter().take(MOST_OPENED_IN_A_LOG);
        let mut forms = opened.filter_map(|file| Form::read(self.project, self.vocabulary, file));
        forms.any(|form| form.has_status || form.decides())
    }

    fn has_prefixed_records(&self) -> bool {
        let mut prefixed = self.files.iter().filter(|file| has_adr_prefix(file));
        let Some(first) = prefixed.next() else {
            return false;
        };
        // `docs/adr-001-queue.md` and `docs/adr-002-cache.md`.
        if prefixed.next().is_some() {
            return true;
        }
        // Alone, `docs/adr-001-queue.md` may be a page about a record, so it needs a status.
        self.has_status(first)
    }

    /// `architecture/01-queue.md` and `architecture/02-cache.md`, both with a status. One chapter
    /// that is marked as a draft does not make a log.
    fn has_numbered_files_with_statuses(&self) -> bool {
        let numbered = self.files.iter().filter(|file| names::is_numbered(file));
        let opened = numbered.take(MOST_OPENED_ELSEWHERE);
        opened.filter(|file| self.has_status(file)).count() >= 2
    }

    fn has_status(&self, file: &str) -> bool {
        let Some(markup) = Markup::of(file) else {
            return false;
        };
        let Ok(Some(text)) = self.project.read_text(file) else {
            return false;
        };
        let id = Id::parse(path::stem(file));
        content::has_known_status(&Parsed::read(&text, markup, &id, self.vocabulary))
    }
}

/// Whether a document's path alone could make the search look into it.
pub(super) fn may_be_in_log(document: &str) -> bool {
    let folder = path::folder(document);
    folders::named_log(folder).is_some()
        || folders::may_be_a_log(folder)
        || Id::of_path(document).has_prefix()
}

/// Outside a log, only `ADR` marks a record: `dec-01-standup.md` may be the notes of a day.
fn has_adr_prefix(file: &str) -> bool {
    let id = Id::of_path(file);
    let prefix = &id.stem[..id.digits.start];
    id.is_marked() && prefix.to_ascii_lowercase().contains("adr")
}
