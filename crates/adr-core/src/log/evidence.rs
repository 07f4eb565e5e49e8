//! Why a record has its status.

use crate::{Record, Relation, RelationKind, RelationState, Settings};
use serde::Serialize;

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
    /// It calls itself superseded, but every successor that it names is proposed or rejected.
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
            Self::SuccessorNotAccepted => "every successor that it names is proposed or rejected",
            Self::Sections => "its sections have their own statuses, and some are replaced",
            Self::Container => "its container is retired",
            Self::DefaultStatus => "it states no status, and defaultStatus covers it",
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
        self.log.nodes[self.node].rule
    }

    /// The rule in a few words, with what could not be read.
    pub fn reason(self) -> String {
        let stated = self.log.declarations(self.node).governing();
        match (self.rule(), &self.file().parsed.defect, stated) {
            (Rule::Unreadable, Some(defect), _) => defect.to_string(),
            (Rule::UnknownWord, _, Some(stated)) => {
                format!(
                    "`{}` does not say whether it holds",
                    crate::text::clip(&stated.quote, 80)
                )
            }
            (rule, _, _) => rule.describe().into(),
        }
    }

    /// Every statement that bears on the status, whether it was used or set aside.
    pub fn evidence(self) -> Vec<Evidence> {
        let entry = |path: &str, line, text: &str, used, note: String| Evidence {
            path: path.into(),
            line,
            text: text.into(),
            used,
            note,
        };
        let declarations = self.log.declarations(self.node);
        let governing = declarations.governing();
        let mut found = Vec::new();
        if let Some(defect) = &self.file().parsed.defect {
            found.push(entry(
                self.path(),
                None,
                defect,
                self.rule() == Rule::Unreadable,
                "a fault in the file".into(),
            ));
        }
        if let (None, Some(default)) = (governing, self.log.project.settings().default_status) {
            let used = self.declared() == default;
            found.push(entry(
                Settings::FILE,
                None,
                &format!("defaultStatus: {default}"),
                used,
                "the record states no status".into(),
            ));
        }
        for stated in &declarations.statuses {
            let governs = governing.is_some_and(|governing| std::ptr::eq(governing, stated));
            let (used, note) = match stated.term.and_then(|term| term.status()) {
                None => (false, "holds no status word".into()),
                Some(_)
                    if self.rule() == Rule::SuccessorNotAccepted && (governs || stated.partly) =>
                {
                    (false, "its successor is not accepted".into())
                }
                Some(_) if stated.partly => (true, "declares a part replaced".into()),
                Some(_) if governs => (true, format!("declares it {}", self.declared())),
                Some(status) if status == self.declared() => (true, "says the same".into()),
                Some(_) => (
                    false,
                    format!(
                        "line {} comes first",
                        governing.map_or(0, |governing| governing.line)
                    ),
                ),
            };
            found.push(entry(
                self.path(),
                Some(stated.line),
                &stated.quote,
                used,
                note,
            ));
        }
        let kin = self
            .sections()
            .chain(self.container().filter(|_| self.rule() == Rule::Container));
        for record in [self].into_iter().chain(kin) {
            let ambiguous = self
                .log
                .may_supersede
                .get(&record.node)
                .into_iter()
                .flatten();
            let ambiguous = ambiguous.map(|&edge| Relation {
                log: self.log,
                edge: &self.log.edges[edge],
            });
            for relation in record.incoming(RelationKind::Supersedes).chain(ambiguous) {
                let used = relation.state().takes_effect();
                found.extend(
                    relation.statements().map(|s| {
                        entry(s.record.path(), Some(s.line), s.text, used, note(relation))
                    }),
                );
            }
            if record != self
                && record.effective().is_retired()
                && matches!(record.rule(), Rule::OwnWord | Rule::Banner)
            {
                let word = self.log.declarations(record.node).governing();
                found.extend(word.map(|w| {
                    entry(
                        self.path(),
                        Some(w.line),
                        &w.quote,
                        true,
                        format!("{} is {}", record.id(), record.effective()),
                    )
                }));
            }
        }
        found
    }
}

fn note(relation: Relation) -> String {
    let (from, to) = (relation.from(), relation.to());
    let status = from
        .record()
        .map_or("unknown", |successor| successor.declared().name());
    match relation.state() {
        RelationState::Applied => format!("{from} replaces {to}"),
        RelationState::Partial => format!("{from} replaces part of {to}"),
        RelationState::Pending => format!("pending: {from} is {status}"),
        RelationState::Void if status == "accepted" => format!("{to} was never adopted"),
        RelationState::Void => format!("{from} is {status}, and retires nothing"),
        RelationState::Ambiguous => {
            format!("ambiguous: several files share the number ({from} → {to})")
        }
        RelationState::External => "external: not a record of this log".into(),
        RelationState::Missing => format!("there is no record {from}"),
        RelationState::Cycle => "a cycle or a self-reference".into(),
    }
}
