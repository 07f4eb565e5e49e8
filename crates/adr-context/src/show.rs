//! One record in at most 2,500 bytes: whether it holds, what stands in its place, and where to read on.

use crate::{Schema, Situation};
use adr_core::text::{clip, one_line, printable};
use adr_core::{Declared, Effective, Party, Record, Relation, RelationKind, RelationState};
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt::{self, Write};

const BYTES: usize = 2500;
/// The decision gives way to lists only down to this size.
const LEAST_DECISION: usize = 500;
/// Those that fit are chosen from this many.
const MOST_HEADINGS: usize = 1000;

/// The output of `adr show --json`. Its `Display` form is the text, which is at most 2,500 bytes.
#[derive(Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Show {
    /// The version of this format.
    pub schema: Schema,
    /// The name that every command accepts.
    pub id: String,
    /// The file, relative to the project root.
    pub path: String,
    /// The title without its number.
    pub title: String,
    /// The size of the file in bytes.
    pub size: u64,
    /// `YYYY-MM-DD` or `YYYY-MM`; null if the record gives no readable date.
    pub date: Option<String>,
    /// The status that the record states.
    pub declared: Declared,
    /// The status that holds.
    pub effective: Effective,
    /// The rule that decided it, in words.
    pub because: String,
    /// What directly replaces it, wholly or in part, or would once accepted.
    pub replaced_by: Vec<Link>,
    /// The ends of the chain of whole successors.
    pub final_successors: Vec<Link>,
    /// What it replaces.
    pub replaces: Vec<Link>,
    /// The records that amend it.
    pub amended_by: Vec<Link>,
    /// The records that it amends.
    pub amends: Vec<Link>,
    /// The sections of a container.
    pub sections: Vec<Link>,
    /// The headings below the title.
    pub headings: Vec<Heading>,
    /// The opening of the decision.
    pub decision: Option<String>,
    /// The line where the decision starts.
    pub decision_line: Option<usize>,
    /// How many links, sections and headings did not fit.
    pub omitted: usize,
    /// Whether an interrupted write awaits `adr recover`.
    pub write_pending: bool,
    #[serde(skip)]
    notice: Option<&'static str>,
}

/// Another record, seen from the one that is shown.
#[derive(Clone, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Link {
    /// Its ID, or the reference as written if it is not one record of this log.
    pub id: String,
    /// Its file.
    pub path: Option<String>,
    /// Its title.
    pub title: Option<String>,
    /// Its effective status.
    pub effective: Option<Effective>,
    /// Whether the relation takes effect.
    pub state: RelationState,
    /// The words that limit a partial replacement.
    pub scope: Option<String>,
}

/// A heading and its line.
#[derive(Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Heading {
    /// The line in the file, from 1.
    pub line: usize,
    /// 2 for a section, 3 for a subsection.
    pub level: u8,
    /// The words.
    pub text: String,
}

