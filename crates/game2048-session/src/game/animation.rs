//! What to draw at each moment of an animation. It is a pure function of the time elapsed.

use std::{f32::consts::PI, ops::Range, time::Duration};

use game2048_core::{Board, Direction, Size, Tile, Turn};

use super::celebration::{Burst, Occasion};

// In seconds, at normal speed.
const SLIDE: f32 = 0.1;
const POP: f32 = 0.14;
const VANISH: f32 = 0.04;
const NUDGE: f32 = 0.14;
const FLOAT: f32 = 0.7;
const NEW_BEST: f32 = 1.4;
/// The last board stands for a moment, and then fades.
const FADE: Range<f32> = 0.3..0.7;

/// How much a merged tile swells, from a 4 to a 2048. The gap between cells is 0.12, so two
/// neighbours never touch.
const POPS: Range<f32> = 0.06..0.11;

/// How far a blocked move pushes the tiles, in cells.
const NUDGE_REACH: f32 = 0.05;

/// A tile to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// Its value.
    pub tile: Tile,
    /// Its column, from 0; between two while it slides.
    pub column: f32,
    /// Its row, from 0.
    pub row: f32,
    /// Its size, where 1 fills a cell.
    pub scale: f32,
}

/// All that moves, at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// The tiles, back to front.
    pub sprites: Vec<Sprite>,
    /// Points floating up from the score, and how far they have got, 0 to 1.
    pub points: Option<(u64, f32)>,
    /// What spreads from tiles that have just been made.
    pub bursts: Vec<Burst>,
    /// Just after the score has passed the best: how far that moment has got, 0 to 1.
    pub new_best: Option<f32>,
    /// How far the tiles have faded at the game's end, 0 to 1.
    pub fade: f32,
}

/// What last happened to the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    Started,
    Jumped,
    Played(Turn),
    /// The slide of a followed game's move. The turn's spawn means nothing.
    Slid(Turn),
    /// The spawn of a followed game's move.
    Placed(Turn),
    Undone(Turn),
    Blocked(Direction),
}

/// The last change to the board, as it is being shown.
#[derive(Debug)]
pub(crate) struct Animation {
    change: Change,
    start: Duration,
    /// Seconds of animation in one real second; `None` if nothing is animated.
    rate: Option<f32>,
    /// With the time of the move that began each. A new top tile's outlasts the moves after it.
    bursts: Vec<(Burst, Duration)>,
    /// When the score passed the best.
    new_best: Option<Duration>,
    /// Whether the player has done something else since the change.
    is_past: bool,
}

impl Default for Animation {
    fn default() -> Self {
        let (bursts, start) = (Vec::new(), Duration::ZERO);
        Self { change: Change::Jumped, start, rate: None, bursts, new_best: None, is_past: false }
    }
}

impl Animation {
    /// Shows `change` from `now`, in place of the last one.
    pub(crate) fn begin(&mut self, change: Change, goal: Tile, now: Duration, rate: Option<f32>) {
        let mut next = Self { change, start: now, rate, ..Self::default() };
        if matches!(change, Change::Played(_) | Change::Blocked(_)) {
            let lasts = |&(burst, start): &(Burst, Duration)| {
                burst.occasion != Occasion::Merge
                    && self.since(start, now) < SLIDE + burst.seconds()
            };
            next.bursts.extend(self.bursts.iter().copied().filter(lasts));
            next.new_best = self.new_best;
        }
        if let Change::Played(turn) = change {
            next.bursts.extend(Burst::all_of(&turn, goal).into_iter().map(|burst| (burst, now)));
        }
        *self = next;
    }

    /// Marks the last move as the one that passed the best score.
    pub(crate) fn celebrate_best(&mut self) {
        self.new_best = Some(self.start);
    }

    /// Notes that the change is no longer news.
    pub(crate) fn age(&mut self) {
        self.is_past = true;
    }

    /// The change, while it is the last thing that happened.
    pub(crate) fn news(&self) -> Option<&Change> {
        (!self.is_past).then_some(&self.change)
    }

    /// Whether that change passed the best score.
    pub(crate) fn is_new_best(&self) -> bool {
        !self.is_past && self.new_best == Some(self.start)
    }

    pub(crate) fn is_moving(&self, now: Duration) -> bool {
        let is_on = |start, seconds| self.since(start, now) < seconds;
        is_on(self.start, self.length())
            || self.new_best.is_some_and(|start| is_on(start, NEW_BEST))
            || self.bursts.iter().any(|(burst, start)| is_on(*start, SLIDE + burst.seconds()))
    }

    /// The seconds of animation since `start`. Infinite if nothing is animated, or if the clock
    /// went back.
    fn since(&self, start: Duration, now: Duration) -> f32 {
        let real = now.checked_sub(start).zip(self.rate);
        real.map_or(f32::INFINITY, |(real, rate)| real.as_secs_f32() * rate)
    }

