//! What becomes of each current decision, and the summary that stands for them afterwards.

use super::candidate::{Candidate, Disposition, Faults};
use super::replacements::slot_named;
use super::store::StoredPlan;
use adr_core::current::{Line, View};
use adr_core::{Body, Log, Record, RelationKind, text};
use std::collections::{BTreeMap, HashSet};

/// The validated candidate, in terms of the log with its replacements proposed.
pub(super) struct Coverage<'a> {
    /// Each record or section with a row, with its replacements and the row's note. A retained one has none.
    pub(super) rows: BTreeMap<Record<'a>, (Vec<Record<'a>>, String)>,
    /// The drafted lines, then the carried and extracted ones.
    pub(super) lines: Vec<Line>,
    pub(super) drafted_lines: usize,
}

/// What can be summed up or replaced: each current record, or each current section of a container.
pub(super) fn decisions(log: &Log) -> impl Iterator<Item = Record<'_>> {
    let all = log.by_number().into_iter().flat_map(Record::with_sections);
    all.filter(|record| {
        record.effective().is_current()
            && !record
                .sections()
                .any(|section| section.effective().is_current())
    })
}

/// The current decisions that no reviewed line stands for.
pub(super) fn unreviewed<'a>(log: &'a Log, views: &[View]) -> Vec<Record<'a>> {
    let reviewed = views
        .iter()
        .flat_map(|view| &view.lines)
        .flat_map(|line| line.sources.clone())
        .collect();
    decisions(log)
        .filter(|record| !is_among(*record, &reviewed))
        .collect()
}

/// A container's key stands for its sections too.
fn is_among(record: Record, keys: &HashSet<String>) -> bool {
    keys.contains(&record.key()) || keys.contains(record.path())
}

struct Checker<'a, 'b> {
    plan: &'b StoredPlan,
    /// The log with the replacements proposed.
    log: &'a Log,
    new: &'b [String],
    selected: HashSet<String>,
    faults: &'b mut Faults,
}

impl<'a> Coverage<'a> {
    pub(super) fn of(
        plan: &StoredPlan,
        (before, hashes): (&Log, &BTreeMap<String, String>),
        (log, new): (&'a Log, &[String]),
        candidate: &Candidate,
        faults: &mut Faults,
    ) -> Self {
        let mut checker = Checker {
            plan,
            log,
            new,
            selected: plan.selected.iter().cloned().collect(),
            faults,
        };
        let mut this = Self {
            rows: checker.rows(candidate),
            lines: Vec::new(),
            drafted_lines: 0,
        };
        checker.check_rows(&this);
        this.lines = checker.lines(candidate, &this);
        this.drafted_lines = this.lines.len();

        let read = this
            .lines
            .iter()
            .flat_map(|line| &line.sources)
            .chain(&plan.selected)
            .filter_map(|key| before.by_key(key));
        for record in read
            .filter(|record| plan.served.get(record.path()) != hashes.get(record.path()))
            .collect::<std::collections::BTreeSet<_>>()
        {
            let repair = "read it with `evidence`, which also takes `sources`";
            checker.faults.add(
                record.id(),
                "its evidence has not been served, or it has changed since",
                repair,
            );
        }
        this.fill(before, &mut checker);
        this
    }

    /// Whether a record of the proposed log is current once the plan is accepted.
    fn will_hold(&self, record: Record<'a>, new: &[String]) -> bool {
        let is_replaced = |record: Record<'a>| {
            self.rows
                .get(&record)
                .is_some_and(|(targets, _)| !targets.is_empty())
        };
        let mut sections = record
            .sections()
            .filter(|section| section.effective().is_current())
            .peekable();
        let is_emptied = sections.peek().is_some() && sections.all(is_replaced);
        new.iter().any(|path| path == record.path())
            || (record.effective().is_current()
                && !is_replaced(record)
                && !record.container().is_some_and(is_replaced)
                && !is_emptied)
    }

