//! The Game tab: the matrix as the display has shown it, and what to do now.

use super::coach;
use crate::calculator::{Calculator, Key};
use crate::game::{LEVELS, Notes, Stage, Verdict, rung};
use crate::session::Session;
use crate::session::coach::Coaching;
use crate::ui::action::{Action, GameAction, ProgramAction};
use crate::ui::geometry::Rect;
use crate::ui::scene::{Align, Outline};
use crate::ui::widgets::ink::{
    BOLD, CARD, FAINT, GREEN, GREY, HAND, INK, MARKER, PRINT, RED, SMALL, TITLE, signed,
};
use crate::ui::widgets::{BUTTON_HEIGHT, Grid, Pen};

const ROW_LABEL: f32 = 52.0;

pub fn draw(pen: &mut Pen, mut area: Rect, session: &Session) {
    let calculator = &session.calculator;
    let Some(notes) =
        calculator.notes().filter(|notes| notes.stage != Stage::Over || notes.column.is_some())
    else {
        return draw_welcome(pen, area);
    };
    draw_head(pen, area.take_top(34.0), &notes);
    draw_ladder(pen, area.take_top(30.0), &notes);
    area.take_top(6.0);
    pen.paragraph(&mut area.take_top(50.0), &instruction(&notes, calculator), HAND);
    draw_buttons(pen, area.take_bottom(BUTTON_HEIGHT), &notes, session);
    area.take_bottom(6.0);

    let size = usize::from(rung(notes.level).size);
    let side = (280.0 / size as f32).min(100.0).floor();
    let grid = Grid {
        first: Rect::new(area.x + ROW_LABEL, area.y + 34.0, side, side),
        rows: size,
        columns: size,
    };
    area.take_top(grid.whole().bottom() - area.y);
    draw_matrix(pen, grid, &notes);
    let is_coached = notes.is_complete && (notes.is_hinted || notes.column.is_some());
    match is_coached.then(|| Coaching::of(&notes.rows)).flatten() {
        Some(coaching) => coach::draw(pen, grid, area, &notes, &coaching),
        None => {
            area.take_top(22.0);
            let rules = "You pick a row. The calculator picks a column, without knowing your row. Where they cross, \
                a positive number wins for you, 0 is a draw, and a negative number ends the game.";
            pen.paragraph(&mut area, rules, PRINT.coloured(GREY));
        }
    }
}

fn draw_welcome(pen: &mut Pen, mut area: Rect) {
    pen.scene.label(area.take_top(34.0), Align::Left, "The calculator is yours", TITLE);
    area.take_top(8.0);
    for text in [
        "No game is on, so this is an ordinary HP-41CX. Click its keys, or type: try 2, Enter, 3, + for a sum.",
        "Help lists the PC keys, and Program has samples to run.",
        "To play Kai Schröder's matrix game, start a new game here, or key XEQ ALPHA SPIEL9 ALPHA.",
    ] {
        pen.paragraph(&mut area, text, HAND);
        area.take_top(14.0);
    }
    pen.next_button(&mut area.take_top(BUTTON_HEIGHT), "New game", "Ctrl+N", GameAction::New);
}

fn draw_head(pen: &mut Pen, strip: Rect, notes: &Notes) {
    let score = notes.score;
    pen.scene.label(
        strip,
        Align::Left,
        &format!("Level {}, try {}", notes.level, score.tries.max(1)),
        TITLE,
    );
    let marks = [(score.fair, "fair deals  •  "), (score.helped, "helped  •  ")];
    let marks: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
    pen.scene.label(strip, Align::Right, &format!("{marks}seed {}", score.seed), SMALL);
}

fn draw_ladder(pen: &mut Pen, strip: Rect, notes: &Notes) {
    let ladder = Grid::across(strip, LEVELS.into());
    let cleared = notes.score.first_level..notes.score.first_level + notes.score.levels_cleared;
    for level in 1..=LEVELS {
        let rung = ladder.cell(0, usize::from(level) - 1).inset(2.0);
        let is_current = level == notes.level;
        let (fill, border) = if is_current { (INK, INK) } else { (CARD, FAINT) };
        pen.scene.bordered(rung, 4.0, fill, border);
        let (text, style) = match (cleared.contains(&level), is_current) {
            (true, _) => ("✓".into(), BOLD.coloured(if is_current { CARD } else { GREEN })),
            (false, true) => (level.to_string(), BOLD.coloured(CARD)),
            (false, false) => (level.to_string(), SMALL),
        };
        pen.scene.label(rung, Align::Centre, &text, style);
    }
}

