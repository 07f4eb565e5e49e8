//! A link's target as it is written and as it is meant. A repair changes the folder or the number, and keeps the rest.

use crate::path;
use percent_encoding::percent_decode_str;
use std::borrow::Cow;

/// The path that a written target means: `use%20redis.md` and `shot\(1\).png` have escapes.
pub(crate) fn decode(written: &str) -> Cow<'_, str> {
    if !written.contains('\\') {
        return percent_decode_str(written).decode_utf8_lossy();
    }
    let mut plain = String::with_capacity(written.len());
    for (at, c) in written.char_indices() {
        let is_escape =
            c == '\\' && written[at + 1..].starts_with(|next: char| "()_[] ".contains(next));
        if !is_escape {
            plain.push(c);
        }
    }
    Cow::Owned(percent_decode_str(&plain).decode_utf8_lossy().into_owned())
}

/// Where in `written` the given prefix of its meaning ends.
pub(crate) fn end_of_prefix(written: &str, prefix: &str) -> Option<usize> {
    if written.starts_with(prefix) {
        return Some(prefix.len());
    }
    (0..=written.len())
        .find(|&end| written.is_char_boundary(end) && decode(&written[..end]) == prefix)
}

/// The two ends of a link.
#[derive(Clone, Copy)]
pub(crate) struct Route<'a> {
    /// The folder that the link starts from.
    pub(crate) folder: &'a str,
    pub(crate) target: &'a str,
}

/// `written`, which takes the old route, changed to take the new one. Changing it back gives the same bytes.
pub(crate) fn respell(written: &str, old: Route, new: Route) -> String {
    let mut steps: Vec<&str> = written.split('/').collect();
    // A leading `./` or `/` and a closing `/` are the author's habit, and stay.
    let opening = if matches!(steps[0], "." | "") {
        Some(steps.remove(0))
    } else {
        None
    };
    let closing = steps.pop_if(|last| last.is_empty());

    let mut respelled: Vec<String> = opening.into_iter().map(String::from).collect();
    match with_same_detour(&steps, old, new) {
        Some(kept) => respelled.extend(kept),
        None => respelled.extend(spelled_like(
            &path::relative(new.folder, new.target),
            &steps,
        )),
    }
    if respelled.is_empty() {
        respelled.push(".".into());
    }
    respelled.extend(closing.map(String::from));
    respelled.join("/")
}

/// The steps for a link that is not the shortest way, such as `../adr/0002-queue.md` from inside `adr`.
fn with_same_detour(steps: &[&str], old: Route, new: Route) -> Option<Vec<String>> {
    if decode(&steps.join("/")) == path::relative(old.folder, old.target)
        && old.target != new.folder
    {
        return None;
    }
    let climbs = steps.iter().take_while(|step| **step == "..").count();
    let new_climbs = (climbs + depth(new.folder)).checked_sub(depth(old.folder))?;
    let turning_point = path::join(old.folder, &"../".repeat(climbs));
    if path::join(new.folder, &"../".repeat(new_climbs)) != turning_point {
        return None;
    }
    let mut kept = vec!["..".to_owned(); new_climbs];
    if old.target == new.target {
        kept.extend(steps[climbs..].iter().map(|step| step.to_string()));
    } else {
        kept.extend(spelled_like(
            path::below(&turning_point, new.target)?,
            steps,
        ));
    }
    Some(kept)
}

fn depth(folder: &str) -> usize {
    folder.split('/').filter(|name| !name.is_empty()).count()
}

/// The steps of a path, each as one of `written` spells it, or else with what would end a link escaped.
fn spelled_like(wanted: &str, written: &[&str]) -> Vec<String> {
    let mut steps = Vec::new();
    for step in wanted.split('/').filter(|step| !step.is_empty()) {
        match written.iter().find(|spelling| decode(spelling) == step) {
            Some(spelling) => steps.push(spelling.to_string()),
            None => steps.push(path::link("", step)),
        }
    }
    steps
}
