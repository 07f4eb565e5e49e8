//! The number and file name of a new record.

mod roots;

use crate::discovery::names;
use crate::id::{Id, Scheme};
use crate::settings::filename_pattern::sample;
use crate::{Date, Error, Log, Markup, Numbering, Record, Style, path};

/// How many of the newest records show the log's present habits.
const MOST_MODELS: usize = 12;

/// The numbering of one root: what the log does, unless settings say otherwise, and which numbers are taken.
#[derive(Debug)]
pub struct Naming<'a> {
    log: &'a Log,
    root: String,
    /// The newest records of the root that are named as most are.
    pub(super) models: Vec<Record<'a>>,
    /// Every name on the root's counter: on disk, on any git branch, or reserved.
    taken: Vec<Id>,
    /// Why some taken names may be missing.
    failure: Option<Error>,
}

impl<'a> Naming<'a> {
    /// The naming of `root`, which need not exist yet. If git cannot tell which numbers are taken, [`Naming::path`]
    /// says so.
    pub fn of(log: &'a Log, root: &str) -> Self {
        let mut naming = Self {
            log,
            root: root.into(),
            models: models(log, root),
            taken: Vec::new(),
            failure: None,
        };
        let roots = roots::on_one_counter(log, root);
        let on_disk = log.records().filter(|record| roots.contains(record.root()));
        naming
            .taken
            .extend(on_disk.map(|record| record.entry().id.clone()));
        for root in roots {
            match log.project().names_elsewhere(root) {
                Ok(files) => {
                    let records = files
                        .iter()
                        .filter(|file| log.get(file).is_none() && may_be_record(root, file));
                    naming.taken.extend(records.map(|file| claimed_id(file)));
                }
                Err(error) => naming.failure = Some(error),
            }
        }
        naming
    }

    /// Treats the number of the record at this path as taken.
    pub fn reserve(&mut self, path: &str) {
        self.taken.push(claimed_id(path));
    }

    /// Treats the number of every record that git has ever seen in the root as taken.
    pub fn reserve_history(&mut self) {
        let written = match self.log.project().ever_added(&self.root) {
            Ok(written) => written,
            Err(error) => {
                self.failure.get_or_insert(error);
                return;
            }
        };
        for file in written {
            let folder = path::folder(&file);
            let is_near = folder == self.root || path::folder(folder) == self.root;
            if is_near
                && Markup::of(&file).is_some()
                && names::why_not(path::file_name(&file)).is_none()
            {
                self.reserve(&file);
            }
        }
    }

    /// Fails unless every taken number is known, so that none is given twice.
    pub(super) fn check_known(&self) -> Result<(), Error> {
        match &self.failure {
            Some(cause) => Err(Error::Git(format!(
                "cannot tell which numbers other branches and worktrees have taken: {cause}"
            ))),
            None => Ok(()),
        }
    }

    /// The ID of the record that a file at this path would be.
    pub fn id(path: &str) -> String {
        names::id_of(path).display()
    }

    /// `path` with `title` in place of the one that it was made for, which ended in `last_words`. A name with no title
    /// in it stays. So does one that would no longer be read as a record, as `mail-template.md` would not.
    #[doc(hidden)]
    pub fn retitled(path: &str, last_words: &str, title: &str) -> String {
        let id = claimed_id(path);
        let old = id.slug();
        let is_underscored = old.contains('_') && !old.contains('-');
        let separator = if is_underscored { "_" } else { "-" };
        let ending = slug(last_words, separator);
        let (Some(stem_start), Some(at)) = (path.rfind(&*id.stem), old.rfind(&ending)) else {
            return path.into();
        };
        let start = stem_start + id.stem.len() - old.len();
        let end = start + at + ending.len();
        let name = format!("{}{{slug}}{}", &path[..start], &path[end..]);
        let new = with_title(&name, title, separator);
        if names::why_not(&new[stem_start..]).is_some() {
            return path.into();
        }
        new
    }

