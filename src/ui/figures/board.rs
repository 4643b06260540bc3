//! A game's matrix as a table of tiles: green for plus and red for minus, deeper for larger numbers.

use super::marks::{Cells, Marks};
use crate::gui::widgets::{
    button, cell, column, column_header, row, row_header, table, table_row, text,
};
use crate::gui::{Font, GAP, Id, Ink, Look, RADIUS, Rect, Role, nodes, signed};
use crate::theory::Side;
use crate::ui::action::Action;
use crate::ui::page::Node;
use std::cmp::Ordering;

const LARGEST_CELL: f32 = 104.0;
/// The height of the columns' numbers.
const HEAD: f32 = 20.0;
const PICTURE: f32 = 44.0;
/// Cells of a larger matrix may be smaller than a control.
const MOST_ROOMY: usize = 6;

/// A further column beside the rows, or a further row under the columns.
pub struct Margin {
    pub title: String,
    /// Under the columns, one more entry may follow. It lies under all that is beside the rows.
    pub entries: Vec<Node>,
}

impl Margin {
    /// Makes a margin of figures, of which those that matter are bold.
    pub fn of(title: &str, entries: impl IntoIterator<Item = (String, bool)>) -> Self {
        let entry = |(words, matters)| {
            cell(words).font(if matters { Font::SmallStrong } else { Font::Small })
        };
        Self { title: title.into(), entries: entries.into_iter().map(entry).collect() }
    }
}

/// What pressing the board does.
#[derive(Clone, Copy, Default)]
enum Use {
    #[default]
    Nothing,
    Pick(fn(usize) -> Action),
    Pencil {
        strike: fn(Side, usize) -> Action,
        ring: fn(usize, usize) -> Action,
    },
}

#[derive(Default)]
pub struct Board {
    /// Rows that have not been shown yet are missing.
    rows: Vec<Vec<i32>>,
    size: usize,
    columns: usize,
    height: f32,
    has_row_buttons: bool,
    pressing: Use,
    /// Gives the picture that stands for a row and a column, in place of its number.
    picture: Option<fn(usize) -> Node>,
    beside: Vec<(f32, Margin)>,
    under: Vec<Margin>,
    row: Option<usize>,
    /// The calculator's column, with the number of the move, so that each move sweeps anew.
    column: Option<(usize, usize)>,
    pub marks: Marks,
}

impl Board {
    /// The tiles fill up to this height. It must not depend on what the page says, or they would jump.
    pub fn new<T: Copy + Into<i32>>(rows: &[Vec<T>], size: usize, height: f32) -> Self {
        let rows =
            rows.iter().map(|row| row.iter().map(|&element| element.into()).collect()).collect();
        Self { rows, size, columns: size, height, ..Self::default() }
    }

    /// Makes the board of a whole matrix, which need not be square.
    pub fn whole<T: Copy + Into<i32>>(rows: &[Vec<T>], height: f32) -> Self {
        Self { columns: rows.first().map_or(0, Vec::len), ..Self::new(rows, rows.len(), height) }
    }

    /// Gives the gap between the tiles.
    pub fn gap(&self) -> f32 {
        if self.size >= MOST_ROOMY { GAP / 2.0 } else { GAP }
    }

    /// Gives the most room that the tiles can leave beside the rows.
    pub fn spare_width(&self, look: &Look) -> f32 {
        let is_marking = matches!(self.pressing, Use::Pencil { .. });
        let least = self.widest(Font::Figure(Font::SMALLEST)) + 2.0 * GAP;
        let tile = least.max(if is_marking { look.target() } else { 6.0 * GAP }).ceil();
        look.width - self.head_width(look) - self.columns as f32 * (tile + self.gap()) - self.gap()
    }

    fn widest(&self, font: Font) -> f32 {
        self.rows.iter().flatten().map(|element| font.width(&signed(element))).fold(0.0, f32::max)
    }

    /// Gives the tiles' font, in which the longest number fits.
    fn font(&self, tile: Rect) -> Font {
        let size = (0.42 * tile.width.min(tile.height) + 4.0).min(34.0).round();
        let fitting = size * (tile.width - GAP) / self.widest(Font::Figure(size)).max(1.0);
        Font::Figure(size.min(fitting.floor()))
    }

    /// Leaves room for a button before each row. With an action, the button or any cell picks the row.
    pub fn pick(self, action: Option<fn(usize) -> Action>) -> Self {
        Self { has_row_buttons: true, pressing: action.map_or(Use::Nothing, Use::Pick), ..self }
    }

    /// Lets a cell be ringed, and a line be struck out by its ✗.
    pub fn pencil(
        self,
        strike: fn(Side, usize) -> Action,
        ring: fn(usize, usize) -> Action,
    ) -> Self {
        Self { has_row_buttons: true, pressing: Use::Pencil { strike, ring }, ..self }
    }

