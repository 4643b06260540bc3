//! Duel: the board of a puzzle, with its target shown.

mod chart;

use super::game::{GameAction, Screen};
use crate::game::{Mode, Outcome};
use crate::gui::widgets::{button, card, choice, main_button, row, small, spacer, strong, text};
use crate::gui::{GAP, Id, Look, nodes};
use crate::session::{DuelRecord, DuelTab, Session};
use crate::text::counted;
use crate::theory::duel::{Duel, Size};
use crate::theory::tenths::PARTS;
use crate::ui::figures::{Bars, Board, Mixer, Stars, lead, tenths};
use crate::ui::page::{Node, Page};
use dashu_ratio::RBig;

/// The height of the columns' numbers, of the chart, and of the gaps.
const OTHERS: f32 = 232.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelAction {
    Serve(Size),
    Restart,
    /// Serves another table of the same size.
    Next,
    /// Gives a move this many parts.
    Share(usize, u8),
}

impl DuelAction {
    pub fn perform(self, session: &mut Session) {
        match self {
            Self::Serve(size) => {
                session.duel.serve(size, crate::game::seed_from_clock(session.calculator.now()))
            }
            Self::Restart => session.duel.restart(),
            Self::Next => Self::Serve(session.duel.origin().unwrap_or_default().0).perform(session),
            Self::Share(index, parts) => session.duel.set_share(index, parts),
        }
    }
}

pub fn page(look: &Look, tab: &DuelTab) -> Page {
    let (size, seed) = tab.origin().unzip();
    let serve = |new: Size| choice(new.name(), size == Some(new), DuelAction::Serve(new)).grow();
    let mut body = nodes![row(Size::ALL.map(serve)).gap(GAP)];
    let mut foot = Vec::new();
    if let Some(duel) = tab.current() {
        body.extend(nodes![
            lead(look, tab, duel),
            mixer(look, duel),
            proof(duel),
            progress(tab, duel)
        ]);
        let next = duel.is_solved().then(|| main_button("Next table", DuelAction::Next).once());
        foot = nodes![button("Start over", DuelAction::Restart), spacer(), next];
    }
    let origin = seed.map_or("your own table".into(), |seed| format!("seed {seed}"));
    let page = Page::new(Id("duel", seed.unwrap_or(0) as usize), "Duel", body);
    page.back("Puzzles", GameAction::Show(Screen::Mode(Mode::Puzzles)))
        .foot(foot)
        .more(vec![small(origin)])
}

fn lead(look: &Look, tab: &DuelTab, duel: &Duel) -> Node {
    if duel.is_solved() {
        let adjustments = counted(duel.adjustments() as usize, "adjustment");
        let remark = format!("In {adjustments}. Par is {}.", duel.par());
        // A slider may still be under the finger, so this verdict must not scroll.
        let verdict = lead::banner(look, Id("duel solved", 0), Outcome::Win, "Solved", &remark);
        return verdict
            .with([Stars::of_verdict((duel.adjustments() <= duel.par()).into(), 1).build(look)]);
    }
    let remark = tab
        .refusal()
        .map_or("Each part taken or given is an adjustment.".into(), |it| it.to_string());
    lead::question(&format!("Lift the lowest bar to {}.", tenths(duel.target())), &remark)
}

fn mixer(look: &Look, duel: &Duel) -> Node {
    let mut bars = Bars::of(duel.table(), duel.shares());
    bars.target = Some(duel.target());
    let mixer = Mixer {
        board: Board::whole(duel.table(), look.height - lead::HEIGHT - Bars::height(look) - OTHERS),
        columns: duel.counters().len(),
        mix: duel.shares(),
        share: Some(|row, parts| DuelAction::Share(row, parts).into()),
        beside_rows: None,
        under_columns: None,
        bars: Some(bars),
    };
    mixer.build(look)
}

fn proof(duel: &Duel) -> Option<Node> {
    let shares = duel.is_solved().then(|| duel.proof().ok())??;
    let used = shares.iter().zip(1..).filter(|(share, _)| !share.is_zero());
    let parts = used
        .map(|(share, column)| format!("{} on column\u{A0}{column}", share * RBig::from(PARTS)));
    let (parts, target) = (parts.collect::<Vec<_>>().join(", "), tenths(duel.target()));
    let proof = format!(
        "With ten parts shared as {parts}, the opponent holds every row to {target} or less."
    );
    Some(card([strong("No mix does better"), text(proof)]))
}

fn progress(tab: &DuelTab, duel: &Duel) -> Node {
    let best = tab.origin().and_then(|(size, _)| tab.best(size));
    let best = best.map(|best| match best {
        DuelRecord::AbovePar(0) => small("your record: par"),
        DuelRecord::AbovePar(count) => small(format!("your record: {count} above par")),
        DuelRecord::InAll(count) => small(format!("your record: {count} in all")),
    });
    let count = strong(counted(duel.adjustments() as usize, "adjustment")).grow();
    card([row(nodes![count, best]), chart::chart(duel)])
}
