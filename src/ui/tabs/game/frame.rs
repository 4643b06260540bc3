//! What the rounds of all modes share: the question, the verdict, and the buttons that lead on.

use super::action::GameAction;
use super::mode_view::Resumption;
use super::{GameView, view_of};
use crate::game::{Mark, Notes, Outcome, Page, Stage};
use crate::gui::widgets::{button, link, main_button, row, small, spacer, switch};
use crate::gui::{GAP, Id, Ink, Look, nodes, signed};
use crate::session::Session;
use crate::theory::Side;
use crate::ui::figures::{Board, lead};
use crate::ui::page::Node;

/// A round with all that its mode needs to show it.
pub struct Frame<'a> {
    pub look: &'a Look,
    pub session: &'a Session,
    pub notes: &'a Notes,
    pub page: &'a Page,
    pub view: &'a GameView,
}

/// Says what the calculator does while it is not to be answered.
pub fn activity<'a>(session: &Session, doing: &'a str) -> &'a str {
    if session.calculator.is_running() { doing } else { "The game is halted." }
}

/// Builds the button that hurries the calculator, or lets it go on.
pub fn skip_button(look: &Look, session: &Session) -> Node {
    if session.calculator.is_running() {
        button("Skip ahead", GameAction::Skip).key(look.key("Tab")).once()
    } else {
        main_button("Go on", GameAction::GoOn).key(look.key("Space")).once()
    }
}

/// Builds the button that leads on from a game that is over.
pub fn way_on_from_end(look: &Look, session: &Session, notes: &Notes) -> Option<Node> {
    let mode = notes.score.mode;
    let level = notes.score.next_level().or(notes.level_missing);
    let button = match (view_of(mode).resumption(session, notes.score), level) {
        (Some(Resumption { button, action, .. }), _) => main_button(button, action),
        (None, Some(level)) if mode.facts().is_one_run && session.retry().is_some() => {
            main_button(format!("Retry level {level}"), GameAction::Retry).key(look.key("R"))
        }
        _ if mode.facts().has_calendar => return None,
        (None, Some(level)) if mode.facts().takes_level => {
            main_button(format!("Play level {level}"), GameAction::PlayLevel(mode, level))
        }
        (None, _) => main_button("New game", GameAction::Play(mode)),
    };
    Some(button.once())
}

