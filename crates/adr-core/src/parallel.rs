//! Spreads work on many files over the cores.

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::LazyLock;

/// Below this many files, starting threads costs more than it saves.
const WORTH_IT_FROM: usize = 100;
/// More threads only wait for the file system, and each takes address space.
const MOST_THREADS: usize = 4;

/// Absent where threads cannot be started, or there is one core.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().ok()?.get();
    (cores > 1).then(|| {
        ThreadPoolBuilder::new()
            .num_threads(cores.min(MOST_THREADS))
            .build()
            .ok()
    })?
});

/// The results keep the order of the items.
pub(crate) fn filter_map<T: Send>(
    count: usize,
    work: impl Fn(usize) -> Option<T> + Sync + Send,
) -> Vec<T> {
    match pool_for(count) {
        Some(pool) => pool.install(|| (0..count).into_par_iter().filter_map(work).collect()),
        None => (0..count).filter_map(work).collect(),
    }
}

/// Like [`filter_map`] with a result for each item, which is written straight to its place.
pub(crate) fn map<I: Send, T: Send>(items: Vec<I>, work: impl Fn(I) -> T + Sync + Send) -> Vec<T> {
    match pool_for(items.len()) {
        Some(pool) => pool.install(|| items.into_par_iter().map(work).collect()),
        None => items.into_iter().map(work).collect(),
    }
}

fn pool_for(count: usize) -> Option<&'static ThreadPool> {
    if count < WORTH_IT_FROM {
        None
    } else {
        POOL.as_ref()
    }
}
