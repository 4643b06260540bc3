//! Dates as `MM.DDYYYY` or `DD.MMYYYY`, and times as `HH.MMSSss`.

use crate::execute::{Origin, count_in_x};
use crate::machine::{Fault, Machine, Value, flags};
use crate::number::Number;
use jiff::civil::{self, Date, DateTime};
use std::ops::RangeInclusive;

/// From the start of the Gregorian calendar, 999,999 days.
const CALENDAR: RangeInclusive<Date> = civil::date(1582, 10, 15)..=civil::date(4320, 9, 10);

/// Turns month and day into the order of flag 31, or back.
fn in_order<T>(machine: &Machine, month: T, day: T) -> (T, T) {
    if machine.flags.is_set(flags::DAY_FIRST) { (day, month) } else { (month, day) }
}

fn read_date(machine: &Machine, value: Value) -> Result<Date, Fault> {
    let number = value.number()?;
    let digits = number.digits_to(6).min(99_999_999);
    let (month, day) = in_order(machine, digits / 1_000_000, digits / 10_000 % 100);
    let date = Date::new((digits % 10_000) as i16, month as i8, day as i8).ok();
    date.filter(|date| CALENDAR.contains(date) && date_number(machine, *date) == number)
        .ok_or(Fault::DataError)
}

fn date_number(machine: &Machine, date: Date) -> Number {
    let (first, second) = in_order(machine, i64::from(date.month()), i64::from(date.day()));
    Number::scaled(first * 1_000_000 + second * 10_000 + i64::from(date.year()), -6)
}

fn weekday(date: Date) -> String {
    date.strftime("%a").to_string().to_uppercase()
}

/// As much of a date as that many decimal places hold.
fn date_text(machine: &Machine, number: Number, places: u8) -> String {
    let digits = number.digits_to(6);
    let fields = [format!("{:02}", digits / 1_000_000), format!("{:02}", digits / 10_000 % 100)];
    let year =
        if places > 4 { format!("{:04}", digits % 10_000) } else { format!("{:02}", digits % 100) };
    let fields = [&fields[..], &[year]].concat();
    let separator = if machine.flags.is_set(flags::DAY_FIRST) { "." } else { "/" };
    fields[..=usize::from(places.div_ceil(2).min(2))].join(separator)
}

/// As much of a time as that many decimal places hold. −1 to −11 are afternoon hours.
fn time_text(number: Number, places: u8, in_24_hours: bool) -> String {
    let digits = number.digits_to(6);
    let hours = match digits / 1_000_000 {
        hours @ 1..12 if number.is_negative() => hours + 12,
        hours => hours,
    };
    let rest =
        format!(":{:02}:{:02}.{:02}", digits / 10_000 % 100, digits / 100 % 100, digits % 100);
    let rest = &rest[..3 * usize::from(places.div_ceil(2).min(3))];
    match in_24_hours || hours >= 24 {
        true => format!("{hours:02}{rest}"),
        false => {
            format!("{:2}{rest} {}", (hours + 11) % 12 + 1, if hours < 12 { "AM" } else { "PM" })
        }
    }
}

pub fn time(machine: &mut Machine, now: DateTime, origin: Origin) {
    let fields = [now.hour(), now.minute(), now.second(), (now.millisecond() / 10) as i8];
    let number =
        Number::scaled(fields.iter().fold(0, |digits, &field| digits * 100 + i64::from(field)), -6);
    machine.stack.recall(number);
    if origin == Origin::Keyboard {
        machine.show(&time_text(number, 4, machine.time.has_24_hour_clock));
    }
}

pub fn date(machine: &mut Machine, today: Date, origin: Origin) {
    let number = date_number(machine, today);
    machine.stack.recall(number);
    if origin == Origin::Keyboard {
        machine.show(&format!("{} {}", date_text(machine, number, 4), weekday(today)));
    }
}

pub fn day_of_week(machine: &mut Machine, origin: Origin) -> Result<(), Fault> {
    let date = read_date(machine, machine.stack.x)?;
    machine.stack.replace_x(Number::whole(date.weekday().to_sunday_zero_offset().into()));
    if origin == Origin::Keyboard {
        machine.show(&weekday(date));
    }
    Ok(())
}

pub fn add_days(machine: &mut Machine) -> Result<(), Fault> {
    let (start, days) = (read_date(machine, machine.stack.y)?, machine.stack.x.number()?);
    let span =
        days.integer_part().to_whole().and_then(|days| jiff::Span::new().try_days(days).ok());
    let end =
        span.and_then(|span| start.checked_add(span).ok()).filter(|end| CALENDAR.contains(end));
    machine.stack.replace_x_and_y(date_number(machine, end.ok_or(Fault::OutOfRange)?));
    Ok(())
}

pub fn days_between(machine: &mut Machine) -> Result<(), Fault> {
    let (start, end) = (read_date(machine, machine.stack.y)?, read_date(machine, machine.stack.x)?);
    machine.stack.replace_x_and_y(Number::whole(end.duration_since(start).as_hours() / 24));
    Ok(())
}

pub fn append_date(machine: &mut Machine) -> Result<(), Fault> {
    count_in_x(machine, 99)?;
    let text = date_text(machine, machine.stack.x.number()?, machine.flags.format().digits);
    machine.alpha.append(text.as_bytes());
    Ok(())
}

pub fn append_time(machine: &mut Machine, in_24_hours: bool) -> Result<(), Fault> {
    count_in_x(machine, 99)?;
    let text = time_text(machine.stack.x.number()?, machine.flags.format().digits, in_24_hours);
    machine.alpha.append(text.as_bytes());
    Ok(())
}
