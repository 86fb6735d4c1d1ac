//! Which image each sampler reads.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::SystemTime;

use glow::*;

use super::Inputs;
use super::conventions::{is_buffer_of, is_previous_frame, plain};
use crate::diagnostic::wording::source::{TEXTURE_NOT_GIVEN, TEXTURE_UNUSED};
use crate::diagnostic::{Diagnostic, Error, Place, Severity, Text, fill};
use crate::gl::{Api, Gl, Texture};
use crate::language::files::project::{Filter, Sampling};
use crate::language::glsl::{Analysis, Storage};
use crate::language::{Source, files};
use crate::picture::Picture;
use crate::scene::Shaders;

const MAX_FILE_BYTES: usize = 256 << 20;

/// A sampler's name, if one was given, and an image.
pub type TextureFile = (Option<String>, PathBuf);

/// By sampler.
pub type Images = Vec<(String, Arc<Picture>)>;

struct Sampler<'a> {
    name: &'a str,
    place: Option<Place>,
    is_used: bool,
}

/// Reads the images, and gives each to a sampler that has none yet in `images`.
pub fn assign(
    shaders: &[(Arc<Source>, Analysis)],
    files: &[TextureFile],
    mut images: Images,
    passes: &[(String, Shaders)],
    findings: &mut Vec<Diagnostic>,
) -> Result<Images, Error> {
    let samplers = samplers(shaders);
    let is_drawn =
        |name: &str| is_previous_frame(name) || passes.iter().any(|(pass, _)| is_buffer_of(name, pass));
    let mut found = Vec::new();
    let (named, unnamed): (Vec<_>, Vec<_>) = files.iter().partition(|(name, _)| name.is_some());
    for ((name, path), index) in named.into_iter().rev().zip(0..).chain(unnamed.into_iter().zip(0..)) {
        let picture = read(path)?;
        let mut free =
            samplers.iter().filter(|sampler| images.iter().all(|(taken, _)| taken != sampler.name));
        let sampler = match name {
            Some(name) => free.find(|sampler| sampler.name == name),
            // The first goes to `u_tex0` or `iChannel0` wherever that is declared, and so on.
            None => free
                .filter(|sampler| !is_drawn(sampler.name))
                .min_by_key(|sampler| number(sampler.name) != Some(index)),
        };
        match sampler {
            Some(sampler) => images.push((sampler.name.to_owned(), picture)),
            None => found.push(unused(name.as_deref(), path, index, &samplers)),
        }
    }
    let has_image = |name: &str| is_drawn(name) || images.iter().any(|(given, _)| given == name);
    let lacking = samplers.iter().filter(|sampler| sampler.is_used && !has_image(sampler.name));
    found.extend(lacking.map(|sampler| {
        let finding = fill!(TEXTURE_NOT_GIVEN, name = sampler.name).at(sampler.place.clone());
        let is_optional = shaders.iter().any(|(source, _)| tests_for_image(source, sampler.name));
        if is_optional { finding.with_severity(Severity::Note) } else { finding }
    }));
    if shaders.iter().all(|(_, analysis)| analysis.accepted()) {
        findings.extend(found);
    }
    Ok(images)
}

fn samplers(shaders: &[(Arc<Source>, Analysis)]) -> Vec<Sampler<'_>> {
    let mut samplers: Vec<Sampler> = Vec::new();
    for (source, Analysis { tree, .. }) in shaders {
        let uniforms = tree.variables.iter().filter(|variable| variable.storage == Storage::Uniform);
        let takes_image = |ty| matches!(&*tree.type_name(ty), "sampler2D" | "samplerCube");
        for variable in uniforms.filter(|variable| takes_image(variable.ty)) {
            let (name, place, is_used) =
                (&*variable.name, source.place(variable.span.range()), variable.is_used());
            match samplers.iter_mut().find(|known| known.name == name) {
                Some(known) => known.is_used |= is_used,
                None => samplers.push(Sampler { name, place, is_used }),
            }
        }
    }
    samplers
}

/// Whether it asks if there is an image, as in `if (u_tex0Resolution != vec2(0.0))`.
fn tests_for_image(source: &Source, sampler: &str) -> bool {
    let size = format!("{sampler}Resolution");
    let asks =
        |line: &str| ["if", &size].iter().all(|word| files::scan::tokens(line).any(|token| token == *word));
    source.text().lines().filter(|line| line.contains(&size)).any(asks)
}

fn number(name: &str) -> Option<usize> {
    name.trim_start_matches(|letter: char| !letter.is_ascii_digit()).parse().ok()
}

fn unused(name: Option<&str>, path: &Path, index: usize, samplers: &[Sampler]) -> Diagnostic {
    let texture = format!("{}{}", name.map(|name| format!("{name}=")).unwrap_or_default(), path.display());
    let names = samplers.iter().map(|sampler| sampler.name);
    let known = if samplers.is_empty() { Text::new("none", "无") } else { Text::list(names) };
    fill!(
        TEXTURE_UNUSED,
        texture = texture,
        name = name.map_or(format!("u_tex{index}"), str::to_owned),
        known = known
    )
}

