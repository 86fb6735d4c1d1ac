use super::*;

#[test]
fn book_of_shaders_uniforms_share_units_with_frag_coord() {
    let folder = Folder::with_color(
        "uniform vec2 u_resolution; uniform vec3 u_mouse; uniform float u_time;",
        "vec4(gl_FragCoord.xy / u_resolution, u_mouse.y / u_resolution.y, u_time)",
    );
    assert_draws(&folder.picture("a.frag --mouse 10,5 --time 0.8"), |u, v| [u, v, 0.25, 0.8]);
}

#[test]
fn glslsandbox_has_a_mouse_from_0_to_1_and_a_surface() {
    let folder = Folder::with_color(
        "uniform vec2 mouse, surfaceSize; varying vec2 surfacePosition;",
        "vec4(surfacePosition / surfaceSize + 0.5, mouse)",
    );
    assert_draws(&folder.picture("a.frag --mouse 10,15"), |u, v| [u, v, 0.25, 0.75]);
    assert_draws(&folder.picture("a.frag"), |u, v| [u, v, 0.5, 0.5]);
}

#[test]
fn an_image_tab_runs_unchanged_and_opaque() {
    let tab = "void mainImage(out vec4 color, in vec2 at) {
        color = vec4(at / iResolution.xy, iTime + float(iFrame % 2) + (iDate.x - 2027.0) + iMouse.z, 0.0);
    }";
    assert_draws(&Folder::with(&[("a.glsl", tab)]).picture("a.glsl --time 0.5"), |u, v| [u, v, 0.5, 1.0]);
}

#[test]
fn what_a_browser_runs_and_a_driver_may_not_is_drawn() {
    let tab = "float half_time = iTime * 0.5;
               void mainImage(out vec4 c, vec2 p) { float sum; sum += half_time; c += sum; }";
    assert_draws(&Folder::with(&[("a.frag", tab)]).picture("a.frag --time 1.2"), |_, _| [0.6, 0.6, 0.6, 1.0]);
}

#[test]
fn an_image_tab_may_bring_its_own_main() {
    let tab = "void mainImage(out vec4 c, vec2 p) { c = vec4(p / iResolution.xy, fwidth(p.x), 1.0); }
               void main() { mainImage(gl_FragColor, gl_FragCoord.xy); }";
    assert_draws(&Folder::with(&[("a.frag", tab)]).picture("a.frag"), |u, v| [u, v, 1.0, 1.0]);
}

#[test]
fn the_default_vertex_shader_writes_the_usual_varyings_in_either_dialect() {
    let old = Folder::with_color("varying vec2 vUv; varying vec4 v_position;", "vec4(vUv, v_position.zw)");
    assert_draws(&old.picture("a.frag"), |u, v| [u, v, 0.0, 1.0]);
    let new = format!(
        "#version 300 es\n{HEAD}in vec2 v_texcoord; out vec4 c; void main() {{ c = v_texcoord.xyxy; }}"
    );
    for words in ["a.frag", "a.frag --api webgl1"] {
        assert_draws(&Folder::with(&[("a.frag", &new)]).picture(words), |u, v| [u, v, u, v]);
    }
}

#[test]
fn a_vertex_shader_gets_the_quad_and_identity_matrices() {
    let folder = Folder::with_color("varying vec2 mine;", "vec4(mine, 0.0, 1.0)");
    folder.write(
        "a.vert",
        "attribute vec2 a_texcoord; attribute vec4 a_position; uniform mat4 u_modelViewProjectionMatrix;
         varying vec2 mine;
         void main() { mine = a_texcoord.yx; gl_Position = u_modelViewProjectionMatrix * a_position; }",
    );
    for words in ["a.frag a.vert", "a.vert a.frag"] {
        assert_draws(&folder.picture(words), |u, v| [v, u, 0.0, 1.0]);
    }
}

#[test]
fn uniforms_take_their_declared_type_and_set_wins() {
    let folder = Folder::with_color(
        "uniform ivec2 u_resolution; uniform float u_frame, u_time; uniform vec2 u_mine;",
        "vec4(u_mine, float(u_resolution.y) / 100.0 + u_frame, u_time)",
    );
    assert_draws(&folder.picture("a.frag --set u_mine=0.2,0.4 --set u_time=1"), |_, _| [0.2, 0.4, 0.2, 1.0]);
}

#[test]
fn a_file_as_windows_saves_it_draws_like_a_clean_one() {
    let clean = fragment("#include \"lib/tint.glsl\"", "tint(gl_FragCoord.x / 40.0)");
    let tint = "#pragma once\nvec4 tint(float x) { return vec4(x); }\n";
    let messy = |text: &str| format!("\u{feff}// 颜色\n{text}").replace('\n', "\r\n");
    let folder = Folder::with(&[("甲.FRAG", &messy(&clean)), ("lib/tint.glsl", &messy(tint))]);
    assert_draws(&folder.picture("甲.FRAG"), |u, _| [u; 4]);
}
