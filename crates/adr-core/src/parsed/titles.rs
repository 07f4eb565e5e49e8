//! Whether an index means the record that it numbers. One that is kept by hand shortens and rewords titles.

use crate::text::is_cjk;
use std::collections::HashSet;

/// Whether the longer of two titles has most words of the shorter.
pub(crate) fn share_most_words(one: &str, other: &str) -> bool {
    let one = words(one);
    let other = words(other);
    one.intersection(&other).count() * 2 > one.len().min(other.len())
}

/// In a script without spaces, each character counts as a word.
fn words(title: &str) -> HashSet<String> {
    let mut words: HashSet<String> = title
        .split(|c: char| !c.is_alphanumeric() || is_cjk(c))
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect();
    words.extend(title.chars().filter(|&c| is_cjk(c)).map(String::from));
    words
}
