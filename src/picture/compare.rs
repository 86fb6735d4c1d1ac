//! How two pictures differ.

use serde::Serialize;

use super::Picture;

/// The difference between two pictures of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Difference {
    /// Pixels in which any channel differs.
    pub differing_pixels: usize,
    /// The largest difference in any channel, out of 255.
    pub max_difference: u8,
}

impl Picture {
    /// For each pixel, the largest difference in any of its channels.
    pub fn distances<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = u8> + 'a {
        assert_eq!((self.width, self.height), (other.width, other.height));
        let pairs = self.pixels().iter().zip(other.pixels());
        pairs.map(|(a, b)| (0..4).map(|channel| a[channel].abs_diff(b[channel])).fold(0, u8::max))
    }

    /// Sums up [`Self::distances`].
    pub fn difference(&self, other: &Self) -> Difference {
        self.distances(other).fold(Difference::default(), |total, distance| Difference {
            differing_pixels: total.differing_pixels + usize::from(distance > 0),
            max_difference: total.max_difference.max(distance),
        })
    }

    /// Black where the pictures agree, and from purple to yellow as they differ more.
    pub fn difference_map(&self, other: &Self) -> Self {
        let heat = |distance: u8| match distance {
            0 => [0, 0, 0, 255],
            _ => [128 + distance / 2, distance, 128 - distance / 2, 255],
        };
        Self::new(self.width, self.height, self.distances(other).flat_map(heat).collect())
    }

    /// Pictures of one height, from left to right.
    pub fn side_by_side(pictures: &[&Self]) -> Self {
        let height = pictures.iter().map(|picture| picture.height).min().unwrap_or(0);
        let mut rgba = Vec::new();
        for y in 0..height as usize {
            for picture in pictures {
                let row = picture.width as usize * 4;
                rgba.extend_from_slice(&picture.rgba[y * row..][..row]);
            }
        }
        Self::new(pictures.iter().map(|picture| picture.width).sum(), height, rgba)
    }
}
