//! The Options tab, with the records.

use crate::calculator::Pace;
use crate::game::{LEVELS, rung};
use crate::session::{BEST_GAMES, Records, Session};
use crate::ui::action::{Field, GameAction, OptionsAction};
use crate::ui::geometry::Rect;
use crate::ui::scene::Align;
use crate::ui::widgets::ink::{BOLD, GREY, HAND, PRINT, SMALL};
use crate::ui::widgets::{BUTTON_HEIGHT, Grid, Pen};

const RECORD_COLUMNS: [(&str, f32); 6] = [
    ("Levels cleared", 110.0),
    ("From level", 90.0),
    ("Tries", 60.0),
    ("Seed", 130.0),
    ("Fair", 70.0),
    ("Helped", 80.0),
];

pub fn draw(pen: &mut Pen, mut area: Rect, session: &Session) {
    let (settings, area) = (&session.settings, &mut area);
    let setup = settings.new_game;
    pen.heading(area, "The next game");
    let mut row = next_row(area);
    pen.next_button(&mut row, "Start a new game", "Ctrl+N", GameAction::New);

    let rung = rung(setup.level);
    let level = format!(
        "Starting level {0}: {1} × {1}, with elements from −{2} to {2}",
        setup.level, rung.size, rung.limit
    );
    pen.scene.label(area.take_top(24.0), Align::Left, &level, PRINT);
    let ladder = Grid::across(next_row(area), LEVELS.into());
    for level in 1..=LEVELS {
        pen.choice(
            ladder.cell(0, usize::from(level) - 1).inset(1.5),
            &level.to_string(),
            level == setup.level,
            OptionsAction::StartLevel(level),
        );
    }

    let mut row = next_row(area);
    pen.scene.label(row.take_left(50.0), Align::Left, "Seed", PRINT);
    let seed = Field::Seed.text(session);
    pen.field(row.take_left(150.0), &seed, "from the clock", HAND, Field::Seed);
    row.take_left(12.0);
    pen.scene.label(
        row,
        Align::Left,
        "The same seed, level and fairness deal the same game.",
        SMALL,
    );
    pen.checkbox(
        next_row(area),
        "Fair deals: only matrices of value 0 that can be won",
        setup.fair,
        OptionsAction::ToggleFair,
    );

    pen.heading(area, "Pace and sound");
    let mut row = next_row(area);
    for pace in Pace::ALL {
        pen.choice(
            row.take_left(92.0),
            pace.name(),
            pace == settings.pace,
            OptionsAction::SetPace(pace),
        );
        row.take_left(6.0);
    }
    row.take_left(20.0);
    pen.checkbox(row.take_left(90.0), "Sound", !settings.is_muted, OptionsAction::ToggleSound);
    area.take_top(4.0);
    draw_records(pen, area, &session.records);
}

fn next_row(area: &mut Rect) -> Rect {
    Rect { height: BUTTON_HEIGHT, ..area.take_top(BUTTON_HEIGHT + 10.0) }
}

fn draw_records(pen: &mut Pen, area: &mut Rect, records: &Records) {
    pen.heading(area, "Records");
    let rounds =
        format!("Rounds: {} won, {} drawn, {} lost.", records.won, records.drawn, records.lost);
    pen.scene.label(area.take_top(24.0), Align::Left, &rounds, PRINT);
    if records.best.is_empty() {
        return pen.scene.label(
            area.take_top(24.0),
            Align::Left,
            "Games in which you clear a level will be listed here.",
            PRINT.coloured(GREY),
        );
    }
    let mut write_row = |pen: &mut Pen, cells: [String; 6], style| {
        let mut row = area.take_top(26.0);
        cells.iter().zip(RECORD_COLUMNS).for_each(|(cell, (_, width))| {
            pen.scene.label(row.take_left(width), Align::Centre, cell, style)
        });
    };
    write_row(pen, RECORD_COLUMNS.map(|column| column.0.into()), BOLD.sized(13.5));
    let yes_or_no = |is_so| if is_so { "yes" } else { "no" }.to_string();
    for score in records.best.iter().take(BEST_GAMES) {
        let [cleared, start] =
            [score.levels_cleared, score.first_level].map(|level| level.to_string());
        write_row(
            pen,
            [
                cleared,
                start,
                score.tries.to_string(),
                score.seed.to_string(),
                yes_or_no(score.fair),
                yes_or_no(score.helped),
            ],
            HAND,
        );
    }
}
