//! A model from a file: ours, or one of your own.

mod balloon;
pub mod from_gltf;
pub mod from_obj;
mod gltf_checks;
pub mod part;
mod write;

use std::sync::Arc;

use bytemuck::cast_slice;
use glow::{ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER, RGBA, STATIC_DRAW, TEXTURE_2D, UNSIGNED_BYTE};

use super::cameras::orbit::Orbit;
use super::solid_color::build_program;
use crate::gl::{Api, Gl, Program, Texture, UniformLocation, VertexArray};
use crate::scene::{Frame, Picture, Scene, Shaders, Step, Text};
use part::Part;

pub const STEPS: &[Step] = &[
    Step::new::<Viewer<true>>("obj").steered().antialiased(),
    Step::new::<Viewer<false>>("gltf").steered().antialiased(),
    Step::new::<Viewer<false>>("flipped").steered().antialiased(),
];

pub struct Viewer<const IS_OBJ: bool> {
    orbit: Orbit,
    /// For each part: its vertex array, its number of indices, its colour and its texture.
    parts: Vec<(VertexArray, i32, [f32; 3], Texture)>,
    u_camera: Option<UniformLocation>,
    u_color: Option<UniformLocation>,
}

fn upload_part(gl: &Gl, program: Program, part: &Part) -> Result<VertexArray, String> {
    let vertex_array = gl.create_vertex_array()?;
    gl.bind_vertex_array(Some(vertex_array));
    let lists = [
        ("a_position", 3, part.positions.as_flattened()),
        ("a_normal", 3, part.normals.as_flattened()),
        ("a_uv", 2, part.uvs.as_flattened()),
    ];
    for (name, size, numbers) in lists {
        if let Some(attribute) = gl.get_attrib_location(program, name) {
            gl.bind_buffer(ARRAY_BUFFER, Some(gl.create_buffer()?));
            gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(numbers), STATIC_DRAW);
            gl.enable_vertex_attrib_array(attribute);
            gl.vertex_attrib_pointer_f32(attribute, size, glow::FLOAT, false, 0, 0);
        }
    }
    gl.bind_buffer(ELEMENT_ARRAY_BUFFER, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, cast_slice(&part.indices), STATIC_DRAW);
    Ok(vertex_array)
}

/// A part with no image gets one white texel, so that the same shader serves every part.
fn upload_image(gl: &Gl, image: Option<&Picture>) -> Result<Texture, String> {
    let white = Picture::new(1, 1, vec![255; 4]);
    let (image, texture) = (image.unwrap_or(&white), gl.create_texture()?);
    let (width, height, texels) =
        (image.width(), image.height(), glow::PixelUnpackData::Slice(Some(image.rgba())));
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, width as i32, height as i32, 0, RGBA, UNSIGNED_BYTE, texels);
    gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::LINEAR as i32);
    if gl.api() == Api::WebGl1 && !(width.is_power_of_two() && height.is_power_of_two()) {
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE as i32);
        gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE as i32);
    }
    Ok(texture)
}

impl<const IS_OBJ: bool> Viewer<IS_OBJ> {
    pub fn new(gl: &Gl, shaders: &Shaders, model: &[Part]) -> Result<Self, String> {
        let program = build_program(gl, shaders)?;
        gl.use_program(Some(program));
        let (mut parts, mut textures) = (Vec::new(), std::collections::BTreeMap::new());
        for part in model {
            // Parts that share an image share its texture.
            let image = part.image.as_ref().map(Arc::as_ptr);
            let texture =
                textures.get(&image).copied().map_or_else(|| upload_image(gl, part.image.as_deref()), Ok)?;
            textures.insert(image, texture);
            parts.push((upload_part(gl, program, part)?, part.indices.len() as i32, part.color, texture));
        }
        gl.enable(glow::DEPTH_TEST);
        gl.clear_color(0.62, 0.8, 0.93, 1.0);
        let [u_camera, u_color] = ["u_camera", "u_color"].map(|name| gl.get_uniform_location(program, name));
        Ok(Self { orbit: Orbit::START, parts, u_camera, u_color })
    }
}

impl<const IS_OBJ: bool> Scene for Viewer<IS_OBJ> {
    fn setup(gl: &Gl, shaders: &Shaders, _: &Frame) -> Result<Self, Text> {
        // We write the file in memory, and then load it as we would anyone's.
        let model = match IS_OBJ {
            true => from_obj::load(write::obj(&balloon::parts(12)).as_bytes(), &|_| Err(Text::default()))?,
            false => from_gltf::load(&write::glb(&balloon::parts(72)), &|_| Err(Text::default()))?,
        };
        Ok(Self::new(gl, shaders, &model)?)
    }

    fn draw(&mut self, gl: &Gl, frame: &Frame) {
        self.orbit.steer(frame);
        gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        gl.uniform_matrix_4_f32_slice(
            self.u_camera.as_ref(),
            false,
            &self.orbit.matrix(frame).to_cols_array(),
        );
        for (vertex_array, count, color, texture) in &self.parts {
            gl.uniform_3_f32_slice(self.u_color.as_ref(), color);
            gl.bind_texture(TEXTURE_2D, Some(*texture));
            gl.bind_vertex_array(Some(*vertex_array));
            gl.draw_elements(glow::TRIANGLES, *count, glow::UNSIGNED_INT, 0);
        }
    }
}