    /// An unselected decision keeps its reviewed line, or gets the opening of its decision.
    fn fill(&mut self, before: &Log, checker: &mut Checker<'a, '_>) {
        let (log, new) = (checker.log, checker.new);
        let mut cited: HashSet<String> = self
            .lines
            .iter()
            .flat_map(|line| line.sources.clone())
            .collect();
        let drafted = cited.clone();
        for line in before
            .current_views()
            .into_iter()
            .flat_map(|view| view.lines)
        {
            let sources: Vec<Record> = line
                .sources
                .iter()
                .filter_map(|key| log.by_key(key))
                .collect();
            let is_intact = |source: &Record<'a>| {
                let parts = source
                    .sections()
                    .filter(|section| section.effective().is_current());
                parts.chain([*source]).all(|part| self.will_hold(part, new))
            };
            let is_wanted = |source: &Record| {
                !is_among(*source, &drafted) && !checker.selected.contains(&source.key())
            };
            if sources.iter().all(is_intact) && sources.iter().any(is_wanted) {
                cited.extend(line.sources.clone());
                self.lines.push(line);
            }
        }
        let proposed = new.iter().filter_map(|path| log.get(path));
        let proposed = proposed.flat_map(|record| {
            record
                .sections()
                .chain((record.sections().len() == 0).then_some(record))
        });
        // The sections of a container come in a row, and its file is read once for all.
        let mut file: Option<(Record, Option<Body>)> = None;
        for record in decisions(log)
            .chain(proposed)
            .filter(|record| self.will_hold(*record, new) && !is_among(*record, &cited))
            .collect::<Vec<_>>()
        {
            if checker.selected.contains(&record.key()) || !record.effective().is_current() {
                checker.faults.add(
                    record.id(),
                    "it will be current, and no summary line cites it",
                    "add a line to `summary` with it in `sources`",
                );
            } else {
                file.take_if(|(whole, _)| *whole != record.whole());
                let (_, body) =
                    file.get_or_insert_with(|| (record.whole(), record.whole().body().ok()));
                self.lines.push(Line::new(
                    opening(record, body.as_ref()),
                    vec![record.key()],
                    true,
                ));
            }
        }
    }
}

