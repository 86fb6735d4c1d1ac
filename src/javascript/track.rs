//! Numbers that Rust works out from the time, recorded so that a page can play them back.

/// How far the straight line between two keys may stray, as a share of the number or of 1.
const TOLERANCE: f32 = 1e-4;
/// Keys come no closer than this, which is how long a jump takes.
const SHORTEST_SECONDS: f32 = 1e-4;
const FEWEST_PARTS: u8 = 4;

/// A time, and the numbers then.
type Key = (f32, Vec<f32>);

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// From time 0 to the end of the loop.
    pub keys: Vec<Key>,
    /// It is one number, not a list.
    pub is_single: bool,
}

impl Track {
    /// Takes keys closer together wherever the numbers bend.
    pub fn record(
        seconds: f32,
        is_single: bool,
        mut numbers_at: impl FnMut(f32) -> Option<Vec<f32>>,
    ) -> Option<Self> {
        let mut key = |time: f32| Some((time, numbers_at(time)?));
        let times = (0..=FEWEST_PARTS).rev().map(|part| seconds * f32::from(part) / f32::from(FEWEST_PARTS));
        let mut ahead: Vec<Key> = times.map(&mut key).collect::<Option<_>>()?;
        let mut keys = vec![ahead.pop()?];
        while let Some(end) = ahead.pop() {
            let start = keys.last()?;
            let middle = key(start.0.midpoint(end.0))?;
            let is_straight = start.1.iter().zip(&end.1).zip(&middle.1).all(|((start, end), middle)| {
                (start.midpoint(*end) - middle).abs() <= TOLERANCE * middle.abs().max(1.0)
                    || !middle.is_finite()
            });
            if is_straight || end.0 - start.0 < SHORTEST_SECONDS {
                keys.push(end);
            } else {
                ahead.extend([end, middle]);
            }
        }
        Some(Self { keys, is_single })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(number: fn(f32) -> f32) -> Vec<Key> {
        Track::record(6.0, true, |time| Some(vec![number(time)])).unwrap().keys
    }

    #[test]
    fn keys_gather_where_the_number_bends_or_jumps() {
        assert_eq!(keys(|time| 600.0 + time).len(), 5);
        assert!((100..400).contains(&keys(f32::sin).len()));
        let wrapping = keys(|time| (time + 2.0) % 6.0);
        let jump = wrapping.windows(2).find(|pair| pair[1].1 < pair[0].1).unwrap();
        assert!(jump[1].0 - jump[0].0 < SHORTEST_SECONDS && (jump[0].0 - 4.0).abs() < 1e-3);
    }
}
