//! Random numbers that stay the same for a seed, on every system and in every release.

use super::matrix::as_weights;
use dashu_base::BitTest;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Draws a number below `bound`, each as likely as any other.
///
/// Seeds depend on this mapping, so it must never change; `rand`'s own may.
pub fn draw_below(random: &mut impl Rng, bound: u64) -> u64 {
    let usable = u64::MAX - u64::MAX % bound;
    loop {
        let drawn = random.next_u64();
        if drawn < usable {
            return drawn % bound;
        }
    }
}

/// Draws one of some items, of which there must be at least one.
pub fn draw_one<'a, T>(random: &mut impl Rng, items: &'a [T]) -> &'a T {
    &items[draw_below(random, items.len() as u64) as usize]
}

/// Draws an order for the numbers below `count`.
pub fn shuffled(random: &mut impl Rng, count: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    for last in 1..count {
        order.swap(last, draw_below(random, last as u64 + 1) as usize);
    }
    order
}

/// Returns one of the many independent streams of a seed.
pub fn stream(seed: u64, number: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..16].copy_from_slice(&number.to_le_bytes());
    ChaCha8Rng::from_seed(key)
}

/// Draws an index, with exactly the probability that the mix gives it.
pub fn draw_from(random: &mut impl Rng, mix: &[RBig]) -> usize {
    let (weights, total) = as_weights(mix);
    let mut ticket = IBig::from(match u64::try_from(&total) {
        Ok(total) => draw_below(random, total).into(),
        Err(_) => draw_below_large(random, &total),
    });
    let is_drawn = |weight: &IBig| {
        ticket -= weight;
        ticket < IBig::ZERO
    };
    weights.iter().position(is_drawn).unwrap_or(0)
}

fn draw_below_large(random: &mut impl Rng, bound: &UBig) -> UBig {
    let mut bytes = vec![0; bound.bit_len().div_ceil(8)];
    loop {
        random.fill_bytes(&mut bytes);
        let drawn = UBig::from_le_bytes(&bytes);
        if drawn < *bound {
            return drawn;
        }
    }
}
