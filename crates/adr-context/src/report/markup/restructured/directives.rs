//! What starts with two dots: directives, labels, footnotes and comments.

use super::Writer;
use super::lines::field;
use super::tables::{self, Table};
use super::targets::split_target;
use crate::escape::html;
use crate::report::markup::admonition;

/// Those that only steer a site, and show nothing of their own.
const UNSEEN: [&str; 9] = [
    "class",
    "contents",
    "default-role",
    "highlight",
    "index",
    "meta",
    "role",
    "rst-class",
    "sectnum",
];
const ADMONITIONS: [&str; 14] = [
    "attention",
    "caution",
    "danger",
    "deprecated",
    "error",
    "hint",
    "important",
    "note",
    "seealso",
    "tip",
    "todo",
    "versionadded",
    "versionchanged",
    "warning",
];

/// `.. name:: argument`, with its options and content below it.
struct Directive<'a> {
    name: String,
    argument: &'a str,
    options: Vec<(&'a str, &'a str)>,
    content: &'a [&'a str],
}

impl<'a> Directive<'a> {
    fn of(first: &'a str, body: &'a [&'a str]) -> Option<Self> {
        let (name, argument) = first
            .split_once("::")
            .filter(|(name, _)| !name.trim_end().contains(' '))?;
        let options: Vec<_> = body.iter().map_while(|line| field(line)).collect();
        Some(Self {
            name: name.trim_end().to_lowercase(),
            argument: argument.trim(),
            content: &body[options.len()..],
            options,
        })
    }

    fn option(&self, name: &str) -> Option<&'a str> {
        self.options
            .iter()
            .find(|(own, _)| *own == name)
            .map(|(_, value)| *value)
    }
}

impl Writer<'_> {
    /// `first` is the rest of the line with the dots, and `body` what is indented below it.
    pub(super) fn explicit(&mut self, first: &str, body: &[&str]) {
        if let Some((name, "")) = first.strip_prefix('_').and_then(split_target) {
            self.html += &format!("<span id=\"{}\"></span>", html(name));
        } else if let Some((name, words)) = first
            .strip_prefix('[')
            .and_then(|rest| rest.split_once(']'))
        {
            let name = note_name(name, &mut self.targets.unnamed_notes.1);
            self.html +=
                &format!("<div class=\"footnote-definition\" id=\"note-{name}\"><sup>{name}</sup>");
            self.blocks(&[&[words.trim()], body].concat());
            self.html += "</div>";
        } else if let Some(directive) = Directive::of(first, body) {
            self.directive(&directive);
        }
    }

    fn directive(&mut self, directive: &Directive) {
        let Directive {
            argument, content, ..
        } = *directive;
        match directive.name.as_str() {
            name if UNSEEN.contains(&name) => {}
            name if ADMONITIONS.contains(&name) => {
                let title = name[..1].to_uppercase()
                    + &name[1..]
                        .replace("also", " also")
                        .replace("ersion", "ersion ");
                self.html += &admonition(name, &title);
                self.blocks(&[&[argument], content].concat());
                self.html += "</div>";
            }
            "admonition" | "sidebar" | "topic" => {
                let title = self.inline(argument);
                self.html += &admonition("note", &title);
                self.blocks(content);
                self.html += "</div>";
            }
            "code" | "code-block" | "sourcecode" | "parsed-literal" => {
                self.literal(content, argument)
            }
            "mermaid" if argument.is_empty() => self.literal(content, "mermaid"),
            "image" | "figure" => {
                let words = html(directive.option("alt").unwrap_or_default());
                self.html += &format!("<figure><img src=\"{}\" alt=\"{words}\">", html(argument));
                self.wrap("figcaption", content);
                self.html += "</figure>";
            }
            "include" | "literalinclude" | "mermaid" => {
                self.html += &format!(
                    "<p>Included: <a href=\"{file}\">{file}</a></p>",
                    file = html(argument)
                )
            }
            "table" | "list-table" | "csv-table" => self.titled_table(directive),
            "rubric" => self.element("h6", argument),
            "container" | "only" => self.blocks(content),
            "epigraph" | "highlights" | "pull-quote" => self.wrap("blockquote", content),
            // What we do not know is shown as it is written.
            name => self.literal(
                &[&[format!(".. {name}:: {argument}").as_str()], content].concat(),
                "",
            ),
        }
    }

    fn titled_table(&mut self, directive: &Directive) {
        if !directive.argument.is_empty() {
            let title = self.inline(directive.argument);
            self.html += &format!("<p class=\"title\">{title}</p>");
        }
        let mut head_rows = directive
            .option("header-rows")
            .and_then(|rows| rows.parse().ok())
            .unwrap_or(0);
        let rows = match directive.name.as_str() {
            "list-table" => tables::listed(directive.content),
            "csv-table" => {
                let head = directive.option("header").unwrap_or_default();
                head_rows = usize::max(head_rows, (!head.is_empty()).into());
                tables::separated(&format!("{head}\n{}", directive.content.join("\n")))
            }
            _ => return self.blocks(directive.content),
        };
        self.table(&Table { rows, head_rows });
    }
}

/// What a footnote is shown as. Those with no name, `[#]` and `[*]`, are counted.
pub(super) fn note_name(written: &str, unnamed: &mut usize) -> String {
    if written == "#" || written == "*" {
        *unnamed += 1;
        return format!("*{unnamed}");
    }
    html(written.trim_start_matches('#'))
}
