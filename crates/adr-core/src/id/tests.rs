//! The name above each rule of the grammar.

use super::Scheme::{Dated, DayCounter, Iteration, Named, Sequential};
use super::*;

#[test]
fn each_shape_of_number_has_its_scheme_and_key() {
    for (name, scheme, key) in [
        ("0012-queue", Sequential, "12"),
        ("012b-queue", Sequential, "12b"),
        ("12.3-tiers", Sequential, "12"),
        ("20190304-queue", Dated, "20190304"),
        ("20260105-02-queue", DayCounter, "20260105-2"),
        ("20260105-3-tiers", Dated, "20260105"),
        ("20260105-2027-budget", Dated, "20260105"),
        ("2019-03-04-queue", Dated, "20190304"),
        ("2019-03-queue", Dated, "201903"),
        ("2019-02-30-queue", Dated, "20190230"),
        ("2019-45-queue", Sequential, "2019"),
        ("2019-03-04_012-queue", Sequential, "12"),
        ("2019-03-04_12_factors", Dated, "20190304"),
        ("1.4.2-returns", Iteration, "1.4.2"),
        ("1.4.2.01-refunds", Iteration, "1.4.2.1"),
    ] {
        let id = Id::parse(name);
        assert_eq!((id.scheme, &*id.key), (scheme, key), "{name}");
    }
}

#[test]
fn a_prefix_names_a_series() {
    for (name, series) in [
        ("ADR-12", ""),
        ("decision-12", ""),
        ("DR-4", "DR"),
        ("MADR-4", "MADR"),
        ("AD-4", "AD"),
        ("DEC-4", "DEC"),
        ("acme-adr-7", "ACME-ADR"),
        ("acme-shop-adr-012", "ACME-SHOP-ADR"),
        ("ADR-BIL-002", "ADR-BIL"),
        ("FA-001-fares", "FA"),
        ("record-007-queue", "RECORD"),
        ("rfc_0002_queue", "RFC"),
        ("решение-01-очередь", "решение"),
    ] {
        let id = Id::parse(name);
        assert_eq!((id.scheme, &*id.series), (Sequential, series), "{name}");
    }
}

#[test]
fn in_a_sentence_only_a_padded_code_is_an_id() {
    for word in ["FA-001", "D-012", "SEC-AUTH-03"] {
        assert!(Id::numbered(word).is_some(), "{word}");
    }
    for word in ["SHA-256", "PEP 0008", "RFC-0002", "step-01"] {
        assert!(Id::numbered(word).is_none(), "{word}");
    }
}

#[test]
fn digits_in_a_title_are_no_number() {
    for name in [
        "use-http-2",
        "use-cidr-16",
        "adr-(old)-012",
        "adr-http-2",
        "why-we-adr-7",
        "3d-models",
        "12factor-apps",
        "1234567890123456789-queue",
    ] {
        assert_eq!(Id::parse(name).scheme, Named, "{name}");
    }
}

#[test]
fn a_front_page_has_the_id_of_its_folder() {
    for (path, printed) in [
        ("0012-queue/README.md", "ADR-0012"),
        ("ADR-7/index.md", "ADR-7"),
        ("7-queue/README.md", "ADR-7"),
        ("007/README.md", "ADR-007"),
        ("2024/README.md", "README"),
        ("0012-queue/notes.md", "notes"),
    ] {
        assert_eq!(Id::of_path(path).display(), printed, "{path}");
    }
}
