//! A colour written from 0 to 255 that reaches the canvas so, in a picture that other colours keep varied.

use super::outline::Outline;
use super::survey::Survey;
use crate::diagnostic::wording::inside::COLOR_WRITTEN_IN_BYTES;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::shader::constant;
use crate::doctor::show;
use crate::language::glsl::{Callee, Expr, ExprKind};

/// Less than this is taken for bright light.
const LEAST_BYTE: f64 = 16.0;
const LEAST_SHARE: f32 = 0.02;

pub struct Suspect<'a> {
    color: &'a Expr,
    channels: Vec<f64>,
}

pub fn suspects<'a>(outline: &Outline<'a>) -> Vec<Suspect<'a>> {
    let mut found = Vec::new();
    outline.tree.walk_expressions(&mut |color| {
        let is_written_out = matches!(&color.kind, ExprKind::Call { callee: Callee::Constructor, arguments, .. } if arguments.len() > 2);
        let Some(mut channels) = constant(color).filter(|all| is_written_out && matches!(all.len(), 3 | 4)) else { return };
        channels.truncate(3);
        if channels.iter().all(|channel| channel.fract() == 0.0 && (0.0..=255.0).contains(channel))
            && channels.iter().any(|channel| *channel >= LEAST_BYTE)
            && outline.drawn.target().is_none()
        {
            found.push(Suspect { color, channels });
        }
    });
    found
}

impl Suspect<'_> {
    pub fn judge(&self, outline: &Outline, survey: &Survey) -> Option<Diagnostic> {
        let is_near = |color: &&[f32; 4]| {
            self.channels.iter().zip(*color).all(|(a, b)| (a - f64::from(*b)).abs() <= 1.0)
        };
        let share =
            survey.colors.iter().flatten().filter(is_near).count() as f32 / survey.covered().max(1) as f32;
        let place = outline.place(self.color.span).filter(|_| share >= LEAST_SHARE)?;
        Some(
            fill!(
                COLOR_WRITTEN_IN_BYTES,
                color = show::numbers(&self.channels),
                share = show::percent(share)
            )
            .at(place),
        )
    }
}
