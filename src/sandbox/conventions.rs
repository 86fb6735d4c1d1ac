//! The uniforms that The Book of Shaders, glslViewer, glslsandbox and Shadertoy supply.

use crate::scene::Frame;

/// A name without the prefix, case and underscores that differ from site to site: `u_time`, `iTime`
/// and `time` are all `time`.
pub fn plain(name: &str) -> String {
    let rest = match name.as_bytes() {
        [b'u' | b'v' | b'a' | b'i' | b'f', b'_' | b'A'..=b'Z', ..] => &name[1..],
        _ => name,
    };
    rest.replace('_', "").to_ascii_lowercase()
}

/// A value that changes with the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Time,
    Delta,
    FrameIndex,
    FrameRate,
    Resolution,
    /// In pixels.
    Mouse,
    /// glslsandbox's, from 0 to 1.
    MouseFraction,
    Date,
    /// glslsandbox's view, one unit high.
    SurfaceSize,
    Constant(f64),
}

impl Input {
    pub fn named(name: &str, is_wgsl: bool) -> Option<Self> {
        Some(match plain(name).as_str() {
            "time" | "globaltime" | "channeltime" => Self::Time,
            "delta" | "timedelta" | "deltatime" => Self::Delta,
            "frame" | "framecount" => Self::FrameIndex,
            "framerate" => Self::FrameRate,
            "resolution" | "glessonsresolution" => Self::Resolution,
            "mouse" if name == "mouse" && !is_wgsl => Self::MouseFraction,
            "mouse" => Self::Mouse,
            "date" => Self::Date,
            "surfacesize" => Self::SurfaceSize,
            "pixeldensity" => Self::Constant(1.0),
            "samplerate" => Self::Constant(44100.0),
            _ => return None,
        })
    }

    /// A uniform takes as many of these as its type has components.
    pub fn values(self, frame: &Frame, from_top: bool) -> [f64; 4] {
        let (width, height) = (f64::from(frame.width), f64::from(frame.height));
        let point = |[x, y]: [f32; 2]| [x.into(), if from_top { height - f64::from(y) } else { y.into() }];
        let [x, y] = point(frame.mouse);
        match self {
            Self::Time => [frame.time.into(); 4],
            Self::Delta => [frame.delta.into(); 4],
            Self::FrameIndex => [frame.index.into(); 4],
            Self::FrameRate => [1.0 / f64::from(frame.delta).max(1e-4); 4],
            Self::Resolution => [width, height, 1.0, 1.0],
            Self::Mouse => {
                let [pressed_x, pressed_y] = frame.pressed_at.map_or([0.0; 2], point);
                [x, y, pressed_x, pressed_y]
            }
            Self::MouseFraction => [x / width, y / height, 0.0, 0.0],
            Self::Date => date(frame.clock()),
            Self::SurfaceSize => [width / height, 1.0, 0.0, 0.0],
            Self::Constant(value) => [value; 4],
        }
    }
}

/// Whether a matrix is one of those that place a model. The quad is already in place, so they are identities.
pub fn is_transform(name: &str) -> bool {
    ["matrix", "mvp", "projection", "model", "view"].iter().any(|word| plain(name).contains(word))
}

/// The year, the month from 0, the day and the seconds since midnight, in UTC.
fn date(clock: f64) -> [f64; 4] {
    const DAY: f64 = 86400.0;
    const LAST_YEAR: u32 = 9999;
    let (mut days, mut year, mut month) = ((clock / DAY) as u32, 1970u32, 0);
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
        if days < length || year == LAST_YEAR {
            return [year.into(), month as f64, f64::from(days) + 1.0, clock.rem_euclid(DAY)];
        }
        (days, year, month) = (days - length, year + u32::from(month == 11), (month + 1) % 12);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_know_leap_days() {
        assert_eq!(date(1_709_251_199.5), [2024.0, 1.0, 29.0, 86399.5]);
        assert_eq!(date(1_709_251_200.0), [2024.0, 2.0, 1.0, 0.0]);
    }
}
