//! Works the store away from the frames: on a thread where there are threads.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, mem, thread, time::Duration};

use super::{GameId, Store, files::LOCK_TRIES};
use crate::message::Message;

/// The rest between saves, in which fast moves gather into one write.
const REST: Duration = Duration::from_millis(30);
const RETRY: Duration = Duration::from_millis(900);

/// Something to do with the store, which may have an answer.
type Job<A> = Box<dyn FnOnce(&mut Store) -> Option<A> + Send>;

/// What passes between the frames and the store. It is only ever held for a moment.
struct Tray<A> {
    jobs: Vec<Job<A>>,
    answers: VecDeque<A>,
    /// Whether jobs have been taken whose save has not been tried yet.
    is_saving: bool,
    /// How many saves in a row have found the lock taken.
    contended: usize,
    failure: Option<Message>,
    current: Option<GameId>,
}

struct Shared<A> {
    /// Held for the whole of a read or a write. A frame never takes it.
    store: Mutex<Store>,
    tray: Mutex<Tray<A>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<A> Shared<A> {
    fn do_jobs(&self) -> MutexGuard<'_, Store> {
        let mut store = lock(&self.store);
        let jobs = {
            let mut tray = lock(&self.tray);
            tray.is_saving |= !tray.jobs.is_empty();
            mem::take(&mut tray.jobs)
        };
        for job in jobs {
            let answer = job(&mut store);
            lock(&self.tray).answers.extend(answer);
        }
        store
    }

    /// With one try for the lock at a time, jobs are still done while another copy holds it.
    fn save(&self, lock_tries: usize) -> MutexGuard<'_, Store> {
        let mut store = self.do_jobs();
        let error = store.flush(lock_tries).err();
        let mut tray = lock(&self.tray);
        let is_contended = error.as_ref().is_some_and(|error| error.is_contention());
        tray.contended = if is_contended { tray.contended + lock_tries } else { 0 };
        tray.is_saving = (1..LOCK_TRIES).contains(&tray.contended);
        if !tray.is_saving {
            tray.failure = error.map(|error| error.message());
        }
        tray.current = store.current();
        drop(tray);
        store
    }

    fn save_when_woken(&self, wakes: &Receiver<()>) {
        loop {
            let wait = match &*lock(&self.tray) {
                Tray { is_saving: true, .. } => Duration::ZERO,
                Tray { failure: Some(_), .. } => RETRY,
                _ => Duration::MAX,
            };
            if wakes.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected) {
                return;
            }
            drop(self.save(1));
            thread::sleep(REST);
        }
    }
}

/// Does jobs on a store in the order given, saves after them, and keeps their answers.
pub(crate) struct Keeper<A> {
    shared: Arc<Shared<A>>,
    /// Wakes the thread. In a browser there is none, and `poll` does its work.
    waker: Option<SyncSender<()>>,
}

impl<A: Send + 'static> Keeper<A> {
    pub(crate) fn new(store: Store) -> Self {
        let tray = Tray {
            jobs: Vec::new(),
            answers: VecDeque::new(),
            is_saving: false,
            contended: 0,
            failure: None,
            current: store.current(),
        };
        let shared = Arc::new(Shared { store: Mutex::new(store), tray: Mutex::new(tray) });
        let (waker, wakes) = mpsc::sync_channel(1);
        let worker = shared.clone();
        let builder = thread::Builder::new().name("store".into());
        let thread = builder.spawn(move || worker.save_when_woken(&wakes));
        Self { shared, waker: thread.ok().map(|_| waker) }
    }

    pub(crate) fn tell(&self, change: impl FnOnce(&mut Store) + Send + 'static) {
        self.add(Box::new(|store| {
            change(store);
            None
        }));
    }

    pub(crate) fn ask(&self, question: impl FnOnce(&mut Store) -> A + Send + 'static) {
        self.add(Box::new(|store| Some(question(store))));
    }

    fn add(&self, job: Job<A>) {
        lock(&self.shared.tray).jobs.push(job);
        if let Some(waker) = &self.waker {
            // If it is full, a wake is already on its way.
            let _ = waker.try_send(());
        }
    }

    /// The next answer that is ready.
    pub(crate) fn answer(&self) -> Option<A> {
        if self.waker.is_none() {
            self.wait_for_answers();
        }
        lock(&self.shared.tray).answers.pop_front()
    }

    pub(crate) fn wait_for_answers(&self) {
        drop(self.shared.do_jobs());
    }

    /// Where there is no thread, saves what is new or has failed before.
    pub(crate) fn poll(&self) {
        if self.waker.is_none() && (self.is_busy() || self.failure().is_some()) {
            drop(self.shared.save(1));
        }
    }

    /// Waits for the store, after trying to save all that it was told.
    pub(crate) fn store(&self) -> MutexGuard<'_, Store> {
        self.shared.save(LOCK_TRIES)
    }

    /// Whether a job has yet to be done, or its save to be tried.
    pub(crate) fn is_busy(&self) -> bool {
        let tray = lock(&self.shared.tray);
        !tray.jobs.is_empty() || tray.is_saving
    }

    pub(crate) fn has_answers(&self) -> bool {
        !lock(&self.shared.tray).answers.is_empty()
    }

    pub(crate) fn failure(&self) -> Option<Message> {
        lock(&self.shared.tray).failure.clone()
    }

    /// The current game's ID at the last save.
    pub(crate) fn current(&self) -> Option<GameId> {
        lock(&self.shared.tray).current
    }
}

impl<A> Drop for Keeper<A> {
    fn drop(&mut self) {
        drop(self.shared.save(LOCK_TRIES));
    }
}

impl<A> fmt::Debug for Keeper<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Keeper").field("has_thread", &self.waker.is_some()).finish_non_exhaustive()
    }
}
