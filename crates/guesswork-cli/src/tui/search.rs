//! Work that runs off the input thread, and reports better answers as it finds them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use guesswork::{Budget, Error};

use super::Message;
use crate::args::SearchFlags;

/// Shares of the time limit: a first estimate at once, and then the usual search.
const STEPS: [f64; 2] = [0.15, 1.0];
/// Nobody waits for a sharper figure, so it may take longer, unless `--time-limit` forbids that.
const LAST_STEP: f64 = 5.0;

/// Starts searches within the limits of the command line.
pub(super) struct Searcher {
    pub flags: SearchFlags,
    pub messages: Sender<Message>,
}

impl Searcher {
    /// Runs `work` once.
    pub(super) fn once<T: Send + 'static>(
        &self,
        usual_seconds: f64,
        work: impl Fn(&Budget) -> Result<T, Error> + Send + 'static,
    ) -> Search<T> {
        self.start(vec![self.limit(usual_seconds)], work, |_| true)
    }

    /// Runs `work` again and again, with more time, until its answer is `proven`.
    pub(super) fn sharpening<T: Send + 'static>(
        &self,
        usual_seconds: f64,
        work: impl Fn(&Budget) -> Result<T, Error> + Send + 'static,
        proven: fn(&T) -> bool,
    ) -> Search<T> {
        let limit = self.limit(usual_seconds);
        let shares = STEPS
            .into_iter()
            .chain(self.flags.time_limit.is_none().then_some(LAST_STEP));
        let step =
            |share: f64| Duration::try_from_secs_f64(limit.as_secs_f64() * share).unwrap_or(limit);
        let mut limits: Vec<Duration> = shares.map(step).collect();
        // A long limit must not put the first estimate off.
        limits[0] = limits[0].min(Duration::from_secs_f64(usual_seconds));
        self.start(limits, work, proven)
    }

    fn limit(&self, usual_seconds: f64) -> Duration {
        self.flags
            .time_limit
            .unwrap_or(Duration::from_secs_f64(usual_seconds))
    }

    fn start<T: Send + 'static>(
        &self,
        limits: Vec<Duration>,
        work: impl Fn(&Budget) -> Result<T, Error> + Send + 'static,
        proven: fn(&T) -> bool,
    ) -> Search<T> {
        let stop = Arc::new(AtomicBool::new(false));
        let (report, reports) = mpsc::channel();
        let (mut flags, messages, stopped) =
            (self.flags.clone(), self.messages.clone(), stop.clone());
        thread::spawn(move || {
            for (step, limit) in limits.into_iter().enumerate() {
                flags.time_limit = Some(limit);
                let asked = stopped.clone();
                let answer = work(
                    &flags
                        .budget(None)
                        .stop_when(move || asked.load(Ordering::Relaxed)),
                );
                let cut_short = stopped.load(Ordering::Relaxed);
                let last = cut_short || answer.as_ref().map_or(true, proven);
                // A step that was cut short may know less than the one before it.
                if step == 0 || !cut_short {
                    let _ = report.send(answer);
                }
                if last {
                    break;
                }
                let _ = messages.send(Message::Found);
            }
            drop(report);
            let _ = messages.send(Message::Found);
        });
        Search {
            stop,
            reports: Some(reports),
            latest: None,
        }
    }
}

/// Dropping a search cancels it.
pub(super) struct Search<T> {
    stop: Arc<AtomicBool>,
    reports: Option<Receiver<Result<T, Error>>>,
    latest: Option<Result<T, Error>>,
}

impl<T> Search<T> {
    /// Takes in what has been found since the last call.
    pub(super) fn update(&mut self) {
        while let Some(reports) = &self.reports {
            match reports.try_recv() {
                Ok(answer) => self.latest = Some(answer),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.reports = None,
            }
        }
    }

    pub(super) fn is_running(&self) -> bool {
        self.reports.is_some()
    }

    pub(super) fn answer(&self) -> Option<&T> {
        self.latest.as_ref()?.as_ref().ok()
    }

    pub(super) fn error(&self) -> Option<&Error> {
        self.latest.as_ref()?.as_ref().err()
    }

    /// Settles for the best answer so far.
    pub(super) fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<T> Drop for Search<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;

    /// Runs a search whose answers count from 1, and returns its last answer.
    fn last_answer(time_limit: Option<Duration>, proven: fn(&usize) -> bool) -> Option<usize> {
        let (messages, news) = mpsc::channel();
        let mut flags = SearchFlags::default();
        flags.time_limit = time_limit;
        let runs = AtomicUsize::new(1);
        let work = move |_: &Budget| Ok(runs.fetch_add(1, Ordering::Relaxed));
        let mut search = Searcher { flags, messages }.sharpening(1.0, work, proven);
        while search.is_running() {
            news.recv().unwrap();
            search.update();
        }
        search.answer().copied()
    }

    #[test]
    fn an_estimate_is_replaced_until_it_is_proven_or_time_is_up() {
        assert_eq!(last_answer(None, |_| true), Some(1));
        assert_eq!(last_answer(None, |answer| *answer == 2), Some(2));
        assert_eq!(last_answer(None, |_| false), Some(3));
        assert_eq!(last_answer(Some(Duration::MAX), |_| false), Some(2));
    }
}
