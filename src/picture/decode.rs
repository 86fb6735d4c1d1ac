//! PNG and JPEG files as pictures, upright.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::Picture;
use crate::diagnostic::{Text, fill};

/// The longest side of a texture.
const MAX_SIDE: usize = 8192;

const UNKNOWN: Text = Text::new("it is not a PNG or JPEG image", "这不是 PNG 或 JPEG 图片");
const BROKEN: Text = Text::new("the image is broken or cut short ({cause})", "图片已损坏或不完整（{cause}）");
const TOO_LARGE: Text = Text::new(
    "the image is too large at {width}x{height}; the limit is {side} pixels a side",
    "图片太大（{width}x{height}）；上限是每边 {side} 像素",
);

/// RGBA pixels in the file's own order, with the file's EXIF orientation.
struct Stored {
    width: usize,
    height: usize,
    rgba: Vec<u8>,
    orientation: Option<u16>,
}

impl Picture {
    /// The picture in a PNG or JPEG file, turned as a photo viewer would show it; or what is wrong with it.
    pub fn decode(bytes: &[u8]) -> Result<Self, Text> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => png(bytes).map(upright),
            [0xff, 0xd8, ..] => jpeg(bytes).map(upright),
            _ => Err(UNKNOWN),
        }
    }
}

fn broken(cause: impl ToString) -> Text {
    fill!(BROKEN, cause = cause.to_string().trim())
}

fn check_size(width: usize, height: usize) -> Result<(), Text> {
    if width.max(height) > MAX_SIDE {
        return Err(fill!(TOO_LARGE, width = width, height = height, side = MAX_SIDE));
    }
    Ok(())
}

fn png(bytes: &[u8]) -> Result<Stored, Text> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let header = decoder.read_header_info().map_err(broken)?;
    check_size(header.width as usize, header.height as usize)?;
    let mut reader = decoder.read_info().map_err(broken)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(broken)?;
    samples.truncate(frame.buffer_size());
    if frame.color_type == png::ColorType::GrayscaleAlpha {
        samples = samples.as_chunks().0.iter().flat_map(|&[gray, alpha]| [gray, gray, gray, alpha]).collect();
    }
    let orientation = reader.info().exif_metadata.as_deref().and_then(orientation);
    Ok(Stored { width: frame.width as usize, height: frame.height as usize, rgba: samples, orientation })
}

fn jpeg(bytes: &[u8]) -> Result<Stored, Text> {
    // Unless it is strict, the decoder fills a cut file with grey.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(broken)?;
    let (width, height) = decoder.dimensions().ok_or(UNKNOWN)?;
    check_size(width, height)?;
    let rgba = decoder.decode().map_err(broken)?;
    if rgba.is_empty() || rgba.len() != width * height * 4 {
        return Err(UNKNOWN);
    }
    Ok(Stored { width, height, rgba, orientation: decoder.exif().and_then(|exif| orientation(exif)) })
}

/// Tag 0x112 of the first directory of an EXIF block.
fn orientation(exif: &[u8]) -> Option<u16> {
    let number = |at: usize, length: usize| {
        let bytes = exif.get(at..)?.get(..length)?.iter();
        let push = |number: usize, byte: &u8| number << 8 | usize::from(*byte);
        Some(if exif.starts_with(b"II") { bytes.rev().fold(0, push) } else { bytes.fold(0, push) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + 12 * index);
    Some(number(entries.find(|entry| number(*entry, 2) == Some(0x112))? + 8, 2)? as u16)
}

fn upright(Stored { width, height, rgba, orientation }: Stored) -> Picture {
    let Some(orientation @ 2..=8) = orientation else {
        return Picture::new(
            width as u32,
            height as u32,
            rgba.rchunks(width * 4).collect::<Vec<_>>().concat(),
        );
    };
    let turned = orientation >= 5;
    let (shown_width, shown_height) = if turned { (height, width) } else { (width, height) };
    let pixels = rgba.as_chunks().0;
    Picture::from_fn(shown_width as u32, shown_height as u32, |x, y| {
        let (x, from_top) = (x as usize, shown_height - 1 - y as usize);
        let (column, row) = if turned { (from_top, x) } else { (x, from_top) };
        let column = if matches!(orientation, 2 | 3 | 7 | 8) { width - 1 - column } else { column };
        let row = if matches!(orientation, 3 | 4 | 6 | 7) { height - 1 - row } else { row };
        pixels[row * width + column]
    })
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
