//! Picks the few whole sentences that state a record's choice, for every short form.

use super::blocks::{self, Block, BlockKind, needs_no_space};
use super::lists::{ended, introduced_by, items_of, listed, opening_statement, unended};
use super::sentences::{self, FEWEST_WORDS_OF_A_STATEMENT, word_count};
use super::{Body, changes};
use crate::text;
use crate::vocabulary::cues::{self, Cue};
use crate::vocabulary::{self, Label, Term, Vocabulary};

/// In bytes. A first paragraph as long as this has stated the choice, and the next gives details.
const ENOUGH: usize = 100;
const COLONS: [char; 2] = [':', '：'];

/// A record's rule in short.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ruling {
    /// Whole sentences on one line, safe to print but not escaped, or else the title.
    pub text: String,
    /// The line in the file where the sentences start. It is `None` if the text is the title.
    pub line: Option<usize>,
    /// Whether the decision says nothing besides.
    pub is_whole: bool,
}

pub(super) fn pick(body: &Body, title: &str, bytes: usize) -> Ruling {
    let all = blocks::within(body, 0..body.text.len());
    let stating = stating_blocks(body, &all);
    let mut picker = Picker {
        bytes,
        text: String::new(),
        line: None,
        is_whole: true,
    };
    picker.read(&stating);
    if picker.text.is_empty() {
        return Ruling {
            text: text::clip_at_word(&text::one_line(title), bytes).into(),
            line: None,
            is_whole: false,
        };
    }
    Ruling {
        text: picker.text,
        line: picker.line,
        is_whole: picker.is_whole,
    }
}

/// The blocks to pick from, starting with the one that states the choice.
fn stating_blocks(body: &Body, all: &[Block]) -> Vec<Block> {
    let mut blocks = match body.labelled_decision() {
        Some(decision) => blocks::within(body, body.range_of(decision)),
        None => without_a_section(body, all),
    };
    // A dated remark inside a sentence of the rule leaves it the rule.
    let mut later = changes::written(body, all);
    later.retain(|change| {
        change.kind != changes::ChangeKind::Note || cues::opens_with_change(&change.name)
    });
    blocks.retain(|block| !changes::is_among(body, block, &later));
    blocks
}

/// With no Decision section, a sentence such as "We decided to …" states the choice. Failing that
/// the first paragraph does, unless it is the background.
fn without_a_section(body: &Body, all: &[Block]) -> Vec<Block> {
    let first_prose = body.first_prose().map(|prose| body.range_of(prose).start);
    let mut section = None;
    let mut opening = None;
    let mut chosen = None;
    for (at, block) in all.iter().enumerate() {
        if block.heading_level().is_some() {
            section = vocabulary::opening_label(&block.words).filter(|_| at > 0);
        } else if Some(block.span.start) == first_prose && section.is_none() {
            opening = Some(at);
        }
        let may_choose = matches!(section, None | Some(Label::Context));
        if block.is_prose() && may_choose && cues::has(&block.words, Cue::Choice) {
            chosen = Some(at);
            break;
        }
    }
    let Some(start) = chosen.or(opening) else {
        return Vec::new();
    };
    let rest = all[start..]
        .iter()
        .take_while(|block| block.heading_level().is_none());
    let mut blocks: Vec<Block> = rest.cloned().collect();
    let sentences = sentences::split(&all[start].words);
    if let Some(at) = sentences
        .iter()
        .position(|sentence| cues::has(sentence, Cue::Choice))
    {
        blocks[0].words = sentences[at..].join(" ");
    }
    blocks
}

struct Picker {
    bytes: usize,
    text: String,
    line: Option<usize>,
    is_whole: bool,
}

/// Whether to read on.
#[derive(PartialEq, Eq)]
enum Step {
    GoOn,
    Stop,
}

impl Picker {
    fn read(&mut self, blocks: &[Block]) {
        let mut at = 0;
        while let Some(block) = blocks.get(at) {
            let rest = &blocks[at + 1..];
            let is_next_item = matches!(block.kind, BlockKind::Item(_));
            if self.text.len() >= ENOUGH && !is_next_item {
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
                _ => self.prose(block, list),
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
        if !self.text.is_empty() {
            return Step::Stop;
        }
        let first = &blocks[0];
        let siblings = blocks.iter().filter(|block| block.kind == first.kind);
        let names: Vec<&str> = siblings
            .map(|block| without_number(&block.words))
            .filter(|name| vocabulary::label(name).is_none())
            .collect();
        let statements = names
            .iter()
            .filter(|name| word_count(name) >= FEWEST_WORDS_OF_A_STATEMENT);
        if names.len() < 2 || statements.count() * 2 < names.len() {
            return Step::GoOn;
        }
        if self.list("", &names, first.line) {
            return Step::Stop;
        }
        Step::GoOn
    }

    fn prose(&mut self, block: &Block, list: &[Block]) -> Step {
        let sentences = sentences::split(&block.words);
        for (position, sentence) in sentences.iter().enumerate() {
            let is_last = position + 1 == sentences.len();
            if is_last && !list.is_empty() {
                return self.introduction(sentence, block.line, list);
            }
            if says_nothing(sentence) {
                self.is_whole = false;
                continue;
            }
            if self.add(&ended(sentence), block.line) {
                continue;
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
        // "Chosen option: a queue, because" stands without its reasons.
        if let Some(choice) = choice_alone(sentence) {
            self.add(&ended(&choice), line);
        } else if !self.list(sentence, &openings, line) && !says_nothing(sentence) {
            self.add(&ended(sentence), line);
        }
        Step::Stop
    }

    /// Adds as many items as fit, and says how many are left.
    fn list(&mut self, lead: &str, items: &[&str], line: usize) -> bool {
        let mut room = self.bytes;
        let fitting = items.iter().take_while(|item| {
            room = room.saturating_sub(item.len());
            room > 0
        });
        let most = fitting.count();
        (1..=most)
            .rev()
            .any(|count| self.add(&listed(lead, &items[..count], items.len() - count), line))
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

/// "TBD", or a sentence that only points to a figure: "The layout is as follows:".
fn says_nothing(sentence: &str) -> bool {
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
    let last_word = words.rsplit(' ').next().unwrap_or_default();
    word_count(words) < FEWEST_WORDS_OF_A_STATEMENT
        || cues::has(words, Cue::Pointer)
        || vocabulary::is_stop_word(last_word)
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
