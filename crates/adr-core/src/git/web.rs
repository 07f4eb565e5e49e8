//! Where a code host shows the project's files.

use super::Checkout;
use crate::Project;

impl Project {
    /// The address that a project path is appended to, to see that file on the default branch of the remote `origin`,
    /// or else of the first that has a host. It never holds a user's name or password.
    #[doc(hidden)]
    pub fn web_view(&self) -> Option<String> {
        let mut remotes = self.named_remotes();
        remotes.sort_by_key(|(name, _)| name != "origin");
        let mut address = remotes.iter().find_map(|(_, url)| files_of(url))?;
        let checkout = Checkout::around(self.root())?;
        for folder in self.root().strip_prefix(&checkout.top).ok()? {
            address += &crate::path::link("", &folder.to_string_lossy());
            address.push('/');
        }
        Some(address)
    }
}

fn files_of(remote: &str) -> Option<String> {
    let (scheme, authority, path) = match remote.split_once("://") {
        Some((scheme, rest)) => {
            let (authority, path) = rest.split_once('/')?;
            (scheme, authority, path)
        }
        // `git@example.com:acme/shop.git`.
        None => {
            let (authority, path) = remote.split_once(':')?;
            ("ssh", authority, path)
        }
    };
    let host = authority.rsplit('@').next()?;
    let (scheme, host) = match scheme {
        "http" | "https" => (scheme, host),
        // The port of SSH is not that of the web.
        "ssh" | "git" | "git+ssh" => ("https", host.split(':').next()?),
        _ => return None,
    };
    // A name with no dot is an alias in someone's SSH settings, or a drive.
    let is_host = host.contains('.')
        && host
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c));
    if !is_host || path.contains(['@', '?', '#']) {
        return None;
    }
    let path = path.trim_matches('/').trim_end_matches(".git");
    if let ("ssh.dev.azure.com", Some(("v3", rest))) = (host, path.split_once('/')) {
        let (project, repository) = rest.rsplit_once('/')?;
        return Some(format!(
            "https://dev.azure.com/{project}/_git/{repository}?path=/"
        ));
    }
    let files = match host {
        _ if path.contains("/_git/") => "?path=/",
        _ if host.contains("gitlab") => "/-/blob/HEAD/",
        "bitbucket.org" => "/src/HEAD/",
        _ if host == "codeberg.org" || host.contains("gitea") || host.contains("forgejo") => {
            "/src/"
        }
        _ => "/blob/HEAD/",
    };
    Some(format!(
        "{scheme}://{}/{path}{files}",
        host.trim_start_matches("ssh.")
    ))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_remote_gives_the_address_of_its_files_and_no_secret() {
        for (remote, address) in [
            (
                "git@github.com:acme/shop.git",
                "https://github.com/acme/shop/blob/HEAD/",
            ),
            (
                "https://me:secret@git.example.com/acme/shop/",
                "https://git.example.com/acme/shop/blob/HEAD/",
            ),
            (
                "ssh://git@gitlab.example.com:2222/a/b/shop.git",
                "https://gitlab.example.com/a/b/shop/-/blob/HEAD/",
            ),
            (
                "git@ssh.dev.azure.com:v3/acme/web/shop",
                "https://dev.azure.com/acme/web/_git/shop?path=/",
            ),
            ("https://me.too:se/cret@example.com/shop", ""),
            ("work:acme/shop.git", ""),
            ("/srv/git/shop.git", ""),
            ("javascript://example.com/shop", ""),
        ] {
            assert_eq!(
                super::files_of(remote).unwrap_or_default(),
                address,
                "{remote}"
            );
        }
    }
}
