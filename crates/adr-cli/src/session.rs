//! The global flags, and the project and log that they select.

use crate::failure::{Failure, Result};
use crate::output::Output;
use adr_context::Situation;
use adr_core::{Error, Log, Project, Record};
use std::cell::Cell;
use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};

const LONGEST_INPUT: u64 = 8 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Global options")]
pub(crate) struct Global {
    /// Run as if started in this folder
    #[arg(short = 'C', global = true, value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Read records from this folder instead of discovering them; can be repeated
    #[arg(long = "dir", global = true, value_name = "ADR_FOLDER")]
    dirs: Vec<PathBuf>,
    /// Print JSON, whatever --format says
    #[arg(long, global = true)]
    json: bool,
    /// When to use colour; `auto` honours NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
    /// Say more
    #[arg(short, long, global = true)]
    verbose: bool,
}

pub(crate) struct Session {
    pub(crate) out: Output,
    pub(crate) json: bool,
    pub(crate) verbose: bool,
    /// The current folder, after `-C`.
    folder: PathBuf,
    dirs: Vec<PathBuf>,
    /// A command may read the log twice, and tells of its gaps once.
    has_noted_gaps: Cell<bool>,
}

impl Session {
    pub(crate) fn new(global: Global) -> Self {
        match global.color {
            clap::ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            clap::ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
            clap::ColorChoice::Auto => {}
        }
        let folder = global.folder.unwrap_or_else(|| ".".into());
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Self {
            out: Output::new(),
            json: global.json,
            verbose: global.verbose,
            folder,
            dirs: global.dirs,
            has_noted_gaps: Cell::new(false),
        }
    }

    /// A path from the command line, which is relative to the current folder.
    pub(crate) fn path(&self, given: impl AsRef<Path>) -> PathBuf {
        self.folder.join(given)
    }

    pub(crate) fn project(&self) -> Result<Project> {
        Ok(self.opener()()?)
    }

    /// Opens the project afresh at each call.
    pub(crate) fn opener(&self) -> impl Fn() -> std::result::Result<Project, Error> + use<> {
        let (folder, dirs) = (
            self.folder.clone(),
            self.dirs
                .iter()
                .map(|dir| self.path(dir))
                .collect::<Vec<_>>(),
        );
        move || Ok(Project::open(&folder)?.with_roots(&dirs))
    }

    /// The log, which may have no records.
    pub(crate) fn any_log(&self) -> Result<Log> {
        self.load(&self.project()?)
    }

    /// The log as it stood at a revision, or as it is now.
    pub(crate) fn log_at(&self, revision: Option<&str>) -> Result<Log> {
        match revision {
            Some(revision) => self.load(&self.project()?.at(revision)?),
            None => self.any_log(),
        }
    }

    fn load(&self, project: &Project) -> Result<Log> {
        let log = project.load()?;
        // "There are no records" would be a guess.
        if log.is_empty() {
            log.require_whole()?;
        }
        self.note_gaps(&log);
        Ok(log)
    }

    pub(crate) fn note_gaps(&self, log: &Log) {
        if log.gaps().is_empty() || self.has_noted_gaps.replace(true) {
            return;
        }
        for gap in log.gaps() {
            crate::output::note(&format!("records may be missing: {gap}"));
        }
    }

    /// The log, for a command that is pointless without records.
    pub(crate) fn log(&self) -> Result<Log> {
        with_records(self.any_log()?)
    }

    /// The record that a name means. A path may also be relative to the current folder.
    pub(crate) fn find<'a>(&self, log: &'a Log, name: &str) -> Result<Record<'a>> {
        let (file, section) = name.split_at(name.find('#').unwrap_or(name.len()));
        let path = log.project().relative(&self.path(file));
        let found: std::result::Result<_, Error> =
            if log.get(&path).is_some() || log.is_single_file(&path) {
                log.find(&(path + section))
            } else {
                log.find(name)
            };
        Ok(found?)
    }

    pub(crate) fn find_all<'a>(&self, log: &'a Log, names: &[String]) -> Result<Vec<Record<'a>>> {
        names.iter().map(|name| self.find(log, name)).collect()
    }

    /// The text of a file from the command line, or of standard input for `-`.
    pub(crate) fn read_input(&self, file: &Path) -> Result<String> {
        crate::progress::end();
        let mut bytes = Vec::new();
        let read = match file.to_str() {
            Some("-") => std::io::stdin()
                .take(LONGEST_INPUT + 1)
                .read_to_end(&mut bytes),
            _ => std::fs::File::open(self.path(file))
                .and_then(|file| file.take(LONGEST_INPUT + 1).read_to_end(&mut bytes)),
        };
        read.map_err(|error| {
            Failure::new(format!(
                "cannot read {}: {error}; check the path",
                file.display()
            ))
        })?;
        let text = adr_core::text::decode(&bytes).filter(|_| bytes.len() as u64 <= LONGEST_INPUT);
        text.map(Into::into).ok_or_else(|| {
            Failure::new(format!("{} must be text of at most 8 MiB", file.display()))
        })
    }

    pub(crate) fn situation(&self, log: &Log) -> Situation {
        let mut situation = Situation::default();
        situation.write_pending = adr_compact::is_write_pending(log.project());
        situation
    }

    /// For a command whose output has no JSON form.
    pub(crate) fn refuse_json(&self, command: &str) -> Result<()> {
        if self.json {
            Err(Failure::new(format!(
                "`adr {command}` has no JSON form; leave out --json"
            )))
        } else {
            Ok(())
        }
    }

    /// For views that have no place of their own to say that a write is pending.
    pub(crate) fn note_pending(&self, log: &Log) {
        self.situation(log)
            .pending_notice()
            .into_iter()
            .for_each(crate::output::note);
    }
}

/// Where records were looked for, and how to name or start a log.
pub(crate) fn no_log(log: &Log) -> String {
    log.explain_absence()
}

/// Whether a person can be asked.
pub(crate) fn is_interactive() -> bool {
    std::io::stdin().is_terminal() && std::io::stdout().is_terminal()
}

pub(crate) fn with_records(log: Log) -> Result<Log> {
    if log.is_empty() {
        Err(Failure::new(no_log(&log)))
    } else {
        Ok(log)
    }
}
