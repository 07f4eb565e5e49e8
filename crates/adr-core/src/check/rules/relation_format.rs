//! `Supersedes: ADR-0004, because polling was slow`, which is read as a partial replacement.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::reread::Reread;
use crate::check::{Check, Findings};
use crate::claims::{Claim, Form};
use crate::header::Field;
use crate::log::resolve::End;
use crate::parsed::Defect;
use crate::vocabulary::Label;
use crate::{Level, Log, Record, text};
use std::cell::LazyCell;
use std::collections::HashSet;
use std::ops::Range;

pub(super) const CHECK: Check = Check {
    code: "relation-format",
    level: Level::Error,
    summary: "A supersede field is neither a plain list, a none, an external reference nor plainly marked partial.",
    details: "Other words in the field make the replacement partial, so the old record stays in force, perhaps against the\n\
        intent. Write `Supersedes: ADR-0004` for a whole replacement and give the reason in the body, or write\n\
        `Supersedes in part: ADR-0004 (the retry rule)`.\n\n\
        It also reports a header that is over the limit, whose relations are not read.",
};

/// A field is shown with its label, so it gets a little more room than a value.
const LONGEST_FIELD: usize = 100;

pub(super) fn find(log: &Log, out: &mut Findings) {
    for record in log.records() {
        if record.file().parsed.is_over_the_limit() {
            out.report(Fault {
                place: Place::file(record),
                subject: Subject::File,
                message: format!("{}: {}", record.id(), Defect::HeaderOverTheLimit),
                repair: "shorten the header, or move its text below a heading such as Context"
                    .into(),
            });
        }
    }
    for record in log.records() {
        find_unclear_fields(record, out);
    }
}

fn find_unclear_fields(whole: Record, out: &mut Findings) {
    let saying_only = LazyCell::new(|| fields_that_say_only(whole));
    for record in whole.with_sections() {
        for claim in &record.declarations().claims {
            if !claim.is_field() || !claim.verb.replaces() || is_clear(record, claim) {
                continue;
            }
            // `Supersedes: ADR-0004, the retry rule only` is as plain as `in part`.
            if !claim.mentions.is_empty() && saying_only.contains(&claim.span) {
                continue;
            }
            let shown = text::clip(&claim.quote, LONGEST_FIELD);
            out.report(Fault {
                place: Place::words(record, claim.line, claim.span.clone()),
                subject: Subject::Field(claim.verb),
                message: format!("`{shown}` does not plainly say which whole record is replaced"),
                repair: "list only references, as in `ADR-0004`; for a part, write `ADR-0004 (in part: SCOPE)`".into(),
            });
        }
    }
}

fn is_clear(record: Record, claim: &Claim) -> bool {
    let is_list = match claim.form {
        // `Supersedes in part: ADR-0004`
        Form::List { marked: true } | Form::Prose { marked: true } => return true,
        Form::List { .. } => true,
        Form::Prose { .. } | Form::Tentative | Form::OwnWord | Form::OwnPartialWord => false,
    };
    // `Supersedes: the old queue design`
    if claim.mentions.is_empty() {
        return false;
    }
    let resolver = record.log().resolver();
    for mention in &claim.mentions {
        let end = resolver.resolve(&mention.reference, record.site()).end;
        // A title beside a missing target cannot be recognised, and that fault has its own finding.
        if matches!(end, End::Missing(_) | End::External(_)) {
            continue;
        }
        if !is_list || !resolver.is_plain(mention, &end) {
            return false;
        }
    }
    true
}

/// The span of each status or relation in a file that has the word "only" outside its comments.
fn fields_that_say_only(record: Record) -> HashSet<Range<usize>> {
    let mut spans = HashSet::new();
    let Some(reread) = Reread::of(record) else {
        return spans;
    };
    for statement in reread.into_statements(record) {
        // Another field on the same line, such as `Domain: web only`, limits nothing.
        if matches!(statement.field, Field::Plain(label) if label != Label::Status) {
            continue;
        }
        let mut words = statement.text.split(|c: char| !c.is_alphabetic());
        if words.any(|word| word.eq_ignore_ascii_case("only")) {
            spans.insert(statement.span);
        }
    }
    spans
}
