//! Cuts writes at every step: by a simulated power cut, by a failing disk, and by killing a real process.

use super::disk::{Disk, Fs};
use super::journal::{Journal, JournalName, Transaction};
use crate::plan::bytes;
use crate::stored::Stored;
use crate::{Recovery, Writer, lifecycle};
use adr_core::{Project, path};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

pub(crate) type Files = BTreeMap<String, Vec<u8>>;
const PLACE: &str = ".adr-state/journal.json";

/// Calls `before` ahead of each change to the disk.
pub(crate) struct Watched<F, B> {
    inner: F,
    before: B,
}

impl<F: Fs, B: Fn() -> io::Result<()>> Fs for Watched<F, B> {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        self.inner.read(path)
    }

    fn create(&self, path: &str, bytes: &[u8], like: &str) -> io::Result<()> {
        (self.before)().and_then(|()| self.inner.create(path, bytes, like))
    }
    fn sync_file(&self, path: &str) -> io::Result<()> {
        (self.before)().and_then(|()| self.inner.sync_file(path))
    }
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        (self.before)().and_then(|()| self.inner.rename(from, to))
    }
    fn remove(&self, path: &str) -> io::Result<()> {
        if self.inner.read(path)?.is_some() {
            (self.before)().and_then(|()| self.inner.remove(path))
        } else {
            Ok(())
        }
    }
    fn sync_folder(&self, folder: &str) -> io::Result<()> {
        (self.before)().and_then(|()| self.inner.sync_folder(folder))
    }
}

/// The real disk, in a process that dies at the step which `ADR_TEST_DIE_AT` names.
pub(crate) type Fatal<'a> = Watched<Disk<'a>, Box<dyn Fn() -> io::Result<()>>>;

impl<'a> Fatal<'a> {
    pub(crate) fn from_environment(inner: Disk<'a>) -> Option<Self> {
        let left: Cell<usize> = Cell::new(std::env::var("ADR_TEST_DIE_AT").ok()?.parse().ok()?);
        let before = move || {
            left.set(
                left.get()
                    .checked_sub(1)
                    .unwrap_or_else(|| std::process::abort()),
            );
            Ok(())
        };
        Some(Self {
            inner,
            before: Box::new(before),
        })
    }
}

/// A disk that keeps what is synced apart from what is not.
#[derive(Default)]
struct Memory {
    /// The bytes of each file, and whether they are synced.
    contents: RefCell<Vec<(Vec<u8>, bool)>>,
    names: RefCell<BTreeMap<String, usize>>,
    synced_names: RefCell<BTreeMap<String, usize>>,
}

impl Memory {
    fn with(files: &Files) -> Self {
        let names: BTreeMap<String, usize> = files.keys().cloned().zip(0..).collect();
        let contents = files
            .values()
            .map(|bytes| (bytes.clone(), true))
            .collect::<Vec<_>>()
            .into();
        Self {
            contents,
            names: names.clone().into(),
            synced_names: names.into(),
        }
    }

    fn files(&self) -> Files {
        self.names
            .borrow()
            .iter()
            .map(|(name, &at)| (name.clone(), self.contents.borrow()[at].0.clone()))
            .collect()
    }

    /// What a power cut can leave: unsynced bytes are torn, and each unsynced name may have reached the disk or not.
    fn after_power_cut(&self) -> BTreeSet<Files> {
        let (names, synced, contents) = (
            self.names.borrow(),
            self.synced_names.borrow(),
            self.contents.borrow(),
        );
        let all: BTreeSet<&String> = names.keys().chain(synced.keys()).collect();
        let unsynced: Vec<&String> = all
            .iter()
            .copied()
            .filter(|name| names.get(*name) != synced.get(*name))
            .collect();
        let outcome = |reached: &dyn Fn(&String) -> bool| {
            let file = |name: &&String| {
                let (bytes, is_synced) =
                    &contents[*if reached(name) { &names } else { &synced }.get(*name)?];
                Some((
                    (*name).clone(),
                    bytes[..if *is_synced {
                        bytes.len()
                    } else {
                        bytes.len() / 2
                    }]
                        .to_vec(),
                ))
            };
            all.iter().filter_map(file).collect::<Files>()
        };
        let single = unsynced
            .iter()
            .flat_map(|one| [outcome(&|name| name == *one), outcome(&|name| name != *one)]);
        single
            .chain([outcome(&|_| true), outcome(&|_| false)])
            .collect()
    }
}

