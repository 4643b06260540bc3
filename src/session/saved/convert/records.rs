//! What has been achieved: Classic's best games, the solved levels of Puzzles, and Daily's diary.

use super::{game, round, saved};
use crate::game::{Answer, Day, Diary, LEVELS};
use crate::session::saved::repairs::*;
use crate::session::{BEST_GAMES, BestGame, Records, SolvedLevel};
use jiff::civil::Date;
use std::collections::BTreeMap;

pub fn save(records: &Records) -> saved::Records {
    let game = |best: &BestGame| saved::BestGame {
        score: game::save_score(best.score),
        date: best.date.map(|date| date.to_string()),
    };
    let level = |(&level, solved): (&u8, &SolvedLevel)| {
        let date = solved.date.map(|date| date.to_string());
        (level, saved::SolvedLevel { is_unaided: solved.is_unaided, date })
    };
    saved::Records {
        best: records.best.iter().map(game).collect(),
        won: records.won,
        drawn: records.drawn,
        lost: records.lost,
        puzzles: records.puzzles.iter().map(level).collect(),
    }
}

pub fn restore(saved: saved::Records, repairs: &mut Repairs) -> Records {
    let saved::Records { won, drawn, lost, .. } = saved;
    let mut records = Records { won, drawn, lost, ..Records::default() };
    for saved::BestGame { score, date } in saved.best {
        let score = game::restore_score(score, repairs);
        match score.is_possible() && records.best.len() < BEST_GAMES {
            true => records.best.push(BestGame { score, date: restore_date(date, repairs) }),
            false => repairs.note_part_of(RECORDS),
        }
    }
    for (level, saved::SolvedLevel { is_unaided, date }) in saved.puzzles {
        let solved = SolvedLevel { is_unaided, date: restore_date(date, repairs) };
        match level {
            1..=LEVELS => drop(records.puzzles.insert(level, solved)),
            _ => repairs.note_part_of(PUZZLES),
        }
    }
    records
}

fn restore_date(saved: Option<String>, repairs: &mut Repairs) -> Option<Date> {
    repairs.or_default(saved?.parse().ok().map(Some), DATE)
}

pub fn save_diary(diary: &Diary) -> BTreeMap<String, saved::Day> {
    let answer = |&Answer { row, is_solved, is_helped }: &Answer| saved::Answer {
        row,
        is_solved,
        is_helped,
    };
    let day = |day: &Day| saved::Day {
        answers: day.answers.iter().map(answer).collect(),
        work: round::save_work(&day.work),
    };
    diary.0.iter().map(|(date, played)| (date.to_string(), day(played))).collect()
}

pub fn restore_diary(saved: BTreeMap<String, saved::Day>, repairs: &mut Repairs) -> Diary {
    let answer = |saved::Answer { row, is_solved, is_helped }| Answer { row, is_solved, is_helped };
    let mut diary = Diary::default();
    for (date, saved::Day { answers, work }) in saved {
        let mut day = Day { answers: answers.into_iter().map(answer).collect(), ..Day::default() };
        day.work = round::restore_work(work, day.next_size(), repairs);
        match date.parse() {
            Ok(date) if day.is_possible() => drop(diary.0.insert(date, day)),
            _ => repairs.note_part_of(DIARY),
        }
    }
    diary
}
