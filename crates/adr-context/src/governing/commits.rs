//! The records that recent commits cite: commits to the same files, and commits with a subject like the task.

use super::Basis;
use super::tally::Clue;
use crate::search::{Terms, asked};
use adr_core::text::{clip_at_word, one_line};
use adr_core::{Commit, Error, Log, Record};
use std::collections::BTreeMap;

/// Git lists so many, with their files, in well under a tenth of a second.
const MOST_COMMITS: usize = 200;
/// A commit counts half as much after so many others.
const HALVED_AFTER: f64 = 15.0;
/// A commit to more files, such as a reformatting, is about none of them.
const MOST_FILES: usize = 100;
const SUBJECT_BYTES: usize = 60;

/// The commits that speak for one record in one way.
struct Support<'c> {
    sum: f64,
    /// The one that adds most, and how much.
    best: &'c Commit,
    most: f64,
}

/// `files` are in order.
pub(super) fn clues<'a>(
    log: &'a Log,
    files: &[String],
    task: &Terms,
) -> Result<Vec<Clue<'a>>, Error> {
    if log.is_empty() || (files.is_empty() && task.all.is_empty()) {
        return Ok(Vec::new());
    }
    let commits = log.project().recent_commits(MOST_COMMITS)?;
    let likenesses = likenesses(&commits, task);
    let mut supports: BTreeMap<(Record, Basis), Support> = BTreeMap::new();
    for (age, (commit, likeness)) in commits.iter().zip(likenesses).enumerate() {
        let mut ways = Vec::new();
        if touches(commit, files) {
            ways.push((Basis::FileHistory, 1.0));
        }
        if likeness > 0.0 {
            // Squared, so that one commit that is much alike outweighs many that share a word.
            ways.push((Basis::TaskHistory, likeness * likeness));
        }
        if ways.is_empty() {
            continue;
        }
        let cited = cited_by(log, commit);
        let freshness = 1.0 / (1.0 + age as f64 / HALVED_AFTER);
        for (basis, weight) in ways {
            let share = weight * freshness / cited.len() as f64;
            for &record in &cited {
                let support = supports.entry((record, basis));
                support.or_insert(Support::new(commit)).add(commit, share);
            }
        }
    }
    let all = supports.into_iter();
    Ok(all
        .map(|((record, basis), support)| support.clue(record, basis))
        .collect())
}

impl<'c> Support<'c> {
    fn new(first: &'c Commit) -> Self {
        Self {
            sum: 0.0,
            best: first,
            most: 0.0,
        }
    }

    fn add(&mut self, commit: &'c Commit, share: f64) {
        self.sum += share;
        if share > self.most {
            self.best = commit;
            self.most = share;
        }
    }

    fn clue<'a>(&self, record: Record<'a>, basis: Basis) -> Clue<'a> {
        let name = &self.best.name;
        let why = if basis == Basis::FileHistory {
            format!("cited by commit {name} to these files")
        } else {
            let subject = one_line(subject(self.best));
            format!(
                "cited by commit {name}, \"{}\"",
                clip_at_word(&subject, SUBJECT_BYTES)
            )
        };
        Clue::new(record, basis, self.sum.sqrt(), why)
    }
}

fn touches(commit: &Commit, files: &[String]) -> bool {
    let is_given = |file| files.binary_search(file).is_ok();
    commit.files.len() <= MOST_FILES && commit.files.iter().any(is_given)
}

fn cited_by<'a>(log: &'a Log, commit: &Commit) -> Vec<Record<'a>> {
    // In a project with several logs, a number means the record that is nearest to the commit's files.
    let near = commit
        .files
        .first()
        .map_or("", |file| adr_core::path::folder(file));
    let place = adr_core::path::join(near, "COMMIT_EDITMSG");
    let cited = asked::cited(log, &place, &commit.message).into_iter();
    let mut records: Vec<Record> = cited.map(|(record, _)| record).collect();
    records.sort();
    records.dedup();
    records
}

/// For each commit, the share of the task's words that its subject has. A word that few subjects have counts more.
fn likenesses(commits: &[Commit], task: &Terms) -> Vec<f64> {
    let counts: Vec<Vec<f64>> = commits
        .iter()
        .map(|commit| task.count(subject(commit)))
        .collect();
    let mut shared = vec![0.0; commits.len()];
    let weight_of = |having: usize| (commits.len() as f64 / (1.0 + having as f64)).ln_1p();
    // The task counts as having one more rare word, so that a single shared word does not make a subject alike.
    let mut all = weight_of(1);
    for term in 0..task.all.len() {
        let has_term = |&at: &usize| counts[at].get(term).is_some_and(|&count| count > 0.0);
        let having: Vec<usize> = (0..commits.len()).filter(has_term).collect();
        if having.is_empty() {
            continue;
        }
        let weight = weight_of(having.len());
        all += weight;
        for at in having {
            shared[at] += weight;
        }
    }
    shared.into_iter().map(|weight| weight / all).collect()
}

fn subject(commit: &Commit) -> &str {
    commit.message.lines().next().unwrap_or_default()
}
