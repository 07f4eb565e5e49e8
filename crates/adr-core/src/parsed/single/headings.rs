//! Which headings start entries. IDs with a prefix settle it; else the entries are the headings of
//! the level that looks most like decisions.

use super::caption::Caption;
use super::outline::{Node, Outline, Role};
use super::words::{self, Aside};
use super::{Source, Start};
use crate::id::Id;
use crate::parsed::Opening;
use crate::vocabulary::{self, Label};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// With no ID, date or field to go by, fewer headings than this are an essay.
const FEWEST_PLAIN_ENTRIES: usize = 3;

/// "Ideas for later" names a section. A title of this many words states something.
const SHORTEST_STATEMENT: usize = 4;

/// Positions in the outline.
type Chosen = BTreeSet<usize>;

pub(super) fn entries(source: Source, outline: &Outline) -> Vec<Start> {
    let topics = topics(outline);
    let mut chosen = with_prefixes(outline, &topics);
    let has_ids = !chosen.is_empty();
    if has_ids {
        add_numbered_peers(outline, &topics, &mut chosen);
        add_dated_peers(outline, &topics, &mut chosen);
    } else {
        chosen = of_best_level(outline, &topics);
        if is_one_record(source, outline, &chosen) {
            return vec![start(source, outline, 0)];
        }
        add_undated_peers(source, outline, &topics, &mut chosen);
    }
    add_strays(outline, &topics, &mut chosen);
    let prefixed = chosen
        .iter()
        .filter(|&&at| outline.nodes[at].caption.has_prefix());
    let has_ids = has_ids || prefixed.count() * 2 > chosen.len();

    let mut starts: Vec<Start> = Vec::new();
    for &index in &chosen {
        let mut start = start(source, outline, index);
        // Among plain titles, "S3 for images" opens with no ID.
        if !has_ids && start.caption.has_prefix() && start.caption.date.is_none() {
            start.caption = Caption::read_title(source, outline.nodes[index].line.content.clone());
        }
        // An entry that was written a level too deep still ends the one above.
        if let Some(last) = starts.last_mut() {
            last.span.end = last.span.end.min(start.span.start);
        }
        starts.push(start);
    }
    starts
}

/// The headings that could start an entry.
fn topics(outline: &Outline) -> Vec<usize> {
    let mut topics = Vec::new();
    for (index, node) in outline.nodes.iter().enumerate() {
        if node.role != Role::Topic || outline.is_title(index) {
            continue;
        }
        // Entries are often appended one level below a "## Template" or an "## Index", so an ID or
        // a date counts there, if something stands under it.
        let is_in_sample = outline.is_within(node.parent, Aside::Sample);
        let is_in_index = outline.is_within(node.parent, Aside::Index);
        let is_own = node.caption.has_prefix() || node.caption.date.is_some();
        if (is_in_sample || is_in_index) && !is_own {
            continue;
        }
        if is_in_sample && is_lone_sample(outline, index) {
            continue;
        }
        if outline.is_within(node.parent, Aside::Other) && !node.caption.has_prefix() {
            continue;
        }
        topics.push(index);
    }
    topics
}

/// The one filled-in entry under "## Example".
fn is_lone_sample(outline: &Outline, index: usize) -> bool {
    let node = &outline.nodes[index];
    let Some(parent) = node.parent else {
        return false;
    };
    index == parent + 1 && node.end == outline.nodes[parent].end
}

/// "## ADR-004: Sell at the dock" and "### D3. Sell at the dock", at whatever level.
fn with_prefixes(outline: &Outline, topics: &[usize]) -> Chosen {
    let mut by_series: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for &index in topics {
        let caption = &outline.nodes[index].caption;
        if let Some(id) = &caption.id
            && caption.has_prefix()
            && !words::is_of_other_things(id)
        {
            by_series.entry(&id.series).or_default().push(index);
        }
    }
    let has_decisions = by_series
        .values()
        .any(|all| is_of_decisions(outline, all[0]));
    let mut found = Chosen::new();
    for members in by_series.values() {
        // Beside `D-1`, a series such as `L-1` lists something else, unless it has the same parts.
        let with_parts = members
            .iter()
            .filter(|&&at| outline.nodes[at].has_known_parts);
        let has_parts = with_parts.count() * 2 > members.len();
        if !has_decisions || has_parts || is_of_decisions(outline, members[0]) {
            found.extend(members);
        }
    }
    // "## S3 for images" and "## D3 for charts" among other titles are two more titles.
    let is_plain = found.iter().any(|&at| is_plainly_an_id(outline, at));
    if !is_plain && !fill_their_level(outline, topics, &found) {
        return Chosen::new();
    }
    without_parts_of_entries(outline, &found)
}

fn id_at(outline: &Outline, index: usize) -> Option<&Id> {
    outline.nodes[index].caption.id.as_ref()
}

