//! Image files as pictures, as Chromium shows them.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use moxcms::ColorProfile;

use super::{Picture, color};
use crate::diagnostic::{Text, fill};

/// The longest side of a texture.
const MAX_SIDE: u32 = 8192;
/// For the largest image at 16 bits a channel, and the decoder's own needs.
const MAX_BYTES: u64 = 1 << 30;

const UNKNOWN: Text = Text::new(
    "it is not a PNG or JPEG image, nor WebP, GIF or BMP",
    "这不是 PNG、JPEG、WebP、GIF 或 BMP 图片",
);
const BROKEN: Text = Text::new("the image is broken or cut short ({cause})", "图片已损坏或不完整（{cause}）");
const ENDS_EARLY: Text = Text::new("the file ends before the picture does", "文件在图像结束之前就中断了");
const TOO_LARGE: Text = Text::new(
    "the image is too large at {width}x{height}; the limit is {side} pixels a side",
    "图片太大（{width}x{height}）；上限是每边 {side} 像素",
);

impl Picture {
    /// The picture in a PNG, JPEG, WebP, GIF or BMP file, upright and in sRGB; or what is wrong with it.
    ///
    /// Of an animation, it is the first frame.
    pub fn decode(bytes: &[u8]) -> Result<Self, Text> {
        let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled).ok_or(UNKNOWN)?;
        // Opening a PNG reads on past its header, so a huge one would fail for some other reason.
        if let Ok(header) = png::Decoder::new(Cursor::new(bytes)).read_header_info() {
            check_size(header.size())?;
        }
        let mut decoder = decoder(bytes, format).map_err(broken)?;
        let (width, height) = check_size(decoder.dimensions())?;
        let profile = match format {
            ImageFormat::Png => color::png_profile(bytes),
            _ => decoder.icc_profile().ok().flatten().and_then(|icc| ColorProfile::new_from_slice(&icc).ok()),
        };
        // Browsers do not turn a WebP.
        let orientation = decoder.orientation().ok().filter(|_| format != ImageFormat::WebP);
        let mut image =
            first_frame(bytes).map_or_else(|| DynamicImage::from_decoder(decoder), Ok).map_err(broken)?;
        if width.min(height) == 0 || format == ImageFormat::Jpeg && is_cut_short(bytes) {
            return Err(fill!(BROKEN, cause = ENDS_EARLY));
        }
        image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
        let mut image = color::to_srgb(image, profile);
        if format == ImageFormat::Gif {
            image.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel.0 = [0; 4]);
        }
        let rgba = image.rchunks(image.width() as usize * 4).collect::<Vec<_>>().concat();
        Ok(Self { file: Some(bytes.into()), ..Self::new(image.width(), image.height(), rgba) })
    }

    /// The media type and the bytes of the file that it was decoded from.
    pub(crate) fn file(&self) -> Option<(&'static str, &[u8])> {
        let bytes = self.file.as_deref()?;
        Some((image::guess_format(bytes).ok()?.to_mime_type(), bytes))
    }
}

fn decoder(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, ImageError> {
    let (mut reader, mut limits) = (ImageReader::with_format(Cursor::new(bytes), format), Limits::default());
    limits.max_alloc = Some(MAX_BYTES);
    reader.limits(limits);
    reader.into_decoder()
}

fn check_size((width, height): (u32, u32)) -> Result<(u32, u32), Text> {
    if width.max(height) > MAX_SIDE {
        return Err(fill!(TOO_LARGE, width = width, height = height, side = MAX_SIDE));
    }
    Ok((width, height))
}

fn broken(cause: ImageError) -> Text {
    fill!(BROKEN, cause = cause.to_string().trim())
}

/// An animated PNG may hold a separate still, for programs that cannot play it.
fn first_frame(png: &[u8]) -> Option<DynamicImage> {
    let decoder = PngDecoder::new(Cursor::new(png)).ok().filter(|png| png.is_apng().unwrap_or(false))?;
    Some(decoder.apng().ok()?.into_frames().next()?.ok()?.into_buffer().into())
}

/// Whether a JPEG lacks its end marker. The decoder would fill in the rest without a word.
fn is_cut_short(mut jpeg: &[u8]) -> bool {
    // 0xff also comes before 0 and the restart markers in the pixels, and before itself as padding.
    while let Some(at) =
        jpeg.array_windows().position(|pair| matches!(pair, [0xff, 0xc0..=0xcf | 0xd9..=0xfe]))
    {
        match jpeg[at + 1..] {
            [0xd9, ..] => return false,
            // Segments are stepped over, since a thumbnail in one has an end of its own.
            [_, high, low, ..] => {
                jpeg = jpeg.get(at + 2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            _ => break,
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Lang;
    use crate::picture::Alpha;

    fn encoded(
        width: u32,
        height: u32,
        color: png::ColorType,
        depth: png::BitDepth,
        exif: &[u8],
        samples: &[u8],
    ) -> Vec<u8> {
        let mut info = png::Info::with_size(width, height);
        (info.color_type, info.bit_depth) = (color, depth);
        info.exif_metadata = (!exif.is_empty()).then(|| exif.to_vec().into());
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
        if !samples.is_empty() {
            writer.write_image_data(samples).unwrap();
        }
        drop(writer);
        bytes
    }

    #[test]
    fn a_saved_picture_reads_back_the_same() {
        let picture = Picture::from_fn(3, 5, |x, y| [x as u8, y as u8, 7, 100]);
        let mut bytes = Vec::new();
        picture.write_png(&mut bytes, Alpha::Keep).unwrap();
        assert_eq!(Picture::decode(&bytes), Ok(picture));
        assert!(Picture::decode(&bytes[..50]).unwrap_err().get(Lang::En).contains("broken"));
    }

    #[test]
    fn deep_grey_and_rgb_become_rgba() {
        let grey = encoded(1, 1, png::ColorType::Grayscale, png::BitDepth::Sixteen, &[], &[9, 1]);
        assert_eq!(Picture::decode(&grey).unwrap().rgba(), [9, 9, 9, 255]);
        let rgb = encoded(1, 1, png::ColorType::Rgb, png::BitDepth::Sixteen, &[], &[1, 0, 2, 0, 3, 0]);
        assert_eq!(Picture::decode(&rgb).unwrap().rgba(), [1, 2, 3, 255]);
    }

    #[test]
    fn a_photo_taken_sideways_is_turned_upright() {
        let shown = |orientation: u8| {
            let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(), &[orientation, 0, 0]]
                .concat();
            let file = encoded(3, 2, png::ColorType::Grayscale, png::BitDepth::Eight, &exif, b"abcdef");
            let picture = Picture::decode(&file).unwrap();
            let rows = picture.rows_from_top().map(|row| row.iter().map(|pixel| pixel[0] as char).collect());
            rows.collect::<Vec<String>>().join(" ")
        };
        let expected =
            ["abc def", "cba fed", "fed cba", "def abc", "ad be cf", "da eb fc", "fc eb da", "cf be ad"];
        assert_eq!([1, 2, 3, 4, 5, 6, 7, 8].map(shown), expected);
    }

    #[test]
    fn an_enormous_image_is_refused_from_its_header() {
        let file = encoded(60000, 60000, png::ColorType::Rgb, png::BitDepth::Eight, &[], &[]);
        assert!(Picture::decode(&file).unwrap_err().get(Lang::En).contains("60000x60000"));
    }
}
