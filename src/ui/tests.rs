use super::paint::fonts::can_draw;
use super::scene::Shape;
use super::*;
use crate::calculator::Pace;
use crate::game::Setup;
use crate::instruction::characters::to_char;
use crate::session::Tab;
use crate::testing::seeded;
use geometry::STAGE;
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[derive(Default)]
struct Player {
    ui: Ui,
    session: Session,
}

impl Player {
    fn in_game(seed: u64, level: u8) -> Self {
        let mut player = Self::default();
        player.session.settings.pace = Pace::Instant;
        player.session.start_game(Setup { seed: Some(seed), level, fair: false });
        player.give(Input::Release);
        player
    }

    fn give(&mut self, input: Input) -> String {
        for input in [input, Input::Release] {
            self.ui.handle(input, Viewport::USUAL, &mut self.session);
        }
        self.session.advance(Duration::from_millis(2));
        self.ui.advance(Duration::from_secs(1));
        self.session.solve_now();
        self.ui.lay_out(&self.session);
        title(&self.session)
    }

    fn types(&mut self, text: &str) -> String {
        let input = |character| {
            if character == '\n' { Input::Named(Named::Enter) } else { Input::Character(character) }
        };
        text.chars().map(|character| self.give(input(character))).last().unwrap()
    }

    fn clicks(&mut self, action: Action) -> String {
        let centre = self.ui.scene.hotspot_for(action).unwrap().rect.centre();
        self.give(Input::Pointer(Some((centre.x, centre.y))));
        self.give(Input::Click)
    }

    /// One for each tab, as full as it gets.
    fn on_every_tab() -> impl Iterator<Item = Self> {
        pad::TABS.into_iter().map(|(tab, _)| {
            let mut player = Self::in_game(12, 21);
            player.types("3\n");
            player.session.take_events();
            player.session.study_round();
            player.session.paste(include_str!("../../tests/data/listings/every-step.txt"));
            player.session.notice = None;
            player.clicks(Action::Open(tab));
            player
        })
    }
}

#[test]
fn enter_plays_a_row_but_only_y_and_n_answer_the_question() {
    let mut player = (0..)
        .map(|seed| Player::in_game(seed, 1))
        .find(|player| player.session.calculator.notes().unwrap().rows[0] == [1, 1])
        .unwrap();
    assert_eq!(player.types("1\n"), "spiel9: CONTIN ? Y/N");
    assert_eq!(player.types("\n* 1"), "spiel9: CONTIN ? Y/N");
    assert_eq!(player.types("y"), "spiel9: YOUR ROW ?");
    assert_eq!(player.session.calculator.notes().unwrap().level, 2);
}

#[test]
fn a_loss_offers_a_retry_and_escape_gives_the_plain_calculator() {
    let mut player = Player::in_game(7, 1);
    assert_eq!(player.clicks(Action::PlayRow(0)), "spiel9: LEVEL: 1");
    assert_eq!(player.types("r"), "spiel9: YOUR ROW ?");
    player.give(Input::Named(Named::Escape));
    assert_eq!(player.types("2,5\n4*"), "spiel9: 10.0000");
    player.give(Input::Named(Named::Function(8)));
    assert_eq!(player.types("hi 41"), "spiel9: HI 41_");
}

#[test]
fn the_master_clear_asks_first() {
    let mut player = Player::in_game(7, 1);
    player.clicks(Action::Open(Tab::Program));
    player.clicks(Action::Ask(Question::ClearMemory));
    assert_eq!(player.give(Input::Click), "spiel9: YOUR ROW ?");
    player.give(Input::Click);
    assert_eq!(player.clicks(Action::Confirm(Question::ClearMemory)), "spiel9: MEMORY LOST");
    assert!(player.session.calculator.machine().files.files().is_empty());
}

#[test]
fn a_matrix_can_be_typed_into_the_solver() {
    let mut player = Player::in_game(7, 1);
    player.clicks(Action::Open(Tab::Solver));
    player.clicks(Action::Cell(0, 0));
    player.types("2\n-1\n1\n1\n0\n-1\n-1\n1\n-4/2");
    assert_eq!(player.session.solver.solved().unwrap().solution.value.to_string(), "-1/5");
}

