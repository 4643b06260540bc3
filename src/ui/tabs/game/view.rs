//! What the Play tab shows. None of it is saved.

use super::Sheet;
use super::coaching::Coaching;
use super::learn::Learning;
use super::pencil::Pencil;
use crate::game::classic::PickNotes;
use crate::game::original::Thoughts;
use crate::game::{Mode, Notes, Page, PageOf, Score, Stage};
use crate::gui::Memo;
use crate::session::{Session, Tab};
use jiff::civil::Date;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    /// The game in progress or else the last one. Without either, the menu stands in.
    #[default]
    Game,
    Menu,
    Learn,
    /// A mode's own page.
    Mode(Mode),
    /// A day's results, with the calendar of its month.
    Day(Date),
}

#[derive(Default)]
pub struct GameView {
    pub screen: Screen,
    /// Whether a game has ended, and no key has been pressed since.
    pub has_just_ended: bool,
    /// The step of a working or of a replay that has been picked.
    pub(super) step: Option<usize>,
    /// Whether a share has been set since that step was picked.
    pub(super) is_mixing: bool,
    pub(super) pencil: Pencil,
    /// Whether the player has taken up the pencil.
    pub has_pencil: bool,
    /// Whether a round's page on the side is open.
    pub shows_aside: bool,
    /// Whether it has opened by itself, and so closes with its round.
    pub(super) is_aside_unasked: bool,
    /// Whether a replay shows the best play, and not the player's own.
    pub(super) shows_solution: bool,
    pub(super) learning: Learning,
    /// Whether "Why?" has been pressed in this round, so that the answer is to be scrolled to.
    pub(super) has_asked_why: bool,
    /// What the display said when the last game could not start.
    pub(super) refusal: Option<String>,
    is_starting: bool,
    pub(super) sheet: Sheet,
    /// How far the player has paged back from the end of a game that is over.
    pages_back: usize,
    /// The round as it was last seen, while a game is on.
    followed: Option<RoundState>,
    /// How many answers the round had when it was last seen.
    answers: usize,
    /// These two solve the matrix. The first goes by a page of Classic, and whether "Why?" is open.
    pub(super) coaching: Memo<(PageOf<PickNotes>, bool), Coaching>,
    pub(super) thoughts: Memo<Page, Option<Thoughts>>,
}

/// Tells one try from another, and how far its round has come.
#[derive(Clone, Copy, PartialEq, Eq)]
struct RoundState {
    mode: Mode,
    seed: u64,
    tries: u32,
    is_open: bool,
    has_outcome: bool,
}

impl RoundState {
    fn of(session: &Session) -> Option<Self> {
        let module = session.calculator.module();
        let Score { mode, seed, tries, .. } = module.live_score()?;
        Some(Self {
            mode,
            seed,
            tries,
            is_open: module.is_open(),
            has_outcome: module.has_outcome(),
        })
    }

    fn try_id(self) -> (Mode, u64, u32) {
        (self.mode, self.seed, self.tries)
    }
}

/// Whether a page of celebration or of results follows the last round.
fn has_last_page(notes: &Notes) -> bool {
    notes.score.next_level().is_none()
        && notes.level_missing.is_none()
        && !notes.has_unfinished_round()
}

fn oldest_page(notes: &Notes) -> usize {
    (notes.ended + usize::from(has_last_page(notes))).saturating_sub(1)
}

impl GameView {
    /// Keeps up with the game. One that starts, however that comes about, is shown at once.
    pub fn follow(&mut self, session: &mut Session) {
        let round = RoundState::of(session);
        let answers = session.calculator.module().answers();
        match (self.followed, round) {
            (None, Some(_)) => *self = Self::default(),
            (Some(_), None) => self.follow_end(session),
            _ => {}
        }
        self.follow_start(session);
        let has_moved_on = self.followed != round;
        if has_moved_on {
            self.end_replay();
            self.pencil = Pencil::default();
            self.has_pencil = false;
            self.has_asked_why = false;
            self.sheet.is_uncovered = false;
        }
        // A new answer takes the grid from the hint that had it.
        if self.answers != answers {
            self.step = None;
        }
        let is_new_try = self.followed.map(RoundState::try_id) != round.map(RoundState::try_id);
        if self.is_aside_unasked && is_new_try {
            self.show_aside(false);
        }
        self.followed = round;
        self.answers = answers;
        if has_moved_on && round.is_some() {
            self.open_aside_if_due(session);
        }
    }

    fn follow_end(&mut self, session: &Session) {
        // A game that is quit leaves no last message.
        self.has_just_ended = session.calculator.machine().message.is_some();
        // No question comes before a tally, so the last verdict stays until it is left.
        let is_verdict_unread =
            |notes: Notes| has_last_page(&notes) && notes.score.mode.ends_with_tally();
        self.pages_back = session.calculator.module().notes().is_some_and(is_verdict_unread).into();
    }

