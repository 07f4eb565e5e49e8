//! What has changed between a sentence and its match: a negation, a strength, a number or a name.
//!
//! A successor merges sentences and drops asides. So a word counts as lost or gained only in a
//! clause that the other side has too.

use super::statements::{Statement, Weight, stems_of};
use adr_core::wording::{Reader, Role, Word};
use std::collections::{HashMap, HashSet};

/// With more changed words than this, a sentence was rewritten, and a new noun is no new name.
const MOST_WORDS_OF_A_SWAP: usize = 2;
/// "Into" is not the opposite of "to". In bytes.
const SHORTEST_NEGATED_WORD: usize = 4;
const STRENGTHS: [Role; 3] = [Role::Must, Role::Should, Role::May];

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ShiftKind {
    Negation,
    Strength,
    Number,
    Name,
}

pub(super) struct Shift {
    pub(super) kind: ShiftKind,
    /// The words that went, and those that came. One of the two may be empty.
    pub(super) lost: Vec<String>,
    pub(super) gained: Vec<String>,
}

/// A sentence of a source, and its match.
pub(super) struct Pair<'a> {
    pub(super) reader: &'a Reader,
    pub(super) old: &'a Statement,
    pub(super) new: &'a Statement,
    /// The words of all the sources, and those of all the successors.
    pub(super) old_words: &'a Keys<'a>,
    pub(super) new_words: &'a Keys<'a>,
}

/// The keys of the words of some statements.
#[derive(Default)]
pub(super) struct Keys<'a> {
    all: HashSet<&'a str>,
    /// Those that are somewhere written in lowercase.
    plain: HashSet<&'a str>,
}

impl<'a> Keys<'a> {
    pub(super) fn of(statements: impl IntoIterator<Item = &'a Statement>) -> Self {
        let mut keys = Self::default();
        for word in statements
            .into_iter()
            .flat_map(|statement| &statement.words)
        {
            keys.all.insert(&word.key);
            if word.role == Role::Plain {
                keys.plain.insert(&word.key);
            }
        }
        keys
    }
}

/// One side's words, by how much of their clause the other side has.
struct Side<'a> {
    all: Vec<&'a Word>,
    /// The other side has a word of the clause.
    touched: Vec<&'a Word>,
    /// It has half of them or more.
    shared: Vec<&'a Word>,
}

