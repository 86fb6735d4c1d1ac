//! An image file's colours as sRGB, which is what a browser gives to `texImage2D`.

use std::io::Cursor;

use image::{DynamicImage, RgbaImage};
use moxcms::{Chromaticity, CicpProfile, ColorPrimaries, ColorProfile, DataColorSpace, Layout};

/// The colour space that a PNG's chunks give, in the order in which they override one another.
pub fn png_profile(bytes: &[u8]) -> Option<ColorProfile> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let info = reader.info();
    if let Some(points) = info.coding_independent_code_points {
        return Some(ColorProfile::new_from_cicp(CicpProfile {
            color_primaries: points.color_primaries.try_into().ok()?,
            transfer_characteristics: points.transfer_function.try_into().ok()?,
            matrix_coefficients: points.matrix_coefficients.try_into().ok()?,
            full_range: points.is_video_full_range_image,
        }));
    }
    if let Some(Ok(profile)) = info.icc_profile.as_deref().map(ColorProfile::new_from_slice) {
        return Some(profile);
    }
    let gamma = info.gama_chunk.filter(|_| info.srgb.is_none())?.into_value();
    let mut profile = ColorProfile::new_srgb();
    match info.chrm_chunk {
        Some(corners) => {
            let [white, red, green, blue] = [corners.white, corners.red, corners.green, corners.blue]
                .map(|(x, y)| Chromaticity::new(x.into_value(), y.into_value()));
            profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
        }
        // Many programs write a gamma of about 1/2.2 to mean sRGB.
        None if (gamma * 2.2 - 1.0).abs() < 0.05 => return None,
        None => {}
    }
    let curve = (gamma > 0.0).then(|| moxcms::curve_from_gamma(gamma.recip()));
    [profile.red_trc, profile.green_trc, profile.blue_trc] = [curve.clone(), curve.clone(), curve];
    profile.cicp = None;
    Some(profile)
}

/// As in a browser, a profile that is broken, or is for other channels, is ignored.
pub fn to_srgb(image: DynamicImage, profile: Option<ColorProfile>) -> RgbaImage {
    let converted = profile.and_then(|profile| {
        let (layout, samples) = match profile.color_space {
            DataColorSpace::Rgb => (Layout::Rgba, image.to_rgba8().into_raw()),
            DataColorSpace::Gray if !image.color().has_color() => {
                (Layout::GrayAlpha, image.to_luma_alpha8().into_raw())
            }
            _ => return None,
        };
        let srgb = ColorProfile::new_srgb();
        let transform =
            profile.create_transform_8bit(layout, &srgb, Layout::Rgba, Default::default()).ok()?;
        let mut converted = RgbaImage::new(image.width(), image.height());
        transform.transform(&samples, &mut converted).ok().and(Some(converted))
    });
    converted.unwrap_or_else(|| image.into_rgba8())
}
