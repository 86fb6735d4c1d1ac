//! Pixels, their encoding and their comparison.

#[cfg(feature = "app")]
pub(crate) mod animation;
#[cfg(feature = "app")]
mod color;
mod compare;
#[cfg(feature = "app")]
pub(crate) mod decode;
mod encode;
#[cfg(feature = "app")]
mod file;
mod page;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use compare::Difference;
pub use encode::Alpha;
#[cfg(feature = "app")]
pub(crate) use file::{check_png_out, is_png_name};

/// RGBA pixels in GL's order: the first row is the bottom one.
#[derive(Clone, Eq, Serialize, Deserialize)]
pub struct Picture {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
    /// The image file that it was decoded from.
    #[serde(skip)]
    file: Option<Arc<[u8]>>,
}

impl Picture {
    /// # Panics
    /// When `rgba` does not hold four bytes for each pixel.
    pub fn new(width: u32, height: u32, rgba: Vec<u8>) -> Self {
        assert_eq!(rgba.len(), width as usize * height as usize * 4);
        Self { width, height, rgba, file: None }
    }

    /// Works out each pixel from its `x` and `y`, counted from the bottom left.
    pub fn from_fn(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self::new(width, height, places.flat_map(|(x, y)| color(x, y)).collect())
    }

    /// In pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Four bytes for each pixel, the bottom row first.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    pub(crate) fn into_rgba(self) -> Vec<u8> {
        self.rgba
    }

    /// Every pixel, the bottom row first.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    /// One pixel, counted from the bottom left.
    #[inline]
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels()[y as usize * self.width as usize + x as usize]
    }

    /// The rows as image files and screens order them.
    pub(crate) fn rows_from_top(&self) -> impl Iterator<Item = &[[u8; 4]]> {
        self.pixels().chunks_exact(self.width as usize).rev()
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height, &self.rgba) == (other.width, other.height, &other.rgba)
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Picture({}x{})", self.width, self.height)
    }
}
