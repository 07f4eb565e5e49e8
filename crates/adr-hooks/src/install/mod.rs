//! Merges our entries into a host's settings, and takes them out again. All else stays as it was.

mod item;
mod json;

pub(crate) use item::Item;

use crate::{Host, programs};
use adr_core::{Project, text};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(crate) const READ_ONLY_TOOLS: [&str; 5] = ["adr_context", "adr_search", "adr_show", "adr_for", "adr_status"];
pub(crate) const COMMAND: &str = include_str!("../../assets/command.md");

/// What can be wired up.
#[derive(Clone, Copy)]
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
pub struct Installation {
    /// Each file that changes.
    pub files: Vec<ChangedFile>,
    /// What is left to the person.
    pub steps: Vec<String>,
    /// The folder that empty folders are removed up to.
    top: PathBuf,
}

/// One file of an [`Installation`].
#[non_exhaustive]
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
}

impl Target {
    /// Every target.
    pub fn all() -> impl Iterator<Item = Self> {
        Host::ALL.iter().copied().map(Self::Host).chain([Self::AgentsMd])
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
            name.parse().map(Self::Host).map_err(|hosts| hosts + " or agents-md")
        }
    }
}

impl Installation {
    /// The changes that install `target`. There are none if it is installed and up to date.
    pub fn install(project: &Project, target: Target, scope: Scope) -> Result<Self, InstallError> {
        let mut installation = Self::of(project, target, scope, Item::add)?;
        let is_reachable = |name| scope != Scope::Project || programs::reliable_name(name) == name;
        if let Some(folder) = programs::ours("adr").filter(|_| !is_reachable("adr") || !is_reachable("adr-hook")) {
            let folder = folder.parent().unwrap_or(&folder).display();
            installation
                .steps
                .insert(0, format!("Put {folder} first on the PATH: committed settings run our programs by name."));
        }
        Ok(installation)
    }

    /// The changes that take our entries out again.
    pub fn uninstall(project: &Project, target: Target, scope: Scope) -> Result<Self, InstallError> {
        Ok(Self { steps: Vec::new(), ..Self::of(project, target, scope, Item::remove)? })
    }

    /// Writes the changes, each file in one step.
    pub fn apply(&self) -> Result<(), InstallError> {
        for ChangedFile { path, after, .. } in &self.files {
            let written = match after {
                Some(after) => {
                    let bytes = text::encode_like(&std::fs::read(path).unwrap_or_default(), after);
                    bytes
                        .ok_or(std::io::Error::other("save it as UTF-8"))
                        .and_then(|bytes| adr_compact::replace_file(path, &bytes))
                }
                None => std::fs::remove_file(path),
            };
            written.map_err(|error| {
                InstallError(format!("cannot write {}: {error}; put that right and run this again", path.display()))
            })?;
            // Only an empty folder can be removed this way.
            let emptied = path.ancestors().skip(1).take(3).take_while(|folder| after.is_none() && *folder != self.top);
            let _ = emptied.map(std::fs::remove_dir).collect::<Result<Vec<()>, _>>();
        }
        Ok(())
    }

    fn of(project: &Project, target: Target, scope: Scope, change: item::Change) -> Result<Self, InstallError> {
        let allows_comments = matches!(target, Target::Host(host) if host.allows_comments);
        let mut setup = Setup { root: project.root().into(), scope, steps: Vec::new(), allows_comments };
        let items = match target {
            Target::Host(host) => (host.setup)(&mut setup),
            Target::AgentsMd if scope == Scope::Project => Ok(vec![Item::block(setup.root.join("AGENTS.md"))]),
            Target::AgentsMd => Err("AGENTS.md belongs to the project; leave out --local and --user".into()),
        };
        let mut files: BTreeMap<PathBuf, (Option<String>, Option<String>)> = BTreeMap::new();
        for item in items.map_err(InstallError)? {
            let left_alone = |why: String| InstallError(format!("{} {why}; nothing was changed", item.path.display()));
            // Settings are often links, into a user's dotfiles or from AGENTS.md to CLAUDE.md.
            let path = match scope {
                Scope::User => dunce::canonicalize(&item.path).unwrap_or(item.path.clone()),
                _ => {
                    project.writable(&project.relative(&item.path)).map_err(|error| InstallError(error.to_string()))?
                }
            };
            let before = read(&path).map_err(left_alone)?;
            let (_, after) = files.entry(path).or_insert((before.clone(), before));
            *after = change(&item, after.take(), &mut setup).map_err(left_alone)?;
        }
        let files = files.into_iter().filter(|(_, (before, after))| before != after);
        let top = if scope == Scope::User { std::env::home_dir().unwrap_or_default() } else { setup.root };
        Ok(Self {
            files: files.map(|(path, (before, after))| ChangedFile { path, before, after }).collect(),
            steps: setup.steps,
            top,
        })
    }
}

fn read(path: &Path) -> Result<Option<String>, String> {
    if !path.exists() {
        return Ok(None);
    }
    let bytes = if path.is_file() { std::fs::read(path) } else { Err(std::io::Error::other("it is not a file")) };
    let bytes = bytes.map_err(|error| format!("cannot be read: {error}"))?;
    text::decode(&bytes).map(|text| Some(text.into_owned())).ok_or("holds binary data".into())
}

impl Setup {
    /// `in_project` below the project's root; for the user, the folder that `variable` names, else `in_home`.
    pub(crate) fn folder(&self, in_project: &str, variable: &str, in_home: &str) -> Result<PathBuf, String> {
        if self.scope != Scope::User {
            return Ok(self.root.join(in_project));
        }
        let named = std::env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from);
        named.or_else(|| Some(std::env::home_dir()?.join(in_home))).ok_or("there is no home folder; set HOME".into())
    }

    pub(crate) fn without_local(&self) -> Result<&Self, String> {
        (self.scope != Scope::Local)
            .then_some(self)
            .ok_or("this host has no uncommitted project settings; use --user instead".into())
    }

    /// Committed settings hold no path of one machine.
    pub(crate) fn program(&self, name: &str) -> String {
        if self.scope == Scope::Project { name.into() } else { programs::reliable_name(name) }
    }

    /// A hook that stays quiet for a teammate who has no `adr`.
    pub(crate) fn hook(&self, file: &Path, event: &str, arguments: &str, matcher: Option<&str>, timeout: u32) -> Item {
        let command = format!("{} {arguments} 2>/dev/null || true", programs::shell_word(&self.program("adr-hook")));
        let mut group =
            matcher.map_or_else(|| serde_json::json!({}), |matcher| serde_json::json!({ "matcher": matcher }));
        group["hooks"] = serde_json::json!([{ "type": "command", "command": command, "timeout": timeout }]);
        Item::hook(file, event, group)
    }
}
