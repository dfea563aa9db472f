//! Shares jobs among threads, the caller's among them.

use std::{
    num::NonZero,
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// How long the caller spins for the last job before it sleeps, which takes longer to wake from
/// than most jobs take to run.
const SPINS: u32 = 4000;
const MOST_THREADS: usize = 256;

/// The threads besides the caller's.
#[derive(Debug)]
pub struct Crew {
    helpers: usize,
    /// `None` where threads cannot be started. Then the caller does it all.
    pool: OnceLock<Option<ThreadPool>>,
}

impl Crew {
    /// At most this many threads, the caller's included. 0 means one for each core.
    pub fn new(threads: usize) -> Self {
        let threads = NonZero::new(threads).or_else(|| std::thread::available_parallelism().ok());
        let threads = threads.map_or(1, NonZero::get).min(MOST_THREADS);
        Self { helpers: threads - 1, pool: OnceLock::new() }
    }

    /// How many there are, the caller's included.
    pub fn threads(&self) -> usize {
        self.helpers + 1
    }

    /// Runs every job, on one thread for each of `states`, or on as many as there are jobs.
    pub fn run<State: Send, Job>(
        &self,
        states: &mut [State],
        jobs: impl DoubleEndedIterator<Item = Job> + ExactSizeIterator + Send,
        work: impl Fn(&mut State, Job) + Sync,
    ) {
        let threads = states.len().min(jobs.len());
        let Some((own, others)) = states[..threads].split_first_mut() else { return };
        // Known in advance, so that a web page need not download the rest.
        let is_shared = threads > 1 && cfg!(not(target_family = "wasm"));
        let Some(pool) = is_shared.then(|| self.pool()).flatten() else {
            return jobs.for_each(|job| work(own, job));
        };

        // Threads take from opposite ends, so that each tends to keep the same memory in its cache
        // from one frame to the next.
        let jobs = Mutex::new(jobs);
        let take = |from_back: bool| {
            let mut jobs = jobs.lock().ok()?;
            if from_back { jobs.next_back() } else { jobs.next() }
        };
        let busy = AtomicUsize::new(others.len());
        let (take, work, busy) = (&take, &work, &busy);
        pool.in_place_scope(|scope| {
            for (index, state) in others.iter_mut().enumerate() {
                scope.spawn(move |_| {
                    std::iter::from_fn(|| take(index % 2 == 0)).for_each(|job| work(state, job));
                    busy.fetch_sub(1, Ordering::Relaxed);
                });
            }
            std::iter::from_fn(|| take(false)).for_each(|job| work(own, job));
            (0..SPINS)
                .take_while(|_| busy.load(Ordering::Relaxed) > 0)
                .for_each(|_| std::hint::spin_loop());
        });
    }

    fn pool(&self) -> Option<&ThreadPool> {
        let builder = || {
            ThreadPoolBuilder::new()
                .num_threads(self.helpers)
                .thread_name(|i| format!("fellswoop-{i}"))
        };
        self.pool.get_or_init(|| builder().build().ok()).as_ref()
    }
}

/// The first of `states`, or all of them if the work is worth waking other threads for.
pub fn enlist<State>(states: &mut [State], is_heavy: bool) -> &mut [State] {
    let count = if is_heavy { states.len() } else { 1 };
    &mut states[..count]
}
