//! `adr compaction` and its steps.

mod asking;
mod replies;

use super::change::create::Shape;
use crate::failure::{Failure, Outcome, Result};
use crate::session::Session;
use adr_compact::compaction::{self, Action, Candidate, Mode, Reply, Request};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(flatten)]
    start: Start,
    /// Only analyse, even with a mode
    #[arg(long)]
    dry_run: bool,
    /// Answer a plan's open question in this terminal
    #[arg(long, value_name = "PLAN", conflicts_with_all = ["Shape", "dry_run", "mode", "sources", "domain", "archive", "extract", "count"])]
    confirm: Option<String>,
    #[command(subcommand)]
    step: Option<Step>,
}

#[derive(clap::Args)]
struct Start {
    /// summary publishes CURRENT; consolidate also replaces records by fewer
    #[arg(long, value_parser = ["summary", "consolidate"])]
    mode: Option<String>,
    #[command(flatten)]
    sources: Sources,
    /// Consolidate the current records of this domain
    #[arg(long)]
    domain: Option<String>,
    /// Also move the replaced records to the archive
    #[arg(long)]
    archive: bool,
    /// Fill each missing summary line with the rule of its record, and go straight to the review; this also resolves a merge conflict
    #[arg(long)]
    extract: bool,
    /// How many new records to reserve [default: 1]
    #[arg(long)]
    count: Option<usize>,
    #[command(flatten)]
    shape: Shape,
}

#[derive(clap::Args)]
struct Sources {
    /// Records, separated by commas
    #[arg(long, value_delimiter = ',', value_name = "IDS")]
    sources: Vec<String>,
}

#[derive(clap::Args)]
struct Paged {
    /// The plan
    plan: String,
    /// Go on where the previous page ended
    #[arg(long)]
    cursor: Option<String>,
}

#[derive(clap::Args)]
struct Input {
    /// The candidate as a JSON file, or `-` for standard input
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// The same, as a flag
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    candidate: Option<PathBuf>,
}

#[derive(clap::Args)]
struct Restore {
    /// The plan that archived the records
    plan: Option<String>,
    #[command(flatten)]
    sources: Sources,
}

#[derive(clap::Subcommand)]
enum Step {
    /// Say what compaction could do, and create no file
    Analyze,
    /// Make a plan, and ask about its scope
    Start(Start),
    /// Print the text of the sources, page by page
    Evidence {
        #[command(flatten)]
        page: Paged,
        #[command(flatten)]
        sources: Sources,
    },
    /// Save one batch of a candidate, from standard input unless a file is named
    Stage {
        /// The plan
        plan: String,
        /// The batch's key; the same key replaces the whole batch
        #[arg(long, default_value = "1")]
        batch: String,
        #[command(flatten)]
        input: Input,
    },
    /// Print the saved batches, page by page
    Batches(Paged),
    /// Validate the batches, or a whole candidate in their place, and seal the plan
    Submit {
        /// The plan
        plan: String,
        #[command(flatten)]
        input: Input,
    },
    /// Print the whole change, page by page
    Review(Paged),
    /// Ask the plan's open question, or say how a person can answer it
    Ask {
        /// The plan
        plan: String,
    },
    /// Say where a plan stands, or list all plans
    Status {
        /// The plan
        plan: Option<String>,
    },
    /// End a plan that is not approved, and free its numbers
    Cancel {
        /// The plan
        plan: String,
    },
    /// Move retired records to the archive, after a review
    #[command(args_conflicts_with_subcommands = true)]
    Archive {
        #[command(flatten)]
        sources: Sources,
        #[command(subcommand)]
        back: Option<Back>,
    },
    #[command(flatten)]
    Back(Back),
}

#[derive(clap::Subcommand)]
enum Back {
    /// Move records back from the archive, after a review
    Restore(Restore),
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let project = session.project()?;
        if let Some(plan) = &self.confirm {
            return asking::confirm(session, &project, plan);
        }
        let mut request = self
            .step
            .map_or_else(|| Ok(self.start.request()), |step| step.request(session))?;
        request
            .validate()
            .map_err(|fault| Failure::new(with_flags(fault.to_string())))?;
        if self.dry_run {
            request = Request::new(Action::Analyze);
        }
        if request.action == Action::Analyze {
            session.note_pending(&session.log()?);
        }
        let asks = matches!(
            request.action,
            Action::Start | Action::Ask | Action::Archive | Action::Restore
        );
        match compaction::perform(&project, &request, crate::clock::today()?)? {
            Reply::Plan(status) if asks => return asking::ask(session, &project, *status),
            reply => replies::print(session, &reply),
        }
        Ok(Outcome::Done)
    }
}

impl Start {
    fn request(self) -> Request {
        let mode = self.mode.map(|mode| {
            if mode == "summary" {
                Mode::Summary
            } else {
                Mode::Consolidate
            }
        });
        let mut request = Request::new(Action::Analyze);
        (request.mode, request.sources, request.domain) = (mode, self.sources.sources, self.domain);
        (request.archive, request.extract, request.count) =
            (self.archive, self.extract, self.count);
        (request.style, request.baseline, request.iteration) =
            (self.shape.style, self.shape.baseline, self.shape.iteration);
        // Any option makes it a start, whose own rules then say what is missing.
        if request.validate().is_err() {
            request.action = Action::Start;
        }
        request
    }
}

impl Step {
    fn request(self, session: &Session) -> Result<Request> {
        let read = |file: PathBuf| Ok::<_, Failure>(Candidate::parse(&session.read_input(&file)?)?);
        let mut request = Request::default();
        (request.action, request.plan) = match self {
            Self::Analyze => (Action::Analyze, None),
            Self::Start(start) => {
                request = start.request();
                (Action::Start, None)
            }
            Self::Evidence { page, sources } => {
                (request.cursor, request.sources) = (page.cursor, sources.sources);
                (Action::Evidence, Some(page.plan))
            }
            Self::Stage { plan, batch, input } => {
                (request.batch, request.candidate) = (
                    Some(batch),
                    Some(read(input.file.or(input.candidate).unwrap_or("-".into()))?),
                );
                (Action::Stage, Some(plan))
            }
            Self::Submit { plan, input } => {
                request.candidate = input.file.or(input.candidate).map(read).transpose()?;
                (Action::Submit, Some(plan))
            }
            Self::Batches(page) => {
                request.cursor = page.cursor;
                (Action::Batches, Some(page.plan))
            }
            Self::Review(page) => {
                request.cursor = page.cursor;
                (Action::Review, Some(page.plan))
            }
            Self::Ask { plan } => (Action::Ask, Some(plan)),
            Self::Cancel { plan } => (Action::Cancel, Some(plan)),
            Self::Status { plan } => (Action::Status, plan),
            Self::Archive {
                sources,
                back: None,
            } => {
                request.sources = sources.sources;
                (Action::Archive, None)
            }
            Self::Archive {
                back: Some(Back::Restore(restore)),
                ..
            }
            | Self::Back(Back::Restore(restore)) => {
                request.sources = restore.sources.sources;
                (Action::Restore, restore.plan)
            }
        };
        Ok(request)
    }
}

/// A message about a request's fields, with each named as its flag.
fn with_flags(message: String) -> String {
    let flags = [
        "mode",
        "sources",
        "domain",
        "archive",
        "style",
        "baseline",
        "iteration",
        "count",
        "extract",
    ];
    flags.iter().fold(message, |message, flag| {
        message.replace(&format!("`{flag}`"), &format!("--{flag}"))
    })
}
