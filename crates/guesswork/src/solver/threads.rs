//! Sharing a list of jobs among threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::budget::Stopped;

/// Runs `work` on up to `threads` threads, this one included. Each takes its next job, by number,
/// from the iterator that it is given, so jobs start in order.
pub(super) fn share_out(
    threads: usize,
    jobs: usize,
    work: impl Fn(&mut dyn Iterator<Item = usize>) -> Result<(), Stopped> + Sync,
) -> Result<(), Stopped> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&job| job < jobs);
    let run = || work(&mut std::iter::from_fn(take));
    if threads.min(jobs) <= 1 {
        return run();
    }
    std::thread::scope(|scope| {
        // A thread that the system refuses leaves its share to the others.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, run).ok();
        let others: Vec<_> = (1..threads.min(jobs)).filter_map(spawn).collect();
        others.into_iter().fold(run(), |result, other| {
            result.and(
                other
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            )
        })
    })
}