fn is_of_decisions(outline: &Outline, index: usize) -> bool {
    id_at(outline, index).is_some_and(words::is_of_decisions)
}

/// `ADR 4`, `D-4` and `D04` are nothing else.
fn is_plainly_an_id(outline: &Outline, index: usize) -> bool {
    let Some(id) = id_at(outline, index) else {
        return false;
    };
    let is_padded = id.stem[id.digits.start..].starts_with('0');
    words::is_of_decisions(id) && (id.series.is_empty() || id.stem.contains('-') || is_padded)
}

/// "## 2. Rye" before "## DR-003: Oat" is of one count with it: the log changed its scheme. If
/// a number comes in both, the plain ones count the chapters of the file.
fn add_numbered_peers(outline: &Outline, topics: &[usize], chosen: &mut Chosen) {
    let levels: HashSet<u8> = chosen.iter().map(|&at| outline.nodes[at].level).collect();
    let ids = chosen.iter().filter_map(|&at| id_at(outline, at));
    let taken: HashSet<&str> = ids.map(|id| &*id.key).collect();
    let mut numbered = Vec::new();
    for &index in topics {
        let node = &outline.nodes[index];
        let Some(id) = &node.caption.id else {
            continue;
        };
        let is_peer = levels.contains(&node.level) && stands_apart(outline, chosen, index);
        if node.caption.has_prefix() || !is_peer || id.key.contains('.') {
            continue;
        }
        if taken.contains(&*id.key) {
            return;
        }
        numbered.push(index);
    }
    chosen.extend(numbered);
}

/// "## We close on each Monday" after dated entries is one whose author left out the date.
fn add_undated_peers(source: Source, outline: &Outline, topics: &[usize], chosen: &mut Chosen) {
    let Some(&first) = chosen.first() else {
        return;
    };
    let dated = chosen
        .iter()
        .filter(|&&at| outline.nodes[at].caption.date.is_some());
    if dated.count() * 2 <= chosen.len() {
        return;
    }
    for &index in topics {
        let node = &outline.nodes[index];
        let is_peer = index > first && node.level == outline.nodes[first].level;
        let words = source.text[node.caption.title.clone()].split_whitespace();
        if is_peer && node.has_text && words.count() >= SHORTEST_STATEMENT {
            chosen.insert(index);
        }
    }
}

/// Whether a heading neither holds an entry nor stands in one.
fn stands_apart(outline: &Outline, chosen: &Chosen, index: usize) -> bool {
    let node = &outline.nodes[index];
    let next = chosen.range(index..).next();
    let holds_one = next.is_some_and(|&next| outline.nodes[next].line.span.start < node.end);
    let is_in_one = outline.upwards(node.parent).any(|at| chosen.contains(&at));
    !holds_one && !is_in_one
}

/// In a log that mostly goes by date, the few headings with an ID are not its only entries.
fn add_dated_peers(outline: &Outline, topics: &[usize], chosen: &mut Chosen) {
    let levels: HashSet<u8> = chosen.iter().map(|&at| outline.nodes[at].level).collect();
    let mut dated = Vec::new();
    for &index in topics {
        let node = &outline.nodes[index];
        if node.caption.id.is_none() && node.caption.date.is_some() && levels.contains(&node.level)
        {
            dated.push(index);
        }
    }
    if dated.len() > chosen.len() {
        chosen.extend(dated);
    }
}

/// A title with "## Decision" right under it is one record, and its other sections are no entries.
fn is_one_record(source: Source, outline: &Outline, best: &Chosen) -> bool {
    let has_decision = outline.nodes.iter().any(|node| {
        let label = vocabulary::label(&source.text[node.line.content.clone()]);
        let is_decision = label.is_some_and(|found| found.meaning == Label::Decision);
        node.parent == Some(0) && node.role == Role::Part && is_decision
    });
    has_decision
        && outline.is_title(0)
        && outline.nodes[0].role == Role::Topic
        && !best.iter().any(|&at| outline.nodes[at].has_parts)
}

fn fill_their_level(outline: &Outline, topics: &[usize], found: &Chosen) -> bool {
    let levels: HashSet<u8> = found.iter().map(|&at| outline.nodes[at].level).collect();
    let peers = topics
        .iter()
        .filter(|&&at| levels.contains(&outline.nodes[at].level));
    found.len() * 2 > peers.count()
}

/// Under "## ADR-4", neither "### ADR-4 amendment" nor "### Decision 1" is an entry. "### ADR-5" is.
fn without_parts_of_entries(outline: &Outline, found: &Chosen) -> Chosen {
    let mut chosen = Chosen::new();
    let mut seen = HashSet::new();
    for &index in found {
        let Some(id) = id_at(outline, index) else {
            continue;
        };
        let mut above = outline.upwards(outline.nodes[index].parent);
        let outer = above.find(|above| chosen.contains(above));
        if let Some(outer) = outer.and_then(|outer| id_at(outline, outer)) {
            let is_new = !seen.contains(&(&id.series, &id.key));
            let is_clause = id.key.starts_with(&format!("{}.", outer.key));
            if !is_new || is_clause || id.written_prefix() != outer.written_prefix() {
                continue;
            }
        }
        seen.insert((&id.series, &id.key));
        chosen.insert(index);
    }
    chosen
}

