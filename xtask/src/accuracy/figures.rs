//! What is counted, and how a count compares with its baseline.

use anyhow::Context;
use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Figure {
    Logs,
    /// Records whose label is not `ambiguous`.
    Records,
    Retired,
    Partial,
    /// Records labelled superseded, with a successor named.
    WithSuccessors,
    RightVerdict,
    ExactStatus,
    RetiredFound,
    PartialFound,
    LiveFound,
    RightSuccessors,
    /// Logs with no wrong verdict.
    RightLogs,
    /// Logs with no record dropped.
    WholeLogs,
    FalseDead,
    /// Labelled retired or partial, and called live with no doubt.
    Silent,
    /// Labelled live and called live, but with a doubt.
    Noise,
    FalsePartial,
    WrongSuccessors,
    Dropped,
    /// Listed, and not a record.
    Phantom,
    FailedRuns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Better {
    Higher,
    Lower,
    /// It counts labels, so it changes only when they do.
    Neither,
}

/// Each figure, with its name in a baseline.
const FIGURES: [(Figure, &str, Better); 21] = [
    (Figure::Logs, "logs", Better::Neither),
    (Figure::Records, "records", Better::Neither),
    (Figure::Retired, "retired", Better::Neither),
    (Figure::Partial, "partial", Better::Neither),
    (Figure::WithSuccessors, "with successors", Better::Neither),
    (Figure::RightVerdict, "right verdict", Better::Higher),
    (Figure::ExactStatus, "exact status", Better::Higher),
    (Figure::RetiredFound, "retired found", Better::Higher),
    (Figure::PartialFound, "partial found", Better::Higher),
    (Figure::LiveFound, "live found", Better::Higher),
    (Figure::RightSuccessors, "right successors", Better::Higher),
    (Figure::RightLogs, "right logs", Better::Higher),
    (Figure::WholeLogs, "whole logs", Better::Higher),
    (Figure::FalseDead, "false dead", Better::Lower),
    (Figure::Silent, "silent", Better::Lower),
    (Figure::Noise, "noise", Better::Lower),
    (Figure::FalsePartial, "false partial", Better::Lower),
    (Figure::WrongSuccessors, "wrong successors", Better::Lower),
    (Figure::Dropped, "dropped", Better::Lower),
    (Figure::Phantom, "phantom", Better::Lower),
    (Figure::FailedRuns, "failed runs", Better::Lower),
];

#[derive(Debug, Default)]
pub(super) struct Figures(BTreeMap<Figure, usize>);

impl Figures {
    pub(super) fn get(&self, figure: Figure) -> usize {
        self.0.get(&figure).copied().unwrap_or(0)
    }

    pub(super) fn add(&mut self, figure: Figure) {
        *self.0.entry(figure).or_default() += 1;
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        for (figure, count) in &other.0 {
            *self.0.entry(*figure).or_default() += count;
        }
    }

    /// The text of a baseline.
    pub(super) fn to_table(&self) -> String {
        FIGURES
            .iter()
            .map(|(figure, name, _)| format!("{name}\t{}\n", self.get(*figure)))
            .collect()
    }

    pub(super) fn changes_since(&self, baseline: &str) -> anyhow::Result<Vec<Change>> {
        let stored: BTreeMap<&str, &str> = baseline
            .lines()
            .filter_map(|line| line.split_once('\t'))
            .collect();
        let mut changes = Vec::new();
        for (figure, name, better) in FIGURES {
            let before = stored.get(name).and_then(|count| count.parse().ok());
            let before = before.with_context(|| {
                format!("it has no count for `{name}`; run with `--write-baseline`")
            })?;
            let now = self.get(figure);
            if now != before {
                changes.push(Change {
                    name,
                    better,
                    before,
                    now,
                });
            }
        }
        Ok(changes)
    }

    fn share(&self, part: Figure, whole: Figure) -> String {
        format!("{}/{}", self.get(part), self.get(whole))
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let changed = self.get(Figure::Retired) + self.get(Figure::Partial);
        write!(out, "false dead {}; ", self.get(Figure::FalseDead))?;
        write!(
            out,
            "verdict {}; ",
            self.share(Figure::RightVerdict, Figure::Records)
        )?;
        write!(
            out,
            "retired {}; ",
            self.share(Figure::RetiredFound, Figure::Retired)
        )?;
        write!(out, "silent {}/{changed}; ", self.get(Figure::Silent))?;
        write!(
            out,
            "noise {}; ",
            self.share(Figure::Noise, Figure::LiveFound)
        )?;
        write!(
            out,
            "right logs {}; ",
            self.share(Figure::RightLogs, Figure::Logs)
        )?;
        write!(
            out,
            "partial {}, ",
            self.share(Figure::PartialFound, Figure::Partial)
        )?;
        write!(out, "false {}; ", self.get(Figure::FalsePartial))?;
        write!(
            out,
            "exact {}; ",
            self.share(Figure::ExactStatus, Figure::Records)
        )?;
        write!(
            out,
            "successors {}, ",
            self.share(Figure::RightSuccessors, Figure::WithSuccessors)
        )?;
        write!(out, "wrong {}; ", self.get(Figure::WrongSuccessors))?;
        write!(out, "dropped {}; ", self.get(Figure::Dropped))?;
        write!(out, "phantom {}; ", self.get(Figure::Phantom))?;
        write!(
            out,
            "whole logs {}; ",
            self.share(Figure::WholeLogs, Figure::Logs)
        )?;
        write!(out, "failed runs {}", self.get(Figure::FailedRuns))
    }
}

/// A figure that differs from its baseline.
#[derive(Debug)]
pub(super) struct Change {
    name: &'static str,
    better: Better,
    before: usize,
    now: usize,
}

impl Change {
    pub(super) fn is_better(&self) -> bool {
        match self.better {
            Better::Higher => self.now > self.before,
            Better::Lower => self.now < self.before,
            Better::Neither => false,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let meaning = if self.better == Better::Neither {
            "so the labels changed; run with `--write-baseline`"
        } else if self.is_better() {
            "which is better; `--write-baseline` keeps the gain"
        } else {
            "which is WORSE"
        };
        write!(
            out,
            "{} went from {} to {}, {meaning}",
            self.name, self.before, self.now
        )
    }
}