fn instruction(notes: &Notes, calculator: &Calculator) -> String {
    match (notes.stage, notes.verdict()) {
        (Stage::Choosing, _) => "Pick your row: click it, or type its number and Enter.".into(),
        (Stage::Over, Some(Verdict::Loss)) => format!(
            "The calculator wins, and the game is over. Press R to try level {} again in a new game.",
            notes.level
        ),
        (Stage::Over, Some(Verdict::Win)) if notes.level == LEVELS => {
            "GRATULATION! You have won the last level.".into()
        }
        (Stage::Over, _) => "The game is over, and the calculator is yours.".into(),
        _ if !calculator.is_running() => "The game is halted. R/S (Space) lets it go on.".into(),
        (Stage::Asking, Some(Verdict::Win)) => {
            format!("You win! Press Y for level {}, or N to stop.", notes.level + 1)
        }
        (Stage::Asking, _) => {
            "A draw. Press Y for a new matrix at this level, or N to stop.".into()
        }
        (Stage::Judging, None) => "Now for the calculator's column…".into(),
        (Stage::Judging, Some(Verdict::Win)) => "You win!".into(),
        (Stage::Judging, Some(Verdict::Draw)) => "A draw.".into(),
        (Stage::Judging, Some(Verdict::Loss)) => "The calculator wins.".into(),
        (Stage::Dealing, _) if notes.is_complete && notes.column.is_none() => {
            "The calculator is working out its column…".into()
        }
        (Stage::Dealing, _) => "Watch the display: the pad copies each row as it comes.".into(),
    }
}

fn draw_buttons(pen: &mut Pen, mut row: Rect, notes: &Notes, session: &Session) {
    let row = &mut row;
    match notes.stage {
        Stage::Over if session.retry().is_some() => {
            pen.next_button(row, &format!("Retry level {}", notes.level), "R", GameAction::Retry)
        }
        Stage::Over => {}
        Stage::Choosing if notes.is_hinted => {}
        Stage::Choosing => {
            pen.next_button(row, "Hint (marks the game as helped)", "Ctrl+H", GameAction::Hint)
        }
        _ if !session.calculator.is_running() => {
            pen.next_button(row, "Go on", "Space", ProgramAction::Run)
        }
        Stage::Asking => {
            pen.next_button(row, "Go on", "Y", Action::Press(Key::Times));
            pen.next_button(row, "Stop", "N", Action::Press(Key::Enter));
        }
        Stage::Dealing | Stage::Judging => {
            pen.next_button(row, "Skip ahead", "Tab", GameAction::Skip)
        }
    }
    if notes.is_complete && notes.stage != Stage::Dealing {
        let is_help = notes.stage == Stage::Choosing && !notes.score.helped;
        let text = if is_help { "Open in the Solver (helped too)" } else { "Open in the Solver" };
        pen.next_button(row, text, "", GameAction::Study);
    }
}

fn draw_matrix(pen: &mut Pen, grid: Grid, notes: &Notes) {
    grid.draw_lines(pen);
    pen.scene.label(
        Rect { height: 16.0, ..grid.whole() }.moved(0.0, -35.0),
        Align::Centre,
        "HP-41's column",
        SMALL,
    );
    for index in 0..grid.rows {
        let style =
            |is_chosen: bool| if is_chosen { BOLD } else { PRINT.coloured(GREY) }.sized(13.5);
        pen.scene.label(
            grid.above(index, 20.0),
            Align::Centre,
            &(index + 1).to_string(),
            style(notes.column == Some(index)),
        );
        let label = grid.before(index, ROW_LABEL);
        pen.scene.label(
            label.moved(-5.0, 0.0),
            Align::Right,
            &format!("row {}", index + 1),
            style(notes.chosen_row == Some(index)),
        );
        if notes.stage == Stage::Choosing {
            pen.control(label.union(grid.row(index)), GameAction::PlayRow(index));
        }
    }
    for band in
        [notes.chosen_row.map(|row| grid.row(row)), notes.column.map(|column| grid.column(column))]
            .into_iter()
            .flatten()
    {
        pen.scene.fill(Outline::rounded(band.inset(2.0), 4.0), MARKER);
    }
    let style = HAND.sized((0.68 * grid.first.height).min(16.0 + 0.28 * grid.first.height));
    for (row, elements) in notes.rows.iter().enumerate() {
        for (column, element) in elements.iter().enumerate() {
            pen.scene.label(grid.cell(row, column), Align::Centre, &signed(element), style);
        }
    }
    if let (Some(row), Some(column), Some(verdict)) =
        (notes.chosen_row, notes.column, notes.verdict())
    {
        let colour = match verdict {
            Verdict::Win => GREEN,
            Verdict::Draw => INK,
            Verdict::Loss => RED,
        };
        pen.scene.stroke(
            Outline::rounded(
                grid.cell(row, column).inset(0.06 * grid.first.height - 2.0),
                grid.first.height,
            ),
            colour,
            2.5,
        );
    }
}
