//! AsciiDoc, through asciidork. It reads no file: an `include::` becomes a link.

use asciidork_core::JobSettings;
use asciidork_parser::prelude::{Parser, SourceFile};

pub(super) fn convert(text: &str) -> Option<String> {
    let mut source = String::new();
    // Spaces at the end of a line mean nothing in AsciiDoc.
    for line in text.lines().map(str::trim_end) {
        // The library knows no diagrams, but it keeps the language of a listing.
        let is_diagram = line == "[mermaid]" || line.starts_with("[mermaid,");
        source += if is_diagram { "[source,mermaid]" } else { line };
        source.push('\n');
    }
    let arena = bumpalo::Bump::new();
    let mut parser = Parser::from_str(&source, SourceFile::Tmp, &arena);
    parser.apply_job_settings(JobSettings {
        embedded: true,
        strict: false,
        ..JobSettings::secure()
    });
    asciidork_dr_html_backend::convert(parser.parse().ok()?.document).ok()
}