    pub fn pictured(self, picture: fn(usize) -> Node) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn beside(mut self, width: f32, margin: Margin) -> Self {
        self.beside.push((width, margin));
        self
    }

    pub fn under(mut self, margin: Margin) -> Self {
        self.under.push(margin);
        self
    }

    /// Shows the player's row and the calculator's column. The cell where they meet has the anchor `played`.
    pub fn played(self, row: Option<usize>, column: Option<usize>, move_number: usize) -> Self {
        Self { row, column: column.map(|column| (column, move_number)), ..self }
    }

    pub fn build(mut self, look: &Look) -> Node {
        let is_marking = matches!(self.pressing, Use::Pencil { .. });
        if is_marking && look.is_narrow() && self.size >= MOST_ROOMY - 1 {
            // Cells that are pressed need all of a narrow page.
            self.beside.clear();
        }
        let cells = self.cells(look);
        let (head, Rect { width, height, .. }) = (self.head_width(look), cells.first);
        let (beside, under) = (std::mem::take(&mut self.beside), std::mem::take(&mut self.under));
        let line = |cells: Vec<Node>, gap| table_row(cells).gap(gap);

        let mut top = nodes![column_header("").width(head)];
        top.extend((0..self.columns).map(|index| self.column_head(index).width(width)));
        top.extend(beside.iter().map(|(width, margin)| column_header(&margin.title).width(*width)));
        let mut lines = nodes![line(top, cells.gap).min_height(HEAD)];

        let corner = beside.iter().map(|(width, _)| width + cells.gap).sum::<f32>() - cells.gap;
        let font = self.font(cells.first);
        let mut beside: Vec<_> =
            beside.into_iter().map(|(width, it)| (width, it.entries.into_iter())).collect();
        for index in 0..self.size {
            let mut nodes = nodes![self.row_head(index).width(head)];
            nodes.extend(
                (0..self.columns).map(|column| self.tile(look, (index, column), width, font)),
            );
            nodes.extend(
                beside.iter_mut().filter_map(|(width, rest)| Some(rest.next()?.width(*width))),
            );
            lines.push(line(nodes, cells.gap).height(height));
        }
        for Margin { title, entries } in under {
            let mut nodes = nodes![row_header(title).font(Font::Caption).width(head)];
            let widths =
                std::iter::repeat_n(width, self.columns).chain((corner > 0.0).then_some(corner));
            nodes.extend(entries.into_iter().zip(widths).map(|(entry, width)| entry.width(width)));
            lines.push(line(nodes, cells.gap).min_height(6.0 * GAP));
        }
        let marks = self.marks;
        let matrix = table("Matrix", lines).gap(cells.gap).over(move |sketch, _| {
            if let Some(first) = sketch.anchor("first cell") {
                marks.draw(sketch, Cells { first, ..cells });
            }
        });
        row([matrix]).centre_content()
    }

    fn head_width(&self, look: &Look) -> f32 {
        match (self.has_row_buttons, look.is_narrow()) {
            (true, false) => 64.0,
            (true, true) if self.under.len() > 1 => 56.0,
            (true, true) => 48.0,
            (false, _) if self.picture.is_some() => PICTURE,
            (false, _) if self.under.iter().any(|margin| !margin.title.is_empty()) => 48.0,
            (false, _) => 16.0,
        }
    }

    /// Gives the size of the tiles, and the gap between them.
    fn cells(&self, look: &Look) -> Cells {
        let gap = self.gap();
        let beside: f32 = self.beside.iter().map(|(width, _)| width + gap).sum();
        let across = look.width - self.head_width(look) - beside;
        let [wide, high] = [(across, self.columns), (self.height, self.size)]
            .map(|(room, count)| (room / count as f32 - gap).floor());
        let is_pressed = self.has_row_buttons || !self.beside.is_empty();
        let height =
            high.min(wide).clamp(if is_pressed { look.target() } else { 28.0 }, LARGEST_CELL);
        let width = (1.25 * height).max(self.widest(Font::Strong) + 2.0 * GAP).floor();
        let first = Rect::new(0.0, 0.0, wide.min(width).min(LARGEST_CELL), height);
        Cells { first, gap, rows: self.size, columns: self.columns }
    }

    fn strike_button(&self, side: Side, index: usize, action: Action) -> Node {
        let is_struck = self.marks.struck.contains(&(side, index, Ink::Blue));
        let label = format!("Strike out {} {}", side.noun(), index + 1);
        let button =
            button(if is_struck { "↺" } else { "✗" }, action).padding(0.0, 0.0).min_height(0.0);
        button.label(label).role(Role::Switch).on(is_struck)
    }

