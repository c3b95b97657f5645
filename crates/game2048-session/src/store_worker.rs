//! Does the store's tasks in the order given, saves after them, and keeps their answers.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fmt, thread, time::Duration};

use crate::effect::{Effects, LockUse, StoreTask};
use crate::i18n::Message;
use crate::store::{GameId, LOCK_TRIES, Store, StoreError};

/// The rest between saves, in which fast moves gather into one write.
const REST: Duration = Duration::from_millis(30);
const RETRY: Duration = Duration::from_millis(900);

pub(crate) struct Answer {
    pub(crate) effects: Effects,
    pub(crate) held_input: bool,
}

/// What passes between the frames and the store. It is only ever held for a moment.
#[derive(Default)]
pub(crate) struct Queue {
    pub(crate) tasks: VecDeque<StoreTask>,
    pub(crate) answers: VecDeque<Answer>,
    /// Whether tasks have been taken whose save has not been tried yet.
    is_saving: bool,
    /// How many tries in a row have found the lock taken.
    failed_tries: usize,
    pub(crate) failure: Option<Message>,
    /// The current game's ID at the last save.
    pub(crate) current: Option<GameId>,
}

impl Queue {
    /// Whether a task has yet to be done, or its save to be tried.
    pub(crate) fn is_busy(&self) -> bool {
        !self.tasks.is_empty() || self.is_saving
    }

    fn take_events(&mut self, store: &mut Store) {
        for event in store.take_events() {
            self.answers.push_back(Answer { effects: vec![event.into()], held_input: false });
        }
    }
}

pub(crate) struct StoreWorker {
    /// Held for the whole of a read or a write. A frame never takes it.
    store: Mutex<Store>,
    queue: Mutex<Queue>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl StoreWorker {
    pub(crate) fn new(store: Store) -> Self {
        let queue = Queue { current: store.current(), ..Queue::default() };
        Self { store: Mutex::new(store), queue: Mutex::new(queue) }
    }

    pub(crate) fn queue(&self) -> MutexGuard<'_, Queue> {
        lock(&self.queue)
    }

    /// Waits for any read or write that is under way.
    pub(crate) fn unsaved_games(&self) -> Option<String> {
        lock(&self.store).unsaved_games()
    }

    /// Does the tasks now, and leaves their save for later.
    pub(crate) fn answer_now(&self) {
        let is_done = self.do_tasks(&mut lock(&self.store)).is_ok();
        if !is_done {
            self.work(1);
        }
    }

    /// A task that needs the lock stays queued while that is worth waiting for.
    fn do_tasks(&self, store: &mut Store) -> Result<(), StoreError> {
        loop {
            let mut queue = self.queue();
            let Some(task) = queue.tasks.pop_front() else { return Ok(()) };
            queue.is_saving = true;
            let has_given_up = queue.failed_tries >= LOCK_TRIES;
            drop(queue);
            let needs_lock = task.lock == LockUse::Throughout
                || task.lock == LockUse::InParts && store.is_in_browser();
            let held_input = task.holds_input;
            let mut task = Some(task);
            let mut run = |store: &mut Store| task.take().map_or(vec![], |task| (task.work)(store));
            let effects = match needs_lock.then(|| store.locked(1, &mut run)) {
                Some(Ok(effects)) => effects,
                Some(Err(error)) if error.is_contention() && !has_given_up => {
                    task.into_iter().for_each(|task| self.queue().tasks.push_front(task));
                    return Err(error);
                }
                // A task that needs the lock then fails by itself, and its answer says why.
                _ => run(store),
            };
            let mut queue = self.queue();
            if held_input || !effects.is_empty() {
                queue.answers.push_back(Answer { effects, held_input });
            }
            queue.take_events(store);
        }
    }

    /// Does the tasks and saves, with one try for the lock, which counts as `weight` tries.
    pub(crate) fn work(&self, weight: usize) {
        let mut store = lock(&self.store);
        let error = self.do_tasks(&mut store).and_then(|()| store.save(1)).err();
        let mut queue = self.queue();
        queue.take_events(&mut store);
        let is_contended = error.as_ref().is_some_and(StoreError::is_contention);
        queue.failed_tries = if is_contended { queue.failed_tries + weight } else { 0 };
        queue.is_saving = is_contended && queue.failed_tries < LOCK_TRIES;
        if !queue.is_saving {
            queue.failure = error.map(|error| error.message());
        }
        queue.current = store.current();
    }

    pub(crate) fn work_when_woken(&self, wakes: &Receiver<()>) {
        loop {
            let wait = match &*self.queue() {
                queue if queue.is_busy() => Duration::ZERO,
                Queue { failure: Some(_), .. } => RETRY,
                _ => Duration::MAX,
            };
            if wakes.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected) {
                return;
            }
            self.work(1);
            thread::sleep(REST);
        }
    }
}

impl fmt::Debug for StoreWorker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StoreWorker").finish_non_exhaustive()
    }
}
