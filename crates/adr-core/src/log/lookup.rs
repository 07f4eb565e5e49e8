//! From a name that a person or an agent gives to a record.

use super::Log;
use crate::id::{self, Id};
use crate::{Error, Record, path, text};

impl Log {
    /// The record named by `12`, `0012`, `ADR-12`, `ADR-0.40.0#01`, a qualified ID, its path, or a unique part of
    /// its file name.
    pub fn find(&self, name: &str) -> Result<Record<'_>, Error> {
        let name = name.trim();
        if let Some(record) = self.get(&path::join("", name)) {
            return Ok(record);
        }
        if let Some((container, number)) = name
            .rsplit_once('#')
            .filter(|(container, _)| !container.eq_ignore_ascii_case("adr "))
        {
            let container = self.find(container)?;
            let section = container
                .sections()
                .find(|section| section.section().map(id::unpad) == Some(id::unpad(number)));
            let nearest = || {
                [container]
                    .into_iter()
                    .chain(container.sections().take(8))
                    .map(|r| r.id().to_owned())
                    .collect()
            };
            return section.ok_or_else(|| Error::UnknownRecord {
                name: text::quote(name),
                nearest: nearest(),
            });
        }
        match self.candidates(name)[..] {
            [record] => Ok(record),
            [] => Err(Error::UnknownRecord {
                name: text::quote(name),
                nearest: self.nearest(name),
            }),
            ref several => {
                let listed = several
                    .iter()
                    .take(20)
                    .map(|record| format!("{}  {}", record.id(), text::one_line(record.path())));
                Err(Error::AmbiguousRecord {
                    name: text::quote(name),
                    candidates: listed.collect(),
                })
            }
        }
    }

    fn candidates(&self, name: &str) -> Vec<Record<'_>> {
        let matching = |test: &dyn Fn(Record) -> bool| {
            self.records()
                .filter(|record| test(*record))
                .collect::<Vec<_>>()
        };
        let (plain, qualifier) = name
            .split_once('@')
            .map_or((name, None), |(plain, qualifier)| (plain, Some(qualifier)));
        if let Some(id) = Id::numbered(&plain.replace(" #", " ")).filter(|id| id.slug().is_empty())
        {
            let mut found: Vec<Record> = self.with_key(&id.key).collect();
            let mut narrow = |test: &dyn Fn(&Record) -> bool, required: bool| {
                if required || found.iter().any(test) {
                    found.retain(test);
                }
            };
            narrow(
                &|record| record.entry().id.series == id.series,
                !id.series.is_empty(),
            );
            if let Some(qualifier) = qualifier {
                narrow(
                    &|record| {
                        record
                            .id()
                            .split_once('@')
                            .is_some_and(|(_, own)| own == qualifier)
                    },
                    false,
                );
                narrow(&|record| record.path().contains(qualifier), true);
            }
            return found;
        }
        let lowercase = name.to_lowercase();
        let tests: [&dyn Fn(Record) -> bool; 3] = [
            &|record| record.id().eq_ignore_ascii_case(name),
            &|record| {
                *record.entry().id.stem == *name
                    || record
                        .path()
                        .strip_suffix(name)
                        .is_some_and(|rest| rest.ends_with('/'))
            },
            &|record| {
                !name.is_empty() && record.entry().id.stem.to_lowercase().contains(&lowercase)
            },
        ];
        tests
            .into_iter()
            .map(matching)
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }

    fn nearest(&self, name: &str) -> Vec<String> {
        let mut records: Vec<Record> = self.records().collect();
        match Id::numbered(name) {
            Some(id) => records.sort_by_cached_key(|record| {
                let order = record.entry().id.order();
                std::array::from_fn::<_, 4, _>(|at| order[at].abs_diff(id.order()[at]))
            }),
            None => {
                let name = text::clip(name, 64).to_lowercase();
                let likeness = |record: &Record| {
                    strsim::sorensen_dice(&name, &record.entry().id.stem.to_lowercase())
                };
                records.sort_by_cached_key(|record| {
                    std::cmp::Reverse((likeness(record) * 1000.0) as u32)
                });
            }
        }
        records
            .iter()
            .take(3)
            .map(|record| record.id().to_owned())
            .collect()
    }
}
