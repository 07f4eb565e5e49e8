//! Runs whole processes in turn, so that all see the same machine.

use anyhow::{Context, ensure};
use serde_json::Value;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// The exit code of `timeout`.
const TIMED_OUT: i32 = 124;
const MOST_ROUNDS: usize = 300;
const LEAST_ROUNDS: usize = 5;
/// Rounds go on for this long.
const SECONDS: f64 = 3.0;
/// A process that takes longer than this is run only once.
const SLOW_SECONDS: f64 = 20.0;

pub(super) struct Run {
    words: Vec<OsString>,
    folder: PathBuf,
    payload: Option<Value>,
}

impl Run {
    pub(super) fn new(program: impl AsRef<Path>, arguments: &str, folder: &Path) -> Self {
        let words = [program.as_ref().into()]
            .into_iter()
            .chain(arguments.split_whitespace().map(Into::into));
        Self {
            words: words.collect(),
            folder: folder.into(),
            payload: None,
        }
    }

    pub(super) fn stopped_after(mut self, seconds: f64) -> Self {
        self.words
            .splice(0..0, ["timeout".into(), seconds.to_string().into()]);
        self
    }

    /// Each run is a new session, since a hook tells one session nothing twice.
    pub(super) fn with_payload(self, payload: Value) -> Self {
        Self {
            payload: Some(payload),
            ..self
        }
    }

    pub(super) fn output(&self) -> anyhow::Result<String> {
        let output = self.command(&[])?.stdout(Stdio::piped()).output()?;
        Ok(String::from_utf8_lossy(&output.stdout).into())
    }

    /// The peak of resident memory in MiB, from GNU time.
    pub(super) fn memory(&self) -> anyhow::Result<f64> {
        let output = self
            .command(&["/usr/bin/time", "--format=%M"])?
            .stderr(Stdio::piped())
            .output()
            .context("GNU time is needed")?;
        Ok(String::from_utf8_lossy(&output.stderr)
            .lines()
            .last()
            .unwrap_or_default()
            .parse::<f64>()?
            / 1024.0)
    }

    fn seconds(&self) -> anyhow::Result<f64> {
        let (mut command, started) = (self.command(&[])?, Instant::now());
        let status = command.status()?;
        // Findings are no failure.
        ensure!(
            matches!(status.code(), Some(0 | 1 | TIMED_OUT)),
            "{:?} ended with {status}",
            self.words
        );
        Ok(started.elapsed().as_secs_f64())
    }

    fn command(&self, wrapper: &[&str]) -> anyhow::Result<Command> {
        let words: Vec<OsString> = wrapper
            .iter()
            .map(Into::into)
            .chain(self.words.clone())
            .collect();
        let mut command = Command::new(&words[0]);
        // Cargo's library path would slow down every start.
        command
            .args(&words[1..])
            .current_dir(&self.folder)
            .env_remove("LD_LIBRARY_PATH")
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command.stdin(Stdio::null());
        if let Some(payload) = &self.payload {
            let mut payload = payload.clone();
            payload["session_id"] = format!("{:x}", fastrand::u64(..)).into();
            let file = super::scratch().join("payload.json");
            std::fs::write(&file, payload.to_string())?;
            command.stdin(std::fs::File::open(file)?);
        }
        Ok(command)
    }
}

/// The median time of each, in milliseconds. The first round only warms the file cache, and is not counted.
pub(super) fn medians<const N: usize>(runs: [&Run; N]) -> anyhow::Result<[f64; N]> {
    let mut times = runs.map(|_| Vec::<f64>::new());
    let mut is_slow = [false; N];
    for (at, run) in runs.iter().enumerate() {
        let seconds = run.seconds()?;
        is_slow[at] = seconds > SLOW_SECONDS;
        times[at].extend(is_slow[at].then_some(seconds));
    }
    let started = Instant::now();
    for _ in (0..MOST_ROUNDS)
        .take_while(|&round| round < LEAST_ROUNDS || started.elapsed().as_secs_f64() < SECONDS)
    {
        for at in (0..N).filter(|&at| !is_slow[at]) {
            times[at].push(runs[at].seconds()?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2] * 1000.0
    }))
}
