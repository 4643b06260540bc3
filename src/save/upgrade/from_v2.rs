//! From version 2 to version 3, in which a puzzle asks for a mix instead of a row.

use super::v2;
use crate::save::convert::same_variants;
use crate::save::format;
use std::cmp::Ordering;
use std::collections::BTreeMap;

same_variants!(@from v2::Mode, format::Mode: Classic, Puzzles, Daily);

pub fn to_version_3(mut old: v2::Session) -> format::Session {
    remove_nulls_from_file_names(&mut old.calculator);
    let v2::Settings { pace, is_muted, is_pad_hidden, tab, new_game, shows_why, window_size } =
        old.settings;
    let new_game = setup(new_game);
    format::Session {
        records: records(old.records, std::mem::take(&mut old.calculator.diary)),
        calculator: calculator(old.calculator),
        utc_offset: None,
        settings: format::Settings {
            pace,
            is_muted,
            is_pad_hidden,
            tab,
            new_game,
            shows_why,
            window_size,
            ..Default::default()
        },
        solver: old.solver,
        pasted: None,
        earlier_grids: old.earlier_grids,
        duel: old.duel,
        history: format::History::default(),
        undo: Vec::new(),
        redo: Vec::new(),
    }
}

/// Version 1 kept null bytes in a file's name, where the calculator leaves them out.
fn remove_nulls_from_file_names(calculator: &mut v2::Calculator) {
    let memory = &mut calculator.machine.extended_memory;
    for index in 0..memory.files.len() {
        let old = memory.files[index].name.clone();
        let new = old.replace("\\x00", "").trim_end().to_string();
        if !old.contains("\\x00")
            || new.is_empty()
            || memory.files.iter().any(|file| file.name == new)
        {
            continue;
        }
        let borrowed =
            calculator.borrowed.as_mut().and_then(|borrowed| borrowed.working_file.as_mut());
        for name in memory.working.iter_mut().chain(borrowed).filter(|name| **name == old) {
            name.clone_from(&new);
        }
        memory.files[index].name = new;
    }
}

fn calculator(mut old: v2::Calculator) -> format::Calculator {
    let awaits_mix = old.game.as_ref().is_some_and(|game| {
        !matches!(game.score.mode, v2::Mode::Classic) && matches!(game.phase, v2::Phase::AwaitRow)
    });
    for text in old.machine.message.iter_mut().chain([&mut old.machine.alpha]) {
        if awaits_mix && text == "YOUR ROW ?" {
            *text = "YOUR MIX ?".into();
        }
    }
    // A blank after a waiting character meant that it was wide.
    for cells in old.machine.printer.buffer.iter_mut().filter(|cells| cells.chars().count() == 2) {
        if let Some(glyph) = cells.strip_suffix(' ') {
            *cells = format!("{glyph}~");
        }
    }
    format::Calculator {
        machine: old.machine,
        plot: None,
        game: old.game.map(game),
        borrowed: old.borrowed,
        next_game: setup(old.next_game),
        activity: old.activity,
        delay: old.delay,
        scroll: old.scroll,
        goose: old.goose,
        reading_steps: old.reading_steps,
        is_hurried: old.is_hurried,
        half_keyed: old.half_keyed,
        last_keyed: old.last_keyed,
        is_shifted: old.is_shifted,
        in_program_mode: old.in_program_mode,
    }
}

fn setup(v2::Setup { mode, seed, level, fair }: v2::Setup) -> format::Setup {
    format::Setup { mode: mode.into(), seed, level, fair, ..Default::default() }
}

fn score(old: v2::Score) -> format::Score {
    format::Score {
        mode: old.mode.into(),
        seed: old.seed,
        first_level: old.first_level,
        fair: old.fair,
        helped: old.helped,
        levels_cleared: old.levels_cleared,
        tries: old.tries,
        choices: old.choices,
        best_choices: old.best_choices,
        is_practice: false,
    }
}

fn game(old: v2::Game) -> format::Game {
    let is_classic = matches!(old.score.mode, v2::Mode::Classic);
    let is_daily = matches!(old.score.mode, v2::Mode::Daily);
    let first_level = if is_daily { 1 } else { old.score.first_level };
    format::Game {
        score: format::Score { first_level, ..score(old.score) },
        phase: phase(old.phase, is_classic),
        earlier: old.earlier.into_iter().map(|old| round(old, is_daily)).collect(),
        round: old.round.map(|old| round(old, is_daily)),
    }
}

