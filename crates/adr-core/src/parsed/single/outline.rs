//! The headings and table rows of a file, with what stands under each heading.

use super::Source;
use super::caption::Caption;
use super::words::{self, Aside};
use crate::header::field;
use crate::markup::{Line, LineKind, Lines, front_matter};
use crate::vocabulary::{self, Label};
use std::collections::{HashMap, HashSet};

/// Bold text of this many words is a sentence, and no label.
const SHORTEST_BOLD_SENTENCE: usize = 4;

pub(super) struct Outline {
    pub(super) nodes: Vec<Node>,
    pub(super) rows: Vec<Row>,
}

/// A heading.
pub(super) struct Node {
    pub(super) line: Line,
    pub(super) level: u8,
    pub(super) caption: Caption,
    pub(super) parent: Option<usize>,
    /// Where the next heading of its level or a higher one starts.
    pub(super) end: usize,
    pub(super) role: Role,
    /// Text stands between it and the next heading.
    pub(super) has_text: bool,
    /// It has a field or a subheading such as Status, Decision or Context.
    pub(super) has_parts: bool,
    /// One of those parts has a name that the vocabulary knows, and is not only repeated.
    pub(super) has_known_parts: bool,
    /// How many of its paragraphs and items open with a sentence in bold.
    pub(super) bold_sentences: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// "### Context", a part of the entry above.
    Part,
    Aside(Aside),
    /// It may start an entry.
    Topic,
}

pub(super) struct Row {
    pub(super) line: Line,
    /// The heading that it stands under.
    pub(super) parent: Option<usize>,
}

impl Outline {
    /// The heading at `index`, and then each one that it stands under.
    pub(super) fn upwards(&self, index: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(index, |&below| self.nodes[below].parent)
    }

    /// Whether the heading at `index` is an aside of this kind, or stands under one.
    pub(super) fn is_within(&self, index: Option<usize>, aside: Aside) -> bool {
        self.upwards(index)
            .any(|above| self.nodes[above].role == Role::Aside(aside) && !self.is_title(above))
    }

    /// Whether a heading is that of the whole file.
    pub(super) fn is_title(&self, index: usize) -> bool {
        let node = &self.nodes[index];
        let stands_alone = self
            .nodes
            .last()
            .is_some_and(|last| last.line.span.start < node.end);
        index == 0 && !node.caption.is_marked() && (node.level == 1 || stands_alone)
    }
}

pub(super) fn read(source: Source) -> Outline {
    let text = source.text;
    let mut nodes: Vec<Node> = Vec::new();
    let mut rows = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    let mut users_of_labels: HashMap<&str, HashSet<usize>> = HashMap::new();
    for line in Lines::new(text, front_matter::split(text).end, source.markup) {
        let content = &text[line.content.clone()];
        match line.kind {
            LineKind::Blank | LineKind::Hidden => {}
            LineKind::Heading(level) => {
                while let Some(closed) = open.pop_if(|above| nodes[*above].level >= level) {
                    nodes[closed].end = line.span.start;
                }
                let node = node(source, line, level, open.last().copied());
                if let Some(parent) = node.parent {
                    nodes[parent].has_parts |= node.role == Role::Part;
                }
                open.push(nodes.len());
                nodes.push(node);
            }
            _ => {
                if let Some(node) = nodes.last_mut() {
                    node.has_text = true;
                    node.has_parts = node.has_parts || opens_a_part(content);
                    node.bold_sentences += usize::from(opens_with_bold_sentence(content));
                }
                if let (Some(&user), Some(found)) = (open.last(), field::labelled(content))
                    && !opens_with_bold_sentence(content)
                {
                    users_of_labels.entry(found.label).or_default().insert(user);
                }
                if line.kind == LineKind::Row {
                    let parent = open.last().copied();
                    rows.push(Row { line, parent });
                }
            }
        }
    }
    for node in &mut nodes {
        node.has_known_parts = node.has_parts;
    }
    // A label that comes again under other headings, as "Gain:" may, is a part in any language.
    for users in users_of_labels.values().filter(|users| users.len() > 1) {
        for &user in users {
            nodes[user].has_parts = true;
        }
    }
    mark_repeated_headings(text, &mut nodes);
    mark_numbered_asides(text, &mut nodes);
    Outline { nodes, rows }
}

/// "### Upside" under one heading after another is a part of each.
fn mark_repeated_headings(text: &str, nodes: &mut [Node]) {
    let mut parents: HashMap<&str, HashSet<usize>> = HashMap::new();
    for node in nodes.iter() {
        let title = &text[node.line.content.clone()];
        parents.entry(title).or_default().extend(node.parent);
    }
    for index in 0..nodes.len() {
        let node = &nodes[index];
        let is_repeated = parents[&text[node.line.content.clone()]].len() > 1;
        if is_repeated
            && node.role == Role::Topic
            && !node.caption.has_prefix()
            && node.caption.date.is_none()
            && let Some(parent) = node.parent
        {
            nodes[index].role = Role::Part;
            nodes[parent].has_parts = true;
        }
    }
}

/// "## 4. File format" with the parts of a decision is one, and not the format of this file.
fn mark_numbered_asides(text: &str, nodes: &mut [Node]) {
    for node in nodes {
        let title = &text[node.caption.title.clone()];
        let is_blank = words::is_placeholder(title) || words::is_template(title);
        let is_aside = matches!(node.role, Role::Aside(_));
        if is_aside && node.caption.id.is_some() && node.has_parts && !is_blank {
            node.role = Role::Topic;
        }
    }
}

/// "**We sell at the dock.** It is near."
fn opens_with_bold_sentence(line: &str) -> bool {
    let Some((bold, _)) = line
        .strip_prefix("**")
        .and_then(|rest| rest.split_once("**"))
    else {
        return false;
    };
    bold.split_whitespace().count() >= SHORTEST_BOLD_SENTENCE && !bold.ends_with(':')
}

fn node(source: Source, line: Line, level: u8, parent: Option<usize>) -> Node {
    let caption = Caption::read(source, line.content.clone());
    Node {
        role: role(&source.text[line.content.clone()], &caption, source.text),
        line,
        level,
        caption,
        parent,
        end: source.text.len(),
        has_text: false,
        has_parts: false,
        has_known_parts: false,
        bold_sentences: 0,
    }
}

fn role(heading: &str, caption: &Caption, text: &str) -> Role {
    let title = &text[caption.title.clone()];
    if words::is_placeholder(title) || words::is_template(title) {
        return Role::Aside(Aside::Sample);
    }
    if caption.has_prefix() || caption.date.is_some() {
        return Role::Topic;
    }
    let is_status_field = field::labelled(heading)
        .and_then(|found| vocabulary::label(found.label))
        .is_some_and(|label| label.meaning == Label::Status);
    if is_part(heading) || is_status_field {
        return Role::Part;
    }
    words::aside(title).map_or(Role::Topic, Role::Aside)
}

/// "**Decision:** sell at the dock"
fn opens_a_part(line: &str) -> bool {
    field::labelled(line).is_some_and(|found| is_part(found.label))
}

fn is_part(label: &str) -> bool {
    // "## Decisions" heads the entries, where "### Decision" is a part of one.
    if words::aside(label).is_some() {
        return false;
    }
    vocabulary::label(label).is_some_and(|found| {
        matches!(
            found.meaning,
            Label::Status
                | Label::Date
                | Label::Decision
                | Label::Context
                | Label::Alternatives
                | Label::Consequences
        )
    })
}
