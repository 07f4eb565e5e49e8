//! Takes from the blocks of a decision the few whole sentences that state its choice.

use super::blocks::{Block, BlockKind, needs_no_space};
use super::lists::{ended, introduced_by, items_of, label_of, listed, opening_statement, unended};
use super::sentences::{self, FEWEST_WORDS_OF_A_STATEMENT, word_count};
use crate::text::is_cjk;
use crate::vocabulary::cues::{self, Cue};
use crate::vocabulary::{self, Term, Vocabulary};

/// In bytes. A first paragraph as long as this has stated the choice, and the next gives details.
const ENOUGH: usize = 100;
/// "The layout is" has three.
const FEWEST_WORDS_BEFORE_A_POINTER: usize = 4;
/// Words such as "the" and "por" have no capital even in a title.
const LONGEST_SMALL_WORD: usize = 3;
const COLONS: [char; 2] = [':', '：'];

pub(super) struct Picker {
    bytes: usize,
    pub(super) text: String,
    pub(super) line: Option<usize>,
    pub(super) is_whole: bool,
}

/// Whether to read on.
#[derive(PartialEq, Eq)]
enum Step {
    GoOn,
    Stop,
}

impl Picker {
    pub(super) fn of(blocks: &[Block], bytes: usize) -> Self {
        let mut picker = Self {
            bytes,
            text: String::new(),
            line: None,
            is_whole: true,
        };
        picker.read(blocks);
        picker
    }

    fn read(&mut self, blocks: &[Block]) {
        let mut at = 0;
        while let Some(block) = blocks.get(at) {
            let rest = &blocks[at + 1..];
            let goes_on = matches!(block.kind, BlockKind::Item(_) | BlockKind::Heading(_));
            if self.text.len() >= ENOUGH && !goes_on {
                self.is_whole = false;
                return;
            }
            let list = introduced_by(block, rest);
            let step = match block.kind {
                BlockKind::Heading(_) => self.heading(&blocks[at..]),
                BlockKind::Row | BlockKind::Figure => {
                    self.is_whole = false;
                    Step::GoOn
                }
                _ => self.prose(block, list, rest.first()),
            };
            if step == Step::Stop {
                self.is_whole = false;
                return;
            }
            at += 1 + list.len();
        }
    }

    /// A decision that opens with "### 1. Orders wait in a queue" states its rules in its headings.
    fn heading(&mut self, blocks: &[Block]) -> Step {
        let first = &blocks[0];
        let is_opening = self.text.is_empty();
        let siblings = blocks
            .iter()
            .enumerate()
            .filter(|(_, block)| block.kind == first.kind);
        let names: Vec<(usize, &str)> = siblings
            .map(|(at, block)| (at, without_number(&block.words)))
            .collect();
        if is_opening
            && let Some(&(at, name)) = names.iter().find(|(_, name)| names_the_choice(name))
        {
            if self.add(&ended(name), blocks[at].line) {
                self.read(&blocks[at + 1..]);
            }
            return Step::Stop;
        }
        // Under "Option A" and "Option B", all but one are what was not decided.
        if names
            .iter()
            .filter(|(_, name)| cues::opens_with(name, Cue::Option))
            .count()
            > 1
        {
            if is_opening {
                self.read(&from_the_choice(blocks));
            }
            return Step::Stop;
        }
        let names = names.iter().map(|(_, name)| *name);
        let names: Vec<&str> = names
            .filter(|name| vocabulary::label(name).is_none())
            .collect();
        // "We add three scans." stands above their names.
        if !is_opening && cues::has_number(&self.text, names.len()) {
            self.list("", &names, 0, first.line);
            return Step::Stop;
        }
        let statements: Vec<&str> = names
            .iter()
            .copied()
            .filter(|name| states_a_rule(name))
            .collect();
        let are_rules =
            names.len() > 1 && states_a_rule(names[0]) && statements.len() * 3 >= names.len() * 2;
        let topics = names.len() - statements.len();
        if (are_rules && self.list("", &statements, topics, first.line)) || !is_opening {
            return Step::Stop;
        }
        Step::GoOn
    }

