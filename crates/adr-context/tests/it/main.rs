//! The views, tested through the public API.

mod budgets;
mod builders;
mod citations;
mod context;
mod governing;
mod ranking;
mod standing;

use adr_core::{Log, Project};

/// A log of records numbered from 1.
fn numbered(texts: impl IntoIterator<Item = impl Into<Vec<u8>>>) -> Log {
    let files = texts
        .into_iter()
        .zip(1..)
        .map(|(text, number)| (format!("docs/adr/{number:04}-x.md"), text));
    Project::from_files(files).unwrap().load().unwrap()
}
