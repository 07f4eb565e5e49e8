//! The fields that sort a record and say where it applies: domain, tags, layer, iteration and globs.

use super::Entry;
use crate::header::{Field, Header, Shape, Statement};
use crate::vocabulary::{Label, Term};
use crate::{globs, text, yaml};
use std::sync::Arc;

/// Every record's properties stay in memory, and its globs are matched against each path that is asked about.
const MOST_PROPERTIES: usize = 512;
/// Anything longer, in bytes, is a sentence and no tag.
const LONGEST_TAG: usize = 64;

/// One item of a field's value.
#[derive(Clone, Debug)]
pub(crate) struct Property {
    pub(crate) label: Label,
    pub(crate) line: usize,
    pub(crate) value: Box<str>,
}

pub(super) fn read(header: &Header, source: &str) -> Arc<[Property]> {
    let mut properties = Vec::new();
    for statement in &header.statements {
        let Field::Plain(label) = statement.field else {
            continue;
        };
        let (label, items) = match label {
            Label::AppliesTo | Label::Scope => (Label::AppliesTo, paths(statement, label, source)),
            Label::Domain | Label::Tags | Label::Layer | Label::Baseline | Label::Iteration => {
                (label, tags(&statement.text))
            }
            _ => continue,
        };
        for item in items {
            if properties.len() == MOST_PROPERTIES {
                return properties.into();
            }
            properties.push(Property {
                label,
                line: statement.line,
                value: item.into(),
            });
        }
    }
    if properties.is_empty() {
        // Most records have none, and this spares them an allocation.
        return Arc::default();
    }
    properties.into()
}

/// A section has its own properties, and then those of its container.
pub(super) fn of_section(
    header: &Header,
    source: &str,
    container: &Arc<[Property]>,
) -> Arc<[Property]> {
    let own = read(header, source);
    if own.is_empty() {
        return container.clone();
    }
    own.iter().chain(container.iter()).cloned().collect()
}

/// A container applies wherever one of its sections does, unless that section says that it has ended.
pub(super) fn with_globs_of(sections: &[Entry], container: &[Property]) -> Arc<[Property]> {
    let mut properties = container.to_vec();
    for section in sections {
        let governing = section.declarations.governing();
        let term = governing.and_then(|stated| stated.term);
        if term.is_some_and(|term| term.ends() || term == Term::Rejected) {
            continue;
        }
        for property in section.properties.iter() {
            let is_own = property.line >= section.line;
            if is_own && property.label == Label::AppliesTo && properties.len() < MOST_PROPERTIES {
                properties.push(property.clone());
            }
        }
    }
    properties.into()
}

/// The strings of a value as YAML reads them in front matter, else the value as one string.
pub(super) fn values(statement: &Statement, source: &str) -> Vec<String> {
    if statement.shape == Shape::FrontMatter
        && let Some(strings) = yaml::strings(&source[statement.value.clone()])
    {
        return strings;
    }
    vec![statement.text.trim().to_owned()]
}

/// "Applies-to: src/orders/**, src/queue.rs"
fn paths(statement: &Statement, label: Label, source: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for value in values(statement, source) {
        paths.extend(globs::in_value(&value, label));
    }
    paths
}

/// "Tags: [billing, #queues]" has the tags `billing` and `queues`.
fn tags(value: &str) -> Vec<String> {
    let mut tags = Vec::new();
    for item in value.split([',', '\n', '、']) {
        let tag = item.trim_matches(|c: char| c.is_whitespace() || "[]`*#-".contains(c));
        if !tag.is_empty() && tag.len() <= LONGEST_TAG {
            tags.push(text::one_line(tag));
        }
    }
    tags
}
