//! Compares the records that were listed with the labels.

use super::Scored;
use super::figures::{Figure, Figures};
use super::labels::{Label, Labels, Layout, Place, Status, Truth};
use super::listing::Listed;
use std::collections::BTreeSet;

/// Whether a record holds, without the finer points of its status.
#[derive(PartialEq, Eq)]
enum Verdict {
    Current,
    Proposed,
    Retired,
    Unknown,
}

fn verdict(status: Status) -> Verdict {
    match status {
        Status::Live | Status::Partial => Verdict::Current,
        Status::Proposed => Verdict::Proposed,
        Status::Superseded | Status::Deprecated | Status::Rejected => Verdict::Retired,
        Status::Unknown => Verdict::Unknown,
    }
}

/// Scores one log, which is made of `files`.
pub(super) fn log(labels: &Labels, records: &[Listed], files: &BTreeSet<String>) -> Scored {
    let mut scored = Scored::default();
    let mut labelled = BTreeSet::new();
    for label in &labels.rows {
        let record = find(records, &label.place);
        labelled.extend(record.map(Listed::key));
        let mut row = Row {
            figures: &mut scored.figures,
            faults: Vec::new(),
        };
        row.judge(label, record, records);
        if !row.faults.is_empty() {
            let faults = row.faults.join(", ");
            let got = record.map_or("nothing", |record| record.effective.name());
            scored.disagreements.push(format!(
                "{}: {faults}: labelled {}, got {got}",
                label.place,
                label.truth.name()
            ));
        }
    }
    for record in records {
        // Every decision of a single file is labelled, but a folder may hold files that have no label.
        let is_extra_entry =
            labels.layout == Layout::SingleFile && !labelled.contains(record.key());
        if is_extra_entry || !files.contains(&record.path) {
            scored.figures.add(Figure::Phantom);
            scored.disagreements.push(format!(
                "{}: phantom: no decision starts here",
                record.key()
            ));
        }
    }

    let figures = &mut scored.figures;
    figures.add(Figure::Logs);
    if figures.get(Figure::Dropped) == 0 {
        figures.add(Figure::WholeLogs);
    }
    if figures.get(Figure::RightVerdict) == figures.get(Figure::Records) {
        figures.add(Figure::RightLogs);
    }
    scored
}

fn find<'a>(records: &'a [Listed], place: &Place) -> Option<&'a Listed> {
    match place.line {
        Some(line) => records
            .iter()
            .find(|record| record.path == place.path && record.line == Some(line)),
        None => records.iter().find(|record| record.key() == place.path),
    }
}

/// The judging of one label.
struct Row<'a> {
    figures: &'a mut Figures,
    faults: Vec<&'static str>,
}

impl Row<'_> {
    fn judge(&mut self, label: &Label, record: Option<&Listed>, records: &[Listed]) {
        let got = record.map(|record| record.effective);
        match label.truth {
            Truth::NoRecord if record.is_some() => self.fault(Figure::Phantom, "phantom"),
            Truth::AmbiguousInForce if is_retired(got) => {
                self.fault(Figure::FalseDead, "false dead")
            }
            Truth::NoRecord | Truth::AmbiguousInForce | Truth::Ambiguous => {}
            Truth::Known(want) => {
                self.status(want, got);
                self.retirement(want, got);
                if let Some(record) = record {
                    self.doubts(want, record);
                }
                if want == Status::Superseded {
                    self.successors(label, record, records);
                }
            }
        }
    }

    fn status(&mut self, want: Status, got: Option<Status>) {
        self.figures.add(Figure::Records);
        let Some(got) = got else {
            self.fault(Figure::Dropped, "dropped");
            return;
        };
        if verdict(got) != verdict(want) {
            self.faults.push("wrong verdict");
            return;
        }
        self.figures.add(Figure::RightVerdict);
        if got == want {
            self.figures.add(Figure::ExactStatus);
        } else {
            self.faults.push("inexact");
        }
    }

    /// Counts the records that no longer hold, in whole or in part, and those that are wrongly said not to.
    fn retirement(&mut self, want: Status, got: Option<Status>) {
        let should_be_retired = verdict(want) == Verdict::Retired;
        if should_be_retired {
            self.figures.add(Figure::Retired);
            if is_retired(got) {
                self.figures.add(Figure::RetiredFound);
            }
        } else if is_retired(got) {
            self.fault(Figure::FalseDead, "false dead");
        }
        if want == Status::Partial {
            self.figures.add(Figure::Partial);
            if got == Some(Status::Partial) {
                self.figures.add(Figure::PartialFound);
            }
        }
        if want == Status::Live && got == Some(Status::Partial) {
            self.fault(Figure::FalsePartial, "false partial");
        }
    }

    /// A record that is called live should have a doubt if it has changed, and else none.
    fn doubts(&mut self, want: Status, record: &Listed) {
        if record.effective != Status::Live {
            return;
        }
        if want == Status::Live {
            self.figures.add(Figure::LiveFound);
            if record.is_doubted {
                self.fault(Figure::Noise, "noise");
            }
        }
        let has_changed = verdict(want) == Verdict::Retired || want == Status::Partial;
        if has_changed && !record.is_doubted {
            self.fault(Figure::Silent, "silent");
        }
    }

    fn successors(&mut self, label: &Label, record: Option<&Listed>, records: &[Listed]) {
        let mut wanted = BTreeSet::new();
        for place in &label.successors {
            let successor = find(records, place);
            wanted.insert(
                successor.map_or_else(|| place.to_string(), |successor| successor.key().into()),
            );
        }
        let named: BTreeSet<String> = record
            .iter()
            .flat_map(|record| record.superseded_by.clone())
            .collect();
        if !wanted.is_empty() {
            self.figures.add(Figure::WithSuccessors);
            if named == wanted {
                self.figures.add(Figure::RightSuccessors);
            } else {
                self.faults.push("successors differ");
            }
        }
        if !named.is_subset(&wanted) {
            self.fault(Figure::WrongSuccessors, "wrong successor");
        }
    }

    fn fault(&mut self, figure: Figure, name: &'static str) {
        self.figures.add(figure);
        self.faults.push(name);
    }
}

fn is_retired(status: Option<Status>) -> bool {
    status.map(verdict) == Some(Verdict::Retired)
}
