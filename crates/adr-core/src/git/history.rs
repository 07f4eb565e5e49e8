//! Which files git once had, when each went, and where to.

use super::process::Git;
use super::{Checkout, line, paths};
use crate::{Date, Error, Project, path};
use std::collections::{BTreeSet, HashMap};

/// How many commits are looked at. Git compares a few thousand in a second.
const MOST_COMMITS: usize = 20_000;
/// How many moves of one file are followed. Each takes one process, for all files together.
const MOST_MOVES: usize = 6;
/// Lists the files of each commit on standard input, below a line with its name and its date.
const DIFF_TREE: [&str; 9] = [
    "diff-tree",
    "--stdin",
    "--root",
    "-r",
    "-z",
    "--relative",
    "--name-status",
    "--date=short",
    "--format=%H %cd",
];

/// The files that came and went in a project.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The newest first.
    steps: Vec<Step>,
    /// For each path, the last step that removed it.
    removed_in: HashMap<String, usize>,
    /// For each path, the first step that added it.
    added_in: HashMap<String, usize>,
    contents: Contents,
    gaps: Vec<String>,
}

/// A commit, or the work that is not committed yet.
#[derive(Clone, Debug, Default)]
struct Step {
    commit: Option<String>,
    date: Option<Date>,
    added: Vec<String>,
    removed: Vec<String>,
    edited: Vec<String>,
    /// From old paths to new ones. Finding them is slow, so it is `None` until they are needed.
    moves: Option<HashMap<String, String>>,
}

/// What a commit is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    /// The working tree, untracked files included.
    OnDisk,
    Staged,
}

/// What a clone has of its past. Git would fetch the rest piece by piece, and a report makes no network call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Contents {
    #[default]
    All,
    NoFiles,
    NoFolders,
}

impl Contents {
    fn of(git: &Git) -> Result<Self, Error> {
        let key = r"^remote\..*\.partialclonefilter$";
        Ok(match git.look_up(&["config", "--get-regexp", key])? {
            None => Self::All,
            Some(filter) if filter.contains("tree:") => Self::NoFolders,
            Some(_) => Self::NoFiles,
        })
    }

    /// A file that moved unchanged is known by its hash alone.
    fn rename_flag(self) -> &'static str {
        match self {
            Self::All => "-M",
            Self::NoFiles | Self::NoFolders => "-M100%",
        }
    }
}

impl Project {
    /// The history that leads to the working tree. What git cannot tell is among its [gaps](History::gaps).
    #[doc(hidden)]
    pub fn history(&self) -> History {
        let mut history = History::default();
        if let Err(error) = self.read_history(&mut history) {
            history
                .gaps
                .push(format!("no lost file could be looked for: {error}"));
        }
        history
    }

    fn read_history(&self, history: &mut History) -> Result<(), Error> {
        let git = self.repository();
        let head = match self.find_commit("HEAD") {
            Ok(Some(head)) => head,
            // Before the first commit, git has had no file.
            Ok(None) => return Ok(()),
            Err(_) if Checkout::around(self.root()).is_none() => {
                return Err(Error::Git("this is no git repository".into()));
            }
            Err(error) => return Err(error),
        };
        history.contents = Contents::of(&git)?;
        if history.contents == Contents::NoFolders {
            return Err(Error::Git(
                "this partial clone lacks the folders of old commits; run this in a full clone"
                    .into(),
            ));
        }
        if history.contents == Contents::NoFiles {
            history.gaps.push(
                "this partial clone lacks old files, so one that was edited as it moved shows as deleted".into(),
            );
        }
        if line(&git.run(&["rev-parse", "--is-shallow-repository"])?) == "true" {
            history.gaps.push(
                "this clone is shallow, so files that went before its first commit are missed; run `git fetch --unshallow`"
                    .into(),
            );
        }
        history.push(self.step_since(&head, Work::OnDisk)?);

        let limit = format!("--max-count={MOST_COMMITS}");
        let commits = git.run(&["rev-list", "--no-merges", &limit, &head, "--"])?;
        if memchr::memchr_iter(b'\n', &commits).count() == MOST_COMMITS {
            history.gaps.push(format!(
                "only the last {MOST_COMMITS} commits were searched for lost files"
            ));
        }
        let question = [&DIFF_TREE[..], &["--no-renames", "--diff-filter=AD"]].concat();
        for step in steps(&git.run_with_input(&question, &commits)?) {
            history.push(step);
        }
        Ok(())
    }

