//! One self-contained HTML file for a whole log. It works offline, and nothing in a record can run.
//!
//! A record's text takes three steps: `markup` turns it into HTML, `sanitise` writes that anew from what is allowed, and
//! the template puts it into its `page`.

mod allowed;
mod foreign;
mod images;
mod language;
mod markup;
mod page;
mod sanitise;
mod site;
mod standing;
mod timeline;

pub use foreign::{Foreign, Renderer};

use crate::search::Index;
use crate::{Checked, Counts, Doubts, Extras, Graph, Situation, escape, graph};
use adr_core::check::Finding;
use adr_core::doubts::Doubt;
use adr_core::{Effective, Log, Record, current, path};
use images::Images;
use markup::{Converted, Converter};
use minijinja::{Environment, Value, context};
use page::{Facts, Link, Page};
use site::Site;
use std::collections::{BTreeSet, HashMap};

/// One script, in the order of who needs whom.
const SCRIPT: &str = concat!(
    include_str!("../../assets/search.js"),
    include_str!("../../assets/list.js"),
    include_str!("../../assets/report.js")
);

/// What a report can do beyond [`report`].
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub struct ReportOptions<'a> {
    /// The project path of the folder that the report is saved in. Where no git remote has a web view of the project's
    /// files, links lead from there to the files on disk.
    pub folder: Option<&'a str>,
    /// Renders AsciiDoc and Mermaid.
    pub renderer: Option<Renderer<'a>>,
}

/// The report on a log. It shows AsciiDoc and Mermaid as source; [`report_with`] can render them.
pub fn report(log: &Log, situation: &Situation) -> String {
    report_with(log, situation, ReportOptions::default())
}

/// The report on a log, with options.
pub fn report_with(log: &Log, situation: &Situation, options: ReportOptions) -> String {
    let site = Site::of(log, options.folder);
    let findings = Checked::of(log, Extras::default()).findings;
    let doubts = log.doubts();
    let pages = pages(
        log,
        &site,
        &findings,
        &doubts,
        options.renderer.unwrap_or(&|_, _| None),
    );
    let lineages = Graph::related(log);
    // A `<` could end the element that holds it.
    let index = serde_json::to_string(&Index::of(log))
        .unwrap_or_default()
        .replace('<', "\\u003c");
    let values = context! {
        name => log.project().root().file_name().map(|name| name.to_string_lossy()),
        language => language::of(log),
        roots => log.roots().join(", "),
        summary => Counts::of(log).to_string(),
        counts => Effective::ALL.map(|status| (status, log.count(status), standing::meaning(status))),
        timeline => timeline::periods(log),
        domains => pages.iter().flat_map(|page| &page.domains).collect::<BTreeSet<_>>(),
        arrowheads => graph::arrowheads(),
        graph => (!lineages.edges.is_empty()).then(|| lineages.svg_in_page(|node| Some(href(node.id)))),
        findings => findings.iter().map(|finding| (finding, page::record_of(log, finding).map(Link::to))).collect::<Vec<_>>(),
        doubted => Doubts::by_record(&doubts).iter().map(|group| Link::to(group[0].record)).collect::<Vec<_>>(),
        pending => situation.pending_notice(),
        index => Value::from_safe_string(index),
        style => include_str!("../../assets/report.css"),
        script => SCRIPT,
        // Only our script may run. No record can hold this value, since it depends on all of them.
        nonce => &current::hash(&format!("{:?}", log.hashes()))[..32],
        pages => pages,
    };
    let mut environment = Environment::new();
    environment.add_filter("code", |text: &str| {
        Value::from_safe_string(inline_code(text))
    });
    let rendered = environment.render_named_str(
        "report.html",
        include_str!("../../assets/report.html"),
        values,
    );
    rendered.expect("the template is ours, and the tests render it")
}

/// The newest first, which is also the order in which they get the room for images.
fn pages<'a>(
    log: &'a Log,
    site: &'a Site<'a>,
    findings: &'a [Finding],
    doubts: &[Doubt<'a>],
    renderer: Renderer,
) -> Vec<Page<'a>> {
    let converter = Converter::of(log);
    let texts =
        log.scan_own(|record, text| Some((record, converter.convert(record, &text, renderer))));
    let mut texts: HashMap<Record, Converted> = texts.into_iter().collect();
    let mut doubts_by_record: HashMap<Record, Vec<&Doubt>> = HashMap::new();
    for doubt in doubts {
        doubts_by_record
            .entry(doubt.record.whole())
            .or_default()
            .push(doubt);
    }
    let facts = Facts {
        site,
        holders: log.holders(),
        findings,
    };
    let mut images = Images::of(log.project());
    let mut pages = Vec::new();
    for record in log.newest_first() {
        let mut page = Page::of(
            record,
            &doubts_by_record.remove(&record).unwrap_or_default(),
            &facts,
        );
        let text = texts.remove(&record).unwrap_or_default();
        page.html = Value::from_safe_string(sanitise::sanitise(
            record,
            &text.html,
            site,
            &mut images,
            renderer,
        ));
        page.front_matter = text.front_matter;
        pages.push(page);
    }
    pages
}

/// Each record and section has its ID as its fragment. A place in its text follows after a slash.
fn href(id: &str) -> String {
    format!("#{}", path::link("", id))
}

/// The name of a place in a record. Words from HTML may run over several lines.
fn anchor(words: &str) -> String {
    adr_core::text::anchor(&words.trim().replace(char::is_whitespace, " "))
}

/// A title or a message as HTML, in which only backticks are markup.
fn inline_code(text: &str) -> String {
    let text = text.replace("``", "`");
    let mut html = String::new();
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.split_once('`')
        && let Some((code, after)) = after.split_once('`')
    {
        html += &format!(
            "{}<code>{}</code>",
            escape::html(before),
            escape::html(code)
        );
        rest = after;
    }
    html + &escape::html(rest)
}
