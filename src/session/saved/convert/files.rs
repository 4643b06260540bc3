//! Extended memory.

use super::machine::{restore_program_file, restore_working_file, save_program_file, save_values};
use super::saved;
use crate::instruction::Name;
use crate::instruction::characters::Codes;
use crate::machine::Value;
use crate::machine::files::{Content, DataFile, ExtendedMemory, File, TextFile};
use crate::session::saved::repairs::*;
use crate::session::saved::spelling::*;

pub fn save(memory: &ExtendedMemory) -> saved::ExtendedMemory {
    let file = |File { name, content }: &File| saved::NamedFile {
        name: write_text(name),
        content: save_content(content),
    };
    saved::ExtendedMemory {
        files: memory.files().iter().map(file).collect(),
        working: memory.working.map(|name| write_text(&name)),
    }
}

fn save_content(content: &Content) -> saved::Content {
    match content {
        Content::Data(data) => saved::Content::Data(saved::DataFile {
            registers: save_values(data.registers()),
            pointer: data.pointer(),
        }),
        Content::Text(text) => saved::Content::Text(saved::TextFile {
            size: text.size(),
            records: text.records().iter().map(|record| write_text(record)).collect(),
            record: text.pointer().0,
            character: text.pointer().1,
        }),
        Content::Program(image) => saved::Content::Program(save_program_file(image)),
    }
}

pub fn restore(saved: saved::ExtendedMemory, repairs: &mut Repairs) -> ExtendedMemory {
    let mut memory = ExtendedMemory::default();
    for file in saved.files {
        let name = repairs.or(read_codes(&file.name), Name::cut(b"?"), FILE_NAME);
        let content = restore_content(file.content, name, memory.room(), repairs);
        if memory.create(name, content).is_err() {
            repairs.note(format!("the file {name}"));
        }
    }
    memory.working = restore_working_file(saved.working, repairs);
    memory
}

fn restore_content(
    saved: saved::Content,
    name: Name,
    room: usize,
    repairs: &mut Repairs,
) -> Content {
    let part = |part| format!("{part} of the file {name}");
    match saved {
        saved::Content::Data(saved) => {
            let registers = saved.registers.iter().map(|text| read_value(text));
            let mut data =
                DataFile::holding(each_or(registers, Value::ZERO, &part("a register"), repairs));
            repairs.or_default(data.restore_pointer(saved.pointer), FILE_POINTER);
            Content::Data(data)
        }
        saved::Content::Text(saved) => {
            let records = saved.records.iter().map(|text| read_codes(text));
            let mut text =
                TextFile::holding(each_or(records, Codes::cut(b"?"), &part("a record"), repairs));
            if saved.size > room || text.resize(saved.size).is_err() {
                repairs.note(FILE_SIZE);
            }
            repairs.or_default(text.restore_pointer(saved.record, saved.character), FILE_POINTER);
            Content::Text(text)
        }
        saved::Content::Program(saved) => {
            Content::Program(restore_program_file(&saved, &part("a step"), repairs))
        }
    }
}

fn each_or<T: Copy>(
    items: impl Iterator<Item = Option<T>>,
    fallback: T,
    what: &str,
    repairs: &mut Repairs,
) -> Vec<T> {
    items.map(|item| repairs.or(item, fallback, what)).collect()
}
