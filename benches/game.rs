//! Dealing puzzles and matches.

mod timing;

use timing::{PROGRAM, report, time};

/// Times a whole process for each level and seed, and gives the slowest.
fn slowest_deal(mode: &str, levels: u8, seeds: u32) -> f64 {
    let deal = |(level, seed): (u8, u32)| {
        let (level, seed) = (level.to_string(), seed.to_string());
        time(PROGRAM, &["run", "--mode", mode, "--level", &level, "--seed", &seed, "SPIEL9"])
    };
    let deals = (1..=levels).flat_map(|level| (0..seeds).map(move |seed| (level, seed)));
    deals.map(deal).fold(0.0, f64::max)
}

fn main() -> std::process::ExitCode {
    let slowest = slowest_deal("puzzles", 21, 200);
    report("slowest of 4,200 puzzles", format!("{slowest:.1} ms"), "under 50", slowest < 50.0);
    let slowest = slowest_deal("match", 12, 500);
    report("slowest of 6,000 matches", format!("{slowest:.1} ms"), "under 100", slowest < 100.0);
    timing::exit_code()
}
