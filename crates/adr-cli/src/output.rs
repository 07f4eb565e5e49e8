//! Standard output for results, and standard error for all else.

use crate::failure::{Failure, Result};
use adr_core::Effective;
use adr_core::text::printable;
use anstyle::{AnsiColor, Style};
use std::io::{self, BufWriter, Write};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const RED: Style = AnsiColor::Red.on_default().bold();

/// Writes a line to an [`Output`].
macro_rules! say {
    ($out:expr) => { $out.text("\n") };
    ($out:expr, $($format:tt)*) => {{ let line = format!($($format)*) + "\n"; $out.text(&line) }};
}
pub(crate) use say;

/// Buffered standard output. The first error is kept for the end, so that commands need not check each line.
pub(crate) struct Output {
    writer: BufWriter<io::Stdout>,
    colored: bool,
    error: Option<io::Error>,
}

impl Output {
    pub(crate) fn new() -> Self {
        let colored = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        Self {
            writer: BufWriter::with_capacity(64 * 1024, io::stdout()),
            colored,
            error: None,
        }
    }

    /// Text that may hold our own styles. Text from records must have been made printable.
    pub(crate) fn text(&mut self, text: &str) {
        crate::progress::end();
        let result = match self.colored || !text.contains('\x1b') {
            true => self.writer.write_all(text.as_bytes()),
            false => write!(self.writer, "{}", anstream::adapter::strip_str(text)),
        };
        self.keep(result);
    }

    pub(crate) fn json(&mut self, value: &impl serde::Serialize) {
        crate::progress::end();
        let result = serde_json::to_writer(&mut self.writer, value);
        self.keep(result.map_err(io::Error::from));
        self.text("\n");
    }

    /// Keeps results ahead of the notes on them.
    pub(crate) fn flush(&mut self) {
        crate::progress::end();
        let result = self.writer.flush();
        self.keep(result);
    }

    /// Flushes. A closed pipe is no failure.
    pub(crate) fn finish(&mut self) -> Result<()> {
        self.flush();
        match self.error.take() {
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::new(format!("cannot write the output: {error}")))
            }
            _ => Ok(()),
        }
    }

    fn keep(&mut self, result: io::Result<()>) {
        self.error = self.error.take().or(result.err());
    }
}

/// JSON output for a value that has no version of its own.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub(crate) struct Versioned<T> {
    /// The version of this format.
    schema: adr_context::Schema,
    #[serde(flatten)]
    value: T,
}

impl<T> Versioned<T> {
    pub(crate) fn new(value: T) -> Self {
        Self {
            schema: adr_context::Schema::CURRENT,
            value,
        }
    }
}

/// A remark for the person, which is no part of the result.
pub(crate) fn note(message: &str) {
    diagnostic("note", BOLD, message);
}

pub(crate) fn diagnostic(label: &str, style: Style, message: &str) {
    crate::progress::end();
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(
        anstream::stderr(),
        "{style}{label}:{style:#} {}",
        printable(message)
    );
}

pub(crate) fn style_of(status: Effective) -> Style {
    match status {
        Effective::Live => AnsiColor::Green.on_default(),
        Effective::Partial => AnsiColor::Yellow.on_default(),
        Effective::Proposed => AnsiColor::Blue.on_default(),
        Effective::Superseded | Effective::Deprecated | Effective::Rejected => {
            AnsiColor::Red.on_default()
        }
        Effective::Unknown => AnsiColor::Magenta.on_default(),
    }
}

/// How a list is printed.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Markdown,
    Json,
}

/// One record in a list of results, and the superseded one that it stands in for.
pub(crate) fn headline(id: &str, status: Effective, title: &str, via: Option<&str>) -> String {
    let via = via.map(|old| format!(" (via {old})")).unwrap_or_default();
    format!("{BOLD}{id}{BOLD:#} {}  {title}{via}", styled(status))
}

pub(crate) fn styled(status: Effective) -> String {
    let style = style_of(status);
    format!("{style}{status}{style:#}")
}
