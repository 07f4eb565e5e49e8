//! What the files of a checkout say about it. Running no program keeps an ordinary read of a log fast.

use std::path::{Path, PathBuf};

/// A working tree of git.
pub(crate) struct Checkout {
    /// The folder that holds `.git`.
    pub(super) top: PathBuf,
    /// Git's own folder for this working tree.
    pub(super) git_folder: PathBuf,
}

impl Checkout {
    /// The nearest checkout from `folder` upwards.
    pub(crate) fn around(folder: &Path) -> Option<Self> {
        if !folder.is_absolute() {
            return None;
        }
        let top = folder
            .ancestors()
            .find(|folder| folder.join(".git").exists())?;
        // In a linked worktree or a submodule, `.git` is a file that names the folder.
        let pointer = text_of(&top.join(".git"));
        let git_folder = pointer.trim().strip_prefix("gitdir: ").unwrap_or(".git");
        Some(Self {
            top: top.to_owned(),
            git_folder: top.join(git_folder),
        })
    }

    /// The repository's own settings. A worktree's are those of its main checkout.
    pub(super) fn config_file(&self) -> PathBuf {
        let own = self.git_folder.join("config");
        if own.is_file() {
            own
        } else {
            self.git_folder.join("../../config")
        }
    }

    /// The place of one of git's own files for this working tree, such as `HEAD`.
    pub(crate) fn git_file(&self, name: &str) -> PathBuf {
        self.git_folder.join(name)
    }

    /// Whether git may keep tracked files off the disk.
    pub(crate) fn is_sparse(&self) -> bool {
        if !self.git_folder.join("info/sparse-checkout").is_file() {
            return false;
        }
        // `git sparse-checkout disable` leaves the patterns behind.
        !text_of(&self.git_folder.join("config.worktree")).contains("sparseCheckout = false")
    }

    /// Whether `folder` is the place of a submodule that has not been checked out.
    pub(crate) fn lacks_submodule(&self, folder: &Path) -> bool {
        self.submodules().iter().any(|place| place == folder)
            && folder.read_dir().is_ok_and(|mut all| all.next().is_none())
    }

    /// The absolute places that `.gitmodules` names.
    pub(crate) fn submodules(&self) -> Vec<PathBuf> {
        let modules = text_of(&self.top.join(".gitmodules"));
        let paths = modules
            .lines()
            .filter_map(|line| line.trim().strip_prefix("path = "));
        paths
            .map(|path| self.top.join(path.trim_matches('"')))
            .collect()
    }
}

/// Anything but a readable file is empty. Opening a FIFO would block.
fn text_of(file: &Path) -> String {
    if !file.is_file() {
        return String::new();
    }
    std::fs::read_to_string(file).unwrap_or_default()
}
