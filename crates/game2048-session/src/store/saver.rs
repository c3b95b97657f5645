//! Keeps saving off the frame's critical path: on a thread where there are threads.

use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{mem, thread, time::Duration};

use super::{Change, Store};

/// The rest between saves, in which fast moves gather into one write.
const REST: Duration = Duration::from_millis(50);
const RETRY: Duration = Duration::from_millis(900);

#[derive(Debug, Default)]
struct Inbox {
    changes: Vec<Change>,
    is_writing: bool,
    failure: Option<String>,
}

#[derive(Debug)]
struct Shared {
    /// Held for the whole of a write. Playing never takes it.
    store: Mutex<Store>,
    /// Only ever held for a moment.
    inbox: Mutex<Inbox>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    fn save(&self) -> MutexGuard<'_, Store> {
        let mut store = lock(&self.store);
        let changes = {
            let mut inbox = lock(&self.inbox);
            inbox.is_writing = true;
            mem::take(&mut inbox.changes)
        };
        changes.into_iter().for_each(|change| store.note(change));
        let failure = store.flush().err().map(|error| error.to_string());
        let mut inbox = lock(&self.inbox);
        (inbox.is_writing, inbox.failure) = (false, failure);
        store
    }

    fn save_when_woken(&self, wakes: &mpsc::Receiver<()>) {
        loop {
            let wait = if lock(&self.inbox).failure.is_some() { RETRY } else { Duration::MAX };
            if wakes.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected) {
                return;
            }
            drop(self.save());
            thread::sleep(REST);
        }
    }
}

#[derive(Debug)]
pub(crate) struct Saver {
    shared: Arc<Shared>,
    /// Wakes the thread. In a browser there is none, and `poll` saves.
    waker: Option<SyncSender<()>>,
}

impl Saver {
    pub(crate) fn new(store: Store) -> Self {
        let shared = Arc::new(Shared { store: Mutex::new(store), inbox: Mutex::default() });
        let ((waker, wakes), worker) = (mpsc::sync_channel(1), shared.clone());
        let thread = thread::Builder::new()
            .name("saver".into())
            .spawn(move || worker.save_when_woken(&wakes));
        Self { shared, waker: thread.ok().map(|_| waker) }
    }

    pub(crate) fn send(&self, change: Change) {
        self.edit(|changes| changes.push(change));
    }

    /// Notes what happened in the current game, in one line with whatever else is waiting.
    pub(crate) fn played(
        &self,
        summary: super::GameSummary,
        enter: impl FnOnce(&mut super::Entries),
    ) {
        self.edit(|changes| {
            let mut entries = match changes.pop_if(|change| matches!(change, Change::Played(..))) {
                Some(Change::Played(entries, _)) => entries,
                _ => super::Entries::default(),
            };
            enter(&mut entries);
            changes.push(Change::Played(entries, summary));
        });
    }

    /// Notes a best score, ahead of the waiting moves so that they stay in one line.
    pub(crate) fn scored(&self, size: game2048_core::Size, score: u64) {
        self.edit(|changes| {
            changes.retain(|change| !matches!(change, Change::Scored(other, _) if *other == size));
            changes.insert(0, Change::Scored(size, score));
        });
    }

    fn edit(&self, edit: impl FnOnce(&mut Vec<Change>)) {
        edit(&mut lock(&self.shared.inbox).changes);
        if let Some(waker) = &self.waker {
            // If it is full, a wake is already on its way.
            let _ = waker.try_send(());
        }
    }

    pub(crate) fn poll(&self) {
        if self.waker.is_none() && self.is_busy() {
            drop(self.store());
        }
    }

    /// The store, after trying to save all that was sent.
    pub(crate) fn store(&self) -> MutexGuard<'_, Store> {
        self.shared.save()
    }

    /// Whether a change has yet to be tried.
    pub(crate) fn is_busy(&self) -> bool {
        let inbox = lock(&self.shared.inbox);
        !inbox.changes.is_empty() || inbox.is_writing && inbox.failure.is_none()
    }

    pub(crate) fn failure(&self) -> Option<String> {
        lock(&self.shared.inbox).failure.clone()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        drop(self.store());
    }
}
