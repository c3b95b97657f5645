//! Training, its checkpoints, and measuring by stage.

#![cfg(test)]

use std::sync::atomic::AtomicBool;

use game2048_ai::{Ai, Effort, Network, NetworkSize, Part, Simulation, Tables};
use game2048_train::{CheckpointError, Stages, SurvivalTrainer, TrainError, Trainer, distil};

const CHECKPOINT_V1: &[u8] = include_bytes!("data/v1.checkpoint");
const LATE: &str = "8192 4096 8 4/64 16 4 0/2 0 0 0/0 0 0 0";
static GO: AtomicBool = AtomicBool::new(false);

fn train(trainer: &mut Trainer, games: u64) {
    trainer.train(games, 1, &GO);
}

fn strength(trainer: &Trainer) -> f64 {
    let ai = Ai::with_network(Network::from_bytes(&trainer.network().to_bytes()).unwrap());
    Simulation::new(100).run(ai.with_effort(Effort::Depth(1)), |_| ()).unwrap().mean_score()
}

fn saved(trainer: &Trainer) -> Vec<u8> {
    let mut bytes = Vec::new();
    trainer.save(&mut bytes).unwrap();
    bytes
}

#[test]
fn a_short_run_learns() {
    let mut trainer = Trainer::new(NetworkSize::Small, 1);
    let before = strength(&trainer);
    train(&mut trainer, 3000);
    let after = strength(&trainer);
    assert!(after > 2.0 * before, "{before} {after}");
}

#[test]
fn a_resumed_run_is_the_unbroken_run() {
    let mut unbroken = Trainer::new(NetworkSize::Small, 2);
    train(&mut unbroken, 10);
    let mut resumed = Trainer::resume(&saved(&unbroken)[..]).unwrap();
    [&mut unbroken, &mut resumed].into_iter().for_each(|trainer| train(trainer, 10));
    assert!(resumed.games() == 20 && saved(&resumed) == saved(&unbroken));
}

#[test]
fn a_version_1_checkpoint_opens() {
    let trainer = Trainer::resume(CHECKPOINT_V1).unwrap();
    assert_eq!((trainer.games(), trainer.size()), (1, NetworkSize::Small));
    assert!(saved(&trainer) == CHECKPOINT_V1);
}

#[test]
fn wrong_checkpoints_are_refused_by_name() {
    let altered = |place: usize| {
        [&CHECKPOINT_V1[..place], &[CHECKPOINT_V1[place] ^ 2], &CHECKPOINT_V1[place + 1..]].concat()
    };
    let refusal = |bytes: &[u8]| Trainer::resume(bytes).unwrap_err();
    assert!(matches!(refusal(Network::embedded_bytes()), CheckpointError::NotACheckpoint));
    assert!(matches!(refusal(&altered(8)), CheckpointError::Newer(3)));
    assert!(matches!(refusal(&altered(500)), CheckpointError::Damaged));
    assert!(matches!(refusal(&CHECKPOINT_V1[..500]), CheckpointError::Damaged));
    assert!(matches!(SurvivalTrainer::resume(CHECKPOINT_V1), Err(CheckpointError::NotACheckpoint)));
}

#[test]
fn a_survival_network_learns_that_a_jammed_board_is_the_riskier() {
    let mut trainer = SurvivalTrainer::from_nothing();
    trainer.train(u64::MAX, 400_000, &Tables::default(), &GO).unwrap();
    let earlier = Network::embedded();
    let trained = Network::from_bytes(&trainer.network().to_bytes_replacing(&earlier)).unwrap();
    let jammed = "8192 4096 2048 1024/64 256 32 512/16 2 128 8/4 32 16 0";
    let [roomy, jammed] =
        [LATE, jammed].map(|board| trained.risk(&board.parse().unwrap()).unwrap());
    assert!(jammed > 2.0 * roomy, "{roomy} {jammed}");
    let is_kept = |part| trained.part_to_bytes(part) == earlier.part_to_bytes(part);
    assert_eq!(Part::ALL.map(is_kept), [true, true, false, true]);
}

#[test]
fn a_resumed_survival_run_is_the_unbroken_run() {
    let go_on = |trainer: &mut SurvivalTrainer| {
        let mut bytes = Vec::new();
        trainer.train(30_000, 100_000, &Tables::default(), &GO).unwrap();
        trainer.save(&mut bytes).unwrap();
        bytes
    };
    let mut unbroken = SurvivalTrainer::from_nothing();
    let halfway = go_on(&mut unbroken);
    let mut resumed = SurvivalTrainer::resume(&halfway[..]).unwrap();
    assert!(go_on(&mut resumed) == go_on(&mut unbroken) && resumed.moves() >= 60_000);
    assert!(matches!(SurvivalTrainer::resume(&halfway[..99_999]), Err(CheckpointError::Damaged)));
}

#[test]
fn work_from_the_table_says_what_it_lacks() {
    let (none, embedded) = (Tables::default(), Network::embedded());
    let distilled =
        |network: &Network, stop: &AtomicBool| distil(network, &none, stop, |_| ()).unwrap_err();
    assert_eq!(distilled(&embedded, &GO), TrainError::NoTable);
    assert_eq!(distilled(&embedded, &AtomicBool::new(true)), TrainError::Stopped);
    assert_eq!(distilled(&Network::default(), &GO), TrainError::NoSurvivalNetwork);
    let mut guided = SurvivalTrainer::guided(&embedded).unwrap();
    assert_eq!(guided.train(1, 1, &none, &GO), Err(TrainError::NoTable));
    let refusal = SurvivalTrainer::guided(&Network::default()).unwrap_err();
    assert_eq!(refusal, TrainError::NoSurvivalNetwork);
}

#[test]
fn stages_repeat_on_any_threads_and_their_survival_agrees_with_the_games_lost() {
    let ai = Ai::embedded().with_effort(Effort::Positions(0));
    let run = |threads| {
        let mut stages = Stages::default();
        (stages.plays, stages.least_large, stages.threads) = (40, 5, threads);
        stages.run(&ai, &GO, |_| ()).unwrap()
    };
    let kinds = run(1);
    assert_eq!(kinds, run(2));
    let counts = Vec::from_iter(kinds.iter().map(|it| (it.large_tiles, it.stages, it.plays)));
    assert_eq!(counts, [(5, 6, 240), (6, 1, 40)]);
    assert!(kinds[0].survival() > 0.95 && kinds[1].survival() < 0.92, "{kinds:?}");
    for kind in kinds {
        let (loss, plays) = (1.0 - kind.survival(), kind.plays as f64);
        let plain_error = (loss * (1.0 - loss) / plays).sqrt();
        assert!((kind.lost as f64 / plays - loss).abs() < 4.0 * plain_error + 0.01, "{kind:?}");
    }
}
