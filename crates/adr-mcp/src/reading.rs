//! The read-only tools.

use crate::{Answer, Server, arguments};
use adr_context::{Brief, Context, Governing, Query, Search, SearchOptions, Show, Situation, Task};
use adr_core::Log;
use serde::Deserialize;
use serde_json::{Map, Value, to_string};
use std::collections::HashSet;
use std::sync::Mutex;

const REPEATED: &str = "Warning: this connection has been served all of these entries before, and they have not changed.";

/// More results than this would not fit one response, and each costs a read of its file.
const MOST_RESULTS: usize = 50;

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
    about: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoArguments {}

impl Server {
    pub(crate) fn read(&self, tool: &str, given: Map<String, Value>) -> Answer {
        let project = (self.open)()?;
        let log = project.load()?;
        let mut situation = Situation::default();
        situation.write_pending = adr_compact::is_write_pending(&project);

        if log.is_empty() && tool != "adr_status" {
            // Records that are only out of sight call for another remedy than a new log.
            log.require_whole()?;
            return Err(log.explain_absence().into());
        }
        match tool {
            "adr_context" => self.context(&log, &arguments(tool, given)?, &situation),
            "adr_search" => search(&log, arguments(tool, given)?, &situation),
            "adr_show" => show(&log, arguments(tool, given)?, &situation),
            "adr_for" => governing(&log, arguments(tool, given)?, &situation),
            _ => status(&log, arguments(tool, given)?, &situation),
        }
    }

    fn context(&self, log: &Log, query: &Query, situation: &Situation) -> Answer {
        let mut page = Context::of(log, query, situation)?;
        let Ok(mut served) = self.served.0.lock() else {
            return Err("an earlier call failed; restart the server".into());
        };
        let known_before = served.len();
        for entry in &page.entries {
            let content = format!("{} {} {}", entry.id, entry.effective, entry.excerpt);
            served.insert(adr_core::current::hash(&content));
        }
        if served.len() == known_before && !page.entries.is_empty() {
            page.notes.push(REPEATED.into());
        }
        Ok(to_string(&page)?)
    }
}

fn search(log: &Log, given: SearchArguments, situation: &Situation) -> Answer {
    let mut options = SearchOptions::default();
    options.all = given.all;
    if let Some(limit) = given.limit {
        options.limit = limit.min(MOST_RESULTS);
    }
    let search = Search::of(log, &given.query, options, situation)?;
    Ok(to_string(&search.bounded())?)
}

fn show(log: &Log, given: ShowArguments, situation: &Situation) -> Answer {
    match log.find(&given.id) {
        Ok(record) => Ok(to_string(&Show::of(record, situation))?),
        Err(error) => {
            // The record may be in a folder that could not be read.
            let mut lines = vec![error.to_string()];
            lines.extend(log.gaps());
            Err(lines.join("\n").into())
        }
    }
}

fn governing(log: &Log, given: ForArguments, situation: &Situation) -> Answer {
    if given.paths.is_empty() && given.base.is_none() && given.about.is_none() {
        let usage = "adr_for takes `paths`, an array of files or folders, `base`, a git ref, or `about`, the task in words";
        return Err(usage.into());
    }
    let mut task = Task::default();
    for path in &given.paths {
        task.paths.push(log.project().relative(path.as_ref()));
    }
    task.base = given.base;
    task.about = given.about;
    task.limit = Some(MOST_RESULTS);
    let governing = Governing::of_task(log, &task, situation)?;
    Ok(to_string(&governing.bounded())?)
}

fn status(log: &Log, _: NoArguments, situation: &Situation) -> Answer {
    let mut text = adr_context::brief(log, situation);
    // Records that are only out of sight call for another remedy than a new log.
    if log.is_empty() && log.require_whole().is_ok() {
        text.push_str(&log.explain_absence());
    }
    Ok(to_string(&Brief::of(log, text))?)
}
