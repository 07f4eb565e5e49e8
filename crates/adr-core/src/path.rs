//! Project-relative paths, which are strings with `/` on every platform.

/// The folder of a path; empty for the project root.
pub fn folder(path: &str) -> &str {
    &path[..last(b'/', path).unwrap_or(0)]
}

/// The last component of a path.
pub fn file_name(path: &str) -> &str {
    &path[last(b'/', path).map_or(0, |slash| slash + 1)..]
}

/// `relative` as seen from `folder`, with `.` and `..` resolved. It starts with `..` if it leaves the project.
pub fn join(folder: &str, relative: &str) -> String {
    let mut joined = String::with_capacity(folder.len() + relative.len() + 1);
    for part in folder.split('/').chain(relative.split('/')) {
        match part {
            "" | "." => {}
            ".." if !["", ".."].contains(&file_name(&joined)) => {
                joined.truncate(self::folder(&joined).len())
            }
            _ => joined.extend([if joined.is_empty() { "" } else { "/" }, part]),
        }
    }
    joined
}

/// The path that leads from `folder` to `target`.
pub fn relative(folder: &str, target: &str) -> String {
    let from: Vec<&str> = folder.split('/').filter(|part| !part.is_empty()).collect();
    let to: Vec<&str> = target.split('/').collect();
    let shared = from
        .iter()
        .zip(&to[..to.len() - 1])
        .take_while(|(a, b)| a == b)
        .count();
    "../".repeat(from.len() - shared) + &to[shared..].join("/")
}

/// The rest of `path` if it lies below `folder`.
pub fn below<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    if folder.is_empty() {
        return (!leaves_project(path)).then_some(path);
    }
    path.strip_prefix(folder)?.strip_prefix('/')
}

/// A relative link from a file in `folder` to `target`, with what would end a link escaped.
pub fn link(folder: &str, target: &str) -> String {
    let mut link = String::new();
    for c in relative(folder, target).chars() {
        if c.is_ascii_control() || " ()<>[]#?%\"'`|\\:".contains(c) {
            link.push_str(percent_encoding::percent_encode_byte(c as u8));
        } else {
            link.push(c);
        }
    }
    link
}

pub(crate) fn leaves_project(path: &str) -> bool {
    path == ".." || path.starts_with("../")
}

/// A file name without its extension.
pub(crate) fn stem(path: &str) -> &str {
    let name = file_name(path);
    &name[..last(b'.', name).unwrap_or(name.len())]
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
