//! Stars, which land one by one.

use crate::gui::widgets::drawing;
use crate::gui::{Id, Ink, Look, Outline, Point, point};
use crate::ui::page::Node;

pub struct Stars {
    /// Whether each is earned. The others are only outlined.
    pub earned: Vec<bool>,
    pub side: f32,
    /// How many stars on the page land before these, and how many there are in all.
    pub turn: (usize, usize),
}

impl Stars {
    /// Makes the stars for a verdict's banner.
    pub fn of_verdict(earned: usize, most: usize) -> Self {
        Self {
            earned: (0..most).map(|index| index < earned).collect(),
            side: if most > 1 { 28.0 } else { 40.0 },
            turn: (0, most),
        }
    }

    pub fn build(self, look: &Look) -> Node {
        let Self { earned, side, turn: (before, all) } = self;
        let count = earned.iter().filter(|&&is_earned| is_earned).count();
        let landing = |(&is_earned, turn): (&bool, usize)| {
            is_earned.then(|| look.arrive(Id("star", turn), turn as f32 / all as f32))
        };
        let landings: Vec<_> = earned.iter().zip(before + 1..).map(landing).collect();
        let stars = drawing(format!("Stars: {count} of {}", earned.len()), move |sketch, rect| {
            let (edge, gold) = (sketch.colour(Ink::Edge), sketch.colour(Ink::Gold));
            for (index, &landing) in landings.iter().enumerate() {
                let centre =
                    point(rect.x + side * (index as f32 + 0.5), rect.centre().y + 0.04 * side);
                sketch.stroke(star(centre, 0.42 * side), edge, 1.5);
                if let Some(landing) = landing {
                    let falling = star(centre, 0.48 * side * (2.0 - landing));
                    sketch.fill(falling, gold.faded((255.0 * landing) as u8));
                }
            }
        });
        stars.size(side * earned.len() as f32, side)
    }
}

fn star(centre: Point, radius: f32) -> Outline {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { 0.46 * radius };
        let (across, up) = (f32::from(index) * std::f32::consts::PI / 5.0).sin_cos();
        point(centre.x + reach * across, centre.y - reach * up)
    };
    Outline::polygon(&(0..10).map(corner).collect::<Vec<_>>(), 0.5)
}
