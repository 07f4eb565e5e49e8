//! What has to change in a project's documents when files move to another folder, and what cannot be changed safely.

pub(crate) mod layout;
pub(crate) mod mentions;
pub(crate) mod moved;

use crate::edit::splice;
use crate::header::Header;
use crate::links::target::{self, Route};
use crate::links::{self, Form, Link};
use crate::markup::range_in;
use crate::vocabulary::{Label, Vocabulary};
use crate::{Error, Log, Markup, current, path};
use mentions::Mentions;
use moved::Moved;
use std::collections::BTreeMap;
use std::ops::Range;

/// The repairs that follow from moving files.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Relinking {
    /// By the path that each document has before the move.
    pub repaired: BTreeMap<String, Repaired>,
    /// The path and line of each mention of a moved file that is no link, and so was left.
    pub unrepaired: Vec<(String, usize)>,
}

/// A document's new text.
#[derive(Debug)]
#[non_exhaustive]
pub struct Repaired {
    /// All of it.
    pub text: String,
    /// The only places of the old text that may have changed, as a parser gave them.
    pub spans: Vec<Range<usize>>,
}

impl Repaired {
    pub(crate) fn of(text: &str, splices: Vec<(Range<usize>, String)>) -> Option<Self> {
        if splices.is_empty() {
            return None;
        }
        let spans = splices.iter().map(|(range, _)| range.clone()).collect();
        Some(Self {
            text: splice(text, splices),
            spans,
        })
    }
}

impl Relinking {
    /// The repairs for `moves`, which leads from old paths to new ones with the same file name.
    pub fn of(log: &Log, moves: &BTreeMap<String, String>) -> Result<Self, Error> {
        let moved = Moved::new(log.project(), moves);
        let mentions = Mentions::new(log, moves)?;
        let results = log.project().scan(&files_to_search(log), |file, text| {
            let mut mover = Mover {
                log,
                moved: &moved,
                file,
                text: &text,
                splices: Vec::new(),
                settled: Vec::new(),
            };
            if is_editable(log, file) {
                mover.repair_links();
                mover.repair_translation_pointer();
            }
            let mut left = layout::keep(&text, links::markup_of(file), &mut mover.splices);
            if moved.new_file(file).is_some() {
                left.extend(mover.paths_that_stay_behind());
            }
            let mut lines = mentions::lines_at(&text, left);
            lines.extend(mentions.lines(file, &text, &mover.settled));
            Some((file.to_owned(), Repaired::of(&text, mover.splices), lines))
        });
        let mut relinking = Self::default();
        for (file, repaired, lines) in results {
            relinking
                .unrepaired
                .extend(lines.into_iter().map(|line| (file.clone(), line)));
            if let Some(repaired) = repaired {
                relinking.repaired.insert(file, repaired);
            }
        }
        Ok(relinking)
    }

    /// The repairs of links to records that were moved by hand, where a record of exactly that name is elsewhere.
    pub fn of_broken_links(log: &Log) -> Self {
        let mut relinking = Self::default();
        for (record, text, links) in log.broken_links() {
            let mut splices = Vec::new();
            for link in links {
                let folder = link.start.as_str();
                let Some(found) = log.namesake(&link.target) else {
                    continue;
                };
                let old = Route {
                    folder,
                    target: &link.target,
                };
                let new = Route {
                    folder,
                    target: found.path(),
                };
                splices.push((
                    link.range.clone(),
                    target::respell(&text[link.range], old, new),
                ));
            }
            if let Some(repaired) = Repaired::of(&text, splices) {
                relinking.repaired.insert(record.path().into(), repaired);
            }
        }
        relinking
    }
}

/// Every file that could name a record, in order. Our own views are written afresh instead.
pub(crate) fn files_to_search(log: &Log) -> Vec<String> {
    let mut files = log.project().files();
    files.extend(log.records().map(|record| record.path().to_owned()));
    files.extend(log.passed_over().iter().map(|file| file.path.clone()));
    files.retain(|file| !is_own_view(log, file));
    files.sort();
    files.dedup();
    files
}

fn is_own_view(log: &Log, file: &str) -> bool {
    let root = path::folder(file);
    current::is_generated(file)
        && log.roots().iter().any(|known| known == root)
        && current::may_overwrite(log.project(), root, path::file_name(file))
}

/// Only a document has links that we can parse, and a symbolic link is never written through.
pub(crate) fn is_editable(log: &Log, file: &str) -> bool {
    Markup::of(file).is_some() && !log.project().root().join(file).is_symlink()
}

/// Works out the repairs of one document.
struct Mover<'a> {
    log: &'a Log,
    moved: &'a Moved<'a>,
    file: &'a str,
    text: &'a str,
    splices: Vec<(Range<usize>, String)>,
    /// The links that are right afterwards, and so need not be listed.
    settled: Vec<Range<usize>>,
}

