//! What prose says of a record is shown as a doubt.

use crate::log;
use adr_core::doubts::{Doubt, Extent};
use adr_core::{Log, Project};

fn record(number: usize, status: &str, body: &str) -> String {
    format!("# {number}. Rule {number}\n\nStatus: {status}\n\n## Decision\n\n{body}\n")
}

/// Four accepted records, of which the one with this number has this body.
fn log_with(number: usize, body: &str) -> Log {
    let names = [
        "0001-oven.md",
        "0002-rota.md",
        "0003-queue.md",
        "0004-van.md",
    ];
    let texts = [1, 2, 3, 4].map(|own| {
        let body = if own == number {
            body
        } else {
            "We bake at dawn."
        };
        record(own, "Accepted", body)
    });
    let files: Vec<(&str, &str)> = names
        .into_iter()
        .zip(texts.iter().map(String::as_str))
        .collect();
    log(&files)
}

/// Such as "2 by 3 (the night rule)". "(…)" is a part whose words are not known.
fn describe(doubt: &Doubt) -> String {
    let number = |id: &str| {
        id.trim_start_matches("ADR-")
            .trim_start_matches('0')
            .to_owned()
    };
    let mut words = number(doubt.record.id());
    if let Some(other) = doubt.other {
        words += &format!(" by {}", number(other.id()));
    }
    if doubt.extent != Extent::Whole {
        words += &format!(" ({})", doubt.extent.scope().unwrap_or("…"));
    }
    words
}

/// All doubts of a log. Asking about each record alone, which parses less, must give the same.
fn doubts_of(log: &Log) -> Vec<Doubt<'_>> {
    let doubts = log.doubts();
    let one_by_one: Vec<Doubt> = log.records().flat_map(|record| record.doubts()).collect();
    assert_eq!(doubts, one_by_one);
    doubts
}

fn described(log: &Log) -> String {
    Vec::from_iter(doubts_of(log).iter().map(describe)).join("; ")
}

