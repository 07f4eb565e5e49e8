//! The reviewed CURRENT view.

pub(crate) fn is_generated(path: &str) -> bool {
    ["CURRENT.md", "INDEX.md"].contains(&crate::path::file_name(path))
}
