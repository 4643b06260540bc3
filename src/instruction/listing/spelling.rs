//! The ways in which one step is spelled.

use super::lines::closing_quotes;
use crate::instruction::absent::ABSENT;
use crate::instruction::characters::{APPEND, unescape};
use crate::instruction::{Argument, Function, Literal, Name, Operand, Step, Text};
use crate::text::{quoted, ungroup};
use std::collections::HashMap;
use std::sync::LazyLock;

/// The most words that a step can have, as in `STO + IND ST X`.
pub const MOST_WORDS: usize = 5;

/// Every spelling, normalised, with the step that the bare name stands for.
static SPELLINGS: LazyLock<HashMap<String, Step>> = LazyLock::new(|| {
    let emulated = Function::ALL.iter().flat_map(|&function| {
        let names =
            std::iter::once(function.name()).chain(function.other_spellings().iter().copied());
        names.map(move |name| (name, Step::Plain(function)))
    });
    let absent = ABSENT.iter().map(|&(module, number, name)| (name, Step::Absent(module, number)));
    emulated.chain(absent).map(|(name, step)| (normalised(name), step)).collect()
});

/// One form for all the regular variants of a name.
fn normalised(name: &str) -> String {
    #[rustfmt::skip]
    const VARIANTS: [(&str, &str); 19] = [
        (" ", ""), ("SIGMA", "S"), ("Σ", "S"), ("∑", "S"), ("↑", "^"), ("**", "^"), ("²", "^2"),
        ("−", "-"), ("–", "-"), ("->", "-"), ("→", "-"), ("≤", "<="), ("≥", ">="), ("≠", "#"),
        ("!=", "#"), ("<>Y?", "#Y?"), ("<>0?", "#0?"), ("<>NN?", "#NN?"), ("⇄", "<>"),
    ];
    let name = name.to_uppercase();
    if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !name.contains("SIGMA") {
        return name;
    }
    VARIANTS.iter().fold(name, |name, (from, to)| match name.contains(from) {
        true => name.replace(from, to),
        false => name,
    })
}

/// The function with this name in any spelling, programmable or not, emulated or not.
pub fn function_spelled(name: &str) -> Option<Step> {
    SPELLINGS.get(&normalised(name)).copied()
}

pub fn read_step(text: &str) -> Result<Step, String> {
    let text = text.trim();
    let step = match text.char_indices().find(|&(_, quote)| closing_quotes(quote).is_some()) {
        Some((index, _)) => read_quoted(text[..index].trim_end(), &text[index..]),
        None => read_number(text)
            .map(|literal| Ok(Step::Number(literal)))
            .or_else(|| read_function(text)),
    };
    match step {
        Some(Ok(step)) => Ok(step),
        Some(Err(cause)) => Err(format!("{}: {cause}", quoted(text))),
        None => Err(format!("{} is no HP-41 step", quoted(text))),
    }
}

/// `None` if the words are nothing like a step, and an error if they are a faulty one.
type Reading = Option<Result<Step, String>>;

/// Whether the text starts as a step does, so that it cannot be prose.
pub fn is_faulty_step(text: &str) -> bool {
    let name = text.split([' ', '"']).next().unwrap_or_default();
    let takes_argument = matches!(function_spelled(name), Some(Step::Plain(function)) if function.argument() != Argument::None);
    takes_argument && name == name.to_uppercase() && text.split(' ').count() <= 3
}

fn read_quoted(prefix: &str, text: &str) -> Reading {
    let mut inside = text.chars();
    let quotes = closing_quotes(inside.next()?)?;
    let Some(inside) = inside.as_str().strip_suffix(quotes) else {
        return Some(Err("the text lacks its closing quote".into()));
    };
    if inside.split(quotes).skip(1).any(|after_quote| after_quote.starts_with(char::is_whitespace))
    {
        return Some(Err("more follows the closing quote".into()));
    }
    let global = |function| {
        let name = Name::new(&unescape(inside)?).ok_or("a label has at most seven characters")?;
        Ok(Step::Global(function, name))
    };
    Some(match normalised(prefix).as_str() {
        "" => {
            match ["|-", "⊢", "⊦", "├", "~", "`"].iter().find_map(|mark| inside.strip_prefix(mark))
            {
                Some(rest) => text_step(&[APPEND], rest),
                None => text_step(&[], inside),
            }
        }
        ">" | "+" | "|-" | "├" | "⊢" | "⊦" | "APPEND" => text_step(&[APPEND], inside),
        "LBL" => global(Function::Lbl),
        "GTO" | "GOTO" => global(Function::Gto),
        "XEQ" => global(Function::Xeq),
        // A module's program has no number that we could know, so it is called by name.
        "XROM" => match function_spelled(inside) {
            Some(step @ Step::Absent(..)) => Ok(step),
            _ => global(Function::Xeq),
        },
        _ => return None,
    })
}

