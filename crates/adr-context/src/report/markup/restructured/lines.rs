//! What the start of a line says: its indentation, and the marker of a list's item.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// `* item`, with its character.
    Bullet(char),
    /// `3. item`, `(a) item` or `#. item`, with its number.
    Numbered(usize),
    /// `:Status: Accepted`.
    Field,
    /// A line with an indented one right below it.
    Term,
    /// `| a line that keeps its break`.
    Line,
}

#[derive(Clone, Copy)]
pub(super) struct Marker<'a> {
    kind: Kind,
    /// The marker as it is written, or the name of a field or a term.
    written: &'a str,
    /// The words after it.
    pub(super) rest: &'a str,
    /// Where those start.
    column: usize,
}

impl<'a> Marker<'a> {
    /// The marker of the item that `lines` start with.
    pub(super) fn of(lines: &[&'a str]) -> Option<Self> {
        let line = *lines
            .first()
            .filter(|line| !line.is_empty() && !is_indented(line))?;
        let next = lines.get(1).copied().unwrap_or_default();
        let marker = |kind, written, rest: &'a str| {
            let rest = rest.trim_start();
            Some(Self {
                kind,
                written,
                rest,
                column: line.len() - rest.len(),
            })
        };
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        if let Some((name, value)) = field(line) {
            return marker(Kind::Field, name, value);
        }
        match word {
            "*" | "-" | "+" | "•" => marker(Kind::Bullet(word.chars().next()?), word, rest),
            "|" => marker(Kind::Line, word, rest),
            // "A. Smith wrote" only starts a list if the next line does not simply go on.
            _ if let Some(start) = number(word)
                && (next.is_empty()
                    || is_indented(next)
                    || next.split(' ').next().and_then(number).is_some()) =>
            {
                marker(Kind::Numbered(start), word, rest)
            }
            _ if is_indented(next) && word != ".." && !line.ends_with("::") => {
                marker(Kind::Term, line, "")
            }
            _ => None,
        }
    }

    pub(super) fn is_like(self, other: Self) -> bool {
        matches!(
            (self.kind, other.kind),
            (Kind::Numbered(_), Kind::Numbered(_))
        ) || self.kind == other.kind
    }

    pub(super) fn name(self) -> Option<&'a str> {
        matches!(self.kind, Kind::Field | Kind::Term).then_some(self.written)
    }

    /// What opens and closes a list that starts with it.
    pub(super) fn tags(self) -> (String, &'static str) {
        match self.kind {
            Kind::Bullet(_) => ("<ul>".into(), "</ul>"),
            Kind::Line => ("<ul class=\"lines\">".into(), "</ul>"),
            Kind::Numbered(start) => (format!("<ol start=\"{start}\">"), "</ol>"),
            Kind::Field => ("<dl class=\"fields\">".into(), "</dl>"),
            Kind::Term => ("<dl>".into(), "</dl>"),
        }
    }
}

/// The name and the value of `:name: value`. A role, as in ``:ref:`queue` ``, has no space after it.
pub(super) fn field(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix(':')?.split_once(':')?;
    (!name.is_empty() && (value.is_empty() || value.starts_with(' ')))
        .then_some((name, value.trim()))
}

fn number(word: &str) -> Option<usize> {
    let name = word.strip_suffix(['.', ')'])?.trim_start_matches('(');
    match name.as_bytes() {
        [b'#'] => Some(1),
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        _ => name.parse().ok(),
    }
}

pub(super) fn is_indented(line: &str) -> bool {
    line.starts_with(' ')
}

/// Whether a line repeats one sign, as that below a heading does.
pub(super) fn is_adornment(line: &str) -> bool {
    let Some(first) = line.chars().next() else {
        return false;
    };
    first.is_ascii_punctuation()
        && line != "::"
        && line != ".."
        && line.len() > 1
        && line.chars().all(|c| c == first)
}

/// The first lines, as far as they are indented or blank, without blank ones at the end.
pub(super) fn indented_run<'a, 'b>(lines: &'a [&'b str]) -> &'a [&'b str] {
    let run = &lines[..lines
        .iter()
        .take_while(|line| line.is_empty() || is_indented(line))
        .count()];
    &run[..run
        .iter()
        .rposition(|line| !line.is_empty())
        .map_or(0, |last| last + 1)]
}

/// The lines without the indentation that they share.
pub(super) fn dedented<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    without_indentation(lines, usize::MAX)
}

/// The further lines of an item, in line with its first.
pub(super) fn under<'a>(marker: Marker, lines: &[&'a str]) -> Vec<&'a str> {
    // Below "* Run this::" or a directive, the lines are its content and stay indented.
    let is_opener = marker.rest.ends_with("::") || marker.rest.starts_with(".. ");
    without_indentation(lines, if is_opener { marker.column } else { usize::MAX })
}

fn without_indentation<'a>(lines: &[&'a str], most: usize) -> Vec<&'a str> {
    let written = lines.iter().filter(|line| !line.is_empty());
    let shared = written
        .map(|line| line.len() - line.trim_start_matches(' ').len())
        .min();
    let shared = shared.unwrap_or_default().min(most);
    lines
        .iter()
        .map(|line| line.get(shared..).unwrap_or_default())
        .collect()
}
