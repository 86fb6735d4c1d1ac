//! Finds out whether the driver ended a shader's loops early, and which of them took the most turns.

use std::fmt::Write;

use super::Printer;
use crate::language::glsl::Span;

/// A run whose loops were ended early.
pub struct Cut {
    /// Where the loop with the most turns starts.
    pub offset: usize,
}

impl Cut {
    /// Stands in `y`, `z` and `w`, where no position or colour has it.
    const MARK: f32 = -1.25e37;

    /// From a colour under [`super::Mode::Cut`], or a captured position.
    pub fn read([offset, marks @ ..]: [f32; 4]) -> Option<Self> {
        (marks == [Self::MARK; 3]).then_some(Self { offset: offset as usize })
    }

    pub(super) fn bits() -> String {
        format!("floatBitsToUint(vec4(_busiest, vec3({:e})))", Self::MARK)
    }
}

impl Printer<'_> {
    /// The statements that start each turn of a loop.
    pub(super) fn count_turn(&mut self, span: Span) -> String {
        let Some(loops) = &mut self.loops else { return String::new() };
        loops.push(span.start);
        let leave = if self.reach.discards { "if (_gone) break;\n" } else { "" };
        format!("{leave}_n{}++;\n", loops.len() - 1)
    }

    pub(super) fn turn_counters(&self) -> String {
        (0..self.loops.as_ref().map_or(0, Vec::len)).map(|index| format!("uint _n{index} = 0u;\n")).collect()
    }

    /// Sets `_cut` and `_busiest`. Once the turns are spent, one more loop ends after its first.
    pub(super) fn test_for_cut(&self) -> String {
        let mut code = "uint _spare = 0u, _most = 0u;\nfloat _busiest = 0.0;\n\
            while (_spare < _ask.z + 2u) _spare++;\nbool _cut = _spare < 2u;\n"
            .to_owned();
        for (index, offset) in self.loops.iter().flatten().enumerate() {
            let _ = writeln!(code, "if (_n{index} > _most) {{ _most = _n{index}; _busiest = {offset}.0; }}");
        }
        code
    }
}
