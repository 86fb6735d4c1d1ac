//! Pictures that a shader draws into and reads again in the next frame.

use glow::*;

use super::conventions::{is_buffer_of, plain};
use super::images;
use crate::diagnostic::wording::tools::PASS_NOT_RUN;
use crate::diagnostic::{Diagnostic, fill};
use crate::gl::features::FLOAT_FILTERS;
use crate::gl::{Api, Canvas, Framebuffer, Gl, Texture};
use crate::language::Source;
use crate::language::files::{self, scan};
use crate::scene::Frame;

/// The pass that glslViewer's `POSTPROCESSING` branch reads as `u_scene`.
const SCENE: &str = "SCENE";

/// The main shader and glslViewer's passes. A file that tests `BUFFER_0` is also drawn, with that defined, into
/// `u_buffer0`. One that tests `POSTPROCESSING` is drawn without it into `u_scene`, and then with it.
pub fn passes(fragment: &Source) -> (Source, Vec<(String, Source)>) {
    if !["BUFFER_", "POSTPROCESSING"].iter().any(|word| fragment.text().contains(word)) {
        return (fragment.clone(), Vec::new());
    }
    let code = scan::without_comments(fragment.text());
    let tests = code.split('\n').filter_map(scan::directive).filter(|(name, _)| name.contains("if"));
    let named: Vec<&str> = tests.flat_map(|(_, condition)| scan::tokens(condition)).collect();
    let is_read =
        |name: &str| scan::tokens(&code).any(|word| word.starts_with("u_") && is_buffer_of(word, name));
    let candidates =
        ["BUFFER_", "DOUBLE_BUFFER_"].into_iter().flat_map(|kind| (0..8).map(move |n| format!("{kind}{n}")));
    let top = scan::version_lines(fragment.text());
    let with = |name: &str| files::supply(fragment, &[(top, &format!("#define {name}"))]);
    let wanted = candidates.filter(|name| named.contains(&name.as_str()) && is_read(name));
    let mut passes: Vec<_> = wanted.map(|name| (name.clone(), with(&name))).collect();
    if !named.contains(&"POSTPROCESSING") || !is_read(SCENE) {
        return (fragment.clone(), passes);
    }
    passes.push((SCENE.to_owned(), fragment.clone()));
    (with("POSTPROCESSING"), passes)
}

/// glslViewer's passes that run a whole algorithm of its own.
pub fn not_run(fragment: &Source) -> Option<Diagnostic> {
    let name = ["PYRAMID_0", "FLOOD_0"].into_iter().find(|name| fragment.text().contains(name))?;
    let tests = |line: &str| {
        scan::directive(line).is_some_and(|(_, rest)| scan::tokens(rest).any(|word| word == name))
    };
    let line = scan::without_comments(fragment.text()).split('\n').position(tests)?;
    Some(fill!(PASS_NOT_RUN, name = name).at(fragment.line_place(line as u32 + 1)))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    /// Where the API and the driver can draw them, and else bytes.
    Floats,
    /// Six faces, of 16-bit floats likewise.
    Cube,
    Bytes,
    /// Bytes that are read with no filtering.
    Pixels,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// Times the picture's size.
    Scaled(f32),
    Fixed(i32, i32),
}

impl Holds {
    /// glslsandbox does not filter its backbuffer.
    pub fn picture_for(sampler: &str) -> Self {
        if matches!(plain(sampler).as_str(), "backbuffer" | "bb") { Self::Pixels } else { Self::Bytes }
    }

    pub fn pass(name: &str) -> Self {
        if name == SCENE { Self::Bytes } else { Self::Floats }
    }
}

impl Extent {
    pub const WHOLE: Self = Self::Scaled(1.0);

    /// glslViewer reads it from a comment: `uniform sampler2D u_buffer0; // 512x512`, or `// 0.5`.
    pub fn of_pass(name: &str, fragment: &Source) -> Self {
        let given = fragment.text().lines().find_map(|line| {
            let (declaration, comment) = line.split_once("//")?;
            let words: Vec<&str> = scan::tokens(declaration).collect();
            matches!(words[..], ["uniform", "sampler2D", sampler, ";"] if is_buffer_of(sampler, name))
                .then_some(())?;
            let size = comment.split_whitespace().next()?;
            Some(match size.split_once('x') {
                Some((width, height)) => Self::Fixed(width.parse().ok()?, height.parse().ok()?),
                None => Self::Scaled(size.parse().ok().filter(|scale| *scale > 0.0)?),
            })
        });
        given.unwrap_or(Self::WHOLE)
    }

