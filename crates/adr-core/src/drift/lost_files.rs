//! The files that a record names, which git once had and the project no longer has.

use super::named_paths::{Form, NamedPath, named_paths};
use super::path_index::PathIndex;
use super::surroundings::Surroundings;
use super::{History, is_relied_on};
use crate::markup::LineCounter;
use crate::vocabulary::drift_cues::{Cue, has_cue};
use crate::{Date, Log, Markup, Project, Record, path, text};
use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

/// A record whose title removes something is usually carried out within so many days.
const DAYS_TO_CARRY_OUT: i32 = 30;
/// Searching a text for so many names is still faster than finding all its paths.
const MOST_SOUGHT_BY_NAME: usize = 32;
const SAMPLES: [&str; 5] = [
    "experiments",
    "fixtures",
    "__fixtures__",
    "samples",
    "testdata",
];

/// A file or folder that a record names, and that is no longer there.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LostFile<'a> {
    /// The record that names it.
    pub record: Record<'a>,
    /// The first line that does.
    pub line: usize,
    /// The sentence there, safe to print.
    pub quote: String,
    /// Where it was. A folder ends in a slash.
    pub path: String,
    /// Where it is now, unless it was deleted.
    pub moved_to: Option<String>,
    /// For a folder whose files went separate ways, where one of them is now.
    pub survivor: Option<String>,
    /// The day on which it went, unless that is not committed yet.
    pub date: Option<Date>,
}

impl LostFile<'_> {
    /// The name under which it can be dismissed.
    pub fn fingerprint(&self) -> String {
        super::fingerprint(self.record, &["lost-file", &self.path, &self.quote])
    }
}

/// Each lost file once for each record that is [relied on](is_relied_on), in the order of the records.
pub fn lost_files<'a>(log: &'a Log, history: &mut History) -> Vec<LostFile<'a>> {
    let removed: Vec<String> = history.removed_files().map(String::from).collect();
    if removed.is_empty() {
        return Vec::new();
    }
    let files = Files {
        project: log.project(),
        removed: PathIndex::of(removed.iter().map(String::as_str)),
        listing: &OnceLock::new(),
        present: OnceLock::new(),
    };
    let telling_names = telling_names(&removed);
    let mut suspects = log.scan_own(|record, text| {
        let may_name_one = (telling_names.as_ref())
            .is_none_or(|names| names.iter().any(|name| ends_a_path(&text, name)));
        if !may_name_one || !is_relied_on(record) {
            return None;
        }
        let suspect = files.suspect(history, record, &text);
        (!suspect.lost.is_empty()).then_some(suspect)
    });
    drop_ignored(&mut suspects, &files);

    let all_lost = suspects.iter().flat_map(|suspect| &suspect.lost);
    let traced = all_lost.flat_map(|lost| files.last_files_at(history, &lost.path));
    let traced: Vec<&str> = traced.collect();
    let is_present = |file: &str| files.present().has_file(file);
    let destinations = history.destinations(log.project(), traced.into_iter(), is_present);

    let mut found = Vec::new();
    for suspect in suspects {
        for mut lost in suspect.lost {
            let last_files = files.last_files_at(history, &lost.path);
            lost.moved_to = common_destination(&lost.path, &last_files, &destinations);
            if lost.moved_to.is_none() {
                let mut moved = last_files.iter().filter_map(|file| destinations.get(file));
                lost.survivor = moved.next().cloned();
            }
            // A record that names both places knows of the move.
            if (lost.moved_to.as_ref()).is_some_and(|new| suspect.named.contains(new)) {
                continue;
            }
            if !files.removed.has_file(&lost.path) {
                lost.path.push('/');
                lost.moved_to = lost.moved_to.map(|folder| folder + "/");
            }
            found.push(lost);
        }
    }
    found
}

/// If few files went, their names and those of their folders. A record that names what was lost holds one of them.
fn telling_names(removed: &[String]) -> Option<HashSet<&str>> {
    // A link has `%20` for a space.
    if removed.len() > MOST_SOUGHT_BY_NAME || removed.iter().any(|file| file.contains(' ')) {
        return None;
    }
    Some(removed.iter().flat_map(|file| file.split('/')).collect())
}