impl Show {
    /// Reads the record's file. If that fails, the view still has all that the log knows.
    pub fn of(record: Record, situation: &Situation) -> Self {
        let body = record.body().ok();
        let decision = body
            .as_ref()
            .filter(|_| record.sections().len() == 0)
            .and_then(|body| body.decision());
        let kin = || record.with_sections().chain(record.container());
        let incoming = |kind| {
            kin()
                .flat_map(move |record| record.incoming(kind))
                .map(|relation| Link::across(relation, relation.from(), record))
        };
        let outgoing = |kind| {
            record.outgoing(kind).map(|relation| {
                Link::across(
                    relation,
                    relation.to(),
                    relation.to().record().unwrap_or(record),
                )
            })
        };
        let mut headings = body
            .iter()
            .flat_map(|body| body.headings())
            .filter(|heading| heading.level > 1 && record.sections().len() == 0);
        let mut show = Self {
            schema: Schema::CURRENT,
            id: record.id().into(),
            path: record.path().into(),
            title: record.title().into(),
            size: record.size(),
            date: record.date().map(|date| date.to_string()),
            declared: record.declared(),
            effective: record.effective(),
            because: record.reason(),
            replaced_by: incoming(RelationKind::Supersedes).collect(),
            final_successors: record
                .final_successors()
                .into_iter()
                .map(Link::to)
                .collect(),
            replaces: outgoing(RelationKind::Supersedes).collect(),
            amended_by: incoming(RelationKind::Amends).collect(),
            amends: outgoing(RelationKind::Amends).collect(),
            sections: record.sections().map(Link::to).collect(),
            headings: headings
                .by_ref()
                .take(MOST_HEADINGS)
                .map(|h| Heading {
                    line: h.line,
                    level: h.level,
                    text: clip(&h.text, 80).into(),
                })
                .collect(),
            decision: decision.map(|passage| printable(&clip(passage.text, 1200)).into()),
            decision_line: decision.map(|passage| passage.line),
            omitted: headings.count(),
            write_pending: situation.write_pending,
            notice: situation.pending_notice(),
        };
        show.replaced_by.sort_by_key(|link| {
            (
                link.state != RelationState::Applied,
                link.state != RelationState::Partial,
            )
        });
        show.fit();
        show
    }

    fn fit(&mut self) {
        self.keep(40, 60);
        for (links, headings) in [(12, 40), (8, 24), (4, 16), (3, 10), (2, 6), (1, 3), (1, 0)] {
            let over = self.unbounded().len().saturating_sub(BYTES);
            let Some(decision) = self
                .decision
                .as_mut()
                .filter(|decision| decision.len() >= LEAST_DECISION + over)
            else {
                if over > 0 {
                    self.keep(links, headings);
                }
                continue;
            };
            *decision = clip(decision, decision.len() - over).into();
        }
        let over = self.unbounded().len().saturating_sub(BYTES);
        self.decision = self
            .decision
            .take()
            .map(|decision| clip(&decision, decision.len().saturating_sub(over)).into());
    }

    fn keep(&mut self, links: usize, headings: usize) {
        let lists = [
            &mut self.replaced_by,
            &mut self.final_successors,
            &mut self.replaces,
            &mut self.amended_by,
            &mut self.amends,
        ];
        for (list, kept) in lists
            .into_iter()
            .map(|list| (list, links))
            .chain([(&mut self.sections, headings)])
        {
            self.omitted += list.len().saturating_sub(kept);
            list.truncate(kept);
        }
        let before = self.headings.len();
        // The deepest headings go first.
        for level in (3..=6).rev() {
            if self.headings.len() > headings {
                self.headings.retain(|heading| heading.level < level);
            }
        }
        self.headings.truncate(headings);
        self.omitted += before - self.headings.len();
    }

    fn unbounded(&self) -> String {
        let mut text = self
            .warning()
            .into_iter()
            .chain(self.notice.map(String::from))
            .map(|line| line + "\n")
            .collect::<String>();
        let (id, title, path) = (
            clip(&self.id, 200),
            clip(&self.title, 200),
            one_line(&self.path),
        );
        let _ = writeln!(
            text,
            "{id}: {title}\npath: {} ({} bytes)",
            clip(&path, 400),
            self.size
        );
        let because = match self.effective {
            Effective::Unknown => format!(" ({})", self.because),
            _ => String::new(),
        };
        let _ = writeln!(text, "effective: {}{because}", self.effective);
        text.extend(self.date.iter().map(|date| format!("date: {date}\n")));
        let further = self
            .final_successors
            .iter()
            .filter(|end| !self.replaced_by.iter().any(|direct| direct.id == end.id));
        text.extend(
            self.replaced_by
                .iter()
                .map(|link| format!("replaced by: {link}\n")),
        );
        text.extend(further.map(|link| format!("end of the chain: {link}\n")));
        for (label, links) in [
            ("replaces", &self.replaces),
            ("amended by", &self.amended_by),
            ("amends", &self.amends),
        ] {
            text.extend(links.iter().map(|link| format!("{label}: {link}\n")));
        }
        text.extend(self.sections.first().map(|_| "sections:\n"));
        for section in &self.sections {
            let status = section.effective.map_or("", Effective::name);
            let _ = writeln!(
                text,
                "  {} {status}: {}",
                section.id,
                section.title.as_deref().unwrap_or_default()
            );
        }
        text.extend(self.headings.first().map(|_| "headings:\n"));
        let indent = |heading: &Heading| "  ".repeat(usize::from(heading.level.min(4)) - 2);
        text.extend(self.headings.iter().map(|heading| {
            format!(
                "  {:>3} {}{}\n",
                heading.line,
                indent(heading),
                heading.text
            )
        }));
        text.extend(
            (self.omitted > 0)
                .then(|| format!("({} more links or headings did not fit)\n", self.omitted)),
        );
        if let Some((decision, line)) = self.decision.as_ref().zip(self.decision_line) {
            let _ = writeln!(text, "decision (line {line}):\n{decision}");
        }
        text
    }

