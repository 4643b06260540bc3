//! Puzzles, Match, Marathon, Daily, and the judging of rounds, by key presses alone.

use crate::support::{Scratch, last_matrix, run, spiel9, strings};
use serde_json::{Value, json};

fn last_round(state: &Value) -> &Value {
    state["rounds"].as_array().unwrap().last().unwrap()
}

/// Spells the best mix of the puzzle at whose prompt the keys stand.
fn best_keys(flags: &[&str], keys: &str) -> String {
    let state = run(flags, &format!("{keys} 1 R/S"));
    let parts = last_round(&state)["best_mix"].as_array().unwrap().iter();
    parts
        .zip(1..)
        .map(|(parts, row)| format!("{row}").repeat(parts.as_u64().unwrap() as usize))
        .collect()
}

fn levels(state: &Value) -> Vec<u64> {
    state["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .map(|round| round["level"].as_u64().unwrap())
        .collect()
}

fn ending(state: &Value, count: usize) -> Vec<&str> {
    let shown = strings(&state["shown"]);
    shown[shown.len() - count..].to_vec()
}

#[test]
fn a_draw_is_worth_more_than_half() {
    let state = run(&["--seed", "8", "--level", "19"], "SPIEL9 6 R/S");
    let round = last_round(&state);
    assert_eq!(
        [&round["level"], &round["row"], &round["best_rows"]],
        [&json!(19), &json!(6), &json!([4])]
    );
    assert_eq!(round["column"], crate::support::last_column(&state) + 1);
    let percent = |field: &str| 100.0 * round[field].as_f64().unwrap();
    assert!((percent("chance") - 63.0).abs() < 1.0 && (percent("best_chance") - 73.0).abs() < 1.0);
    assert_eq!(run(&[], "SPIEL9")["rounds"], json!([]));
}

#[test]
fn a_puzzle_shows_what_a_mix_guarantees_and_stays_open_until_it_is_solved() {
    let flags = ["--mode", "puzzles", "--seed", "41", "--level", "6"];
    let best = best_keys(&flags, "SPIEL9");
    let backwards: String = best.chars().rev().collect();
    for (keys, verdict) in
        [(&*best, "SOLVED"), (&backwards, "SOLVED"), ("1234123412", "NOT BEST"), ("3", "NOT BEST")]
    {
        let state = run(&flags, &format!("SPIEL9 {keys} R/S"));
        let (matrix, round) = (last_matrix(&state), last_round(&state));
        let mix = ['1', '2', '3', '4'].map(|row| keys.matches(row).count() * 10 / keys.len());
        let pays = |column: usize| {
            matrix.iter().zip(mix).map(|(row, parts)| row[column] * parts as i32).sum::<i32>()
        };
        let worst = format!("WORST: {:.1}", f64::from((0..4).map(pays).min().unwrap()) / 10.0);
        assert_eq!(ending(&state, 4), ["YOUR MIX ?", &worst, verdict, "CONTIN ? Y/N"]);
        assert_eq!(round["mix"], json!(mix));
        let rows = (1..=4).filter(|row| best.contains(&row.to_string()));
        assert_eq!(round["best_rows"], json!(rows.collect::<Vec<_>>()));
        assert!(
            ["row", "column", "chance", "best_chance"]
                .iter()
                .all(|field| round.get(field) == Some(&Value::Null))
        );
    }
    let state = run(&flags, &format!("SPIEL9 1 R/S Y {best} R/S Y 1 R/S N"));
    assert_eq!((levels(&state), ending(&state, 2)), (vec![6, 6, 7], vec!["TRIES: 3", "LEVEL: 7"]));
}

#[test]
fn what_is_no_mix_is_asked_for_again_at_no_cost() {
    let after = |keys: &str| {
        run(&["--mode", "daily", "--clock", "2026-12-25T12:00"], &format!("SPIEL9 {keys} R/S"))
    };
    for (keys, message) in [
        ("12", "TEN PARTS"),
        ("111111111", "TEN PARTS"),
        ("1.5", "TEN PARTS"),
        ("1111111111 CHS", "TEN PARTS"),
        ("6", "NO SUCH ROW"),
        ("0", "NO SUCH ROW"),
        ("1111111116", "NO SUCH ROW"),
        ("0111111111", "NO SUCH ROW"),
    ] {
        assert_eq!(
            (ending(&after(keys), 2), levels(&after(keys))),
            (vec![message, "YOUR MIX ?"], vec![]),
            "{keys}"
        );
    }
    assert_eq!(ending(&after(""), 13), ending(&after("R/S"), 13));
}

#[test]
fn a_match_reports_each_round_and_a_loss_deals_another_of_its_level() {
    let flags = ["--mode", "match", "--seed", "1", "--level", "2"];
    let state = run(&flags, "SPIEL9 1 R/S 1 R/S");
    let (matrix, round) = (last_matrix(&state), last_round(&state));
    let column = (0..3).min_by_key(|&column| matrix[0][column]).unwrap();
    let answer = (0..3).max_by_key(|&row| matrix[row][column]).unwrap();
    let total =
        matrix[0][state["rounds"][0]["column"].as_u64().unwrap() as usize - 1] + matrix[0][column];
    let par = round["par"].as_i64().unwrap();
    let target = (8 * par + 9) / 10;
    let opening = [format!("TARGET: {target}"), format!("OPENS: {}", state["rounds"][0]["column"])];
    assert_eq!(
        ending(&run(&flags, "SPIEL9"), 4),
        ["READY", &opening[0], &opening[1], "YOUR ROW ?"]
    );
    let expected = json!({"level": 2, "row": 1, "column": column + 1, "total": total, "target": target, "par": par,
        "best_rows": [answer + 1], "chance": null, "best_chance": null});
    assert_eq!(round, &expected);

    let keys = (3..=8).map(|rounds| format!("SPIEL9 {}", "1 R/S ".repeat(rounds)));
    let keys = keys.into_iter().find(|keys| run(&flags, keys)["display"] != "YOUR ROW ?").unwrap();
    assert_eq!(ending(&run(&flags, &keys), 3), ["HP-41 WINS", "HABIT:AVENGER", "CONTIN ? Y/N"]);
    let again = run(&flags, &format!("{keys} Y 1 R/S"));
    assert!(last_matrix(&again) != matrix && last_round(&again)["level"] == 2);
    assert_eq!(last_matrix(&run(&flags, &format!("{keys} R"))), matrix);
}

/// Holds row 1 through a match. Once that is lost, the keys that are left over do nothing.
fn lost_match() -> String {
    "1 R/S ".repeat(18)
}

#[test]
fn a_marathon_takes_a_seed_and_lights_bat_on_its_last_life() {
    let after = |keys: &str| run(&["--mode", "marathon", "--seed", "5"], keys);
    let mut keys = "SPIEL9".to_string();
    for annunciators in [json!([]), json!([]), json!(["BAT"])] {
        assert_eq!(after(&keys)["annunciators"], annunciators);
        keys += &format!(" {} Y", lost_match());
    }
    assert!(strings(&after(&keys)["shown"]).contains(&"WINS: 0"));
    assert!(levels(&after(&keys)).iter().all(|&level| level == 7));
}

#[test]
fn flags_that_a_mode_does_not_take_are_a_wrong_call() {
    for flags in [
        &["daily", "--seed", "1"][..],
        &["daily", "--level", "2"],
        &["daily", "--fair"],
        &["marathon", "--level", "7"],
        &["marathon", "--fair"],
        &["puzzles", "--fair"],
        &["match", "--fair"],
        &["match", "--level", "13"],
    ] {
        spiel9(&[&["run", "--mode"], flags, &["SPIEL9"]].concat()).fails(2, &[flags[1]]);
        spiel9(&[&["--mode"], flags].concat()).fails(2, &[flags[1]]);
    }
}

#[test]
fn without_the_flag_a_script_plays_classic_whatever_came_before() {
    let scratch = Scratch::new();
    let state = scratch.path("state.ron");
    run(&["--state", &state, "--mode", "puzzles"], "");
    assert!(last_round(&run(&["--state", &state], "SPIEL9 1 R/S"))["column"].is_u64());
}

#[test]
fn daily_is_three_puzzles_and_two_matches_that_go_by_the_date() {
    let keys = format!("SPIEL9 1 R/S Y {} Y 1 R/S Y 1 R/S Y 1 R/S", lost_match());
    let on = |clock| run(&["--mode", "daily", "--clock", clock], &keys);
    let morning = on("2026-12-25T00:00");
    for (clock, named) in [("25", 2), ("26", 4), ("27", 5), ("28", 6), ("29", 2)] {
        let mut levels =
            levels(&run(&["--mode", "daily", "--clock", &format!("2026-12-{clock}T12:00")], &keys));
        levels.dedup();
        assert_eq!(levels, [7, named, 13, 19, 9]);
    }
    assert_eq!(on("2026-12-25T23:59")["shown"], morning["shown"]);
    assert_ne!(last_matrix(&on("2026-12-26T00:00")), last_matrix(&morning));
}

#[test]
fn an_interrupted_daily_goes_on_past_midnight_and_gives_no_second_try() {
    let scratch = Scratch::new();
    let levels = |state: &str, clock, keys| {
        let flags = ["--mode", "daily", "--clock", clock, "--state", &scratch.path(state)];
        levels(&run(&flags, keys))
    };
    for state in ["night.ron", "noon.ron"] {
        assert_eq!(levels(state, "2026-12-25T23:50", "SPIEL9 1 R/S N SPIEL9 1 R/S RTN"), [7, 2]);
    }
    assert_eq!(levels("night.ron", "2026-12-26T00:10", "SPIEL9 1 R/S"), [2]);
    assert_eq!(levels("noon.ron", "2026-12-26T12:00", "SPIEL9 1 R/S"), [7]);
}
