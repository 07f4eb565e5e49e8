//! The read-only tools.

use crate::{Answer, Server, arguments};
use adr_context::{Brief, Context, Governing, Query, Search, SearchOptions, Show, Situation};
use serde::Deserialize;
use serde_json::{Map, Value, to_string};
use std::collections::HashSet;
use std::sync::Mutex;

const REPEATED: &str = "Warning: this connection has been served all of these entries before, and they have not changed.";

/// The hash of each entry that this connection has been given.
#[derive(Default)]
pub(crate) struct Served(Mutex<HashSet<String>>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SearchArguments {
    #[serde(alias = "words")]
    query: String,
    #[serde(default)]
    all: bool,
    limit: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShowArguments {
    id: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ForArguments {
    #[serde(default)]
    paths: Vec<String>,
    base: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoArguments {}

impl Server {
    pub(crate) fn read(&self, tool: &str, given: Map<String, Value>) -> Answer {
        let (project, mut situation) = ((self.open)()?, Situation::default());
        let log = project.load()?;
        situation.write_pending = adr_compact::is_write_pending(&project);
        if log.is_empty() && tool != "adr_status" {
            return Err(format!(
                "there are no decision records in {}; `adr init` starts a log",
                project.root().display()
            )
            .into());
        }
        Ok(match tool {
            "adr_context" => {
                let mut page = Context::of(&log, &arguments::<Query>(tool, given)?, &situation)?;
                let mut served = self
                    .served
                    .0
                    .lock()
                    .map_err(|_| "an earlier call failed; restart the server")?;
                let hashes = page.entries.iter().map(|entry| {
                    adr_core::current::hash(&format!(
                        "{} {} {}",
                        entry.id, entry.effective, entry.excerpt
                    ))
                });
                if hashes.filter(|hash| served.insert(hash.clone())).count() == 0
                    && !page.entries.is_empty()
                {
                    page.notes.push(REPEATED.into());
                }
                to_string(&page)?
            }
            "adr_search" => {
                let (SearchArguments { query, all, limit }, mut options) =
                    (arguments(tool, given)?, SearchOptions::default());
                (options.all, options.limit) = (all, limit.unwrap_or(options.limit).min(50));
                to_string(&Search::of(&log, &query, options, &situation)?.bounded())?
            }
            "adr_show" => to_string(&Show::of(
                log.find(&arguments::<ShowArguments>(tool, given)?.id)?,
                &situation,
            ))?,
            "adr_for" => {
                let ForArguments { paths, base } = arguments(tool, given)?;
                if paths.is_empty() && base.is_none() {
                    return Err(
                        "adr_for takes `paths`, an array of files or folders, or `base`, a git ref"
                            .into(),
                    );
                }
                let mut paths: Vec<String> = paths
                    .iter()
                    .map(|path| project.relative(path.as_ref()))
                    .collect();
                paths.extend(
                    base.map(|base| project.changed_since(&base))
                        .transpose()?
                        .unwrap_or_default(),
                );
                to_string(&Governing::of(&log, &paths, &situation)?.bounded())?
            }
            _ => {
                arguments::<NoArguments>(tool, given)?;
                to_string(&Brief::of(&log, adr_context::brief(&log, &situation)))?
            }
        })
    }
}
