//! Antora, the usual site for AsciiDoc, looks a page up from the folder `modules/NAME/pages`, wherever the link stands.

/// The folder that `xref:WRITTEN[]` starts from, for a page in `folder`.
///
/// `xref:adr/0002-queue.adoc[]` in `modules/team/pages/adr` starts from `modules/team/pages`. `./` and `../` start from
/// the page's own folder. So does a bare name, which works where the file is read outside the site.
pub(super) fn start<'a>(folder: &'a str, written: &str) -> &'a str {
    if written.starts_with('.') || !written.contains('/') {
        return folder;
    }
    pages_folder(folder).unwrap_or(folder)
}

/// The nearest folder `modules/NAME/pages` that is `folder` or holds it.
pub fn pages_folder(folder: &str) -> Option<&str> {
    let mut rest = folder;
    while let Some((above, name)) = rest.rsplit_once('/') {
        if name == "pages" && above.rsplit('/').nth(1) == Some("modules") {
            return Some(rest);
        }
        rest = above;
    }
    None
}
