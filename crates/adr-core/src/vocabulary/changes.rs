//! The words with which prose says that a decision has changed.
//!
//! Prose has more verbs than a header, and most of them are said of code as well as of decisions. So each verb has a
//! [`Force`], and the small words around it show who does what to whom.

use super::matcher::Matcher;
use super::words::{List, Words};
use super::{Found, Language};

/// What a language adds to its `Terms` for reading prose. Where both have a phrase, its meaning here wins.
#[derive(Debug)]
pub(crate) struct Changes {
    /// The verb ends its clause, and the object stands before it.
    pub(crate) verb_last: bool,
    /// "Overturns": active verbs that are hardly said of anything but a decision.
    pub(crate) supersedes: List,
    /// "Overturned": their passives.
    pub(crate) superseded: List,
    /// "Withdraws": active verbs that are said of decisions and of things alike.
    pub(crate) replaces: List,
    /// "Withdrawn": their passives.
    pub(crate) replaced: List,
    /// "Removes": active verbs that are mostly said of things.
    pub(crate) drops: List,
    /// "Removed": their passives.
    pub(crate) dropped: List,
    /// "No longer applies", "obsolete": what is said of a decision that has ended.
    pub(crate) lapsed: List,
    /// "Moved to": what a stub says.
    pub(crate) moved: List,
    /// "Reverse proxy": phrases that hold one of the other words, and mean something else.
    pub(crate) idle: List,
    /// "This decision": the whole record.
    pub(crate) this_record: List,
    /// "This", "above": something in the record.
    pub(crate) here: List,
    /// "We".
    pub(crate) we: List,
    /// "Its", "that": something that was named before.
    pub(crate) pointer: List,
    /// "The".
    pub(crate) article: List,
    /// "Of", "in": what joins a part to its record.
    pub(crate) of: List,
    /// "By", before who replaces.
    pub(crate) by: List,
    /// "Has been": what makes a verb passive.
    pub(crate) is: List,
    /// "Not", before the verb.
    pub(crate) not: List,
    /// "Not", after the verb or its object.
    pub(crate) not_after: List,
    /// "Could", "plans to".
    pub(crate) maybe: List,
    /// "Will", which decides after "we" and foretells after anything else.
    pub(crate) will: List,
    /// "If", "once".
    pub(crate) condition: List,
    /// "Accepted": the one condition that a record in force has met.
    pub(crate) acceptance: List,
    /// "Because", "keeps": what follows is no longer the verb's object.
    pub(crate) aside: List,
    /// "Or".
    pub(crate) or: List,
    /// "In places".
    pub(crate) partly: List,
    /// "Solely".
    pub(crate) limit: List,
    /// "Remains in force".
    pub(crate) stands: List,
    /// "The decision" of a record: nouns that stand for all of it.
    pub(crate) wholes: List,
}

impl Changes {
    pub(super) const EMPTY: Self = Self {
        verb_last: false,
        supersedes: &[],
        superseded: &[],
        replaces: &[],
        replaced: &[],
        drops: &[],
        dropped: &[],
        lapsed: &[],
        moved: &[],
        idle: &[],
        this_record: &[],
        here: &[],
        we: &[],
        pointer: &[],
        article: &[],
        of: &[],
        by: &[],
        is: &[],
        not: &[],
        not_after: &[],
        maybe: &[],
        will: &[],
        condition: &[],
        acceptance: &[],
        aside: &[],
        or: &[],
        partly: &[],
        limit: &[],
        stands: &[],
        wholes: &[],
    };
}

/// How surely a verb speaks of a decision. The surer is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Force {
    /// "Removes".
    Loose,
    /// "Replaces".
    Plain,
    /// "Supersedes".
    Outright,
}

/// What a phrase does in a sentence. The fields of [`Changes`] have examples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Active(Force),
    Passive(Force),
    Lapsed,
    Moved,
    Stands,
    Idle,
    ThisRecord,
    Here,
    We,
    Pointer,
    Article,
    Of,
    By,
    /// "By" as a particle after who replaces.
    ByAfter,
    /// The particle after a verb's object.
    ObjectAfter,
    Is,
    Not,
    NotAfter,
    Nothing,
    Maybe,
    Will,
    Condition,
    Acceptance,
    Aside,
    Relative,
    And,
    Or,
    Partly,
    Limit,
    Filler,
    /// "For the record": the text is only kept to be looked up.
    History,
}

