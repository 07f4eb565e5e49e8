//! From a reference to the record that it means.

use super::{File, Log};
use crate::claims::Reference;
use crate::id::{self, Id, Scheme};
use crate::markup::Markup;
use crate::path;
use std::collections::HashMap;
use std::sync::OnceLock;

/// A list of candidates is cut here, which keeps a log of one number repeated linear.
const MOST_CANDIDATES: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum End {
    Local(usize),
    Ambiguous(Box<[usize]>),
    External(Box<str>),
    Missing(Box<str>),
}

impl End {
    pub(crate) fn local(&self) -> Option<usize> {
        if let Self::Local(node) = self {
            Some(*node)
        } else {
            None
        }
    }
}

pub(crate) struct Keys {
    /// The files in order of their keys.
    sorted: Vec<usize>,
    /// The [`opening`] of each of those keys.
    openings: Vec<u64>,
    by_slug: OnceLock<HashMap<String, Vec<usize>>>,
    git_config: OnceLock<String>,
}

impl Keys {
    pub(crate) fn new(files: &[File]) -> Self {
        let mut keyed = crate::parallel::map((0..files.len()).collect(), |index| {
            (opening(&files[index].id.key), index)
        });
        keyed.sort_unstable();
        for alike in keyed.chunk_by_mut(|a, b| a.0 == b.0) {
            alike.sort_by_key(|&(_, index)| &files[index].id.key);
        }
        let (openings, sorted) = keyed.into_iter().unzip();
        Self {
            sorted,
            openings,
            by_slug: OnceLock::new(),
            git_config: OnceLock::new(),
        }
    }

    pub(crate) fn with_key(&self, files: &[File], key: &str) -> &[usize] {
        let wanted = opening(key);
        let alike = &self.sorted[self.openings.partition_point(|&other| other < wanted)
            ..self.openings.partition_point(|&other| other <= wanted)];
        &alike[alike.partition_point(|&index| *files[index].id.key < *key)
            ..alike.partition_point(|&index| *files[index].id.key <= *key)]
    }

    /// Each group of files that share a key.
    pub(crate) fn shared<'a>(&'a self, files: &'a [File]) -> impl Iterator<Item = &'a [usize]> {
        let mut rest = &self.sorted[..];
        let alike = self
            .openings
            .chunk_by(u64::eq)
            .filter_map(move |alike| rest.split_off(..alike.len()));
        alike
            .flat_map(|alike| alike.chunk_by(|&a, &b| files[a].id.key == files[b].id.key))
            .filter(|group| group.len() > 1)
    }
}

/// The first eight bytes of a key. Comparing these spares most look-ups the keys themselves, which lie far apart in memory.
fn opening(key: &str) -> u64 {
    u64::from_be_bytes(std::array::from_fn(|at| {
        key.as_bytes().get(at).copied().unwrap_or(0)
    }))
}

/// Where a reference stands.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub(crate) folder: &'a str,
    pub(crate) root: Option<usize>,
    pub(crate) series: &'a str,
    /// The target would be retired by it, so a guess could kill a live record.
    pub(crate) retires_target: bool,
}

impl<'a> Site<'a> {
    pub(crate) fn of(file: &'a File, retires_target: bool) -> Self {
        Self {
            folder: path::folder(&file.path),
            root: Some(file.root),
            series: &file.id.series,
            retires_target,
        }
    }
}

impl Log {
    /// The record or section, and whether the reference names only a part of it.
    pub(crate) fn resolve(&self, reference: &Reference, site: Site) -> (End, bool) {
        let end = self.resolve_file(reference, site);
        let (End::Local(file), Some(part)) = (&end, &reference.part) else {
            return (end, reference.part.is_some());
        };
        let number = part.trim_start_matches(['§', ' ']);
        let number = id::unpad(&number[..id::digits(number)]);
        let mut sections = self.files[*file].sections.clone();
        match sections.find(|&node| {
            self.section(node)
                .is_some_and(|section| id::unpad(&section.number) == number)
        }) {
            Some(section) => (End::Local(section), false),
            None if !self.files[*file].sections.is_empty() && id::digits(part) == part.len() => {
                (End::Missing(reference.text.clone()), false)
            }
            None => (end, true),
        }
    }

    fn resolve_file(&self, reference: &Reference, site: Site) -> End {
        let external = || End::External(reference.text.clone());
        let by_name =
            |name: Option<&str>| name.and_then(|name| self.by_name(name, reference, site));
        let missing = || End::Missing(reference.text.clone());
        if reference.foreign {
            return external();
        }
        let Some(target) = reference.target.as_deref() else {
            return by_name(reference.name.as_deref()).unwrap_or_else(|| {
                if reference.name.is_some() {
                    missing()
                } else {
                    external()
                }
            });
        };
        if target.contains("://") || target.starts_with("//") {
            return self.by_url(target, site).map_or_else(external, End::Local);
        }
        let target = target
            .split('?')
            .next()
            .unwrap_or(target)
            .trim_end_matches('/');
        let full = path::join(
            if target.starts_with('/') {
                ""
            } else {
                site.folder
            },
            target,
        );
        if let Some(file) = self
            .by_path(&full)
            .or_else(|| self.by_path(&path::join("", target)))
        {
            return End::Local(file);
        }
        let is_document = Markup::of(target).is_some() || target.ends_with(".html");
        let in_root = self
            .roots
            .iter()
            .any(|root| path::below(root, &full).is_some());
        let folder = path::folder(target).to_lowercase();
        let names_log = folder
            .split('/')
            .any(|part| part.contains("adr") || part.contains("decision"));
        let exists = || is_document && !matches!(self.project.read(&full), Ok(None));
        if (path::leaves_project(&full) && !in_root)
            || (is_document && !in_root && !names_log)
            || exists()
        {
            return external();
        }
        let name = if is_document {
            path::stem(target)
        } else {
            path::file_name(target)
        };
        let name = if ["readme", "index"].contains(&name.to_lowercase().as_str()) {
            path::file_name(path::folder(target))
        } else {
            name
        };
        let from_target = by_name(
            Some(name.rsplit(':').next().unwrap_or(name))
                .filter(|_| is_document || names_log || !target.contains('/')),
        );
        let is_numbered = Id::numbered(name).is_some();
        // The link's text counts only where the target has no number to contradict it.
        let from_text = || by_name(reference.name.as_deref().filter(|_| !is_numbered));
        from_target.or_else(from_text).unwrap_or_else(|| {
            if is_numbered || reference.name.is_some() {
                missing()
            } else {
                external()
            }
        })
    }

