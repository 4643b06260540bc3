//! A match, and the record of those that have been won.

use super::{same_fields, same_variants, saved};
use crate::game::Mark;
use crate::game::matches::{
    HELPED_BOARDS, Habit, Hint, LEVELS, Match, Opponent, STARS, Win, WonLevels,
};
use crate::save::invalid::{Checked, InField, require};
use std::cmp::Reverse;

/// By level.
const TARGETS_OF_VERSION_3: [i32; 12] = [30, 30, 30, 30, 30, 30, 30, 35, 35, 50, 40, 55];

same_variants!(Habit, saved::Habit: Wheel, Avenger, Gambler, Echo, Bookkeeper, Fox);
same_fields!(Hint, saved::Hint: habit, round);

pub fn save_match(Match { opponent, target, par_rows, rows, hints }: Match) -> saved::Match {
    let Opponent { habit, change, wheel, lots, slips } = opponent;
    saved::Match {
        habit: habit.into(),
        change: change.map(|(round, habit)| (round, habit.into())),
        wheel,
        lots,
        slips,
        rows,
        hints: hints.into_iter().map(Into::into).collect(),
        target: Some(target),
        par_rows,
    }
}

pub fn restore_match(saved: saved::Match, level: u8) -> Checked<Match> {
    let saved::Match { habit, change, wheel, lots, slips, rows, hints, target, par_rows } = saved;
    let change = change.map(|(round, habit)| (round, habit.into()));
    let old_target = TARGETS_OF_VERSION_3.get(usize::from(level).wrapping_sub(1)).copied();
    Ok(Match {
        opponent: Opponent { habit: habit.into(), change, wheel, lots, slips },
        target: target.or(old_target).in_field("level")?,
        par_rows,
        rows,
        hints: hints.into_iter().map(Into::into).collect(),
    })
}

/// The only cards are those of the habits.
pub fn save_card(index: usize) -> saved::Mark {
    saved::Mark::Card(Habit::ALL[index].into())
}

pub fn restore_card(habit: saved::Habit) -> Mark {
    Habit::from(habit).mark()
}

/// Gives records that hold nothing else.
pub fn save_wins(won: &WonLevels) -> saved::Records {
    let mut saved =
        saved::Records { helped_boards: won.helped_boards.clone(), ..Default::default() };
    for (&level, &win) in &won.best {
        match win {
            Win::Rounds(Reverse(rounds)) => saved.matches.extend([(level, rounds)]),
            Win::Stars(stars) => saved.match_stars.extend([(level, stars)]),
        }
    }
    saved
}

pub fn restore_wins(saved: &saved::Records) -> Checked<WonLevels> {
    let is_level = |level: &u8| (1..=LEVELS).contains(level);
    require(saved.helped_boards.len() <= HELPED_BOARDS, "helped_boards")?;
    let mut won = WonLevels { helped_boards: saved.helped_boards.clone(), ..WonLevels::default() };
    for (level, &rounds) in &saved.matches {
        require(is_level(level), "matches")?;
        won.note(*level, Win::Rounds(Reverse(rounds)));
    }
    for (level, &stars) in &saved.match_stars {
        require(is_level(level) && (1..=STARS).contains(&stars), "match_stars")?;
        won.note(*level, Win::Stars(stars));
    }
    Ok(won)
}
