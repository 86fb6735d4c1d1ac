//! Textures, renderbuffers and the framebuffers that hold them.

use rustc_hash::FxHashMap;

use crate::gl::pixels::is_filterable;
use crate::gl::{Api, Command, Framebuffer, Limits, Object, ObjectKind, Renderbuffer, Texture};

#[derive(Clone, Debug)]
pub struct Images {
    pub textures: FxHashMap<Texture, TextureState>,
    pub active_unit: usize,
    /// For each unit, its 2D texture and its cube map.
    units: [[Option<Texture>; 2]; Limits::TEXTURE_UNITS],
    pub unpack_alignment: usize,
    pub pack_alignment: usize,
    pub framebuffers: FxHashMap<Framebuffer, FramebufferState>,
    /// `None` is the canvas.
    pub framebuffer: Option<Framebuffer>,
    pub renderbuffers: FxHashMap<Renderbuffer, Option<Image>>,
    pub renderbuffer: Option<Renderbuffer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: i32,
    pub height: i32,
    pub internal_format: u32,
}

#[derive(Clone, Debug)]
pub struct TextureState {
    /// Settled by the first binding.
    pub target: Option<u32>,
    /// By image target (`TEXTURE_2D` or a cube face) and level.
    pub images: FxHashMap<(u32, i32), Image>,
    pub min_filter: u32,
    pub mag_filter: u32,
    pub wrap: [u32; 2],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FramebufferState {
    pub color: Option<Attachment>,
    pub depth: Option<Attachment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attachment {
    Texture { texture: Texture, target: u32, level: i32 },
    Renderbuffer(Renderbuffer),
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

impl Image {
    pub fn is_power_of_two(self) -> bool {
        [self.width, self.height].iter().all(|side| side.cast_unsigned().is_power_of_two())
    }

    /// Each smaller level with its number.
    fn mipmaps(self) -> impl Iterator<Item = (i32, Self)> {
        let last = self.width.max(self.height).max(1).ilog2() as i32;
        (1..=last).map(move |level| {
            (
                level,
                Self { width: (self.width >> level).max(1), height: (self.height >> level).max(1), ..self },
            )
        })
    }
}

impl TextureState {
    fn faces(&self) -> std::ops::RangeInclusive<u32> {
        match self.target {
            Some(glow::TEXTURE_CUBE_MAP) => {
                glow::TEXTURE_CUBE_MAP_POSITIVE_X..=glow::TEXTURE_CUBE_MAP_NEGATIVE_Z
            }
            _ => glow::TEXTURE_2D..=glow::TEXTURE_2D,
        }
    }

    /// The full-size image, the same on every face.
    pub fn base(&self) -> Result<Image, Incomplete> {
        let on = |face| self.images.get(&(face, 0)).filter(|image| image.width > 0 && image.height > 0);
        let base = self.faces().find_map(on).ok_or(Incomplete::NoImage)?;
        self.faces().all(|face| on(face) == Some(base)).then_some(*base).ok_or(Incomplete::UnequalFaces)
    }

    pub fn uses_mipmaps(&self) -> bool {
        !matches!(self.min_filter, glow::NEAREST | glow::LINEAR)
    }

    pub fn incomplete(&self, api: Api) -> Option<Incomplete> {
        let base = match self.base() {
            Ok(base) => base,
            Err(cause) => return Some(cause),
        };
        let has = |(level, image)| self.faces().all(|face| self.images.get(&(face, level)) == Some(&image));
        let nearest = self.mag_filter == glow::NEAREST
            && matches!(self.min_filter, glow::NEAREST | glow::NEAREST_MIPMAP_NEAREST);
        let plain = !self.uses_mipmaps() && self.wrap == [glow::CLAMP_TO_EDGE; 2];
        if api == Api::WebGl1 && !base.is_power_of_two() && !plain {
            Some(Incomplete::NotPowerOfTwo)
        } else if self.uses_mipmaps() && !base.mipmaps().all(has) {
            Some(Incomplete::NoMipmaps)
        } else {
            (!nearest && !is_filterable(base.internal_format)).then_some(Incomplete::NotFilterable)
        }
    }

    fn generate_mipmaps(&mut self) {
        for (level, image) in self.base().into_iter().flat_map(Image::mipmaps) {
            self.images.extend(self.faces().map(|face| ((face, level), image)));
        }
    }
}

impl Default for TextureState {
    fn default() -> Self {
        Self {
            target: None,
            images: FxHashMap::default(),
            min_filter: glow::NEAREST_MIPMAP_LINEAR,
            mag_filter: glow::LINEAR,
            wrap: [glow::REPEAT; 2],
        }
    }
}

impl Default for Images {
    fn default() -> Self {
        Self {
            textures: FxHashMap::default(),
            active_unit: 0,
            units: Default::default(),
            unpack_alignment: 4,
            pack_alignment: 4,
            framebuffers: FxHashMap::default(),
            framebuffer: None,
            renderbuffers: FxHashMap::default(),
            renderbuffer: None,
        }
    }
}

/// Where a unit keeps the texture for this target or cube face.
fn slot(target: u32) -> Option<usize> {
    match target {
        glow::TEXTURE_2D => Some(0),
        glow::TEXTURE_CUBE_MAP | glow::TEXTURE_CUBE_MAP_POSITIVE_X..=glow::TEXTURE_CUBE_MAP_NEGATIVE_Z => {
            Some(1)
        }
        _ => None,
    }
}

impl Images {
    pub fn bound(&self, unit: usize, target: u32) -> Option<Texture> {
        self.units[unit][slot(target)?]
    }

    /// The texture that calls with this target act on.
    pub fn active_texture(&self, target: u32) -> Option<&TextureState> {
        self.textures.get(&self.bound(self.active_unit, target)?)
    }

    pub fn bound_framebuffer(&self) -> Option<&FramebufferState> {
        self.framebuffers.get(&self.framebuffer?)
    }

    pub fn image(&self, attachment: Attachment) -> Option<Image> {
        match attachment {
            Attachment::Texture { texture, target, level } => {
                self.textures.get(&texture)?.images.get(&(target, level)).copied()
            }
            Attachment::Renderbuffer(renderbuffer) => *self.renderbuffers.get(&renderbuffer)?,
        }
    }

    pub(super) fn holds(&self, Object { kind, id }: Object) -> bool {
        match kind {
            ObjectKind::Texture => self.textures.contains_key(&Texture(id)),
            ObjectKind::Framebuffer => self.framebuffers.contains_key(&Framebuffer(id)),
            _ => self.renderbuffers.contains_key(&Renderbuffer(id)),
        }
    }

    #[inline]
    pub(super) fn apply(&mut self, command: &Command) {
        // `None` is a call about an object that a shortened recording no longer holds.
        self.try_apply(command);
    }

    #[inline]
    fn try_apply(&mut self, command: &Command) -> Option<()> {
        match *command {
            Command::Create { object } => self.create(object),
            Command::Delete { object } => self.delete(object),
            Command::ActiveTexture { unit } => self.active_unit = (unit - glow::TEXTURE0) as usize,
            Command::BindTexture { target, texture } => {
                self.units[self.active_unit][slot(target)?] = texture;
                self.active_texture_mut(target)?.target = Some(target);
            }
            Command::PixelStore { parameter: glow::PACK_ALIGNMENT, value } => {
                self.pack_alignment = value as usize
            }
            Command::PixelStore { value, .. } => self.unpack_alignment = value as usize,
            Command::TexImage2D { target, level, internal_format, width, height, .. } => {
                self.active_texture_mut(target)?
                    .images
                    .insert((target, level), Image { width, height, internal_format });
            }
            Command::TexParameter { target, parameter, value } => {
                let texture = self.active_texture_mut(target)?;
                *match parameter {
                    glow::TEXTURE_MIN_FILTER => &mut texture.min_filter,
                    glow::TEXTURE_MAG_FILTER => &mut texture.mag_filter,
                    glow::TEXTURE_WRAP_S => &mut texture.wrap[0],
                    _ => &mut texture.wrap[1],
                } = value;
            }
            Command::GenerateMipmap { target } => self.active_texture_mut(target)?.generate_mipmaps(),
            Command::BindFramebuffer { framebuffer, .. } => self.framebuffer = framebuffer,
            Command::BindRenderbuffer { renderbuffer, .. } => self.renderbuffer = renderbuffer,
            Command::RenderbufferStorage { internal_format, width, height, .. } => {
                self.renderbuffers.insert(self.renderbuffer?, Some(Image { width, height, internal_format }));
            }
            Command::FramebufferTexture2D { attachment, texture_target: target, texture, level, .. } => {
                *self.attachment_mut(attachment)? =
                    texture.map(|texture| Attachment::Texture { texture, target, level });
            }
            Command::FramebufferRenderbuffer { attachment, renderbuffer, .. } => {
                *self.attachment_mut(attachment)? = renderbuffer.map(Attachment::Renderbuffer);
            }
            _ => {}
        }
        Some(())
    }

    fn active_texture_mut(&mut self, target: u32) -> Option<&mut TextureState> {
        self.textures.get_mut(&self.bound(self.active_unit, target)?)
    }

    fn attachment_mut(&mut self, point: u32) -> Option<&mut Option<Attachment>> {
        let framebuffer = self.framebuffers.get_mut(&self.framebuffer?)?;
        Some(if point == glow::DEPTH_ATTACHMENT { &mut framebuffer.depth } else { &mut framebuffer.color })
    }

    fn create(&mut self, Object { kind, id }: Object) {
        match kind {
            ObjectKind::Texture => _ = self.textures.insert(Texture(id), TextureState::default()),
            ObjectKind::Framebuffer => {
                _ = self.framebuffers.insert(Framebuffer(id), FramebufferState::default())
            }
            ObjectKind::Renderbuffer => _ = self.renderbuffers.insert(Renderbuffer(id), None),
            _ => {}
        }
    }

    /// An attachment of a deleted image stays, and leaves its framebuffer incomplete.
    fn delete(&mut self, Object { kind, id }: Object) {
        match kind {
            ObjectKind::Texture => {
                self.textures.remove(&Texture(id));
                self.units.iter_mut().flatten().for_each(|bound| _ = bound.take_if(|bound| bound.0 == id));
            }
            ObjectKind::Framebuffer => {
                self.framebuffers.remove(&Framebuffer(id));
                self.framebuffer.take_if(|bound| bound.0 == id);
            }
            ObjectKind::Renderbuffer => {
                self.renderbuffers.remove(&Renderbuffer(id));
                self.renderbuffer.take_if(|bound| bound.0 == id);
            }
            _ => {}
        }
    }
}
