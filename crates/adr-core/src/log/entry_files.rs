//! Reads the roots that are files.

use super::entries::File;
use super::files::Documents;
use super::table::{RootIndex, TableIndex};
use crate::id::Id;
use crate::parsed::{Defect, Parsed};
use crate::project::RECORD_LIMIT;
use crate::vocabulary::Vocabulary;
use crate::{Error, Markup, Project, text};

/// Adds the file of each single-file log among `roots` to the files that were read.
pub(super) fn add(project: &Project, roots: &[String], read: &mut Documents) -> Result<(), Error> {
    for (position, path) in roots.iter().enumerate() {
        let Some(markup) = Markup::of(path) else {
            continue;
        };
        if project.tree.has_folder(path) {
            continue;
        }
        let (size, parsed) = match project.tree.read(path, RECORD_LIMIT) {
            Ok(bytes) => (bytes.len() as u64, parse(project, path, markup, &bytes)),
            // A revision may be older than the file.
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => continue,
            Err(error) => {
                if let Some(failure) = project.tree.failure() {
                    return Err(Error::Git(failure));
                }
                let defect = Defect::Unavailable(error.to_string().into());
                (0, Parsed::unreadable(&Id::of_path(path), defect))
            }
        };
        // A folder around the file may be a root too.
        read.passed_over.retain(|document| document.path != *path);
        read.files.retain(|file| file.path != *path);
        let place = read.files.partition_point(|file| file.path < *path);
        let file = File {
            path: path.clone(),
            root: RootIndex::new(position),
            markup,
            size,
            parsed,
        };
        read.files.insert(place, file);
    }
    Ok(())
}

fn parse(project: &Project, path: &str, markup: Markup, bytes: &[u8]) -> Parsed {
    let Some(text) = text::decode(bytes) else {
        return Parsed::unreadable(&Id::of_path(path), Defect::Binary);
    };
    Parsed::read_single_file(&text, markup, &Vocabulary::new(project.settings()))
}
