//! The window's icon.

use super::face::GOLD;
use super::geometry::{Rect, Viewport, point};
use super::paint::raster::{GlyphCache, Tile};
use super::scene::{Colour, Outline, Scene, rgb};

pub const SIZE: usize = 64;

/// Rows of `0xAARRGGBB`.
pub fn pixels() -> Vec<u32> {
    let mut scene = Scene::default();
    draw(&mut scene);
    let (viewport, side) = (Viewport { width: 2 * SIZE, height: SIZE }, SIZE as f32);
    let middle = Rect::new(side / 2.0, 0.0, side, side);
    let Some(mut tile) = Tile::new(viewport, middle, Colour(0)) else { return Vec::new() };
    scene.drawn.iter().for_each(|shape| tile.draw(shape, &mut GlyphCache::default()));
    let colours = tile.pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    colours
        .map(|colour| {
            u32::from_be_bytes([colour.alpha(), colour.red(), colour.green(), colour.blue()])
        })
        .collect()
}

/// A calculator reduced to what shows at the size of an icon, in the middle of the stage.
fn draw(scene: &mut Scene) {
    let case = Rect::new(290.0, 10.0, 520.0, 780.0);
    scene.fill(Outline::rounded(case, 70.0), rgb(0x26_24_23));
    scene.stroke(Outline::rounded(case.inset(8.0), 64.0), rgb(0x6A_66_63), 14.0);
    scene.fill(Outline::rounded(Rect::new(340.0, 70.0, 420.0, 180.0), 20.0), rgb(0xB4_BD_A5));
    for goose in [
        [point(470.0, 105.0), point(540.0, 160.0), point(470.0, 215.0)],
        [point(470.0, 160.0), point(540.0, 160.0), point(640.0, 160.0)],
    ] {
        scene.stroke(Outline::line(&goose), rgb(0x1B_20_1D), 26.0);
    }
    for (row, column) in (0..3_u8).flat_map(|row| (0..3_u8).map(move |column| (row, column))) {
        let key = Rect::new(
            345.0 + 150.0 * f32::from(column),
            315.0 + 150.0 * f32::from(row),
            110.0,
            100.0,
        );
        scene.fill(
            Outline::rounded(key, 18.0),
            if (row, column) == (0, 0) { GOLD } else { rgb(0x8C_8C_90) },
        );
    }
}
