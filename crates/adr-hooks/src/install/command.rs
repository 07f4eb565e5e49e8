//! The command that a host runs for one of our hooks.
//!
//! A host may hand it to `sh` or to PowerShell, and may refuse the agent's call if it fails. So it must mean the same in
//! both, and end well for a teammate who has no `adr-hook`. That rules out `|| true` and any redirection.

use super::Scope;
use crate::{Event, Host};

/// What follows the program and its arguments.
pub(super) const ENDING: &str = "; exit 0";

pub(crate) struct HookCommand {
    program: String,
    arguments: String,
}

impl HookCommand {
    pub(super) fn new(program: String, host: Host, event: Event, scope: Scope) -> Self {
        let mut arguments = event.name().to_lowercase();
        if host.name != Host::CLAUDE.name {
            arguments += &format!(" --host {}", host.name);
        }
        // Only a start needs to know which copy it is. Each other notice is given once in any case.
        if matches!(event, Event::SessionStart | Event::SubagentStart) {
            arguments += scope.describe().1;
        }
        Self { program, arguments }
    }

    /// For `sh` and PowerShell.
    pub(crate) fn portable(&self) -> String {
        format!(
            "{} {}{ENDING}",
            portable_word(&self.program),
            self.arguments
        )
    }

    /// For `cmd.exe` and PowerShell. To `cmd.exe`, a semicolon does not end a command.
    pub(crate) fn through_cmd(&self) -> String {
        let mut program = String::new();
        for character in self.program.chars() {
            if " &()^,;=".contains(character) {
                program.push('^');
            }
            program.push(character);
        }
        format!("cmd /c \"{program} {} & exit 0\"{ENDING}", self.arguments)
    }
}

/// PowerShell takes a command that begins with a quote for a string, so only the odd characters of a path are quoted.
fn portable_word(path: &str) -> String {
    let mut word = String::new();
    for character in path.chars() {
        match character {
            // Git's `sh` would drop a backslash, and PowerShell takes either separator.
            '\\' if cfg!(windows) => word.push('/'),
            _ if character.is_alphanumeric() || "/:._-".contains(character) => word.push(character),
            // PowerShell also ends a string at a typographic quote.
            '\'' | '‘' | '’' | '‚' | '‛' => push_quoted(&mut word, character, '"'),
            _ => push_quoted(&mut word, character, '\''),
        }
    }
    word
}

/// To PowerShell, two quotes in a row are one literal quote, so neighbours share a pair.
fn push_quoted(word: &mut String, character: char, quote: char) {
    if word.ends_with(quote) {
        word.pop();
    } else {
        word.push(quote);
    }
    word.extend([character, quote]);
}
