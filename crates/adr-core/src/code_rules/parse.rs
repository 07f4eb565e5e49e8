//! From the YAML of a block to its rules. Each item is read by itself, so that a faulty one stops no other.

use super::blocks::Block;
use super::{CodeRule, Demand, Malformed, Pattern, RuleTerms, StatedRules, judge, shown};
use crate::yaml::outline::{self, Entry, Kind, Node};
use crate::{Record, globs, text};

const DEMANDS: [&str; 5] = [
    "forbid",
    "forbid-regex",
    "require",
    "require-regex",
    "forbid-path",
];
const OPTIONS: [&str; 4] = ["in", "except", "say", "level"];
/// In bytes. Nobody types a longer rule, and each is compiled whenever it is tried.
const LONGEST_ITEM: usize = 4096;
/// The rules of one file. More are generated, and each takes memory for its regex.
const MOST_RULES: usize = 500;

/// One item of the list, as written.
struct Item {
    /// Its line in the file, from 1.
    line: usize,
    yaml: String,
}

struct Fault {
    line: usize,
    reason: String,
}

pub(super) fn block<'a>(record: Record<'a>, block: &Block, stated: &mut StatedRules<'a>) {
    for item in items(block) {
        let is_one_too_many = stated.rules.len() >= MOST_RULES;
        let read = if is_one_too_many {
            Err(item.fault(format!(
                "this file has over {MOST_RULES} rules, and the rest are not read; join some in one regex"
            )))
        } else {
            item.rule(record)
        };
        match read {
            Ok(rule) => stated.rules.push(rule),
            Err(Fault { line, reason }) => stated.malformed.push(Malformed {
                record,
                line,
                reason: text::one_line(&reason),
            }),
        }
        if is_one_too_many {
            return;
        }
    }
}

/// An item starts at each dash that is indented no deeper than the block's first line.
fn items(block: &Block) -> Vec<Item> {
    // A block that is pasted from a web page is often indented with no-break spaces.
    let yaml = block.yaml.replace('\u{a0}', " ");
    let mut items: Vec<Item> = Vec::new();
    let mut margin = None;
    for (line, number) in yaml.lines().zip(block.first_line..) {
        let words = line.trim_start();
        let indent = line.len() - words.len();
        let is_empty = words.is_empty() || words.starts_with('#');
        let starts_item = match margin {
            None => !is_empty,
            Some(margin) => indent <= margin && (words == "-" || words.starts_with("- ")),
        };
        if starts_item {
            margin.get_or_insert(indent);
            items.push(Item {
                line: number,
                yaml: String::new(),
            });
        }
        if let Some(item) = items.last_mut() {
            item.yaml.extend([line, "\n"]);
        }
    }
    items
}

