//! The citations of one file that mislead, as far as that file can tell.

use super::other_series::number_of;
use super::{files, line_around};
use adr_core::markers::MEANT;
use adr_core::{
    Citation, CitingSentence, Holders, Log, Markup, Party, Record, calls_itself_finished,
};
use std::collections::HashSet;

/// Each citation is compared with the others on its line, which takes too long in a minified file.
const MOST_ON_A_LINE: usize = 64;
/// How far into a file its generator's notice may stand.
const NOTICE_REACH: usize = 500;
/// A file that cites four in five records is a catalogue, once the log has this many.
const FEWEST_IN_A_CATALOGUE: usize = 10;
/// Shorter words, such as "use" and "the", are in too many titles to show that two are the same.
const SHORTEST_TELLING_WORD: usize = 4;
/// What opens a comment or a docstring.
const COMMENT_MARKS: [&str; 9] = ["//", "#", "/*", "* ", "--", ";", "<!--", "\"\"\"", "'''"];

#[derive(Default)]
pub(super) struct Suspects<'a> {
    pub(super) stale: Vec<Stale<'a>>,
    pub(super) missing: Vec<Missing>,
    /// The numbers that no record has, and that this file gives to another project or to a heading of its own.
    pub(super) others: Vec<u64>,
}

pub(super) struct Stale<'a> {
    pub(super) line: usize,
    pub(super) record: Record<'a>,
}

pub(super) struct Missing {
    pub(super) line: usize,
    /// As it is written.
    pub(super) name: String,
}

impl<'a> Suspects<'a> {
    /// It is `None` for most files, which cite nothing that is retired or missing.
    pub(super) fn of(log: &'a Log, holders: &Holders, path: &str, text: &str) -> Option<Self> {
        let citations = log.citations(path, text);
        if !citations.iter().any(is_retired_or_missing) || is_generated(text) {
            return None;
        }
        if Markup::of(path).is_some() && calls_itself_finished(text) {
            return None;
        }
        let file = CitingFile::new(log, path, text, &citations);
        let mut suspects = Self::default();
        for on_a_line in citations.chunk_by(|a, b| a.line == b.line) {
            for citation in on_a_line.iter().take(MOST_ON_A_LINE) {
                if is_retired_or_missing(citation) {
                    suspects.judge(log, holders, &file, citation, on_a_line);
                }
            }
        }
        Some(suspects)
    }

    fn judge(
        &mut self,
        log: &'a Log,
        holders: &Holders,
        file: &CitingFile,
        citation: &Citation,
        on_its_line: &[Citation],
    ) {
        let line = citation.line;
        let wording = citation.wording(file.text);
        let is_theirs = wording.calls_it_theirs() || file.defines(citation);
        let is_harmless = is_theirs
            || file.text[line_around(file.text, citation.range.start)].contains(MEANT)
            || wording.is_in_a_range()
            || wording.tells_of_an_end();
        match citation.cited {
            Party::Missing(name) if is_theirs || wording.follows_a_name() => {
                self.others.extend(number_of(name));
            }
            _ if is_harmless => {}
            Party::Missing(name) => {
                let is_no_mistake = wording.knows_it_is_unwritten()
                    || file.may_make_up(citation)
                    || is_loosely_put(log, name);
                if !is_no_mistake {
                    let name = name.into();
                    self.missing.push(Missing { line, name });
                }
            }
            Party::Local(old) if !file.is_catalogue && !file.is_test_data(citation) => {
                // A citation lives only as long as the text, so its record is looked up afresh.
                if !file.names_a_successor(old, holders, &wording, on_its_line)
                    && let Some(record) = log.by_key(&old.key())
                {
                    self.stale.push(Stale { line, record });
                }
            }
            _ => {}
        }
    }
}

struct CitingFile<'t> {
    text: &'t str,
    citations: &'t [Citation<'t>],
    /// It lists the records, the retired ones too.
    is_catalogue: bool,
    /// Where its tests start.
    tests: Option<usize>,
    /// The offset of each line that opens or closes a block of code in a document.
    fences: Vec<usize>,
    /// What its own headings number, as it is written.
    own_ids: HashSet<&'t str>,
}

