//! Project-relative paths, which are strings with `/` on every platform.

/// The file of a project's settings.
pub(crate) const SETTINGS: &str = ".adr.yaml";

/// What would end a link, or change its meaning, in one of the markups or in a table.
const SPECIAL_IN_LINKS: &str = " ()<>[]#?%\"'`|\\:";

/// The folder of a path; empty for the project root.
pub fn folder(path: &str) -> &str {
    match last(b'/', path) {
        Some(slash) => &path[..slash],
        None => "",
    }
}

/// The last component of a path.
pub fn file_name(path: &str) -> &str {
    match last(b'/', path) {
        Some(slash) => &path[slash + 1..],
        None => path,
    }
}

/// `relative` as seen from `folder`, with `.` and `..` resolved. It starts with `..` if it leaves
/// the project.
pub fn join(folder: &str, relative: &str) -> String {
    let mut joined = String::with_capacity(folder.len() + relative.len() + 1);
    for part in folder.split('/').chain(relative.split('/')) {
        if part.is_empty() || part == "." {
            continue;
        }
        // Above the project there is no name left to take back, so `..` is kept.
        if part == ".." && !matches!(file_name(&joined), "" | "..") {
            joined.truncate(self::folder(&joined).len());
            continue;
        }
        if !joined.is_empty() {
            joined.push('/');
        }
        joined.push_str(part);
    }
    joined
}

/// The path that leads from `folder` to `target`.
pub fn relative(folder: &str, target: &str) -> String {
    let from: Vec<&str> = folder.split('/').filter(|part| !part.is_empty()).collect();
    let to: Vec<&str> = target.split('/').collect();
    let target_folders = &to[..to.len() - 1];
    let shared = from
        .iter()
        .zip(target_folders)
        .take_while(|(one, other)| one == other)
        .count();
    let way_up = "../".repeat(from.len() - shared);
    way_up + &to[shared..].join("/")
}

/// The rest of `path` if it lies below `folder`.
pub fn below<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    if !folder.is_empty() {
        return path.strip_prefix(folder)?.strip_prefix('/');
    }
    if leaves_project(path) {
        return None;
    }
    Some(path)
}

/// A relative link from a file in `folder` to `target`, with what would end a link escaped.
pub fn link(folder: &str, target: &str) -> String {
    let mut link = String::new();
    for c in relative(folder, target).chars() {
        if c.is_ascii_control() || SPECIAL_IN_LINKS.contains(c) {
            link.push_str(percent_encoding::percent_encode_byte(c as u8));
        } else {
            link.push(c);
        }
    }
    link
}

/// A path as someone wrote it, with `.`, `..` and needless slashes resolved.
pub(crate) fn normal(path: &str) -> String {
    join("", path)
}

/// Whether a normal path lies outside the project.
pub(crate) fn leaves_project(path: &str) -> bool {
    path == ".." || path.starts_with("../")
}

/// A file name without its extension.
pub(crate) fn stem(path: &str) -> &str {
    let name = file_name(path);
    match last(b'.', name) {
        Some(dot) => &name[..dot],
        None => name,
    }
}

/// Every record's path is taken apart many times, and the standard search is slow on short texts.
fn last(byte: u8, text: &str) -> Option<usize> {
    memchr::memrchr(byte, text.as_bytes())
}

/// A relative path of the platform, as a project path.
pub(crate) fn from_native(path: &std::path::Path) -> String {
    let text = path.to_string_lossy();
    if cfg!(windows) {
        text.replace('\\', "/")
    } else {
        text.into_owned()
    }
}
