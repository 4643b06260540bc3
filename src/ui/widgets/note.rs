//! The sticky note, on which the player is told something.

use super::ink::{BOLD, GREY, PRINT, SMALL, line_height, wrap};
use super::{Id, Pen};
use crate::session::Notice;
use crate::ui::action::Action;
use crate::ui::geometry::Rect;
use crate::ui::scene::{Align, Outline, rgb};

impl Pen<'_> {
    /// Stays within the place, which must hold no control. A long text is set smaller, and scrolls.
    pub fn note(&mut self, place: Rect, notice: &Notice) {
        let (text, paper) = match notice.is_warning {
            true => (format!("Note: {}", notice.text), rgb(0xFF_DC_C8)),
            false => (notice.text.clone(), rgb(0xFF_F0_A8)),
        };
        let height =
            |style| wrap(&text, style, place.width - 44.0).len() as f32 * line_height(style);
        let style = if height(PRINT) <= place.height { PRINT } else { PRINT.sized(12.4) };
        let mut area = place.inset(((place.height - height(style)) / 2.0 - 10.0).max(0.0));
        (area.x, area.width) = (place.x, place.width);
        self.scene.shadow(area, 3.0);
        self.scene.fill(Outline::rounded(area, 3.0), paper);
        self.scene.hotspot(area, Action::Dismiss);

        let close = area.take_right(34.0);
        self.scene.label(
            close.moved(0.0, -8.0),
            Align::Centre,
            "×",
            BOLD.sized(19.0).coloured(GREY),
        );
        self.scene.label(close.moved(0.0, 8.0), Align::Centre, "Esc", SMALL);
        area.take_left(10.0);
        area.take_top(((area.height - height(style)) / 2.0).max(0.0));
        self.text_pane(area, Id("note", text.len()), &[(text, style)]);
    }
}
