//! A puzzle: its board with the sliders and the bars, and under them a hint or a step of the working.

use super::{figure, lesson};
use crate::game::puzzles::{self, Figure, Idea, Puzzle, Step};
use crate::game::{Outcome, Page};
use crate::gui::widgets::{button, card, column, main_button, small, spacer, strong, text};
use crate::gui::{GAP, Id, Ink, nodes};
use crate::text::{counted, minutes_and_seconds};
use crate::theory::Side;
use crate::theory::tenths::{PARTS, earnings, worst_case};
use crate::ui::figures::{Bars, Graph, Mixer, Stars, tenths};
use crate::ui::page::Node;
use crate::ui::tabs::game::door::door;
use crate::ui::tabs::game::frame::{Frame, stepper};
use crate::ui::tabs::game::mode_view::TaskView;
use crate::ui::tabs::game::{GameAction, GameView};

/// The height of the columns' numbers, of the card under the bars, and of the gaps.
const OTHERS: f32 = 104.0;
const RULE: &str = "The calculator picks your worst column.";

impl TaskView for Puzzle {
    fn body(&self, frame: &Frame) -> Vec<Node> {
        let place = frame.view.step_of(frame.page);
        let step = place.and_then(|(at, _)| working(frame.page).into_iter().nth(at));
        // The board shows the last answer until a share is changed, or a step is picked.
        let is_step_picked = frame.page.outcome.is_some() || frame.view.step.is_some();
        let shows_answer = self.is_as_answered() && !(step.is_some() && is_step_picked);
        let round = Round { frame, puzzle: self, step: step.as_ref(), shows_answer };
        let below = match place.zip(step.as_ref()) {
            Some((place, step)) => Some(step_card(frame, step, place)),
            None if frame.page.outcome.is_some() => {
                Some(door("Show the working", "", GameAction::Step(0)))
            }
            None => pencil_graph(frame),
        };
        nodes![round.lead(), round.mixer(), below, round.offers()]
    }

    fn foot(&self, frame: &Frame) -> Vec<Node> {
        if !frame.is_open() {
            return frame.way_on();
        }
        let has_hint = !frame.view.has_pencil && frame.page.work.hints < working(frame.page).len();
        let submit = main_button("Submit", GameAction::Submit).once();
        nodes![frame.pencil_buttons(), has_hint.then(|| frame.hint_button()), spacer(), submit]
    }

    fn more(&self, frame: &Frame) -> Vec<Node> {
        if !frame.is_open() {
            return Vec::new();
        }
        let keys =
            small("The calculator takes a mix as ten row numbers and R/S, such as 1112222222.");
        nodes![button("Give up", GameAction::GiveUp), keys]
    }

    fn aside(&self, frame: &Frame) -> Option<(String, Vec<Node>)> {
        let round = Round { frame, puzzle: self, step: None, shows_answer: false };
        let praise = (frame.page.outcome == Some(Outcome::Win)).then(|| round.praise());
        Some(("A faster way".into(), nodes![praise, lesson::page(frame.look, idea(frame.page))]))
    }

    /// Where the bars are free the feeling comes first, and the method follows the solution.
    fn is_aside_due(&self, page: &Page) -> bool {
        let moment = has_free_bars(page).then_some(Outcome::Win);
        !self.has_one_try && puzzles::is_new_idea(page.level) && page.outcome == moment
    }

    fn steps(&self, page: &Page, _: &GameView) -> Option<(usize, Option<usize>)> {
        let given = page.work.hints;
        match page.outcome {
            None if given == 0 => None,
            None => Some(working(page).len().min(given)).map(|given| (given, given.checked_sub(1))),
            Some(_) => Some((working(page).len(), self.is_given_up.then_some(0))),
        }
    }
}

fn idea(page: &Page) -> Idea {
    puzzles::level(page.level).idea
}

fn has_free_bars(page: &Page) -> bool {
    matches!(idea(page), Idea::Saddle | Idea::Gaps | Idea::ThreeRows)
}

fn working(page: &Page) -> Vec<Step> {
    if page.is_complete() { puzzles::working(&page.rows, idea(page)) } else { Vec::new() }
}

struct Round<'a> {
    frame: &'a Frame<'a>,
    puzzle: &'a Puzzle,
    step: Option<&'a Step>,
    shows_answer: bool,
}

