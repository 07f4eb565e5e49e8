//! The envelope of every file of local state: its format, its version and a checksum.
//!
//! The checksum is that of the body as compact JSON, with its keys in the order of the file. So the body never passes
//! through a [`Value`], which keeps that order only if some crate of the build asks for it.

use crate::error::{Error, Result};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

pub(crate) trait Stored: Serialize + DeserializeOwned {
    const FORMAT: &str;
    const VERSION: u32;
    /// What to do with a damaged file.
    const REMEDY: &str;

    fn encode(&self) -> Vec<u8> {
        let envelope = Envelope {
            format: Self::FORMAT.into(),
            version: Self::VERSION,
            checksum: hash(serde_json::to_vec(self).unwrap_or_default()),
            body: self,
        };
        serde_json::to_vec_pretty(&envelope).unwrap_or_default()
    }

    fn decode(path: &str, bytes: &[u8]) -> Result<Self> {
        // A newer format may have another envelope, so its version is read first.
        let any: Value = serde_json::from_slice(bytes).map_err(|_| Self::damaged(path))?;
        if let Err(fault) = adr_core::check_format_version(any["version"].as_u64(), Self::VERSION) {
            return Err(Error::Stored {
                path: path.into(),
                fault,
            });
        }
        drop(any);

        let envelope: Envelope<CompactJson> =
            serde_json::from_slice(bytes).map_err(|_| Self::damaged(path))?;
        let CompactJson(body) = envelope.body;
        if envelope.format != Self::FORMAT || envelope.checksum != hash(&body) {
            return Err(Self::damaged(path));
        }
        serde_json::from_slice(&body).map_err(|_| Self::damaged(path))
    }

    fn damaged(path: &str) -> Error {
        Error::Stored {
            path: path.into(),
            fault: format!(
                "is cut short or was edited, so it is not acted on; {}",
                Self::REMEDY
            ),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<Body> {
    format: String,
    version: u32,
    checksum: String,
    body: Body,
}

/// Any JSON value, written again without its white space.
struct CompactJson(Vec<u8>);

impl<'de> Deserialize<'de> for CompactJson {
    fn deserialize<D: Deserializer<'de>>(json: D) -> std::result::Result<Self, D::Error> {
        let mut compact = serde_json::Serializer::new(Vec::new());
        serde_transcode::transcode(json, &mut compact).map_err(D::Error::custom)?;
        Ok(Self(compact.into_inner()))
    }
}

pub(crate) fn hash(bytes: impl AsRef<[u8]>) -> String {
    blake3::hash(bytes.as_ref()).to_hex().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its fields are not in the order of the alphabet.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Sample {
        title: String,
        count: u32,
    }

    impl Stored for Sample {
        const FORMAT: &str = "sample";
        const VERSION: u32 = 1;
        const REMEDY: &str = "remove it";
    }

    #[test]
    fn the_checksum_follows_the_order_of_keys_in_the_file() {
        let sample = Sample {
            title: "Poll".into(),
            count: 2,
        };
        let file = String::from_utf8(sample.encode()).unwrap();
        assert!(file.contains(&hash(r#"{"title":"Poll","count":2}"#)));
        assert_eq!(Sample::decode("a", file.as_bytes()).unwrap(), sample);
        assert!(Sample::decode("a", file.replace("Poll", "Push").as_bytes()).is_err());
    }
}
