use crate::check::{Check, Findings};
use crate::markup::LineCounter;
use crate::{Level, Record, path};

pub(super) const CHECK: Check = Check {
    code: "broken-link",
    level: Level::Warning,
    summary: "A relative link leads to a record that is not there.",
    details: "The record was probably renamed or moved. Correct the link; `adr check --fix --write` does so where a record of\n\
        exactly that name is elsewhere in the log.",
};

pub(super) fn find(record: Record, text: &str, out: &mut Findings) {
    let mut lines = LineCounter::new(text);
    for link in record.log.broken_links_of(record, text) {
        let written = &text[link.range.clone()];
        let repair = match record.log.namesake(&link.target) {
            Some(moved) => format!(
                "link to `{}`",
                path::link(path::folder(record.path()), moved.path())
            ),
            None => "correct the link, or restore the record".into(),
        };
        let place = (record.path(), lines.at(link.range.start));
        out.add(
            place,
            path::file_name(written),
            format!("`{written}` is not there"),
            repair,
        );
    }
}
