//! The JSON Schema of each input and output, generated from its type.

use crate::commands::{agent, change, read, see};
use crate::output::Versioned;
use adr_compact::compaction;
use adr_context as views;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};

type Generate = fn() -> Schema;

pub(super) const ALL: [(&str, Generate); 23] = [
    ("settings", input::<adr_core::Settings>),
    ("candidate", input::<compaction::Candidate>),
    ("status", output::<views::Status>),
    ("list", output::<views::List>),
    ("show", output::<views::Show>),
    ("explain", output::<views::Explanation>),
    ("brief", output::<views::Brief>),
    ("config", output::<Versioned<read::config::Configured>>),
    ("context", output::<views::Context>),
    ("search", output::<views::Search>),
    ("for", output::<views::Governing>),
    ("refs", output::<views::Refs>),
    ("check", output::<views::Checked>),
    ("doubts", output::<views::Doubts>),
    ("change", output::<change::writing::Changed>),
    ("recover", output::<Versioned<adr_compact::Recovery>>),
    ("compaction", output::<compaction::Reply>),
    ("diff", output::<views::Diff>),
    ("graph", output::<views::Graph>),
    ("report", output::<Versioned<see::report::Reported>>),
    ("install", output::<Versioned<agent::install::Installed>>),
    ("doctor", output::<Versioned<adr_hooks::Doctor>>),
    ("warnings", output::<Versioned<adr_guard::Warnings>>),
];

fn input<T: JsonSchema>() -> Schema {
    SchemaSettings::default()
        .into_generator()
        .into_root_schema_for::<T>()
}

fn output<T: JsonSchema>() -> Schema {
    SchemaSettings::default()
        .for_serialize()
        .into_generator()
        .into_root_schema_for::<T>()
}