    /// What the work in hand has done to the files of a commit.
    pub(crate) fn work_since(&self, commit: &str, work: Work) -> Result<History, Error> {
        let mut history = History::default();
        history.push(self.step_since(commit, work)?);
        Ok(history)
    }

    /// Before the first commit, no file can be edited or removed.
    pub(crate) fn work_since_head(&self, work: Work) -> Result<History, Error> {
        match self.find_commit("HEAD")? {
            Some(head) => self.work_since(&head, work),
            None => Ok(History::default()),
        }
    }

    /// Moves and untracked files cost more to find, and matter only if something was removed.
    fn step_since(&self, commit: &str, work: Work) -> Result<Step, Error> {
        let git = self.repository();
        let difference = |renames| {
            let mut question = vec!["diff", "-z", "--relative", "--name-status", "--no-ext-diff"];
            if work == Work::Staged {
                question.push("--cached");
            }
            question.extend([renames, commit, "--"]);
            let output = git.run(&question)?;
            Ok::<_, Error>(steps(&output).pop().unwrap_or_default())
        };
        let step = difference("--no-renames")?;
        if step.removed.is_empty() {
            return Ok(step);
        }
        let mut step = difference(Contents::of(&git)?.rename_flag())?;
        if work == Work::OnDisk {
            step.add_untracked(self.untracked_files()?);
        }
        Ok(step)
    }

    /// Those that git does not ignore.
    pub(crate) fn untracked_files(&self) -> Result<Vec<String>, Error> {
        Ok(paths(&self.git(&[
            "ls-files",
            "--others",
            "--exclude-standard",
            "-z",
        ])?))
    }
}

impl Step {
    /// Git does not see a plain `mv`, so the one untracked file with the name of a removed one is taken for it.
    fn add_untracked(&mut self, untracked: Vec<String>) {
        let mut by_name: HashMap<&str, Vec<&String>> = HashMap::new();
        for file in &untracked {
            by_name.entry(path::file_name(file)).or_default().push(file);
        }
        let moves = self.moves.get_or_insert_default();
        for old in &self.removed {
            if let Some([new]) = by_name.get(path::file_name(old)).map(Vec::as_slice) {
                moves.entry(old.clone()).or_insert_with(|| (*new).clone());
            }
        }
        self.added.extend(untracked);
    }
}

impl History {
    /// Whether there was no commit to compare with.
    pub(crate) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub(crate) fn added_files(&self) -> impl Iterator<Item = &str> {
        self.added_in.keys().map(String::as_str)
    }

    /// The old and the new path of each file that the newest step moved.
    pub(crate) fn last_moves(&self) -> impl Iterator<Item = (&String, &String)> {
        let last = self.steps.first();
        last.into_iter()
            .flat_map(|step| step.moves.iter().flatten())
    }

    /// The files that the newest step changed in place.
    pub(crate) fn last_edited(&self) -> &[String] {
        self.steps.first().map_or(&[], |step| &step.edited)
    }

    /// Leaves out the removals of these files.
    pub(crate) fn forget_removals(&mut self, is_forgotten: impl Fn(&str) -> bool) {
        self.removed_in.retain(|file, _| !is_forgotten(file));
    }

    /// What could not be found out, each with its remedy.
    pub fn gaps(&self) -> &[String] {
        &self.gaps
    }

    /// The day of the commit that first added a file.
    pub fn added_on(&self, file: &str) -> Option<Date> {
        self.steps[*self.added_in.get(file)?].date
    }

    /// Every file that was ever removed. Some have come back since.
    pub(crate) fn removed_files(&self) -> impl Iterator<Item = &str> {
        self.removed_in.keys().map(String::as_str)
    }

    /// How many steps ago a file was last removed.
    pub(crate) fn age_of_removal(&self, file: &str) -> Option<usize> {
        self.removed_in.get(file).copied()
    }

