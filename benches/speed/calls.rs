//! What `Gl`'s guards, recording and doctor add to plain glow.

use std::path::Path;
use std::time::Instant;

use glessons::{Api, Canvas, Gl};
use glow::{HasContext, PixelPackData};

use crate::bare::{self, set_up};
use crate::measure::{median, row};

const FRAGMENT: &str = "precision highp float; uniform vec4 u_color; void main() { gl_FragColor = u_color; }";
const SIZE: (i32, i32) = (800, 600);

/// The median time of a frame that sets a uniform before each draw and reads the picture back.
macro_rules! time_frames {
    ($gl:expr, $draws:expr, $begin:expr, $end:expr) => {{
        let program = set_up!($gl, FRAGMENT, [-0.05, -0.05, 0.05, -0.05, 0.0, 0.05]);
        let u_color = $gl.get_uniform_location(program, "u_color");
        median((0..(100_000 / $draws).clamp(3, 40)).map(|_| {
            let start = Instant::now();
            $begin;
            $gl.clear_color(0.1, 0.2, 0.3, 1.0);
            $gl.clear(glow::COLOR_BUFFER_BIT);
            for draw in 0..$draws {
                $gl.uniform_4_f32(u_color.as_ref(), draw as f32 / $draws as f32, 0.5, 1.0, 1.0);
                $gl.draw_arrays(glow::TRIANGLES, 0, 3);
            }
            $end;
            start.elapsed().as_secs_f64() * 1e3
        }))
    }};
}

fn guarded(draws: usize) -> f64 {
    let gl = Gl::headless(Canvas::new(Api::WebGl1, SIZE.0 as u32, SIZE.1 as u32)).unwrap();
    // `diagnose` reads the picture itself.
    time_frames!(gl, draws, gl.begin_frame(), assert!(gl.diagnose().iter().all(|found| !found.is_error())))
}

fn plain(draws: usize) -> f64 {
    let (_context, gl) = bare::context(SIZE.0, SIZE.1);
    let mut pixels = vec![0; (SIZE.0 * SIZE.1 * 4) as usize];
    // SAFETY: the buffer holds the three vertices drawn, and `pixels` the whole picture.
    unsafe {
        let mut read = || {
            gl.read_pixels(
                0,
                0,
                SIZE.0,
                SIZE.1,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                PixelPackData::Slice(Some(&mut pixels)),
            )
        };
        time_frames!(gl, draws, {}, read())
    }
}

pub fn calls(_: &Path) {
    // Whether glibc hands llvmpipe's memory back after each frame is luck, and triples the time.
    // SAFETY: it takes plain numbers.
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, i32::MAX);
        libc::mallopt(libc::M_TOP_PAD, 64 << 20);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
    }
    for draws in [1, 1000, 100_000] {
        // Each context gets a thread, so that neither library sees the other's, with a main thread's stack.
        let thread = || std::thread::Builder::new().stack_size(8 << 20);
        let time = |way: fn(usize) -> f64| thread().spawn(move || way(draws)).unwrap().join().unwrap();
        let rounds: Vec<(f64, f64)> = (0..15).map(|_| (time(guarded), time(plain))).collect();
        let (ours, theirs) =
            (median(rounds.iter().map(|round| round.0)), median(rounds.iter().map(|round| round.1)));
        row(
            &format!("`Gl` with guards and doctor, a frame of {draws} draws"),
            "ms",
            ours,
            Some(("glow", theirs)),
        );
    }
}
