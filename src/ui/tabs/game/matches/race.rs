//! The race to the target: the opponent's face, the total, and the element that flies there.

use super::face::{Mood, face, last_words};
use super::round::InView;
use crate::game::{Outcome, matches};
use crate::gui::widgets::{bar, column, drawing, row, small, text};
use crate::gui::{Font, GAP, Id, Ink, Look, Rect, point, signed};
use crate::ui::figures::lead;
use crate::ui::page::Node;
use crate::ui::tabs::game::frame::{Frame, activity};

/// While par is a secret, the target stands this far along the track.
const TARGET_ALONE: f32 = 0.7;

/// Shows how the match stood after the round in view.
pub fn race(frame: &Frame, shown: &InView) -> Node {
    let last = shown.course.turns[..shown.rounds()].last();
    let total = last.map_or(0, |turn| turn.total);
    let outcome = frame.page.outcome.filter(|_| shown.replayed.is_none());
    let mood = match (outcome, last.map_or(0, |turn| turn.element)) {
        (Some(Outcome::Win), _) => Mood::Beaten,
        (Some(_), _) | (None, ..0) => Mood::Pleased,
        (None, 0..=2) => Mood::Calm,
        (None, 3..) => Mood::Hurt,
    };
    let habit = shown.course.habit_in(shown.rounds().saturating_sub(1));
    let caption = match habit.zip(outcome) {
        Some((habit, outcome)) => {
            text(format!("“{}”", last_words(habit, outcome))).font(Font::Small)
        }
        None => small(caption(frame, shown)),
    };
    let counted = frame.look.glide(frame.id("total"), total as f32);
    let figure = text(signed(counted.round() as i32)).font(Font::Figure(32.0)).anchor("total");
    let figure =
        figure.label(format!("Total {}", signed(total))).when(total < 0, |it| it.ink(Ink::Red));
    let score = column([row([figure, caption.grow()]), track(frame, shown, counted)]);
    row([face(habit, mood), score.gap(0.0).grow()]).gap(3.0 * GAP).min_height(lead::HEIGHT)
}

fn caption(frame: &Frame, shown: &InView) -> String {
    let (played, rounds) = (shown.rounds(), shown.notes.rounds);
    match shown.notes.opening {
        _ if frame.page.outcome.is_some() => format!("after round {played} of {rounds}"),
        _ if !frame.is_open() => activity(frame.session, "The calculator deals…").into(),
        Some(column) if played == 0 => format!("It opens with column {}. Pick a row.", column + 1),
        Some(column) => format!("Now it will play column {}.", column + 1),
        None if played == 0 => warning(frame, shown).into(),
        None => format!("round {} of {rounds}", played + 1),
    }
}

/// Says before the first round what may break the habit.
fn warning(frame: &Frame, shown: &InView) -> &'static str {
    match (matches::level(frame.page.level).slips, shown.notes.changes) {
        (false, false) => "Pick a row, and watch its columns.",
        (true, false) => "Its secret habit slips now and then.",
        (false, true) => "Its secret habit will change once.",
        (true, true) => "Its habit slips, and will change.",
    }
}

/// Builds the track along which the total runs, with its marks for the target and for par.
fn track(frame: &Frame, shown: &InView, total: f32) -> Node {
    let (target, par) = (shown.notes.target as f32, shown.notes.par);
    let length =
        frame.look.glide(frame.id("track"), par.map_or(target / TARGET_ALONE, |par| par as f32));
    let marks = [Some(target / length), par.map(|_| 1.0)];
    let fill = if total >= target { Ink::Green } else { Ink::Blue };
    let track = bar(total / length, fill).over(move |sketch, track| {
        for share in marks.into_iter().flatten() {
            let x = track.x + share * (track.width - 1.0);
            sketch.rule(point(x, track.y - GAP), point(x, track.bottom() + GAP), Ink::Text, 2.0);
        }
    });
    let names =
        [format!("target {target}"), par.map(|par| format!("par {par}")).unwrap_or_default()];
    let legend = drawing(names.join(" ").trim_end(), move |sketch, rect| {
        let [target_width, par_width] = names.each_ref().map(|name| Font::Small.width(name));
        let par_place = Rect { x: rect.right() - par_width, width: par_width, ..rect };
        // The target's name stands under its mark, unless par's is in the way.
        let x = (rect.x + rect.width * target / length - target_width / 2.0)
            .min(par_place.x - target_width - 2.0 * GAP);
        sketch.write(Rect { x, width: target_width, ..rect }, &names[0], Font::Small, Ink::Soft);
        sketch.write(par_place, &names[1], Font::Small, Ink::Soft);
    });
    column([track, legend.height(5.0 * GAP)]).gap(GAP)
}

/// Lets a round's element fly from its tile on the board to the total.
pub fn with_flight(look: &Look, board: Node, round: usize, element: i8) -> Node {
    let way = look.arrive(Id("flight", round), 1.0);
    if way <= 0.0 || way >= 1.0 {
        return board;
    }
    board.over(move |sketch, _| {
        let Some((from, to)) = sketch.anchor("played").zip(sketch.anchor("total")) else { return };
        let (from, to) = (from.centre(), to.centre());
        let chip = Rect::around(&[from.towards(to, way * from.distance(to))]).inset(-20.0);
        sketch.paint(chip, 20.0, if element < 0 { Ink::Red } else { Ink::Green });
        sketch.write(chip, &signed(format!("{element:+}")), Font::Title, Ink::OnFill);
    })
}
