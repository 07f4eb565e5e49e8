//! What can be saved of a message that cannot be decoded: its ID, and whether anybody waits for an answer.

use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value;

/// Far more than `jsonrpc`, `id` and `method` take.
const LONGEST_OUTLINE: usize = 64 << 10;

/// A message with its nested objects and arrays emptied. The fault is nearly always in `params`, and many clients
/// write the ID after that, where a JSON parser would never arrive.
#[derive(Default)]
pub(crate) struct Outline {
    kept: Vec<u8>,
    depth: usize,
    place: Place,
}

#[derive(Clone, Copy, Default)]
enum Place {
    #[default]
    OutsideString,
    InString,
    AfterBackslash,
}

/// The top-level fields of a message, as far as they could be read.
#[derive(Default)]
pub(crate) struct Envelope {
    pub(crate) id: Option<Value>,
    has_method: bool,
    has_outcome: bool,
    is_whole: bool,
}

impl Outline {
    /// Takes the next bytes of the message.
    pub(crate) fn push(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let depth_before = self.depth;
            match (self.place, byte) {
                (Place::OutsideString, b'{' | b'[') => self.depth += 1,
                (Place::OutsideString, b'}' | b']') => self.depth = self.depth.saturating_sub(1),
                (Place::OutsideString, b'"') | (Place::AfterBackslash, _) => {
                    self.place = Place::InString
                }
                (Place::InString, b'"') => self.place = Place::OutsideString,
                (Place::InString, b'\\') => self.place = Place::AfterBackslash,
                _ => {}
            }
            if depth_before.min(self.depth) <= 1 && self.kept.len() < LONGEST_OUTLINE {
                self.kept.push(byte);
            }
        }
    }

    pub(crate) fn envelope(&self) -> Envelope {
        let mut envelope = Envelope::default();
        let outline = String::from_utf8_lossy(&self.kept);
        let mut json = serde_json::Deserializer::from_str(outline.trim_start_matches('\u{feff}'));
        // The fields before a fault are kept.
        envelope.is_whole = json.deserialize_map(&mut envelope).is_ok();
        envelope
    }
}

impl Envelope {
    pub(crate) fn of(message: &[u8]) -> Self {
        let mut outline = Outline::default();
        outline.push(message);
        outline.envelope()
    }

    pub(crate) fn is_notification(&self) -> bool {
        self.is_whole && self.has_method && self.id.is_none()
    }

    pub(crate) fn is_response(&self) -> bool {
        self.has_outcome && !self.has_method
    }
}

impl<'de> Visitor<'de> for &mut Envelope {
    type Value = ();

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("a JSON-RPC message")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            if name == "id" {
                self.id = Some(fields.next_value()?);
                continue;
            }
            self.has_method |= name == "method";
            self.has_outcome |= name == "result" || name == "error";
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
