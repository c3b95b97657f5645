//! Timing for the benchmarks, which print their figures as the manual's tables.

#![allow(dead_code, reason = "each benchmark uses a part of it")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;

const ROUNDS: usize = 5;
const LEAST_ROUND: Duration = Duration::from_millis(30);

pub(crate) fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// The processor time of a call, in seconds: the median of a few rounds.
pub(crate) fn processor_time<T>(call: impl FnMut() -> T) -> f64 {
    let start = ProcessTime::now();
    time_by(|| start.elapsed(), call)
}

/// The same by the clock, for work that waits for the disk.
pub(crate) fn clock_time<T>(call: impl FnMut() -> T) -> f64 {
    let start = Instant::now();
    time_by(|| start.elapsed(), call)
}

fn time_by<T>(now: impl Fn() -> Duration, mut call: impl FnMut() -> T) -> f64 {
    let mut round = |calls: u32| {
        let started = now();
        (0..calls).for_each(|_| drop(black_box(call())));
        now() - started
    };
    let mut calls = 1;
    while round(calls) < LEAST_ROUND {
        calls *= 2;
    }
    median((0..ROUNDS).map(|_| round(calls).as_secs_f64() / f64::from(calls)))
}

/// Two or three digits and a unit.
pub(crate) fn shown(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    let figure = seconds / size;
    format!("{figure:.*} {unit}", usize::from(figure < 10.0))
}

pub(crate) fn print_heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub(crate) fn print_times(name: &str, seconds: impl IntoIterator<Item = f64>) {
    println!("| {name} | {} |", Vec::from_iter(seconds.into_iter().map(shown)).join(" | "));
}
