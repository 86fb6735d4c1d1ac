//! A picture in at most 256 colours: its own if it has no more, and else dithered.

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

/// The palette is learnt from about so many pixels. Dithering makes up for what that misses.
const SAMPLES: usize = 8000;
/// A colour finds its nearest entry by so many of each channel's bits.
const BITS: usize = 5;
/// Where the palette cannot reach a colour, its error would otherwise grow into specks.
const MOST_ERROR: i32 = 16;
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
        let mut samples: Vec<[u8; 4]> = opaque().step_by((opaque().count() / SAMPLES) | 1).copied().collect();
        let colors = median_cut(&mut samples, LAST.into());
        let palette: Vec<[u8; 4]> = colors.iter().copied().cycle().take(LAST.into()).chain([CLEAR]).collect();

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
                error = [0, 1, 2]
                    .map(|at| (wanted[at] - i32::from(nearest[cell][at])).clamp(-MOST_ERROR, MOST_ERROR));
                (*index, *below) = (nearest[cell][3], error);
            }
        }
        Self { palette, indices }
    }
}

/// Halves the most varied group of colours until there are `count`, and gives their means. The GIF crate's own
/// quantiser takes several times as long as the rest of a frame.
fn median_cut(colors: &mut [[u8; 4]], count: usize) -> Vec<[u8; 4]> {
    let measured = |group: &[[u8; 4]]| {
        let sum = |at: usize, power| group.iter().map(|color| u64::from(color[at]).pow(power)).sum::<u64>();
        let spreads = (0..3).map(|at| (sum(at, 2) - sum(at, 1).pow(2) / group.len() as u64, at));
        let [red, green, blue] = [0, 1, 2].map(|at| (sum(at, 1) / group.len() as u64) as u8);
        (spreads.max().expect("there are three"), [red, green, blue, 255])
    };
    let mut groups = BinaryHeap::from([(measured(colors), 0, colors.len())]);
    while groups.len() < count
        && let Some(&(((1.., at), mean), start, end)) = groups.peek()
    {
        groups.pop();
        colors[start..end].sort_unstable_by_key(|color| color[at] > mean[at]);
        let middle = start + colors[start..end].partition_point(|color| color[at] <= mean[at]);
        groups.extend(
            [(start, middle), (middle, end)].map(|(from, to)| (measured(&colors[from..to]), from, to)),
        );
    }
    groups.into_iter().map(|((_, mean), ..)| mean).collect()
}

/// Tries every entry. Laid out so, eight are tried at once.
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
