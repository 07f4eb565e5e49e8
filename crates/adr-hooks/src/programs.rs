//! Where our two programs are, and whether the PATH leads to them.

use std::path::PathBuf;

/// How a shell runs our CLI: `adr` if the PATH leads to it, else its full path.
pub(crate) fn cli_command() -> String {
    adr_core::text::shell_word(&reliable_name("adr"))
}

/// The bare name if the PATH leads to ours, else its full path.
pub(crate) fn reliable_name(name: &str) -> String {
    match ours(name) {
        Some(ours) if on_path(name).as_ref() != Some(&ours) => ours.to_string_lossy().into(),
        _ => name.into(),
    }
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