    /// The path for a new record. `iteration` is a baseline and an iteration, such as `1.4` and `2`; with it, the style
    /// [`Style::Ocp`] names a container and any other style one decision.
    pub fn path(
        &self,
        title: &str,
        today: Date,
        iteration: Option<(&str, &str)>,
        style: Option<Style>,
    ) -> Result<String, Error> {
        let (settings, model) = (self.log.project().settings(), self.models.first().copied());
        let followed = model.map_or(Scheme::Sequential, |model| model.entry().id.scheme);
        let pattern = settings
            .filename_pattern
            .as_deref()
            .filter(|_| iteration.is_none());
        let scheme = match settings.numbering {
            _ if iteration.is_some() => Scheme::Iteration,
            Some(Numbering::Iteration) => Scheme::Iteration,
            _ if pattern.is_some() => sample(pattern.unwrap_or_default()).scheme,
            Some(Numbering::Dated) if followed != Scheme::DayCounter => Scheme::Dated,
            Some(Numbering::Sequential) => Scheme::Sequential,
            _ => followed,
        };
        if scheme != Scheme::Dated {
            self.check_known()?;
        }
        let model = if scheme == followed { model } else { None };
        let pattern = pattern
            .map(String::from)
            .or(model.map(pattern_of))
            .unwrap_or_else(|| "{number}-{slug}.md".into());
        let compact = today.to_string().replace('-', "");
        let number = match scheme {
            Scheme::Iteration => self.in_iteration(iteration, style)?,
            Scheme::Dated if model.is_some_and(|model| model.entry().id.digits.len() == 8) => {
                compact
            }
            Scheme::Dated | Scheme::Named => today.to_string(),
            Scheme::DayCounter => {
                let today = self
                    .taken
                    .iter()
                    .filter(|id| id.scheme == scheme && id.key.starts_with(&compact));
                format!(
                    "{compact}-{:02}",
                    today.map(|id| id.order()[1]).max().unwrap_or(0) + 1
                )
            }
            Scheme::Sequential => padded(self.next_number(&sample(&pattern).series), &self.models),
        };
        let name = pattern
            .replace("{number}", &number)
            .replace("{date}", &today.to_string());
        let is_underscored = model.is_some_and(|model| {
            model.entry().id.slug().contains('_') && !model.entry().id.slug().contains('-')
        });
        let name = with_title(&name, title, if is_underscored { "_" } else { "-" });
        Ok(path::join(self.folder(model), &name))
    }

    /// Where all records lie in subfolders, a new one joins the latest.
    fn folder(&self, model: Option<Record<'a>>) -> &str {
        let Some(latest) = model.map(folder_of) else {
            return &self.root;
        };
        let is_flat = self
            .log
            .records()
            .any(|record| folder_of(record) == self.root);
        if is_flat
            || latest.split('/').any(names::is_retired_folder)
            || path::below(&self.root, latest).is_none()
        {
            return &self.root;
        }
        latest
    }

    pub(super) fn next_number(&self, series: &str) -> u64 {
        self.taken
            .iter()
            .filter(|id| *id.series == *series)
            .filter_map(Id::number)
            .max()
            .unwrap_or(0)
            + 1
    }

    /// Whether `record` may not have this number. Its own name on a branch, from before a renumbering, is no rival.
    pub(super) fn is_taken_from(&self, record: Record, number: u64) -> bool {
        let own = &record.entry().id;
        let mut holders = self
            .taken
            .iter()
            .filter(|id| id.series == own.series && *id.key == number.to_string());
        holders.any(|id| id.key == own.key || id.slug().is_empty() || id.slug() != own.slug())
    }

    fn is_taken(&self, series: &str, key: &str) -> bool {
        self.taken
            .iter()
            .any(|id| *id.series == *series && *id.key == *key)
    }

    /// Whether a new record is a container, given the style that was asked for.
    pub fn makes_container(&self, style: Option<Style>) -> bool {
        let style = style.or(self.log.project().settings().style);
        style.map_or_else(
            || {
                self.models
                    .iter()
                    .filter(|model| model.sections().len() > 0)
                    .count()
                    * 2
                    > self.models.len()
            },
            |style| style == Style::Ocp,
        )
    }

    fn in_iteration(
        &self,
        iteration: Option<(&str, &str)>,
        style: Option<Style>,
    ) -> Result<String, Error> {
        let name = iteration
            .map(|(baseline, iteration)| format!("{baseline}.{iteration}"))
            .unwrap_or_default();
        let id =
            Id::numbered(&name).filter(|id| id.slug().is_empty() && id.key.split('.').count() == 3);
        let id = id.ok_or_else(|| {
            Error::Refused(
                "this log is numbered by iteration; name one, as in `--baseline 1.4 --iteration 2`"
                    .into(),
            )
        })?;
        let decisions = self.taken.iter().filter(|other| {
            other
                .key
                .strip_prefix(&*id.key)
                .is_some_and(|rest| rest.starts_with('.'))
        });
        match (
            self.is_taken("", &id.key),
            decisions.map(|other| other.order()[3]).max(),
            self.makes_container(style),
        ) {
            (true, ..) => Err(Error::Refused(format!(
                "iteration {name} has a container already; add a section to it, or name another iteration"
            ))),
            (_, Some(_), true) => Err(Error::Refused(format!(
                "iteration {name} has records of single decisions, so it cannot have a container; use `--style nygard`"
            ))),
            (_, None, true) => Ok(name),
            (_, last, false) => Ok(format!("{name}.{:02}", last.unwrap_or(0) + 1)),
        }
    }
}

