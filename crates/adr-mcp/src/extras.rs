//! Arguments that a tool does not have. Hosts add their own to every call, which must not make it fail.

use crate::catalogue;
use adr_core::text;
use serde_json::{Map, Value};

/// Gemini CLI adds this to each tool's schema, to order its calls.
const OF_HOSTS: [&str; 1] = ["wait_for_previous"];
/// Parts of the names by which a model might try to answer for the person.
const OF_APPROVAL: [&str; 7] = [
    "accept",
    "approv",
    "choice",
    "confirm",
    "force",
    "inputresponses",
    "requeststate",
];
/// Enough for a few names, whatever was sent.
const LONGEST_LIST: usize = 200;

/// Takes them out of `given`, and words a note about those that the model may have meant the tool to use.
/// One that is surely a mistake stays in, so that the tool refuses it by name.
pub(crate) fn remove(tool: &str, given: &mut Map<String, Value>) -> Option<String> {
    let mut known: Vec<String> = catalogue::properties_of(tool)?
        .into_iter()
        .map(|(name, _)| name)
        .collect();
    // The catalogue has no room for these.
    match tool {
        "adr_search" => known.push("words".into()),
        "adr_compaction" => known.push("extract".into()),
        _ => {}
    }
    let mut ignored = Vec::new();
    given.retain(|name, _| {
        if OF_HOSTS.contains(&name.as_str()) || name.starts_with(['_', '$']) {
            return false;
        }
        let stays = known.iter().any(|known| resembles(name, known)) || is_approval(tool, name);
        if !stays {
            ignored.push(text::one_line(name));
        }
        stays
    });
    if ignored.is_empty() {
        return None;
    }
    let usage = catalogue::arguments_of(tool)?;
    Some(format!(
        "Ignored: {}. {tool} takes: {usage}",
        text::clip(&ignored.join(", "), LONGEST_LIST)
    ))
}

/// To ignore `domian` or `ID` would answer for the whole log, which is not what was asked.
fn resembles(name: &str, known: &str) -> bool {
    name.len().abs_diff(known.len()) <= 1
        && strsim::damerau_levenshtein(&name.to_lowercase(), known) <= 1
}

fn is_approval(tool: &str, name: &str) -> bool {
    let name = name.to_lowercase();
    // To ignore `status: accepted` would let the model believe that it took effect.
    if tool == "adr_propose" && name == "status" {
        return true;
    }
    ["adr_compaction", "adr_propose"].contains(&tool)
        && OF_APPROVAL.iter().any(|part| name.contains(part))
}
