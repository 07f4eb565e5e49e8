//! The version that every JSON output carries.

use schemars::JsonSchema;
use serde::Serialize;

/// The version of the JSON format. Within a version, outputs only gain fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Schema(u32);

impl Schema {
    /// The version that this release writes.
    pub const CURRENT: Self = Self(1);
}
