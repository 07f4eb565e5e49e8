//! All that the index keeps of one file. Parsing never fails: what cannot be read is absent.

use crate::claims::Declarations;
use crate::claims::tokens::Steps;
use crate::header::{self, Field, Header, Shape, Statement};
use crate::id::{Id, Scheme};
use crate::markup::front_matter::{self, Fault};
use crate::markup::{LineKind, Lines, Markup, conflict};
use crate::vocabulary::{self, Label, Vocabulary};
use crate::{Date, text, yaml};
use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

pub(crate) const OVER_THE_LIMIT: &str = "its header is over the limit, so only its status is read";
/// The globs, tags and other properties of one record end here.
const MOST_PROPERTIES: usize = 512;

#[derive(Clone, Debug, Default)]
pub(crate) struct Parsed {
    pub(crate) title: Box<str>,
    pub(crate) date: Option<Date>,
    /// The latest date in the header.
    pub(crate) revised: Option<Date>,
    pub(crate) declarations: Declarations,
    pub(crate) sections: Vec<Section>,
    /// Domain, tags, layer and globs.
    pub(crate) properties: Vec<Property>,
    /// The line and value of the first date field.
    pub(crate) date_field: Option<(usize, Box<str>)>,
    /// The line and number of the title heading.
    pub(crate) heading_number: Option<(usize, Box<str>)>,
    /// Why the file, or part of it, could not be read.
    pub(crate) defect: Option<Box<str>>,
    /// Its header has the markers of an unresolved merge.
    pub(crate) has_conflict: bool,
    pub(crate) is_translation: bool,
    /// For a file with no number in its name: the ID in its header.
    pub(crate) stated_id: Option<Box<str>>,
    /// For a file with no number in its name: whether it has a Decision section.
    pub(crate) has_decision: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Property {
    pub(crate) label: Label,
    pub(crate) line: usize,
    pub(crate) value: Box<str>,
}

#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub(crate) number: Box<str>,
    pub(crate) title: Box<str>,
    pub(crate) line: usize,
    pub(crate) span: Range<usize>,
    pub(crate) declarations: Declarations,
}

impl Parsed {
    pub(crate) fn unreadable(id: &Id, reason: impl Into<Box<str>>) -> Self {
        Self {
            title: title_from_name(id),
            date: id.date,
            revised: id.date,
            defect: Some(reason.into()),
            ..Self::default()
        }
    }

    pub(crate) fn is_over_the_limit(&self) -> bool {
        self.defect.as_deref() == Some(OVER_THE_LIMIT)
    }

    pub(crate) fn read(text: &str, markup: Markup, id: &Id, vocabulary: &Vocabulary) -> Self {
        Self::from_header(
            &Header::read(text, markup, vocabulary),
            text,
            markup,
            id,
            vocabulary,
            &OnceCell::new(),
        )
    }

    /// The same from a file's first bytes, unless anything further down could change the result.
    pub(crate) fn read_opening(
        bytes: &[u8],
        markup: Markup,
        id: &Id,
        vocabulary: &Vocabulary,
    ) -> Option<Self> {
        let text = std::str::from_utf8(&bytes[..=memchr::memrchr(b'\n', bytes)?]).ok()?;
        // A byte order mark, a comment or binary data take the long way.
        if id.scheme == Scheme::Named
            || text.starts_with('\u{feff}')
            || memchr::memchr3(0, b'<', b'{', text.as_bytes()).is_some()
        {
            return None;
        }
        let (header, links) = (Header::read(text, markup, vocabulary), OnceCell::new());
        let is_settled = header.is_settled
            && header.fault.is_none()
            && !header::sections::is_container(id, &header);
        let parsed =
            is_settled.then(|| Self::from_header(&header, text, markup, id, vocabulary, &links));
        parsed.filter(|_| links.get().is_none())
    }

