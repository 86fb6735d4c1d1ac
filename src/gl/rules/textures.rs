//! The rules for texture units, for a texture's parameters, and for the shape of its images.

use super::{Rules, Verdict, named, refuse};
use crate::diagnostic::fill;
use crate::diagnostic::wording::gl::*;
use crate::gl::command::Region;
use crate::gl::constants::webgl::HALF_FLOAT_OES;
use crate::gl::constants::{self, LEVEL_PARAMETERS, SAMPLER_PARAMETERS, TEXTURE_UNITS, sampling_values};
use crate::gl::features::{Features, NEITHER};
use crate::gl::formats::{FORMATS, Format};
use crate::gl::pixels::pixel_size;
use crate::gl::state::{Image, TextureState, faces};
use crate::gl::{Object, Texture, Value};

impl Rules<'_> {
    pub(super) fn texture_unit(&self, unit: u32) -> Verdict {
        if unit.wrapping_sub(glow::TEXTURE0) < self.state.limits.texture_units {
            return Ok(());
        }
        let allowed = TEXTURE_UNITS.allowed(self.state.features).map(|(_, name)| *name);
        self.unknown("unit", Value::Constant(unit, &TEXTURE_UNITS), NEITHER, allowed.collect())
    }

    pub(super) fn unit_number(&self, unit: i64) -> Verdict {
        self.below("texture unit", unit, self.state.limits.texture_units as usize)
    }

    pub(super) fn texture(&self, target: u32) -> Verdict<&TextureState> {
        self.bound(self.state.images.active_texture(target), target, "bindTexture")
    }

    pub(super) fn usable_as(&self, texture: Option<Texture>, target: u32) -> Verdict {
        match texture {
            Some(texture)
                if self.state.images.textures[&texture].target.is_some_and(|first| first != target) =>
            {
                self.wrong(fill!(WRONG_TARGET, object = Object::from(texture), target = named(target)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn texture_parameter(&self, target: u32, parameter: u32, value: f64) -> Verdict {
        self.texture(target)?;
        self.among(parameter, &[&SAMPLER_PARAMETERS, &LEVEL_PARAMETERS])?;
        self.sampling(parameter, value)
    }

    pub(super) fn sampling(&self, parameter: u32, value: f64) -> Verdict {
        match (parameter, sampling_values(parameter)) {
            (_, Some(group)) => self.constant("value", value.round() as i64 as u32, group),
            (glow::TEXTURE_BASE_LEVEL | glow::TEXTURE_MAX_LEVEL, _) => {
                self.not_negative("value", value.round() as i32)
            }
            (glow::TEXTURE_MAX_ANISOTROPY_EXT, _) => self.within("value", value as i32, 1..=i32::MAX.into()),
            _ => Ok(()),
        }
    }

    /// A constant that some format of the table must have in this column. `column` gives what a row needs,
    /// and its constants.
    pub(super) fn of_formats(
        &self,
        argument: &str,
        value: u32,
        column: impl Fn(&'static Format) -> (Features, &'static [u32]),
    ) -> Verdict {
        let rows = || FORMATS.iter().map(&column);
        let needs =
            rows().filter(|(_, values)| values.contains(&value)).fold(NEITHER, |all, (needs, _)| all | needs);
        if self.state.has(needs) {
            return Ok(());
        }
        let mut allowed = Vec::new();
        for name in rows().filter(|(needs, _)| self.state.has(*needs)).flat_map(|(_, values)| values) {
            allowed.extend(constants::name(*name).filter(|name| !allowed.contains(name)));
        }
        self.unknown(argument, named(value), needs, allowed)
    }

    pub(super) fn level(&self, target: u32, level: i32) -> Verdict {
        self.within("level", level, 0..=self.state.limits.side(target).ilog2().into())
    }

    /// The size of a new image.
    pub(super) fn fits(&self, Region { target, level, size: [width, height, depth], .. }: Region) -> Verdict {
        let limits = self.state.limits;
        let side = i64::from(limits.side(target) >> level);
        self.within("width", width, 0..=side)?;
        self.within("height", height, 0..=side)?;
        match target {
            glow::TEXTURE_2D | glow::RENDERBUFFER => Ok(()),
            glow::TEXTURE_3D => self.within("depth", depth, 0..=side),
            glow::TEXTURE_2D_ARRAY => self.within("depth", depth, 0..=limits.layers.into()),
            _ => self.within("height", height, width.into()..=width.into()),
        }
    }

    /// A call makes this image anew, with a format that has passed.
    pub(super) fn definable(&self, region: Region, format: &'static Format) -> Verdict {
        let (texture, image) = (self.texture(region.target)?, Image::new(region.size, format));
        if texture.fixed_levels.is_some() {
            return self.wrong(fill!(FIXED_STORAGE, call = self.call()));
        }
        if region.level > 0 {
            Self::reported_as(glow::INVALID_VALUE, self.can_have_mipmaps(image))?;
        }
        let is_plain = region.target == glow::TEXTURE_2D && region.level == 0;
        if !format.is_color() && (region.target == glow::TEXTURE_3D || (self.is_webgl1() && !is_plain)) {
            return self.wrong(fill!(MISPLACED_DEPTH, call = self.call(), internal = named(format.internal)));
        }
        self.affordable(image.pixels().saturating_mul(pixel_size(format.format, format.types[0])))
    }

    /// The image that a call changes a part of.
    pub(super) fn patched(&self, Region { target, level, origin, size, .. }: Region) -> Verdict<Image> {
        let names = [("x", "width"), ("y", "height"), ("z", "depth")];
        for (axis, (start, length)) in names.into_iter().enumerate() {
            self.not_negative(start, origin[axis])?;
            self.not_negative(length, size[axis])?;
        }
        let Some(&whole) = self.texture(target)?.images.get(&(target, level)) else { return self.no_image() };
        for (axis, (start, length)) in names.into_iter().enumerate() {
            self.within(start, origin[axis], 0..=whole.size()[axis].into())?;
            self.within(length, size[axis], 0..=(whole.size()[axis] - origin[axis]).into())?;
        }
        Ok(whole)
    }

    fn no_image<T>(&self) -> Verdict<T> {
        refuse(fill!(NO_IMAGE, call = self.call()), "texImage2D")
    }

    pub(super) fn storage(&self, region: Region, levels: i32) -> Verdict {
        let (internal, _) = region.defines.unwrap_or_default();
        self.texture(region.target)?;
        self.of_formats("internal_format", internal, |row| {
            (if row.is_sized() { row.texture } else { NEITHER }, std::slice::from_ref(&row.internal))
        })?;
        for (argument, value) in
            ["levels", "width", "height", "depth"].into_iter().zip([levels].iter().chain(&region.size))
        {
            self.within(argument, *value, 1..=i32::MAX.into())?;
        }
        self.fits(region)?;
        let Some(format) = Format::sized(internal) else { return Ok(()) };
        let base = Image::new(region.size, format);
        let most = base.mipmaps(region.target).count() as i64;
        Self::reported_as(glow::INVALID_OPERATION, self.within("levels", levels, 1..=most))?;
        self.definable(region, format)?;
        self.affordable(
            base.pixels() * pixel_size(format.format, format.types[0]) * faces(region.target).count(),
        )
    }

    pub(super) fn mipmaps(&self, target: u32) -> Verdict {
        let Ok(base) = self.texture(target)?.base() else { return self.no_image() };
        let format = base.format;
        let is_possible = if format.is_sized() { self.state.has(format.drawable) } else { !format.is_srgb() };
        // Chromium asks for no filtering extension before it averages WebGL1's halves.
        let can_average = self.state.has(format.filterable) || format.types == [HALF_FLOAT_OES];
        if !is_possible || !can_average || !format.is_color() {
            return self.wrong(fill!(NO_MIPMAPS_FOR_FORMAT, internal = named(format.stored)));
        }
        self.can_have_mipmaps(base)
    }

    fn can_have_mipmaps(&self, image: Image) -> Verdict {
        if self.is_webgl1() && !image.is_power_of_two() {
            return self.wrong(fill!(NO_MIPMAPS_FOR_SIZE, width = image.width, height = image.height));
        }
        Ok(())
    }

    pub(super) fn compressed(&self, format: u32) -> Verdict {
        match self.state.has(crate::gl::features::UNKNOWN_EXTENSION) || !self.state.limits.is_script {
            true if constants::is_of_another_extension(format) => self.unsupported(named(format)),
            _ => self.fail(
                glow::INVALID_ENUM,
                fill!(NO_COMPRESSED_FORMAT, call = self.call(), format = named(format)),
            ),
        }
    }
}
