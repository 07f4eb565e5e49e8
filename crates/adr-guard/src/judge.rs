//! What happens at a session's start and at each tool call.

use crate::notices::{self, BYTES, Notice};
use crate::reads::{self, Reading};
use crate::session::Session;
use crate::{Action, Call, Caller, Verdict, Warnings, guard};
use adr_context::{Governing, Situation};
use adr_core::{Log, Project, ReadGuard, ReadWarnings, Settings};
use std::path::{Path, PathBuf};

/// The agent waits for the hook, so a call that reads from everywhere is judged by its first folders and projects.
const MOST_FOLDERS: usize = 64;
const MOST_PROJECTS: usize = 3;

/// Why an agent's context starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// A new, cleared or forked session gets the brief.
    Fresh,
    /// A host that keeps no hook's text gets the brief with each request.
    Request,
    /// A compacted session gets the pointer, and hears warnings again.
    Compacted,
    /// A resumed session or a subagent gets the pointer.
    Continued,
}

/// The text for an agent that starts in `folder`. There is none without a log.
pub fn start(
    folder: &Path,
    why: Start,
    caller: &Caller,
    situation: impl Fn(&Project) -> Situation,
) -> Option<String> {
    let (log, session) = open(folder, caller, |_| true)?;
    if matches!(why, Start::Fresh | Start::Compacted) {
        session.forget();
    }
    let view = if matches!(why, Start::Fresh | Start::Request) {
        adr_context::brief
    } else {
        adr_context::pointer
    };
    Some(view(&log, &situation(log.project())))
}

/// What to do about a tool call. One that reads no document and edits nothing ends before any log is looked for.
pub fn judge(call: &Call, caller: &Caller, situation: impl Fn(&Project) -> Situation) -> Verdict {
    if let Action::Edit(files) = &call.action {
        let files: Vec<PathBuf> = files.iter().map(|file| call.folder.join(file)).collect();
        return edit(&files, &call.folder, caller, situation)
            .map_or(Verdict::Silent, Verdict::Tell);
    }
    let reads = reads::of(call);
    // The files decide which project it is, and one call may read from several.
    let mut folders: Vec<&Path> = reads
        .iter()
        .filter_map(|read| {
            if read.below.is_some() {
                Some(&*read.path)
            } else {
                read.path.parent()
            }
        })
        .collect();
    folders.dedup();
    let mut roots = Vec::new();
    for root in folders
        .into_iter()
        .take(MOST_FOLDERS)
        .filter_map(|folder| project_root(folder, &call.folder))
    {
        if !roots.contains(&root) && roots.len() < MOST_PROJECTS {
            roots.push(root);
        }
    }
    // A log in a submodule or behind a link may be known only to the project that the agent works in.
    let mut fallback = None;
    if !reads.is_empty()
        && let Ok(working) = dunce::canonicalize(&call.folder)
    {
        fallback = Project::enclosing(&working)
            .map(Path::to_owned)
            .filter(|root| !roots.contains(root));
    }
    let mut verdict = Verdict::Silent;
    let mut has_met_records = false;
    for root in roots.iter().chain(&fallback) {
        if has_met_records && Some(root) == fallback.as_ref() {
            break;
        }
        let opened = open(root, caller, |settings| {
            caller.can_tell || settings.read_guard == ReadGuard::Guard
        });
        let Some((log, session)) = opened else {
            continue;
        };
        let reading = Reading::of(&log, &reads);
        has_met_records |= !reading.records.is_empty();
        let caller = Caller {
            can_tell: caller.can_tell && verdict == Verdict::Silent,
            ..caller.clone()
        };
        let found = read(&log, &reading, &session, &caller, &|| {
            situation(log.project()).command
        });
        if found != Verdict::Silent && !matches!(verdict, Verdict::Deny(_)) {
            verdict = found;
        }
    }
    verdict
}

/// What to do about a call of the tool for compaction. Subagents may retrieve, but not draft.
pub fn judge_compaction(caller: &Caller) -> Verdict {
    let reason = "Only the main agent may use adr_compaction. A subagent can read decisions with adr_context and adr_search.";
    if caller.agent.is_some() && caller.can_deny {
        Verdict::Deny(reason.into())
    } else {
        Verdict::Silent
    }
}

/// A project with no `.git` and no settings is the agent's own folder.
fn project_root(folder: &Path, working: &Path) -> Option<PathBuf> {
    let marked = Project::enclosing(folder).map(Path::to_owned);
    marked.or_else(|| {
        dunce::canonicalize(working)
            .ok()
            .filter(|working| folder.starts_with(working))
    })
}

