use super::*;

fn ramp() -> Picture {
    Picture::from_fn(WIDTH, HEIGHT, |x, y| [x as u8 * 6, y as u8 * 12, 9, 255])
}

#[test]
fn an_image_of_any_size_is_upright_in_webgl1() {
    let folder = Folder::with_color(
        "uniform sampler2D u_tex0; uniform vec2 u_tex0Resolution;",
        "texture2D(u_tex0, gl_FragCoord.xy / u_tex0Resolution)",
    );
    folder.write_png("a=b.png", &ramp());
    assert_eq!(folder.picture("a.frag --api webgl1 --texture a=b.png"), ramp());
}

#[test]
fn images_go_to_samplers_by_name_or_by_number() {
    let tab = "void mainImage(out vec4 c, vec2 p) {
        c = vec4(texture(iChannel1, p / iChannelResolution[1].xy).rg, texture(iChannel0, p).b, 1.0);
    }";
    let folder = Folder::with(&[("a.frag", tab)]);
    folder.write_png("ramp.png", &ramp());
    folder.write_png("dot.png", &Picture::new(1, 1, vec![200, 200, 9, 255]));
    for words in ["--texture dot.png --texture ramp.png", "--texture iChannel1=ramp.png --texture dot.png"] {
        assert!(folder.picture(&format!("a.frag {words}")).difference(&ramp()).max_difference <= 1);
    }
}

#[test]
fn inputs_keep_their_names_when_the_shader_is_converted() {
    let folder = Folder::with_color(
        "uniform sampler2D texture; uniform vec2 textureResolution; uniform float sample;",
        "texture2D(texture, gl_FragCoord.xy / textureResolution) * sample",
    );
    folder.write_png("a.png", &ramp());
    let words = "a.frag --api gles3 --texture texture=a.png --set sample=1";
    assert_eq!(folder.picture(words), ramp());
    assert_eq!(folder.run(words).json()["diagnostics"], serde_json::json!([]));
}

#[test]
fn a_jpeg_is_upright() {
    let folder = Folder::with_color("uniform sampler2D photo; varying vec2 v_uv;", "texture2D(photo, v_uv)");
    let jpeg = include_bytes!("red-over-blue.jpg");
    folder.write("a.JPG", jpeg);
    let picture = folder.picture("a.frag --texture a.JPG");
    assert!(picture.pixel(20, 15)[0] > 240 && picture.pixel(20, 4)[2] > 240);
    folder.write("a.JPG", &jpeg[..jpeg.len() - 12]);
    assert!(folder.run("a.frag --texture a.JPG").stderr.contains("broken"));
}

#[test]
fn a_sampler_with_no_image_and_an_image_with_no_sampler_are_named() {
    let folder = Folder::with_color("uniform sampler2D u_tex0;", "texture2D(u_tex0, vec2(0.5))");
    assert_eq!(first_finding(&folder.run("a.frag")), ("texture-not-given".into(), "a.frag".into(), 2));
    folder.write_png("a.png", &ramp());
    let output = folder.run("a.frag --texture u_tex=a.png");
    assert_eq!((output.status, &output.json()["diagnostics"][0]["code"]), (0, &"texture-unused".into()));
}

#[test]
fn a_channel_read_with_a_direction_is_a_cube_map() {
    let tab = "void mainImage(out vec4 c, vec2 p) {
        vec3 ahead = vec3(2.0 * p / iResolution.y - 1.0, 1.0);
        c = texture(iChannel1, ahead) * texture(iChannel0, p);
    }";
    let folder = Folder::with(&[("a.frag", tab)]);
    folder.write_png("white.png", &Picture::new(1, 1, vec![255; 4]));
    folder.write_png("ramp.png", &ramp());
    let drawn = folder.picture("a.frag --texture white.png --texture ramp.png");
    let face = |of: &Picture, left| Picture::from_fn(HEIGHT, HEIGHT, |x, y| of.pixel(left + x, y));
    assert!(face(&drawn, 0).difference(&face(&ramp(), (WIDTH - HEIGHT) / 2)).max_difference <= 2);
    assert_eq!(
        folder.run("a.frag --texture white.png").json()["diagnostics"][0]["code"],
        "texture-not-given"
    );
}

#[test]
fn an_image_of_any_size_repeats_unless_webgl1_is_asked_for() {
    let shifted = "texture2D(u_tex0, v_uv + vec2(2.0, -1.0))";
    let folder = Folder::with_color("uniform sampler2D u_tex0; varying vec2 v_uv;", shifted);
    let text = fs::read_to_string(folder.path("a.frag")).unwrap();
    folder.write("b.frag", format!("#extension GL_OES_standard_derivatives : require\n{text}"));
    folder.write_png("a.png", &ramp());
    for file in ["a.frag", "b.frag"] {
        assert!(folder.picture(&format!("{file} --texture a.png")).difference(&ramp()).max_difference <= 1);
    }
    assert_eq!(folder.picture("a.frag --texture a.png --api webgl1").pixel(0, 9), ramp().pixel(WIDTH - 1, 0));
}

#[test]
fn a_sampler_with_no_image_has_no_size() {
    let folder = Folder::with_color(
        "uniform sampler2D u_tex1; uniform vec2 u_tex1Resolution;",
        "u_tex1Resolution.x > 0.0 ? texture2D(u_tex1, vec2(0.5)) : vec4(0.4)",
    );
    assert_draws(&folder.picture("a.frag"), |_, _| [0.4; 4]);
}
