//! Reads the imports in this crate's sources, and holds every module to looking only downwards.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The crate's own modules, from the bottom up.
const LAYERS: [&str; 11] = [
    "fault",
    "error",
    "stored",
    "spans",
    "plan",
    "write",
    "ledger",
    "draft",
    "verify",
    "lifecycle",
    "compaction",
];
/// Modules that only tests compile. They may use any other.
const TESTS_ONLY: [&str; 2] = ["crate::write::crashes", "crate::compaction::tests"];

/// From each module's path, such as `crate::write::lock`, to its text.
type Sources = BTreeMap<String, String>;
/// From each module to those that it imports or declares.
type Imports = BTreeMap<String, BTreeSet<String>>;

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(in_or_above_a_circle(imports(&own_sources())), [""; 0]);
}

#[test]
fn each_layer_imports_only_from_those_below_it() {
    let imports = imports(&own_sources());
    assert!(imports["crate::write::journal"].contains("crate::plan"));
    for (module, used) in &imports {
        for other in used {
            assert!(layer(other) <= layer(module), "{module} imports {other}");
        }
    }
}

#[test]
fn a_circle_is_found_however_its_import_is_written() {
    let cases = [
        ("use crate::a::b::Thing;", true),
        ("use super::{b, b::Thing};", true),
        (
            "use crate::{\n    leaf::{One, Two},\n    a::b::Thing,\n};",
            true,
        ),
        ("fn f() { super::b::g(); }", true),
        ("use crate::ReExported;", true),
        ("use crate::{leaf::{a, b}};", false),
        ("/// See [`crate::a::b`].", false),
        ("#[cfg(test)]\nmod tests { use crate::a::b; }", false),
    ];
    for (text, is_circle) in cases {
        let files = [
            ("crate", "mod a; mod leaf;"),
            ("crate::leaf", ""),
            ("crate::a", "mod b; mod c;"),
            ("crate::a::b", "use super::c;"),
            ("crate::a::c", text),
        ];
        let sources = files
            .map(|(module, text)| (module.into(), text.into()))
            .into();
        let found = in_or_above_a_circle(imports(&sources));
        assert_eq!(!found.is_empty(), is_circle, "{text}");
    }
}

fn layer(module: &str) -> usize {
    let Some(top) = module.split("::").nth(1) else {
        return LAYERS.len();
    };
    let place = LAYERS.iter().position(|layer| *layer == top);
    place.unwrap_or_else(|| panic!("give `{top}` its place in LAYERS"))
}

/// Takes away the modules that import nothing which is left, for as long as there are any.
fn in_or_above_a_circle(mut left: Imports) -> Vec<String> {
    loop {
        let before: BTreeSet<String> = left.keys().cloned().collect();
        left.retain(|_, used| !used.is_disjoint(&before));
        if left.len() == before.len() {
            return left.into_keys().collect();
        }
    }
}

fn own_sources() -> Sources {
    let mut sources = Sources::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    read_folder(&folder, "crate", &mut sources);
    sources
}

fn read_folder(folder: &Path, module: &str, sources: &mut Sources) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let own = match path.file_stem().unwrap().to_str().unwrap() {
            "lib" | "mod" => module.to_owned(),
            name => format!("{module}::{name}"),
        };
        if path.is_dir() {
            read_folder(&path, &own, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.insert(own, std::fs::read_to_string(path).unwrap());
        }
    }
}

fn imports(sources: &Sources) -> Imports {
    let mut imports = Imports::new();
    for (module, text) in sources {
        if TESTS_ONLY.contains(&module.as_str()) {
            continue;
        }
        // A module depends on those that it declares, so none of them may import from it.
        let children = sources.keys().filter(|other| parent(other) == module);
        let mut used: BTreeSet<String> = children.cloned().collect();
        for path in paths_in(&without_comments_and_tests(text)) {
            used.extend(resolve(&path, module, sources));
        }
        used.retain(|other| other != module && !TESTS_ONLY.contains(&other.as_str()));
        imports.insert(module.clone(), used);
    }
    imports
}

fn without_comments_and_tests(text: &str) -> String {
    let code = text.split("mod tests {").next().unwrap_or(text);
    code.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Every word and path in some code, with `a::{b, c}` spelled out as `a::b` and `a::c`.
fn paths_in(code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    // For each open brace, the path before it. That of a block of code is empty.
    let mut prefixes: Vec<String> = Vec::new();
    let mut word = String::new();
    for character in code.chars() {
        if character.is_alphanumeric() || character == '_' || character == ':' {
            word.push(character);
            continue;
        }
        let path = prefixes.last().cloned().unwrap_or_default() + &word;
        if character == '{' {
            prefixes.push(if word.ends_with("::") {
                path
            } else {
                String::new()
            });
        } else if !word.is_empty() {
            paths.push(path);
        }
        if character == '}' {
            prefixes.pop();
        }
        word.clear();
    }
    paths
}

/// The module that holds what `path` names, if that is in this crate.
fn resolve(path: &str, module: &str, sources: &Sources) -> Option<String> {
    if !path.starts_with("crate::") && !path.starts_with("super::") {
        return None;
    }
    let mut found = module.to_owned();
    for segment in path.split("::") {
        let next = match segment {
            "crate" => segment.to_owned(),
            "super" => parent(&found).to_owned(),
            _ => format!("{found}::{segment}"),
        };
        if !sources.contains_key(&next) {
            break;
        }
        found = next;
    }
    Some(found)
}

fn parent(module: &str) -> &str {
    module.rsplit_once("::").map_or("", |(parent, _)| parent)
}
