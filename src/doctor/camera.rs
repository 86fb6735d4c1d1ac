//! Takes a matrix apart into the camera that it holds.

use glam::{Mat4, Vec3};

use super::case::{Case, Drawn};
use super::shader::Code;
use super::{names, show};
use crate::diagnostic::{Text, fill};
use crate::language::Stage;

const CAMERA: Text = Text::new(
    "`{name}` holds a camera that sees {degrees}° from top to bottom, at distances from {near} to {far}",
    "`{name}` 里的相机上下视角为 {degrees}°，能看到距离 {near} 到 {far} 之间的东西",
);

/// What 32-bit floats leave of a right angle or a zero.
pub const SLACK: f32 = 1e-4;

/// A square matrix that a draw's vertex shader reads. One of 2 or 3 columns is filled out with the identity.
pub struct Transform<'a> {
    pub name: &'a str,
    pub side: usize,
    pub matrix: Mat4,
    /// The call that set it.
    pub set: usize,
}

/// A perspective projection, perhaps times a turn, a move and an even scale.
pub struct Camera {
    /// 1 / tan(half the vertical field of view). Its sign is known only for a projection alone.
    pub focus: f32,
    pub aspect: f32,
    pub near: f32,
    pub far: f32,
    pub is_projection_alone: bool,
}

pub fn transforms<'a>(case: &Case, drawn: &'a Drawn) -> Vec<Transform<'a>> {
    let Some(code) = drawn.shader(Stage::Vertex) else { return Vec::new() };
    let square = drawn.uniforms().filter(|(uniform, ..)| {
        uniform.ty.columns > 1 && uniform.ty.columns == uniform.ty.rows && uniform.array_length.is_none()
    });
    let placing = square
        .filter(|(uniform, ..)| code.uses(&uniform.name) && !names::is_transposed_on_purpose(&uniform.name));
    placing
        .filter_map(|(uniform, slot, numbers)| {
            let (side, mut cells) = (usize::from(uniform.ty.rows), Mat4::IDENTITY.to_cols_array());
            numbers?
                .into_iter()
                .enumerate()
                .for_each(|(at, number)| cells[at / side * 4 + at % side] = number as f32);
            let set = case.log.last_before(slot, drawn.index)?;
            Some(Transform { name: &uniform.name, side, matrix: Mat4::from_cols_array(&cells), set })
        })
        .collect()
}

impl Camera {
    pub fn of(matrix: Mat4) -> Option<Self> {
        let [across, up, depth, ahead] = [0, 1, 2, 3].map(|row| matrix.row(row).truncate());
        let is_square = |a: Vec3, b: Vec3| a.dot(b).abs() < SLACK * a.length() * b.length();
        let slope = depth.dot(ahead) / ahead.length_squared();
        let is_camera = is_square(across, up)
            && is_square(across, ahead)
            && is_square(up, ahead)
            && (depth - slope * ahead).length() < SLACK * ahead.length();
        // Depth runs as `slope + lift / w`, from -1 at the near plane to 1 at the far one.
        let lift = matrix.w_axis.z - slope * matrix.w_axis.w;
        let is_projection_alone = ahead.abs() == Vec3::Z
            && up.abs().normalize() == Vec3::Y
            && matrix.w_axis.truncate().truncate().length() == 0.0
            && matrix.w_axis.w == 0.0;
        let focus = if is_projection_alone { up.y } else { up.length() / ahead.length() };
        is_camera.then(|| Self {
            focus,
            aspect: up.length() / across.length(),
            near: lift / (-1.0 - slope),
            far: lift / (1.0 - slope),
            is_projection_alone,
        })
    }

    pub fn degrees(&self) -> f32 {
        2.0 * self.focus.abs().recip().atan().to_degrees()
    }

    pub fn describe(&self, name: &str) -> Text {
        let far = if self.far > 0.0 { self.far } else { f32::INFINITY };
        fill!(
            CAMERA,
            name = name,
            degrees = show::number(self.degrees()),
            near = show::number(self.near),
            far = show::number(far)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_camera_is_found_behind_a_turn_a_move_and_a_scale() {
        let (focus, near, far) = (0.5f32.tan().recip(), 0.5, 40.0);
        let depth = [(near + far) / (near - far), 2.0 * near * far / (near - far)];
        let columns = [
            [focus / 1.5, 0.0, 0.0, 0.0],
            [0.0, focus, 0.0, 0.0],
            [0.0, 0.0, depth[0], -1.0],
            [0.0, 0.0, depth[1], 0.0],
        ];
        let model = Mat4::from_translation(Vec3::new(1.0, 2.0, -9.0))
            * Mat4::from_rotation_x(0.7)
            * Mat4::from_scale(Vec3::splat(3.0));
        let camera = Camera::of(Mat4::from_cols_array_2d(&columns) * model).unwrap();
        for (found, given) in
            [(camera.focus, focus), (camera.aspect, 1.5), (camera.near, near), (camera.far, far)]
        {
            assert!((found - given).abs() < 1e-3, "{found} for {given}");
        }
        assert!(!camera.is_projection_alone && Camera::of(model).is_none());
    }
}
