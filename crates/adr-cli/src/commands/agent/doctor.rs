use crate::failure::{Outcome, Result};
use crate::output::{self, DIM, RED, Versioned, say};
use crate::session::Session;
use adr_core::text::one_line;
use adr_hooks::{Doctor, Health};

pub(super) fn run(session: &mut Session) -> Result {
    let doctor = Doctor::examine(&session.path(""))?;
    if session.json {
        session.out.json(&Versioned::new(&doctor));
    }
    for diagnosis in doctor.diagnoses.iter().filter(|_| !session.json) {
        let (label, style) = match diagnosis.health {
            Health::Ok => ("ok", output::style_of(adr_core::Effective::Live)),
            Health::Problem => ("problem", RED),
            _ => ("-", DIM),
        };
        say!(
            session.out,
            "{style}{label:7}{style:#}  {}",
            one_line(&diagnosis.message)
        );
    }
    Ok(
        if doctor
            .diagnoses
            .iter()
            .any(|diagnosis| diagnosis.health == Health::Problem)
        {
            Outcome::Findings
        } else {
            Outcome::Done
        },
    )
}
