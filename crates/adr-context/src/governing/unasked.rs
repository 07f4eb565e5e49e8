//! The records that an agent is told of unasked. Only a strong match is worth the interruption.
//!
//! The hook waits for these answers, so they start no program and list no folder of the repository.

use super::files::{self, Reading};
use super::names::Names;
use super::tally::{self, Candidate, Clue, Known};
use super::{Basis, texts};
use crate::search::{Match, Ranking, Terms, asked};
use adr_core::{Log, Record, is_routine_word};
use std::collections::HashMap;

const MOST: usize = 3;
/// A record that scores less than this share of the best one would only distract from it.
const LEAST_SHARE_OF_BEST: f64 = 0.5;

/// A prompt states its task at the start. What follows is mostly pasted output.
const PROMPT_BYTES: usize = 4096;
/// The least score for a prompt, where a word that only this record has, once, scores 1.
const LEAST_SCORE: f64 = 2.5;
/// A longer prompt scores more by chance, with about the root of its weight. A match must be so many times that.
const LEAST_OVER_CHANCE: f64 = 1.5;
/// One word in common is often chance, however rare it is.
const LEAST_SUBJECT_WORDS: f64 = 2.0;
/// Outside the title, two are as well.
const LEAST_WORDS_OUTSIDE_TITLE: f64 = 3.0;
/// Only these best matches of a prompt can be among the first few.
const MOST_TRIED: usize = 20;

/// A sentence or two of a new record say what it is about.
const DRAFT_RULE_BYTES: usize = 240;

/// For a record that an edited file neither cites nor is declared by: the file's name in the title, or a few rare
/// words and symbols.
const LEAST_EVIDENCE: f64 = 1.5;

/// At most three records that bear on a prompt, the best first. A routine prompt has none.
#[doc(hidden)]
pub fn for_prompt<'a>(log: &'a Log, prompt: &str) -> Vec<Record<'a>> {
    let prompt = &prompt[..prompt.floor_char_boundary(PROMPT_BYTES)];
    let mut clues: Vec<Clue> = asked::by_id(log, prompt)
        .into_iter()
        .map(Clue::asked)
        .collect();
    let terms = Terms::without_stop_words(prompt);
    let subject = terms.all.iter().filter(|term| !is_routine_word(&term.word));
    // Most prompts of a conversation end here, with no record read.
    if subject.map(|term| term.share_of_a_word()).sum::<f64>() >= LEAST_SUBJECT_WORDS {
        let ranking = Ranking::in_log(log, &terms);
        for found in ranking.best_first.iter().take(MOST_TRIED) {
            if is_strong(&ranking, found) {
                clues.push(texts::clue(&ranking, found, Basis::TaskWords));
            }
        }
    }
    first_few(tally::ranked(log, clues, Known::Words))
}

/// At most three current records that a new record is much like, and that it does not cite.
#[doc(hidden)]
pub fn overlapping(new: Record<'_>) -> Vec<Record<'_>> {
    let log = new.log();
    let Ok(body) = new.body() else {
        return Vec::new();
    };
    let cited = asked::cited(log, new.path(), body.whole().text);
    let mut known: Vec<Record> = cited
        .into_iter()
        .map(|(record, _)| record.whole())
        .collect();
    known.extend(
        new.relations()
            .filter_map(|relation| relation.to().record()),
    );
    known.push(new);

    // The background is left out, since it tells of all that is near.
    let rule = body.rule(new.title(), DRAFT_RULE_BYTES);
    let terms = Terms::without_stop_words(&format!("{} {}", new.title(), rule.text));
    let ranking = Ranking::in_log(log, &terms);
    let mut others = ranking
        .best_first
        .iter()
        .filter(|found| found.record != new)
        .peekable();
    let best = others.peek().map_or(0.0, |found| found.score);
    let mut alike = Vec::new();
    for found in others.take(MOST_TRIED) {
        let is_news =
            found.record.effective().is_current() && !known.contains(&found.record.whole());
        if is_news && found.score >= LEAST_SHARE_OF_BEST * best && shares_a_subject(&ranking, found)
        {
            alike.push(found.record);
        }
    }
    alike.truncate(MOST);
    alike
}

/// The draft is in the log too, which makes its words less rare. So two of them in the title will do.
fn shares_a_subject(ranking: &Ranking, found: &Match) -> bool {
    let mut in_title = 0.0;
    for shared in ranking.shared(found) {
        if shared.is_in_title && !is_routine_word(&shared.term.word) {
            in_title += shared.term.share_of_a_word();
        }
    }
    in_title >= LEAST_SUBJECT_WORDS || is_strong(ranking, found)
}

fn is_strong(ranking: &Ranking, found: &Match) -> bool {
    let least = LEAST_SCORE.max(LEAST_OVER_CHANCE * ranking.weight_of_query().sqrt());
    if found.score < least {
        return false;
    }
    let mut all = 0.0;
    let mut of_subject = 0.0;
    let mut has_subject_in_title = false;
    for shared in ranking.shared(found) {
        all += shared.term.share_of_a_word();
        if !is_routine_word(&shared.term.word) {
            of_subject += shared.term.share_of_a_word();
            has_subject_in_title |= shared.is_in_title;
        }
    }
    of_subject >= LEAST_SUBJECT_WORDS && (has_subject_in_title || all >= LEAST_WORDS_OUTSIDE_TITLE)
}

/// At most three records that bear on an edit of these project paths, the best first.
#[doc(hidden)]
pub fn for_edit<'a>(log: &'a Log, paths: &[String]) -> Vec<Record<'a>> {
    let code = files::outside_log(log, paths);
    let reading = Reading::of(log, &code, &HashMap::new());
    let names = Names::of(&code, reading.symbols).with_compound_names(&code);
    let mut clues = files::declaring(log, paths);
    clues.extend(reading.citing);
    clues.extend(texts::clues(
        log,
        &code,
        &names,
        &texts::path_terms(&code),
        &Terms::default(),
    ));

    let mut ranked = tally::ranked(log, clues, Known::Files);
    ranked.retain(|found| is_written_down(found) || found.evidence >= LEAST_EVIDENCE);
    first_few(ranked)
}

fn is_written_down(candidate: &Candidate) -> bool {
    let kinds = [Basis::Declared, Basis::Cited, Basis::NamesFile];
    kinds.into_iter().any(|basis| candidate.has(basis))
}

fn first_few(mut ranked: Vec<Candidate>) -> Vec<Record> {
    ranked.retain(|found| !found.record.effective().is_retired());
    let best = ranked.first().map_or(0.0, |found| found.score);
    ranked.retain(|found| {
        is_written_down(found)
            || found.has(Basis::Asked)
            || found.score >= LEAST_SHARE_OF_BEST * best
    });
    ranked.iter().take(MOST).map(|found| found.record).collect()
}
