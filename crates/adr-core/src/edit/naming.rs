//! The number and file name of a new record.

use crate::discovery::names;
use crate::id::{Id, Scheme};
use crate::log::counters::Counters;
use crate::{Date, Error, Log, Markup, Numbering, Record, Style, path};
use std::collections::BTreeSet;

/// The numbering of one root: what the log does, unless settings say otherwise, and which numbers are taken.
pub struct Naming<'a> {
    log: &'a Log,
    root: String,
    /// The newest records of the root that are named as most are.
    pub(super) models: Vec<Record<'a>>,
    /// Every name on the root's counter: on disk, on any git branch, or reserved.
    taken: Vec<Id>,
}

impl<'a> Naming<'a> {
    /// The naming of `root`, which need not exist yet.
    pub fn of(log: &'a Log, root: &str) -> Self {
        let (counters, own) = (Counters::of(log), log.roots().iter().position(|known| known == root));
        let shared = (0..log.roots().len()).filter(|&other| own.is_none_or(|own| counters.shared(own, other)));
        let roots: BTreeSet<&str> = shared.map(|index| log.roots()[index].as_str()).chain([root]).collect();
        let on_branches = roots.iter().flat_map(|root| {
            log.project().on_any_branch(root).into_iter().chain(log.project().in_other_worktrees(root))
        });
        let on_branches = on_branches.filter(|path| log.get(path).is_none() && Markup::of(path).is_some());
        let on_branches = on_branches.filter(|path| names::why_not(path::below(root, path).unwrap_or(path)).is_none());
        // A root that is a general folder, such as `docs`, has other numbered files below it.
        let is_near = |path: &String| {
            let name = path::file_name(root).to_lowercase();
            name.contains("adr")
                || name.contains("decis")
                || path::folder(path) == root
                || names::id_of(path).has_prefix()
        };
        let on_disk =
            log.records().filter(|record| roots.contains(record.root())).map(|record| record.file().id.clone());
        let taken = on_disk.chain(on_branches.filter(is_near).map(|path| names::id_of(&path))).collect();

        let mut models = log.newest_first();
        models.retain(|record| (own.is_none() || record.root() == root) && record.file().id.scheme != Scheme::Named);
        models.sort_by_key(|record| record.is_archived());
        models.truncate(12);
        let kind = |record: &Record<'a>| (record.file().id.scheme, record.markup(), &record.file().id.series);
        let usual =
            models.iter().rev().max_by_key(|one| models.iter().filter(|other| kind(other) == kind(one)).count());
        let usual = usual.map(kind);
        models.retain(|record| Some(kind(record)) == usual);
        Self { log, root: root.into(), models, taken }
    }

    /// Treats the number of the record at this path as taken.
    pub fn reserve(&mut self, path: &str) {
        self.taken.push(names::id_of(path));
    }

    /// Treats the number of every record that git has ever seen in the root as taken.
    pub fn reserve_history(&mut self) {
        let written = self.log.project().ever_added(&self.root);
        let is_record = |path: &&String| Markup::of(path).is_some() && names::why_not(path::file_name(path)).is_none();
        let is_near =
            |path: &&String| [path::folder(path), path::folder(path::folder(path))].contains(&self.root.as_str());
        self.taken.extend(written.iter().filter(is_record).filter(is_near).map(|path| names::id_of(path)));
    }

    /// The ID of the record that a file at this path would be.
    pub fn id(path: &str) -> String {
        names::id_of(path).display()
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
        let followed = model.map_or(Scheme::Sequential, |model| model.file().id.scheme);
        let pattern = settings.filename_pattern.as_deref().filter(|_| iteration.is_none());
        let scheme = match settings.numbering {
            _ if iteration.is_some() => Scheme::Iteration,
            Some(Numbering::Iteration) => Scheme::Iteration,
            _ if pattern.is_some() => sample(pattern.unwrap_or_default()).scheme,
            Some(Numbering::Dated) if followed != Scheme::DayCounter => Scheme::Dated,
            Some(Numbering::Sequential) => Scheme::Sequential,
            _ => followed,
        };
        let model = model.filter(|_| scheme == followed);
        let pattern =
            pattern.map(String::from).or(model.map(pattern_of)).unwrap_or_else(|| "{number}-{slug}.md".into());
        let compact = today.to_string().replace('-', "");
        let number = match scheme {
            Scheme::Iteration => self.in_iteration(iteration, style)?,
            Scheme::Dated if model.is_some_and(|model| model.file().id.digits.len() == 8) => compact,
            Scheme::Dated | Scheme::Named => today.to_string(),
            Scheme::DayCounter => {
                let today = self.taken.iter().filter(|id| id.scheme == scheme && id.key.starts_with(&compact));
                format!("{compact}-{:02}", today.map(|id| id.order()[1]).max().unwrap_or(0) + 1)
            }
            Scheme::Sequential => padded(self.next_number(&sample(&pattern).series), &self.models),
        };
        let underscored =
            model.is_some_and(|model| model.file().id.slug().contains('_') && !model.file().id.slug().contains('-'));
        let slug = slug(title, if underscored { "_" } else { "-" });
        let name = pattern.replace("{number}", &number).replace("{date}", &today.to_string()).replace("{slug}", &slug);
        // Where all records lie in subfolders, a new one joins the latest.
        let is_flat = self.log.records().any(|record| folder_of(record) == self.root);
        let folder = model.map(folder_of).filter(|folder| !is_flat && !folder.split('/').any(names::is_retired_folder));
        let path =
            path::join(folder.filter(|folder| path::below(&self.root, folder).is_some()).unwrap_or(&self.root), &name);
        // A slug that starts with digits would read as part of the number.
        Ok(if names::id_of(&path).scheme == scheme { path } else { path.replace(&slug, &format!("on-{slug}")) })
    }

