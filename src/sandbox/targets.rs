//! Pictures that a shader draws into and reads again in the next frame.

use glow::*;

use super::conventions::plain;
use super::images;
use crate::gl::features::FLOAT_FILTERS;
use crate::gl::{Api, Framebuffer, Gl, Texture};
use crate::language::Source;
use crate::language::files::{self, scan};
use crate::scene::Frame;

/// Whether a sampler reads an earlier drawing rather than an image.
pub fn is_previous_frame(sampler: &str) -> bool {
    matches!(
        plain(sampler).trim_end_matches(|last: char| last.is_ascii_digit()),
        "backbuffer" | "bb" | "prevframe" | "previousframe" | "lastframe" | "buffer" | "doublebuffer"
    )
}

/// Whether this sampler reads that pass: `u_doubleBuffer0` reads `DOUBLE_BUFFER_0`.
pub fn is_buffer_of(sampler: &str, pass: &str) -> bool {
    plain(sampler) == plain(pass)
}

/// glslViewer's buffers: a file that tests `BUFFER_0` is also drawn, with that defined, into `u_buffer0`.
pub fn buffer_passes(fragment: &Source) -> Vec<(String, Source)> {
    if !fragment.text().contains("BUFFER_") {
        return Vec::new();
    }
    let code = scan::without_comments(fragment.text());
    let tests = code.split('\n').filter_map(scan::directive).filter(|(name, _)| name.contains("if"));
    let named = tests.flat_map(|(_, condition)| scan::tokens(condition));
    let is_read =
        |name: &&str| scan::tokens(&code).any(|word| word.starts_with("u_") && is_buffer_of(word, name));
    let candidates =
        ["BUFFER_", "DOUBLE_BUFFER_"].into_iter().flat_map(|kind| (0..8).map(move |n| format!("{kind}{n}")));
    let named: Vec<&str> = named.collect();
    let top = scan::version_lines(fragment.text());
    let pass = |name: String| (name.clone(), files::supply(fragment, &[(top, &format!("#define {name}"))]));
    candidates.filter(|name| named.contains(&name.as_str()) && is_read(&name.as_str())).map(pass).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    /// Where the API and the driver can draw them, and else bytes.
    Floats,
    Bytes,
    /// Bytes that are read with no filtering.
    Pixels,
}

impl Holds {
    /// glslsandbox does not filter its backbuffer.
    pub fn picture_for(sampler: &str) -> Self {
        if matches!(plain(sampler).as_str(), "backbuffer" | "bb") { Self::Pixels } else { Self::Bytes }
    }
}

pub struct Target {
    /// The latest drawing is in the first.
    sides: Vec<(Texture, Framebuffer)>,
}

impl Target {
    /// A draw cannot read the texture that it writes, so one that `feeds_back` has two.
    pub fn new(gl: &Gl, frame: &Frame, holds: Holds, feeds_back: bool) -> Result<Self, String> {
        let side = || -> Result<_, String> {
            let (texture, framebuffer) =
                (images::create(gl, TEXTURE_2D, CLAMP_TO_EDGE)?, gl.create_framebuffer()?);
            for filter in
                [TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER].into_iter().filter(|_| holds == Holds::Pixels)
            {
                gl.tex_parameter_i32(TEXTURE_2D, filter, NEAREST as i32);
            }
            let allocate = |format: u32, data_type| {
                let empty = PixelUnpackData::Slice(None);
                gl.tex_image_2d(
                    TEXTURE_2D,
                    0,
                    format as i32,
                    frame.width,
                    frame.height,
                    0,
                    RGBA,
                    data_type,
                    empty,
                );
            };
            let has_floats = holds == Holds::Floats && gl.api() == Api::Gles3;
            if has_floats && gl.state().has(FLOAT_FILTERS) {
                allocate(RGBA32F, FLOAT)
            } else if has_floats {
                allocate(RGBA16F, HALF_FLOAT)
            } else {
                allocate(RGBA, UNSIGNED_BYTE)
            }
            gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
            gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, Some(texture), 0);
            if has_floats && gl.check_framebuffer_status(FRAMEBUFFER) != FRAMEBUFFER_COMPLETE {
                allocate(RGBA, UNSIGNED_BYTE);
            }
            gl.clear(COLOR_BUFFER_BIT);
            Ok((texture, framebuffer))
        };
        let sides = (0..=usize::from(feeds_back)).map(|_| side()).collect::<Result<_, _>>()?;
        gl.bind_framebuffer(FRAMEBUFFER, None);
        Ok(Self { sides })
    }

    pub fn latest(&self) -> Texture {
        self.sides[0].0
    }

    /// Sends draws to the side that is not being read, until [`Self::swap`].
    pub fn bind(&self, gl: &Gl) {
        gl.bind_framebuffer(FRAMEBUFFER, Some(self.sides[self.sides.len() - 1].1));
    }

    pub fn swap(&mut self) {
        self.sides.reverse();
    }
}
