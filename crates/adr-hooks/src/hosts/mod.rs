//! One file to a host. To add one, write its file and list it in `Host::ALL`.

mod claude;
mod codex;
mod gemini;
mod opencode;
mod payload;

use crate::install::{Item, Scope, Setup};
use adr_context::Situation;
use adr_guard::{Action, Call, Caller, Start, Verdict};
use serde_json::{Value, json};
use std::fmt;
use std::path::PathBuf;

/// The guard looks at no more files of one edit.
const MOST_PATCHED_FILES: usize = 256;

/// An agent host.
#[derive(Clone, Copy)]
pub struct Host {
    /// Its name on the command line.
    pub name: &'static str,
    /// What a payload asks for.
    read: fn(Event, &Value) -> Option<Request>,
    /// The reply to a verdict that is not silence.
    reply: fn(Event, Verdict) -> Value,
    pub(crate) setup: fn(&mut Setup) -> Result<Vec<Item>, String>,
    /// Its JSON settings may hold comments.
    pub(crate) allows_comments: bool,
    /// Where it loads a project's hooks only in the project's root: the scope that also works in a subfolder.
    pub(crate) scope_for_subfolders: Option<Scope>,
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Host").field(&self.name).finish()
    }
}

/// The moment at which a host runs the hook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A session starts, resumes or has been compacted.
    SessionStart,
    /// A subagent starts.
    SubagentStart,
    /// A tool is about to run.
    PreToolUse,
    /// A tool has run.
    PostToolUse,
}

/// A payload in no host's terms.
struct Request {
    folder: PathBuf,
    caller: Caller,
    subject: Subject,
}

enum Subject {
    Start(Start),
    Tool(Action),
    /// A call of our own tool for compaction.
    Compaction,
}

impl Host {
    /// Claude Code.
    pub const CLAUDE: Self = claude::HOST;
    /// Every host.
    pub const ALL: &[Self] = &[claude::HOST, codex::HOST, gemini::HOST, opencode::HOST];

    /// What to print for a payload, if anything. `now` is in seconds since 1970. The error says why it was not looked at.
    pub fn respond(
        self,
        event: Event,
        payload: &[u8],
        now: i64,
    ) -> Result<Option<String>, &'static str> {
        let payload = payload::read(payload)?;
        let Some(Request {
            folder,
            mut caller,
            subject,
        }) = (self.read)(event, &payload)
        else {
            return Ok(None);
        };
        caller.now = now;
        let situation = |project: &_| {
            let mut situation = Situation::default();
            (situation.command, situation.write_pending) =
                (crate::cli_command(), adr_compact::is_write_pending(project));
            situation
        };
        let verdict = match subject {
            Subject::Start(why) => adr_guard::start(&folder, why, &caller, situation)
                .map_or(Verdict::Silent, Verdict::Tell),
            Subject::Tool(Action::Shell(command)) if command.len() > adr_guard::LONGEST_COMMAND => {
                return Err("the command is over the limit of 256 KiB");
            }
            Subject::Tool(action) => {
                adr_guard::judge(&Call::new(folder, action), &caller, situation)
            }
            Subject::Compaction => adr_guard::judge_compaction(&caller),
        };
        Ok((verdict != Verdict::Silent).then(|| (self.reply)(event, verdict).to_string()))
    }
}

impl std::str::FromStr for Host {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let names: Vec<&str> = Self::ALL.iter().map(|host| host.name).collect();
        let unknown = || format!("`{name}` is not a host; use {}", names.join(", "));
        Self::ALL
            .iter()
            .copied()
            .find(|host| host.name == name)
            .ok_or_else(unknown)
    }
}

impl Event {
    const ALL: [Self; 4] = [
        Self::SessionStart,
        Self::SubagentStart,
        Self::PreToolUse,
        Self::PostToolUse,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::SessionStart => "SessionStart",
            Self::SubagentStart => "SubagentStart",
            Self::PreToolUse => "PreToolUse",
            Self::PostToolUse => "PostToolUse",
        }
    }
}