    fn warning(&self) -> Option<String> {
        let names = |links: Vec<&Link>| {
            clip(
                &links
                    .iter()
                    .map(|link| link.id.as_str())
                    .collect::<Vec<_>>()
                    .join(", "),
                200,
            )
            .into_owned()
        };
        let holding = names(
            self.final_successors
                .iter()
                .filter(|link| link.effective.is_some_and(|s| !s.is_retired()))
                .collect(),
        );
        let replacing = |link: &&Link| link.state.takes_effect();
        let partly = names(self.replaced_by.iter().filter(replacing).collect());
        Some(match self.effective {
            Effective::Superseded if holding.is_empty() => {
                "⚠️ Superseded, and no record in force in this log replaces it.".into()
            }
            Effective::Superseded => {
                format!("⚠️ Superseded: this no longer holds. Read {holding} instead.")
            }
            Effective::Partial if partly.is_empty() => {
                "⚠️ In force, but its status says that part of it is replaced.".into()
            }
            Effective::Partial => {
                format!("⚠️ In force, but partly replaced: read {partly} for the replaced part.")
            }
            Effective::Deprecated => "⚠️ Deprecated: this no longer holds.".into(),
            Effective::Rejected => "⚠️ Rejected: this was never adopted.".into(),
            Effective::Live | Effective::Proposed | Effective::Unknown => return None,
        })
    }
}

impl fmt::Display for Show {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Only paths and IDs of absurd length are still too long after `fit`.
        f.write_str(&clip(&self.unbounded(), BYTES))
    }
}

impl Link {
    fn to(record: Record) -> Self {
        Self {
            id: record.id().into(),
            path: Some(record.path().into()),
            title: Some(clip(record.title(), 80).into()),
            effective: Some(record.effective()),
            state: RelationState::Applied,
            scope: None,
        }
    }

    /// The other end of a relation. Replacing one section of `old` is a partial replacement of it.
    fn across(relation: Relation, other: Party, old: Record) -> Self {
        let section = relation
            .to()
            .record()
            .filter(|to| to.container() == Some(old) && relation.state() == RelationState::Applied);
        let state = if section.is_some() && old.effective().is_current() {
            RelationState::Partial
        } else {
            relation.state()
        };
        let scope = section
            .map(Record::id)
            .or(relation.scope())
            .map(|scope| clip(scope, 160).into());
        let unresolved = || Self {
            id: clip(&other.to_string(), 120).into(),
            path: None,
            title: None,
            effective: None,
            state,
            scope: None,
        };
        Self {
            state,
            scope,
            ..other.record().map_or_else(unresolved, Self::to)
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.id)?;
        if self.state != RelationState::Applied {
            write!(f, " ({})", self.state.name())?;
        }
        if let (Some(title), Some(path), Some(effective)) =
            (&self.title, &self.path, self.effective)
        {
            write!(f, " {title} [{effective}, {}]", one_line(path))?;
        }
        self.scope
            .as_ref()
            .map_or(Ok(()), |scope| write!(f, " \"{scope}\""))
    }
}
