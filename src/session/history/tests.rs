use super::*;
use crate::game::matches::Win;
use crate::game::{Mode, Setup};
use crate::hp41::calculator::script;
use crate::hp41::instruction::listing;
use crate::hp41::machine::Machine;
use crate::hp41::testing::seeded;
use crate::save;
use crate::session::Session;
use crate::session::solver_tab::EXAMPLES;
use crate::theory::Side;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn keys(session: &mut Session, keys: &str) {
    script::run(&mut session.calculator, keys, 10_000).unwrap();
    session.take_events();
}

fn in_register(session: &Session, index: usize) -> i64 {
    session.calculator.machine().registers()[index].number().unwrap().to_whole().unwrap()
}

/// The user makes something with a mark of its own, or does something that may lose it.
#[derive(Clone, Debug)]
enum Deed {
    Store,
    KeyProgram,
    MakeFile,
    Print,
    TypeCell,
    PasteGrid,
    Keys(&'static str),
    LoadOver,
    ClearMemory,
    TearOff,
    Example,
    Shrink,
    OpenCopy,
    Undo,
    Redo,
    UndoInSolver,
    RedoInSolver,
    GoBack(Index),
    Restart,
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    use Deed::*;
    let making = vec![Store, KeyProgram, MakeFile, Print, TypeCell, PasteGrid];
    let erasing = vec![LoadOver, ClearMemory, TearOff, Example, Shrink, OpenCopy, Restart];
    let erasing_keys =
        vec!["CLRG", "SIZE 003 SIZE 100", "PURFL", r#"XEQ ALPHA "WIPE" ALPHA"#, "CLP ALPHA ALPHA"];
    let deed = prop_oneof![
        4 => select(making),
        2 => select(erasing),
        2 => select(erasing_keys).prop_map(Keys),
        3 => select(vec![Undo, Redo, UndoInSolver, RedoInSolver]),
        1 => any::<Index>().prop_map(GoBack),
    ];
    // No deed adds more than one entry.
    proptest::collection::vec(deed, 0..MOST_KEPT)
}

/// Does a deed, and gives the mark of what it has made.
fn perform(deed: &Deed, step: usize, session: &mut Session) -> Option<String> {
    let mark = format!("77{step:02}3");
    match deed {
        Deed::Store => keys(session, &format!("{mark} STO {step:02} CLST")),
        Deed::KeyProgram => keys(session, &format!("PRGM SIN {mark} PRGM")),
        Deed::MakeFile => keys(session, &format!(r#"ALPHA "F{mark}" ALPHA 1 CRFLD CLA"#)),
        Deed::Print => {
            session.calculator.plug_printer(true);
            keys(session, &format!(r#"ALPHA "{mark}" ALPHA PRA CLA"#));
        }
        Deed::TypeCell => {
            let first_row = &session.solver.grid().cells()[0];
            let free = first_row.iter().position(|cell| !cell.starts_with("77"))?;
            session.solver.set_cell(0, free, &mark);
        }
        Deed::PasteGrid => {
            session.solver.paste(format!("[[{mark}, 1, 5], [2, 3, 7]]"));
            session.solve_now();
        }
        _ => {
            endanger(deed, session);
            return None;
        }
    }
    // There may have been no room for it.
    all_work(session).contains(&mark).then_some(mark)
}

fn endanger(deed: &Deed, session: &mut Session) {
    match deed {
        Deed::Keys(script) => keys(session, script),
        Deed::LoadOver => session.paste_programs("LBL \"WIPE\"\nCLRG\n5\nSTO 99\nEND"),
        Deed::ClearMemory => session.calculator.clear_memory(),
        Deed::TearOff => session.tear_off_tape(),
        Deed::Example => {
            let replaced = session.solver.replace(EXAMPLES[1].grid());
            session.record_grid(replaced);
        }
        Deed::Shrink => {
            let replaced = session.solver.resize(Side::Column, false);
            session.record_grid(replaced);
        }
        Deed::OpenCopy => session.replace_with(Session::default()),
        Deed::Undo => session.undo(Scope::Everything),
        Deed::Redo => session.redo(Scope::Everything),
        Deed::UndoInSolver => session.undo_in_solver(),
        Deed::RedoInSolver => session.redo_in_solver(),
        Deed::GoBack(index) => session.go_back_to(index.index(MOST_KEPT / 3) as u64),
        _ => *session = save::read(save::write(session).unwrap().as_bytes()).unwrap().session,
    }
    session.take_events();
}

/// Spells out the present state and the history.
fn all_work(session: &mut Session) -> String {
    let of_memory = |memory: &Machine| {
        let registers = memory.used_registers().flat_map(|(_, value)| value.number());
        let numbers: Vec<_> = registers.map(|number| number.to_whole()).collect();
        let steps = listing::write(memory.programs.steps());
        let files: Vec<_> = memory.files.files().iter().map(|file| file.name.to_string()).collect();
        format!("{numbers:?} {steps:?} {files:?}")
    };
    let present = [session.memory_part(), session.grid_part(), session.tape_part()];
    let earlier = session.history.entries.iter().flat_map(|entry| &entry.parts);
    let spell = |part: &Part| match part {
        Part::Memory(memory) => of_memory(memory),
        Part::Records(_) => String::new(),
        Part::Grid(grid) => format!("{:?}", grid.cells()),
        Part::Tape(lines) => lines.iter().map(|line| line.text() + " ").collect(),
    };
    present.iter().chain(earlier).map(spell).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn all_that_the_user_has_made_is_in_the_present_or_in_the_history(deeds in deeds()) {
        let (mut session, mut marks) = (Session::default(), Vec::new());
        for (step, deed) in deeds.iter().enumerate() {
            marks.extend(perform(deed, step, &mut session));
            let all = all_work(&mut session);
            for mark in &marks {
                prop_assert!(all.contains(mark), "{} is lost by {:?}", mark, deed);
            }
        }
    }
}

#[test]
fn undo_reaches_fifty_erasures_back_whatever_is_done_in_the_solver_and_redo_returns() {
    let session = &mut Session::default();
    for number in 1..=70 {
        keys(session, &format!("{number} STO 01 CLRG"));
    }
    keys(session, "99 STO 01");
    for number in (21..=70).rev() {
        session.undo(Scope::Everything);
        assert_eq!(in_register(session, 1), number);
    }
    (0..50).for_each(|_| session.redo(Scope::Everything));
    assert_eq!(in_register(session, 1), 99);

    for number in 0..200 {
        session.solver.set_cell(0, 0, &number.to_string());
        let replaced = session.solver.clear();
        session.record_grid(replaced);
    }
    assert_eq!(session.history.entries.len(), 2 * MOST_KEPT);
    session.go_back_to(21);
    assert_eq!(in_register(session, 1), 21);
}

#[test]
fn a_program_that_clears_its_own_registers_adds_one_entry_and_one_note() {
    let session = &mut Session::default();
    session.paste_programs("LBL \"SUM\"\n1.009\nCLRGX\nRDN\nSTO 02\nEND");
    keys(session, "12345 STO 05 1 SUM");
    assert_eq!(session.notice.take().unwrap().text, "Erased the data in R05.");
    for number in 2..100 {
        // What the owner keeps beyond the program's reach changes nothing.
        keys(session, &format!("{number} STO 20 SUM"));
        assert_eq!(session.notice, None);
    }
    assert_eq!(session.history.entries.len(), 3);
    (0..2).for_each(|_| session.undo(Scope::Everything));
    assert_eq!(in_register(session, 5), 12345);

    ["3 SUM", "4 SUM", "41 STO 02 5 SUM"].iter().for_each(|script| keys(session, script));
    assert_eq!(session.notice.take().unwrap().text, "Erased the data in R02.");
}

#[test]
fn going_back_restores_only_what_the_action_replaced() {
    let session = &mut Session::default();
    session.calculator.plug_printer(true);
    keys(session, "5 STO 05 PRX");
    session.tear_off_tape();
    keys(session, "6 STO 05");
    session.solver.set_cell(0, 0, "41");
    session.undo(Scope::Everything);
    assert_eq!(session.calculator.machine().printer.tape.len(), 1);
    assert_eq!((in_register(session, 5), &*session.solver.grid().cells()[0][0]), (6, "41"));
}

#[test]
fn opening_a_copy_adds_its_records_and_its_history_and_can_be_undone() {
    let (ours, mut theirs) = (&mut Session::default(), Session::default());
    ours.calculator.plug_printer(true);
    keys(ours, "5 STO 05 PRX");
    ours.solver.set_cell(0, 0, "41");
    ours.calculator.module_mut().records.modes.matches.note(1, Win::Stars(2));
    keys(&mut theirs, "8 STO 05 CLRG 9 STO 05");
    theirs.calculator.module_mut().records.modes.matches.note(2, Win::Stars(3));

    ours.replace_with(theirs);
    assert_eq!((in_register(ours, 5), ours.records().modes.matches.best.len()), (9, 2));
    ours.undo(Scope::Everything);
    assert_eq!((in_register(ours, 5), ours.records().modes.matches.best.len()), (5, 2));
    assert_eq!(ours.calculator.machine().printer.tape.len(), 1);
    assert_eq!(ours.solver.grid().cells()[0][0], "41");
    ours.undo(Scope::Everything);
    assert_eq!(in_register(ours, 5), 8);
}

#[test]
fn a_copy_gives_no_second_try_at_a_daily() {
    let ours = &mut Session::default();
    ours.start_game(Setup { mode: Mode::Daily, ..Setup::default() });
    keys(ours, "");
    let copy = ours.clone();
    keys(ours, "1 R/S");
    let first_result = ours.records().modes.diary.clone();
    ours.replace_with(copy);
    assert!(!ours.calculator.is_module_active());
    assert_eq!(ours.records().modes.diary, first_result);
}

#[test]
fn a_full_storage_drops_the_oldest_entry_first_and_says_so() {
    let session = &mut Session::default();
    keys(session, "1 STO 01 CLRG");
    keys(session, "2 STO 01 CLRG");
    assert!(session.drop_oldest_history());
    assert!(session.notice.as_ref().unwrap().text.contains("storage is full"));
    session.undo(Scope::Everything);
    assert_eq!(in_register(session, 1), 2);
    assert!(!Session::default().drop_oldest_history());
}
