//! Holds the project's files to the rules of its records.

use super::rules::{DEAD_GLOB, RULE_BROKEN};
use super::{Change, Finding, Findings, Severity};
use crate::Log;
use crate::code_rules::{self, Breach, CodeRule, RuleJudge, RuleTerms};
use crate::text::one_line;
use std::collections::{HashMap, HashSet};

/// Every breach of these rules, and each of their globs that matches no file.
#[doc(hidden)]
pub fn code(log: &Log, rules: &[CodeRule]) -> Vec<Finding> {
    if rules.is_empty() {
        return Vec::new();
    }
    let files = log.project().files();
    let mut findings = in_whole_tree(log, rules, &files, Severity::Error);
    findings.extend(dead_globs(log, rules, &files, |_, _| true));
    findings
}

impl Change {
    /// The breaches of these rules of the later log that the change adds. A rule that it adds is also tried on the old
    /// code, where it can only warn.
    #[doc(hidden)]
    pub fn code(&self, rules: &[CodeRule]) -> Vec<Finding> {
        if rules.is_empty() {
            return Vec::new();
        }
        let mut findings = self.in_added_lines(rules);

        let old_rules: Vec<CodeRule> = self.parents().flat_map(code_rules::of).collect();
        let known: HashSet<(&RuleTerms, bool)> = old_rules.iter().map(identity).collect();
        let mut new_rules = rules.to_vec();
        new_rules.retain(|rule| !known.contains(&identity(rule)));
        if new_rules.is_empty() && !self.removes_files() {
            return findings;
        }
        let files = self.after.project().files();
        // `tidy` drops those that were found above, at their own level.
        findings.extend(in_whole_tree(
            &self.after,
            &new_rules,
            &files,
            Severity::Warning,
        ));

        let old_files = self.before.project().files();
        let dead_before = code_rules::dead_globs(&old_rules, &old_files).into_iter();
        let dead_before: HashSet<_> = dead_before
            .map(|(rule, glob, _)| (identity(rule), glob))
            .collect();
        findings.extend(dead_globs(&self.after, rules, &files, |rule, glob| {
            !dead_before.contains(&(identity(rule), glob))
        }));
        findings
    }

    fn in_added_lines(&self, rules: &[CodeRule]) -> Vec<Finding> {
        let judge = RuleJudge::new(rules);
        let old_paths: HashMap<String, String> = self.touched_files();
        let mut files: Vec<String> = old_paths.keys().cloned().collect();
        files.retain(|file| judge.is_about(file));
        self.after.project().tree.expect_reads(&files);
        RULE_BROKEN.run(&self.after, |out| {
            for (file, mut breaches) in judge.in_files(&self.after, &files) {
                if code_rules::is_ignored(self.after.project(), file) {
                    continue;
                }
                for parent in self.parents() {
                    // A file that moves into a rule's scope brings its breaches as new ones.
                    let old_path = std::slice::from_ref(&old_paths[file]);
                    for (_, old) in judge.in_files(parent, old_path) {
                        breaches = Breach::new_among(breaches, &old);
                    }
                }
                for breach in breaches {
                    report(&rules[breach.rule], file, breach, Severity::Error, out);
                }
            }
        })
    }
}

/// A rule that starts to bind is a new one, even if a proposal had it before.
fn identity<'r>(rule: &'r CodeRule) -> (&'r RuleTerms, bool) {
    (rule.terms(), rule.binds())
}

fn in_whole_tree(
    log: &Log,
    rules: &[CodeRule],
    files: &[String],
    at_most: Severity,
) -> Vec<Finding> {
    if rules.is_empty() {
        return Vec::new();
    }
    RULE_BROKEN.run(log, |out| {
        let judge = RuleJudge::new(rules);
        let tree = &log.project().tree;
        if tree.is_history() {
            let wanted = files.iter().filter(|file| judge.is_about(file));
            tree.expect_reads(&Vec::from_iter(wanted.cloned()));
        }
        for (file, breaches) in judge.in_files(log, files) {
            for breach in breaches {
                report(&rules[breach.rule], file, breach, at_most, out);
            }
        }
    })
}

fn report(rule: &CodeRule, file: &str, breach: Breach, at_most: Severity, out: &mut Findings) {
    let record = rule.record;
    let (severity, condition) = match (rule.binds(), rule.is_warning) {
        (true, false) => (Severity::Error, String::new()),
        (true, true) => (Severity::Warning, String::new()),
        (false, _) => (
            Severity::Note,
            format!(" once it is accepted (it is {})", record.effective()),
        ),
    };
    let message = format!("{} {}{condition}", record.id(), rule.demand());
    let words = one_line(rule.say.as_deref().unwrap_or(record.title()));
    let repair = format!("{words} ({}:{})", record.path(), rule.line);
    if let Some(finding) = out.add_in_code((file, breach.line), message, repair) {
        finding.range = breach.range;
        finding.columns = breach.columns;
        finding.record = Some(record.id().into());
        out.lower_last_to(severity.min(at_most));
    }
}

fn dead_globs<'r>(
    log: &Log,
    rules: &'r [CodeRule],
    files: &[String],
    is_news: impl Fn(&'r CodeRule, &'r str) -> bool,
) -> Vec<Finding> {
    DEAD_GLOB.run(log, |out| {
        for (rule, glob, line) in code_rules::dead_globs(rules, files) {
            if !is_news(rule, glob) {
                continue;
            }
            let record = rule.record;
            out.add(
                (record.path(), line),
                glob,
                format!(
                    "`{}`, in a rule of {}, matches no file",
                    one_line(glob),
                    record.id()
                ),
                "correct the glob, which starts at the project's root, or remove it".into(),
            );
            if !rule.binds() {
                out.lower_last_to(Severity::Note);
            }
        }
    })
}
