//! Why a document in a root is no record.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exclusion {
    Hidden,
    Template,
    Attachment,
    Guide,
    Review,
    Translation,
    /// It lies beside the README that is the record of its folder.
    FurtherFile,
    /// It has the number of a record, and only accompanies that.
    Companion,
    NoSignOfARecord,
    NotADocument,
    LinkToARecord,
}

impl Exclusion {
    /// What the document is instead, as it is printed.
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Hidden => "a hidden file",
            Self::Template => "a template",
            Self::Attachment => "an attachment",
            Self::Guide => "a README, an index or a guide",
            Self::Review => "a review",
            Self::Translation => "a translation",
            Self::FurtherFile => "a further file of the record in its folder",
            Self::Companion => "a companion of the record with its number",
            Self::NoSignOfARecord => {
                "not numbered like a record, and no status with an ID or a Decision section"
            }
            Self::NotADocument => "not a document",
            Self::LinkToARecord => "a symbolic link to another record",
        }
    }
}
