//! Pictures as PNG.

use std::io::Write;

use super::Picture;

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
