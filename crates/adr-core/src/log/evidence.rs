//! Why a record has its status.

use super::declared;
use crate::claims::StatedStatus;
use crate::parsed::Defect;
use crate::{Declared, Record, Relation, RelationKind, RelationState, Settings, text};
use serde::Serialize;

/// A reason must fit on a line beside the ID of its record, so the status that it quotes is cut here.
const LONGEST_QUOTED_STATUS: usize = 80;

/// The rule that decided an effective status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// The record's own status word is believed.
    OwnWord,
    /// A banner at the top retires the whole record.
    Banner,
    /// An accepted record replaces it, and a plain list of references says so.
    WholeClaim,
    /// An accepted record replaces part of it.
    PartialClaim,
    /// It calls itself superseded, but every successor that it names is rejected.
    SuccessorNotAccepted,
    /// Some or all of its sections are replaced.
    Sections,
    /// Its container is retired.
    Container,
    /// It states no status, and `defaultStatus` covers it.
    DefaultStatus,
    /// It states no status.
    NoStatus,
    /// Its status is not a word that says whether the decision holds.
    UnknownWord,
    /// The file could not be read.
    Unreadable,
    /// It states no status, and lies in a folder that is named for a retired one.
    Folder,
}

impl Rule {
    /// The rule as a sentence fragment about the record.
    pub fn describe(self) -> &'static str {
        match self {
            Self::OwnWord => "its own status word is believed",
            Self::Banner => "a banner at its top retires the whole record",
            Self::WholeClaim => "an accepted record replaces the whole of it",
            Self::PartialClaim => {
                "a relation names a scope or has other prose, so it stays in force"
            }
            Self::SuccessorNotAccepted => "every successor that it names is rejected",
            Self::Sections => "its sections have their own statuses, and some are replaced",
            Self::Container => "its container is retired",
            Self::DefaultStatus => "it states no status, and defaultStatus covers it",
            Self::Folder => "it states no status, and its folder is named for one",
            Self::NoStatus => "it states no status",
            Self::UnknownWord => "its status does not say whether the decision holds",
            Self::Unreadable => "it could not be read",
        }
    }
}

/// A statement that was used for a status, or set aside.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Evidence {
    /// The file that holds the statement.
    pub path: String,
    /// Its line, from 1; absent for a setting or a whole file.
    pub line: Option<usize>,
    /// Its words.
    pub text: String,
    /// Whether it counts towards the status.
    pub used: bool,
    /// What it means, or why it was set aside.
    pub note: String,
}

impl Record<'_> {
    /// The rule that decided the effective status.
    pub fn rule(self) -> Rule {
        self.log.verdicts[self.index].rule
    }

    /// The rule in a few words, with what could not be read.
    pub fn reason(self) -> String {
        let rule = self.rule();
        if rule == Rule::Unreadable
            && let Some(defect) = defect_of(self)
        {
            return defect.to_string();
        }
        if rule == Rule::UnknownWord
            && let Some(stated) = self.declarations().governing()
        {
            let quote = text::clip(&stated.quote, LONGEST_QUOTED_STATUS);
            return format!("`{quote}` does not say whether it holds");
        }
        rule.describe().into()
    }

    /// Every statement that bears on the status, whether it was used or set aside.
    pub fn evidence(self) -> Vec<Evidence> {
        let mut found = Vec::new();
        found.extend(of_defect(self));
        found.extend(of_folder(self).or_else(|| of_default_status(self)));
        for stated in &self.declarations().statuses {
            found.push(of_own_status(self, stated));
        }
        found.extend(of_supersessions(self));

        let mut kin: Vec<Record> = self.sections().collect();
        if self.rule() == Rule::Container {
            kin.extend(self.container());
        }
        for record in kin {
            found.extend(of_supersessions(record));
            found.extend(of_retired_kin(record));
        }
        found
    }
}

fn defect_of(record: Record) -> Option<Defect> {
    let of_file = record.file().parsed.defect.clone();
    of_file.or_else(|| record.entry().defect())
}

