//! The other repositories that this one is a copy of.

use super::{Checkout, paths};
use crate::Project;

impl Project {
    /// The URLs of the repository's remotes. Without git or a repository there are none.
    ///
    /// It runs git, so ask once, and only when the answer is needed.
    pub(crate) fn remotes(&self) -> Vec<String> {
        self.named_remotes()
            .into_iter()
            .map(|(_, url)| url)
            .collect()
    }

    /// The same, each after its name.
    pub(super) fn named_remotes(&self) -> Vec<(String, String)> {
        let Some(checkout) = Checkout::around(self.root()) else {
            return Vec::new();
        };
        // The file is named, so that neither a person's global settings nor the owner of the
        // checkout changes how a log is read.
        let file = checkout.config_file();
        if !file.is_file() {
            return Vec::new();
        }
        let question = [
            "config",
            "--file",
            &file.to_string_lossy(),
            "--null",
            "--get-regexp",
            r"^remote\..*\.url$",
        ];
        let Ok(answer) = self.git(&question) else {
            return Vec::new();
        };
        let mut remotes = Vec::new();
        for setting in paths(&answer) {
            if let Some((key, url)) = setting.split_once('\n') {
                let name = key.trim_start_matches("remote.").trim_end_matches(".url");
                remotes.push((name.to_owned(), url.to_owned()));
            }
        }
        remotes
    }
}
