//! Single pixels, large.

use egui::{Color32, Mesh, Rect, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::picture::Picture;
use crate::studio::theme;

/// How many pixels are shown on each side of the middle one.
const REACH: i32 = 5;
const CELL: f32 = 11.0;
pub const SIDE: f32 = (2 * REACH + 1) as f32 * CELL;

/// Shows the pixels around one, and returns any that is clicked. All are counted from the bottom left.
pub fn show(ui: &mut Ui, picture: &Picture, (x, y): (u32, u32)) -> Option<(u32, u32)> {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::click());
    let cell = |dx: i32, dy: i32| {
        Rect::from_center_size(rect.center() + vec2(dx as f32, -dy as f32) * CELL, Vec2::splat(CELL))
    };
    let (mut mesh, mut clicked) = (Mesh::default(), None);
    mesh.add_colored_rect(rect, theme::WELL);
    for (dx, dy) in (-REACH..=REACH).flat_map(|dy| (-REACH..=REACH).map(move |dx| (dx, dy))) {
        let place = x.checked_add_signed(dx).zip(y.checked_add_signed(dy));
        let Some((x, y)) = place.filter(|(x, y)| *x < picture.width() && *y < picture.height()) else {
            continue;
        };
        let ([red, green, blue, _], cell) = (picture.pixel(x, y), cell(dx, dy));
        mesh.add_colored_rect(
            Rect::from_min_max(cell.min, cell.max - Vec2::ONE),
            Color32::from_rgb(red, green, blue),
        );
        if response.clicked() && response.interact_pointer_pos().is_some_and(|pointer| cell.contains(pointer))
        {
            clicked = Some((x, y));
        }
    }
    ui.painter().add(mesh);
    ui.painter().rect_stroke(cell(0, 0), 0, Stroke::new(2.0, Color32::BLACK), StrokeKind::Outside);
    ui.painter().rect_stroke(cell(0, 0), 0, Stroke::new(1.0, Color32::WHITE), StrokeKind::Outside);
    clicked
}

/// A pixel's place, and its channels out of 255.
pub fn reading(ui: &mut Ui, (x, y): (u32, u32), color: [u8; 4]) {
    let [red, green, blue, alpha] = color;
    let words = format!("x {x}  y {y}\nr {red:<3}  g {green}\nb {blue:<3}  a {alpha}");
    ui.label(RichText::new(words).font(theme::SMALL_CODE).line_height(Some(theme::CODE_LINE)));
}
