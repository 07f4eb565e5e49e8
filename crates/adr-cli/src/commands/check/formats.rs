//! The same findings for a terminal, for GitHub's annotations and as SARIF.

use crate::output::{self, Output, say};
use adr_context::Checked;
use adr_core::check::{Check, Finding, Severity};
use adr_core::text::{clip, one_line, printable};
use adr_core::{Log, Project, path};
use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde_json::{Value, json};

pub(super) fn text(out: &mut Output, checked: &Checked, log: &Log) {
    for findings in checked.findings.chunk_by(|a, b| a.path == b.path) {
        let source = log
            .project()
            .read_text(&findings[0].path)
            .ok()
            .flatten()
            .unwrap_or_default();
        let (mut lines, mut current) = (source.lines(), (0, ""));
        for finding in findings {
            if finding.line > current.0 {
                current = (
                    finding.line,
                    lines.nth(finding.line - current.0 - 1).unwrap_or_default(),
                );
            }
            let line = current.1.trim_end();
            say!(out, "{}\n", render(finding, &printable(&clip(line, 120))));
        }
    }
    let count =
        |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let (errors, warnings) = (
        count(checked.errors, "error"),
        count(checked.warnings, "warning"),
    );
    say!(
        out,
        "Checked {}: {errors}, {warnings}.",
        count(log.records().len(), "record")
    );
    if log.is_empty() {
        output::note(&crate::session::no_log(log));
    }
}

fn render(finding: &Finding, line: &str) -> String {
    let level = if finding.severity == Severity::Error {
        Level::ERROR
    } else {
        Level::WARNING
    };
    let (title, path) = (
        level
            .primary_title(one_line(&finding.message))
            .id(finding.code),
        one_line(&finding.path),
    );
    let group = if line.is_empty() {
        title.element(Origin::path(path).line(finding.line))
    } else {
        let snippet = Snippet::source(line).line_start(finding.line).path(path);
        title.element(snippet.annotation(AnnotationKind::Primary.span(0..line.len())))
    };
    Renderer::styled().render(&[group.element(Level::HELP.message(one_line(&finding.repair)))])
}

pub(super) fn github(out: &mut Output, checked: &Checked, project: &Project) {
    let data = |text: &str| printable(text).replace('%', "%25").replace('\n', "%0A");
    for finding in &checked.findings {
        let Finding {
            code,
            line,
            message,
            repair,
            ..
        } = finding;
        let file = data(&in_repository(project, &finding.path))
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
            data(&format!("{message}\n{repair}"))
        );
    }
}

pub(super) fn sarif(checked: &Checked, project: &Project) -> Value {
    let rule = |check: &Check| json!({ "id": check.code, "shortDescription": { "text": check.summary }, "help": { "text": check.details } });
    let result = |finding: &Finding| {
        let uri = path::link("", &in_repository(project, &finding.path));
        json!({
            "ruleId": finding.code,
            "level": finding.severity,
            "message": { "text": format!("{}: {}", finding.message, finding.repair) },
            "locations": [{ "physicalLocation": { "artifactLocation": { "uri": uri }, "region": { "startLine": finding.line } } }],
        })
    };
    let driver = json!({ "name": "adr", "version": env!("CARGO_PKG_VERSION"), "rules": Vec::from_iter(Check::all().map(rule)) });
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{ "tool": { "driver": driver }, "results": Vec::from_iter(checked.findings.iter().map(result)) }],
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
