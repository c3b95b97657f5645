//! The session's side of the store: its tasks, and the input that is held until they answer.

use std::sync::{Arc, mpsc};
use std::{collections::VecDeque, thread, time::Duration};

use crate::effect::{Effects, StoreTask};
use crate::i18n::{Message, message};
use crate::input::Input;
use crate::store::{GameId, Store};
use crate::store_worker::StoreWorker;

/// How soon to look again for an answer that input is held for.
const ANSWER_POLL: Duration = Duration::from_millis(10);
/// How soon to look again at a save or a reading that is under way.
const WORK_POLL: Duration = Duration::from_millis(50);
/// How soon to look whether saving works again.
const FAILURE_POLL: Duration = Duration::from_secs(1);
/// An answer that takes longer than this is worth telling the player about.
const SLOW_ANSWER: Duration = Duration::from_millis(500);
/// Without a thread, a try for the lock cannot wait. So tries count only once in this time.
const LOCK_TRY: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub(crate) struct StoreLink {
    worker: Arc<StoreWorker>,
    /// Wakes the worker's thread. In a browser there is none, and `poll` does its work.
    waker: Option<mpsc::SyncSender<()>>,
    last_counted_try: Duration,
    /// When each unanswered task that holds input was sent.
    awaited: VecDeque<Duration>,
    held: VecDeque<Input>,
}

impl StoreLink {
    pub(crate) fn new(store: Store) -> Self {
        let worker = Arc::new(StoreWorker::new(store));
        let (waker, wakes) = mpsc::sync_channel(1);
        let for_thread = worker.clone();
        let builder = thread::Builder::new().name("store".into());
        let waker = builder.spawn(move || for_thread.work_when_woken(&wakes)).ok().map(|_| waker);
        let (awaited, held) = Default::default();
        Self { worker, waker, last_counted_try: Duration::ZERO, awaited, held }
    }

    pub(crate) fn send(&mut self, task: StoreTask, now: Duration) {
        self.awaited.extend(task.holds_input.then_some(now));
        self.worker.queue().tasks.push_back(task);
        if let Some(waker) = &self.waker {
            // If it is full, a wake is already on its way.
            let _ = waker.try_send(());
        }
    }

    /// The effects of the next task that is done.
    pub(crate) fn next_answer(&mut self) -> Option<Effects> {
        let answer = self.worker.queue().answers.pop_front()?;
        if answer.held_input {
            self.awaited.pop_front();
        }
        Some(answer.effects)
    }

    /// Whether an answer that may change the game on show is still to come.
    pub(crate) fn is_awaited(&self) -> bool {
        !self.awaited.is_empty()
    }

    pub(crate) fn hold(&mut self, input: Input) {
        self.held.push_back(input);
    }

    pub(crate) fn release(&mut self) -> Option<Input> {
        self.awaited.is_empty().then(|| self.held.pop_front())?
    }

    /// Where there is no thread, does the tasks and saves what is new or has failed before.
    pub(crate) fn poll(&mut self, now: Duration) {
        let is_busy = self.worker.queue().is_busy();
        if self.waker.is_none() && (is_busy || self.worker.queue().failure.is_some()) {
            let counts = now.abs_diff(self.last_counted_try) >= LOCK_TRY;
            if counts {
                self.last_counted_try = now;
            }
            self.worker.work(counts.into());
        }
    }

    /// Does the tasks now, without waiting for their save.
    pub(crate) fn do_tasks(&self) {
        self.worker.answer_now();
    }

    /// Waits until every task is done and its save has been tried. Gives whether any has answered.
    pub(crate) fn finish(&self) -> bool {
        self.worker.work(1);
        while self.worker.queue().is_busy() {
            self.worker.work(1);
        }
        !self.worker.queue().answers.is_empty()
    }

    pub(crate) fn unsaved_games(&self) -> Option<String> {
        self.worker.unsaved_games()
    }

    pub(crate) fn next_frame(&self) -> Option<Duration> {
        let queue = self.worker.queue();
        let waits = [
            (!queue.answers.is_empty()).then_some(Duration::ZERO),
            self.is_awaited().then_some(ANSWER_POLL),
            queue.is_busy().then_some(WORK_POLL),
            queue.failure.is_some().then_some(FAILURE_POLL),
        ];
        waits.into_iter().flatten().min()
    }

    /// While saving fails: a warning to keep in view.
    pub(crate) fn warning(&self) -> Option<Message> {
        self.worker.queue().failure.clone().map(|cause| message!("not-saved", cause = cause))
    }

    /// While input has been held for long: why nothing is happening.
    pub(crate) fn delay(&self, now: Duration) -> Option<Message> {
        let since = self.awaited.front()?;
        (now.abs_diff(*since) > SLOW_ANSWER).then(|| message!("store-waiting"))
    }

    pub(crate) fn current(&self) -> Option<GameId> {
        self.worker.queue().current
    }
}
