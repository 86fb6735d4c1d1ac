//! Pages of users' own shaders, and of steps with options.

use std::fs;
use std::path::Path;

use glessons::{Alpha, Picture};
use rayon::prelude::*;

use crate::browser::{self, FRAMES, View, Visit, text};
use crate::common::{chromium, glessons};

const ODD_NAME: &str = "a`${b}<b>&'<!--.frag";

const FILES: &[(&str, &str)] = &[
    ("wave.glsl", "float wave(float x) { return 0.5 + 0.5 * sin(x); }"),
    (
        "inputs.frag",
        "#extension GL_OES_standard_derivatives : enable
        precision highp float;
        #include \"wave.glsl\"
        uniform vec2 u_resolution, u_mouse, mouse, surfaceSize;
        uniform vec4 u_date;
        uniform float time, u_delta, iFrameRate, canvas, gains[2];
        uniform int u_frame;
        varying vec2 v_uv;
        void main() {
            float clock = u_date.x + u_date.y + u_date.z + u_date.w + 9.0 * u_delta + iFrameRate + float(u_frame);
            gl_FragColor = vec4(wave(time + 0.05 * distance(gl_FragCoord.xy, u_mouse) + canvas + gains[1]),
                wave(clock + 4.0 * v_uv.x * surfaceSize.x), mouse.x + 0.3 * dFdx(v_uv.x) * u_resolution.x, 0.5);
        }",
    ),
    (
        "toy.frag",
        "void mainImage(out vec4 color, in vec2 at) {
            vec4 texel = texture(iChannel0, at / iChannelResolution[0].xy / 16.0 + 0.1 * iTime);
            color = vec4(texel.rg, texel.a * (iMouse.y + at.y) / iResolution.y, 1.0);
        }",
    ),
    (
        "project.glsl",
        "#iChannel0 \"file://ramp.glsl\"\n#iChannel1 \"keyboard\"
        void mainImage(out vec4 c, vec2 at) { c = texture(iChannel0, at / iResolution.xy) / 4.0 + texelFetch(iChannel1, ivec2(65, 0), 0); }",
    ),
    ("ramp.glsl", "void mainImage(out vec4 c, vec2 at) { c = vec4(4.0 * at / iResolution.xy, 2.0 + sin(iTime), 1); }"),
    ("sky.frag", "void mainImage(out vec4 c, vec2 at) { c = texture(iChannel0, vec3(at / 99.0 - 1.0, 1.0)); }"),
    (
        "trail.frag",
        "precision highp float;
        uniform sampler2D backbuffer;
        uniform vec2 resolution;
        uniform float time;
        void main() {
            vec2 uv = gl_FragCoord.xy / resolution;
            gl_FragColor = vec4(texture2D(backbuffer, uv).r + 8.0 / 255.0, uv.y, fract(time), 1.0);
        }",
    ),
    (
        "passes.frag",
        "#version 300 es
        precision highp float;
        uniform sampler2D u_doubleBuffer0;
        uniform vec2 u_resolution;
        out vec4 color;
        void main() {
            vec2 uv = gl_FragCoord.xy / u_resolution;
        #ifdef DOUBLE_BUFFER_0
            color = texture(u_doubleBuffer0, uv) + vec4(4.0 * uv, -1.0, 1.0);
        #else
            color = abs(texture(u_doubleBuffer0, uv)) / 4.0;
        #endif
        }",
    ),
    (
        "paint.wgsl",
        "struct Inputs { resolution: vec2f, mouse: vec2f, time: f32, frame: u32, shift: i32 }
        @group(0) @binding(0) var<uniform> inputs: Inputs;
        @group(0) @binding(1) var picture: texture_2d<f32>;
        @group(0) @binding(2) var smoothly: sampler;
        @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
            let texel = textureSample(picture, smoothly, at.xy / inputs.resolution);
            let phase = inputs.time + f32(inputs.frame) + f32(inputs.shift) + 0.05 * distance(at.xy, inputs.mouse);
            return vec4f(texel.rg, 0.5 + 0.5 * sin(phase), 1.0);
        }",
    ),
    (
        "corners.wgsl",
        "@group(0) @binding(0) var<uniform> time: f32;
        @group(0) @binding(1) var<uniform> resolution: vec2f;
        @group(0) @binding(2) var<uniform> mvp: mat4x4f;
        @vertex fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
            var corners = array<vec2f, 3>(vec2f(-0.9, -0.8), vec2f(0.9, -0.7), vec2f(0.0, 0.9));
            return mvp * vec4f(corners[index] * cos(time), 0.0, 1.0);
        }
        @fragment fn paint(@builtin(position) at: vec4f) -> @location(0) vec4f {
            return vec4f(at.xy / resolution, 1.0, 1.0);
        }",
    ),
    ("small.vert", "attribute vec2 a_texcoord, a_position; varying vec2 v_uv; void main() { v_uv = a_texcoord; gl_Position = vec4(0.5 * a_position, 0.0, 1.0); }"),
    (
        ODD_NAME,
        "// </script><script>console.log('ran')</script> `${console.log('ran')}` <!-- <script> \\u{0} 颜色
        precision mediump float; varying vec2 v_uv;
        void main() { gl_FragColor = vec4(v_uv, 0.0, 1.0); }",
    ),
];

