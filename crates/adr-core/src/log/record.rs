//! A handle to one record of a log.

use super::Log;
use super::entries::File;
use super::resolve::Site;
use super::table::{EntryIndex, TableIndex};
use crate::claims::Declarations;
use crate::discovery::{Exclusion, names};
use crate::id::Scheme;
use crate::markup::Markup;
use crate::parsed::Entry;
use crate::vocabulary::Label;
use crate::{Date, Declared, Effective, Error, Relation, RelationKind, RelationState, Rule, path};
use std::collections::HashSet;
use std::fmt;

/// A record, or a section of a container. It is a cheap handle into its [`Log`].
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub(crate) log: &'a Log,
    pub(crate) index: EntryIndex,
}

impl<'a> Record<'a> {
    /// The name that [`Log::find`] takes back, such as `ADR-0007`, `ADR-1.4.2#01` or `ADR-0001@billing`.
    pub fn id(self) -> &'a str {
        &self.log.names[self.index]
    }

    /// The ID as one argument of a command that is suggested to a person, quoted for a shell where it has to be.
    pub fn argument(self) -> String {
        crate::text::shell_word(self.id())
    }

    /// The file, relative to the project root. The entries of a single-file log share it.
    pub fn path(self) -> &'a str {
        &self.file().path
    }

    /// The path, with `#` and the number of a section or the name of an entry. Unlike the ID, it does not depend on the other records.
    pub fn key(self) -> String {
        if let Some(listed) = self.entry().listed() {
            return format!("{}#{}", self.path(), listed.name);
        }
        match self.section() {
            Some(number) => format!("{}#{number}", self.path()),
            None => self.path().into(),
        }
    }

    /// The root that the file lies in. That of an entry is its file.
    pub fn root(self) -> &'a str {
        &self.log.entries.roots[self.file().root]
    }

    /// The title, without its number, on one line and safe to print.
    pub fn title(self) -> &'a str {
        &self.entry().title
    }

    /// The date of the decision, if the header or the file name gives one.
    pub fn date(self) -> Option<Date> {
        self.entry().date
    }

    /// The latest date in the header.
    pub fn revised(self) -> Option<Date> {
        self.entry().revised
    }

    /// The size of the file or the entry in bytes; 0 if it could not be read.
    pub fn size(self) -> u64 {
        if self.is_entry() {
            return self.entry().span.len() as u64;
        }
        self.file().size
    }

    /// The file's markup.
    pub fn markup(self) -> Markup {
        self.file().markup
    }

    /// The status that the record states.
    pub fn declared(self) -> Declared {
        self.log.declared[self.index].status
    }

    /// The status that holds.
    pub fn effective(self) -> Effective {
        self.log.verdicts[self.index].status
    }

    /// Whether the file lies in an archive folder of its root.
    pub fn is_archived(self) -> bool {
        self.subfolders().any(names::is_archive)
    }

    /// The `domain` field, else the tags, else the subfolder. All are lowercase.
    pub fn domains(self) -> Vec<String> {
        for label in [Label::Domain, Label::Tags] {
            let stated: Vec<String> = self.property(label).map(str::to_lowercase).collect();
            if !stated.is_empty() {
                return stated;
            }
        }
        for folder in self.subfolders() {
            // Neither `archive/` nor the record's own folder, as in `0004-queue/README.md`, is an area.
            if !names::is_retired_folder(folder) && folder != &*self.entry().id.stem {
                return vec![folder.to_lowercase()];
            }
        }
        Vec::new()
    }

    /// The `layer` field, such as `system`.
    pub fn layer(self) -> Option<&'a str> {
        self.property(Label::Layer).next()
    }

    /// The iteration, such as `1.4.2`, from the file name or from the `baseline` and `iteration` fields.
    pub fn iteration(self) -> Option<String> {
        let id = &self.entry().id;
        if id.scheme == Scheme::Iteration {
            // The fourth number of `1.4.2.01` counts the decisions within the iteration.
            let numbers: Vec<&str> = id.key.split('.').take(3).collect();
            return Some(numbers.join("."));
        }
        let baseline = self.property(Label::Baseline).next()?;
        let iteration = self.property(Label::Iteration).next()?;
        Some(format!("{baseline}.{iteration}"))
    }

    /// The globs of the `Applies-to` field and its kin, each with its line.
    pub fn applies_to(self) -> impl Iterator<Item = (&'a str, usize)> {
        let globs = self
            .entry()
            .properties
            .iter()
            .filter(|property| property.label == Label::AppliesTo);
        globs.map(|property| (&*property.value, property.line))
    }

    /// The sections of a container. Any other record has none.
    pub fn sections(self) -> impl ExactSizeIterator<Item = Record<'a>> + Clone {
        let sections = self.log.entries.sections_of(self.index);
        sections.map(move |section| self.log.record(section))
    }

    /// The record, and then its sections.
    pub fn with_sections(self) -> impl Iterator<Item = Record<'a>> + Clone {
        std::iter::once(self).chain(self.sections())
    }

    /// The number of a section, as written.
    pub fn section(self) -> Option<&'a str> {
        self.entry().section_number()
    }

    /// The line where the record or section starts, from 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    /// The files that translate it, beside it or in a language's folder.
    pub fn translations(self) -> impl Iterator<Item = &'a str> {
        let documents = self.log.passed_over().iter();
        documents
            .filter(|document| document.exclusion == Exclusion::Translation)
            .map(|document| document.path.as_str())
            .filter(move |translation| self.is_original_of(translation))
    }

    /// The log that it belongs to.
    pub fn log(self) -> &'a Log {
        self.log
    }

    /// The container of a section.
    pub fn container(self) -> Option<Record<'a>> {
        self.entry().is_section().then(|| self.whole())
    }

    /// The container of a section, else this record itself.
    pub fn whole(self) -> Record<'a> {
        self.log.record(self.log.entries.record_of(self.index))
    }

    /// Every relation that has this record at either end.
    pub fn relations(self) -> impl Iterator<Item = Relation<'a>> + Clone {
        let log = self.log;
        let edges = log.edges.touching(self.index);
        edges.map(move |edge| Relation { log, edge })
    }

    /// The relations of one kind that act on this record, in any state.
    pub fn incoming(self, kind: RelationKind) -> impl Iterator<Item = Relation<'a>> + Clone {
        self.relations().filter(move |relation| {
            relation.kind() == kind && relation.edge.to.local() == Some(self.index)
        })
    }

    /// The relations of one kind by which this record acts on others, in any state.
    pub fn outgoing(self, kind: RelationKind) -> impl Iterator<Item = Relation<'a>> + Clone {
        self.relations().filter(move |relation| {
            relation.kind() == kind && relation.edge.from.local() == Some(self.index)
        })
    }

    /// The supersessions that take effect on this record or its sections, wholly or in part.
    pub fn replacements(self) -> impl Iterator<Item = Relation<'a>> {
        let incoming = self
            .with_sections()
            .flat_map(|own| own.incoming(RelationKind::Supersedes));
        incoming.filter(|relation| relation.state().takes_effect())
    }

    /// The records that directly replace the whole of this one.
    pub fn successors(self) -> Vec<Record<'a>> {
        // A container replaced section by section has its sections' successors, and the reverse.
        let replaced = match self.rule() {
            Rule::Sections if self.effective() == Effective::Superseded => {
                self.sections().collect()
            }
            Rule::Container => vec![self.whole()],
            _ => vec![self],
        };
        let mut successors = Vec::new();
        for record in replaced {
            for relation in record.incoming(RelationKind::Supersedes) {
                if relation.state() == RelationState::Applied {
                    successors.extend(relation.from().record());
                }
            }
        }
        successors.sort();
        successors.dedup();
        successors
    }

    /// The ends of the chains of successors: what stands in this record's place now. An end may itself be retired,
    /// if nothing in the log replaced it.
    pub fn final_successors(self) -> Vec<Record<'a>> {
        let mut seen = HashSet::from([self]);
        let mut open = self.successors();
        let mut ends = Vec::new();
        while let Some(record) = open.pop() {
            if !seen.insert(record) {
                continue;
            }
            let successors = record.successors();
            if successors.is_empty() {
                ends.push(record);
            }
            open.extend(successors);
        }
        ends.sort();
        ends
    }

    /// The whole text of the file, read now and decoded.
    pub fn text(self) -> Result<String, Error> {
        let text = self.log.project().read_text(self.path())?;
        text.ok_or_else(|| Error::Unreadable {
            path: self.path().into(),
            reason: "it is no longer there".into(),
        })
    }

    pub(crate) fn entry(self) -> &'a Entry {
        self.log.entries.entry(self.index)
    }

    /// The file that holds it, and perhaps other entries too.
    pub(crate) fn file(self) -> &'a File {
        self.log.entries.file_of(self.index)
    }

    pub(crate) fn declarations(self) -> &'a Declarations {
        &self.entry().declarations
    }

    /// Where its references stand.
    pub(crate) fn site(self) -> Site<'a> {
        Site::of(&self.log.entries, self.index)
    }

    /// The record that lies `distance` places after this one in [`Log::records`], or before it if that is negative.
    pub(crate) fn neighbour(self, distance: isize) -> Option<Record<'a>> {
        let position = self.whole().index.position().checked_add_signed(distance)?;
        if position >= self.log.records().len() {
            return None;
        }
        Some(self.log.record(EntryIndex::new(position)))
    }

    /// `0004-queue.md` is the original of `0004-queue.ja.md`, `0004-queue_ja.md` and `ja/0004-queue.md` in its root.
    fn is_original_of(self, translation: &str) -> bool {
        if self.is_entry() {
            return false;
        }
        let ending = path::file_name(translation).strip_prefix(&*self.entry().id.stem);
        ending.is_some_and(|ending| ending.starts_with(['.', '_']))
            && path::below(self.root(), translation).is_some()
    }

    fn subfolders(self) -> impl Iterator<Item = &'a str> {
        path::folder(path::below(self.root(), self.path()).unwrap_or_default())
            .split('/')
            .filter(|name| !name.is_empty())
    }

    fn property(self, label: Label) -> impl Iterator<Item = &'a str> {
        self.entry()
            .properties
            .iter()
            .filter(move |property| property.label == label)
            .map(|property| &*property.value)
    }
}

impl fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}, {})", self.id(), self.path(), self.effective())
    }
}

impl PartialEq for Record<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.log, other.log) && self.index == other.index
    }
}

impl Eq for Record<'_> {}

impl std::hash::Hash for Record<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

/// Records of one log are ordered by path, and a container comes before its sections.
impl Ord for Record<'_> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        let logs = std::ptr::from_ref(self.log).cmp(&std::ptr::from_ref(other.log));
        logs.then(self.whole().index.cmp(&other.whole().index))
            .then(self.index.cmp(&other.index))
    }
}

impl PartialOrd for Record<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
