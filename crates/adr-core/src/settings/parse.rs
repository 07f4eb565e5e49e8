//! From the text of a settings file to settings that are known to be valid.

use super::{Settings, check_levels, filename_pattern};
use crate::{Declared, Error, path, yaml};

impl Settings {
    /// Reads the text of a settings file. An unknown key or value is named with the valid ones.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let settings: Self = yaml::document(&with_plain_spaces(text))
            .map_err(|message| Error::Settings(in_our_words(&message)))?;
        settings.validate().map_err(Error::Settings)?;
        Ok(settings)
    }

    /// Refuses the values that have the right type and make no sense.
    fn validate(&self) -> Result<(), String> {
        for root in &self.roots {
            validate_root(root)?;
        }
        if let Some(status) = self.default_status {
            validate_default_status(status)?;
        }
        for code in self.checks.keys() {
            check_levels::default_of(code)?;
        }
        if let Some(pattern) = &self.filename_pattern {
            filename_pattern::validate(pattern)?;
        }
        self.validate_lists()
    }
}

/// The settings of a cloned repository must not lead to the user's other files.
fn validate_root(root: &str) -> Result<(), String> {
    if root.starts_with('/') || path::leaves_project(&path::normal(root)) {
        return Err(format!(
            "roots: `{root}` must be a folder inside the project, relative to it"
        ));
    }
    Ok(())
}

fn validate_default_status(status: Declared) -> Result<(), String> {
    if matches!(
        status,
        Declared::Superseded | Declared::Deprecated | Declared::Rejected
    ) {
        return Err(
            "defaultStatus: a default cannot retire records; use `accepted` or `proposed`".into(),
        );
    }
    Ok(())
}

/// Settings that are pasted from a web page are often indented with no-break spaces.
pub(super) fn with_plain_spaces(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

/// The decoder speaks of Rust's fields and variants.
fn in_our_words(message: &str) -> String {
    message
        .replace("unknown field", "unknown key")
        .replace("duplicate field", "duplicate key")
        .replace("unknown variant", "unknown value")
        .replace(
            "struct Settings",
            "lines of `key: value`, with a space after the colon",
        )
}
