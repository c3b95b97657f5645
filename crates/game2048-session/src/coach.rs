//! The AI, loaded on first use and a little at a time.

use std::{borrow::Cow, mem};

use game2048_ai::{Ai, Loader, WeightsError};
use game2048_core::Rules;

#[derive(Debug, Default)]
enum Weights {
    #[default]
    Awaited,
    Packed(Cow<'static, [u8]>),
    Loading(Loader<'static>),
    Failed(String),
    /// Loaded, or known to be missing.
    Settled,
}

#[derive(Debug, Default)]
pub(crate) struct Coach {
    weights: Weights,
    ai: Option<Ai>,
}

impl Coach {
    pub(crate) fn supply(&mut self, weights: Result<Cow<'static, [u8]>, String>) {
        self.weights = weights.map_or_else(Weights::Failed, Weights::Packed);
    }

    /// Whether nothing can be done for a game under `rules` until weights are supplied.
    pub(crate) fn is_waiting(&self, rules: &Rules) -> bool {
        matches!(self.weights, Weights::Awaited) && Ai::uses_network(rules)
    }

    /// The AI if it is ready for `rules`. If not, this takes one short step towards that.
    ///
    /// A failure is given once. The rule of thumb then stands in for the network.
    pub(crate) fn ai(&mut self, rules: &Rules) -> Result<Option<&mut Ai>, String> {
        if matches!(self.weights, Weights::Settled) || !Ai::uses_network(rules) {
            return Ok(Some(self.ai.get_or_insert_with(Ai::without_network)));
        }
        let describe = |error: WeightsError| error.to_string();
        self.weights = match mem::replace(&mut self.weights, Weights::Settled) {
            Weights::Packed(bytes) => Weights::Loading(Loader::new(bytes).map_err(describe)?),
            Weights::Loading(mut loader) => {
                if loader.step().map_err(describe)? {
                    Weights::Loading(loader)
                } else {
                    self.ai = Some(Ai::with_network(loader.finish().map_err(describe)?));
                    Weights::Settled
                }
            }
            Weights::Failed(cause) => return Err(cause),
            unchanged => unchanged,
        };
        Ok(None)
    }
}
