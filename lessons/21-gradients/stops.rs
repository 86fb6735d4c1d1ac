//! The colours of the gradient, and where they stand.

use crate::lessons::uniform_blocks::{MAX_STOPS, Stop};
use crate::scene::{Frame, Text, fill};

const BAD_STOPS: Text = Text::new(
    "`stops` takes from 1 to {most} finite numbers, such as 0,0.3,1",
    "`stops` 需要 1 到 {most} 个有限的数，例如 0,0.3,1",
);

#[rustfmt::skip]
pub const PALETTE: [[f32; 4]; MAX_STOPS] = [
    // r    g     b     a
    [1.00, 0.95, 0.60, 1.0], // pale yellow
    [1.00, 0.75, 0.30, 1.0], // gold
    [1.00, 0.45, 0.30, 1.0], // orange
    [0.90, 0.25, 0.50, 1.0], // pink
    [0.55, 0.20, 0.70, 1.0], // purple
    [0.20, 0.30, 0.80, 1.0], // blue
    [0.10, 0.60, 0.80, 1.0], // sky
    [0.20, 0.85, 0.70, 1.0], // teal
];

/// Eight evenly spaced stops, or those of `--set stops=0,0.3,1`, coloured from one end of the palette to the other.
pub fn chosen(frame: &Frame) -> Result<Vec<Stop>, Text> {
    let mut positions: Vec<f32> = match frame.settings.iter().rfind(|setting| setting.name == "stops") {
        Some(setting) => setting.values.iter().map(|value| *value as f32).collect(),
        None => (0..MAX_STOPS).map(|index| index as f32 / 7.0).collect(),
    };
    if !(1..=MAX_STOPS).contains(&positions.len()) || !positions.iter().all(|position| position.is_finite()) {
        return Err(fill!(BAD_STOPS, most = MAX_STOPS));
    }

    // The shader relies on their order.
    positions.sort_by(f32::total_cmp);
    let gaps = (positions.len() - 1).max(1);
    let stop = |(index, position)| Stop { color: PALETTE[index * (MAX_STOPS - 1) / gaps], position };
    Ok(positions.into_iter().enumerate().map(stop).collect())
}
