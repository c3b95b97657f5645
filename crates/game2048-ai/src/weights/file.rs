//! The weights file: a header, and then each part after a header of its own.

use std::{borrow::Cow, ops::Range, sync::Arc};

use super::WeightsError::{self, Damaged};
use super::{Network, Part, chunks::take_word, legacy};

const MAGIC: &[u8; 8] = b"2048NTUP";
const PART_MAGIC: &[u8; 8] = b"2048PART";
pub(super) const VERSION: u32 = 4;
/// The magic, the version and the checksum.
const HEADER_BYTES: usize = 16;

/// A part as its header describes it.
struct Located {
    part: Part,
    checksum: u32,
    contents: Range<usize>,
}

/// The part that begins at `start`.
fn locate(bytes: &[u8], start: usize) -> Result<Located, WeightsError> {
    let mut rest =
        bytes.get(start..).and_then(|rest| rest.strip_prefix(PART_MAGIC)).ok_or(Damaged)?;
    let part = *Part::ALL.get(take_word(&mut rest)? as usize).ok_or(Damaged)?;
    let (length, checksum) = (take_word(&mut rest)? as usize, take_word(&mut rest)?);
    // Only the survival network and the book may be left out.
    if length > rest.len() || length == 0 && matches!(part, Part::Opening | Part::Tuples) {
        return Err(Damaged);
    }
    let first = bytes.len() - rest.len();
    Ok(Located { part, checksum, contents: first..first + length })
}

fn locate_all(file: &[u8]) -> Result<Vec<Located>, WeightsError> {
    let (mut parts, mut end) = (Vec::new(), HEADER_BYTES);
    for part in Part::ALL {
        let located = Some(locate(file, end)?).filter(|it| it.part == part).ok_or(Damaged)?;
        end = located.contents.end;
        parts.push(located);
    }
    if end == file.len() { Ok(parts) } else { Err(Damaged) }
}

/// The version of a file whose header and checksum are right.
fn check(file: &[u8]) -> Result<u32, WeightsError> {
    let mut rest = file.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
    let version = match take_word(&mut rest)? {
        0 => return Err(Damaged),
        known @ ..=VERSION => known,
        newer => return Err(WeightsError::Newer(newer)),
    };
    if take_word(&mut rest)? == crc32fast::hash(rest) { Ok(version) } else { Err(Damaged) }
}

impl Network {
    /// Reads a weights file, and unpacks all of it.
    ///
    /// # Errors
    /// If it is another kind of file, of a later version, or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Arc<Self>, WeightsError> {
        let network = Self::default();
        network.supply_file(bytes, |range| bytes[range].to_vec().into())?;
        for part in Part::ALL {
            while network.unpack_more(part)? {}
        }
        Ok(Arc::new(network))
    }

    /// Checks the header and the checksum of a weights file, and unpacks nothing.
    ///
    /// # Errors
    /// If it is another kind of file, of a later version, or damaged.
    pub fn check(bytes: &[u8]) -> Result<(), WeightsError> {
        check(bytes).map(drop)
    }

    /// Takes a weights file, or one part that is cut from one. A part that it has already stays.
    ///
    /// # Errors
    /// If the bytes are of another kind, of a later version, or damaged.
    pub fn supply(&self, bytes: Cow<'static, [u8]>) -> Result<(), WeightsError> {
        let cut = |range: Range<usize>| match bytes {
            Cow::Borrowed(bytes) => Cow::Borrowed(&bytes[range]),
            Cow::Owned(ref bytes) => Cow::Owned(bytes[range].to_vec()),
        };
        if !bytes.starts_with(PART_MAGIC) {
            return self.supply_file(&bytes, cut);
        }
        let Located { part, checksum, contents } = locate(&bytes, 0)?;
        if contents.end != bytes.len() || checksum != crc32fast::hash(&bytes[contents.clone()]) {
            return Err(Damaged);
        }
        self.slot(part).supply(cut(contents));
        Ok(())
    }

    fn supply_file(
        &self,
        file: &[u8],
        cut: impl Fn(Range<usize>) -> Cow<'static, [u8]>,
    ) -> Result<(), WeightsError> {
        match check(file)? {
            VERSION => self.supply_parts(file, cut),
            earlier => legacy::read(self, earlier, &file[HEADER_BYTES..]),
        }
    }

    fn supply_parts(
        &self,
        file: &[u8],
        cut: impl Fn(Range<usize>) -> Cow<'static, [u8]>,
    ) -> Result<(), WeightsError> {
        for Located { part, contents, .. } in locate_all(file)? {
            self.slot(part).supply(cut(contents));
        }
        Ok(())
    }

    /// The built-in network, which is shared. Each part is unpacked on first use.
    #[cfg(feature = "embedded-weights")]
    pub fn embedded() -> Arc<Self> {
        static NETWORK: std::sync::LazyLock<Arc<Network>> = std::sync::LazyLock::new(|| {
            // With no checksum, which would read every part from the disk.
            let (network, file) = (Network::default(), Network::embedded_bytes());
            #[expect(clippy::expect_used, reason = "the bytes are fixed, and the tests read them")]
            network.supply_parts(file, |range| file[range].into()).expect("the weights are intact");
            Arc::new(network)
        });
        NETWORK.clone()
    }

    /// The file of the built-in network.
    #[cfg(feature = "embedded-weights")]
    pub fn embedded_bytes() -> &'static [u8] {
        include_bytes!("../../weights/4x4.weights")
    }

    /// One part as the weights file has it, which [`supply`](Self::supply) takes by itself.
    pub fn part_to_bytes(&self, part: Part) -> Vec<u8> {
        let contents = self.slot(part).to_bytes();
        let words = [part as u32, contents.len() as u32, crc32fast::hash(&contents)];
        [PART_MAGIC, words.map(u32::to_le_bytes).as_flattened(), &contents].concat()
    }

    /// The weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_bytes_replacing(self)
    }

    /// The weights file to put in place of `earlier`, from which it keeps the parts that this
    /// network was not given.
    pub fn to_bytes_replacing(&self, earlier: &Self) -> Vec<u8> {
        let of = |part| if self.has(part) { self } else { earlier };
        let body = Part::ALL.map(|part| of(part).part_to_bytes(part)).concat();
        [MAGIC, &VERSION.to_le_bytes()[..], &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }
}
