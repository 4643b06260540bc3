//! The Program tab: what is in the calculator's memory.

use crate::calculator::Calculator;
use crate::instruction::characters::to_text;
use crate::instruction::first_label;
use crate::machine::{Machine, Value};
use crate::session::samples::SAMPLES;
use crate::text::counted;
use crate::ui::FileAction;
use crate::ui::action::ProgramAction;
use crate::ui::geometry::Rect;
use crate::ui::scene::{Align, Outline};
use crate::ui::widgets::ink::{BOLD, CARD, FAINT, GREY, INK, MARKER, PRINT, SMALL};
use crate::ui::widgets::{BUTTON_HEIGHT, Id, Pen};

const LINE: f32 = 20.0;

pub fn draw(pen: &mut Pen, mut area: Rect, calculator: &Calculator) {
    let machine = calculator.machine();
    let mut last_row = area.take_bottom(BUTTON_HEIGHT);
    area.take_bottom(8.0);
    let mut samples = area.take_bottom(BUTTON_HEIGHT);
    area.take_bottom(10.0);
    let mut left = area.take_left(264.0);
    area.take_left(20.0);

    pen.heading(&mut area, "Programs");
    draw_programs(pen, area.take_top(5.0 * 24.0), machine);
    area.take_top(8.0);
    let mut row = area.take_top(BUTTON_HEIGHT);
    if !machine.programs.in_module() && !machine.programs.current().is_empty() {
        pen.next_button(&mut row, "Run", "", ProgramAction::Run);
        pen.next_button(&mut row, "Copy", "", ProgramAction::Copy);
        pen.next_button(&mut row, "Delete", "", ProgramAction::AskToDelete);
    }
    pen.next_button(&mut row, "Paste", "", ProgramAction::Paste);
    area.take_top(8.0);
    draw_listing(pen, area, machine);

    pen.heading(&mut left, "Stack");
    let stack = &machine.stack;
    for (name, value) in
        [("T", stack.t), ("Z", stack.z), ("Y", stack.y), ("X", stack.x), ("LAST X", stack.last_x)]
    {
        draw_entry(pen, left.take_top(LINE), name, &shown(value));
    }
    draw_entry(
        pen,
        left.take_top(LINE),
        "ALPHA",
        &format!("\"{}\"", to_text(machine.alpha.codes())),
    );
    left.take_top(8.0);
    pen.heading(&mut left, "Registers and files");
    draw_memory(pen, left, machine);

    pen.scene.label(samples.take_left(106.0), Align::Left, "Load a sample:", PRINT);
    for (index, sample) in SAMPLES.iter().enumerate() {
        pen.next_button(&mut samples, sample.name, "", ProgramAction::LoadSample(index));
    }
    pen.next_button(&mut last_row, "Open…", "Ctrl+O", FileAction::Open);
    pen.next_button(&mut last_row, "Save…", "Ctrl+S", FileAction::Save);
    pen.last_button(&mut last_row, "Master clear…", "", ProgramAction::AskToClear);
}

fn shown(value: Value) -> String {
    value.number().map_or_else(|_| value.to_string(), |number| number.to_plain())
}

fn draw_entry(pen: &mut Pen, mut line: Rect, name: &str, value: &str) {
    pen.scene.label(line.take_left(72.0), Align::Left, name, BOLD.sized(13.5).coloured(GREY));
    pen.scene.label(line, Align::Left, value, PRINT);
}

fn draw_memory(pen: &mut Pen, area: Rect, machine: &Machine) {
    let mut entries = vec![
        (
            format!("SIZE {:03}", machine.registers().len()),
            format!("{} free for programs", machine.free_registers()),
        ),
        ("EMROOM".into(), format!("{} free for files", machine.files.room())),
    ];
    let files = machine.files.files().iter();
    entries.extend(files.map(|file| {
        (
            file.name.to_string(),
            format!(
                "{} file, {}",
                file.content.kind_in_words(),
                counted(file.content.size(), "register")
            ),
        )
    }));
    let used = machine.used_registers();
    entries.extend(used.map(|(index, value)| (format!("R{index:02}"), shown(value))));
    pen.list(area, Id("memory", 0), entries.len(), LINE, |pen, index, line| {
        draw_entry(pen, line, &entries[index].0, &entries[index].1);
    });
}

fn draw_programs(pen: &mut Pen, mut area: Rect, machine: &Machine) {
    let memory = &machine.programs;
    let programs = memory.programs();
    if programs.is_empty() {
        let advice =
            "None yet. Load a sample, open or paste a listing, or key one in PRGM mode (F9).";
        return pen.paragraph(&mut area, advice, PRINT.coloured(GREY));
    }
    let current =
        programs.iter().position(|program| *program == memory.current() && !memory.in_module());
    let id = Id("programs", current.unwrap_or(0));
    pen.list(area, id, programs.len(), 24.0, |pen, index, line| {
        let steps = &memory.steps()[programs[index].clone()];
        let (is_current, mut text) = (current == Some(index), line.inset(2.0));
        pen.control(line, ProgramAction::Pick(programs[index].start));
        pen.scene.label(
            text.take_left(16.0),
            Align::Left,
            if is_current { "►" } else { "" },
            PRINT.coloured(INK),
        );
        pen.scene.label(text, Align::Right, &counted(steps.len() + 1, "line"), SMALL);
        let name = first_label(steps).map_or("(no label)".into(), |name| name.to_string());
        pen.scene.label(
            text,
            Align::Left,
            &name,
            if is_current { BOLD.coloured(INK) } else { PRINT },
        );
    });
}

fn draw_listing(pen: &mut Pen, frame: Rect, machine: &Machine) {
    pen.scene.bordered(frame, 4.0, CARD, FAINT);
    let (memory, mut area) = (&machine.programs, frame.inset(6.0));
    if memory.in_module() {
        return pen.paragraph(&mut area, "The pointer is in SPIEL9, which is private. Picking or loading a program ends the game.", PRINT.coloured(GREY));
    }
    let (program, pointer) = (memory.current(), memory.line_number());
    pen.list(area, Id("listing", pointer), program.len() + 2, LINE, |pen, number, mut line| {
        if number == pointer {
            pen.scene.fill(Outline::rounded(line, 3.0), MARKER);
        }
        pen.scene.label(
            line.take_left(16.0),
            Align::Centre,
            if number == pointer { "►" } else { "" },
            PRINT.coloured(INK),
        );
        pen.scene.label(
            line.take_left(32.0),
            Align::Right,
            &format!("{number:02}"),
            PRINT.coloured(GREY),
        );
        let text =
            number.checked_sub(1).map(|offset| match memory.steps().get(program.start + offset) {
                Some(step) => to_text(&step.displayed(machine.flags.marks())),
                None => ".END.".into(),
            });
        line.take_left(8.0);
        pen.scene.label(line, Align::Left, &text.unwrap_or_default(), PRINT);
    });
}