    /// The record at a path, which may lack its extension or have that of the built page.
    pub(super) fn by_path(&self, full: &str) -> Option<usize> {
        let bare = full.strip_suffix(".html").unwrap_or(full);
        let endings = [
            "",
            ".md",
            ".mdx",
            ".rst",
            ".adoc",
            "/README.md",
            "/index.md",
        ];
        self.get(full)
            .or_else(|| {
                endings
                    .iter()
                    .find_map(|ending| self.get(&[bare, ending].concat()))
            })
            .map(|record| record.node)
    }

    /// A URL stays in the repository if it has the path of a record, in a repository that is one of our remotes.
    pub(super) fn by_url(&self, url: &str, site: Site) -> Option<usize> {
        let (repository, rest) = ["/-/blob/", "/blob/", "/tree/", "/src/"]
            .iter()
            .find_map(|marker| url.split_once(marker))?;
        let file = rest
            .match_indices('/')
            .take(4)
            .find_map(|(at, _)| self.by_path(&rest[at + 1..]))?;
        let config = self
            .keys
            .git_config
            .get_or_init(|| self.project.git_config().to_lowercase());
        let name = repository.splitn(4, '/').nth(3)?.to_lowercase();
        let mut remotes = config
            .lines()
            .filter(|line| line.trim_start().starts_with("url"))
            .peekable();
        let unknown = remotes.peek().is_none() && !site.retires_target;
        let is_ours = |line: &str| {
            line.trim_end()
                .trim_end_matches(".git")
                .strip_suffix(&name)
                .is_some_and(|rest| rest.ends_with(['/', ':']))
        };
        (unknown || remotes.any(is_ours)).then_some(file)
    }

    fn by_name(&self, name: &str, reference: &Reference, site: Site) -> Option<End> {
        let id = Id::parse(name);
        let mut found: Vec<usize> = self
            .keys
            .with_key(&self.files, &id.key)
            .iter()
            .copied()
            .take(1024)
            .collect();
        if !id.series.is_empty() {
            // `ADR-BIL-2` is short for `ACME-ADR-BIL-2`; a prefix that no record has is another project's.
            found.retain(|&index| self.files[index].id.series.ends_with(&*id.series));
            if found.is_empty() && !site.series.ends_with(&*id.series) {
                return Some(End::External(reference.text.clone()));
            }
        }
        let slug = id.slug().to_lowercase();
        if !slug.is_empty() {
            let same_slug = |index: &usize| self.files[*index].id.slug().to_lowercase() == slug;
            if found.iter().any(same_slug) {
                found.retain(same_slug);
            } else if let Some(renumbered) = self.by_slug().get(&slug) {
                found = renumbered.clone();
            } else if site.retires_target || id.scheme == Scheme::Dated {
                found.retain(|&index| {
                    shares_word(&slug, self.files[index].id.slug())
                        || self.files[index].id.slug().is_empty()
                });
            }
        }
        let preferences: [&dyn Fn(&File) -> bool; 3] = [
            &|file| Some(file.root) == site.root,
            &|file| {
                file.id.series == id.series
                    || (id.series.is_empty() && *file.id.series == *site.series)
            },
            &|file| *file.id.series == *site.series,
        ];
        for prefers in preferences {
            if found.iter().any(|&index| prefers(&self.files[index])) {
                found.retain(|&index| prefers(&self.files[index]));
            }
        }
        found.truncate(MOST_CANDIDATES);
        match found[..] {
            [] => self.older_section_form(&id),
            [file] => Some(End::Local(file)),
            _ => Some(End::Ambiguous(found.into())),
        }
    }

    /// `ADR-1.4.2.01` for section 01 of the container `1.4.2`.
    fn older_section_form(&self, id: &Id) -> Option<End> {
        let (container, number) = id
            .key
            .rsplit_once('.')
            .filter(|_| id.scheme == Scheme::Iteration)?;
        let &[file] = self.keys.with_key(&self.files, container) else {
            return None;
        };
        self.record(file)
            .sections()
            .find(|section| section.section().map(id::unpad) == Some(number))
            .map(|s| End::Local(s.node))
    }

    fn by_slug(&self) -> &HashMap<String, Vec<usize>> {
        self.keys.by_slug.get_or_init(|| {
            let mut map: HashMap<String, Vec<usize>> = HashMap::new();
            for (index, file) in self.files.iter().enumerate() {
                let sharers = map.entry(file.id.slug().to_lowercase()).or_default();
                sharers.extend((sharers.len() < MOST_CANDIDATES).then_some(index));
            }
            map
        })
    }
}

fn shares_word(slug: &str, other: &str) -> bool {
    let other = other.to_lowercase();
    let words = |slug| str::split(slug, ['-', '_', ' ']).filter(|word| word.len() > 3);
    words(slug).any(|word| words(&other).any(|candidate| candidate == word))
}
