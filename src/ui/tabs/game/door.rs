//! A card that leads to another page.

use crate::gui::widgets::{card, column, row, small, strong};
use crate::gui::{Ink, nodes};
use crate::ui::action::Action;
use crate::ui::page::Node;

/// The remark may be empty.
pub fn door(name: &str, remark: &str, action: impl Into<Action>) -> Node {
    let words = column(nodes![strong(name), (!remark.is_empty()).then(|| small(remark))]).gap(0.0);
    card([row([words.grow(), strong("›")])]).ink(Ink::Blue).label(name).on_press(action)
}
