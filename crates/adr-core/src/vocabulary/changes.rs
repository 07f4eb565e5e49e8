//! The words with which prose says that a decision has changed.
//!
//! Prose has more verbs than a header, and most of them are said of code as well as of decisions. So each verb has a
//! [`Force`], and the small words around it show who does what to whom.

use super::matcher::{Matcher, fold};
use super::words::{List, Words};
use super::{Found, Language};
use std::sync::LazyLock;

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
    /// "The rest of" a record, which implies a part that is gone.
    pub(crate) rest: List,
    /// "Decided": what an earlier record did.
    pub(crate) recalled: List,
    /// "However": what turns against that.
    pub(crate) contrast: List,
    /// The particle after the subject of a verb.
    pub(crate) by_after: List,
    /// "Spec", "ticket": nouns after which a padded number is no record's.
    pub(crate) other_series: List,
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
        rest: &[],
        recalled: &[],
        contrast: &[],
        by_after: &[],
        other_series: &[],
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
    Rest,
    Recalled,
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

static VERBS: Matcher<Word, 17> = Matcher::new(verbs);
static SMALL_WORDS: Matcher<Word, 36> = Matcher::new(small_words);

static CONTRASTS: Matcher<(), 1> = Matcher::new(|words| [((), words.changes.contrast)]);

/// Of two lists that hold one phrase, the earlier wins.
fn verbs(words: &Words) -> [(Word, List); 17] {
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
        (Word::Rest, changes.rest),
        (Word::Recalled, changes.recalled),
        (Word::Stands, changes.stands),
        (Word::Stands, words.prose.still_holds),
    ]
}

fn small_words(words: &Words) -> [(Word, List); 36] {
    let Words { changes, terms, .. } = words;
    [
        (Word::ThisRecord, changes.this_record),
        (Word::Here, changes.here),
        (Word::We, changes.we),
        (Word::Pointer, changes.pointer),
        (Word::Article, changes.article),
        (Word::Of, changes.of),
        (Word::By, changes.by),
        (Word::ByAfter, changes.by_after),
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
    if opening_of(text.bytes()).is_some_and(|opening| !OPENINGS[opening]) {
        return None;
    }
    let found = VERBS.longest(text)?;
    // Without its dots, the German "löst" is the English "lost".
    if text[..found.length].eq_ignore_ascii_case("lost") {
        return None;
    }
    Some(found)
}

/// Every word of every record is looked up, and few are verbs. Their first letters show that at little cost.
static OPENINGS: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let mut openings = vec![false; OPENING_SLOTS];
    for language in Language::ALL {
        for phrase in verbs(language.words())
            .into_iter()
            .flat_map(|(_, list)| list)
        {
            let folded = phrase
                .chars()
                .map(|c| u8::try_from(fold(c)).unwrap_or(u8::MAX));
            if let Some(opening) = opening_of(folded) {
                openings[opening] = true;
            }
        }
    }
    openings
});
/// No verb in Latin letters is shorter.
const OPENING_LETTERS: usize = 4;
/// A prime, some twenty times the number of verbs, so that few other words share a slot with one.
const OPENING_SLOTS: usize = 16_381;

/// The slot for the first letters of a text, whatever gaps lie between them. It is `None` unless they are plain ASCII.
fn opening_of(text: impl Iterator<Item = u8>) -> Option<usize> {
    let mut letters = text.filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
    let mut opening = 0;
    for _ in 0..OPENING_LETTERS {
        let letter = letters.next().filter(u8::is_ascii)?;
        opening = opening * 26 + usize::from(letter.to_ascii_lowercase() - b'a');
    }
    Some(opening % OPENING_SLOTS)
}

/// Whether `text` opens with a word such as "however".
pub(crate) fn opens_with_contrast(text: &str) -> bool {
    CONTRASTS.longest(text).is_some()
}

/// Whether a number after this noun counts something other than records.
pub(crate) fn is_other_series(noun: &str) -> bool {
    super::in_all_languages(|words| words.changes.other_series)
        .any(|known| known.eq_ignore_ascii_case(noun))
}

/// Whether a lowercase noun stands for all that a record decides.
pub(crate) fn is_whole(noun: &str) -> bool {
    super::in_all_languages(|words| words.changes.wholes).any(|whole| whole == noun)
}

/// The languages whose small words count in one sentence. "No" denies in English, and means "in the" in Portuguese.
#[derive(Clone, Debug, Default)]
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

    pub(crate) fn put_the_verb_last(&self) -> bool {
        self.0
            .iter()
            .any(|language| language.words().changes.verb_last)
    }

    /// The small word that opens `text`. One in a script of its own always counts, since people mix those with
    /// English verbs: "本決定で superseded".
    pub(crate) fn small_word(&self, text: &str) -> Option<Found<Word>> {
        if text.starts_with(crate::text::is_cjk) {
            return SMALL_WORDS.longest(text);
        }
        let found = SMALL_WORDS.longest_in(text, |language| self.0.contains(&language))?;
        if found.language == Language::English {
            return Some(found);
        }
        // Accents are ignored, unless they tell two words apart: "wurde" states a fact, and "würde" does not.
        let written = text[..found.length].to_lowercase();
        let mut lists = small_words(found.language.words()).into_iter();
        let exact = lists.find(|(_, phrases)| phrases.contains(&written.as_str()));
        Some(Found {
            meaning: exact.map_or(found.meaning, |(meaning, _)| meaning),
            ..found
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_listed_verb_is_found() {
        for language in Language::ALL {
            for phrase in verbs(language.words())
                .into_iter()
                .flat_map(|(_, list)| list)
            {
                let found = verb(&format!("{phrase} ADR-4")).map(|found| found.length);
                assert_eq!(found, Some(phrase.len()), "{language:?}: {phrase}");
            }
        }
    }
}
