//! Commands that change records. All but `init`, `new` and `recover` show a diff, and write only with `--write`.

pub(crate) mod create;
mod recover;
pub(crate) mod writing;

use crate::failure::Result;
use crate::session::Session;
use adr_compact::lifecycle;
use writing::Writing;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Start a log, with a first record
    Init(create::Init),
    /// Create a proposed record in the log's own shape, and print its path
    New(create::New),
    /// Accept a record, and complete the supersessions that it had pending
    Accept {
        /// The record or section
        id: String,
        #[command(flatten)]
        writing: Writing,
    },
    /// Mark a record as never adopted
    Reject(Ending),
    /// End a decision with no replacement
    Deprecate(Ending),
    /// Replace records by another, on both sides
    Supersede {
        /// The records or sections that are replaced
        #[arg(required = true)]
        old: Vec<String>,
        /// The record that replaces them
        #[arg(long, value_name = "NEW")]
        by: String,
        /// Replace only this part, and leave the old records in force
        #[arg(long, value_name = "SCOPE")]
        partial: Option<String>,
        #[command(flatten)]
        writing: Writing,
    },
    /// Record that another record amends one, or a dated amendment in place
    Amend {
        /// The record that is amended
        id: String,
        /// The record that amends it
        #[arg(long, value_name = "ID")]
        by: Option<String>,
        /// What changed, for an amendment in place
        #[arg(long, conflicts_with = "by")]
        reason: Option<String>,
        #[command(flatten)]
        writing: Writing,
    },
    /// Link two records, as in `adr link 12 Amends 10 "Amended by"`
    Link {
        /// The record that links
        source: String,
        /// Its label for the target
        link: String,
        /// The record that is linked to
        target: String,
        /// The target's label for the source
        reverse_link: String,
        #[command(flatten)]
        writing: Writing,
    },
    /// Give a record a new number, and update the references that certainly mean it
    Renumber {
        /// The record; give its path if its number is shared
        id: String,
        /// The new number, instead of the next free one
        #[arg(long, value_name = "N")]
        to: Option<u64>,
        #[command(flatten)]
        writing: Writing,
    },
    /// Rewrite the table of records in each root's README
    Index(Writing),
    /// Finish or undo an interrupted write
    Recover(recover::Args),
}

#[derive(clap::Args)]
pub(crate) struct Ending {
    /// The record or section
    id: String,
    /// Why, for the record's header
    #[arg(long)]
    reason: Option<String>,
    #[command(flatten)]
    writing: Writing,
}

impl Command {
    pub(crate) fn run(self, session: &mut Session) -> Result {
        match self {
            Self::Init(args) => args.run(session),
            Self::New(args) => args.run(session),
            Self::Recover(args) => args.run(session),
            Self::Accept { id, writing } => {
                writing.run(session, |s, log| Ok(lifecycle::accept(s.find(log, &id)?)?))
            }
            Self::Reject(Ending {
                id,
                reason,
                writing,
            }) => writing.run(session, |s, log| {
                Ok(lifecycle::reject(s.find(log, &id)?, reason.as_deref())?)
            }),
            Self::Deprecate(Ending {
                id,
                reason,
                writing,
            }) => writing.run(session, |s, log| {
                Ok(lifecycle::deprecate(s.find(log, &id)?, reason.as_deref())?)
            }),
            Self::Supersede {
                old,
                by,
                partial,
                writing,
            } => writing.run(session, |s, log| {
                Ok(lifecycle::supersede(
                    &s.find_all(log, &old)?,
                    s.find(log, &by)?,
                    partial.as_deref(),
                )?)
            }),
            Self::Amend {
                id,
                by,
                reason,
                writing,
            } => writing.run(session, |s, log| {
                Ok(match &by {
                    Some(by) => lifecycle::amend(s.find(log, &id)?, s.find(log, by)?)?,
                    None => lifecycle::amend_in_place(
                        s.find(log, &id)?,
                        crate::clock::date_to_write()?,
                        reason.as_deref(),
                    )?,
                })
            }),
            Self::Link {
                source,
                link,
                target,
                reverse_link,
                writing,
            } => writing.run(session, |s, log| {
                Ok(lifecycle::link(
                    s.find(log, &source)?,
                    &link,
                    s.find(log, &target)?,
                    &reverse_link,
                )?)
            }),
            Self::Renumber { id, to, writing } => writing.run(session, |s, log| {
                Ok(lifecycle::renumber(s.find(log, &id)?, to)?)
            }),
            Self::Index(writing) => writing.run(session, |_, log| Ok(lifecycle::index(log)?)),
        }
    }
}
