//! What a script finds around it.

use glessons::{Alpha, Picture};

use crate::{Folder, START, at, common};

const GREEN: [u8; 3] = [0, 255, 0];

#[test]
fn a_script_draws_however_it_was_saved() {
    let script = format!("{START}// 绿色\nimplicit = 1; fill(0, implicit, 0);");
    assert_eq!(Folder::with(&script).color(""), GREEN);
    assert_eq!(Folder::with(&format!("\u{feff}{}", script.replace('\n', "\r\n"))).color(""), GREEN);
}

#[test]
fn a_frame_that_makes_calls_and_paints_nothing_keeps_the_picture() {
    let script = "requestAnimationFrame(function frame(now) {
        gl.useProgram(program);
        if (now < 200) fill(0, 1, 0);
        requestAnimationFrame(frame);
    });";
    assert_eq!(Folder::after_start(script).color("--time 1"), GREEN);
}

#[test]
#[ignore = "needs ../shared"]
fn the_primers_script_runs_as_given() {
    let article = std::fs::read_to_string(common::shared("tutorials/A-fragment-shader-primer.txt")).unwrap();
    let script = article.split_once("<script>").unwrap().1.split_once("</script>").unwrap().0;
    let (picture, report) = Folder::with(script).draw("work/calls.js");
    assert_eq!(report["diagnostics"], serde_json::json!([]));
    assert_eq!(picture.unwrap(), common::picture(&["3.1"]));
}

#[test]
fn frames_timers_and_dates_run_up_to_the_time() {
    let folder = Folder::after_start(
        "let frames = 0, ticks = 0; setInterval(() => ticks++, 100);
         requestAnimationFrame(function draw(now) {
           fill(++frames / 255, ticks / 255, (Date.now() - Date.UTC(2027, 0, 1) + now) / 10 / 255);
           requestAnimationFrame(draw); });",
    );
    assert_eq!([folder.color(""), folder.color("--time 0.5")], [[1, 0, 0], [31, 5, 100]]);
    assert_eq!(Folder::after_start("setTimeout(() => fill(0, 1, 0), 700);").color(""), GREEN);
}

#[test]
fn a_picture_stays_until_the_canvas_is_painted_again() {
    let script =
        "fill(0, 1, 0); (function idle() { gl.useProgram(program); requestAnimationFrame(idle); })();";
    assert_eq!(Folder::after_start(script).color("--time 0.1"), GREEN);
}

#[test]
fn modules_shaders_and_images_come_from_its_folder() {
    let folder = Folder::with(&format!(
        "import {{ green }} from './lib/colors.js';\n{START}
         const blue = Number(await (await fetch('blue.txt')).text());
         const image = new Image(); image.src = 'two.png'; await image.decode();
         gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
         gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
         gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
         gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, gl.getParameter(gl.TEXTURE_BINDING_2D), 0);
         const first = new Uint8Array(4); gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, first);
         gl.bindFramebuffer(gl.FRAMEBUFFER, null);
         fill(first[0] / 255, green, blue);"
    ));
    folder.write("work/lib/colors.js", "export { one as green } from '../one.js';");
    folder.write("work/one.js", "export const one = 1;");
    folder.write("work/blue.txt", "0.2");
    let two = Picture::new(1, 2, vec![10, 0, 0, 255, 99, 0, 0, 255]);
    let mut png = Vec::new();
    two.write_png(&mut png, Alpha::Opaque).unwrap();
    folder.write("work/two.png", png);
    assert_eq!(folder.color(""), [99, 255, 51]);
}

#[test]
fn extensions_and_versions_are_as_in_a_browser() {
    let folder = Folder::after_start(
        "const instancing = gl.getExtension('ANGLE_instanced_arrays');
         console.log(typeof gl.createVertexArray, gl.getExtension('no_such'), instancing.VERTEX_ATTRIB_ARRAY_DIVISOR_ANGLE,
           gl instanceof WebGLRenderingContext, gl.getParameter(gl.CURRENT_PROGRAM) === program, gl.TEXTURE3 - gl.TEXTURE0);
         gl.uniform3f(gl.getUniformLocation(program, 'u_color'), 0, 1, 0);
         instancing.drawArraysInstancedANGLE(gl.TRIANGLES, 0, 3, 1);",
    );
    assert_eq!(folder.color(""), GREEN);
    assert_eq!(folder.glessons("run work/calls.js --out a.png").stdout, "undefined null 35070 true true 3\n");
}

#[test]
fn the_pointer_arrives_as_events_counted_from_the_top() {
    let script = "onmousemove = (event) => fill(event.clientX / 255, event.clientY / 255, 0);";
    assert_eq!(Folder::after_start(script).color("--mouse 3,2"), [3, 4, 0]);
}

#[test]
fn more_of_a_page_gets_one_message() {
    for script in [
        "document.createElement('div'); document.cookie;",
        "document.getElementById('vertex-shader').text;",
        "localStorage.getItem('a');",
        "canvas.getContext('2d');",
        "import('three').catch(() => {});",
    ] {
        let (_, report) = Folder::after_start(script).run("");
        let [only] = &report["diagnostics"].as_array().unwrap()[..] else { panic!("{report}") };
        assert!(only["help"].as_str().unwrap().contains("run page.html") && only["line"] == 13, "{only}");
    }
}

#[test]
fn faults_are_found_on_the_scripts_own_lines() {
    let fault = |script: &str| Folder::after_start(script).fault("");
    assert_eq!(fault("\nfill(1, 0, 0); nothing();"), at("uncaught-exception", 14));
    assert_eq!(fault("fill(1, 0, 0);\n(async () => { await 0; null.x; })();"), at("uncaught-exception", 14));
    assert_eq!(fault("\nlet = = 1;"), at("uncaught-exception", 14));
    assert_eq!(fault("fill(1, 0, 0);\ngl.enable(\n  Number(7),\n);").1, 14);
    assert_eq!(Folder::with("let a;").fault(""), at("no-context", 1));
    assert_eq!(Folder::with(&START.replace("= u_color;", "= 1;")).fault("").1, 5);
    let (_, report) = Folder::after_start("gl.drawArray(gl.TRIANGLES, 0, 3);").run("");
    assert_eq!(report["diagnostics"][0]["call"], "drawArrays");
}
