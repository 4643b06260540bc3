//! The lesson with which a level teaches a new idea.

use super::figure::Figure;
use super::ladder::Idea;
use super::working::working;

pub struct Lesson {
    pub title: &'static str,
    pub method: &'static str,
    /// What the method does with the example.
    pub example: &'static str,
    /// The example is never a puzzle, because it is not square or holds a 10.
    pub matrix: Vec<Vec<i8>>,
    pub figure: Figure,
}

pub fn lesson(idea: Idea) -> Lesson {
    // The picture is one step of the example's own working.
    let with_step = |step: usize, rows: &[&[i8]], title, method, example| {
        let matrix: Vec<Vec<i8>> = rows.iter().map(|row| row.to_vec()).collect();
        let figure = working(&matrix, idea).swap_remove(step).figure;
        Lesson { title, method, example, matrix, figure }
    };
    match idea {
        Idea::Saddle => with_step(
            2,
            &[&[9, -3], &[4, 1], &[-2, 0]],
            "The safe row",
            "A row is only as safe as its lowest number. Find each row's lowest, and give all ten \
             parts to the row where that is highest.",
            "The example's lowest numbers are −3, 1 and −2, so its second row gets all ten.",
        ),
        Idea::Gaps => with_step(
            3,
            &[&[3, 1], &[0, 3], &[-1, 2]],
            "Mix by gaps",
            "Strike out any row that is nowhere higher than another, and any column that is \
             nowhere lower. A row's gap is the distance between its two numbers. Each row gets the \
             other's gap, scaled to ten parts.",
            "The example's gaps are 2 and 3. Swapped and scaled, they give 6 parts and 4.",
        ),
        Idea::Chase => with_step(
            1,
            &[&[-2, 0, 4], &[3, 1, 10], &[0, 3, 5]],
            "The chase",
            "Start in any row. Go to its lowest number, then to that column's highest, then to \
             that row's lowest, until you circle. Keep only the circle's two rows and two columns, \
             and mix the rows by their gaps.",
            "The example's chase circles in its last two rows and its first two columns.",
        ),
        Idea::ColumnCheck => with_step(
            2,
            &[&[-2, 0, 4], &[5, 2, 1]],
            "Check the columns",
            "Chase, and mix. No other column may pay less than your two. One that does replaces \
             the column that slopes the same way. Then mix and check again.",
            "The example's chase gives 4 to 6. Its second column then pays only \
             0.4×0 + 0.6×2 = 1.2, and replaces its first.",
        ),
        Idea::RowCheck => with_step(
            2,
            &[&[7, 0], &[5, 3], &[1, 4]],
            "Check the rows",
            "Chase. The calculator mixes by the columns' gaps. No other row may earn more against \
             that. One that does replaces the row that slopes the same way. Check again, then mix.",
            "In the example the calculator mixes 4 to 6. The second row then earns \
             0.4×5 + 0.6×3 = 3.8, and replaces the first.",
        ),
        Idea::Swap => with_step(
            3,
            &[&[7, 0, 10], &[5, 3, 2], &[1, 4, 6]],
            "Check and swap",
            "Chase, then check the columns, then the rows. The line that fails by most replaces \
             the one that slopes the same way. Take the new gaps and repeat, until both checks pass.",
            "The example's second row earns too much, and replaces its first.",
        ),
        Idea::ThreeRows => with_step(
            0,
            &[&[4, -2, 0], &[0, 10, 2], &[0, 0, 7]],
            "Three rows",
            "Strike out, then share ten parts among three rows. Move one part so that the lowest \
             column rises. Repeat until three columns are level.",
            "The example's first column is lowest. A part moves from its third row to its first, \
             which is higher there.",
        ),
    }
}
