//! Which files a rule is about.

use super::{CodeRule, Demand, shown};
use crate::{Log, Markup, Project, globs, path, tree};
use globset::{Glob, GlobBuilder, GlobSet, GlobSetBuilder};
use ignore::gitignore::GitignoreBuilder;
use std::collections::HashMap;

/// The files that a walk of the project obeys, with the one that wins first.
const IGNORE_FILES: [&str; 2] = [".ignore", ".gitignore"];
const EXCLUDE_FILE: &str = ".git/info/exclude";

/// The globs of some rules. Many rules share theirs, so each is matched once.
pub(super) struct Scopes {
    set: GlobSet,
    /// For each pattern of the set, the number of the glob that it comes from.
    globs: Vec<usize>,
    count: usize,
    by_rule: Vec<Scope>,
}

/// The numbers of one rule's globs.
struct Scope {
    within: Vec<usize>,
    except: Vec<usize>,
    forbidden: Vec<usize>,
}

impl Scopes {
    pub(super) fn of(rules: &[CodeRule]) -> Self {
        let mut builder = GlobSetBuilder::new();
        let mut sources = Vec::new();
        let mut numbers: HashMap<(&str, &str), usize> = HashMap::new();
        let mut by_rule = Vec::new();
        for rule in rules {
            let root = rule.record.root();
            let forbidden = match &rule.terms.demand {
                Demand::ForbidPaths(paths) => &paths[..],
                _ => &[],
            };
            let lists = [&rule.terms.within[..], &rule.terms.except[..], forbidden];
            let [within, except, forbidden] = lists.map(|list| {
                let mut numbered = Vec::new();
                for glob in list {
                    let next = numbers.len();
                    let number = *numbers.entry((root, glob)).or_insert(next);
                    if number == next {
                        let patterns = globs::patterns(root, glob);
                        for compiled in patterns.iter().flat_map(|pattern| compile(pattern)) {
                            builder.add(compiled);
                            sources.push(number);
                        }
                    }
                    numbered.push(number);
                }
                numbered
            });
            by_rule.push(Scope {
                within,
                except,
                forbidden,
            });
        }
        Self {
            // Each glob was compiled when its rule was read.
            set: builder.build().unwrap_or_default(),
            globs: sources,
            count: numbers.len(),
            by_rule,
        }
    }

    /// The positions of the rules that are about a file. A rule that forbids paths is about those alone.
    pub(super) fn rules_for(&self, file: &str) -> Vec<usize> {
        let mut matched = vec![false; self.count];
        self.mark_matches(file, &mut matched);
        let has_any = |globs: &[usize]| globs.iter().any(|&glob| matched[glob]);
        let admits = |globs: &[usize]| globs.is_empty() || has_any(globs);
        let mut rules = Vec::new();
        for (position, scope) in self.by_rule.iter().enumerate() {
            if admits(&scope.within) && admits(&scope.forbidden) && !has_any(&scope.except) {
                rules.push(position);
            }
        }
        rules
    }

    fn mark_matches(&self, file: &str, matched: &mut [bool]) {
        for pattern in self.set.matches(file) {
            matched[self.globs[pattern]] = true;
        }
    }
}

/// Each glob of `in` or `except` that matches none of the files, with its rule and its line.
pub(crate) fn dead_globs<'r, 'a>(
    rules: &'r [CodeRule<'a>],
    files: &[String],
) -> Vec<(&'r CodeRule<'a>, &'r str, usize)> {
    let scopes = Scopes::of(rules);
    let mut matched = vec![false; scopes.count];
    for &glob in scopes.by_rule.iter().flat_map(|scope| &scope.forbidden) {
        let is_also_scope = |it: &Scope| it.within.contains(&glob) || it.except.contains(&glob);
        matched[glob] = !scopes.by_rule.iter().any(is_also_scope);
    }
    for file in files {
        if !matched.contains(&false) {
            break;
        }
        scopes.mark_matches(file, &mut matched);
    }
    let mut dead = Vec::new();
    for (rule, scope) in rules.iter().zip(&scopes.by_rule) {
        let numbers = scope.within.iter().chain(&scope.except);
        let written = rule.terms.within.iter().chain(&rule.terms.except);
        for ((&number, glob), &line) in numbers.zip(written).zip(&rule.glob_lines) {
            if !matched[number] {
                dead.push((rule, glob.as_str(), line));
            }
        }
    }
    dead
}

pub(super) fn validate(glob: &str) -> Result<(), String> {
    if glob.is_empty() || glob == "." {
        return Err("a glob is empty; write `\"**\"` for every file".into());
    }
    if glob.starts_with('!') {
        return Err(format!(
            "list {} under `except`, without its `!`",
            shown(glob)
        ));
    }
    match compile(glob).and_then(|compiled| GlobSet::new([compiled])) {
        Ok(_) => Ok(()),
        Err(error) => Err(format!("{} is no glob: {}", shown(glob), error.kind())),
    }
}

fn compile(pattern: &str) -> Result<Glob, globset::Error> {
    GlobBuilder::new(pattern).literal_separator(true).build()
}

/// Whether no rule is about this file, which need not exist yet: it is a part of the log, or the project ignores it.
pub fn is_exempt(log: &Log, file: &str) -> bool {
    log.is_own_file(file) || is_new_record(log, file) || is_ignored(log.project(), file)
}

/// A document that is about to be created in a root.
fn is_new_record(log: &Log, file: &str) -> bool {
    let mut roots = log.roots().iter();
    Markup::of(file).is_some()
        && roots.any(|root| !root.is_empty() && path::below(root, file).is_some())
        && matches!(log.project().read_up_to(file, 0), Ok(None))
}

/// Whether a walk of the project would pass over this file.
pub(crate) fn is_ignored(project: &Project, file: &str) -> bool {
    if !path::folder(file).split('/').all(tree::may_hold_records) {
        return true;
    }
    let mut folder = file;
    while !folder.is_empty() {
        folder = path::folder(folder);
        let below = path::below(folder, file).unwrap_or(file);
        for name in IGNORE_FILES {
            if let Some(is_ignored) = listed_in(project, &path::join(folder, name), below) {
                return is_ignored;
            }
        }
    }
    listed_in(project, EXCLUDE_FILE, file).unwrap_or(false)
}

/// `None` if the ignore file says nothing of `file`.
fn listed_in(project: &Project, ignore_file: &str, file: &str) -> Option<bool> {
    let mut builder = GitignoreBuilder::new("");
    for line in project.read_text(ignore_file).ok()??.lines() {
        // Git passes over a faulty line too.
        let _ = builder.add_line(None, line);
    }
    let patterns = builder.build().ok()?;
    let found = patterns.matched_path_or_any_parents(file, false);
    (!found.is_none()).then(|| found.is_ignore())
}
