//! Findings for code hosts: GitHub's annotations, SARIF, and GitLab's Code Quality report.

use crate::output::{Output, say};
use adr_context::Checked;
use adr_core::check::{Check, Finding, Severity, fingerprints};
use adr_core::text::{one_line, printable};
use adr_core::{Project, path};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

/// All but the characters that stand for themselves in any part of a URI's path.
const ESCAPED_IN_URI: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~');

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
        let level = match finding.severity {
            Severity::Error => "error",
            Severity::Note => "notice",
            _ => "warning",
        };
        let mut columns = String::new();
        if let Some(range) = &finding.columns {
            // GitHub's last column is a part of the range.
            let last = range.start.max(range.end - 1);
            columns = format!(",col={},endColumn={last}", range.start);
        }
        say!(
            out,
            "::{level} file={file},line={line}{columns},title={code}::{}",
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
    for (finding, fingerprint) in checked.findings.iter().zip(fingerprints(&checked.findings)) {
        results.push(sarif_result(finding, &fingerprint, project));
    }
    let driver = json!({ "name": "adr", "version": env!("CARGO_PKG_VERSION"), "rules": rules });
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{ "tool": { "driver": driver }, "columnKind": "unicodeCodePoints", "results": results }],
    })
}

fn sarif_rule(check: &Check) -> Value {
    json!({
        "id": check.code,
        "shortDescription": { "text": check.summary },
        "fullDescription": { "text": format!("{} {}", check.summary, first_paragraph(check.details)) },
        "help": { "text": check.details, "markdown": check.details },
    })
}

/// GitHub takes a description of at most 1,024 characters.
fn first_paragraph(details: &str) -> String {
    one_line(details.split("\n\n").next().unwrap_or(details))
}

fn sarif_result(finding: &Finding, fingerprint: &str, project: &Project) -> Value {
    let file = in_repository(project, &finding.path);
    let uri = utf8_percent_encode(&file, ESCAPED_IN_URI).to_string();
    let mut region = json!({ "startLine": finding.line });
    if let Some(columns) = &finding.columns {
        region["startColumn"] = columns.start.into();
        region["endColumn"] = columns.end.into();
    }
    let location = json!({ "artifactLocation": { "uri": uri }, "region": region });
    json!({
        "ruleId": finding.code,
        "level": finding.severity,
        "message": { "text": format!("{}: {}", finding.message, finding.repair) },
        "locations": [{ "physicalLocation": location }],
        "partialFingerprints": { "adrFinding/v1": fingerprint },
    })
}

pub(super) fn gitlab(checked: &Checked, project: &Project) -> Vec<Value> {
    let mut issues = Vec::new();
    for (finding, fingerprint) in checked.findings.iter().zip(fingerprints(&checked.findings)) {
        let severity = match finding.severity {
            Severity::Error => "major",
            Severity::Note => "info",
            _ => "minor",
        };
        issues.push(json!({
            "check_name": finding.code,
            "description": format!("{}: {}", finding.message, finding.repair),
            "fingerprint": fingerprint,
            "severity": severity,
            "location": { "path": in_repository(project, &finding.path), "lines": { "begin": finding.line } },
        }));
    }
    issues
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
