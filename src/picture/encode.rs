//! Pictures as PNG.

use std::io::Write;
use std::path::Path;

use super::Picture;
use crate::diagnostic::{Error, Text, fill};
use crate::save::{self, Kind};

const NOT_PNG: Text = Text::new(
    "cannot save as {path}: the picture is a PNG, so end the name in .png",
    "无法保存为 {path}：图像是 PNG 格式，文件名请以 .png 结尾",
);

pub(super) const PNG: Kind = Kind {
    noun: Text::new("a PNG picture", " PNG 图片"),
    extensions: &["png", "apng"],
    recognises: |head| head.starts_with(b"\x89PNG"),
};

/// Whether the name suits one PNG. With no extension it may be a device, such as /dev/stdout.
pub fn is_png_name(path: &Path) -> bool {
    path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("png"))
}

/// [`save::check`] for one PNG.
pub fn check_png_out(path: &Path) -> Result<(), Error> {
    if !is_png_name(path) {
        return Err(Error(fill!(NOT_PNG, path = path.display())));
    }
    save::check(path, &PNG)
}

/// What a saved picture does with the alpha channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alpha {
    /// Leaves it out, so that a shader writing alpha 0 is still seen.
    Opaque,
    /// Saves it as drawn.
    Keep,
}

impl Picture {
    /// Writes the picture as a PNG.
    pub fn write_png(&self, writer: impl Write, alpha: Alpha) -> std::io::Result<()> {
        let mut png = png_encoder(writer, self.width, self.height, alpha).write_header()?;
        png.write_image_data(&self.png_samples(alpha))?;
        Ok(png.finish()?)
    }

    /// The picture as the bytes of a PNG file.
    pub(crate) fn to_png(&self, alpha: Alpha) -> Vec<u8> {
        let mut png = Vec::new();
        self.write_png(&mut png, alpha).expect("memory takes any write");
        png
    }

    /// The bytes that [`png_encoder`] expects for one image.
    pub(crate) fn png_samples(&self, alpha: Alpha) -> Vec<u8> {
        let rows = self.rows_from_top();
        match alpha {
            Alpha::Keep => rows.collect::<Vec<_>>().concat().into_flattened(),
            Alpha::Opaque => {
                let mut samples = Vec::with_capacity(self.pixels().len());
                for row in rows {
                    samples.extend(row.iter().map(|&[r, g, b, _]| [r, g, b]));
                }
                samples.into_flattened()
            }
        }
    }
}

pub(super) fn png_encoder<W: Write>(
    writer: W,
    width: u32,
    height: u32,
    alpha: Alpha,
) -> png::Encoder<'static, W> {
    let mut encoder = png::Encoder::new(writer, width, height);
    encoder.set_color(match alpha {
        Alpha::Opaque => png::ColorType::Rgb,
        Alpha::Keep => png::ColorType::Rgba,
    });
    encoder.set_compression(png::Compression::Fastest);
    encoder
}
