//! One entry of ours in one file, and how it is added and removed.

use super::json::{self, Json};
use super::{Setup, ours, paragraph, toml};
use adr_core::markers::Markers;
use adr_core::text;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

const START: &str = "<!-- adr:start -->";
const END: &str = "<!-- adr:end -->";
const MARKERS: Markers = Markers::new(START, END);

pub(crate) struct Item {
    pub(super) path: PathBuf,
    kind: Kind,
    pub(super) need: Need,
}

/// What installing does about an entry. Uninstalling removes it in any case.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Need {
    Wanted,
    /// It is neither added nor removed.
    Optional,
    /// An earlier release added it, and it is removed.
    Obsolete,
}

enum Kind {
    Json(Json),
    /// The version at the top of a file of hooks. It stays for the person's own hooks.
    Version,
    /// Our MCP server in Codex's settings, with its program.
    TomlServer(String),
    /// A file that is all ours.
    File {
        text: String,
        /// What earlier releases wrote into it.
        earlier: &'static [&'static str],
    },
    /// A marked block in a Markdown file.
    Block,
}

impl Item {
    fn new(path: impl Into<PathBuf>, kind: Kind) -> Self {
        Self {
            path: path.into(),
            kind,
            need: Need::Wanted,
        }
    }

    pub(crate) fn with_need(self, need: Need) -> Self {
        Self { need, ..self }
    }

    /// A hook in a group of its own, as Claude Code lists them.
    pub(crate) fn grouped_hook(
        path: &Path,
        event: &str,
        matcher: Option<&str>,
        hook: Value,
    ) -> Self {
        let group = match matcher {
            Some(matcher) => json!({ "matcher": matcher, "hooks": [hook] }),
            None => json!({ "hooks": [hook] }),
        };
        Self::new(path, Kind::Json(Json::Hook(event.into(), group)))
    }

    /// A hook that stands in its event's list with no group around it.
    pub(crate) fn flat_hook(
        path: &Path,
        event: &str,
        matcher: Option<&str>,
        mut hook: Value,
    ) -> Self {
        if let Some(matcher) = matcher {
            hook["matcher"] = matcher.into();
        }
        Self::new(path, Kind::Json(Json::Hook(event.into(), hook)))
    }

    pub(crate) fn version(path: &Path) -> Self {
        Self::new(path, Kind::Version)
    }

    pub(crate) fn listed(path: &Path, keys: &'static [&'static str; 2], value: String) -> Self {
        Self::new(path, Kind::Json(Json::Listed(keys, value)))
    }

    pub(crate) fn keyed(path: &Path, keys: &'static [&'static str; 2], value: Value) -> Self {
        Self::new(path, Kind::Json(Json::Server(keys, value)))
    }

    pub(crate) fn ask_before(path: &Path, tool: &'static str) -> Self {
        Self::new(path, Kind::Json(Json::AskBefore(tool)))
    }

    pub(crate) fn toml_server(path: PathBuf, program: String) -> Self {
        Self::new(path, Kind::TomlServer(program))
    }

    pub(crate) fn file(path: PathBuf, text: &str) -> Self {
        Self::revised_file(path, text, &[])
    }

    /// A file that is still ours if it says what an earlier release wrote.
    pub(crate) fn revised_file(
        path: PathBuf,
        text: &str,
        earlier: &'static [&'static str],
    ) -> Self {
        let text = text.into();
        Self::new(path, Kind::File { text, earlier })
    }

    pub(crate) fn compaction_skill(folder: &Path) -> Self {
        Self::revised_file(
            folder.join("skills/adr-compaction/SKILL.md"),
            include_str!("../../assets/skill.md"),
            &[include_str!("../../assets/released/skill-1.md")],
        )
    }

    pub(crate) fn decisions_skill(folder: &Path) -> Self {
        Self::file(
            folder.join("skills/adr-decisions/SKILL.md"),
            include_str!("../../assets/decisions-skill.md"),
        )
    }

    pub(super) fn block(path: PathBuf) -> Self {
        Self::new(path, Kind::Block)
    }

    /// Whether nobody else has a part in its file.
    pub(super) fn is_whole_file(&self) -> bool {
        matches!(self.kind, Kind::File { .. })
    }

    /// Whether `found` is a whole file as this release or an earlier one wrote it.
    fn is_unedited(&self, found: &str) -> bool {
        let Kind::File { text, earlier } = &self.kind else {
            return false;
        };
        ours::is_unedited(found, text) || earlier.iter().any(|old| ours::is_unedited(found, old))
    }

    /// The text of its file with this entry. The error says why the file is left alone.
    pub(super) fn add(&self, old: Option<&str>, setup: &mut Setup) -> Result<String, String> {
        let text = old.unwrap_or_default();
        let new = match &self.kind {
            Kind::Json(entry) => entry.add(text, setup.allows_comments)?,
            Kind::Version => Some(json::add_version(text, setup.allows_comments)?),
            Kind::File { .. } if old.is_some() && !self.is_unedited(text) => None,
            Kind::File { text: ours, .. } => Some(ours.replace('\n', text::newline(text))),
            Kind::TomlServer(program) => toml::add_server(text, program)?,
            Kind::Block => Some(add_block(text)?),
        };
        if new.is_none() {
            setup.steps.push(format!(
                "{} has something else under our name, which stays; remove it and install again to get ours.",
                self.path.display()
            ));
        }
        Ok(new.unwrap_or_else(|| text.into()))
    }

    /// The text of its file without this entry. The error says why the file is left alone.
    pub(super) fn remove(&self, text: &str, setup: &mut Setup) -> Result<String, String> {
        match &self.kind {
            Kind::Json(_) if text.trim().is_empty() => Ok(text.into()),
            Kind::Json(entry) => entry.remove(text, setup.allows_comments),
            Kind::Version => Ok(text.into()),
            Kind::File { .. } if self.is_unedited(text) => Ok(String::new()),
            Kind::File { .. } => {
                setup.steps.push(format!(
                    "{} is not as `adr install` writes it, so it stays.",
                    self.path.display()
                ));
                Ok(text.into())
            }
            Kind::TomlServer(_) => toml::remove_server(text),
            Kind::Block => match MARKERS.find(text).map_err(|fault| fault.to_string())? {
                Some(block) => Ok(paragraph::cut(text, block.range)),
                None => Ok(text.into()),
            },
        }
    }
}

fn add_block(text: &str) -> Result<String, String> {
    let block = format!("{START}\n{}{END}", include_str!("../../assets/agents.md"));
    let new = match MARKERS.find(text).map_err(|fault| fault.to_string())? {
        Some(old) => [
            &text[..old.range.start],
            &block.replace('\n', text::newline(text)),
            &text[old.range.end..],
        ]
        .concat(),
        None => paragraph::append(text, &block),
    };
    MARKERS
        .find_written(&new)
        .map_err(|fault| fault.to_string())?;
    Ok(new)
}
