//! The full-screen shape, and the attributes that a vertex shader reads from it.

use glow::{ARRAY_BUFFER, FLOAT, STATIC_DRAW, TRIANGLE_STRIP, TRIANGLES};

use super::conventions::plain;
use super::vertex::is_uv;
use crate::gl::{ActiveAttribute, Gl};
use crate::language::Source;
use crate::language::files::scan;
use crate::scene::Frame;

/// The `--set` name for how many vertices a shader with no attributes is run for.
pub const VERTICES: &str = "vertices";

const CORNERS: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]];

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Position,
    Uv,
    Normal,
    Color,
    /// The corner's number, which 1.00 has no `gl_VertexID` for.
    Number,
}

impl Column {
    /// What an attribute is given. A lone one, or one at location 0, is the position whatever its name.
    pub fn of(attribute: &ActiveAttribute, all: &[ActiveAttribute]) -> Option<Self> {
        let named = |attribute: &ActiveAttribute| match plain(&attribute.name) {
            name if name.contains("normal") => Some(Self::Normal),
            name if name.contains("colo") => Some(Self::Color),
            _ if is_uv(&attribute.name) => Some(Self::Uv),
            name if matches!(&*name, "id" | "index" | "vertexid" | "vertexindex") => Some(Self::Number),
            name if name.contains("pos") || name.contains("vert") => Some(Self::Position),
            _ => None,
        };
        let has_position = all.iter().any(|other| named(other) == Some(Self::Position));
        named(attribute).or((!has_position && attribute.location == 0).then_some(Self::Position))
    }

    /// Points an attribute at this column of the bound buffer.
    pub fn feed(self, gl: &Gl, location: u32) {
        const COLUMN_BYTES: i32 = 16;
        gl.enable_vertex_attrib_array(location);
        gl.vertex_attrib_pointer_f32(location, 4, FLOAT, false, 5 * COLUMN_BYTES, self as i32 * COLUMN_BYTES);
    }
}

/// Fills a buffer with the four corners, and leaves it bound. Their positions span the `quad`.
pub fn upload_quad(gl: &Gl, [one, other]: [[f32; 2]; 2], from_top: bool) -> Result<(), String> {
    let vertices = [0, 1, 2, 3].map(|number| {
        let [x, y] = CORNERS[number];
        let (u, v) = (x * 0.5 + 0.5, if from_top { 0.5 - y * 0.5 } else { y * 0.5 + 0.5 });
        let along = |axis: usize, side: f32| {
            if side < 0.0 { one[axis].min(other[axis]) } else { one[axis].max(other[axis]) }
        };
        [
            [along(0, x), along(1, y), 0.0, 1.0],
            [u, v, 0.0, 1.0],
            [0.0, 0.0, 1.0, 0.0],
            [1.0; 4],
            [number as f32; 4],
        ]
    });
    gl.bind_buffer(ARRAY_BUFFER, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, bytemuck::cast_slice(&vertices), STATIC_DRAW);
    Ok(())
}

/// How many vertices the shader expects: the quad's, or with no attributes, as many as it lists itself.
pub fn vertex_count(vertex: &Source, has_attributes: bool) -> i32 {
    if has_attributes {
        return CORNERS.len() as i32;
    }
    let code = scan::without_comments(vertex.text());
    let tokens: Vec<&str> = scan::tokens(&code).collect();
    let listed = (0..tokens.len()).find_map(|index| match tokens[index..] {
        ["vec2" | "vec3" | "vec4", "[", length, "]", "(", ..]
        | ["vec2" | "vec3" | "vec4", _, "[", length, "]", "=", ..] => length.parse().ok(),
        _ => None,
    });
    listed.unwrap_or(3)
}

/// Four vertices are a strip, as a quad's are. Any other number are separate triangles.
pub fn draw(gl: &Gl, count: i32, frame: &Frame) {
    let count = frame.setting(VERTICES).map_or(count, |count| count as i32);
    gl.draw_arrays(if count == 4 { TRIANGLE_STRIP } else { TRIANGLES }, 0, count);
}