/// `src` ends `src/` and `src/**`, but not `src/main.rs`.
fn ends_a_path(text: &str, name: &str) -> bool {
    memchr::memmem::find_iter(text.as_bytes(), name).any(|at| {
        let rest = text[at + name.len()..].trim_start_matches('/');
        !rest.starts_with(|c: char| c.is_ascii_alphanumeric())
    })
}

/// A record with the files that it seems to have lost.
struct Suspect<'a> {
    lost: Vec<LostFile<'a>>,
    /// Every path that it names.
    named: HashSet<String>,
}

struct Files<'f> {
    project: &'f Project,
    removed: PathIndex<'f>,
    /// Walking the project is slow, and most changes remove no file that a record names.
    listing: &'f OnceLock<Vec<String>>,
    present: OnceLock<PathIndex<'f>>,
}

impl<'f> Files<'f> {
    fn present(&self) -> &PathIndex<'f> {
        self.present.get_or_init(|| {
            let listing = self.listing.get_or_init(|| self.project.files());
            PathIndex::of(listing.iter().map(String::as_str))
        })
    }

    fn suspect<'a>(&self, history: &History, record: Record<'a>, text: &str) -> Suspect<'a> {
        let named = named_paths(record, text);
        let mut lines = LineCounter::new(text);
        let mut lost = Vec::new();
        let mut seen = HashSet::new();
        let mut known_to_be_gone = HashSet::new();
        // A record that tells of one loss knows what else went in that commit.
        let mut known_commits = HashSet::new();
        for mention in &named {
            let Some(path) = self.lost_path(history, record, mention) else {
                continue;
            };
            let around = Surroundings::of(text, &mention.range, &mention.block);
            let Some(&last_file) = self.last_files_at(history, &path).first() else {
                continue;
            };
            let removed_on = history.removed_on(last_file);
            if around.says_it_went() || removed_on.is_some_and(|day| around.was_written_since(day))
            {
                known_to_be_gone.insert(path);
                // Work in hand is all one step, and may hold unrelated removals.
                known_commits.extend(
                    history
                        .age_of_removal(last_file)
                        .filter(|_| removed_on.is_some()),
                );
                continue;
            }
            // A dead link is a fault whenever it was written.
            let is_excused = mention.form != Form::Link
                && (went_before_or_by(record, last_file, history)
                    || (path != mention.path && around.may_mean_another_file()));
            if !is_excused && seen.insert(path.clone()) {
                lost.push(LostFile {
                    record,
                    line: line_in_file(record, lines.at(mention.range.start)),
                    quote: text::quote(around.sentence),
                    path,
                    moved_to: None,
                    survivor: None,
                    date: removed_on,
                });
            }
        }
        lost.retain(|lost| {
            let age = self.age_of_removal(history, &lost.path);
            !lies_in_any(&lost.path, &known_to_be_gone)
                && age.is_none_or(|age| !known_commits.contains(&age))
        });
        Suspect {
            lost,
            named: named.into_iter().map(|mention| mention.path).collect(),
        }
    }

    /// The full path of the lost file or folder that a mention means, if it means one.
    fn lost_path(&self, history: &History, record: Record, mention: &NamedPath) -> Option<String> {
        let written = mention.path.as_str();
        let is_whole = mention.form == Form::Link || written.contains('/');
        let full = if is_whole && self.removed.has(written) {
            written
        } else {
            self.completed(history, mention)?
        };
        // "client/server" is a folder only where it is written as one.
        if mention.form == Form::Plain && !self.removed.has_file(full) {
            return None;
        }
        // A record that moved is no drift of the code, and `broken-link` tells of it.
        let is_record = Markup::of(full).is_some() && record.log().namesake(full).is_some();
        // A file may be there and ignored. A folder that is empty, or holds only what is ignored, is gone.
        let is_on_disk = || !matches!(self.project.read_up_to(full, 0), Ok(None));
        let is_there = (self.removed.has_file(full) && is_on_disk()) || self.present().has(full);
        (!is_record && !is_there).then(|| full.into())
    }

    /// The path that went last among those that end like `queue/poll.rs` or `poll_orders.rs`, if none is left.
    fn completed(&self, history: &History, mention: &NamedPath) -> Option<&'f str> {
        let written = mention.path.as_str();
        let mut candidates = self.removed.ending_in(written);
        match mention.form {
            Form::Link => return None,
            Form::Marked if written.contains('/') => {}
            Form::Marked if is_distinctive(written) => {
                candidates.retain(|full| self.removed.has_file(full));
            }
            // Any project may have a `plugin.json` or an `assets/`, so only one at the top is taken for ours.
            Form::Marked | Form::Plain => candidates.retain(|full| *full == written),
        }
        candidates.retain(|full| !is_in_a_sample(&full[..full.len() - written.len()]));
        if candidates.is_empty() || !self.present().ending_in(written).is_empty() {
            return None;
        }
        candidates
            .into_iter()
            .min_by_key(|full| self.age_of_removal(history, full))
    }

    /// A folder goes with the last of its files.
    fn age_of_removal(&self, history: &History, place: &str) -> Option<usize> {
        let files = self.removed.files_at(place).iter();
        files.filter_map(|file| history.age_of_removal(file)).min()
    }

    /// The file itself, or those that a folder held when it went.
    fn last_files_at(&self, history: &History, place: &str) -> Vec<&'f str> {
        let age = self.age_of_removal(history, place);
        let mut files = self.removed.files_at(place).to_vec();
        files.retain(|file| history.age_of_removal(file) == age);
        files
    }
}