    pub(super) fn next_number(&self, series: &str) -> u64 {
        self.taken.iter().filter(|id| *id.series == *series).filter_map(Id::number).max().unwrap_or(0) + 1
    }

    pub(super) fn is_taken(&self, series: &str, key: &str) -> bool {
        self.taken.iter().any(|id| *id.series == *series && *id.key == *key)
    }

    /// Whether a new record is a container, given the style that was asked for.
    pub fn makes_container(&self, style: Option<Style>) -> bool {
        let style = style.or(self.log.project().settings().style);
        style.map_or_else(
            || self.models.iter().filter(|model| model.sections().len() > 0).count() * 2 > self.models.len(),
            |style| style == Style::Ocp,
        )
    }

    fn in_iteration(&self, iteration: Option<(&str, &str)>, style: Option<Style>) -> Result<String, Error> {
        let name = iteration.map(|(baseline, iteration)| format!("{baseline}.{iteration}")).unwrap_or_default();
        let id = Id::numbered(&name).filter(|id| id.slug().is_empty() && id.key.split('.').count() == 3);
        let id = id.ok_or_else(|| {
            Error::Refused("this log is numbered by iteration; name one, as in `--baseline 1.4 --iteration 2`".into())
        })?;
        let decisions = self
            .taken
            .iter()
            .filter(|other| other.key.strip_prefix(&*id.key).is_some_and(|rest| rest.starts_with('.')));
        match (self.is_taken("", &id.key), decisions.map(|other| other.order()[3]).max(), self.makes_container(style)) {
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

/// The folder that holds the record, or that holds the folder which stands for it.
fn folder_of(record: Record<'_>) -> &str {
    let folder = path::folder(record.path());
    if path::file_name(folder) == &*record.file().id.stem { path::folder(folder) } else { folder }
}

fn pattern_of(record: Record) -> String {
    let id = &record.file().id;
    let mut prefix = id.stem[..id.digits.start].to_owned();
    if let Some(date) = id.date.filter(|_| id.scheme == Scheme::Sequential) {
        prefix = prefix.replace(&date.to_string(), "{date}");
    }
    let separator = &id.stem[id.digits.end..id.stem.len() - id.slug().len()];
    let slug = if id.slug().is_empty() { "" } else { "{slug}" };
    let ending = record.path().rsplit_once(&*id.stem).map_or(".md", |(_, ending)| ending);
    format!("{prefix}{{number}}{separator}{slug}{ending}")
}

pub(super) fn padded(number: u64, models: &[Record]) -> String {
    let numbers = models.iter().map(|model| &model.file().id).filter(|id| id.scheme == Scheme::Sequential);
    let width = numbers.map(|id| crate::id::digits(&id.stem[id.digits.clone()])).min().unwrap_or(4);
    format!("{number:0width$}")
}

/// Letters and digits of any script, in lowercase, short enough for every file system.
fn slug(title: &str, separator: &str) -> String {
    let is_mark = |c: char| matches!(c, '\u{300}'..='\u{36f}' | '\u{900}'..='\u{e7f}');
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words = title.split(|c: char| !c.is_alphanumeric() && !is_mark(c)).filter(|word| !word.is_empty());
    let slug = words.collect::<Vec<_>>().join(separator);
    let cut = &slug[..slug.floor_char_boundary(80)];
    let cut = cut
        .rsplit_once(separator)
        .filter(|(whole, _)| cut.len() < slug.len() && whole.len() > 40)
        .map_or(cut, |(whole, _)| whole);
    if cut.is_empty() { "decision".into() } else { cut.into() }
}

fn sample(pattern: &str) -> Id {
    names::id_of(&pattern.replace("{number}", "0042").replace("{date}", "2026-03-04").replace("{slug}", "use-a-queue"))
}

/// Refuses a `filenamePattern` whose names discovery could not read back.
pub(crate) fn validate_pattern(pattern: &str) -> Result<(), String> {
    let id = sample(pattern);
    let reads_back = if pattern.contains("{number}") {
        &*id.key == "42"
    } else {
        &*id.key == "20260304" && pattern.contains("{slug}")
    };
    let rest = pattern.replace("{number}", "").replace("{date}", "").replace("{slug}", "");
    let is_safe = !rest.contains(['{', '}', '\\']) && !pattern.contains("..") && !pattern.starts_with(['/', '.']);
    if reads_back && is_safe && Markup::of(pattern).is_some() {
        return Ok(());
    }
    Err(format!(
        "filenamePattern: a file named by `{pattern}` would not be read as that record; use one like \
         `{{number}}-{{slug}}.md`, `ADR-{{number}}-{{slug}}.md` or `{{date}}-{{slug}}.md`"
    ))
}
