//! Hints that the log and the code have drifted apart. Like a doubt, a hint changes no status.

use crate::budget;
use adr_core::doubts::Dismissed;
use adr_core::drift::{self, History, LostFile};
use adr_core::text::one_line;
use adr_core::{Citation, Date, Effective, Log, Markup, Record, RelationKind};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// A proposal that has waited longer was most likely decided, or forgotten.
const DAYS_OF_PATIENCE: i32 = 90;
/// A hint is one line.
const MOST_NAMED: usize = 4;
/// In a log that is smaller, one file of code may well cite most records.
const SHORTEST_LIST: usize = 5;
/// Files that may list every record, and that nobody would call code.
const NOT_CODE: [&str; 7] = [".txt", ".json", ".jsonl", ".csv", ".tsv", ".html", ".svg"];

/// What `adr doubts --code` adds.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Drift<'a> {
    /// In the order of the records.
    pub hints: Vec<Hint<'a>>,
    /// What git could not tell, so that hints may be missing.
    pub gaps: Vec<String>,
}

/// A sign that a record is out of step with the repository.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Hint<'a> {
    /// The record. In JSON it is the record's key.
    #[serde(serialize_with = "as_key")]
    #[schemars(with = "String")]
    pub record: Record<'a>,
    /// The ID of the record.
    pub id: &'a str,
    /// What sort of sign it is.
    pub kind: HintKind,
    /// The file that holds the sign, or the first of several.
    pub path: String,
    /// The line, from 1.
    pub line: usize,
    /// What was found.
    pub message: String,
    /// The lost file. A folder ends in a slash.
    pub file: Option<String>,
    /// Where the lost file is now, unless it was deleted.
    pub moved_to: Option<String>,
    /// The sentence that names the lost file.
    pub quote: Option<String>,
    /// A short name, which `adr doubts dismiss` takes.
    pub fingerprint: String,
}

/// The sorts of hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintKind {
    /// The record is proposed, and code cites it.
    CitedByCode,
    /// The record is proposed, and accepted records build on it.
    BuiltOn,
    /// The record has been proposed for over 90 days.
    LongProposed,
    /// The record's date for a review has passed.
    ReviewDue,
    /// The record links to or names a file that git once had.
    LostFile,
}

impl HintKind {
    /// The lowercase name used in every output.
    pub fn name(self) -> &'static str {
        match self {
            Self::CitedByCode => "cited-by-code",
            Self::BuiltOn => "built-on",
            Self::LongProposed => "long-proposed",
            Self::ReviewDue => "review-due",
            Self::LostFile => "lost-file",
        }
    }
}

impl<'a> Drift<'a> {
    /// The hints of a log on this day. It reads every file of the project, and asks git for its history.
    pub fn of(log: &'a Log, today: Date) -> Self {
        let mut history = log.project().history();
        let mut hints = Vec::new();
        if log.count(Effective::Proposed) > 0 {
            hints.extend(cited_by_code(log));
            hints.extend(built_on(log));
            hints.extend(long_proposed(log, &history, today));
        }
        hints.extend(reviews_due(log, today));
        hints.extend(drift::lost_files(log, &mut history).into_iter().map(lost));
        let dismissed = Dismissed::of(log.project());
        hints.retain(|hint| !dismissed.has(&hint.fingerprint));
        hints.sort_by_key(|hint| (hint.record, hint.kind));
        Self {
            hints,
            gaps: history.gaps().to_vec(),
        }
    }

    /// Keeps only the hints about one record, if one is given.
    #[must_use]
    pub fn about(mut self, record: Option<Record<'a>>) -> Self {
        if let Some(record) = record {
            self.hints.retain(|hint| hint.record == record.whole());
        }
        self
    }
}

impl<'a> Hint<'a> {
    fn new(record: Record<'a>, kind: HintKind, place: (&str, usize), message: String) -> Self {
        Self {
            record,
            id: record.id(),
            kind,
            path: place.0.into(),
            line: place.1,
            message,
            file: None,
            moved_to: None,
            quote: None,
            fingerprint: drift::fingerprint(record, &[kind.name()]),
        }
    }
}

fn as_key<S: serde::Serializer>(record: &Record, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&record.key())
}

fn proposal(record: Option<Record<'_>>) -> Option<Record<'_>> {
    record
        .map(Record::whole)
        .filter(|record| record.effective() == Effective::Proposed)
}

fn cited_by_code(log: &Log) -> Vec<Hint<'_>> {
    let mut files = log.project().files();
    files.retain(|file| is_code(file) && !log.is_own_file(file));
    // A hint shows its first file, and a program tells more than its configuration does.
    files.sort_by_cached_key(|file| (is_configuration(file), file.clone()));
    let by_file = log.project().scan(&files, |file, text| {
        // A citation borrows from the text, so the record is carried out by its key.
        let citations = log.citations(file, &text);
        if is_a_list_of_records(log, &citations) {
            return None;
        }
        let mut first_lines = BTreeMap::new();
        for citation in citations {
            if let Some(cited) = proposal(citation.cited.record()) {
                first_lines.entry(cited.key()).or_insert(citation.line);
            }
        }
        Some((file.to_owned(), first_lines))
    });
    let mut places: BTreeMap<Record, Vec<(&str, usize)>> = BTreeMap::new();
    for (file, first_lines) in &by_file {
        for (key, line) in first_lines {
            if let Some(record) = log.by_key(key) {
                places.entry(record).or_default().push((file, *line));
            }
        }
    }
    let mut hints = Vec::new();
    for (record, places) in places {
        let message = match places.len() {
            1 => "is proposed, but code cites it".into(),
            count => format!("is proposed, but {count} files of code cite it"),
        };
        hints.push(Hint::new(record, HintKind::CitedByCode, places[0], message));
    }
    hints
}

