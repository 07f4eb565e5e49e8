//! Tells a record from the files that accompany it under its number. Two files that are both
//! written as records stay records, and their number is a duplicate.

use super::form::Form;
use super::{content, folders, words};
use crate::id::Id;
use crate::parsed::Parsed;
use crate::vocabulary::Vocabulary;
use crate::{Project, path};
use std::cell::OnceCell;

/// Each file of a number is compared with every other, so this bounds the work. A record has far
/// fewer companions.
const MOST_OF_ONE_NUMBER: usize = 64;

/// A file that would be a record if it were alone.
pub(crate) struct Numbered<'a> {
    pub(crate) path: &'a str,
    pub(crate) root: &'a str,
    pub(crate) id: &'a Id,
    pub(crate) parsed: &'a Parsed,
}

/// The paths of the files that only accompany another.
pub(crate) fn among(
    project: &Project,
    vocabulary: &Vocabulary,
    mut files: Vec<Numbered>,
) -> Vec<String> {
    files.sort_by(|a, b| a.number().cmp(&b.number()));
    let mut companions = Vec::new();
    for group in files.chunk_by(|a, b| a.number() == b.number()) {
        if group.len() == 1 || group.len() > MOST_OF_ONE_NUMBER {
            continue;
        }
        let mut members = Vec::new();
        for file in group {
            members.push(Member {
                file,
                project,
                vocabulary,
                form: OnceCell::new(),
            });
        }
        companions.extend(in_group(&members));
    }
    companions
}

fn in_group(members: &[Member]) -> Vec<String> {
    let mut companions = Vec::new();
    for member in members {
        let mut others = members
            .iter()
            .filter(|other| other.file.path != member.file.path);
        if others.any(|other| member.accompanies(other) && !other.accompanies(member)) {
            companions.push(member.file.path.to_owned());
        }
    }
    companions
}

impl Numbered<'_> {
    /// Its number in its root, without the letter of `012b`.
    fn number(&self) -> (&str, &str) {
        let digits = self.id.key.trim_end_matches(char::is_alphabetic);
        (digits, self.root)
    }

    fn folder_in_root(&self) -> &str {
        path::folder(path::below(self.root, self.path).unwrap_or(self.path))
    }

    fn title(&self) -> &str {
        self.parsed.whole().map_or("", |entry| &entry.title)
    }

    fn has_status(&self) -> bool {
        content::has_known_status(self.parsed)
    }

    fn is_put_away(&self) -> bool {
        self.folder_in_root()
            .split('/')
            .any(folders::is_retired_folder)
    }

    fn is_in_folder_of_papers(&self) -> bool {
        self.folder_in_root()
            .split('/')
            .any(words::names_only_a_paper)
    }

    /// What its name adds to that of `record`: `plan` for `0004-queue-plan` and `0004-queue`.
    fn addition_to(&self, record: &Self) -> Option<&str> {
        self.id.slug().strip_prefix(record.id.slug())
    }
}

struct Member<'a> {
    file: &'a Numbered<'a>,
    project: &'a Project,
    vocabulary: &'a Vocabulary,
    /// It costs a second reading, so it is asked for last.
    form: OnceCell<Option<Form>>,
}

impl Member<'_> {
    fn accompanies(&self, record: &Self) -> bool {
        let (own, other) = (self.file, record.file);
        // `012b-queue.md` is a record of its own, unless it is "Prices (appendix)" with no status.
        if own.id.key != other.id.key {
            return own.id.key.len() > other.id.key.len()
                && words::mentions_a_supplement(own.title())
                && !own.has_status();
        }
        // `PLAN-ADR-004.md` beside `ADR-004.md`. `FA-004` and `FL-004` have nothing in common.
        if own.id.series != other.id.series {
            let owner = own.id.series.strip_suffix("-ADR").unwrap_or_default();
            return other.id.series.is_empty()
                && words::names_only_a_paper(owner)
                && !self.is_complete();
        }
        self.is_named_as_supplement(record) || self.is_a_paper(record) || self.is_formless(record)
    }

    /// These names say enough, since a supplement may well have a status and a decision.
    fn is_named_as_supplement(&self, record: &Self) -> bool {
        // `ADR-007-addendum1.md`
        if words::opens_as_supplement(self.file.id.slug()) {
            return true;
        }
        // `0004-queue-plan.md` and `0004-queue-appendix-prices.md` beside `0004-queue.md`.
        let Some(addition) = self.file.addition_to(record.file) else {
            return false;
        };
        words::opens_as_supplement(addition) || words::names_only_a_paper(addition)
    }

    fn is_a_paper(&self, record: &Self) -> bool {
        let slug = self.file.id.slug();
        // `0004-implementation-spec.md` and `notes/0004-queue.md`, but `0004-code-review.md` may
        // decide on reviews.
        if words::names_only_a_paper(slug) || self.file.is_in_folder_of_papers() {
            return self.form().is_some_and(|form| !form.decides());
        }
        // `0004-oven-benchmark.md` decides nothing, and the other file does.
        words::mentions_a_paper(slug)
            && self
                .form()
                .is_some_and(|form| !form.has_decision && !form.is_likely_a_record())
            && record.form().is_some_and(Form::is_likely_a_record)
    }

    /// A block of code with no title, or a page with no part of a record beside a complete one.
    fn is_formless(&self, record: &Self) -> bool {
        if self.file.has_status() || !record.file.has_status() {
            return false;
        }
        // The stub that a move to the archive leaves behind is no companion.
        if self.file.is_put_away() || record.file.is_put_away() {
            return false;
        }
        let Some(form) = self.form() else {
            return false;
        };
        // "Status: Parked" is a record's line, though its word is unknown.
        if !form.has_no_part() || content::states_a_status(self.file.parsed) {
            return false;
        }
        !form.has_title || record.is_complete()
    }

    fn is_complete(&self) -> bool {
        self.form().is_some_and(Form::is_complete)
    }

    fn form(&self) -> Option<Form> {
        *self
            .form
            .get_or_init(|| Form::read(self.project, self.vocabulary, self.file.path))
    }
}
