//! The label that opens a reStructuredText record, such as `.. _adr-0001:`, by which other pages link to it.

use super::models::Model;
use super::splice;
use crate::Markup;
use crate::id::{self, Id};
use crate::markup::range_in;

/// The new record with a label of its own, if all models have one.
pub(super) fn add(new: String, id: &Id, models: &[Model]) -> String {
    let Some(newest) = models.first() else {
        return new;
    };
    if newest.record.markup() != Markup::Restructured {
        return new;
    }
    let Some(example) = opening_label(&newest.text) else {
        return new;
    };
    if models.iter().any(|it| opening_label(&it.text).is_none()) {
        return new;
    }
    let label = label_like(example, &newest.record.entry().id, id);
    match opening_label(&new) {
        // A template's label would be the same in every record.
        Some(placeholder) => splice(&new, [(range_in(&new, placeholder), label)]),
        None => format!(".. _{label}:\n\n{new}"),
    }
}

fn opening_label(text: &str) -> Option<&str> {
    let first_line = text.trim_start().lines().next()?;
    first_line
        .trim_end()
        .strip_prefix(".. _")?
        .strip_suffix(':')
}

/// `adr-0001` leads to `adr-0002`, and `adr-1-poll` to `adr-2-queue`.
fn label_like(example: &str, old: &Id, new: &Id) -> String {
    if let Some((before, after)) = example.split_once(&*old.stem) {
        return format!("{before}{}{after}", new.stem);
    }
    let Some(start) = example.find(|c: char| c.is_ascii_digit()) else {
        return match example.strip_suffix(old.slug()) {
            Some(prefix) if !old.slug().is_empty() => format!("{prefix}{}", new.slug()),
            _ => new.stem.to_string(),
        };
    };
    let (prefix, rest) = example.split_at(start);
    let (digits, words) = rest.split_at(id::digits(rest));
    if !new.is_exclusive() || id::unpad(digits) != &*old.key {
        return new.stem.to_string();
    }
    let number = new.number_like(digits);
    match words.chars().next() {
        Some(separator) => format!("{prefix}{number}{separator}{}", new.slug()),
        None => format!("{prefix}{number}"),
    }
}
