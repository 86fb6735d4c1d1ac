//! Something to look at: coloured boxes, all in one buffer.

use bytemuck::cast_slice;
use glam::{Vec3, vec3};

use crate::gl::{Gl, Program};

/// The vertices of the ground, and of 16 towers with a roof each.
pub const TOWN: i32 = 33 * 36;
/// Those of the clip cube's 12 edges, which come after them.
pub const BOX_EDGES: i32 = 24;

const WALLS: [Vec3; 5] = [
    vec3(1.0, 0.55, 0.45),
    vec3(0.35, 0.75, 0.85),
    vec3(1.0, 0.82, 0.45),
    vec3(0.65, 0.55, 0.95),
    vec3(0.5, 0.85, 0.65),
];

/// A position, then a colour. Each face has a shade of its own, in place of lighting.
fn add_box(vertices: &mut Vec<[Vec3; 2]>, middle: Vec3, half: Vec3, color: Vec3) {
    for (axis, side, shade) in
        [(0, 1.0, 0.62), (0, -1.0, 0.7), (1, 1.0, 1.0), (1, -1.0, 0.4), (2, 1.0, 0.88), (2, -1.0, 0.55)]
    {
        let [out, across, along] = [0, 1, 2].map(|turn| Vec3::AXES[(axis + turn) % 3]);
        for (a, b) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            let corner = side * (out + a * across) + b * along;
            vertices.push([middle + corner * half, color * shade * (0.85 + 0.15 * corner.y)]);
        }
    }
}

pub fn upload(gl: &Gl, program: Program, count: i32) -> Result<(), String> {
    let mut vertices = Vec::new();
    add_box(&mut vertices, vec3(0.0, -0.12, 0.0), vec3(1.95, 0.12, 1.95), vec3(0.3, 0.34, 0.5));
    for index in 0..16 {
        let (x, z) = ((index % 4) as f32 - 1.5, (index / 4) as f32 - 1.5);
        let height = 0.45 + 0.17 * (index * 7 % 10) as f32;
        add_box(&mut vertices, vec3(x, height / 2.0, z), vec3(0.3, height / 2.0, 0.3), WALLS[index * 3 % 5]);
        add_box(&mut vertices, vec3(x, height + 0.02, z), vec3(0.22, 0.02, 0.22), Vec3::ONE);
    }
    for axis in 0..3 {
        let [along, across, up] = [0, 1, 2].map(|turn| Vec3::AXES[(axis + turn) % 3]);
        for middle in [across + up, across - up, up - across, -across - up] {
            vertices.extend([middle - along, middle + along].map(|end| [end, vec3(1.0, 0.9, 0.5)]));
        }
    }
    let numbers: Vec<f32> = vertices[..count as usize].iter().flatten().flat_map(Vec3::to_array).collect();
    gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, cast_slice(&numbers), glow::STATIC_DRAW);

    let (size, normalized, stride) = (3, false, 24);
    for (name, offset) in [("a_position", 0), ("a_color", 12)] {
        if let Some(attribute) = gl.get_attrib_location(program, name) {
            gl.enable_vertex_attrib_array(attribute);
            gl.vertex_attrib_pointer_f32(attribute, size, glow::FLOAT, normalized, stride, offset);
        }
    }
    gl.enable(glow::DEPTH_TEST);
    gl.clear_color(0.05, 0.06, 0.1, 1.0);
    Ok(())
}