impl Pair<'_> {
    /// The gravest first.
    pub(super) fn shifts(&self) -> Vec<Shift> {
        let old = Side::of(self.old, self.new);
        let new = Side::of(self.new, self.old);
        let found = [
            self.negation(&old, &new),
            self.strength(&old, &new),
            self.number(&old, &new).or_else(|| unit(&old, &new)),
            self.name(&old, &new),
        ];
        let mut shifts: Vec<Shift> = found.into_iter().flatten().collect();
        if shifts.is_empty() {
            shifts.extend(exchange(&old, &new));
        }
        shifts
    }

    fn is_binding(&self) -> bool {
        self.old.weight == Weight::Binding
    }

    /// "Remains mandatory" → "is not mandatory", and "signed" → "unsigned". But "unsigned" → "not
    /// signed" is no change.
    fn negation(&self, old: &Side, new: &Side) -> Option<Shift> {
        let before = self.negations(&old.shared, old, new);
        let after = self.negations(&new.touched, new, old);
        if before.len() > after.len() {
            return Shift::of(ShiftKind::Negation, &surplus(&before, &after), &[]);
        }
        let before = self.negations(&old.touched, old, new);
        let after = self.negations(&new.shared, new, old);
        if after.len() > before.len() {
            return Shift::of(ShiftKind::Negation, &[], &surplus(&after, &before));
        }
        None
    }

    /// Those of `words` that negate: by themselves, or as the opposite of one that only the `other` side has.
    fn negations<'w>(&self, words: &[&'w Word], own: &Side, other: &Side) -> Vec<&'w Word> {
        let mut positives = absent_from(&other.all, &own.all);
        positives.retain(|positive| positive.key.len() >= SHORTEST_NEGATED_WORD);
        let mut negations = with_role(words, Role::Negation);
        for word in absent_from(words, &other.all) {
            let mut positives = positives.iter();
            if positives.any(|positive| self.reader.is_negative_of(&word.key, &positive.key)) {
                negations.push(word);
            }
        }
        negations
    }

    /// "Must" → "should". A plain statement rules as "must" does, so gaining that word changes
    /// nothing. Losing it does where the sentence was binding.
    fn strength(&self, old: &Side, new: &Side) -> Option<Shift> {
        let mut fewer = Vec::new();
        let mut more = Vec::new();
        let mut has_shifted = false;
        for role in STRENGTHS {
            let before = with_role(&old.shared, role);
            let after = with_role(&new.shared, role);
            let is_gone = !before.is_empty() && with_role(&new.touched, role).is_empty();
            let is_new = !after.is_empty() && with_role(&old.touched, role).is_empty();
            has_shifted |= match role {
                Role::Must => is_gone && self.is_binding(),
                _ => is_gone || is_new,
            };
            if before.len() > after.len() {
                fewer.extend(surplus(&before, &after));
            } else if after.len() > before.len() {
                more.extend(surplus(&after, &before));
            }
        }
        // "A must, B must, C may" → "A must, B may, C may" has the same strengths as before.
        if has_shifted || (!fewer.is_empty() && !more.is_empty()) {
            return Shift::of(ShiftKind::Strength, &fewer, &more);
        }
        // "Orders are queued, and refunds must be signed" → "Orders are queued".
        let musts = with_role(&old.all, Role::Must);
        if self.is_binding() && with_role(&new.all, Role::Must).is_empty() {
            return Shift::of(ShiftKind::Strength, &musts, &[]);
        }
        None
    }

    /// "Thirty days" → "90 days". A number that another source brings along is not new.
    fn number(&self, old: &Side, new: &Side) -> Option<Shift> {
        let before = with_role(&old.all, Role::Number);
        let after = with_role(&new.all, Role::Number);
        let lost = surplus(&before, &after);
        let gained = surplus(&with_role(&new.touched, Role::Number), &before);

        let is_replaced = !lost.is_empty() && !gained.is_empty();
        let at_stake = if self.is_binding() {
            &old.all
        } else {
            &old.shared
        };
        let is_dropped = !absent_from(&with_role(at_stake, Role::Number), &after).is_empty();
        let mut gained_keys = gained.iter().map(|word| word.key.as_str());
        let is_invented = gained_keys.any(|key| !self.old_words.all.contains(key));
        if is_replaced || is_dropped || is_invented {
            return Shift::of(ShiftKind::Number, &lost, &gained);
        }
        None
    }

    /// "In Redis" → "in Kafka".
    fn name(&self, old: &Side, new: &Side) -> Option<Shift> {
        let lost = surplus(&old.all, &new.all);
        let gained = surplus(&new.all, &old.all);
        if lost.len().max(gained.len()) <= MOST_WORDS_OF_A_SWAP {
            let lost = self.possible_names(&lost);
            let gained = self.possible_names(&gained);
            if !lost.is_empty() && !gained.is_empty() && !is_inflected(&lost, &gained) {
                return Shift::of(ShiftKind::Name, &lost, &gained);
            }
        }

        let mut lost = surplus(&with_role(&old.touched, Role::Name), &new.all);
        let gained = absent_from(&with_role(&new.touched, Role::Name), &old.all);
        if !lost.is_empty() && !gained.is_empty() && !is_inflected(&lost, &gained) {
            return Shift::of(ShiftKind::Name, &lost, &gained);
        }
        // A name that is merely left out matters if a rule had it, and no successor has it anywhere.
        lost.retain(|word| self.is_binding() && !self.new_words.all.contains(word.key.as_str()));
        Shift::of(ShiftKind::Name, &lost, &[])
    }

    /// "Web" opens a sentence, and is no name if the sources also write "web".
    fn possible_names<'w>(&self, words: &[&'w Word]) -> Vec<&'w Word> {
        let mut names = with_role(words, Role::Capitalised);
        names.retain(|word| !self.old_words.plain.contains(word.key.as_str()));
        names.extend(with_role(words, Role::Name));
        names
    }
}

/// "30 days" → "30 hours".
fn unit(old: &Side, new: &Side) -> Option<Shift> {
    let old_stems: HashSet<_> = old.all.iter().map(|word| stems_of(word)).collect();
    let new_stems: HashSet<_> = new.all.iter().map(|word| stems_of(word)).collect();
    for before in amounts(old) {
        for after in amounts(new) {
            let is_swapped = !new_stems.contains(&stems_of(before[1]))
                && !old_stems.contains(&stems_of(after[1]));
            // "30 s" → "30 seconds" only spells it out.
            let is_spelt_out = after[1].key.starts_with(&before[1].key)
                || before[1].key.starts_with(&after[1].key);
            if before[0].key == after[0].key && is_swapped && !is_spelt_out {
                return Shift::of(ShiftKind::Number, before, after);
            }
        }
    }
    None
}

