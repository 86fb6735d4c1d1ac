//! A recording stays small, and still holds every cause and replays to the same picture.

use glow::*;

use super::*;
use crate::inspect;

const SAMPLED: &str = "uniform sampler2D image; void main() { gl_FragColor = texture2D(image, vec2(0.5)); }";

fn assert_replays(gl: &Gl) {
    let recording = &*gl.recording();
    let replayed = inspect::replay(recording, |replay| replay.picture_before(recording.calls.len()));
    assert_eq!(replayed.unwrap().rgba(), gl.picture().rgba());
}

/// How many calls the recording holds at most, in the first and in the second half of the frames.
fn run(gl: &Gl, frames: usize, mut frame: impl FnMut(usize)) -> [usize; 2] {
    let mut most = [0; 2];
    for index in 0..frames {
        gl.begin_frame();
        frame(index);
        most[2 * index / frames] = most[2 * index / frames].max(gl.recording().calls.len());
    }
    most
}

#[test]
fn what_was_set_long_ago_is_still_known() {
    let gl = context(Api::WebGl1);
    cover(&gl, SAMPLED);
    texture(&gl, TEXTURE_2D);
    run(&gl, 400, |frame| {
        match frame {
            2 => upload(&gl, BYTES, [1, 1], Some(&GREEN_PIXEL)),
            199 => assert_eq!(drawn(&gl), GREEN_PIXEL),
            200 => gl.color_mask(false, false, false, false),
            _ => {}
        }
        gl.draw_arrays(TRIANGLES, 0, 3);
        assert!(frame != 198 || gl.diagnose().is_empty(), "{:?}", gl.diagnose());
    });
    assert_eq!(gl.diagnose()[0].code, "color-masked");
}

#[test]
fn an_old_refusal_is_kept_once() {
    let gl = context(Api::WebGl1);
    cover(&gl, "void main() { gl_FragColor = vec4(1); }");
    let [early, late] = run(&gl, 600, |frame| {
        (frame > 3 && frame < 300).then(|| gl.depth_func(RGBA));
        gl.draw_arrays(TRIANGLES, 0, 3);
    });
    assert!(late <= early);
    assert_eq!(gl.diagnose()[0].call.as_deref(), Some("depthFunc"));
}

#[test]
fn objects_that_come_and_go_leave_nothing_behind() {
    let gl = context(Api::Gles3);
    let program = cover(
        &gl,
        "uniform sampler2D image; out vec4 color; void main() { color = texture(image, vec2(0.5)); }",
    );
    let mut last = None;
    let [early, late] = run(&gl, 600, |frame| {
        let array = gl.create_vertex_array().unwrap();
        gl.bind_vertex_array(Some(array));
        let (corners, image) = (feed(&gl, 0, 2, &CORNERS), texture(&gl, TEXTURE_2D));
        upload(&gl, BYTES, [1, 1], Some(&[frame as u8; 4]));
        if frame % 20 == 0 {
            let old = gl.get_attached_shaders(program)[0];
            let shader = gl.create_shader(VERTEX_SHADER).unwrap();
            gl.shader_source(shader, &gl.get_shader_source(old));
            gl.compile_shader(shader);
            gl.delete_shader(old);
            gl.detach_shader(program, old);
            gl.attach_shader(program, shader);
            gl.link_program(program);
        }
        gl.uniform_1_i32(gl.get_uniform_location(program, "image").as_ref(), 0);
        if let Some((array, corners, image)) = last.replace((array, corners, image)) {
            gl.delete_buffer(corners);
            gl.delete_vertex_array(array);
            gl.delete_texture(image);
        }
        gl.draw_arrays(TRIANGLES, 0, 3);
    });
    assert!(late <= early + 20 && late < 1000, "{early} {late}");
    let state = gl.state();
    assert!(
        state.vertices.buffers.len() <= 4
            && state.images.textures.len() <= 3
            && state.programs.shaders.len() == 2
    );
    assert_replays(&gl);
}

#[test]
fn what_the_gpu_has_built_up_is_replayed() {
    let gl = context(Api::WebGl1);
    cover(
        &gl,
        "uniform sampler2D image; void main() { gl_FragColor = texture2D(image, vec2(0.5)) + 1.0 / 255.0; }",
    );
    let sides = [(); 2].map(|()| (offscreen(&gl), target(&gl, COLOR_ATTACHMENT0, BYTES)));
    let [early, late] = run(&gl, 200, |frame| {
        for (framebuffer, texture) in
            [(Some(sides[frame % 2].0), sides[1 - frame % 2].1), (None, sides[frame % 2].1)]
        {
            gl.bind_framebuffer(FRAMEBUFFER, framebuffer);
            gl.bind_texture(TEXTURE_2D, Some(texture));
            gl.draw_arrays(TRIANGLES, 0, 3);
        }
    });
    assert!(late <= early);
    assert_eq!(gl.picture().pixel(1, 1), [201; 4]);
    assert_replays(&gl);
}

