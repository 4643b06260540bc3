//! The longest streak, and how often each score has been reached.

use super::{date_to_play, diary};
use crate::game::daily::TASKS;
use crate::gui::widgets::{card, drawing, row, small, strong};
use crate::gui::{Font, GAP, Id, Ink, Look, Rect};
use crate::session::Session;
use crate::text::counted;
use crate::ui::page::Node;

const HEIGHT: f32 = 88.0;
const LABEL: f32 = 20.0;

/// There is nothing to show before a day has been finished.
pub fn statistics(look: &Look, session: &Session) -> Option<Node> {
    let days = diary(session).days_by_score();
    let most = days.into_iter().max().filter(|&most| most > 0)?;
    let bar = |(score, count): (usize, usize)| {
        let name = format!("{score}/{}", TASKS.len());
        let share = count as f32 / most as f32 * look.arrive(Id("score", score), 0.0);
        let bar = drawing(format!("{name} on {}", counted(count, "day")), move |sketch, rect| {
            let foot = Rect { y: rect.bottom() - LABEL, height: LABEL, ..rect };
            let height = (share * (rect.height - 2.0 * LABEL)).max(2.0);
            let bar = Rect { y: foot.y - height, height, ..rect };
            sketch.paint(
                bar.with_width(0.7 * rect.width),
                2.0,
                if count > 0 { Ink::Blue } else { Ink::Track },
            );
            sketch.write(foot, &name, Font::Caption, Ink::Soft);
            sketch.write(
                Rect { y: bar.y - LABEL, ..foot },
                &count.to_string(),
                Font::SmallStrong,
                Ink::Text,
            );
        });
        bar.grow().height(HEIGHT)
    };
    let longest = counted(diary(session).streak(date_to_play(session)).longest, "day");
    let head = row([strong("Your scores").grow(), small(format!("longest streak: {longest}"))]);
    Some(card([head, row(days.into_iter().enumerate().map(bar)).gap(GAP)]))
}
