//! From a project's files to its log.

use super::{File, Log, Node, PassedOver, edges, lattice, qualified_ids, resolve};
use crate::discovery::{self, names};
use crate::id::{Id, Scheme};
use crate::markup::Markup;
use crate::parsed::Parsed;
use crate::project::RECORD_LIMIT;
use crate::vocabulary::Vocabulary;
use crate::{Declared, Effective, Error, Project, Rule, path, text};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

const MOST_RECORDS: usize = 200_000;
const OPENING_BYTES: usize = 1000;

impl Log {
    pub(crate) fn load(project: &Project) -> Result<Self, Error> {
        let found = discovery::find(project)?;
        project.tree.check_changes(&found.gaps)?;
        let (neighbours, vocabulary) = (
            names::Neighbours::new(&found.documents, &found.roots),
            Vocabulary::new(project.settings()),
        );
        let why_not = |(path, root): &(String, usize), id: &Id| {
            names::why_not_with(path::below(&found.roots[*root], path).unwrap_or(path), id)
                .or_else(|| neighbours.why_not(path))
        };
        let is_record =
            |document: &&(String, usize)| why_not(document, &names::id_of(&document.0)).is_none();
        if found.documents.len() > MOST_RECORDS
            && found.documents.iter().filter(is_record).count() > MOST_RECORDS
        {
            return Err(Error::TooManyRecords(MOST_RECORDS));
        }
        // All that needs only one file is done while that is in the processor's cache.
        let read = crate::parallel::map(
            found.documents.iter().collect(),
            |document @ (path, root)| {
                let (id, pass_over) = (names::id_of(path), |reason| PassedOver {
                    path: path.clone(),
                    reason,
                });
                let markup = why_not(document, &id)
                    .map_or_else(|| Markup::of(path).ok_or("not a document"), Err)
                    .map_err(pass_over)?;
                let (size, parsed) = read(project, path, markup, &id, &vocabulary);
                names::why_not_by_content(&id, &parsed)
                    .map_or(Ok(()), |reason| Err(pass_over(reason)))?;
                let stated = parsed
                    .stated_id
                    .as_deref()
                    .and_then(Id::numbered)
                    .filter(|_| id.scheme == Scheme::Named);
                let (id, likeness) = (
                    stated.unwrap_or(id),
                    BuildHasherDefault::<DefaultHasher>::new().hash_one((size, &parsed.title)),
                );
                let name = id.display().into();
                Ok(File {
                    path: path.clone(),
                    root: *root,
                    id,
                    name,
                    markup,
                    size,
                    likeness,
                    parsed,
                    sections: 0..0,
                })
            },
        );
        let mut passed_over = Vec::new();
        let mut files = read
            .into_iter()
            .filter_map(|file| file.map_err(|other| passed_over.push(other)).ok())
            .collect();
        drop_links(project, &mut files, &mut passed_over);
        // What git failed to supply is no fault of a record.
        if let Some(failure) = project.tree.failure() {
            return Err(Error::Git(failure));
        }
        tracing::debug!(records = files.len(), roots = ?found.roots, "read the log");

        let (nodes, keys) = (nodes(&mut files), resolve::Keys::new(&files));
        let (roots, origin) = (found.roots, found.origin);
        let mut log = Self {
            project: project.clone(),
            roots,
            origin,
            passed_over,
            gaps: found.gaps,
            files,
            nodes,
            edges: Vec::new(),
            may_supersede: Default::default(),
            keys,
        };
        qualified_ids::assign(&mut log);
        lattice::declare(&mut log);
        edges::connect(&mut log);
        lattice::join(&mut log);
        Ok(log)
    }
}

/// A file's size and header. Most of a record is body, so the rest is read only if its opening does not settle it.
fn read(
    project: &Project,
    path: &str,
    markup: Markup,
    id: &Id,
    vocabulary: &Vocabulary,
) -> (u64, Parsed) {
    let attempt = || {
        let (opening, size) = project
            .tree
            .read_opening(path, OPENING_BYTES, RECORD_LIMIT)?;
        let is_whole = opening.len() as u64 == size;
        if let Some(parsed) = (!is_whole)
            .then(|| Parsed::read_opening(&opening, markup, id, vocabulary))
            .flatten()
        {
            return Ok((size, parsed));
        }
        let bytes = if is_whole {
            opening
        } else {
            project.tree.read(path, RECORD_LIMIT)?
        };
        let parsed = text::decode(&bytes).map(|text| Parsed::read(&text, markup, id, vocabulary));
        Ok((
            size,
            parsed.unwrap_or_else(|| Parsed::unreadable(id, "it holds binary data")),
        ))
    };
    attempt().unwrap_or_else(|error: std::io::Error| (0, Parsed::unreadable(id, error.to_string())))
}

fn drop_links(project: &Project, files: &mut Vec<File>, passed_over: &mut Vec<PassedOver>) {
    // Only files that are alike can be one file under two names, which spares most a look at the disk.
    let mut by_likeness: Vec<(u64, usize)> =
        files.iter().map(|file| file.likeness).zip(0..).collect();
    by_likeness.sort_unstable();
    let alike = by_likeness
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|group| group.len() > 1)
        .flatten()
        .map(|&(_, at)| &files[at].path);
    let is_record = |path: &String| files.binary_search_by(|file| file.path.cmp(path)).is_ok();
    let links: HashSet<String> = alike
        .filter(|path| {
            project
                .tree
                .link_target(path)
                .is_some_and(|target| is_record(&target))
        })
        .cloned()
        .collect();
    if !links.is_empty() {
        let dropped = files.extract_if(.., |file| links.contains(&file.path));
        passed_over.extend(dropped.map(|file| PassedOver {
            path: file.path,
            reason: "a symbolic link to another record",
        }));
        passed_over.sort_by(|a, b| a.path.cmp(&b.path));
    }
}

fn nodes(files: &mut [File]) -> Vec<Node> {
    let node = |file| Node {
        file,
        name: "".into(),
        declared: Declared::Unknown,
        effective: Effective::Unknown,
        rule: Rule::NoStatus,
        edges: Vec::new(),
    };
    let mut nodes: Vec<Node> = (0..files.len()).map(node).collect();
    for (index, file) in files.iter_mut().enumerate() {
        file.sections = nodes.len()..nodes.len() + file.parsed.sections.len();
        nodes.extend(file.sections.clone().map(|_| node(index)));
    }
    nodes
}
