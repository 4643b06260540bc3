//! The opponent's face, in the segments of the calculator's display, and its last words.

use crate::game::Outcome;
use crate::game::matches::Habit;
use crate::gui::widgets::drawing;
use crate::gui::{GAP, Ink, Outline, Point, point};
use crate::ui::face::segments::{self, lit_by};
use crate::ui::page::Node;

pub const WIDTH: f32 = 88.0;
const SLANT: f32 = 0.08;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Pleased,
    Hurt,
    Beaten,
}

/// Gives the segments of each eye.
fn eyes(habit: Option<Habit>) -> [&'static str; 2] {
    match habit {
        None => [lit_by(b'?'); 2],
        Some(Habit::Wheel) => [lit_by(b'*'); 2],
        Some(Habit::Avenger) => ["ghl", "ghk"],
        Some(Habit::Gambler) => [lit_by(b'$'); 2],
        Some(Habit::Echo) => ["abfgh"; 2],
        Some(Habit::Bookkeeper) => ["agh"; 2],
        Some(Habit::Fox) => ["kl", "gh"],
    }
}

/// Gives what an opponent says when the match has ended in this way for the player.
pub fn last_words(habit: Habit, outcome: Outcome) -> &'static str {
    let [beaten, victorious] = match habit {
        Habit::Wheel => ["Am I that predictable?", "What goes around, comes around."],
        Habit::Avenger => ["You made me angry on purpose!", "I never forget a row."],
        Habit::Gambler => ["Double or nothing?", "Never leave a lucky table."],
        Habit::Echo => ["You win… you win…", "You lose… you lose…"],
        Habit::Bookkeeper => ["Someone has cooked my books.", "It all adds up."],
        Habit::Fox => ["Outfoxed. How embarrassing.", "I knew that you knew."],
    };
    if outcome == Outcome::Win { beaten } else { victorious }
}

/// A habit that is still a secret wears a mask.
pub fn face(habit: Option<Habit>, mood: Mood) -> Node {
    let [left, right] = if mood == Mood::Beaten { [lit_by(b'X'); 2] } else { eyes(habit) };
    let (mouth, feeling) = match mood {
        Mood::Calm => ("d", "calm"),
        Mood::Pleased => ("cde", "pleased"),
        Mood::Hurt => ("cegh", "hurt"),
        Mood::Beaten => ("d", "beaten"),
    };
    // Each cell has its place from the middle, and its scale.
    let cells = [
        (lit_by(b'('), point(-36.0, 0.0), 1.0),
        (left, point(-16.0, -5.0), 0.6),
        (mouth, point(0.0, 3.0), 0.7),
        (right, point(16.0, -5.0), 0.6),
        (lit_by(b')'), point(36.0, 0.0), 1.0),
    ];
    let label = format!("The {} looks {feeling}", habit.map_or("masked opponent", Habit::name));
    let face = drawing(label, move |sketch, glass| {
        let (centre, colour) = (glass.centre(), sketch.colour(Ink::OnGlass));
        for (lit, middle, scale) in cells {
            let place = |at: &Point| {
                let across = middle.x + scale * (at.x - segments::WIDTH / 2.0);
                let down = middle.y + scale * (at.y - segments::HEIGHT / 2.0);
                point(centre.x + across - SLANT * down, centre.y + down)
            };
            for segment in lit.chars() {
                let corners: Vec<_> = segments::corners(segment, lit).iter().map(place).collect();
                sketch.fill(Outline::polygon(&corners, 0.0), colour);
            }
        }
    });
    face.size(WIDTH, 52.0).fill(Ink::Glass).border(Ink::Case, 3.0).rounded(GAP)
}
