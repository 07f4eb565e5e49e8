//! reStructuredText, with the part of Sphinx that records use. The crates for it read no tables, fields or roles.
//!
//! A block is a run of lines, and what it holds is the same again with less indentation.

mod directives;
mod inline;
mod lines;
mod tables;
mod targets;

use crate::escape;
use adr_core::Record;
use lines::{Marker, dedented, indented_run, is_adornment, is_indented};
use std::collections::HashMap;
use targets::Targets;

/// Each level reads its lines again.
const DEEPEST: usize = 12;

/// The names in `.. _name:`, by which `:ref:` finds a place from any document.
pub(super) fn labels(text: &str) -> Vec<String> {
    Targets::of(text).labels().collect()
}

pub(super) fn convert(text: &str, labels: &HashMap<String, Record>) -> String {
    let text = text.replace('\t', "        ");
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    let mut writer = Writer {
        html: String::new(),
        targets: Targets::of(&text),
        labels,
        heading_styles: Vec::new(),
        depth: 0,
    };
    writer.blocks(&lines);
    writer.html
}

struct Writer<'a> {
    html: String,
    targets: Targets,
    labels: &'a HashMap<String, Record<'a>>,
    /// The character of each kind of heading, and whether it has a line above too. The first that is met is the highest.
    heading_styles: Vec<(char, bool)>,
    depth: usize,
}

