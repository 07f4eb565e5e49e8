//! Weighs the clues about each record, and ranks the records by their sums.
//!
//! The weights are rounded from a fit to public commits that cite a record. `docs/measurements.md` has the method.

use super::Basis;
use crate::search::newness;
use adr_core::{Log, Record};
use std::collections::{BTreeMap, HashMap};

/// Once the task is known in words, a guess at it from the files or from a record's age counts this much.
const GUESS_BESIDE_WORDS: f64 = 0.4;
/// What the newest record's evidence gains, as a multiple. Older ones gain less.
const NEWNESS: f64 = 2.0;
/// Less than this is chance, such as a common word or two.
const LEAST_EVIDENCE: f64 = 1.2;
/// Nearly every record has some of the words, so one with no sure clue must be among the first few to be listed.
const MOST_UNSURE: usize = 8;
/// A reason that adds less than this share of the evidence is not worth telling.
const LEAST_TOLD_SHARE: f64 = 0.15;

/// What is known of the task.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Known {
    Files,
    Words,
}

/// One reason to think that a record bears on the task.
#[derive(Clone)]
pub(super) struct Clue<'a> {
    pub(super) record: Record<'a>,
    pub(super) basis: Basis,
    /// About 1 for a plain case of its kind. In a [`Candidate`], it has been multiplied by the kind's weight.
    pub(super) strength: f64,
    pub(super) why: String,
    /// The superseded record that the clue was first about.
    pub(super) via: Option<Record<'a>>,
    /// Whether it could as well be about another record with the same number.
    pub(super) is_ambiguous: bool,
}

/// A record with all that speaks for it.
pub(super) struct Candidate<'a> {
    pub(super) record: Record<'a>,
    /// At least one, and one of each kind at most. The surest is first, and then the heaviest.
    pub(super) clues: Vec<Clue<'a>>,
    /// The sum of the clues.
    pub(super) evidence: f64,
    /// The evidence with the gain of a new record.
    pub(super) score: f64,
}

impl Basis {
    fn weight(self, known: Known) -> f64 {
        let guess = known.weight_of_a_guess();
        match self {
            Self::Asked => 100.0,
            Self::TaskWords => 6.0,
            Self::TaskHistory => 4.0,
            Self::Declared | Self::Cited => 3.0,
            Self::PathWords => 3.0 * guess,
            Self::FileHistory => 1.5 * guess,
            Self::NamesFile => guess,
            Self::NamesSymbol => 0.6 * guess,
            Self::NamesFolder => 0.4 * guess,
        }
    }

    /// Whether somebody wrote the link down. A record with such a clue is always listed.
    fn is_sure(self) -> bool {
        self <= Self::NamesFolder || self == Self::Asked
    }
}

impl Known {
    fn weight_of_a_guess(self) -> f64 {
        match self {
            Self::Files => 1.0,
            Self::Words => GUESS_BESIDE_WORDS,
        }
    }
}

impl<'a> Clue<'a> {
    pub(super) fn new(record: Record<'a>, basis: Basis, strength: f64, why: String) -> Self {
        Self {
            record,
            basis,
            strength,
            why,
            via: None,
            is_ambiguous: false,
        }
    }

    pub(super) fn asked(record: Record<'a>) -> Self {
        Self::new(record, Basis::Asked, 1.0, "named in the task".into())
    }

    /// Of two that are as strong, the one about the record itself says more.
    fn outweighs(&self, other: &Self) -> bool {
        (self.strength, self.via.is_none()) > (other.strength, other.via.is_none())
    }
}

impl<'a> Candidate<'a> {
    fn new(record: Record<'a>, mut clues: Vec<Clue<'a>>, known: Known, gain: f64) -> Self {
        for clue in &mut clues {
            clue.strength *= clue.basis.weight(known);
        }
        clues.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        clues.sort_by_key(|clue| match clue.basis {
            Basis::Asked => 0,
            Basis::Declared => 1,
            Basis::Cited => 2,
            Basis::NamesFile | Basis::NamesFolder if known == Known::Files => 3,
            _ => 4,
        });
        let evidence: f64 = clues.iter().map(|clue| clue.strength).sum();
        Self {
            record,
            clues,
            evidence,
            score: evidence * (1.0 + gain * known.weight_of_a_guess()),
        }
    }

