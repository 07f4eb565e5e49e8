//! What the records' texts share with the task: rules, names, the words of the paths, and the words of the task.

use super::names::{GENERAL, Names};
use super::tally::Clue;
use super::{Basis, files};
use crate::search::{Match, Ranking, Terms, humps, lowercase, words};
use adr_core::code_rules::StatedRules;
use adr_core::{Log, is_stop_word};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Matches are measured against the best one, with this added, so that the best of poor matches stays weak. It is the
/// score of two words that no other record has.
const POOR_SCORE: f64 = 2.0;
/// A worse match adds too little to be worth its reason.
const MOST_MATCHES: usize = 200;
const MOST_QUOTED: usize = 3;
/// The name of a file and that of its folder tell its subject. The folders above are shared with too many.
const TELLING_PARTS: usize = 2;
/// What languages call the first file of any folder.
const ENTRY_FILES: [&str; 4] = ["main", "mod", "index", "init"];

/// It reads each record once.
pub(super) fn clues<'a>(
    log: &'a Log,
    code: &[String],
    names: &Names,
    of_paths: &Terms,
    of_task: &Terms,
) -> Vec<Clue<'a>> {
    if code.is_empty() && of_task.all.is_empty() {
        return Vec::new();
    }
    let read = log.scan_own(|record, text| {
        let for_paths = Match::count(record, &text, of_paths);
        let for_task = Match::count(record, &text, of_task);
        let rules = StatedRules::in_own_text(record, &text).rules;
        Some((rules, names.find(record, &text), for_paths, for_task))
    });
    let (rules, named, for_paths, for_task): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
        read.into_iter().collect();
    let mut sorted = code.to_vec();
    sorted.sort();
    let mut clues = files::ruling(&rules.concat(), &sorted);
    clues.extend(names.clues(&named));
    clues.extend(matching(
        &Ranking::of(for_paths, of_paths),
        Basis::PathWords,
    ));
    let mut by_task = Ranking::of(for_task, of_task);
    by_task.weigh_decisions();
    clues.extend(matching(&by_task, Basis::TaskWords));
    clues
}

fn matching<'a>(ranking: &Ranking<'a, '_>, basis: Basis) -> Vec<Clue<'a>> {
    let best = ranking.best_first.iter().take(MOST_MATCHES);
    best.map(|found| clue(ranking, found, basis)).collect()
}

pub(super) fn clue<'a>(ranking: &Ranking<'a, '_>, found: &Match<'a>, basis: Basis) -> Clue<'a> {
    let strength = found.score / (ranking.best_first[0].score + POOR_SCORE);
    let shared = ranking.shared(found);
    let telling = shared.iter().take(MOST_QUOTED);
    let quoted: Vec<&str> = telling.map(|shared| shared.term.word.as_str()).collect();
    let source = match basis {
        Basis::PathWords => "path",
        _ => "task",
    };
    let why = format!("has the {source}'s \"{}\"", quoted.join("\", \""));
    Clue::new(found.record, basis, strength, why)
}

/// The words of the paths. If there are too many, those that most files share are kept.
pub(super) fn path_terms(files: &[String]) -> Terms {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for file in files {
        for part in without_extension(file).rsplit('/').take(TELLING_PARTS) {
            for word in words(part) {
                for word in humps(word).into_iter().chain([word]) {
                    *counts.entry(lowercase(word)).or_default() += 1;
                }
            }
        }
    }
    let mut counted: Vec<(String, usize)> = counts.into_iter().collect();
    counted.retain(|(word, _)| is_telling(word));
    counted.sort_by_key(|&(_, count)| Reverse(count));
    Terms::of_words(counted.into_iter().map(|(word, _)| word))
}

fn without_extension(file: &str) -> &str {
    match file.rsplit_once('.') {
        // The dot of `.gitignore` starts a name.
        Some((start, end)) if !end.contains('/') && !start.is_empty() && !start.ends_with('/') => {
            start
        }
        _ => file,
    }
}

fn is_telling(word: &str) -> bool {
    word.len() > 1
        && word.contains(char::is_alphabetic)
        && !is_stop_word(word)
        && !GENERAL.contains(&word)
        && !ENTRY_FILES.contains(&word)
}
