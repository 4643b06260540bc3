//! Main memory: the stack, registers, flags, programs and key assignments.

use super::{devices, files, saved, time};
use crate::instruction::{Function, Name, Place, Step};
use crate::machine::display::Cells;
use crate::machine::{Alpha, Assignment, Flags, KeyCode, Machine, ProgramMemory, Stack, Value};
use crate::machine::{Assignments, Breakpoints, LARGEST_SIZE, MOST_STEPS, ProgramImage, flags};
use crate::session::saved::Unreadable;
use crate::session::saved::repairs::*;
use crate::session::saved::spelling::*;
use std::collections::BTreeMap;

/// Takes the place of a damaged step, so that its program stops there and gives no wrong answer.
pub const LOST_STEP: Step = Step::Absent(0, 0);

const NULL: &str = "NULL";

pub fn save(machine: &Machine) -> saved::Machine {
    let assignment = |(key, assignment)| (i64::from(key), save_assignment(assignment));
    saved::Machine {
        stack: save_stack(&machine.stack),
        registers: save_values(machine.registers()),
        first_statistics_register: machine.first_statistics_register,
        flags: save_flags(machine.flags),
        alpha: write_text(machine.alpha.codes()),
        register_p: write_value(machine.read(Place::Alpha(3)).unwrap_or_default()),
        register_q: write_value(machine.scratch.q),
        programs: save_programs(&machine.programs),
        assignments: machine.assignments().map(assignment).collect(),
        layout: save_layout(machine),
        breakpoints: save_breakpoints(&machine.programs.breakpoints),
        extended_memory: files::save(&machine.files),
        message: machine.message.as_ref().map(|cells| write_text(&Vec::from_iter(cells.codes()))),
        time: time::save(&machine.time),
        printer: devices::save_printer(&machine.printer),
    }
}

pub fn restore(saved: saved::Machine, repairs: &mut Repairs) -> Result<Machine, Unreadable> {
    let mut machine = Machine::default();
    machine.stack = restore_stack(saved.stack, repairs);
    machine.first_statistics_register =
        restore_statistics(saved.first_statistics_register, repairs);
    machine.flags = restore_flags(&saved.flags, repairs);
    let alpha = read_codes::<{ Alpha::CAPACITY }>(&saved.alpha);
    machine.alpha = Alpha::new(&repairs.or_default(alpha, ALPHA));
    machine.alpha.set_overflow(repairs.or_default(read_value(&saved.register_p), "register P"));
    machine.scratch.q = repairs.or_default(read_value(&saved.register_q), "register Q");
    machine.files = files::restore(saved.extended_memory, repairs);
    let message = saved.message.map(|text| read_text(&text).map(|codes| Some(Cells::new(&codes))));
    machine.message = message.and_then(|message| repairs.or_default(message, MESSAGE));
    machine.time = time::restore(saved.time, repairs);
    machine.printer = devices::restore_printer(saved.printer, repairs);

    // These three share main memory, and only empty registers can give way.
    machine.restore_registers(Vec::new());
    let saved::Layout { nulls, first_unpacked, key_registers } = saved.layout;
    machine.programs = restore_programs(saved.programs, nulls, first_unpacked, repairs)?;
    machine.programs.breakpoints =
        restore_breakpoints(saved.breakpoints, &machine.programs, repairs);
    machine.keys = restore_keys(saved.assignments, key_registers, repairs);
    if machine.size_beside(&machine.programs) < Some(saved.registers.len()) {
        machine.close_gaps();
    }
    let registers = restore_registers(&saved.registers, &machine, repairs)?;
    machine.restore_registers(registers);
    Ok(machine)
}

fn overfull() -> Unreadable {
    Unreadable::Damaged("the registers and programs exceed memory".into())
}

pub fn save_values(values: &[Value]) -> Vec<String> {
    values.iter().copied().map(write_value).collect()
}

/// Registers that fit beside the machine's programs and key assignments.
pub fn restore_registers(
    saved: &[String],
    machine: &Machine,
    repairs: &mut Repairs,
) -> Result<Vec<Value>, Unreadable> {
    let largest = machine.size_beside(&machine.programs).ok_or_else(overfull)?;
    let (kept, surplus) = saved.split_at(largest.min(saved.len()));
    if surplus.iter().any(|text| read_value(text) != Some(Value::ZERO)) {
        return Err(overfull());
    } else if !surplus.is_empty() {
        repairs.note("the SIZE");
    }
    let register = |(index, text): (usize, &String)| {
        read_value(text).unwrap_or_else(|| {
            repairs.note(format!("register {index:02}"));
            Value::ZERO
        })
    };
    Ok(kept.iter().enumerate().map(register).collect())
}

pub fn restore_statistics(first: usize, repairs: &mut Repairs) -> usize {
    let fresh = Machine::default().first_statistics_register;
    repairs.or((first <= LARGEST_SIZE).then_some(first), fresh, STATISTICS)
}

pub fn save_flags(flags: Flags) -> Vec<usize> {
    (0..flags::COUNT).filter(|&flag| flags.is_set(flag)).collect()
}

pub fn restore_flags(set: &[usize], repairs: &mut Repairs) -> Flags {
    let mut flags = Flags::from_bytes([0; 7]);
    for &flag in set {
        if flag < flags::COUNT { flags.put(flag, true) } else { repairs.note_part_of(FLAGS) }
    }
    flags
}

/// The name of a working file, if there is one.
pub fn restore_working_file(name: Option<String>, repairs: &mut Repairs) -> Option<Name> {
    repairs.or_default(read_codes(&name?).map(Some), WORKING_FILE)
}

