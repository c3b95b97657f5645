//! The offer to build a solved table, and how the building goes.

use game2048_ai::TableKind;
use game2048_core::Size;

use crate::message::{Argument, Message, message};
use crate::view::{Action, Card, Row, Tone};
use crate::{intent::Intent, session::Session};

/// The 4x4 table is of endgames, and so of no use before a tile this large.
const ENDGAME_TILE: u64 = 4096;

fn amount(bytes: u64) -> Message {
    match bytes as f64 / 1e6 {
        megabytes @ ..1000.0 => message!("megabytes", value = megabytes.ceil() as u64),
        megabytes => message!("gigabytes", value = Argument::Decimal(megabytes / 1000.0, 1)),
    }
}

fn offer(kind: TableKind) -> Action {
    let cost = kind.cost();
    let minutes = cost.time.as_secs().div_ceil(60);
    let detail = message!(
        "table-cost",
        minutes = minutes,
        disk = amount(cost.disk.0),
        memory = amount(cost.memory.0)
    );
    Action::new(message!("table-build", name = kind.name()), Intent::BuildTable(kind))
        .detail(detail)
}

impl Session {
    /// The build under way, or else an offer where the coach is at work and a table would help it.
    pub(super) fn table_card(&self) -> Option<Card> {
        if let Some(rows) = self.build_rows() {
            return Some(Card::new(Tone::Raised, rows));
        }
        let game = self.game();
        let is_coached = self.counsel.advice.is_some()
            || self.is_running() && self.replay().is_none()
            || self.replay().is_some_and(|replay| replay.review().is_some());
        let is_in_reach = game.rules().size() != Size::CLASSIC
            || game.board().top_tile().is_some_and(|top| top.value() >= ENDGAME_TILE);
        let kind = TableKind::for_rules(&game.rules())
            .filter(|&kind| is_coached && is_in_reach && self.library.can_build(kind))?;
        Some(Card::new(
            Tone::Plain,
            [Row::Note(message!("table-helps")), Row::Actions(vec![offer(kind)])],
        ))
    }

    fn build_rows(&self) -> Option<[Row; 3]> {
        let (kind, share) = self.library.progress()?;
        let state =
            message!("table-building", name = kind.name(), share = Message::percent(share.into()));
        let stop = Action::new(message!("table-stop"), Intent::StopTable);
        Some([Row::Text(state), Row::Progress(share), Row::Actions(vec![stop])])
    }

    /// For the settings: every table.
    pub(super) fn table_rows(&self) -> Vec<Row> {
        if !self.library.is_possible() {
            return Vec::new();
        }
        let mut rows = vec![Row::Note(message!("table-helps"))];
        rows.extend(self.build_rows().into_iter().flatten());
        for &kind in TableKind::ALL.iter() {
            if self.library.tables().has(kind) {
                rows.push(Row::Text(message!("table-ready", name = kind.name())));
            } else if self.library.can_build(kind) {
                rows.push(Row::Actions(vec![offer(kind)]));
            }
        }
        rows
    }
}
