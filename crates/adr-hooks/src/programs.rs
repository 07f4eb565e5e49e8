//! Where our two programs are, and whether the PATH leads to them.

use std::path::{Path, PathBuf};

/// How a shell runs our CLI: `adr` if the PATH leads to it, else its full path.
pub(crate) fn cli_command() -> String {
    adr_core::text::shell_word(&reliable_name("adr"))
}

/// The bare name if the PATH leads to ours, else its full path.
pub(crate) fn reliable_name(name: &str) -> String {
    match ours(name) {
        Some(ours) if !on_path(name).is_some_and(|found| leads_to(&found, &ours)) => {
            ours.to_string_lossy().into()
        }
        _ => name.into(),
    }
}

/// Whether a program that was found is ours, or the npm package's script that starts ours.
pub(crate) fn leads_to(found: &Path, ours: &Path) -> bool {
    let is_in_npm = |program: &Path| program.iter().any(|folder| folder == "node_modules");
    let launchers = found
        .parent()
        .is_some_and(|folder| folder.ends_with("adr-cli/bin"));
    found == ours || (launchers && is_in_npm(found) && is_in_npm(ours))
}

/// The two programs are installed side by side.
pub(crate) fn ours(name: &str) -> Option<PathBuf> {
    runnable(
        dunce::canonicalize(std::env::current_exe().ok()?)
            .ok()?
            .parent()?
            .into(),
        name,
    )
}

pub(crate) fn on_path(name: &str) -> Option<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH")?).find_map(|folder| runnable(folder, name))
}

fn runnable(folder: PathBuf, name: &str) -> Option<PathBuf> {
    let program =
        dunce::canonicalize(folder.join([name, std::env::consts::EXE_SUFFIX].concat())).ok()?;
    let facts = program.metadata().ok().filter(|facts| facts.is_file());
    #[cfg(unix)]
    let facts = facts.filter(|facts| std::os::unix::fs::MetadataExt::mode(facts) & 0o111 != 0);
    facts.map(|_| program)
}
