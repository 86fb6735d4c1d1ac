//! Projections and turns made from the wrong numbers.

use glam::Mat4;

use super::suspicion;
use crate::diagnostic::wording::doctor::*;
use crate::diagnostic::{Diagnostic, fill};
use crate::doctor::camera::{Camera, SLACK, Transform, transforms};
use crate::doctor::case::{Case, Drawn};
use crate::doctor::mend::Mend;
use crate::doctor::shader::{Code, built_in, passed_on};
use crate::doctor::{names, show};
use crate::gl::Command;

/// Tries a test on each camera that a draw's vertex shader reads.
fn find(
    case: &Case,
    drawn: &Drawn,
    test: impl Fn(&str, &Camera) -> Option<Diagnostic>,
) -> Option<Diagnostic> {
    transforms(case, drawn).into_iter().find_map(|Transform { name, matrix, set, .. }| {
        Some(test(name, &Camera::of(matrix)?)?.at(case.place(set)).with_call(case.name(set)))
    })
}

fn is_whole(number: f32) -> bool {
    (number - number.round()).abs() < 20.0 * SLACK
}

/// Its field of view is the picture's aspect, and its aspect a round angle.
fn is_swapped(drawn: &Drawn, camera: &Camera) -> bool {
    let [.., width, height] = drawn.state.pipeline.viewport;
    let is_aspect = (camera.degrees().to_radians() * height as f32 / width as f32 - 1.0).abs() < 0.01;
    let fits = (camera.aspect * height as f32 / width as f32 - 1.0).abs() < 0.05;
    is_aspect && !fits && is_whole(camera.aspect.to_degrees() / 5.0)
}

pub fn field_of_view(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    find(case, drawn, |name, camera| {
        let degrees = camera.degrees();
        let meant = degrees.to_degrees();
        if degrees < 2.2 && (meant / 5.0 - (meant / 5.0).round()).abs() < 0.01 && meant > 19.0 {
            return Some(fill!(
                FIELD_TOO_NARROW,
                name = name,
                degrees = show::number(degrees),
                meant = meant.round()
            ));
        }
        if is_swapped(drawn, camera) {
            let (aspect, degrees) = (show::number(degrees.to_radians()), camera.aspect.to_degrees().round());
            return Some(fill!(FIELD_AND_ASPECT_SWAPPED, name = name, aspect = aspect, degrees = degrees));
        }
        let focus_of = |typed: &f32| (typed / 2.0).tan().recip();
        let mut usual = (2..=24).map(|step| 5.0 * step as f32);
        let typed = usual
            .find(|typed| (focus_of(typed).abs() / camera.focus.abs() - 1.0).abs() < SLACK / 10.0)
            .filter(|_| !is_whole(degrees))?;
        let found = fill!(FIELD_IN_DEGREES, name = name, typed = typed, degrees = show::number(degrees));
        // 45 radians happen to give a good camera, and many a page counts on it.
        Some(if focus_of(&typed) > 0.0 && (degrees - typed).abs() < 15.0 { suspicion(found) } else { found })
    })
}

pub fn aspect(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let [.., width, height] = drawn.state.pipeline.viewport;
    let canvas = drawn.state.canvas;
    let shown = case.page.and_then(|page| page.shown_size).unwrap_or((canvas.width, canvas.height));
    let stretch = (shown.0 as f32) / (canvas.width as f32) * (canvas.height as f32) / (shown.1 as f32);
    let fitting = (width as f32) / (height as f32) * stretch;
    let is_near = |a: f32, b: f32| (a / b).ln().abs() < 0.1;
    (drawn.target().is_none() && fitting.is_normal()).then_some(())?;
    let cameras: Vec<_> =
        transforms(case, drawn).iter().filter_map(|transform| Camera::of(transform.matrix)).collect();
    // A second camera may be a light's, and a stretch by CSS is a fault of its own.
    cameras
        .iter()
        .all(|camera| !is_near(camera.aspect, fitting) && !is_near(camera.aspect, fitting / stretch))
        .then_some(())?;
    find(case, drawn, |name, camera| {
        let is_usual_slip =
            [1.0, fitting.recip(), 2.0].iter().any(|slip| (camera.aspect - slip).abs() < SLACK);
        // In a product, a model that is stretched looks the same.
        ((camera.is_projection_alone || is_usual_slip) && !is_swapped(drawn, camera)).then(|| {
            let size = show::size((((width as f32) * stretch).round() as i32, height));
            fill!(
                WRONG_ASPECT,
                name = name,
                aspect = show::number(camera.aspect),
                size = size,
                fitting = show::number(fitting)
            )
        })
    })
}

