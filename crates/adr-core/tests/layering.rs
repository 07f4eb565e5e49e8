//! Each module of the library looks only downwards.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// From the bottom up. A module may use those of its own layer and of any before it.
const LAYERS: &[&[&str]] = &[
    &[
        "path", "text", "date", "id", "error", "novelty", "parallel", "status", "yaml",
    ],
    &["markup"],
    &["settings"],
    &["vocabulary"],
    &["links", "globs", "markers"],
    &["header"],
    &["claims"],
    &["parsed"],
    &["tree", "git", "project"],
    &["discovery", "state"],
    &["log", "body", "reading", "completeness"],
    &["doubts"],
    &["drift"],
    &["current", "own_files", "code_rules"],
    &["check", "edit", "relink", "unknown"],
];

/// Each file that still looks upwards, and the module that it uses there.
const EXCEPTIONS: &[(&str, &str)] = &[
    // The names of the months are kept with the other words of each language.
    ("date/shapes.rs", "vocabulary"),
];

#[test]
fn no_module_uses_one_above_it() {
    let sources = sources();
    let homes = homes_of_exports(&sources["lib.rs"]);
    let mut upwards = Vec::new();
    for (file, code) in &sources {
        let module = first_name(file);
        if module == "lib" {
            continue;
        }
        for name in names_from_the_root(code) {
            let used = homes.get(name).copied().unwrap_or(name);
            if layer(used) > layer(module) && !EXCEPTIONS.contains(&(file, used)) {
                upwards.push((file, used));
            }
        }
    }
    assert!(upwards.is_empty(), "these look upwards: {upwards:?}");
}

#[test]
fn each_way_of_naming_a_module_is_seen() {
    let code = "use crate::{Log, id::{self, Id},\n path,\n}; fn f() { crate::check::records(); }";
    assert_eq!(names_from_the_root(code), ["Log", "id", "path", "check"]);
}

fn layer(module: &str) -> usize {
    LAYERS
        .iter()
        .position(|layer| layer.contains(&module))
        .unwrap_or_else(|| panic!("give `{module}` a place in LAYERS"))
}

/// The code of each file, without comments and tests, by its path below `src`.
fn sources() -> BTreeMap<String, String> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = BTreeMap::new();
    for entry in ignore::Walk::new(&top) {
        let path = entry.unwrap().into_path();
        let file = path.strip_prefix(&top).unwrap().to_string_lossy();
        let file = file.replace('\\', "/");
        if !file.ends_with(".rs") || file.contains("tests") || file == "stage_snapshots.rs" {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let code: Vec<&str> = text
            .lines()
            .take_while(|line| *line != "mod tests {")
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        sources.insert(file, code.join("\n"));
    }
    sources
}

/// The module behind each name that `lib.rs` exports, as `log` is behind `Record`.
fn homes_of_exports(lib: &str) -> BTreeMap<&str, &str> {
    let mut homes = BTreeMap::new();
    for rest in lib.split("pub use ").skip(1) {
        let (statement, _) = rest.split_once(';').unwrap();
        let (_, names) = statement.rsplit_once("::").unwrap();
        for name in names.split(|c| !is_in_name(c)) {
            homes.insert(name, first_name(statement));
        }
    }
    homes
}

/// The first name of each path that starts with `crate::`.
fn names_from_the_root(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for rest in code.split("crate::").skip(1) {
        if !rest.starts_with('{') {
            names.push(first_name(rest));
            continue;
        }
        let mut open_braces = 0;
        for (at, character) in rest.char_indices() {
            match character {
                '{' => open_braces += 1,
                '}' => open_braces -= 1,
                _ => {}
            }
            if open_braces == 0 {
                break;
            }
            if open_braces == 1 && matches!(character, '{' | ',') {
                names.push(first_name(&rest[at + 1..]));
            }
        }
    }
    // A list may end with a comma.
    names.retain(|name| !name.is_empty());
    names
}

fn first_name(text: &str) -> &str {
    text.trim_start().split(|c| !is_in_name(c)).next().unwrap()
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