fn text_step(mark: &[u8], text: &str) -> Result<Step, String> {
    let text = Text::new(&[mark, &unescape(text)?].concat());
    text.map(Step::Text)
        .ok_or("a text step has at most 15 characters, its append mark included".into())
}

fn read_number(text: &str) -> Option<Literal> {
    if !text.starts_with(|first: char| first.is_ascii_digit() || "+-−.,Eeᴇ".contains(first)) {
        return None;
    }
    let text =
        text.replace(['e', 'ᴇ'], "E").replace('−', "-").replace(" E", "E").replace("E+", "E");
    let text = text.strip_prefix('+').unwrap_or(&text);
    let (mantissa, exponent) = text.split_at(text.find('E').unwrap_or(text.len()));
    let plain = ungroup(mantissa, None)?.with_point();
    // The zero before the point of `0.1234567891` would be an eleventh digit.
    let without_zero =
        || plain.trim_start_matches('-').starts_with("0.").then(|| plain.replacen('0', "", 1));
    Literal::parse(&format!("{plain}{exponent}"))
        .or_else(|| Literal::parse(&(without_zero()? + exponent)))
}

fn read_function(text: &str) -> Reading {
    if text.len() > 40 {
        return None;
    }
    let upper = text.to_uppercase();
    if let Some(rest) = ["XY?", "X0?"].iter().find_map(|test| upper.strip_prefix(test)) {
        let other = &upper[1..2];
        return Some(match rest.trim() {
            "NOT EQUAL" => Ok(function_spelled(&format!("X≠{other}?"))?),
            "" => Err(format!(
                "the test has lost its sign; write X#{other}?, X<{other}?, X<={other}? or X>{other}?"
            )),
            _ => return None,
        });
    }
    if let Some(numbers) = upper.strip_prefix("XROM") {
        let (module, number) = numbers.split_once([',', '.'])?;
        return Some(match (module.trim().parse(), number.trim().parse()) {
            (Ok(module @ ..32), Ok(number @ ..64)) => Ok(Step::xrom(module, number)),
            _ => Err("XROM takes a module up to 31 and a function up to 63".into()),
        });
    }
    // The space decides between `X<> Y` and `X<>Y`, and between `STO P` and `STOP`.
    match text.split_once(' ').and_then(read_with_operand).or_else(|| function_spelled(text)) {
        Some(Step::Plain(function)) if !function.is_programmable() => {
            Some(Err("it cannot be programmed".into()))
        }
        Some(Step::Plain(function)) if function.argument() != Argument::None => {
            Some(Err("its argument is missing".into()))
        }
        Some(step) => Some(Ok(step)),
        None => (1..text.len().min(9))
            .rev()
            .find_map(|length| read_with_operand(text.split_at_checked(length)?))
            .map(Ok),
    }
}

fn read_with_operand((name, operand): (&str, &str)) -> Option<Step> {
    let Step::Plain(function) = function_spelled(name)? else { return None };
    if !function.is_programmable() || function.argument() == Argument::None {
        return None;
    }
    fn without<'a>(word: &str, text: &'a str) -> Option<&'a str> {
        let (start, rest) = text.trim().split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    }
    let pointer = without("IND", operand);
    let target = pointer.unwrap_or(operand);
    let operand = read_operand(without("ST", target).unwrap_or(target).trim())?;
    Some(Step::With(function, if pointer.is_some() { operand.indirect() } else { operand }))
}

fn read_operand(text: &str) -> Option<Operand> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.parse().ok().filter(|&value| value < 128).map(Operand::direct);
    }
    Operand::lettered(match text.parse().ok()? {
        '[' => 'M',
        '\\' => 'N',
        ']' => 'O',
        '^' | '↑' => 'P',
        '_' => 'Q',
        '`' | '⊢' | '⊦' | '├' => 'R',
        letter @ 'a'..='e' => letter,
        letter => letter.to_ascii_uppercase(),
    })
}