/// A sample holds copies of the files that a record describes, as they would lie in a user's project.
fn is_in_a_sample(folders: &str) -> bool {
    folders.split('/').any(|name| SAMPLES.contains(&name))
}

/// `poll_orders.rs` and `OrderPoller.java` are names that a project made up, and `plugin.json` is not.
fn is_distinctive(name: &str) -> bool {
    let Some((stem, _extension)) = name.trim_start_matches('.').rsplit_once('.') else {
        return false;
    };
    let has_inner_capital = stem.chars().skip(1).any(char::is_uppercase);
    stem.contains(['-', '_', '.']) || (has_inner_capital && stem.contains(char::is_lowercase))
}

/// Whether the record tells of a file that had gone already, or is itself the reason why it went.
fn went_before_or_by(record: Record, file: &str, history: &History) -> bool {
    if history.was_removed_with(file, record.path()) {
        return true;
    }
    let written_on = record.date().or_else(|| history.added_on(record.path()));
    let Some(removed_on) = history.removed_on(file) else {
        return false;
    };
    let Some(written_on) = written_on else {
        // A record that is not committed yet is newer than every commit.
        return history.gaps().is_empty();
    };
    let days = written_on.days_until(removed_on);
    days <= 0 || (days <= DAYS_TO_CARRY_OUT && has_cue(record.title(), &[Cue::Gone, Cue::Ending]))
}

fn lies_in_any(mut place: &str, places: &HashSet<String>) -> bool {
    while !place.is_empty() {
        if places.contains(place) {
            return true;
        }
        place = path::folder(place);
    }
    false
}

/// The own text of an entry starts in the middle of its file.
pub(super) fn line_in_file(record: Record, own_line: usize) -> usize {
    if record.is_entry() {
        return record.line() + own_line - 1;
    }
    own_line
}

/// A file that git now ignores is generated, and may well exist after a build.
fn drop_ignored(suspects: &mut [Suspect], files: &Files) {
    let first_file = |lost: &LostFile| files.removed.files_at(&lost.path)[0];
    let all_lost = suspects.iter().flat_map(|suspect| &suspect.lost);
    let asked: Vec<&str> = all_lost.map(first_file).collect();
    // If git cannot say, the hints stay.
    let ignored = files.project.ignored_by_git(&asked).unwrap_or_default();
    for suspect in suspects {
        suspect
            .lost
            .retain(|lost| !ignored.contains_key(first_file(lost)));
    }
}

/// Where a file went, or where most files of a folder went with their paths below it unchanged.
fn common_destination(
    place: &str,
    files: &[&str],
    destinations: &HashMap<&str, String>,
) -> Option<String> {
    let mut votes: HashMap<&str, usize> = HashMap::new();
    for file in files {
        let below = &file[place.len()..];
        if let Some(new) = destinations.get(file)
            && let Some(new_place) = new.strip_suffix(below)
        {
            *votes.entry(new_place).or_default() += 1;
        }
    }
    let mut votes = votes.into_iter();
    let (most_went_to, _) = votes.find(|(_, count)| count * 2 > files.len())?;
    Some(most_went_to.into())
}
