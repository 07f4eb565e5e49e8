//! The files that a record's `Applies-to` field declares.

use adr_core::{Log, Record, path};
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

/// The `Applies-to` globs of a log, ready to match.
pub(crate) struct AppliesTo<'a> {
    set: GlobSet,
    /// For each member of the set, the index of its glob.
    members: Vec<usize>,
    /// Each glob as written, with its record and line.
    pub(crate) globs: Vec<(Record<'a>, &'a str, usize)>,
}

impl<'a> AppliesTo<'a> {
    /// The globs of every record.
    pub(crate) fn of(log: &'a Log) -> Self {
        let globs = log.records().flat_map(|record| record.applies_to().map(move |(glob, line)| (record, glob, line)));
        let (globs, mut set, mut members) = (Vec::from_iter(globs), GlobSetBuilder::new(), Vec::new());
        for (index, (record, glob, _)) in globs.iter().enumerate() {
            for pattern in patterns(record.root(), glob) {
                if let Ok(glob) = GlobBuilder::new(&pattern).literal_separator(true).build() {
                    set.add(glob);
                    members.push(index);
                }
            }
        }
        Self { set: set.build().unwrap_or_default(), members, globs }
    }

    /// The records that declare a file, each with the glob as written. They may have any status.
    pub(crate) fn declaring(&self, file: &str) -> Vec<(Record<'a>, &'a str)> {
        let mut found: Vec<_> = self.matching(file).map(|index| (self.globs[index].0, self.globs[index].1)).collect();
        found.dedup_by_key(|(record, _)| *record);
        found
    }

    pub(crate) fn matching(&self, file: &str) -> impl Iterator<Item = usize> {
        self.set.matches(file).into_iter().map(|member| self.members[member])
    }
}

/// As in an ignore file, a folder stands for all below it, and a bare name matches at any depth. In the log of a
/// module, `billing/docs/adr`, a glob may also start at the module.
fn patterns(root: &str, glob: &str) -> Vec<String> {
    let glob = glob.trim_end_matches('/');
    let module = path::folder(root);
    let module = if path::file_name(module).starts_with("doc") { path::folder(module) } else { module };
    let mut starts = vec![glob.to_owned()];
    starts.extend((!glob.contains('/') && glob.contains('.')).then(|| format!("**/{glob}")));
    starts.extend((!module.is_empty()).then(|| format!("{}/{glob}", globset::escape(module))));
    // Brackets are as often part of a name, as in `app/[id]/page.tsx`.
    starts.extend(glob.contains('[').then(|| glob.replace('[', "\0").replace(']', "[]]").replace('\0', "[[]")));
    let below = starts.iter().filter(|start| !start.ends_with('*')).map(|start| format!("{start}/**"));
    below.chain(starts.clone()).collect()
}
