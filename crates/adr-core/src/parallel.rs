//! Spreads work on many files over the cores.

use rayon::prelude::*;

/// Below this many files, starting threads costs more than it saves.
const WORTH_IT_FROM: usize = 400;

/// The results keep the order of the items.
pub(crate) fn filter_map<T: Send>(count: usize, work: impl Fn(usize) -> Option<T> + Sync + Send) -> Vec<T> {
    if count < WORTH_IT_FROM {
        (0..count).filter_map(work).collect()
    } else {
        (0..count).into_par_iter().filter_map(work).collect()
    }
}

pub(crate) fn for_each<T: Send>(items: &mut [T], work: impl Fn(&mut T) + Sync + Send) {
    if items.len() < WORTH_IT_FROM { items.iter_mut().for_each(work) } else { items.par_iter_mut().for_each(work) }
}
