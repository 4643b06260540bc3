//! From each function of the table to its body.

use super::math::{binary, binary_keeping_y, unary};
use super::{Clock, KeyWait, Next, Origin, Outcome, count_in_x};
use super::{alpha, clock, files, flow, math, modes, program_files, registers};
use crate::instruction::{Function, Operand};
use crate::machine::display::Cells;
use crate::machine::files::TextFile;
use crate::machine::{Alpha, Fault, Machine, Value, flags};
use crate::number::format::Notation;
use crate::number::{AngleMode, Number};
use std::cmp::Ordering;

const BEEP: &[u8] = &[7, 5, 8, 7];
const TONES: &[u8] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

#[inline]
pub fn plain(machine: &mut Machine, function: Function, origin: Origin, time: &Clock) -> Outcome {
    use Function::*;
    let flags = machine.flags;
    let stack = &mut machine.stack;
    match function {
        Add => binary(machine, |y, x| Some(y + x))?,
        Subtract => binary(machine, |y, x| Some(y - x))?,
        Multiply => binary(machine, |y, x| Some(y * x))?,
        Divide => binary(machine, Number::divided_by)?,
        Mod => binary(machine, |y, x| Some(y.modulo(x)))?,
        Power => binary(machine, Number::power)?,
        HmsPlus => binary(machine, |y, x| Some(y.plus_hms(x)))?,
        HmsMinus => binary(machine, |y, x| Some(y.plus_hms(-x)))?,
        Percent => binary_keeping_y(machine, |y, x| Some(y.percent(x)))?,
        PercentChange => binary_keeping_y(machine, Number::percent_change)?,
        Reciprocal => unary(machine, |x| Number::ONE.divided_by(x))?,
        Square => unary(machine, |x| Some(x * x))?,
        Sqrt => unary(machine, Number::square_root)?,
        Abs => unary(machine, |x| Some(x.abs().into()))?,
        Int => unary(machine, |x| Some(x.integer_part().into()))?,
        Frc => unary(machine, |x| Some(x.fractional_part().into()))?,
        Rnd => unary(machine, |x| Some(flags.format().round(x).into()))?,
        Fact => unary(machine, Number::factorial)?,
        Oct => unary(machine, |x| x.rebased(10, 8))?,
        Dec => unary(machine, |x| x.rebased(8, 10))?,
        Hms => unary(machine, |x| Some(x.to_hms()))?,
        Hr => unary(machine, |x| Some(x.to_hours()))?,
        Ln => unary(machine, Number::ln)?,
        Log => unary(machine, Number::log)?,
        Ln1Plus => unary(machine, Number::ln_1_plus)?,
        Exp => unary(machine, |x| Some(x.exp()))?,
        ExpMinus1 => unary(machine, |x| Some(x.exp_minus_1()))?,
        TenToX => unary(machine, |x| Some(x.exp10()))?,
        Sin => unary(machine, |x| Some(x.sin(flags.angle_mode())))?,
        Cos => unary(machine, |x| Some(x.cos(flags.angle_mode())))?,
        Tan => unary(machine, |x| Some(x.tan(flags.angle_mode())))?,
        Asin => unary(machine, |x| x.asin(flags.angle_mode()))?,
        Acos => unary(machine, |x| x.acos(flags.angle_mode()))?,
        Atan => unary(machine, |x| Some(x.atan(flags.angle_mode())))?,
        DegToRad => unary(machine, Number::degrees_to_radians)?,
        RadToDeg => unary(machine, Number::radians_to_degrees)?,
        PolarToRect => math::convert_coordinates(machine, Number::to_rectangular)?,
        RectToPolar => math::convert_coordinates(machine, Number::to_polar)?,
        Chs => stack.x = (-stack.x.number()?).into(),
        Sign => stack.replace_x(
            stack.x.number().map_or(Number::ZERO, |x| Number::ONE.negated_if(x.is_negative())),
        ),
        Pi => stack.recall(Number::PI),

        SigmaPlus => math::accumulate(machine, false)?,
        SigmaMinus => math::accumulate(machine, true)?,
        Mean => math::summarise(machine, math::mean)?,
        Sdev => math::summarise(machine, math::standard_deviation)?,
        ClSigma => math::statistics_registers(machine)?.fill(Value::ZERO),
        SigmaRegQuery => stack.recall(machine.first_statistics_register),

        Enter => stack.lift(),
        Swap => std::mem::swap(&mut stack.x, &mut stack.y),
        RollDown => stack.roll_down(),
        RollUp => stack.roll_up(),
        LastX => stack.recall(stack.last_x),
        Clx => stack.x = Value::ZERO,
        Clst => [stack.x, stack.y, stack.z, stack.t] = [Value::ZERO; 4],

        Clrg => machine.registers_mut().fill(Value::ZERO),
        Clrgx => registers::clear_block(machine)?,
        Regmove => registers::move_block(machine, false)?,
        Regswap => registers::move_block(machine, true)?,
        Psize => machine.resize(count_in_x(machine, 999)?)?,
        SizeQuery => {
            let size = machine.registers().len();
            machine.stack.recall(size);
        }

        IsZero => return Ok(Next::Answer(stack.x.number()?.is_zero())),
        IsNotZero => return Ok(Next::Answer(!stack.x.number()?.is_zero())),
        IsNegative => return Ok(Next::Answer(stack.x.number()?.is_negative())),
        IsPositive => return Ok(Next::Answer(stack.x.number()? > Number::ZERO)),
        IsNotPositive => return Ok(Next::Answer(stack.x.number()? <= Number::ZERO)),
        EqualsY => return Ok(Next::Answer(stack.x == stack.y)),
        DiffersFromY => return Ok(Next::Answer(stack.x != stack.y)),
        BelowY => return Ok(Next::Answer(stack.x.number()? < stack.y.number()?)),
        AtMostY => return Ok(Next::Answer(stack.x.number()? <= stack.y.number()?)),
        AboveY => return Ok(Next::Answer(stack.x.number()? > stack.y.number()?)),
        EqualsNn => return registers::compare(machine, Ordering::is_eq),
        DiffersFromNn => return registers::compare(machine, Ordering::is_ne),
        BelowNn => return registers::compare(machine, Ordering::is_lt),
        AtMostNn => return registers::compare(machine, Ordering::is_le),
        AboveNn => return registers::compare(machine, Ordering::is_gt),
        AtLeastNn => return registers::compare(machine, Ordering::is_ge),

        Deg => machine.flags.set_angle_mode(AngleMode::Degrees),
        Rad => machine.flags.set_angle_mode(AngleMode::Radians),
        Grad => machine.flags.set_angle_mode(AngleMode::Grads),
        Aon | Aoff => machine.flags.put(flags::ALPHA_MODE, function == Aon),
        On => machine.flags.put(flags::CONTINUOUS_ON, true),
        Rclflag => stack.recall(Value::from_bytes(flags.packed())),
        Stoflag => modes::restore_flags(machine)?,
        ExchangeFlags => modes::exchange_flags(machine)?,
        Pasn => modes::assign_key(machine)?,
        Clkeys => machine.clear_assignments(),

        Cla => machine.alpha = Alpha::default(),
        Ashf => machine.alpha.remove_first(6),
        Aleng => stack.recall(machine.alpha.codes().len()),
        Anum => alpha::find_number(machine),
        Atox => alpha::take_first(machine),
        Xtoa => machine.alpha.append(&alpha::characters_in_x(machine)?),
        Posa => alpha::find(machine)?,
        Arot => alpha::rotate(machine)?,

        Aview | Prompt => {
            machine.message = Some(Cells::new(machine.alpha.codes()));
            return Ok(if function == Prompt { Next::ShowAndStop } else { after_view(machine) });
        }
        Cld => machine.message = None,
        Pse => return Ok(Next::Pause),
        Beep => return Ok(Next::Tones(BEEP)),
        Stop => return Ok(Next::Stop),
        Off => return Ok(Next::Off),
        Rtn | End => return Ok(flow::finish(machine, function, origin)),
        Getkey => return Ok(Next::AwaitKey(KeyWait::Code)),
        Getkeyx => {
            count_in_x(machine, 99)?;
            let tenths = machine.stack.x.number()?.digits_to(1) as u16;
            return Ok(Next::AwaitKey(KeyWait::Character { tenths }));
        }
        // There is no printer, and memory is always packed.
        Adv | Pack => {}

        Crfld | Crflas => files::create(machine, function == Crflas)?,
        Purfl => machine.files.purge(files::required_name(machine)?)?,
        Clfl => files::clear(machine)?,
        Reszfl => files::resize(machine)?,
        Flsize => {
            let size = files::open_named(machine)?.size();
            machine.stack.recall(size);
        }
        Emroom => stack.recall(machine.files.room()),
        Emdir => return Ok(Next::ListFiles),
        Emdirx => files::directory_entry(machine)?,
        Seekpt => files::seek(machine, None)?,
        Seekpta => files::seek(machine, files::name_in_alpha(machine))?,
        Rclpt => files::recall_pointer(machine, None)?,
        Rclpta => files::recall_pointer(machine, files::name_in_alpha(machine))?,
        Savex => machine.files.open(None)?.data()?.advance(1)?[0] = stack.x,
        Getx => stack.recall(machine.files.open(None)?.data()?.advance(1)?[0]),
        Saver | Getr => files::transfer_all(machine, function == Saver)?,
        Saverx | Getrx => files::transfer_block(machine, function == Saverx)?,
        Apprec => files::write_alpha(machine, TextFile::append_record)?,
        Insrec => files::write_alpha(machine, TextFile::insert_record)?,
        Appchr => files::write_alpha(machine, TextFile::append_characters)?,
        Inschr => files::write_alpha(machine, TextFile::insert_characters)?,
        Delrec => machine.files.open(None)?.text()?.delete_record()?,
        Delchr => {
            let count = count_in_x(machine, 999)?;
            machine.files.open(None)?.text()?.delete_characters(count)?;
        }
        Getrec => files::read_record(machine, Alpha::default())?,
        Arclrec => files::read_record(machine, machine.alpha)?,
        Posfl => files::find_text(machine)?,
        Asroom => stack.recall(machine.files.open(None)?.text()?.room()),
        Savep => program_files::save(machine)?,
        Getp => program_files::replace_last(machine, origin)?,
        Getsub => program_files::append(machine)?,
        Pclps => return program_files::clear_from(machine),

        Time => clock::time(machine, time.now(), origin),
        Date => clock::date(machine, time.now().date(), origin),
        Dow => clock::day_of_week(machine, origin)?,
        DatePlus => clock::add_days(machine)?,
        Ddays => clock::days_between(machine)?,
        Adate => clock::append_date(machine)?,
        Atime => clock::append_time(machine, machine.has_24_hour_clock)?,
        Atime24 => clock::append_time(machine, true)?,
        Clk12 | Clk24 => machine.has_24_hour_clock = function == Clk24,
        Mdy | Dmy => machine.flags.put(flags::DAY_FIRST, function == Dmy),

        // These take an argument, or belong to the keyboard.
        Arcl | Asn | Asto | Bst | Cat | Cf | Clp | Copy | Del | Dse | Eng | Exchange | Fix
        | FlagClear | FlagClearThenClear | FlagSet | FlagSetThenClear | Gto | Isg | Lbl | Rcl
        | Sci | Sf | SigmaReg | Size | Sst | Sto | StoAdd | StoDivide | StoMultiply
        | StoSubtract | Tone | View | Xeq => {
            return Err(Fault::Nonexistent);
        }
    }
    Ok(Next::Go)
}

