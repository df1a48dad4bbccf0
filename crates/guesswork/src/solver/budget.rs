//! What a search may spend.

use std::sync::Arc;
use std::time::Duration;

/// Limits on a search. The default has no time limit.
#[derive(Clone, Default)]
pub struct Budget {
    deadline: Option<(Duration, Arc<dyn Fn() -> Duration + Send + Sync>)>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    threads: Option<usize>,
    memory_mib: Option<usize>,
}

impl Budget {
    /// Stops once `elapsed`, the caller's clock, reaches `limit`.
    pub fn time_limit(
        self,
        limit: Duration,
        elapsed: impl Fn() -> Duration + Send + Sync + 'static,
    ) -> Self {
        Self {
            deadline: Some((limit, Arc::new(elapsed))),
            ..self
        }
    }

    /// Stops once `stop` returns true.
    pub fn stop_when(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self {
            stop: Some(Arc::new(stop)),
            ..self
        }
    }

    /// Uses this many threads.
    pub fn threads(self, threads: usize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }

    /// Uses this much memory at most.
    pub fn memory_mib(self, mib: usize) -> Self {
        Self {
            memory_mib: Some(mib),
            ..self
        }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop())
            || self
                .deadline
                .as_ref()
                .is_some_and(|(end, now)| now() >= *end)
    }

    /// A budget with `fraction` of the time now left.
    pub(crate) fn share(&self, fraction: f64) -> Self {
        let mut share = self.clone();
        if let Some((end, now)) = &mut share.deadline {
            *end -= end.saturating_sub(now()).mul_f64(1.0 - fraction);
        }
        share
    }
}
