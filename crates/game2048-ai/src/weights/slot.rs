//! The place of one part in a network. It is filled with bytes, and unpacks them when it is read.

use std::borrow::Cow;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::{WeightsError, packing::Packed};

pub(super) struct Slot<T> {
    bytes: OnceLock<Cow<'static, [u8]>>,
    unpacking: Mutex<Option<Unpacking<T>>>,
    /// `None` inside if the weights do without this part.
    unpacked: OnceLock<Result<Option<T>, WeightsError>>,
}

struct Unpacking<T> {
    contents: T,
    chunks_read: usize,
    bytes_left: usize,
}

/// What can be done with a slot whatever it holds.
pub(super) trait AnySlot {
    /// Takes the part's bytes, unless it has the part already.
    fn supply(&self, bytes: Cow<'static, [u8]>);
    fn is_supplied(&self) -> bool;
    fn is_unpacked(&self) -> bool;
    /// Unpacks one chunk. Gives `true` while there is more to do.
    fn step(&self) -> Result<bool, WeightsError>;
    fn to_bytes(&self) -> Cow<'_, [u8]>;
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self { bytes: OnceLock::new(), unpacking: Mutex::new(None), unpacked: OnceLock::new() }
    }
}

impl<T: Packed> Slot<T> {
    /// Takes the part ready made, unless it has the part already.
    pub(super) fn fill(&self, contents: Option<T>) {
        self.unpacked.get_or_init(|| Ok(contents));
    }

    /// `None` if the part has not been supplied, is empty or is damaged.
    #[inline]
    pub(super) fn get(&self) -> Option<&T> {
        if self.unpacked.get().is_none() {
            self.unpack();
        }
        self.unpacked.get()?.as_ref().ok()?.as_ref()
    }

    #[cold]
    fn unpack(&self) {
        while self.step() == Ok(true) {}
    }
}

impl<T: Packed> Unpacking<T> {
    /// Reads the header or one chunk. Gives the contents once they are whole.
    fn step(state: &mut Option<Self>, bytes: &[u8]) -> Result<Option<T>, WeightsError> {
        let Some(Self { contents, chunks_read, bytes_left }) = state else {
            let mut rest = bytes;
            let contents = T::begin(&mut rest)?;
            *state = Some(Self { contents, chunks_read: 0, bytes_left: rest.len() });
            return Ok(None);
        };
        let mut rest = &bytes[bytes.len() - *bytes_left..];
        if contents.read_chunk(*chunks_read, &mut rest)? {
            (*chunks_read, *bytes_left) = (*chunks_read + 1, rest.len());
            return Ok(None);
        }
        if !rest.is_empty() {
            return Err(WeightsError::Damaged);
        }
        Ok(state.take().map(|state| state.contents))
    }
}

impl<T: Packed> AnySlot for Slot<T> {
    fn supply(&self, bytes: Cow<'static, [u8]>) {
        if bytes.is_empty() {
            self.fill(None);
        } else if !self.is_unpacked() {
            self.bytes.get_or_init(|| bytes);
        }
    }

    fn is_supplied(&self) -> bool {
        self.bytes.get().is_some() || self.is_unpacked()
    }

    fn is_unpacked(&self) -> bool {
        self.unpacked.get().is_some()
    }

    fn step(&self) -> Result<bool, WeightsError> {
        let mut state = self.unpacking.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(bytes) = self.bytes.get().filter(|_| !self.is_unpacked()) {
            match Unpacking::step(&mut state, bytes) {
                Ok(None) => return Ok(true),
                ended => _ = self.unpacked.set(ended),
            }
        }
        match self.unpacked.get() {
            Some(Err(error)) => Err(*error),
            _ => Ok(false),
        }
    }

    fn to_bytes(&self) -> Cow<'_, [u8]> {
        if let Some(bytes) = self.bytes.get() {
            return Cow::Borrowed(bytes);
        }
        let mut bytes = Vec::new();
        if let Some(contents) = self.get() {
            contents.write(&mut bytes);
        }
        Cow::Owned(bytes)
    }
}
