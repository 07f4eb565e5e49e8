//! A project: its root, its settings and its files.

use crate::git::{Checkout, Sparse};
use crate::tree::{self, Disk, Overlay, Tree};
use crate::{Error, Settings, parallel, text};
use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The largest record that is read, in bytes. Text that a person wrote stays far below it.
pub(crate) const RECORD_LIMIT: u64 = 8 << 20;

/// The largest summary of a log that is read, in bytes. It leaves over 600 to each record of the
/// largest log.
const GENERATED_LIMIT: u64 = 128 << 20;

/// A folder that holds one of these is the root of a project.
const ROOT_MARKS: [&str; 3] = [Settings::FILE, ".adr-dir", ".git"];

/// Where adr-tools keeps a log that no `.adr-dir` names.
pub(crate) const ADR_TOOLS_LOG: &str = "doc/adr";

/// A repository or folder that may hold a log. Cloning it is cheap.
#[derive(Clone)]
pub struct Project {
    root: PathBuf,
    settings: Arc<Settings>,
    /// Roots that replace discovery.
    pub(crate) dirs: Vec<String>,
    pub(crate) tree: Arc<dyn Tree>,
}

impl Project {
    /// The project that holds the folder `start`: the nearest one upwards with `.adr.yaml`,
    /// `.adr-dir` or `.git`.
    pub fn open(start: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_without_settings(start)?.with_own_settings()
    }

    /// Like [`Project::open`] with default settings, for a caller that must go on when the file is
    /// invalid.
    pub fn open_without_settings(start: impl AsRef<Path>) -> Result<Self, Error> {
        let start = start.as_ref();
        let start = dunce::canonicalize(start).map_err(|source| Error::Io {
            path: start.display().to_string(),
            source,
        })?;
        let root = Self::enclosing(&start).or_else(|| adr_tools_root(&start));
        let root = root.unwrap_or(&start).to_owned();
        let tree: Arc<dyn Tree> = match Checkout::around(&root) {
            Some(checkout) if checkout.is_sparse() => Arc::new(Sparse::new(root.clone())),
            _ => Arc::new(Disk::new(root.clone())),
        };
        Ok(Self::new(root, tree))
    }

    /// The nearest folder from `start` upwards that holds `.adr.yaml`, `.adr-dir` or `.git`.
    pub fn enclosing(start: &Path) -> Option<&Path> {
        start.ancestors().find(|folder| is_root(folder))
    }

    /// A project made of the given paths and contents, which touches no disk.
    pub fn from_files<P: Into<String>, B: Into<Vec<u8>>>(
        files: impl IntoIterator<Item = (P, B)>,
    ) -> Result<Self, Error> {
        let files = files
            .into_iter()
            .map(|(path, bytes)| (path.into(), Some(bytes.into())))
            .collect();
        let tree = Overlay { files, under: None };
        Self::new(PathBuf::new(), Arc::new(tree)).with_own_settings()
    }

    fn new(root: PathBuf, tree: Arc<dyn Tree>) -> Self {
        Self {
            root,
            settings: Arc::default(),
            dirs: Vec::new(),
            tree,
        }
    }

    /// Takes records from these folders instead of discovering them. A relative one starts at the
    /// project root.
    #[must_use]
    pub fn with_roots(mut self, folders: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        self.dirs = folders
            .into_iter()
            .map(|folder| self.relative(folder.as_ref()))
            .collect();
        self
    }

    /// Uses these settings instead of the project's own.
    #[must_use]
    pub fn with_settings(self, settings: Settings) -> Self {
        Self {
            settings: Arc::new(settings),
            ..self
        }
    }

    /// The project as it would be with these files written, or removed where the content is
    /// `None`.
    #[must_use]
    pub fn with_changes(
        &self,
        changes: impl IntoIterator<Item = (String, Option<Vec<u8>>)>,
    ) -> Self {
        let tree = Overlay {
            files: changes.into_iter().collect(),
            under: Some(self.tree.clone()),
        };
        let changes_settings = tree.files.contains_key(Settings::FILE);
        let changed = self.with_tree(Arc::new(tree));
        if !changes_settings {
            return changed;
        }
        changed.with_own_settings_if_valid()
    }

