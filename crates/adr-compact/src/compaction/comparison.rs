//! Sets each deciding sentence of a source beside its match in what was drafted. It is an aid: people judge meaning.

use super::coverage::Coverage;
use super::shifts::{Keys, Pair, Shift};
use super::sources::by_keys;
use super::statements::{self, Statement, Weight};
use adr_core::current::Line;
use adr_core::wording::Reader;
use adr_core::{Record, prose};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// The likeness from which two sentences speak of one thing: about half of their words.
const MATCHING: f64 = 0.5;
/// A stem in more sentences than this finds no match by itself. That keeps a huge record from
/// comparing every sentence with every other.
const MOST_SENTENCES_OF_A_STEM: usize = 200;

/// What became of the sentences of the sources.
#[derive(Default)]
pub(super) struct Comparison {
    /// How many are there word for word.
    pub(super) unchanged: usize,
    /// Those that are reworded or left out, the gravest first.
    pub(super) findings: Vec<Finding>,
    /// Each binding sentence that matches none of a source, after the ID of its new record.
    pub(super) new_rules: Vec<(String, String)>,
}

pub(super) struct Finding {
    /// The ID of the source.
    pub(super) source: String,
    pub(super) old: Statement,
    /// A sentence that is left out has none.
    pub(super) new: Option<Statement>,
    /// Whether the match is a line of CURRENT, and not of a new record.
    pub(super) is_in_summary: bool,
    pub(super) shifts: Vec<Shift>,
}

/// What a source's sentence has among the drafted ones.
enum Match {
    Verbatim,
    Reworded(Statement),
    None,
}

impl Comparison {
    /// Compares the replaced records with their successors, and the `drafted` lines with theirs.
    pub(super) fn of(coverage: &Coverage, drafted: &[Line]) -> Self {
        let mut comparison = Self::default();
        comparison.add_successors(coverage);
        for line in drafted {
            comparison.add_line(&by_keys(coverage.proposal.log, &line.sources), line);
        }
        comparison.findings.sort_by_key(Finding::rank);
        comparison
    }

    fn add_successors(&mut self, coverage: &Coverage) {
        let replaced: Vec<_> = coverage.replaced().collect();
        let reader = reader_for(replaced.iter().map(|(source, _)| **source));
        let sources: Vec<_> = replaced
            .iter()
            .map(|(source, _)| read(&reader, **source))
            .collect();
        let old_words = Keys::of(sources.iter().flatten());

        // Sources with the same successors share one reading of them.
        let mut by_targets: BTreeMap<&[Record], Drafted> = BTreeMap::new();
        for ((source, fate), olds) in replaced.iter().zip(&sources) {
            let drafted = by_targets
                .entry(&fate.targets)
                .or_insert_with(|| Drafted::of_records(&reader, &fate.targets));
            self.add_source(&reader, source.id(), olds, drafted, &old_words);
        }

        let mut matched = HashSet::new();
        for drafted in by_targets.values() {
            matched.extend(
                drafted
                    .matched
                    .iter()
                    .map(|&at| drafted.statements[at].spelling()),
            );
        }
        for new in coverage.proposal.new_records() {
            for statement in read(&reader, new) {
                if statement.weight == Weight::Binding && !matched.contains(&statement.spelling()) {
                    self.new_rules.push((new.id().into(), statement.text));
                }
            }
        }
    }

    fn add_source(
        &mut self,
        reader: &Reader,
        source: &str,
        olds: &[Statement],
        drafted: &mut Drafted,
        old_words: &Keys,
    ) {
        let matches = drafted.match_all(olds);
        let new_words = Keys::of(&drafted.statements);
        for (old, found) in olds.iter().zip(matches) {
            let new = match found {
                _ if old.weight == Weight::Remark => continue,
                Match::Verbatim => {
                    self.unchanged += 1;
                    continue;
                }
                Match::None => None,
                Match::Reworded(new) => Some(new),
            };
            let shifts = new.as_ref().map(|new| {
                let pair = Pair {
                    reader,
                    old,
                    new,
                    old_words,
                    new_words: &new_words,
                };
                pair.shifts()
            });
            self.findings.push(Finding {
                source: source.into(),
                old: old.clone(),
                new,
                is_in_summary: false,
                shifts: shifts.unwrap_or_default(),
            });
        }
    }

    /// A line is meant to leave things out, so it is flagged only where it says otherwise.
    fn add_line(&mut self, sources: &[Record], line: &Line) {
        let reader = reader_for(sources.iter().copied());
        let mut olds = Vec::new();
        for &source in sources {
            olds.extend(read(&reader, source).into_iter().map(|old| (source, old)));
        }
        olds.retain(|(_, old)| old.weight != Weight::Remark);
        let old_words = Keys::of(olds.iter().map(|(_, old)| old));
        for sentence in prose::split(&line.text) {
            let new = Statement::new(&reader, sentence, 0, Weight::Deciding);
            let alike = olds
                .iter()
                .filter(|(_, old)| old.likeness(&new) >= MATCHING);
            let Some((source, old)) =
                alike.max_by(|a, b| a.1.likeness(&new).total_cmp(&b.1.likeness(&new)))
            else {
                continue;
            };
            // It may state a "must" plainly.
            let old = Statement {
                weight: Weight::Deciding,
                ..old.clone()
            };
            let pair = Pair {
                reader: &reader,
                old: &old,
                new: &new,
                old_words: &old_words,
                new_words: &Keys::default(),
            };
            let mut shifts = pair.shifts();
            shifts.retain(Shift::contradicts);
            if !shifts.is_empty() {
                self.findings.push(Finding {
                    source: source.id().into(),
                    old,
                    new: Some(new),
                    is_in_summary: true,
                    shifts,
                });
            }
        }
    }
}

