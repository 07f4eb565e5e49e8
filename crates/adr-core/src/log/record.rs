//! A handle to one record of a log.

use super::{File, Log};
use crate::discovery::names;
use crate::markup::Markup;
use crate::vocabulary::Label;
use crate::{Date, Declared, Effective, Error, Relation, RelationKind, RelationState, path};
use std::collections::HashSet;
use std::fmt;

/// A record, or a section of a container. It is a cheap handle into its [`Log`].
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub(crate) log: &'a Log,
    pub(crate) node: usize,
}

impl<'a> Record<'a> {
    /// The name that [`Log::find`] takes back, such as `ADR-0007`, `ADR-1.4.2#01` or `ADR-0001@billing`.
    pub fn id(self) -> &'a str {
        &self.log.nodes[self.node].name
    }

    /// The ID as one argument of a command that is suggested to a person, quoted for a shell where it has to be.
    pub fn argument(self) -> String {
        crate::text::shell_word(self.id())
    }

    /// The file, relative to the project root. It is the record's key.
    pub fn path(self) -> &'a str {
        &self.file().path
    }

    /// The path, with `#` and the number of a section. Unlike the ID, it does not depend on the other records.
    pub fn key(self) -> String {
        self.section().map_or_else(
            || self.path().into(),
            |number| format!("{}#{number}", self.path()),
        )
    }

    /// The root that the file lies in.
    pub fn root(self) -> &'a str {
        &self.log.roots[self.file().root]
    }

    /// The title, without its number, on one line and safe to print.
    pub fn title(self) -> &'a str {
        self.log
            .section(self.node)
            .map_or(&self.file().parsed.title, |section| &section.title)
    }

    /// The date of the decision, if the header or the file name gives one.
    pub fn date(self) -> Option<Date> {
        self.file().parsed.date
    }

    /// The latest date in the header.
    pub fn revised(self) -> Option<Date> {
        self.file().parsed.revised
    }

    /// The size of the file in bytes; 0 if it could not be read.
    pub fn size(self) -> u64 {
        self.file().size
    }

    /// The file's markup.
    pub fn markup(self) -> Markup {
        self.file().markup
    }

    /// The status that the record states.
    pub fn declared(self) -> Declared {
        self.log.nodes[self.node].declared
    }

    /// The status that holds.
    pub fn effective(self) -> Effective {
        self.log.nodes[self.node].effective
    }

    /// Whether the file lies in an archive folder of its root.
    pub fn is_archived(self) -> bool {
        self.subfolders().any(names::is_archive)
    }

    /// The `domain` field, else the tags, else the subfolder. All are lowercase.
    pub fn domains(self) -> Vec<String> {
        let stated = [Label::Domain, Label::Tags].into_iter().map(|label| {
            self.property(label)
                .map(str::to_lowercase)
                .collect::<Vec<_>>()
        });
        let folder = || {
            let is_area =
                |name: &&str| !names::is_retired_folder(name) && **name != *self.file().id.stem;
            self.subfolders()
                .find(is_area)
                .map(str::to_lowercase)
                .into_iter()
                .collect()
        };
        stated
            .into_iter()
            .find(|domains| !domains.is_empty())
            .unwrap_or_else(folder)
    }

    /// The `layer` field, such as `system`.
    pub fn layer(self) -> Option<&'a str> {
        self.property(Label::Layer).next()
    }

    /// The iteration, such as `1.4.2`, from the file name or from the `baseline` and `iteration` fields.
    pub fn iteration(self) -> Option<String> {
        let id = &self.file().id;
        if id.scheme == crate::id::Scheme::Iteration {
            return Some(id.key.split('.').take(3).collect::<Vec<_>>().join("."));
        }
        Some(format!(
            "{}.{}",
            self.property(Label::Baseline).next()?,
            self.property(Label::Iteration).next()?
        ))
    }

    /// The globs of the `Applies-to` field and its kin, each with its line.
    pub fn applies_to(self) -> impl Iterator<Item = (&'a str, usize)> {
        let globs = self
            .file()
            .parsed
            .properties
            .iter()
            .filter(|property| property.label == Label::AppliesTo);
        globs.map(|property| (&*property.value, property.line))
    }

    /// The sections of a container. Any other record has none.
    pub fn sections(self) -> impl ExactSizeIterator<Item = Record<'a>> + Clone {
        let nodes = if self.container().is_some() {
            0..0
        } else {
            self.file().sections.clone()
        };
        nodes.map(move |node| self.log.record(node))
    }

    /// The record, and then its sections.
    pub fn with_sections(self) -> impl Iterator<Item = Record<'a>> + Clone {
        std::iter::once(self).chain(self.sections())
    }

    /// The number of a section, as written.
    pub fn section(self) -> Option<&'a str> {
        self.log.section(self.node).map(|section| &*section.number)
    }

    /// The line where the record or section starts, from 1.
    pub fn line(self) -> usize {
        self.log
            .section(self.node)
            .map_or(1, |section| section.line)
    }

    /// The files that translate it, beside it or in a language's folder.
    pub fn translations(self) -> impl Iterator<Item = &'a str> {
        let is_own = move |file: &&str| {
            let ending = path::file_name(file).strip_prefix(&*self.file().id.stem);
            ending.is_some_and(|ending| ending.starts_with(['.', '_']))
                && path::below(self.root(), file).is_some()
        };
        let translations = self
            .log
            .passed_over()
            .iter()
            .filter(|file| file.reason == names::TRANSLATION);
        translations.map(|file| file.path.as_str()).filter(is_own)
    }

    /// The log that it belongs to.
    pub fn log(self) -> &'a Log {
        self.log
    }

    /// The container of a section.
    pub fn container(self) -> Option<Record<'a>> {
        Some(self.whole()).filter(|whole| *whole != self)
    }

    /// The record that is the whole file: a section's container, else this one.
    pub fn whole(self) -> Record<'a> {
        self.log.record(self.log.nodes[self.node].file)
    }

    /// Every relation that has this record at either end.
    pub fn relations(self) -> impl Iterator<Item = Relation<'a>> + Clone {
        self.log.nodes[self.node]
            .edges
            .iter()
            .map(move |&edge| Relation {
                log: self.log,
                edge: &self.log.edges[edge],
            })
    }

    /// The relations of one kind that act on this record, in any state.
    pub fn incoming(self, kind: RelationKind) -> impl Iterator<Item = Relation<'a>> + Clone {
        self.relations().filter(move |relation| {
            relation.kind() == kind && relation.edge.to.local() == Some(self.node)
        })
    }

    /// The relations of one kind by which this record acts on others, in any state.
    pub fn outgoing(self, kind: RelationKind) -> impl Iterator<Item = Relation<'a>> + Clone {
        self.relations().filter(move |relation| {
            relation.kind() == kind && relation.edge.from.local() == Some(self.node)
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
        let kin = match self.rule() {
            crate::Rule::Sections if self.effective() == Effective::Superseded => {
                self.sections().collect()
            }
            crate::Rule::Container => self.container().into_iter().collect(),
            _ => vec![self],
        };
        let applied = kin
            .into_iter()
            .flat_map(|record| record.incoming(RelationKind::Supersedes));
        let applied = applied.filter(|relation| relation.state() == RelationState::Applied);
        let mut successors: Vec<Record> = applied
            .filter_map(|relation| relation.from().record())
            .collect();
        successors.sort();
        successors.dedup();
        successors
    }

    /// The ends of the chains of successors: what stands in this record's place now. An end may itself be retired,
    /// if nothing in the log replaced it.
    pub fn final_successors(self) -> Vec<Record<'a>> {
        let (mut seen, mut open, mut ends) = (HashSet::from([self]), self.successors(), Vec::new());
        while let Some(record) = open.pop() {
            if seen.insert(record) {
                let next = record.successors();
                ends.extend(next.is_empty().then_some(record));
                open.extend(next);
            }
        }
        ends.sort();
        ends
    }

    /// The whole text of the file, read now and decoded.
    pub fn text(self) -> Result<String, Error> {
        let gone = || Error::Unreadable {
            path: self.path().into(),
            reason: "it is no longer there".into(),
        };
        self.log.project.read_text(self.path())?.ok_or_else(gone)
    }

    pub(crate) fn file(self) -> &'a File {
        &self.log.files[self.log.nodes[self.node].file]
    }

    fn subfolders(self) -> impl Iterator<Item = &'a str> {
        path::folder(path::below(self.root(), self.path()).unwrap_or_default())
            .split('/')
            .filter(|name| !name.is_empty())
    }

    fn property(self, label: Label) -> impl Iterator<Item = &'a str> {
        self.file()
            .parsed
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
        std::ptr::eq(self.log, other.log) && self.node == other.node
    }
}

impl Eq for Record<'_> {}

impl std::hash::Hash for Record<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.node.hash(state);
    }
}

/// Records of one log are ordered by path, and a container comes before its sections.
impl Ord for Record<'_> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        let key = |record: &Self| {
            (
                std::ptr::from_ref(record.log),
                record.log.nodes[record.node].file,
                record.node,
            )
        };
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Record<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
