//! The fourteen segments of a cell, and which of them each character lights.
//!
//! ```text
//!   ── a ──       The patterns are those that Eric Smith's Nonpareil documents.
//!  f l i k b
//!   ─g─ ─h─
//!  e n j m c
//!   ── d ──
//! ```

use crate::machine::display::ARROW;
use crate::ui::geometry::{Point, point};

pub const WIDTH: f32 = 19.0;
pub const HEIGHT: f32 = 31.0;
const THICKNESS: f32 = 2.8;
/// What each segment leaves free at its ends.
const GAP: f32 = 0.35;

pub const STARBURST: &str = "abcdefghijklmn";
pub const GOOSE: &str = "ghln";

#[rustfmt::skip]
const PATTERNS: &[(u8, &str)] = &[
    (0, "a"), (1, "aghimn"), (4, "aimn"), (5, "agimn"), (6, "ain"),
    (12, "bhin"), (13, "djkn"), (29, "dghkn"), (32, ""), (33, "ij"),
    (34, "fi"), (35, "bcdghij"), (36, "acdfghij"), (37, "cfghklmn"), (38, "acdklmn"),
    (39, "i"), (40, "km"), (41, "ln"), (42, "ghijklmn"), (43, "ghij"),
    (45, "gh"), (ARROW, GOOSE), (47, "kn"), (48, "abcdefkn"), (49, "bc"), (50, "abdegh"),
    (51, "abcdgh"), (52, "bcfgh"), (53, "acdhl"), (54, "acdefgh"), (55, "abc"),
    (56, "abcdefgh"), (57, "abcdfgh"), (59, "gn"), (60, "dkn"), (61, "dgh"),
    (62, "dlm"), (63, "abfhj"), (64, "abdefhi"), (65, "abcefgh"), (66, "abcdhij"),
    (67, "adef"), (68, "abcdij"), (69, "adefgh"), (70, "aefgh"), (71, "acdefh"),
    (72, "bcefgh"), (73, "adij"), (74, "bcde"), (75, "efgkm"), (76, "def"),
    (77, "bcefkl"), (78, "bceflm"), (79, "abcdef"), (80, "abefgh"), (81, "abcdefm"),
    (82, "abefghm"), (83, "acdfgh"), (84, "aij"), (85, "bcdef"), (86, "efkn"),
    (87, "bcefmn"), (88, "klmn"), (89, "jkl"), (90, "adkn"), (91, "adef"),
    (92, "lm"), (93, "abcd"), (94, "abkn"), (95, "d"), (96, "ai"),
    (97, "cdegm"), (98, "cdefgh"), (99, "degh"), (100, "bcdegh"), (101, "deg"),
    (126, "adln"), (127, "efgh"),
];

pub fn lit_by(code: u8) -> &'static str {
    PATTERNS.iter().find(|pattern| pattern.0 == code).map_or(STARBURST, |pattern| pattern.1)
}

/// A segment's corners in an upright cell whose top left is the origin.
pub fn corners(segment: char) -> Vec<Point> {
    let half = THICKNESS / 2.0;
    let (left, centre, right) = (half, WIDTH / 2.0, WIDTH - half);
    let (top, middle, bottom) = (half, HEIGHT / 2.0, HEIGHT - half);
    match segment {
        'a' => bar(point(left, top), point(right, top)),
        'b' => bar(point(right, top), point(right, middle)),
        'c' => bar(point(right, middle), point(right, bottom)),
        'd' => bar(point(left, bottom), point(right, bottom)),
        'e' => bar(point(left, middle), point(left, bottom)),
        'f' => bar(point(left, top), point(left, middle)),
        'g' => bar(point(left, middle), point(centre + GAP / 2.0, middle)),
        'h' => bar(point(centre - GAP / 2.0, middle), point(right, middle)),
        'i' => bar(point(centre, top + half), point(centre, middle)),
        'j' => bar(point(centre, middle), point(centre, bottom - half)),
        'k' => diagonal(1.0, -1.0),
        'l' => diagonal(-1.0, -1.0),
        'm' => diagonal(1.0, 1.0),
        _ => diagonal(-1.0, 1.0),
    }
}

/// Level or upright, with pointed ends.
fn bar(from: Point, to: Point) -> Vec<Point> {
    let half = THICKNESS / 2.0;
    let (across_x, across_y) = if from.y == to.y { (0.0, half) } else { (half, 0.0) };
    let (near, far) = (from.towards(to, GAP + half), to.towards(from, GAP + half));
    let beside =
        |place: Point, side: f32| point(place.x + side * across_x, place.y + side * across_y);
    vec![
        from.towards(to, GAP),
        beside(near, 1.0),
        beside(far, 1.0),
        to.towards(from, GAP),
        beside(far, -1.0),
        beside(near, -1.0),
    ]
}

/// From beside the centre into the corner that lies in the given directions.
fn diagonal(rightwards: f32, downwards: f32) -> Vec<Point> {
    let (inner_x, inner_y) = (THICKNESS / 2.0 - 0.3, THICKNESS / 2.0 + 0.1);
    let (outer_x, outer_y) = (WIDTH / 2.0 - THICKNESS - 0.1, HEIGHT / 2.0 - THICKNESS - 0.2);
    let (across, along) = (1.45, 3.2);
    let corners = [
        (inner_x, inner_y),
        (inner_x + across, inner_y),
        (outer_x, outer_y - along),
        (outer_x, outer_y),
        (outer_x - across, outer_y),
        (inner_x, inner_y + along),
    ];
    corners.map(|(x, y)| point(WIDTH / 2.0 + rightwards * x, HEIGHT / 2.0 + downwards * y)).into()
}
