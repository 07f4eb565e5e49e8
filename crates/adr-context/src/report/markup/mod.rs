//! A record's text as HTML. What comes out here is as little trusted as the text: `sanitise` makes it safe.

mod markdown;
mod restructured;

use super::{Foreign, Renderer};
use crate::escape;
use adr_core::{Log, Markup, Record, text};
use std::collections::HashMap;

/// The libraries keep a tree of the text, which a hostile record could make huge.
const MOST_MARKUP: usize = 512 * 1024;

/// One record's text.
#[derive(Default)]
pub(super) struct Converted {
    pub(super) html: String,
    /// As it is written. It is shown apart, after the text.
    pub(super) front_matter: String,
}

/// Converts the records of one log. A link may need a definition that lies outside its own record.
pub(super) struct Converter<'a> {
    /// For each single-file log, the targets of its reference-style links.
    definitions: HashMap<&'a str, markdown::Definitions>,
    /// The record of each of Sphinx's labels.
    labels: HashMap<String, Record<'a>>,
}

impl<'a> Converter<'a> {
    pub(super) fn of(log: &'a Log) -> Self {
        let mut definitions = HashMap::new();
        let mut labels = HashMap::new();
        for record in log.records() {
            match record.markup() {
                Markup::Markdown if record.is_entry() => {
                    let read = || markdown::definitions(&record.text().unwrap_or_default());
                    definitions.entry(record.path()).or_insert_with(read);
                }
                Markup::Restructured if !record.is_entry() => {
                    let own = restructured::labels(&record.text().unwrap_or_default());
                    labels.extend(own.into_iter().map(|label| (label, record)));
                }
                _ => {}
            }
        }
        Self {
            definitions,
            labels,
        }
    }

    pub(super) fn convert(&self, record: Record, text: &str, renderer: Renderer) -> Converted {
        let text = text::printable(&text.replace("\r\n", "\n").replace('\r', "\n")).into_owned();
        let html = match record.markup() {
            _ if text.len() > MOST_MARKUP => None,
            Markup::Markdown => {
                return markdown::convert(record, &text, self.definitions.get(record.path()));
            }
            Markup::Restructured => Some(restructured::convert(&text, &self.labels)),
            Markup::AsciiDoc => renderer(Foreign::AsciiDoc, &text),
            _ => None,
        };
        Converted {
            html: html.unwrap_or_else(|| source(&text)),
            front_matter: String::new(),
        }
    }
}

/// For a text that cannot be rendered.
fn source(text: &str) -> String {
    format!(
        "<p><em>This text could not be rendered, so here is its source.</em></p><pre class=\"plain\">{}</pre>",
        escape::html(text)
    )
}

/// The start of a note or a warning, which `</div>` ends.
fn admonition(kind: &str, title: &str) -> String {
    format!("<div class=\"admonition {kind}\"><p class=\"title\">{title}</p>")
}