    /// The day on which a file was last removed. It is `None` until that is committed.
    pub(crate) fn removed_on(&self, file: &str) -> Option<Date> {
        self.steps[*self.removed_in.get(file)?].date
    }

    /// Whether the step that removed one file also brought the other.
    pub(crate) fn was_removed_with(&self, removed: &str, added: &str) -> bool {
        self.removed_in.get(removed) == self.added_in.get(added)
    }

    /// Where each of these removed files is now. One that was deleted, at once or after a move, is left out.
    pub(crate) fn destinations<'f>(
        &mut self,
        project: &Project,
        files: impl Iterator<Item = &'f str>,
        is_present: impl Fn(&str) -> bool,
    ) -> HashMap<&'f str, String> {
        let mut arrived = HashMap::new();
        let mut under_way: HashMap<&str, String> = files.map(|file| (file, file.into())).collect();
        for _ in 0..MOST_MOVES {
            if let Err(error) = self.find_moves(project, under_way.values()) {
                self.gaps
                    .push(format!("a moved file may show as deleted: {error}"));
                break;
            }
            for (file, place) in std::mem::take(&mut under_way) {
                match self.next_place(&place) {
                    Some(next) if is_present(next) => arrived.insert(file, next.clone()),
                    Some(next) => under_way.insert(file, next.clone()),
                    None => None,
                };
            }
        }
        arrived
    }

    fn next_place(&self, file: &str) -> Option<&String> {
        let step = &self.steps[*self.removed_in.get(file)?];
        step.moves.as_ref()?.get(file)
    }

    /// Finds the moves of each commit that removed one of these files, with one process.
    fn find_moves<'f>(
        &mut self,
        project: &Project,
        files: impl Iterator<Item = &'f String>,
    ) -> Result<(), Error> {
        let mut wanted = BTreeSet::new();
        for &at in files.filter_map(|file| self.removed_in.get(file)) {
            if let (Some(commit), None) = (&self.steps[at].commit, &self.steps[at].moves) {
                wanted.insert((commit.clone(), at));
            }
        }
        if wanted.is_empty() {
            return Ok(());
        }
        let commits: String = wanted.iter().flat_map(|(name, _)| [name, "\n"]).collect();
        let flags = [self.contents.rename_flag(), "--diff-filter=R"];
        let question = [&DIFF_TREE[..], &flags].concat();
        let answer = project
            .repository()
            .run_with_input(&question, commits.as_bytes())?;
        let mut found: HashMap<_, _> = steps(&answer)
            .into_iter()
            .map(|step| (step.commit, step.moves))
            .collect();
        for (commit, at) in wanted {
            let moves = found.remove(&Some(commit)).flatten();
            self.steps[at].moves = Some(moves.unwrap_or_default());
        }
        Ok(())
    }

    /// Adds a step that is older than all before it.
    fn push(&mut self, mut step: Step) {
        let at = self.steps.len();
        for file in std::mem::take(&mut step.removed) {
            self.removed_in.entry(file).or_insert(at);
        }
        for file in std::mem::take(&mut step.added) {
            self.added_in.insert(file, at);
        }
        self.steps.push(step);
    }
}

/// Reads what `--name-status -z` printed. A difference from the working tree has no line for a commit.
fn steps(output: &[u8]) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut step = Step::default();
    let mut fields = paths(output).into_iter();
    while let Some(field) = fields.next() {
        let field = field.trim_start_matches('\n');
        if let Some((commit, date)) = field.split_once(' ') {
            if step.commit.is_some() {
                steps.push(step);
            }
            step = Step {
                commit: Some(commit.into()),
                date: Date::iso(date),
                ..Step::default()
            };
            continue;
        }
        let Some(file) = fields.next() else {
            break;
        };
        match field.as_bytes().first() {
            Some(b'A') => step.added.push(file),
            Some(b'D') => step.removed.push(file),
            Some(b'R') => {
                let new = fields.next().unwrap_or_default();
                step.removed.push(file.clone());
                step.added.push(new.clone());
                step.moves.get_or_insert_default().insert(file, new);
            }
            _ => step.edited.push(file),
        }
    }
    steps.push(step);
    steps
}
