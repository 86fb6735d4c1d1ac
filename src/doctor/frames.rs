//! Where the frames are. A program may mark its first before its set-up, after it, or mark none at all.

use std::ops::Range;

use crate::gl::{Call, Recording};

/// Who made the calls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    /// A `Scene`, whose `draw` is known to be called again and again.
    Scene,
    /// A page, a script or a Rust program of one's own, which shows that it repeats only by doing so.
    Program,
}

pub struct Frames {
    /// Without the set-up. Empty unless the program is known to repeat its frame.
    pub first: Range<usize>,
    /// Every call, where there is one frame with no known start.
    pub last: Range<usize>,
    /// The calls that made the picture: what the set-up drew belongs to the first frame.
    pub shown: Range<usize>,
}

impl Frames {
    pub fn of(recording: &Recording, author: Author) -> Self {
        let (calls, starts) = (&recording.calls[..], &recording.frame_starts[..]);
        let all = 0..calls.len();
        match *starts {
            [start] if author == Author::Scene => {
                Self { first: start..all.end, last: start..all.end, shown: all }
            }
            [start, second, ..] => {
                let last = starts[starts.len() - 1]..all.end;
                let tail = second.saturating_sub(last.len())..second;
                let first = match author {
                    _ if same_lines(&calls[tail.clone()], &calls[last.clone()]) => tail,
                    Author::Scene => start..second,
                    // Its set-up cannot be told from its first frame.
                    _ => 0..second,
                };
                Self { first, last: last.clone(), shown: last }
            }
            // A browser says where each of a script's frames begins.
            _ => Self::by_repetition(calls).filter(|_| !recording.limits.is_script).unwrap_or(Self {
                first: 0..0,
                last: all.clone(),
                shown: all,
            }),
        }
    }

    /// The calls end with the same lines twice over, and those clear the picture.
    fn by_repetition(calls: &[Call]) -> Option<Self> {
        let clears = |call: &Call| call.command.cleared_bits() & glow::COLOR_BUFFER_BIT != 0;
        let latest = calls.iter().rposition(clears)?;
        let length = latest - calls[..latest].iter().rposition(|call| call.site == calls[latest].site)?;
        let last = calls.len() - length..calls.len();
        let turns =
            calls.rchunks_exact(length).take_while(|turn| same_lines(turn, &calls[last.clone()])).count();
        let start = calls.len() - turns * length;
        (turns > 1).then(|| Self { first: start..start + length, last: last.clone(), shown: last })
    }
}

fn same_lines(one: &[Call], other: &[Call]) -> bool {
    one.iter().map(|call| &call.site).eq(other.iter().map(|call| &call.site))
}
