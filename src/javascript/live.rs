//! The numbers that a page works out for itself in every frame.

macro_rules! inputs {
    ($($name:ident $expression:literal,)*) => {
        /// An input of a frame.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Live { $($name),* }

        impl Live {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub(super) fn expression(self) -> &'static str {
                match self { $(Self::$name => $expression),* }
            }
        }
    };
}

inputs! {
    Width "canvas.width",
    Height "canvas.height",
    Aspect "canvas.width / canvas.height",
    PixelWidth "1 / canvas.width",
    PixelHeight "1 / canvas.height",
    Time "frame.time",
    Delta "frame.delta",
    Index "frame.index",
    Rate "1 / Math.max(frame.delta, 0.0001)",
    Clock "frame.started + frame.time",
    MouseX "frame.mouse.x",
    MouseY "frame.mouse.y",
    MouseYFromTop "canvas.height - frame.mouse.y",
    MouseFractionX "frame.mouse.x || frame.mouse.y ? frame.mouse.x / canvas.width : 0.5",
    MouseFractionY "frame.mouse.x || frame.mouse.y ? frame.mouse.y / canvas.height : 0.5",
    PressedX "frame.pressedAt?.x ?? 0",
    PressedY "frame.pressedAt?.y ?? 0",
    PressedYFromTop "frame.pressedAt ? canvas.height - frame.pressedAt.y : 0",
    DragX "(frame.drag?.to ?? frame.mouse).x",
    DragY "(frame.drag?.to ?? frame.mouse).y",
    ClickX "(frame.drag?.from.x ?? 0) * (frame.pressedAt || frame.drag?.isNew ? 1 : -1)",
    ClickY "(frame.drag?.from.y ?? 0) * (frame.drag?.isNew ? 1 : -1)",
    Year "calendar(frame).year",
    Month "calendar(frame).month",
    Day "calendar(frame).day",
    SecondsToday "calendar(frame).seconds",
}

impl Live {
    /// The number that stands for it in a marked frame. It is whole, so that an `int` carries it too.
    pub fn mark(self) -> f64 {
        f64::from(70_001 + 13 * self as u32)
    }

    pub(super) fn is_size(self) -> bool {
        matches!(self, Self::Width | Self::Height | Self::Aspect | Self::PixelWidth | Self::PixelHeight)
    }
}