/// A photo takes longer to decode than a shader to compile, so a reload reuses those of the plan before it.
pub fn read(path: &Path) -> Result<Arc<Picture>, Error> {
    type Key = (PathBuf, Option<(SystemTime, u64)>);
    static IN_USE: Mutex<Vec<(Key, Weak<Picture>)>> = Mutex::new(Vec::new());

    let stamp = path.metadata().and_then(|file| Ok((file.modified()?, file.len())));
    let key = (path.to_owned(), stamp.ok());
    let mut in_use = IN_USE.lock().unwrap();
    in_use.retain(|(_, picture)| picture.strong_count() > 0);
    if let Some(picture) =
        in_use.iter().find(|(known, _)| *known == key).and_then(|(_, picture)| picture.upgrade())
    {
        return Ok(picture);
    }
    let picture = Arc::new(files::read_bytes(path, MAX_FILE_BYTES, Picture::decode)?);
    in_use.push((key, Arc::downgrade(&picture)));
    Ok(picture)
}

/// WebGL1 reads black from any other size if it repeats or has mipmaps.
pub fn suits_webgl1(picture: &Picture) -> bool {
    picture.width().is_power_of_two() && picture.height().is_power_of_two()
}

/// How the sampler's own site would set an image up.
pub fn usual(gl: &Gl, sampler: &str, picture: &Picture, inputs: &Inputs) -> Sampling {
    let (is_free, from_top) =
        (gl.api() == Api::Gles3 || suits_webgl1(picture), inputs.tool().images_from_top);
    Sampling {
        filter: if is_free && plain(sampler).starts_with("channel") {
            Filter::Mipmap
        } else {
            Filter::Linear
        },
        repeats: is_free && !from_top,
        is_upright: !from_top && inputs.wgsl_blocks.is_none(),
    }
}

/// Sets how the bound texture is read.
pub fn sample(gl: &Gl, target: u32, Sampling { filter, repeats, .. }: Sampling) {
    let (smaller, larger) = match filter {
        Filter::Nearest => (NEAREST, NEAREST),
        Filter::Linear => (LINEAR, LINEAR),
        Filter::Mipmap => (LINEAR_MIPMAP_LINEAR, LINEAR),
    };
    let wrap = if repeats { REPEAT } else { CLAMP_TO_EDGE };
    let settings = [
        (TEXTURE_MIN_FILTER, smaller),
        (TEXTURE_MAG_FILTER, larger),
        (TEXTURE_WRAP_S, wrap),
        (TEXTURE_WRAP_T, wrap),
    ];
    settings.into_iter().for_each(|(name, value)| gl.tex_parameter_i32(target, name, value as i32));
    if filter == Filter::Mipmap {
        gl.generate_mipmap(target);
    }
}

pub fn upload(gl: &Gl, picture: &Picture, sampling: Sampling) -> Result<Texture, String> {
    let (width, height) = (picture.width(), picture.height());
    let flipped = (!sampling.is_upright).then(|| picture.rows_from_top().collect::<Vec<_>>().concat());
    let pixels = flipped.as_ref().map_or(picture.rgba(), |flipped| flipped.as_flattened());
    let texture = gl.create_texture()?;
    gl.bind_texture(TEXTURE_2D, Some(texture));
    let pixels = PixelUnpackData::Slice(Some(pixels));
    gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, width as i32, height as i32, 0, RGBA, UNSIGNED_BYTE, pixels);
    sample(gl, TEXTURE_2D, sampling);
    Ok(texture)
}

/// A cube map with the middle of the image on each face.
pub fn upload_cube(gl: &Gl, picture: &Picture) -> Result<Texture, String> {
    let side = picture.width().min(picture.height());
    let (left, top) = ((picture.width() - side) / 2, (picture.height() + side) / 2 - 1);
    // A face's rows run from the top.
    let face = Picture::from_fn(side, side, |x, y| picture.pixel(left + x, top - y));
    let texture = create(gl, TEXTURE_CUBE_MAP, CLAMP_TO_EDGE)?;
    for target in TEXTURE_CUBE_MAP_POSITIVE_X..=TEXTURE_CUBE_MAP_NEGATIVE_Z {
        let pixels = PixelUnpackData::Slice(Some(face.rgba()));
        gl.tex_image_2d(target, 0, RGBA as i32, side as i32, side as i32, 0, RGBA, UNSIGNED_BYTE, pixels);
    }
    Ok(texture)
}

/// A smooth texture with no image yet, left bound.
pub fn create(gl: &Gl, target: u32, wrap: u32) -> Result<Texture, String> {
    let texture = gl.create_texture()?;
    gl.bind_texture(target, Some(texture));
    gl.tex_parameter_i32(target, TEXTURE_MIN_FILTER, LINEAR as i32);
    gl.tex_parameter_i32(target, TEXTURE_WRAP_S, wrap as i32);
    gl.tex_parameter_i32(target, TEXTURE_WRAP_T, wrap as i32);
    Ok(texture)
}