#[test]
fn a_kept_canvas_and_patched_data_are_replayed() {
    for antialias in [false, true] {
        let gl = Gl::headless(Canvas {
            preserve_drawing_buffer: true,
            antialias,
            ..Canvas::new(Api::WebGl1, 16, 16)
        })
        .unwrap();
        cover(
            &gl,
            "uniform sampler2D image; void main() { gl_FragColor = texture2D(image, gl_FragCoord.xy / 16.0); }",
        );
        texture(&gl, TEXTURE_2D);
        upload(&gl, BYTES, [16, 16], None);
        gl.enable(BLEND);
        gl.blend_func(ONE, ONE);
        let [early, late] = run(&gl, 500, |frame| {
            let (x, y, texel) =
                ((frame % 16) as i32, (frame / 16 % 16) as i32, [1, 0, (frame / 256) as u8, 0]);
            gl.tex_sub_image_2d(
                TEXTURE_2D,
                0,
                x,
                y,
                1,
                1,
                RGBA,
                UNSIGNED_BYTE,
                PixelUnpackData::Slice(Some(&texel)),
            );
            gl.buffer_sub_data_u8_slice(
                ARRAY_BUFFER,
                8 + 12 * (frame as i32 % 2),
                &(3.0 + frame as f32).to_ne_bytes(),
            );
            gl.draw_arrays(TRIANGLES, 0, 3);
        });
        assert!(late <= early + 20, "{early} {late}");
        assert_replays(&gl);
    }
}

#[test]
fn a_program_that_marks_no_frames_is_cut_too() {
    let gl = context(Api::WebGl1);
    cover(&gl, SAMPLED);
    texture(&gl, TEXTURE_2D);
    upload(&gl, BYTES, [1, 1], Some(&RED_PIXEL));
    gl.draw_arrays(TRIANGLES, 0, 3);
    let bytes = vec![0u8; 16 << 20];
    (0..40).for_each(|_| gl.delete_buffer(buffer(&gl, ARRAY_BUFFER, &bytes)));
    assert!(gl.recording().calls.iter().map(|call| call.command.weight()).sum::<usize>() < 250 << 20);
    assert_replays(&gl);
}

/// Every sample's calls go through a checkpoint, and must leave the state as it was.
#[test]
fn a_checkpoint_keeps_the_state_of_every_feature() {
    for sample in programs::all() {
        let gl = Gl::headless(sample.canvas).unwrap();
        run(&gl, 100, |frame| {
            if frame == 3 {
                (sample.run)(&gl)
            }
        });
        let (recording, live) = (gl.recording(), gl.state());
        assert!(
            recording.calls.iter().all(|call| call.command.draw().is_none()),
            "the frame has been dropped"
        );
        let kept = recording.state_before(recording.calls.len());
        let describe = |state: &crate::gl::State| {
            let mut parts = vec![format!(
                "{:?} {:?} {:?}",
                state.pipeline, state.vertices.layout, state.programs.current
            )];
            parts.extend(state.sampled().map(|sampled| {
                format!(
                    "{sampled:?} {:?}",
                    state.sampling(sampled).map(|(texture, sampling)| (texture.base(), *sampling))
                )
            }));
            parts.extend(
                state
                    .images
                    .framebuffers
                    .keys()
                    .map(|own| format!("{own:?} {:?}", state.images.frame(Some(*own)))),
            );
            parts.extend(
                state
                    .programs
                    .in_use()
                    .map(|program| format!("{:?} {:?}", program.values, program.block_bindings)),
            );
            parts.sort();
            parts
        };
        assert_eq!(describe(&kept), describe(&live));
        drop((recording, live));
        // It replays without a refusal, or this draw would differ.
        gl.bind_framebuffer(FRAMEBUFFER, None);
        gl.draw_arrays(TRIANGLES, 0, 3);
        assert_replays(&gl);
    }
}

#[test]
fn a_kept_antialiased_canvas_comes_back_during_a_query_and_after_a_failed_link() {
    let canvas = Canvas { preserve_drawing_buffer: true, antialias: true, ..Canvas::new(Api::Gles3, 4, 4) };
    for fails_to_link in [false, true] {
        let gl = Gl::headless(canvas).unwrap();
        let program = cover(&gl, "out vec4 color; void main() { color = vec4(0, 1, 0, 1); }");
        let shader = gl.get_attached_shaders(program)[0];
        run(&gl, 300, |frame| match frame {
            3 => gl.draw_arrays(TRIANGLES, 0, 3),
            4 if fails_to_link => {
                gl.detach_shader(program, shader);
                gl.link_program(program);
            }
            4 => gl.begin_query(ANY_SAMPLES_PASSED, gl.create_query().unwrap()),
            _ => gl.clear_color(0.0, 0.0, 0.0, 1.0),
        });
        assert_eq!(gl.picture().pixel(1, 1), GREEN_PIXEL);
        assert_replays(&gl);

        gl.clear(COLOR_BUFFER_BIT);
        fails_to_link.then(|| gl.attach_shader(program, shader));
        link(&gl, program);
        gl.draw_arrays(TRIANGLES, 0, 3);
        assert_eq!(gl.picture().pixel(1, 1), GREEN_PIXEL);
    }
}
