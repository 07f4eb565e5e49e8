//! Tells the faults that a change brought from those that were there before.

use std::collections::HashMap;
use std::hash::Hash;

/// Removes the faults whose identity is among the `old` ones. Each old one excuses only one, so a second copy of an old
/// fault is new.
pub(crate) fn retain_new<T, I: Eq + Hash>(
    faults: &mut Vec<T>,
    old: impl Iterator<Item = I>,
    identity_of: impl Fn(&T) -> I,
) {
    let mut excuses: HashMap<I, usize> = HashMap::new();
    for identity in old {
        *excuses.entry(identity).or_default() += 1;
    }
    faults.retain(|fault| match excuses.get_mut(&identity_of(fault)) {
        Some(left) if *left > 0 => {
            *left -= 1;
            false
        }
        _ => true,
    });
}
