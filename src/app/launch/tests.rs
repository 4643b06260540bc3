use super::*;
use crate::app::Event;
use crate::app::player::Player;
use crate::save;
use crate::ui::{FileAnswer, Named};

fn start(launch: PlayLaunch, memory: Memory) -> Player {
    let now = jiff::civil::date(2001, 6, 6).at(12, 0, 0, 0).into();
    let app = App::start(Launch::Play(launch), memory, now, Monitor::default(), &mut Vec::new());
    Player::of(app.unwrap())
}

fn opening_a_program() -> PlayLaunch {
    let document = Document::read(b"40\n1\n+", false).unwrap();
    PlayLaunch { document: Some(("sum.txt".into(), document)), ..PlayLaunch::default() }
}

fn saved(session: &Session) -> Memory {
    Memory { session: Some(session.clone()), warning: None }
}

#[test]
fn only_a_first_launch_without_the_pad_starts_a_game_unasked() {
    let plays = |launch, memory| start(launch, memory).session().calculator.is_module_active();
    let without_pad = |launch| PlayLaunch { no_pad: true, ..launch };
    assert!(plays(without_pad(PlayLaunch::default()), Memory::default()));
    assert!(!plays(PlayLaunch::default(), Memory::default()));
    assert!(!plays(without_pad(PlayLaunch::default()), saved(&Session::default())));
    assert!(!plays(without_pad(opening_a_program()), Memory::default()));
}

#[test]
fn a_file_takes_the_place_of_a_game_which_is_kept_and_flags_are_not_saved() {
    let memory = saved(Player::in_game(7, 1).session());
    let mut player = start(PlayLaunch { mute: true, ..opening_a_program() }, memory);
    assert_eq!(player.session().records().kept.games.len(), 1);
    assert_eq!(player.types(" "), "spiel9: 41.0000");
    assert!(player.session().settings.is_muted && !player.session().lasting_settings().is_muted);
}

#[test]
fn a_damaged_state_gives_way_to_its_backup_with_a_warning() {
    let backup = save::write(Player::in_game(7, 5).session()).unwrap();
    let memory = Memory::from_backup("It is damaged", save::read(backup.as_bytes()).ok());
    let mut player = start(PlayLaunch::default(), memory);
    player.reads("It is damaged. Memory was restored from the backup.");
    assert_eq!(player.session().calculator.module().notes().unwrap().page.unwrap().level, 5);
}

#[test]
fn the_first_launch_shows_the_menu_beside_a_calculator_that_has_dealt_nothing() {
    let mut player = start(PlayLaunch::default(), Memory::default());
    assert_eq!(player.pauses(), "spiel9: MATRIX GAME");
    assert!(
        ["Original", "Classic", "Puzzles", "Match", "Daily", "Learn"]
            .iter()
            .all(|it| player.has(it))
    );
    assert!(player.session().calculator.module().notes().is_none());
    assert_eq!(player.types("2\n3+"), "spiel9: 5.0000");
    player.clicks_on("Play");
    player.reads("Original level 1");
}

const SITE: &str = "https://example.org/play/";

fn following(query: &str, memory: Memory) -> Player {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let parameters = pairs.map(|(name, value)| (name.into(), value.into())).collect();
    let launch = Launch::Link { site: SITE.into(), parameters };
    let now = jiff::civil::date(2001, 6, 6).at(12, 0, 0, 0).into();
    Player::of(App::start(launch, memory, now, Monitor::default(), &mut Vec::new()).unwrap())
}

fn deal(player: &mut Player) -> String {
    format!("{:?}", player.session().calculator.module().notes().unwrap().page.unwrap().rows)
}

#[test]
fn a_link_deals_what_its_flags_would_and_is_the_link_that_is_copied() {
    for mode in [Mode::Classic, Mode::Puzzles, Mode::Match] {
        let query = format!("mode={}&seed=41&level=5", mode.name());
        let mut player = following(&format!("ref=a&ref=b&{query}&si=1"), Memory::default());
        player.clicks_on("More actions");
        player.clicks_on("Copy link");
        assert_eq!(player.clipboard, format!("{SITE}?{query}"));
        player.presses(Named::Tab);
        assert_eq!(deal(&mut player), deal(&mut Player::in_mode(mode, 41, 5)));
    }
    let mut player = following("mode=daily", Memory::default());
    player.clicks_on("More actions");
    player.clicks_on("Copy link");
    assert_eq!(player.clipboard, format!("{SITE}?mode=daily&date=2001-06-06"));
}

