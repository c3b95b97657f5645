#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(test, feature = "std"))]
extern crate std;

#[cfg(feature = "alloc")]
mod batch;
mod board;
mod direction;
#[cfg(feature = "std")]
mod four_by_four;
mod game;
mod motion;
mod notation;
mod rules;
#[cfg(feature = "serde")]
mod serde_game;
#[cfg(feature = "serde")]
mod serde_text;
mod size;
mod slide;
mod spawn;
mod stream;
mod symmetry;
mod tile;
mod turn;

#[cfg(feature = "alloc")]
pub use batch::{AnySize, Batch, Ending, FourByFour, OutputError, ReplaceError, StepError};
pub use board::{Board, CellError, ExponentsError};
pub use direction::{Direction, DirectionSet, Directions, ParseDirectionError, ParseMovesError};
pub use game::{Game, PlayError};
pub use motion::Motion;
pub use notation::{BoardFault, ParseBoardError};
pub use rules::{FourPercentError, Rules};
pub use size::{Size, SizeError};
pub use slide::Slide;
pub use spawn::{Spawn, SpawnError};
pub use symmetry::Symmetry;
pub use tile::{Tile, TileError};
pub use turn::Turn;
