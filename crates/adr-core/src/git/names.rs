//! The file names that git knows beyond the working tree, whose numbers a new record must not take.

use super::{line, paths};
use crate::Project;
use std::collections::BTreeSet;

impl Project {
    /// The files below `root` on any local or remote-tracking branch. Without git there are none.
    pub(crate) fn on_any_branch(&self, root: &str) -> BTreeSet<String> {
        let tips = self.git(&["for-each-ref", "--format=%(objectname)", "refs/heads", "refs/remotes"]);
        let tips = String::from_utf8_lossy(&tips.unwrap_or_default()).into_owned();
        let queries: String = tips.lines().map(|tip| format!("{tip}:./{root}\n")).collect();
        // Most branches share the folder's tree, so each distinct one is listed once.
        let trees = self.git_with_input(&["cat-file", "--batch-check=%(objectname) %(objecttype)"], queries.as_bytes());
        let trees = String::from_utf8_lossy(&trees.unwrap_or_default()).into_owned();
        let trees: BTreeSet<&str> = trees.lines().filter_map(|line| line.strip_suffix(" tree")).collect();
        let list = |tree| self.git(&["ls-tree", "-r", "-z", "--name-only", "--full-tree", tree]).ok();
        let names = trees.into_iter().filter_map(list).flat_map(|listing| paths(&listing));
        names.map(|name| crate::path::join(root, &name)).collect()
    }

    /// The files below `root` in the repository's other worktrees, committed or not. Without git there are none.
    pub(crate) fn in_other_worktrees(&self, root: &str) -> Vec<String> {
        let listing = paths(&self.git(&["worktree", "list", "--porcelain", "-z"]).unwrap_or_default());
        let trees: Vec<&str> = listing.iter().filter_map(|field| field.strip_prefix("worktree ")).collect();
        if trees.len() < 2 {
            return Vec::new();
        }
        let ask = |flag| line(&self.git(&["rev-parse", flag]).unwrap_or_default());
        let (own, prefix, below) = (ask("--show-toplevel"), ask("--show-prefix"), format!("./{root}"));
        let list = |tree| {
            self.git(&[
                "-C",
                &format!("{tree}/{prefix}"),
                "ls-files",
                "-z",
                "--cached",
                "--others",
                "--exclude-standard",
                "--",
                &below,
            ])
            .ok()
        };
        trees.into_iter().filter(|tree| *tree != own).filter_map(list).flat_map(|listing| paths(&listing)).collect()
    }

    /// The files that any commit added below `root`. Without git there are none.
    pub(crate) fn ever_added(&self, root: &str) -> Vec<String> {
        let log = [
            "log",
            "--all",
            "--diff-filter=A",
            "--no-renames",
            "--no-ext-diff",
            "--name-only",
            "--relative",
            "--format=",
            "-z",
        ];
        paths(&self.git(&[&log[..], &["--", &format!("./{root}")]].concat()).unwrap_or_default())
    }
}