fn of_defect(record: Record) -> Option<Evidence> {
    let defect = defect_of(record)?;
    Some(Evidence {
        path: record.path().into(),
        line: None,
        text: defect.to_string(),
        used: record.rule() == Rule::Unreadable,
        note: "a fault in the file".into(),
    })
}

fn of_folder(record: Record) -> Option<Evidence> {
    if record.log.declared[record.index].rule != Rule::Folder {
        return None;
    }
    let folder = declared::retired_folder(&record.log.entries, record.index)?;
    Some(Evidence {
        path: record.path().into(),
        line: None,
        text: format!("{}/", folder.name),
        used: true,
        note: format!("its folder declares it {}", folder.status),
    })
}

fn of_default_status(record: Record) -> Option<Evidence> {
    if record.declarations().governing().is_some() {
        return None;
    }
    let default = record.log.project().settings().default_status?;
    Some(Evidence {
        path: Settings::FILE.into(),
        line: None,
        text: format!("defaultStatus: {default}"),
        used: record.declared() == default,
        note: "the record states no status".into(),
    })
}

fn of_own_status(record: Record, stated: &StatedStatus) -> Evidence {
    let governing = record.declarations().governing();
    let governs = governing.is_some_and(|governing| std::ptr::eq(governing, stated));
    let is_premature = record.rule() == Rule::SuccessorNotAccepted && (governs || stated.partly);
    let (used, note) = match stated.term.and_then(|term| term.status()) {
        None => (false, "holds no status word".into()),
        Some(_) if is_premature => (false, "its successor is rejected".into()),
        Some(_) if stated.partly => (true, "declares a part replaced".into()),
        Some(_) if governs => (true, format!("declares it {}", record.declared())),
        Some(status) if status == record.declared() => (true, "says the same".into()),
        Some(_) => {
            let line = governing.map_or(0, |governing| governing.line);
            (false, format!("line {line} comes first"))
        }
    };
    Evidence {
        path: record.path().into(),
        line: Some(stated.line),
        text: stated.quote.to_string(),
        used,
        note,
    }
}

/// Each statement that the record is superseded, and each that might mean it since its number is shared.
fn of_supersessions(record: Record) -> Vec<Evidence> {
    let log = record.log;
    let ambiguous = log.edges.perhaps_superseding(record.index);
    let ambiguous = ambiguous.map(|edge| Relation { log, edge });
    let mut found = Vec::new();
    for relation in record.incoming(RelationKind::Supersedes).chain(ambiguous) {
        for stated in relation.statements() {
            found.push(Evidence {
                path: stated.record.path().into(),
                line: Some(stated.line),
                text: stated.text.into(),
                used: relation.state().takes_effect(),
                note: note(relation),
            });
        }
    }
    found
}

/// The word by which a section or a container retires itself, and so acts on the other.
fn of_retired_kin(kin: Record) -> Option<Evidence> {
    if !kin.effective().is_retired() || !matches!(kin.rule(), Rule::OwnWord | Rule::Banner) {
        return None;
    }
    let stated = kin.declarations().governing()?;
    Some(Evidence {
        path: kin.path().into(),
        line: Some(stated.line),
        text: stated.quote.to_string(),
        used: true,
        note: format!("{} is {}", kin.id(), kin.effective()),
    })
}

fn note(relation: Relation) -> String {
    let from = relation.from();
    let to = relation.to();
    let status = from.record().map_or(Declared::Unknown, Record::declared);
    match relation.state() {
        RelationState::Applied => format!("{from} replaces {to}"),
        RelationState::Partial => format!("{from} replaces part of {to}"),
        RelationState::Pending => format!("pending: {from} is {status}"),
        RelationState::Void if status == Declared::Accepted => format!("{to} was never adopted"),
        RelationState::Void => format!("{from} is {status}, and retires nothing"),
        RelationState::Ambiguous => {
            format!("ambiguous: several files share the number ({from} → {to})")
        }
        RelationState::External => "external: not a record of this log".into(),
        RelationState::Missing => format!("there is no record {from}"),
        RelationState::Cycle => "a cycle or a self-reference".into(),
    }
}
