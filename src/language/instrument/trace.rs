//! The hooks that number a shader's events, and keep the one that is asked for.
//!
//! Compiling them is most of what a probe costs, and a hook is compiled again wherever its function is called.
//! So they select and never branch, and leave out whatever their reader can work out.

use super::Printer;
use crate::language::glsl::{Base, ExprKind, Scalar, Storage, Tree, VariableId};

/// Floats are kept apart from other words, since 3.00 can select only between floats.
pub(super) const GLOBALS: &str = "vec4 _floats = vec4(0.0);
uvec4 _words = uvec4(0u);
float _site = 1.0;
uint _wanted, _largest = 0u, _clean = 0u;
bool _hit;
void _turn(uint entry) {
    uint mask = uint(-int(entry == _wanted)) & uint(-int(_count <= _ask.y));
    _words.x -= mask;
    _words.y = max(_words.y, _count & mask);
    _clean = max(_clean, _count & uint(-int(_largest < _ask.y)));
}
";

/// Which four words a trace writes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    /// The first three words of the event's value, and the word that [`site_after`] reads.
    Event,
    /// The value's fourth word, one more than the number of events, and the last turn of any loop to begin
    /// before there was a float whose bits, shifted left by one to lose the sign, reach the limit.
    Rest,
    /// Or a vertex's position.
    Color,
}

/// The quads of 2x2 pixels along each side of a spread trace.
pub const SPREAD: u32 = 8;

impl Part {
    /// Asks every quad of the draw to take the place of this pixel's, and to give an event of its own: as many
    /// after the one wanted as [`spread_cell`] says.
    pub fn spread_from(self, [x, y]: [u32; 2]) -> u32 {
        self as u32 | 4 | (x / 2) << 4 | (y / 2) << 18
    }
}

pub fn spread_cell([x, y]: [u32; 2]) -> u32 {
    x / 2 % SPREAD + y / 2 % SPREAD * SPREAD
}

/// An event's site. One that can only follow the site before its own does not name it.
pub fn site_after(previous: usize, word: u32) -> usize {
    word.checked_sub(2).map_or(previous + 1, |site| site as usize)
}

/// Whether a fragment shader tells pixels apart by `gl_FragCoord.xy` alone, so that one can do another's work.
pub(super) fn can_spread(tree: &Tree) -> bool {
    let is_coordinate = |id: VariableId| &*tree[id].name == "gl_FragCoord";
    let (mut inputs, mut coordinates) = (0, 0);
    tree.walk_expressions(&mut |part| match &part.kind {
        ExprKind::Variable(id) => inputs += usize::from(tree[*id].storage == Storage::VaryingIn),
        ExprKind::Swizzle(base, picks) if matches!(base.kind, ExprKind::Variable(id) if is_coordinate(id)) => {
            coordinates += usize::from(picks.iter().all(|pick| *pick < 2));
        }
        _ => {}
    });
    inputs == coordinates
}

/// One event, with the code that keeps its value.
pub(super) struct Hook {
    pub site: usize,
    pub keep: Option<String>,
}

impl Hook {
    pub fn of_value(site: usize, code: &str, scalar: Scalar, rows: usize) -> Self {
        let kept = &"xyzw"[..rows];
        let keep = if scalar == Scalar::Float {
            let bools = Base::vector(Scalar::Bool, rows as u8);
            let larger = |largest, row| match rows {
                1 => format!("max({largest}, floatBitsToUint({code}) << 1)"),
                _ => format!("max({largest}, floatBitsToUint({code}[{row}]) << 1)"),
            };
            let largest = (0..rows).fold("_largest".to_owned(), larger);
            format!("_floats.{kept} = mix(_floats.{kept}, {code}, {bools}(_hit)), _largest = {largest}")
        } else {
            format!("_words.{kept} |= {}({code}) & uint(-int(_hit))", Base::vector(Scalar::Uint, rows as u8))
        };
        Self { site, keep: Some(keep) }
    }
}

/// The [`Part`] that is asked for.
pub(super) fn written(result: &str) -> String {
    format!(
        "(_words |= floatBitsToUint(_floats), (_ask.z & 3u) == 0u) ? uvec4(_words.xyz, uint(_site)) \
         : (_ask.z & 3u) == 1u ? uvec4(_words.w, min(_count, _end) + 1u, _clean, 0u) : {result}"
    )
}

impl Printer<'_> {
    /// Chooses the event, and gives the shader's `gl_FragCoord` its value, if it has one.
    pub(super) fn start_trace(&self, coordinate: Option<String>) -> String {
        let chosen = "_wanted = _ask.x;\n".to_owned();
        let copied = coordinate.as_ref().map(|name| format!("{name} = gl_FragCoord;\n")).unwrap_or_default();
        if !self.spreads {
            return chosen + &copied;
        }
        let moved = coordinate.map(|name| {
            format!("{name}.xy += 2.0 * (vec2(_ask.z >> 4 & 0x3fffu, _ask.z >> 18) - vec2(quad));\n")
        });
        format!(
            "{chosen}{copied}if ((_ask.z & 4u) != 0u) {{\nuvec2 quad = uvec2(gl_FragCoord.xy) / 2u;\n\
             _wanted += quad.x % {SPREAD}u + quad.y % {SPREAD}u * {SPREAD}u;\n{}}}\n",
            moved.unwrap_or_default()
        )
    }

    /// Call it wherever the next hook to be printed may run after another than the last.
    pub(super) fn branch(&mut self) {
        self.last_site = None;
    }

    /// The hooks' code, each part followed by `end`.
    pub(super) fn run(&mut self, hooks: Vec<Hook>, end: &str) -> String {
        let print = |Hook { site, keep }| {
            let keep = keep.map(|keep| keep + end).unwrap_or_default();
            if !self.mode.traces() {
                return keep;
            }
            let named = match self.last_site.replace(site) {
                Some(last) if last == site || last + 1 == site => String::new(),
                _ => format!("_site = mix(_site, {}.0, _hit){end}", site + 2),
            };
            format!("_hit = _count == _wanted{end}{named}{keep}_count += 1u{end}")
        };
        hooks.into_iter().map(print).collect()
    }

    pub(super) fn as_statements(&mut self, hooks: Vec<Hook>) -> String {
        self.run(hooks, ";\n")
    }
}
