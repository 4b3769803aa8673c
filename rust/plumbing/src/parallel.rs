//! Independent jobs on several cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// How work may be spread over threads.
#[derive(Clone, Copy, Debug)]
pub struct Cores {
    /// The most threads to use; 0 for one on each core.
    pub jobs: usize,
    /// Runs the starting of the threads. A host can use it to block signals, since threads inherit that.
    pub start: fn(&mut dyn FnMut()),
}

impl Cores {
    /// One thread on each core.
    pub const ALL: Cores = Cores::up_to(0);
    /// The calling thread alone.
    pub const ONE: Cores = Cores::up_to(1);

    /// At most this many threads.
    pub const fn up_to(jobs: usize) -> Cores {
        Cores { jobs, start: |spawn| spawn() }
    }

    /// How many threads that is here.
    pub fn count(self) -> usize {
        if self.jobs == 0 { thread::available_parallelism().map_or(1, usize::from) } else { self.jobs }
    }

    /// Maps the items, and keeps their order. No thread outlives the call, so the caller may fork afterwards.
    pub fn map<T: Sync, R: Send>(self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        self.map_while(items, || true, work)
    }

    /// The same, but after the first item it starts one only while `goes_on` holds. Gives the first results.
    pub fn map_while<T: Sync, R: Send>(
        self,
        items: &[T],
        goes_on: impl Fn() -> bool + Sync,
        work: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        let next = AtomicUsize::new(0);
        let take_turns = || {
            let claim =
                || (next.load(Ordering::Relaxed) == 0 || goes_on()).then(|| next.fetch_add(1, Ordering::Relaxed));
            std::iter::from_fn(claim).map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
        };
        let threads = if items.len() > 1 { self.count().min(items.len()) } else { 1 };

        let mut results = thread::scope(|scope| {
            let mut helpers = Vec::new();
            if threads > 1 {
                // If the system refuses a thread, the others do its share.
                (self.start)(&mut || {
                    helpers.extend(
                        (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_turns).ok()),
                    )
                });
            }
            let mut results = take_turns();
            for helper in helpers {
                results.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            }
            results
        });
        results.sort_unstable_by_key(|(index, _)| *index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