impl std::str::FromStr for Event {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let event = Self::ALL
            .into_iter()
            .find(|event| event.name().eq_ignore_ascii_case(name));
        event.ok_or("use sessionstart, subagentstart, pretooluse or posttooluse")
    }
}

/// Reads the shape that Claude Code began and others took up. `tool` reads a tool's name and input.
fn read_common(
    event: Event,
    payload: &Value,
    tool: fn(&str, &Value) -> Option<Action>,
) -> Option<Request> {
    let mut caller = Caller::default();
    (caller.session, caller.agent) = (
        text(payload, "session_id").map(Into::into),
        text(payload, "agent_id").map(Into::into),
    );
    caller.can_deny = event == Event::PreToolUse;
    let subject = match (event, text(payload, "source")) {
        (Event::SubagentStart, _) | (Event::SessionStart, Some("resume")) => {
            Subject::Start(Start::Continued)
        }
        (Event::SessionStart, Some("compact")) => Subject::Start(Start::Compacted),
        (Event::SessionStart, _) => Subject::Start(Start::Fresh),
        _ => subject_of(text(payload, "tool_name")?, &payload["tool_input"], tool)?,
    };
    Some(Request {
        folder: text(payload, "cwd").unwrap_or(".").into(),
        caller,
        subject,
    })
}

fn subject_of(
    name: &str,
    input: &Value,
    tool: fn(&str, &Value) -> Option<Action>,
) -> Option<Subject> {
    if name.ends_with("adr_compaction") {
        Some(Subject::Compaction)
    } else {
        tool(name, input).map(Subject::Tool)
    }
}

/// The keys by which a tool's input names the lines to read.
#[derive(Clone, Copy)]
enum Bounds {
    OffsetAndLimit,
    StartAndEnd,
}

/// A read of the file at `key`, which is a range if any of its bounds is given.
fn read_action(input: &Value, key: &str, bounds: Bounds) -> Option<Action> {
    let path = text(input, key)?.into();
    let (start, end) = match bounds {
        Bounds::OffsetAndLimit => (&input["offset"], &input["limit"]),
        Bounds::StartAndEnd => (&input["start_line"], &input["end_line"]),
    };
    let first = line_number(start).unwrap_or(1).max(1);
    if end.is_null() && first == 1 {
        return Some(Action::Read(path));
    }
    let last = match (line_number(end), bounds) {
        (None, _) => usize::MAX,
        (Some(count), Bounds::OffsetAndLimit) => count.saturating_add(first - 1),
        (Some(last), Bounds::StartAndEnd) => last,
    };
    Some(Action::ReadLines(path, first..=last))
}

fn line_number(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

fn search_action(input: &Value, path: &str, glob: &str) -> Action {
    Action::Search(
        text(input, path).unwrap_or(".").into(),
        text(input, glob).map(Into::into),
    )
}

/// The files of a patch in the format of `apply_patch`.
fn patch_action(patch: &str) -> Action {
    let marks = [
        "*** Update File: ",
        "*** Add File: ",
        "*** Delete File: ",
        "*** Move to: ",
    ];
    let files = patch
        .lines()
        .filter_map(|line| marks.iter().find_map(|mark| line.strip_prefix(mark)));
    let files = files.filter(|file| file.len() <= payload::LONGEST_NAME);
    Action::Edit(files.take(MOST_PATCHED_FILES).map(Into::into).collect())
}

fn text<'a>(value: &'a Value, key: &str) -> Option<&'a str> {
    debug_assert!(
        payload::KEYS.contains(&key),
        "`{key}` is dropped unless it is listed in `payload::KEYS`"
    );
    value[key].as_str().filter(|text| !text.is_empty())
}

/// No other key and no null, or a host drops the text.
fn context(event: &str, text: &str) -> Value {
    json!({ "hookSpecificOutput": { "hookEventName": event, "additionalContext": text } })
}
