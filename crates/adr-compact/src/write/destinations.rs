//! Whether the files of a change can be written, and would then be committed.

use super::disk;
use crate::error::{Error, Result, refuse};
use crate::plan::Step;
use adr_core::{Project, path};

pub(crate) fn check_writable(project: &Project, path: &str) -> Result<()> {
    disk::check_replaceable(&project.writable(path)?).map_err(Error::io(path))
}

/// Refuses a change that creates a file which git ignores.
pub(crate) fn refuse_ignored<'a>(
    project: &Project,
    steps: impl Iterator<Item = &'a Step>,
) -> Result<()> {
    let ignored = ignored_destinations(project, steps)?;
    if !ignored.is_empty() {
        refuse!("{}", ignored.join("\n"));
    }
    Ok(())
}

/// A message for each new file that git ignores. The next commit would leave it out, and so delete a moved record.
pub(crate) fn ignored_destinations<'a>(
    project: &Project,
    steps: impl Iterator<Item = &'a Step>,
) -> Result<Vec<String>> {
    // A project in memory has no repository.
    if !project.root().is_absolute() {
        return Ok(Vec::new());
    }
    let state = project.state_folder()?;
    let mut created = Vec::new();
    for step in steps.filter(|step| step.before.is_none() && step.after.is_some()) {
        // Local state is meant to be ignored, and a path that cannot be written has a message of its own.
        if path::below(&state, &step.path).is_none() && project.writable(&step.path).is_ok() {
            created.push(step.path.as_str());
        }
    }
    let mut messages = Vec::new();
    for (file, rule) in project.ignored_by_git(&created)? {
        messages.push(format!(
            "git ignores {file}, so no commit would have it; change the rule {rule}"
        ));
    }
    Ok(messages)
}
