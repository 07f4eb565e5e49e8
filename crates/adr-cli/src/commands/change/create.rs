use super::writing;
use crate::failure::{Failure, Outcome, Result};
use crate::output::{self, say};
use crate::session::{self, Session};
use adr_compact::{Plan, Writer, lifecycle};
use adr_core::{Log, Project, Style, path, text};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Init {
    /// The folder for the records [default: docs/adr]
    #[arg(value_name = "DIR")]
    place: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(crate) struct New {
    /// The title, in one or several words
    #[arg(required = true)]
    title: Vec<String>,
    /// A record that this one replaces once it is accepted; can be repeated
    #[arg(short, long, value_name = "ID")]
    supersedes: Vec<String>,
    /// With --supersedes: it replaces only this part, such as "the retry rule"
    #[arg(long, value_name = "SCOPE", requires = "supersedes")]
    partial: Option<String>,
    /// A link on both sides, as in "5:Amends:Amended by"; can be repeated
    #[arg(short, long, value_name = "ID:LINK:REVERSE")]
    link: Vec<String>,
    /// The record's domain
    #[arg(long)]
    domain: Option<String>,
    /// Take the sections from this file, or from standard input for `-`
    #[arg(long, value_name = "FILE")]
    body: Option<PathBuf>,
    #[command(flatten)]
    shape: Shape,
    /// Open the record in $VISUAL or $EDITOR, as happens by itself on a terminal in a log of adr-tools
    #[arg(long, conflicts_with = "dry_run")]
    edit: bool,
    /// Show the record, and write nothing
    #[arg(long)]
    dry_run: bool,
}

// The style and numbering of new records. A doc comment would replace the help of each command that has these flags.
#[derive(clap::Args)]
pub(crate) struct Shape {
    /// Write this style instead of the log's own: nygard, madr or ocp
    #[arg(long)]
    pub(crate) style: Option<Style>,
    /// For numbering by iteration: the baseline, such as 1.4
    #[arg(long, requires = "iteration")]
    pub(crate) baseline: Option<String>,
    /// For numbering by iteration: the iteration, such as 2
    #[arg(long, requires = "baseline")]
    pub(crate) iteration: Option<String>,
}

impl Init {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let project = session.project()?;
        let folder = self
            .place
            .map(|place| project.relative(&session.path(place)));
        let plan = || {
            Ok::<_, Failure>(lifecycle::init(
                &project,
                folder.as_deref(),
                crate::clock::date_to_write()?,
            )?)
        };
        let mut planned = plan()?;
        if !planned.is_empty() {
            let writer = Writer::lock(&project)?;
            planned = plan()?;
            writer.apply(&planned)?;
        }
        announce(session, &project, &planned);
        Ok(Outcome::Done)
    }
}

impl New {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let body = self
            .body
            .as_ref()
            .map(|file| session.read_input(file))
            .transpose()?;
        let project = session.project()?;
        let editor = ["VISUAL", "EDITOR"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        if self.edit && editor.is_none() {
            return Err(Failure::new("--edit needs an editor; set VISUAL or EDITOR"));
        }
        root(session)?;
        let writer = (!self.dry_run)
            .then(|| Writer::lock(&project))
            .transpose()?;
        let (log, root) = root(session)?;
        let title = self.title.join(" ");
        let mut request = lifecycle::New::titled(&root, &title, crate::clock::date_to_write()?);
        (request.style, request.domain, request.body) =
            (self.shape.style, self.domain.as_deref(), body.as_deref());
        request.iteration = self
            .shape
            .baseline
            .as_deref()
            .zip(self.shape.iteration.as_deref());
        request.supersedes = session.find_all(&log, &self.supersedes)?;
        request.partial = self.partial.as_deref();
        for link in &self.link {
            let [id, label, reverse] = link.split(':').collect::<Vec<_>>()[..] else {
                return Err(Failure::new(format!(
                    "`{link}` is not a link; write it as \"5:Amends:Amended by\""
                )));
            };
            request
                .links
                .push((session.find(&log, id)?, label, reverse));
        }
        let plan = lifecycle::new(&log, &request)?;
        let Some(writer) = writer else {
            writing::report(session, &plan, false);
            return Ok(Outcome::Done);
        };
        writer.apply(&plan)?;
        drop(writer);
        announce(session, &project, &plan);
        if log.is_empty() && !session.json {
            output::note(&format!("this is the first record of a log in {root}"));
        }

        let is_adr_tools = log.is_of_adr_tools();
        if is_adr_tools && !session.json {
            output::note(
                "unlike in adr-tools, a new record is proposed; `adr accept ID --write` accepts it",
            );
        }
        let by_habit = is_adr_tools && body.is_none() && session::is_interactive();
        match editor.filter(|_| self.edit || by_habit) {
            Some(editor) => edit(&editor, project.root().join(&plan.changes()[0].path)),
            None => Ok(Outcome::Done),
        }
    }
}

/// The log, and the root that takes a new record. `--dir` picks a root and does not hide the others' numbers.
fn root(session: &Session) -> Result<(Log, String)> {
    let log = session.any_log()?;
    if log.roots().is_empty() {
        // A second log would hide the first for good.
        if log.may_lie_elsewhere() {
            return Err(Failure::new(session::no_log(&log)));
        }
        let started = lifecycle::empty_log(log.project())?;
        let root = started.roots()[0].clone();
        return Ok((started, root));
    }
    let here = log.project().relative(&session.path(""));
    let Some(root) = log.root_for_new_record(&here).map(String::from) else {
        return Err(Failure::new(format!(
            "there are several logs; name one with --dir: {}",
            log.roots().join(", ")
        )));
    };
    Ok((log.whole_around(&root).unwrap_or(log), root))
}

/// Prints the path of the new record as seen from the current folder, so that a script can open it.
fn announce(session: &mut Session, project: &Project, plan: &Plan) {
    if session.json || plan.is_empty() {
        return writing::report(session, plan, true);
    }
    let here = project.relative(&session.path(""));
    say!(
        session.out,
        "{}",
        text::one_line(&path::relative(&here, &plan.changes()[0].path))
    );
    session.out.flush();
    plan.notes.iter().for_each(|note| output::note(note));
}

fn edit(editor: &str, file: PathBuf) -> Result {
    let words = shlex::split(editor)
        .filter(|words| !words.is_empty() && !cfg!(windows))
        .unwrap_or(vec![editor.into()]);
    match std::process::Command::new(&words[0])
        .args(&words[1..])
        .arg(&file)
        .status()
    {
        Ok(status) if status.success() => Ok(Outcome::Done),
        _ => Err(Failure::new(format!(
            "the record was created, but `{editor}` failed; open {} yourself",
            file.display()
        ))),
    }
}
