//! The templates that a log keeps for its new records.

use super::NewRecord;
use super::models::LARGEST_MODEL;
use crate::discovery::{Exclusion, names};
use crate::{Log, Markup, path};

/// Where adr-tools keeps its template, which has placeholders of its own.
const OF_ADR_TOOLS: &str = "templates/template.md";

/// The path of each template of the log.
pub(crate) fn all(log: &Log) -> impl Iterator<Item = &str> {
    let passed_over = log.passed_over().iter();
    let templates = passed_over.filter(|file| file.exclusion == Exclusion::Template);
    templates.map(|file| file.path.as_str())
}

/// The paths of the templates that could serve a new record at `record_path`, the likeliest first.
pub(crate) fn near<'a>(log: &'a Log, record_path: &str) -> Vec<&'a str> {
    let mut templates = Vec::new();
    for file in all(log) {
        let mut folder = path::folder(file);
        if path::file_name(folder).to_lowercase().contains("template") {
            folder = path::folder(folder);
        }
        if path::below(folder, record_path).is_some() {
            templates.push(file);
        }
    }
    templates.sort_by_key(|file| (!file.ends_with(OF_ADR_TOOLS), path::file_name(file).len()));
    templates
}

/// The text of a template, or why it cannot be used. `status` is the log's word for a proposal.
pub(super) fn read(
    log: &Log,
    file: &str,
    record: &NewRecord,
    status: &str,
) -> Result<String, String> {
    if Markup::of(file) != Markup::of(record.path) {
        return Err("it is in another markup than the new record".into());
    }
    let text = match log.project().read_text(file) {
        Ok(Some(text)) => text.replace("\r\n", "\n"),
        Ok(None) => return Err("it is no longer there".into()),
        Err(error) => return Err(error.to_string()),
    };
    if text.len() as u64 > LARGEST_MODEL {
        return Err("it is larger than 1 MiB".into());
    }
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    if !file.ends_with(OF_ADR_TOOLS) {
        return Ok(text);
    }
    // The title goes in last, since it may hold any of these words.
    let text = text
        .replace("NUMBER", &names::id_of(record.path).key)
        .replace("DATE", &record.today.to_string());
    Ok(text
        .replace("STATUS", status)
        .replace("TITLE", record.title))
}
