//! Where other tools for decision records note their folders. To add one, add it to [`ALL`].

use crate::yaml::outline::{self, Kind, Node};
use toml_edit::visit::{self, Visit};
use toml_edit::{DocumentMut, Item};

pub(super) struct Tool {
    /// Its settings, at the project root.
    pub(super) file: &'static str,
    /// The folders that the text of that file names, or why it cannot be parsed.
    pub(super) read: fn(text: &str) -> Result<Vec<String>, String>,
    /// Where the tool also keeps a log in each module, without naming it in its settings.
    pub(super) module_roots: Option<&'static str>,
}

pub(super) const ALL: [Tool; 4] = [
    Tool {
        file: ".adr-dir",
        read: adr_tools,
        module_roots: None,
    },
    Tool {
        file: ".log4brains.yml",
        read: log4brains,
        module_roots: None,
    },
    Tool {
        file: "adrs.toml",
        read: adrs,
        module_roots: None,
    },
    Tool {
        file: ".ocp/ocp.json",
        read: opencode_prime,
        module_roots: Some("docs/adr"),
    },
];

pub(super) fn is_settings_file(file: &str) -> bool {
    ALL.iter().any(|tool| tool.file == file)
}

/// The file holds the folder and nothing else.
fn adr_tools(text: &str) -> Result<Vec<String>, String> {
    for line in text.lines().map(str::trim) {
        if !line.is_empty() {
            return Ok(vec![line.into()]);
        }
    }
    Ok(Vec::new())
}

/// `adrFolder: ./notes`, for the project and for each of its packages.
fn log4brains(text: &str) -> Result<Vec<String>, String> {
    let mut folders = Vec::new();
    for document in outline::of(text)? {
        collect_adr_folders(&document, &mut folders);
    }
    Ok(folders)
}

fn collect_adr_folders(node: &Node, folders: &mut Vec<String>) {
    match &node.kind {
        Kind::Absent | Kind::Scalar(_) => {}
        Kind::List(items) => {
            for item in items {
                collect_adr_folders(item, folders);
            }
        }
        Kind::Mapping(_, entries) => {
            for entry in entries {
                if let Kind::Scalar(key) = &entry.key.kind
                    && key == "adrFolder"
                    && let Kind::Scalar(folder) = &entry.value.kind
                {
                    folders.push(folder.clone());
                }
                collect_adr_folders(&entry.value, folders);
            }
        }
    }
}

/// `adr_dir = "notes"`, in any table.
fn adrs(text: &str) -> Result<Vec<String>, String> {
    let document = text
        .parse::<DocumentMut>()
        .map_err(|error| error.to_string())?;
    let mut visitor = AdrDirs::default();
    visitor.visit_document(&document);
    Ok(visitor.folders)
}

#[derive(Default)]
struct AdrDirs {
    folders: Vec<String>,
}

impl<'a> Visit<'a> for AdrDirs {
    fn visit_table_like_kv(&mut self, key: &'a str, value: &'a Item) {
        if key == "adr_dir"
            && let Some(folder) = value.as_str()
        {
            self.folders.push(folder.into());
        }
        visit::visit_table_like_kv(self, key, value);
    }
}

/// `{ "adrDir": "notes" }`
fn opencode_prime(text: &str) -> Result<Vec<String>, String> {
    let settings: serde_json::Value =
        serde_json::from_str(text).map_err(|error| error.to_string())?;
    match settings["adrDir"].as_str() {
        Some(folder) => Ok(vec![folder.into()]),
        None => Ok(Vec::new()),
    }
}
