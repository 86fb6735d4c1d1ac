//! Experiments on programs that make several draws.

use glow::*;

use super::probe::Fate;
use super::{Alteration, Fragment, Probe, Query, Replay, replay};
use crate::gl::{Api, Canvas, Gl, Program};
use crate::language::instrument::Mode;

const VERTEX: &str = "attribute vec3 a_corner; varying float v_depth;
    void main() { v_depth = a_corner.z; gl_Position = vec4(a_corner, 1.0); }";
const FRAGMENT: &str =
    "precision highp float; varying float v_depth; uniform float u_red; uniform sampler2D u_image;
    void main() {
        float depth = v_depth;
        if (depth < -0.5 && gl_FragCoord.y < 4.0) discard;
        gl_FragColor = vec4(u_red, depth, texture2D(u_image, vec2(0.5)).b, 1.0);
    }";

/// Covers the canvas at depths 0.5, 0.25 and 0.75, then its left half at -0.75.
#[rustfmt::skip]
const CORNERS: [[f32; 3]; 12] = [
    [-1.0, -1.0, 0.5], [3.0, -1.0, 0.5], [-1.0, 3.0, 0.5],
    [-1.0, -1.0, 0.25], [3.0, -1.0, 0.25], [-1.0, 3.0, 0.25],
    [-1.0, -1.0, 0.75], [3.0, -1.0, 0.75], [-1.0, 3.0, 0.75],
    [0.0, -3.0, -0.75], [0.0, 3.0, -0.75], [-9.0, 0.0, -0.75],
];

/// A WebGL1 canvas of 8x8 with the depth test on, and a white texture that WebGL1 alone reads as black.
fn start() -> (Gl, Program) {
    let gl = Gl::headless(Canvas::new(Api::WebGl1, 8, 8)).unwrap();
    let program = gl.create_program().unwrap();
    for (stage, text) in [(VERTEX_SHADER, VERTEX), (FRAGMENT_SHADER, FRAGMENT)] {
        let shader = gl.create_shader(stage).unwrap();
        gl.shader_source(shader, text);
        gl.compile_shader(shader);
        gl.attach_shader(program, shader);
    }
    gl.bind_attrib_location(program, 3, "a_corner");
    gl.link_program(program);
    gl.use_program(Some(program));
    gl.bind_buffer(ARRAY_BUFFER, gl.create_buffer().ok());
    gl.buffer_data_u8_slice(ARRAY_BUFFER, bytemuck::cast_slice(&CORNERS), STATIC_DRAW);
    gl.enable_vertex_attrib_array(3);
    gl.vertex_attrib_pointer_f32(3, 3, FLOAT, false, 0, 0);
    gl.bind_texture(TEXTURE_2D, gl.create_texture().ok());
    let white = PixelUnpackData::Slice(Some(&[255; 12]));
    gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, 3, 1, 0, RGBA, UNSIGNED_BYTE, white);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
    gl.enable(DEPTH_TEST);
    gl.begin_frame();
    (gl, program)
}

/// Draws some of the triangles, and gives the call's index.
fn draw((gl, program): &(Gl, Program), triangles: std::ops::Range<i32>, red: f32) -> usize {
    gl.uniform_1_f32(gl.get_uniform_location(*program, "u_red").as_ref(), red);
    gl.draw_arrays(TRIANGLES, triangles.start * 3, triangles.len() as i32 * 3);
    gl.recording().calls.len() - 1
}

fn probe(gl: &Gl, x: u32, y: u32) -> Probe {
    replay(&gl.recording(), |replay| replay.probe(&Query::at(x, y))).unwrap()
}

#[test]
fn the_probe_follows_the_fragment_that_decides_the_pixel() {
    let scene @ (gl, _) = &start();
    draw(scene, 0..3, 0.2);
    draw(scene, 2..3, 0.4);
    draw(scene, 3..4, 0.6);
    let picture = gl.picture();
    for (x, y, number, others) in [
        (6, 6, 1, vec![Fate::Hidden]),
        (1, 6, 3, vec![Fate::Drawn, Fate::Hidden]),
        (1, 1, 1, vec![Fate::Hidden, Fate::Discarded]),
    ] {
        let probe = probe(gl, x, y);
        assert_eq!((probe.color, probe.draw.as_ref().unwrap().number), (picture.pixel(x, y), number));
        assert_eq!(probe.others.iter().map(|other| other.fate).collect::<Vec<_>>(), others);
        assert_eq!(postcard::from_bytes(&postcard::to_stdvec(&probe).unwrap()), Ok(probe));
    }
    let shown = replay(&gl.recording(), |replay| replay.show("depth", None)).unwrap();
    assert_eq!([(1, 1), (1, 6)].map(|(x, y)| shown.picture.pixel(x, y)[0]), [255, 0]);
    gl.clear(COLOR_BUFFER_BIT);
    assert_eq!(probe(gl, 1, 6).fate, Fate::Cleared);
}

#[test]
fn a_draw_that_writes_no_depth_is_tested_against_earlier_ones() {
    let scene @ (gl, _) = &start();
    draw(scene, 0..1, 0.2);
    gl.depth_mask(false);
    draw(scene, 1..3, 0.4);
    draw(scene, 3..4, 0.6);
    assert_eq!(probe(gl, 6, 6).output, Some([0.4, 0.25, 0.0, 1.0]));
}

#[test]
fn experiments_share_a_context_and_leave_the_replay_as_it_was() {
    let scene @ (gl, _) = &start();
    let half = draw(scene, 3..4, 7.0);
    draw(scene, 0..1, 0.2);
    gl.bind_buffer(ELEMENT_ARRAY_BUFFER, gl.create_buffer().ok());
    gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, &[8, 7, 6, 7, 0, 1], STATIC_DRAW);
    gl.draw_elements(POINTS, 6, UNSIGNED_BYTE, 0);
    let (picture, recording) = (gl.picture(), gl.recording().clone());
    let points = recording.calls.len() - 1;
    let check = |replay: &mut Replay| {
        let output = replay.fragments(half, Mode::Output, &[])?.pixels;
        let expected = [Fragment::Discarded, Fragment::Uncovered, Fragment::Color([7.0, -0.75, 0.0, 1.0])];
        assert_eq!([output[0], output[7], output[56]], expected);
        let positions = replay.positions(points, 5)?;
        assert_eq!(positions, [8, 7, 6, 7, 0].map(|id| CORNERS[id]).map(|[x, y, z]| [x, y, z, 1.0]));
        assert_eq!(replay.picture_before(half)?.pixel(0, 7), [0; 4]);
        assert_eq!(replay.picture_before(recording.calls.len())?, picture);
        let flat = replay.picture_with(&[Alteration::Disable { draw: None, capability: DEPTH_TEST }])?;
        assert_eq!((picture.pixel(0, 7)[0], flat.pixel(0, 7)[0]), (255, 51));
        Ok(())
    };
    replay(&recording, check).unwrap();
    assert_eq!(gl.picture(), picture);
}
