//! Two passes: what the sun sees, and then what we see.

use glam::{Mat4, Vec3, vec3};
use glow::{DEPTH_COMPONENT, FRAMEBUFFER, TEXTURE_2D};

use super::cameras::by_hand::{look_at, orthographic};
use super::cameras::orbit::Orbit;
use super::materials::still_life::{NEAR_THINGS, still_life};
use super::scene_graphs::painter::Painter;
use super::scene_graphs::shapes::Shapes;
use crate::gl::{Api, Framebuffer, Gl, UniformLocation};
use crate::scene::{Frame, Scene, Shaders, Step};

pub const STEPS: &[Step] = &[
    Step::new::<Shadows>("depth-picture").sized(600, 600),
    Step::new::<Shadows>("acne").steered().antialiased().broken(),
    Step::new::<Shadows>("bias").steered().antialiased(),
    Step::new::<Shadows>("soft-edges").steered().antialiased(),
];

const MAP_SIDE: i32 = 1024;

/// The way to the sun, which drifts round the scene.
fn to_sun(time: f32) -> Vec3 {
    vec3((0.2 * time - 0.9).sin(), 1.0, (0.2 * time - 0.9).cos()).normalize()
}

/// The sun is a camera too. Its rays are parallel, so it is an orthographic one.
fn sun_camera(time: f32) -> Mat4 {
    orthographic(4.0, 4.0, 4.0, 16.0) * look_at(10.0 * to_sun(time), Vec3::ZERO, Vec3::Y)
}

/// A framebuffer with no colour, whose depths go into a texture. The texture stays bound.
fn create_map(gl: &Gl) -> Result<Framebuffer, String> {
    let texture = gl.create_texture()?;
    gl.bind_texture(TEXTURE_2D, Some(texture));
    let format = if gl.api() == Api::Gles3 { glow::DEPTH_COMPONENT24 } else { DEPTH_COMPONENT } as i32;
    let (level, border, empty) = (0, 0, glow::PixelUnpackData::Slice(None));
    gl.tex_image_2d(
        TEXTURE_2D,
        level,
        format,
        MAP_SIDE,
        MAP_SIDE,
        border,
        DEPTH_COMPONENT,
        glow::UNSIGNED_INT,
        empty,
    );

    // The average of two depths is the depth of nothing, so they are never filtered.
    gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::NEAREST as i32);
    gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MAG_FILTER, glow::NEAREST as i32);

    let framebuffer = gl.create_framebuffer()?;
    gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
    gl.framebuffer_texture_2d(FRAMEBUFFER, glow::DEPTH_ATTACHMENT, TEXTURE_2D, Some(texture), level);
    Ok(framebuffer)
}

struct Shadows {
    orbit: Orbit,
    shapes: Shapes,
    map: Framebuffer,
    depth: Painter,
    lit: Painter,
    u_sun_camera: Option<UniformLocation>,
    u_to_sun: Option<UniformLocation>,
}

impl Scene for Shadows {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, String> {
        let (depth, lit) = (Painter::new(gl, shaders.pass("depth")?)?, Painter::new(gl, shaders)?);
        let (shapes, map) = (Shapes::upload(gl, &still_life(0.0))?, create_map(gl)?);
        gl.enable(glow::DEPTH_TEST);
        gl.clear_color(0.05, 0.06, 0.1, 1.0);
        let [u_sun_camera, u_to_sun] =
            ["u_sun_camera", "u_to_sun"].map(|name| gl.get_uniform_location(lit.program, name));
        Ok(Self { orbit: Orbit::START, shapes, map, depth, lit, u_sun_camera, u_to_sun })
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        let (things, sun_camera) = (&still_life(frame.time)[..NEAR_THINGS], sun_camera(frame.time));

        // [first] From the sun, into the map, at the map's size.
        gl.bind_framebuffer(FRAMEBUFFER, Some(self.map));
        gl.viewport(0, 0, MAP_SIDE, MAP_SIDE);
        gl.clear(glow::DEPTH_BUFFER_BIT);
        self.depth.begin(gl, sun_camera);
        self.depth.paint(gl, &self.shapes, things);

        // [second] From the eye, onto the canvas. This program is told of the sun's camera as well.
        gl.bind_framebuffer(FRAMEBUFFER, None);
        gl.viewport(0, 0, frame.width, frame.height);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        self.orbit.steer(frame);
        self.lit.begin(gl, self.orbit.matrix(frame));
        gl.uniform_matrix_4_f32_slice(self.u_sun_camera.as_ref(), false, &sun_camera.to_cols_array());
        gl.uniform_3_f32_slice(self.u_to_sun.as_ref(), &to_sun(frame.time).to_array());
        self.lit.paint(gl, &self.shapes, things);
    }
}
