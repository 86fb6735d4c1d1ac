//! One texture: its images, its filters, and whether it can be read.

use std::ops::RangeInclusive;

use glow::*;
use rustc_hash::FxHashMap;

use super::objects::Life;
use crate::gl::features::{Features, WEBGL1};
use crate::gl::formats::Format;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Image {
    pub width: i32,
    pub height: i32,
    pub depth: i32,
    pub samples: i32,
    pub format: &'static Format,
}

/// The parameters that a texture and a sampler object both have.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    pub min_filter: u32,
    pub mag_filter: u32,
    pub wrap: [u32; 3],
    pub lod: [f32; 2],
    pub compare_mode: u32,
    pub compare_func: u32,
    pub anisotropy: f32,
}

#[derive(Clone, Debug)]
pub struct TextureState {
    /// Settled by the first binding.
    pub target: Option<u32>,
    /// By image target (the texture's own, or a cube face) and level.
    pub images: FxHashMap<(u32, i32), Image>,
    pub sampling: Sampling,
    pub base_level: i32,
    pub max_level: i32,
    /// How many levels `texStorage2D` gave it for good.
    pub fixed_levels: Option<i32>,
    pub(super) life: Life,
}

/// Why a texture reads as black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incomplete {
    NoImage,
    /// A face of a cube map is missing, or differs from the others.
    UnequalFaces,
    /// WebGL1 can neither repeat nor mipmap it.
    NotPowerOfTwo,
    NoMipmaps,
    NotFilterable,
}

/// The image targets of a texture with this target.
pub fn faces(target: u32) -> RangeInclusive<u32> {
    if target == TEXTURE_CUBE_MAP {
        TEXTURE_CUBE_MAP_POSITIVE_X..=TEXTURE_CUBE_MAP_NEGATIVE_Z
    } else {
        target..=target
    }
}

impl Image {
    pub fn new([width, height, depth]: [i32; 3], format: &'static Format) -> Self {
        Self { width, height, depth, samples: 0, format }
    }

    /// Asked for at least this many samples, it gets a count that every driver has.
    pub fn with_samples(self, samples: i32) -> Self {
        let samples = if samples == 0 { 0 } else { (samples as u32).next_power_of_two().max(4) as i32 };
        Self { samples, ..self }
    }

    pub fn size(self) -> [i32; 3] {
        [self.width, self.height, self.depth]
    }

    pub fn pixels(self) -> usize {
        self.size().iter().fold(1, |pixels, side| pixels.saturating_mul(*side as usize))
    }

    pub fn is_power_of_two(self) -> bool {
        [self.width, self.height].iter().all(|side| side & (side - 1) == 0)
    }

    /// Itself, then each smaller level. An array keeps all its layers.
    pub fn mipmaps(self, target: u32) -> impl Iterator<Item = Self> {
        let shrinks = [true, true, target == TEXTURE_3D];
        std::iter::successors(Some(self), move |image| {
            let size = image.size();
            let half =
                std::array::from_fn(|axis| if shrinks[axis] { (size[axis] / 2).max(1) } else { size[axis] });
            (half != size).then(|| Self::new(half, image.format))
        })
    }
}

impl Default for Sampling {
    fn default() -> Self {
        Self {
            min_filter: NEAREST_MIPMAP_LINEAR,
            mag_filter: LINEAR,
            wrap: [REPEAT; 3],
            lod: [-1000.0, 1000.0],
            compare_mode: NONE,
            compare_func: LEQUAL,
            anisotropy: 1.0,
        }
    }
}

impl Sampling {
    pub fn uses_mipmaps(&self) -> bool {
        !matches!(self.min_filter, NEAREST | LINEAR)
    }

