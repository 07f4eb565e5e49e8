//! How someone wrote a reference, so that another record can be named alike.

use super::reference;
use crate::claims::Reference;
use crate::header::title;
use crate::id::{self, Scheme};

use crate::{Markup, Record, path};

#[derive(Clone, PartialEq)]
pub(super) struct Spelling {
    name: Name,
    form: Form,
}

/// The words that a reader sees.
#[derive(Clone, PartialEq)]
enum Name {
    /// The ID as we print it.
    Id,
    /// `ADR 7`, `0007`, or with a separator `7. Queue orders`.
    Number {
        series: Box<str>,
        prefix: String,
        width: Width,
        before_title: Option<String>,
    },
    Title,
    /// `0007-queue`.
    Stem,
    /// `0007-queue.md`.
    File,
}

#[derive(Clone, Copy, PartialEq)]
enum Width {
    AsInFileName,
    AtLeast(usize),
}

#[derive(Clone, PartialEq)]
enum Form {
    /// The name alone.
    Bare,
    /// `[[0007-queue]]`.
    Wiki,
    /// A path alone.
    Path(Target),
    Link(Target),
}

#[derive(Clone, PartialEq)]
struct Target {
    start: Start,
    /// What stands in place of the file's extension, as in the links of a built site.
    ending: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Start {
    /// `0007-queue.md`.
    Folder,
    /// `./0007-queue.md`.
    Dot,
    /// `docs/adr/0007-queue.md`.
    Project,
    /// `/docs/adr/0007-queue.md`.
    Slash,
}

impl Spelling {
    /// `None` unless the reference, which stands in `from`, names one whole record in a way that we can write.
    pub(super) fn of(reference: &Reference, from: Record) -> Option<Self> {
        if reference.part.is_some() {
            return None;
        }
        let to = from
            .log
            .record(from.log.resolve(reference, from.site()).end.local()?);
        if to.is_entry() {
            return None;
        }
        let written = &*reference.text;
        if let Some(inner) = written.strip_prefix("[[") {
            return Some(Self {
                name: Name::of(inner.strip_suffix("]]")?, to)?,
                form: Form::Wiki,
            });
        }
        let Some(target) = reference.target.as_deref() else {
            return Some(Self {
                name: Name::of(written, to)?,
                form: Form::Bare,
            });
        };
        let target = Target::of(target, from, to);
        match link_text(written) {
            Some(words) => Some(Self {
                name: Name::of(words, to).unwrap_or(Name::Id),
                form: Form::Link(target),
            }),
            None if written.contains("://") => None,
            None => Some(Self {
                name: Name::Id,
                form: Form::Path(target),
            }),
        }
    }

    pub(super) fn is_link(&self) -> bool {
        matches!(self.form, Form::Link(_))
    }

    /// `None` where this spelling would not certainly name `to`.
    pub(super) fn write(&self, from: Record, to: Record) -> Option<String> {
        if to.is_entry() {
            return None;
        }
        let written = match &self.form {
            // Another root may come to have the same number.
            Form::Bare | Form::Wiki if from.root() != to.root() => return None,
            Form::Bare => self.name.write(to),
            Form::Wiki => format!("[[{}]]", self.name.write(to)),
            Form::Path(target) => target.write(from, to),
            Form::Link(target) => {
                reference::link_in(from.markup(), &self.name.write(to), &target.write(from, to))
            }
        };
        reference::names(&written, from, to).then_some(written)
    }
}

/// The text of a link in any markup.
fn link_text(written: &str) -> Option<&str> {
    if let Some(rest) = written.strip_prefix('`') {
        return Some(rest.rsplit_once('<')?.0.trim_end());
    }
    Some(written.split_once('[')?.1.split_once(']')?.0)
}

impl Name {
    fn of(words: &str, to: Record) -> Option<Self> {
        let words = words.trim_matches(['*', '`', ' ']);
        let id = &to.entry().id;
        if words.ends_with(path::file_name(to.path())) {
            return Some(Self::File);
        }
        if words == &*id.stem && !id.slug().is_empty() {
            return Some(Self::Stem);
        }
        if words.eq_ignore_ascii_case(to.title()) {
            return Some(Self::Title);
        }
        if id.scheme != Scheme::Sequential {
            return (words == id.display()).then_some(Self::Id);
        }
        let (prefix, rest) = words.split_at(words.find(|c: char| c.is_ascii_digit())?);
        let (digits, rest) = rest.split_at(id::digits(rest));
        // `the plan of 2024` has a number too.
        if id::unpad(digits) != &*id.key || prefix.trim_end().contains(' ') {
            return None;
        }
        let width = if digits == &id.stem[id.digits.clone()] {
            Width::AsInFileName
        } else if digits.starts_with('0') {
            Width::AtLeast(digits.len())
        } else {
            Width::AtLeast(1)
        };
        let separator = title::separator(rest);
        let before_title = separator.contains(' ').then(|| separator.into());
        Some(Self::Number {
            series: id.series.clone(),
            prefix: prefix.into(),
            width,
            before_title,
        })
    }

    fn write(&self, to: Record) -> String {
        let id = &to.entry().id;
        match self {
            Self::Number {
                series,
                prefix,
                width,
                before_title,
            } if id.scheme == Scheme::Sequential && *series == id.series => {
                let number = match width {
                    Width::AsInFileName => id.stem[id.digits.clone()].into(),
                    Width::AtLeast(width) => format!("{:0>width$}", id.key),
                };
                match before_title {
                    Some(separator) if reference::is_plain(to.title()) => {
                        format!("{prefix}{number}{separator}{}", to.title())
                    }
                    _ => format!("{prefix}{number}"),
                }
            }
            Self::Title if reference::is_plain(to.title()) => to.title().into(),
            Self::Stem => id.stem.to_string(),
            Self::File => path::file_name(to.path()).into(),
            Self::Id | Self::Number { .. } | Self::Title => reference::id(to),
        }
    }
}

impl Target {
    fn of(target: &str, from: Record, to: Record) -> Self {
        let folder = path::folder(target);
        let is_from_project = folder.trim_start_matches('/') == path::folder(to.path());
        let start = if target.starts_with("./") {
            Start::Dot
        } else if is_from_project && target.starts_with('/') {
            Start::Slash
        } else if is_from_project && !folder.is_empty() && !path::folder(from.path()).is_empty() {
            Start::Project
        } else {
            Start::Folder
        };
        let ending = if target.ends_with(".html") {
            Some(".html")
        } else if Markup::of(target).is_none() && target.ends_with(path::stem(to.path())) {
            Some("")
        } else {
            None
        };
        Self { start, ending }
    }

    fn write(&self, from: Record, to: Record) -> String {
        let relative = path::link(path::folder(from.path()), to.path());
        let target = match self.start {
            Start::Dot if !relative.starts_with("../") => format!("./{relative}"),
            Start::Dot | Start::Folder => relative,
            Start::Project => path::link("", to.path()),
            Start::Slash => format!("/{}", path::link("", to.path())),
        };
        match (self.ending, target.rsplit_once('.')) {
            (Some(ending), Some((bare, _))) => format!("{bare}{ending}"),
            _ => target,
        }
    }
}
