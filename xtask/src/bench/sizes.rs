//! How many characters compaction has an agent read. These are sizes, not scores of meaning or promised savings.

use adr_compact::compaction::{Choice, Question, perform};
use adr_context::{Context, Query, Situation, budget};
use adr_core::{Date, Project, text};
use anyhow::Context as _;
use serde_json::{Value, json};
use std::path::Path;

/// The opening of each decision stands in for a drafted line of this size.
const LINE_BYTES: usize = 200;
/// How many records, evenly spread, are looked up.
const LOOKUPS: usize = 25;

pub(super) fn run(original: &Path) -> anyhow::Result<()> {
    let (original, copy) = (Project::open(original)?, tempfile::tempdir()?);
    std::fs::write(copy.path().join(".adr.yaml"), "")?;
    for file in original.files() {
        adr_compact::replace_file(
            &copy.path().join(&file),
            &original.read(&file)?.unwrap_or_default(),
        )?;
    }
    let project = Project::open(copy.path())?;
    let log = project.load()?;
    let current: Vec<_> = log
        .records()
        .filter(|record| record.effective().is_current())
        .collect();
    let lookups = |with_source: bool| {
        let log = project.load()?;
        let size = |record: &adr_core::Record| {
            let mut query = Query::default();
            query.id = Some(record.key());
            let source = if with_source {
                record.text()?.chars().count()
            } else {
                0
            };
            anyhow::Ok(budget::size(&Context::of(&log, &query, &Situation::default())?) + source)
        };
        let mut sizes = current
            .iter()
            .step_by(current.len().div_ceil(LOOKUPS).max(1))
            .map(size)
            .collect::<anyhow::Result<Vec<_>>>()?;
        sizes.sort_unstable();
        sizes
            .get(sizes.len() / 2)
            .copied()
            .context("the log has no current record")
    };
    let (cold, first) = (lookups(true)?, publish(&project)?);
    let warm = lookups(false)?;
    std::fs::write(
        copy.path().join(current[0].path()),
        current[0].text()? + "\nOne more line.\n",
    )?;
    let refresh = publish(&project)?;
    println!(
        "\n| Of {} records | Records read | Characters |\n|---|--:|--:|",
        log.records().len()
    );
    println!(
        "| Evidence for the first drafting | {} | {} |\n| Evidence for a refresh after one edit | {} | {} |",
        first.0, first.1, refresh.0, refresh.1
    );
    println!(
        "| One look-up with a fresh CURRENT, median | | {warm} |\n| One look-up without it, and a read of the source, median | 1 | {cold} |"
    );
    Ok(())
}

/// Publishes a summary of the scratch copy. Gives the records and characters of evidence that it took.
fn publish(project: &Project) -> anyhow::Result<(usize, usize)> {
    let today = Date::new(2026, 1, 1).context("the calendar has this day")?;
    let step = |request: Value| {
        anyhow::Ok(serde_json::to_value(perform(
            project,
            &serde_json::from_value(request)?,
            today,
        )?)?)
    };
    let plan = step(json!({ "action": "start", "mode": "summary" }))?["plan"]
        .as_str()
        .unwrap_or_default()
        .to_owned();
    let answer = |choice| {
        Question::of(project, &plan, Default::default())?.answer(
            project,
            choice,
            "bench",
            Default::default(),
        )
    };
    answer(Choice::Draft)?;
    let (log, mut page) = (project.load()?, json!({ "required_done": false }));
    let (mut characters, mut summary, mut coverage) = (0, Vec::new(), Vec::new());
    while page["required_done"] == false {
        page = step(json!({ "action": "evidence", "plan": plan, "cursor": page["next"] }))?;
        characters += budget::size(&page);
        for entry in page["entries"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|entry| entry["continues"] == false)
        {
            let record = log.find(entry["id"].as_str().unwrap_or_default())?;
            let opening = record
                .body()?
                .decision()
                .map_or(record.title().into(), |decision| {
                    text::one_line(decision.text)
                });
            summary.push(
                json!({ "text": text::clip(&opening, LINE_BYTES), "sources": [record.id()] }),
            );
            coverage.push(json!({ "source": record.id(), "disposition": "retain" }));
        }
    }
    step(
        json!({ "action": "submit", "plan": plan, "candidate": { "summary": summary, "coverage": coverage } }),
    )?;
    answer(Choice::Publish)?;
    Ok((summary.len(), characters))
}