pub fn planes(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    let keeps_nearest = drawn.is_enabled(glow::DEPTH_TEST)
        && matches!(drawn.state.pipeline.depth_func, glow::LESS | glow::LEQUAL);
    find(case, drawn, |name, camera| {
        let (near, far) = (show::number(camera.near), show::number(camera.far));
        match camera.near {
            _ if !keeps_nearest && !case.is_blank() => None,
            distance if distance.abs() < 1e-12 || distance < 0.0 && camera.is_projection_alone => {
                Some(fill!(NEAR_IS_ZERO, name = name, near = near))
            }
            distance if camera.far > 0.0 && distance > camera.far && keeps_nearest => {
                Some(fill!(PLANES_SWAPPED, name = name, near = near, far = far))
            }
            distance if camera.is_projection_alone && distance < 5e-5 => {
                let matrix = transforms(case, drawn).into_iter().find(|one| one.name == name)?.matrix;
                let mended = Mend::of(case).set(name, with_near(matrix, 0.01).map(f64::from).to_vec());
                mended.effect().proves(fill!(NEAR_TOO_CLOSE, name = name, near = near))
            }
            _ => None,
        }
    })
}

/// The same projection with another near plane, and no far one: a tiny `near` leaves no trace of that.
fn with_near(mut projection: Mat4, near: f32) -> [f32; 16] {
    (projection.z_axis.z, projection.w_axis.z) = (-1.0, -2.0 * near);
    projection.to_cols_array()
}

/// The usual angles, in degrees.
fn usual_turns() -> impl Iterator<Item = f32> {
    [30.0, 45.0, 60.0, 90.0, 120.0, 135.0, 180.0, 270.0, 360.0].into_iter()
}

fn in_degrees(case: &Case, name: &str, typed: f32, set: usize) -> Diagnostic {
    let degrees = show::number(typed.to_degrees().rem_euclid(360.0));
    fill!(TURN_IN_DEGREES, name = name, typed = typed, degrees = degrees)
        .at(case.place(set))
        .with_call(case.name(set))
}

/// A matrix turns by one of the usual numbers of degrees, taken as radians.
pub fn turn(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    transforms(case, drawn).into_iter().find_map(|Transform { name, matrix, set, side }| {
        let axes =
            [matrix.x_axis, matrix.y_axis, matrix.z_axis].map(|axis| axis.truncate().normalize_or_zero());
        // The third column of a mat3 for the plane is a move.
        let is_flat = side < 4 && axes[0].z == 0.0 && axes[1].z == 0.0;
        let cosine = if is_flat { axes[0].x } else { (axes[0].x + axes[1].y + axes[2].z - 1.0) / 2.0 };
        let typed = usual_turns()
            .find(|typed| (typed.cos() - cosine).abs() < 2e-6 && axes[0].dot(axes[1]).abs() < SLACK)?;
        stands_still(case, set).then(|| in_degrees(case, name, typed, set))
    })
}

/// A uniform that holds such a number goes straight into a sine.
pub fn angle(case: &Case, drawn: &Drawn) -> Option<Diagnostic> {
    drawn.uniforms().filter(|(uniform, ..)| !names::is_progress(&uniform.name)).find_map(|(uniform, slot, numbers)| {
        let [typed] = numbers?[..] else { return None };
let typed = typed as f32;
        usual_turns().find(|usual| *usual == typed.abs())?;
        let sine = drawn.shaders().find_map(|code| {
            let is_sine = |part: &_| matches!(built_in(part), Some(("sin" | "cos", [angle])) if passed_on(code, angle).is_some_and(|read| *read.name == *uniform.name));
            code.place(code.parts(is_sine).first()?.span)
        })?;
        let set = case.log.last_before(slot, drawn.index).filter(|set| stands_still(case, *set))?;
        Some(in_degrees(case, &uniform.name, typed, set).with_related(sine, show::READ_HERE))
    })
}

/// An angle that runs with the clock passes through every value.
fn stands_still(case: &Case, set: usize) -> bool {
    let location =
        |command: &Command| if let Command::Uniform { location, .. } = command { *location } else { None };
    let mut earlier = case.calls[..set].iter().filter(|call| {
        call.site == case.calls[set].site && location(&call.command) == location(case.command(set))
    });
    earlier.next().is_none_or(|call| call.command == *case.command(set))
}
