//! What one host session has been told, and the last valid settings that it saw.
//!
//! Each fact is a file of its own, since creating one is atomic and needs no lock. All of it may be lost: the worst
//! outcome is a warning given twice.

use crate::notices::NoticeKind;
use crate::{Caller, Start, state};
use adr_core::current::hash;
use adr_core::{Project, ReadGuard, Settings, text};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::time::UNIX_EPOCH;

/// A session may be resumed after a holiday of two weeks.
const KEPT_SECONDS: i64 = 14 * 24 * 3600;
const VERSION: u32 = 1;
/// Names from a host may hold any character, so files are named by this many digits of their hashes.
const NAME_DIGITS: usize = 16;
/// A session has few agents, so fewer digits tell them apart.
const AGENT_DIGITS: usize = 8;
/// The notice of invalid settings must fit its half of the budget with this much of the fault.
const FAULT_BYTES: usize = 110;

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
            .map(|session| format!("sessions/{}", &hash(session)[..NAME_DIGITS]));
        let agent = hash(caller.agent.as_deref().unwrap_or_default())[..AGENT_DIGITS].to_owned();
        Self {
            project: project.clone(),
            folder,
            agent,
            now: caller.now,
            degraded: None,
        }
    }

    /// True only the first time for this agent.
    pub(crate) fn is_news(&self, kind: NoticeKind, subject: &str) -> bool {
        let Some(name) = self.marker(kind, subject) else {
            return true;
        };
        let Ok(marker) = state::prepare(&self.project, &name) else {
            return true;
        };
        match File::create_new(marker) {
            Ok(_) => true,
            Err(error) => error.kind() != ErrorKind::AlreadyExists,
        }
    }

    /// Unlike [`Session::is_news`], asking does not mark it as heard.
    pub(crate) fn has_heard(&self, kind: NoticeKind, subject: &str) -> bool {
        let Some(name) = self.marker(kind, subject) else {
            return false;
        };
        state::locate(&self.project, &name).is_ok_and(|marker| marker.exists())
    }

    /// Whether this copy of the hook answers this agent's starts of one kind. The first copy to ask keeps that job.
    pub(crate) fn is_answered_by(&self, copy: &str, why: Start) -> bool {
        let Some(folder) = self.agent_folder() else {
            return true;
        };
        // It lies beside the agent's folder, which a start clears.
        let Ok(claim) = state::prepare(&self.project, &format!("{folder}-{why:?}")) else {
            return true;
        };
        match File::create_new(&claim) {
            Ok(mut file) => {
                let _ = file.write_all(copy.as_bytes());
                true
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                state::read(&claim).is_ok_and(|first| first == copy)
            }
            Err(_) => true,
        }
    }

    /// Forgets what this agent was told, and all of sessions that ended long ago.
    pub(crate) fn forget(&self) {
        if let Ok(sessions) = state::locate(&self.project, "sessions").and_then(fs::read_dir) {
            for session in sessions.flatten() {
                if is_session(&session) && self.is_old(&session) {
                    let _ = fs::remove_dir_all(session.path());
                }
            }
        }
        if let Some(folder) = self.agent_folder()
            && let Ok(own) = state::locate(&self.project, &folder)
        {
            let _ = fs::remove_dir_all(own);
        }
    }

    /// Stores valid settings, for the time when they are not.
    pub(crate) fn remember(&self, settings: &Settings) {
        let Some(name) = self.settings_file() else {
            return;
        };
        if self.degraded.is_some() || self.recall().as_ref() == Some(settings) {
            return;
        }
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
        let known = self.recall();
        let fault = text::clip(fault, FAULT_BYTES);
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
        let path = state::locate(&self.project, &self.settings_file()?).ok()?;
        let stored: Remembered = serde_json::from_str(&state::read(&path).ok()?).ok()?;
        if stored.version != VERSION {
            return None;
        }
        Some(stored.settings)
    }

    fn is_old(&self, session: &fs::DirEntry) -> bool {
        let Ok(changed) = session.metadata().and_then(|facts| facts.modified()) else {
            return false;
        };
        let Ok(changed) = changed.duration_since(UNIX_EPOCH) else {
            return false;
        };
        self.now - changed.as_secs() as i64 > KEPT_SECONDS
    }

    fn marker(&self, kind: NoticeKind, subject: &str) -> Option<String> {
        let folder = self.agent_folder()?;
        let fact = hash(&format!("{} {subject}", kind.name()));
        Some(format!("{folder}/{}", &fact[..NAME_DIGITS]))
    }

    fn agent_folder(&self) -> Option<String> {
        Some(format!("{}/{}", self.folder.as_ref()?, self.agent))
    }

    fn settings_file(&self) -> Option<String> {
        Some(format!("{}/settings.json", self.folder.as_ref()?))
    }
}

/// A folder with any other name is not ours to remove.
fn is_session(entry: &fs::DirEntry) -> bool {
    let name = entry.file_name();
    let name = name.to_string_lossy();
    name.len() == NAME_DIGITS && u64::from_str_radix(&name, 16).is_ok()
}
