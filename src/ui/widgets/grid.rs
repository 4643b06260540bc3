//! Rows and columns of cells.

use super::Pen;
use super::ink::{CARD, INK};
use crate::theory::Side;
use crate::ui::geometry::{Rect, point};
use crate::ui::scene::{Outline, rgb};

/// Equal cells, from a corner.
#[derive(Clone, Copy)]
pub struct Grid {
    pub first: Rect,
    pub rows: usize,
    pub columns: usize,
}

impl Grid {
    /// A row of cells that fills a strip.
    pub fn across(strip: Rect, columns: usize) -> Self {
        Self { first: Rect { width: strip.width / columns as f32, ..strip }, rows: 1, columns }
    }

    pub fn cell(self, row: usize, column: usize) -> Rect {
        self.first.moved(column as f32 * self.first.width, row as f32 * self.first.height)
    }

    pub fn row(self, row: usize) -> Rect {
        self.cell(row, 0).union(self.cell(row, self.columns - 1))
    }

    pub fn column(self, column: usize) -> Rect {
        self.cell(0, column).union(self.cell(self.rows - 1, column))
    }

    pub fn line(self, side: Side, index: usize) -> Rect {
        if side == Side::Row { self.row(index) } else { self.column(index) }
    }

    pub fn whole(self) -> Rect {
        self.row(0).union(self.row(self.rows - 1))
    }

    /// A strip of this height over a column.
    pub fn above(self, column: usize, height: f32) -> Rect {
        Rect { y: self.first.y - height, height, ..self.cell(0, column) }
    }

    /// A strip of this width before a row.
    pub fn before(self, row: usize, width: f32) -> Rect {
        Rect { x: self.first.x - width, width, ..self.cell(row, 0) }
    }

    pub fn below(self, column: usize, height: f32) -> Rect {
        Rect { height, ..self.cell(self.rows, column) }
    }

    pub fn after(self, row: usize, width: f32) -> Rect {
        Rect { width, ..self.cell(row, self.columns) }
    }

    pub fn draw_lines(self, pen: &mut Pen) {
        let whole = self.whole();
        pen.scene.fill(Outline::rounded(whole, 3.0), CARD);
        for y in (1..self.rows).map(|row| self.cell(row, 0).y) {
            pen.line(point(whole.x, y), point(whole.right(), y), rgb(0xCF_DA_E8), 1.0);
        }
        for x in (1..self.columns).map(|column| self.cell(0, column).x) {
            pen.line(point(x, whole.y), point(x, whole.bottom()), rgb(0xCF_DA_E8), 1.0);
        }
        pen.scene.stroke(Outline::rounded(whole, 3.0), INK.faded(170), 1.4);
    }
}
