//! `[ADR-0001](0002-queue.md)`.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::whole_text::WholeText;
use crate::check::{Check, Findings};
use crate::id::{self, Id};
use crate::links::{Code, Form, Link};
use crate::markup::LineCounter;
use crate::{Level, Record, path};

pub(super) const CHECK: Check = Check {
    code: "link-number",
    level: Level::Warning,
    summary: "A link's text names one record, and its target is another.",
    details: "A reader who trusts the text and one who follows the link learn of different decisions. One of the two was probably\n\
        copied, or missed when a record was renumbered. Correct the one that is wrong.",
};

pub(super) fn find(record: Record, whole: &WholeText, out: &mut Findings) {
    let text = whole.text;
    let mut lines = LineCounter::new(text);
    // Finding the code is slow, and most records have no such link to be excused by it.
    let mut code = None;
    for link in whole.links() {
        let Some(label) = link.label.clone() else {
            continue;
        };
        let Some(named) = named_by(&text[label]) else {
            continue;
        };
        let Some(target) = target_of(record, link, text) else {
            continue;
        };
        if !is_another(&named, &Id::of_path(target.path())) {
            continue;
        }
        if code
            .get_or_insert_with(|| Code::of(text, record.markup()))
            .hides(link)
        {
            continue;
        }
        let named = named.display();
        let target = target.id();
        out.report(Fault {
            place: Place::words(record, lines.at(link.span.start), link.span.clone()),
            subject: Subject::value(&format!("{named} {target}")),
            message: format!("the link says {named}, but it leads to {target}"),
            repair: format!("link to {named}, or write {target} in the link's text"),
        });
    }
}

/// The record that a link's text opens with: "ADR-4", "ADR 4: Rota" or "0004-rota.md". The numbers
/// in "Phase 2 plan", "2 ovens" and a footnote's "2" name none.
fn named_by(label: &str) -> Option<Id> {
    let label = label.trim_matches(['*', '_', '`', ' ']);
    let id = Id::numbered(label)?;
    // "ADR-4's successor" is rightly another record.
    if id.slug().starts_with(['\'', '’']) {
        return None;
    }
    let is_padded = label.starts_with('0') && id::digits(label) > "01".len();
    if !id.has_prefix() && !is_padded {
        return None;
    }
    Some(id)
}

fn target_of<'a>(record: Record<'a>, link: &Link, text: &str) -> Option<Record<'a>> {
    let mut link = link.clone();
    // The target of a reference lies in its definition, and is a path like any other.
    if link.form == Form::Reference {
        link.form = Form::Inline;
    }
    let file = link.to_file(path::folder(record.path()), text)?;
    record.log().get(&file.target)
}

fn is_another(named: &Id, target: &Id) -> bool {
    let (Some(named_number), Some(target_number)) = (named.number(), target.number()) else {
        return false;
    };
    if named.series != target.series || named_number == target_number {
        return false;
    }
    // "ADR-4 and 5" may lead to either.
    let mut later_numbers = named.slug().split(|c: char| !c.is_ascii_digit());
    !later_numbers.any(|digits| digits.parse() == Ok(target_number))
}