#[inline]
pub fn with_operand(
    machine: &mut Machine,
    function: Function,
    operand: Operand,
    origin: Origin,
) -> Outcome {
    use Function::*;
    match function {
        Rcl => machine.stack.recall(machine.read(machine.place(operand)?)?),
        Sto => machine.write(machine.place(operand)?, machine.stack.x)?,
        StoAdd => registers::combine(machine, operand, |held, x| Some(held + x))?,
        StoSubtract => registers::combine(machine, operand, |held, x| Some(held - x))?,
        StoMultiply => registers::combine(machine, operand, |held, x| Some(held * x))?,
        StoDivide => registers::combine(machine, operand, Number::divided_by)?,
        Exchange => registers::exchange(machine, operand)?,
        Isg | Dse => return registers::count(machine, operand, function == Dse),
        SigmaReg => math::place_statistics(machine, operand)?,
        Asto => machine.write(machine.place(operand)?, Value::from_text(machine.alpha.codes()))?,
        Arcl => alpha::append_value(machine, machine.read(machine.place(operand)?)?),
        View => {
            let value = machine.read(machine.place(operand)?)?;
            machine.message = Some(Cells::from_value(value, machine.flags.format()));
            return Ok(after_view(machine));
        }
        Fix => machine.flags.set_format(Notation::Fix, modes::digit(machine, operand)?),
        Sci => machine.flags.set_format(Notation::Sci, modes::digit(machine, operand)?),
        Eng => machine.flags.set_format(Notation::Eng, modes::digit(machine, operand)?),
        Tone => return Ok(Next::Tones(&TONES[modes::digit(machine, operand)?.into()..][..1])),
        Sf | Cf => machine
            .flags
            .put(modes::flag(machine, operand, flags::FIRST_SYSTEM_FLAG)?, function == Sf),
        FlagSet | FlagClear => {
            let is_set = machine.flags.is_set(modes::flag(machine, operand, flags::COUNT)?);
            return Ok(Next::Answer(is_set == (function == FlagSet)));
        }
        FlagSetThenClear | FlagClearThenClear => {
            let was_set =
                machine.flags.take(modes::flag(machine, operand, flags::FIRST_SYSTEM_FLAG)?);
            return Ok(Next::Answer(was_set == (function == FlagSetThenClear)));
        }
        Lbl => return Ok(Next::Label),
        Gto | Xeq => return flow::local(machine, function, operand, origin),
        _ => return Err(Fault::Nonexistent),
    }
    Ok(Next::Go)
}

/// With the printer enabled but absent, a program stops so that its output can be read.
fn after_view(machine: &Machine) -> Next {
    if machine.flags.is_set(flags::PRINTER_ENABLED) { Next::ShowAndStop } else { Next::Show }
}
