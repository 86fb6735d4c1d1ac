//! A camera that circles a point. Every later lesson looks through it.

use glam::camera::rh::{proj::opengl::perspective, view::look_at_mat4};
use glam::{Mat4, Vec2, Vec3, vec2, vec3};

use crate::scene::Frame;

const TARGET: Vec3 = vec3(0.0, 0.9, 0.0);

pub struct Orbit {
    /// Round the target, and up from the ground, in radians.
    yaw: f32,
    pitch: f32,
    distance: f32,
    /// Where the pointer was in the frame before, if its button was down.
    pointer: Option<Vec2>,
}

impl Orbit {
    pub const START: Self = Self { yaw: 0.6, pitch: 0.4, distance: 9.0, pointer: None };

    /// A drag turns it, and so do W, A, S and D. Z and X move it in and out.
    pub fn steer(&mut self, frame: &Frame) {
        let pointer = frame.pressed_at.map(|_| Vec2::from(frame.mouse));
        let dragged = pointer.zip(self.pointer).map_or(Vec2::ZERO, |(now, before)| now - before);
        self.pointer = pointer;

        let keys =
            |more, less| frame.delta * (f32::from(frame.is_held(more)) - f32::from(frame.is_held(less)));
        let turn = 1.5 * vec2(keys("D", "A"), keys("W", "S")) - 4.0 * dragged / frame.height as f32;
        self.yaw += turn.x;
        self.pitch = (self.pitch + turn.y).clamp(0.05, 1.5); // short of straight down
        self.distance = (self.distance * keys("X", "Z").exp()).clamp(4.0, 20.0);
    }

    /// Where two angles and a distance put the eye.
    pub fn eye(&self) -> Vec3 {
        let level = self.pitch.cos();
        TARGET + self.distance * vec3(level * self.yaw.sin(), self.pitch.sin(), level * self.yaw.cos())
    }

    pub fn view(&self) -> Mat4 {
        look_at_mat4(self.eye(), TARGET, Vec3::Y)
    }

    /// The lens and the view in one.
    pub fn matrix(&self, frame: &Frame) -> Mat4 {
        lens(frame, 0.5) * self.view()
    }
}

pub fn lens(frame: &Frame, near: f32) -> Mat4 {
    perspective(35_f32.to_radians(), frame.width as f32 / frame.height as f32, near, 100.0)
}
