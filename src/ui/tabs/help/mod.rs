//! The Help tab.

mod keyboard;

use crate::gui::widgets::{choices, column, row, strong, text, title};
use crate::gui::{Font, GAP, Id, Ink, Look, nodes};
use crate::ui::page::{Node, Page};

/// A page of the tab, and also the action that turns to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HelpPage {
    #[default]
    Game,
    Keyboard,
    Theory,
}

const PAGES: [(HelpPage, &str); 3] = [
    (HelpPage::Game, "Games"),
    (HelpPage::Keyboard, "Keyboard"),
    (HelpPage::Theory, "Solver and Duel"),
];

const RULES: [&str; 4] = [
    "The calculator deals a matrix, and shows it row by row.",
    "You pick a row and it picks a column, neither knowing the other's choice.",
    "Where they cross, a positive number wins, 0 draws, and a negative one loses.",
    "A win takes you up a level, a draw deals again, and a loss ends the game.",
];

pub fn page(look: &Look, page: HelpPage, is_in_browser: bool) -> Page {
    let body = match page {
        HelpPage::Game => games(look, is_in_browser),
        HelpPage::Keyboard => keyboard::sections(look, is_in_browser),
        HelpPage::Theory => nodes![solver(look), duel(look)],
    };
    let body = column(body).gap(6.0 * GAP);
    Page::new(Id("help", page as usize), "Help", [body]).top(choices(&PAGES, page, |page| page))
}

fn section(name: &str, content: impl IntoIterator<Item = Node>) -> Node {
    column([title(name)].into_iter().chain(content)).gap(3.0 * GAP)
}

/// Builds a paragraph with its topic beside it or, on a narrow page, above it.
fn topic(look: &Look, name: &str, words: impl Into<String>) -> Node {
    if look.is_narrow() {
        return column([strong(name), text(words)]).gap(0.0);
    }
    row([strong(name).width(22.0 * GAP), text(words).grow()]).start_items()
}

/// Adds a sentence about PC keys, where there are any.
fn with_keys(look: &Look, words: &str, keys: &str) -> String {
    [words, look.words(keys, "")].join(" ").trim_end().into()
}

fn games(look: &Look, is_in_browser: bool) -> Vec<Node> {
    let rule = |(number, rule): (u8, &str)| {
        let badge =
            text(number.to_string()).font(Font::SmallStrong).centred().size(7.0 * GAP, 7.0 * GAP);
        row([badge.fill(Ink::Shade).rounded(3.5 * GAP), text(rule).grow()]).gap(3.0 * GAP)
    };
    let story = text(
        "There are 21 levels, from 2 × 2 to 10 × 10. The game is Kai Schröder's, of 2001. The menu has \
         more ways to play, in which skill decides.",
    );
    let rows = look.words(
        "Click a cell to pick its row, or key the row's number and Enter.",
        "Tap a cell to pick its row.",
    );
    let pencil = with_keys(
        look,
        "Switch it on under the matrix. Then ✗ strikes a line out, and a cell takes a ring.",
        "By keys, go to a row with the arrows, and Right takes up the pencil. R and C strike, and Space rings.",
    );
    let link = if is_in_browser { " the link to your deal," } else { "" };
    let more =
        format!("It has the seed,{link} the Solver{} and Quit.", look.words(", Hide pad", ""));
    let sheet = look.words(
        "In the game of 2001, type each row that the display shows. Comma goes on, and Enter is R/S.",
        "In the game of 2001, tap the numbers of each row that the display shows.",
    );
    let topics = [
        topic(look, "Sheet", sheet),
        topic(look, "Rows", rows),
        topic(look, "Pencil", pencil),
        topic(look, "•••", more),
    ];
    nodes![
        section("The rules", (1..).zip(RULES).map(rule).chain([story])),
        section("On the pad", topics)
    ]
}

fn solver(look: &Look) -> Node {
    let matrix = with_keys(
        look,
        "Type, paste or open the payoffs to the row player, who wants them high. The value is what a \
         round brings on average when both play best, and an optimal mix gives the odds that secure it.",
        "Enter or Tab goes to the next cell, and Ctrl+C copies the answer with its working.",
    );
    let working = with_keys(
        look,
        "The solution as on paper, a step to a page: saddle points, dominance, the graph, the short way \
         for 2 × 2, and the simplex tableaux.",
        "Page Down and Page Up turn the pages.",
    );
    let check = "Type your own mix for either side, as 0.75 or 3/4. You see what it guarantees, the best \
        reply, and how far it is from the value. With both you get the expected value S·P·T.";
    let examples = "Games to start from. Whatever replaces a grid that you typed, “Earlier grid”, under •••, brings it back.";
    let topics = [
        topic(look, "Matrix", matrix),
        topic(look, "Working", working),
        topic(look, "Check", check),
        topic(look, "Examples", examples),
    ];
    section("The Solver", topics)
}

fn duel(look: &Look) -> Node {
    let task = "Duel is on the page of Puzzles. Share ten parts among your moves, the rows. The opponent sees \
        your shares, and picks the counter that leaves you least. Raise that worst case to the best guarantee.";
    let way = "Move a part to a row that does better in the worst column. You are close when the lowest \
        columns are level.";
    let score = "Each part that is taken or given is one adjustment. Par is the least possible, and your fewest above it are kept.";
    section(
        "Duel",
        [
            topic(look, "The task", task),
            topic(look, "The way", way),
            topic(look, "The score", score),
        ],
    )
}