/// The log is read only if the settings leave something to do with it.
fn open(
    folder: &Path,
    caller: &Caller,
    is_needed: impl Fn(&Settings) -> bool,
) -> Option<(Log, Session)> {
    let (project, fault) = match Project::open(folder) {
        Ok(project) => (project, None),
        Err(error) => (
            Project::open_without_settings(folder).ok()?,
            Some(error.to_string()),
        ),
    };
    let mut session = Session::of(&project, caller);
    let project = match fault {
        Some(fault) => project.with_settings(session.fall_back(&fault)),
        None => project,
    };
    if !is_needed(project.settings()) {
        session.update(project.settings());
        return None;
    }
    let log = project
        .load()
        .ok()
        .filter(|log| !log.is_empty() || log.require_whole().is_err())?;
    session.remember(project.settings());
    Some((log, session))
}

fn read(
    log: &Log,
    reading: &Reading,
    session: &Session,
    caller: &Caller,
    command: &dyn Fn() -> String,
) -> Verdict {
    let settings = log.project().settings();
    let objection = (settings.read_guard != ReadGuard::Off)
        .then(|| guard::objection(log, reading))
        .flatten();
    if let Some(objection) = objection
        .as_ref()
        .filter(|_| settings.read_guard == ReadGuard::Guard && caller.can_deny)
    {
        let opening = "The project's read guard stopped this call. Use the command below instead of another way round.";
        let remark = session.degraded.as_ref().map_or(
            "",
            |_| " (.adr.yaml is invalid; the last valid mode applies.)",
        );
        return Verdict::Deny(format!(
            "{opening} {}{remark}",
            objection.text(&command(), BYTES - opening.len() - remark.len() - 1)
        ));
    }
    if !caller.can_tell || (reading.records.is_empty() && objection.is_none()) {
        return Verdict::Silent;
    }
    let mut notices = if settings.read_warnings == ReadWarnings::Off {
        Vec::new()
    } else {
        notices::for_read(reading)
    };
    let warnings = notices.len();
    notices.extend(
        objection.filter(|objection| notices.iter().all(|notice| notice.paths != objection.paths)),
    );
    notices.extend(session.degraded.clone().map(|opening| {
        let advice = ("config".into(), "names the fault");
        Notice {
            kind: "degraded",
            paths: vec![Settings::FILE.into()],
            opening,
            items: Vec::new(),
            advice,
        }
    }));
    let is_news =
        |(_, notice): &(usize, Notice)| session.is_news(notice.kind, &notice.paths.join("\n"));
    // Two notices share the budget. A third waits for the next read.
    let told: Vec<(usize, Notice)> = notices
        .into_iter()
        .enumerate()
        .filter(is_news)
        .take(2)
        .collect();
    let Some((_, gravest)) = told.first() else {
        return Verdict::Silent;
    };
    let command = command();
    let mut texts: Vec<String> = told
        .iter()
        .map(|(_, notice)| notice.text(&command, BYTES))
        .collect();
    if texts.join("\n").len() > BYTES {
        texts = told
            .iter()
            .map(|(_, notice)| notice.text(&command, BYTES / 2 - 1))
            .collect();
    }
    let may_ask = settings.read_warnings == ReadWarnings::Ask
        && caller.can_ask
        && gravest.kind == "superseded";
    let asks =
        may_ask && Warnings::read(log.project()).is_ok_and(|warnings| warnings.have_earned_asking);
    for (_, notice) in told.iter().filter(|(at, _)| *at < warnings) {
        // A log that cannot be written must not cost the agent its warning.
        let _ = Warnings::append(log.project(), notice.kind, &notice.paths, caller.now);
    }
    if asks {
        Verdict::Ask(texts.join("\n"))
    } else {
        Verdict::Tell(texts.join("\n"))
    }
}

fn edit(
    files: &[PathBuf],
    working: &Path,
    caller: &Caller,
    situation: impl Fn(&Project) -> Situation,
) -> Option<String> {
    let existing = files
        .first()
        .filter(|_| caller.can_tell)?
        .ancestors()
        .skip(1)
        .find(|folder| folder.is_dir())?;
    let root = project_root(&dunce::canonicalize(existing).ok()?, working)?;
    let (log, session) = open(&root, caller, |settings| settings.edit_notices)?;
    let files: Vec<String> = files
        .iter()
        .take(256)
        .map(|file| log.project().relative(file))
        .collect();
    let mut governing = Governing::declared(&log, &files);
    governing
        .results
        .retain(|result| session.is_news("governs", result.id));
    let name = if files.len() == 1 {
        &files[0]
    } else {
        "the files of this edit"
    };
    (!governing.results.is_empty())
        .then(|| notices::for_edit(name, &governing).text(&situation(log.project()).command, BYTES))
}