    fn open_aside_if_due(&mut self, session: &mut Session) {
        let page = self.notes(session).and_then(|notes| notes.page);
        let Some(page) = page.filter(|page| super::task_view(page).is_aside_due(page)) else {
            return;
        };
        if self.shows_game_page(session) && session.settings.methods_shown.insert(page.level) {
            self.shows_aside = true;
            self.is_aside_unasked = true;
        }
    }

    pub fn show_aside(&mut self, is_shown: bool) {
        self.shows_aside = is_shown;
        self.is_aside_unasked = false;
    }

    pub(super) fn end_replay(&mut self) {
        self.step = None;
        self.shows_solution = false;
    }

    /// A game that cannot start leads to the menu, which says why.
    fn follow_start(&mut self, Session { calculator, .. }: &Session) {
        let is_off = !calculator.is_module_active();
        let is_starting =
            is_off && calculator.is_running() && calculator.machine().programs.in_module();
        if self.is_starting && is_off && !calculator.is_running() {
            self.screen = Screen::Menu;
            self.refusal = calculator
                .machine()
                .message
                .as_ref()
                .map(|message| message.to_string().trim().into());
        }
        self.is_starting = is_starting;
    }

    /// Returns the notes of the game, if the tab shows one.
    pub fn notes(&self, session: &Session) -> Option<Notes> {
        if self.screen != Screen::Game || session.is_in_spiel41() {
            return None;
        }
        let notes = session.calculator.module().notes()?;
        let is_blank = notes.stage == Stage::Over && notes.ended == 0 && !has_last_page(&notes);
        (!is_blank).then_some(notes)
    }

    /// Whether the Play tab is open, and shows a game's page rather than the menu.
    pub fn shows_game_page(&self, session: &Session) -> bool {
        let is_open = session.settings.tab == Tab::Game && !session.settings.is_pad_hidden;
        is_open && self.notes(session).is_some()
    }

    /// Counts the rounds between the page and the last round. The page after that has no count.
    pub(super) fn rounds_back(&self, notes: &Notes) -> Option<usize> {
        self.pages_back.min(oldest_page(notes)).checked_sub(has_last_page(notes).into())
    }

    pub(super) fn is_before_last_page(&self, notes: &Notes) -> bool {
        has_last_page(notes) && self.rounds_back(notes) == Some(0)
    }

    /// Returns the try of the round in view, in a game that counts one for each round.
    pub(super) fn try_in_view(&self, notes: &Notes) -> u32 {
        let back = self.rounds_back(notes).filter(|_| notes.stage == Stage::Over).unwrap_or(0);
        notes.score.tries.saturating_sub(back as u32)
    }

    /// Returns the round in play, or one that was played in a game that is over.
    pub(super) fn page(&self, session: &Session, notes: &Notes) -> Option<Page> {
        match notes.stage {
            Stage::Over => session.calculator.module().ended_page(self.rounds_back(notes)?),
            _ => notes.page.clone(),
        }
    }

    /// Whether another round was dealt after the one in view.
    pub(super) fn shows_earlier_round(&self, notes: &Notes) -> bool {
        notes.stage == Stage::Over
            && self.rounds_back(notes).is_some_and(|back| back > 0 || notes.has_unfinished_round())
    }

    /// Returns the page, if its whole matrix can be seen.
    pub fn complete_page(&self, session: &Session) -> Option<Page> {
        self.page(session, &session.calculator.module().notes()?).filter(|page| page.is_complete())
    }

    /// Returns the step of a working or the round of a replay that a page shows, and how many there are.
    pub(super) fn step_of(&self, page: &Page) -> Option<(usize, usize)> {
        let (count, usual) = super::task_view(page).steps(page, self)?;
        Some((self.step.filter(|&step| step < count).or(usual)?, count))
    }

    pub(super) fn turn_step(&mut self, session: &Session, is_next: bool) {
        if let Some((step, count)) =
            self.complete_page(session).and_then(|page| self.step_of(&page))
        {
            self.step =
                Some(step.saturating_add_signed(if is_next { 1 } else { -1 }).min(count - 1));
        }
    }

    pub(super) fn can_turn(&self, notes: &Notes) -> bool {
        notes.stage == Stage::Over && oldest_page(notes) > 0
    }

    pub(super) fn turn_page(&mut self, session: &Session, is_back: bool) {
        let oldest = session.calculator.module().notes().map_or(0, |notes| oldest_page(&notes));
        let turned =
            self.pages_back.min(oldest).saturating_add_signed(if is_back { 1 } else { -1 });
        self.pages_back = turned.min(oldest);
        self.end_replay();
    }
}
