//! The words by which a name says that a file accompanies a record, or that a folder may be a log.

/// These name a further part of a record, and hardly ever the topic of a decision.
#[rustfmt::skip]
const SUPPLEMENTS: &[&str] = &[
    "addendum", "addenda", "amendment", "amendments", "appendix", "appendices", "annex",
    "supplement", "errata", "companion", "adendo", "anexo", "annexe", "anhang", "nachtrag",
];

/// These name a kind of paper about a record, but a decision may be about one too.
#[rustfmt::skip]
const PAPERS: &[&str] = &[
    "spec", "specs", "specification", "audit", "audits", "review", "reviews", "critique",
    "critiques", "debate", "debates", "plan", "plans", "planning", "notes", "note", "analysis",
    "research", "assessment", "evaluation", "evidence", "checklist", "summary", "report", "reports",
    "sample", "samples", "snippets", "example", "examples", "implementation", "impl", "tasks",
    "feedback", "discussion", "benchmark", "benchmarks", "diagram", "diagrams", "pros", "cons",
    "retrospective", "handoff", "memories", "sessions", "qa", "findings", "results", "runbook",
];

/// These only qualify a paper, as in `sample-code` and `pros-and-cons`.
#[rustfmt::skip]
const QUALIFIERS: &[&str] = &[
    "and", "code", "log", "design", "technical", "tech", "security", "test", "migration", "rollout",
    "guide", "details", "status", "final", "round", "phase", "v",
];

/// A folder with one of these among the words of its name may be a log.
const HINTS_OF_A_LOG: &[&str] = &["adr", "adrs", "madr", "decision", "decisions", "dr", "drs"];

/// What the decisions of a log are about, as its folder may say.
#[rustfmt::skip]
const FIELDS: &[&str] = &[
    "arch", "architecture", "architectural", "design", "tech", "technical", "technology", "product",
    "project", "engineering", "platform", "team", "dev", "development", "api", "key", "software",
    "security", "infra", "infrastructure", "implementation", "doc", "docs",
];

/// Whether a name opens as that of a supplement does: `addendum1`, `appendix-prices`.
pub(super) fn opens_as_supplement(name: &str) -> bool {
    words(name)
        .next()
        .is_some_and(|word| is_among(word, SUPPLEMENTS))
}

/// `prices-appendix`
pub(super) fn mentions_a_supplement(name: &str) -> bool {
    words(name).any(|word| is_among(word, SUPPLEMENTS))
}

/// `oven-benchmark-results`
pub(super) fn mentions_a_paper(name: &str) -> bool {
    words(name).any(is_paper)
}

/// `implementation-spec` names a kind of paper, and no topic.
pub(super) fn names_only_a_paper(name: &str) -> bool {
    mentions_a_paper(name) && words(name).all(|word| is_paper(word) || is_among(word, QUALIFIERS))
}

/// `team-adr` or `decision-notes`.
pub(super) fn hints_at_a_log(name: &str) -> bool {
    words(name).any(|word| is_among(word, HINTS_OF_A_LOG))
}

/// `product-decisions` or `platform_adrs`, but not the chapter `making-decisions`.
pub(super) fn ends_as_a_log(name: &str) -> bool {
    let mut from_last = words(name).rev();
    let (Some(last), Some(before)) = (from_last.next(), from_last.next()) else {
        return false;
    };
    is_among(last, &["adrs"]) || (is_among(last, &["decisions"]) && is_among(before, FIELDS))
}

/// A folder named `legacy` may hold the decisions in force about an older system.
pub(super) fn may_be_an_area(name: &str) -> bool {
    is_among(name, &["legacy"])
}

fn is_paper(word: &str) -> bool {
    is_among(word, PAPERS) || is_among(word, SUPPLEMENTS)
}

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(word))
}

fn words(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    name.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
}
