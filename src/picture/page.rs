//! A canvas as its page shows it.

use super::{Alpha, Picture};

impl Picture {
    /// The pixels over what lies behind them, or with [`Alpha::Keep`] as `toDataURL` gives them.
    pub(crate) fn on_page(&self, backdrop: [u8; 3], alpha: Alpha, is_premultiplied: bool) -> Self {
        let shown = |&[red, green, blue, opacity]: &[u8; 4]| {
            let scale = |value: u8, by: u8| ((u32::from(value) * u32::from(by) + 127) / 255) as u8;
            let channel = |value: u8, behind: u8| match (alpha, is_premultiplied) {
                _ if opacity == 255 => value,
                (Alpha::Keep, false) => value,
                (Alpha::Keep, true) => {
                    let straight =
                        (255 * u32::from(value) + u32::from(opacity) / 2).checked_div(opacity.into());
                    straight.unwrap_or(0).min(255) as u8
                }
                (Alpha::Opaque, true) => value.saturating_add(scale(behind, 255 - opacity)),
                (Alpha::Opaque, false) => scale(value, opacity).saturating_add(scale(behind, 255 - opacity)),
            };
            let opacity = if alpha == Alpha::Keep { opacity } else { 255 };
            [channel(red, backdrop[0]), channel(green, backdrop[1]), channel(blue, backdrop[2]), opacity]
        };
        Self::new(
            self.width,
            self.height,
            self.pixels().iter().map(shown).collect::<Vec<_>>().into_flattened(),
        )
    }
}
