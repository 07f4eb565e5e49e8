//! The words that give a rule its force. The review of a compaction watches them for changes.

type List = &'static [&'static str];

/// One language's part. A word that starts with a hyphen is an ending, as "-n't" is. The longest
/// phrase wins, so "may not" is no "may".
#[derive(Debug)]
pub(crate) struct Force {
    /// "Must", "always", "mandatory".
    pub(crate) must: List,
    /// "Should", "recommended".
    pub(crate) should: List,
    /// "May", "optional".
    pub(crate) may: List,
    /// "Not", "without".
    pub(crate) not: List,
    /// "Never", "forbidden": a "must" and a "not" in one.
    pub(crate) must_not: List,
    /// "Need not", "not required": a "may" and a "not" in one.
    pub(crate) need_not: List,
    /// What turns a word into its opposite, as in "unsigned".
    pub(crate) negative_prefixes: List,
    /// The starts of opposites that no prefix makes, the negative one first: "disabl" and "enabl".
    pub(crate) opposites: &'static [(&'static str, &'static str)],
    /// The numbers two, three and so on. "One" is too often an article or a pronoun. A `|` parts
    /// the forms of one number.
    pub(crate) from_two: List,
    /// The numbers twenty, thirty and so on.
    pub(crate) from_twenty: List,
    /// Frequent words that say nothing of a rule. They tell the language of a text, and hide a
    /// word of force that is none here, as the Portuguese "no" or the "不" of "不同".
    pub(crate) common: List,
    /// A capital letter is no sign of a name.
    pub(crate) capitalises_nouns: bool,
    /// It is not written in Latin letters, so a word in those may be a name.
    pub(crate) has_own_script: bool,
}

impl Force {
    pub(super) const EMPTY: Self = Self {
        must: &[],
        should: &[],
        may: &[],
        not: &[],
        must_not: &[],
        need_not: &[],
        negative_prefixes: &[],
        opposites: &[],
        from_two: &[],
        from_twenty: &[],
        common: &[],
        capitalises_nouns: false,
        has_own_script: false,
    };
}
