//! Which new files git would leave out of the next commit.

use super::repository::{Place, Repository};
use crate::{Error, Project, text};
use std::collections::BTreeMap;

impl Project {
    /// Those of `files` that git ignores and does not track, each with its rule, as in `.gitignore:3:archive/`.
    /// Without git or a repository there are none.
    pub fn ignored_by_git(&self, files: &[&str]) -> Result<BTreeMap<String, String>, Error> {
        let own = Place::of(self.root());
        // For each repository, from the path that it is asked about to the project's path.
        let mut questions: BTreeMap<Repository, BTreeMap<String, &str>> = BTreeMap::new();
        for &file in files {
            if let Some(place) = Place::of(&self.root().join(file)) {
                let pathspec = place.pathspec();
                questions
                    .entry(place.repository)
                    .or_default()
                    .insert(pathspec, file);
            }
        }
        let mut ignored = BTreeMap::new();
        for (repository, asked) in questions {
            let rules = ignoring_rules(&repository, asked.keys())?;
            if rules.is_empty()
                || own
                    .as_ref()
                    .map_or(Ok(false), |own| is_disowned(own, &repository))?
            {
                continue;
            }
            for (pathspec, rule) in rules {
                if let Some(&file) = asked.get(&pathspec) {
                    ignored.insert(file.to_owned(), rule);
                }
            }
        }
        Ok(ignored)
    }
}

/// A project in a folder that the repository around it ignores as a whole is in no repository.
fn is_disowned(project: &Place, repository: &Repository) -> Result<bool, Error> {
    if project.path.is_empty() || project.repository != *repository {
        return Ok(false);
    }
    Ok(!ignoring_rules(repository, [&project.pathspec()])?.is_empty())
}

fn ignoring_rules<'a>(
    repository: &Repository,
    pathspecs: impl IntoIterator<Item = &'a String>,
) -> Result<BTreeMap<String, String>, Error> {
    let args = ["check-ignore", "--verbose", "-z", "--stdin"];
    let input: String = pathspecs
        .into_iter()
        .flat_map(|pathspec| [pathspec.as_str(), "\0"])
        .collect();
    let output = repository.run(&args, input.as_bytes())?;
    // It exits 1 to say that nothing is ignored.
    if !matches!(output.status.code(), Some(0 | 1)) {
        return Err(repository.refusal(&args, &output));
    }
    let listing = String::from_utf8_lossy(&output.stdout);
    let fields: Vec<&str> = listing.split('\0').collect();
    let mut rules = BTreeMap::new();
    for &[source, line, pattern, pathspec] in fields.as_chunks().0 {
        // A rule such as `!keep.md` is listed too, and says the opposite.
        if !pattern.starts_with('!') {
            rules.insert(
                pathspec.to_owned(),
                text::one_line(&format!("{source}:{line}:{pattern}")),
            );
        }
    }
    Ok(rules)
}
