//! The settings that list numbers, names and globs.

use super::Settings;
use crate::id::Id;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use serde::Deserialize;

impl Settings {
    /// Tells whether `citationsExclude` covers a file of the project.
    #[doc(hidden)]
    pub fn excluded_from_citations(&self) -> impl Fn(&str) -> bool + use<> {
        let globs = matcher(&self.citations_exclude).unwrap_or_else(|_| Gitignore::empty());
        // The matcher takes only relative paths.
        move |file| {
            let file = file.trim_start_matches('/');
            globs.matched_path_or_any_parents(file, false).is_ignore()
        }
    }

    /// `7` and `ADR-0007` accept the number 7 of any series, and `BIL-007` only that of its own.
    pub(crate) fn accepts_duplicates_of(&self, id: &Id) -> bool {
        let accepted = self.accepted_duplicates.iter();
        accepted
            .filter_map(|written| number(written))
            .any(|number| number.key == id.key && id.series.ends_with(&*number.series))
    }

    pub(super) fn validate_lists(&self) -> Result<(), String> {
        for written in &self.accepted_duplicates {
            if number(written).is_none() {
                return Err(format!(
                    "acceptedDuplicates: `{written}` is no record's number; write one such as `7` or `ADR-0007`"
                ));
            }
        }
        if self
            .external_projects
            .iter()
            .any(|name| name.trim().is_empty())
        {
            return Err("externalProjects: a name is empty; remove it".into());
        }
        match matcher(&self.citations_exclude) {
            Ok(_) => Ok(()),
            Err(error) => Err(format!("citationsExclude: {error}")),
        }
    }
}

fn number(written: &str) -> Option<Id> {
    Id::numbered(written).or_else(|| Id::after_any_word(written))
}

/// The globs are read as the lines of an ignore file at the project root.
fn matcher(globs: &[String]) -> Result<Gitignore, ignore::Error> {
    // Settings are read at every call of the hook, and few have any.
    if globs.is_empty() {
        return Ok(Gitignore::empty());
    }
    let mut builder = GitignoreBuilder::new(".");
    for glob in globs {
        builder.add_line(None, glob.strip_prefix("./").unwrap_or(glob))?;
    }
    builder.build()
}

/// Reads `7`, `[7, ADR-0012]` or nothing.
pub(super) fn numbers<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Number {
        Bare(u64),
        Written(String),
    }
    #[derive(Deserialize)]
    #[serde(
        untagged,
        expecting = "expected a list of numbers, such as `[7, ADR-0012]`"
    )]
    enum Numbers {
        One(Option<Number>),
        Many(Vec<Number>),
    }
    let numbers = match Numbers::deserialize(from)? {
        Numbers::One(one) => one.into_iter().collect(),
        Numbers::Many(many) => many,
    };
    let written = numbers.into_iter().map(|number| match number {
        Number::Bare(number) => number.to_string(),
        Number::Written(written) => written,
    });
    Ok(written.collect())
}
