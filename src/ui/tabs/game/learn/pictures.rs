//! A rock, a sheet of paper and a pair of scissors.

use crate::gui::widgets::drawing;
use crate::gui::{Ink, Outline, Point, Rect, Sketch, point};
use crate::ui::action::Action;
use crate::ui::page::Node;

pub const NAMES: [&str; 3] = ["Rock", "Paper", "Scissors"];
const LARGEST: f32 = 44.0;

/// Draws in a square of 20 by 20, which is scaled to its box.
struct Pen<'a, 'b> {
    sketch: &'a mut Sketch<'b, Action>,
    centre: Point,
    unit: f32,
}

impl Pen<'_, '_> {
    fn points(&self, corners: &[(f32, f32)]) -> Vec<Point> {
        let place = |&(x, y): &(f32, f32)| {
            point(self.centre.x + self.unit * (x - 10.0), self.centre.y + self.unit * (y - 10.0))
        };
        corners.iter().map(place).collect()
    }

    fn trace(&mut self, outline: Outline, ink: Ink, width: f32) {
        let colour = self.sketch.colour(ink);
        self.sketch.stroke(outline, colour, (width * self.unit).max(1.0));
    }

    fn shape(&mut self, corners: &[(f32, f32)], radius: f32, fill: Ink) {
        let outline = Outline::polygon(&self.points(corners), radius * self.unit);
        let colour = self.sketch.colour(fill);
        self.sketch.fill(outline.clone(), colour);
        self.trace(outline, Ink::Text, 0.8);
    }

    fn line(&mut self, corners: &[(f32, f32)], ink: Ink) {
        self.trace(Outline::line(&self.points(corners)), ink, 0.7);
    }

    fn ring(&mut self, centre: (f32, f32), radius: f32) {
        let square = Rect::around(&self.points(&[centre])).inset(-radius * self.unit);
        self.trace(Outline::polygon(&square.corners(), square.width / 2.0), Ink::Text, 1.4);
    }
}

fn rock(pen: &mut Pen) {
    pen.shape(
        &[
            (1.5, 13.0),
            (5.0, 5.0),
            (12.0, 3.0),
            (17.5, 7.5),
            (18.5, 14.5),
            (14.0, 17.5),
            (4.5, 17.0),
        ],
        1.5,
        Ink::Edge,
    );
    pen.line(&[(5.5, 5.5), (8.5, 10.0), (14.0, 10.5), (17.0, 7.8)], Ink::Text);
    pen.line(&[(8.5, 10.0), (7.0, 14.5)], Ink::Text);
}

fn paper(pen: &mut Pen) {
    pen.shape(&[(3.5, 1.5), (12.0, 1.5), (16.5, 6.0), (16.5, 18.5), (3.5, 18.5)], 0.3, Ink::Card);
    pen.line(&[(12.0, 1.5), (12.0, 6.0), (16.5, 6.0)], Ink::Text);
    for y in [9.0, 12.0, 15.0] {
        pen.line(&[(6.0, y), (14.0, y)], Ink::Soft);
    }
}

fn scissors(pen: &mut Pen) {
    pen.shape(&[(4.5, 1.0), (11.5, 9.0), (13.0, 13.2), (8.5, 10.0)], 0.2, Ink::Track);
    pen.shape(&[(15.5, 1.0), (8.5, 9.0), (7.0, 13.2), (11.5, 10.0)], 0.2, Ink::Track);
    pen.ring((5.7, 15.8), 2.7);
    pen.ring((14.3, 15.8), 2.7);
}

/// Gives the picture of a row or a column, which takes the size of its box.
pub fn picture(index: usize) -> Node {
    drawing(NAMES[index], move |sketch, rect| {
        let unit = (rect.width.min(rect.height) - 4.0).min(LARGEST) / 20.0;
        [rock, paper, scissors][index](&mut Pen { sketch, centre: rect.centre(), unit });
    })
}
