//! One file of a host with all our entries in it, and whether the file itself is ours to remove.
//!
//! Uninstalling removes a file that holds nothing but our entries. So that it spares a file that was there before and
//! held nothing, such as `{}`, installing opens that file with a blank line. The mark is in the file because committed
//! settings are uninstalled from other checkouts, which share no state with this one.

use super::{ChangedFile, InstallError, Item, Need, Scope, Setup, Target};
use adr_core::{Project, text};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(super) struct HostFile {
    /// Where the host looks for it.
    named: PathBuf,
    /// Where it is. Settings are often links, into a user's dotfiles or from AGENTS.md to CLAUDE.md.
    path: PathBuf,
    before: Option<String>,
    items: Vec<Item>,
}

impl HostFile {
    /// The files of a target, in order of path.
    pub(super) fn all(
        project: &Project,
        target: Target,
        setup: &mut Setup,
    ) -> Result<Vec<Self>, InstallError> {
        let mut files: BTreeMap<PathBuf, Self> = BTreeMap::new();
        for item in target.items(setup).map_err(InstallError)? {
            let named = item.path.clone();
            let path = match setup.scope {
                Scope::User => dunce::canonicalize(&named).unwrap_or(named.clone()),
                _ => project
                    .writable(&project.relative(&named))
                    .map_err(|error| InstallError(error.to_string()))?,
            };
            let before = read(&path).map_err(|why| left_alone(&named, &why))?;
            files
                .entry(path.clone())
                .or_insert(Self {
                    named,
                    path,
                    before,
                    items: Vec::new(),
                })
                .items
                .push(item);
        }
        Ok(files.into_values().collect())
    }

    /// What it holds now.
    pub(super) fn text(&self) -> &str {
        self.before.as_deref().unwrap_or_default()
    }

    pub(super) fn install(&self, setup: &mut Setup) -> Result<Option<ChangedFile>, InstallError> {
        if self.before.is_none() && self.named.is_symlink() {
            return Err(left_alone(
                &self.named,
                "is a link to nothing; create its target, or remove the link",
            ));
        }
        let mut after = self.before.clone();
        for item in &self.items {
            let changed = match (item.need, after.as_deref()) {
                (Need::Wanted, text) => item.add(text, setup),
                (Need::Obsolete, Some(text)) => item.remove(text, setup),
                _ => continue,
            };
            after = Some(changed.map_err(|why| left_alone(&self.named, &why))?);
        }
        if let (Some(before), Some(after)) = (&self.before, &mut after)
            && before != after
            && self.without_ours(before, setup)? == *before
            && holds_nothing(&self.without_ours(after, setup)?)
        {
            after.insert_str(0, text::newline(before));
        }
        Ok(self.change_to(after))
    }

    pub(super) fn uninstall(&self, setup: &mut Setup) -> Result<Option<ChangedFile>, InstallError> {
        let Some(before) = &self.before else {
            return Ok(None);
        };
        let newline = text::newline(before);
        let unmarked = before.strip_prefix(newline);
        let rest = self.without_ours(before, setup)?;
        if rest == *before || !holds_nothing(&rest) {
            return Ok(self.change_to(Some(rest)));
        }
        if let Some(unmarked) = unmarked {
            return Ok(self.change_to(Some(self.without_ours(unmarked, setup)?)));
        }
        if !is_linked(&self.named) {
            return Ok(self.change_to(None));
        }
        if self.items.iter().any(Item::is_whole_file) {
            setup.steps.push(format!(
                "A link leads to {}, so it stays; remove both by hand.",
                self.path.display()
            ));
            return Ok(None);
        }
        Ok(self.change_to(Some(rest)))
    }

    /// The folders around it that installing may have made: those below `tops`, up to the first link.
    pub(super) fn folders_below(&self, tops: &[PathBuf]) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        for folder in self.named.ancestors().skip(1) {
            if tops.iter().any(|top| top.starts_with(folder)) || is_linked(folder) {
                break;
            }
            folders.push(folder.into());
        }
        folders
    }

    fn without_ours(&self, text: &str, setup: &mut Setup) -> Result<String, InstallError> {
        let mut rest = text.to_owned();
        for item in &self.items {
            rest = item
                .remove(&rest, setup)
                .map_err(|why| left_alone(&self.named, &why))?;
        }
        Ok(rest)
    }

    fn change_to(&self, after: Option<String>) -> Option<ChangedFile> {
        if after == self.before {
            return None;
        }
        Some(ChangedFile {
            path: self.path.clone(),
            before: self.before.clone(),
            after,
        })
    }
}

fn holds_nothing(text: &str) -> bool {
    let written: String = text.split_whitespace().collect();
    ["", "{}", r#"{"version":1}"#].contains(&written.as_str())
}

/// Whether `path` is a link, or one beside it leads there, as CLAUDE.md often does to AGENTS.md.
fn is_linked(path: &Path) -> bool {
    let (Ok(target), Some(folder)) = (dunce::canonicalize(path), path.parent()) else {
        return false;
    };
    let neighbours = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut links = neighbours.filter(|neighbour| neighbour.is_symlink());
    path.is_symlink()
        || links.any(|link| dunce::canonicalize(link).is_ok_and(|found| found == target))
}

fn read(path: &Path) -> Result<Option<String>, String> {
    if !path.exists() {
        return Ok(None);
    }
    if !path.is_file() {
        return Err("cannot be read: it is not a file".into());
    }
    let bytes = std::fs::read(path).map_err(|error| format!("cannot be read: {error}"))?;
    let text = text::decode(&bytes).ok_or("holds binary data")?;
    Ok(Some(text.into_owned()))
}

fn left_alone(path: &Path, why: &str) -> InstallError {
    InstallError(format!("{} {why}; nothing was changed", path.display()))
}
