use crate::check::{Check, Findings};
use crate::claims::StatedStatus;
use crate::{Declared, Level, Log};

pub(super) const CHECK: Check = Check {
    code: "conflicting-status",
    level: Level::Warning,
    summary: "A record states two statuses that disagree.",
    details: "Readers and tools pick different ones; `adr explain` says which counts here. Make them agree, or remove one.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    let status = |stated: &StatedStatus| {
        let status = stated
            .term?
            .status()
            .filter(|status| *status != Declared::Unknown)?;
        Some(if stated.partly {
            Declared::Accepted
        } else {
            status
        })
    };
    for record in log.records_and_sections() {
        let declarations = record.declarations();
        let Some((first, holds)) = declarations
            .governing()
            .and_then(|first| Some((first, status(first)?)))
        else {
            continue;
        };
        for other in &declarations.statuses {
            if let Some(says) = status(other).filter(|says| *says != holds) {
                let message = format!("this says {says}, but line {} says {holds}", first.line);
                out.add(
                    (record.path(), other.line),
                    &format!("{says} {holds}"),
                    message,
                    "make them agree".into(),
                );
            }
        }
    }
}