/// Each number with the word after it.
fn amounts<'s, 'a>(side: &'s Side<'a>) -> impl Iterator<Item = &'s [&'a Word]> {
    let pairs = side.all.windows(2);
    pairs.filter(|pair| pair[0].role == Role::Number && pair[0].clause == pair[1].clause)
}

/// "Staff must, shoppers may" → "Staff may, shoppers must": the same words, and only the telling
/// ones have changed places.
fn exchange(old: &Side, new: &Side) -> Option<Shift> {
    let plain_keys = |side: &Side| -> Vec<String> {
        let plain = with_role(&side.all, Role::Plain);
        plain.iter().map(|word| word.key.clone()).collect()
    };
    let has_same_words = old.all.len() == new.all.len() && surplus(&old.all, &new.all).is_empty();
    if !has_same_words || plain_keys(old) != plain_keys(new) {
        return None;
    }
    let mut places = old.all.iter().zip(&new.all);
    let (&before, &after) = places.find(|(before, after)| before.key != after.key)?;
    let kind = [before, after]
        .iter()
        .filter_map(|word| kind_of(word.role))
        .min()?;
    Shift::of(kind, &[before], &[after])
}

fn kind_of(role: Role) -> Option<ShiftKind> {
    match role {
        Role::Negation => Some(ShiftKind::Negation),
        Role::Must | Role::Should | Role::May => Some(ShiftKind::Strength),
        Role::Number => Some(ShiftKind::Number),
        Role::Name | Role::Capitalised => Some(ShiftKind::Name),
        Role::Plain => None,
    }
}

impl Shift {
    /// Whether the match says otherwise, and does not just leave out a number or a name.
    pub(super) fn contradicts(&self) -> bool {
        matches!(self.kind, ShiftKind::Negation | ShiftKind::Strength) || !self.gained.is_empty()
    }

    /// There is none if no word went or came.
    fn of(kind: ShiftKind, lost: &[&Word], gained: &[&Word]) -> Option<Self> {
        if lost.is_empty() && gained.is_empty() {
            return None;
        }
        let texts = |words: &[&Word]| words.iter().map(|word| word.text.clone()).collect();
        Some(Self {
            kind,
            lost: texts(lost),
            gained: texts(gained),
        })
    }
}

impl<'a> Side<'a> {
    fn of(own: &'a Statement, other: &Statement) -> Self {
        let mut side = Self {
            all: own.words.iter().collect(),
            touched: Vec::new(),
            shared: Vec::new(),
        };
        for clause in own.words.chunk_by(|a, b| a.clause == b.clause) {
            let stems: Vec<String> = clause.iter().flat_map(stems_of).collect();
            let known = stems.iter().filter(|stem| other.stems.contains(*stem));
            let known = known.count();
            // A clause such as "Never:" has no stems, and goes with its sentence.
            if known > 0 || stems.is_empty() {
                side.touched.extend(clause);
            }
            if 2 * known >= stems.len() {
                side.shared.extend(clause);
            }
        }
        // Between two sentences of one shape, each clause has its like, however much it changed.
        if clause_count(own) == clause_count(other) {
            side.touched.clone_from(&side.all);
            side.shared.clone_from(&side.all);
        }
        side
    }
}

fn clause_count(statement: &Statement) -> usize {
    statement
        .words
        .chunk_by(|a, b| a.clause == b.clause)
        .count()
}

fn with_role<'a>(words: &[&'a Word], role: Role) -> Vec<&'a Word> {
    let words = words.iter().copied();
    words.filter(|word| word.role == role).collect()
}

/// "API" → "APIs" is the same name.
fn is_inflected(lost: &[&Word], gained: &[&Word]) -> bool {
    let bare = |word: &Word| word.key.trim_end_matches(['s', '\'']).to_owned();
    lost.iter()
        .all(|lost| gained.iter().any(|gained| bare(lost) == bare(gained)))
}

/// The `words` that `others` has nowhere.
fn absent_from<'a>(words: &[&'a Word], others: &[&Word]) -> Vec<&'a Word> {
    let keys: HashSet<&str> = others.iter().map(|word| word.key.as_str()).collect();
    let words = words.iter().copied();
    words
        .filter(|word| !keys.contains(word.key.as_str()))
        .collect()
}

/// The `words` that are left once each of `others` has taken away one like itself.
fn surplus<'a>(words: &[&'a Word], others: &[&Word]) -> Vec<&'a Word> {
    let mut counts = HashMap::<&str, usize>::new();
    for other in others {
        *counts.entry(&other.key).or_default() += 1;
    }
    let mut left = Vec::new();
    for &word in words {
        match counts.get_mut(word.key.as_str()) {
            Some(count) if *count > 0 => *count -= 1,
            _ => left.push(word),
        }
    }
    left
}
