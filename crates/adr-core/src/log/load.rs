//! From a project to its log. Each step makes one table from those before it, and changes none of them.

use super::edges::Edges;
use super::entries::Entries;
use super::keys::Keys;
use super::resolve::{Resolver, Surroundings};
use super::{Log, declared, entry_files, files, lattice, qualified_ids};
use crate::discovery::Found;
use crate::{Error, Project};
use std::sync::OnceLock;

impl Log {
    pub(crate) fn load(project: &Project, found: Found) -> Result<Self, Error> {
        project.tree.check_changes(&found.gaps)?;
        let mut read = files::read_all(project, &found)?;
        entry_files::add(project, &found.roots, &mut read)?;
        tracing::debug!(records = read.files.len(), roots = ?found.roots, "read the log");
        let repository = Repository {
            project: project.clone(),
            remotes: OnceLock::new(),
        };

        let entries = Entries::new(found.roots, read.files);
        let keys = Keys::new(&entries);
        let names = qualified_ids::names(&entries, &keys);
        let declared = declared::statuses(&entries, project.settings().default_status);
        let resolver = Resolver {
            entries: &entries,
            keys: &keys,
            surroundings: &repository,
        };
        let edges = Edges::connect(resolver, &declared);
        let verdicts = lattice::verdicts(&entries, &declared, &edges);

        Ok(Self {
            repository,
            origin: found.origin,
            passed_over: read.passed_over,
            gaps: found.gaps,
            entries,
            keys,
            names,
            declared,
            edges,
            verdicts,
        })
    }
}

/// Answers the resolver's questions from the project's files and from git.
pub(super) struct Repository {
    pub(super) project: Project,
    /// Asking git starts a process, and few logs link to their own records by URL.
    remotes: OnceLock<Vec<String>>,
}

impl Surroundings for Repository {
    fn has_file(&self, path: &str) -> bool {
        // A file that cannot be read is still there.
        !matches!(self.project.read(path), Ok(None))
    }

    fn remotes(&self) -> &[String] {
        self.remotes.get_or_init(|| self.project.remotes())
    }
}
