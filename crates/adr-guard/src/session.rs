//! What one host session has been told, and the last valid settings that it saw.
//!
//! Each fact is an empty file, since creating one is atomic and needs no lock. All of it may be lost: the worst
//! outcome is a warning given twice.

use crate::{Caller, state};
use adr_core::current::hash;
use adr_core::{Project, ReadGuard, Settings, text};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::time::UNIX_EPOCH;

const KEPT_SECONDS: i64 = 14 * 24 * 3600;
const VERSION: u32 = 1;

pub(crate) struct Session {
    project: Project,
    /// Its folder in local state.
    folder: Option<String>,
    agent: String,
    now: i64,
    /// Set while the project's settings are invalid: what that means for the guard.
    pub(crate) degraded: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Remembered {
    version: u32,
    settings: Settings,
}

impl Session {
    pub(crate) fn of(project: &Project, caller: &Caller) -> Self {
        let folder = caller
            .session
            .as_ref()
            .map(|session| format!("sessions/{}", &hash(session)[..16]));
        let agent = hash(caller.agent.as_deref().unwrap_or_default())[..8].to_owned();
        Self {
            project: project.clone(),
            folder,
            agent,
            now: caller.now,
            degraded: None,
        }
    }

    /// True only the first time for this agent.
    pub(crate) fn is_news(&self, kind: &str, subject: &str) -> bool {
        let Some(folder) = &self.folder else {
            return true;
        };
        let marker = state::prepare(
            &self.project,
            &format!(
                "{folder}/{}/{}",
                self.agent,
                &hash(&format!("{kind} {subject}"))[..16]
            ),
        );
        !marker.is_ok_and(|marker| {
            File::create_new(marker).is_err_and(|error| error.kind() == ErrorKind::AlreadyExists)
        })
    }

    /// Forgets what this agent was told, and all of sessions that ended long ago.
    pub(crate) fn forget(&self) {
        let own = self.folder.as_ref().and_then(|folder| {
            state::locate(&self.project, &format!("{folder}/{}", self.agent)).ok()
        });
        let sessions = state::locate(&self.project, "sessions")
            .and_then(fs::read_dir)
            .into_iter()
            .flatten()
            .flatten();
        let is_old = |entry: &fs::DirEntry| {
            let changed = entry
                .metadata()
                .and_then(|facts| facts.modified())
                .ok()
                .and_then(|time| time.duration_since(UNIX_EPOCH).ok());
            let is_ours = entry
                .file_name()
                .to_str()
                .is_some_and(|name| name.len() == 16 && u64::from_str_radix(name, 16).is_ok());
            is_ours
                && changed.is_some_and(|changed| self.now - changed.as_secs() as i64 > KEPT_SECONDS)
        };
        for folder in sessions.filter(is_old).map(|entry| entry.path()).chain(own) {
            let _ = fs::remove_dir_all(folder);
        }
    }

    pub(crate) fn remember(&self, settings: &Settings) {
        let Some(name) = self
            .settings_file()
            .filter(|_| self.degraded.is_none() && self.recall().as_ref() != Some(settings))
        else {
            return;
        };
        let json = serde_json::to_string(&Remembered {
            version: VERSION,
            settings: settings.clone(),
        })
        .unwrap_or_default();
        let _ = state::prepare(&self.project, &name).and_then(|path| state::replace(&path, &json));
    }

    /// Like [`Session::remember`], but it leaves no state in a project that has none.
    pub(crate) fn update(&self, settings: &Settings) {
        if self.recall().is_some() {
            self.remember(settings);
        }
    }

    /// The settings to use in place of invalid ones. They never deny more than valid ones did.
    pub(crate) fn fall_back(&mut self, fault: &str) -> Settings {
        let (known, fault) = (self.recall(), text::clip(fault, 110));
        self.degraded = Some(match known.as_ref().map(|settings| settings.read_guard) {
            Some(ReadGuard::Off) => {
                format!("ℹ️ The settings are invalid, so the last valid ones apply ({fault}).")
            }
            Some(_) => format!(
                "ℹ️ The settings are invalid, so the read guard keeps its last valid mode ({fault})."
            ),
            None => format!(
                "ℹ️ The read guard is degraded and off, because the settings are invalid ({fault})."
            ),
        });
        known.unwrap_or_default()
    }

    fn recall(&self) -> Option<Settings> {
        let json = state::read(&state::locate(&self.project, &self.settings_file()?).ok()?).ok()?;
        serde_json::from_str::<Remembered>(&json)
            .ok()
            .filter(|stored| stored.version == VERSION)
            .map(|stored| stored.settings)
    }

    fn settings_file(&self) -> Option<String> {
        self.folder
            .as_ref()
            .map(|folder| format!("{folder}/settings.json"))
    }
}