impl Fs for &Memory {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self
            .names
            .borrow()
            .get(path)
            .map(|&at| self.contents.borrow()[at].0.clone()))
    }

    fn create(&self, path: &str, bytes: &[u8], _: &str) -> io::Result<()> {
        self.names
            .borrow_mut()
            .insert(path.into(), self.contents.borrow().len());
        self.contents.borrow_mut().push((bytes.into(), false));
        Ok(())
    }
    fn sync_file(&self, path: &str) -> io::Result<()> {
        self.contents.borrow_mut()[self.names.borrow()[path]].1 = true;
        Ok(())
    }
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let at = self
            .names
            .borrow_mut()
            .remove(from)
            .ok_or(io::ErrorKind::NotFound)?;
        self.names.borrow_mut().insert(to.into(), at);
        Ok(())
    }
    fn remove(&self, path: &str) -> io::Result<()> {
        self.names.borrow_mut().remove(path);
        Ok(())
    }
    fn sync_folder(&self, folder: &str) -> io::Result<()> {
        let mut synced = self.synced_names.borrow_mut();
        synced.retain(|name, _| path::folder(name) != folder);
        synced.extend(
            self.names
                .borrow()
                .iter()
                .filter(|(name, _)| path::folder(name) == folder)
                .map(|(n, &at)| (n.clone(), at)),
        );
        Ok(())
    }
}

/// Every state that a power cut during `work`, or right after it, can leave.
fn cuts(files: &Files, work: impl Fn(&dyn Fs)) -> BTreeSet<Files> {
    let (disk, found) = (Memory::with(files), RefCell::new(BTreeSet::new()));
    let record = || {
        found.borrow_mut().extend(disk.after_power_cut());
        Ok(())
    };
    work(&Watched {
        inner: &disk,
        before: record,
    });
    record().unwrap();
    found.into_inner()
}

fn recover(fs: &dyn Fs) {
    if let Some(bytes) = fs.read(PLACE).unwrap() {
        Transaction::decode(PLACE, &bytes)
            .unwrap()
            .resume(fs, PLACE)
            .unwrap();
    }
}

fn recovered(files: &Files) -> Files {
    let disk = Memory::with(files);
    recover(&&disk);
    outside_state(disk.files())
}

fn outside_state(mut files: Files) -> Files {
    files.retain(|name, _| !name.starts_with(".adr-state/"));
    files
}

/// Cuts the power at every step of the write, and at every step of each recovery. Gives how many states were tried.
pub(crate) fn survives_power_cuts(
    before: &Files,
    transaction: &Transaction,
    cut_recovery: bool,
) -> usize {
    let mut after = before.clone();
    for step in transaction.steps() {
        after.remove(&step.path);
        after.extend(bytes(&step.after).map(|bytes| (step.path.clone(), bytes.to_vec())));
    }
    let (after, unchanged) = (outside_state(after), outside_state(before.clone()));
    let mut states = cuts(before, |fs| transaction.commit(fs, PLACE).unwrap());
    for state in states.clone().iter().filter(|_| cut_recovery) {
        states.extend(cuts(state, recover));
    }
    for state in &states {
        let is_promised = transaction.approved.is_some() && state.contains_key(PLACE);
        let files = recovered(state);
        assert!(
            files == after || (files == unchanged && !is_promised),
            "from {:?}",
            state.keys()
        );
    }
    states.len()
}