/// Each row is the body of the record with this number, and the doubts that it raises.
fn check(number: usize, rows: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (body, expected) in rows {
        let found = described(&log_with(number, body));
        if found != *expected {
            wrong.push(format!("{body}\n    gives \"{found}\", not \"{expected}\""));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_successor_says_that_it_replaces_a_record() {
    check(
        3,
        &[
            ("This decision **reverses** ADR-0002.", "2 by 3"),
            ("This replaces [the rota](0002-rota.md).", "2 by 3"),
            (
                "This replaces [the rota][r].\n\n[r]: 0002-rota.md",
                "2 by 3",
            ),
            ("This scheme replaces the one set out in ADR 2.", "2 by 3"),
            ("This record supersedes ADRs 1 and 2.", "1 by 3; 2 by 3"),
            ("This record has replaced ADR-2.", "2 by 3"),
            ("Once accepted, this supersedes ADR-2.", "2 by 3"),
            ("We queue orders, replacing ADR-2.", "2 by 3"),
            ("### A queue (supersedes ADR-2)", "2 by 3"),
            ("ADR-2 is superseded by this record.", "2 by 3"),
            (
                "- [ADR-0002](0002-rota.md) — deprecated by this ADR",
                "2 by 3",
            ),
            (
                "| Record | Effect |\n|---|---|\n| ADR-2 | Superseded |",
                "2",
            ),
            (
                "This record supersedes:\n\n- ADR-1\n- ADR-2",
                "1 by 3; 2 by 3",
            ),
            ("ADR-2 set a rota. This record overturns it.", "2 by 3"),
            ("ADR-2 no longer applies.", "2 by 3"),
            ("This replaces [2. Keep a rota](0002-rota.md).", "2 by 3"),
            ("ADR-2 set a rota. That rule is withdrawn.", "2 by 3 (…)"),
            ("This record is meant to supersede ADR-2.", "2 by 3"),
            ("This supersedes section 3 of ADR-2.", "2 by 3 (section 3)"),
            (
                "Since a queue can fail, we replace the limit set in ADR-2.",
                "2 by 3 (the limit)",
            ),
            (
                "ADR-2's rule that nobody may rest is withdrawn.",
                "2 by 3 (…)",
            ),
            ("The rota (ADR-2) is no longer used.", "2 by 3 (…)"),
        ],
    );
}

#[test]
fn a_successor_says_that_it_replaces_a_part() {
    check(
        3,
        &[
            (
                "This supersedes the night rule of ADR-2.",
                "2 by 3 (the night rule)",
            ),
            (
                "This replaces ADR-2's night rule with a queue.",
                "2 by 3 (night rule)",
            ),
            ("This supersedes ADR-2 §4.", "2 by 3 (§4)"),
            ("This partly supersedes ADR-2.", "2 by 3 (…)"),
            (
                "This supersedes ADR-2 for night shifts.",
                "2 by 3 (night shifts)",
            ),
            (
                "This supersedes ADR-2. The oven rule still applies.",
                "2 by 3 (…)",
            ),
            (
                "We will replace the night rule of ADR-2.",
                "2 by 3 (the night rule)",
            ),
            ("We drop the night rule of ADR-2.", "2 by 3 (…)"),
            (
                "This supersedes the limits of ADR-1 and ADR-2.",
                "1 by 3 (the limits); 2 by 3 (the limits)",
            ),
            (
                "- ADR-2 — supersedes the night rule.",
                "2 by 3 (the night rule)",
            ),
            ("- ADR-2 — the night rule is dropped.", "2 by 3 (…)"),
            ("Nights are free. The rest of ADR-2 stands.", "2 by 3 (…)"),
            (
                "In ADR-2 we chose a rota.\n\nHowever, nobody keeps to it.",
                "2 by 3 (…)",
            ),
            (
                "The night rule of ADR-2 is withdrawn.",
                "2 by 3 (The night rule)",
            ),
            (
                "- ADR-2: the rota; this record supersedes its night rule.",
                "2 by 3 (night rule)",
            ),
            (
                "This keeps ADR-1, and retires the night rule of ADR-2.",
                "2 by 3 (the night rule)",
            ),
            (
                "This supersedes the night rule of ADR-2, but not ADR-1.",
                "2 by 3 (the night rule)",
            ),
        ],
    );
}

#[test]
fn a_record_says_so_itself() {
    check(
        2,
        &[
            (
                "We bake.\n\n> **Superseded in part by [ADR 3](0003-queue.md).** Nights are free.",
                "2 by 3 (…)",
            ),
            ("We bake.\n\nThis decision was reversed by ADR-3.", "2 by 3"),
            ("We bake.\n\nADR-3 replaces this record.", "2 by 3"),
            (
                "We bake.\n\nThe night rule is superseded by ADR-3.",
                "2 by 3 (The night rule)",
            ),
            (
                "We bake.\n\nADR-3 overturns the night rule.",
                "2 by 3 (the night rule)",
            ),
            ("We bake.\n\nThis record is obsolete.", "2"),
            ("We bake.\n\nWe reverted this decision in May.", "2"),
            (
                "We bake.\n\nThis record was never built and has been abandoned.",
                "2",
            ),
            (
                "We bake.\n\nUpdate 2026-02-01: we no longer use the rota.",
                "2 (…)",
            ),
            (
                "We bake.\n\nThe rota is no longer used; see ADR-3.",
                "2 by 3 (…)",
            ),
            ("We bake.\n\n### The night rule (superseded)", "2 (…)"),
            ("We bake.\n\n_This section no longer applies._", "2 (…)"),
            (
                "We bake.\n\nUpdate 2026-02-01: the night rule is void.",
                "2 (…)",
            ),
            ("We bake. ~~Nobody works two nights in a row.~~", "2 (…)"),
            ("This record has moved to [ADR-3](0003-queue.md).", "2 by 3"),
        ],
    );
}

#[test]
fn denials_plans_and_the_affairs_of_others_raise_none() {
    let sentences = [
        "This does not supersede ADR-2.",
        "This extends ADR-2 rather than replacing it.",
        "This neither amends nor replaces ADR-2.",
        "This replaces no rule of ADR-2.",
        "ADR-2 is not reopened, amended, or superseded here.",
        "Nothing in ADR-2 is superseded.",
        "A broker would replace ADR-2.",
        "A later record will supersede ADR-2.",
        "We plan to replace ADR-2.",
        "If the queue works, it replaces ADR-2.",
        "This record is superseded once a broker runs.",
        "Does this replace ADR-2?",
        "Revisit this if:\n\n- ADR-2 is replaced.",
        "Option B undoes ADR-2.",
        "This amends ADR-2.",
        "We closed ticket 12 (superseded).",
        "Eine Warteschlange würde ADR-2 ersetzen.",
        "In ADR-2 we chose a rota. It works well.",
        "This supersedes spec 0002.",
        "ADR-2 replaces ADR-1.",
        "ADR-1 was superseded by ADR-2.",
        "- ADR-2 (supersedes ADR-1)",
        "A queue replaces the list (see ADR-2).",
        "We replace the list with the rota of ADR-2.",
        "This supersedes billing-service ADR-2.",
        "Stale orders are dropped, as in ADR-2.",
        "We lost the rota of ADR-2.",
        "Write \"this supersedes ADR-2\" in the header.",
        "```\nThis supersedes ADR-2.\n```",
        "<!-- This supersedes ADR-2. -->",
        "- Replace ADR-2 — rejected: too slow.",
        "We queue.\n\n## Alternatives\n\n### A broker\n\nIt replaces ADR-2.",
        "We wait ~~five~~ ten minutes.",
    ];
    check(3, &sentences.map(|sentence| (sentence, "")));
}

/// For each language: the whole, a part, a denial, and what the old record says of itself.
#[rustfmt::skip]
const LANGUAGES: [[&str; 4]; 19] = [
    ["Diese Entscheidung ersetzt ADR-2.", "Die Nachtregel aus ADR-2 wird durch dieses ADR ersetzt.", "Diese Entscheidung ersetzt ADR-2 nicht.", "Die Nachtregel wurde durch ADR-3 abgelöst."],
    ["Dit besluit vervangt ADR-2.", "Dit besluit vervangt de nachtregel van ADR-2.", "Dit besluit vervangt ADR-2 niet.", "De nachtregel is vervangen door ADR-3."],
    ["Cette décision remplace l'ADR-2.", "Cette décision remplace la règle de nuit de l'ADR-2.", "Cette décision ne remplace pas l'ADR-2.", "La règle de nuit est remplacée par l'ADR-3."],
    ["Esta decisión reemplaza al ADR-2.", "Este ADR sustituye la regla nocturna del ADR-2.", "Esta decisión no reemplaza al ADR-2.", "La regla nocturna fue sustituida por el ADR-3."],
    ["Esta decisão substitui o ADR-2.", "Esta decisão substitui a regra definida no ADR-2.", "Esta decisão não substitui o ADR-2.", "A regra noturna foi substituída pelo ADR-3."],
    ["Questa decisione sostituisce l'ADR-2.", "Questa decisione sostituisce la regola dell'ADR-2.", "Questa decisione non sostituisce l'ADR-2.", "La regola è stata sostituita dall'ADR-3."],
    ["Ta decyzja zastępuje ADR-2.", "Ta decyzja zastępuje regułę nocną z ADR-2.", "Ta decyzja nie zastępuje ADR-2.", "Reguła nocna została zastąpiona przez ADR-3."],
    ["Toto rozhodnutí nahrazuje ADR-2.", "Toto rozhodnutí ruší noční pravidlo z ADR-2.", "Toto rozhodnutí nenahrazuje ADR-2.", "Noční pravidlo bylo nahrazeno ADR-3."],
    ["Это решение заменяет ADR-2.", "Это решение отменяет ночное правило из ADR-2.", "Это решение не заменяет ADR-2.", "Ночное правило заменено решением ADR-3."],
    ["Це рішення замінює ADR-2.", "Це рішення скасовує нічне правило з ADR-2.", "Це рішення не замінює ADR-2.", "Нічне правило замінено рішенням ADR-3."],
    ["Detta beslut ersätter ADR-2.", "Detta beslut upphäver nattregeln i ADR-2.", "Detta beslut ersätter inte ADR-2.", "Nattregeln är ersatt av ADR-3."],
    ["Denne beslutning erstatter ADR-2.", "Denne beslutning ophæver natreglen i ADR-2.", "Denne beslutning erstatter ikke ADR-2.", "Natreglen er erstattet af ADR-3."],
    ["Denne beslutningen erstatter ADR-2.", "Denne beslutningen opphever nattregelen i ADR-2.", "Denne beslutningen erstatter ikke ADR-2.", "Nattregelen er erstattet av ADR-3."],
    ["Keputusan ini menggantikan ADR-2.", "Keputusan ini mencabut aturan malam dalam ADR-2.", "Keputusan ini tidak menggantikan ADR-2.", "Aturan malam telah digantikan oleh ADR-3."],
    ["Quyết định này thay thế ADR-2.", "Quyết định này bãi bỏ quy tắc ca đêm của ADR-2.", "Quyết định này không thay thế ADR-2.", "Quy tắc ca đêm đã bị thay thế bởi ADR-3."],
    ["Bu karar ADR-2 kararını geçersiz kılar.", "Bu karar ADR-2 içindeki gece kuralını iptal eder.", "Bu karar ADR-2 kararını geçersiz kılmaz.", "Gece kuralı ADR-3 tarafından geçersiz kılındı."],
    ["本決定は ADR-2 を置き換える。", "ADR-2 の夜勤規則を廃止する。", "本決定は ADR-2 を置き換えない。", "夜勤規則は ADR-3 で撤回された。"],
    ["이 결정은 ADR-2를 대체한다.", "ADR-2의 야간 규칙을 폐기한다.", "이 결정은 ADR-2를 대체하지 않는다.", "야간 규칙은 ADR-3으로 대체되었다."],
    ["本决策取代 ADR-2。", "ADR-2 的夜班规则已被本 ADR 取代。", "本决策不取代 ADR-2。", "夜班规则已被 ADR-3 取代。"],
];

#[test]
fn every_language_is_read() {
    let mut wrong = Vec::new();
    for [whole, part, denial, own] in LANGUAGES {
        for (number, body, expected) in [
            (3, whole, "2 by 3"),
            (3, part, "2 by 3 ("),
            (3, denial, ""),
            (2, own, "2 by 3 ("),
        ] {
            let found = described(&log_with(number, &format!("…\n\n{body}")));
            let opening = found.split_inclusive('(').next().unwrap_or_default();
            if opening != expected {
                wrong.push(format!("{body}\n    gives \"{found}\""));
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// The kinds of the doubts of two records with these statuses and bodies.
fn kinds(old: (&str, &str), new: (&str, &str)) -> String {
    let old = record(1, old.0, old.1);
    let new = record(2, new.0, new.1);
    let log = log(&[("0001-oven.md", &old), ("0002-rota.md", &new)]);
    Vec::from_iter(doubts_of(&log).iter().map(|doubt| doubt.kind.name())).join(" ")
}

#[test]
fn what_a_header_states_raises_none() {
    let old = ("Accepted", "We bake.");
    let whole = "This record replaces ADR-1.";
    let part = "This record replaces the night rule of ADR-1.";
    let in_part = "Accepted\nSupersedes: ADR-1 (the night rule)";
    assert_eq!(kinds(old, ("Accepted\nSupersedes: ADR-1", whole)), "");
    assert_eq!(kinds(old, (in_part, part)), "");
    assert_eq!(
        kinds(old, ("Accepted\nAmends: ADR-1", part)),
        "told-elsewhere"
    );
    assert_eq!(kinds(("Deprecated", "We bake."), ("Accepted", whole)), "");
}

#[test]
fn only_a_decided_record_is_heard() {
    let old = ("Accepted", "We bake.");
    let body = "This record replaces ADR-1.";
    assert_eq!(kinds(old, ("Proposed", body)), "");
    assert_eq!(kinds(old, ("Rejected", body)), "");
    assert_eq!(kinds(old, ("Deprecated", body)), "told-elsewhere");
    assert_eq!(
        kinds(
            ("Superseded by ADR-2", "We bake."),
            ("Proposed", "We queue.")
        ),
        "successor-undecided"
    );
}

#[test]
fn a_relation_that_cannot_be_applied_is_a_doubt() {
    let new = ("Accepted", "We queue.");
    assert_eq!(
        kinds(("Accepted\nSuperseded by: ADR-90", "We bake."), new),
        "told-in-body"
    );
    assert_eq!(
        kinds(("Accepted\nSuperseded by: none", "We bake."), new),
        ""
    );
    assert_eq!(
        kinds(
            ("Accepted", "We bake."),
            ("?\nSupersedes: ADR-1", "We queue.")
        ),
        "told-elsewhere"
    );
}

#[test]
fn a_status_that_lacks_its_by_does_not_doubt_the_successor() {
    let new = ("Accepted", "We queue.");
    for status in [
        "Superseded [0002](0002-rota.md)",
        "⌛️ Superseded [0002](0002-rota.md)",
        "Superseded ADR-2",
    ] {
        assert_eq!(kinds((status, "We bake."), new), "", "{status}");
    }
}

#[test]
fn a_part_of_a_retired_record_may_stand() {
    let old = ("Superseded by ADR-2", "We bake.");
    for (body, expected) in [
        ("The oven rule of ADR-1 still applies.", "part-may-stand"),
        (
            "This replaces ADR-1. The oven rule remains in force.",
            "part-may-stand",
        ),
        (
            "This supersedes only the night rule of ADR-1.",
            "part-may-stand",
        ),
        ("No rule of ADR-1 still applies.", ""),
        ("The text of ADR-1 is unchanged, for the record.", ""),
        ("The van is unchanged.", ""),
    ] {
        assert_eq!(kinds(old, ("Accepted", body)), expected, "{body}");
    }
    let new = ("Accepted", "We queue.");
    let note = "We bake.\n\n> ADR-2 replaced the rota. The oven rule still holds.";
    assert_eq!(kinds((old.0, note), new), "part-may-stand");
    assert_eq!(kinds((old.0, "We bake. The van is unchanged."), new), "");
}

#[test]
fn a_doubt_gives_its_sentence_however_the_file_is_saved() {
    let old = record(1, "Accepted", "We bake.");
    let new = record(
        2,
        "Accepted",
        "> We queue orders.\n> This record replaces\n> ADR-1. That is all.",
    );
    let utf_16 = format!("\u{feff}{new}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let variants: [Vec<u8>; 4] = [
        new.clone().into(),
        new.replace('\n', "\r\n").into(),
        format!("\u{feff}{}", new.trim_end()).into(),
        utf_16,
    ];
    let mut fingerprints = Vec::new();
    for bytes in variants {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("docs/adr");
        std::fs::create_dir_all(&root).unwrap();
        std::fs::write(root.join("0001-oven.md"), &old).unwrap();
        std::fs::write(root.join("0002-rota.md"), bytes).unwrap();
        let log = Project::open(folder.path()).unwrap().load().unwrap();
        let doubts = doubts_of(&log);
        let found = Vec::from_iter(
            doubts
                .iter()
                .map(|doubt| (doubt.line, doubt.quote.as_str())),
        );
        assert_eq!(found, [(8, "This record replaces ADR-1.")]);
        fingerprints.push(doubts[0].fingerprint.clone());
    }
    fingerprints.dedup();
    assert_eq!(fingerprints.len(), 1);
}

#[test]
fn the_entries_of_one_file_doubt_each_other() {
    let text = "# Decisions\n\n## D-1: Bake at dawn\n\nStatus: Accepted\n\nWe bake.\n\n\
                ## D-2: Bake at noon\n\nStatus: Accepted\n\nWe sleep in. This reverses the early start of D-1.\n";
    let log = log(&[("/DECISIONS.md", text)]);
    let doubts = doubts_of(&log);
    assert_eq!(
        Vec::from_iter(doubts.iter().map(describe)),
        ["D-1 by D-2 (the early start)"]
    );
    assert_eq!(doubts[0].line, 13);
}

#[test]
fn a_day_and_its_counter_name_one_record() {
    let log = log(&[
        ("ADR-20260517-3-rota.md", "# A rota\n\nStatus: Accepted\n"),
        (
            "ADR-20260517-4-queue.md",
            "# A queue\n\nStatus: Accepted\nSupersedes: ADR-20260517-3\n",
        ),
    ]);
    assert_eq!(crate::statuses(&log), "superseded live");
}

/// The limit is far above what linear work needs on a busy machine.
#[test]
fn endless_prose_is_read_in_time() {
    let started = std::time::Instant::now();
    for unit in [
        "This replaces ADR-2. ",
        "replaces ADR-2 (",
        "In ADR-2 we chose it. ",
        "- ADR-2 is void:\n",
    ] {
        log_with(3, &unit.repeat(2000)).doubts();
    }
    assert!(started.elapsed().as_secs() < 60);
}

#[test]
fn a_status_kept_beside_a_successor_is_doubted_where_the_log_changes_statuses() {
    let doubted = |first_header: &str, third_status: &str| -> Vec<String> {
        let first = format!("{first_header}\n\n# 1. Oven\n");
        let log = log(&[
            ("0001-oven.md", &first),
            ("0002-rota.md", &record(2, "Accepted", "We bake at dawn.")),
            ("0003-van.md", &record(3, third_status, "We bake at dawn.")),
        ]);
        log.doubts().iter().map(describe).collect()
    };
    let kept = "---\nstatus: implemented\nsuperseded-by: [2]\n---";
    assert_eq!(doubted(kept, "Superseded by ADR-2"), ["1 by 2 (…)"]);
    assert!(doubted(kept, "Accepted").is_empty());
    let in_the_status = "---\nstatus: accepted, superseded by ADR-2\n---";
    assert!(doubted(in_the_status, "Superseded by ADR-2").is_empty());
}
