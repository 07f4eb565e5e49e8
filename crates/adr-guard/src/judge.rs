//! What happens at a session's start, at each prompt and at each tool call.

use crate::decisions::Bearing;
use crate::memory::Occasion;
use crate::opening::{Opened, open, project_root};
use crate::reads::{self, Read, Reading};
use crate::{Action, Call, Caller, Verdict, edits, verdict};
use adr_context::Situation;
use adr_core::{Project, ReadGuard};
use std::path::{Path, PathBuf};

/// The agent waits for the hook, so a call that reads from everywhere is judged by its first folders and projects.
const MOST_FOLDERS: usize = 64;
const MOST_PROJECTS: usize = 3;
/// The most that one prompt adds to an agent's context.
const PROMPT_NOTICE_BYTES: usize = 800;
/// A prompt says what it wants near its start. What follows is mostly pasted, and matches any record by chance.
const PROMPT_BYTES_READ: usize = 4096;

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
    let occasion = match why {
        Start::Fresh | Start::Compacted => Occasion::SessionStart,
        Start::Request | Start::Continued => Occasion::Touching(&[]),
    };
    let Opened { log, session, .. } = open(folder, caller, occasion, |_| true)?;
    if let Some(copy) = &caller.copy
        && !session.is_answered_by(copy, why)
    {
        return None;
    }
    if matches!(why, Start::Fresh | Start::Compacted) {
        session.forget();
    }
    let situation = situation(log.project());
    Some(match why {
        Start::Fresh | Start::Request => adr_context::brief(&log, &situation),
        Start::Compacted | Start::Continued => adr_context::pointer(&log, &situation),
    })
}

/// The decisions that bear on a prompt given in `folder`, but for those that this agent has been told of. The prompt is
/// not stored.
pub fn prompt(
    folder: &Path,
    prompt: &str,
    caller: &Caller,
    situation: impl Fn(&Project) -> Situation,
) -> Option<String> {
    let occasion = Occasion::Touching(&[]);
    let Opened { log, session, .. } =
        open(folder, caller, occasion, |settings| settings.prompt_notices)?;
    let words = &prompt[..prompt.floor_char_boundary(PROMPT_BYTES_READ)];
    let bearing = Bearing::on_prompt(&log, words, &session);
    if bearing.is_empty() {
        return None;
    }
    let command = situation(log.project()).command;
    bearing.tell(&session, &command, PROMPT_NOTICE_BYTES)
}

/// What to do about a tool call. One that reads no document and edits nothing ends before any log is looked for.
pub fn judge(call: &Call, caller: &Caller, situation: impl Fn(&Project) -> Situation) -> Verdict {
    let Action::Edit(files) = &call.action else {
        return judge_reads(call, caller, &situation);
    };
    edits::verdict(call, files, caller, &situation).unwrap_or(Verdict::Silent)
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

fn judge_reads(call: &Call, caller: &Caller, situation: &dyn Fn(&Project) -> Situation) -> Verdict {
    let reads = reads::of(call);
    if reads.is_empty() {
        return Verdict::Silent;
    }
    let mut hearing = Hearing {
        reads: &reads,
        caller,
        situation,
        verdict: Verdict::Silent,
        has_met_records: false,
    };
    let roots = projects_read(&reads, &call.folder);
    for root in &roots {
        hearing.consult(root);
    }
    // A log in a submodule or behind a link may be known only to the project that the agent works in.
    if !hearing.has_met_records
        && let Ok(working) = dunce::canonicalize(&call.folder)
        && let Some(own) = Project::enclosing(&working)
        && !roots.iter().any(|root| root == own)
    {
        hearing.consult(own);
    }
    hearing.verdict
}

/// One call's reads, put to one project after another.
struct Hearing<'a> {
    reads: &'a [Read],
    caller: &'a Caller,
    situation: &'a dyn Fn(&Project) -> Situation,
    verdict: Verdict,
    has_met_records: bool,
}

impl Hearing<'_> {
    fn consult(&mut self, root: &Path) {
        let files: Vec<PathBuf> = self.reads.iter().map(|read| read.path.clone()).collect();
        let Some(opened) = open(root, self.caller, Occasion::Touching(&files), |settings| {
            self.caller.can_tell || settings.read_guard == ReadGuard::Guard
        }) else {
            return;
        };
        let reading = Reading::of(&opened.log, self.reads);
        self.has_met_records |= reading.has_records();

        // A call gets one text. After that, a further project can only refuse it.
        let caller = Caller {
            can_tell: self.caller.can_tell && self.verdict == Verdict::Silent,
            ..self.caller.clone()
        };
        let found = verdict::on_read(&opened, &reading, &caller, self.situation);
        if found != Verdict::Silent && !matches!(self.verdict, Verdict::Deny(_)) {
            self.verdict = found;
        }
    }
}

/// The files decide which project it is, and one call may read from several.
fn projects_read(reads: &[Read], working: &Path) -> Vec<PathBuf> {
    let mut folders: Vec<&Path> = reads.iter().filter_map(Read::folder).collect();
    folders.dedup();
    let mut roots = Vec::new();
    for folder in folders.into_iter().take(MOST_FOLDERS) {
        if let Some(root) = project_root(folder, working)
            && !roots.contains(&root)
        {
            roots.push(root);
        }
    }
    roots.truncate(MOST_PROJECTS);
    roots
}
