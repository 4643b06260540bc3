//! What one line leaves open, and the rest of the listing settles or a notice tells.

use super::layout::Placed;
use super::spelling::read_step;
use super::write_step;
use crate::instruction::Step;
use crate::text::{other_mark, quoted, ungroup};
use std::collections::HashSet;

/// What a number's points and commas tell.
enum Marks {
    Radix(char),
    /// As in `1,000`, this mark may be the radix or part the thousands.
    Doubtful(char),
}

fn marks(placed: &Placed) -> Option<Marks> {
    let Step::Number(_) = placed.step else { return None };
    let mantissa =
        placed.text.split([' ', 'E', 'e', 'ᴇ']).next()?.trim_start_matches(['+', '-', '−']);
    let mark = mantissa.chars().rfind(|mark| ".,".contains(*mark))?;
    let grouped = ungroup(mantissa, Some(mark))?;
    Some(match (ungroup(mantissa, None)?.radix, grouped.radix) {
        (None, _) => Marks::Radix(other_mark(mark)),
        (Some(_), None) if grouped.is_regular => Marks::Doubtful(mark),
        _ => Marks::Radix(mark),
    })
}

/// Without the trailing zeros that would leave it as doubtful as before.
fn value_of(step: &Step) -> String {
    if let Step::Number(literal) = step { literal.value().to_plain() } else { write_step(step) }
}

/// Reads each number such as `1,000` by the radix that the other numbers use. Gives the notices.
pub fn settle_marks(steps: &mut [Placed]) -> Vec<String> {
    let is_used = |radix| {
        steps.iter().any(|step| matches!(marks(step), Some(Marks::Radix(mark)) if mark == radix))
    };
    let radix = match (is_used('.'), is_used(',')) {
        (true, false) => Some('.'),
        (false, true) => Some(','),
        _ => None,
    };
    let mut notices = Vec::new();
    for placed in steps {
        let Some(Marks::Doubtful(mark)) = marks(placed) else { continue };
        if radix.unwrap_or('.') == mark {
            continue;
        }
        let Ok(mut unlikely) = read_step(&placed.text.replace(mark, "")) else { continue };
        // Nobody writes three zeros after a radix, but `1,010` is a loop counter in any company.
        let is_round = placed.text.contains(&format!("{mark}000"));
        if is_round || (radix == Some('.') && !placed.text.contains(",0")) {
            std::mem::swap(&mut placed.step, &mut unlikely);
        }
        notices.push(format!(
            "line {}: {} is read as {}, though it could mean {}",
            placed.line,
            quoted(&placed.text),
            value_of(&placed.step),
            value_of(&unlikely),
        ));
    }
    notices
}

/// `XROM "NAME"` is in a module, and `GTO 1O` may be a typo, unless the listing has such a label.
pub fn calls_to_nowhere(steps: &[Placed]) -> Vec<String> {
    let labels = steps.iter().filter_map(|placed| placed.step.global_label());
    let mut known: HashSet<Vec<u8>> = labels.map(|name| name.to_vec()).collect();
    let mut notices = Vec::new();
    for Placed { line, text, step, .. } in steps {
        let Step::Global(_, name) = step else { continue };
        let is_plain_call =
            text.ends_with(['"', '”', '“', '\'', '’']) && !text.to_uppercase().starts_with("XROM");
        if !is_plain_call && known.insert(name.to_vec()) {
            notices.push(format!(
                "line {line}: {} is kept as {}, which shows NONEXISTENT unless a program has that label",
                quoted(text),
                write_step(step)
            ));
        }
    }
    notices
}
