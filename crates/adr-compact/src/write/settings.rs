//! Changes one setting, and keeps what others set at the same time.

use super::disk::replace_file;
use super::writer::Writer;
use crate::error::{Error, Result};
use adr_core::{Project, Settings, text};

impl Writer {
    /// Sets one key in the project's settings file. It works while a write is pending, since recovery may need valid
    /// settings.
    pub fn set_setting(project: &Project, key: &str, value: &str) -> Result<()> {
        let file = project.writable(Settings::FILE)?;
        // A value that is refused leaves not even a lock file.
        with_setting(project, key, value)?;
        let _writer = Self::lock_for_recovery(project)?;
        replace_file(&file, &with_setting(project, key, value)?).map_err(Error::io(Settings::FILE))
    }
}

/// The settings file as it is now, with one key changed.
fn with_setting(project: &Project, key: &str, value: &str) -> Result<Vec<u8>> {
    let before = project.read(Settings::FILE)?.unwrap_or_default();
    let changed = Settings::set(
        &project.read_text(Settings::FILE)?.unwrap_or_default(),
        key,
        value,
    )?;
    text::encode_like(&before, &changed).ok_or_else(|| {
        Error::Usage(format!(
            "the encoding of {} cannot hold this value; save the file as UTF-8",
            Settings::FILE
        ))
    })
}
