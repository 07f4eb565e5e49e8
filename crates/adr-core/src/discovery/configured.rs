//! Roots that a flag, our settings or another tool's settings name.

use crate::{Project, Settings, path};

type Reader = fn(&str) -> Vec<String>;

const OTHER_TOOLS: [(&str, Reader); 4] = [
    (".adr-dir", |text| {
        text.lines()
            .map(str::trim)
            .find(|line| !line.is_empty())
            .map(String::from)
            .into_iter()
            .collect()
    }),
    (".log4brains.yml", |text| values(text, "adrFolder", ':')),
    ("adrs.toml", |text| values(text, "adr_dir", '=')),
    (".ocp/ocp.json", |text| {
        let settings: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
        settings["adrDir"]
            .as_str()
            .map(String::from)
            .into_iter()
            .collect()
    }),
];

pub(super) fn roots(project: &Project) -> Option<(&'static str, Vec<String>)> {
    if !project.dirs.is_empty() {
        return Some(("--dir", project.dirs.clone()));
    }
    let normal = |root: &String| path::join("", &root.replace('\\', "/"));
    if !project.settings().roots.is_empty() {
        return Some((
            Settings::FILE,
            project.settings().roots.iter().map(normal).collect(),
        ));
    }
    OTHER_TOOLS.iter().find_map(|(file, read)| {
        let mut roots: Vec<String> = read(&project.read_text(file).ok()??)
            .iter()
            .map(normal)
            .collect();
        // Another tool's stale setting must not hide the log.
        roots.retain(|root| !path::leaves_project(root) && project.tree.has_folder(root));
        if *file == ".ocp/ocp.json" && !roots.is_empty() {
            let discovered = super::search::roots(project, &mut Vec::new())
                .into_iter()
                .map(|root| root.path);
            roots.extend(discovered.filter(|root| root.ends_with("docs/adr")));
        }
        (!roots.is_empty()).then_some((*file, roots))
    })
}

pub(super) fn is_of_other_tool(file: &str) -> bool {
    OTHER_TOOLS.iter().any(|(name, _)| *name == file)
}

/// The values of one key, wherever it stands.
fn values(text: &str, key: &str, separator: char) -> Vec<String> {
    let value = |line: &str| {
        let value = line
            .trim_start_matches([' ', '-'])
            .strip_prefix(key)?
            .trim_start()
            .strip_prefix(separator)?;
        Some(
            value
                .split(" #")
                .next()?
                .trim()
                .trim_matches(['"', '\''])
                .to_owned(),
        )
    };
    text.lines().filter_map(value).collect()
}
