//! The baseline: random legal play on a 64-bit board with 65,536-row tables and BMI2, the way the
//! fastest other engines do it. It stops at 32768, and its spawns are not a seed's.

use std::arch::x86_64::_pdep_u64;

const ONES: u64 = 0x1111_1111_1111_1111;

fn slide_row(row: u16) -> (u16, u32) {
    let tiles: Vec<u16> = (0..4).map(|i| row >> (4 * i) & 15).filter(|&t| t != 0).collect();
    let mut slid = 0;
    let mut points = 0;
    let mut read = 0;
    let mut written = 0;
    while read < tiles.len() {
        let merges = tiles.get(read + 1) == Some(&tiles[read]) && tiles[read] < 15;
        let tile = tiles[read] + u16::from(merges);
        points += u32::from(merges) << tile;
        slid |= tile << (4 * written);
        read += 1 + usize::from(merges);
        written += 1;
    }
    (slid, points)
}

fn mirror(row: u16) -> u16 {
    row >> 12 | row >> 4 & 0xf0 | row << 4 & 0xf00 | row << 12
}

fn transpose(board: u64) -> u64 {
    let swap = (board ^ board >> 12) & 0x0000_f0f0_0000_f0f0;
    let board = board ^ swap ^ swap << 12;
    let swap = (board ^ board >> 24) & 0x0000_0000_ff00_ff00;
    board ^ swap ^ swap << 24
}

#[target_feature(enable = "bmi1,bmi2,popcnt")]
fn spawn(board: u64, word: u32) -> u64 {
    let empty = !(board | board >> 1 | board >> 2 | board >> 3) & ONES;
    let nth = (u64::from(word) * u64::from(empty.count_ones())) >> 32;
    board | _pdep_u64(1 << nth, empty) << u32::from(word % 100 < 10)
}

type Table = [(u16, u16, u32); 65536];

/// What plays that many games and gives their moves and points, if the processor can run it.
#[expect(unsafe_code, reason = "the baseline needs BMI2 to run at its full speed")]
pub(crate) fn player() -> Option<impl Fn(u64) -> (u64, u64)> {
    let rows = (0..=u16::MAX)
        .map(|row| (slide_row(row).0, mirror(slide_row(mirror(row)).0), slide_row(row).1));
    let table: Box<Table> = rows.collect::<Vec<_>>().try_into().ok()?;
    let is_supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2");
    // SAFETY: the features were detected just above, and every processor with them has POPCNT.
    is_supported.then_some(move |games| unsafe { play(&table, games) })
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn play(table: &Table, games: u64) -> (u64, u64) {
    let both_ways = |board: u64| {
        (0..4).fold((0, 0, 0), |(left, right, points), i| {
            let row = table[usize::from((board >> (16 * i)) as u16)];
            (
                left | u64::from(row.0) << (16 * i),
                right | u64::from(row.1) << (16 * i),
                points + row.2,
            )
        })
    };
    let mut state = 0x9e37_79b9_7f4a_7c15_u64;
    let mut random = || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        state
    };
    let mut moves = 0_u64;
    let mut score = 0_u64;
    for _ in 0..games {
        let mut board = spawn(spawn(0, random() as u32), random() as u32);
        loop {
            let (left, right, across) = both_ways(board);
            let (up, down, along) = both_ways(transpose(board));
            let after = [left, right, transpose(up), transpose(down)];
            let legal = (0..4).fold(0, |set, i| set | u64::from(after[i] != board) << i);
            if legal == 0 {
                break;
            }
            let word = random();
            let nth = ((word >> 32) * u64::from(legal.count_ones())) >> 32;
            let pick = _pdep_u64(1 << nth, legal).trailing_zeros() as usize & 3;
            score += u64::from([across, along][pick >> 1]);
            board = spawn(after[pick], word as u32);
            moves += 1;
        }
    }
    (moves, score)
}
