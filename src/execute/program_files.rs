//! Functions that move whole programs between main and extended memory.

use super::extended::files::{file_name, required_name};
use super::flow::named_program;
use super::{Next, Origin, Outcome};
use crate::instruction::{Name, Step};
use crate::machine::files::Content;
use crate::machine::{Fault, Machine};

/// SAVEP, with `label`, `label,file` or `,file` in ALPHA. It replaces a program file of that name.
pub fn save(machine: &mut Machine) -> Result<(), Fault> {
    let mut names = machine.alpha.codes().split(|&code| code == b',');
    let label = names.next().unwrap_or_default();
    let name = names.next().and_then(file_name).or(file_name(label)).ok_or(Fault::Name)?;
    let steps = machine.programs.steps()[named_program(machine, Name::cut(label))?].to_vec();
    let mut files = machine.files.clone();
    if matches!(files.find(name), Some(Content::Program(_))) {
        files.purge(name)?;
    }
    files.create(name, Content::Program(steps))?;
    machine.files = files;
    Ok(())
}

fn stored_program(machine: &mut Machine) -> Result<Vec<Step>, Fault> {
    match machine.files.open(Some(required_name(machine)?))? {
        Content::Program(steps) => Ok(steps.clone()),
        _ => Err(Fault::FileType),
    }
}

/// GETP. A program that replaces itself goes on at the top of the new one.
pub fn replace_last(machine: &mut Machine, origin: Origin) -> Result<(), Fault> {
    let steps = stored_program(machine)?;
    machine.edit_programs(|programs| {
        let last = programs.last();
        let follows = origin == Origin::Keyboard || programs.pointer() >= last.start;
        programs.splice(last.clone(), &steps);
        if follows {
            programs.go_to_top_of(last.start);
        }
    })
}

/// GETSUB.
pub fn append(machine: &mut Machine) -> Result<(), Fault> {
    let steps = stored_program(machine)?;
    machine.edit_programs(|programs| {
        programs.close_last();
        programs.splice(programs.last(), &steps);
    })
}

/// PCLPS. A program that clears itself stops.
pub fn clear_from(machine: &mut Machine) -> Outcome {
    let start = named_program(machine, Name::cut(machine.alpha.codes()))?.start;
    let clears_itself = machine.programs.pointer() >= start;
    machine.edit_programs(|programs| programs.splice(start..programs.steps().len(), &[]))?;
    Ok(if clears_itself { Next::Stop } else { Next::Go })
}