impl Finding {
    pub(super) fn is_flagged(&self) -> bool {
        let is_lost = self.new.is_none() && self.old.weight == Weight::Binding;
        is_lost || !self.shifts.is_empty()
    }

    /// A rule that now says something else is graver than one that is gone. Of the merely reworded
    /// ones the closest come first, since one changed word is the easiest to overlook.
    fn rank(&self) -> impl Ord + use<> {
        let kind = self.shifts.first().map(|shift| shift.kind);
        let likeness = self.new.as_ref().map_or(0.0, |new| self.old.likeness(new));
        let percent = (likeness * 100.0) as usize;
        let closeness = if self.is_flagged() { 0 } else { percent };
        (
            (!self.is_flagged(), kind.is_none(), kind),
            std::cmp::Reverse((closeness, self.old.is_in_decision, self.old.weight)),
        )
    }
}

/// The statements of some successors, and the ways to find one.
struct Drafted {
    statements: Vec<Statement>,
    by_spelling: HashMap<String, Vec<usize>>,
    by_stem: HashMap<String, Vec<usize>>,
    /// Those that have matched a sentence of a source.
    matched: HashSet<usize>,
}

impl Drafted {
    fn of_records(reader: &Reader, records: &[Record]) -> Self {
        let statements: Vec<_> = records
            .iter()
            .flat_map(|record| read(reader, *record))
            .collect();
        let mut by_spelling: HashMap<String, Vec<usize>> = HashMap::new();
        let mut by_stem: HashMap<String, Vec<usize>> = HashMap::new();
        for (at, statement) in statements.iter().enumerate() {
            by_spelling
                .entry(statement.spelling())
                .or_default()
                .push(at);
            for stem in &statement.stems {
                by_stem.entry(stem.clone()).or_default().push(at);
            }
        }
        Self {
            statements,
            by_spelling,
            by_stem,
            matched: HashSet::new(),
        }
    }

    /// The match of each sentence of one source.
    fn match_all(&mut self, olds: &[Statement]) -> Vec<Match> {
        // The copy of one sentence is not the rewording of its neighbour, however alike they are.
        let spellings: HashSet<String> = olds.iter().map(Statement::spelling).collect();
        let copies = spellings
            .iter()
            .filter_map(|spelling| self.by_spelling.get(spelling));
        let copies: HashSet<usize> = copies.flatten().copied().collect();
        self.matched.extend(&copies);

        let mut matches = Vec::new();
        for old in olds {
            if self.by_spelling.contains_key(&old.spelling()) {
                matches.push(Match::Verbatim);
            } else {
                matches.push(self.reworded(old, olds, &copies));
            }
        }
        matches
    }

    /// The likest statement, with its neighbour if the sentence was split in two.
    fn reworded(
        &mut self,
        old: &Statement,
        siblings: &[Statement],
        copies: &HashSet<usize>,
    ) -> Match {
        let mut candidates: BTreeSet<usize> = BTreeSet::new();
        for places in old.stems.iter().filter_map(|stem| self.by_stem.get(stem)) {
            if places.len() <= MOST_SENTENCES_OF_A_STEM {
                candidates.extend(places.iter().filter(|at| !copies.contains(*at)));
            }
        }
        let likeness = |at: usize| old.likeness(&self.statements[at]);
        let Some(&best) = candidates
            .iter()
            .max_by(|a, b| likeness(**a).total_cmp(&likeness(**b)))
        else {
            return Match::None;
        };

        let mut new = self.statements[best].clone();
        let mut places = vec![best];
        for first in [best.wrapping_sub(1), best] {
            let second = first.wrapping_add(1);
            if candidates.contains(&first) && candidates.contains(&second) {
                let both = self.statements[first].followed_by(&self.statements[second]);
                if old.likeness(&both) > old.likeness(&new) {
                    new = both;
                    places = vec![first, second];
                }
            }
        }
        if old.likeness(&new) < MATCHING
            || siblings
                .iter()
                .any(|sibling| explains_better(sibling, old, &new))
        {
            return Match::None;
        }
        self.matched.extend(places);
        Match::Reworded(new)
    }
}

/// "All orders must be queued" rewords "Web orders must be queued", and so is not what became of
/// "A queue never drops a paid order", with which it shares no further word.
fn explains_better(sibling: &Statement, old: &Statement, new: &Statement) -> bool {
    let mut shared = old.stems.intersection(&new.stems);
    shared.all(|stem| sibling.stems.contains(stem)) && sibling.likeness(new) > old.likeness(new)
}

/// Both sides are read in the language of the sources, so that equal words have equal roles.
fn reader_for<'a>(sources: impl IntoIterator<Item = Record<'a>>) -> Reader {
    let texts = sources
        .into_iter()
        .filter_map(|source| source.own_text().ok());
    Reader::for_text(&texts.collect::<String>())
}

fn read(reader: &Reader, record: Record) -> Vec<Statement> {
    match record.body() {
        Ok(body) => statements::of_body(reader, &body, record.markup()),
        // Its evidence could not have been served, so the plan is refused before it has a review.
        Err(_) => Vec::new(),
    }
}
