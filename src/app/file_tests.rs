//! Opening and saving, up to the requests that the host serves.

use super::player::Player;
use super::*;
use crate::game::Mode;
use crate::ui::Named;

/// As a host without a dialog does.
fn hand_back(player: &mut Player) -> String {
    let request = player.file_request.take().unwrap();
    player.app.receive(Event::File(FileAnswer::Unclear(request)));
    player.pauses()
}

#[test]
fn every_character_of_a_path_goes_to_its_field_and_escape_withdraws_the_question() {
    let mut player = Player::in_game(7, 1);
    let title = player.types("1\n");
    player.gives(Input::Shortcut('O'));
    assert_eq!(hand_back(&mut player), "spiel9: Open which file?");
    assert_eq!(player.types("/my rl?-c.txt\n"), title);
    assert_eq!(player.file_request.as_ref().unwrap().path.as_deref(), Some("/my rl?-c.txt"));
    hand_back(&mut player);
    assert_eq!(player.presses(Named::Escape), title);
    assert_eq!(player.file_request, None);
}

#[test]
fn leave_to_replace_a_file_holds_for_that_name_alone() {
    let mut player = Player::new(Session::default());
    player.session().paste("LBL \"A1\"\nSIN");
    player.gives(Input::Shortcut('S'));
    hand_back(&mut player);
    for (typed, path, may_replace) in
        [("\n", "a1.txt", false), ("\n", "a1.txt", true), ("b\n", "b", false)]
    {
        player.types(typed);
        let request = player.file_request.clone().unwrap();
        assert_eq!((request.path.as_deref(), request.may_replace), (Some(path), may_replace));
        assert_eq!(hand_back(&mut player), "spiel9: Replace the file?");
    }
}

#[test]
fn a_program_ends_a_game_with_pencil_marks_only_after_a_question() {
    let mut player = Player::in_mode(Mode::Puzzles, 1, 3);
    player.presses(Named::Down);
    player.types("r");
    let document = Document::read(b"40\n1\n+", false).unwrap();
    player.app.receive(Event::File(FileAnswer::Opened("sum.txt".into(), document)));
    assert_eq!(player.pauses(), "spiel9: YOUR ROW ?");
    player.types("l");
    player.reads("sum.txt is loaded");
    assert_eq!(player.types(" "), "spiel9: 41.0000");
}