fn phase(old: v2::Phase, is_classic: bool) -> format::Phase {
    use format::Phase as New;
    use v2::Phase as Old;
    match old {
        Old::Title => New::Title,
        Old::Deal { attempt } => New::Deal { attempt },
        Old::Matrix => New::Matrix,
        Old::RowNumber { row } => New::RowNumber { row },
        Old::Elements { row, from } => New::Elements { row, from },
        Old::Think { hop } => New::Think { hop },
        // A row that has not been judged yet is no answer to the new question, which is put instead.
        Old::Prompt | Old::Odds => New::Prompt,
        Old::AwaitRow => New::AwaitAnswer,
        Old::NoSuchRow => New::NoSuchRow,
        Old::Column => New::Report { line: 0 },
        Old::Element => New::Report { line: 1 },
        Old::Verdict => New::Report { line: if is_classic { 2 } else { 1 } },
        Old::Question => New::Question,
        Old::AwaitReply => New::AwaitReply,
        Old::Fanfare { note } => New::Fanfare { note },
        Old::Tries => New::Tries,
        Old::Level => New::Level,
        Old::Tally => New::Tally,
        Old::Over => New::Over,
    }
}

fn round(old: v2::Round, has_one_try: bool) -> format::Round {
    let judged_row = if old.is_revealed { old.chosen_row } else { None };
    let (task, outcome, hints) = match old.secret {
        v2::Secret::Column(column) => {
            let element = judged_row.and_then(|row| old.matrix.get(row)?.get(column));
            let outcome = element.map(|element| match element.cmp(&0) {
                Ordering::Greater => format::Outcome::Win,
                Ordering::Equal => format::Outcome::Draw,
                Ordering::Less => format::Outcome::Loss,
            });
            (
                format::Task::Pick(format::Pick { column, row: old.chosen_row }),
                outcome,
                old.work.hints,
            )
        }
        // A verdict stands. The hints were steps of another working.
        v2::Secret::Favourite(favourite) => {
            let mix: Vec<u8> = (0..old.matrix.len())
                .map(|row| if judged_row == Some(row) { 10 } else { 0 })
                .collect();
            let puzzle = format::Puzzle {
                last_answer: judged_row.map(|_| mix.clone()),
                draft: mix,
                answers: judged_row.is_some().into(),
                has_one_try,
                is_given_up: false,
                entered: Vec::new(),
            };
            let outcome = judged_row.map(|row| {
                if row == favourite { format::Outcome::Win } else { format::Outcome::Loss }
            });
            (format::Task::Puzzle(puzzle), outcome, 0)
        }
    };
    let marks = old.work.marks.into_iter().map(|mark| match mark {
        v2::Mark::StruckRow(row) => format::Mark::StruckRow(row),
        v2::Mark::StruckColumn(column) => format::Mark::StruckColumn(column),
        v2::Mark::Ring(row, column) => format::Mark::Ring(row, column),
    });
    let work = format::Work {
        marks: marks.collect(),
        hints,
        is_helped: old.work.is_helped,
        milliseconds: 0,
        copied: Vec::new(),
    };
    format::Round {
        level: old.level,
        matrix: old.matrix,
        elements_shown: old.elements_shown,
        work,
        task,
        outcome,
    }
}

fn records(old: v2::Records, diary: BTreeMap<String, v2::Day>) -> format::Records {
    let best = |old: v2::BestGame| format::BestGame { score: score(old.score), date: old.date };
    let solved = |(level, v2::SolvedLevel { is_unaided, date })| {
        (level, format::SolvedLevel { is_unaided, date, milliseconds: None })
    };
    format::Records {
        best: old.best.into_iter().map(best).collect(),
        won: old.won,
        drawn: old.drawn,
        lost: old.lost,
        puzzles: old.puzzles.into_iter().map(solved).collect(),
        diary: diary.into_iter().map(|(date, old)| (date, day(old))).collect(),
        ..Default::default()
    }
}

/// One answer made a day count for the streak. An interrupted day goes on with a new task, which the
/// old pencil marks do not fit.
fn day(old: v2::Day) -> format::Day {
    let result = |v2::Answer { is_solved, is_helped, .. }| format::DailyResult {
        points: None,
        is_solved,
        is_helped,
        milliseconds: 0,
    };
    format::Day {
        counts: (!old.answers.is_empty()).then_some(true),
        results: old.answers.into_iter().map(result).collect(),
        interrupted: None,
        left_on: None,
    }
}
