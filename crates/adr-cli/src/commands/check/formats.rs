//! The same findings for a terminal, for GitHub's annotations and as SARIF.

use crate::output::{self, Output, say};
use adr_context::Checked;
use adr_core::check::{Check, Finding, Severity};
use adr_core::text::{clip, one_line, printable};
use adr_core::{Log, Project, path};
use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde_json::{Value, json};

/// The quoted line only shows the place, so the opening of a long one is enough.
const QUOTED_BYTES: usize = 120;

pub(super) fn text(out: &mut Output, checked: &Checked, log: &Log) {
    for findings in checked.findings.chunk_by(|a, b| a.path == b.path) {
        let source = log
            .project()
            .read_text(&findings[0].path)
            .ok()
            .flatten()
            .unwrap_or_default();
        // The findings of a file are in order of line, so one pass over it serves them all.
        let mut lines = source.lines();
        let mut number = 0;
        let mut line = "";
        for finding in findings {
            if finding.line > number {
                line = lines.nth(finding.line - number - 1).unwrap_or_default();
                number = finding.line;
            }
            let quoted = clip(line.trim_end(), QUOTED_BYTES);
            say!(out, "{}\n", render(finding, &printable(&quoted)));
        }
    }
    let records = count(log.records().len(), "record");
    let errors = count(checked.errors, "error");
    let warnings = count(checked.warnings, "warning");
    say!(out, "Checked {records}: {errors}, {warnings}.");
    if log.is_empty() {
        output::note(&crate::session::no_log(log));
    }
}

fn count(number: usize, noun: &str) -> String {
    match number {
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}

fn render(finding: &Finding, line: &str) -> String {
    let level = if finding.severity == Severity::Error {
        Level::ERROR
    } else {
        Level::WARNING
    };
    let title = level
        .primary_title(one_line(&finding.message))
        .id(finding.code);
    let path = one_line(&finding.path);
    let group = if line.is_empty() {
        title.element(Origin::path(path).line(finding.line))
    } else {
        let snippet = Snippet::source(line).line_start(finding.line).path(path);
        title.element(snippet.annotation(AnnotationKind::Primary.span(0..line.len())))
    };
    Renderer::styled().render(&[group.element(Level::HELP.message(one_line(&finding.repair)))])
}

pub(super) fn github(out: &mut Output, checked: &Checked, project: &Project) {
    for finding in &checked.findings {
        let Finding {
            code,
            line,
            message,
            repair,
            ..
        } = finding;
        let file = annotation_text(&in_repository(project, &finding.path))
            .replace(':', "%3A")
            .replace(',', "%2C");
        let level = if finding.severity == Severity::Error {
            "error"
        } else {
            "warning"
        };
        say!(
            out,
            "::{level} file={file},line={line},title={code}::{}",
            annotation_text(&format!("{message}\n{repair}"))
        );
    }
}

/// An annotation is one line, in which GitHub decodes percent signs.
fn annotation_text(text: &str) -> String {
    printable(text).replace('%', "%25").replace('\n', "%0A")
}

pub(super) fn sarif(checked: &Checked, project: &Project) -> Value {
    let rules: Vec<Value> = Check::all().map(sarif_rule).collect();
    let mut results = Vec::new();
    for finding in &checked.findings {
        results.push(sarif_result(finding, project));
    }
    let driver = json!({ "name": "adr", "version": env!("CARGO_PKG_VERSION"), "rules": rules });
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{ "tool": { "driver": driver }, "results": results }],
    })
}

fn sarif_rule(check: &Check) -> Value {
    json!({
        "id": check.code,
        "shortDescription": { "text": check.summary },
        "help": { "text": check.details },
    })
}

fn sarif_result(finding: &Finding, project: &Project) -> Value {
    let uri = path::link("", &in_repository(project, &finding.path));
    let location = json!({
        "artifactLocation": { "uri": uri },
        "region": { "startLine": finding.line },
    });
    json!({
        "ruleId": finding.code,
        "level": finding.severity,
        "message": { "text": format!("{}: {}", finding.message, finding.repair) },
        "locations": [{ "physicalLocation": location }],
    })
}

/// Code hosts place a finding by its path in the repository, which a project may be a folder of.
fn in_repository(project: &Project, file: &str) -> String {
    let checkout = project
        .root()
        .ancestors()
        .find(|folder| folder.join(".git").exists());
    let folder = checkout.and_then(|checkout| project.root().strip_prefix(checkout).ok());
    path::join(
        &folder
            .map(|folder| folder.to_string_lossy().replace('\\', "/"))
            .unwrap_or_default(),
        file,
    )
}
