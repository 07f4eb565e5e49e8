//! Puts a plan's question to the person at the terminal. No flag and no piped input can answer it.

use super::replies;
use crate::clock;
use crate::failure::{Failure, Outcome, Result};
use crate::output;
use crate::session::Session;
use adr_compact::Writer;
use adr_compact::compaction::{PlanStatus, Question, Reply, State};
use adr_core::Project;
use std::io::{IsTerminal, Write};

const ATTEMPTS: usize = 3;

pub(super) fn confirm(session: &mut Session, project: &Project, plan: &str) -> Result {
    let status = PlanStatus::of(project, plan)?;
    // It was approved already, so it goes on with its original actor and choice.
    if status.state == State::Pending {
        Writer::recover(project)?;
        replies::print(session, &Reply::Plan(PlanStatus::of(project, plan)?.into()));
        return Ok(Outcome::Done);
    }
    if !has_terminal() {
        return Err(Failure::refused(
            "--confirm needs a terminal, because only a person may answer; run it in your own",
        ));
    }
    ask(session, project, status)
}

pub(super) fn ask(session: &mut Session, project: &Project, mut status: PlanStatus) -> Result {
    let question = Question::of(project, &status.plan, clock::now().timestamp())?;
    if !has_terminal() {
        output::note(&question.message);
        replies::print(session, &Reply::Plan(status.into()));
        return Ok(Outcome::Done);
    }
    crate::progress::end();
    writeln!(
        std::io::stderr(),
        "{}\n{}",
        question.review.as_deref().unwrap_or_default(),
        question.message
    )?;
    let prompt = format!(
        "Type {}",
        question
            .choices
            .iter()
            .map(|choice| choice.describe().0)
            .collect::<Vec<_>>()
            .join(" / ")
    );
    let typed = (0..ATTEMPTS).map_while(|_| {
        dialoguer::Input::<String>::new()
            .with_prompt(&prompt)
            .allow_empty(true)
            .report(false)
            .interact()
            .ok()
    });
    let choice = typed
        .take_while(|word| !word.is_empty())
        .find_map(|word| question.choice(&word.trim().to_lowercase()));
    let user = ["USER", "USERNAME"]
        .iter()
        .find_map(|name| std::env::var(name).ok())
        .unwrap_or("unknown".into());
    match choice {
        Some(choice) => {
            status = question.answer(
                &session.project()?,
                choice,
                &format!("terminal:{user}"),
                clock::now().timestamp(),
            )?
        }
        None => output::note("that was no answer, so the plan is as it was"),
    }
    replies::print(session, &Reply::Plan(status.into()));
    Ok(if choice.is_some() {
        Outcome::Done
    } else {
        Outcome::Findings
    })
}

fn has_terminal() -> bool {
    std::io::stdin().is_terminal() && std::io::stderr().is_terminal()
}
