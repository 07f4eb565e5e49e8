//! `shellsession` blocks: a page's worked example, run from top to bottom on one copy of a log in `testdata`.
//!
//! trycmd cannot run these, since they write files, name a random plan and answer at a terminal.

use super::Adr;
use crate::workspace;
use anyhow::{Context, bail};
use std::path::Path;
use std::process::Command;

/// A review has fences of its own, so these are longer.
const OPENING: &str = "````shellsession";
const CLOSING: &str = "````";
/// The words before the name of the log that the example runs on.
const COPY_OF: &str = "a copy of `testdata/";
/// How a command ends that is meant to fail.
const FAILS: &str = "# exits 1";
/// The page's own block of JSON, which the example submits under this name.
const CANDIDATE: &str = "candidate.json";
/// How the prompt of a question starts. The page has the answer after its colon.
const PROMPT: &str = "Type cancel";
const PLAN_ID_BYTES: usize = "cp-0123456789abcdef".len();

pub(super) fn rerun(page: &str, adr: &Adr) -> anyhow::Result<String> {
    // The questions need a pseudo-terminal.
    if !page.contains(OPENING) || !cfg!(unix) {
        return Ok(page.into());
    }
    let folder = tempfile::tempdir()?;
    let (_, named) = page
        .split_once(COPY_OF)
        .context("the page names no log for its example")?;
    copy_log(named.split('`').next().unwrap_or(named), folder.path())?;
    if let Some((_, json)) = page.split_once("```json\n") {
        let candidate = json.split("```").next().unwrap_or(json);
        std::fs::write(folder.path().join(CANDIDATE), candidate)?;
    }

    let mut session = Session {
        adr,
        folder: folder.path(),
        plans: Vec::new(),
    };
    let mut result = String::new();
    let mut lines = page.lines();
    while let Some(line) = lines.next() {
        result += &format!("{line}\n");
        if line == OPENING {
            let block: Vec<&str> = lines.by_ref().take_while(|line| *line != CLOSING).collect();
            for step in block.chunk_by(|_, next| !next.starts_with("$ ")) {
                result += &session.rerun(step)?;
            }
            result += &format!("{CLOSING}\n");
        }
    }
    Ok(result)
}

fn copy_log(name: &str, to: &Path) -> anyhow::Result<()> {
    let from = workspace::root().join("testdata").join(name);
    std::fs::write(to.join(".adr.yaml"), "")?;
    for file in workspace::files_below(&from)? {
        adr_compact::replace_file(&to.join(&file), &std::fs::read(from.join(&file))?)?;
    }
    Ok(())
}

struct Session<'a> {
    adr: &'a Adr,
    folder: &'a Path,
    /// The real IDs, in the order in which they were printed.
    plans: Vec<String>,
}

impl Session<'_> {
    /// `step` is a command, and what it printed last time.
    fn rerun(&mut self, step: &[&str]) -> anyhow::Result<String> {
        let mut line = step[0].to_owned();
        for (at, plan) in self.plans.iter().enumerate() {
            line = line.replace(&shown_id(at), plan);
        }
        let words = shlex::split(&line).with_context(|| format!("bad quotes in `{line}`"))?;
        let output = match words.as_slice() {
            [_, program, file] if program == "cat" => {
                std::fs::read_to_string(self.folder.join(file))?
            }
            [_, program, args @ ..] if program == "adr" => {
                let mut command = Command::new(&self.adr.0);
                command.args(args).current_dir(self.folder).env_clear();
                command.envs([
                    ("ADR_NOW", "1772366400"),
                    ("NO_COLOR", "1"),
                    ("USER", "you"),
                ]);
                // It has our two programs, and no settings of a user.
                let programs = self.adr.0.parent().unwrap_or(self.folder);
                command
                    .env("PATH", programs)
                    .env("HOME", self.folder.join("home"));
                let prompt = step.iter().find(|line| line.starts_with(PROMPT));
                match prompt.and_then(|prompt| prompt.rsplit_once(": ")) {
                    Some((_, answer)) => at_a_terminal(command, answer)?,
                    None => without_a_terminal(command, line.ends_with(FAILS))?,
                }
            }
            _ => bail!("the example can only run `adr` and `cat`, and has `{line}`"),
        };
        Ok(format!("{}\n{}", step[0], self.with_shown_ids(output)))
    }

    fn with_shown_ids(&mut self, mut output: String) -> String {
        for (at, _) in output.match_indices("cp-") {
            if let Some(plan) = output.get(at..at + PLAN_ID_BYTES)
                && !self.plans.iter().any(|known| known == plan)
            {
                self.plans.push(plan.into());
            }
        }
        for (at, plan) in self.plans.iter().enumerate() {
            output = output.replace(plan, &shown_id(at));
        }
        // A cursor ends a page, and holds a hash of the plan's random ID.
        match output.split_once("--cursor ") {
            Some((page, _)) => format!("{page}--cursor …\n"),
            None => output,
        }
    }
}

fn shown_id(position: usize) -> String {
    format!("cp-{:016}", position + 1)
}

fn without_a_terminal(mut command: Command, should_fail: bool) -> anyhow::Result<String> {
    // One pipe for both streams keeps the order that a terminal shows.
    let (reader, writer) = std::io::pipe()?;
    let shown = format!("{command:?}");
    let mut child = command
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()
        .context("cannot run adr")?;
    drop(command);
    let printed = std::io::read_to_string(reader)?;
    let status = child.wait()?;
    anyhow::ensure!(
        status.code() == Some(should_fail.into()),
        "{shown} ended with {status}: {printed}"
    );
    Ok(printed)
}

#[cfg(unix)]
fn at_a_terminal(command: Command, answer: &str) -> anyhow::Result<String> {
    const PATIENCE_MS: u64 = 60_000;

    let mut terminal = rexpect::session::spawn_command(command, Some(PATIENCE_MS))?;
    let question = terminal.exp_string(PROMPT)?;
    let choices = terminal.exp_string(": ")?;
    terminal.send_line(answer)?;
    // What lies between only redraws the prompt.
    terminal.exp_string("cp-")?;
    let reply = terminal.exp_eof()?;
    let shown = format!("{question}{PROMPT}{choices}: {answer}\r\ncp-{reply}");
    // A slow run draws a sign of progress, and then writes over it from the start of the line.
    let lines = shown
        .split("\r\n")
        .filter_map(|line| line.rsplit('\r').next());
    let shown = lines.collect::<Vec<_>>().join("\n");
    // rexpect takes each byte for a character.
    let bytes = shown.chars().map(u8::try_from);
    Ok(String::from_utf8(bytes.collect::<Result<_, _>>()?)?)
}

#[cfg(not(unix))]
fn at_a_terminal(_: Command, _: &str) -> anyhow::Result<String> {
    bail!("the example needs a pseudo-terminal")
}