    fn column_head(&self, index: usize) -> Node {
        let is_played = self.column.is_some_and(|(column, _)| column == index);
        if let Use::Pencil { strike, .. } = self.pressing {
            let button = self.strike_button(Side::Column, index, strike(Side::Column, index));
            let button =
                button.when(self.size > MOST_ROOMY, |it| it.may_be_small().min_height(8.0 * GAP));
            return column([button]).role(Role::ColumnHeader);
        }
        if let Some(picture) = self.picture {
            return picture(index).height(PICTURE).role(Role::ColumnHeader);
        }
        column_header((index + 1).to_string())
            .when(is_played, |it| it.font(Font::SmallStrong).ink(Ink::Text))
    }

    fn row_head(&self, index: usize) -> Node {
        let (number, label) = ((index + 1).to_string(), format!("Row {}", index + 1));
        let control = match self.pressing {
            Use::Pick(pick) if let Some(picture) = self.picture => {
                let fill = if self.row == Some(index) { Ink::Marker } else { Ink::Card };
                picture(index)
                    .on_press(pick(index))
                    .role(Role::Button)
                    .fill(fill)
                    .border(Ink::Edge, 1.0)
                    .rounded(RADIUS)
                    .once()
            }
            _ if let Some(picture) = self.picture => return picture(index).role(Role::RowHeader),
            Use::Pick(pick) => {
                button(number, pick(index)).label(label).padding(0.0, 0.0).min_height(0.0).once()
            }
            Use::Pencil { strike, .. } => {
                self.strike_button(Side::Row, index, strike(Side::Row, index))
            }
            Use::Nothing => {
                let is_own = self.has_row_buttons && self.row == Some(index);
                let name = row_header(number).centred().label(label).rounded(RADIUS);
                return name
                    .when(is_own, |it| it.font(Font::Strong).fill(Ink::Blue).ink(Ink::OnFill));
            }
        };
        column([control.stretch()]).role(Role::RowHeader)
    }

    fn tile(&self, look: &Look, (row, column): (usize, usize), width: f32, font: Font) -> Node {
        let radius = (width / 8.0).min(RADIUS);
        let Some(&element) = self.rows.get(row).and_then(|elements| elements.get(column)) else {
            return cell("").width(width).border(Ink::Line, 1.0).rounded(radius);
        };
        let largest = self.rows.iter().flatten().map(|element| element.unsigned_abs()).max();
        let depth = (255 * element.unsigned_abs() / largest.unwrap_or(0).max(2)) as u8;
        let is_played =
            self.row == Some(row) && self.column.is_some_and(|(played, _)| played == column);
        let (fill, ink) = match element.cmp(&0) {
            _ if self.marks.strikes((row, column)) && !is_played => (Ink::Shade, Ink::Soft),
            Ordering::Greater => (Ink::Gain(depth), Ink::OnGain),
            Ordering::Less => (Ink::Loss(depth), Ink::OnLoss),
            Ordering::Equal => (Ink::Shade, Ink::Soft),
        };
        let mut tile =
            text(signed(element)).centred().font(font).ink(ink).fill(fill).rounded(radius);
        if let Some((played, move_number)) = self.column.filter(|&(played, _)| played == column) {
            // The column sweeps down, and each tile swells as it passes.
            let id = Id("sweep", (move_number * self.size + played) * self.size + row);
            let arrival = look.arrive(id, row as f32 / self.size as f32);
            let swell = 4.0 * arrival * (1.0 - arrival) * if is_played { 0.22 } else { 0.06 };
            let border = if is_played { (Ink::Text, 3.0) } else { (Ink::Edge, 1.5) };
            tile = tile.scaled(1.0 + swell).when(arrival > 0.0, |it| it.border(border.0, border.1));
        }
        let holder = |tile: Node| self::column([tile.stretch()]).role(Role::Cell);
        let tile = match self.pressing {
            Use::Nothing => tile.role(Role::Cell),
            Use::Pick(pick) => tile.role(Role::Cell).shortcut_to(pick(row)),
            Use::Pencil { ring, .. } => {
                let label =
                    format!("Ring row {}, column {}: {}", row + 1, column + 1, signed(element));
                let is_ringed = self.marks.ringed.contains(&((row, column), Ink::Blue));
                let tile =
                    tile.on_press(ring(row, column)).label(label).role(Role::Switch).on(is_ringed);
                holder(tile.when(self.size > MOST_ROOMY, Node::may_be_small))
            }
        };
        let tile = tile.when(is_played, |it| it.anchor("played"));
        tile.width(width).when((row, column) == (0, 0), |it| it.anchor("first cell"))
    }
}
