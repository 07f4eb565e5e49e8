//! Starting a log.

use super::create::start;
use super::request::{New, Started};
use crate::draft::Draft;
use crate::error::Result;
use crate::plan::Plan;
use adr_context::Counts;
use adr_core::edit::Edit;
use adr_core::{Date, Declared, Log, Project, Settings, Style, path};

const USUAL_ROOT: &str = "docs/adr";
const FIRST_TITLE: &str = "Record architecture decisions";
const FIRST_BODY: &str = "## Context\n\nPeople and coding agents who join later need to know what was decided, and why.\n\n\
    ## Decision\n\nWe keep one short record for each decision that is costly to reverse. A record is never deleted: a later\n\
    one supersedes it.\n\n## Consequences\n\n`adr new TITLE` starts a record, and `adr status` tells which decisions hold.\n";

/// Starts a log in `folder`, else in the root that the settings name, else in `docs/adr`. Where there is a log already,
/// the plan is empty and its notes say what was found.
pub fn init(project: &Project, folder: Option<&str>, today: Date) -> Result<Plan> {
    let named = match project.load() {
        Ok(log) => log.roots().first().cloned(),
        Err(adr_core::Error::MissingRoot { path, .. }) => Some(path),
        Err(error) => return Err(error.into()),
    };
    let root = folder.or(named.as_deref()).unwrap_or(USUAL_ROOT);
    // No folder can be made where a single-file log stands.
    if let Ok(found) = project.load()
        && found.is_single_file(root)
    {
        return Ok(nothing_to_start(&found));
    }
    let with_folder = with_folder(project, root);
    let discovered = with_folder.load()?;
    let here = with_folder.with_roots([root]).load()?;

    let is_taken = match folder {
        // A second log may be started beside another, but not inside it.
        Some(_) => discovered
            .records()
            .any(|record| path::below(record.root(), root).is_some()),
        None => discovered.records().next().is_some(),
    };
    if is_taken {
        return Ok(nothing_to_start(&discovered));
    }
    if !here.is_empty() {
        return Ok(nothing_to_start(&here));
    }

    let style = match project.settings().style {
        // A container is named after an iteration, and there is none yet.
        None | Some(Style::Ocp) => Style::Nygard,
        Some(style) => style,
    };
    let body = first_body(style);
    let request = New::titled(root, FIRST_TITLE, today)
        .with_style(style)
        .with_body(&body);
    let Started {
        mut draft,
        key: path,
        mut notes,
    } = start(&here, &request)?;

    let with_record = project.with_changes([(path.clone(), Some(draft.text(&path)?.into()))]);
    let is_discovered = with_record.load()?.get(&path).is_some();
    if !is_discovered {
        notes.push(name_in_settings(
            project,
            discovered.roots(),
            root,
            &mut draft,
        )?);
    }
    let created = draft.log()?;
    draft.edit(created.find(&path)?, Edit::Status(Declared::Accepted))?;
    Ok(Plan {
        summary: format!("create {path}"),
        notes,
        steps: draft.into_steps(),
    })
}

/// For a project with no log: one with no records, to which [`new`](super::new) can add the first. It lies in
/// `docs/adr`, unless there is an empty folder where adr-tools would put it.
pub fn empty_log(project: &Project) -> Result<Log> {
    let root = if project.root().join("doc/adr").is_dir() {
        "doc/adr"
    } else {
        USUAL_ROOT
    };
    Ok(with_folder(project, root).with_roots([root]).load()?)
}

/// A placeholder makes the folder exist, so that the log can be read.
fn with_folder(project: &Project, root: &str) -> Project {
    project.with_changes([(path::join(root, ".keep.md"), Some(Vec::new()))])
}

fn nothing_to_start(found: &Log) -> Plan {
    let roots = found.roots().join(", ");
    let counts = Counts::of(found);
    Plan {
        notes: vec![format!("there is a log already in {roots}, {counts}")],
        ..Plan::default()
    }
}

fn first_body(style: Style) -> String {
    if style != Style::Madr {
        return FIRST_BODY.into();
    }
    FIRST_BODY
        .replace("## Context", "## Context and Problem Statement")
        .replace("## Decision", "## Decision Outcome")
}

/// Adds `root` to the settings, and gives a note that says so. Named roots turn discovery off, so
/// the `known` ones are named too.
fn name_in_settings(
    project: &Project,
    known: &[String],
    root: &str,
    draft: &mut Draft,
) -> Result<String> {
    let mut roots: Vec<&str> = known.iter().map(String::as_str).collect();
    roots.push(if root.is_empty() { "." } else { root });
    let roots = roots.join(", ");
    let settings = project.read_text(Settings::FILE)?.unwrap_or_default();
    draft.put(Settings::FILE, &Settings::set(&settings, "roots", &roots)?)?;
    Ok(format!("{} now names the roots: {roots}", Settings::FILE))
}
