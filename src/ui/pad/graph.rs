//! The graphical method, for a game with two rows or two columns.

use crate::theory::Side;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::scene::{Align, Outline};
use crate::ui::widgets::Pen;
use crate::ui::widgets::ink::{BOLD, CARD, FAINT, GREY, INK, MARKER, RED, SMALL, signed};

/// More lines than this are a tangle.
const MOST_LINES: usize = 4;
const LABEL_HEIGHT: f32 = 14.0;

pub struct Graph {
    /// Whose strategies the lines are. The other side's mix runs from left to right.
    side: Side,
    ends: [usize; 2],
    /// Each strategy, with its elements at the two ends.
    lines: Vec<(usize, [f32; 2])>,
}

fn height_at([start, end]: [f32; 2], x: f32) -> f32 {
    start + (end - start) * x
}

impl Graph {
    /// Of these rows and columns, if one side has two and the other a few more.
    pub fn of(elements: &[Vec<i8>], rows: &[usize], columns: &[usize]) -> Option<Self> {
        let (side, ends, lines) = match (rows, columns) {
            (&[top, bottom], _) => (Side::Column, [top, bottom], columns),
            (_, &[left, right]) => (Side::Row, [left, right], rows),
            _ => return None,
        };
        let element = |line: usize, end: usize| {
            f32::from(if side == Side::Row { elements[line][end] } else { elements[end][line] })
        };
        let line = |&line: &usize| (line, ends.map(|end| element(line, end)));
        let lines = Vec::from_iter(lines.iter().map(line));
        (3..=MOST_LINES).contains(&lines.len()).then_some(Self { side, ends, lines })
    }

    /// The corners of the best replies, from left to right: the highest rows, or the lowest columns.
    fn envelope(&self) -> Vec<Point> {
        let pairs = self.lines.iter().flat_map(|one| self.lines.iter().map(|two| (one.1, two.1)));
        let crossings = pairs.map(|([a, b], [c, d])| (a - c) / (a - c - b + d));
        let mut places =
            Vec::from_iter(crossings.filter(|x| (0.0..1.0).contains(x)).chain([0.0, 1.0]));
        places.sort_by(f32::total_cmp);
        places.dedup();
        let best = if self.side == Side::Row { f32::max } else { f32::min };
        let reply = |x| self.lines.iter().map(|line| height_at(line.1, x)).reduce(best);
        places.into_iter().filter_map(|x| Some(point(x, reply(x)?))).collect()
    }

    /// With the best replies marked, and ringed where they turn if `is_solved`.
    pub fn draw(&self, pen: &mut Pen, frame: Rect, is_solved: bool) {
        pen.scene.bordered(frame, 4.0, CARD, FAINT);
        let mut plot = frame.inset(6.0);
        let foot = plot.take_bottom(18.0);
        let (values, names) = (plot.take_left(22.0), plot.take_right(66.0));
        plot.take_top(6.0);
        plot.take_bottom(6.0);
        let elements = self.lines.iter().flat_map(|line| line.1);
        let (low, high) =
            elements.fold((0.0_f32, 1.0_f32), |(low, high), y| (low.min(y), high.max(y)));
        let place = |at: Point| {
            point(
                plot.x + plot.width * at.x,
                plot.bottom() - plot.height * (at.y - low) / (high - low),
            )
        };
        pen.line(place(point(0.0, 0.0)), place(point(1.0, 0.0)), FAINT, 1.0);
        for (x, end, align) in [(0.0, self.ends[0], Align::Left), (1.0, self.ends[1], Align::Right)]
        {
            pen.line(place(point(x, low)), place(point(x, high)), GREY, 1.0);
            let name = format!("{} {}", self.side.other().noun(), end + 1);
            let strip = Rect { x: plot.x - 20.0, width: plot.width + 46.0, ..foot };
            pen.scene.label(strip, align, &name, SMALL);
        }
        let envelope = self.envelope();
        let marked = Vec::from_iter(envelope.iter().copied().map(place));
        pen.scene.stroke(Outline::line(&marked), MARKER.faded(190), 8.0);
        for &(_, [start, end]) in &self.lines {
            pen.line(place(point(0.0, start)), place(point(1.0, end)), INK, 1.5);
        }
        let labels = |end: usize| {
            let label = |&(line, heights): &(usize, [f32; 2])| {
                let number = signed(heights[end]);
                let noun = if self.side == Side::Row { "row" } else { "col." };
                let text = if end == 0 { number } else { format!("{number}  {noun} {}", line + 1) };
                (place(point(0.0, heights[end])).y, text)
            };
            self.lines.iter().map(label).collect()
        };
        write_beside(pen, values.moved(-4.0, 0.0), Align::Right, labels(0));
        write_beside(pen, names.moved(5.0, 0.0), Align::Left, labels(1));

        let towards = if self.side == Side::Row { -1.0 } else { 1.0 };
        let turn =
            envelope.into_iter().max_by(|one, two| (towards * one.y).total_cmp(&(towards * two.y)));
        if let Some(turn) = turn.filter(|_| is_solved) {
            let ring = Rect::around(&[place(turn)]).inset(-7.0);
            pen.scene.stroke(Outline::polygon(&ring.corners(), 7.0), RED, 2.0);
        }
    }
}

/// Each text at its height, or as near as the others let it be.
fn write_beside(pen: &mut Pen, strip: Rect, align: Align, mut labels: Vec<(f32, String)>) {
    labels.sort_by(|one, two| one.0.total_cmp(&two.0));
    let mut free = strip.y;
    for (index, (y, text)) in labels.iter().enumerate() {
        let lowest = strip.bottom() - LABEL_HEIGHT * (labels.len() - index) as f32;
        let y = (y - LABEL_HEIGHT / 2.0).min(lowest).max(free);
        let style = BOLD.sized(12.5).coloured(INK);
        pen.scene.label(Rect { y, height: LABEL_HEIGHT, ..strip }, align, text, style);
        free = y + LABEL_HEIGHT;
    }
}
