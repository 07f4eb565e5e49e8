//! Roots that a flag, our settings or another tool's settings name. The first to name any wins.

use super::other_tools::{self, Tool};
use super::search::Search;
use crate::{Project, Settings, path};

pub(super) struct Configured {
    /// The flag or file that names them.
    pub(super) origin: &'static str,
    pub(super) folders: Vec<String>,
}

pub(super) fn roots(project: &Project, search: &dyn Fn() -> Search) -> Option<Configured> {
    if !project.dirs.is_empty() {
        return Some(Configured {
            origin: "--dir",
            folders: project.dirs.clone(),
        });
    }
    let own = &project.settings().roots;
    if !own.is_empty() {
        return Some(Configured {
            origin: Settings::FILE,
            folders: as_project_paths(own),
        });
    }
    for tool in &other_tools::ALL {
        let folders = roots_of(tool, project, search);
        if !folders.is_empty() {
            return Some(Configured {
                origin: tool.file,
                folders,
            });
        }
    }
    None
}

fn roots_of(tool: &Tool, project: &Project, search: &dyn Fn() -> Search) -> Vec<String> {
    let Ok(Some(text)) = project.read_text(tool.file) else {
        return Vec::new();
    };
    // Another tool's broken or stale setting must not hide the log, so the search takes over.
    let mut folders = match (tool.read)(&text) {
        Ok(written) => as_project_paths(&written),
        Err(fault) => {
            tracing::debug!(file = tool.file, %fault, "cannot read another tool's settings");
            return Vec::new();
        }
    };
    folders.retain(|folder| !path::leaves_project(folder) && project.tree.has_folder(folder));
    if let Some(ending) = tool.module_roots
        && !folders.is_empty()
    {
        for root in search().roots {
            if root.path.ends_with(ending) {
                folders.push(root.path);
            }
        }
    }
    folders
}

/// A settings file is shared between systems, so `.\docs\adr` is `docs/adr` on all of them.
fn as_project_paths(written: &[String]) -> Vec<String> {
    written
        .iter()
        .map(|folder| path::normal(&folder.replace('\\', "/")))
        .collect()
}
