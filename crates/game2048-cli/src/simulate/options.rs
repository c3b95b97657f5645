//! The options of `simulate`, and what follows from them.

use std::path::PathBuf;
use std::sync::{Arc, atomic::AtomicBool};

use anyhow::{Result, bail};
use clap::{ArgGroup, Args, ValueEnum, value_parser};
use game2048_ai::{Simulation, TableKind, Tables};
use game2048_coach::LevelPlayer;
use game2048_core::{Board, Direction, Rules, Size, Tile};
use game2048_record::{Help, Record, read_board};
use game2048_session::parse_seed;

use super::agent::CommandLine;
use crate::arguments::{Format, Threads, parse_count, parse_tile, usage_error};
use crate::{output::remark, strength::Strength};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Player {
    /// Any legal move, evenly
    Random,
    /// The move that makes the most points now
    Greedy,
    /// Someone who has heard of the corner
    Beginner,
    /// Someone who makes 2048 now and then
    Casual,
    /// Someone who makes 4096 in most games
    Keen,
    /// The engine, which is also the level `expert`
    #[value(alias = "expert")]
    Ai,
}

impl Player {
    pub(super) fn of_level(self) -> Option<LevelPlayer> {
        LevelPlayer::new(self.to_possible_value()?.get_name().parse().ok()?)
    }
}

/// Play many seeded games with a built-in player, or with a program of yours
#[derive(Args)]
#[command(
    group = ArgGroup::new("program").conflicts_with("player"),
    after_help = "Examples:\n  game2048 simulate --player random --games 10000000\n  game2048 simulate --player ai --depth 2 --games 100 --csv games.csv\n  game2048 simulate --games 1000 -- python3 agent.py"
)]
pub(crate) struct Simulate {
    /// Who plays
    #[arg(long, value_name = "P", ignore_case = true, default_value = "random")]
    pub(super) player: Player,
    /// Let this program play: it reads a board a line, and writes a direction a line. One copy runs, unless --threads asks for more
    #[arg(long, value_name = "'PROGRAM ARGS'", group = "program")]
    agent: Option<CommandLine>,
    /// The same as --agent, word by word, so that nothing needs more quotes
    #[arg(last = true, value_name = "PROGRAM", group = "program")]
    agent_words: Vec<String>,
    /// How long the agent may take for a move, to start, or to exit
    #[arg(long, value_name = "SECONDS", value_parser = parse_count, default_value_t = 60, requires = "program")]
    pub(super) agent_timeout: u64,
    /// How many games
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = 100)]
    pub(super) games: u64,
    /// The first game's seed; the others count up from it
    #[arg(long, value_name = "FIRST", value_parser = parse_seed, allow_hyphen_values = true, default_value_t = 0)]
    seed: u64,
    /// The size of the board, from 2x2 to 8x8
    #[arg(long, value_name = "WxH", default_value_t)]
    size: Size,
    /// How many spawns in a hundred are 4s
    #[arg(long, value_name = "P", value_parser = value_parser!(u8).range(0..=100), default_value_t = Rules::default().four_percent())]
    four_percent: u8,
    /// Begin every game on this board
    #[arg(long, value_name = "BOARD", value_parser = read_board, conflicts_with = "size")]
    start: Option<Board>,
    /// End each game once its top tile is this high
    #[arg(long, value_name = "TILE", value_parser = parse_tile)]
    until: Option<Tile>,
    /// Let the AI use the tables from `game2048 tables build`
    #[arg(long, conflicts_with = "depth")]
    pub(super) tables: bool,
    /// Cut each game short after this many moves
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = Simulation::DEFAULT_MOVE_LIMIT)]
    pub(super) max_moves: u64,
    /// Write one row a game to this file
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Write each game's record to this file, one a line
    #[arg(long, value_name = "FILE")]
    pub(super) records: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub(super) strength: Strength,
    #[command(flatten)]
    pub(super) format: Format,
}

impl Simulate {
    pub(super) fn rules(&self) -> Result<Rules> {
        let size = self.start.map_or(self.size, |board| board.size());
        Ok(Rules::default().with_size(size).with_four_percent(self.four_percent)?)
    }

    pub(super) fn check(&self) {
        let Strength { depth, positions, weights } = &self.strength;
        let is_for_ai = depth.is_some() || positions.is_some() || weights.is_some() || self.tables;
        if is_for_ai && self.player != Player::Ai {
            usage_error("--depth, --positions, --weights and --tables go with --player ai");
        }
        if self.start.is_some_and(|board| board.top_tile().is_none()) {
            usage_error("--start needs a board with a tile on it");
        }
    }

    pub(super) fn agent(&self) -> Option<CommandLine> {
        self.agent.clone().or_else(|| CommandLine::from_words(&self.agent_words))
    }

    fn table(&self) -> Result<Option<TableKind>> {
        Ok(TableKind::for_rules(&self.rules()?).filter(|_| self.tables))
    }

    pub(super) fn tables(&self) -> Result<Tables> {
        let Some(kind) = self.table()? else {
            if self.tables {
                remark("warning: there is no table for this size and these rules, so none is used");
            }
            return Ok(Tables::default());
        };
        crate::tables::open_sound(kind)
    }

    pub(super) fn check_table_was_sound(&self, tables: &Tables) -> Result<()> {
        match self.table()? {
            Some(kind) if !tables.has(kind) => {
                bail!("the {kind} table could not be read, so some games were played without it")
            }
            _ => Ok(()),
        }
    }

    pub(super) fn simulation(&self, stop: Arc<AtomicBool>) -> Result<Simulation> {
        // A second copy of an agent may not fit beside the first, so it has to be asked for.
        let threads = self.threads.count().max(self.agent().is_some().into());
        let mut simulation = Simulation::new(self.games)
            .first_seed(self.seed)
            .rules(self.rules()?)
            .threads(threads)
            .move_limit(self.max_moves)
            .stop_on(stop);
        if let Some(board) = self.start {
            simulation = simulation.start(board);
        }
        if let Some(tile) = self.until {
            simulation = simulation.until(tile);
        }
        Ok(simulation)
    }

    pub(super) fn record(&self, seed: u64, moves: &[Direction]) -> Result<Record> {
        let record = match self.start {
            Some(board) => Record::from_board(self.rules()?, seed, board),
            None => Record::new(self.rules()?, seed),
        };
        Ok(record.with_moves(moves.iter().copied())?.with_help(Help::AUTOPLAY))
    }
}
