//! Finding and reading the project that a call is about. A failure gives nothing, since the hook must not get in the way.

use crate::Caller;
use crate::memory::{self, Occasion};
use crate::session::Session;
use adr_core::{Log, Project, RootSearch, Settings};
use std::cell::OnceCell;
use std::path::{Path, PathBuf};

/// A log, and what the caller's session knows of it.
pub(crate) struct Opened {
    pub(crate) log: Log,
    pub(crate) session: Session,
    /// Where the roots were found. It is empty if the project names them.
    search: OnceCell<RootSearch>,
}

impl Opened {
    /// The log of the same project with some files changed, from the same roots.
    pub(crate) fn load_again(&self, changed: &Project) -> Option<Log> {
        let recall = || self.search.get_or_init(|| RootSearch::run(changed)).clone();
        changed.load_with(&recall).ok()
    }
}

/// A project with no `.git` and no settings is the agent's own folder, `working`.
pub(crate) fn project_root(folder: &Path, working: &Path) -> Option<PathBuf> {
    if let Some(root) = Project::enclosing(folder) {
        return Some(root.to_owned());
    }
    let working = dunce::canonicalize(working).ok()?;
    if folder.starts_with(&working) {
        Some(working)
    } else {
        None
    }
}

/// The log is read only if `is_needed` says that the settings leave something to do with it.
pub(crate) fn open(
    folder: &Path,
    caller: &Caller,
    occasion: Occasion,
    is_needed: impl Fn(&Settings) -> bool,
) -> Option<Opened> {
    let mut session;
    let project = match Project::open(folder) {
        Ok(project) => {
            session = Session::of(&project, caller);
            project
        }
        Err(fault) => {
            let project = Project::open_without_settings(folder).ok()?;
            session = Session::of(&project, caller);
            project.with_settings(session.fall_back(&fault.to_string()))
        }
    };
    if !is_needed(project.settings()) {
        session.update(project.settings());
        return None;
    }
    let search = OnceCell::new();
    let recall = || {
        search
            .get_or_init(|| memory::search(&project, caller, occasion))
            .clone()
    };
    let log = project.load_with(&recall).ok()?;
    // A log that only seems empty is kept, so that the brief can say that records are unread.
    if log.is_empty() && log.require_whole().is_ok() {
        return None;
    }
    session.remember(project.settings());
    Some(Opened {
        log,
        session,
        search,
    })
}
