//! Opens many pages in one browser, and compares their canvases with `run`.

use std::path::{Path, PathBuf};

use base64::Engine;
use glessons::Picture;
use serde::Serialize;

use crate::common::{chromium, draw, read_png};

/// One page, frozen at one time after another, each in a window of its own size.
#[derive(Serialize)]
pub struct Visit {
    pub page: PathBuf,
    pub views: Vec<View>,
}

#[derive(Clone, Copy, Serialize)]
pub struct View {
    pub time: f32,
    pub window: [u32; 2],
}

pub struct Seen {
    pub picture: Picture,
    /// What the page shows in place of a picture.
    pub log: String,
}

/// The start of a script, which defines `open(address, [width, height])` and `until(test)`.
pub const FRAMES: &str = "
    const until = async test => { while (!test()) await new Promise(resolve => setTimeout(resolve, 10)); };
    async function open(address, [width, height]) {
        const frame = Object.assign(document.createElement('iframe'), { width, height, src: 'file://' + address });
        await new Promise(resolve => { frame.onload = resolve; document.body.replaceChildren(frame); });
        return [frame.contentWindow, frame];
    }";

const VISIT: &str = "
    const seen = [];
    for (const { page, views: [first, ...later] } of input) {
        const [window, frame] = await open(`${page}#t=${first.time}`, first.window);
        const [canvas, log] = ['canvas', '#log'].map(selector => window.document.querySelector(selector));
        const next = type => new Promise(resolve => window.addEventListener(type, resolve, { once: true }));
        const look = () => [canvas.toDataURL(), log.textContent];
        await until(() => log.textContent || window.document.body.classList.contains('frozen'));
        const views = [look()];
        for (const { time, window: [width, height] } of later) {
            window.location.hash = `t=${time}`;
            await next('hashchange');
            if (width != frame.width || height != frame.height) {
                Object.assign(frame, { width, height });
                await next('resize');
            }
            views.push(look());
        }
        seen.push(views);
        (canvas.getContext('webgl') ?? canvas.getContext('webgl2')).getExtension('WEBGL_lose_context').loseContext();
    }
    return seen;";

/// What each visit saw, and what was written to the console.
pub fn visit(visits: &[Visit]) -> (Vec<Vec<Seen>>, Vec<String>) {
    let (seen, console) = chromium::evaluate_with_console("<body>", "", &format!("{FRAMES}{VISIT}"), &visits);
    let seen: Vec<Vec<(String, String)>> = serde_json::from_value(seen).unwrap();
    let decoded = |(address, log): (String, String)| Seen { picture: decode(&address), log };
    (
        seen.into_iter().map(|views| views.into_iter().map(decoded).collect()).collect(),
        without_our_own(console),
    )
}

/// Reading a canvas back, which only the tests do, makes Chromium remark on the wait.
pub fn without_our_own(mut console: Vec<String>) -> Vec<String> {
    console.retain(|line| !line.contains("GPU stall due to ReadPixels"));
    console
}

pub fn decode(address: &str) -> Picture {
    let png = base64::engine::general_purpose::STANDARD.decode(address.split_once(',').unwrap().1).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, png).unwrap();
    read_png(file.path())
}

/// The share of a canvas's pixels in which a colour is more than `tolerance` from what `run ARGS` draws.
pub fn share_unlike_run(args: &[&str], time: f32, seen: &Picture, tolerance: u8) -> f64 {
    let (size, time) = (format!("{}x{}", seen.width(), seen.height()), time.to_string());
    let unless_given =
        [["--size", &size], ["--time", &time]].into_iter().filter(|[name, _]| !args.contains(name));
    let args: Vec<&str> = args.iter().copied().chain(unless_given.flatten()).collect();
    let (drawn, output) = draw(&args);
    let drawn = drawn.unwrap_or_else(|| panic!("{args:?}: {output:?}"));
    assert_eq!((drawn.width(), drawn.height()), (seen.width(), seen.height()));
    let differs =
        |(a, b): &(&[u8; 4], &[u8; 4])| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > tolerance);
    drawn.pixels().iter().zip(seen.pixels()).filter(differs).count() as f64 / seen.pixels().len() as f64
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}
