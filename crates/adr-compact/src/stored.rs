//! The envelope of every file of local state: its format, its version and a checksum.

use crate::error::{Error, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) trait Stored: Serialize + DeserializeOwned {
    const FORMAT: &str;
    const VERSION: u32;
    /// What to do with a damaged file.
    const REMEDY: &str;

    fn encode(&self) -> Vec<u8> {
        let body = serde_json::to_value(self).unwrap_or_default();
        let envelope = Envelope {
            format: Self::FORMAT.into(),
            version: Self::VERSION,
            checksum: hash(body.to_string()),
            body,
        };
        serde_json::to_vec_pretty(&envelope).unwrap_or_default()
    }

    fn decode(path: &str, bytes: &[u8]) -> Result<Self> {
        let fault = |fault: String| Error::Stored {
            path: path.into(),
            fault,
        };
        let damaged = || {
            fault(format!(
                "is cut short or was edited, so it is not acted on; {}",
                Self::REMEDY
            ))
        };
        let envelope: Value = serde_json::from_slice(bytes).map_err(|_| damaged())?;
        adr_core::check_format_version(envelope["version"].as_u64(), Self::VERSION)
            .map_err(fault)?;
        let envelope: Envelope = serde_json::from_value(envelope).map_err(|_| damaged())?;
        if envelope.format != Self::FORMAT || envelope.checksum != hash(envelope.body.to_string()) {
            return Err(damaged());
        }
        serde_json::from_value(envelope.body).map_err(|_| damaged())
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope {
    format: String,
    version: u32,
    checksum: String,
    body: Value,
}

pub(crate) fn hash(bytes: impl AsRef<[u8]>) -> String {
    blake3::hash(bytes.as_ref()).to_hex().to_string()
}