impl Frame<'_> {
    /// Whether the page's matrix can be written on and answered.
    pub fn is_open(&self) -> bool {
        self.session.calculator.module().is_open()
    }

    /// Tells this round from the others, for what moves or scrolls once in each.
    pub fn id(&self, name: &'static str) -> Id {
        let score = self.notes.score;
        let back = self.view.rounds_back(self.notes).unwrap_or(0);
        let parts = [score.mode as usize, score.tries as usize, self.page.level.into(), back];
        Id(
            name,
            parts
                .into_iter()
                .fold(score.seed as usize, |id, part| id.wrapping_mul(101).wrapping_add(part)),
        )
    }

    /// Builds the page's one question, with a remark that may be empty.
    pub fn question(&self, question: &str, remark: &str) -> Node {
        lead::question(question, remark)
    }

    /// Builds the banner that takes the question's place: green, grey or red.
    pub fn verdict(&self, outcome: Outcome, verdict: &str, remark: &str) -> Node {
        let remark = [remark, &self.what_follows()].join(" ");
        let id = self.id("verdict");
        lead::banner(self.look, id, outcome, verdict, remark.trim()).reveal(id)
    }

    /// Builds the verdict on a round in which a row has met a column.
    pub fn verdict_on(&self, outcome: Outcome, (row, column): (usize, usize)) -> Node {
        let verdict = match outcome {
            Outcome::Win => "You win this round",
            Outcome::Draw => "A draw",
            Outcome::Loss => "The calculator wins",
        };
        let element = signed(self.page.rows[row][column]);
        let remark = format!("Row {} met column {} at {element}.", row + 1, column + 1);
        self.verdict(outcome, verdict, &remark)
    }

    /// Builds the question for a row.
    pub fn ask_for_row(&self) -> Node {
        let keyed =
            self.session.calculator.keyed_number().and_then(|x| x.number().ok()?.to_whole());
        match keyed.filter(|row| (1..=self.page.size as i64).contains(row)) {
            Some(row) => self.question("Pick your row.", &format!("Now R/S plays row {row}.")),
            None if self.view.has_pencil => self
                .question("Mark what you like.", "✗ strikes a line out, and a cell takes a ring."),
            None => self
                .question("Pick your row.", "It has picked a column. Where they meet, plus wins."),
        }
    }

    /// Says what goes on while the matrix can take no answer, and the round has not ended.
    pub fn waiting(&self) -> Node {
        let doing = match self.notes.stage {
            Stage::Judging => "Now for its answer…",
            _ if self.page.is_complete() => "The calculator is thinking…",
            _ => "The calculator deals…",
        };
        self.question(activity(self.session, doing), "")
    }

    /// Says what follows a round that has ended, where no button says it.
    pub fn what_follows(&self) -> String {
        let Notes { score, stage, level_missing, .. } = *self.notes;
        if stage != Stage::Over || self.view.rounds_back(self.notes) != Some(0) {
            return String::new();
        }
        match (
            view_of(score.mode).resumption(self.session, score),
            score.next_level(),
            level_missing,
        ) {
            (Some(resumption), ..) => resumption.remark.into(),
            (None, None, Some(level)) => {
                format!("That was the last level. Level {level} is still to be won.")
            }
            (None, None, None) => String::new(),
            (None, Some(_), _) => "Game over.".into(),
        }
    }

    /// Makes the round's board, with the player's marks. `others` is the height that the page needs besides.
    pub fn board(&self, others: f32) -> Board {
        let mut board =
            Board::new(&self.page.rows, self.page.size, self.look.height - lead::HEIGHT - others);
        for &mark in &self.page.work.marks {
            match mark {
                Mark::Strike(side, index) => board.marks.struck.push((side, index, Ink::Blue)),
                Mark::Ring(row, column) => board.marks.ringed.push(((row, column), Ink::Blue)),
                Mark::Card(_) => {}
            }
        }
        board
    }

    /// Hands a board to the pencil, while the player holds that.
    pub fn offer_pencil(&self, board: Board) -> Board {
        if !(self.view.has_pencil && self.is_open()) {
            return board;
        }
        let strike = |side: Side, index| GameAction::Mark(Mark::Strike(side, index)).into();
        board.pencil(strike, |row, column| GameAction::Mark(Mark::Ring(row, column)).into())
    }

    /// Lets a board's rows be picked, while they can be.
    pub fn offer_rows(&self, board: Board) -> Board {
        let is_open = self.notes.stage == Stage::Choosing;
        self.offer_pencil(board.pick(is_open.then_some(|row| GameAction::PlayRow(row).into())))
    }

    /// Builds the switch that takes up the pencil and, beside it, its Undo.
    pub fn pencil_buttons(&self) -> Vec<Node> {
        let can_undo = self.view.has_pencil && self.view.pencil.last_stroke(self.session).is_some();
        nodes![
            switch("Pencil", self.view.has_pencil, GameAction::TogglePencil).rigid(),
            can_undo.then(|| link("Undo", GameAction::UndoMark)),
        ]
    }

    /// Builds the Hint button, which says whether it would count as help.
    pub fn hint_button(&self) -> Node {
        let words = if self.page.work.hints == 0 { "Hint" } else { "Next hint" };
        let is_news = !self.page.work.is_helped && !self.look.is_narrow();
        button(words, GameAction::Hint).key(if is_news { "counts as help" } else { "" })
    }

    /// Builds the buttons that answer N and Y, the second of this kind.
    pub fn replies(&self, kind: fn(String, GameAction) -> Node) -> [Node; 2] {
        let score = self.notes.score;
        let yes = view_of(score.mode).yes(score, self.page.level);
        [
            button("Stop", GameAction::Reply(false)).key(self.look.key("N")).once(),
            kind(yes, GameAction::Reply(true)).key(self.look.key("Y")).once(),
        ]
    }

    /// Builds the buttons that lead on while no answer can be given.
    pub fn way_on(&self) -> Vec<Node> {
        let (look, score) = (self.look, self.notes.score);
        match self.notes.stage {
            Stage::Over if self.view.is_before_last_page(self.notes) => {
                nodes![spacer(), main_button("Results", GameAction::TurnPage(false)).once()]
            }
            Stage::Over => {
                let is_ladder = score.mode.facts().takes_level && score.next_level().is_some();
                let new =
                    is_ladder.then(|| button("New game", GameAction::Play(score.mode)).once());
                nodes![new, spacer(), way_on_from_end(look, self.session, self.notes)]
            }
            Stage::Asking if self.session.calculator.is_running() => {
                let [stop, yes] = self.replies(main_button);
                nodes![stop, spacer(), yes]
            }
            _ => nodes![spacer(), skip_button(look, self.session)],
        }
    }
}

/// Builds the buttons to the step before and the step after, with the place between them.
pub fn stepper(place: String, back: (&str, GameAction), next: (&str, GameAction)) -> Node {
    let turn = |sign: &str, (label, action): (&str, GameAction)| button(sign, action).label(label);
    row([turn("‹", back), small(place).centred().min_width(24.0 * GAP), turn("›", next)])
        .centre_content()
}
