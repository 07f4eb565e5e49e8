//! From a project's files to its log.

use super::{File, Log, Node, PassedOver, edges, lattice, naming, resolve};
use crate::discovery::{self, names};
use crate::id::{Id, Scheme};
use crate::markup::Markup;
use crate::parsed::Parsed;
use crate::project::RECORD_LIMIT;
use crate::vocabulary::Vocabulary;
use crate::{Declared, Effective, Error, Project, Rule, path, text};

const MOST_RECORDS: usize = 200_000;
const OPENING_BYTES: usize = 1000;

impl Log {
    pub(crate) fn load(project: &Project) -> Result<Self, Error> {
        let found = discovery::find(project)?;
        let (neighbours, vocabulary) =
            (names::Neighbours::new(&found.documents, &found.roots), Vocabulary::new(project.settings()));
        let why_not = |(path, root): &(String, usize), id: &Id| {
            names::why_not_with(path::below(&found.roots[*root], path).unwrap_or(path), id)
                .or_else(|| neighbours.why_not(path))
        };
        let is_record = |document: &&(String, usize)| why_not(document, &names::id_of(&document.0)).is_none();
        if found.documents.len() > MOST_RECORDS && found.documents.iter().filter(is_record).count() > MOST_RECORDS {
            return Err(Error::TooManyRecords(MOST_RECORDS));
        }
        let read = crate::parallel::map(found.documents.iter().collect(), |document @ (path, root)| {
            let id = names::id_of(path);
            match (why_not(document, &id), Markup::of(path)) {
                (None, Some(markup)) => {
                    let (size, parsed) = read(project, path, markup, &id, &vocabulary);
                    Ok(File { path: path.clone(), root: *root, id, markup, size, parsed, sections: 0..0 })
                }
                (reason, _) => Err(PassedOver { path: path.clone(), reason: reason.unwrap_or("not a document") }),
            }
        });
        let mut passed_over = Vec::new();
        let mut files =
            read.into_iter().filter_map(|file| file.map_err(|other| passed_over.push(other)).ok()).collect();
        drop_non_records(project, &mut files, &mut passed_over);
        tracing::debug!(records = files.len(), roots = ?found.roots, "read the log");

        let (nodes, keys) = (nodes(&mut files), resolve::Keys::new(&files));
        let (roots, origin) = (found.roots, found.origin);
        let mut log = Self {
            project: project.clone(),
            roots,
            origin,
            passed_over,
            files,
            nodes,
            edges: Vec::new(),
            may_supersede: Default::default(),
            keys,
        };
        naming::assign(&mut log);
        lattice::declare(&mut log);
        edges::connect(&mut log);
        lattice::join(&mut log);
        Ok(log)
    }
}

/// A file's size and header. Most of a record is body, so the rest is read only if its opening does not settle it.
fn read(project: &Project, path: &str, markup: Markup, id: &Id, vocabulary: &Vocabulary) -> (u64, Parsed) {
    let attempt = || {
        let (opening, size) = project.tree.read_opening(path, OPENING_BYTES, RECORD_LIMIT)?;
        let is_whole = opening.len() as u64 == size;
        if let Some(parsed) = (!is_whole).then(|| Parsed::read_opening(&opening, markup, id, vocabulary)).flatten() {
            return Ok((size, parsed));
        }
        let bytes = if is_whole { opening } else { project.tree.read(path, RECORD_LIMIT)? };
        let parsed = text::decode(&bytes).map(|text| Parsed::read(&text, markup, id, vocabulary));
        Ok((size, parsed.unwrap_or_else(|| Parsed::unreadable(id, "it holds binary data"))))
    };
    attempt().unwrap_or_else(|error: std::io::Error| (0, Parsed::unreadable(id, error.to_string())))
}

fn drop_non_records(project: &Project, files: &mut Vec<File>, passed_over: &mut Vec<PassedOver>) {
    // Only files of equal size can be one file under two names, which spares most a look at the disk.
    let mut by_size: Vec<&File> = files.iter().collect();
    by_size.sort_unstable_by_key(|file| (file.size, &file.parsed.title));
    let alike =
        by_size.chunk_by(|a, b| a.size == b.size && a.parsed.title == b.parsed.title).filter(|group| group.len() > 1);
    let is_record = |path: &String| files.binary_search_by(|file| file.path.cmp(path)).is_ok();
    let links =
        alike.flatten().filter(|file| project.tree.link_target(&file.path).is_some_and(|target| is_record(&target)));
    let links: std::collections::HashSet<String> = links.map(|file| file.path.clone()).collect();
    files.retain_mut(|file| {
        let link = links.contains(&file.path).then_some("a symbolic link to another record");
        let reason = link.or_else(|| names::why_not_by_content(&file.id, &file.parsed));
        passed_over.extend(reason.map(|reason| PassedOver { path: file.path.clone(), reason }));
        if let Some(id) =
            file.parsed.stated_id.as_deref().and_then(Id::numbered).filter(|_| file.id.scheme == Scheme::Named)
        {
            file.id = id;
        }
        reason.is_none()
    });
    passed_over.sort_by(|a, b| a.path.cmp(&b.path));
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
