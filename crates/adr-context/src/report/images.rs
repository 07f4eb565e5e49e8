//! Puts the project's own images into the page.

use super::site::candidates;
use adr_core::{Project, Record};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

const MOST_BYTES_EACH: u64 = 2 << 20;
const MOST_BYTES_IN_ALL: usize = 20 << 20;
/// What browsers show. They run nothing in an image, not even in an SVG.
const TYPES: [&str; 5] = [
    "image/png",
    "image/jpeg",
    "image/gif",
    "image/webp",
    "image/avif",
];
pub(super) const SVG: &str = "image/svg+xml";

pub(super) struct Images<'a> {
    project: &'a Project,
    room: usize,
}

pub(super) enum Image {
    /// An address that holds the image itself.
    Embedded(String),
    /// A file of the project that is left out, and why.
    Left(String, &'static str),
    /// It is no file of the project.
    Foreign,
}

impl<'a> Images<'a> {
    pub(super) fn of(project: &'a Project) -> Self {
        Self {
            project,
            room: MOST_BYTES_IN_ALL,
        }
    }

    pub(super) fn find(&mut self, from: Record, written: &str) -> Image {
        if let Some((_, data)) = written
            .strip_prefix("data:")
            .and_then(|rest| rest.split_once(";base64,"))
        {
            let bytes = STANDARD.decode(data).unwrap_or_default();
            return type_of(&bytes).map_or(Image::Foreign, |kind| {
                Image::Embedded(address(kind, &bytes))
            });
        }
        let files = candidates(from, written.split('#').next().unwrap_or(written), "images");
        for file in &files {
            // A symbolic link may lead anywhere.
            let real = self.project.relative(&self.project.root().join(file));
            if real.starts_with('/')
                || real.contains(':')
                || real.split('/').any(|name| name == ".." || name == ".git")
            {
                return Image::Foreign;
            }
            match self.project.read_up_to(&real, MOST_BYTES_EACH) {
                Ok(Some(bytes)) => return self.embed(file, &bytes),
                Ok(None) => {}
                Err(_) => return Image::Left(file.clone(), "over 2 MiB, or unreadable"),
            }
        }
        files
            .into_iter()
            .next()
            .map_or(Image::Foreign, |file| Image::Left(file, "not found"))
    }

    fn embed(&mut self, file: &str, bytes: &[u8]) -> Image {
        match (type_of(bytes), self.room.checked_sub(bytes.len())) {
            (Some(kind), Some(room)) => {
                self.room = room;
                Image::Embedded(address(kind, bytes))
            }
            (Some(_), None) => {
                Image::Left(file.into(), "the report holds at most 20 MiB of images")
            }
            (None, _) => Image::Left(file.into(), "not an image that browsers show"),
        }
    }
}

/// The content decides, so that `![](.env)` copies no secret into a page that is passed around.
fn type_of(bytes: &[u8]) -> Option<&'static str> {
    if let Some(kind) = infer::get(bytes)
        .map(|kind| kind.mime_type())
        .filter(|kind| TYPES.contains(kind))
    {
        return Some(kind);
    }
    let mut tokens = html5gum::Tokenizer::new(bytes).flatten();
    let first = tokens.find(|token| match token {
        html5gum::Token::String(text) => !String::from_utf8_lossy(text)
            .trim_matches(['\u{feff}', ' ', '\t', '\r', '\n', ']', '>'])
            .is_empty(),
        other => matches!(other, html5gum::Token::StartTag(_)),
    });
    matches!(first?, html5gum::Token::StartTag(tag) if *tag.name == b"svg").then_some(SVG)
}

pub(super) fn address(kind: &str, bytes: &[u8]) -> String {
    format!("data:{kind};base64,{}", STANDARD.encode(bytes))
}
