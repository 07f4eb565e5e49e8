//! What an edit does against the rules that current records state for code.

use crate::missteps::is_inside;
use crate::notices::{Advice, BYTES, MOST_ITEMS, Notice, NoticeKind, PATH_BYTES};
use crate::versions::Versions;
use crate::{Call, Caller, FileEdit};
use adr_core::code_rules::{self, Breach, CodeRule, RuleJudge};
use adr_core::text::{clip, clip_at_word};
use adr_core::{Log, RuleNotices};
use std::path::Path;

/// An author's advice is a sentence or two. More would crowd out the other rules.
const SAY_BYTES: usize = 160;

/// The rules that an edit breaks.
pub(crate) struct Broken {
    pub(crate) notice: Notice,
    /// The settings ask for such an edit to be stopped, and it has not been made yet.
    pub(crate) is_refused: bool,
}

/// What an edit does to the breaches of one rule.
#[derive(Clone, Default)]
struct Balance {
    before: usize,
    after: usize,
    /// The place of the first breach that is new.
    first_new: Option<String>,
}

pub(crate) fn of(call: &Call, log: &Log, caller: &Caller) -> Option<Broken> {
    let mode = log.project().settings().rule_notices;
    if mode == RuleNotices::Off {
        return None;
    }
    let mut rules = code_rules::of(log);
    rules.retain(CodeRule::binds);
    if rules.is_empty() {
        return None;
    }
    let balances = balances(call, log, caller, &rules);

    let mut broken = Vec::new();
    for (rule, balance) in rules.iter().zip(&balances) {
        if let Some(place) = &balance.first_new
            && balance.after >= balance.before
        {
            let is_grave = !rule.is_warning && balance.after > balance.before;
            broken.push((is_grave, rule, place));
        }
    }
    broken.sort_by_key(|(is_grave, ..)| !is_grave);
    let &(is_grave, gravest, _) = broken.first()?;
    // Whoever mends old code must never be stopped halfway.
    let mends = balances.iter().any(|it| it.after < it.before);
    let is_refused = mode == RuleNotices::Deny && caller.can_deny && is_grave && !mends;
    let opening = if is_refused {
        "This edit was not made, since it breaks a decision of the project. Follow the rule, or ask the user:"
    } else {
        "⚠️ This edit breaks a decision of the project:"
    };
    let items = broken.iter().take(MOST_ITEMS);
    let notice = Notice {
        kind: NoticeKind::BrokenRule,
        paths: Vec::new(),
        opening: opening.into(),
        items: items.map(|(_, rule, place)| item(rule, place)).collect(),
        caveat: None,
        advice: Advice::show(gravest.record, "gives the decision"),
    };
    Some(Broken { notice, is_refused })
}

/// One for each rule.
fn balances(call: &Call, log: &Log, caller: &Caller, rules: &[CodeRule]) -> Vec<Balance> {
    let judge = RuleJudge::new(rules);
    let is_ruled = |file: &Path| {
        let path = log.project().relative(&call.folder.join(file));
        is_inside(&path) && judge.is_about(&path)
    };
    let mut edits: Vec<&FileEdit> = call.edits.iter().collect();
    edits.retain(|edit| edit.files().any(is_ruled));
    let versions = Versions::of(&edits, log.project(), &call.folder, caller);
    let breaches_in = |file: &str, text: Option<&str>| match text {
        Some(text) if is_inside(file) && !code_rules::is_exempt(log, file) => {
            judge.in_text(file, text)
        }
        _ => Vec::new(),
    };

    let mut balances = vec![Balance::default(); rules.len()];
    for (file, after) in &versions.after {
        let old_path = versions.old_path(file);
        let before = breaches_in(old_path, versions.text_before(file));
        let now = breaches_in(file, after.as_deref());
        // The old breaches of a file that moves are counted at its old path.
        if old_path == file {
            for breach in &before {
                balances[breach.rule].before += 1;
            }
        }
        for breach in &now {
            balances[breach.rule].after += 1;
        }
        for breach in Breach::new_among(now, &before) {
            let first = &mut balances[breach.rule].first_new;
            first.get_or_insert_with(|| place(file, &breach));
        }
    }
    balances
}

fn place(file: &str, breach: &Breach) -> String {
    let file = clip(file, PATH_BYTES);
    match breach.range {
        Some(_) => format!("{file}:{}", breach.line),
        None => file.into(),
    }
}

/// "ADR-0004 forbids `moment` (src/a.js:3): Use date-fns"
fn item(rule: &CodeRule, place: &str) -> String {
    let say = rule.say.as_deref().unwrap_or(rule.record.title());
    let say = clip_at_word(say.trim_end_matches('.'), SAY_BYTES);
    let item = format!("{} {} ({place}): {say}", rule.record.id(), rule.demand());
    // It must fit beside the opening and the advice, or none would be shown.
    clip(&item, BYTES / 2).into()
}
