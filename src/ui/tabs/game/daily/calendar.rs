//! The calendar of a month, whose days lead to their pages.

use super::{date_to_play, diary};
use crate::game::daily::{Day, TASKS};
use crate::gui::widgets::{button, column, row, small, spacer, strong, text};
use crate::gui::{Font, GAP, Ink, Look, RADIUS, nodes};
use crate::session::Session;
use crate::ui::page::Node;
use crate::ui::tabs::game::{GameAction, Screen};
use jiff::civil::Date;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const SIDE: f32 = 44.0;

fn show(date: Date) -> GameAction {
    GameAction::Show(Screen::Day(date))
}

pub fn calendar(look: &Look, session: &Session, shown: Date) -> Node {
    let (first, today) = (shown.first_of_month(), session.calculator.now().date());
    let turn = |sign, label, date: Option<Date>| {
        date.map_or_else(|| column([]), |date| button(sign, show(date)).label(label)).width(SIDE)
    };
    let head = row([
        turn("‹", "Earlier month", first.yesterday().ok().filter(|date| date.year() > 0)),
        strong(shown.strftime("%B %Y").to_string()).centred().grow(),
        turn(
            "›",
            "Later month",
            shown.last_of_month().tomorrow().ok().filter(|&date| date <= today),
        ),
    ]);

    let dates = std::iter::successors(Some(first), |date| date.tomorrow().ok());
    let blanks = std::iter::repeat_n(None, first.weekday().to_monday_zero_offset() as usize);
    let mut places: Vec<_> =
        blanks.chain(dates.take(shown.days_in_month() as usize).map(Some)).collect();
    places.resize(places.len().next_multiple_of(WEEKDAYS.len()), None);
    let bridged = diary(session).streak(date_to_play(session)).bridged;
    let place = |place: &Option<Date>| match *place {
        Some(date) if date <= today => {
            day(date, &diary(session).day(date), date == shown, bridged.contains(&date))
        }
        Some(date) => small(date.day().to_string()).centred().grow().height(SIDE),
        None => spacer(),
    };
    let gap = if look.is_narrow() { GAP / 2.0 } else { GAP };
    let weeks = places.chunks(WEEKDAYS.len()).map(|week| row(week.iter().map(place)).gap(gap));
    let names = row(WEEKDAYS.map(|name| small(name).centred().grow())).gap(gap);
    column([head, column([names]).with(weeks).gap(gap)])
}

fn day(date: Date, day: &Day, is_shown: bool, is_bridged: bool) -> Node {
    let score = (!day.results.is_empty()).then(|| format!("{}/{}", day.solved(), TASKS.len()));
    let label = [date.strftime("%-d %B").to_string()]
        .into_iter()
        .chain(score.clone())
        .chain(is_bridged.then(|| "forgiven".into()));
    let label = label.collect::<Vec<_>>().join(", ");
    let (fill, ink) = if day.counts == Some(true) {
        (Ink::Gain(128), Ink::OnGain)
    } else if is_bridged {
        (Ink::Note, Ink::Blue)
    } else {
        (Ink::Card, Ink::Blue)
    };
    let (border, width) = if is_shown { (Ink::Blue, 2.0) } else { (Ink::Line, 1.0) };
    let number = text(date.day().to_string()).font(Font::SmallStrong).centred();
    let cell = column(nodes![number, score.map(|score| text(score).font(Font::Caption).centred())]);
    let cell = cell.gap(0.0).centre_content().grow().height(SIDE).rounded(RADIUS);
    cell.fill(fill).ink(ink).border(border, width).label(label).on_press(show(date))
}
