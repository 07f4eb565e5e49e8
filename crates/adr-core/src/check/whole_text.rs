//! A file's whole text, as the rules that need it share it.

use crate::Markup;
use crate::links::{self, Link};
use std::cell::OnceCell;

pub(super) struct WholeText<'a> {
    pub(super) text: &'a str,
    markup: Markup,
    links: OnceCell<Vec<Link>>,
}

impl<'a> WholeText<'a> {
    pub(super) fn new(text: &'a str, markup: Markup) -> Self {
        Self {
            text,
            markup,
            links: OnceCell::new(),
        }
    }

    /// Its links, with the examples in its code. They are found once for all rules.
    pub(super) fn links(&self) -> &[Link] {
        self.links
            .get_or_init(|| links::with_examples(self.text, self.markup))
    }
}