    fn prose(&mut self, block: &Block, list: &[Block], next: Option<&Block>) -> Step {
        let is_above_figure =
            next.is_some_and(|next| matches!(next.kind, BlockKind::Figure | BlockKind::Row));
        let sentences = sentences::split(&block.words);
        for (position, sentence) in sentences.iter().enumerate() {
            let is_last = position + 1 == sentences.len();
            if is_last && !list.is_empty() {
                return self.introduction(sentence, block.line, list);
            }
            let is_open = sentence.ends_with(COLONS)
                || (block.kind == BlockKind::Paragraph
                    && is_last
                    && is_above_figure
                    && ended(sentence) != *sentence);
            // After the rule, "The file is applied with:" only leads to a listing.
            let is_aside = is_open && word_count(&self.text) >= FEWEST_WORDS_OF_A_STATEMENT;
            if is_aside || says_nothing(sentence) {
                self.is_whole = false;
                continue;
            }
            // The reader must see that the sentence goes on in a table or a listing.
            let words = if is_last && is_above_figure && sentence.ends_with(COLONS) {
                format!("{sentence} […]")
            } else {
                ended(without_open_reason(sentence))
            };
            if self.add(&words, block.line) {
                continue;
            }
            // "**The way ahead.**" is only the label of a sentence that does not fit.
            let is_label = position == 1
                && block.opens_in_bold
                && self.text == sentences[0]
                && word_count(&self.text) <= FEWEST_WORDS_OF_A_STATEMENT;
            if is_label {
                self.text.clear();
            }
            if self.text.is_empty()
                && let Some(choice) = choice_alone(sentence)
            {
                self.add(&ended(&choice), block.line);
            }
            return Step::Stop;
        }
        Step::GoOn
    }

    /// A sentence and the list below it: all of each item, else the opening of each, else the first few.
    fn introduction(&mut self, sentence: &str, line: usize, list: &[Block]) -> Step {
        let sentence = if is_connective(sentence) {
            ""
        } else {
            sentence
        };
        let items = items_of(list);
        let whole: Vec<&str> = items.iter().map(String::as_str).collect();
        if self.add(&listed(sentence, &whole, 0), line) {
            self.is_whole &= list.iter().all(Block::is_prose);
            return Step::GoOn;
        }
        let openings: Vec<&str> = whole.iter().map(|item| opening_statement(item)).collect();
        let is_enough = self.text.len() >= ENOUGH;
        if self.add(&listed(sentence, &openings, 0), line) || is_enough {
            return Step::Stop;
        }
        // The names of all three kinds say more than the whole of the first.
        let labels: Option<Vec<&str>> = whole.iter().map(|item| label_of(item)).collect();
        let are_announced = cues::has_number(sentence, whole.len());
        if are_announced
            && labels.is_some_and(|labels| self.add(&listed(sentence, &labels, 0), line))
        {
            return Step::Stop;
        }
        // "Chosen option: a queue, because" stands without its reasons.
        if let Some(choice) = choice_alone(sentence) {
            self.add(&ended(&choice), line);
        } else if !self.list(sentence, &openings, 0, line) && !says_nothing(sentence) {
            self.add(&ended(sentence), line);
        }
        Step::Stop
    }

    /// Adds as many items as fit, and says how many are left, counting those that were `passed_over`.
    fn list(&mut self, lead: &str, items: &[&str], passed_over: usize, line: usize) -> bool {
        let mut room = self.bytes;
        let fitting = items.iter().take_while(|item| {
            room = room.saturating_sub(item.len());
            room > 0
        });
        let most = fitting.count();
        (1..=most).rev().any(|count| {
            let left_out = passed_over + items.len() - count;
            self.add(&listed(lead, &items[..count], left_out), line)
        })
    }

    fn add(&mut self, sentence: &str, line: usize) -> bool {
        let gap = if self.text.is_empty() || self.text.ends_with(needs_no_space) {
            ""
        } else {
            " "
        };
        if self.text.len() + gap.len() + sentence.len() > self.bytes {
            return false;
        }
        self.text += gap;
        self.text += sentence;
        self.line.get_or_insert(line);
        true
    }
}

/// "D2. Orders wait" and "3.1 Orders wait" without their numbers.
fn without_number(heading: &str) -> &str {
    let Some((first, rest)) = heading.split_once(' ') else {
        return heading;
    };
    let letters = first.chars().filter(|c| c.is_alphabetic()).count();
    if letters > 1 || !first.contains(|c: char| c.is_ascii_digit()) {
        return heading;
    }
    rest.trim_start_matches(['—', '–', '-', ':', ' '])
}

/// "Chosen option: a queue" and "Option B: a queue (chosen)", but neither "Chosen option" nor "Option A (not chosen)".
fn names_the_choice(heading: &str) -> bool {
    match cues::opening(heading) {
        Some((Cue::Choice, rest)) => word_count(rest) > 0,
        Some((Cue::Option, rest)) => cues::all(rest).any(|found| {
            let before = rest[..found.range.start].trim_end();
            found.cue == Cue::Chosen && before.ends_with(|c: char| !c.is_alphanumeric())
        }),
        _ => false,
    }
}

