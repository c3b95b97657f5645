//! Sharing work among threads.

use rayon::prelude::*;

/// A pool of threads. The default has none, and works on the caller's thread.
#[derive(Debug, Default)]
pub struct Pool(Option<rayon::ThreadPool>);

impl Pool {
    /// With 0 threads it uses all cores.
    ///
    /// # Errors
    /// The system's reason for refusing the threads.
    pub fn new(threads: usize) -> Result<Self, String> {
        let pool = (threads != 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads));
        pool.map(|pool| pool.build()).transpose().map(Self).map_err(|error| error.to_string())
    }

    /// How many there are.
    pub fn threads(&self) -> usize {
        self.0.as_ref().map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// The result of `work` on each item, in order.
    pub fn map<T: Send, U: Default + Send>(
        &self,
        items: impl ExactSizeIterator<Item = T>,
        work: impl Fn(T) -> U + Sync,
    ) -> Vec<U> {
        let (work, mut results, mut jobs) = (&work, Vec::new(), Vec::<Job<'_>>::new());
        results.resize_with(items.len(), U::default);
        for (item, result) in items.zip(&mut results) {
            jobs.push(Box::new(move || *result = work(item)));
        }
        self.run(jobs);
        results
    }

    fn run(&self, jobs: Vec<Job<'_>>) {
        match &self.0 {
            Some(pool) if jobs.len() > 1 => {
                pool.install(|| jobs.into_par_iter().with_max_len(1).for_each(|job| job()));
            }
            _ => jobs.into_iter().for_each(|job| job()),
        }
    }
}

/// Boxed, so that rayon's generic code, which is slow to compile, is compiled once.
type Job<'a> = Box<dyn FnOnce() + Send + 'a>;
