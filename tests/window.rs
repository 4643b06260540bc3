//! The real window, under Xvfb with openbox, worked by xdotool and wmctrl.

#![cfg(target_os = "linux")]

#[path = "support/desktop.rs"]
mod desktop;
mod support;

use desktop::{DIGIT_KEYS, Desktop, Process, RUN_STOP, Y_KEY, eventually};
use std::os::unix::fs::PermissionsExt;
use support::{Scratch, last_matrix, outcomes, round_with, run, spiel9};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, CreateWindowAux, WindowClass};

/// Pixels in the window at its usual size.
const PLAY_BUTTON: (u32, u32) = (980, 110);
const CLOSE_NOTE: (u32, u32) = (1050, 650);
const SKIP_BUTTON: (u32, u32) = (1000, 705);
const FIRST_ROW_ON_THE_PAD: (u32, u32) = (740, 235);

fn set_up() -> (Desktop, Scratch, String) {
    let scratch = Scratch::new();
    let state = scratch.path("state.ron");
    (Desktop::start(), scratch, state)
}

fn in_classic(state: &str) -> [&str; 6] {
    ["--state", state, "--mode", "classic", "--pace", "instant"]
}

#[test]
#[ignore = "needs Xvfb"]
fn one_click_on_the_first_screen_starts_the_game_of_2001() {
    let (desktop, _scratch, state) = set_up();
    let window = desktop.open(&["--state", &state, "--pace", "instant"]);
    window.shows("MATRIX GAME");
    window.click(PLAY_BUTTON);
    eventually(|| {
        std::fs::read_to_string(&state)
            .ok()
            .filter(|text| text.contains("Copying"))
            .ok_or("no row".into())
    });
    window.press("1 comma minus 1 Return");
    window.close();
    assert!(std::fs::read_to_string(&state).unwrap().contains("Some(-1)"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_round_by_pc_keys() {
    let ((desktop, _scratch, state), (seed, row)) = (set_up(), round_with(1, "1"));
    let window = desktop.open(&["--state", &state, "--seed", &seed]);
    window.shows("YOUR ROW ?");
    window.press(&format!("{row} Return"));
    window.shows("CONTIN ? Y/N");
    window.press("Return asterisk space y Tab");
    window.shows("YOUR ROW ?");
    window.press("m 0 5");
    window.shows("2");
    window.press("Escape 1 2 comma 5 Return KP_4 KP_Multiply");
    window.shows("50.0000");
    window.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_round_by_mouse_clicks() {
    let ((desktop, _scratch, state), (seed, row)) = (set_up(), round_with(1, "1"));
    let window = desktop.open(&["--state", &state, "--seed", &seed, "--pace", "instant"]);
    window.shows("YOUR ROW ?");
    [DIGIT_KEYS[row - 1], RUN_STOP].into_iter().for_each(|key| window.click(key));
    window.shows("CONTIN ? Y/N");
    window.click(Y_KEY);
    window.shows("YOUR ROW ?");
    window.click(FIRST_ROW_ON_THE_PAD);
    let element = outcomes(&["--seed", &seed], &format!("SPIEL9 {row} R/S Y"))[0];
    window.shows(if element < 0 { "LEVEL: 2" } else { "CONTIN ? Y/N" });
    if element >= 0 {
        window.press("Escape");
    }
    DIGIT_KEYS.repeat(3).into_iter().for_each(|key| window.click(key));
    window.shows("123,123,123_");
    window.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn run_stop_ends_an_endless_loop() {
    let (desktop, scratch, state) = set_up();
    let listing = scratch.write("loop.txt", "7\nLBL 01\nGTO 01");
    let window = desktop.open(&["--state", &state, "--load", &listing, "--pace", "instant"]);
    window.shows("0.0000");
    window.press("space");
    window.awaits_title("spiel9");
    window.click(RUN_STOP);
    window.shows("7.0000");
    window.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_in_mid_round_keeps_the_matrix_and_the_hidden_column() {
    let (desktop, _scratch, state) = set_up();
    let game = ["--seed", "2001", "--level", "12"];
    // The first window closes in the middle of the deal, and the second at the prompt.
    desktop.open(&[&game[..], &["--state", &state]].concat()).close();
    let window = desktop.open(&["--state", &state]);
    window.press("Tab");
    window.shows("YOUR ROW ?");
    window.close();
    let window = desktop.open(&["--state", &state]);
    window.shows("YOUR ROW ?");
    window.close();

    let [resumed, fresh] = [run(&["--state", &state], "R/S 3 R/S"), run(&game, "SPIEL9 R/S 3 R/S")];
    assert_eq!(last_matrix(&resumed), last_matrix(&fresh));
    assert_eq!(support::last_column(&resumed), support::last_column(&fresh));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_second_copy_is_turned_away_and_a_kill_loses_nothing() {
    let (desktop, _scratch, state) = set_up();
    let window = desktop.open(&in_classic(&state));
    window.shows("YOUR ROW ?");
    window.press("Escape 4 1 l 0 1");
    window.shows("41.0000");
    let refusal = desktop.tool(support::PROGRAM, &["--state", &state]).unwrap_err();
    assert!(refusal.contains("in use"), "{refusal}");
    spiel9(&["run", "--state", &state, "CLRG"]).fails(1, &["in use"]);

    let is_stored = |text: &String| text.matches("\"4.1E1\"").count() == 2;
    eventually(|| std::fs::read_to_string(&state).ok().filter(is_stored).ok_or("not saved".into()));
    drop(window);
    assert_eq!(run(&["--state", &state], "")["registers"]["1"], "4.1E1");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_listing_is_pasted_and_its_result_copied() {
    let (desktop, scratch, state) = set_up();
    let listing =
        scratch.write("answer.txt", "01 LBL \"ANSWER\"\r\n02 6\r\n03 7\r\n04 *\r\n05 END\r\n");
    let mut owner = desktop.command("xclip");
    owner.args(["-quiet", "-selection", "clipboard", &listing]).stderr(std::process::Stdio::null());
    let _owner = Process(owner.spawn().expect("xclip is needed"));
    let clipboard_holds = |start: &str| {
        let text = || desktop.tool("xclip", &["-out", "-selection", "clipboard"]);
        eventually(|| {
            text().and_then(|text| if text.starts_with(start) { Ok(()) } else { Err(text) })
        });
    };
    clipboard_holds("01 LBL");

    let window = desktop.open(&in_classic(&state));
    window.shows("YOUR ROW ?");
    window.press("ctrl+v");
    window.shows("0.0000");
    window.press("space");
    window.shows("42.0000");
    window.press("ctrl+c");
    clipboard_holds("42");
    window.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_note_takes_the_escape_or_the_click_that_dismisses_it() {
    let (desktop, _scratch, state) = set_up();
    let window = desktop.open(&["--state", &state, "--seed", "7", "--pace", "instant"]);
    window.shows("YOUR ROW ?");
    window.press("ctrl+c Escape 1");
    window.shows("1_");
    window.press("ctrl+c 2");
    window.shows("12_");
    window.press("ctrl+c");
    window.click(CLOSE_NOTE);
    window.click(DIGIT_KEYS[2]);
    window.shows("123_");
    // With the note gone, Esc ends the number, and then the game.
    window.press("Escape");
    window.shows("123");
    window.press("Escape");
    window.shows("123.0000");
    window.close();
    assert!(std::fs::read_to_string(&state).unwrap().contains("helped: false"));
}

#[test]
#[ignore = "needs Xvfb"]
fn no_slip_of_the_hand_ends_a_game_or_spoils_it() {
    let (desktop, _scratch, state) = set_up();
    let game = ["--mode", "puzzles", "--seed", "1", "--level", "3"];
    let window = desktop.open(&[&game[..], &["--state", &state, "--pace", "original"]].concat());
    [SKIP_BUTTON; 2].into_iter().for_each(|button| window.click(button));
    window.shows("YOUR MIX ?");
    // This deal's best mix is five parts for each row.
    window.press("F6 Escape 1 1 1 1 1 2 2 2 2 2 Return Tab");
    window.shows("CONTIN ? Y/N");
    // Esc closes the page of the level's method, and then leaves the game, which is kept.
    window.press("Escape Escape");
    window.shows("1,111,122,222.");
    window.close();
    let window = desktop.open(&["--mode", "puzzles", "--state", &state, "--pace", "instant"]);
    window.shows("YOUR MIX ?");
    window.close();
    let saved = std::fs::read_to_string(&state).unwrap();
    assert!(saved.contains("is_unaided: true") && !saved.contains("helped: true"));
    assert!(saved.contains("level: 4,"), "the game goes on with its next round");
}

#[test]
#[ignore = "needs Xvfb"]
fn at_192_dpi_the_window_is_twice_as_large_unless_the_flag_says_otherwise() {
    let (desktop, scratch) = (Desktop::with_screen("3840x2160"), Scratch::new());
    let (resources, state) = (scratch.write("resources", "Xft.dpi: 192\n"), scratch.path("state"));
    desktop.tool("xrdb", &["-nocpp", "-merge", &resources]).unwrap();
    let window = desktop.open(&in_classic(&state));
    window.awaits_size(2200, 1600);
    window.shows("YOUR ROW ?");
    DIGIT_KEYS.into_iter().for_each(|(x, y)| window.click((2 * x, 2 * y)));
    window.shows("123_");
    window.close();
    desktop.open(&["--state", &state, "--scale", "1.5"]).awaits_size(1650, 1200);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_fits_a_small_screen() {
    let (desktop, scratch) = (Desktop::with_screen("1366x768"), Scratch::new());
    let window = desktop.open(&in_classic(&scratch.path("state")));
    window.awaits_size(995, 724);
    window.shows("YOUR ROW ?");
    DIGIT_KEYS.into_iter().for_each(|(x, y)| window.click((x * 724 / 800, y * 724 / 800)));
    window.shows("123_");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_size_is_remembered_and_narrows_without_the_pad() {
    let (desktop, _scratch, state) = set_up();
    let window = desktop.open(&in_classic(&state));
    window.shows("YOUR ROW ?");
    window.resize(100, 100);
    window.awaits_size(360, 580);
    window.resize(900, 640);
    window.awaits_size(900, 640);
    window.press("1");
    window.shows("1_");
    window.close();
    let window = desktop.open(&["--state", &state]);
    window.awaits_size(900, 640);
    window.press("ctrl+p");
    window.awaits_size(378, 640);
    window.close();
    let window = desktop.open(&["--state", &state]);
    window.awaits_size(378, 640);
    window.press("ctrl+p");
    window.awaits_size(880, 640);
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_dialog_the_pad_asks_for_the_path_to_open_and_to_save() {
    let (desktop, scratch, state) = set_up();
    let listing = "01 LBL \"ANSWER\"\n02 6\n03 7\n04 *\n05 END\n";
    let (source, copy) = (scratch.write("all mine.txt", listing), scratch.write("copy.raw", "old"));
    let mut command = desktop.command(support::PROGRAM);
    // With no path there is no zenity either.
    command.env("PATH", scratch.folder()).args(in_classic(&state));
    let window = desktop.open_by(&mut command);
    window.shows("YOUR ROW ?");
    window.press("ctrl+o");
    window.shows("Open which file?");
    window.enters(&source);
    window.shows("0.0000");
    window.press("space");
    window.shows("42.0000");

    window.press("ctrl+s");
    window.shows("Save as which file?");
    window.enters(&copy);
    window.shows("Replace the file?");
    assert_eq!(std::fs::read(&copy).unwrap(), b"old");
    window.press("Return");
    let saved = || Some(spiel9(&["convert", &copy, "-"]).output).filter(|text| text == listing);
    eventually(|| saved().ok_or("not saved".into()));
    window.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_file_that_is_named_at_the_start_is_opened() {
    let (desktop, scratch, state) = set_up();
    let window = desktop.open(&["--state", &state, &scratch.write("sum.txt", "40\n1\n+")]);
    window.press("space");
    window.shows("41.0000");
}

#[test]
#[ignore = "needs Xvfb"]
fn no_key_is_lost_without_num_lock_or_with_ctrl_held_from_the_start() {
    let (desktop, _scratch, state) = set_up();
    desktop.tool("xdotool", &["keydown", "ctrl"]).unwrap();
    let window = desktop.open(&in_classic(&state));
    window.shows("YOUR ROW ?");
    window.press("p");
    window.awaits_size(472, 800);
    desktop.tool("xdotool", &["keyup", "ctrl"]).unwrap();
    window.press("Escape KP_End KP_Down KP_Delete KP_Next");
    window.shows("12.3_");
}

#[test]
#[ignore = "needs Xvfb"]
fn letters_and_shortcuts_work_in_layouts_that_are_not_latin() {
    // Key codes, by their letters on a US keyboard.
    let (k, p, control) = (45, 33, 37);
    for layout in ["ru", "gr", "ru,us"] {
        let (desktop, _scratch, state) = set_up();
        let window = desktop.open(&in_classic(&state));
        window.shows("YOUR ROW ?");
        window.press("Escape");
        window.shows("0.0000");
        desktop.tool("setxkbmap", &[layout]).unwrap();
        window.press(&k.to_string());
        window.shows("XEQ __");
        window.press(&format!("{control}+{p}"));
        window.awaits_size(472, 800);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn copied_text_is_handed_to_the_clipboard_manager_at_exit() {
    let (desktop, _scratch, state) = set_up();
    let (server, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    let (manager, root) = (server.generate_id().unwrap(), server.setup().roots[screen].root);
    let (class, plain) = (WindowClass::INPUT_ONLY, CreateWindowAux::new());
    server.create_window(0, manager, root, 0, 0, 1, 1, 0, class, 0, &plain).unwrap();
    let [role, clipboard, text] = ["CLIPBOARD_MANAGER", "CLIPBOARD", "UTF8_STRING"]
        .map(|name| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom);
    server.set_selection_owner(manager, role, 0_u32).unwrap().check().unwrap();

    let window = desktop.open(&in_classic(&state));
    window.shows("YOUR ROW ?");
    window.press("Escape 4 1 Return ctrl+c");
    eventually(|| desktop.tool("xclip", &["-out", "-selection", "clipboard"]));
    let saved = std::thread::scope(|scope| {
        scope.spawn(|| window.close());
        eventually(|| {
            match server.poll_for_event().unwrap() {
                Some(Event::SelectionRequest(_)) => {
                    server.convert_selection(manager, clipboard, text, text, 0_u32).unwrap();
                    server.flush().unwrap();
                }
                Some(Event::SelectionNotify(_)) => {
                    let property = server.get_property(true, manager, text, AtomEnum::ANY, 0, 99);
                    return Ok(property.unwrap().reply().unwrap().value);
                }
                _ => {}
            }
            Err("nothing was handed over".into())
        })
    });
    assert!(saved.starts_with(b"41"), "{saved:?}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_path_can_be_typed_after_a_dialog_has_failed() {
    let (desktop, scratch, state) = set_up();
    let zenity = scratch.write("zenity", "#!/bin/sh\n: >\"$0.ran\"\nexit 255\n");
    std::fs::set_permissions(&zenity, PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = desktop.command(support::PROGRAM);
    command.env("PATH", scratch.folder()).args(in_classic(&state));
    let window = desktop.open_by(&mut command);
    window.shows("YOUR ROW ?");
    window.press("ctrl+o");
    eventually(|| std::fs::metadata(format!("{zenity}.ran")).map_err(|error| error.to_string()));
    window.press("ctrl+l");
    window.shows("Open which file?");
    window.enters(&scratch.write("sum.txt", "40\n1\n+"));
    window.shows("0.0000");
    window.press("ctrl+e");
    window.shows("Save as which file?");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_huge_clipboard_is_not_kept_in_memory_and_a_later_paste_works() {
    let (desktop, scratch, state) = set_up();
    let window = desktop.open(&in_classic(&state));
    window.shows("YOUR ROW ?");
    let huge = scratch.write("huge.txt", "1\n".repeat(150 << 20));
    // It ends once it has handed over the whole text.
    let mut owner = desktop.command("xclip");
    owner.args(["-quiet", "-loops", "1", "-selection", "clipboard", &huge]);
    let mut owner = Process(owner.stderr(std::process::Stdio::null()).spawn().unwrap());
    let offers = || desktop.tool("xclip", &["-out", "-selection", "clipboard", "-t", "TARGETS"]);
    eventually(offers);
    window.press("ctrl+v");
    eventually(|| owner.0.try_wait().unwrap().ok_or("the text was not fetched".into()));
    window.press("4 1 n ctrl+c 7 ctrl+v");
    window.shows("41");

    let status =
        std::fs::read_to_string(format!("/proc/{}/status", window.process.0.id())).unwrap();
    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
    assert!(peak.parse::<usize>().unwrap() < 200 << 10, "{peak} kB");
}
