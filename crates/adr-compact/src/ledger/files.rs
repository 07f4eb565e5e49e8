//! The names of a plan's files.

use crate::error::{Error, Result};
use crate::write::state::plans_folder;
use adr_core::{Project, text};

/// Enough of a mistyped ID to recognise it in a message.
const QUOTED_ID: usize = 40;

/// One of the files that a plan has.
#[derive(Clone, Copy)]
pub(crate) enum PlanFile {
    Plan,
    Review,
    Diff,
    Receipt,
}

impl PlanFile {
    /// Its project path. The ID comes from a caller, so only a well-formed one may become a path.
    pub(crate) fn path(self, project: &Project, id: &str) -> Result<String> {
        if !is_plan_id(id) {
            return Err(Error::Usage(format!(
                "`{}` is not a plan, which is `cp-` and 16 hex digits; \
                 `adr compaction status` lists them",
                text::clip(id, QUOTED_ID)
            )));
        }
        let ending = match self {
            Self::Plan => "json",
            Self::Review => "review.md",
            Self::Diff => "diff",
            Self::Receipt => "receipt.json",
        };
        Ok(format!("{}/{id}.{ending}", plans_folder(project)?))
    }
}

fn is_plan_id(id: &str) -> bool {
    let Some(hex) = id.strip_prefix("cp-") else {
        return false;
    };
    hex.len() == 16 && hex.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The IDs of this checkout's plans. There are none where their folder cannot be listed.
pub(crate) fn plan_ids(project: &Project) -> Vec<String> {
    let mut ids = Vec::new();
    if let Ok(folder) = plans_folder(project)
        && let Ok(folder) = project.writable(&folder)
        && let Ok(entries) = folder.read_dir()
    {
        for entry in entries.flatten() {
            // A second dot marks another of a plan's files, as in `ID.receipt.json`.
            if let Some(name) = entry.file_name().to_str()
                && let Some(id) = name.strip_suffix(".json")
                && !id.contains('.')
            {
                ids.push(id.to_owned());
            }
        }
    }
    ids
}
