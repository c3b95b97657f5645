//! Long work that lets other threads run, and stops on Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{sync::Arc, thread};

use pyo3::{exceptions::PyRuntimeError, prelude::*};

/// How long work goes on before Python looks for a signal.
const SLICE: Duration = Duration::from_millis(50);

/// Calls `work` for each index below `count`, without the GIL. Each call takes a microsecond or so.
pub(crate) fn for_each_index(
    py: Python<'_>,
    count: usize,
    work: impl FnMut(usize) -> PyResult<()> + Send,
) -> PyResult<()> {
    for_each_item(py, count, 1024, work)
}

/// The same for slower work, of which so many calls take a small part of a second.
pub(crate) fn for_each_item(
    py: Python<'_>,
    count: usize,
    between_clock_readings: usize,
    mut work: impl FnMut(usize) -> PyResult<()> + Send,
) -> PyResult<()> {
    let mut next = 0;
    while next < count {
        py.detach(|| {
            let started = Instant::now();
            while next < count && started.elapsed() < SLICE {
                let end = count.min(next + between_clock_readings);
                (next..end).try_for_each(&mut work)?;
                next = end;
            }
            PyResult::Ok(())
        })?;
        py.check_signals()?;
    }
    Ok(())
}

/// Does `work` on another thread, and waits for it without the GIL.
///
/// A signal ends the wait at once and sets the flag that `work` is given, which should then return
/// as soon as it can. What it gives is dropped.
pub(crate) fn on_a_thread<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
) -> PyResult<T> {
    let stop = Arc::new(AtomicBool::new(false));
    let (sender, mut receiver) = mpsc::channel();
    let flag = Arc::clone(&stop);
    thread::Builder::new().spawn(move || sender.send(work(flag)).is_ok())?;
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(SLICE)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| stop.store(true, Relaxed))?;
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the engine's thread ended with no result"));
            }
        }
    }
}
