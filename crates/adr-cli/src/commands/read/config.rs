use crate::failure::{Failure, Outcome, Result};
use crate::output::{Versioned, say};
use crate::session::Session;

use adr_core::{Project, Settings, text};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A key such as readGuard or checks.broken-link; without it, every setting is printed
    key: Option<String>,
    /// The new value; a list is given with commas, and `none` unsets a key that has no default
    value: Option<String>,
}

/// The output of `adr config --json`.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub(crate) struct Configured {
    /// Every setting, or the one that was named.
    settings: Value,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        if let Some((key, value)) = self.key.as_ref().zip(self.value.as_ref()) {
            // Settings that are invalid can still be put right.
            set(&Project::open_without_settings(session.path(""))?, key, value)?;
        }
        let project = session.project()?;
        let settings = match &self.key {
            Some(key) => json!({ key: project.settings().get(key)? }),
            None => serde_json::to_value(project.settings())?,
        };
        if session.json {
            session.out.json(&Versioned::new(Configured { settings }));
            return Ok(Outcome::Done);
        }
        for (key, value) in settings.as_object().into_iter().flatten() {
            let label = if self.key.is_some() && self.value.is_none() { String::new() } else { format!("{key}: ") };
            say!(session.out, "{label}{}", text::one_line(&plain(value)));
        }
        Ok(Outcome::Done)
    }
}

fn plain(value: &Value) -> String {
    match value {
        Value::Null => "(unset)".into(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn set(project: &Project, key: &str, value: &str) -> Result<()> {
    let before = project.read(Settings::FILE)?.unwrap_or_default();
    let changed = Settings::set(&project.read_text(Settings::FILE)?.unwrap_or_default(), key, value)?;
    let bytes = text::encode_like(&before, &changed).ok_or_else(|| {
        Failure::new(format!("the encoding of {} cannot hold this value; save the file as UTF-8", Settings::FILE))
    })?;
    adr_compact::replace_file(&project.writable(Settings::FILE)?, &bytes)
        .map_err(|error| Failure::new(format!("cannot write {}: {error}", Settings::FILE)))
}
