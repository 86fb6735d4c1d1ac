//! What `run page.html` draws.

use super::*;

const TEXTURED: &str =
    "<canvas width=40 height=30></canvas><script>isTextured = true</script><script src=painter.js></script>";

#[test]
#[ignore = "needs Chromium"]
fn the_window_has_the_size_asked_for_and_the_picture_has_the_canvas_s() {
    let site = Site::painting(
        "[canvas.width, canvas.height] = [innerWidth / 2, innerHeight * devicePixelRatio];
        gl.viewport(0, 0, canvas.width, canvas.height);
        paint(10, 20, 30);",
    );
    for (args, size) in
        [(&[][..], (400, 600)), (&["--size", "120x90"], (60, 90)), (&["--size", "2000x1100"], (1000, 1100))]
    {
        let picture = site.run(args).0.unwrap();
        assert_eq!(((picture.width(), picture.height()), middle(&picture)), (size, [10, 20, 30, 255]));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn timers_frames_dates_and_random_numbers_follow_our_clock() {
    let site = Site::painting(
        "let ticks = 0;
        setInterval(() => ticks++, 100);
        const chance = Math.floor(Math.random() * 256);
        requestAnimationFrame(async function frame(time) {
          await null;
          const isRight = Date.now() === Date.UTC(2027, 0, 1) + Math.floor(time) && performance.now() === time;
          paint(ticks, isRight ? time / 10 : 255, chance);
          requestAnimationFrame(frame);
        });",
    );
    let [ticks, time, chance, _] = site.color(&[]);
    assert_eq!((ticks, time), (0, 0));
    assert_eq!(site.color(&["--time", "0.7"]), [7, 70, chance, 255]);

    let frames = [
        "run",
        "page.html",
        "--time",
        "1",
        "--frames",
        "3",
        "--fps",
        "5",
        "--out",
        "f%d.png",
        "--timeout",
        "120",
    ];
    assert_eq!(Output::of(&mut site.command(&frames)).status, 0);
    let colors = [0, 1, 2].map(|index| middle(&common::read_png(&site.path(&format!("f{index}.png")))));
    assert_eq!(colors.map(|[ticks, time, ..]| (ticks, time)), [(10, 100), (12, 120), (14, 140)]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_set_up_ends_where_the_first_frame_begins() {
    for start in
        ["requestAnimationFrame(draw)", "setTimeout(draw)", "onload = () => requestAnimationFrame(draw)"]
    {
        let (_, report) =
            Site::painting(&format!("const draw = () => paint(1, 2, 3); {start}")).run(&["--trace"]);
        let in_frame = report["calls"].as_array().unwrap().iter().filter(|call| call["in_frame"] == true);
        let names: Vec<_> = in_frame.map(|call| &call["name"]).collect();
        assert_eq!(names, ["getUniformLocation", "uniform4fv", "drawArrays"], "{start}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_that_starts_late_is_waited_for() {
    let (picture, report) = Site::painting("setTimeout(() => paint(1, 2, 3), 500);").run(&[]);
    assert_eq!(middle(&picture.unwrap()), [1, 2, 3, 255]);
    assert!(report["remarks"][0].as_str().unwrap().contains("0.5"), "{report:#}");
}

#[test]
#[ignore = "needs Chromium"]
fn the_canvas_is_wiped_between_frames_that_draw_unless_it_is_preserved() {
    let page = |attributes: &str| {
        let page = format!(
            "<canvas></canvas><script>attributes = {attributes}</script><script src=painter.js></script><script>
            paint(9, 9, 9);
            setTimeout(() => {{ gl.enable(gl.SCISSOR_TEST); gl.scissor(0, 0, 50, 50); paint(0, 200, 0); }}, 100);
            setTimeout(() => gl.useProgram(program), 200);
            </script>"
        );
        let (picture, report) = Site::new(&[("page.html", &page)]).run(&["--time", "1", "--alpha"]);
        assert_eq!(report["picture"], "replay");
        picture.map(|picture| [picture.pixel(40, 10), middle(&picture)]).unwrap()
    };
    assert_eq!(page("{}"), [[0, 200, 0, 255], [0; 4]]);
    assert_eq!(page("{preserveDrawingBuffer: true}"), [[0, 200, 0, 255], [9, 9, 9, 255]]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_picture_lies_over_the_page_unless_alpha_is_kept() {
    let site = Site::painting("document.body.style.background = 'rgb(0, 0, 200)'; paint(51, 0, 0, 51);");
    assert_eq!(middle(&site.run(&[]).0.unwrap()), [51, 0, 160, 255]);
    assert_eq!(middle(&site.run(&["--alpha"]).0.unwrap()), [255, 0, 0, 51]);
}

#[test]
#[ignore = "needs Chromium"]
fn images_bitmaps_and_canvases_arrive_before_the_picture_is_taken() {
    for script in [
        "const image = new Image(); image.onload = () => { upload(image); paint(255, 255, 255); }; image.src = '纹理 1.png';",
        "const { load } = await import('./loader.js'); upload(await load('纹理 1.png')); paint(255, 255, 255);",
        "const flat = new OffscreenCanvas(2, 2).getContext('2d'); flat.fillStyle = '#0000ff'; flat.fillRect(0, 0, 2, 2);
        flat.fillStyle = '#c86400'; flat.fillRect(0, 0, 2, 1); upload(flat.canvas); paint(255, 255, 255);",
    ] {
        let site = Site::new(&[
            ("page.html", &format!("{TEXTURED}<script type=module>{script}</script>")),
            ("loader.js", "export const load = async (url) => createImageBitmap(await (await fetch(url)).blob());"),
        ]);
        png(&site.path("纹理 1.png"), 2, |_, y| if y == 1 { [200, 100, 0, 255] } else { [0, 0, 255, 255] });
        let (picture, report) = site.run(&[]);
        assert_eq!(report["picture"], "replay", "{script}");
        // Without UNPACK_FLIP_Y_WEBGL, the image's top row is the texture's first.
        assert_eq!(picture.map(|picture| [picture.pixel(20, 2), picture.pixel(20, 28)]), Some([[200, 100, 0, 255], [0, 0, 255, 255]]));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_first_canvas_in_the_page_is_pictured_and_the_others_are_diagnosed() {
    let site = Site::new(&[(
        "page.html",
        "<canvas width=40 height=30></canvas><canvas id=b></canvas><script>
        document.createElement('canvas').getContext('webgl2').getParameter(0x0d33);
        const second = b.getContext('webgl');
        second.drawArrays(second.TRIANGLES, 0, 3);
        </script><script src=painter.js></script><script>paint(5, 6, 7)</script>",
    )]);
    let (picture, report) = site.run(&[]);
    assert_eq!(middle(&picture.unwrap()), [5, 6, 7, 255]);
    assert_eq!(report["diagnostics"][0]["line"], 4, "{report:#}");
}

#[test]
#[ignore = "needs Chromium"]
fn trace_skip_set_and_probe_work_as_for_a_lesson() {
    let site = Site::painting("paint(51, 102, 204);");
    let (_, report) = site.run(&["--trace"]);
    let draw = report["calls"].as_array().unwrap().last().unwrap();
    let line_of = |words| PAINTER.lines().position(|line| line.contains(words)).unwrap() + 1;
    assert_eq!((&draw["name"], &draw["file"]), (&"drawArrays".into(), &"painter.js".into()));
    assert_eq!(draw["line"], line_of("drawArrays"));

    assert_eq!(site.color(&["--set", "color=0,1,0,1"]), [0, 255, 0, 255]);
    let (picture, report) = site.run(&["--skip", "enableVertexAttribArray"]);
    assert_eq!(
        (middle(&picture.unwrap()), &report["diagnostics"][0]["call"]),
        ([255; 4], &"enableVertexAttribArray".into())
    );

    let probe =
        Output::of(&mut site.command(&["probe", "page.html", "--at", "20,10", "--json", "--timeout", "120"]))
            .json();
    let ink = probe["values"].as_array().unwrap().iter().find(|value| value["name"] == "ink").unwrap();
    assert_eq!(ink["line"], line_of("vec4 ink"));
    assert!((ink["value"][1].as_f64().unwrap() - 0.4).abs() < 1e-6, "{ink}");
}

#[test]
#[ignore = "needs Chromium"]
fn the_browser_s_picture_is_shown_when_the_replay_differs() {
    // A frame of its own has the browser's methods, which we have not wrapped.
    let site = Site::painting(
        "paint(1, 2, 3);
        const { prototype } = document.body.appendChild(document.createElement('iframe')).contentWindow.WebGLRenderingContext;
        prototype.clearColor.call(gl, 0, 1, 0, 1);
        prototype.clear.call(gl, gl.COLOR_BUFFER_BIT);",
    );
    let (picture, report) = site.run(&[]);
    assert_eq!((middle(&picture.unwrap()), &report["picture"]), ([0, 255, 0, 255], &"browser".into()));
    assert_eq!(report["diagnostics"][0]["code"], "replay-differs", "{report:#}");
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_is_drawn_again_when_one_of_its_files_is_saved() {
    let site = Site::new(&[
        ("page.html", "<canvas></canvas><script src=painter.js></script><script src=main.js></script>"),
        ("main.js", "paint(1, 1, 1)"),
    ]);
    let running = serve::Running::start(site.command(&[
        "run",
        "page.html",
        "--watch",
        "--out",
        "out.png",
        "--timeout",
        "120",
    ]));
    running.wait_to_say("Waiting for a save");
    site.write("main.js", "paint(20, 20, 20)");
    wait_for("the new picture", || (middle(&common::read_png(&site.path("out.png")))[0] == 20).then_some(()));
}

#[test]
#[ignore = "needs Chromium"]
fn an_image_that_the_page_loads_is_not_written_over() {
    let site = Site::painting("new Image().src = 'photo.png'; paint(1, 2, 3);");
    png(&site.path("photo.png"), 1, |_, _| [7; 4]);
    let output =
        Output::of(&mut site.command(&["run", "page.html", "--out", "photo.png", "--timeout", "120"]));
    assert_eq!((output.status, common::read_png(&site.path("photo.png")).pixel(0, 0)), (2, [7; 4]));
}