impl Round<'_> {
    /// Whether the bars follow the mix. Where a method is to do their work they are help.
    fn has_bars(&self) -> bool {
        has_free_bars(self.frame.page) || self.frame.page.work.is_helped
    }

    fn lead(&self) -> Node {
        let Self { frame, puzzle, .. } = *self;
        match (frame.page.outcome, &puzzle.last_answer) {
            (Some(Outcome::Win), _) => self.praise(),
            (Some(loss), _) if puzzle.is_given_up => {
                frame.verdict(loss, "Given up", "The working is below.")
            }
            (None, _) if !frame.is_open() => frame.waiting(),
            (_, Some(mix)) => self.reproof(mix),
            _ if idea(frame.page) == Idea::Saddle && !puzzle.has_shares() => {
                frame.question("Pick the safest row.", RULE)
            }
            _ if self.has_bars() => frame.question("Lift the lowest bar.", RULE),
            _ if puzzle.has_one_try => frame.question("Find the best mix, in one try.", ""),
            _ => frame.question("Find the best mix.", ""),
        }
    }

    fn reproof(&self, mix: &[u8]) -> Node {
        let earned = earnings(&self.frame.page.rows, mix).into_iter().enumerate();
        let (column, pays) = earned.min_by_key(|&(_, pays)| pays).unwrap_or_default();
        // It names a column only while the board shows that one.
        let remark = if self.shows_answer {
            format!("Column {} held your mix to {}.", column + 1, tenths(pays))
        } else {
            format!("Your last answer got {}.", tenths(pays))
        };
        let verdict =
            if self.frame.page.outcome.is_some() { "Not the best" } else { "Not the best yet" };
        let id = Id("wrong answer", self.puzzle.answers as usize);
        self.frame.verdict(Outcome::Loss, verdict, &remark).reveal(id)
    }

    fn praise(&self) -> Node {
        let Self { frame, puzzle, .. } = *self;
        let work = &frame.page.work;
        let mut remark = match (work.is_helped, puzzle.answers) {
            (true, _) => "With help".into(),
            (false, 1) => "At the first answer".into(),
            (false, answers) => format!("With {}", counted(answers as usize, "answer")),
        };
        if !work.time.is_zero() {
            remark += &format!(", in {}", minutes_and_seconds(work.time));
        }
        let record = frame.session.records().modes.puzzles.0.get(&frame.page.level);
        let best = record.and_then(|solved| solved.time).filter(|&best| best != work.time);
        if let Some(best) = best.filter(|_| !puzzle.has_one_try) {
            remark += &format!(". Your best is {}", minutes_and_seconds(best));
        }
        let has_star = puzzle.answers == 1 && !work.is_helped;
        let stars =
            (!puzzle.has_one_try).then(|| Stars::of_verdict(has_star.into(), 1).build(frame.look));
        frame.verdict(Outcome::Win, "Solved", &format!("{remark}.")).with(stars)
    }

    /// Whether a step has the room under the columns. It keeps that until a share is set, so that
    /// its buttons stay in place while the steps are turned.
    fn shows_step_alone(&self) -> bool {
        let is_mixing = self.frame.is_open() && self.frame.view.is_mixing && self.has_bars();
        self.step.is_some() && !self.shows_answer && !is_mixing
    }

    fn figure(&self) -> Figure {
        let figure = self.step.map(|step| step.figure.clone()).unwrap_or_default();
        if self.shows_step_alone() {
            return figure;
        }
        // The bars speak for the columns, and they speak of another mix than the step's.
        Figure { failing: figure.failing.filter(|&(side, _)| side == Side::Row), ..figure }
    }

    fn bars(&self) -> Option<Bars> {
        let (page, mix) = (self.frame.page, &self.puzzle.draft);
        let is_live = page.outcome.is_none() && self.has_bars();
        if !page.is_complete() || self.shows_step_alone() || !(is_live || self.shows_answer) {
            return None;
        }
        let is_best = page.outcome == Some(Outcome::Win);
        let mut bars = Bars::of(&page.rows, mix);
        bars.target = is_best.then(|| worst_case(&page.rows, mix));
        bars.shows_only_lowest = page.outcome.is_none() && !is_live;
        Some(bars)
    }

    fn mixer(&self) -> Node {
        let Frame { look, page, .. } = *self.frame;
        let figure = self.figure();
        let worked = figure.mix.as_ref().filter(|_| page.outcome.is_some());
        let mix = worked.unwrap_or(&self.puzzle.draft);
        let mut board = self.frame.board(OTHERS + Bars::height(look));
        if idea(page) == Idea::Saddle {
            let give_all = |row| GameAction::Share(row, PARTS).into();
            board = board.pick(self.frame.is_open().then_some(give_all));
        }
        let mut board = self.frame.offer_pencil(board);
        if page.outcome.is_some() {
            board.marks = Default::default();
        }
        figure::mark(&mut board.marks, &figure);
        let mixer = Mixer {
            board,
            columns: page.size,
            mix,
            share: self
                .frame
                .is_open()
                .then_some(|row, parts| GameAction::Share(row, parts).into()),
            beside_rows: figure::margin(&figure.beside_rows),
            under_columns: figure::margin(&figure.under_columns),
            bars: self.bars(),
        };
        mixer.build(look)
    }

    /// Builds the ways to the bars and to the method.
    fn offers(&self) -> Vec<Node> {
        if !self.frame.is_open() {
            return Vec::new();
        }
        let bars = || button("Show bars", GameAction::AcceptHelp).key("counts as help").once();
        nodes![(!self.has_bars()).then(bars), door("A faster way", "", GameAction::ShowAside(true)),]
    }
}

fn step_card(frame: &Frame, step: &Step, (at, count): (usize, usize)) -> Node {
    let noun = if frame.page.outcome.is_some() { "Step" } else { "Hint" };
    let place = format!("{noun} {} of {count}", at + 1);
    let head = if count == 1 {
        strong(noun)
    } else {
        stepper(
            place,
            ("Earlier step", GameAction::Turn(false)),
            ("Later step", GameAction::Turn(true)),
        )
    };
    let graph = step.figure.graph.as_ref();
    let graph = graph.and_then(|[rows, columns]| Graph::of(&frame.page.rows, rows, columns));
    let inside = frame.look.within(frame.look.width - 8.0 * GAP, frame.look.height);
    // Only a new hint scrolls. Turning the steps must leave their buttons under the finger.
    let words = column([head, text(&step.text)]).reveal(Id("working", count));
    card(nodes![words, graph.map(|graph| graph.build(&inside, true))])
        .gap(2.0 * GAP)
        .fill(Ink::Note)
}

/// Once the pencil has left two rows or two columns, the pad draws their graph.
fn pencil_graph(frame: &Frame) -> Option<Node> {
    let page = frame.page;
    if !page.is_complete() || matches!(idea(page), Idea::Saddle | Idea::Gaps | Idea::Chase) {
        return None;
    }
    let left = |side| (0..page.size).filter(|&index| !page.work.strikes(side, index)).collect();
    let [rows, columns]: [Vec<usize>; 2] = Side::BOTH.map(left);
    Some(Graph::of(&page.rows, &rows, &columns)?.build(frame.look, false))
}
