//! A record that lacks a section of the log's template, or still has the template's own words.

use crate::check::{Check, Findings};
use crate::edit::template;
use crate::markup::{Line, LineKind, Lines, front_matter};
use crate::text::{self, gist};
use crate::vocabulary::{self, Label};
use crate::{Body, Level, Log, Markup, Part, Record};
use std::collections::{HashMap, HashSet};

pub(super) const REQUIRED_SECTION: Check = Check {
    code: "required-section",
    level: Level::Off,
    summary: "A record that is not retired lacks a section of the log's template.",
    details: "Add the section. The template's highest headings below its title count, but for those that it calls optional, in\n\
        the heading or in a comment above it. Any usual name of a section will do. Where the log has no template, a record\n\
        needs a context and a decision. Entries of a single-file log are not checked.",
};

pub(super) const PLACEHOLDER: Check = Check {
    code: "placeholder",
    level: Level::Off,
    summary: "An accepted record still has text of the log's template, or a line such as `TODO` or `{reason}`.",
    details: "A reader or an agent takes it for a part of the decision. Write what belongs there, or remove the line.",
};

/// A shorter line of a template is a label, which its records rightly repeat.
const FEWEST_WORDS_OF_A_PROMPT: usize = 4;
const UNFINISHED: [&str; 5] = ["todo", "tbd", "fixme", "xxx", "loremipsum"];

/// What a template asks of its records.
#[derive(Default)]
struct Template {
    sections: Vec<String>,
    /// The letters and digits of each line that is to be replaced.
    prompts: HashSet<String>,
}

pub(super) fn find_missing_sections(log: &Log, out: &mut Findings) {
    let templates = Templates::of(log);
    let lacking = log.scan(|record, text| {
        if record.is_entry() || record.effective().is_retired() {
            return None;
        }
        let body = Body::new(text, record.markup());
        Some((
            record,
            missing_sections(&body, templates.for_record(record)),
        ))
    });
    for (record, sections) in lacking {
        for section in sections {
            out.add(
                (record.path(), 1),
                &section,
                format!("{} has no section \"{section}\"", record.id()),
                "add it".into(),
            );
        }
    }
}

fn missing_sections(body: &Body, template: Option<&Template>) -> Vec<String> {
    let Some(template) = template else {
        let mut parts = vec![(Part::Context, "Context"), (Part::Decision, "Decision")];
        parts.retain(|(part, _)| body.parts(*part).is_empty());
        return parts.into_iter().map(|(_, name)| name.into()).collect();
    };
    let headings: Vec<String> = body.headings().map(|heading| heading.text).collect();
    let mut missing = template.sections.clone();
    missing.retain(|wanted| !headings.iter().any(|own| is_same_section(own, wanted)));
    missing
}

/// "2. Context" and "Background" are both the template's "Context".
fn is_same_section(heading: &str, wanted: &str) -> bool {
    let [heading, wanted] = [heading, wanted].map(vocabulary::from_first_letter);
    let is_synonym = label_of(wanted).is_some() && label_of(wanted) == label_of(heading);
    is_synonym || gist(heading).starts_with(&gist(wanted))
}

fn label_of(heading: &str) -> Option<Label> {
    vocabulary::label(heading).map(|found| found.meaning)
}

pub(super) fn find_placeholders(log: &Log, out: &mut Findings) {
    let templates = Templates::of(log);
    let unfinished = log.scan_own(|record, text| {
        if !record.effective().is_current() {
            return None;
        }
        let template = templates.for_record(record);
        let mut found = Vec::new();
        for line in lines_of(&text, record.markup()).filter(is_prose) {
            let words = &text[line.content];
            let is_prompt = template.is_some_and(|it| it.prompts.contains(&gist(words)));
            if is_prompt || is_blank_to_fill(words) {
                let lines_above = if record.is_entry() {
                    record.line() - 1
                } else {
                    0
                };
                found.push((record, lines_above + line.number, text::quote(words)));
            }
        }
        Some(found)
    });
    for (record, line, words) in unfinished.into_iter().flatten() {
        let shown = text::clip_at_word(&words, super::LONGEST_VALUE);
        out.add(
            (record.path(), line),
            &words,
            format!("{} is accepted, but still says \"{shown}\"", record.id()),
            "write what belongs there, or remove the line".into(),
        );
    }
}

/// "TBD." and "{title of option 1}", but not the shortcode "{{ toc }}" or the data `{"id": 1}`.
fn is_blank_to_fill(words: &str) -> bool {
    let inside = words
        .strip_prefix('{')
        .and_then(|rest| rest.strip_suffix('}'));
    let is_in_braces = inside.is_some_and(|inside| inside.starts_with(char::is_alphabetic));
    is_in_braces || UNFINISHED.contains(&gist(words).as_str())
}

/// The log's templates by their paths, each read once.
struct Templates<'a>(HashMap<&'a str, Template>);

impl<'a> Templates<'a> {
    fn of(log: &'a Log) -> Self {
        let mut templates = HashMap::new();
        for file in template::all(log) {
            if let Some(markup) = Markup::of(file)
                && let Ok(Some(text)) = log.project().read_text(file)
            {
                templates.insert(file, Template::read(&text, markup));
            }
        }
        Self(templates)
    }

    fn for_record(&self, record: Record) -> Option<&Template> {
        let near = template::near(record.log(), record.path());
        near.into_iter().find_map(|file| self.0.get(file))
    }
}

impl Template {
    fn read(text: &str, markup: Markup) -> Self {
        let mut template = Self::default();
        let mut headings = Vec::new();
        let mut is_called_optional = false;
        for line in lines_of(text, markup) {
            let words = &text[line.content.clone()];
            let says_optional = words.to_lowercase().contains("optional");
            if let LineKind::Heading(level) = line.kind {
                // "## {Option 1}" has no name to look for.
                let is_required =
                    !says_optional && !is_called_optional && !words.contains(['{', '[']);
                headings.push((level, is_required, text::quote(words)));
            } else if is_prose(&line) && is_prompt(words) {
                template.prompts.insert(gist(words));
            }
            if line.kind != LineKind::Blank {
                is_called_optional = line.kind == LineKind::Hidden && says_optional;
            }
        }
        headings.retain(|(level, ..)| *level > 1);
        let highest = headings.iter().map(|(level, ..)| *level).min();
        for (level, is_required, name) in headings {
            if Some(level) == highest && is_required {
                template.sections.push(name);
            }
        }
        template
    }
}

/// "What becomes easier or harder?", but not the lead-in "These options were weighed:".
fn is_prompt(words: &str) -> bool {
    let has_enough = words.split_whitespace().count() >= FEWEST_WORDS_OF_A_PROMPT;
    let is_unspaced = words.contains(text::is_cjk) && words.ends_with(['。', '？']);
    (has_enough || is_unspaced) && !words.trim_end_matches('*').ends_with([':', '：'])
}

fn is_prose(line: &Line) -> bool {
    matches!(
        line.kind,
        LineKind::Text | LineKind::Item(_) | LineKind::Quote
    )
}

fn lines_of(text: &str, markup: Markup) -> Lines<'_> {
    Lines::new(text, front_matter::split(text).end, markup)
}
