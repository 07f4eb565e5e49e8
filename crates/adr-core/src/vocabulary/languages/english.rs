//! English. `words.rs` says what each field means.

use crate::vocabulary::words::{Dates, Grammar, Labels, Names, Prose, Terms, Words, Written};

#[rustfmt::skip]
pub(super) static WORDS: Words = Words {
    codes: &["en"],
    grammar: Grammar {
        passive_needs_by: true,
        ..Grammar::EMPTY
    },
    terms: Terms {
        accepted: &[
            "accepted", "acepted", "accpeted", "accepeted", "acccepted", "accept", "approved",
            "aproved", "active", "adopted", "implemented", "implementable", "amended", "decided",
            "agreed", "final", "finalized", "finalised", "ratified", "done", "complete",
            "completed", "locked", "current", "live", "in force", "in effect", "effective",
            "enacted", "shipped", "confirmed", "valid", "stable", "extended", "revised", "living",
            "binding", "mandatory", "enforced", "normative", "authoritative", "established",
            "endorsed", "signed off", "settled", "resolved", "in use", "in place", "in production",
            "delivered", "deployed", "released", "landed", "applied", "executed", "realized",
            "realised", "rolled out", "implementing", "in implementation", "being implemented",
            "to be implemented", "implementation in progress", "implementation complete",
            "ready for implementation", "conditionally accepted", "conditionally approved",
            "retroactively accepted", "reaffirmed", "still valid", "still active", "still in force",
        ],
        proposed: &[
            "proposed", "propsed", "porposed", "proposal", "propose", "draft", "drafted", "pending",
            "review", "in review", "under review", "in discussion", "under discussion",
            "in consideration", "under consideration", "incomplete", "open", "rfc", "wip",
            "submitted", "provisional", "awaiting review", "awaiting approval", "ready for review",
            "not yet accepted", "not yet decided", "undecided", "request for comments", "deferred",
            "postponed", "stagnant", "last call", "final comment period", "idea", "tentative",
            "drafting", "reviewing", "discussing", "under evaluation", "under investigation",
            "work in progress", "awaiting decision", "awaiting feedback", "awaiting sign off",
            "needs review", "needs decision", "needs discussion", "for review", "for discussion",
            "to be decided", "not decided", "not yet approved", "not yet adopted",
        ],
        rejected: &[
            "rejected", "regected", "declined", "not adopted", "not accepted", "not approved",
            "withdrawn", "abandoned", "cancelled", "canceled", "refused", "denied", "discarded",
            "dropped", "disapproved", "not pursued", "won't do", "won’t do", "wontfix", "won't fix",
            "will not implement", "retracted", "vetoed",
        ],
        deprecated: &[
            "deprecated", "depreciated", "depricated", "retired", "obsolete", "overruled", "moot",
            "discontinued", "sunset", "revoked", "rescinded", "repealed", "no longer applicable",
            "no longer valid", "no longer in force", "outdated", "out of date", "invalidated",
            "overturned", "annulled", "voided", "nullified", "expired", "defunct", "sunsetted",
            "no longer relevant", "no longer applies", "no longer active", "no longer current",
            "no longer in effect",
        ],
        reverted: &["reverted", "reversed", "rolled back"],
        archived: &["archived"],
        superseded: &[
            "superseded", "superceded", "superseeded", "superceeded", "supersceded", "supeseded",
            "replaced", "overridden", "overriden", "obsoleted", "supplanted",
        ],
        absorbed: &["merged", "consolidated", "folded", "absorbed", "subsumed"],
        supersedes: &[
            "supersedes", "supercedes", "superseeds", "superceeds", "supersede", "supercede",
            "superseding", "superceding", "replaces", "overrides", "obsoletes", "supplants",
            "deprecates", "retires", "reverses",
        ],
        amends: &[
            "amends", "revises", "updates", "refines", "corrects", "clarifies", "modifies",
            "narrows", "annotates", "hardens",
        ],
        amended_by: &[
            "amended by", "amended in part by", "partially amended by", "revised by", "updated by",
            "refined by", "corrected by", "clarified by", "modified by", "narrowed by",
            "hardened by", "annotated by",
        ],
        extends: &["extends", "builds on", "complements", "completes", "expands"],
        extended_by: &[
            "extended by", "extended in part by", "complemented by", "completed by", "expanded by",
        ],
        relates: &["relates to", "related to", "related", "see also", "depends on", "requires"],
        by: &["by", "with", "in favor of", "in favour of", "into"],
        partly: &[
            "partly", "partially", "partial", "in part", "in parts", "parts", "part of", "mostly",
            "largely", "provisionally", "temporarily",
        ],
        limit: &[
            "only", "except", "for", "regarding", "with respect to", "insofar", "section",
            "sections", "where",
        ],
        nothing: &[
            "none", "nothing", "n/a", "na", "null", "nil", "no adr", "not applicable", "tbd",
            "false",
        ],
        not: &[
            "not", "no", "never", "neither", "nor", "without", "rather than", "instead of",
            "doesn't", "doesn’t", "isn't", "isn’t", "wasn't", "don't", "cannot",
        ],
        maybe: &[
            "will", "would", "may", "might", "could", "should", "if", "once", "when", "until",
            "unless", "to be", "proposes to", "expected to", "intended to",
        ],
        relative: &["which", "itself", "that was", "that is", "formerly", "previously", "briefly"],
        see: &["see", "cf", "per", "compare", "like", "unlike"],
        this: &[
            "this adr", "this decision", "this record", "this document", "this one", "this", "it",
        ],
        is: &["is", "are", "was", "were", "has been", "have been", "is now", "are now"],
        filler: &[
            "now", "later", "then", "since", "on", "as of", "effectively", "formally", "fully",
            "wholly", "entirely", "completely", "in full", "in its entirety", "hereby", "also",
            "both", "adr", "adrs", "in the meantime",
        ],
        notice: &[
            "please note that", "note that", "note", "warning", "important", "caution", "attention",
            "danger", "info", "notice", "update",
        ],
        and: &["and"],
        ..Terms::EMPTY
    },
    labels: Labels {
        status: &[
            "status", "state", "adr status", "decision status", "current status", "satus", "stauts",
            "decision state", "adr state", "record status", "document status", "approval status",
            "lifecycle", "lifecycle status", "lifecycle state",
        ],
        date: &[
            "date", "decision date", "date decided", "date accepted", "decided", "decided on",
            "accepted on", "accepted date", "recorded", "recorded on", "date recorded",
            "date of decision", "decided at", "accepted at", "approved on", "date approved",
            "approval date", "adopted on", "date adopted", "effective date",
        ],
        other_date: &[
            "created", "created at", "created on", "creation date", "date created", "date started",
            "date revised", "date documented", "date proposed", "date of submission", "updated",
            "updated at", "last updated", "last update", "last modified", "modified", "revised",
            "revdate", "amended", "amended on", "superseded date", "superseded on", "superseded at",
            "deprecated date", "deprecated on", "last reviewed", "last revised", "last amended",
            "last edited", "review date", "updated on", "date updated", "proposed on",
            "implemented on", "implementation date",
        ],
        title: &["title", "name"],
        identifier: &["id", "adr", "adr id", "number", "adr number", "decision id"],
        domain: &["domain"],
        tags: &["tags", "tag"],
        layer: &["layer"],
        baseline: &["baseline"],
        iteration: &["iteration"],
        style: &["style"],
        parent: &["parent"],
        applies_to: &["applies to", "appliesto", "paths", "files", "affects"],
        scope: &["scope"],
        translation_of: &["translation of"],
        metadata: &[
            "metadata", "meta", "header", "deciders", "decision makers", "authors", "author",
            "info", "details", "table of contents", "contents",
        ],
        retirement_notice: &[
            "deprecation notice", "deprecation note", "deprecated", "superseded",
            "supersession notice",
        ],
        decision: &[
            "decision", "decisions", "the decision", "decision outcome", "outcome",
            "decision summary", "chosen option", "chosen solution", "resolution",
            "proposed decision", "solution", "proposed solution", "proposal", "what",
            "decision made", "decision taken", "final decision", "our decision",
            "decision statement", "chosen approach",
        ],
        context: &[
            "context", "context and problem statement", "background", "problem",
            "problem statement", "motivation", "why", "rationale", "decision drivers",
        ],
        alternatives: &[
            "alternatives", "alternatives considered", "considered alternatives",
            "considered options", "options", "options considered", "rejected alternatives",
            "alternative approaches", "pros and cons of the options", "rejected",
        ],
        consequences: &["consequences", "implications", "impact", "future extensions"],
    },
    written: Written {
        proposed: "Proposed",
        accepted: "Accepted",
        rejected: "Rejected",
        deprecated: "Deprecated",
        superseded: "Superseded",
        superseded_sentence: "Superseded by {}",
        supersedes: "Supersedes",
        amends: "Amends",
        amended_by: "Amended by",
        before_old_status: Some("was"),
        say_more: &[
            "implemented", "done", "complete", "completed", "shipped", "withdrawn", "abandoned",
            "living", "binding", "mandatory", "enforced", "in production", "delivered", "deployed",
            "released", "landed", "applied", "executed", "realized", "realised", "rolled out",
            "implementing", "in implementation", "being implemented", "to be implemented",
            "implementation in progress", "implementation complete", "ready for implementation",
            "deferred", "postponed", "stagnant", "last call", "final comment period", "idea",
            "expired", "outdated", "invalidated",
        ],
        later_events: &[
            "amended", "extended", "revised", "reaffirmed", "still valid", "still active",
            "still in force", "conditionally accepted", "conditionally approved",
            "retroactively accepted", "merged", "consolidated", "folded", "absorbed", "subsumed",
        ],
        later_event_stems: &["supersed", "deprecat", "amend"],
        related_labels: &["related", "relatesto", "relatedto", "relatedadrs", "relateddecisions"],
        ..Written::EMPTY
    },
    dates: Dates {
        months: [
            &["jan", "january"], &["feb", "february"], &["mar", "march"],
            &["apr", "april"], &["may"], &["jun", "june"],
            &["jul", "july"], &["aug", "august"], &["sep", "sept", "september"],
            &["oct", "october"], &["nov", "november"], &["dec", "december"],
        ],
        day_endings: &["st", "nd", "rd", "th"],
        joiners: &["of"],
        ..Dates::EMPTY
    },
    names: Names {
        logs: &[
            "adr", "adrs", "madr", "decisions", "decisionlog", "decisionlogs", "decisionrecord",
            "decisionrecords", "designdecisions", "architecturedecisions", "architecturaldecisions",
            "technicaldecisions", "adrlog",
        ],
        log_endings: &["decisionrecord", "decisionrecords"],
        architecture_openings: &["architect"],
        archives: &["archive", "archived", "_archive"],
        retired_folders: &[
            "superseded", "deprecated", "rejected", "outdated", "obsolete", "retired", "withdrawn",
        ],
        templates: &["template", "templates"],
        template_folders: &["template", "templates", "_templates"],
        attachment_folders: &["assets", "images", "img", "attachments", "diagrams"],
        reviews: &["review"],
        review_folders: &["reviews"],
        front_pages: &["readme", "index"],
        contents: &["summary", "toc"],
        guides: &[
            "current", "agents", "claude", "changelog", "contributing", "license", "log", "process",
            "guide", "guidelines",
        ],
    },
    prose: Prose {
        title_prefixes: &[
            "architecture decision record", "architectural decision record", "iteration", "adr",
        ],
        decision_stems: &["decis"],
        loose_decision_openings: &["solution", "propos", "what", "outcome"],
        binding: &[
            "must", "never", "shall", "always", "required", "requires", "mandatory", "forbidden",
            "prohibited", "cannot", "may not", "do not",
        ],
        stop_words: &[
            "a", "about", "after", "all", "an", "and", "any", "are", "as", "at", "be", "been",
            "before", "between", "but", "by", "can", "could", "did", "do", "does", "for", "from",
            "get", "had", "has", "have", "how", "i", "if", "in", "instead", "into", "is", "it",
            "its", "may", "must", "my", "of", "on", "one", "or", "our", "out", "should", "so",
            "than", "that", "the", "their", "them", "then", "there", "these", "they", "this", "to",
            "up", "us", "use", "used", "uses", "using", "via", "was", "way", "we", "were", "what",
            "when", "where", "whether", "which", "while", "who", "why", "will", "with", "would",
            "you",
        ],
    },
};
