//! Where a log comes from, and how its files are fetched and laid out for a run.

use anyhow::{Context, ensure};
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

pub(super) const FILE: &str = "SOURCE";

pub(super) struct Source {
    /// `OWNER/NAME` on GitHub, or a URL.
    repo: String,
    commit: String,
    license: String,
    roots: String,
    /// Files that belong to the sample and have no label, such as another tool's settings.
    pub(super) unlabelled: Vec<String>,
}

impl Source {
    pub(super) fn read(log: &Path) -> anyhow::Result<Self> {
        let path = log.join(FILE);
        let text = std::fs::read_to_string(&path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        Self::parse(&text).with_context(|| format!("cannot read {}", path.display()))
    }

    fn parse(text: &str) -> anyhow::Result<Self> {
        let source = Self {
            repo: required(text, "repo")?,
            commit: required(text, "commit")?,
            license: required(text, "license")?,
            roots: required(text, "roots")?,
            unlabelled: values(text, "unlabelled"),
        };
        ensure!(
            source.commit.bytes().all(|byte| byte.is_ascii_hexdigit()),
            "`commit` must be a full hash"
        );
        for path in &source.unlabelled {
            ensure!(
                stays_inside(path),
                "`{path}` must be relative, and stay in the log"
            );
        }
        Ok(source)
    }

    pub(super) fn to_text(&self) -> String {
        let Self {
            repo,
            commit,
            license,
            roots,
            unlabelled,
        } = self;
        let mut text =
            format!("repo: {repo}\ncommit: {commit}\nlicense: {license}\nroots: {roots}\n");
        for path in unlabelled {
            text += &format!("unlabelled: {path}\n");
        }
        text
    }

    /// Checks `files` out at the pinned commit, unless an earlier run did, and gives the folder that holds them.
    pub(super) fn clone_into(
        &self,
        clones: &Path,
        files: &BTreeSet<String>,
    ) -> anyhow::Result<PathBuf> {
        let clone = clones.join(&self.commit);
        if files.iter().all(|file| clone.join(file).is_file()) {
            return Ok(clone);
        }
        let url = if self.repo.contains("://") {
            self.repo.clone()
        } else {
            format!("https://github.com/{}", self.repo)
        };
        println!("cloning {url}");
        std::fs::create_dir_all(&clone)?;
        git(&clone, &["init", "--quiet"])?;
        git(&clone, &["config", "remote.origin.url", &url])?;
        // Some of the repositories are huge, so neither their history nor their other files are fetched.
        git(
            &clone,
            &[
                "fetch",
                "--quiet",
                "--depth=1",
                "--filter=blob:none",
                "origin",
                &self.commit,
            ],
        )
        .with_context(|| {
            format!("cannot fetch {url}; `--copies` takes a folder of copies instead")
        })?;
        let list = Vec::from_iter(files.iter().map(String::as_str)).join("\n");
        std::fs::write(clone.join(".git/wanted"), list)?;
        git(
            &clone,
            &[
                "--literal-pathspecs",
                "checkout",
                "--quiet",
                "--pathspec-from-file=.git/wanted",
                &self.commit,
            ],
        )?;
        Ok(clone)
    }
}

/// Makes a new repository of `files` alone, with no remote, so that a clone and a copy give the same figures.
pub(super) fn lay_out(tree: &Path, files: &BTreeSet<String>, project: &Path) -> anyhow::Result<()> {
    std::fs::create_dir_all(project)?;
    for file in files {
        let original = tree.join(file);
        let bytes = std::fs::read(&original)
            .with_context(|| format!("cannot read {}", original.display()))?;
        let copy = project.join(file);
        std::fs::create_dir_all(copy.parent().unwrap_or(project))?;
        std::fs::write(copy, bytes)?;
    }
    git(project, &["init", "--quiet"])
}

pub(super) fn stays_inside(path: &str) -> bool {
    Path::new(path)
        .components()
        .all(|part| matches!(part, Component::Normal(name) if name != ".git"))
}

pub(super) fn git(folder: &Path, args: &[&str]) -> anyhow::Result<()> {
    let mut git = Command::new("git");
    // The files keep their bytes, and a link in someone else's repository leads nowhere.
    git.args(["-c", "core.autocrlf=false", "-c", "core.symlinks=false"]);
    // GitHub asks for a password when a repository is gone.
    git.env("GIT_TERMINAL_PROMPT", "0");
    // In a git hook, these name our own repository.
    git.env_remove("GIT_DIR")
        .env_remove("GIT_INDEX_FILE")
        .env_remove("GIT_WORK_TREE");
    let ran = git
        .args(args)
        .current_dir(folder)
        .output()
        .context("cannot run git")?;
    ensure!(
        ran.status.success(),
        "git {} failed: {}",
        args.join(" "),
        String::from_utf8_lossy(&ran.stderr).trim()
    );
    Ok(())
}

fn required(text: &str, key: &str) -> anyhow::Result<String> {
    values(text, key)
        .pop()
        .with_context(|| format!("it has no `{key}:` line"))
}

fn values(text: &str, key: &str) -> Vec<String> {
    let opening = format!("{key}: ");
    text.lines()
        .filter_map(|line| line.strip_prefix(&opening))
        .map(|value| value.trim().into())
        .collect()
}