#[test]
fn the_arrow_keys_reach_every_control() {
    for Player { mut ui, .. } in Player::on_every_tab() {
        let mut reached = vec![None];
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            for (x, y) in [(0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0)] {
                ui.focus = from;
                ui.move_focus(geometry::point(x, y));
                if !reached.contains(&ui.focus) {
                    reached.push(ui.focus);
                }
            }
            next += 1;
        }
        for hotspot in ui.scene.hotspots.iter().filter(|hotspot| hotspot.action.takes_focus()) {
            assert!(reached.contains(&Some(hotspot.action)), "{hotspot:?}");
        }
    }
}

#[test]
fn no_text_is_cut_off_the_stage_or_short_of_a_glyph() {
    for player in Player::on_every_tab() {
        for shape in &player.ui.scene.shapes {
            let Shape::Text(start, text, style) = shape else { continue };
            assert!(text.chars().all(|character| can_draw(style.face, character)), "{text}");
            assert!(!text.ends_with('…') || text == "Master clear…", "{text}");
            assert!(
                STAGE.contains(*start) && start.x + style.width(text) < STAGE.right(),
                "{text}"
            );
        }
    }
    assert!((0..=255).all(|code| can_draw(paint::fonts::Face::Print, to_char(code))));
}

#[test]
fn the_segments_are_the_documented_ones() {
    for line in include_str!("../../tests/data/hp41cx/characters.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let ours = match fields[1] {
            "goose" => face::segments::GOOSE,
            "starburst" => face::segments::lit_by(200),
            _ => face::segments::lit_by(fields[0].parse().unwrap()),
        };
        assert_eq!(ours, fields[2], "{line}");
    }
}

#[test]
fn a_key_press_redraws_little_and_leaves_what_a_full_drawing_would() {
    for viewport in [Viewport::SMALLEST, Viewport::USUAL] {
        let mut player = Player::in_game(5, 10);
        let mut canvas = Canvas::new(viewport);
        player.ui.paint(&player.session, &mut canvas);
        player.ui.handle(Input::Character('2'), viewport, &mut player.session);
        let changed: u32 = player
            .ui
            .paint(&player.session, &mut canvas)
            .iter()
            .map(|area| area.width() * area.height())
            .sum();
        assert!((1..canvas.pixels().len() / 25).contains(&(changed as usize)), "{changed}");

        for input in [
            Input::Named(Named::Enter),
            Input::Named(Named::Down),
            Input::Named(Named::Function(2)),
            Input::Named(Named::Function(1)),
        ] {
            player.give(input);
            player.ui.paint(&player.session, &mut canvas);
        }
        let mut fresh = Canvas::new(viewport);
        player.ui.paint(&player.session, &mut fresh);
        let channels = |canvas: &Canvas| {
            canvas.pixels().iter().flat_map(|pixel| pixel.to_le_bytes()).collect::<Vec<_>>()
        };
        // An edge that is cut by the border of a tile can be shaded a step differently.
        let largest = channels(&canvas)
            .iter()
            .zip(channels(&fresh))
            .map(|(one, other)| one.abs_diff(other))
            .max();
        assert!(largest < Some(64), "{largest:?}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_clicks_or_keys_make_the_pad_panic(
        moves in proptest::collection::vec((any::<Index>(), select(vec![Named::Down, Named::Right, Named::Enter, Named::Backspace, Named::Escape]), "[-0-9/ey ]", 0..4), 80),
    ) {
        let mut player = Player::in_game(5, 10);
        for (index, named, text, kind) in moves {
            let controls: Vec<Action> = player.ui.scene.hotspots.iter().map(|hotspot| hotspot.action).filter(|action| !matches!(action, Action::Press(_))).collect();
            match kind {
                0 => player.give(Input::Named(named)),
                1 => player.types(&text),
                _ => player.clicks(*index.get(&controls)),
            };
        }
        prop_assert!(crate::session::saved::read(crate::session::saved::write(&player.session).unwrap().as_bytes()).is_ok());
    }
}
