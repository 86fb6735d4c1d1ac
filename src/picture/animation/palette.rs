//! A picture in at most 256 colours: its own if it has no more, and else dithered.

use color_quant::NeuQuant;
use rustc_hash::FxHashMap;

/// The palette is learnt from about so many pixels. Dithering makes up for what that misses.
const SAMPLES: usize = 4000;
/// A colour finds its nearest entry by so many of each channel's bits.
const BITS: usize = 5;
/// In a dithered picture, the entry that is kept for [`CLEAR`].
const LAST: u8 = u8::MAX;

/// The one spelling of a transparent pixel. Every other is opaque.
pub const CLEAR: [u8; 4] = [0; 4];

pub struct Indexed {
    pub palette: Vec<[u8; 4]>,
    pub indices: Vec<u8>,
}

impl Indexed {
    pub fn of(pixels: &[[u8; 4]], width: usize) -> Self {
        Self::exact(pixels).unwrap_or_else(|| Self::dithered(pixels, width))
    }

    fn exact(pixels: &[[u8; 4]]) -> Option<Self> {
        let (mut known, mut palette, mut indices) = (FxHashMap::default(), Vec::new(), Vec::new());
        for run in pixels.chunk_by(|one, next| one == next) {
            let index = *known.entry(u32::from_ne_bytes(run[0])).or_insert_with(|| {
                palette.push(run[0]);
                palette.len() - 1
            });
            indices.resize(indices.len() + run.len(), index.try_into().ok()?);
        }
        Some(Self { palette, indices })
    }

    /// Half of each pixel's error goes to the next pixel, and half to the one below.
    fn dithered(pixels: &[[u8; 4]], width: usize) -> Self {
        let opaque = || pixels.iter().filter(|pixel| **pixel != CLEAR);
        // An odd step does not keep to the same few columns.
        let samples: Vec<u8> =
            opaque().step_by((opaque().count() / SAMPLES) | 1).flatten().copied().collect();
        let learnt = NeuQuant::new(1, LAST.into(), &samples);
        let entry =
            |index| learnt.lookup(index).map_or(CLEAR, |[red, green, blue, _]| [red, green, blue, 255]);
        let palette: Vec<[u8; 4]> = (0..=LAST.into()).map(entry).collect();

        let channels =
            [0, 1, 2].map(|at| std::array::from_fn(|index| palette[index % usize::from(LAST)][at].into()));
        let (mut nearest, mut below) = (vec![CLEAR; 1 << (3 * BITS)], vec![[0_i32; 3]; width]);
        let mut indices = vec![LAST; pixels.len()];
        let mut is_known = vec![false; nearest.len()];
        for (row, indices) in pixels.chunks(width).zip(indices.chunks_mut(width)) {
            let mut error = [0; 3];
            for ((pixel, index), below) in row.iter().zip(indices).zip(&mut below) {
                if *pixel == CLEAR {
                    continue;
                }
                let wanted =
                    [0, 1, 2].map(|at| (i32::from(pixel[at]) + (error[at] + below[at]) / 2).clamp(0, 255));
                let cell = wanted.iter().fold(0, |cell, value| cell << BITS | *value as usize >> (8 - BITS));
                if !std::mem::replace(&mut is_known[cell], true) {
                    let found = nearest_entry(&channels, wanted.map(|value| value as i16));
                    let [red, green, blue, _] = palette[found];
                    nearest[cell] = [red, green, blue, found as u8];
                }
                error = [0, 1, 2].map(|at| wanted[at] - i32::from(nearest[cell][at]));
                (*index, *below) = (nearest[cell][3], error);
            }
        }
        Self { palette, indices }
    }
}

/// Tries every entry. Laid out so, that is many times as fast as the library's search.
fn nearest_entry([reds, greens, blues]: &[[i16; 256]; 3], [red, green, blue]: [i16; 3]) -> usize {
    let distances: [i16; 256] = std::array::from_fn(|at| {
        (reds[at] - red).abs() + (greens[at] - green).abs() + (blues[at] - blue).abs()
    });
    let least = distances.into_iter().fold(i16::MAX, i16::min);
    distances.iter().position(|distance| *distance == least).expect("one of them is the least")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
        let Indexed { palette, indices } = Indexed::of(pixels, width);
        indices.iter().map(|index| palette[usize::from(*index)]).collect()
    }

    #[test]
    fn a_picture_of_256_colours_stays_exact() {
        let pixels: Vec<_> = (0..1024).map(|at| [at as u8, 7, 9, 255]).collect();
        assert_eq!(shown(&pixels, 32), pixels);
    }

    #[test]
    fn a_gradient_has_no_bands_and_keeps_its_hole() {
        let mut pixels: Vec<_> = (0..1 << 16).map(|at| [at as u8, (at >> 8) as u8, 128, 255]).collect();
        pixels[0] = CLEAR;
        let shown = shown(&pixels, 256);
        assert!(shown[0] == CLEAR && !shown[1..].contains(&CLEAR));
        for (x, y) in (2..30).flat_map(|x| (2..30).map(move |y| (8 * x, 8 * y))) {
            let block = (0..64).map(|at| (y + at / 8) * 256 + x + at % 8);
            let error: i32 = block.map(|at| i32::from(shown[at][0]) - i32::from(pixels[at][0])).sum();
            assert!(error.abs() < 3 * 64, "{error} at {x}, {y}");
        }
    }
}
