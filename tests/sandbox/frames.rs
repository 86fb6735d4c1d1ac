use super::*;

#[test]
fn frames_step_through_time_the_same_way_on_every_run() {
    let folder = Folder::with_color(
        "uniform float u_time, u_delta; uniform int u_frame; uniform vec4 u_date;",
        "vec4(u_time, u_delta, float(u_frame) / 10.0, fract(u_date.w))",
    );
    assert_eq!(folder.run("a.frag --frames 4 --fps 5 --time 0.2 --alpha --out f%02d.png").status, 0);
    assert_draws(&common::read_png(&folder.path("f03.png")), |_, _| [0.8, 0.2, 0.3, 0.8]);
    assert!(folder.path("f00.png").exists() && !folder.path("f04.png").exists());
    for name in ["a.png", "a.gif"] {
        let saved = || {
            assert_eq!(folder.run(&format!("a.frag --frames 4 --out {name}")).status, 0);
            fs::read(folder.path(name)).unwrap()
        };
        assert_eq!(saved(), saved());
    }
}

#[test]
fn the_backbuffer_holds_the_frame_before() {
    let folder = Folder::with_color(
        "uniform sampler2D backbuffer; varying vec2 v_uv;",
        "texture2D(backbuffer, v_uv) + vec4(0.2, step(0.5, v_uv.y) * 0.2, 0.0, 1.0)",
    );
    assert_eq!(folder.run("a.frag --frames 3 --out f%d.png").status, 0);
    let third = common::read_png(&folder.path("f2.png"));
    assert_draws(&third, |_, v| [0.6, if v > 0.5 { 0.6 } else { 0.0 }, 0.0, 1.0]);
}

#[test]
fn glslviewer_buffers_are_drawn_first_and_keep_their_contents() {
    let shader = "precision highp float;
        uniform sampler2D u_buffer0, u_doubleBuffer0;
        varying vec2 v_texcoord;
        void main() {
        #if defined(BUFFER_0)
            #include \"first.glsl\"
        #elif defined(DOUBLE_BUFFER_0)
            gl_FragColor = texture2D(u_doubleBuffer0, v_texcoord) + 0.2;
        #else
            gl_FragColor = vec4(texture2D(u_buffer0, v_texcoord).yx, texture2D(u_doubleBuffer0, v_texcoord).x, 1.0);
        #endif
        }";
    let folder =
        Folder::with(&[("a.frag", shader), ("first.glsl", "gl_FragColor = vec4(v_texcoord, 0.0, 1.0);")]);
    assert_eq!(folder.run("a.frag --frames 2 --out f%d.png").status, 0);
    assert_draws(&common::read_png(&folder.path("f1.png")), |u, v| [v, u, 0.4, 1.0]);
}

#[test]
fn buffers_add_up_steps_too_small_for_bytes_or_half_floats() {
    let shader = "precision highp float; uniform sampler2D u_doubleBuffer1; varying vec2 v_uv;
        void main() {
            vec4 held = texture2D(u_doubleBuffer1, v_uv);
        #ifdef DOUBLE_BUFFER_1
            gl_FragColor = max(held, 1.0) + 1.0 / 16384.0;
        #else
            gl_FragColor = vec4((held.x - 1.0) * 1638.4, v_uv, 1.0);
        #endif
        }";
    let folder = Folder::with(&[("a.frag", shader)]);
    assert_eq!(folder.run("a.frag --frames 4 --out f%d.png").status, 0);
    assert_draws(&common::read_png(&folder.path("f3.png")), |u, v| [0.4, u, v, 1.0]);
}

#[test]
fn glslsandboxs_backbuffer_is_not_filtered() {
    let folder = Folder::with_color(
        "uniform sampler2D backbuffer; uniform vec2 resolution;",
        "vec4(mod(floor(gl_FragCoord.x), 2.0), texture2D(backbuffer, (gl_FragCoord.xy + 0.4) / resolution).r, 0.0, 1.0)",
    );
    assert_eq!(folder.run("a.frag --frames 2 --out f%d.png").status, 0);
    let second = common::read_png(&folder.path("f1.png"));
    assert_eq!([second.pixel(4, 4), second.pixel(5, 4)], [[0, 0, 0, 255], [255, 255, 0, 255]]);
}

#[test]
fn a_simulation_that_starts_too_faint_to_see_gets_no_finding() {
    let text = "precision highp float;\nuniform sampler2D u_doubleBuffer0;\nvoid main() {
    gl_FragColor = vec4(texture2D(u_doubleBuffer0, gl_FragCoord.xy / 64.0).rgb, 1);
#ifdef DOUBLE_BUFFER_0
    gl_FragColor += 0.0005;
#endif
}";
    assert_eq!(Folder::with(&[("a.frag", text)]).run("a.frag").json()["diagnostics"], serde_json::json!([]));
}
