//! The pad by keyboard: the arrow keys move a ring among its controls.

use super::Widgets;
use crate::ui::action::Action;
use crate::ui::geometry::{Point, point};
use crate::ui::scene::{Hotspot, Scene};

impl Widgets {
    /// Goes to the nearest control in a direction, or without a focus to the tab's first control.
    pub fn move_focus(&mut self, scene: &Scene, direction: Point) {
        let mut controls = scene.hotspots.iter().filter(|hotspot| hotspot.action.takes_focus());
        let Some(from) =
            self.focus.and_then(|action| scene.hotspot_for(action)).map(|hotspot| hotspot.rect)
        else {
            let first = controls.find(|hotspot| !matches!(hotspot.action, Action::Open(_)));
            return self.set_focus(first.map(|hotspot| hotspot.action));
        };
        let cost = |Hotspot { rect, action }: &Hotspot| {
            let offset =
                point(rect.centre().x - from.centre().x, rect.centre().y - from.centre().y);
            let gap = point(
                (offset.x.abs() - (rect.width + from.width) / 2.0).max(0.0),
                (offset.y.abs() - (rect.height + from.height) / 2.0).max(0.0),
            );
            let is_level = direction.y == 0.0;
            let (ahead, along, aside, off_centre) = if is_level {
                (offset.x * direction.x, gap.x, gap.y, offset.y)
            } else {
                (offset.y * direction.y, gap.y, gap.x, offset.x)
            };
            let reach = if is_level { from.width } else { from.height } / 2.0;
            // Rows of controls are ragged, so going up or down may stray further sideways.
            (ahead > reach).then_some((
                along + aside * if is_level { 8.0 } else { 0.3 } + 0.02 * off_centre.abs(),
                *action,
            ))
        };
        if let Some((_, nearest)) =
            controls.filter_map(cost).min_by(|one, other| one.0.total_cmp(&other.0))
        {
            self.set_focus(Some(nearest));
        }
    }
}