    pub(super) fn set(&mut self, parameter: u32, value: f64) {
        let constant = value.round() as u32;
        match parameter {
            TEXTURE_MIN_FILTER => self.min_filter = constant,
            TEXTURE_MAG_FILTER => self.mag_filter = constant,
            TEXTURE_WRAP_S => self.wrap[0] = constant,
            TEXTURE_WRAP_T => self.wrap[1] = constant,
            TEXTURE_WRAP_R => self.wrap[2] = constant,
            TEXTURE_MIN_LOD => self.lod[0] = value as f32,
            TEXTURE_MAX_LOD => self.lod[1] = value as f32,
            TEXTURE_COMPARE_MODE => self.compare_mode = constant,
            TEXTURE_COMPARE_FUNC => self.compare_func = constant,
            _ => self.anisotropy = value as f32,
        }
    }
}

impl Default for TextureState {
    fn default() -> Self {
        let (target, images, sampling, fixed_levels, life) = Default::default();
        Self { target, images, sampling, base_level: 0, max_level: 1000, fixed_levels, life }
    }
}

impl TextureState {
    pub fn faces(&self) -> RangeInclusive<u32> {
        faces(self.target.unwrap_or(TEXTURE_2D))
    }

    /// The levels that the parameters allow.
    fn allowed_levels(&self) -> RangeInclusive<i32> {
        let Some(levels) = self.fixed_levels else { return self.base_level..=self.max_level };
        let base = self.base_level.min(levels - 1);
        base..=self.max_level.clamp(base, levels - 1)
    }

    pub fn first_level(&self) -> i32 {
        *self.allowed_levels().start()
    }

    /// The full-size image, the same on every face.
    pub fn base(&self) -> Result<Image, Incomplete> {
        let on = |face| self.images.get(&(face, self.first_level())).filter(|image| image.pixels() > 0);
        let base = self.faces().find_map(on).ok_or(Incomplete::NoImage)?;
        self.faces().all(|face| on(face) == Some(base)).then_some(*base).ok_or(Incomplete::UnequalFaces)
    }

    /// The levels that a filter with mipmaps reads, each with the image that it must have.
    pub fn pyramid(&self) -> impl Iterator<Item = (i32, Image)> + use<> {
        let target = self.target.unwrap_or(TEXTURE_2D);
        self.allowed_levels().zip(self.base().into_iter().flat_map(move |base| base.mipmaps(target)))
    }

    pub fn has_mipmaps(&self) -> bool {
        let has = |(level, image)| self.faces().all(|face| self.images.get(&(face, level)) == Some(&image));
        !self.allowed_levels().is_empty() && self.pyramid().all(has)
    }

    /// Whether a shader can come to read this level.
    pub fn reads_level(&self, sampling: &Sampling, level: i32) -> bool {
        level == self.first_level()
            || (sampling.uses_mipmaps() && self.pyramid().any(|(read, _)| read == level))
    }

    pub fn incomplete(&self, sampling: &Sampling, features: Features) -> Option<Incomplete> {
        let base = match self.base() {
            Ok(base) => base,
            Err(cause) => return Some(cause),
        };
        let nearest =
            sampling.mag_filter == NEAREST && matches!(sampling.min_filter, NEAREST | NEAREST_MIPMAP_NEAREST);
        let plain = !sampling.uses_mipmaps() && sampling.wrap[..2] == [CLAMP_TO_EDGE; 2];
        let filterable = match base.format.has_depth() {
            true => sampling.compare_mode != NONE || !base.format.is_sized(),
            false => base.format.filterable & features != 0,
        };
        if features & WEBGL1 != 0 && !base.is_power_of_two() && !plain {
            Some(Incomplete::NotPowerOfTwo)
        } else if sampling.uses_mipmaps() && !self.has_mipmaps() {
            Some(Incomplete::NoMipmaps)
        } else {
            (!nearest && !filterable).then_some(Incomplete::NotFilterable)
        }
    }

    pub(super) fn fill(&mut self, levels: impl Iterator<Item = (i32, Image)>) {
        for (level, image) in levels {
            self.images.extend(self.faces().map(|face| ((face, level), image)));
        }
    }
}