fn save_stack(stack: &Stack) -> saved::Stack {
    let [x, y, z, t, last_x] = [stack.x, stack.y, stack.z, stack.t, stack.last_x].map(write_value);
    saved::Stack { x, y, z, t, last_x, lift_disabled: stack.lift_disabled }
}

fn restore_stack(saved: saved::Stack, repairs: &mut Repairs) -> Stack {
    Stack {
        x: repairs.or_default(read_value(&saved.x), "register X"),
        y: repairs.or_default(read_value(&saved.y), "register Y"),
        z: repairs.or_default(read_value(&saved.z), "register Z"),
        t: repairs.or_default(read_value(&saved.t), "register T"),
        last_x: repairs.or_default(read_value(&saved.last_x), "LAST X"),
        lift_disabled: saved.lift_disabled,
    }
}

fn save_programs(programs: &ProgramMemory) -> saved::Programs {
    saved::Programs {
        steps: programs.steps().iter().map(write_step).collect(),
        pointer: programs.pointer(),
        on_step: programs.is_on_step(),
        returns: programs.returns().to_vec(),
        in_module: programs.in_module(),
    }
}

fn restore_programs(
    saved: saved::Programs,
    nulls: BTreeMap<usize, usize>,
    first_unpacked: Option<usize>,
    repairs: &mut Repairs,
) -> Result<ProgramMemory, Unreadable> {
    if saved.steps.len() > MOST_STEPS {
        return Err(overfull());
    }
    let step = |(text, number): (&String, usize)| {
        read_step(text).unwrap_or_else(|| {
            repairs.note(format!("program step {number} (now {})", write_step(&LOST_STEP)));
            LOST_STEP
        })
    };
    let mut image = ProgramImage::from(Vec::from_iter(saved.steps.iter().zip(1..).map(step)));
    for (index, count) in nulls {
        // Steps that were deleted from the file take their nulls along.
        image.set_spare_nulls(index, count);
    }
    let mut programs = ProgramMemory::holding(image, first_unpacked);
    repairs.or_default(programs.restore_pointer(saved.pointer, saved.on_step), POINTER);
    repairs.or_default(programs.restore_returns(saved.returns), RETURNS);
    if saved.in_module {
        programs.enter_module();
    }
    Ok(programs)
}

fn save_breakpoints(breakpoints: &Breakpoints) -> saved::Breakpoints {
    let steps = breakpoints.steps().iter().copied().collect();
    saved::Breakpoints { steps, reached: breakpoints.reached() }
}

fn restore_breakpoints(
    saved: saved::Breakpoints,
    programs: &ProgramMemory,
    repairs: &mut Repairs,
) -> Breakpoints {
    let exist = saved.steps.iter().all(|&index| index <= programs.steps().len());
    let breakpoints = Breakpoints::new(saved.steps.into_iter().collect(), saved.reached);
    repairs.or_default(exist.then_some(breakpoints), BREAKPOINTS)
}

fn save_layout(machine: &Machine) -> saved::Layout {
    let codes = |keys: &Vec<KeyCode>| keys.iter().copied().map(i64::from).collect();
    saved::Layout {
        nulls: machine.programs.image().spare_nulls().collect(),
        first_unpacked: machine.programs.first_unpacked(),
        key_registers: machine.keys.registers().iter().map(codes).collect(),
    }
}

fn restore_keys(
    saved: BTreeMap<i64, saved::Assignment>,
    registers: Vec<Vec<i64>>,
    repairs: &mut Repairs,
) -> Assignments {
    let mut keys = BTreeMap::new();
    for (key, assignment) in saved {
        match KeyCode::try_from(key).ok().zip(restore_assignment(assignment)) {
            Some(known) => keys.extend([known]),
            None => repairs.note_part_of(ASSIGNMENTS),
        }
    }
    let known = |codes: Vec<i64>| codes.into_iter().flat_map(KeyCode::try_from).collect();
    Assignments::restore(keys, registers.into_iter().map(known).collect())
}

/// A program file's steps, with a line for each spare null.
pub fn save_program_file(image: &ProgramImage) -> Vec<String> {
    let mut lines: Vec<String> = image.steps().iter().map(write_step).collect();
    for (index, count) in Vec::from_iter(image.spare_nulls()).into_iter().rev() {
        lines.splice(index..index, vec![NULL.into(); count]);
    }
    lines
}

/// `what` names a step of it in a notice.
pub fn restore_program_file(lines: &[String], what: &str, repairs: &mut Repairs) -> ProgramImage {
    let step =
        |text: &String| repairs.or(read_step(text).filter(|step| !step.is_end()), LOST_STEP, what);
    let mut image =
        ProgramImage::from(Vec::from_iter(lines.iter().filter(|line| *line != NULL).map(step)));
    for (index, nulls) in lines.split(|line| line != NULL).enumerate() {
        image.set_spare_nulls(index, nulls.len());
    }
    image
}

fn save_assignment(assignment: Assignment) -> saved::Assignment {
    match assignment {
        Assignment::Function(function) => saved::Assignment::Function(function.name().into()),
        Assignment::Label(name) => saved::Assignment::Label(write_text(&name)),
    }
}

fn restore_assignment(saved: saved::Assignment) -> Option<Assignment> {
    match saved {
        saved::Assignment::Function(name) => Function::named(&name).map(Assignment::Function),
        saved::Assignment::Label(name) => read_codes(&name).map(Assignment::Label),
    }
}