/// The newest records of a root that are named as most are. A root that has none yet follows the whole log.
fn models<'a>(log: &'a Log, root: &str) -> Vec<Record<'a>> {
    let is_known = log.roots().iter().any(|known| known == root);
    let mut models = log.newest_first();
    models.retain(|record| {
        (!is_known || record.root() == root) && record.entry().id.scheme != Scheme::Named
    });
    models.sort_by_key(|record| record.is_archived());
    models.truncate(MOST_MODELS);
    // Of equally common ways, the last wins, which in reverse is the newest.
    let usual = models.iter().rev().max_by_key(|one| {
        models
            .iter()
            .filter(|other| is_named_alike(one, other))
            .count()
    });
    if let Some(&usual) = usual {
        models.retain(|record| is_named_alike(record, &usual));
    }
    models
}

fn is_named_alike(one: &Record, other: &Record) -> bool {
    let (id, other_id) = (&one.entry().id, &other.entry().id);
    id.scheme == other_id.scheme && id.series == other_id.series && one.markup() == other.markup()
}

/// Whether a file below `root`, of which only the name is known, has a number of that root's.
fn may_be_record(root: &str, file: &str) -> bool {
    if Markup::of(file).is_none()
        || names::why_not(path::below(root, file).unwrap_or(file)).is_some()
    {
        return false;
    }
    // A root that is a general folder, such as `docs`, has other numbered files below it.
    let name = path::file_name(root).to_lowercase();
    let folder = path::folder(file);
    name.contains("adr")
        || name.contains("decis")
        || folder == root
        || (path::folder(folder) == root && names::is_retired_folder(path::file_name(folder)))
        || names::id_of(file).has_prefix()
}

/// Fills in the `{slug}` of a name. Digits that would read as part of the number, as in `20260301-26` or `1.4.2.26`,
/// get a word before them.
fn with_title(name: &str, title: &str, separator: &str) -> String {
    let slug = slug(title, separator);
    let plain = name.replace("{slug}", &slug);
    let worded = name.replace("{slug}", &format!("on{separator}{slug}"));
    let (read, meant) = (claimed_id(&plain), claimed_id(&worded));
    if read.scheme == meant.scheme && read.key == meant.key {
        plain
    } else {
        worded
    }
}

/// The ID that a path has if it is a record's. `FA-100-fares.md` takes a number only from the series `FA`.
fn claimed_id(file: &str) -> Id {
    let id = names::id_of(file);
    if id.scheme != Scheme::Named {
        return id;
    }
    Id::after_any_word(&id.stem).unwrap_or(id)
}

/// The folder that holds the record, or that holds the folder which stands for it.
fn folder_of(record: Record<'_>) -> &str {
    let folder = path::folder(record.path());
    if path::file_name(folder) == &*record.entry().id.stem {
        path::folder(folder)
    } else {
        folder
    }
}

fn pattern_of(record: Record) -> String {
    let id = &record.entry().id;
    let mut prefix = id.stem[..id.digits.start].to_owned();
    if let Some(date) = id.date.filter(|_| id.scheme == Scheme::Sequential) {
        prefix = prefix.replace(&date.to_string(), "{date}");
    }
    let separator = &id.stem[id.digits.end..id.stem.len() - id.slug().len()];
    let slug = if id.slug().is_empty() { "" } else { "{slug}" };
    let ending = record
        .path()
        .rsplit_once(&*id.stem)
        .map_or(".md", |(_, ending)| ending);
    format!("{prefix}{{number}}{separator}{slug}{ending}")
}

pub(super) fn padded(number: u64, models: &[Record]) -> String {
    let numbers = models
        .iter()
        .map(|model| &model.entry().id)
        .filter(|id| id.scheme == Scheme::Sequential);
    let width = numbers
        .map(|id| crate::id::digits(&id.stem[id.digits.clone()]))
        .min()
        .unwrap_or(4);
    format!("{number:0width$}")
}

/// Letters and digits of any script, in lowercase, short enough for every file system.
fn slug(title: &str, separator: &str) -> String {
    let is_mark = |c: char| matches!(c, '\u{300}'..='\u{36f}' | '\u{900}'..='\u{e7f}');
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words = title
        .split(|c: char| !c.is_alphanumeric() && !is_mark(c))
        .filter(|word| !word.is_empty());
    let slug = words.collect::<Vec<_>>().join(separator);
    let cut = &slug[..slug.floor_char_boundary(80)];
    let cut = cut
        .rsplit_once(separator)
        .filter(|(whole, _)| cut.len() < slug.len() && whole.len() > 40)
        .map_or(cut, |(whole, _)| whole);
    if cut.is_empty() {
        "decision".into()
    } else {
        cut.into()
    }
}
