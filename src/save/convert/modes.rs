//! Whatever is particular to a mode: its task, and its record.

use super::matches::{restore_match, restore_wins, save_match, save_wins};
use super::{same_fields, same_variants, saved};
use crate::game::classic::Pick;
use crate::game::daily::{DailyResult, Day};
use crate::game::marathon::MostWins;
use crate::game::original::{Contest, Dice};
use crate::game::puzzles::{Puzzle, SolvedLevel};
use crate::game::{Achievements, AnyTask, BEST_GAMES, BestGame, Mode, Ranking, Score};
use crate::hp41::machine::Value;
use crate::save::invalid::{Checked, InField, parse, require};
use crate::save::spelling::{read_value, write_value};
use jiff::civil::Date;
use std::collections::BTreeMap;
use std::time::Duration;

same_variants!(Mode, saved::Mode: Original, Classic, Puzzles, Match, Daily, Marathon);
same_fields!(Pick, saved::Pick: column, row);
same_fields!(Puzzle, saved::Puzzle: draft, last_answer, answers, has_one_try, is_given_up, entered);

pub fn save_task(task: AnyTask) -> saved::Task {
    match task {
        AnyTask::Original(Contest { dice, column, row }) => {
            saved::Task::Original { dice: write_value(Value::Number(dice.0)), column, row }
        }
        AnyTask::Pick(pick) => saved::Task::Pick(pick.into()),
        AnyTask::Puzzle(puzzle) => saved::Task::Puzzle(puzzle.into()),
        AnyTask::Match(task) => saved::Task::Match(save_match(task)),
    }
}

pub fn restore_task(saved: saved::Task, level: u8) -> Checked<AnyTask> {
    Ok(match saved {
        saved::Task::Original { dice, column, row } => {
            let dice = parse(&dice, |text| read_value(text)?.number().ok()).in_field("dice")?;
            AnyTask::Original(Contest { dice: Dice(dice), column, row })
        }
        saved::Task::Pick(pick) => AnyTask::Pick(pick.into()),
        saved::Task::Puzzle(puzzle) => AnyTask::Puzzle(puzzle.into()),
        saved::Task::Match(task) => AnyTask::Match(restore_match(task, level)?),
    })
}

pub fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// Daily's days are bulky, and are added later.
pub fn save_records(records: &Achievements) -> saved::Records {
    let level = |(&level, &SolvedLevel { is_unaided, date, time })| {
        let date = date.map(|date| date.to_string());
        (level, saved::SolvedLevel { is_unaided, date, milliseconds: time.map(milliseconds) })
    };
    let saved::Ranking { best, won, drawn, lost } = save_ranking(&records.classic);
    saved::Records {
        best,
        won,
        drawn,
        lost,
        original: save_ranking(&records.original),
        puzzles: records.puzzles.0.iter().map(level).collect(),
        marathon: records.marathon.0,
        ..save_wins(&records.matches)
    }
}

pub fn restore_records(saved: saved::Records) -> Checked<Achievements> {
    let matches = restore_wins(&saved)?;
    let saved::Records { best, won, drawn, lost, .. } = saved;
    let mut records = Achievements {
        original: restore_ranking(saved.original).in_field("original")?,
        classic: restore_ranking(saved::Ranking { best, won, drawn, lost })?,
        matches,
        marathon: MostWins(saved.marathon),
        ..Achievements::default()
    };
    for (level, saved::SolvedLevel { is_unaided, date, milliseconds }) in saved.puzzles {
        require((1..=Mode::Puzzles.facts().levels).contains(&level), "puzzles")?;
        let date = date.as_deref().map(read_date).transpose()?;
        let time = milliseconds.map(Duration::from_millis);
        records.puzzles.0.insert(level, SolvedLevel { is_unaided, date, time });
    }
    for (date, day) in saved.diary {
        let day = restore_day(day)?;
        require(day.is_possible(), "diary")?;
        records.diary.0.insert(read_date(&date)?, day);
    }
    Ok(records)
}

/// Takes the open tasks out of the days, where version 3 has them, and gives them as kept games.
pub fn take_open_tasks(records: &mut saved::Records) -> Checked<Vec<saved::KeptGame>> {
    let mut kept = Vec::new();
    for (date, day) in &mut records.diary {
        let Some(round) = day.interrupted.take() else { continue };
        let results = day.results.iter().map(restore_result).collect();
        let answered = Day { results, ..Day::default() }.score(read_date(date)?);
        let helped = answered.helped || round.work.is_helped;
        let score = Score { tries: answered.tries + 1, helped, ..answered };
        kept.push(saved::KeptGame { score: score.into(), earlier: Vec::new(), round });
    }
    Ok(kept)
}

fn save_ranking(&Ranking { ref best, won, drawn, lost }: &Ranking) -> saved::Ranking {
    let game = |best: &BestGame| saved::BestGame {
        score: best.score.into(),
        date: best.date.map(|date| date.to_string()),
    };
    saved::Ranking { best: best.iter().map(game).collect(), won, drawn, lost }
}

fn restore_ranking(saved::Ranking { best, won, drawn, lost }: saved::Ranking) -> Checked<Ranking> {
    require(best.len() <= BEST_GAMES, "best")?;
    let game = |saved::BestGame { score, date }| {
        let score = Score::from(score);
        require(score.is_possible(), "best")?;
        Ok(BestGame { score, date: date.as_deref().map(read_date).transpose()? })
    };
    Ok(Ranking { best: best.into_iter().map(game).collect::<Checked<_>>()?, won, drawn, lost })
}

fn read_date(text: &str) -> Checked<Date> {
    parse(text, |text| text.parse().ok())
}

pub fn save_days(days: &BTreeMap<Date, Day>) -> BTreeMap<String, saved::Day> {
    days.iter().map(|(date, day)| (date.to_string(), save_day(day))).collect()
}

pub fn save_all_days(records: &Achievements) -> BTreeMap<String, saved::Day> {
    save_days(&records.diary.0)
}

fn save_day(day: &Day) -> saved::Day {
    let result = |&DailyResult { is_solved, is_helped, time, points }| saved::DailyResult {
        is_solved,
        is_helped,
        milliseconds: milliseconds(time),
        points,
    };
    saved::Day {
        results: day.results.iter().map(result).collect(),
        interrupted: None,
        counts: day.counts,
        left_on: day.left_on.map(|date| date.to_string()),
    }
}

fn restore_result(saved: &saved::DailyResult) -> DailyResult {
    let saved::DailyResult { is_solved, is_helped, milliseconds, points } = *saved;
    DailyResult { is_solved, is_helped, time: Duration::from_millis(milliseconds), points }
}

fn restore_day(saved: saved::Day) -> Checked<Day> {
    Ok(Day {
        results: saved.results.iter().map(restore_result).collect(),
        counts: saved.counts,
        left_on: saved.left_on.as_deref().map(read_date).transpose()?,
    })
}
