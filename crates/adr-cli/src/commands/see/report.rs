use crate::failure::{Failure, Outcome, Result};
use crate::output::{Versioned, say};
use crate::session::Session;
use adr_context::{ReportOptions, report_with};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write, or `-` for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

/// The output of `adr report --json`.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub(crate) struct Reported {
    /// The file, relative to the project root.
    path: String,
    /// Its size.
    bytes: usize,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let (log, file) = (session.log()?, session.path(&self.output));
        let situation = session.situation(&log);
        let path = log.project().relative(&file);
        let mut options = ReportOptions::default();
        options.renderer = Some(&super::render::in_a_process);
        if self.output.as_os_str() == "-" {
            session.out.text(&report_with(&log, &situation, options));
            return Ok(Outcome::Done);
        }
        if adr_core::Markup::of(&path).is_some() || (file.exists() && !file.is_file()) {
            return Err(Failure::refused(format!(
                "{path} is a document or no regular file; name one that ends in .html, or use `-o -`"
            )));
        }
        if Path::new(&path).is_relative() && !path.starts_with("../") {
            options.folder = Some(adr_core::path::folder(&path));
        }
        let html = report_with(&log, &situation, options);
        let failure = |error| {
            Failure::new(format!(
                "cannot write {}: {error}; name another file with -o",
                self.output.display()
            ))
        };
        adr_compact::replace_file(&file, html.as_bytes()).map_err(failure)?;
        if session.json {
            session.out.json(&Versioned::new(Reported {
                path,
                bytes: html.len(),
            }));
        } else {
            say!(
                session.out,
                "Wrote {} ({} records, {} KB).",
                self.output.display(),
                log.records().len(),
                html.len().div_ceil(1000)
            );
        }
        Ok(Outcome::Done)
    }
}
