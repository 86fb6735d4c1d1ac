//! Buttons whose signs are painted, since no font can be counted on to have them.

use egui::{Button, Pos2, Response, Shape, Stroke, Ui, vec2};

use crate::studio::theme;

#[derive(Clone, Copy)]
pub enum Icon {
    Contents,
    Previous,
    Next,
    Play,
    Pause,
    FrameBack,
    FrameOn,
}

pub fn button(ui: &mut Ui, icon: Icon, is_enabled: bool, tip: &str) -> Response {
    let response = ui.add_enabled(is_enabled, Button::new("").min_size(vec2(28.0, 24.0))).on_hover_text(tip);
    let color = if is_enabled { theme::TEXT } else { theme::FAINT };
    let at = |(x, y): (f32, f32)| response.rect.center() + vec2(x, y);
    let line = |points: &[(f32, f32)], width| {
        Shape::line(points.iter().copied().map(at).collect::<Vec<Pos2>>(), Stroke::new(width, color))
    };
    let bar = |x, width| line(&[(x, -5.0), (x, 5.0)], width);
    let arrow = |base, tip| {
        Shape::convex_polygon([(base, -5.5), (tip, 0.0), (base, 5.5)].map(at).into(), color, Stroke::NONE)
    };
    ui.painter().extend(match icon {
        Icon::Contents => [-4.0, 0.0, 4.0].map(|y| line(&[(-6.0, y), (6.0, y)], 1.5)).into(),
        Icon::Previous => vec![line(&[(2.5, -5.0), (-2.5, 0.0), (2.5, 5.0)], 1.6)],
        Icon::Next => vec![line(&[(-2.5, -5.0), (2.5, 0.0), (-2.5, 5.0)], 1.6)],
        Icon::Play => vec![arrow(-4.0, 6.0)],
        Icon::Pause => vec![bar(-3.0, 3.0), bar(3.0, 3.0)],
        Icon::FrameBack => vec![arrow(1.0, -6.0), bar(4.0, 2.0)],
        Icon::FrameOn => vec![bar(-4.0, 2.0), arrow(-1.0, 6.0)],
    });
    response
}
