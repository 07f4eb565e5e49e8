//! Spreads work on many files over the cores. Without the `rayon` feature, the caller's thread does it all.

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// The results of `work` for each index below `count`, in that order.
pub(crate) fn filter_map<T: Send>(
    count: usize,
    work: impl Fn(usize) -> Option<T> + Sync + Send,
) -> Vec<T> {
    #[cfg(feature = "rayon")]
    if let Some(pool) = pool::for_items(count) {
        return pool.install(|| (0..count).into_par_iter().filter_map(work).collect());
    }
    (0..count).filter_map(work).collect()
}

/// Like [`filter_map`] with a result for each item, which is written straight to its place.
pub(crate) fn map<I: Send, T: Send>(items: Vec<I>, work: impl Fn(I) -> T + Sync + Send) -> Vec<T> {
    #[cfg(feature = "rayon")]
    if let Some(pool) = pool::for_items(items.len()) {
        return pool.install(|| items.into_par_iter().map(work).collect());
    }
    items.into_iter().map(work).collect()
}

/// Where so many files will be read on several threads, starts those and has them do `chores`, without waiting.
pub(crate) fn prepare_for(files: usize, chores: &[fn()]) {
    #[cfg(feature = "rayon")]
    if let Some(pool) = pool::for_items(files) {
        for &chore in chores {
            pool.spawn(chore);
        }
    }
    #[cfg(not(feature = "rayon"))]
    let _ = (files, chores);
}

/// How many threads other work may use. It is 1 where none can be started.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "rayon")]
    if let Some(pool) = pool::for_items(usize::MAX) {
        return pool.current_num_threads();
    }
    1
}

/// Like [`map`], for work that reads no file and takes about a microsecond for each item.
pub(crate) fn map_light<I: Send, T: Send>(
    items: Vec<I>,
    work: impl Fn(I) -> T + Sync + Send,
) -> Vec<T> {
    /// Below this many items, waking the threads takes longer than the work.
    const WORTH_IT_FROM: usize = 1000;
    if items.len() < WORTH_IT_FROM {
        return items.into_iter().map(work).collect();
    }
    map(items, work)
}

#[cfg(feature = "rayon")]
mod pool {
    use rayon::{ThreadPool, ThreadPoolBuilder};
    use std::sync::LazyLock;

    /// Below this many files, starting threads costs more than it saves.
    const WORTH_IT_FROM: usize = 100;
    /// More threads only wait for the file system, and each takes address space.
    const MOST_THREADS: usize = 4;

    static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(start);

    /// The pool, if it is worth using for so many items.
    pub(super) fn for_items(count: usize) -> Option<&'static ThreadPool> {
        if count < WORTH_IT_FROM {
            return None;
        }
        POOL.as_ref()
    }

    /// Gives `None` where there is one core, or threads cannot be started.
    fn start() -> Option<ThreadPool> {
        let cores = std::thread::available_parallelism().ok()?.get();
        if cores == 1 {
            return None;
        }
        ThreadPoolBuilder::new()
            .num_threads(cores.min(MOST_THREADS))
            .build()
            .ok()
    }
}
