//! The pad by keyboard: the arrow keys move a ring among its controls, and fields take text.

use super::Ui;
use super::action::Action;
use super::geometry::{Point, point};
use super::scene::Hotspot;
use crate::game::SEED_LIMIT;
use crate::session::Session;
use crate::theory::Side;

impl Ui {
    pub(super) fn set_focus(&mut self, focus: Option<Action>) {
        (self.focus, self.is_editing) = (focus, false);
    }

    /// Goes to the nearest control in a direction, or without a focus to the tab's first control.
    pub(super) fn move_focus(&mut self, direction: Point) {
        let mut controls =
            self.scene.hotspots.iter().filter(|hotspot| hotspot.action.takes_focus());
        let Some(from) = self
            .focus
            .and_then(|action| self.scene.hotspot_for(action))
            .map(|hotspot| hotspot.rect)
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

    /// Enter or Tab in a field.
    pub(super) fn leave_field(&mut self, session: &Session) {
        self.set_focus(match self.focus {
            Some(Action::Cell(row, column)) if column + 1 < session.solver.count(Side::Column) => {
                Some(Action::Cell(row, column + 1))
            }
            Some(Action::Cell(row, _)) => {
                Some(Action::Cell((row + 1) % session.solver.count(Side::Row), 0))
            }
            _ => Some(Action::NewGame),
        });
    }

    /// Types a character into the focused field, or with none deletes its last.
    pub(super) fn edit_field(&mut self, typed: Option<char>, session: &mut Session) {
        let mut text = match self.focus {
            _ if typed.is_some() && !self.is_editing => String::new(),
            Some(Action::Cell(row, column)) => {
                session.solver.cell(row, column).cloned().unwrap_or_default()
            }
            _ => session.settings.new_game.seed.map(|seed| seed.to_string()).unwrap_or_default(),
        };
        match typed {
            Some(character) => text.push(character),
            None => drop(text.pop()),
        }
        self.is_editing = true;
        match self.focus {
            Some(Action::Cell(row, column)) => session.solver.set_cell(row, column, &text),
            _ => set_seed(&text, session),
        }
    }
}

pub fn set_seed(text: &str, session: &mut Session) {
    match text.trim().parse() {
        Ok(seed @ ..SEED_LIMIT) => session.settings.new_game.seed = Some(seed),
        _ if text.is_empty() => session.settings.new_game.seed = None,
        _ => session.inform("A seed is a whole number of up to ten digits."),
    }
}