    pub(super) fn lead(&self) -> &Clue<'a> {
        &self.clues[0]
    }

    /// The other clues that are worth telling.
    pub(super) fn further(&self) -> impl Iterator<Item = &Clue<'a>> {
        let least = LEAST_TOLD_SHARE * self.evidence;
        let others = self.clues.iter().skip(1);
        others.filter(move |clue| clue.basis.is_sure() || clue.strength >= least)
    }

    pub(super) fn has(&self, basis: Basis) -> bool {
        self.clues.iter().any(|clue| clue.basis == basis)
    }

    fn is_sure(&self) -> bool {
        self.clues.iter().any(|clue| clue.basis.is_sure())
    }
}

/// The records worth listing, the best first. A retired one is among them only if it is cited or asked for, and nothing
/// holds in its place.
pub(super) fn ranked<'a>(log: &'a Log, clues: Vec<Clue<'a>>, known: Known) -> Vec<Candidate<'a>> {
    if clues.is_empty() {
        return Vec::new();
    }
    let mut by_record = BTreeMap::new();
    for clue in passed_to_holders(log, passed_to_sections(clues)) {
        keep_the_stronger(by_record.entry(clue.record).or_default(), clue);
    }
    let newness = newness::of_each(log);
    let mut all = Vec::new();
    // The sorts are stable, so among equals the later record comes first.
    for (record, clues) in by_record.into_iter().rev() {
        let gain = NEWNESS * newness.get(&record.whole()).copied().unwrap_or_default();
        let candidate = Candidate::new(record, clues, known, gain);
        let is_named = candidate.has(Basis::Cited) || candidate.has(Basis::Asked);
        let has_enough = candidate.is_sure() || candidate.evidence >= LEAST_EVIDENCE;
        if is_named || (has_enough && !record.effective().is_retired()) {
            all.push(candidate);
        }
    }
    all.sort_by(|a, b| b.score.total_cmp(&a.score));
    if known == Known::Files {
        // A glob answers the very question. With words it is one clue of several, since it may cover half the project.
        all.sort_by_key(|candidate| !candidate.has(Basis::Declared));
    }
    let mut later = all.split_off(MOST_UNSURE.min(all.len()));
    later.retain(Candidate::is_sure);
    all.extend(later);
    all
}

fn keep_the_stronger<'a>(clues: &mut Vec<Clue<'a>>, new: Clue<'a>) {
    match clues.iter_mut().find(|known| known.basis == new.basis) {
        Some(known) if new.outweighs(known) => *known = new,
        Some(_) => {}
        None => clues.push(new),
    }
}

/// A container's words are those of its sections. Where some sections have clues of their own, they stand for it.
fn passed_to_sections(clues: Vec<Clue>) -> Vec<Clue> {
    let mut sections: HashMap<Record, Vec<Record>> = HashMap::new();
    for clue in &clues {
        if let Some(container) = clue.record.container() {
            sections.entry(container).or_default().push(clue.record);
        }
    }
    let mut passed = Vec::new();
    for clue in clues {
        match sections.get(&clue.record) {
            Some(own) if !clue.basis.is_sure() => {
                for &record in own {
                    passed.push(Clue {
                        record,
                        ..clue.clone()
                    });
                }
            }
            _ => passed.push(clue),
        }
    }
    passed
}

/// A clue about a superseded record counts for each record that holds in its place.
fn passed_to_holders<'a>(log: &'a Log, clues: Vec<Clue<'a>>) -> Vec<Clue<'a>> {
    let holders = log.holders();
    let mut passed = Vec::new();
    for clue in clues {
        let Some(successors) = holders.of(clue.record) else {
            passed.push(clue);
            continue;
        };
        for &record in successors {
            passed.push(Clue {
                record,
                via: Some(clue.record),
                ..clue.clone()
            });
        }
    }
    passed
}
