//! Judging the moves of a game.

use game2048_core::{Direction, Rules, Turn};

use crate::{Ai, Effort, Scale};

/// Moves that give up this share of the position's value, on average, are 50% accurate.
const HALF_ACCURATE: f64 = 0.01;
/// Giving up a smaller share than this is within the AI's own doubt, and no mistake.
const LEAST_MISTAKE: f32 = 0.01;
/// A tidy board is near 100 on one scale, and near 100,000 on the other.
const POINTS_A_TIDINESS: f32 = 1000.0;

/// What the AI thinks of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The move that was played.
    pub played: Direction,
    /// The move that the AI would have played.
    pub best: Direction,
    /// Whether it was the only legal move.
    pub forced: bool,
    /// The value of the position before the move: that of the best move.
    pub value: f32,
    /// The value of the best move less that of the one played. The spawn plays no part in it.
    pub loss: f32,
    /// What `value` and `loss` are counted in.
    pub scale: Scale,
    /// The chance that the spawn would have been worse than it was, 0 to 1, with ties as half.
    pub luck: f32,
}

impl Judgement {
    /// The value of the move that was played.
    pub fn value_played(&self) -> f32 {
        self.value - self.loss
    }

    /// The share of the position's value that the move gave up, 0 to 1.
    pub fn share_lost(&self) -> f32 {
        self.loss / self.value.max(f32::MIN_POSITIVE)
    }

    /// The loss on one scale, for a game that outgrows the network and so has both.
    fn gravity(&self) -> f32 {
        self.loss * if self.scale == Scale::Points { 1.0 } else { POINTS_A_TIDINESS }
    }
}

impl Ai {
    /// Judges a move against the best one, and its spawn against the other possible spawns.
    pub fn judge(&mut self, turn: &Turn, rules: &Rules) -> Judgement {
        let (analysis, played) = (self.analyse(&turn.before(), rules), turn.direction());
        let value = analysis.best_value();
        let loss = value - analysis.value(played).unwrap_or(value);
        Judgement {
            played,
            best: analysis.best().filter(|_| loss > 0.0).unwrap_or(played),
            forced: turn.before().legal_moves().len() == 1,
            value,
            loss,
            scale: analysis.scale(),
            luck: self.luck(turn, rules),
        }
    }

    fn luck(&mut self, turn: &Turn, rules: &Rules) -> f32 {
        let Some(slide) = turn.before().slide(turn.direction()) else { return 0.5 };
        let mut value = |board| self.analyse_with(Effort::Depth(1), &board, rules).best_value();
        let actual = value(turn.after());
        let others = rules.spawns(&slide.board()).filter_map(|(spawn, chance)| {
            let order = actual.partial_cmp(&value(slide.board().with_spawn(spawn).ok()?))?;
            Some(chance * f64::from(order as i8 + 1) / 2.0)
        });
        others.sum::<f64>() as f32
    }
}

/// The judgements of a game's moves in order, and what they add up to.
///
/// It grows a move at a time, so a frontend can show it as it comes and stop when it likes.
#[derive(Clone, Debug, Default)]
pub struct Review {
    judgements: Vec<Judgement>,
    /// Indexes of `judgements`, worst first.
    mistakes: Vec<usize>,
    choices: u64,
    shares_lost: f64,
    luck_sum: f64,
}

impl Review {
    /// How many of the worst mistakes are kept.
    const MISTAKES: usize = 10;

    /// Adds the judgement of the next move.
    pub fn push(&mut self, judgement: Judgement) {
        if !judgement.forced {
            self.choices += 1;
            self.shares_lost += f64::from(judgement.share_lost());
        }
        self.luck_sum += f64::from(judgement.luck);
        if judgement.share_lost() >= LEAST_MISTAKE {
            let place = self
                .mistakes
                .partition_point(|&worse| self.judgements[worse].gravity() >= judgement.gravity());
            self.mistakes.insert(place, self.judgements.len());
            self.mistakes.truncate(Self::MISTAKES);
        }
        self.judgements.push(judgement);
    }

    /// The judgement of each move so far.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// The accuracy, 0 to 100, of the moves that had an alternative; `None` if none had.
    ///
    /// It is 100 if each was the best, 50 if on average they gave up 1% of the position's value,
    /// and 10 if 9%. Shares are averaged before they are scored, so that a blunder weighs in full.
    pub fn accuracy(&self) -> Option<f64> {
        let mean_share = (self.choices > 0).then(|| self.shares_lost / self.choices as f64)?;
        Some(100.0 * HALF_ACCURATE / (HALF_ACCURATE + mean_share))
    }

    /// The mean luck of the spawns, 0 to 100, where 50 is ordinary; `None` before the first move.
    pub fn luck(&self) -> Option<f64> {
        (!self.judgements.is_empty()).then(|| 100.0 * self.luck_sum / self.judgements.len() as f64)
    }

    /// The ten worst mistakes, worst first, each with the number of moves made before it.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        self.mistakes.iter().map(|&index| (index, &self.judgements[index]))
    }
}
