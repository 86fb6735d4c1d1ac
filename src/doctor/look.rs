//! A quick look at the picture, on a grid of samples.

use crate::inspect::to_bytes;
use crate::picture::Picture;

const GRID: usize = 40;

pub struct Look<'a> {
    pub picture: &'a Picture,
    /// What the canvas holds where nothing was drawn.
    pub background: [u8; 4],
    samples: Vec<[u8; 4]>,
    /// Those that differ from the background, each with its place, from 0 to 1.
    drawn: Vec<([f32; 2], [u8; 4])>,
}

/// Whether two pixels show the same colour. Drivers round differently by 1.
pub fn alike(a: [u8; 4], b: [u8; 4]) -> bool {
    a[0].abs_diff(b[0]) <= 1 && a[1].abs_diff(b[1]) <= 1 && a[2].abs_diff(b[2]) <= 1
}

pub fn is_black(pixel: [u8; 4]) -> bool {
    pixel[..3] == [0; 3]
}

/// The only pixels at which `gl_FragCoord` is as small as a coordinate from 0 to 1.
pub fn in_corner(x: u32, y: u32) -> bool {
    x < 2 && y < 2
}

impl<'a> Look<'a> {
    pub fn new(picture: &'a Picture, clear_color: [f32; 4]) -> Self {
        Self::on(picture, to_bytes(clear_color))
    }

    pub fn on(picture: &'a Picture, background: [u8; 4]) -> Self {
        let middles: [f32; GRID] = std::array::from_fn(|cell| (cell as f32 + 0.5) / GRID as f32);
        let columns = middles.map(|x| (x * picture.width() as f32) as u32);
        let (mut samples, mut drawn) = (Vec::with_capacity(GRID * GRID), Vec::with_capacity(GRID * GRID));
        for y in middles {
            let row = samples.len();
            samples.extend(columns.map(|column| picture.pixel(column, (y * picture.height() as f32) as u32)));
            let placed = middles.iter().zip(&samples[row..]).map(|(x, pixel)| ([*x, y], *pixel));
            drawn.extend(placed.filter(|(_, pixel)| !alike(*pixel, background)));
        }
        Self { picture, background, samples, drawn }
    }

    /// The samples that differ from the background.
    pub fn drawn(&self) -> impl Iterator<Item = ([f32; 2], [u8; 4])> + Clone {
        self.drawn.iter().copied()
    }

    /// The share of all samples that pass a test.
    pub fn share(&self, test: impl Fn([u8; 4]) -> bool) -> f32 {
        self.samples.iter().filter(|pixel| test(**pixel)).count() as f32 / self.samples.len() as f32
    }

    /// The share of the drawn samples that pass a test: 0 when there are none.
    pub fn share_of_drawn(&self, test: impl Fn([u8; 4]) -> bool) -> f32 {
        self.drawn().filter(|(_, pixel)| test(*pixel)).count() as f32 / self.drawn.len().max(1) as f32
    }

    /// Whether every pixel passes a test. Only a picture whose samples all do is read in full.
    pub fn everywhere(&self, test: impl Fn([u8; 4]) -> bool) -> bool {
        self.samples.iter().all(|pixel| test(*pixel))
            && self.picture.pixels().iter().all(|pixel| test(*pixel))
    }

    /// Whether nothing but the background shows.
    pub fn is_blank(&self) -> bool {
        self.everywhere(|pixel| alike(pixel, self.background))
    }

    /// Whether one colour fills the picture, leaving aside its [corner](in_corner).
    pub fn is_flat(&self) -> bool {
        let (color, width) = (self.samples[self.samples.len() - 1], self.picture.width());
        let mut pixels = self.picture.pixels().iter().zip(0..);
        self.samples[1..].iter().all(|pixel| *pixel == color)
            && pixels.all(|(pixel, index)| *pixel == color || in_corner(index % width, index / width))
    }

    /// Whether it is made of stripes: most rows are the same as the one below.
    pub fn is_boxy(&self) -> bool {
        let rows = || self.picture.pixels().chunks(self.picture.width() as usize);
        rows().zip(rows().skip(1)).filter(|(row, next)| row != next).count() * 10 < rows().len()
    }

    /// Whether some of the canvas is as a browser leaves it between frames.
    pub fn shows_bare_canvas(&self) -> bool {
        self.share(|pixel| pixel == [0; 4]) > 0.0
    }
}
