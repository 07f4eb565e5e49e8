//! Plans, journals and crash-safe writes.

/// Whether an interrupted write awaits recovery.
pub fn is_write_pending(project: &adr_core::Project) -> bool {
    project.state_folder().is_ok_and(|state| project.root().join(state).join("journal.json").exists())
}
