//! Limits on the headers of one file. They bound the work on a file that is all header.

/// Far more than any real file has: 25 for each section of the largest container that we read.
const MOST_STATEMENTS: usize = 25_000;

/// The bytes of all values together: half of the largest record that we read.
const MOST_BYTES: usize = 4 << 20;

/// The bytes of one value: enough for a list of 50,000 references.
const LONGEST_VALUE: usize = 1 << 20;

/// What a value gets even when the room is used up: enough for a status and its successor.
const SHORTEST_CUT: usize = 128;

/// What is left for the headers of one file.
pub(super) struct Room {
    statements: usize,
    bytes: usize,
}

impl Default for Room {
    fn default() -> Self {
        Self {
            statements: MOST_STATEMENTS,
            bytes: MOST_BYTES,
        }
    }
}

impl Room {
    pub(super) fn is_filled_by(&self, statements: usize) -> bool {
        statements >= self.statements
    }

    pub(super) fn spend_statements(&mut self, statements: usize) {
        self.statements = self.statements.saturating_sub(statements);
    }

    /// Gives as much of `value` as there is room for, and spends that room.
    pub(super) fn admit<'a>(&mut self, value: &'a str) -> &'a str {
        let longest = self.bytes.clamp(SHORTEST_CUT, LONGEST_VALUE);
        let kept = &value[..value.floor_char_boundary(longest)];
        self.bytes = self.bytes.saturating_sub(kept.len());
        kept
    }
}
