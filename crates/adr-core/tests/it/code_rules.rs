//! The rules that a record states for code.

use crate::log;
use adr_core::check::{self, Finding};
use adr_core::{Project, code_rules};

fn record(status: &str, rules: &str) -> String {
    format!("# 1. Dates\n\nStatus: {status}\n\n```adr-rules\n{rules}\n```\n")
}

fn findings(files: &[(&str, &str)]) -> Vec<Finding> {
    let log = log(files);
    let (mut found, rules) = check::records_and_code_rules(&log);
    found.extend(check::code(&log, &rules));
    found.retain(|it| it.code.starts_with("rule-") || it.code == "dead-glob");
    check::tidy(&log, found)
}

/// Such as "Error rule-broken a.js:2". The block's first rule is on line 6 of the record.
fn described(files: &[(&str, &str)]) -> String {
    let mut all = Vec::new();
    for it in findings(files) {
        let name = it.path.rsplit('/').next().unwrap();
        all.push(format!("{:?} {} {name}:{}", it.severity, it.code, it.line));
    }
    all.join("; ")
}

fn broken_lines(rules: &str, code: &str) -> Vec<usize> {
    let files = [
        ("0001-dates.md", &*record("Accepted", rules)),
        ("/src/a.js", code),
    ];
    let found = findings(&files);
    assert!(found.iter().all(|it| it.code == "rule-broken"), "{found:?}");
    found.iter().map(|it| it.line).collect()
}

#[test]
fn each_kind_of_rule_finds_its_breaches() {
    let rows: [(&str, &str, &[usize]); 18] = [
        (
            "- forbid: moment",
            "momentum\nmoment()\nmy_moment\n'moment-tz'",
            &[2, 4],
        ),
        ("- forbid: .unwrap(", "x.unwrap()\nx.unwrap_or(1)", &[1]),
        ("- forbid: 1.10", "1.1\n1.10", &[2]),
        ("- forbid: moment", "日付はmomentで", &[1]),
        (
            "- forbid: moment",
            "moment // adr:ignore\nmoment, moment",
            &[2],
        ),
        ("- forbid: moment\n- forbid: mom", "mom moment", &[1, 1]),
        (
            "- forbid-regex: ^var\\b",
            "var a\r\n var b\r\nvar c",
            &[1, 3],
        ),
        ("- forbid-regex: ;$", "a;\r\nb\r\n", &[1]),
        ("- forbid-regex: (?i)дата", "ДАТА", &[1]),
        ("- forbid-regex: \\w+Sync\\(", "read()\nreadSync(", &[2]),
        (
            "- forbid-regex: use\\s+(legacy|old)::x?",
            "use  old::\nold::",
            &[1],
        ),
        ("- forbid-regex: a(longer)?b|\\d", "ab\nlonger\n7", &[1, 3]),
        ("- require: use strict\n  in: src", "'use strict'", &[]),
        ("- require: use strict\n  in: src", "\nuse stricter", &[1]),
        ("- require-regex: ^// SPDX\n  in: '*.js'", "a // SPDX", &[1]),
        ("- forbid-path: ['*.js', '*.jsx']", "", &[1]),
        ("- forbid-path: '*.py'", "", &[]),
        ("forbid: moment\nin: ./src/", "moment", &[1]),
    ];
    for (rules, code, lines) in rows {
        assert_eq!(broken_lines(rules, code), lines, "{rules} on {code}");
    }
}

#[test]
fn a_finding_has_the_range_the_record_and_its_words() {
    let rules = record("Accepted", "- forbid: moment\n  say: Use date-fns.");
    let code = "a\né = moment()";
    let [found] = &findings(&[("0001-dates.md", &rules), ("/src/a.js", code)])[..] else {
        panic!("not one finding");
    };
    assert_eq!(&code[found.range.clone().unwrap()], "moment");
    assert_eq!(found.columns, Some(5..11));
    assert_eq!(found.record.as_deref(), Some("ADR-0001"));
    assert_eq!(found.message, "ADR-0001 forbids `moment`");
    assert_eq!(found.repair, "Use date-fns. (docs/adr/0001-dates.md:6)");
}

#[test]
fn a_rule_is_about_its_files_alone() {
    let rules = "- forbid: moment\n  in: src/**, lib\n  except:\n    - src/legacy/**";
    let files = [
        ("0001-dates.md", &*record("Accepted", rules)),
        ("/src/a.js", "moment"),
        ("/src/legacy/b.js", "moment"),
        ("/src/c.bin", "moment\0"),
        ("/lib/d.js", "moment"),
        ("/test/e.js", "moment"),
    ];
    assert_eq!(
        described(&files),
        "Error rule-broken d.js:1; Error rule-broken a.js:1"
    );
    let everywhere = record("Accepted", "- forbid: moment");
    assert_eq!(
        described(&[("0001-dates.md", &everywhere), ("README.md", "moment")]),
        ""
    );
}

