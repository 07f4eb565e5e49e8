//! `adr doubts --review`: puts the doubts to a person, one at a time.

use super::list;
use crate::commands::change::writing;
use crate::failure::{Failure, Outcome, Result};
use crate::output::{self, DIM, say};
use crate::session::{self, Session};
use adr_compact::lifecycle::{self, Correction};
use adr_compact::{Plan, Writer};
use adr_context::Doubts;
use adr_core::Log;
use adr_core::doubts::{Doubt, DoubtKind};
use std::collections::HashSet;
use std::io::BufRead;

const QUESTION: &str = "[c]onfirm, [e]dit and confirm, [d]ismiss, [s]kip or [q]uit? ";

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Confirmed,
    Dismissed,
    Skipped,
    Quit,
}

pub(super) fn run(session: &mut Session, id: Option<&str>) -> Result {
    session.refuse_json("doubts --review")?;
    if !session::is_interactive() {
        return Err(Failure::new(
            "--review needs a terminal; elsewhere, use `adr doubts confirm` and `adr doubts dismiss`",
        ));
    }
    let mut asked = HashSet::new();
    let mut answers = Vec::new();
    // One change may settle several doubts, so the log is read again after each.
    'reading: loop {
        let log = session.log()?;
        let doubts = match id {
            Some(id) => session.find(&log, id)?.doubts(),
            None => log.doubts(),
        };
        let mut open: Vec<&Doubt> = Doubts::by_record(&doubts).into_iter().flatten().collect();
        open.retain(|doubt| !asked.contains(&doubt.fingerprint));
        let total = asked.len() + open.len();
        for doubt in open {
            asked.insert(doubt.fingerprint.clone());
            show(session, doubt, asked.len(), total);
            let answer = settle(session, &log, doubt)?;
            answers.push(answer);
            match answer {
                Answer::Confirmed | Answer::Dismissed => continue 'reading,
                Answer::Skipped => {}
                Answer::Quit => break,
            }
        }
        let count = |wanted| answers.iter().filter(|answer| **answer == wanted).count();
        say!(
            session.out,
            "\nConfirmed: {}. Dismissed: {}. Doubts left: {}.",
            count(Answer::Confirmed),
            count(Answer::Dismissed),
            doubts.len()
        );
        return Ok(Outcome::Done);
    }
}

fn show(session: &mut Session, doubt: &Doubt, position: usize, total: usize) {
    let record = doubt.record;
    let headline = output::headline(record.id(), record.effective(), record.title(), None);
    say!(
        session.out,
        "\n{DIM}{position} of {total}{DIM:#}  {headline}"
    );
    list::print_doubt(&mut session.out, doubt);
}

/// Asks until the doubt is settled or passed over. A change that is refused or declined leads back to the question.
fn settle(session: &mut Session, log: &Log, doubt: &Doubt) -> Result<Answer> {
    loop {
        let Some(typed) = ask(session, QUESTION) else {
            return Ok(Answer::Quit);
        };
        let (answer, planned) = match typed.to_lowercase().as_str() {
            "c" | "confirm" => (Answer::Confirmed, confirmation(session, log, doubt, false)),
            "e" | "edit" => (Answer::Confirmed, confirmation(session, log, doubt, true)),
            "d" | "dismiss" => (Answer::Dismissed, dismissal(session, log, doubt)),
            "s" | "skip" | "" => return Ok(Answer::Skipped),
            "q" | "quit" => return Ok(Answer::Quit),
            _ => continue,
        };
        match planned {
            Ok(Some(plan)) => {
                log.require_changeable(plan.changes().iter().map(|change| change.path.as_str()))?;
                Writer::lock(log.project())?.apply(&plan)?;
                output::note(&format!("done: {}", plan.summary));
                return Ok(answer);
            }
            Ok(None) => {}
            Err(failure) => {
                failure.report();
            }
        }
    }
}

/// The plan, if the person has seen its diff and agreed.
fn confirmation(
    session: &mut Session,
    log: &Log,
    doubt: &Doubt,
    edits: bool,
) -> Result<Option<Plan>> {
    let mut correction = Correction::default();
    if edits && doubt.kind != DoubtKind::PartMayStand {
        let named = doubt.other.map_or("no record", |other| other.id());
        let Some(by) = ask(
            session,
            &format!("Replaced by which record? (Enter for {named}) "),
        ) else {
            return Ok(None);
        };
        if !by.is_empty() {
            correction.by = Some(session.find(log, &by)?);
        }
    }
    let mut scope = String::new();
    if edits || doubt.lacks_scope() {
        let Some(typed) = ask(session, "Which part is replaced? (Enter for all of it) ") else {
            return Ok(None);
        };
        scope = typed;
        correction.whole = scope.is_empty();
    }
    correction.partial = Some(scope.as_str()).filter(|scope| !scope.is_empty());

    let plan = lifecycle::confirm(doubt, correction)?;
    writing::report(session, &plan, false);
    if plan.is_empty() {
        output::note("nothing to change");
        return Ok(None);
    }
    let typed = ask(session, "Write this? [y/N] ").unwrap_or_default();
    Ok(matches!(typed.to_lowercase().as_str(), "y" | "yes").then_some(plan))
}

fn dismissal(session: &mut Session, log: &Log, doubt: &Doubt) -> Result<Option<Plan>> {
    let Some(reason) = ask(session, "Why is it harmless? (optional) ") else {
        return Ok(None);
    };
    let doubts = std::slice::from_ref(doubt);
    Ok(Some(lifecycle::dismiss(log, doubts, &[], Some(&reason))?))
}

/// The line that is typed, or `None` at the end of the input.
fn ask(session: &mut Session, question: &str) -> Option<String> {
    session.out.text(question);
    session.out.flush();
    let mut line = Vec::new();
    let length = std::io::stdin().lock().read_until(b'\n', &mut line).ok()?;
    (length > 0).then(|| String::from_utf8_lossy(&line).trim().into())
}
