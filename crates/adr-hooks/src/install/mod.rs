//! Merges our entries into a host's settings, and takes them out again. All else stays as it was.

mod file;
mod item;
mod json;
mod ours;
mod paragraph;
mod toml;

pub(crate) use item::Item;

use crate::{Host, programs};
use adr_core::{Project, text};
use file::HostFile;
use std::path::{Path, PathBuf};

pub(crate) const READ_ONLY_TOOLS: [&str; 5] = [
    "adr_context",
    "adr_search",
    "adr_show",
    "adr_for",
    "adr_status",
];
pub(crate) const COMMAND: &str = include_str!("../../assets/command.md");

/// What can be wired up.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Target {
    /// A host's hooks, MCP server, command and skill.
    Host(Host),
    /// A block in `AGENTS.md`, for any other agent.
    AgentsMd,
}

/// Whose settings change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// The project's, which are committed.
    Project,
    /// The project's that the host keeps out of version control.
    Local,
    /// The user's own.
    User,
}

/// Why nothing was installed or removed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct InstallError(String);

/// The changes that install or uninstall a target. Nothing is written until [`Installation::apply`].
#[non_exhaustive]
#[derive(Debug)]
pub struct Installation {
    /// Each file that changes.
    pub files: Vec<ChangedFile>,
    /// What is left to the person.
    pub steps: Vec<String>,
    /// The folders that go if nothing is left in them, innermost first.
    emptied: Vec<PathBuf>,
}

/// One file of an [`Installation`].
#[non_exhaustive]
#[derive(Debug)]
pub struct ChangedFile {
    /// Its full path.
    pub path: PathBuf,
    /// Its text now, unless it is new.
    pub before: Option<String>,
    /// Its text afterwards, unless it is removed.
    pub after: Option<String>,
}

/// What a host's adapter needs to name its entries.
pub(crate) struct Setup {
    pub(crate) root: PathBuf,
    pub(crate) scope: Scope,
    pub(crate) steps: Vec<String>,
    allows_comments: bool,
    /// The folders that the person's environment names, which are never ours to remove.
    named_folders: Vec<PathBuf>,
}

impl Target {
    /// Every target.
    pub fn all() -> impl Iterator<Item = Self> {
        Host::ALL
            .iter()
            .copied()
            .map(Self::Host)
            .chain([Self::AgentsMd])
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Host(host) => host.name,
            Self::AgentsMd => "agents-md",
        }
    }
}

impl Scope {
    /// Whose settings these are, and the flag of `adr install` that picks them.
    pub(crate) fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Project => ("the project", ""),
            Self::Local => ("this checkout", " --local"),
            Self::User => ("the user", " --user"),
        }
    }
}

impl std::str::FromStr for Target {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if name == "agents-md" {
            Ok(Self::AgentsMd)
        } else {
            name.parse()
                .map(Self::Host)
                .map_err(|hosts| hosts + " or agents-md")
        }
    }
}

impl Installation {
    /// The changes that install `target`. There are none if it is installed and up to date.
    pub fn install(project: &Project, target: Target, scope: Scope) -> Result<Self, InstallError> {
        let mut setup = Setup::new(project, target, scope);
        let mut files = Vec::new();
        for file in HostFile::all(project, target, &mut setup)? {
            files.extend(file.install(&mut setup)?);
        }
        let are_on_path = ["adr", "adr-hook"]
            .into_iter()
            .all(|name| programs::reliable_name(name) == name);
        if scope == Scope::Project
            && !are_on_path
            && let Some(program) = programs::ours("adr")
        {
            let folder = program.parent().unwrap_or(&program).display();
            let step = format!(
                "Put {folder} first on the PATH: committed settings run our programs by name."
            );
            setup.steps.insert(0, step);
        }
        Ok(Self {
            files,
            steps: setup.steps,
            emptied: Vec::new(),
        })
    }

    /// The changes that take our entries out again.
    pub fn uninstall(
        project: &Project,
        target: Target,
        scope: Scope,
    ) -> Result<Self, InstallError> {
        let mut setup = Setup::new(project, target, scope);
        let host_files = HostFile::all(project, target, &mut setup)?;
        // The host's own steps are for an installation.
        setup.steps.clear();
        let mut files = Vec::new();
        let mut emptied = Vec::new();
        for file in host_files {
            let Some(change) = file.uninstall(&mut setup)? else {
                continue;
            };
            if change.after.is_none() {
                emptied.extend(file.folders_below(&setup.named_folders));
            }
            files.push(change);
        }
        emptied.sort_by(|a, b| b.cmp(a));
        emptied.dedup();
        Ok(Self {
            files,
            steps: setup.steps,
            emptied,
        })
    }

    /// Whether the host's files run our hook when a prompt arrives. Those of the first release do not.
    pub(crate) fn has_prompt_hook(project: &Project, host: Host, scope: Scope) -> bool {
        let target = Target::Host(host);
        let mut setup = Setup::new(project, target, scope);
        let files = HostFile::all(project, target, &mut setup).unwrap_or_default();
        files.iter().any(|file| file.mentions("userpromptsubmit"))
    }

    /// Writes the changes, each file in one step.
    pub fn apply(&self) -> Result<(), InstallError> {
        for file in &self.files {
            file.write().map_err(|error| {
                let path = file.path.display();
                InstallError(format!(
                    "cannot write {path}: {error}; put that right and run this again"
                ))
            })?;
        }
        for folder in &self.emptied {
            // This fails, as it should, for a folder that still holds something.
            let _ = std::fs::remove_dir(folder);
        }
        Ok(())
    }
}

impl ChangedFile {
    fn write(&self) -> std::io::Result<()> {
        let Some(after) = &self.after else {
            return std::fs::remove_file(&self.path);
        };
        let old = std::fs::read(&self.path).unwrap_or_default();
        let bytes =
            text::encode_like(&old, after).ok_or(std::io::Error::other("save it as UTF-8"))?;
        adr_compact::replace_file(&self.path, &bytes)
    }
}

impl Setup {
    fn new(project: &Project, target: Target, scope: Scope) -> Self {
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

    /// A hook that stays quiet for a teammate who has no `adr`.
    pub(crate) fn hook(
        &self,
        file: &Path,
        event: &str,
        arguments: &str,
        matcher: Option<&str>,
        timeout: u32,
    ) -> Item {
        let command = format!(
            "{} {arguments} 2>/dev/null || true",
            adr_core::text::shell_word(&self.program("adr-hook"))
        );
        let mut group = matcher.map_or_else(
            || serde_json::json!({}),
            |matcher| serde_json::json!({ "matcher": matcher }),
        );
        group["hooks"] =
            serde_json::json!([{ "type": "command", "command": command, "timeout": timeout }]);
        Item::hook(file, event, group)
    }
}