impl Writer<'_> {
    fn blocks(&mut self, mut lines: &[&str]) {
        if self.depth == DEEPEST {
            return self.literal(lines, "");
        }
        self.depth += 1;
        while let Some(first) = lines.first() {
            let used = if first.is_empty() {
                1
            } else {
                self.block(lines)
            };
            lines = &lines[used..];
        }
        self.depth -= 1;
    }

    /// Writes the block that `lines` start with, and gives the number of its lines.
    fn block(&mut self, lines: &[&str]) -> usize {
        let first = lines[0];
        if let Some(used) = self.heading(lines) {
            return used;
        }
        if is_indented(first) {
            let run = indented_run(lines);
            self.wrap("blockquote", &dedented(run));
            return run.len();
        }
        if first == ".." || first.starts_with(".. ") || first.starts_with("__ ") {
            let body = indented_run(&lines[1..]);
            self.explicit(first[2..].trim_start(), &dedented(body));
            return 1 + body.len();
        }
        if let Some((table, used)) = tables::grid(lines).or_else(|| tables::simple(lines)) {
            self.table(&table);
            return used;
        }
        if is_adornment(first) && first.len() >= 4 {
            self.html += "<hr>";
            return 1;
        }
        match Marker::of(lines) {
            Some(marker) => self.list(lines, marker),
            None => self.paragraph(lines),
        }
    }

    fn heading(&mut self, lines: &[&str]) -> Option<usize> {
        let (title, line, used) = match *lines {
            [above, title, below, ..]
                if is_adornment(above) && above == below && !title.is_empty() =>
            {
                (title, below, 3)
            }
            // A line that is too short for its title still makes a heading, if it cannot be anything else.
            [title, below, ..]
                if !is_indented(title)
                    && is_adornment(below)
                    && below.len() >= title.len().min(4) =>
            {
                (title, below, 2)
            }
            _ => return None,
        };
        let style = (line.chars().next()?, used == 3);
        if !self.heading_styles.contains(&style) {
            self.heading_styles.push(style);
        }
        let level = self
            .heading_styles
            .iter()
            .position(|known| *known == style)?;
        self.element(&format!("h{}", (level + 1).min(6)), title.trim());
        Some(used)
    }

    /// Items of one kind: bullets, numbers, fields, terms or lines.
    fn list(&mut self, lines: &[&str], first: Marker) -> usize {
        let (opening, closing) = first.tags();
        self.html += &opening;
        let mut used = 0;
        while let Some(marker) = Marker::of(&lines[used..]).filter(|marker| marker.is_like(first)) {
            let below = indented_run(&lines[used + 1..]);
            let mut body = vec![marker.rest];
            body.extend(lines::under(marker, below));
            match marker.name() {
                Some(name) => {
                    self.element("dt", name);
                    self.wrap("dd", &body);
                }
                None => self.wrap("li", &body),
            }
            used += 1 + below.len();
            used += lines[used..]
                .iter()
                .take_while(|line| line.is_empty())
                .count();
        }
        self.html += closing;
        used
    }

    fn paragraph(&mut self, lines: &[&str]) -> usize {
        let length = lines.iter().take_while(|line| !line.is_empty()).count();
        let text = lines[..length].join("\n");
        if text.starts_with(">>> ") {
            self.literal(&lines[..length], "");
            return length;
        }
        // "Run this::" keeps one colon, and what is indented below it is code.
        let Some(words) = text.strip_suffix("::") else {
            self.element("p", &text);
            return length;
        };
        if words.ends_with(char::is_whitespace) {
            self.element("p", words);
        } else if !words.is_empty() {
            self.element("p", &format!("{words}:"));
        }
        let code = indented_run(&lines[length..]);
        self.literal(&dedented(code), "");
        length + code.len()
    }

    fn literal(&mut self, lines: &[&str], language: &str) {
        let code = lines.join("\n");
        if !code.trim().is_empty() {
            let (language, code) = (
                escape::html(language),
                escape::html(code.trim_matches('\n')),
            );
            self.html += &format!("<pre><code class=\"language-{language}\">{code}</code></pre>");
        }
    }

    fn table(&mut self, table: &tables::Table) {
        self.html += "<table>";
        for (at, row) in table.rows.iter().enumerate() {
            let tag = if at < table.head_rows { "th" } else { "td" };
            self.html += "<tr>";
            for cell in row {
                self.html += &format!("<{tag} colspan=\"{}\">", cell.columns);
                self.blocks(&dedented(&Vec::from_iter(
                    cell.lines.iter().map(|line| line.trim_end()),
                )));
                self.html += &format!("</{tag}>");
            }
            self.html += "</tr>";
        }
        self.html += "</table>";
    }

    /// An element with blocks in it.
    fn wrap(&mut self, tag: &str, lines: &[&str]) {
        self.html += &format!("<{tag}>");
        self.blocks(lines);
        self.html += &format!("</{tag}>");
    }

    /// An element with words in it.
    fn element(&mut self, tag: &str, text: &str) {
        let words = self.inline(text);
        self.html += &format!("<{tag}>{words}</{tag}>");
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_construct_has_its_html() {
        for (text, html) in [
            (
                "**a** *b* ``c<d>`` 2*3*4 \\*e*",
                "<p><strong>a</strong> <em>b</em> <code>c&lt;d&gt;</code> 2*3*4 *e*</p>",
            ),
            ("===\n A\n===\n\nB\n---\n\n----", "<h1>A</h1><h2>B</h2><hr>"),
            (
                "* a\n  b\n\n  #. c\n* d",
                "<ul><li><p>a\nb</p><ol start=\"1\"><li><p>c</p></li></ol></li><li><p>d</p></li></ul>",
            ),
            ("A. Smith wrote\nthis.", "<p>A. Smith wrote\nthis.</p>"),
            (
                "term\n  words",
                "<dl><dt>term</dt><dd><p>words</p></dd></dl>",
            ),
            (
                "* Run::\n\n    a *b*",
                "<ul><li><p>Run:</p><pre><code class=\"language-\">a *b*</code></pre></li></ul>",
            ),
            (
                ".. code-block:: sql\n   :linenos:\n\n   a",
                "<pre><code class=\"language-sql\">a</code></pre>",
            ),
            (
                ".. note:: a\n   b",
                "<div class=\"admonition note\"><p class=\"title\">Note</p><p>a\nb</p></div>",
            ),
            (".. a remark\n   of two lines", ""),
            (
                "`a <x.rst>`_ b_ `c`__ d_\n\n.. _b: y\n__ z",
                "<p><a href=\"x.rst\">a</a> <a href=\"y\">b</a> <a href=\"z\">c</a> d_</p>",
            ),
            ("|a| |b|\n\n.. |a| replace:: c", "<p>c |b|</p>"),
            (
                "a [#]_",
                "<p>a <sup><a href=\"#note-*1\">[*1]</a></sup></p>",
            ),
        ] {
            assert_eq!(super::convert(text, &Default::default()), html, "{text}");
        }
    }

    #[test]
    fn each_kind_of_table_has_its_cells() {
        let expected =
            "<table><tr><th>名</th><th>B</th></tr><tr><td>1</td><td>2, 3</td></tr></table>";
        for text in [
            "+----+------+\n| 名 | B    |\n+====+======+\n| 1  | 2, 3 |\n+----+------+",
            "==  ==\n名  B\n==  ==\n1   2,\n    3\n==  ==",
            ".. list-table::\n   :header-rows: 1\n\n   * - 名\n     - B\n\n   * - 1\n     - 2, 3",
            ".. csv-table::\n   :header: \"名\", \"B\"\n\n   1, \"2, 3\"",
        ] {
            let html = super::convert(text, &Default::default()).replace('\n', " ");
            let bare = html
                .replace("<p>", "")
                .replace("</p>", "")
                .replace(" colspan=\"1\"", "");
            assert_eq!(bare, expected, "{text}");
        }
    }
}
