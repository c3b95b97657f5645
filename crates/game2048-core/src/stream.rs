//! The frozen stream of words behind a seed.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A seed's words, and a place among them. Spawn number n takes word n.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Stream {
    seed: u64,
    position: u64,
    generator: ChaCha8Rng,
}

impl Stream {
    pub(crate) fn new(seed: u64, position: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        if position != 0 {
            generator.set_word_pos(position.into());
        }
        Self { seed, position, generator }
    }

    #[inline]
    pub(crate) fn next_word(&mut self) -> u32 {
        self.position = self.position.wrapping_add(1);
        self.generator.next_u32()
    }

    pub(crate) const fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) const fn position(&self) -> u64 {
        self.position
    }
}

#[cfg(test)]
mod tests {
    use super::Stream;

    #[test]
    fn seed_42_starts_with_its_published_words() {
        let mut stream = Stream::new(42, 0);
        assert_eq!([(); 3].map(|()| stream.next_word()), [428845191, 1495741553, 379451179]);
        assert_eq!(Stream::new(42, 2).next_word(), 379451179);
    }
}
