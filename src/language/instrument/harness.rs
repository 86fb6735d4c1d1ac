//! The GLSL around an instrumented shader, and what its words mean to whoever reads them.

use super::sites::{as_bits, as_vec4};
use super::{Mode, Printer, Role};
use crate::language::glsl::{Storage, VariableId};

/// A `uvec4` uniform.
///
/// A trace takes the event wanted, the limit for a loop's turns, and a [`Part`]. A capture takes the
/// output vector wanted, a number to add to each vertex's cell, and the vertices in an instance.
/// While the fourth is not 0, discarded fragments are written too.
pub const ASK: &str = "_ask";

/// Which four words a trace writes.
#[derive(Clone, Copy)]
pub enum Part {
    /// The first three words of the event's value, and its site.
    Event,
    /// The value's fourth word, one more than the number of events, the first event that is not finite,
    /// and the first that is NaN.
    Rest,
    Color,
}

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

const HEADER: &str = "#version 300 es
precision highp float;
precision highp int;
uniform uvec4 _ask;
";

const FRAGMENT: &str = "out uvec4 _out;
uint _count = 0u, _end = 0xffffffffu, _idle = 0u;
bool _gone = false;
void _discard() { _gone = true; _end = min(_end, _count); }
bool _lingers() { _idle += uint(_gone); return _idle > 4096u; }
";

/// Masks stand in for branches, which would take the driver much longer to compile.
const TRACE: &str = "uvec4 _value = uvec4(0u);
uint _site = 0u, _bad = 0xffffffffu, _nan = 0xffffffffu;
uint _mask(bool on) { return uint(-int(on)); }
uint _mark(uint site) { uint hit = _mask(_count == _ask.x); _site |= site & hit; _count++; return hit; }
void _turn(uint entry) {
    uint hit = _mask(entry == _ask.x) & _mask(_count <= _ask.y);
    _value.x -= hit;
    _value.y = max(_value.y, _count & hit);
}
void _check(uint size) {
    _bad = min(_bad, _count | _mask(size < 0x7f800000u));
    _nan = min(_nan, _count | _mask(size <= 0x7f800000u));
}
";

/// Each size's types, its components, and the largest of the components of `size`.
const SIZES: [[&str; 4]; 4] = [
    ["uint", "float", "x", "size"],
    ["uvec2", "vec2", "xy", "max(size.x, size.y)"],
    ["uvec3", "vec3", "xyz", "max(max(size.x, size.y), size.z)"],
    ["uvec4", "vec4", "xyzw", "max(max(size.x, size.y), max(size.z, size.w))"],
];

impl Printer<'_> {
    pub(super) fn prelude(&self) -> String {
        let put = |[words, floats, components, largest]: [&str; 4]| {
            format!(
                "bool _put(uint site, {words} bits) {{ _value.{components} |= bits & _mark(site); return true; }}
bool _put(uint site, {floats} value) {{
    {words} bits = floatBitsToUint(value), size = bits & 0x7fffffffu;
    _check({largest});
    return _put(site, bits);
}}\n"
            )
        };
        match self.mode {
            Mode::Vertex => HEADER.to_owned(),
            Mode::Capture => format!("{HEADER}flat out uvec4 _captured;\n"),
            Mode::Trace => format!("{HEADER}{FRAGMENT}{TRACE}{}", SIZES.map(put).concat()),
            Mode::Output | Mode::Show(_) => {
                format!(
                    "{HEADER}{FRAGMENT}uvec4 _value = uvec4({}u);\n",
                    Marker::KEY ^ Marker::Unassigned as u32
                )
            }
        }
    }

    /// What follows the shader's own `main`.
    pub(super) fn finish(&mut self) -> String {
        let marked = |value: &str| {
            format!("_gone ? uvec4({}u) : {value} ^ {}u", Marker::Discarded as u32, Marker::KEY)
        };
        let written = match self.mode {
            Mode::Vertex => return String::new(),
            Mode::Capture => return self.capture(),
            Mode::Output => marked(&self.color()),
            Mode::Show(_) => marked("_value"),
            Mode::Trace => format!(
                "_ask.z == 0u ? uvec4(_value.xyz, _site) \
                 : _ask.z == 1u ? uvec4(_value.w, min(_count, _end) + 1u, _bad, _nan) : {}",
                self.color()
            ),
        };
        let discard = if self.reach.discards { "if (_gone && _ask.w == 0u) discard;\n" } else { "" };
        format!("_out = {written};\n{discard}")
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

    fn capture(&mut self) -> String {
        let mut code = "_captured = uvec4(0u);\n".to_owned();
        let outputs = (0..self.tree.variables.len() as u32).map(VariableId);
        let outputs: Vec<VariableId> =
            outputs.filter(|id| self.tree[*id].storage == Storage::VaryingOut).collect();
        let mut number = 0;
        for id in outputs {
            for (_, shape, vectors) in self.value_sites(self.tree[id].span, Role::Assigned, &self.whole(id)) {
                for vector in vectors {
                    let (components, bits) = (SIZES[shape.rows - 1][2], as_bits(&vector, &shape));
                    code += &format!("if (_ask.x == {number}u) _captured.{components} = {bits};\n");
                    number += 1;
                }
            }
        }
        let width = CAPTURE_WIDTH;
        code + &format!(
            "uint cell = uint(gl_VertexID) + _ask.y + uint(gl_InstanceID) * _ask.z;
gl_Position = vec4((vec2(cell % {width}u, cell / {width}u) + 0.5) * 2.0 / {width}.0 - 1.0, 0.0, 1.0);
gl_PointSize = 1.0;\n"
        )
    }
}
