//! The texture units, and what the calls do to textures, samplers and renderbuffers.

use glow::{PACK_ALIGNMENT, TEXTURE_2D, TEXTURE_2D_ARRAY, TEXTURE_3D};
use rustc_hash::FxHashMap;

use super::objects::Life;
use super::{FramebufferState, Image, Sampling, TextureState};
use crate::gl::command::{Region, Upload};
use crate::gl::constants::webgl::*;
use crate::gl::formats::{FORMATS, Format};
use crate::gl::pixels::Packing;
use crate::gl::{Canvas, Framebuffer, Limits, Object, Renderbuffer, Sampler, Texture};

#[derive(Clone, Debug)]
pub struct Images {
    pub textures: FxHashMap<Texture, TextureState>,
    pub samplers: FxHashMap<Sampler, Sampling>,
    pub active_unit: usize,
    /// As far as the last one that has been used.
    units: Vec<Unit>,
    pub unpack: Packing,
    pub pack: Packing,
    pub color_space: u32,
    pub framebuffers: FxHashMap<Framebuffer, FramebufferState>,
    /// The one drawn into. `None` is the canvas.
    pub framebuffer: Option<Framebuffer>,
    pub read_framebuffer: Option<Framebuffer>,
    pub(super) canvas: FramebufferState,
    /// Its colour, and its depth and stencil.
    pub(super) canvas_images: [Option<Image>; 2],
    pub renderbuffers: FxHashMap<Renderbuffer, RenderbufferState>,
    pub renderbuffer: Option<Renderbuffer>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Unit {
    textures: [Option<Texture>; 4],
    pub sampler: Option<Sampler>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RenderbufferState {
    pub image: Option<Image>,
    pub(super) life: Life,
}

/// Where a unit keeps the texture for this target or cube face.
#[inline]
fn place(target: u32) -> usize {
    match target {
        TEXTURE_2D => 0,
        TEXTURE_3D => 1,
        TEXTURE_2D_ARRAY => 2,
        _ => 3,
    }
}

impl Images {
    pub(super) fn new(canvas: Canvas, limits: Limits) -> Self {
        let (textures, samplers, framebuffers, renderbuffers) = Default::default();
        let mut images = Self {
            textures,
            samplers,
            active_unit: 0,
            units: Vec::new(),
            unpack: Packing::FIRST,
            pack: Packing::FIRST,
            color_space: BROWSER_DEFAULT_WEBGL,
            framebuffers,
            framebuffer: None,
            read_framebuffer: None,
            canvas: FramebufferState::of_canvas(canvas),
            canvas_images: [None; 2],
            renderbuffers,
            renderbuffer: None,
        };
        images.set_canvas(canvas, limits);
        images
    }

    #[inline]
    pub fn unit(&self, unit: usize) -> Unit {
        self.units.get(unit).copied().unwrap_or_default()
    }

    pub fn units_used(&self) -> usize {
        self.units.len()
    }

    pub(super) fn unit_mut(&mut self, unit: usize) -> &mut Unit {
        self.units.resize(self.units.len().max(unit + 1), Unit::default());
        &mut self.units[unit]
    }

    #[inline]
    pub fn bound(&self, unit: usize, target: u32) -> Option<Texture> {
        self.unit(unit).textures[place(target)]
    }

    /// The texture that calls with this target act on.
    pub fn active(&self, target: u32) -> Option<Texture> {
        self.bound(self.active_unit, target)
    }

    pub fn active_texture(&self, target: u32) -> Option<&TextureState> {
        self.textures.get(&self.active(target)?)
    }

    fn active_texture_mut(&mut self, target: u32) -> Option<&mut TextureState> {
        self.textures.get_mut(&self.active(target)?)
    }

    pub(super) fn bind(&mut self, target: u32, texture: Option<Texture>) {
        self.unit_mut(self.active_unit).textures[place(target)] = texture;
        if let Some(texture) = self.active_texture_mut(target) {
            (texture.target, texture.life) = (Some(target), Life::Bound);
        }
    }

    pub(super) fn store(&mut self, parameter: u32, value: i32) {
        let count = value as usize;
        match parameter {
            PACK_ALIGNMENT => self.pack.alignment = count,
            glow::PACK_ROW_LENGTH => self.pack.row_length = count,
            glow::PACK_SKIP_PIXELS => self.pack.skip[0] = count,
            glow::PACK_SKIP_ROWS => self.pack.skip[1] = count,
            glow::UNPACK_ALIGNMENT => self.unpack.alignment = count,
            glow::UNPACK_ROW_LENGTH => self.unpack.row_length = count,
            glow::UNPACK_IMAGE_HEIGHT => self.unpack.image_height = count,
            glow::UNPACK_SKIP_PIXELS => self.unpack.skip[0] = count,
            glow::UNPACK_SKIP_ROWS => self.unpack.skip[1] = count,
            glow::UNPACK_SKIP_IMAGES => self.unpack.skip[2] = count,
            UNPACK_FLIP_Y_WEBGL => self.unpack.flip = value != 0,
            UNPACK_PREMULTIPLY_ALPHA_WEBGL => self.unpack.premultiply = value != 0,
            _ => self.color_space = value as u32,
        }
    }

    /// The settings that an upload to this region heeds.
    pub fn unpack_for(&self, region: Region) -> Packing {
        if region.is_layered() { self.unpack } else { self.unpack.flat() }
    }

    fn define(&mut self, region: Region, format: &'static Format) -> Option<Image> {
        let images = &mut self.active_texture_mut(region.target)?.images;
        images.insert((region.target, region.level), Image::new(region.size, format))
    }

    pub(super) fn upload(&mut self, Upload { region, format, data_type, .. }: Upload) -> Option<Image> {
        self.define(region, Format::uploaded(region.defines?.0, format, data_type)?)
    }

    /// What `copyTexImage2D` makes now: a format with no size takes after the source's.
    pub fn copied_format(&self, internal: u32) -> Option<&'static Format> {
        let source = self.read_color()?.format;
        let named = || FORMATS.iter().filter(|row| row.internal == internal);
        let alike =
            |row: &&Format| row.kind == source.kind && row.bits.iter().max() == source.bits.iter().max();
        named().find(alike).or_else(|| named().next())
    }

    pub(super) fn copy(&mut self, region: Region) -> Option<Image> {
        self.define(region, self.copied_format(region.defines?.0)?)
    }

    pub(super) fn fix_storage(&mut self, region: Region, levels: i32) -> Option<()> {
        let base = Image::new(region.size, Format::sized(region.defines?.0)?);
        let texture = self.active_texture_mut(region.target)?;
        texture.images.clear();
        texture.fill((0..levels).zip(base.mipmaps(region.target)));
        texture.fixed_levels = Some(levels);
        Some(())
    }

    pub(super) fn generate_mipmaps(&mut self, target: u32) {
        if let Some(texture) = self.active_texture_mut(target) {
            texture.fill(texture.pyramid());
        }
    }

    pub(super) fn set_parameter(&mut self, target: u32, parameter: u32, value: f64) {
        let Some(texture) = self.active_texture_mut(target) else { return };
        match parameter {
            glow::TEXTURE_BASE_LEVEL => texture.base_level = value.round() as i32,
            glow::TEXTURE_MAX_LEVEL => texture.max_level = value.round() as i32,
            _ => texture.sampling.set(parameter, value),
        }
    }

    pub(super) fn set_sampler(&mut self, sampler: Sampler, parameter: u32, value: f64) {
        self.samplers.entry(sampler).and_modify(|sampling| sampling.set(parameter, value));
    }

    pub(super) fn bind_renderbuffer(&mut self, renderbuffer: Option<Renderbuffer>) -> Option<()> {
        self.renderbuffer = renderbuffer;
        self.renderbuffers.get_mut(&renderbuffer?)?.life = Life::Bound;
        Some(())
    }

    pub(super) fn store_renderbuffer(
        &mut self,
        samples: i32,
        internal: u32,
        [width, height]: [i32; 2],
    ) -> Option<()> {
        let image = Image::new([width, height, 1], Format::sized(internal)?).with_samples(samples);
        self.renderbuffers.get_mut(&self.renderbuffer?)?.image = Some(image);
        Some(())
    }

    /// Deletes a texture or a renderbuffer, which leaves every binding and the bound framebuffers.
    pub(super) fn delete_image(&mut self, object: Object) {
        if let Some(texture) = object.handle::<Texture>() {
            self.textures.entry(texture).and_modify(|texture| texture.life = Life::Deleted);
            let bindings = self.units.iter_mut().flat_map(|unit| &mut unit.textures);
            bindings.for_each(|bound| _ = bound.take_if(|bound| *bound == texture));
        } else if let Some(renderbuffer) = object.handle::<Renderbuffer>() {
            self.renderbuffers.entry(renderbuffer).and_modify(|held| held.life = Life::Deleted);
            self.renderbuffer.take_if(|bound| *bound == renderbuffer);
        }
        for framebuffer in [self.framebuffer, self.read_framebuffer] {
            self.frame_mut(framebuffer).detach(object);
        }
    }

    pub(super) fn delete_sampler(&mut self, sampler: Sampler) {
        self.samplers.remove(&sampler);
        self.units.iter_mut().for_each(|unit| _ = unit.sampler.take_if(|bound| *bound == sampler));
    }
}