#[test]
fn a_link_ends_a_game_of_its_mode_only_after_a_question_and_resumes_its_own() {
    let mut playing = Player::in_game(7, 1);
    let (memory, before) = (playing.session().clone(), deal(&mut playing));
    let mut player = following("seed=8&level=3", saved(&memory));
    player.reads("Leave the game in progress?");
    player.clicks_on("Play on");
    assert_eq!(deal(&mut player), before);

    let mut player = following("seed=8&level=3", saved(&memory));
    player.clicks_on("Leave");
    player.reads("Classic level 3");

    let mut in_match = following("mode=match", saved(&memory));
    in_match.reads("Match level 1");
    for memory in [&memory, in_match.session()] {
        let mut player = following("mode=classic&seed=7&level=1", saved(memory));
        assert!(!player.ui().text().contains("Leave"));
        assert_eq!(deal(&mut player), before);
    }
}

#[test]
fn a_mode_alone_goes_on_with_its_game_and_a_level_starts_anew() {
    let mut playing = Player::in_mode(Mode::Puzzles, 7, 5);
    let before = deal(&mut playing);
    playing.session().new_game(Mode::Match);
    for level in [None, Some(5)] {
        let game = GameFlags { mode: Some(Mode::Puzzles), level, ..GameFlags::default() };
        let launch = PlayLaunch { game, ..PlayLaunch::default() };
        let mut player = start(launch, saved(playing.session()));
        player.presses(Named::Tab);
        assert_eq!(deal(&mut player) == before, level.is_none());
    }
}

#[test]
fn options_that_are_set_at_the_first_launch_apply_to_its_first_game() {
    let mut player = start(PlayLaunch::default(), Memory::default());
    for label in ["Options", "Start at level 5", "Fair deals in Classic", "Seed"] {
        player.clicks_on(label);
    }
    player.types("41\n");
    for label in ["Play", "Classic", "Play level 5"] {
        player.clicks_on(label);
    }
    let score = player.session().calculator.module().live_score().unwrap();
    assert_eq!((score.first_level, score.seed, score.fair), (5, 41, true));
}

#[test]
fn a_bad_link_names_its_fault_and_leaves_the_game_alone() {
    let mut playing = Player::in_game(7, 1);
    for (query, cause) in [
        ("mode=chess", "the modes are original, classic, puzzles, match, daily"),
        ("seed=-1", "a seed is a whole number"),
        ("mode=match&level=13", "Match has the levels 1 to 12"),
        ("mode=daily&seed=1", "Daily takes no"),
        ("mode=marathon&level=7", "Marathon takes no"),
        ("mode=daily&date=2001-06-07", "that day has not begun"),
        ("level=1&level=2", "twice"),
        ("Seed=41", "Seed"),
    ] {
        let mut player = following(query, saved(playing.session()));
        let notice = player.session().notice.take().unwrap().text;
        assert!(notice.contains(cause), "{notice}");
        assert_eq!(deal(&mut player), deal(&mut playing));
    }
}

#[test]
fn a_copy_of_the_state_moves_a_game_to_a_browser_after_a_question() {
    let mut desktop = Player::in_mode(Mode::Puzzles, 7, 5);
    desktop.clicks_on("Options");
    desktop.clicks_on("Save a copy…");
    let export = desktop.file_request.take().unwrap().export.unwrap();
    let document = Document::read(&export.bytes("a").unwrap(), false).unwrap();

    let mut browser = following("", Memory::default());
    browser.app.receive(Event::File(FileAnswer::Opened(export.name.clone(), document)));
    browser.reads("Replace memory, grid and tape?");
    browser.clicks_on("Replace");
    assert_eq!(deal(&mut browser), deal(&mut desktop));
    assert_eq!(browser.session().site.as_deref(), Some(SITE));
}
