//! Ctrl-C as a request to stop.

use std::io;
use std::sync::{Arc, atomic::AtomicBool};

use signal_hook::{consts::TERM_SIGNALS, flag};

/// Two flags that every interrupt sets.
pub(crate) struct Interrupts {
    /// Asks the work to stop.
    pub(crate) stop: Arc<AtomicBool>,
    /// While this is set, an interrupt ends the program at once. Clear it to hear of the next one.
    pub(crate) next_is_fatal: Arc<AtomicBool>,
}

impl Interrupts {
    pub(crate) fn listen() -> io::Result<Self> {
        let flags = Self { stop: Arc::default(), next_is_fatal: Arc::default() };
        for &signal in TERM_SIGNALS {
            flag::register_conditional_default(signal, flags.next_is_fatal.clone())?;
            flag::register(signal, flags.next_is_fatal.clone())?;
            flag::register(signal, flags.stop.clone())?;
        }
        Ok(flags)
    }
}

/// A flag that the first interrupt sets. A second one ends the program at once.
pub(crate) fn flag() -> io::Result<Arc<AtomicBool>> {
    Ok(Interrupts::listen()?.stop)
}