/// Runs the test `name` again in a process of its own, which dies at each step in turn. After recovery the files must
/// be as after an undisturbed run, or as before it if nothing was promised. Gives the number of deaths.
pub(crate) fn survives_kills(
    name: &str,
    prepare: impl Fn(&Path),
    work: impl Fn(&Project),
) -> usize {
    if let Some(folder) = std::env::var_os("ADR_TEST_FOLDER") {
        work(&Project::open(folder).unwrap());
        std::process::exit(0);
    }
    let prepared = tempfile::tempdir().unwrap();
    prepare(prepared.path());
    let state = prepared
        .path()
        .join(".adr-state/adr-compaction")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let mut files = on_disk(prepared.path());
    files.insert(".adr-state/.gitignore".into(), "*".into());
    files.extend(state.map(|file| {
        (
            format!(".adr-state/adr-compaction/{}", file.file_name().display()),
            std::fs::read(file.path()).unwrap(),
        )
    }));
    let run = |step: usize| {
        let folder = tempfile::tempdir().unwrap();
        write_files(folder.path(), &files);
        let before = on_disk(folder.path());
        let mut child = std::process::Command::new(std::env::current_exe().unwrap());
        child
            .args(["--exact", name])
            .env("ADR_TEST_FOLDER", folder.path())
            .env("ADR_TEST_DIE_AT", step.to_string());
        let status = child.output().unwrap().status;
        assert_ne!(status.code(), Some(101), "the write itself failed");
        let recovery = Writer::recover(&Project::open(folder.path()).unwrap()).unwrap();
        (status.success(), recovery, before, on_disk(folder.path()))
    };
    let (_, _, before, after) = run(usize::MAX);
    assert_ne!(before, after);
    let died = |step: &usize| {
        let (survived, recovery, _, files) = run(*step);
        match recovery {
            Recovery::Finished { .. } => assert!(files == after, "step {step}"),
            Recovery::Undone { .. } => assert!(files == before, "step {step}"),
            _ => assert!(files == before || files == after, "step {step}"),
        }
        !survived
    };
    (0..).take_while(died).count()
}

pub(crate) fn on_disk(root: &Path) -> Files {
    let project = Project::open(root).unwrap();
    project
        .files()
        .into_iter()
        .map(|file| (file.clone(), project.read(&file).unwrap().unwrap()))
        .collect()
}

pub(crate) fn write_files(root: &Path, files: &Files) {
    for (name, bytes) in files {
        std::fs::create_dir_all(root.join(path::folder(name))).unwrap();
        std::fs::write(root.join(name), bytes).unwrap();
    }
}

fn sample() -> Files {
    let files = [
        (".adr.yaml", ""),
        (
            "adr/README.md",
            "<!-- adr:index:start -->\n<!-- adr:index:end -->\n",
        ),
        ("adr/0001-poll.md", "# 1. Poll\n\nStatus: Accepted\n"),
        (
            "adr/0002-queue.md",
            "# 2. Queue\n\nStatus: Accepted\n\nUnlike [polling](0001-poll.md).\n",
        ),
    ];
    files
        .into_iter()
        .map(|(name, text)| (name.to_owned(), text.into()))
        .collect()
}

fn supersession(project: &Project) -> crate::Plan {
    let log = project.load().unwrap();
    lifecycle::supersede(&[log.find("1").unwrap()], log.find("2").unwrap(), None).unwrap()
}

fn transactions() -> [Transaction; 2] {
    let project = Project::from_files(sample()).unwrap();
    let renumbering =
        lifecycle::renumber(project.load().unwrap().find("1").unwrap(), None).unwrap();
    [supersession(&project), renumbering].map(|plan| {
        let journals = vec![Journal {
            name: JournalName::Records,
            steps: plan.steps,
        }];
        Transaction {
            summary: plan.summary,
            checkout: String::new(),
            journals,
            approved: None,
        }
    })
}

#[test]
fn a_power_cut_at_any_step_leaves_the_log_as_before_or_as_after() {
    for transaction in transactions() {
        assert!(survives_power_cuts(&sample(), &transaction, true) > 20);
    }
}

