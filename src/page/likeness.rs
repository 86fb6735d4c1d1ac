//! Whether a replay drew what the browser did, allowing for what GL leaves to each driver.

use crate::picture::Picture;

/// Out of 255. Drivers round, filter and blend a little differently.
const SLACK: u8 = 24;
/// Of the pixels that were drawn on, one in so many may be unlike. Drivers place lines and samples differently.
const ONE_IN: usize = 50;

pub fn are_alike(browser: &Picture, ours: &Picture) -> bool {
    if (browser.width(), browser.height()) != (ours.width(), ours.height()) {
        return false;
    }
    if browser == ours {
        return true;
    }
    let pairs = || browser.pixels().iter().zip(ours.pixels());
    let is_far = |a: &[u8; 4], b: &[u8; 4]| (0..4).any(|channel| a[channel].abs_diff(b[channel]) > SLACK);
    let width = browser.width() as usize;
    let is_unlike = |(index, (a, b)): &(usize, (&[u8; 4], &[u8; 4]))| {
        let (x, y) = ((index % width) as u32, (index / width) as u32);
        is_far(a, b)
            && !(is_among(**a, ours, x, y) && is_among(**b, browser, x, y))
            && !has_same_ink(browser, ours, x, y)
    };
    let unlike = pairs().enumerate().filter(is_unlike).count();
    // Counting against the whole picture would pass one that lacks its only small shape.
    let background = browser.pixel(0, 0);
    unlike == 0 || unlike * ONE_IN <= pairs().filter(|(a, b)| **a != background || **b != background).count()
}

/// A pixel and its neighbours.
fn around(picture: &Picture, x: u32, y: u32) -> impl Iterator<Item = [u8; 4]> + Clone {
    let span = |middle: u32, end: u32| middle.saturating_sub(1)..(middle + 2).min(end);
    span(y, picture.height()).flat_map(move |y| span(x, picture.width()).map(move |x| picture.pixel(x, y)))
}

/// Whether the neighbourhoods average the same, as when a thin line is shared out otherwise between two pixels.
fn has_same_ink(one: &Picture, other: &Picture, x: u32, y: u32) -> bool {
    (0..4).all(|channel| {
        let sum = |picture| around(picture, x, y).map(|pixel| u32::from(pixel[channel])).sum::<u32>();
        sum(one).abs_diff(sum(other)) <= 9 * u32::from(SLACK / 2)
    })
}

/// Whether a colour lies within the range of the pixels around one.
fn is_among(color: [u8; 4], picture: &Picture, x: u32, y: u32) -> bool {
    let near = around(picture, x, y);
    (0..4).all(|channel| {
        let mut values = near.clone().map(|pixel| pixel[channel]);
        values.clone().any(|value| value <= color[channel].saturating_add(SLACK))
            && values.any(|value| value >= color[channel].saturating_sub(SLACK))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(left: u32, side: u32, red: u8) -> Picture {
        let is_inside = |x, y| (left..left + side).contains(&x) && (20..20 + side).contains(&y);
        Picture::from_fn(200, 200, |x, y| if is_inside(x, y) { [red, 0, 0, 255] } else { [0, 0, 0, 255] })
    }

    #[test]
    fn rounding_and_a_pixel_s_shift_pass_and_a_small_lost_shape_does_not() {
        assert!(are_alike(&square(20, 50, 200), &square(21, 50, 203)));
        assert!(!are_alike(&square(20, 50, 200), &square(24, 50, 200)));
        assert!(!are_alike(&square(20, 50, 200), &square(20, 50, 150)));
        assert!(!are_alike(&square(20, 2, 200), &square(20, 0, 200)));
    }

    #[test]
    fn a_smooth_line_may_be_shared_out_otherwise_but_not_lost() {
        let line = |inks: [u8; 2]| {
            Picture::from_fn(20, 20, |x, _| [*inks.get(x.wrapping_sub(9) as usize).unwrap_or(&0); 4])
        };
        assert!(are_alike(&line([192, 64]), &line([128, 128])));
        assert!(!are_alike(&line([32, 32]), &line([0, 0])));
    }
}
