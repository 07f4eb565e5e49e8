//! The label under which a record says why it was ended.

use super::document::Document;
use super::present;
use crate::{Declared, Record};

const PLAIN: &str = "Reason";

/// The label for the `reason` why `record`, whose file has `text`, gets `status`.
///
/// `Reason: It is simple.` tells why the decision was made, and must not take in why it was ended.
#[doc(hidden)]
pub fn reason_label(record: Record, text: &str, status: Declared, reason: &str) -> &'static str {
    let own = match status {
        Declared::Rejected => "Rejection reason",
        Declared::Deprecated => "Deprecation reason",
        _ => "Status reason",
    };
    // The fields of an entry are its text, so even a new `Reason` would read as its rationale.
    if record.is_entry() {
        return own;
    }
    let Some(document) = Document::read(record, text) else {
        return PLAIN;
    };
    let is_taken = document.fields().any(|it| document.has_label(it, PLAIN));
    if is_taken && !present::has_note(&document, PLAIN, reason) {
        return own;
    }
    PLAIN
}
