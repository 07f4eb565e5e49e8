//! Checks that compare a log with a view of it. Their codes belong to the settings; `adr-context` runs them.

use crate::{Level, check::Check};

/// `stale-index`.
pub const STALE_INDEX: Check = Check {
    code: "stale-index",
    level: Level::Error,
    summary: "The generated table in a root's README differs from a fresh one.",
    details: "Readers trust the table, and it no longer says what the records say. Run `adr index --write`.\n\
        The markers count only alone on a line and outside code. Unpaired or repeated ones are reported with their line.\n\n\
        A busy team can switch this check off and regenerate the table after each merge. Lifecycle commands then leave\n\
        the table alone, so that pull requests do not collide in it.",
};

/// `stale-citation`.
pub const STALE_CITATION: Check = Check {
    code: "stale-citation",
    level: Level::Warning,
    summary: "Code, a document or an agent's instructions cite a retired record. Runs with `--citations`.",
    details: "Whoever follows the citation acts on a decision that no longer holds. Cite the successor, and check that the\n\
        text around it is still true. If the old record is meant, say that it is retired, name its successor, or put\n\
        `adr:ignore` on the line. The setting `citationsExclude` passes over whole files.",
};

/// `missing-citation`.
pub const MISSING_CITATION: Check = Check {
    code: "missing-citation",
    level: Level::Warning,
    summary: "Code, a document or an agent's instructions cite a record that does not exist. Runs with `--citations`.",
    details: "The reason that it points to cannot be found. Correct the number. For another project's record, put that\n\
        project's name first, as in `billing-service ADR-0002`. A name of one plain word must be in the setting\n\
        `externalProjects`. `adr:ignore` passes over a line, and the setting `citationsExclude` over whole files.",
};

/// `dead-glob`.
pub const DEAD_GLOB: Check = Check {
    code: "dead-glob",
    level: Level::Warning,
    summary: "A glob of a record matches no file: one in a rule or, with `--citations`, one in `Applies-to`.",
    details: "The code has probably moved, and nobody who edits it is told of the decision. Correct the glob, or deprecate\n\
        the record if the code is gone.",
};

/// `stale-current`.
pub const STALE_CURRENT: Check = Check {
    code: "stale-current",
    level: Level::Error,
    summary: "A CURRENT view is stale or invalid, or a write is unfinished. Runs with `--compaction`.",
    details: "The summary no longer stands for the records. Refresh it with `adr compaction --mode summary --extract`, or\n\
        settle the write with `adr recover`.",
};

/// `accepted-edited`.
pub const ACCEPTED_EDITED: Check = Check {
    code: "accepted-edited",
    level: Level::Off,
    summary: "A change rewrites the decision of an accepted record, and records no amendment. Runs with `--base` and `--staged`.",
    details: "The log no longer shows what was agreed, or when it changed. Supersede the record, or record the change with\n\
        `adr amend ID --write`, a record that amends it, or a section such as \"Amendment\". Rewrapping the words, repairing a\n\
        link and editing another section do not count.",
};
