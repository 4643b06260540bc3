//! What a mode and a task show on the pad. The defaults describe a ladder of levels.

use super::action::GameAction;
use super::celebration;
use super::frame::Frame;
use super::view::GameView;
use crate::game::{self, Mode, Records, Score};
use crate::gui::Look;
use crate::session::Session;
use crate::ui::page::Node;

/// The head of a game's page.
pub struct Heading {
    /// It follows the mode's name.
    pub subtitle: String,
    /// They stand under `•••`.
    pub facts: Vec<String>,
}

/// How far the player has come, for the mode's card.
pub struct Progress {
    pub share: f32,
    pub words: String,
}

impl Progress {
    pub fn of_levels(won: usize, levels: u8, stars: usize) -> Self {
        let stars = if stars == 0 { String::new() } else { format!(" · {stars} ★") };
        Self {
            share: won as f32 / f32::from(levels),
            words: format!("{won} of {levels} levels{stars}"),
        }
    }
}

pub trait ModeView {
    /// Returns the mode on whose page this one is offered, in place of a card on the menu.
    fn home(&self) -> Option<Mode> {
        None
    }

    fn progress(&self, session: &Session) -> Progress;

    /// Builds the mode's own page, with its levels and records. The button that goes on is added.
    fn overview(&self, look: &Look, session: &Session) -> Vec<Node>;

    /// Returns the button that goes on with the mode.
    fn button(&self, session: &Session, mode: Mode) -> (String, GameAction) {
        if let Some(game) = session.game_to_resume(mode) {
            let name = if game.is_begun || !game.is_live { "Go on" } else { "Play" };
            return (name.into(), GameAction::Resume(mode));
        }
        let level = session.level_to_start(mode);
        let name = if level == 1 { "Play".into() } else { format!("Play level {level}") };
        (name, GameAction::Play(mode))
    }

    /// `round` has the level and the try of the round in view, if one is.
    fn heading(&self, _: &Session, score: Score, round: Option<(u8, u32)>) -> Heading {
        let level = round.map(|(level, _)| level).or(score.next_level());
        let level = level.unwrap_or(score.mode.facts().levels);
        Heading {
            subtitle: format!("level {level}"),
            facts: vec![format!("try {}", score.tries.max(1)), format!("seed {}", score.seed)],
        }
    }

    /// Returns the sign of a level that has ever been cleared.
    fn level_sign(&self, _: &Records, _level: u8) -> String {
        String::new()
    }

    /// Builds what stands above each round's page, if anything does.
    fn strip(&self, _: &Frame) -> Option<Node> {
        None
    }

    /// Builds the page that follows the last round of a complete game.
    fn last_page(&self, look: &Look, _: &Session, score: Score) -> Vec<Node> {
        celebration::medal(look, score)
    }

    /// Tells how a game that has been left goes on, if it can.
    fn resumption(&self, session: &Session, score: Score) -> Option<Resumption> {
        session.is_kept(score).then_some(Resumption {
            remark: "The game is kept.",
            button: "Go on with the game",
            action: GameAction::Resume(score.mode),
        })
    }

    /// Names the button that answers Y after a round of this level.
    fn yes(&self, score: Score, level: u8) -> String {
        match score.next_level() {
            Some(next) if next == level => "New matrix".into(),
            Some(next) => format!("Level {next}"),
            None => "Fanfare".into(),
        }
    }
}

pub struct Resumption {
    pub remark: &'static str,
    pub button: &'static str,
    pub action: GameAction,
}

/// The page of one round.
pub trait TaskView {
    fn body(&self, frame: &Frame) -> Vec<Node>;

    fn foot(&self, frame: &Frame) -> Vec<Node>;

    /// Builds its own entries under `•••`.
    fn more(&self, _: &Frame) -> Vec<Node> {
        Vec::new()
    }

    /// Builds the page that [`GameAction::ShowAside`] opens, and gives its title.
    fn aside(&self, _: &Frame) -> Option<(String, Vec<Node>)> {
        None
    }

    /// Whether that page opens by itself now, if it has never done so at this level.
    fn is_aside_due(&self, _: &game::Page) -> bool {
        false
    }

    /// Counts the steps that can be paged through, and gives the one that is shown unless another is picked.
    fn steps(&self, _: &game::Page, _: &GameView) -> Option<(usize, Option<usize>)> {
        None
    }
}
