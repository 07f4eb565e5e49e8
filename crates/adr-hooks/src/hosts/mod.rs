//! One file to a host. To add one, write its file and list it in `Host::ALL`.

mod claude;
mod codex;
mod copilot;
mod cursor;
mod edits;
mod gemini;
mod opencode;
mod payload;
mod vscode;

use crate::install::{Item, Scope, Setup};
use adr_context::Situation;
use adr_guard::{Action, Call, Caller, FileEdit, Start, Verdict};
use serde_json::{Value, json};
use std::fmt;
use std::path::PathBuf;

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
    /// Its name for the moment at which a prompt arrives, if it takes text then.
    pub(crate) prompt_event: Option<&'static str>,
    /// The files and folders that show that a project uses it.
    pub(crate) signs: &'static [&'static str],
    /// Whose settings ran this copy of the hook.
    scope: Scope,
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
    /// A person has given the agent a prompt.
    UserPromptSubmit,
}

/// A payload in no host's terms.
struct Request {
    folder: PathBuf,
    caller: Caller,
    subject: Subject,
}

enum Subject {
    Start(Start),
    Prompt(String),
    /// A call that changes no file.
    Tool(Action),
    Edit(Vec<FileEdit>),
    /// A call of our own tool for compaction.
    Compaction,
}

impl Host {
    /// Claude Code.
    pub const CLAUDE: Self = claude::HOST;
    /// Every host.
    pub const ALL: &[Self] = &[
        claude::HOST,
        codex::HOST,
        copilot::HOST,
        cursor::HOST,
        gemini::HOST,
        opencode::HOST,
    ];

    /// The same host, for a hook that is run from these settings and not from the project's.
    #[must_use]
    pub fn installed_in(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// What to print for a payload, if anything. `now` is in seconds since 1970. The error says why it was not looked at.
    pub fn respond(
        self,
        event: Event,
        payload: &[u8],
        now: i64,
    ) -> Result<Option<String>, &'static str> {
        let payload = payload::read(payload)?;
        // Copilot also runs the hooks in Claude Code's settings, but with payloads and replies of its own.
        let is_borrowed = self.name == Self::CLAUDE.name && copilot::has_sent(&payload);
        let sender = if is_borrowed {
            copilot::THROUGH_CLAUDE
        } else {
            self
        };
        let Some(Request {
            folder,
            mut caller,
            subject,
        }) = (sender.read)(event, &payload)
        else {
            return Ok(None);
        };
        caller.now = now;
        caller.copy = Some(self.copy());
        // A start with no session is the doctor's trial, which stores nothing.
        if caller.session.is_some() || !matches!(subject, Subject::Start(_)) {
            caller.temporary_folder = Some(std::env::temp_dir());
        }
        let situation = |project: &_| {
            let mut situation = Situation::default();
            (situation.command, situation.write_pending) =
                (crate::cli_command(), adr_compact::is_write_pending(project));
            situation
        };
        let verdict = match subject {
            Subject::Start(why) => match adr_guard::start(&folder, why, &caller, situation) {
                Some(text) if caller.can_tell => Verdict::Tell(text),
                _ => Verdict::Silent,
            },
            Subject::Prompt(prompt) => adr_guard::prompt(&folder, &prompt, &caller, situation)
                .map_or(Verdict::Silent, Verdict::Tell),
            Subject::Edit(steps) => {
                adr_guard::judge(&edits::call(folder, steps), &caller, situation)
            }
            Subject::Tool(Action::Shell(command)) if command.len() > adr_guard::LONGEST_COMMAND => {
                return Err("the command is over the limit of 256 KiB");
            }
            Subject::Tool(action) => {
                adr_guard::judge(&Call::new(folder, action), &caller, situation)
            }
            Subject::Compaction => adr_guard::judge_compaction(&caller),
        };
        Ok((verdict != Verdict::Silent).then(|| (sender.reply)(event, verdict).to_string()))
    }

    /// What tells this copy of the hook from the others that one host may load.
    fn copy(self) -> String {
        let is_plugin = std::env::var_os("CLAUDE_PLUGIN_ROOT").is_some();
        let place = if is_plugin {
            "the plugin"
        } else {
            self.scope.describe().0
        };
        format!("{}, for {place}", self.name)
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
    const ALL: [Self; 5] = [
        Self::SessionStart,
        Self::SubagentStart,
        Self::UserPromptSubmit,
        Self::PreToolUse,
        Self::PostToolUse,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::SessionStart => "SessionStart",
            Self::SubagentStart => "SubagentStart",
            Self::UserPromptSubmit => "UserPromptSubmit",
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
        event.ok_or("use sessionstart, subagentstart, userpromptsubmit, pretooluse or posttooluse")
    }
}

/// Reads the shape that Claude Code began and others took up. `tool` reads a tool's name and input.
fn read_common(
    event: Event,
    payload: &Value,
    tool: fn(&str, &Value) -> Option<Subject>,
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
        (Event::UserPromptSubmit, _) => Subject::Prompt(text(payload, "prompt")?.into()),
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
    tool: fn(&str, &Value) -> Option<Subject>,
) -> Option<Subject> {
    if name.ends_with("adr_compaction") {
        Some(Subject::Compaction)
    } else {
        tool(name, input)
    }
}

/// The keys by which a tool's input names the lines to read.
#[derive(Clone, Copy)]
enum Bounds {
    OffsetAndLimit,
    /// The keys of the first line and the last.
    StartAndEnd(&'static str, &'static str),
    /// The key of a list of those two.
    Pair(&'static str),
}

/// A read of the file at `key`, which is a range if any of its bounds is given.
fn read_action(input: &Value, key: &str, bounds: Bounds) -> Option<Subject> {
    let path = text(input, key)?.into();
    let (start, end) = match bounds {
        Bounds::OffsetAndLimit => (&input["offset"], &input["limit"]),
        Bounds::StartAndEnd(start, end) => (&input[start], &input[end]),
        Bounds::Pair(key) => (&input[key][0], &input[key][1]),
    };
    let first = line_number(start).unwrap_or(1).max(1);
    if end.is_null() && first == 1 {
        return Some(Subject::Tool(Action::Read(path)));
    }
    let last = match (line_number(end), bounds) {
        (None, _) => usize::MAX,
        (Some(count), Bounds::OffsetAndLimit) => count.saturating_add(first - 1),
        (Some(last), _) => last,
    };
    Some(Subject::Tool(Action::ReadLines(path, first..=last)))
}

fn line_number(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

fn search_action(input: &Value, path: &str, glob: &str) -> Subject {
    Subject::Tool(Action::Search(
        text(input, path).unwrap_or(".").into(),
        text(input, glob).map(Into::into),
    ))
}

fn shell_action(input: &Value) -> Option<Subject> {
    Some(Subject::Tool(Action::Shell(text(input, "command")?.into())))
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
