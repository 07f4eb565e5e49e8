use crate::commands::change::writing;
use crate::failure::{Failure, Outcome, Result};
use crate::output::{self, Versioned, say};
use crate::session::Session;
use adr_core::Project;
use adr_hooks::{ChangedFile, Installation, Scope, Target};

use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The agent's host; agents-md is for any other agent. Without one, all that the project uses
    #[arg(value_name = "HOST", value_parser = PossibleValuesParser::new(Target::all().map(Target::name)).try_map(|name| name.parse::<Target>()))]
    target: Option<Target>,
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

impl Args {
    pub(super) fn install(self, session: &mut Session) -> Result {
        let project = Project::open_without_settings(session.path(""))?;
        let targets = self.targets(&project);
        let names = |targets: Vec<Target>| {
            targets
                .into_iter()
                .map(Target::name)
                .collect::<Vec<_>>()
                .join(", ")
        };
        if targets.is_empty() {
            return Err(Failure::new(format!(
                "nothing here shows which agent you use; run `adr install HOST` with one of {}",
                names(Target::all().collect())
            )));
        }
        // All are planned first, so that a fault in one host's settings changes no other's.
        let mut installations = Vec::new();
        for &target in &targets {
            installations.push(Installation::install(&project, target, self.scope())?);
        }
        if self.target.is_none() && !session.json {
            say!(session.out, "This project uses {}.", names(targets));
        }
        self.carry_out(session, &project, &installations)
    }

    pub(super) fn uninstall(self, session: &mut Session) -> Result {
        let project = Project::open_without_settings(session.path(""))?;
        let mut installations = Vec::new();
        for target in self.targets(&project) {
            installations.push(Installation::uninstall(&project, target, self.scope())?);
        }
        self.carry_out(session, &project, &installations)
    }

    fn scope(&self) -> Scope {
        match (self.user, self.local) {
            (true, _) => Scope::User,
            (_, true) => Scope::Local,
            _ => Scope::Project,
        }
    }

    fn targets(&self, project: &Project) -> Vec<Target> {
        match self.target {
            Some(target) => vec![target],
            None => Target::used_by(project, self.scope()),
        }
    }

    fn carry_out(
        &self,
        session: &mut Session,
        project: &Project,
        installations: &[Installation],
    ) -> Result {
        let mut changes = Vec::new();
        let mut notes = Vec::new();
        for installation in installations {
            if !self.dry_run {
                installation.apply()?;
            }
            changes.extend(
                installation
                    .files
                    .iter()
                    .map(|file| self.describe(project, file)),
            );
            for step in &installation.steps {
                if !notes.contains(step) {
                    notes.push(step.clone());
                }
            }
        }
        let out = &mut session.out;
        if session.json {
            let written = !self.dry_run && !changes.is_empty();
            out.json(&Versioned::new(Installed {
                written,
                changes,
                notes: &notes,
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
        for note in notes {
            say!(out, "Next: {note}");
        }
        if self.dry_run {
            out.flush();
            output::note("nothing was written");
        }
        Ok(Outcome::Done)
    }

    fn describe(&self, project: &Project, file: &ChangedFile) -> File {
        let path = if self.user {
            file.path.display().to_string()
        } else {
            project.relative(&file.path)
        };
        let action = match (&file.before, &file.after) {
            (None, _) => "create",
            (_, None) => "remove",
            _ => "edit",
        };
        let before = file.before.as_deref().unwrap_or_default();
        let after = file.after.as_deref().unwrap_or_default();
        let diff = similar::TextDiff::from_lines(before, after)
            .unified_diff()
            .header(&path, &path)
            .to_string();
        File { path, action, diff }
    }
}
