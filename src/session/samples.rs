//! The listings that the calculator ships with.

use super::Session;
use crate::instruction::listing;

pub struct Sample {
    pub name: &'static str,
    pub usage: &'static str,
    listing: &'static str,
}

pub const SAMPLES: [Sample; 4] = [
    Sample {
        name: "FACTORS",
        usage: "Key a whole number and R/S to see its prime factors.",
        listing: include_str!("../../programs/factors.txt"),
    },
    Sample {
        name: "MIX22",
        usage: "Key a ENTER b ENTER c ENTER d and R/S to solve the game with rows a,b and c,d.",
        listing: include_str!("../../programs/mix22.txt"),
    },
    Sample {
        name: "GUESS",
        usage: "Press R/S, then key each guess at a number from 1 to 100, and R/S.",
        listing: include_str!("../../programs/guess.txt"),
    },
    Sample {
        name: "LANDER",
        usage: "Press R/S for height, speed and fuel. Key a burn of up to 20, and R/S. Land at 5 or less.",
        listing: include_str!("../../programs/lander.txt"),
    },
];

impl Session {
    pub fn load_sample(&mut self, sample: &Sample) {
        let success = format!("{} is loaded. {}", sample.name, sample.usage);
        self.load_read(listing::read(sample.listing.as_bytes()), success);
    }
}