impl Mover<'_> {
    fn repair_links(&mut self) {
        for link in links::outside_code(self.text, links::markup_of(self.file)) {
            if self.repair(&link) {
                self.settled.push(link.span);
            }
        }
    }

    /// Gives whether the link is known to be right afterwards.
    fn repair(&mut self, link: &Link) -> bool {
        if !link.has_path(self.text) {
            return false;
        }
        let range = link.path_range(self.text);
        let written = &self.text[range.clone()];
        // A reference follows its definition, and a wiki finds a bare name in any folder.
        if link.form == Form::Reference || (link.form == Form::Wiki && !written.contains('/')) {
            return true;
        }
        let meant = target::decode(written);
        let old_folder = link.start(path::folder(self.file), self.text);
        let target = path::join(old_folder, &meant);
        let is_relative = !written.starts_with('/');
        let new_target = if is_relative {
            self.moved.new_place(&target)
        } else {
            None
        };
        if !is_relative || (new_target.is_none() && !self.moved.exists(&target)) {
            // `/docs/adr/0001-poll.md` starts at the top of the repository, and so may `docs/adr/0001-poll.md`.
            if self.redirect_from("", range.clone()) {
                return true;
            }
            if !is_relative || !is_plainly_a_path(link.form, written) {
                return false;
            }
        }
        let new_folder = self
            .moved
            .new_file(self.file)
            .map_or(old_folder, |file| link.start(path::folder(file), self.text));
        let old = Route {
            folder: old_folder,
            target: &target,
        };
        let new = Route {
            folder: new_folder,
            target: new_target.as_deref().unwrap_or(&target),
        };
        if old.folder != new.folder || old.target != new.target {
            self.put(range, target::respell(written, old, new));
        }
        new_target.is_some() || self.moved.exists(&target)
    }

    /// Repairs a path that leads from `folder` to a moved file, and gives whether it is one.
    fn redirect_from(&mut self, folder: &str, range: Range<usize>) -> bool {
        let written = &self.text[range.clone()];
        let target = path::join(folder, &target::decode(written));
        let Some(new_target) = self.moved.new_place(&target) else {
            return false;
        };
        let old = Route {
            folder,
            target: &target,
        };
        let new = Route {
            folder,
            target: &new_target,
        };
        self.put(range, target::respell(written, old, new));
        true
    }

    /// `translation_of: ../0001-poll.md` starts at the file, at the project or at a root, as each team likes.
    fn repair_translation_pointer(&mut self) {
        let Some(range) = translation_pointer(self.file, self.text) else {
            return;
        };
        let log = self.log;
        for folder in [path::folder(self.file), ""]
            .into_iter()
            .chain(log.roots().iter().map(String::as_str))
        {
            if self.redirect_from(folder, range.clone()) {
                self.settled.push(range);
                return;
            }
        }
    }

    /// Where a moved file names a file beside it in a way that we do not parse, such as `srcset="flow.png"`.
    fn paths_that_stay_behind(&self) -> Vec<usize> {
        let unsettled = mentions::blanked(self.text, &self.settled);
        let folder = path::folder(self.file);
        let mut offsets = Vec::new();
        let words = unsettled.split(|c: char| !c.is_alphanumeric() && !"-_./%".contains(c));
        let paths = words
            .map(|word| word.trim_end_matches('.'))
            .filter(|word| has_extension(word));
        for word in paths.take(mentions::MOST_LISTED) {
            let target = path::join(folder, &target::decode(word));
            if target != self.file && !word.starts_with('/') && self.moved.exists(&target) {
                offsets.push(range_in(&unsettled, word).start);
            }
        }
        // All of an AsciiDoc document's pictures are looked for in this folder.
        offsets.extend(self.text.match_indices(":imagesdir:").map(|(at, _)| at));
        offsets
    }

    fn put(&mut self, range: Range<usize>, new: String) {
        if self.text[range.clone()] != new {
            self.splices.push((range, new));
        }
    }
}

/// Whether a target that is not there was still meant as a path from this folder, so that it moves along.
/// `handlers[kind](event)` and `[Runtime]: Node.js` were not, and a site looks up `image::flow.png[]` elsewhere.
fn is_plainly_a_path(form: Form, written: &str) -> bool {
    if matches!(written.split('/').next(), Some("." | "..")) {
        return true;
    }
    match form {
        Form::Inline => has_extension(written) || written.contains('/'),
        Form::Definition => {
            Markup::of(written).is_some() || (has_extension(written) && written.contains('/'))
        }
        Form::Reference | Form::Wiki | Form::Macro => false,
    }
}

fn has_extension(written: &str) -> bool {
    let Some((_, extension)) = path::file_name(written).rsplit_once('.') else {
        return false;
    };
    extension.starts_with(|c: char| c.is_ascii_alphabetic())
        && extension.chars().all(char::is_alphanumeric)
}

/// Where a translation names its original.
pub fn translation_pointer(file: &str, text: &str) -> Option<Range<usize>> {
    let header = Header::read(text, Markup::of(file)?, &Vocabulary::default());
    let field = header.fields(Label::TranslationOf).next()?;
    let value = range_in(&field.text, field.text.trim());
    let range = field.value.start + value.start..field.value.start + value.end;
    Markup::of(text.get(range.clone())?).map(|_| range)
}
