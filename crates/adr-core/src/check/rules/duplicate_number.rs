use crate::check::{Check, Findings};
use crate::log::counters::Counters;
use crate::{Level, Log, Record};

pub(in crate::check) const CHECK: Check = Check {
    code: "duplicate-number",
    level: Level::Error,
    summary: "Two files share a number. With `--base`, also a number that the base branch has taken since.",
    details: "A reference to the number could mean either file, so it is not applied. Run `adr renumber PATH --write` on the\n\
        newer one. Roots that each start their own numbering are not duplicates of each other.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    let counters = Counters::of(log);
    for group in log.sharing_keys() {
        for record in group.iter().copied() {
            let collides = |other: &Record| {
                *other != record
                    && same_number(record, *other)
                    && counters.shared(record.file().root, other.file().root)
            };
            if let Some(other) = group.iter().copied().find(collides) {
                report(
                    record,
                    format!("shares its number with {}", other.path()),
                    out,
                );
            }
        }
    }
}

pub(in crate::check) fn taken_since<'a>(
    before: &Log,
    (name, tip): (&str, &Log),
    added: impl Iterator<Item = Record<'a>>,
    out: &mut Findings,
) {
    let counters = Counters::of(tip);
    for record in added.filter(|record| tip.get(record.path()).is_none()) {
        let root = tip.root_index(record.root());
        let rivals = tip.with_key(&record.entry().id.key);
        let mut rivals = rivals.filter(|rival| {
            before.get(rival.path()).is_none() && record.log.get(rival.path()).is_none()
        });
        let shares_counter =
            |rival: &Record| root.is_some_and(|root| counters.shared(root, rival.file().root));
        if let Some(rival) =
            rivals.find(|rival| same_number(record, *rival) && shares_counter(rival))
        {
            report(
                record,
                format!(
                    "has a number that {name} has since given to {}",
                    rival.path()
                ),
                out,
            );
        }
    }
}

fn same_number(a: Record, b: Record) -> bool {
    a.entry().id.is_exclusive() && a.entry().id.series == b.entry().id.series
}

fn report(record: Record, fault: String, out: &mut Findings) {
    let (id, path) = (&record.entry().id, record.path());
    let repair = format!(
        "if this is the newer record, run `adr renumber {} --write`",
        record.argument()
    );
    out.add(
        (path, 1),
        &id.key,
        format!("{} {fault}", id.display()),
        repair,
    );
}
