//! The languages that we read, with one file to each.

use super::words::{Grammar, List, Words};

/// Declares each language's module, its variant of [`Language`], and the way from one to the other.
macro_rules! languages {
    ($($name:ident in $file:ident,)*) => {
        $(mod $file;)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Language {
            $($name,)*
        }

        impl Language {
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) fn words(self) -> &'static Words {
                match self {
                    $(Self::$name => &$file::WORDS,)*
                }
            }
        }
    };
}

// A phrase that two languages share belongs to the earlier one. Add a language at the end, so that
// it takes no word from the others.
languages! {
    English in english,
    Japanese in japanese,
    Chinese in chinese,
    Korean in korean,
    German in german,
    Spanish in spanish,
    Portuguese in portuguese,
    French in french,
    Russian in russian,
    Ukrainian in ukrainian,
    Polish in polish,
    Italian in italian,
    Dutch in dutch,
    Turkish in turkish,
    Vietnamese in vietnamese,
    Swedish in swedish,
    Norwegian in norwegian,
    Danish in danish,
    Czech in czech,
    Indonesian in indonesian,
}

impl Language {
    pub(crate) fn grammar(self) -> &'static Grammar {
        &self.words().grammar
    }
}

/// One list of every language, joined: `in_all_languages(|words| words.prose.binding)`.
pub(crate) fn in_all_languages(
    list: impl Fn(&'static Words) -> List,
) -> impl Iterator<Item = &'static str> {
    Language::ALL
        .iter()
        .flat_map(move |language| list(language.words()))
        .copied()
}