/// How much the headings of one level look like decisions. The weightiest sign comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    signs: usize,
    with_text: usize,
    height: Reverse<u8>,
}

fn of_best_level(outline: &Outline, topics: &[usize]) -> Chosen {
    let mut by_level: BTreeMap<u8, Vec<usize>> = BTreeMap::new();
    for &index in topics {
        let node = &outline.nodes[index];
        // "#### Option 1" under "### Alternatives" belongs to the entry above.
        let mut above = outline.upwards(node.parent);
        if !above.any(|at| outline.nodes[at].role == Role::Part && !outline.is_title(at)) {
            by_level.entry(node.level).or_default().push(index);
        }
    }
    let best = by_level
        .into_iter()
        .max_by_key(|(level, peers)| likeness(outline, *level, peers));
    let Some((_, mut peers)) = best else {
        return Chosen::new();
    };
    let with_signs = peers.iter().filter(|&&at| has_sign(&outline.nodes[at]));
    let with_signs = with_signs.count();
    // Among dated or numbered headings, or such with fields, a plain one is a remark.
    if with_signs * 3 >= peers.len() * 2 {
        peers.retain(|&at| has_sign(&outline.nodes[at]));
    } else if peers.len() < FEWEST_PLAIN_ENTRIES && with_signs == 0 {
        peers.retain(|&at| is_under_a_date(outline, at));
    }
    // "## Sales" over a list of decisions, each a sentence in bold, is a topic and no decision.
    let lists = peers.iter().filter(|&&at| {
        let node = &outline.nodes[at];
        node.bold_sentences > 1 && !has_sign(node)
    });
    if lists.count() * 2 > peers.len() {
        peers.clear();
    }
    peers.into_iter().collect()
}

fn is_under_a_date(outline: &Outline, index: usize) -> bool {
    let parent = outline.nodes[index].parent;
    parent.is_some_and(|parent| outline.nodes[parent].caption.date.is_some())
}

fn has_sign(node: &Node) -> bool {
    node.has_parts || node.caption.is_marked()
}

fn likeness(outline: &Outline, level: u8, peers: &[usize]) -> Likeness {
    let mut likeness = Likeness {
        signs: 0,
        with_text: 0,
        height: Reverse(level),
    };
    // The steps within entries count from 1 again and again, so each number counts once.
    let mut numbers = HashSet::new();
    for &index in peers {
        let node = &outline.nodes[index];
        let is_new_number = id_at(outline, index).is_some_and(|id| numbers.insert(&id.key));
        // "## 2031-03-02" with nothing but headings under it groups the entries of a day.
        let is_group = !node.has_text && !node.has_parts;
        let is_dated = node.caption.date.is_some();
        if !is_group && (is_new_number || is_dated) {
            likeness.signs += 1;
        }
        likeness.signs += usize::from(node.has_parts);
        likeness.with_text += usize::from(node.has_text);
    }
    likeness
}

/// Adds each heading with the parts of a decision that neither holds an entry nor stands in one.
fn add_strays(outline: &Outline, topics: &[usize], chosen: &mut Chosen) {
    let has_prefixes = chosen
        .iter()
        .any(|&at| outline.nodes[at].caption.has_prefix());
    for &index in topics {
        let node = &outline.nodes[index];
        // Among IDs, a heading without one is an entry only if it is dated as well.
        if !node.has_known_parts || (has_prefixes && node.caption.date.is_none()) {
            continue;
        }
        if stands_apart(outline, chosen, index) {
            chosen.insert(index);
        }
    }
}

fn start(source: Source, outline: &Outline, index: usize) -> Start {
    let node = &outline.nodes[index];
    let mut caption = node.caption.clone();
    let mut end = node.end;
    // "## D-001" may have its title in the next heading.
    if caption.title.is_empty()
        && !node.has_text
        && let Some(next) = outline.nodes.get(index + 1)
        && next.role != Role::Part
        && !next.caption.has_prefix()
        && next.level >= node.level
    {
        let below = Caption::read_title(source, next.line.content.clone());
        caption.title = below.title;
        caption.struck = below.struck;
        caption.date = caption.date.or(below.date);
        end = end.max(next.end);
    }
    // "### Sell at the dock" under "## 2031-03-02" was decided on that day.
    if caption.date.is_none()
        && let Some(parent) = node.parent
    {
        caption.date = outline.nodes[parent].caption.date;
    }
    Start {
        opening: Opening::Heading { level: node.level },
        span: node.line.span.start..end,
        line: node.line.number,
        caption,
    }
}