fn is_code(file: &str) -> bool {
    let is_in_docs = file.starts_with("docs/") || file.starts_with("doc/");
    !is_in_docs
        && Markup::of(file).is_none()
        && !NOT_CODE.iter().any(|ending| file.ends_with(ending))
}

fn is_configuration(file: &str) -> bool {
    [".yaml", ".yml", ".toml"]
        .iter()
        .any(|ending| file.ends_with(ending))
}

/// The menu of a documentation site, such as `mkdocs.yml` or `sidebars.js`, names most records whatever their status.
fn is_a_list_of_records(log: &Log, citations: &[Citation]) -> bool {
    let cited: BTreeSet<Record> = citations
        .iter()
        .filter_map(|it| it.cited.record())
        .collect();
    cited.len() >= SHORTEST_LIST && cited.len() * 2 > log.records().len()
}

fn built_on(log: &Log) -> Vec<Hint<'_>> {
    // For each proposal, the records that build on it, each with the file and line that say so.
    let mut builders: BTreeMap<Record, BTreeMap<Record, (&str, usize)>> = BTreeMap::new();
    for relation in log.relations() {
        if matches!(
            relation.kind(),
            RelationKind::Extends | RelationKind::Amends
        ) && let Some(base) = proposal(relation.to().record())
            && let Some(builder) = relation.from().record()
            && builder.effective().is_current()
            && let Some(stated) = relation.statements().next()
        {
            let place = (stated.record.path(), stated.line);
            builders.entry(base).or_default().insert(builder, place);
        }
    }
    let told_in_words = log.scan_own(|record, text| {
        let is_current = record.effective().is_current();
        is_current.then(|| (record, bases_in(record, &text)))
    });
    for (builder, bases) in told_in_words {
        for (base, line) in bases {
            let of_base = builders.entry(base).or_default();
            of_base.entry(builder).or_insert((builder.path(), line));
        }
    }
    let mut hints = Vec::new();
    for (base, builders) in builders {
        let ids = builders.keys().map(|builder| builder.id().into());
        let names = budget::first_few(ids, MOST_NAMED).join(", ");
        let verb = if builders.len() == 1 {
            "builds"
        } else {
            "build"
        };
        let message = format!("is proposed, but the accepted {names} {verb} on it");
        if let Some(&place) = builders.values().next() {
            hints.push(Hint::new(base, HintKind::BuiltOn, place, message));
        }
    }
    hints
}

/// The proposals that a record's own text says it rests on, each with its line.
fn bases_in<'a>(record: Record<'a>, text: &str) -> Vec<(Record<'a>, usize)> {
    let log = record.log();
    let lines_above = if record.is_entry() {
        record.line() - 1
    } else {
        0
    };
    let mut bases = Vec::new();
    for citation in log.citations(record.path(), text) {
        if let Some(cited) = proposal(citation.cited.record())
            && drift::is_built_on(text, citation.range.start)
            && let Some(base) = log.by_key(&cited.key())
        {
            bases.push((base, lines_above + citation.line));
        }
    }
    bases
}

fn long_proposed<'a>(log: &'a Log, history: &History, today: Date) -> Vec<Hint<'a>> {
    let mut hints = Vec::new();
    for record in log.records() {
        if record.effective() != Effective::Proposed {
            continue;
        }
        // A single-file log is older than most of its entries.
        let added = history
            .added_on(record.path())
            .filter(|_| !record.is_entry());
        let Some(since) = record.date().or(added) else {
            continue;
        };
        let days = since.days_until(today);
        if days > DAYS_OF_PATIENCE {
            let message = format!("has been proposed since {since}, for {days} days");
            let place = (record.path(), record.line());
            hints.push(Hint::new(record, HintKind::LongProposed, place, message));
        }
    }
    hints
}

fn reviews_due(log: &Log, today: Date) -> Vec<Hint<'_>> {
    log.scan_own(|record, text| {
        if record.effective().is_retired() {
            return None;
        }
        let review = drift::review_of(record, &text)?;
        if review.date.days_until(today) <= 0 {
            return None;
        }
        let message = format!("asks for a review by {}, which has passed", review.date);
        let place = (record.path(), review.line);
        Some(Hint {
            // To dismiss one date is not to dismiss the next.
            fingerprint: drift::fingerprint(record, &[&review.date.to_string()]),
            ..Hint::new(record, HintKind::ReviewDue, place, message)
        })
    })
}

fn lost(lost: LostFile<'_>) -> Hint<'_> {
    let when = match lost.date {
        Some(date) => format!("on {date}"),
        None => "in the working tree".into(),
    };
    let file = one_line(&lost.path);
    let message = match (&lost.moved_to, &lost.survivor) {
        (Some(new), _) => format!(
            "names {file}, which moved {when} and is now {}",
            one_line(new)
        ),
        (None, Some(one)) => format!(
            "names {file}, which was broken up {when}; one of its files is now {}",
            one_line(one)
        ),
        (None, None) => format!("names {file}, which was removed {when}"),
    };
    let place = (lost.record.path(), lost.line);
    Hint {
        fingerprint: lost.fingerprint(),
        file: Some(lost.path),
        moved_to: lost.moved_to,
        quote: Some(lost.quote),
        ..Hint::new(lost.record, HintKind::LostFile, place, message)
    }
}