    /// `links` is filled if a reference-style link is looked up.
    fn from_header(
        header: &Header,
        text: &str,
        markup: Markup,
        id: &Id,
        vocabulary: &Vocabulary,
        links: &OnceCell<HashMap<String, String>>,
    ) -> Self {
        if header.fault == Some(Fault::TooLarge) {
            return Self::unreadable(
                id,
                format!(
                    "its front matter is over the limit of {} KiB",
                    front_matter::LIMIT / 1024
                ),
            );
        }
        if text.trim_start().is_empty() {
            return Self::unreadable(id, "the file is empty");
        }

        let definitions = |label: &str| {
            links
                .get_or_init(|| crate::links::definitions(text))
                .get(&label.to_lowercase())
                .cloned()
        };
        let steps = Steps::default();
        let declare = |header: &Header| {
            Declarations::read(header, text, id, vocabulary, &definitions, &steps)
        };
        let mut parsed = Self {
            declarations: declare(header),
            defect: (header.fault == Some(Fault::Unclosed))
                .then(|| "its front matter has no closing line".into()),
            is_translation: header
                .fields(Label::TranslationOf)
                .any(|field| !field.text.trim().is_empty()),
            properties: header
                .statements
                .iter()
                .flat_map(|statement| properties(statement, text))
                .take(MOST_PROPERTIES)
                .collect(),
            ..Self::default()
        };
        parsed.read_title(header, text, id);
        parsed.read_dates(header, text, id);
        let mut is_cut = header.is_cut;
        if !is_cut && header::sections::is_container(id, header) {
            let sections =
                header::sections::read(text, header.front_matter_end, markup, vocabulary);
            is_cut = sections.iter().any(|section| section.header.is_cut);
            parsed
                .sections
                .extend(
                    sections
                        .into_iter()
                        .filter(|_| !is_cut)
                        .map(|section| Section {
                            declarations: declare(&section.header),
                            number: section.number.into(),
                            title: section.title.into(),
                            line: section.line,
                            span: section.span,
                        }),
                );
        }
        if is_cut || steps.are_used_up() {
            // Half of a list of relations would be a guess.
            (parsed.declarations, parsed.sections) =
                (parsed.declarations.status_alone(), Vec::new());
            parsed.defect = Some(OVER_THE_LIMIT.into());
        }
        if let Some(line) = conflict_in_header(header, text, markup, &parsed) {
            // Believing either side would be a guess.
            parsed.declarations = Declarations::default();
            parsed.sections = Vec::new();
            parsed.defect = Some(format!("line {line} has an unresolved merge conflict").into());
            parsed.has_conflict = true;
        }
        if id.scheme == Scheme::Named {
            parsed.stated_id = header
                .fields(Label::Identifier)
                .next()
                .map(|field| text::quote(&field.text).into());
            parsed.has_decision = Lines::new(text, header.front_matter_end, markup).any(|line| {
                let heading = matches!(line.kind, LineKind::Heading(_))
                    .then(|| text[line.content].to_lowercase());
                // "Solution" and "Proposal" also head documents that are no records.
                heading.is_some_and(|heading| {
                    let is_loose = ["solution", "propos", "what", "outcome"]
                        .iter()
                        .any(|word| {
                            heading
                                .trim_start_matches(|c: char| !c.is_alphabetic())
                                .starts_with(word)
                        });
                    !is_loose
                        && vocabulary::label(&heading)
                            .is_some_and(|found| found.meaning == Label::Decision)
                })
            });
        }
        parsed
    }

    fn read_title(&mut self, header: &Header, text: &str, id: &Id) {
        let heading = header
            .title
            .as_ref()
            .map(|heading| (heading.line, text[heading.content.clone()].to_owned()));
        let field = || {
            header
                .fields(Label::Title)
                .next()
                .map(|field| (field.line, values(field, text).join(", ")))
        };
        let (line, heading) = heading.or_else(field).unwrap_or_default();
        let (title, number) = header::title::split(&heading);
        self.title = if title.is_empty() {
            title_from_name(id)
        } else {
            title.into()
        };
        self.heading_number = number.map(|number| (line, heading[number].into()));
    }

