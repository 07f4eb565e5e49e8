//! Which language is meant by a word that several have.

use super::{Language, matcher};

impl Language {
    /// The language of a `word` that was found in this one, under a label in that of `label`.
    /// "Stato: Proposta" is Italian.
    pub(crate) fn under_label(self, label: Self, word: &str) -> Self {
        // Many languages have the English "Status", and any log may have an English word.
        if self != Self::English && label != Self::English && label.has_term(word) {
            return label;
        }
        self
    }

    /// Whether this language lists the whole of `phrase` as a term. A look-up names only the first
    /// language that does: "proposta" is found as Portuguese, and is Italian too.
    fn has_term(self, phrase: &str) -> bool {
        let lists = self.words().terms.by_meaning();
        let mut listed = lists.into_iter().flat_map(|(_, list)| list);
        listed.any(|known| matcher::opens(phrase, known) == Some(phrase.len()))
    }
}
