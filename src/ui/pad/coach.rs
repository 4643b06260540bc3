//! The coach's part of the Game tab, written around the matrix.

use crate::game::Notes;
use crate::session::coach::Coaching;
use crate::theory::fraction::{percent, rounded, with_decimal};
use crate::theory::report::{saddles, strategies};
use crate::theory::{Matrix, NamedGame, Side};
use crate::ui::geometry::{Rect, point};
use crate::ui::scene::Align;
use crate::ui::widgets::ink::{BOLD, GREEN, PRINT, RED, SMALL, signed};
use crate::ui::widgets::{Grid, Id, Paragraph, Pen};
use dashu_ratio::RBig;
use std::cmp::Ordering;

/// The headings and widths of the figures beside each row.
const FIGURES: [(&str, f32); 4] = [("worth", 46.0), ("win", 32.0), ("draw", 34.0), ("lose", 32.0)];
const MIX_WIDTH: f32 = 60.0;

/// `area` is what lies below the grid.
pub fn draw(pen: &mut Pen, grid: Grid, mut area: Rect, notes: &Notes, coaching: &Coaching) {
    let beside = |strip: Rect| Rect {
        x: grid.whole().right() + 8.0,
        width: area.right() - grid.whole().right() - 8.0,
        ..strip
    };
    let mut heads = beside(grid.above(0, 20.0));
    pen.scene.label(heads.take_left(MIX_WIDTH), Align::Left, "mix %", SMALL);
    let chances = Rect {
        x: heads.x + FIGURES[0].1,
        width: FIGURES[1..].iter().map(|figure| figure.1).sum(),
        ..heads
    };
    pen.scene.label(chances.moved(4.0, -15.0), Align::Centre, "chance in %", SMALL);
    FIGURES.iter().for_each(|&(name, width)| {
        pen.scene.label(heads.take_left(width), Align::Right, name, SMALL)
    });

    for (row, prospects) in coaching.rows.iter().enumerate() {
        let (mut strip, share) = (beside(grid.row(row)), &coaching.solution.row_mix[row]);
        let mut mix = strip.take_left(MIX_WIDTH);
        pen.scene.label(mix.take_right(26.0), Align::Right, &percent(share), SMALL);
        pen.bar(Rect { y: mix.centre().y - 5.0, height: 10.0, ..mix }, share, false);
        let is_best = coaching.best_rows.contains(&row);
        let figures = [
            signed(rounded(&prospects.worth, 2)),
            percent(&prospects.win),
            percent(&prospects.draw),
            percent(&prospects.loss),
        ];
        for (figure, (_, width)) in figures.iter().zip(FIGURES) {
            pen.scene.label(
                strip.take_left(width),
                Align::Right,
                figure,
                if is_best { BOLD } else { PRINT }.sized(13.5),
            );
        }
        if is_best {
            pen.scene.label(strip.moved(4.0, 0.0), Align::Left, "★", BOLD.coloured(GREEN));
        }
    }

    area.take_top(5.0);
    let (bars, shares) = (area.take_top(22.0), area.take_top(17.0));
    pen.scene.label(
        Rect { width: grid.first.x - area.x - 5.0, ..shares },
        Align::Right,
        "mix %",
        SMALL,
    );
    for (column, share) in coaching.solution.column_mix.iter().enumerate() {
        let cell = grid.cell(0, column);
        pen.bar(Rect { x: cell.centre().x - 7.0, width: 14.0, ..bars }, share, true);
        pen.scene.label(
            Rect { x: cell.x, width: cell.width, ..shares },
            Align::Centre,
            &percent(share),
            SMALL,
        );
    }
    mark_dominated_and_saddles(pen, grid, coaching);
    area.take_top(4.0);
    pen.text_pane(area, Id("coach", notes.score.tries as usize), &explanation(notes, coaching));
}

fn mark_dominated_and_saddles(pen: &mut Pen, grid: Grid, coaching: &Coaching) {
    for removal in &coaching.solution.reduction.removals {
        let (centre, reach) = match removal.side {
            Side::Row => (grid.before(removal.removed, 50.0).centre(), 19.0),
            Side::Column => (grid.above(removal.removed, 20.0).centre(), 9.0),
        };
        pen.line(
            point(centre.x - reach, centre.y + 4.0),
            point(centre.x + reach, centre.y - 4.0),
            RED.faded(200),
            1.4,
        );
    }
    for &(row, column) in &coaching.saddle_points {
        let cell = grid.cell(row, column);
        let y = cell.centre().y + 0.3 * cell.height;
        pen.line(
            point(cell.x + 0.3 * cell.width, y),
            point(cell.right() - 0.3 * cell.width, y),
            GREEN,
            2.0,
        );
    }
}

fn explanation(notes: &Notes, coaching: &Coaching) -> Vec<Paragraph> {
    let game = NamedGame::unnamed(Matrix::from_whole(&notes.rows));
    let solution = &coaching.solution;
    let mut text = Vec::new();
    if let Some(column) = notes.column {
        let winners: Vec<usize> =
            (0..notes.rows.len()).filter(|&row| notes.rows[row][column] > 0).collect();
        let how = match &solution.column_mix[column] {
            share if share.is_one() => "the only one in its mix".into(),
            share => format!("which its mix draws {} % of the time", percent(share)),
        };
        let winners = if winners.is_empty() {
            "no row".into()
        } else {
            strategies(&game, Side::Row, &winners)
        };
        text.push((
            format!(
                "The calculator took column {}, {how}. Against it, {winners} could win.",
                column + 1
            ),
            BOLD,
        ));
    }
    let favoured = match solution.value.cmp(&RBig::ZERO) {
        Ordering::Greater => "favours you",
        Ordering::Equal => "is fair",
        Ordering::Less => "favours the calculator",
    };
    text.push((
        format!("The value is {}: the deal {favoured}.", signed(with_decimal(&solution.value))),
        PRINT,
    ));
    text.push((
        format!(
            "★ Best chance to win, less chance to lose: {}.",
            strategies(&game, Side::Row, &coaching.best_rows)
        ),
        PRINT,
    ));
    let removed = |side| {
        let indices =
            (0..notes.rows.len()).filter(|&index| solution.reduction.removes(side, index));
        let indices = Vec::from_iter(indices);
        (!indices.is_empty()).then(|| strategies(&game, side, &indices))
    };
    let dominated: Vec<String> =
        [Side::Row, Side::Column].into_iter().filter_map(removed).collect();
    if !dominated.is_empty() {
        text.push((format!("Dominated, and struck out: {}.", dominated.join("; ")), PRINT));
    }
    let underlined = if coaching.saddle_points.is_empty() { "" } else { " See the underlining." };
    text.push((saddles(&game, &coaching.saddle_points) + underlined, PRINT));
    let key = "Bars: an optimal mix for each side. Worth: a row's average against the HP-41's mix.";
    text.push((key.into(), SMALL));
    text
}
