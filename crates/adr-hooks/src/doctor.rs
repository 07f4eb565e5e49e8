//! What is installed, whether it works, and what is missing.

use crate::{Installation, Scope, Target, programs};
use adr_core::Project;
use serde::Serialize;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// The output of `adr doctor --json`.
#[derive(Debug, Default, Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Doctor {
    /// Each thing that was looked at.
    pub diagnoses: Vec<Diagnosis>,
}

/// One thing that was looked at.
#[derive(Debug, Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Whether it is in order.
    pub health: Health,
    /// What was found, and the next step.
    pub message: String,
}

/// Whether something is in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Health {
    /// It works.
    Ok,
    /// It is not there, and need not be.
    Absent,
    /// An agent would go without its brief or warnings.
    Problem,
}

impl Doctor {
    /// Examines the project that holds `folder`, as for an agent that starts there. It writes nothing.
    pub fn examine(folder: &Path) -> Result<Self, adr_core::Error> {
        let (project, mut doctor) = (Project::open_without_settings(folder)?, Self::default());
        let has_log = match Project::open(folder).and_then(|project| project.load()) {
            Ok(log) if !log.is_empty() => doctor.say(
                Health::Ok,
                format!("the log has {}", adr_context::Counts::of(&log)),
            ),
            Ok(_) => doctor.say(
                Health::Problem,
                "there is no log, so the hook says nothing; start one with `adr init`".into(),
            ),
            Err(error) => doctor.say(Health::Problem, error.to_string()),
        };
        if adr_compact::is_write_pending(&project) {
            doctor.say(
                Health::Problem,
                "a write is unfinished; run `adr recover`".into(),
            );
        }
        ["adr", "adr-hook"]
            .into_iter()
            .for_each(|name| doctor.program(name));
        if let Some(hook) = programs::on_path("adr-hook")
            .or_else(|| programs::ours("adr-hook"))
            .filter(|_| has_log)
        {
            match sample_reply(&hook, project.root())
                .filter(|reply| reply.contains("additionalContext"))
            {
                Some(_) => doctor.say(Health::Ok, "the hook answers a sample payload".into()),
                None => doctor.say(
                    Health::Problem,
                    format!(
                        "{} does not answer a sample payload; install adr again",
                        hook.display()
                    ),
                ),
            };
        }

        let is_below = !project.relative(folder).is_empty();
        if Target::all()
            .filter(|target| doctor.target(&project, *target, is_below))
            .count()
            == 0
        {
            doctor.say(
                Health::Problem,
                "no agent is wired up; run `adr install HOST`".into(),
            );
        }
        Ok(doctor)
    }

    fn program(&mut self, name: &str) {
        let folder = programs::ours("adr")
            .and_then(|ours| Some(ours.parent()?.display().to_string()))
            .unwrap_or_default();
        match (programs::on_path(name), programs::ours(name)) {
            (Some(found), Some(ours)) if !programs::leads_to(&found, &ours) => {
                let message = format!(
                    "another program called `{name}` is earlier on the PATH: {}; put {folder} before it",
                    found.display()
                );
                self.say(Health::Problem, message)
            }
            (Some(_), _) => self.say(Health::Ok, format!("`{name}` is on the PATH")),
            (None, Some(_)) => self.say(
                Health::Problem,
                format!("`{name}` is not on the PATH; add {folder}"),
            ),
            (None, None) => self.say(
                Health::Problem,
                format!("`{name}` is missing; install the package adr-hooks beside adr-cli"),
            ),
        };
    }

    /// Whether it is installed in any scope.
    fn target(&mut self, project: &Project, target: Target, is_below_root: bool) -> bool {
        let (name, mut found) = (target.name(), Vec::new());
        for scope in [Scope::Project, Scope::Local, Scope::User] {
            let (whose, flag) = scope.describe();
            match (
                Installation::uninstall(project, target, scope),
                Installation::install(project, target, scope),
            ) {
                (Ok(ours), _) if ours.files.is_empty() => continue,
                (Ok(_), missing) if let Some(fault) = old_faults(project, target, scope) => {
                    let mut step = format!("run `adr install {name}{flag}`");
                    // Installing leaves an edited plugin as it is.
                    if missing.is_ok_and(|missing| missing.files.is_empty()) {
                        step.insert_str(0, "move the plugin that you have edited away, and ");
                    }
                    self.say(
                        Health::Problem,
                        format!("{name} is partly installed or out of date: {fault}; {step}"),
                    )
                }
                (Ok(_), Ok(missing)) if missing.files.is_empty() => {
                    self.say(Health::Ok, format!("{name} is installed for {whose}"))
                }
                (Ok(_), _) => self.say(
                    Health::Problem,
                    format!(
                        "{name} is partly installed or out of date; run `adr install {name}{flag}`"
                    ),
                ),
                (Err(error), _) => {
                    if scope == Scope::Project {
                        self.say(Health::Problem, error.to_string());
                    }
                    continue;
                }
            };
            found.push(scope);
        }
        if found.is_empty() {
            self.say(
                Health::Absent,
                format!("{name} is not installed; `adr install {name}` does it"),
            );
        }
        if let Target::Host(host) = target
            && let Some(scope) = host.scope_for_subfolders
            && is_below_root
            && found == [Scope::Project]
        {
            let (root, flag) = (project.root().display(), scope.describe().1);
            self.say(Health::Problem, format!("{name} would not load the hooks in this subfolder; start it in {root}, or run `adr install {name}{flag}`"));
        }
        !found.is_empty()
    }

    fn say(&mut self, health: Health, message: String) -> bool {
        self.diagnoses.push(Diagnosis { health, message });
        health == Health::Ok
    }
}

fn old_faults(project: &Project, target: Target, scope: Scope) -> Option<String> {
    let Target::Host(host) = target else {
        return None;
    };
    let faults = Installation::old_faults(project, host, scope);
    (!faults.is_empty()).then(|| faults.join(", and "))
}

/// With no session in the payload, the hook stores nothing.
fn sample_reply(hook: &Path, root: &Path) -> Option<String> {
    let mut child = Command::new(hook)
        .arg("subagentstart")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    let sent = child.stdin.take().map(|mut stdin| {
        write!(
            stdin,
            "{}",
            serde_json::json!({ "cwd": root.to_string_lossy() })
        )
    });
    let output = child.wait_with_output().ok()?;
    String::from_utf8(output.stdout)
        .ok()
        .filter(|_| output.status.success() && matches!(sent, Some(Ok(()))))
}
