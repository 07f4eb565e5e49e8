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

impl Log {
    pub(crate) fn load(project: &Project) -> Result<Self, Error> {
        let found = discovery::find(project)?;
        let neighbours = names::Neighbours::new(&found.documents, &found.roots);
        let reasons = found.documents.iter().map(|(path, root)| {
            names::why_not(path::below(&found.roots[*root], path).unwrap_or(path)).or_else(|| neighbours.why_not(path))
        });
        let reasons: Vec<_> = reasons.collect();
        if reasons.iter().filter(|reason| reason.is_none()).count() > MOST_RECORDS {
            return Err(Error::TooManyRecords(MOST_RECORDS));
        }
        let (mut files, mut passed_over) = (Vec::with_capacity(reasons.len()), Vec::new());
        for ((path, root), reason) in found.documents.into_iter().zip(reasons) {
            match (reason, Markup::of(&path)) {
                (None, Some(markup)) => {
                    let id = names::id_of(&path);
                    files.push(File { path, root, id, markup, size: 0, parsed: Parsed::default(), sections: 0..0 });
                }
                (reason, _) => passed_over.push(PassedOver { path, reason: reason.unwrap_or("not a document") }),
            }
        }
        let vocabulary = Vocabulary::new(project.settings());
        crate::parallel::for_each(&mut files, |file| file.read(project, &vocabulary));
        drop_non_records(project, &mut files, &mut passed_over);
        tracing::debug!(records = files.len(), roots = ?found.roots, "read the log");

        let (nodes, keys) = (nodes(&mut files), resolve::Keys::new(&files));
        let (roots, origin) = (found.roots, found.origin);
        let mut log =
            Self { project: project.clone(), roots, origin, passed_over, files, nodes, edges: Vec::new(), keys };
        naming::assign(&mut log);
        lattice::declare(&mut log);
        edges::connect(&mut log);
        lattice::join(&mut log);
        Ok(log)
    }
}

impl File {
    fn read(&mut self, project: &Project, vocabulary: &Vocabulary) {
        self.parsed = match project.tree.read(&self.path, RECORD_LIMIT) {
            Ok(bytes) => {
                self.size = bytes.len() as u64;
                match text::decode(&bytes) {
                    Some(text) => Parsed::read(&text, self.markup, &self.id, vocabulary),
                    None => Parsed::unreadable(&self.id, "it holds binary data"),
                }
            }
            Err(error) => Parsed::unreadable(&self.id, error.to_string()),
        };
    }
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
