//! Merges our entries into a host's settings, and takes them out again. All else stays as it was.

mod command;
mod file;
mod item;
mod json;
mod ours;
mod paragraph;
mod setup;
mod toml;

pub(crate) use item::{Item, Need};
pub(crate) use setup::Setup;

use crate::{Host, programs};
use adr_core::{Project, text};
use file::HostFile;
use std::collections::BTreeMap;
use std::path::PathBuf;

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

impl Target {
    /// Every target.
    pub fn all() -> impl Iterator<Item = Self> {
        Host::ALL
            .iter()
            .copied()
            .map(Self::Host)
            .chain([Self::AgentsMd])
    }

    /// The targets that the project has files of, such as `CLAUDE.md` or `.cursor`, and that have settings in `scope`.
    pub fn used_by(project: &Project, scope: Scope) -> Vec<Self> {
        let mut used = Vec::new();
        for target in Self::all() {
            let signs = match target {
                Self::Host(host) => host.signs,
                Self::AgentsMd => &["AGENTS.md"],
            };
            if signs.iter().any(|sign| project.root().join(sign).exists())
                && target
                    .items(&mut Setup::new(project, target, scope))
                    .is_ok()
            {
                used.push(target);
            }
        }
        used
    }

    /// Our entries. The error says why it has none in this scope.
    fn items(self, setup: &mut Setup) -> Result<Vec<Item>, String> {
        match self {
            Self::Host(host) => (host.setup)(setup),
            Self::AgentsMd if setup.scope == Scope::Project => {
                Ok(vec![Item::block(setup.root.join("AGENTS.md"))])
            }
            Self::AgentsMd => {
                Err("AGENTS.md belongs to the project; leave out --local and --user".into())
            }
        }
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
        if scope == Scope::Project {
            setup.steps.extend(ignored_files(project, &files));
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

    /// What is wrong with hooks that an earlier release installed.
    pub(crate) fn old_faults(project: &Project, host: Host, scope: Scope) -> Vec<String> {
        let target = Target::Host(host);
        let mut setup = Setup::new(project, target, scope);
        let files = HostFile::all(project, target, &mut setup).unwrap_or_default();
        let mut faults = Vec::new();
        if files
            .iter()
            .any(|file| ours::has_released_hook(file.text()))
        {
            faults.push("its commands end in `|| true`, which fails in PowerShell and can block an agent on Windows".into());
        }
        if let Some(event) = host.prompt_event
            && !files
                .iter()
                .any(|file| file.text().contains("userpromptsubmit"))
        {
            faults.push(format!("it lacks the hook for prompts ({event})"));
        }
        faults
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

/// A step for each of git's rules that would keep these files from the team.
fn ignored_files(project: &Project, files: &[ChangedFile]) -> Vec<String> {
    let paths: Vec<String> = files
        .iter()
        .map(|file| project.relative(&file.path))
        .collect();
    let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
    // Without git, nothing is ignored.
    let ignored = project.ignored_by_git(&paths).unwrap_or_default();
    let mut by_rule: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (path, rule) in ignored {
        by_rule.entry(rule).or_default().push(path);
    }
    let mut steps = Vec::new();
    for (rule, paths) in by_rule {
        let paths = paths.join(", ");
        steps.push(format!(
            "Git ignores {paths} ({rule}), so teammates will go without. Change that rule, or use `git add --force`."
        ));
    }
    steps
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
