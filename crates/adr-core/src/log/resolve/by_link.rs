//! The record that a link's target means.

use super::{End, Guessing, Resolver, Site};
use crate::claims::Reference;
use crate::id::Id;
use crate::log::table::EntryIndex;
use crate::markup::Markup;
use crate::path;
use crate::vocabulary::names;

/// What a site generator leaves off the path of a page.
const PAGE_ENDINGS: [&str; 7] = [
    "",
    ".md",
    ".mdx",
    ".rst",
    ".adoc",
    "/README.md",
    "/index.md",
];
/// What stands between a repository and a branch in the URLs of GitLab, GitHub and Bitbucket.
const BRANCH_MARKERS: [&str; 4] = ["/-/blob/", "/blob/", "/tree/", "/src/"];
const MAIN_BRANCHES: [&str; 5] = ["main", "master", "trunk", "develop", "HEAD"];
/// A branch such as `team/feature/queue` has slashes too, so the file's path may start after any of the first few.
const MOST_BRANCH_PARTS: usize = 4;

impl Resolver<'_> {
    pub(super) fn by_link(self, target: &str, reference: &Reference, site: Site) -> End {
        if target.contains("://") || target.starts_with("//") {
            let record = self.by_url(target, site);
            return match record.or_else(|| self.by_stale_url(target, site)) {
                Some(record) => End::Local(record),
                None => End::external(reference),
            };
        }
        let target = target.split_once('?').map_or(target, |(path, _)| path);
        let target = target.trim_end_matches('/');
        let start = if target.starts_with('/') {
            ""
        } else {
            site.folder
        };
        let full = path::join(start, target);
        if let Some(record) = self.by_path(&full) {
            return End::Local(record);
        }
        // "[ADR-1](docs/adr/0001-poll.md)" is written from the project root, without the slash.
        if let Some(record) = self.by_path(&path::join("", target)) {
            return End::Local(record);
        }
        if self.leads_out_of_the_log(target, &full) {
            return End::external(reference);
        }
        self.by_broken_link(target, reference, site)
    }

    /// The record at a path, which may lack its extension or have that of the built page: "[ADR-1](0001-poll.html)".
    pub(in crate::log) fn by_path(self, full: &str) -> Option<EntryIndex> {
        if let Some(record) = self.entries.whole_file(full) {
            return Some(record);
        }
        let page = full.strip_suffix(".html").unwrap_or(full);
        PAGE_ENDINGS
            .iter()
            .find_map(|ending| self.entries.whole_file(&[page, ending].concat()))
    }

    /// `https://example.com/acme/shop/blob/main/docs/adr/0001-poll.md` is our record if `acme/shop` is a remote.
    pub(in crate::log) fn by_url(self, url: &str, site: Site) -> Option<EntryIndex> {
        let (repository, branch_and_path) = BRANCH_MARKERS
            .iter()
            .find_map(|marker| url.split_once(marker))?;
        let record = branch_and_path
            .match_indices('/')
            .take(MOST_BRANCH_PARTS)
            .find_map(|(slash, _)| self.by_path(&branch_and_path[slash + 1..]))?;
        // The name follows the three slashes of `https://example.com/`.
        let name = repository.splitn(4, '/').nth(3)?.to_lowercase();

        let remotes = self.surroundings.remotes();
        let is_ours = if remotes.is_empty() {
            site.guessing == Guessing::Allowed
        } else {
            remotes.iter().any(|remote| has_name(remote, &name))
        };
        is_ours.then_some(record)
    }

    /// `src/poll.rs` in `https://example.com/acme/shop/blob/main/src/poll.rs`, if `acme/shop` is a remote. A URL with a
    /// tag or a commit shows the file as it was, whatever became of it.
    pub(crate) fn path_on_main_branch(self, url: &str) -> Option<&str> {
        let (repository, branch_and_path) = BRANCH_MARKERS
            .iter()
            .find_map(|marker| url.split_once(marker))?;
        let (branch, file) = branch_and_path.split_once('/')?;
        let name = repository.splitn(4, '/').nth(3)?.to_lowercase();
        let is_ours = |remote: &String| has_name(remote, &name);
        let is_main = MAIN_BRANCHES.contains(&branch);
        (is_main && self.surroundings.remotes().iter().any(is_ours)).then_some(file)
    }

    /// A URL that ends in `0001-poll.md` still means the one record that has since become `0003-poll.md`.
    fn by_stale_url(self, url: &str, site: Site) -> Option<EntryIndex> {
        let (folder, name) = url.rsplit_once('/')?;
        let slug = Id::numbered(path::stem(name))?.slug().to_lowercase();
        if slug.is_empty() {
            return None;
        }
        let &[record] = self.keys.with_slug(self.entries, &slug)? else {
            return None;
        };
        let new_name = path::file_name(&self.entries.file_of(record).path);
        self.by_url(&format!("{folder}/{new_name}"), site)
    }

    /// Whether a target that is no record was never meant to be one. `full` is its path in the project.
    fn leads_out_of_the_log(self, target: &str, full: &str) -> bool {
        let is_in_root = self.entries.is_in_a_root(full);
        // "[ADR-1](../../../billing/docs/adr/0001-poll.md)" is in another repository.
        if !is_in_root && path::leaves_project(full) {
            return true;
        }
        if !is_document(target) {
            return false;
        }
        // "[the first plan](../plans/0001-poll.md)"
        if !is_in_root && !is_in_folder_named_like_a_log(target) {
            return true;
        }
        self.surroundings.has_file(full)
    }

    /// The record that was moved or renamed after the link was written.
    fn by_broken_link(self, target: &str, reference: &Reference, site: Site) -> End {
        let name = name_in(target);
        let may_name_a_record =
            is_document(target) || is_in_folder_named_like_a_log(target) || !target.contains('/');
        if may_name_a_record {
            // Antora writes `decisions:0001-poll.adoc`, with the module first.
            let page = name.rsplit_once(':').map_or(name, |(_, page)| page);
            if let Some(end) = self.by_name(page, reference, site) {
                return end;
            }
        }
        // The text of "[ADR-1](poll.md)" counts only because the target has no number to contradict it.
        if Id::numbered(name).is_some() {
            return End::missing(reference);
        }
        let Some(in_text) = &reference.name else {
            return End::external(reference);
        };
        self.by_name(in_text, reference, site)
            .unwrap_or_else(|| End::missing(reference))
    }
}

/// Whether a remote such as `git@example.com:Acme/shop.git` is the repository `acme/shop`.
fn has_name(remote: &str, name: &str) -> bool {
    let remote = remote.to_lowercase();
    let host = remote.trim_end_matches(".git").strip_suffix(name);
    host.is_some_and(|host| host.ends_with(['/', ':']))
}

fn is_document(target: &str) -> bool {
    Markup::of(target).is_some() || target.ends_with(".html")
}

fn is_in_folder_named_like_a_log(target: &str) -> bool {
    let folder = path::folder(target).to_lowercase();
    folder.contains("adr") || folder.contains("decision")
}

/// `0001-poll` for both `0001-poll.md` and `0001-poll/README.md`.
fn name_in(target: &str) -> &str {
    let name = if is_document(target) {
        path::stem(target)
    } else {
        path::file_name(target)
    };
    if names::is_front_page(name) {
        return path::file_name(path::folder(target));
    }
    name
}