impl Item {
    fn rule<'a>(&self, record: Record<'a>) -> Result<CodeRule<'a>, Fault> {
        let entries = self.entries()?;
        let fields = self.fields(&entries)?;
        let value_of = |name| fields.iter().find(|(key, _)| *key == name).map(|it| it.1);

        let demand = self.demand(&fields)?;
        let mut glob_lines = Vec::new();
        let within = self.globs(value_of("in"), &mut glob_lines)?;
        let except = self.globs(value_of("except"), &mut glob_lines)?;
        if within.is_empty() && matches!(demand, Demand::Require(_)) {
            let reason = "this would require it of every file; name the files with `in`";
            return Err(self.fault(reason.into()));
        }
        Ok(CodeRule {
            record,
            line: self.line,
            say: value_of("say").map(|say| self.words(say)).transpose()?,
            is_warning: self.is_warning(value_of("level"))?,
            terms: RuleTerms {
                demand,
                within,
                except,
            },
            glob_lines,
        })
    }

    /// A block of one rule may lack its dash.
    fn entries(&self) -> Result<Vec<Entry>, Fault> {
        if self.yaml.len() > LONGEST_ITEM {
            return Err(self.fault(format!("this rule is over {LONGEST_ITEM} bytes; split it")));
        }
        let documents = outline::of_part(&self.yaml, self.line - 1);
        let mut nodes = documents.map_err(|reason| self.fault(reason))?;
        loop {
            match (nodes.pop().map(|node| node.kind), nodes.is_empty()) {
                (Some(Kind::List(items)), true) => nodes = items,
                (Some(Kind::Mapping(_, entries)), true) => return Ok(entries),
                _ => {
                    let reason = "this is no rule; write one as `- forbid: TEXT`, with a space after the colon";
                    return Err(self.fault(reason.into()));
                }
            }
        }
    }

    /// Each key with its value.
    fn fields<'e>(&self, entries: &'e [Entry]) -> Result<Vec<(&'e str, &'e Node)>, Fault> {
        let known = || DEMANDS.into_iter().chain(OPTIONS);
        let mut fields = Vec::new();
        for Entry { key: place, value } in entries {
            let key = match &place.kind {
                Kind::Scalar(key) => key.as_str(),
                _ => "",
            };
            let reason = if !known().any(|known| known == key) {
                match text::nearest(key, known()) {
                    Some(near) => format!("unknown key {}; did you mean `{near}`?", shown(key)),
                    None => {
                        let keys = Vec::from_iter(known()).join(", ");
                        format!("unknown key {}; the keys are {keys}", shown(key))
                    }
                }
            } else if fields.iter().any(|(earlier, _)| *earlier == key) {
                format!(
                    "`{key}` is given twice; start each rule with `- `, and write several globs as `[a, b]`"
                )
            } else if matches!(value.kind, Kind::Absent) {
                // `forbid: #include` is a comment to YAML.
                format!("`{key}` has no value; put one that starts with `#` or `!` in quotes")
            } else {
                fields.push((key, value));
                continue;
            };
            return Err(self.fault_at(place, reason));
        }
        Ok(fields)
    }

    fn demand(&self, fields: &[(&str, &Node)]) -> Result<Demand, Fault> {
        let mut demands = fields.iter().filter(|(key, _)| DEMANDS.contains(key));
        let (Some(&(key, value)), None) = (demands.next(), demands.next()) else {
            let kinds = DEMANDS.join(", ");
            return Err(self.fault(format!("a rule needs exactly one of {kinds}")));
        };
        if key == "forbid-path" {
            let paths = self.globs(Some(value), &mut Vec::new())?;
            return Ok(Demand::ForbidPaths(paths));
        }
        let words = self.words(value)?;
        let pattern = if key.ends_with("-regex") {
            judge::validate(&words).map_err(|reason| self.fault_at(value, reason))?;
            Pattern::Regex(words)
        } else {
            Pattern::Text(words)
        };
        if key.starts_with("forbid") {
            Ok(Demand::Forbid(pattern))
        } else {
            Ok(Demand::Require(pattern))
        }
    }

    fn is_warning(&self, level: Option<&Node>) -> Result<bool, Fault> {
        let Some(level) = level else {
            return Ok(false);
        };
        match self.words(level)?.as_str() {
            "error" => Ok(false),
            "warning" => Ok(true),
            other => {
                let reason = format!("{} is no level; use `error` or `warning`", shown(other));
                Err(self.fault_at(level, reason))
            }
        }
    }

    /// One glob, several with commas, or a list. The line of each is added to `lines`.
    fn globs(&self, value: Option<&Node>, lines: &mut Vec<usize>) -> Result<Vec<String>, Fault> {
        let Some(value) = value else {
            return Ok(Vec::new());
        };
        let nodes = match &value.kind {
            Kind::List(items) if !items.is_empty() => items,
            _ => std::slice::from_ref(value),
        };
        let mut found = Vec::new();
        for node in nodes {
            for written in globs::listed(&self.words(node)?) {
                let glob = written.trim().trim_start_matches("./");
                let glob = glob.trim_start_matches('/');
                super::scope::validate(glob).map_err(|reason| self.fault_at(node, reason))?;
                found.push(glob.to_owned());
                lines.push(self.line_of(node));
            }
        }
        Ok(found)
    }

    fn words(&self, node: &Node) -> Result<String, Fault> {
        match &node.kind {
            Kind::Scalar(words) if !words.trim().is_empty() => {
                // A value below `|` or `>` ends with a line feed.
                Ok(words.trim_end_matches('\n').into())
            }
            _ => {
                let reason = "one text is needed here; put it in quotes if it has brackets, braces or a colon";
                Err(self.fault_at(node, reason.into()))
            }
        }
    }

    fn line_of(&self, node: &Node) -> usize {
        let before = self.yaml.chars().take(node.range.start);
        self.line + before.filter(|&c| c == '\n').count()
    }

    fn fault(&self, reason: String) -> Fault {
        Fault {
            line: self.line,
            reason,
        }
    }

    fn fault_at(&self, node: &Node, reason: String) -> Fault {
        Fault {
            line: self.line_of(node),
            reason,
        }
    }
}
