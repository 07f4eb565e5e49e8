use crate::commands::change::writing;
use crate::failure::{Outcome, Result};
use crate::output::{self, Versioned, say};
use crate::session::Session;
use adr_core::Project;
use adr_hooks::{ChangedFile, InstallError, Installation, Scope, Target};

use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The agent's host; agents-md is for any other agent
    #[arg(value_name = "HOST", value_parser = PossibleValuesParser::new(Target::all().map(Target::name)).try_map(|name| name.parse::<Target>()))]
    target: Target,
    /// Use the host's uncommitted settings for this project
    #[arg(long, conflicts_with = "user")]
    local: bool,
    /// Use your own settings, for every project
    #[arg(long)]
    user: bool,
    /// Show the changes, and write nothing
    #[arg(long)]
    dry_run: bool,
}

/// The output of `adr install --json` and `adr uninstall --json`.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub(crate) struct Installed<'a> {
    /// Whether the files were written.
    written: bool,
    /// Each file that changes. The user's own have full paths.
    changes: Vec<File>,
    /// What is left to the person.
    notes: &'a [String],
}

#[derive(serde::Serialize, schemars::JsonSchema)]
struct File {
    path: String,
    /// `create`, `edit` or `remove`.
    action: &'static str,
    /// A unified diff.
    diff: String,
}

type Plan = fn(&Project, Target, Scope) -> std::result::Result<Installation, InstallError>;

impl Args {
    pub(super) fn run(self, session: &mut Session, plan: Plan) -> Result {
        let scope = if self.user {
            Scope::User
        } else if self.local {
            Scope::Local
        } else {
            Scope::Project
        };
        let project = Project::open_without_settings(session.path(""))?;
        let installation = plan(&project, self.target, scope)?;
        if !self.dry_run {
            installation.apply()?;
        }
        let files = installation.files.iter().map(
            |ChangedFile {
                 path,
                 before,
                 after,
                 ..
             }| {
                let path = if self.user {
                    path.display().to_string()
                } else {
                    project.relative(path)
                };
                let action = if before.is_none() {
                    "create"
                } else if after.is_none() {
                    "remove"
                } else {
                    "edit"
                };
                let [before, after] =
                    [before, after].map(|text| text.as_deref().unwrap_or_default());
                File {
                    diff: similar::TextDiff::from_lines(before, after)
                        .unified_diff()
                        .header(&path, &path)
                        .to_string(),
                    path,
                    action,
                }
            },
        );
        let changes: Vec<File> = files.collect();
        let (out, written) = (&mut session.out, !self.dry_run && !changes.is_empty());
        if session.json {
            out.json(&Versioned::new(Installed {
                written,
                changes,
                notes: &installation.steps,
            }));
            return Ok(Outcome::Done);
        }
        for File { path, action, diff } in &changes {
            if self.dry_run || session.verbose {
                writing::diff(out, diff)
            } else {
                say!(out, "{}ed {path}", action.trim_end_matches('e'))
            }
        }
        if changes.is_empty() {
            say!(out, "Nothing to change.");
        }
        installation
            .steps
            .iter()
            .for_each(|step| say!(out, "Next: {step}"));
        if self.dry_run {
            out.flush();
            output::note("nothing was written");
        }
        Ok(Outcome::Done)
    }
}