/// "We take a queue, because" has its reasons in the next paragraph.
fn without_open_reason(sentence: &str) -> &str {
    let words = unended(sentence);
    match cues::all(words).last() {
        Some(last) if last.cue == Cue::Reason && last.range.end == words.len() => {
            &words[..last.range.start]
        }
        _ => sentence,
    }
}

fn is_connective(sentence: &str) -> bool {
    matches!(
        cues::opening(unended(sentence).trim_matches('_')),
        Some((Cue::Connective, ""))
    )
}

/// "TBD", "This document describes the queue.", a row of names in code, or a sentence that only points
/// to a figure: "The layout is as follows:".
fn says_nothing(sentence: &str) -> bool {
    let is_preamble =
        cues::opens_with(sentence, Cue::Preamble) && !cues::has(sentence, Cue::Choice);
    let mut outside_code = sentence.split('`').step_by(2);
    let is_all_code = !outside_code.any(|piece| piece.contains(char::is_alphanumeric));
    // One name in code may be the whole choice.
    if is_preamble || is_connective(sentence) || (is_all_code && sentence.matches('`').count() != 2)
    {
        return true;
    }
    let words = unended(sentence).trim_start_matches(|c: char| !c.is_alphanumeric());
    let term = Vocabulary::default().term(words);
    if term.is_some_and(|found| {
        found.length == words.len()
            && matches!(
                found.meaning,
                Term::Nothing | Term::Accepted | Term::Proposed
            )
    }) {
        return true;
    }
    if !sentence.ends_with(COLONS) {
        return false;
    }
    // "Sum the digits with mod 26 as follows:" has said something before it points.
    if let Some(pointer) = cues::all(words).find(|found| found.cue == Cue::Pointer) {
        return word_count(&words[..pointer.range.start]) < FEWEST_WORDS_BEFORE_A_POINTER;
    }
    let last_word = words.rsplit(' ').next().unwrap_or_default();
    word_count(words) < FEWEST_WORDS_OF_A_STATEMENT || vocabulary::is_stop_word(last_word)
}

/// "Orders wait in a queue" does. "Storage", "The rule" and "Flow of Orders in the Queue" only name a topic.
fn states_a_rule(heading: &str) -> bool {
    let mut long_words = heading
        .split(' ')
        .skip(1)
        .filter(|word| word.chars().count() > LONGEST_SMALL_WORD);
    let has_small_word =
        long_words.any(|word| !word.trim_start_matches('(').starts_with(char::is_uppercase));
    word_count(heading) >= FEWEST_WORDS_OF_A_STATEMENT
        && (has_small_word || heading.contains(is_cjk))
}

/// The clause that makes the choice, which is a sentence by itself: "Chosen option: a queue" without
/// its "because …", or the "we decided for a queue" of a Y-statement.
fn choice_alone(sentence: &str) -> Option<String> {
    let mut cues = cues::all(sentence);
    let choice = cues.find(|found| found.cue == Cue::Choice)?;
    let reason = cues.find(|found| found.cue == Cue::Reason)?;
    let is_y_statement = matches!(cues::opening(sentence), Some((Cue::Setting, _)));
    let start = if is_y_statement {
        choice.range.start
    } else {
        0
    };
    let clause = sentence[start..reason.range.start].trim_end_matches([' ', ',', '—', '-']);
    let is_balanced = clause.matches('(').count() == clause.matches(')').count();
    if !is_balanced || start + clause.len() <= choice.range.end + 1 {
        return None;
    }
    let mut letters = clause.chars();
    Some(letters.next()?.to_uppercase().chain(letters).collect())
}

/// The blocks from the first sentence such as "We decided to …" up to the next heading. There may be none.
pub(super) fn from_the_choice(blocks: &[Block]) -> Vec<Block> {
    let chooses = |words: &str| cues::has(words, Cue::Choice);
    let rest = blocks
        .iter()
        .skip_while(|block| !(block.is_prose() && chooses(&block.words)));
    let mut rest: Vec<Block> = rest
        .take_while(|block| block.heading_level().is_none())
        .cloned()
        .collect();
    if let Some(first) = rest.first_mut() {
        let mut sentences = sentences::split(&first.words);
        sentences.drain(
            ..sentences
                .iter()
                .position(|sentence| chooses(sentence))
                .unwrap_or_default(),
        );
        first.words = sentences.join(" ");
    }
    rest
}