    fn read_dates(&mut self, header: &Header, source: &str, id: &Id) {
        let fields = || {
            header
                .fields(Label::Date)
                .chain(header.fields(Label::OtherDate))
        };
        let in_status = self
            .declarations
            .statuses
            .iter()
            .filter_map(|stated| stated.date);
        // AsciiDoc's revision line, and a `Date` that lacks its colon.
        let bylines = header
            .statements
            .iter()
            .filter(|statement| statement.field == Field::Lead);
        let bylines = bylines
            .flat_map(|lead| lead.text.lines().take(3))
            .filter(|line| {
                line.starts_with("Date ")
                    || line
                        .strip_prefix('v')
                        .is_some_and(|rest| crate::id::digits(rest) > 0)
            });
        let dates = fields()
            .map(|field| field.text.as_str())
            .chain(bylines)
            .flat_map(Date::all_in)
            .chain(in_status);
        let dates: Vec<Date> = dates.chain(id.date).collect();
        (self.date, self.revised) = (dates.first().copied(), dates.iter().max().copied());
        // `Decided: by the board` and `Amended: see below` are no dates.
        let is_date = |field: &&Statement| {
            let is_plain = field.field == Field::Plain(Label::Date)
                && !source[field.label.clone()].eq_ignore_ascii_case("decided");
            !field.text.trim().is_empty()
                && (is_plain || Date::scan(field.text.trim_start()).is_some())
        };
        self.date_field = fields()
            .find(is_date)
            .map(|field| (field.line, text::quote(&field.text).into()));
    }
}

/// The line of a conflict marker that could bear on a status. One further down leaves the header as it is.
fn conflict_in_header(
    header: &Header,
    text: &str,
    markup: Markup,
    parsed: &Parsed,
) -> Option<usize> {
    let has_status = parsed
        .declarations
        .governing()
        .is_some_and(|stated| stated.term.is_some());
    let mut end = text.len();
    if has_status && parsed.sections.is_empty() {
        let ends = header.statements.iter().map(|statement| statement.span.end);
        end = ends.max().unwrap_or(0).max(header.front_matter_end);
    }
    conflict::first_marker(&text[..end], markup)
}

fn title_from_name(id: &Id) -> Box<str> {
    text::quote(&id.slug().replace(['-', '_'], " ")).into()
}

fn values(statement: &Statement, text: &str) -> Vec<String> {
    let decoded = (statement.shape == Shape::FrontMatter)
        .then(|| yaml::strings(&text[statement.value.clone()]));
    decoded
        .flatten()
        .unwrap_or_else(|| vec![statement.text.trim().to_owned()])
}

fn properties(statement: &Statement, text: &str) -> Vec<Property> {
    let Field::Plain(
        label @ (Label::Domain
        | Label::Tags
        | Label::Layer
        | Label::Baseline
        | Label::Iteration
        | Label::AppliesTo
        | Label::Scope),
    ) = statement.field
    else {
        return Vec::new();
    };
    let items: Vec<String> = match label {
        Label::AppliesTo | Label::Scope => values(statement, text)
            .iter()
            .flat_map(|value| crate::globs::in_value(value, label))
            .collect(),
        _ => {
            let items = statement
                .text
                .split([',', '\n', '、'])
                .map(|item| item.trim_matches(|c: char| c.is_whitespace() || "[]`*#-".contains(c)));
            items
                .filter(|item| !item.is_empty() && item.len() <= 64)
                .map(text::one_line)
                .collect()
        }
    };
    let label = if label == Label::Scope {
        Label::AppliesTo
    } else {
        label
    };
    items
        .into_iter()
        .map(|value| Property {
            label,
            line: statement.line,
            value: value.into(),
        })
        .collect()
}
