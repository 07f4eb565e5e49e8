//! The markups that other projects' libraries render for us.

#[cfg(feature = "renderers")]
mod asciidoc;
#[cfg(feature = "renderers")]
mod mermaid;

/// A markup that the report shows as source, unless it is given a [`Renderer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Foreign {
    /// A record in AsciiDoc, which becomes HTML.
    AsciiDoc,
    /// A diagram in Mermaid, which becomes SVG.
    Mermaid,
}

/// Gives what a source becomes, or `None` to have it shown as it is. The report does not trust the result.
pub type Renderer<'a> = &'a (dyn Fn(Foreign, &str) -> Option<String> + Sync);

#[cfg(feature = "renderers")]
impl Foreign {
    /// What a source becomes. It needs the feature `renderers`.
    ///
    /// A few lines can make these libraries overflow the stack, take all memory or never end. So for records that you do
    /// not trust, call this in a process of its own, as `adr report` does.
    pub fn render(self, source: &str) -> Option<String> {
        match self {
            Self::AsciiDoc => asciidoc::convert(source),
            Self::Mermaid => mermaid::draw(source),
        }
    }
}
