//! The list that scrolls.

use super::ink::{BOLD, CARD, FAINT, INK, PARAGRAPH_GAP, height_of};
use super::{Pen, Widgets};
use crate::ui::action::Action;
use crate::ui::geometry::Rect;
use crate::ui::scene::{Align, Outline, Scene, Scroller, Style};

/// How far a notch of the wheel, or a press of an arrow, scrolls.
const STEP: f32 = 40.0;
const BAR_WIDTH: f32 = 24.0;

/// A list's name, and the place in it that matters now. When that changes, the list goes there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub &'static str, pub usize);

pub type Paragraph = (String, Style);

impl Widgets {
    /// Downwards, or for negative steps up.
    pub fn scroll(&mut self, scene: &Scene, id: Id, steps: i32) {
        if let Some(list) = scene.scrollers.iter().find(|scroller| scroller.id == id) {
            let step = STEP.min(list.rect.height / 2.0);
            self.offsets.insert(id, (list.offset + step * steps as f32).clamp(0.0, list.most));
        }
    }

    pub fn turn_wheel(&mut self, scene: &Scene, notches: i32) {
        let is_pointed_at =
            |list: &&Scroller| self.pointer.is_some_and(|at| list.rect.contains(at));
        if let Some(list) = scene.scrollers.iter().find(is_pointed_at) {
            self.scroll(scene, list.id, notches);
        }
    }
}

impl Pen<'_> {
    /// Lines of one height. The line that the id names is in view, until the list is scrolled by hand.
    pub fn list(
        &mut self,
        area: Rect,
        id: Id,
        count: usize,
        height: f32,
        mut draw_line: impl FnMut(&mut Self, usize, Rect),
    ) {
        let start = height * (id.1 as f32 - (area.height / height / 2.0).floor());
        self.scrolling(area, id, count as f32 * height, start, |pen, whole| {
            let first = ((area.y - whole.y) / height) as usize;
            let end = ((area.bottom() - whole.y) / height).ceil() as usize;
            for index in first..end.min(count) {
                draw_line(pen, index, Rect { y: whole.y + index as f32 * height, height, ..whole });
            }
        });
    }

    /// Paragraphs that scroll where they do not fit.
    pub fn text_pane(&mut self, area: Rect, id: Id, paragraphs: &[Paragraph]) {
        let height = Some(height_of(paragraphs, area.width))
            .filter(|&height| height <= area.height)
            .unwrap_or_else(|| height_of(paragraphs, area.width - BAR_WIDTH));
        self.scrolling(area, id, height, 0.0, |pen, mut whole| {
            for (text, style) in paragraphs {
                pen.paragraph(&mut whole, text, *style);
                whole.take_top(PARAGRAPH_GAP);
            }
        });
    }

    /// `draw` gets the place of the whole content, of which the area shows a part.
    fn scrolling(
        &mut self,
        mut area: Rect,
        id: Id,
        height: f32,
        first_offset: f32,
        draw: impl FnOnce(&mut Self, Rect),
    ) {
        let most = (height - area.height).max(0.0);
        let offset = self.widgets.offsets.get(&id).unwrap_or(&first_offset).clamp(0.0, most);
        let list = Scroller { id, rect: area, offset, most };
        self.scene.scrollers.push(list);
        if most > 0.0 {
            self.scroll_bar(area.take_right(BAR_WIDTH).take_right(20.0), list);
        }
        // Rings and highlights may reach a little to the sides.
        let window = Rect { x: area.x - 3.0, width: area.width + 6.0, ..area };
        self.clipped(window, |pen| draw(pen, Rect { y: area.y - offset, height, ..area }));
    }

    fn scroll_bar(&mut self, mut track: Rect, Scroller { id, rect, offset, most }: Scroller) {
        let arrows = [(track.take_top(20.0), "↑", -1), (track.take_bottom(20.0), "↓", 1)];
        for (button, arrow, steps) in arrows {
            self.card(button, CARD, FAINT);
            self.control(button, Action::Scroll(id, steps));
            self.scene.label(button, Align::Centre, arrow, BOLD.coloured(INK));
        }
        let length = (track.height * rect.height / (rect.height + most)).max(12.0);
        let top = track.y + (track.height - length) * offset / most;
        let thumb = Rect::new(track.x + 7.0, top + 2.0, 6.0, length - 4.0);
        self.scene.fill(Outline::rounded(thumb, 3.0), FAINT);
    }
}
