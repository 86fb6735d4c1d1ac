//! The GLSL around an instrumented shader, and what its words mean to whoever reads them.

use super::{Cut, Mode, Printer, trace};
use crate::language::glsl::Storage;

/// A `uvec4` uniform.
///
/// A trace takes the event wanted, a limit, and a [`super::Part`]. A capture takes
/// a number to add to each vertex's cell, and the vertices in an instance.
/// While the fourth is not 0, discarded fragments are written too. To a vertex's trace it is the instance.
pub const ASK: &str = "_ask";

/// Where a fragment shader has no value to give, its first word is one of these.
#[derive(Clone, Copy)]
pub enum Marker {
    Uncovered,
    Discarded,
    Unassigned,
}

impl Marker {
    /// Values are written XOR this, a NaN that no driver makes, so that a zeroed target reads as uncovered.
    pub const KEY: u32 = 0x7fed_cb00;
}

/// The pixels in each row of a capture, which is as tall as it is wide.
pub const CAPTURE_WIDTH: u32 = 128;

pub const CAPTURE_FRAGMENT: &str = "#version 300 es
flat in highp uvec4 _captured;
out highp uvec4 _out;
void main() { _out = _captured; }
";

/// Covers pixels, and assigns nothing.
pub const FLAT_FRAGMENT: &str = "#version 300 es
out highp uvec4 _out;
void main() { _out = uvec4(2u); }
";

const HEADER: &str = "precision highp float;
precision highp int;
uniform uvec4 _ask;
";

const FRAGMENT: &str = "out uvec4 _out;
";

const COUNTERS: &str = "uint _count = 0u, _end = 0xffffffffu, _idle = 0u;
bool _gone = false;
void _discard() { _gone = true; _end = min(_end, _count); }
bool _lingers() { _idle += uint(_gone); return _idle > 4096u; }
";

impl Printer<'_> {
    pub(super) fn prelude(&self) -> String {
        let needed = self.extensions.iter().filter(|extension| !extension.is_in_300());
        let lines: String =
            needed.map(|extension| format!("#extension {} : enable\n", extension.name())).collect();
        let rest = match self.mode {
            Mode::Vertex => HEADER.to_owned(),
            Mode::Capture => format!("{HEADER}flat out uvec4 _captured;\n"),
            Mode::Trace => format!("{HEADER}{FRAGMENT}{COUNTERS}{}", trace::GLOBALS),
            Mode::VertexTrace => format!("{HEADER}flat out uvec4 _captured;\n{COUNTERS}{}", trace::GLOBALS),
            Mode::Watch(watch) => format!("{HEADER}{FRAGMENT}{COUNTERS}{}", watch.globals()),
            Mode::Output | Mode::Show(_) | Mode::Cut => {
                format!(
                    "{HEADER}{FRAGMENT}{COUNTERS}uvec4 _value = uvec4({}u);\n",
                    Marker::KEY ^ Marker::Unassigned as u32
                )
            }
        };
        format!("#version 300 es\n{lines}{rest}")
    }

    /// What follows the shader's own `main`.
    pub(super) fn finish(&self) -> String {
        let marked = |value: &str| {
            format!("_gone ? uvec4({}u) : {value} ^ {}u", Marker::Discarded as u32, Marker::KEY)
        };
        let written = match self.mode {
            Mode::Vertex => return String::new(),
            Mode::Capture => return self.capture(),
            Mode::Cut => {
                return format!(
                    "{}_out = {} ^ {}u;\nif (!_cut) discard;\n",
                    self.test_for_cut(),
                    Cut::bits(),
                    Marker::KEY
                );
            }
            Mode::Watch(watch) => return watch.finish(&self.color()),
            Mode::Output => marked(&self.color()),
            Mode::Show(_) => marked("_value"),
            Mode::Trace => trace::written(&self.color()),
            Mode::VertexTrace => {
                return format!(
                    "_captured = {};\ngl_Position = vec4(uint(gl_InstanceID) == _ask.w ? 0.0 : 9.0, 0.0, 0.0, 1.0);\ngl_PointSize = 1.0;\n",
                    trace::written(&format!("floatBitsToUint({})", self.position()))
                );
            }
        };
        // `_ask.w` is never 2. Mesa's software renderer compiles a shader twice unless it might discard.
        format!("_out = {written};\nif (_ask.w == (_gone ? 0u : 2u)) discard;\n")
    }

    /// The bits of the first colour output.
    fn color(&self) -> String {
        let outputs = self.reach.variables.iter().map(|id| (*id, &self.tree[*id]));
        let mut outputs = outputs.filter(|(_, variable)| {
            variable.storage == Storage::FragmentOutput && !variable.name.starts_with("gl_FragDepth")
        });
        let Some((id, output)) = outputs.find(|(_, output)| output.location.unwrap_or(0) == 0) else {
            return "uvec4(0u)".to_owned();
        };
        let code = self.variable(id) + if output.ty.is_array() { "[0]" } else { "" };
        format!("floatBitsToUint({})", as_vec4(&code, output.ty.base.components()))
    }

    fn position(&self) -> &'static str {
        let is_set = self.reach.variables.iter().any(|id| &*self.tree[*id].name == "gl_Position");
        if is_set { "gl_Position" } else { "vec4(0.0)" }
    }

    fn capture(&self) -> String {
        let (position, width) = (self.position(), CAPTURE_WIDTH);
        let cut = self
            .loops
            .is_some()
            .then(|| format!("{}if (_cut) _captured = {};\n", self.test_for_cut(), Cut::bits()));
        let cut = cut.unwrap_or_default();
        format!(
            "_captured = floatBitsToUint({position});
{cut}uint cell = uint(gl_VertexID) + _ask.x + uint(gl_InstanceID) * _ask.y;
gl_Position = vec4((vec2(cell % {width}u, cell / {width}u) + 0.5) * 2.0 / {width}.0 - 1.0, 0.0, 1.0);
gl_PointSize = 1.0;\n"
        )
    }
}

/// A scalar or a vector of any kind as a `vec4`, filled out as GL fills a colour.
pub fn as_vec4(code: &str, rows: usize) -> String {
    format!("vec4({code}{})", [", 0.0, 0.0, 1.0", ", 0.0, 1.0", ", 1.0", ""][rows - 1])
}
