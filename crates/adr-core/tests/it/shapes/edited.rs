//! Edits of a status that is no plain field are right, or are refused.

use crate::log;
use adr_core::edit::Edit;
use adr_core::{Declared, Error, Record};

const REFUSED: &str = "refused";

#[track_caller]
fn check(edit: impl Fn(Record) -> Edit, rows: &[(&str, &str)]) {
    let mut wrong = String::new();
    for (before, expected) in rows {
        let log = log(&[("0001-a.md", before), ("0002-b.md", "Status: Accepted")]);
        let found = match edit(log.find("2").unwrap()).apply(log.find("1").unwrap(), before) {
            Ok(text) => text.replace("[ADR-0002](0002-b.md)", "@"),
            Err(Error::Uneditable { .. }) => REFUSED.into(),
            Err(other) => panic!("{other}"),
        };
        if found != *expected {
            wrong += &format!("\n{before:?}\n  expected: {expected:?}\n     found: {found:?}");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn accepting_keeps_the_shape() {
    check(
        |_| Edit::Status(Declared::Accepted),
        &[
            (
                "## Status\n\n- [x] Proposed\n- [ ] Accepted\n",
                "## Status\n\n- [x] Proposed\n- [x] Accepted\n",
            ),
            (
                "## Status\n\n- [x] Proposed\n",
                "## Status\n\n- [x] Proposed\n- [x] Accepted\n",
            ),
            (
                "Status: ☐ Accepted ☑ Rejected\n",
                "Status: ☑ Accepted ☐ Rejected\n",
            ),
            (
                "## Status\n\n![Proposed](https://b.example/badge/adr-proposed-blue)\n",
                "## Status\n\n![Accepted](https://b.example/badge/adr-accepted-green)\n",
            ),
            ("## Status\n\n![Proposed](proposed.svg)\n", REFUSED),
            (
                "# A\n\n<span>DRAFT</span>\n",
                "# A\n\n<span>ACCEPTED</span>\n",
            ),
            (
                "<p><b>Status:</b> Draft</p>\n",
                "<p><b>Status:</b> Accepted</p>\n",
            ),
            ("# A (Draft)\n", "# A (Accepted)\n"),
            (
                "# A\n\n## Change log\n\n- Proposed\n",
                "# A\n\nStatus: Accepted\n\n## Change log\n\n- Proposed\n",
            ),
        ],
    );
}

#[test]
fn a_successor_gets_a_line_of_its_own() {
    check(
        |new| Edit::SupersededBy(new, None),
        &[
            (
                "## Status\n\n- [x] Accepted\n- [ ] Superseded\n",
                "## Status\n\n- [x] Accepted\n- [x] Superseded\n\nSuperseded by @\n",
            ),
            (
                "## Status\n\n![](https://b.example/badge/adr-accepted-green)\n",
                "## Status\n\n![](https://b.example/badge/adr-superseded-grey)\n\nSuperseded by @\n",
            ),
            ("## Status\n\n![Accepted](accepted.svg)\n", REFUSED),
            (
                "# A\n\n<span>ACCEPTED</span>\n",
                "# A\n\n<span>SUPERSEDED</span>\n\nSuperseded by @\n",
            ),
            (
                "# A\n\n<p><b>Status:</b> Accepted</p>\n",
                "# A\n\n<p><b>Status:</b> Superseded</p>\n\n**Superseded by:** @\n",
            ),
            (
                "# A\n\n## Change log\n\n- Accepted\n",
                "# A\n\nStatus: Superseded by @\n\n## Change log\n\n- Accepted\n",
            ),
        ],
    );
}
