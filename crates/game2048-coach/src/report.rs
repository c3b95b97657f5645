//! Advice and reviews as JSON, for the command and for Python. Moves count from 1.

use game2048_core::Direction;
use serde_json::{Value, json};

use crate::{Advice, Basis, Judgement, MoveChances, Reason, Review, Topic, Verdict};

impl Advice {
    /// What `game2048 hint --json` prints. Every chance and value is as it was found.
    pub fn report(&self) -> Value {
        let analysis = self.analysis();
        let by_move = |field: &dyn Fn(Direction) -> Value| {
            Value::from_iter(self.ranked().map(|way| (way.to_string(), field(way))))
        };
        let endgame = self.endgame().map(|it| {
            json!({"target": target(&it), "chances": by_move(&|way| json!(it.of(way).map(chance)))})
        });
        let groups = self.groups().into_iter().map(|group| {
            json!({
                "moves": Value::from_iter(group.moves.iter().map(Direction::to_string)),
                "chance": group.chance.map(chance),
                "verdict": group.verdict.name(),
            })
        });
        json!({
            "board": self.board().to_string(),
            "level": self.level().name(),
            "best": self.best().map(|best| best.to_string()),
            "merit": self.merit().map(|merit| merit.name()),
            "moves": by_move(&|way| json!(analysis.value(way))),
            "scale": analysis.scale().name(),
            "source": analysis.source().name(),
            "depth": analysis.depth(),
            "milestone": self.milestone().value(),
            "chance": self.board_chance().map(chance),
            "chances": by_move(&|way| json!(self.chance(way).map(chance))),
            "exact": self.basis() == Basis::Exact,
            "basis": self.basis().name(),
            "risks": by_move(&|way| json!(chance(self.risk(way)))),
            "verdicts": by_move(&|way| json!(self.verdict(way).map(Verdict::name))),
            "reasons": by_move(&|way| self.reasons(way).iter().map(Reason::name).collect()),
            "aim": self.chances().map(|chances| chances.aim.name()),
            "groups": Value::from_iter(groups),
            "lost": self.is_lost(),
            "endgame": endgame,
        })
    }
}

impl Review {
    /// What `game2048 review --json` prints, but for the game's score.
    pub fn report(&self) -> Value {
        let verdicts = Verdict::ALL.map(|verdict| (verdict.name(), self.count(verdict)));
        let habits = self.habits().into_iter().map(|habit| {
            json!({
                "reason": habit.reason.name(),
                "mistakes": habit.mistakes,
                "chance_lost": chance(habit.cost),
            })
        });
        let spawn = |(index, gain): (usize, f32)| json!({"move": index + 1, "gain": chance(gain)});
        let endgames = self.endgames().into_iter().map(|endgame| {
            json!({
                "moves": [endgame.moves.start() + 1, endgame.moves.end() + 1],
                "target": endgame.target.value(),
                "kept": chance(endgame.kept),
            })
        });
        json!({
            "level": self.level().name(),
            "accuracy": self.accuracy(),
            "conclusive": self.accuracy().is_some(),
            "basis": self.basis().map(Basis::name),
            "luck": self.luck(),
            "moves": self.judgements().len(),
            "verdicts": Value::from_iter(verdicts),
            "mistakes": Value::from_iter(self.mistakes().map(|it| self.report_move(it))),
            "habits": Value::from_iter(habits),
            "decisive_spawns": Value::from_iter(self.decisive_spawns().map(spawn)),
            "turning_point": self.ending().map(|it| self.report_move(it)),
            "practice": self.practice().map(Topic::name),
            "endgames": Value::from_iter(endgames),
        })
    }

    /// Every move, in the form that the [report](Self::report) gives its mistakes in.
    pub fn report_moves(&self) -> impl Iterator<Item = Value> {
        self.judgements().iter().enumerate().map(|it| self.report_move(it))
    }

    fn report_move(&self, (index, judgement): (usize, &Judgement)) -> Value {
        let &Judgement { ref advice, played, best, verdict, .. } = judgement;
        let (run, analysis) = (self.run_of(index).unwrap_or(index..=index), advice.analysis());
        let loss = analysis.best_value() - analysis.value(played).unwrap_or(0.0);
        let endgame = advice.endgame().map(|it| {
            let [best, played] = [best, played].map(|way| it.of(way).map(chance));
            json!({"target": target(&it), "chance_best": best, "chance_played": played})
        });
        let shown = |way| judgement.chances()?.of(way).map(chance);
        let reasons = if verdict.is_fault() { advice.reasons(played) } else { Vec::new() };
        json!({
            "move": index + 1,
            "played": played.to_string(),
            "best": best.to_string(),
            "loss": loss,
            "scale": analysis.scale().name(),
            "share_lost": loss / analysis.best_value().max(f32::MIN_POSITIVE),
            "milestone": advice.milestone().value(),
            "chance_best": advice.chance(best).map(chance),
            "chance_played": advice.chance(played).map(chance),
            "aim": judgement.chances().map(|chances| chances.aim.name()),
            "from": shown(best),
            "to": shown(played),
            "cost": chance(judgement.cost()),
            "spawn_gain": self.spawn_gain(index).map(chance),
            "endgame": endgame,
            "exact": advice.basis() == Basis::Exact,
            "verdict": verdict.name(),
            "reasons": Value::from_iter(reasons.iter().map(Reason::name)),
            "run": [run.start() + 1, run.end() + 1],
        })
    }
}

fn target(chances: &MoveChances) -> Option<u64> {
    Some(chances.aim.tile()?.value())
}

/// A chance with its four places, and none of the digits that widening would add.
fn chance(chance: f32) -> f64 {
    (f64::from(chance) * 1e4).round() / 1e4
}