impl<'a> Checker<'a, '_> {
    fn find(&mut self, name: &str) -> Option<Record<'a>> {
        let (whole, section) = name.split_at(name.find('#').unwrap_or(name.len()));
        let slot = slot_named(self.plan, whole).map(|slot| format!("{}{section}", slot.path));
        let found = self.log.find(slot.as_deref().unwrap_or(name)).ok();
        let repair = "use an ID as `evidence` gives it, or that of a slot which has a replacement";
        found.is_none().then(|| {
            self.faults
                .add(name, "it does not name exactly one record", repair)
        });
        found
    }

    fn is_new(&self, record: Record) -> bool {
        self.new.iter().any(|path| path == record.path())
    }

    fn rows(&mut self, candidate: &Candidate) -> BTreeMap<Record<'a>, (Vec<Record<'a>>, String)> {
        let mut rows = BTreeMap::new();
        for row in &candidate.coverage {
            let targets: Vec<Record> = row
                .targets
                .iter()
                .filter_map(|name| self.find(name))
                .collect();
            let Some(source) = self.find(&row.source) else {
                continue;
            };
            let parts = source
                .sections()
                .filter(|section| section.effective().is_current());
            let is_selected = self.selected.contains(&source.key())
                || (parts.clone().count() > 0
                    && parts
                        .clone()
                        .all(|part| self.selected.contains(&part.key())));
            let fault = match row.disposition {
                _ if rows.contains_key(&source) => {
                    Some(("it has more than one coverage row", "keep one"))
                }
                _ if self.is_new(source) => Some((
                    "a replacement is the source of a coverage row",
                    "remove the row",
                )),
                Disposition::Retain if !row.targets.is_empty() => Some((
                    "it is retained, but has targets",
                    "remove them, or write `replace`",
                )),
                Disposition::Retain => None,
                Disposition::Replace if !is_selected => Some((
                    "it is not a selected source, so it cannot be replaced",
                    "retain it, or start a plan that selects it",
                )),
                Disposition::Replace if row.targets.is_empty() => Some((
                    "it is replaced by nothing",
                    "name its replacements in `targets`, or write `retain`",
                )),
                Disposition::Replace => (!targets.iter().all(|target| self.is_new(*target)))
                    .then_some((
                        "a target of its row is not a replacement",
                        "name slots that have replacements",
                    )),
            };
            fault
                .into_iter()
                .for_each(|(fault, repair)| self.faults.add(source.id(), fault, repair));
            rows.entry(source).or_insert((
                if fault.is_some() { Vec::new() } else { targets },
                text::one_line(&row.note),
            ));
        }
        rows
    }

    fn check_rows(&mut self, coverage: &Coverage<'a>) {
        let replaces = |record: &Record<'a>| {
            coverage
                .rows
                .get(record)
                .map(|(targets, _)| !targets.is_empty())
        };
        for key in &self.plan.selected {
            let Some(source) = self
                .log
                .by_key(key)
                .filter(|source| source.effective().is_current())
            else {
                self.faults.add(
                    key,
                    "this selected source is no longer a current record",
                    "start a new plan",
                );
                continue;
            };
            match (
                replaces(&source),
                source.container().and_then(|whole| replaces(&whole)),
            ) {
                (None, None) => self.faults.add(
                    source.id(),
                    "it has no coverage row",
                    "add one to `coverage`, with `replace` or `retain`",
                ),
                (Some(false), Some(true)) => self.faults.add(
                    source.id(),
                    "it is retained, but its container is replaced",
                    "replace sections one by one",
                ),
                _ => {}
            }
        }
        for record in self.new.iter().filter_map(|path| self.log.get(path)) {
            let replaces = |old: Record<'a>| {
                coverage.rows.get(&old).is_some_and(|(targets, _)| {
                    targets.iter().any(|new| new.path() == record.path())
                })
            };
            if !coverage.rows.keys().any(|old| replaces(*old)) {
                self.faults.add(
                    record.id(),
                    "it replaces nothing",
                    "name it in the `targets` of a coverage row, or remove it",
                );
            }
            let relations = record.with_sections().flat_map(Record::relations);
            let mut claims =
                relations.filter(|relation| relation.kind() == RelationKind::Supersedes);
            if claims.any(|claim| {
                claim.scope().is_some() || claim.to().record().is_some_and(|old| !replaces(old))
            }) {
                self.faults.add(
                    record.id(),
                    "its header states lineage that the coverage does not",
                    "remove it; the lineage is written for you",
                );
            }
        }
    }

    fn lines(&mut self, candidate: &Candidate, coverage: &Coverage<'a>) -> Vec<Line> {
        let mut lines = Vec::new();
        for (line, number) in candidate.summary.iter().zip(1..) {
            let (text, place) = (text::one_line(&line.text), format!("summary line {number}"));
            if text.is_empty() || line.sources.is_empty() {
                self.faults
                    .add(&place, "it has no text or no sources", "give it both");
            }
            let mut sources: Vec<Record> = line
                .sources
                .iter()
                .filter_map(|name| self.find(name))
                .collect();
            for source in sources.extract_if(.., |source| !coverage.will_hold(*source, self.new)) {
                self.faults.add(
                    source.id(),
                    "a summary line cites it, but it will not be current",
                    "cite its replacement, or drop the line",
                );
            }
            lines.push(Line::new(
                text,
                sources.into_iter().map(Record::key).collect(),
                false,
            ));
        }
        lines
    }
}

fn opening(record: Record, file: Option<&Body>) -> String {
    let words = file.map(|file| file.of_section(record)).and_then(|body| {
        let prose = body
            .decision()?
            .text
            .lines()
            .map(str::trim)
            .filter(|line| !line.starts_with(['#', '<']) && !line.starts_with("```"));
        Some(text::quote(&prose.take(40).collect::<Vec<_>>().join(" ")))
    });
    words
        .filter(|words| !words.is_empty())
        .unwrap_or_else(|| record.title().into())
}
