//! Independent jobs on several cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// Maps the items on up to `jobs` threads (0 for one on each core), and keeps their order.
/// No thread outlives the call, so the caller may fork afterwards.
pub fn map<T: Sync, R: Send>(items: &[T], jobs: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        claimed.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    let threads = match jobs {
        0 if items.len() > 1 => thread::available_parallelism().map_or(1, usize::from),
        _ => jobs,
    };
    let mut results = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, take_turns).ok();
        let helpers: Vec<_> = (1..threads.min(items.len())).filter_map(spawn).collect();
        let mut results = take_turns();
        results.extend(
            helpers.into_iter().flat_map(|helper| helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause))),
        );
        results
    });
    results.sort_unstable_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