/// A word that starts with `@` is a path in the folder.
const COMMANDS: &[&str] = &[
    "@inputs.frag --mouse 40,90 --set canvas=2 --set gains=1,2",
    "@inputs.frag --api gles3 --size 123x77",
    "@toy.frag --texture @image.png --mouse 10,30",
    "@toy.frag --texture @image.png --api webgl1",
    "@sky.frag --texture @image.png",
    "@sky.frag --texture @image.png --api webgl1",
    "@trail.frag",
    "@passes.frag",
    "@passes.frag --api webgl1",
    "@paint.wgsl --texture @image.png --mouse 50,20 --set shift=-2",
    "@a`${b}<b>&'<!--.frag @small.vert",
    "@corners.wgsl",
    "5.1 --set u_time=2",
    "5.1 --edit @copies",
    "15.4 --size 200x333",
    "15.4 --skip enable",
    "10.1 --skip enableVertexAttribArray:2",
    "17.2 --set minutes=0 --precision browser --size 211x173",
    "19.1 --size 3x2",
    "21.2 --set stops=0,0.3,1",
    "22.1 --set count=4",
    "28.1 --skip framebufferRenderbuffer",
    "@project.glsl",
];

const VIEWS: [View; 2] = [View { time: 0.4, window: [301, 203] }, View { time: -31.2, window: [250, 311] }];

fn supply(folder: &Path) {
    FILES.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    // Half of it is unseen, so a browser that multiplies by alpha would lose its colours.
    let image =
        Picture::from_fn(16, 8, |x, y| [16 * x as u8, 30 * y as u8, 0, 32 * x.saturating_sub(8) as u8]);
    image.write_png(fs::File::create(folder.join("image.png")).unwrap(), Alpha::Keep).unwrap();
}