impl Word {
    /// Whether it says that something has changed.
    pub(crate) fn is_change(self) -> bool {
        matches!(
            self,
            Self::Active(_) | Self::Passive(_) | Self::Lapsed | Self::Moved
        )
    }
}

static VERBS: Matcher<Word, 15> = Matcher::new(verbs);
static SMALL_WORDS: Matcher<Word, 35> = Matcher::new(small_words);

/// Of two lists that hold one phrase, the earlier wins.
fn verbs(words: &Words) -> [(Word, List); 15] {
    let Words { changes, terms, .. } = words;
    [
        (Word::Idle, changes.idle),
        (Word::Lapsed, changes.lapsed),
        (Word::Moved, changes.moved),
        (Word::Active(Force::Outright), changes.supersedes),
        (Word::Passive(Force::Outright), changes.superseded),
        (Word::Active(Force::Plain), changes.replaces),
        (Word::Passive(Force::Plain), changes.replaced),
        (Word::Active(Force::Loose), changes.drops),
        (Word::Passive(Force::Loose), changes.dropped),
        (Word::Active(Force::Plain), terms.supersedes),
        (Word::Passive(Force::Plain), terms.superseded),
        (Word::Passive(Force::Plain), terms.deprecated),
        (Word::Passive(Force::Plain), terms.reverted),
        (Word::Stands, changes.stands),
        (Word::Stands, words.prose.still_holds),
    ]
}

fn small_words(words: &Words) -> [(Word, List); 35] {
    let Words { changes, terms, .. } = words;
    [
        (Word::ThisRecord, changes.this_record),
        (Word::Here, changes.here),
        (Word::We, changes.we),
        (Word::Pointer, changes.pointer),
        (Word::Article, changes.article),
        (Word::Of, changes.of),
        (Word::By, changes.by),
        (Word::Is, changes.is),
        (Word::NotAfter, changes.not_after),
        (Word::Not, changes.not),
        (Word::Maybe, changes.maybe),
        (Word::Will, changes.will),
        (Word::Condition, changes.condition),
        (Word::Acceptance, changes.acceptance),
        (Word::Aside, changes.aside),
        (Word::Or, changes.or),
        (Word::Partly, changes.partly),
        (Word::Limit, changes.limit),
        (Word::ThisRecord, terms.this),
        (Word::By, terms.by),
        (Word::ByAfter, terms.by_after),
        (Word::ObjectAfter, terms.object_after),
        (Word::Is, terms.is),
        (Word::Not, terms.not),
        (Word::NotAfter, terms.not_after),
        (Word::Nothing, terms.nothing),
        (Word::Maybe, terms.maybe),
        (Word::Aside, terms.see),
        (Word::Aside, terms.relates),
        (Word::Relative, terms.relative),
        (Word::And, terms.and),
        (Word::Partly, terms.partly),
        (Word::Limit, terms.limit),
        (Word::Filler, terms.filler),
        (Word::History, words.prose.history),
    ]
}

/// The verb of change or of standing that opens `text`, in any language.
pub(crate) fn verb(text: &str) -> Option<Found<Word>> {
    let found = VERBS.longest(text)?;
    // Without its dots, the German "löst" is the English "lost".
    if text[..found.length].eq_ignore_ascii_case("lost") {
        return None;
    }
    Some(found)
}

/// Whether a lowercase noun stands for all that a record decides.
pub(crate) fn is_whole(noun: &str) -> bool {
    super::in_all_languages(|words| words.changes.wholes).any(|whole| whole == noun)
}

/// The languages whose small words count in one sentence. "No" denies in English, and means "in the" in Portuguese.
#[derive(Debug, Default)]
pub(crate) struct Languages(Vec<Language>);

impl Languages {
    /// Adds each language that has the verb which opens `text`.
    pub(crate) fn add_those_of(&mut self, text: &str, verb: Found<Word>) {
        for &language in Language::ALL {
            let own = VERBS.longest_in(text, |other| other == language);
            if own.is_some_and(|own| own.length == verb.length) && !self.0.contains(&language) {
                self.0.push(language);
            }
        }
    }

    /// The small word that opens `text`. One in a script of its own always counts, since people mix those with
    /// English verbs: "本決定で superseded".
    pub(crate) fn small_word(&self, text: &str) -> Option<Found<Word>> {
        if text.starts_with(crate::text::is_cjk) {
            return SMALL_WORDS.longest(text);
        }
        SMALL_WORDS.longest_in(text, |language| self.0.contains(&language))
    }
}
