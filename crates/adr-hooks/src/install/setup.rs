//! Where a host's settings lie, and how they name our programs.

use super::command::HookCommand;
use super::{Scope, Target};
use crate::{Event, Host, programs};
use adr_core::{Project, ReadGuard, RuleNotices};
use std::path::PathBuf;

/// What a host's adapter needs to name its entries.
pub(crate) struct Setup {
    pub(crate) root: PathBuf,
    pub(crate) scope: Scope,
    pub(crate) steps: Vec<String>,
    pub(super) allows_comments: bool,
    /// The folders that the person's environment names, which are never ours to remove.
    pub(super) named_folders: Vec<PathBuf>,
}

impl Setup {
    pub(super) fn new(project: &Project, target: Target, scope: Scope) -> Self {
        let top = if scope == Scope::User {
            std::env::home_dir()
        } else {
            Some(project.root().into())
        };
        Self {
            root: project.root().into(),
            scope,
            steps: Vec::new(),
            allows_comments: matches!(target, Target::Host(host) if host.allows_comments),
            named_folders: top.into_iter().collect(),
        }
    }

    /// `in_project` below the project's root; for the user, the folder that `variable` names, else `in_home`.
    pub(crate) fn folder(
        &mut self,
        in_project: &str,
        variable: &str,
        in_home: &str,
    ) -> Result<PathBuf, String> {
        if self.scope != Scope::User {
            return Ok(self.root.join(in_project));
        }
        if let Some(named) = std::env::var_os(variable).filter(|value| !value.is_empty()) {
            self.named_folders.push(named.clone().into());
            return Ok(named.into());
        }
        let home = std::env::home_dir().ok_or("there is no home folder; set HOME")?;
        Ok(home.join(in_home))
    }

    pub(crate) fn without_local(&mut self) -> Result<&mut Self, String> {
        if self.scope == Scope::Local {
            return Err("this host has no uncommitted project settings; use --user instead".into());
        }
        Ok(self)
    }

    /// Committed settings hold no path of one machine.
    pub(crate) fn program(&self, name: &str) -> String {
        if self.scope == Scope::Project {
            name.into()
        } else {
            programs::reliable_name(name)
        }
    }

    pub(crate) fn hook(&self, host: Host, event: Event) -> HookCommand {
        HookCommand::new(self.program("adr-hook"), host, event, self.scope)
    }

    /// Whether the project's settings ask the hook to refuse any call.
    pub(crate) fn refuses_calls(&self) -> bool {
        let Ok(project) = Project::open(&self.root) else {
            return false;
        };
        let settings = project.settings();
        settings.read_guard == ReadGuard::Guard || settings.rule_notices == RuleNotices::Deny
    }
}
