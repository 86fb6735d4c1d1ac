//! A variable's values as a picture, with its range.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::choose::Chosen;
use crate::diagnostic::wording::probe::*;
use crate::diagnostic::{Place, Text, fill};
use crate::inspect::{number_json, number_text};
use crate::picture::Picture;

const MAGENTA: [u8; 4] = [255, 0, 255, 255];
const CYAN: [u8; 4] = [0, 255, 255, 255];
const CHEQUERS: [[u8; 4]; 2] = [[24, 32, 56, 255], [40, 52, 84, 255]];
const CHEQUER_SIDE: u32 = 8;

/// The least and the greatest finite value.
type Range = Option<[f32; 2]>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shown {
    pub picture: Picture,
    name: String,
    ty: String,
    place: Option<Place>,
    other_lines: Vec<u32>,
    /// For each component.
    ranges: Vec<Range>,
    nan_pixels: u32,
    infinite_pixels: u32,
    unset_pixels: u32,
}

fn widen(range: Range, [low, high]: [f32; 2]) -> Range {
    Some(range.map_or([low, high], |[least, most]| [least.min(low), most.max(high)]))
}

fn union(ranges: &[Range]) -> Range {
    ranges.iter().flatten().copied().fold(None, widen)
}

/// The values drawn darkest and brightest. A fourth component has no channel, and a constant no spread.
fn scale(ranges: &[Range]) -> Range {
    let [low, high] = union(&ranges[..ranges.len().min(3)])?;
    Some(if low < high { [low, high] } else { [low.min(0.0), high.max(1.0)] })
}

impl Shown {
    /// `values` has one for each pixel, the bottom row first.
    pub(super) fn new(chosen: Chosen, width: u32, values: &[Option<[f32; 4]>]) -> Self {
        let Chosen { name, ty, picks, place, other_lines, .. } = chosen;
        let range_of = |pick: &usize| {
            let finite =
                values.iter().flatten().map(|value| value[*pick]).filter(|number| number.is_finite());
            finite.map(|number| [number; 2]).fold(None, widen)
        };
        let ranges: Vec<Range> = picks.iter().map(range_of).collect();
        let [low, high] = scale(&ranges).unwrap_or([0.0, 1.0]).map(f64::from);
        let level = |number: f32| ((f64::from(number) - low) / (high - low) * 255.0 + 0.5) as u8;
        let (mut nan_pixels, mut infinite_pixels, mut unset_pixels) = (0, 0, 0);
        let picture = Picture::from_fn(width, values.len() as u32 / width, |x, y| {
            let (count, color) = match values[(y * width + x) as usize] {
                None => (&mut unset_pixels, CHEQUERS[(x / CHEQUER_SIDE + y / CHEQUER_SIDE) as usize % 2]),
                Some(value) if picks.iter().any(|pick| value[*pick].is_nan()) => (&mut nan_pixels, MAGENTA),
                Some(value) if picks.iter().any(|pick| value[*pick].is_infinite()) => {
                    (&mut infinite_pixels, CYAN)
                }
                Some(value) => {
                    let channel = |at: usize| {
                        picks.get(if picks.len() == 1 { 0 } else { at }).map_or(0, |pick| level(value[*pick]))
                    };
                    return [channel(0), channel(1), channel(2), 255];
                }
            };
            *count += 1;
            color
        });
        Self { picture, name, ty, place, other_lines, ranges, nan_pixels, infinite_pixels, unset_pixels }
    }

    /// The range, and how to read the picture, a sentence at a time.
    pub fn summary(&self) -> Vec<Text> {
        let between = |wording: Text, range: Range| {
            range.map(|[low, high]| fill!(wording, low = number_text(low), high = number_text(high)))
        };
        let at =
            self.place.as_ref().map_or_else(|| "uniform".to_owned(), |at| format!("{}:{}", at.file, at.line));
        let headline = between(SHOWN, union(&self.ranges)).unwrap_or(SHOWN_NOWHERE);
        let mut lines = vec![fill!(headline, name = self.name, ty = self.ty, at = at)];
        if self.ranges.len() > 1 {
            let each = self.ranges.iter().zip("xyzw".chars());
            let each = each
                .filter_map(|(range, letter)| between(fill!(COMPONENT_RANGE, component = letter), *range));
            lines.push(Text::list(each));
        }
        lines.extend(between(
            if self.ranges.len() > 1 { COLOR_SCALE } else { GREY_SCALE },
            scale(&self.ranges),
        ));
        let counts = [
            (NAN_PIXELS, self.nan_pixels),
            (INFINITE_PIXELS, self.infinite_pixels),
            (UNSET_PIXELS, self.unset_pixels),
        ];
        lines.extend(
            counts
                .iter()
                .filter(|(_, count)| *count > 0)
                .map(|(wording, count)| fill!(wording, count = count)),
        );
        if !self.other_lines.is_empty() {
            lines.push(fill!(OTHER_LINES, name = self.name, lines = Text::list(self.other_lines.iter())));
        }
        lines
    }

    pub fn to_json(&self) -> serde_json::Value {
        let range = |range: &Range| range.map(|ends| ends.map(number_json));
        json!({
            "name": self.name,
            "type": self.ty,
            "file": self.place.as_ref().map(|place| &place.file),
            "line": self.place.as_ref().map(|place| place.line),
            "range": range(&union(&self.ranges)),
            "ranges": self.ranges.iter().map(range).collect::<Vec<_>>(),
            "nan_pixels": self.nan_pixels,
            "infinite_pixels": self.infinite_pixels,
            "unset_pixels": self.unset_pixels,
        })
    }
}
