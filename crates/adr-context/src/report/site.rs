//! Where the links and images of a record lead.

use super::{anchor, href};
use adr_core::{Log, Markup, Record, antora_pages_folder, path};
use percent_encoding::percent_decode_str;
use std::collections::HashMap;

pub(super) enum Destination<'a> {
    /// A place in this report.
    Record(Record<'a>, String),
    /// An address that the reader's browser can open.
    Outside(String),
    /// A file of the project that no address leads to.
    File(String),
    Nowhere,
}

pub(super) struct Site<'a> {
    log: &'a Log,
    /// What a project path is appended to, to open that file: the code host's address, or the way from the report.
    files: Option<String>,
    /// The entries of single-file logs, by their file and the anchor of their heading or their ID.
    entries: HashMap<(&'a str, String), Record<'a>>,
}

impl<'a> Site<'a> {
    /// `folder` is the project path of the folder that the report is saved in, if it lies in the project.
    pub(super) fn of(log: &'a Log, folder: Option<&str>) -> Self {
        let way_up = folder
            .map(|folder| "./".to_owned() + &"../".repeat(folder.split_terminator('/').count()));
        let mut entries = HashMap::new();
        if log.records().any(Record::is_entry) {
            let headings = log.scan_own(|record, text| {
                record.is_entry().then(|| (record, heading_anchor(&text)))
            });
            for (record, heading) in headings {
                entries.entry((record.path(), heading)).or_insert(record);
                entries
                    .entry((record.path(), anchor(record.id())))
                    .or_insert(record);
            }
        }
        Self {
            log,
            files: log.project().web_view().or(way_up),
            entries,
        }
    }

    pub(super) fn destination(&self, from: Record<'a>, url: &str) -> Destination<'a> {
        let url = url.trim();
        if is_web(url) {
            return Destination::Outside(url.into());
        }
        let (written, fragment) = url.split_once('#').unwrap_or((url, ""));
        let files = match written {
            "" => vec![from.path().to_owned()],
            _ => candidates(from, written, "pages"),
        };
        let is_known =
            |file: &&String| self.log.get(file).is_some() || self.log.is_single_file(file);
        let existing = files
            .iter()
            .find(|file| is_known(file) || self.log.project().root().join(file).exists());
        let Some(file) = existing.or(files.first()) else {
            return Destination::Nowhere;
        };
        let place = anchor(&percent_decode_str(fragment).decode_utf8_lossy());
        if let Some(&entry) = self.entries.get(&(file.as_str(), place.clone())) {
            return Destination::Record(entry, href(entry.id()));
        }
        let record = match existing {
            _ if written.is_empty() => Some(from),
            Some(_) => self.log.get(file),
            // A link to a record that has moved still says which is meant.
            None => files
                .iter()
                .filter(|file| Markup::of(file).is_some())
                .find_map(|file| self.log.namesake(file)),
        };
        match record {
            Some(record) if place.is_empty() => Destination::Record(record, href(record.id())),
            Some(record) => Destination::Record(record, format!("{}/{place}", href(record.id()))),
            None => self.file(file, fragment),
        }
    }

    pub(super) fn file(&self, file: &str, fragment: &str) -> Destination<'a> {
        let Some(files) = &self.files else {
            return Destination::File(file.into());
        };
        let hash = if fragment.is_empty() { "" } else { "#" };
        Destination::Outside(format!("{files}{}{hash}{fragment}", path::link("", file)))
    }
}

pub(super) fn is_web(url: &str) -> bool {
    let scheme = url
        .split_once(':')
        .map(|(scheme, _)| scheme.to_ascii_lowercase());
    matches!(scheme.as_deref(), Some("https" | "http" | "mailto"))
}

/// The files of the project that a written path may mean, the likeliest first. `family` is the folder in which Antora
/// keeps files of that kind.
pub(super) fn candidates(from: Record, written: &str, family: &str) -> Vec<String> {
    let written =
        percent_decode_str(written.split('?').next().unwrap_or(written)).decode_utf8_lossy();
    let folder = path::folder(from.path());
    let mut files = Vec::new();
    if from.markup() == Markup::AsciiDoc {
        files.extend(in_antora(folder, &written, family));
    }
    // Any other colon is that of a scheme such as `javascript:`, or of a drive.
    if !written.contains([':', '\\']) && !written.starts_with("//") {
        match written.strip_prefix('/') {
            // The top is that of the repository, or of a site in some folder above the record.
            Some(from_top) => {
                let tops = [0]
                    .into_iter()
                    .chain(folder.match_indices('/').map(|(at, _)| at));
                files.extend(tops.map(|end| path::join(&folder[..end], from_top)));
            }
            None => files.push(path::join(folder, &written)),
        }
    }
    files.retain(|file| {
        !file.starts_with('/')
            && !file
                .split('/')
                .any(|name| name == ".." || name.eq_ignore_ascii_case(".git"))
    });
    // A site turns a document into a page, and a link may name that.
    let own_extension = from.path().rsplit('.').next().unwrap_or_default();
    let sources = files
        .iter()
        .filter_map(|file| Some(format!("{}.{own_extension}", file.strip_suffix(".html")?)));
    let bare = files
        .iter()
        .filter(|file| !path::file_name(file).contains('.'))
        .map(|file| format!("{file}.{own_extension}"));
    let (sources, bare): (Vec<String>, Vec<String>) = (sources.collect(), bare.collect());
    [sources, files, bare].concat()
}

/// `adr/flow.png` in `modules/team/pages/adr` is `modules/team/images/adr/flow.png`. `shop:index.adoc` names another module.
fn in_antora(folder: &str, written: &str, family: &str) -> Vec<String> {
    let Some(own_module) = antora_pages_folder(folder).map(path::folder) else {
        return Vec::new();
    };
    let (module, file) = written
        .split_once(':')
        .unwrap_or((path::file_name(own_module), written));
    if file.contains([':', '\\', '(']) || file.starts_with(['.', '/']) {
        return Vec::new();
    }
    let module = path::join(path::folder(own_module), module);
    let places = [
        format!("{family}/{file}"),
        format!("assets/{family}/{file}"),
    ];
    places
        .iter()
        .map(|place| path::join(&module, place))
        .collect()
}

fn heading_anchor(entry: &str) -> String {
    let heading = entry
        .lines()
        .find(|line| !line.trim().is_empty())
        .unwrap_or_default();
    anchor(heading.trim_matches(['#', '=', ' ']))
}
