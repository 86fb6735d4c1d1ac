//! Numbers and objects as the findings word them.

use crate::diagnostic::{Text, ToText};
use crate::gl::{Framebuffer, Object, constants};

pub const THE_DRAW: Text = Text::new("the draw", "绘制在这里");
pub const FILLED_HERE: Text = Text::new("filled here", "在这里填入数据");
pub const SET_HERE: Text = Text::new("set here", "在这里设置");
pub const READ_HERE: Text = Text::new("read here", "在这里读取");
pub const DECLARED: Text = Text::new("declared here", "在这里声明");

/// With four digits at most after the first that is not 0.
pub fn number(value: impl Into<f64>) -> String {
    let value: f64 = value.into();
    match value.abs() {
        0.0 => "0".to_owned(),
        size if !size.is_finite() => value.to_string(),
        size if !(1e-6..1e12).contains(&size) => format!("{value:.2e}"),
        size if size >= 1000.0 => format!("{value:.0}"),
        size => {
            let decimals = (3.0 - size.log10().floor()) as usize;
            format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
        }
    }
}

/// `(1, 0.5)`, or one number alone.
pub fn numbers<T: Into<f64> + Copy>(values: &[T]) -> String {
    let shown: Vec<String> = values.iter().take(16).map(|value| number(*value)).collect();
    if shown.len() == 1 { shown.concat() } else { format!("({})", shown.join(", ")) }
}

pub fn color([red, green, blue, _]: [u8; 4]) -> Text {
    match [red, green, blue] {
        [0, 0, 0] => Text::new("black", "黑色"),
        _ => format!("rgb({red}, {green}, {blue})").to_text(),
    }
}

pub fn percent(share: f32) -> String {
    if share > 0.0 && share < 0.01 { "<1%".to_owned() } else { format!("{:.0}%", (share * 100.0).floor()) }
}

pub fn size((width, height): (i32, i32)) -> String {
    format!("{width}x{height}")
}

pub fn constant(value: u32) -> &'static str {
    constants::name(value).unwrap_or("?")
}

pub fn target(framebuffer: Option<Framebuffer>) -> Text {
    framebuffer.map_or(Text::new("the canvas", "画布"), |framebuffer| Object::from(framebuffer).to_text())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_keep_their_size() {
        assert_eq!(
            numbers(&[100.0, 0.5, -0.004_123_456, 1_798_761_600.0]),
            "(100, 0.5, -0.004123, 1798761600)"
        );
        assert_eq!(numbers(&[f32::NAN]), "NaN");
    }
}
