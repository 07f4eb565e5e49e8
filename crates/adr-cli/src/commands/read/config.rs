use crate::failure::{Outcome, Result};
use crate::output::{Versioned, say};
use crate::session::Session;
use adr_compact::Writer;
use adr_core::{Project, text};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A key such as readGuard or checks.broken-link; without it, every setting is printed
    key: Option<String>,
    /// The new value; a list is given with commas, and `none` unsets a key that has no default
    value: Option<String>,
    /// Add the value to a list, and keep what the list holds
    #[arg(long, requires = "value")]
    add: bool,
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
            let value = if self.add {
                session.project()?.settings().with_added(key, value)?
            } else {
                value.clone()
            };
            // Settings that are invalid can still be put right.
            Writer::set_setting(
                &Project::open_without_settings(session.path(""))?,
                key,
                &value,
            )?;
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
            let label = if self.key.is_some() && self.value.is_none() {
                String::new()
            } else {
                format!("{key}: ")
            };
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
