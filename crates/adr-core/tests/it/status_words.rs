//! The words that logs use for a status, in each language.

use crate::log;
use adr_core::Effective;

/// The effective status of a record with this header, beside an accepted ADR-2.
fn status_of(header: &str) -> Effective {
    let text = format!("# Rye\n\n{header}\n");
    let log = log(&[
        ("0001-rye.md", &text),
        ("0002-spelt.md", "# Spelt\n\nStatus: Accepted\n"),
    ]);
    log.find("1").unwrap().effective()
}

#[track_caller]
fn all_mean(status: Effective, values: &[&str]) {
    for value in values {
        assert_eq!(status_of(&format!("Status: {value}")), status, "{value}");
    }
}

#[test]
fn words_of_process_delivery_and_obligation_are_in_force() {
    let values = [
        "Living",
        "Deployed in May",
        "Partially implemented",
        "To be implemented",
        "BINDING",
        "Settled",
        "Completado",
    ];
    all_mean(Effective::Live, &values);
}

#[test]
fn a_decision_that_is_put_off_is_still_open() {
    all_mean(
        Effective::Proposed,
        &["Deferred until spring", "Last Call", "Stagnant", "OPEN"],
    );
}

#[test]
fn other_words_for_an_end_retire() {
    all_mean(
        Effective::Deprecated,
        &["Outdated", "Invalidated on 2031-06-09", "破棄"],
    );
}

#[test]
fn a_record_that_another_took_in_is_superseded() {
    let values = [
        "Merged into ADR-2",
        "Consolidated into [ADR-0002](0002-spelt.md)",
        "**Folded** into 0002",
        "Subsumed by ADR 2.",
    ];
    all_mean(Effective::Superseded, &values);
}

#[test]
fn a_doubtful_word_says_nothing() {
    let values = [
        "Merged",
        "Merged into main",
        "Merged into 2.0",
        "Merged into v2",
        "Merged into PR-2",
        "Merged with ADR-2",
        "Consolidated",
        "Closed",
        "In progress",
        "On hold",
        "Inactive",
        "Experimental",
    ];
    all_mean(Effective::Unknown, &values);
}

#[test]
fn a_status_has_other_labels() {
    for label in ["Decision state", "ADR Status", "Lifecycle"] {
        assert_eq!(status_of(&format!("{label}: Accepted")), Effective::Live);
    }
}

/// A label, and the values for accepted, proposed and superseded by ADR-2.
#[rustfmt::skip]
const LANGUAGES: [[&str; 4]; 20] = [
    ["Status", "Accepted", "Proposed", "Superseded by ADR-2"],
    ["ステータス", "承認済み", "提案中", "ADR-2 により置換済み"],
    ["状态", "已接受", "提议中", "已被 ADR-2 取代"],
    ["상태", "채택됨", "제안됨", "ADR-2 에 의해 대체됨"],
    ["Status", "Freigegeben", "Entwurf", "Abgelöst durch ADR-2"],
    ["Estado", "Aceptada", "Propuesta", "Reemplazada por el ADR-2"],
    ["Situação", "Aceita", "Rascunho", "Substituída pela ADR-2"],
    ["Statut", "Acceptée", "Brouillon", "Remplacé par ADR-2"],
    ["Статус", "Принято", "На рассмотрении", "Заменён на ADR-2"],
    ["Статус", "Прийнято", "Запропоновано", "Замінено на ADR-2"],
    ["Status", "przyjeta", "Proponowana", "Zastąpiona przez ADR-2"],
    ["Stato", "ACCETTATA", "Proposta", "Superata dall'ADR-2"],
    ["Status", "Aanvaard", "Voorgesteld", "Vervangen door ADR-2"],
    ["Durum", "Kabul Edildi", "Önerildi", "ADR-2 tarafından geçersiz kılındı"],
    ["Trạng thái", "Đã chấp nhận", "Đề xuất", "Bị thay thế bởi ADR-2"],
    ["Status", "Godkänd", "Föreslagen", "Ersatt av ADR-2"],
    ["Status", "Vedtatt", "Foreslått", "Erstattet av ADR-2"],
    ["Status", "Godkendt", "Foreslået", "Erstattet af ADR-2"],
    ["Stav", "Přijato", "Navrženo", "Nahrazeno rozhodnutím ADR-2"],
    ["Status", "Diterima", "Diusulkan", "Digantikan oleh ADR-2"],
];

#[test]
fn each_language_accepts_proposes_and_supersedes() {
    for [label, accepted, proposed, superseded] in LANGUAGES {
        let log = log(&[
            ("0001-rye.md", &format!("# Rye\n\n{label}: {superseded}\n")),
            (
                "0002-spelt.md",
                &format!("# Spelt\n\n## {label}\n\n{accepted}\n"),
            ),
            (
                "0003-oats.md",
                &format!("# Oats\n\n- **{label}:** {proposed}\n"),
            ),
        ]);
        assert_eq!(
            crate::statuses(&log),
            "superseded live proposed",
            "{superseded}"
        );
        assert_eq!(log.find("1").unwrap().successors().len(), 1, "{superseded}");
    }
}

/// Italian shares its "e" with Portuguese, and Danish its "og" with Norwegian.
#[test]
fn a_small_word_of_two_languages_counts_in_both() {
    for relation in ["Sostituisce: ADR-1 e ADR-2", "Afløser: ADR-1 og ADR-2"] {
        let log = log(&[
            ("0001-rye.md", "Status: Accepted\n"),
            ("0002-spelt.md", "Status: Accepted\n"),
            ("0003-oats.md", &format!("Status: Accepted\n{relation}\n")),
        ]);
        assert_eq!(
            crate::statuses(&log),
            "superseded superseded live",
            "{relation}"
        );
    }
}

#[test]
fn a_month_is_read_in_any_script_and_case() {
    for date in [
        "3 ФЕВРАЛЯ 2031",
        "3 Şubat 2031",
        "ngày 3 tháng 2 năm 2031",
        "3. unora 2031",
    ] {
        let log = log(&[("0001-rye.md", &format!("# Rye\n\nDate: {date}\n"))]);
        let read = log.find("1").unwrap().date().map(|date| date.to_string());
        assert_eq!(read.as_deref(), Some("2031-02-03"), "{date}");
    }
}