impl<'t> CitingFile<'t> {
    fn new(log: &Log, path: &str, text: &'t str, citations: &'t [Citation<'t>]) -> Self {
        let cited: HashSet<Record> = citations
            .iter()
            .filter_map(|it| it.cited.record())
            .collect();
        let cites_most =
            cited.len() >= FEWEST_IN_A_CATALOGUE && cited.len() * 5 >= log.records().len() * 4;
        let mut file = Self {
            text,
            citations,
            is_catalogue: cites_most || files::is_menu(path),
            tests: if files::is_test(path) {
                Some(0)
            } else {
                text.find("\n#[cfg(test)]\nmod tests {")
            },
            fences: Vec::new(),
            own_ids: HashSet::new(),
        };
        if Markup::of(path).is_some() {
            let marks = text.match_indices("```").map(|(at, _)| at);
            file.fences = marks
                .filter(|&at| file.before(at).trim().is_empty())
                .collect();
            for citation in citations {
                if file.is_own_heading(citation) {
                    file.own_ids.insert(&text[citation.range.clone()]);
                }
            }
        }
        file
    }

    /// Whether the file has a decision of its own with this number.
    fn defines(&self, citation: &Citation) -> bool {
        self.own_ids.contains(&self.text[citation.range.clone()])
    }

    /// "### ADR-2: Cache the menu", where our record 2 is about something else.
    fn is_own_heading(&self, citation: &Citation) -> bool {
        let opening = self.before(citation.range.start);
        let after = &self.text[citation.range.end..line_around(self.text, citation.range.end).end];
        let is_heading = opening.starts_with('#') && !opening.contains(char::is_alphanumeric);
        let has_title = after.trim_start().starts_with([':', '：', '—', '–', '-']);
        let record = citation.cited.record();
        is_heading && has_title && record.is_none_or(|record| !share_a_word(after, record.title()))
    }

    /// A string in a test is its input or its output.
    fn is_test_data(&self, citation: &Citation) -> bool {
        let before = self.before(citation.range.start);
        let mut quotes = ['"', '\'', '`'].into_iter();
        self.is_in_test_code(citation) && quotes.any(|mark| before.matches(mark).count() % 2 == 1)
    }

    /// Tests and a document's examples make up numbers.
    fn may_make_up(&self, citation: &Citation) -> bool {
        let fences_above = self.fences.partition_point(|&at| at < citation.range.start);
        fences_above % 2 == 1 || self.is_in_test_code(citation)
    }

    /// A comment in a test is no code.
    fn is_in_test_code(&self, citation: &Citation) -> bool {
        let before = self.before(citation.range.start).trim_start();
        self.tests
            .is_some_and(|start| citation.range.start >= start)
            && !COMMENT_MARKS.iter().any(|mark| before.starts_with(mark))
    }

    /// "ADR-9, which replaced ADR-4" and "ADR-0004 → 0009" mislead nobody.
    fn names_a_successor(
        &self,
        old: Record,
        holders: &Holders,
        wording: &CitingSentence,
        on_its_line: &[Citation],
    ) -> bool {
        let sentence = &wording.range;
        let first = self
            .citations
            .partition_point(|it| it.range.start < sentence.start);
        let in_sentence = self.citations[first..].iter();
        let in_sentence = in_sentence.take_while(|it| it.range.start < sentence.end);
        let near = in_sentence.chain(on_its_line.iter().take(MOST_ON_A_LINE));
        let near: Vec<Record> = near.filter_map(|it| it.cited.record()).collect();
        let numbers = self.text[sentence.clone()].split(|c: char| !c.is_ascii_digit());
        let padded: Vec<&str> = numbers
            .filter(|it| it.len() > 2 && it.starts_with('0'))
            .collect();

        let direct = old.successors();
        let mut later = holders.of(old).unwrap_or_default().iter().chain(&direct);
        later.any(|new| {
            near.contains(new) || padded.iter().any(|it| number_of(it) == number_of(new.id()))
        })
    }

    /// The line up to an offset.
    fn before(&self, offset: usize) -> &'t str {
        &self.text[line_around(self.text, offset).start..offset]
    }
}

fn is_retired_or_missing(citation: &Citation) -> bool {
    match citation.cited {
        Party::Local(record) => record.effective().is_retired(),
        Party::Missing(_) => true,
        _ => false,
    }
}

/// "ADR #773" gives the number of a pull request, and `ADR-20260328` the day of `20260328-02-labels.md`.
fn is_loosely_put(log: &Log, name: &str) -> bool {
    let day = name.trim_start_matches(|c: char| !c.is_ascii_digit());
    name.contains(" #")
        || (day.len() == "20260328".len() && log.records().any(|it| it.id().contains(day)))
}

/// The fault is in its source, and is reported there.
fn is_generated(text: &str) -> bool {
    let opening = &text[..text.floor_char_boundary(NOTICE_REACH)];
    let lowercase = opening.to_lowercase();
    opening.contains("@generated")
        || (lowercase.contains("generated") && lowercase.contains("do not edit"))
}

fn share_a_word(one: &str, other: &str) -> bool {
    let words = |title: &str| -> HashSet<String> {
        let words = title.split(|c: char| !c.is_alphanumeric());
        let telling = words.filter(|word| word.len() >= SHORTEST_TELLING_WORD);
        telling.map(str::to_lowercase).collect()
    };
    !words(one).is_disjoint(&words(other))
}