#[test]
fn a_disk_that_fails_at_any_step_leaves_the_log_as_before_or_as_after() {
    for (transaction, failures) in transactions()
        .iter()
        .flat_map(|one| [(one, 1), (one, usize::MAX)])
    {
        let run = |first: usize| {
            let (disk, step) = (Memory::with(&sample()), Cell::new(0_usize));
            let fails = || {
                step.replace(step.get() + 1)
                    .checked_sub(first)
                    .is_some_and(|since| since < failures)
            };
            let before = || {
                if fails() {
                    Err(io::ErrorKind::StorageFull.into())
                } else {
                    Ok(())
                }
            };
            (
                transaction.commit(
                    &Watched {
                        inner: &disk,
                        before,
                    },
                    PLACE,
                ),
                disk.files(),
            )
        };
        let after = run(usize::MAX).1;
        for (result, files) in (0..).map(run).take_while(|(result, _)| result.is_err()) {
            assert!([sample(), after.clone()].contains(&recovered(&files)));
            assert!(
                !result.unwrap_err().to_string().contains("nothing")
                    || outside_state(files) == sample()
            );
        }
    }
}

#[test]
fn a_process_killed_at_any_step_leaves_the_log_as_before_or_as_after() {
    let name = "write::crashes::a_process_killed_at_any_step_leaves_the_log_as_before_or_as_after";
    let work = |project: &Project| {
        Writer::lock(project)
            .unwrap()
            .apply(&supersession(project))
            .unwrap()
    };
    assert!(survives_kills(name, |root| write_files(root, &sample()), work) > 15);
}

/// A project whose supersession stopped after its first file.
fn interrupted(change: impl Fn(&mut Transaction)) -> (tempfile::TempDir, Project) {
    let (folder, [mut transaction, _], mut files) =
        (tempfile::tempdir().unwrap(), transactions(), sample());
    let first = transaction.steps().next().unwrap();
    assert_eq!(
        first.path, "adr/0002-queue.md",
        "the successor is written first"
    );
    files.insert(first.path.clone(), bytes(&first.after).unwrap().into());
    change(&mut transaction);
    files.insert(PLACE.into(), transaction.encode());
    write_files(folder.path(), &files);
    let project = Project::open(folder.path()).unwrap();
    (folder, project)
}

#[test]
fn recovery_never_overwrites_an_edit() {
    let (folder, project) = interrupted(|_| {});
    assert!(Writer::lock(&project).is_err_and(|error| error.to_string().contains("adr recover")));
    std::fs::write(folder.path().join("adr/0001-poll.md"), "mine").unwrap();
    assert!(
        Writer::recover(&project)
            .unwrap_err()
            .to_string()
            .contains("adr/0001-poll.md")
    );
    let Recovery::Abandoned { files, .. } = Writer::abandon(&project).unwrap() else {
        panic!("not abandoned")
    };
    assert_eq!(
        format!("{:?}", files.values()),
        "[Edited, Planned, Original]"
    );
    assert_eq!(
        project.read_text("adr/0001-poll.md").unwrap().unwrap(),
        "mine"
    );
    assert!(Writer::lock(&project).is_ok());
}

#[test]
fn a_journal_from_elsewhere_cannot_write_outside_the_log() {
    for target in [
        "AGENTS.md",
        "adr/run.sh",
        "adr/../x.md",
        "../x.md",
        "adr/CLAUDE.md",
    ] {
        let (folder, project) = interrupted(|transaction| {
            let step = &mut transaction.journals[0].steps[1];
            (step.path, step.before) = (target.into(), None);
        });
        assert!(
            Writer::recover(&project).is_err() && !folder.path().join(target).exists(),
            "{target}"
        );
    }
}

#[test]
fn a_damaged_or_newer_journal_is_named_and_not_acted_on() {
    type Damage = fn(String) -> String;
    let damages: [(Damage, &str); 3] = [
        (|text| text[..text.len() / 2].into(), "cut short"),
        (
            |text| text.replace("Superseded by", "Replaced by"),
            "was edited",
        ),
        (
            |text| text.replace("\"version\": 1", "\"version\": 2"),
            "format version 2",
        ),
    ];
    for (damage, words) in damages {
        let (folder, project) = interrupted(|_| {});
        std::fs::write(
            folder.path().join(PLACE),
            damage(project.read_text(PLACE).unwrap().unwrap()),
        )
        .unwrap();
        let error = Writer::recover(&project).unwrap_err().to_string();
        assert!(error.starts_with(PLACE) && error.contains(words), "{error}");
        assert_eq!(
            project.read("adr/0001-poll.md").unwrap().unwrap(),
            sample()["adr/0001-poll.md"]
        );
    }
}