#[test]
#[ignore = "needs Chromium"]
fn own_files_and_options_draw_what_run_draws() {
    let folder = tempfile::tempdir().unwrap();
    supply(folder.path());
    let word = |word: &str| {
        word.strip_prefix('@').map_or(word.into(), |name| text(&folder.path().join(name)).into())
    };
    let commands: Vec<Vec<String>> =
        COMMANDS.iter().map(|line| line.split(' ').map(word).collect()).collect();
    let commands: Vec<Vec<&str>> =
        commands.iter().map(|args| args.iter().map(String::as_str).collect()).collect();
    let export = |(index, args): (usize, &Vec<&str>)| {
        let page = folder.path().join(format!("{index}.html"));
        let output = glessons(&[&["export", "--out", text(&page)], &args[..]].concat());
        assert!(page.exists(), "{output:?}");
        Visit { page, views: VIEWS.to_vec() }
    };
    let (seen, console) = browser::visit(&commands.par_iter().enumerate().map(export).collect::<Vec<_>>());
    let check = |(args, seen): (&Vec<&str>, &Vec<browser::Seen>)| {
        let unlike = |(view, seen): (&View, &browser::Seen)| {
            browser::share_unlike_run(args, view.time, &seen.picture, 3)
        };
        let shares: Vec<f64> = VIEWS.iter().zip(seen).map(unlike).collect();
        shares.iter().any(|share| *share > 0.01).then(|| format!("{args:?}: {shares:.4?} {}", seen[0].log))
    };
    let failures: Vec<String> = commands.par_iter().zip(&seen).filter_map(check).collect();
    assert!(failures.is_empty() && console.is_empty(), "{}\n{}", failures.join("\n"), console.join("\n"));
    let sizes = seen[0].iter().map(|seen| [seen.picture.width(), seen.picture.height()]);
    assert!(sizes.eq(VIEWS.map(|view| view.window)), "the canvas fills the window");
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_plays_follows_the_pointer_and_keeps_its_title_as_text() {
    let folder = tempfile::tempdir().unwrap();
    supply(folder.path());
    let pages = ["trail.frag", "inputs.frag", ODD_NAME].into_iter().zip(0..).map(|(name, index)| {
        let page = folder.path().join(format!("{index}.html"));
        glessons(&["export", text(&folder.path().join(name)), "--out", text(&page)]);
        page
    });
    let script = "
        const [trail] = await open(input[0], [40, 30]);
        const gl = trail.document.querySelector('canvas').getContext('webgl'), reds = [], pixel = new Uint8Array(4);
        while (reds.length < 3) {
            await new Promise(trail.requestAnimationFrame.bind(trail));
            gl.readPixels(5, 5, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
            reds.push(pixel[0]);
        }
        const [inputs] = await open(input[1] + '#t=1', [200, 100]);
        inputs.dispatchEvent(new PointerEvent('pointermove', { clientX: 50, clientY: 30 }));
        const pointed = inputs.document.querySelector('canvas').toDataURL();
        return [reds, pointed, (await open(input[2], [40, 30]))[0].document.title];";
    let seen = chromium::evaluate("<body>", "", &format!("{FRAMES}{script}"), &pages.collect::<Vec<_>>());
    let (reds, pointed, title): ([u32; 3], String, String) = serde_json::from_value(seen).unwrap();
    assert_eq!(
        [reds[1], reds[2]],
        [reds[0] + 8, reds[0] + 16].map(|red| red.min(255)),
        "each frame reads the last"
    );
    let shader = folder.path().join("inputs.frag");
    assert!(
        browser::share_unlike_run(&[text(&shader), "--mouse", "50,70"], 1.0, &browser::decode(&pointed), 3)
            < 0.01
    );
    assert_eq!(title, ODD_NAME);
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_has_shadertoys_mouse() {
    let folder = tempfile::tempdir().unwrap();
    let (shader, page) = (folder.path().join("a.frag"), folder.path().join("a.html"));
    let tab =
        "void mainImage(out vec4 c, vec2 at) { c = vec4(iMouse.x / 255.0, step(1.0, iMouse.zw), 1.0); }";
    std::fs::write(&shader, tab).unwrap();
    glessons(&["export", text(&shader), "--out", text(&page)]);
    let script = "
        const [page] = await open(input + '#t=1', [200, 100]);
        return [['pointermove', 10, 0], ['pointerdown', 20, 1], ['pointermove', 30, 1], ['pointerup', 40, 0]].map(
            ([type, clientX, buttons]) => {
                page.dispatchEvent(new PointerEvent(type, { clientX, clientY: 50, buttons }));
                return page.document.querySelector('canvas').toDataURL();
            });";
    let seen = chromium::evaluate("<body>", "", &format!("{FRAMES}{script}"), &page);
    let seen: Vec<String> = serde_json::from_value(seen).unwrap();
    let colors: Vec<_> = seen.iter().map(|address| browser::decode(address).pixel(0, 0)).collect();
    assert_eq!(colors, [[0, 0, 0, 255], [20, 255, 255, 255], [30, 255, 0, 255], [30, 0, 0, 255]]);
}