    /// The absolute path of the project.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The project path of a file or folder, with links resolved. It starts with `..` if it lies
    /// outside.
    pub fn relative(&self, path: &Path) -> String {
        tree::relative(&self.root, path)
    }

    /// Every file that the project does not ignore, in no order.
    pub fn files(&self) -> Vec<String> {
        self.tree.unignored_files()
    }

    /// The bytes of a project file of at most 8 MiB, or `None` if there is no such file.
    pub fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        self.read_up_to(path, RECORD_LIMIT)
    }

    /// Like [`Project::read`], decoded.
    pub fn read_text(&self, path: &str) -> Result<Option<String>, Error> {
        match self.read(path)? {
            Some(bytes) => Ok(Some(decoded(path, bytes)?)),
            None => Ok(None),
        }
    }

    /// What `look` gives for each of these files that is readable text, in order. Many are read on
    /// all cores.
    pub fn scan<T: Send>(
        &self,
        files: &[String],
        look: impl Fn(&str, String) -> Option<T> + Sync,
    ) -> Vec<T> {
        self.tree.expect_reads(files);
        parallel::filter_map(files.len(), |at| match self.read_text(&files[at]) {
            Ok(Some(text)) => look(&files[at], text),
            Ok(None) | Err(_) => None,
        })
    }

    /// The text of a file that sums up a whole log, and so may be larger than a record. An
    /// unreadable one is empty.
    pub fn read_generated(&self, path: &str) -> Option<String> {
        match self.read_up_to(path, GENERATED_LIMIT) {
            Ok(Some(bytes)) => Some(decoded(path, bytes).unwrap_or_default()),
            Ok(None) => None,
            Err(_) => Some(String::new()),
        }
    }

    /// Like [`Project::read`], with another limit in bytes.
    pub fn read_up_to(&self, path: &str, limit: u64) -> Result<Option<Vec<u8>>, Error> {
        match self.tree.read(path, limit) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(Error::Unreadable {
                path: path.into(),
                reason: error.to_string(),
            }),
        }
    }

    pub(crate) fn with_tree(&self, tree: Arc<dyn Tree>) -> Self {
        Self {
            tree,
            ..self.clone()
        }
    }

    /// Takes the settings from the project's own file, or the defaults if it has none.
    fn with_own_settings(self) -> Result<Self, Error> {
        let settings = self.read_settings()?;
        Ok(self.with_settings(settings))
    }

    /// For another state of the project, whose file may be broken. The present settings then stay.
    pub(crate) fn with_own_settings_if_valid(self) -> Self {
        match self.read_settings() {
            Ok(settings) => self.with_settings(settings),
            Err(_) => self,
        }
    }

    fn read_settings(&self) -> Result<Settings, Error> {
        match self.read_up_to(Settings::FILE, Settings::LIMIT)? {
            Some(bytes) => Settings::parse(&decoded(Settings::FILE, bytes)?),
            None => Ok(Settings::default()),
        }
    }
}

impl fmt::Debug for Project {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Project")
            .field("root", &self.root)
            .finish_non_exhaustive()
    }
}

/// adr-tools leaves no mark for a log in its default place, and looks for that upwards. A folder with a log of its own
/// stays a project.
fn adr_tools_root(start: &Path) -> Option<&Path> {
    let mut above = start.ancestors().skip(1);
    let root = above.find(|folder| folder.join(ADR_TOOLS_LOG).is_dir())?;
    let alone = Project::new(start.into(), Arc::new(Disk::new(start.into())));
    alone.load().ok()?.is_empty().then_some(root)
}

fn is_root(folder: &Path) -> bool {
    ROOT_MARKS.iter().any(|mark| folder.join(mark).exists())
}

fn decoded(path: &str, bytes: Vec<u8>) -> Result<String, Error> {
    text::decode_owned(bytes).ok_or_else(|| Error::Unreadable {
        path: path.into(),
        reason: "it holds binary data".into(),
    })
}