    /// The seconds until nothing moves any more.
    fn length(&self) -> f32 {
        match self.change {
            Change::Started | Change::Placed(_) => POP,
            Change::Slid(_) => SLIDE,
            Change::Jumped => 0.0,
            Change::Played(turn) if turn.after().legal_moves().is_empty() => FADE.end.max(FLOAT),
            Change::Played(turn) if turn.points() > 0 => FLOAT,
            Change::Played(_) => SLIDE + POP,
            Change::Undone(_) => VANISH + SLIDE,
            Change::Blocked(_) => NUDGE,
        }
    }

    /// `board` has the tiles as the change left them. `fades` is set at the end of a game in play.
    pub(crate) fn scene(&self, board: &Board, fades: bool, now: Duration) -> Scene {
        let seconds = self.since(self.start, now);
        let sprites =
            match self.change {
                Change::Started => resting(board, |_| grown(seconds / POP)),
                Change::Placed(turn) => resting(board, |cell| {
                    if cell == turn.spawn().cell() { grown(seconds / POP) } else { 1.0 }
                }),
                Change::Played(turn) | Change::Slid(turn) if seconds < SLIDE => {
                    sliding(&turn, eased(seconds / SLIDE))
                }
                Change::Played(turn) => landed(&turn, (seconds - SLIDE) / POP),
                Change::Undone(turn) if seconds < VANISH => resting(&turn.after(), |cell| {
                    if cell == turn.spawn().cell() { 1.0 - seconds / VANISH } else { 1.0 }
                }),
                Change::Undone(turn) if seconds < self.length() => {
                    sliding(&turn, 1.0 - eased((seconds - VANISH) / SLIDE))
                }
                Change::Blocked(direction) if seconds < NUDGE => {
                    nudged(board, direction, NUDGE_REACH * arc(seconds / NUDGE))
                }
                _ => resting(board, |_| 1.0),
            };
        let points = match self.change {
            Change::Played(turn) if turn.points() > 0 && seconds < FLOAT => {
                Some((turn.points(), seconds / FLOAT))
            }
            _ => None,
        };
        let under_way = |progress: f32| (0.0..1.0).contains(&progress).then_some(progress);
        let bursts = self.bursts.iter().filter_map(|&(burst, start)| {
            let progress = under_way((self.since(start, now) - SLIDE) / burst.seconds())?;
            Some(Burst { progress, ..burst })
        });
        let new_best = self.new_best.and_then(|start| under_way(self.since(start, now) / NEW_BEST));
        let fade = match self.change {
            _ if !fades => 0.0,
            Change::Played(_) => ((seconds - FADE.start) / (FADE.end - FADE.start)).clamp(0.0, 1.0),
            _ => 1.0,
        };
        Scene { sprites, points, bursts: bursts.collect(), new_best, fade }
    }
}

/// Quick at first, so that a key press shows at once, and gentle at the end.
fn eased(progress: f32) -> f32 {
    1.0 - (1.0 - progress.min(1.0)).powi(2)
}

fn grown(progress: f32) -> f32 {
    1.0 - 0.8 * (1.0 - eased(progress))
}

/// Out to 1 and back to 0.
fn arc(progress: f32) -> f32 {
    if progress < 1.0 { (PI * progress).sin() } else { 0.0 }
}

fn sprite(size: Size, cell: usize, tile: Tile, scale: f32) -> Sprite {
    Sprite { tile, column: (cell % size.width()) as f32, row: (cell / size.width()) as f32, scale }
}

fn resting(board: &Board, scale: impl Fn(usize) -> f32) -> Vec<Sprite> {
    board.tiles().map(|(cell, tile)| sprite(board.size(), cell, tile, scale(cell))).collect()
}

fn sliding(turn: &Turn, progress: f32) -> Vec<Sprite> {
    let size = turn.before().size();
    let between = |from: f32, to: f32| from + (to - from) * progress;
    let on_its_way = |motion: game2048_core::Motion| {
        let [from, to] = [motion.from, motion.to].map(|cell| sprite(size, cell, motion.tile, 1.0));
        Sprite { column: between(from.column, to.column), row: between(from.row, to.row), ..from }
    };
    turn.motions().map(on_its_way).collect()
}

fn landed(turn: &Turn, progress: f32) -> Vec<Sprite> {
    let merged =
        turn.motions().fold(0_u64, |cells, motion| cells | u64::from(motion.merged) << motion.to);
    let after = turn.after();
    let pop = |tile: Tile| {
        let size = (f32::from(tile.exponent() - 2) / 9.0).min(1.0);
        POPS.start + (POPS.end - POPS.start) * size
    };
    let mut sprites = resting(&after, |cell| match after.get(cell) {
        _ if cell == turn.spawn().cell() => grown(progress),
        Some(tile) if merged >> cell & 1 != 0 => 1.0 + pop(tile) * arc(progress),
        _ => 1.0,
    });
    sprites.sort_by(|a, b| a.scale.total_cmp(&b.scale));
    sprites
}

fn nudged(board: &Board, direction: Direction, reach: f32) -> Vec<Sprite> {
    let (across, down) =
        [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)][direction as usize];
    let pushed = |it: Sprite| Sprite { column: it.column + across, row: it.row + down, ..it };
    resting(board, |_| 1.0).into_iter().map(pushed).collect()
}
