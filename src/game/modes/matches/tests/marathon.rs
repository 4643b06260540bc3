use super::table::Table;
use crate::game::{Mode, Setup};

fn start(seed: u64) -> Table {
    Table::start(Setup { mode: Mode::Marathon, seed: Some(seed), ..Setup::default() })
}

fn is_battery_low(table: &Table) -> bool {
    table.calculator.screen().annunciators.contains(&"BAT")
}

#[test]
fn a_win_climbs_and_past_the_top_raises_the_target_up_to_its_limit() {
    let mut table = start(1);
    let beyond = (1..=17).map(|wins| (12, (50 + 2 * wins).min(80)));
    for (level, per_cent) in
        [(7, 40), (8, 50), (9, 50), (10, 40), (11, 40), (12, 50)].into_iter().chain(beyond)
    {
        assert_eq!(
            table.shown.iter().find(|text| text.contains("MATRIX :")).unwrap().trim(),
            format!("{level}. MATRIX :")
        );
        let target = table.figure("TARGET").unwrap();
        table.win();
        assert_eq!(target, (f64::from(table.paper.total() * per_cent) / 100.0).ceil() as i32);
        table.press("Y");
    }
    table.lose();
    table.press("N");
    assert_eq!(table.shown, ["WINS: 23"]);
}

#[test]
fn three_losses_end_it_and_the_last_life_lights_bat() {
    let mut table = start(2);
    let mut boards = Vec::new();
    for (is_won, level, is_last_life) in
        [(false, 7, false), (true, 7, false), (false, 8, false), (true, 8, true), (false, 9, true)]
    {
        assert!(!boards.contains(&table.paper.matrix));
        boards.push(table.paper.matrix.clone());
        assert_eq!(table.calculator.module().notes().unwrap().page.unwrap().level, level);
        assert_eq!(is_battery_low(&table), is_last_life);
        let mut asking = table.clone();
        (0..4).for_each(|row| asking.play(row));
        assert!(!asking.calculator.module_mut().take_hint());
        table.press("RTN");
        assert!(!is_battery_low(&table));
        table.calculator.module_mut().next_game =
            Setup { mode: Mode::Marathon, goes_on: true, ..Setup::default() };
        table.press("SPIEL9");
        if is_won {
            table.win()
        } else {
            table.lose()
        }
        if boards.len() < 5 {
            table.press("R");
            assert!(table.shown.is_empty());
            table.press("Y");
        }
    }
    assert_eq!(table.shown.last().unwrap(), "WINS: 2");
    assert!(!is_battery_low(&table));

    // A worse one leaves the best alone.
    table.calculator.module_mut().next_game = Setup { mode: Mode::Marathon, ..Setup::default() };
    table.press("SPIEL9");
    table.lose();
    let records = &table.calculator.module().records.modes;
    assert_eq!((records.marathon.0, records.matches.best.len()), (Some(2), 0));
}
