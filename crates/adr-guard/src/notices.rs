//! What an agent is told about a read or an edit: facts, and how to ask.

use crate::reads::{Extent, Reading};
use adr_context::Governing;
use adr_core::text::{clip, one_line};
use adr_core::{Effective, Record, RelationKind};

pub(crate) const BYTES: usize = 600;
const LARGE: u64 = 16 * 1024;

/// One thing to say, before it is fitted to the budget.
pub(crate) struct Notice {
    pub(crate) kind: &'static str,
    /// The files that it is about. It is given once for each.
    pub(crate) paths: Vec<String>,
    pub(crate) opening: String,
    /// As many as fit follow the opening.
    pub(crate) items: Vec<String>,
    /// The CLI's arguments, and what they give.
    pub(crate) advice: (String, &'static str),
}

impl Notice {
    pub(crate) fn about(
        record: Record,
        kind: &'static str,
        opening: String,
        advice: (String, &'static str),
    ) -> Self {
        Self {
            kind,
            paths: vec![record.path().into()],
            opening,
            items: Vec::new(),
            advice,
        }
    }

    /// The way to run the CLI always stays.
    pub(crate) fn text(&self, command: &str, bytes: usize) -> String {
        let advice = format!(
            " `{command} {}` {}.",
            clip(&self.advice.0, 80),
            self.advice.1
        );
        let room = bytes.saturating_sub(advice.len());
        let listing = |shown: usize| {
            let more = (shown < self.items.len()).then(|| {
                format!(
                    "{}{} more",
                    if shown > 0 { "and " } else { "" },
                    self.items.len() - shown
                )
            });
            let items: Vec<&str> = self.items[..shown]
                .iter()
                .chain(&more)
                .map(String::as_str)
                .collect();
            one_line(&if items.is_empty() {
                self.opening.clone()
            } else {
                format!("{} {}.", self.opening, items.join("; "))
            })
        };
        let text = (0..=self.items.len().min(40))
            .rev()
            .map(listing)
            .find(|text| text.len() <= room);
        clip(
            &(clip(&text.unwrap_or_else(|| listing(0)), room).into_owned() + &advice),
            bytes,
        )
        .into()
    }
}

/// The warnings for a read, the gravest first.
pub(crate) fn for_read(reading: &Reading) -> Vec<Notice> {
    if reading.is_bulk() {
        return vec![bulk(reading)];
    }
    let mut notices: Vec<_> = reading
        .records
        .iter()
        .filter_map(|&(record, extent)| single(record, extent))
        .collect();
    notices.sort_by_key(|notice| {
        ["partial", "proposed", "large"]
            .iter()
            .position(|kind| *kind == notice.kind)
    });
    notices
}

pub(crate) fn bulk(reading: &Reading) -> Notice {
    let records = || reading.records.iter().map(|(record, _)| *record);
    let holders = records().next().map(|record| record.log().holders());
    let retired = records()
        .filter(|record| record.effective().is_retired())
        .map(
            |record| match holders.as_ref().and_then(|holders| holders.of(record)) {
                Some(now) => {
                    format!(
                        "{} → {}",
                        record.id(),
                        now.iter()
                            .take(3)
                            .map(|new| new.id())
                            .collect::<Vec<_>>()
                            .join(", ")
                    )
                }
                None => format!("{} ({})", record.id(), record.effective()),
            },
        );
    let (items, count) = (Vec::from_iter(retired), reading.records.len());
    let opening = match items.len() {
        0 => format!("ℹ️ This is a bulk read of {count} decision records; none is retired."),
        retired => format!(
            "⚠️ This is a bulk read of {count} decision records; {retired} no longer hold (old → what holds now):"
        ),
    };
    let advice = if reading
        .records
        .iter()
        .all(|(_, extent)| *extent == Extent::Matches)
    {
        (
            "search WORDS".into(),
            "finds the current decisions in fewer bytes",
        )
    } else {
        (
            "context".into(),
            "gives the current decisions in fewer bytes, and `search WORDS` those on one topic",
        )
    };
    Notice {
        kind: "bulk",
        paths: records().map(|record| record.path().into()).collect(),
        opening,
        items,
        advice,
    }
}

fn single(record: Record, extent: Extent) -> Option<Notice> {
    let (id, status) = (record.id(), record.effective());
    let located = |other: &Record| format!("{} ({})", other.id(), other.path());
    let (show, context) = (with_id("show", record), with_id("context", record));
    let (opening, items, advice) = match status {
        Effective::Superseded if !record.holders().is_empty() => {
            let opening = format!("⚠️ {id} is superseded and no longer holds. What holds now:");
            (
                opening,
                record.holders().iter().map(located).collect(),
                (context, "gives that decision"),
            )
        }
        _ if status.is_retired() => (
            format!("⚠️ {id} is {status}: it does not hold, and no record in force replaces it."),
            Vec::new(),
            (show, "gives the details"),
        ),
        Effective::Partial => {
            let items = record.replacements().filter_map(|relation| {
                let scope = relation.scope().map_or_else(
                    || relation.to().to_string(),
                    |scope| format!("\"{}\"", clip(scope, 140)),
                );
                Some(format!(
                    "by {}: {scope}",
                    located(&relation.from().record()?)
                ))
            });
            let items: Vec<String> = items.collect();
            let opening = format!(
                "ℹ️ {id} is in force, but part of it is replaced{}",
                if items.is_empty() { "." } else { "" }
            );
            (opening, items, (show, "gives the details"))
        }
        Effective::Proposed => {
            let olds = record
                .outgoing(RelationKind::Supersedes)
                .filter_map(|relation| relation.to().record());
            let items: Vec<String> = olds
                .filter(|old| old.effective().is_current())
                .map(|old| located(&old))
                .collect();
            let still = if items.is_empty() {
                ""
            } else {
                " What it would replace still holds:"
            };
            (
                format!("ℹ️ {id} is proposed and not yet decided.{still}"),
                items,
                (show, "gives the details"),
            )
        }
        _ if extent == Extent::Whole && record.size() > LARGE => {
            let opening = format!("ℹ️ {id} is {} KiB long.", record.size() / 1024);
            return Some(Notice::about(
                record,
                "large",
                opening,
                (show, "gives its key points and line numbers"),
            ));
        }
        _ => return None,
    };
    Some(Notice {
        items,
        ..Notice::about(record, status.name(), opening, advice)
    })
}

pub(crate) fn for_edit(file: &str, governing: &Governing) -> Notice {
    let items = governing
        .results
        .iter()
        .map(|result| format!("{} {}", result.id, clip(result.title, 90)))
        .collect();
    let opening = format!("ℹ️ These decisions govern {}:", clip(file, 120));
    let paths = governing
        .results
        .iter()
        .map(|result| result.path.into())
        .collect();
    Notice {
        kind: "governs",
        paths,
        opening,
        items,
        advice: ("context ID".into(), "gives one in full"),
    }
}

/// A subcommand on one record, as a shell takes it.
pub(crate) fn with_id(subcommand: &str, record: Record) -> String {
    format!("{subcommand} {}", record.argument())
}
