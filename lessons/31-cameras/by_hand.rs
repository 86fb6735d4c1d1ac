//! The three matrices of a camera, with nothing hidden.

use glam::{Mat4, Vec3};

/// Squeezes a box in front of the eye into the clip cube. Each line is a column.
#[rustfmt::skip]
pub fn orthographic(half_width: f32, half_height: f32, near: f32, far: f32) -> Mat4 {
    Mat4::from_cols_array(&[
        1.0 / half_width, 0.0, 0.0, 0.0,
        0.0, 1.0 / half_height, 0.0, 0.0,
        0.0, 0.0, 2.0 / (near - far), 0.0,
        0.0, 0.0, (far + near) / (near - far), 1.0,
    ])
}

/// A projection matrix. Its -1 copies the distance into w, and GL then divides by w.
#[rustfmt::skip]
pub fn perspective(field_of_view: f32, aspect: f32, near: f32, far: f32) -> Mat4 {
    let zoom = 1.0 / (field_of_view / 2.0).tan();
    Mat4::from_cols_array(&[
        zoom / aspect, 0.0, 0.0, 0.0,
        0.0, zoom, 0.0, 0.0,
        0.0, 0.0, (far + near) / (near - far), -1.0,
        0.0, 0.0, 2.0 * far * near / (near - far), 0.0,
    ])
}

/// A view matrix: it moves the world so that the eye is at the origin and looks along -z.
#[rustfmt::skip]
pub fn look_at(eye: Vec3, target: Vec3, up: Vec3) -> Mat4 {
    let back = (eye - target).normalize();
    let right = up.cross(back).normalize();
    let above = back.cross(right);
    Mat4::from_cols_array(&[
        right.x, above.x, back.x, 0.0,
        right.y, above.y, back.y, 0.0,
        right.z, above.z, back.z, 0.0,
        -right.dot(eye), -above.dot(eye), -back.dot(eye), 1.0,
    ])
}