    /// The frame as a pass of this size sees it.
    pub fn of(self, frame: &Frame) -> Frame {
        let (width, height) = match self {
            Self::Scaled(1.0) => return frame.clone(),
            Self::Scaled(scale) => {
                ((frame.width as f32 * scale) as i32, (frame.height as f32 * scale) as i32)
            }
            Self::Fixed(width, height) => (width, height),
        };
        let [width, height] = [width, height].map(|side| side.clamp(1, Canvas::MAX_SIDE as i32));
        Frame { width, height, ..frame.clone() }
    }
}

pub struct Target {
    pub extent: Extent,
    /// `TEXTURE_2D` or `TEXTURE_CUBE_MAP`.
    pub kind: u32,
    /// The latest drawing is in the first. Each has a framebuffer for each face.
    sides: Vec<(Texture, Vec<Framebuffer>)>,
}

impl Target {
    /// A draw cannot read the texture that it writes, so one that `feeds_back` has two.
    pub fn new(
        gl: &Gl,
        frame: &Frame,
        (holds, extent): (Holds, Extent),
        feeds_back: bool,
    ) -> Result<Self, String> {
        let Frame { width, height, .. } = extent.of(frame);
        let (kind, faces) = match holds {
            Holds::Cube => (TEXTURE_CUBE_MAP, TEXTURE_CUBE_MAP_POSITIVE_X..=TEXTURE_CUBE_MAP_NEGATIVE_Z),
            _ => (TEXTURE_2D, TEXTURE_2D..=TEXTURE_2D),
        };
        // glslViewer's buffers repeat, which WebGL1 cannot do at most sizes.
        let wrap = if holds == Holds::Floats && gl.api() == Api::Gles3 { REPEAT } else { CLAMP_TO_EDGE };
        let side = || -> Result<_, String> {
            let texture = images::create(gl, kind, wrap)?;
            for filter in
                [TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER].into_iter().filter(|_| holds == Holds::Pixels)
            {
                gl.tex_parameter_i32(kind, filter, NEAREST as i32);
            }
            let allocate = |format: u32, data_type| {
                for face in faces.clone() {
                    let empty = PixelUnpackData::Slice(None);
                    gl.tex_image_2d(face, 0, format as i32, width, height, 0, RGBA, data_type, empty);
                }
            };
            let has_floats = matches!(holds, Holds::Floats | Holds::Cube) && gl.api() == Api::Gles3;
            if has_floats && holds == Holds::Floats && gl.state().has(FLOAT_FILTERS) {
                allocate(RGBA32F, FLOAT)
            } else if has_floats {
                allocate(RGBA16F, HALF_FLOAT)
            } else {
                allocate(RGBA, UNSIGNED_BYTE)
            }
            let framebuffers = faces.clone().map(|face| {
                let framebuffer = gl.create_framebuffer()?;
                gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
                gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, face, Some(texture), 0);
                if has_floats && gl.check_framebuffer_status(FRAMEBUFFER) != FRAMEBUFFER_COMPLETE {
                    allocate(RGBA, UNSIGNED_BYTE);
                }
                gl.clear(COLOR_BUFFER_BIT);
                Ok(framebuffer)
            });
            Ok((texture, framebuffers.collect::<Result<_, String>>()?))
        };
        let sides = (0..=usize::from(feeds_back)).map(|_| side()).collect::<Result<_, _>>()?;
        gl.bind_framebuffer(FRAMEBUFFER, None);
        Ok(Self { extent, kind, sides })
    }

    pub fn latest(&self) -> Texture {
        self.sides[0].0
    }

    /// Those of the side that is not being read, until [`Self::swap`].
    pub fn faces(&self) -> &[Framebuffer] {
        &self.sides[self.sides.len() - 1].1
    }

    pub fn swap(&mut self) {
        self.sides.reverse();
    }
}
