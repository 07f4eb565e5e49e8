//! Reads the documents that discovery found, and sets aside those that hold no record.

use super::PassedOver;
use super::entries::File;
use super::table::{RootIndex, TableIndex};
use crate::discovery::companions::{self, Numbered};
use crate::discovery::{Exclusion, Found, Judge};
use crate::id::Id;
use crate::markup::Markup;
use crate::parsed::{Defect, Parsed};
use crate::project::RECORD_LIMIT;
use crate::vocabulary::Vocabulary;
use crate::{Error, Project, parallel, text};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

/// Far more than any real log has, so a root this large was named by mistake.
const MOST_RECORDS: usize = 200_000;
/// Enough for the header of most records and the heading that ends it.
const OPENING_BYTES: usize = 1000;

/// Both lists are sorted by path.
pub(super) struct Documents {
    pub(super) files: Vec<File>,
    pub(super) passed_over: Vec<PassedOver>,
}

pub(super) fn read_all(project: &Project, found: &Found) -> Result<Documents, Error> {
    let vocabulary = Vocabulary::new(project.settings());
    let reader = FileReader {
        project,
        found,
        judge: Judge::new(project, found, &vocabulary),
        vocabulary: &vocabulary,
    };
    if reader.has_too_many_records() {
        return Err(Error::TooManyRecords(MOST_RECORDS));
    }
    // All that needs only one file is done while that is in the processor's cache.
    let outcomes = parallel::map(found.documents.iter().collect(), |(path, root)| {
        let file = reader.read(path, RootIndex::new(*root));
        file.map_err(|exclusion| PassedOver::new(path.clone(), exclusion))
    });

    let mut passed_over = Vec::new();
    // Collecting reuses the memory of `outcomes`, where a loop would hold every file twice.
    let files = outcomes.into_iter().filter_map(|outcome| match outcome {
        Ok(file) => Some(file),
        Err(document) => {
            passed_over.push(document);
            None
        }
    });
    let mut documents = Documents {
        files: files.collect(),
        passed_over,
    };
    documents.pass_over_links(project);
    documents.pass_over_companions(project, &vocabulary, &found.roots);

    // What git failed to supply is no fault of a record.
    if let Some(failure) = project.tree.failure() {
        return Err(Error::Git(failure));
    }
    Ok(documents)
}

struct FileReader<'a> {
    project: &'a Project,
    found: &'a Found,
    judge: Judge<'a>,
    vocabulary: &'a Vocabulary,
}

impl FileReader<'_> {
    fn has_too_many_records(&self) -> bool {
        if self.found.documents.len() <= MOST_RECORDS {
            return false;
        }
        let records = self.found.documents.iter().filter(|(path, root)| {
            let id = self.judge.id_of(path, *root);
            self.judge.before_reading(path, *root, &id).is_none()
        });
        records.count() > MOST_RECORDS
    }

    fn read(&self, path: &str, root: RootIndex) -> Result<File, Exclusion> {
        let id = self.judge.id_of(path, root.position());
        if let Some(exclusion) = self.judge.before_reading(path, root.position(), &id) {
            return Err(exclusion);
        }
        let markup = Markup::of(path).ok_or(Exclusion::NotADocument)?;
        let (size, parsed) = match self.size_and_content(path, markup, &id) {
            Ok(read) => read,
            Err(error) => {
                let defect = Defect::Unavailable(error.to_string().into());
                (0, Parsed::unreadable(&id, defect))
            }
        };
        if let Some(exclusion) = self
            .judge
            .after_reading(path, root.position(), &id, &parsed)
        {
            return Err(exclusion);
        }
        Ok(File {
            path: path.into(),
            root,
            markup,
            size,
            parsed,
        })
    }

    /// Most of a record is body, so the rest of a file is read only if its opening does not settle it.
    fn size_and_content(&self, path: &str, markup: Markup, id: &Id) -> io::Result<(u64, Parsed)> {
        let tree = &self.project.tree;
        let (mut bytes, size) = tree.read_opening(path, OPENING_BYTES, RECORD_LIMIT)?;
        if bytes.len() as u64 != size {
            let settled = Parsed::read_opening(&bytes, size as usize, markup, id, self.vocabulary);
            if let Some(parsed) = settled {
                return Ok((size, parsed));
            }
            bytes = tree.read(path, RECORD_LIMIT)?;
        }
        let parsed = match text::decode(&bytes) {
            Some(text) => Parsed::read(&text, markup, id, self.vocabulary),
            None => Parsed::unreadable(id, Defect::Binary),
        };
        Ok((size, parsed))
    }
}

impl Documents {
    /// A symbolic link to another record would count that record twice.
    fn pass_over_links(&mut self, project: &Project) {
        let mut links = HashSet::new();
        for file in lookalikes(&self.files) {
            if let Some(target) = project.tree.link_target(&file.path)
                && self.has_file(&target)
            {
                links.insert(file.path.clone());
            }
        }
        self.pass_over(links, Exclusion::LinkToARecord);
    }

    /// An addendum or a spec would make the number of its record ambiguous.
    fn pass_over_companions(
        &mut self,
        project: &Project,
        vocabulary: &Vocabulary,
        roots: &[String],
    ) {
        let mut numbered = Vec::new();
        for file in &self.files {
            if let Some(entry) = file.parsed.whole()
                && entry.id.is_exclusive()
            {
                numbered.push(Numbered {
                    path: &file.path,
                    root: &roots[file.root.position()],
                    id: &entry.id,
                    parsed: &file.parsed,
                });
            }
        }
        let paths = companions::among(project, vocabulary, numbered);
        self.pass_over(paths.into_iter().collect(), Exclusion::Companion);
    }

    fn pass_over(&mut self, paths: HashSet<String>, exclusion: Exclusion) {
        if paths.is_empty() {
            return;
        }
        self.files.retain(|file| !paths.contains(&file.path));
        for path in paths {
            self.passed_over.push(PassedOver::new(path, exclusion));
        }
        self.passed_over.sort_by(|a, b| a.path.cmp(&b.path));
    }

    fn has_file(&self, path: &str) -> bool {
        self.files
            .binary_search_by(|file| file.path.as_str().cmp(path))
            .is_ok()
    }
}

/// Only files of one size and title can be one file under two names, which spares the others a look at the disk.
fn lookalikes(files: &[File]) -> Vec<&File> {
    let mut hashed = parallel::map_light(files.iter().collect(), |file| (likeness(file), file));
    hashed.sort_unstable_by_key(|&(likeness, _)| likeness);
    let mut alike = Vec::new();
    for group in hashed.chunk_by(|(one, _), (other, _)| one == other) {
        if group.len() > 1 {
            alike.extend(group.iter().map(|&(_, file)| file));
        }
    }
    alike
}

fn likeness(file: &File) -> u64 {
    let mut hasher = DefaultHasher::new();
    file.size.hash(&mut hasher);
    if let Some(first) = file.parsed.entries.first() {
        first.title.hash(&mut hasher);
    }
    hasher.finish()
}