#[test]
fn a_rule_binds_only_while_its_record_is_current() {
    let rules = "- forbid: moment\n- forbids: luxon\n- forbid: dayjs\n  in: gone";
    let notes = "Note rule-malformed 0001-dates.md:7; Note dead-glob 0001-dates.md:9; Note rule-broken a.js:1";
    let faults = "Error rule-malformed 0001-dates.md:7; Warning dead-glob 0001-dates.md:9; Error rule-broken a.js:1";
    for (status, successor, expected) in [
        ("Accepted", "Accepted", faults),
        (
            "Accepted",
            "Accepted\nSupersedes in part: ADR-1 (zones)",
            faults,
        ),
        ("Accepted", "Proposed\nSupersedes: ADR-1", faults),
        ("Accepted", "Accepted\nSupersedes: ADR-1", ""),
        ("Deprecated", "Accepted", ""),
        ("Rejected", "Accepted", ""),
        ("Proposed", "Accepted", notes),
        ("Parked", "Accepted", notes),
    ] {
        let files = [
            ("0001-dates.md", &*record(status, rules)),
            (
                "0002-time.md",
                &format!("# 2. Time\n\nStatus: {successor}\n"),
            ),
            ("/src/a.js", "moment"),
        ];
        assert_eq!(described(&files), expected, "{status}, {successor}");
    }
}

#[test]
fn each_entry_of_a_single_file_has_its_own_rules() {
    let entry = |id, status, word| {
        format!("## {id}: No {word}\n\nStatus: {status}\n\n```adr-rules\n- forbid: {word}\n```\n\n")
    };
    let text = entry("D-001", "Deprecated", "luxon") + &entry("D-002", "Accepted", "moment");
    let files = [("/DECISIONS.md", &*text), ("/a.js", "luxon\nmoment")];
    assert_eq!(described(&files), "Error rule-broken a.js:2");
}

#[test]
fn a_malformed_rule_names_its_line_and_cause_and_stops_no_other() {
    for (rule, line, cause) in [
        ("- forbids: a", 6, "did you mean `forbid`"),
        ("- forbid: a\n  require: b", 6, "exactly one"),
        ("- forbid: a\n  forbid: b", 7, "given twice"),
        ("- forbid: #include", 6, "in quotes"),
        (
            "- forbid: a\n  in: **/*.js",
            6,
            "at line 7; put the value in quotes",
        ),
        ("- forbid: a\n  in: src/{a", 7, "is no glob"),
        ("- forbid: a\n  in: '!src'", 7, "under `except`"),
        ("- forbid: [a, b]", 6, "one text"),
        ("- forbid: a\n  level: fatal", 7, "`error` or `warning`"),
        ("- forbid-regex: (?<=a)b", 6, "look-around"),
        ("- forbid-regex: a*", 6, "empty text"),
        ("- forbid-regex: (a{1000}){1000}", 6, "too large"),
        ("- require: a", 6, "with `in`"),
        ("- forbid:a", 6, "space after the colon"),
        ("- forbid: 'a", 6, "at line"),
    ] {
        let rules = record(
            "Accepted",
            &format!("{rule}\n- forbid: moment\n  level: warning"),
        );
        let found = findings(&[("0001-dates.md", &rules), ("/src/a.js", "moment")]);
        let [fault, breach] = &found[..] else {
            panic!("{rule}: {found:?}");
        };
        assert_eq!((fault.code, fault.line), ("rule-malformed", line), "{rule}");
        assert!(fault.repair.contains(cause), "{rule}: {}", fault.repair);
        assert_eq!(breach.severity, check::Severity::Warning);
    }
}

#[test]
fn each_markup_has_its_block_and_an_example_is_none() {
    let rule = "- forbid: moment\n  in: src";
    let indented = "   - forbid: moment\n     in: src";
    let further = indented.replace("   ", "      ");
    for (extension, body, line) in [
        (
            "md",
            format!("~~~yaml adr-rules\n# Why\n{rule}\n~~~"),
            Some(5),
        ),
        (
            "md",
            format!("1. So:\n\n   ```adr-rules\n{indented}\n   ```"),
            Some(6),
        ),
        (
            "md",
            format!("````markdown\n```adr-rules\n{rule}\n```\n````"),
            None,
        ),
        ("md", format!("<!--\n```adr-rules\n{rule}\n```\n-->"), None),
        (
            "rst",
            format!(".. code-block:: adr-rules\n   :caption: Dates\n\n{indented}\n\nEnd"),
            Some(6),
        ),
        (
            "rst",
            format!("Write::\n\n   .. code:: adr-rules\n\n{further}"),
            None,
        ),
        (
            "adoc",
            format!("[source,adr-rules]\n.Dates\n----\n{rule}\n----"),
            Some(6),
        ),
        (
            "adoc",
            format!("////\n[source,adr-rules]\n----\n{rule}\n----\n////"),
            None,
        ),
    ] {
        let log = log(&[(
            &format!("0001-dates.{extension}"),
            &format!("Status: Accepted\n\n{body}\n"),
        )]);
        let lines: Vec<usize> = code_rules::of(&log).iter().map(|rule| rule.line).collect();
        assert_eq!(lines, Vec::from_iter(line), "{body}");
    }
}

#[test]
fn a_record_and_code_give_the_same_however_they_are_saved() {
    let rules = record("Accepted", "- forbid: moment\n  in: src");
    let savings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace('\n', "\r").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace("  ", "\u{a0}\u{a0}").into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    ];
    for save in savings {
        let files = [
            ("adr/0001-dates.md", save(&rules)),
            ("src/a.js", save("a\nb moment\n")),
        ];
        let log = Project::from_files(files).unwrap().load().unwrap();
        let found = check::code(&log, &code_rules::of(&log));
        let places: Vec<_> = found
            .iter()
            .map(|it| (it.line, it.columns.clone()))
            .collect();
        assert_eq!(places, [(2, Some(3..9))]);
    }
}
