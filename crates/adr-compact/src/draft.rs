//! A plan in the making: changes laid over a project, in the order in which they will be written.

use crate::error::{Error, Result, refuse};
use crate::plan::{Step, bytes};
use crate::spans;
use adr_context::index::Readme;
use adr_core::edit::{Edit, Upkeep};
use adr_core::{Log, Markup, Project, Record, check, text};
use std::collections::HashMap;
use std::ops::Range;

/// A step holds its file twice, and the journal once more, so a larger file is refused.
const LARGEST_FILE: u64 = 128 << 20;

#[derive(Clone)]
pub(crate) struct Draft {
    base: Project,
    steps: Vec<Step>,
    /// Where each path's step is in `steps`.
    places: HashMap<String, usize>,
    /// What a person must still do to the team's own tables.
    pub(crate) table_notes: Vec<String>,
}

/// The log with a draft's changes.
pub(crate) struct Drafted<'a> {
    changed: Option<Log>,
    base: &'a Log,
}

impl std::ops::Deref for Drafted<'_> {
    type Target = Log;

    fn deref(&self) -> &Log {
        self.changed.as_ref().unwrap_or(self.base)
    }
}

impl Draft {
    pub(crate) fn over(base: &Project) -> Self {
        Self {
            base: base.clone(),
            steps: Vec::new(),
            places: HashMap::new(),
            table_notes: Vec::new(),
        }
    }

    pub(crate) fn edit(&mut self, record: Record, edit: Edit) -> Result<()> {
        self.edit_all(record, &[edit])
    }

    pub(crate) fn edit_all(&mut self, record: Record, edits: &[Edit]) -> Result<()> {
        let text = self.text(record.path())?;
        refuse_conflict(record.path(), &text)?;
        // An edit holds its own splices to the spans of the header.
        self.put(record.path(), &Edit::apply_all(edits, record, &text)?)
    }

    /// Sets the text of a file that has one, unless that would change a byte outside `spans`.
    pub(crate) fn rewrite(&mut self, path: &str, new: &str, spans: &[Range<usize>]) -> Result<()> {
        let old = self.text(path)?;
        // A conflict inside a generated block is settled by writing the block afresh.
        refuse_conflict(path, new)?;
        if let Some(line) = spans::first_stray_change(&old, new, spans) {
            refuse!(
                "this would change {path} near line {line}, outside the places that it may change, so nothing was \
                 changed; make this change by hand, and report the fault"
            );
        }
        self.put(path, new)
    }

    /// Sets the text of a file to one that has more in it.
    pub(crate) fn insert(&mut self, path: &str, new: &str) -> Result<()> {
        refuse_conflict(path, &self.text(path)?)?;
        self.put(path, new)
    }

    pub(crate) fn text(&mut self, path: &str) -> Result<String> {
        match bytes(&self.step(path)?.after).and_then(text::decode) {
            Some(text) => Ok(text.into_owned()),
            None => refuse!("{path} cannot be read as text; repair it first"),
        }
    }

    /// Sets a file's text, in the encoding that it has.
    pub(crate) fn put(&mut self, path: &str, new: &str) -> Result<()> {
        let step = self.step(path)?;
        let old = bytes(&step.after).unwrap_or_default();
        if step.after.is_none() || text::decode(old).as_deref() != Some(new) {
            let Some(encoded) = text::encode_like(old, new) else {
                refuse!(
                    "the encoding of {path} would lose a character; save the file as UTF-8 first"
                )
            };
            step.after = Some(encoded.into());
        }
        Ok(())
    }

    /// Sets the text of a generated file, whatever it held.
    pub(crate) fn replace(&mut self, path: &str, new: &str) -> Result<()> {
        self.step(path)?.after = Some(Vec::from(new).into());
        Ok(())
    }

    pub(crate) fn create(&mut self, path: &str, new: &str) -> Result<()> {
        if self.step(path)?.after.is_some() {
            refuse!("{path} exists already; move it away first");
        }
        self.put(path, new)
    }

    /// The new file is written before the old one is removed.
    pub(crate) fn rename(&mut self, from: &str, to: &str) -> Result<()> {
        if let Ok(text) = self.text(from) {
            refuse_conflict(from, &text)?;
        }
        self.create(to, "")?;
        let content = self.step(from)?.after.take();
        let step = self.step(to)?;
        step.after = content;
        step.moved_from = Some(from.into());
        Ok(())
    }

    /// Updates the table in each README that has one, unless the team regenerates it apart from its changes.
    pub(crate) fn refresh_tables(&mut self, after: &Log) -> Result<()> {
        if !check::STALE_INDEX.is_on(self.base.settings()) {
            return Ok(());
        }
        let upkeep = Upkeep::of_change(&self.base, after)?;
        let kept = self.keep_own_tables(upkeep)?;
        for readme in Readme::to_refresh(kept.as_ref().unwrap_or(after))? {
            self.put_table(&readme)?;
        }
        Ok(())
    }

    /// Makes the changes to the team's own tables. If there are any, it gives the log that has them, since a generated
    /// table may stand in the same file.
    pub(crate) fn keep_own_tables(&mut self, upkeep: Upkeep) -> Result<Option<Log>> {
        self.table_notes.extend(upkeep.notes);
        if upkeep.pages.is_empty() {
            return Ok(None);
        }
        for page in upkeep.pages {
            // A README in conflict must not stop a change to a record.
            match self.rewrite(&page.path, &page.text, &page.spans) {
                Ok(()) => {}
                Err(Error::Refused(why)) => {
                    let note = format!("the table in {} was not updated: {why}", page.path);
                    self.table_notes.push(note);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(Some(self.log()?))
    }

    /// Only the block may change. A README without one gets it at its end.
    pub(crate) fn put_table(&mut self, readme: &Readme) -> Result<()> {
        if self.step(&readme.path)?.after.is_none() {
            return self.create(&readme.path, &readme.updated);
        }
        let end = self.text(&readme.path)?.len();
        self.rewrite(
            &readme.path,
            &readme.updated,
            &[readme.block.clone().unwrap_or(end..end)],
        )
    }

    pub(crate) fn project(&self) -> Project {
        self.base.with_changes(
            self.steps
                .iter()
                .map(|step| (step.path.clone(), bytes(&step.after).map(Vec::from))),
        )
    }

    pub(crate) fn log(&self) -> Result<Log> {
        Ok(self.project().load()?)
    }

    /// Like [`Draft::log`], given the log of the base, which serves again while nothing is changed.
    pub(crate) fn log_over<'a>(&self, base: &'a Log) -> Result<Drafted<'a>> {
        let is_changed = self.steps.iter().any(|step| step.before != step.after);
        let changed = if is_changed { Some(self.log()?) } else { None };
        Ok(Drafted { changed, base })
    }

    /// The files that differ. Removals come last, so that a moved record is never absent.
    pub(crate) fn into_steps(mut self) -> Vec<Step> {
        self.steps.retain(|step| step.before != step.after);
        self.steps.sort_by_key(|step| step.after.is_none());
        self.steps
    }

    fn step(&mut self, path: &str) -> Result<&mut Step> {
        if !self.places.contains_key(path) {
            let before = self.base.read_up_to(path, LARGEST_FILE)?.map(Into::into);
            self.places.insert(path.into(), self.steps.len());
            self.steps.push(Step {
                path: path.into(),
                after: before.clone(),
                before,
                moved_from: None,
            });
        }
        Ok(&mut self.steps[self.places[path]])
    }
}

/// An edit would land in one side of the conflict, and be lost if the other is kept.
fn refuse_conflict(path: &str, text: &str) -> Result<()> {
    if let Some(markup) = Markup::of(path)
        && let Some(line) = adr_core::first_conflict_marker(text, markup)
    {
        refuse!(
            "{path}:{line} has an unresolved merge conflict; keep one side and remove the markers first"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::Draft;
    use adr_core::Project;

    #[test]
    fn a_plan_that_changes_a_byte_outside_its_spans_is_refused() {
        let old = "# 2. Use HTTP/2\n\nSee ADR-2, on port 2.\n";
        let project = Project::from_files([("adr/0002-http.md", old)]).unwrap();
        let rewrite = |new| Draft::over(&project).rewrite("adr/0002-http.md", new, &[2..3, 25..26]);
        rewrite("# 17. Use HTTP/2\n\nSee ADR-17, on port 2.\n").unwrap();
        for damaged in [
            "## 17. Use HTTP/2\n\nSee ADR-17, on port 2.\n",
            "# 17. Use HTTP/17\n\nSee ADR-17, on port 2.\n",
            "# 17. Use HTTP/2\n\nSee ADR-17, on port 17.\n",
            "# 17. Use HTTP/2\n\nSee ADR-17, on port 2.",
        ] {
            assert!(
                rewrite(damaged)
                    .unwrap_err()
                    .to_string()
                    .contains("outside the places"),
                "{damaged}"
            );
        }
    }
}
